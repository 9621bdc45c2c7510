"""Finds what a library built against old headers would misread in new ones. docs/sdk.md, under
"How the ABI grows", gives the rules."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Iterator

import headers
from description import Description, Shape

GROWING_CONSTANTS = {"SPN_VIEW_ALL"}


def may_grow(shape: Shape) -> bool:
    states_its_size = shape.name == "spn_plugin" or shape.members[0].name == "size"
    return states_its_size or shape.purpose in ("data", "family")


def measure(folder: Path, description: Description) -> dict[str, str]:
    """Every size, offset and constant, as the compiler has it."""
    expressions = [f"sizeof({name})" for name in description.aliases]
    for shape in description.shapes.values():
        expressions += shape.constants
        if shape.name.islower():
            expressions += [f"sizeof({shape.name})", f"_Alignof({shape.name})"]
        expressions += [f"offsetof({shape.name}, {each.name})" for each in shape.members]
    prints = "".join(f'printf("%lld\\n", (long long){each});\n' for each in expressions)
    program = f"{headers.include_all(folder)}#include <stdio.h>\nint main(void) {{\n{prints}}}\n"
    with tempfile.TemporaryDirectory() as work:
        probe = Path(work, "probe")
        headers.run("cc", "-std=c11", "-I", folder, "-x", "c", "-", "-o", probe, given=program)
        return dict(zip(expressions, headers.run(probe).split()))


def facts(folder: Path, description: Description) -> dict[str, str]:
    known = measure(folder, description) | description.aliases | description.macros
    for shape in description.shapes.values():
        known |= {f"the type of {shape.name}.{each.name}": each.c_type for each in shape.members}
        known |= {f"the struct of {name}": shape.name for name in shape.known_as}
        if shape.members:
            known[f"the number of members in {shape.name}"] = str(len(shape.members))
    return known


def additions(old: Shape, new: Shape) -> Iterator[str]:
    """A new member could hide in padding, where it moves nothing."""
    before = [each.name for each in old.members]
    if [each.name for each in new.members[: len(before)]] != before:
        yield f"{old.name} no longer starts with its old members"


def breaks(old_folder: Path, new_folder: Path) -> Iterator[str]:
    old, new = headers.read(old_folder), headers.read(new_folder)
    free = set(GROWING_CONSTANTS)
    for name, shape in old.shapes.items():
        if shape.members and may_grow(shape) and name in new.shapes:
            free |= {f"sizeof({name})", f"_Alignof({name})", f"the number of members in {name}"}
            yield from additions(shape, new.shapes[name])

    today = facts(new_folder, new)
    for subject, was in facts(old_folder, old).items():
        now = today.get(subject)
        goes_on = subject.endswith("_NAMES") and now is not None and now.startswith(was[:-1])
        if now is None:
            yield f"{subject} is gone"
        elif now != was and not goes_on and subject not in free:
            yield f"{subject} was {was}, and is {now}"

"""Writes the spn_shapes of every event, service and family, for their owners to give the host."""

from __future__ import annotations

import json
import os

from description import Description, Fault, Shape, Value


def contracts(description: Description) -> list[Shape]:
    return [each for each in description.shapes.values() if each.purpose not in ("", "data")]


def check(description: Description, owner: Shape, value: Value) -> None:
    """Refuses what a binding could not use safely."""
    place = f"{owner.header}.h: {value.name} in {owner.name}"
    is_pointer = "pointer" in value.flags
    if not value.kind:
        raise Fault(f"{place}: {value.c_type} is not a type of the ABI")
    if is_pointer and not value.c_type.startswith("const ") and "out" not in value.flags:
        raise Fault(f"{place}: make it const, or mark it SPN_OUT")
    if is_pointer and value.kind not in ("struct", "variant") and not value.length:
        raise Fault(f"{place}: mark it SPN_LENGTH")
    if value.of and value.kind not in ("row", "variant", "handle"):
        raise Fault(f"{place}: SPN_OF is for rows and variants")
    for factor in filter(None, value.length.split(",")):
        holder, _, name = factor.rpartition(".")
        scope = description.shapes.get(f"spn_{holder}", owner)
        if not any(each.name == name for each in scope.values()):
            raise Fault(f"{place}: there is no {factor} for its length")


def in_order(description: Description) -> list[Shape]:
    """The contracts and all that they refer to. Each comes after its parts, except in a cycle."""
    seen: set[str] = set()
    ordered: list[Shape] = []

    def visit(shape: Shape) -> None:
        if shape.name in seen:
            return
        seen.add(shape.name)
        for value in shape.values():
            check(description, shape, value)
            if value.shape:
                visit(description.shapes[value.shape])
        ordered.append(shape)

    for contract in contracts(description):
        visit(contract)
    return ordered


def variable(name: str) -> str:
    return name.removeprefix("spn_") if name.islower() else f"{name[4:].lower()}_flags"


def quoted(key: str, text: str) -> list[str]:
    return [f".{key} = {json.dumps(text)}"] if text else []


def braced(parts: list[str]) -> str:
    return "{" + ", ".join(parts) + "}"


def spell_value(value: Value, owner: str = "") -> str:
    parts = [*quoted("name", value.name), f".kind = SPN_VALUE_{value.kind.upper()}"]
    if value.kind != "void":
        parts.append(f".size = sizeof({value.element})")
    if owner:
        parts.append(f".offset = offsetof({owner}, {value.name})")
    if value.flags:
        parts.append(".flags = " + " | ".join(f"SPN_VALUE_{f.upper()}" for f in sorted(value.flags)))
    if value.shape:
        parts.append(f".shape = &{variable(value.shape)}")
    for key in ("of", "length", "doc"):
        parts += quoted(key, getattr(value, key))
    return braced(parts)


def spell_shape(shape: Shape) -> list[str]:
    own = variable(shape.name)
    lines: list[str] = []

    def array(key: str, element: str, name: str, items: list[str]) -> list[str]:
        if not items:
            return []
        lines.extend([f"inline constexpr {element} {name}[]{{", *(f"  {i}," for i in items), "};"])
        return [f".{key} = {{{name}, {len(items)}}}"]

    slots = []
    for slot in shape.slots:
        parts = [*quoted("name", slot.name), f".offset = offsetof({shape.name}, {slot.name})"]
        parts += [".may_be_omitted = true"] if slot.may_be_omitted else []
        parts.append(f".result = {spell_value(slot.result)}")
        parameters = [spell_value(each) for each in slot.parameters[1:]]
        parts += array("parameters", "spn_value", f"{own}_{slot.name}_parameters", parameters)
        slots.append(braced(parts + quoted("doc", slot.doc)))

    prefix = os.path.commonprefix(shape.constants).rfind("_") + 1
    constants = [f'{{"{each[prefix:].lower()}", {each}}}' for each in shape.constants]
    fields = [spell_value(each, shape.name) for each in shape.fields]

    is_type = shape.name.islower()
    parts = quoted("name", shape.name if is_type else own)
    parts += [f".size = sizeof({shape.name})"] if is_type else []
    parts += array("fields", "spn_value", f"{own}_fields", fields)
    parts += array("slots", "spn_slot", f"{own}_slots", slots)
    parts += array("constants", "spn_constant", f"{own}_constants", constants)
    lines.append(f"inline constexpr spn_shape {own}{braced(parts + quoted('doc', shape.doc))};")
    return lines


def homes(description: Description, ordered: list[Shape]) -> dict[str, str]:
    """A shape goes with its own header, unless that only names a struct that it points to. It then
    goes with that struct, so that the small headers which everyone includes stay small."""
    position = {name: index for index, name in enumerate(description.shapes)}
    included = description.includes
    home = {shape.name: shape.header for shape in ordered}
    for shape in ordered:
        parts = [description.shapes[each.shape] for each in shape.values() if each.shape]
        unseen = [p for p in parts if p.members and p.header not in included[shape.header]]
        if unseen:
            home[shape.name] = max(unseen, key=lambda part: position[part.name]).header
    return home


def write_header(header: str, own: list[Shape], home: dict[str, str]) -> str:
    parts = {value.shape for shape in own for value in shape.values() if value.shape}
    lines = [f"// Generated from {header}.h: its types, as contract.h describes them.", "#pragma once"]
    lines += ["// clang-format off", "// NOLINTBEGIN", ""]
    c_headers = sorted({"contract", header, *(shape.header for shape in own)})
    lines += [f"#include <spinneret/{each}.h>" for each in c_headers]
    others = sorted({home[part] for part in parts} - {header})
    lines += [f"#include <spinneret/shapes/{each}.hpp>" for each in others]
    lines += ["", "namespace spn::shapes {", ""]

    unwritten = {shape.name for shape in own}
    for shape in own:
        ahead = sorted({value.shape for value in shape.values()} & unwritten)
        lines += [f"extern const spn_shape {variable(each)};" for each in ahead]
        lines += [*spell_shape(shape), ""]
        unwritten.remove(shape.name)

    lines += ["}  // namespace spn::shapes", ""]
    for shape in own:
        if shape.name.islower():
            lines.append(
                f"constexpr const spn_shape* spn_shape_of(const {shape.name}*) "
                f"{{ return &spn::shapes::{variable(shape.name)}; }}"
            )
    return "\n".join([*lines, "// NOLINTEND", ""])


def write(description: Description) -> dict[str, str]:
    """The text for each C header that has any shapes."""
    ordered = in_order(description)
    home = homes(description, ordered)
    return {
        header: write_header(header, [each for each in ordered if home[each.name] == header], home)
        for header in sorted(set(home.values()))
    }

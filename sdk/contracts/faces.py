"""Writes the members of the C++ faces: one for each slot that has none written by hand."""

from __future__ import annotations

import re

from description import Description, Slot, Value

GENERATED = re.compile(
    r"(Service<(\w+)> \{\n(?:(?!\n\};).)*?  // The rest is generated from \w+\.h\.\n).*?(?=^\};)",
    re.S | re.M,
)


def aliases(text: str) -> dict[str, str]:
    return {c_name: name for name, c_name in re.findall(r"^using (\w+) = (spn_\w+);", text, re.M)}


class Faces:
    def __init__(self, description: Description, texts: list[str]) -> None:
        self.description = description
        self.all_names = aliases("\n".join(texts))
        self.names = self.all_names

    def complete(self, text: str) -> str:
        self.names = self.all_names | aliases(text)  # Of two names for a type, the file's own.
        by_hand = GENERATED.sub(r"\1", text)

        def members(found: re.Match[str]) -> str:
            table = self.description.shapes[found[2]]
            missing = [each for each in table.slots if f"&{table.name}::{each.name}>" not in by_hand]
            return found[1] + "".join(self.member(table.name, slot) for slot in missing)

        return GENERATED.sub(members, text)

    def named(self, c_type: str) -> str:
        return re.sub(r"spn_\w+", lambda found: self.names.get(found[0], found[0]), c_type)

    def member(self, table: str, slot: Slot) -> str:
        parameters, arguments = [], []
        for each in slot.parameters[1:]:
            c_type = each.c_type[:-1] + "&" if is_reference(each) else each.c_type
            parameters.append(f"{self.named(c_type)} {each.name}")
            arguments.append("&" * is_reference(each) + each.name)
        result, body = self.result(slot.result, f"call<&{table}::{slot.name}>({', '.join(arguments)})")
        return f"  {result} {slot.name}({', '.join(parameters)}) const {{ {body}; }}\n"

    def result(self, value: Value, call: str) -> tuple[str, str]:
        if value.kind == "void":
            return "void", call
        if is_reference(value):
            return self.named(value.c_type[:-1] + "&"), f"return given({call})"
        if value.kind == "string" and "nullable" not in value.flags:
            return "std::string", f"return &given({call})"
        if "span" in value.flags:
            return f"std::span<const {self.named(value.element)}>", f"return span({call})"
        return self.named(value.c_type), f"return {call}"


def is_reference(value: Value) -> bool:
    return "pointer" in value.flags and "nullable" not in value.flags and not value.length

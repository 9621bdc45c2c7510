"""What the C headers declare, free of C's syntax. It follows contract.h."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Iterator


class Fault(Exception):
    """Something is wrong with a header. The message names the place."""


@dataclass
class Value:
    """A field, a parameter or a result."""

    name: str
    kind: str  # An SPN_VALUE_ kind, in lower case.
    c_type: str  # As it is declared, less its name and marks.
    element: str  # The C type of one value of the kind.
    flags: set[str] = field(default_factory=set)  # SPN_VALUE_ flags, in lower case.
    shape: str = ""
    of: str = ""
    length: str = ""
    doc: str = ""


@dataclass
class Slot:
    """A function in a table."""

    name: str
    result: Value
    parameters: list[Value]  # With `self`, if it has one.
    may_be_omitted: bool
    doc: str = ""

    @property
    def c_type(self) -> str:
        return f"{self.result.c_type} (*)({', '.join(each.c_type for each in self.parameters)})"


@dataclass
class Shape:
    """A struct or an enum. An enum with no name is known by its first constant."""

    name: str
    header: str  # Its name, less ".h".
    doc: str = ""
    members: list[Value | Slot] = field(default_factory=list)
    constants: list[str] = field(default_factory=list)
    is_closed: bool = False  # An enum that counts from 0, and is not a number with some names.
    role: str = "rules"
    known_as: list[str] = field(default_factory=list)  # Such as "combat/1" or "OnHit".

    @property
    def fields(self) -> list[Value]:
        return [member for member in self.members if isinstance(member, Value)]

    @property
    def slots(self) -> list[Slot]:
        return [member for member in self.members if isinstance(member, Slot)]

    @property
    def purpose(self) -> str:
        """One of "service", "event", "family", "data" (a facet or a component) and ""."""
        if not self.known_as:
            return ""
        if "/" in self.known_as[0]:
            return "service"
        if ":" in self.known_as[0]:
            return "data"
        return "family" if self.slots else "event"

    def values(self) -> Iterator[Value]:
        yield from self.fields
        for slot in self.slots:
            yield slot.result
            yield from slot.parameters


@dataclass
class Description:
    shapes: dict[str, Shape] = field(default_factory=dict)  # In the order of their definitions.
    aliases: dict[str, str] = field(default_factory=dict)  # Every other typedef, and its C type.
    macros: dict[str, str] = field(default_factory=dict)  # Those that take no arguments.
    includes: dict[str, set[str]] = field(default_factory=dict)  # By header: itself and all it sees.

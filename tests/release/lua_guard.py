#!/usr/bin/python3 -B
"""lua_guard.py OLD NEW

Each file is what `spinneret content --lua` printed. Fails if a script that kept to the old one could
break under the new: something is gone, has another type or place, or needs one more argument."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import Iterator

TOKEN = re.compile(r'"[^"]*"|\.\.\.|\[\]|[\w.]+|\S')
FIRST_STRING = re.compile(r'^fun\(\w+: ("[^"]*")')
REQUIRED = "is required"

Fact = tuple[str, str]  # A path, such as "spn.roll(1)" for a first parameter, and what holds of it.


class TypeReader:
    """Takes one annotation apart. Whatever follows the type is its description."""

    def __init__(self, text: str) -> None:
        self.tokens: list[str] = TOKEN.findall(text) + [""]
        self.facts: set[Fact] = set()

    def take(self, token: str) -> bool:
        found = self.tokens[0] == token
        if found:
            self.tokens.pop(0)
        return found

    def union(self, path: str) -> bool:
        """Whether it may be nil."""
        optional = False
        while True:
            self.single(path)
            optional |= self.take("?")
            if not self.take("|"):
                return optional

    def single(self, path: str) -> None:
        first = self.tokens.pop(0)
        if first == "fun":
            self.function(path)
        elif first == "{":
            while not self.take("}"):
                self.field(path)
                self.take(",")
        elif first == "(":
            self.union(path)
            self.take(")")
        elif self.take("<"):
            self.sequence(f"{path}<>")
            self.take(">")
        while self.take("[]"):
            first += "[]"
        if first != "(":
            self.facts.add((path, first))

    def sequence(self, path: str) -> None:
        number = 1
        self.union(f"{path}{number}")
        # After a comma, "name:" starts the next parameter or field of something further out.
        while self.tokens[0] == "," and not {":", "["} & set(self.tokens[1:3]):
            self.tokens.pop(0)
            number += 1
            self.union(f"{path}{number}")

    def function(self, path: str) -> None:
        self.take("(")
        number = 0
        while not self.take(")"):
            number += 1
            self.parameter(f"{path}({number})")
            self.take(",")
        if self.take(":"):
            self.sequence(f"{path}->")

    def parameter(self, path: str) -> None:
        optional = self.tokens.pop(0) == "..." or self.take("?")
        self.take(":")
        if not self.union(path) and not optional:
            self.facts.add((path, REQUIRED))

    def field(self, path: str) -> None:
        bracketed = self.take("[")
        name = self.tokens.pop(0).strip('"')
        if bracketed:
            self.take("]")
        self.take("?")
        self.take(":")
        self.union(f"{path}.{name}")


def annotations_in(source: str) -> Iterator[tuple[str, str, str]]:
    """The subject, the tag and the text of each."""
    owner = ""
    pending: list[tuple[str, str]] = []
    for line in source.splitlines():
        if tagged := re.match(r"---@(\w+) (.*)", line):
            tag, text = tagged.groups()
            if tag == "class":
                owner = re.split("[: ]", text)[0]
            if tag in ("class", "field", "operator", "alias"):
                yield owner, tag, text
            else:
                pending.append((tag, text))
        elif not line.startswith("---"):
            if defined := re.match(r"(?:function )?(?:spn\.|(?=[A-Z]\w+:))([\w.:]+)(?:\(| = )", line):
                name = "spn." + defined[1].replace(":", ".")
                yield from ((name, tag, text) for tag, text in [("defined", ""), *pending])
            pending = []


def facts_in(source: str) -> set[Fact]:
    facts: set[Fact] = set()
    counts: dict[tuple[str, str], int] = {}
    for subject, tag, text in annotations_in(source):
        number = counts[subject, tag] = counts.get((subject, tag), 0) + 1
        reader = TypeReader(text)
        if tag == "field":
            reader.field(subject)
        elif tag == "alias":
            reader.union(reader.tokens.pop(0))
        elif tag == "param":
            reader.parameter(f"{subject}({number})")
        elif tag == "return":
            reader.union(f"{subject}->{number}")
        elif tag == "type":
            reader.union(subject)
        elif tag == "overload":
            # One is known by its length, and by the event or the service that it is for.
            reader.union(f"{subject}[{text.count(',')}{''.join(FIRST_STRING.findall(text))}]")
        else:
            facts.add((subject, f"{tag} {text}" if tag in ("class", "operator") else "exists"))
        facts |= reader.facts
    return facts


def breaks(old: set[Fact], new: set[Fact]) -> Iterator[str]:
    paths = {path for path, _ in old}
    for path, what in sorted(old - new):
        if what != REQUIRED:
            yield f"this is gone: {path}: {what}"
    for path, what in sorted(new - old):
        # The game passes the arguments of a script's own functions, so it may add to those.
        if what == REQUIRED and path.count("(") == 1 and path.split("(")[0] in paths:
            yield f"{path} is now required"


if __name__ == "__main__":
    old_facts, new_facts = (facts_in(Path(name).read_text("utf-8")) for name in sys.argv[1:])
    sys.exit("\n".join(breaks(old_facts, new_facts)) or None)

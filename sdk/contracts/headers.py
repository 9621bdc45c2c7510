"""Reads the C headers, with their marks and comments, into a Description."""

from __future__ import annotations

import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from description import Description, Fault, Shape, Slot, Value
from pycparser import c_ast, c_parser, plyparser

Node = Any  # pycparser has no type annotations.
Marks = dict[str, str]

FLAGS = ("NULLABLE", "OUT", "AMENDABLE", "LASTING")

# The preprocessor turns each mark into an array's bound, which C's grammar allows in just the
# places where a mark may stand.
MARKS = [f'-DSPN_{mark}(...)=["{mark} " #__VA_ARGS__]' for mark in ("OF", "BITS", "LENGTH", "FOR")]
MARKS += [f'-DSPN_{mark}=["{mark} "]' for mark in (*FLAGS, "MAY_OMIT")]

INTEGERS = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)]
KINDS = {name: "unsigned" if name[0] == "u" else "signed" for name in INTEGERS}
KINDS |= {"void": "void", "bool": "bool", "char": "unsigned"}
KINDS |= {f"spn_{kind}": kind for kind in ("entity", "row", "point", "roll", "text", "variant")}

COMMENT = re.compile(r"/\*.*?\*/", re.S)


def include_all(folder: Path) -> str:
    return "".join(f"#include <spinneret/{h.name}>\n" for h in sorted(folder.glob("spinneret/*.h")))


def run(*command: str | Path, given: str = "") -> str:
    done = subprocess.run(command, input=given, text=True, capture_output=True, check=False)
    if done.returncode != 0:
        raise Fault(done.stderr)
    return done.stdout


def preprocess(folder: Path, *options: str) -> str:
    with tempfile.TemporaryDirectory() as standard:
        for name in ("stdbool.h", "stddef.h", "stdint.h"):
            Path(standard, name).touch()
        command = ["cc", "-E", "-nostdinc", "-I", standard, "-I", str(folder), *options, "-"]
        return run(*command, given=include_all(folder))


def seen_by(header: Path) -> set[str]:
    names = re.findall(r"#include <spinneret/(\w+\.h)>", header.read_text(encoding="utf-8"))
    return {header.stem}.union(*(seen_by(header.with_name(name)) for name in names))


def prose(comment: str) -> str:
    return " ".join(re.sub(r"\n +\*", " ", comment[2:-2]).split())


class Source:
    """One header's text, for what the parser drops: comments, and the names in #defines."""

    def __init__(self, path: str) -> None:
        self.text = Path(path).read_text(encoding="utf-8")
        self.code = COMMENT.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), self.text)
        self.starts = [0] + [found.end() for found in re.finditer("\n", self.text)]

    def member_doc(self, line: int) -> str:
        """The comments just above the declaration on that line, and at its end."""
        here = self.starts[line - 1]
        previous = max(self.code.rfind(end, 0, here) for end in ";{")
        before = self.text[self.text.index("\n", previous):here]
        above = COMMENT.findall(before.rpartition("\n\n")[2])[-1:]
        end = self.code.index(";", here) + 1
        after = COMMENT.findall(self.text[end:self.text.index("\n", end)])
        return " ".join(map(prose, above + after))

    def preamble(self, line: int) -> str:
        """From the start of the paragraph, or the last struct's end, up to that line."""
        return re.split(r"\n\n|\n\} \w+.*;", self.text[: self.starts[line - 1]])[-1]

    def summary(self) -> str:
        found = COMMENT.match(self.text)
        return prose(found[0]) if found else ""


def unmark(node: Node) -> tuple[Node, Marks]:
    marks = {}
    while isinstance(node, c_ast.ArrayDecl) and getattr(node.dim, "type", "") == "string":
        mark, _, argument = node.dim.value.strip('"').partition(" ")
        marks[mark] = argument
        node = node.type
    return node, marks


def spell(node: Node) -> str:
    """A type in C, with no names and no marks."""
    node = unmark(node)[0]
    if isinstance(node, c_ast.PtrDecl):
        return " ".join([spell(node.type) + "*", *node.quals])
    if isinstance(node, c_ast.TypeDecl):
        return " ".join([*node.quals, spell(node.type)])
    if isinstance(node, c_ast.IdentifierType):
        return " ".join(node.names)
    if isinstance(node, (c_ast.Struct, c_ast.Enum)) and node.name:
        return str(node.name)
    if isinstance(node, c_ast.Struct):
        return "{" + " ".join(f"{spell(each.type)} {each.name};" for each in node.decls) + "}"
    if isinstance(node, c_ast.FuncDecl):
        return f"{spell(node.type)} ({', '.join(spell(each.type) for each in node.args.params)})"
    raise Fault(f"{node.coord}: the ABI has no arrays in place, unions or unnamed enums as types")


class Reader:
    def __init__(self, folder: Path) -> None:
        self.description = Description()
        self.sources: dict[str, Source] = {}
        standard = "".join(f"typedef int {name};" for name in [*INTEGERS, "bool", "size_t"])
        try:
            tree = c_parser.CParser().parse(standard + "\n" + preprocess(folder, *MARKS))
        except plyparser.ParseError as error:
            raise Fault(str(error)) from error

        # Types first, since a member may name one that is defined later.
        structs = [found for node in tree.ext if (found := self.add_type(node))]
        for shape, struct in structs:
            self.add_members(shape, struct)
        macros = re.findall(r"^#define (SPN_\w+) (.*)", preprocess(folder, "-dM"), re.M)
        self.description.macros = dict(macros)
        self.description.includes = {h.stem: seen_by(h) for h in folder.glob("spinneret/*.h")}

    def source(self, node: Node) -> Source:
        if node.coord.file not in self.sources:
            self.sources[node.coord.file] = Source(node.coord.file)
        return self.sources[node.coord.file]

    def add_type(self, node: Node) -> tuple[Shape, Node] | None:
        if not node.coord.file or not isinstance(node, (c_ast.Typedef, c_ast.Decl)):
            return None
        declared, marks = unmark(node.type)
        body = declared.type if isinstance(declared, c_ast.TypeDecl) else declared
        is_enum = isinstance(body, c_ast.Enum) and body.values
        if not is_enum and not (isinstance(body, c_ast.Struct) and body.name and body.decls):
            if isinstance(node, c_ast.Typedef) and spell(declared) != node.name:
                self.description.aliases[node.name] = spell(declared)
            return None

        preamble = self.source(body).preamble(body.coord.line)
        name = body.name or node.name or body.values.enumerators[0].name
        shape = Shape(name, Path(body.coord.file).stem, role=marks.get("FOR", "rules"))
        self.description.shapes[name] = shape
        if is_enum:
            shape.constants = [each.name for each in body.values.enumerators]
            shape.is_closed = not any(each.value for each in body.values.enumerators)
            return None
        shape.known_as = re.findall(r'^#define SPN_\w+ "([\w:/]+)"', preamble, re.M)
        named = re.sub(r'#define SPN_\w+ "(\w+)" +/\*', r"/* \1:", preamble)
        shape.doc = " ".join(map(prose, COMMENT.findall(named)))
        if shape.purpose == "service" and not shape.doc:
            shape.doc = self.source(body).summary()
        return shape, body

    def add_members(self, shape: Shape, struct: Node) -> None:
        shared = ""  # A comment that starts with "Both" is the next member's too.
        for declaration in struct.decls:
            if declaration.bitsize:
                raise Fault(f"{declaration.coord}: the ABI has no bit-fields")
            member = self.member(declaration)
            doc = self.source(declaration).member_doc(declaration.coord.line)
            member.doc = f"{shared} {doc}".strip()
            shared = doc if doc.startswith("Both ") else ""
            shape.members.append(member)

    def member(self, node: Node) -> Value | Slot:
        if not isinstance(node.type, c_ast.PtrDecl) or not isinstance(node.type.type, c_ast.FuncDecl):
            return self.value(node.name, node.type)
        function = node.type.type
        parameters = [self.value(each.name, each.type) for each in function.args.params]
        may_be_omitted = "MAY_OMIT" in unmark(function.type)[1]
        return Slot(node.name, self.value("result", function.type), parameters, may_be_omitted)

    def value(self, name: str | None, node: Node) -> Value:
        marks = unmark(node)[1]
        c_type = spell(node)
        flags = {mark.lower() for mark in marks.keys() & {*FLAGS, "BITS"}}
        element = c_type.removeprefix("const ")
        if element.endswith("*"):
            flags.add("pointer")
            element = element[:-1]
        name = name or ("at" if element == "spn_point" else element.removeprefix("spn_"))

        sequence = self.description.aliases.get(element, element)
        if found := re.match(r"\{(?:const )?(.*)\* data;", sequence):
            flags.add("list" if "capacity;" in sequence else "span")
            element = found[1]

        value = Value(name, KINDS.get(element, ""), c_type, element, flags, marks.get("BITS", ""))
        value.of = marks.get("OF", "").replace(" ", "")
        value.length = marks.get("LENGTH", "").replace(" ", "")
        self.classify(value)
        if value.shape and value.shape not in self.description.shapes:
            raise Fault(f"{node.coord}: no enum without a name starts with {value.shape}")
        return value

    def classify(self, value: Value) -> None:
        shape = self.description.shapes.get(value.element)
        if "pointer" in value.flags and not shape and value.element not in INTEGERS:
            value.flags.remove("pointer")
            value.kind = "string" if value.element == "char" else "handle"
            value.of = value.element if value.element.startswith("spn_") else ""
            value.element = "void*"
        elif shape and not value.kind:
            value.kind = "enum" if shape.is_closed else "unsigned" if shape.constants else "struct"
            value.shape = shape.name


def read(folder: Path) -> Description:
    """`folder` holds spinneret/*.h."""
    return Reader(folder).description

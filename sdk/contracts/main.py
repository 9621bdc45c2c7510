#!/usr/bin/python3 -B
"""Keeps what is derived from the C headers in step with them."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

import abi_guard
import headers
import shapes
from description import Fault
from faces import GENERATED, Faces

ROOT = Path(__file__).resolve().parents[2]
SDK = ROOT / "sdk/include/spinneret"


def formatted(texts: dict[Path, str]) -> dict[Path, str]:
    with tempfile.TemporaryDirectory() as work:
        copies = {path: Path(work, path.name) for path in texts}
        for path, copy in copies.items():
            copy.write_text(texts[path], encoding="utf-8")
        headers.run("clang-format-16", "-i", f"--style=file:{ROOT}/.clang-format", *copies.values())
        return {path: copy.read_text(encoding="utf-8") for path, copy in copies.items()}


def stale_files() -> dict[Path, str]:
    """Those that are out of date, with what each should hold: nothing, if it should go."""
    description = headers.read(ROOT / "plugin-api")
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(SDK.rglob("*.hpp"))}
    faces = Faces(description, list(texts.values()))
    wanted = formatted({p: faces.complete(t) for p, t in texts.items() if GENERATED.search(t)})
    wanted |= {path: "" for path in SDK.glob("shapes/*")}
    for header, text in shapes.write(description).items():
        wanted[SDK / f"shapes/{header}.hpp"] = text
        include = f"#include <spinneret/shapes/{header}.hpp>"
        if include not in texts.get(SDK / f"{header}.hpp", include):
            raise Fault(f"{SDK}/{header}.hpp needs {include}")
    return {path: text for path, text in wanted.items() if texts.get(path) != text}


def generate() -> None:
    (SDK / "shapes").mkdir(exist_ok=True)
    for path, text in stale_files().items():
        if text:
            path.write_text(text, encoding="utf-8")
        else:
            path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    verbs = parser.add_subparsers(dest="verb", required=True)
    verbs.add_parser("generate", help="rewrite the shapes and the C++ faces")
    verbs.add_parser("check", help="fail if they are out of date")
    compare = verbs.add_parser("compare", help="fail if the new headers break the old ones' ABI")
    compare.add_argument("old", type=Path)
    compare.add_argument("new", type=Path)
    options = parser.parse_args()

    faults: list[str] = []
    try:
        if options.verb == "generate":
            generate()
        elif options.verb == "check":
            faults = [f"{path} is out of date: ./run contracts remakes it" for path in stale_files()]
        else:
            faults = list(abi_guard.breaks(options.old, options.new))
    except Fault as fault:
        faults = [str(fault)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()

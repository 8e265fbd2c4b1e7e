"""A MATLAB or Python script as Python text, whose start is for the caller to set."""

import ast
import re
import tokenize
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..commands.extras import require_parser
from ..emit.layout import Line
from ..emit.module import Ported
from ..problems import Place, PortError, Problem
from ..program.start import clock_seeds, release_line, without


class Script(NamedTuple):
    modules: list[Ported]  # its own first
    release: int | None  # that it gets unasked
    replaced: Place | None = None  # the line of a Python script that chooses that release

    @property
    def path(self) -> Path:
        return self.modules[0].source

    @property
    def is_python(self) -> bool:
        return self.path.suffix.lower() == ".py"

    @property
    def code(self) -> str:
        """Of all its modules, without imports and comments."""
        text = "\n".join(module.text for module in self.modules)
        return re.sub(r'(?m)^from \S+ import (\([^)]*\)|.*)|^"""Ported .*|(^|\s)# .*', "", text)

    def mentions(self, pattern: str) -> bool:
        return bool(re.search(rf"\b({pattern})\b", self.code))

    def helpers(self) -> set[Path]:
        """The files that it uses, and itself if it cannot run alone."""
        paths = {place.path for module in self.modules for place in module.places}
        if self.is_python:
            names = re.findall(r"(?m)^\s*(?:from|import) (\w+)", self.modules[0].text)
            paths = {self.path.with_name(f"{name}.py") for name in names}
        own = set() if self.modules[0].needs_arguments else {self.path.resolve()}
        return {path.resolve() for path in paths} - own

    def clock_seeds(self) -> list[tuple[str, Place]]:
        return [
            (form, module.places[made.lineno - 1])
            for module in self.modules
            for form, made in clock_seeds(module.text)
        ]


def _python_module(path: Path) -> Ported:
    try:
        with tokenize.open(path) as file:
            text = file.read()
        ast.parse(text)
    except (SyntaxError, ValueError) as error:
        place = Place(path, getattr(error, "lineno", 0) or 0, getattr(error, "text", "") or "")
        raise PortError(
            Problem(place, f"this is not Python: {getattr(error, 'msg', error)}")
        ) from None
    lines = [Line(row, Place(path, k, row)) for k, row in enumerate(text.split("\n"), 1)]
    return Ported(path, path.stem, text, lines, [], False)


def script_of(path: Path, encoding: str | None = None, partial: bool = False) -> Script:
    if is_python := path.suffix.lower() == ".py":
        modules, is_ours = [_python_module(path)], True
    else:
        require_parser()
        from ..program.porting import port

        modules = program = port(path, encoding, partial)
        is_ours = bool(program.choice)
    main, *others = modules
    if not (is_ours and (found := release_line(main.text))):
        return Script([main, *others], None)
    release, made = found
    bare = replace(main, text=without(main.text, [made]))
    return Script([bare, *others], release, main.places[made.lineno - 1] if is_python else None)

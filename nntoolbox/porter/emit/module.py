"""Put translated lines together with their imports into the text of a module."""

import ast
import tokenize
from dataclasses import dataclass
from pathlib import Path

from ..problems import Place, PortError, Problem
from .code import literal
from .layout import Kind, Line, blank, laid_out, spaced
from .names import Names, import_line

_SECTIONS = {"builtins": 0, "contextlib": 0, "numpy": 1, "nntoolbox": 2, "nntoolbox.matlab": 2}
_USERS, _LATE = 3, 4


@dataclass
class Ported:
    """One Python module."""

    source: Path
    name: str
    text: str
    lines: list[Line]  # the origin of each row of the text
    problems: list[Problem]
    needs_arguments: bool  # a function file that cannot run on its own
    is_function: bool = False
    notices: tuple[Problem, ...] = ()  # what is ported faithfully, but was surely not meant
    draws: bool = False

    @property
    def is_python(self) -> bool:
        return self.source.suffix.lower() == ".py"

    @property
    def places(self) -> list[Place]:
        return [line.place for line in self.lines]


def assemble(
    source: Path, names: Names, body: list[Line], tail: list[Line], late: set[str]
) -> tuple[str, list[Line]]:
    """The text, and each row's origin. The ``late`` modules are imported after the body."""
    top = Place(source, 1, "")
    title = literal(f"Ported from {source.name} by nntoolbox.")
    sections: list[list[Line]] = [[] for _ in range(_LATE + 1)]
    for module, imported in names.needed(body + tail).items():
        if module:
            section = _SECTIONS.get(module, _LATE if module in late else _USERS)
            kind = Kind.CODE if section == _LATE else Kind.OPENING
            sections[section].append(Line(import_line(module, imported), top, kind))
    lines = [Line(title[0] * 2 + title + title[0] * 2, top, Kind.OPENING)]
    for part in [*sections[:_LATE], body, sections[_LATE], tail]:
        lines += [blank(top), *part]
    rows: list[tuple[str, Line]] = []
    for line, blanks in spaced(lines):
        rows += [("", blank(line.place))] * blanks + [(row, line) for row in laid_out(line)]
    text = "".join(f"{row}\n" for row, _ in rows)
    _check(text, [line.place for _, line in rows])
    return text, [line for _, line in rows]


def _check(text: str, places: list[Place]) -> None:
    """Python has limits of its own on nesting; nothing that it refuses may be written."""
    try:
        compile(text, "<port>", "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        place = places[min(getattr(error, "lineno", None) or 1, len(places)) - 1]
        raise PortError(Problem(place, f"too complex for Python ({error}); split it up")) from None


def python_module(path: Path) -> Ported:
    """One that the user wrote."""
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

"""Pieces of Python text: expressions, names, lines and their layout."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from keyword import iskeyword

from .knowledge import Known, exactly, integer
from .problems import Place, Problem

WIDTH = 100
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_BRACKETS = rf"{_STRING}|[][()]"
_WORDS = re.compile(rf"{_STRING}|(?<![\w.])([A-Za-z_]\w*)(?![\w=])")
_TAKEN_MODULES = sys.stdlib_module_names | {
    "nntoolbox", "numpy", "scipy", "matplotlib", "cycler", "dateutil", "packaging", "six",
}  # fmt: skip


class Binding(IntEnum):
    """How tightly Python's operators hold their operands."""

    OR, AND, NOT, COMPARE, BIT_OR, BIT_AND, SUM, PRODUCT, SIGN, POWER, ATOM = range(11)


@dataclass(frozen=True)
class Code:
    """A Python expression, and what is known of its value."""

    text: str
    known: Known
    binding: Binding = Binding.ATOM
    aliases: frozenset[str] = frozenset()  # the variables whose memory it may share
    base: "tuple[Code | None, int] | None" = None  # the same value as an expression plus an int
    limits: "tuple[Code, Code] | None" = None  # if it is a:b
    is_end: bool = False

    def __str__(self) -> str:
        return self.text

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def parts(self) -> "tuple[Code | None, int]":
        return self.base or (self, 0)

    def shifted(self, amount: int) -> str:
        """This int plus ``amount``, with the constants folded."""
        rest, constant = self.parts()
        constant += amount
        if rest is None:
            return str(constant)
        if constant == 0:
            return rest.text
        return f"{rest.within(Binding.SUM)} {'-' if constant < 0 else '+'} {abs(constant)}"


def whole_number(value: int) -> Code:
    binding = Binding.SIGN if value < 0 else Binding.ATOM
    return Code(str(value), integer(exactly(value)), binding, base=(None, value))


def infix(left: Code, operator: str, right: Code, binding: Binding, known: Known) -> Code:
    # Python would chain a < b < c, and group a ** b ** c from the right.
    on_left = binding + (binding in (Binding.COMPARE, Binding.POWER))
    return Code(f"{left.within(on_left)} {operator} {right.within(binding + 1)}", known, binding)


def call(function: str, *args: object) -> str:
    return f"{function}({', '.join(map(str, args))})"


def literal(text: str) -> str:
    """Any text as a Python string."""
    quoted = repr(text)
    return quoted if '"' in text or "'" in text else f'"{quoted[1:-1]}"'


def comment(text: str) -> str:
    """Any text as a Python comment."""
    plain = "".join(c if c.isprintable() else " " for c in text)
    words = plain if plain.startswith("%%") else plain.removeprefix("%")  # editors know "# %%"
    return f"# {words.removeprefix(' ')}".rstrip()


def module_name(stem: str) -> str:
    """A function file's name in Python, where it must not hide a module that NumPy needs."""
    return stem + "_" * (iskeyword(stem) or stem in _TAKEN_MODULES)


@dataclass(frozen=True)
class Line:
    text: str
    place: Place
    depth: int = 0
    remark: str = ""  # a comment at its end
    problems: tuple[Problem, ...] = ()

    @property
    def is_code(self) -> bool:
        return bool(self.text) and self.text[0] != "#"


def indented(lines: list[Line], place: Place) -> list[Line]:
    """As the body of a block."""
    filler = [] if any(line.is_code for line in lines) else [Line("pass", place)]
    return [replace(line, depth=line.depth + 1) for line in lines + filler]


def laid_out(line: Line) -> list[str]:
    """A line as text, broken inside brackets where it is long."""
    margin = "    " * line.depth
    rows = [margin + line.text if line.text else ""]
    if line.is_code and (len(rows[0]) > WIDTH or "\n" in line.text):
        rows = [margin]
        opened: list[int] = []  # the columns after the open brackets
        for piece, needs in _pieces(line.text):
            if opened:
                column = opened[-1] if opened[-1] < WIDTH * 0.6 else len(margin) + 8
                # Move a whole argument down if it then fits; if not, break inside it.
                room = needs if column + needs <= WIDTH else len(piece.rstrip())
                if rows[-1].endswith("\n") or len(rows[-1]) + room > WIDTH:
                    rows[-1:] = rows[-1].rstrip(), " " * column
            for match in re.finditer(_BRACKETS, piece):
                if match[0] in "([":
                    opened.append(len(rows[-1]) + match.end())
                elif match[0] in ")]":
                    opened.pop()
            rows[-1] += piece
    if line.remark:
        rows[-1] += f"  {line.remark}"
    return rows


def _pieces(text: str) -> list[tuple[str, int]]:
    """``text`` cut after its commas, each piece with the length of the argument that it starts."""
    pieces = re.findall(rf"(?:{_STRING}|[^,])+(?:,[ \n]?)?", text)
    needs, depth, position = [0] * len(pieces), 0, 0
    unfinished: list[tuple[int, int, int]] = []  # each argument's piece, depth and start
    for number, piece in enumerate(pieces):
        unfinished.append((number, depth, position))
        brackets = re.findall(_BRACKETS, piece)
        depth += sum(b in "([" for b in brackets) - sum(b in ")]" for b in brackets)
        position += len(piece)
        while unfinished and unfinished[-1][1] >= depth:
            first, _, start = unfinished.pop()
            needs[first] = position - start - piece.endswith((" ", "\n"))
    return list(zip(pieces, needs))


@dataclass
class Names:
    """The names of one Python module. The script's variables keep theirs; imports give way."""

    variables: set[str]
    _imports: dict[tuple[str, str], str] = field(default_factory=dict)
    _given: set[str] = field(default_factory=set)

    def variable(self, name: str) -> str:
        if not iskeyword(name):
            return name
        while (name := f"{name}_") in self.variables:
            pass
        return name

    def fresh(self, name: str) -> str:
        """A name for a temporary value, which is no variable's."""
        while name in self.variables or iskeyword(name):
            name += "_"
        return name

    def use(self, module: str, name: str = "") -> str:
        """The name here of something from ``module``; with no ``name``, of NumPy itself."""
        if (module, name) not in self._imports:
            alias = name or "np"
            while self.fresh(alias) != alias or alias in self._given:
                alias += "_"
            self._imports[module, name] = alias
            self._given.add(alias)
        return self._imports[module, name]

    def needed(self, lines: Iterable[Line]) -> dict[str, list[str]]:
        """What these lines must import, by module."""
        words = {word for line in lines if line.is_code for word in _WORDS.findall(line.text)}
        needed: dict[str, list[str]] = {}
        for (module, name), alias in sorted(self._imports.items()):
            if alias in words and not (module == "builtins" and alias == name):
                needed.setdefault(module, []).append(
                    name if alias == name else f"{name} as {alias}"
                )
        return needed


def import_line(module: str, names: list[str]) -> str:
    if module == "numpy":
        return f"import numpy{names[0]}"
    line = f"from {module} import {', '.join(names)}"
    return line if len(line) <= WIDTH else f"from {module} import ({', '.join(names)})"

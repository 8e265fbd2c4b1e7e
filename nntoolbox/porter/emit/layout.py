"""Lines of Python, and their layout."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..problems import Place, Problem

WIDTH = 100
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_BRACKETS = rf"{STRING}|[][()]"
_SHORT = r"""\([^][()'"\n]{0,20}\)|\[[^][()'"\n]{0,20}\]"""  # never broken
_PIECE = rf"(?=[\s\S])(?:{STRING}|{_SHORT}|(?! (?:[-+*/@]|and|or) )[^,])*(?:,[ \n]?| )?"


class Kind(Enum):
    CODE = auto()
    OPENING = auto()  # the docstring and the imports below it
    DEFINITION = auto()  # opens a function or the main block, and has two blank lines around it
    DECORATOR = auto()
    RETURN = auto()
    COMMENT = auto()
    BLANK = auto()


@dataclass(frozen=True)
class Line:
    text: str
    place: Place
    kind: Kind = Kind.CODE
    depth: int = 0
    remark: str = ""  # a comment at its end
    problems: tuple[Problem, ...] = ()
    is_heading: bool = False  # a comment that opens a section, with %%

    @property
    def is_code(self) -> bool:
        return self.kind not in (Kind.COMMENT, Kind.BLANK)


def blank(place: Place) -> Line:
    return Line("", place, Kind.BLANK)


def after_comments(lines: list[Line], first: list[Line]) -> list[Line]:
    """``lines`` with ``first`` before their code, and so below a heading or a help text."""
    start = next((k for k, line in enumerate(lines) if line.kind is not Kind.COMMENT), len(lines))
    return [*lines[:start], *first, *lines[start:]]


def spaced(lines: list[Line]) -> Iterator[tuple[Line, int]]:
    """Each line that has text, and the blank lines before it: two around a function, else one."""
    gap, in_definition, is_decorated = False, False, False
    for line in lines:
        if line.kind is not Kind.BLANK:
            opens = line.kind in (Kind.DEFINITION, Kind.DECORATOR)
            is_apart = not line.depth and (opens or in_definition) and not is_decorated
            yield line, 2 if is_apart else int(gap)
            is_decorated = line.kind is Kind.DECORATOR
            in_definition = in_definition if line.depth else opens
        gap = line.kind is Kind.BLANK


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
        for piece, needs in _pieces(_enclosed(line.text)):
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


def _enclosed(text: str) -> str:
    """With brackets round a value or a test, so that it can be broken at its own operators."""
    depth, start, stop = 0, 0, len(text)
    if test := re.match("(?:if|elif|while) ", text):
        start, stop = test.end(), stop - 1
    for match in re.finditer(rf"{_BRACKETS}| [-+]?= | (?:[-+*/@]|and|or) ", text):
        depth += (match[0] in "([") - (match[0] in ")]")
        if depth == 0 and match[0].endswith("= "):
            start = match.end()
        elif depth == 0 and start and match[0][0] == " " and "\n" not in text:
            return f"{text[:start]}({text[start:stop]}){text[stop:]}"
    return text


def _pieces(text: str) -> list[tuple[str, int]]:
    """``text`` cut where it may be broken, each piece with the length of the part that it starts.

    That part is an argument after a comma, and a term or a factor after its operator.
    """
    pieces = re.findall(_PIECE, text)
    needs, depth, position = [0] * len(pieces), 0, 0
    unfinished: list[tuple[int, int, int]] = []  # each part's piece, level and start
    level = 0  # three for each bracket, since an argument holds terms, and a term factors
    for number, (piece, following) in enumerate(zip(pieces, [*pieces[1:], ""])):
        unfinished.append((number, level, position))
        brackets = re.findall(_BRACKETS, piece)
        depth += sum(b in "([" for b in brackets) - sum(b in ")]" for b in brackets)
        position += len(piece)
        is_argument = piece.rstrip().endswith(",") or following.startswith(("and ", "or "))
        level = 3 * depth + (0 if is_argument else 1 if following.startswith(("+", "-")) else 2)
        while unfinished and (unfinished[-1][1] >= level or number == len(pieces) - 1):
            first, _, start = unfinished.pop()
            needs[first] = position - start - piece.endswith((" ", "\n"))
    return list(zip(pieces, needs))

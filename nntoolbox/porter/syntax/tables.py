"""Long matrices of plain numbers, which are read here because the grammar is slow on them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from .scan import Scanned

_NUMERIC = re.compile(r"\[([-+0-9.eE,; \nNaInf]+)\]")
# In characters. Shorter ones are ported as lists, which read better, unless the file is large.
_LONG, _LONG_IN_LARGE_FILE, _LARGE_FILE = 5000, 60, 100_000
_ELEMENT = re.compile(r"[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|NaN|Inf)")
_STRAY_COMMA = re.compile(r"[,;\n] *,")


class LongTable(NamedTuple):
    start: tuple[int, int]  # the line and the column, from 0, just after its [
    end: tuple[int, int]  # of its ]
    rows: list[str]  # with one space between numbers


def long_tables(scanned: Scanned) -> Iterator[LongTable]:
    lines = [
        code + (" " if index in scanned.continued else "\n")
        for index, code in enumerate(scanned.code)
    ]
    starts = [0, *accumulate(map(len, lines))]

    def position(offset: int) -> tuple[int, int]:
        index = bisect_right(starts, offset) - 1
        return index, offset - starts[index]

    shortest = _LONG_IN_LARGE_FILE if starts[-1] > _LARGE_FILE else _LONG
    for match in _NUMERIC.finditer("".join(lines)):
        if len(match[1]) < shortest or _STRAY_COMMA.search(match[1]):
            continue
        cut = re.split("[;\n]", match[1].replace(",", " "))
        rows = [row for part in cut if (row := " ".join(part.split()))]
        if rows and all(map(_ELEMENT.fullmatch, set(" ".join(rows).split()))):
            yield LongTable(position(match.start(1)), position(match.end(1)), rows)


def blank_out(scanned: Scanned, table: LongTable) -> None:
    """Leave spaces for its numbers. Its comments stay."""
    for index in range(table.start[0], table.end[0] + 1):
        text, code = scanned.text[index], scanned.code[index]
        left = table.start[1] if index == table.start[0] else 0
        right = table.end[1] if index == table.end[0] else len(code)
        rest = text[right:]
        if index in scanned.continued and rest.startswith("..."):
            rest = f"%{rest[3:]}" if rest[3:].strip() else ""
        scanned.text[index] = text[:left].ljust(right) + rest
        scanned.code[index] = code[:left].ljust(right) + code[right:]

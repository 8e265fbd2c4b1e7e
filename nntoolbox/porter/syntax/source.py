"""A MATLAB file's text, and the mistakes that show in it before it is parsed."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, islice
from pathlib import Path

from ...files.decoding import read_text
from ..problems import DEEPEST_NESTING, LARGEST_SOURCE, Place, PortError, Problem, syntax_error
from .octave import respell
from .scan import scan
from .slips import Slips
from .tables import LongTable, blank_out, long_tables

_Opened = list[tuple[int, re.Match[str]]]  # brackets and blocks, each with its line
_OPEN_OR_CLOSE = re.compile(
    r"[][(){}]|(?<![\w.])(?:if|for|while|parfor|switch|try|catch|end|else|elseif|case|otherwise)\b"
)
_BLOCKS = ("if", "for", "parfor", "while", "switch", "try")
_CASE_LABEL = re.compile(r"\s+(?:-?[\w.]+|'_*'|\{[^}]*\})\s+(?=[A-Za-z\[])")
_ADDS_TO_TEXT = re.compile(r'^[^"%]*(?:"[^"]*"[^"%]*)*?(?:\+ *"|"[^"]*" *\+)')
_MOST_SLIPS = 50


class Source:
    """The text of a file, with lines ended by a newline alone."""

    def __init__(
        self, path: Path, text: str, origin: Place | None = None, is_octave: bool = False
    ) -> None:
        """``origin`` is the line that holds this text, if it is the string of an ``eval``."""
        self.path, self._origin = path, origin
        self._lines = re.split(r"\r\n?|\n", text.rstrip("\x1a"))
        octave = respell(scanned := scan([*self._lines, ""]))
        if is_octave := is_octave or octave.is_used:
            octave = respell(scanned := scan([*self._lines, ""], is_octave))
        # Whoever adds to double-quoted text means MATLAB's strings, whatever else they have typed.
        self.is_octave = is_octave and not any(map(_ADDS_TO_TEXT.search, scanned.text))
        self.defaults = {index + 1: values for index, values in octave.defaults.items()}
        tables = list(long_tables(scanned))
        for table in tables:
            blank_out(scanned, table)
        self._code = scanned.code
        slips = islice(Slips(scanned), _MOST_SLIPS)
        problems = [Problem(self._line(number), "syntax error", detail) for number, detail in slips]
        if problems := problems or self._too_deep() or self._ragged(tables):
            raise PortError(*problems)
        lines = self._with_separators(scanned.text)
        self._line_starts = [0, *accumulate(len(line.encode()) + 1 for line in lines[:-2])]

        def byte(index: int, column: int) -> int:
            return self._line_starts[index] + len(lines[index][:column].encode())

        self.updates = {byte(*where): operator for where, operator in octave.updates.items()}
        self.tables: dict[int, list[str]] = {}  # the rows of each long one, by the byte of its [
        ends = ["\n"] * (len(lines) - 1) + [""]
        for (first, column), (last, _), rows in tables:
            self.tables[byte(first, column) - 1] = rows
            for index in range(first, last):  # the grammar is slow on many empty rows too
                ends[index] = "\n" if len(lines[index]) > len(self._code[index]) else " "
        self.data = "".join(map(str.__add__, lines, ends)).encode()

    @classmethod
    def read(cls, path: Path, encoding: str | None) -> "Source":
        if path.stat().st_size > LARGEST_SOURCE:
            reason = (
                f"larger than the limit of {LARGEST_SOURCE // 10**6} MB. Move its data to a text "
                "file and load that"
            )
            raise PortError(Problem(Place(path), reason))
        try:
            return cls(path, read_text(path, encoding))
        except ValueError as error:
            reason = str(error).removeprefix(f"{path}: ")
            raise PortError(Problem(Place(path), reason)) from None

    def inside(self, offset: int, code: str) -> "Source":
        """The code of a string on the line that holds this byte."""
        return Source(self.path, code, self.place(offset), self.is_octave)

    def place(self, offset: int) -> Place:
        """The line that holds this byte."""
        return self._line(bisect_right(self._line_starts, offset))

    def column(self, offset: int) -> int:
        start = self._line_starts[bisect_right(self._line_starts, offset) - 1]
        return len(self.data[start:offset].decode(errors="ignore")) + 1

    def is_blank(self, number: int) -> bool:
        return not (self._origin or self._lines[number - 1].strip())

    def _line(self, number: int) -> Place:
        number = min(number, len(self._lines))
        return self._origin or Place(self.path, number, self._lines[number - 1])

    def _ragged(self, tables: list[LongTable]) -> list[Problem]:
        for table in tables:
            lengths = [row.count(" ") + 1 for row in table.rows]
            for number, length in enumerate(lengths, 1):
                if length != lengths[0]:
                    reason = (
                        f"the rows of this matrix differ in length: row {number} has {length} "
                        f"numbers, and row 1 has {lengths[0]}"
                    )
                    return [Problem(self._line(table.start[0] + 1), reason)]
        return []

    def _openings(self) -> Iterator[tuple[int, re.Match[str], _Opened]]:
        """At each bracket and keyword: its line, itself, and all that is then open."""
        opened: _Opened = []
        for number, line in enumerate(self._code, 1):
            for mark in _OPEN_OR_CLOSE.finditer(line):
                in_brackets = bool(opened) and opened[-1][1][0] in "([{"
                if mark[0] in "([{" or (mark[0] in _BLOCKS and not in_brackets):
                    opened.append((number, mark))
                elif opened and mark[0] in (")]}" if in_brackets else ["end"]):
                    opened.pop()
                yield number, mark, opened

    def _with_separators(self, text: list[str]) -> list[str]:
        """MATLAB allows ``end end`` and ``case 1 disp(1)``; the grammar wants a comma there."""
        lines = [list(line) for line in text]
        for number, mark, opened in self._openings():
            code, in_brackets = self._code[number - 1], bool(opened) and opened[-1][1][0] in "([{"
            if (
                mark[0] in ("end", "else", "elseif", "case", "otherwise", "catch")
                and not in_brackets
            ):
                before = code[max(mark.start() - 200, 0) : mark.start()]
                if before[-1:].isspace() and before.rstrip()[-1:] not in ",;":
                    lines[number - 1][mark.start() - 1] = ","
            if label := mark[0] == "case" and _CASE_LABEL.match(code, mark.end()):
                lines[number - 1][label.end() - 1] = ","
        return [*map("".join, lines)]

    def _too_deep(self) -> list[Problem]:
        """Checked before parsing, which could take long on such a file."""
        for number, _, opened in self._openings():
            if len(opened) > DEEPEST_NESTING:
                reason = (
                    f"blocks and brackets are nested deeper than the limit of {DEEPEST_NESTING}"
                )
                return [Problem(self._line(number), reason)]
        return []

    def unclosed(self) -> list[Problem]:
        """The bracket or block that is never closed. The parser notices only much later."""
        *_, (_, _, opened) = (0, None, []), *self._openings()
        brackets = [item for item in opened if item[1][0] in "([{"]
        fault = "is never closed" if brackets else "has no end"
        return [
            syntax_error(self._line(number), mark.start() + 1, f"this {mark[0]} {fault}")
            for number, mark in brackets[:1] or opened[-1:]
        ]

"""Reading by a format as ``textscan`` does, into one column for each conversion."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ...core.numerals import NUMBER, number_from
from ..numbertext import blocks_of, lines_of
from ..opened import after_line
from .cutting import Cells, plain_column
from .formats import Piece, after, misfit

Column = list[float | str] | np.ndarray
_LINE_END = re.compile(r"\r\n?|\n|\Z")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


@dataclass
class Layout:
    delimiters: list[str] = field(default_factory=list)
    whitespace: str = " \b\t"
    merges_delimiters: bool = False
    header_lines: int = 0
    comment: list[str] = field(default_factory=list)  # how one starts, and perhaps how it ends
    empty_words: list[str] = field(default_factory=list)
    empty_value: float = math.nan

    def is_plain(self) -> bool:
        """Whether cutting lines at one character, or at white space, gives their fields."""
        if self.comment or self.whitespace != Layout.whitespace:
            return False
        if self.delimiters and self.merges_delimiters:
            return False
        is_usual = self.delimiters in ([], [","], [";"], ["\t"])
        return is_usual and not any(map(NUMBER.match, self.empty_words))


def _any_of(words: list[str]) -> str:
    longest_first = sorted(words, key=len, reverse=True)
    return f"(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})"


class ColumnReader:
    """Reads records from ``text``, and keeps its ``position`` there."""

    def __init__(self, text: str, position: int, layout: Layout) -> None:
        self.text, self.position, self.layout = text, position, layout
        for _ in range(min(layout.header_lines, len(text))):
            self.position = after_line(text, self.position)
        spaces = [c for c in layout.whitespace if c not in layout.delimiters and c not in "\r\n"]
        self._marks = [mark for mark in layout.delimiters if mark.strip("\r\n")]
        space, mark = _any_of(spaces), _any_of(self._marks)
        comment = _any_of(layout.comment[:1])
        comment += f"(?s:.*?){_any_of(layout.comment[1:])}" if layout.comment[1:] else r"[^\r\n]*"
        merged = f"|{mark}" if layout.merges_delimiters else ""
        self._blank = re.compile(f"(?:{comment}|{space})*")
        self._between_records = re.compile(rf"(?:{comment}|{space}|[\r\n\x1a]{merged})*")
        self._delimiter = re.compile(f"{mark}(?:{space}{merged})*" if merged else mark)
        self._empty = re.compile(rf"{_any_of(layout.empty_words)}|(?={mark}|[\r\n]|\Z)")
        self._word = re.compile(rf"(?:(?!{mark if layout.delimiters else space})[^\r\n])*")

    def numbers_on_first_line(self) -> int:
        start = after(self._between_records, self.text, self.position)
        line = self.text[start : after_line(self.text, start)].strip()
        return len(self._delimiter.split(line) if self._marks else line.split())

    def read(self, pieces: tuple[Piece, ...], most: float) -> Sequence[Column]:
        """Up to ``most`` records. It stops before one whose first field does not fit."""
        pieces = tuple(piece for piece in pieces if piece.kind != " ")
        if most == math.inf and (plain := self._plain(pieces)):
            return plain
        patterns = {"s": self._word, "q": self._word, "d": NUMBER, "u": NUMBER}
        pieces = tuple(p._replace(pattern=patterns.get(p.kind, p.pattern)) for p in pieces)
        columns: list[list[float | str]] = [[] for piece in pieces if piece.is_kept]
        count = 0
        while count < most:
            self.position = start = after(self._between_records, self.text, self.position)
            if start == len(self.text) or (record := self._record(pieces)) is None:
                break
            if self.position == start:
                break
            for column, value in zip(columns, record):
                column.append(value)
            count += 1
            self.position = after(_LINE_END, self.text, self.position)
        return columns

    def _plain(self, pieces: tuple[Piece, ...]) -> list[np.ndarray] | None:
        """All the rest at once, if each line is one record of plain fields."""
        layout, mark = self.layout, self._marks[0] if self._marks else None
        if not layout.is_plain() or any(p.width or p.kind not in "sqfdu" for p in pieces):
            return None
        rest = self.text[self.position :]
        rest = rest.replace("\r\n", "\n").replace("\r", "\n") if "\r" in rest else rest
        is_padded = mark in (",", ";") and "\t" in rest
        if is_padded or "\b" in rest or "\x1a" in rest or not rest.strip():
            return None
        blocks, blank = [], " " if mark == "\t" else " \t"
        for block in blocks_of(rest):
            cells = Cells(block, mark)
            if not cells.is_regular or cells.ends.shape[1] == 1:
                if not (lines := [line for line in lines_of(block) if line.strip(blank)]):
                    continue
                cells = Cells("\n".join(lines), mark)
            if not cells.is_regular or (columns := self._columns(cells, pieces)) is None:
                return None
            blocks.append(columns)
        if whole := [*map(np.concatenate, zip(*blocks))]:
            self.position = len(self.text)
        return whole

    def _columns(self, cells: Cells, pieces: tuple[Piece, ...]) -> list[np.ndarray] | None:
        if cells.ends.shape[1] != len(pieces) or not cells.unquote([p.kind == "q" for p in pieces]):
            return None
        (table, is_left), columns = cells.numbers(), []
        for k, piece in enumerate(pieces):
            if piece.is_text:
                column = np.fromiter(cells.texts(k), object)
            else:
                column, rows = table[:, k], np.flatnonzero(is_left[:, k])
                texts = ["" if t in self.layout.empty_words else t for t in cells.texts(k, rows)]
                if (numbers := plain_column(texts)) is None:
                    return None
                is_empty = np.isnan(column)
                column[rows], is_empty[rows] = numbers, [not text for text in texts]
                column[is_empty] = self.layout.empty_value if piece.kind == "f" else 0
                if piece.kind != "f" and (column != column.round()).any():
                    return None
            if piece.is_kept:
                columns.append(column)
        return columns

    def _record(self, pieces: tuple[Piece, ...]) -> list[float | str] | None:
        text, record, delimited, line_has_marks = self.text, [], True, False
        wrapped_at = None
        for k, piece in enumerate(pieces):
            self.position = after(self._blank, text, self.position)
            if not delimited and piece.kind != "[" and _LINE_END.match(text, self.position):
                wrapped_at = wrapped_at or self.position
                self._go_to_next_line(line_has_marks)
            value = self._field(piece)
            if value is None:
                if k:
                    raise ValueError(misfit(text, self.position))
                return None
            if piece.is_kept:
                record.append(value)
            following = pieces[k + 1] if k + 1 < len(pieces) else piece
            if piece.kind == "=" or (
                following.kind == "=" and following.match(text, self.position)
            ):
                delimited = piece.kind == "="
                continue
            before = after(self._blank, text, self.position)
            self.position = after(self._delimiter, text, before)
            delimited = self.position > before
            line_has_marks = line_has_marks or delimited
        if wrapped_at and not _LINE_END.match(text, after(self._blank, text, self.position)):
            raise self._short_line(wrapped_at)
        return record

    def _go_to_next_line(self, line_has_marks: bool) -> None:
        """A record may take several whole lines, but a short row would shift all that follow."""
        end = self.position
        self.position = after(self._between_records, self.text, end)
        if line_has_marks or self.position == len(self.text):
            raise self._short_line(end)

    def _short_line(self, end: int) -> ValueError:
        line = self.text.count("\n", 0, end) + 1
        return ValueError(f"line {line} ends before the format does. Is a field missing?")

    def _field(self, piece: Piece) -> float | str | None:
        text, position = self.text, self.position
        if piece.kind == "q" and (quoted := _QUOTED.match(text, position)):
            self.position = quoted.end()
            return quoted[1].replace('""', '"')
        if piece.kind != "=" and not piece.is_text and (empty := self._empty.match(text, position)):
            self.position = empty.end()
            return 0.0 if piece.kind in "du" else self.layout.empty_value
        match = piece.match(text, position)
        if not match:
            return "" if piece.kind == "[" and self._empty.match(text, position) else None
        self.position = match.end()
        if piece.is_text or piece.kind == "=":
            return match[0]
        if piece.kind in "du" and math.isfinite(number := number_from(match[0])):
            return math.copysign(math.floor(abs(number) + 0.5), number)
        return piece.number(match[0])

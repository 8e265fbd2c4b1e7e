"""The cells of a spreadsheet or of delimited text."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.checks import Matrix
from ..core.containers import Cell
from ..core.errors import Unsupported
from .numbertext import VALUE_WORD, warn_of_bare_line, without_names

MOST_CELLS = 50_000_000
MOST_ROWS, MOST_COLUMNS = 1_048_576, 16_384  # of a sheet
Mask = NDArray[np.bool_]
_RUN_TOGETHER = re.compile(r"[+-]?\d*\.[\d.eE+-]*\d[+-][\d.eE+-]*")  # 1.5-2.5
_CORNER = r"\$?([A-Z]{0,3})\$?([1-9][0-9]{0,6})?"


class Area(NamedTuple):
    """A rectangle of cells, counted from 0. An end of None is the end of the data."""

    rows: slice = slice(0, None)
    columns: slice = slice(0, None)


@cache
def column_number(letters: str) -> int:
    """A is 0 and AA is 26."""
    return sum(26**k * (ord(letter) - 64) for k, letter in enumerate(reversed(letters))) - 1


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(65 + column % 26) + letters, column // 26 - 1
    return f"{letters}{row + 1}"


def area_of(text: str) -> Area:
    """The cells that ``B2:D9``, ``B2..D9``, ``B2``, ``B:D`` or ``2:9`` names."""
    match = re.fullmatch(rf"{_CORNER}(?:(?::|\.\.){_CORNER})?", text.upper().replace(" ", ""))
    if not match or not (match[1] or match[2]):
        raise ValueError(f"{text!r} is not a range of cells, such as 'B2:D9' or 'B:D'")
    rows = sorted(int(digits) - 1 for digits in match.group(2, 4) if digits)
    columns = sorted(column_number(letters) for letters in match.group(1, 3) if letters)
    if match[3] is not None and 1 in (len(rows), len(columns)):
        raise ValueError(f"the range {text!r} lacks a row or a column at one corner")
    return Area(*(slice(k[0], k[-1] + 1) if k else slice(0, None) for k in (rows, columns)))


def check_size(rows: int, columns: int) -> None:
    if rows * columns > MOST_CELLS:
        raise Unsupported(
            f"{rows} rows by {columns} columns is more than the limit of {MOST_CELLS:,} cells. "
            "Is there a stray entry far from the data?"
        )


def bounds(mask: Mask) -> Area:
    """The smallest rectangle around the true entries."""
    if not mask.any():
        return Area(slice(0, 0), slice(0, 0))
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return Area(slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1))


def rows_and_columns(places: Iterable[tuple[int, int]]) -> tuple[NDArray[np.intp], ...]:
    """These places as a subscript of an array."""
    return tuple(np.fromiter(chain.from_iterable(places), np.intp).reshape(-1, 2).T)


@dataclass(frozen=True)
class Grid:
    """Each cell is a number, a word or empty."""

    numbers: Matrix  # NaN where there is none
    is_number: Mask
    codes: NDArray[np.int32]  # places in the vocabulary
    vocabulary: list[str]  # the first is empty. Parts of a grid share it
    top: int = 0  # where it starts in its file
    left: int = 0
    delimiter: str = ""  # of text
    bare: tuple[int, ...] = ()  # the file's lines that have fields, all of them empty

    @classmethod
    def blank(cls, rows: int, columns: int, top: int = 0, left: int = 0) -> "Grid":
        check_size(rows, columns)
        shape = rows, columns
        return cls(
            np.full(shape, np.nan),
            np.zeros(shape, bool),
            np.zeros(shape, np.int32),
            [""],
            top,
            left,
        )

    def set_number(self, place: tuple[int, int], number: float) -> None:
        self.numbers[place], self.is_number[place], self.codes[place] = number, True, 0

    def set_word(self, place: tuple[int, int], word: str) -> None:
        self.codes[place] = len(self.vocabulary)
        self.vocabulary.append(word)

    def set_words(self, rows: NDArray[np.intp], column: int, cells: Sequence[str]) -> list[str]:
        """Into empty cells, stripped. An empty word is none. Returns the different ones."""
        places = dict(zip(dict.fromkeys(cells), count()))
        words = [*map(str.strip, places)]
        codes = np.arange(len(words)) + len(self.vocabulary)
        codes = codes if all(words) else codes * np.array([*map(bool, words)])
        if 1 < len(words) < len(cells):
            codes = codes[np.fromiter(map(places.__getitem__, cells), np.intp, len(cells))]
        self.codes[rows, column] = codes
        self.vocabulary.extend(words)
        return words

    def word(self, row: int, column: int) -> str:
        return self.vocabulary[self.codes[row, column]]

    def words(
        self, test: Callable[[str], object], names: bool = True
    ) -> dict[tuple[int, int], str]:
        """Those that pass a test, by their places, row by row. A name starts with a letter."""
        words = self.vocabulary if names else without_names(self.vocabulary)
        if not (chosen := {*filter(test, filter(None, {*words}))}):
            return {}
        is_chosen = np.array([word in chosen for word in self.vocabulary])[self.codes]
        places = zip(*(k.tolist() for k in is_chosen.nonzero()))
        return dict(zip(places, map(self.vocabulary.__getitem__, self.codes[is_chosen].tolist())))

    def is_word(self) -> Mask:
        return self.codes > 0

    def is_filled(self) -> Mask:
        return self.is_number | self.is_word()

    def texts(self, area: Area | None = None) -> Cell:
        """The words, with empty text between them."""
        return np.fromiter(self.vocabulary, object)[self.codes[area or Area()]]

    def part(self, area: Area) -> "Grid":
        """The cells of ``area``, which counts from the file's corner and may pass the data."""
        if area == Area() and not (self.top or self.left):
            return self
        height, width = self.numbers.shape
        top, left = area.rows.start, area.columns.start
        bottom = self.top + height if area.rows.stop is None else area.rows.stop
        right = self.left + width if area.columns.stop is None else area.columns.stop
        part = Grid.blank(max(bottom - top, 0), max(right - left, 0), top, left)
        down, across = self.top - top, self.left - left
        rows = range(max(-down, 0), min(height, bottom - self.top))
        columns = range(max(-across, 0), min(width, right - self.left))
        if not (rows and columns):
            return part
        source = np.s_[rows.start : rows.stop, columns.start : columns.stop]
        target = np.s_[
            rows.start + down : rows.stop + down, columns.start + across : columns.stop + across
        ]
        part.numbers[target], part.is_number[target] = self.numbers[source], self.is_number[source]
        part.codes[target] = self.codes[source]
        return replace(part, vocabulary=self.vocabulary)

    def data_rows(self) -> Mask:
        """The rows that are not empty, nor headings above the data, nor notes below it."""
        filled, counts = self.is_filled(), np.einsum("ij->i", self.is_number, dtype=int)
        rows: Mask = np.einsum("ij->i", filled)  # sum and any are slow along short rows
        if not counts.any():
            return np.zeros_like(rows)
        model = np.flatnonzero(filled[np.flatnonzero(counts == counts.max())[-1]])
        for order in (range(len(rows)), reversed(range(len(rows)))):
            for row in order:
                if rows[row] and not self._is_remark(row, np.flatnonzero(filled[row]), model):
                    break
                rows[row] = False
        if rows.any():
            self._add_rows_of_missing_values(rows, filled, model)
        return rows

    def _add_rows_of_missing_values(
        self, rows: Mask, filled: Mask, model: NDArray[np.intp]
    ) -> None:
        """Leaving one out would shift the samples after it. Under a title it is only a gap."""
        first, last = np.flatnonzero(rows)[[0, -1]]
        others = np.flatnonzero(np.einsum("ij->i", filled) & ~rows)
        labels = filled[first] & ~self.is_number[first]
        labelled = [row for row in others.tolist() if self._has_only(row, filled[row], labels)]
        remarks = np.setdiff1d(others, labelled)
        bare = sorted([line - self.top for line in self.bare] + labelled)
        is_column, ends_file = self.delimiter == " " and len(model) == 1, not (remarks > last).any()
        if len(above := remarks[remarks < first]):
            has_names = filled[above[-1]].sum() >= max(len(model) - 1, 2 - (len(model) == 1))
            first = above[-1] if has_names else first
        elif not (others < first).any():
            first = 0
        if is_column and ends_file:
            last = len(rows) - 1  # nothing but a missing value is written as ""
        if kept := [row for row in bare if first <= row <= last]:
            rows[kept] = True
            warn_of_bare_line(self.top + kept[0], "read as a row of missing values")
        if ends_file and (after := [row for row in bare if row > last]):
            warn_of_bare_line(self.top + after[0], "left out, as it comes after the data")

    def _has_only(self, row: int, filled: Mask, labels: Mask) -> bool:
        """Whether a row has its labels, and nothing else but words such as NA."""
        words = (self.word(row, k) for k in np.flatnonzero(filled & ~labels).tolist())
        return bool(labels.any() and filled[labels].all()) and all(map(VALUE_WORD.fullmatch, words))

    def _is_remark(self, row: int, columns: NDArray[np.intp], model: NDArray[np.intp]) -> bool:
        """``columns`` are those that the row fills, and ``model`` those of a full row of data."""
        words = [word for k in columns.tolist() if (word := self.word(row, k))]
        width = len(model)
        if all(map(VALUE_WORD.fullmatch, words)):
            return False
        if len(words) == len(columns):
            return width > 1 or not re.fullmatch(r".?[\d.]*\d\.\d.?|\d.*|.?\.\d+", words[0])
        # A title may hold a number, but it starts with a word and lacks the shape of the data.
        first = self.word(row, columns[0])
        if not first or _RUN_TOGETHER.fullmatch(first):
            return False
        ends_as_data = columns[-1] == model[-1] and self.is_number[row, columns[-1]]
        if ends_as_data or len(columns) == width or 2 * len(words) < len(columns):
            return False
        has_label = not self.is_number[:, columns[0]].any()
        return not has_label or len(words) > width - self.is_number.sum(axis=1).max()

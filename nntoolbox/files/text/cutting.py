"""Cutting regular lines into cells and reading their short decimals, with no loop over cells."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...core.checks import Matrix
from ..numbertext import is_plain, plain_table

Places = NDArray[np.intp]
_DIGITS = 15  # so many are exact in a double, and one division then rounds as float() does
_TENS = np.array([float(10**k) for k in range(_DIGITS + 1)])


class Cells:
    """Where the cells (lines, columns) of some text start and end, without leading spaces."""

    def __init__(self, text: str, delimiter: str | None) -> None:
        """No delimiter means white space. Go on only if ``is_regular``."""
        self._delimiter = delimiter
        self._text = " " * _DIGITS + "\n" + text.removesuffix("\n") + "\n"  # room to look back
        self._codes = codes = np.frombuffer(self._text.encode("ascii", "replace"), np.uint8)
        breaks = codes == ord("\n")
        if delimiter:
            marks = np.flatnonzero(breaks | (codes == ord(delimiter)))
            starts, ends = marks[:-1] + 1, marks[1:]
        else:
            is_gap = breaks | (codes == ord(" ")) | (codes == ord("\t"))
            edges = np.flatnonzero(np.diff(is_gap)) + 1
            starts, ends = edges[::2], edges[1::2]
        if delimiter and " " in text and (codes[starts] == ord(" ")).any():
            solid = np.flatnonzero(codes != ord(" "))
            starts = solid[np.searchsorted(solid, starts)]
        counts = np.diff(np.searchsorted(ends, np.flatnonzero(breaks), "right"))
        is_known = delimiter.isascii() and delimiter != "?" if delimiter else text.isascii()
        self.is_regular = is_known and bool(counts[0] and (counts == counts[0]).all())
        shape = (len(counts), counts[0]) if self.is_regular else (1, len(ends))
        self.starts, self.ends = starts.reshape(shape), ends.reshape(shape)

    def unquote(self, columns: Sequence[bool] | bool = True) -> bool:
        """Take the quotes off these columns. False if any other is left, which may hide a mark."""
        if not (quotes := self._text.count('"')):
            return True
        first, last = self._codes[self.starts], self._codes[self.ends - 1]
        is_quoted = (first == ord('"')) & (last == first) & (self.ends - self.starts > 1)
        is_quoted &= np.asarray(columns)
        self.starts, self.ends = self.starts + is_quoted, self.ends - is_quoted
        return bool(2 * np.count_nonzero(is_quoted) == quotes)

    def texts(self, column: int, rows: Places | slice = slice(None)) -> list[str]:
        text, starts, ends = self._text, self.starts[rows, column], self.ends[rows, column]
        return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist())]

    def numbers(self, point: str = ".") -> tuple[Matrix, NDArray[np.bool_]]:
        """What can be read at once, with NaN elsewhere; and the cells that are left to read."""
        found = _decimals(self._codes, self.starts.ravel(), self.ends.ravel(), point)
        found = found.reshape(self.ends.shape)
        is_left = np.isnan(found) & (self.ends > self.starts)
        if is_left.mean() > 0.5:  # long numbers, perhaps
            text = self._text.replace(point, ".")
            table = plain_table(text, _DIGITS + 1, self._delimiter, '"')
            if table is not None and table.shape == found.shape:
                return table, np.isnan(table)
        return found, is_left


def _decimals(codes: NDArray[np.uint8], starts: Places, ends: Places, point: str) -> Matrix:
    """The values of cells such as -12.5, and NaN for any other."""
    is_negative = codes[starts] == ord("-")
    lengths = np.minimum(ends - starts - is_negative, _DIGITS + 1).astype(np.uint8)
    width = int(lengths.max(initial=1, where=lengths <= _DIGITS))
    # A row for each of the last characters of all the cells.
    characters = sliding_window_view(codes, width)[ends - width].T.copy()
    after = np.arange(width, dtype=np.uint8)[::-1, np.newaxis]
    characters *= after < lengths
    digits, is_point = characters - np.uint8(ord("0")), characters == ord(point)
    is_digit = digits < 10
    whole = np.zeros(len(ends))
    for digit, factor in zip(digits * is_digit, is_digit * np.uint8(9) + np.uint8(1)):
        whole *= factor
        whole += digit
    count, points, decimals = (a.sum(0, np.uint8) for a in (is_digit, is_point, is_point * after))
    whole /= _TENS.take(decimals, mode="clip")
    whole *= 1.0 - 2.0 * is_negative
    whole[(count == 0) | (points > 1) | (count + points != lengths)] = np.nan
    return whole


def plain_column(cells: Sequence[str]) -> Matrix | None:
    """The numbers of these cells, with NaN for an empty one, or None if one may be a word."""
    if not is_plain("".join(cells)):
        return None
    try:
        return np.array([float(cell or "nan") for cell in cells])
    except ValueError:
        return None

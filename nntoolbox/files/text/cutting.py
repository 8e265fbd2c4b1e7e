"""Cutting regular lines into cells and reading their decimals, with no loop over cells."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ...core.checks import Matrix
from ...core.numerals import NUMBER
from ..numbertext import is_plain, plain_table

Places = NDArray[np.intp]
_EXACT = 15  # so many digits are exact in a double, and one division then rounds as float() does
_DIGITS = 19 if np.finfo(np.longdouble).nmant >= 63 else _EXACT  # and so many in a long double
_LONGEST = _DIGITS + 1  # with the point
_SHORT = 8  # cells such as NA are cut out all at once
_DIVISORS = np.array([sign * float(10**k) for sign in (1, -1) for k in range(_LONGEST)])


class Cells:
    """Where the cells (lines, columns) of some text start and end, without leading spaces."""

    def __init__(self, text: str, delimiter: str | None) -> None:
        """No delimiter means white space. Go on only if ``is_regular``."""
        self._delimiter = delimiter
        self._text = " " * _LONGEST + "\n" + text.removesuffix("\n") + "\n"  # room to look back
        self._codes = codes = np.frombuffer(self._text.encode("ascii", "replace"), np.uint8)
        breaks = codes == ord("\n")
        if delimiter:
            marks = np.flatnonzero(breaks | (codes == ord(delimiter)))
            if '"' in text:  # ``unquote`` checks that each pair is round a whole cell
                quotes = marks.searchsorted(np.flatnonzero(codes == ord('"')))
                is_outside = np.bincount(quotes, minlength=len(marks)).cumsum() & 1 == 0
                marks = marks[is_outside | breaks[marks]]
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
        width = int((ends - starts).max(initial=1))
        if width > _SHORT or not text.isascii() or "\0" in text:
            return [text[start:end] for start, end in zip(starts.tolist(), ends.tolist())]
        letters = self._codes.take(starts[:, np.newaxis] + np.arange(width), mode="clip")
        letters *= np.arange(width) < (ends - starts)[:, np.newaxis]
        return letters.astype(np.uint32).view(f"U{width}").ravel().tolist()  # type: ignore[no-any-return]

    def numbers(self, point: str = ".") -> tuple[Matrix, NDArray[np.bool_]]:
        """What can be read at once, with NaN elsewhere; and the cells that are left to read."""
        ends = self.ends.copy()
        for k in np.flatnonzero(ends[-1] - self.starts[-1] > _SHORT).tolist():
            if not NUMBER.fullmatch(
                self._text[self.starts[-1, k] : ends[-1, k]].replace(point, ".")
            ):
                ends[:, k] = self.starts[:, k]  # names or dates, whose length would slow the rest
        found = _decimals(self._codes, self.starts.ravel(), ends.ravel(), point)
        found = found.reshape(self.ends.shape)
        is_left = np.isnan(found) & (self.ends > self.starts)
        if is_left.mean() > 0.5:  # long numbers, perhaps
            text = self._text.replace(point, ".")
            table = plain_table(text, _LONGEST + 1, self._delimiter, '"')
            if table is not None and table.shape == found.shape:
                return table, np.isnan(table)
        return found, is_left


def _decimals(codes: NDArray[np.uint8], starts: Places, ends: Places, point: str) -> Matrix:
    """The values of cells such as -12.5, and NaN for any other."""
    is_negative = codes[starts] == ord("-")
    lengths = np.minimum(ends - starts - is_negative, _LONGEST + 1).astype(np.uint8)
    width = int((lengths * (lengths <= _LONGEST)).max(initial=1))
    # A row for each of the last characters of all the cells.
    characters = sliding_window_view(codes, width)[ends - width].T.copy()
    after = np.arange(width, dtype=np.uint8)[::-1, np.newaxis]
    characters *= after < lengths
    digits, is_point = characters - np.uint8(ord("0")), characters == ord(point)
    is_digit = digits < 10
    whole: NDArray[np.unsignedinteger] = np.zeros(len(ends), np.uint32 if width < 10 else np.uint64)
    for digit, factor in zip(digits * is_digit, is_digit * np.uint8(9) + np.uint8(1)):
        whole *= factor
        whole += digit
    count, points, decimals = (a.sum(0, np.uint8) for a in (is_digit, is_point, is_point * after))
    divisors = _DIVISORS.take(decimals + is_negative * np.uint8(_LONGEST), mode="clip")
    values: Matrix = whole / divisors if width <= _EXACT else _long_quotients(whole, divisors)
    values[(count == 0) | (count > _DIGITS) | (points > 1) | (count + points != lengths)] = np.nan
    return values


def _long_quotients(whole: NDArray[np.unsignedinteger], divisors: Matrix) -> Matrix:
    """NaN where the first of two roundings ends midway between doubles, so the second may err."""
    close = whole.astype(np.longdouble) / divisors
    values = close.astype(float)
    gap = (close - values).astype(float)
    values[(gap != 0) & ((values + 2 * gap) - values == 2 * gap)] = np.nan
    return values


def plain_column(cells: Sequence[str]) -> Matrix | None:
    """The numbers of these cells, with NaN for an empty one, or None if one may be a word."""
    if not is_plain("".join(cells)):
        return None
    try:
        return np.array([float(cell or "nan") for cell in cells])
    except ValueError:
        return None

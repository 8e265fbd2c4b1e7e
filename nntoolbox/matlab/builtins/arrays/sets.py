"""Sets of numbers, characters, rows, or strings in cells, as from MATLAB R2013a on.

Each NaN differs from every other, a subscript names the first match, and subscripts are columns.
"""

from collections.abc import Sequence

import numpy as np

from ....core.containers import Value, cell_of, is_cell
from ....results import Results
from ...language.values import Array, array, as_text, characters, is_text, mismatch, numeric, simple
from ...registry import builtin
from ..arguments import Options, rows_of, several
from .sorting import keys_of

_UNIQUE = Options("rows stable sorted first last", most=4)
_PAIR = Options("rows stable sorted", 2, most=4)
_ROWS = Options("rows", 2)


class _Members:
    """The members of one or two sets in one table, a row each, and a rank for each row."""

    def __init__(self, sets: Sequence[Value], words: Sequence[str]) -> None:
        self.words, self.by_rows = words, "rows" in words
        arrays = [array(x) for x in sets]
        if any(map(is_cell, arrays)):
            self.by_rows = False
            arrays = [a if is_cell(a) else _as_cell(a) for a in arrays]
        elif any(map(is_text, arrays)):
            arrays = [characters(a) for a in arrays]
        if self.by_rows:
            widths = {a.shape[1:] for a in arrays if a.shape != (0, 0)} or {(0,)}
            if len(widths) > 1 or any(a.ndim > 2 for a in arrays):
                raise mismatch("comparing rows", *arrays)
            tables = [a.reshape(len(a), *min(widths)) for a in arrays]
        else:
            tables = [a.reshape(-1, 1, order="F") for a in arrays]
        self.shapes = [a.shape for a in arrays]
        self.table, self.split = np.vstack(tables), len(tables[0])
        keys = keys_of(self.table)
        order = np.lexsort(keys.T[::-1]) if keys.size else np.arange(len(keys))
        keys = keys[order]
        self.ranks = np.zeros(len(keys), int)
        self.ranks[order[1:]] = (keys[1:] != keys[:-1]).any(1).cumsum()

    def firsts(self, start: int = 0, stop: int | None = None) -> Array:
        """For each rank, its first row from ``start`` to ``stop``, or -1."""
        ranks, rows = np.unique(self.ranks[start:stop], return_index=True)
        found = np.full(self.ranks.max(initial=-1) + 1, -1)
        found[ranks] = rows + start
        return found

    def sides(self) -> tuple[Array, Array]:
        return self.firsts(0, self.split), self.firsts(self.split)

    def ordered(self, rows: Array) -> Array:
        return np.sort(rows) if "stable" in self.words else rows

    def values(self, rows: Array, deciding: int = 2) -> Array:
        """Those members: a row if the first ``deciding`` sets are rows, else a column."""
        picked, shapes = self.table[rows], {*self.shapes[:deciding]}
        if self.by_rows:
            return picked
        if shapes == {(0, 0)}:
            return picked.reshape(0, 0)
        return picked.T if all(len(s) == 2 and s[0] == 1 for s in shapes) else picked

    def subscripts(self, rows: Array) -> list[Array]:
        """Those rows as subscripts into the first set and into the second."""
        return [_column(rows[rows < self.split]), _column(rows[rows >= self.split] - self.split)]


def _as_cell(a: Array) -> Array:
    if a.size and not is_text(a):
        raise TypeError("a cell array of strings can be compared only with text")
    rows = [row.rstrip() for row in rows_of(a)] if len(a) > 1 else [as_text(characters(a))]
    return cell_of(rows, (len(rows), 1)) if is_text(a) else cell_of([])


def _is_plain(A: Value) -> bool:
    """A matrix of doubles, whose values alone NumPy finds far sooner than their ranks."""
    a = array(A)
    return a.dtype == float and a.ndim == 2 and a.size > 0


def _distinct(a: Array) -> Array:
    """``np.unique`` and ``np.isin`` import ``np.ma``, and take thrice as long for a few values."""
    values = np.sort(a, None)
    return np.concatenate([values[:1], values[1:][values[1:] != values[:-1]]])


def _is_among(a: Array, members: Array) -> Array:
    ordered = np.append(np.sort(members, None), np.nan)  # which sorts last, and equals nothing
    return ordered[ordered.searchsorted(a)] == a  # type: ignore[no-any-return]


def _turned_as(A: Value, values: Array) -> Value:
    return simple(values.reshape((1, -1) if len(array(A)) == 1 else (-1, 1)))


def _column(rows: Array) -> Array:
    return rows[:, np.newaxis] + 1.0


@builtin("Sorting and sets", results=3, check=_UNIQUE)
def unique(A: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, i, j] = unique(A)``, with 'rows', 'stable' or 'last': the different values in
    order, as a row for a row and otherwise a column. C is A(i), and A is C(j).

    >>> unique([[3, 1, 3]])
    array([[1., 3.]])
    """
    if nargout <= 1 and not options and _is_plain(A):
        return _turned_as(A, _distinct(numeric(A)))
    members = _Members([A], _UNIQUE.split(options)[0])
    rows = members.ordered(members.firsts())
    if "last" in members.words:
        rows = len(members.ranks) - 1 - np.unique(members.ranks[::-1], return_index=True)[1]
    places = np.argsort(members.ranks[rows])[members.ranks]
    return several([members.values(rows), _column(rows), _column(places)], nargout)


@builtin("Sorting and sets", results=2, check=_ROWS)
def ismember(A: Value, S: Value, rows: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[found, where] = ismember(A, S)``, ``ismember(A, S, 'rows')``: true where a member
    of A is in S, and its first place there or 0.

    >>> ismember([[1, 2]], [[2, 5]])
    array([[False,  True]])
    """
    if rows is None and not (is_cell(A) or is_cell(S)):
        A, S = numeric(A), numeric(S)
        if nargout <= 1:
            return simple(_is_among(A, S))
    members = _Members([A, S], [] if rows is None else [_ROWS.word(rows)])
    found = members.firsts(members.split)[members.ranks[: members.split]]
    places = np.where(found < 0, 0, found - members.split + 1.0)
    places = places.reshape((-1, 1) if members.by_rows else members.shapes[0], order="F")
    return several([places > 0, places], nargout)


@builtin("Sorting and sets", results=2, check=_PAIR)
def setdiff(A: Value, B: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, i] = setdiff(A, B)``, with 'rows' or 'stable': the different members of A that
    are not in B, in order.

    >>> setdiff([[4, 1, 2]], 2)
    array([[1., 4.]])
    """
    if nargout <= 1 and not options and _is_plain(A) and _is_plain(B):
        values = _distinct(numeric(A))
        return _turned_as(A, values[~_is_among(values, numeric(B))])
    members = _Members([A, B], _PAIR.split(options)[0])
    in_a, in_b = members.sides()
    rows = members.ordered(in_a[in_b < 0])
    return several([members.values(rows, 1), _column(rows)], nargout)


@builtin("Sorting and sets", results=3, check=_PAIR, gives="members matrix matrix", up_to=2)
def intersect(A: Value, B: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, i, j] = intersect(A, B)``, with 'rows' or 'stable': the members of both.

    >>> intersect([[4, 1, 2]], [[2, 4, 7]])
    array([[2., 4.]])
    """
    members = _Members([A, B], _PAIR.split(options)[0])
    in_a, in_b = members.sides()
    rows = members.ordered(in_a[(in_a >= 0) & (in_b >= 0)])
    partners = in_b[members.ranks[rows]] - members.split
    return several([members.values(rows), _column(rows), _column(partners)], nargout)


@builtin("Sorting and sets", results=3, check=_PAIR, gives="members matrix matrix", up_to=2)
def union(A: Value, B: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, i, j] = union(A, B)``, with 'rows' or 'stable': the members of either.

    >>> union([[4, 1]], [[2, 4]])
    array([[1., 2., 4.]])
    """
    members = _Members([A, B], _PAIR.split(options)[0])
    rows = members.ordered(members.firsts())
    return several([members.values(rows), *members.subscripts(rows)], nargout)


@builtin("Sorting and sets", results=3, check=_PAIR)
def setxor(A: Value, B: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[C, i, j] = setxor(A, B)``, with 'rows' or 'stable': the members of just one.

    >>> setxor([[4, 1]], [[2, 4]])
    array([[1., 2.]])
    """
    members = _Members([A, B], _PAIR.split(options)[0])
    in_a, in_b = members.sides()
    rows = members.ordered(np.maximum(in_a, in_b)[(in_a < 0) | (in_b < 0)])
    return several([members.values(rows), *members.subscripts(rows)], nargout)

"""Making cell arrays, and converting to and from them."""

import itertools
from collections.abc import Sequence

import numpy as np

from ....core.checks import count, describe
from ....core.containers import (
    Cell,
    Struct,
    Value,
    cell_of,
    empty_cell,
    is_cell,
    require_room,
    structs,
)
from ....core.nargout import leading
from ....results import Results
from ...language.sharing import set_apart
from ...language.values import (
    Array,
    array,
    is_text,
    kind_of,
    mismatch,
    simple,
    trimmed,
    with_dimensions,
)
from ...registry import builtin
from ..arguments import flat, is_cellstr, items_of, rows_of, shape_from, whole


@builtin("Cells and structs")
def cell(*sizes: Value) -> Value:
    """MATLAB's ``cell(n)``, ``cell(m, n)``: a cell array with ``[]`` in each place.

    >>> cell(2, 3).shape
    (2, 3)
    """
    return empty_cell(shape_from(sizes or [0]))


@builtin("Cells and structs")
def cellstr(text: Value) -> Value:
    """MATLAB's ``cellstr(text)``: a column with a cell for each row, without its trailing spaces.

    >>> cellstr('ab ')
    array([['ab']], dtype=object)
    """
    if is_cellstr(text):
        return set_apart(text)
    a = array(text)
    if not is_text(a):
        raise TypeError(f"cellstr needs text or a cell array of strings, not {kind_of(text)}")
    rows = [row.rstrip(" \t\n\v\f\r\0") for row in rows_of(a)] or [""]
    return cell_of(rows, (len(rows), 1))


def _blocks(a: Array, lengths: Sequence[Sequence[int]]) -> Cell:
    """``a`` cut along each axis into pieces of those lengths."""
    cuts = [
        [*map(slice, [0, *itertools.accumulate(axis)], itertools.accumulate(axis))]
        for axis in lengths
    ]
    pieces = (simple(a[place[::-1]].copy()) for place in itertools.product(*cuts[::-1]))
    return trimmed(cell_of(pieces, tuple(map(len, cuts))))


@builtin("Cells and structs")
def num2cell(A: Value, dims: Value | None = None) -> Value:
    """MATLAB's ``num2cell(A)``: a cell for each element; ``num2cell(A, 1)``: one for each column.

    >>> num2cell([[1, 2], [3, 4]], 1).shape
    (1, 2)
    """
    a = array(A)
    require_room(a.shape if dims is None else ())
    if dims is None and a.dtype in (float, bool):
        return cell_of(a.ravel(order="F"), a.shape)
    kept = [] if dims is None else flat(whole(dims, "dim", 1)).tolist()
    return _blocks(a, [[n] if axis in kept else [1] * n for axis, n in enumerate(a.shape, 1)])


@builtin("Cells and structs")
def mat2cell(A: Value, rows: Value, *more: Value) -> Value:
    """MATLAB's ``mat2cell(A, rows, columns)``: A cut into blocks of those heights and widths.

    >>> mat2cell(np.ones((3, 4)), [[1, 2]], [[2, 2]])[1, 0].shape
    (2, 2)
    """
    a = with_dimensions(array(A), len(more) + 1)
    lengths = [[count(n, "a size") for n in flat(sizes)] for sizes in (rows, *more)]
    lengths += [[n] for n in a.shape[len(lengths) :]]
    if tuple(map(sum, lengths)) != a.shape:
        raise ValueError(f"the sizes given to mat2cell must add up to {describe(a.shape)}")
    return _blocks(a, lengths)


def _joined(cells: Array, axis: int) -> Array:
    """The contents of ``cells``, whose first axis is MATLAB's dimension ``axis + 1``, as one."""
    parts = [array(x) for x in cells] if cells.ndim == 1 else [_joined(x, axis + 1) for x in cells]
    parts = [part for part in parts if part.size] or parts[:1]
    ndim = max(axis + 1, *(part.ndim for part in parts))
    parts = [with_dimensions(part, ndim) for part in parts]
    if len({part.shape[:axis] + part.shape[axis + 1 :] for part in parts}) > 1:
        raise mismatch("cell2mat", *parts[:8])
    return np.concatenate(parts, axis)


@builtin("Cells and structs")
def cell2mat(C: Value) -> Value:
    """MATLAB's ``cell2mat(C)``: the matrices in the cells, joined as the cells lie.

    >>> cell2mat(cell_of([1, np.array([[2.0, 3.0]])]))
    array([[1., 2., 3.]])
    """
    cells = array(C)
    if not cells.size:
        return np.zeros((0, 0))
    if not is_cell(cells):
        raise TypeError(f"cell2mat needs a cell array, not {kind_of(C)}")
    if all(type(item) is Struct for item in cells.flat):
        if len({frozenset(vars(item)) for item in cells.flat}) > 1:
            raise ValueError("cell2mat needs structs with the same fields")
        first = vars(cells.flat[0])
        alike = [Struct(**{name: vars(item)[name] for name in first}) for item in items_of(cells)]
        return simple(structs(alike, cells.shape))
    kinds = {a.dtype.kind for a in map(array, cells.flat) if a.size}
    if "O" in kinds or len(kinds) > 1:
        raise TypeError(
            "cell2mat needs cells that all hold numbers, or all text, or all one struct"
        )
    return simple(_joined(cells, 0))


@builtin("Cells and structs", results=None)
def deal(first: Value, *more: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[a, b] = deal(x, y)``, and ``[a, b] = deal(x)``, which gives x to each.

    >>> deal(7.0, nargout=2)
    Results(7.0, 7.0)
    """
    number = max(nargout, 1)
    if more and len(more) + 1 != number:
        raise ValueError(f"deal has {len(more) + 1} arguments for {number} results")
    return leading([set_apart(x) for x in ([first, *more] if more else [first] * number)], number)

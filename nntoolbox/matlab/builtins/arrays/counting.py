"""Counting and gathering values by group."""

import math

import numpy as np

from ....core.checks import count, describe
from ....core.containers import Value, empty_cell
from ....results import Results
from ...language.values import array, numeric, simple
from ...registry import builtin
from ..arguments import along, flat, several, shape_from, whole


@builtin("Statistics", results=2)
def histc(A: Value, edges: Value, dim: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[n, bin] = histc(A, edges)``: by column, how many values lie from each edge up to
    the next; the last count is of those equal to the last edge.

    >>> histc([[1, 2, 2.5, 3]], [[1, 2, 3]])
    array([[1., 2., 1.]])
    """
    limits, a = flat(edges), numeric(A)
    if not len(limits) or not (limits[1:] >= limits[:-1]).all():
        raise ValueError("histc needs edges that rise")
    bins = np.where(a <= limits[-1], np.searchsorted(limits, a, "right"), 0)
    one_row = dim is None and a.shape in ((0, 0), (1, 1))
    table, axis = (bins.reshape(1, -1), 1) if one_row else along(bins, dim)
    counts = np.apply_along_axis(
        lambda v: np.bincount(v, minlength=len(limits) + 1)[1:], axis, table
    )
    return several([counts.astype(float), bins.astype(float)], nargout)


@builtin("Statistics")
def accumarray(
    subscripts: Value,
    values: Value,
    size: Value | None = None,
    function: Value | None = None,
    fill: Value = 0,
) -> Value:
    """MATLAB's ``accumarray(subs, values, size, f, fill)``: the sum, or f, of the values that share
    a row of subscripts.

    >>> accumarray([[1], [2], [1]], [[10], [20], [5]])
    array([[15.],
           [20.]])
    """
    places = whole(subscripts, "the subscripts", 1).astype(int) - 1
    if places.shape[1] < 2:
        places = np.column_stack([places.ravel(), np.zeros(places.size, int)])
    shape = needed = tuple(places.max(0, initial=-1) + 1)
    if size is not None and numeric(size).size:
        shape = tuple(count(length, "a size") for length in flat(size))
        if len(shape) == 2 and shape[0] == 1 and numeric(subscripts).shape[1] == 1:
            places, needed = places[:, ::-1], needed[::-1]
        if len(shape) != len(needed) or np.less(shape, needed).any():
            raise ValueError(f"accumarray: the subscripts do not fit the size {describe(shape)}")
    if len(flat(values)) not in (1, len(places)):
        raise ValueError("accumarray needs one value, or one for each row of subscripts")
    data, total = np.broadcast_to(flat(values), len(places)), math.prod(shape)
    groups = np.ravel_multi_index(tuple(places.T), shape) if total else np.zeros(0, int)
    filler = flat(fill)[0] if flat(fill).size else 0.0
    if not callable(function):
        if function is not None and array(function).size:
            raise TypeError("the fourth argument of accumarray must be a function handle or []")
        sums = np.bincount(groups, data, total)
        return simple(np.where(np.bincount(groups, minlength=total), sums, filler).reshape(shape))
    order = np.argsort(groups, kind="stable")
    used, starts = np.unique(groups[order], return_index=True)
    parts = [array(function(simple(v[:, np.newaxis]))) for v in np.split(data[order], starts)[1:]]
    if any(part.size != 1 for part in parts):
        raise ValueError("the function of accumarray must give one number or one cell")
    dtype = parts[0].dtype if parts else float
    result = empty_cell((total,)) if dtype == np.object_ else np.full(total, filler, dtype)
    for place, part in zip(used, parts):
        result[place] = part[0, 0]
    return simple(result.reshape(shape))


@builtin("Making matrices")
def sparse(first: Value, *rest: Value) -> Value:
    """MATLAB's ``sparse(i, j, values, m, n)``, ``sparse(m, n)`` and ``sparse(A)``, as a full
    matrix. Values at the same place are added.

    >>> sparse([[2, 1]], [[1, 2]], 1)
    array([[0., 1.],
           [1., 0.]])
    """
    if not rest:
        return simple(array(first).copy())
    if len(rest) == 1:
        return simple(np.zeros(shape_from([first, *rest])))
    if len(rest) not in (2, 4, 5):
        raise TypeError("sparse takes i, j and the values, and then both m and n or neither")
    parts = [flat(part) for part in (first, *rest[:2])]
    if len({len(part) for part in parts} - {1}) > 1:
        raise ValueError("sparse needs as many values as subscripts i and j, or one")
    i, j, values = np.broadcast_arrays(*parts)
    size = np.array([[count(length, "a size") for length in rest[2:4]]], float)
    return accumarray(np.column_stack([i, j]), values[:, np.newaxis], size)

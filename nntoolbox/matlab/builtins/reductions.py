"""Sums, extremes and statistics.

Each works down the columns of A (m, n), giving (1, n), but along a single row; or along the
dimension ``dim``, counted from 1.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...core.checks import count
from ...core.nargout import leading, wanted
from ..language.operators import bsxfun
from ..language.values import Array, array, characters, is_text, numeric, simple, with_dimensions
from ..registry import builtin


def _along(a: Array, dim: Any) -> tuple[Array, int]:
    if dim is None:
        return a, next((axis for axis, length in enumerate(a.shape) if length != 1), 0)
    axis = count(dim, "dim", least=1) - 1
    return with_dimensions(a, axis + 1), axis


def _reduce(function: Callable[..., Array], A: Any, dim: Any) -> Any:
    a = numeric(A)
    if dim is None and a.shape == (0, 0):  # sum([]) is 0, not an empty row
        a = a.reshape(0, 1)
    a, axis = _along(a, dim)
    return simple(function(a, axis=axis, keepdims=True))


def _average(a: Array, axis: int, keepdims: bool) -> Array:
    with np.errstate(invalid="ignore"):
        return a.sum(axis, keepdims=keepdims) / a.shape[axis]


@builtin("By column")
def sum(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``sum(A)``, ``sum(A, dim)``: by column.

    Examples
    --------
    >>> sum([[1, 2], [3, 4]])
    array([[4., 6.]])
    """
    return _reduce(np.add.reduce, A, dim)


@builtin("By column")
def prod(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``prod(A)``, ``prod(A, dim)``: by column.

    Examples
    --------
    >>> prod([[1, 2], [3, 4]])
    array([[3., 8.]])
    """
    return _reduce(np.prod, A, dim)


@builtin("By column")
def mean(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``mean(A)``, ``mean(A, dim)``: by column.

    Examples
    --------
    >>> mean([[1, 2], [3, 4]])
    array([[2., 3.]])
    """
    return _reduce(_average, A, dim)


@builtin("By column")
def median(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``median(A)``, ``median(A, dim)``: by column.

    Examples
    --------
    >>> median([[1, 2], [3, 4], [9, 9]])
    array([[3., 4.]])
    """
    return _reduce(np.median if array(A).size else _average, A, dim)


@builtin("By column")
def var(A: Any, flag: Any = 0, dim: Any = None) -> Any:
    """MATLAB's ``var(A)``: by column, over n - 1; over n if ``flag`` is 1.

    Examples
    --------
    >>> var([[1, 2], [3, 6]])
    array([[2., 8.]])
    """
    if numeric(flag).ravel().tolist() not in ([], [0], [1]):
        raise ValueError("the second argument of var and std must be 0, 1 or []")

    def spread(a: Array, axis: int, keepdims: bool) -> Array:
        n = a.shape[axis]
        squares = np.square(a - _average(a, axis, True))
        return _average(squares, axis, True) * (1 if n < 2 or np.any(flag) else n / (n - 1))

    return _reduce(spread, A, dim)


@builtin("By column")
def std(A: Any, flag: Any = 0, dim: Any = None) -> Any:
    """MATLAB's ``std(A)``: by column, over n - 1; over n if ``flag`` is 1.

    Examples
    --------
    >>> std([[1, 2], [2, 4], [3, 6]])
    array([[1., 2.]])
    """
    return np.sqrt(var(A, flag, dim))


@builtin("By column")
def any(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``any(A)``, ``any(A, dim)``: by column. NaN does not count.

    Examples
    --------
    >>> any([[1, 0], [0, 0]])
    array([[ True, False]])
    """
    return _reduce(np.any, np.abs(numeric(A)) > 0, dim)


@builtin("By column")
def all(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``all(A)``, ``all(A, dim)``: by column.

    Examples
    --------
    >>> all([[1, 0], [1, 1]])
    array([[ True, False]])
    """
    return _reduce(np.all, A, dim)


@builtin("By column")
def cumsum(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``cumsum(A)``, ``cumsum(A, dim)``: running sums, in the shape of A.

    Examples
    --------
    >>> cumsum([[1, 2, 3]])
    array([[1., 3., 6.]])
    """
    return simple(np.cumsum(*_along(numeric(A), dim)))


@builtin("By column")
def cumprod(A: Any, dim: Any = None) -> Any:
    """MATLAB's ``cumprod(A)``, ``cumprod(A, dim)``: running products, in the shape of A.

    Examples
    --------
    >>> cumprod([[1, 2, 3]])
    array([[1., 2., 6.]])
    """
    return simple(np.cumprod(*_along(numeric(A), dim)))


@builtin("By column")
def diff(A: Any, n: Any = 1, dim: Any = None) -> Any:
    """MATLAB's ``diff(A)``, ``diff(A, n, dim)``: differences of neighbours, one fewer each time.

    Examples
    --------
    >>> diff([[1, 4, 9]])
    array([[3., 5.]])
    """
    a = numeric(A)
    for _ in range(count(n, "n") if np.size(n) else 1):
        a, axis = _along(a, dim)
        a = np.zeros((0, 0)) if a.size == 1 and dim is None else np.diff(a, axis=axis)
    return simple(a.copy())


def _extreme(pick: np.ufunc, A: Any, B: Any, dim: Any, nargout: int) -> Any:
    if B is not None and dim is None:
        wanted(nargout, 1)
        return bsxfun(pick, A, B)
    if B is not None and array(B).size:
        raise ValueError("with a dimension, the second argument of max and min must be []")
    a, axis = _along(numeric(A), dim)
    dtype = bool if array(A).dtype == bool else float
    if a.shape[axis] == 0:
        return leading([a.astype(dtype), a.copy()], wanted(nargout, 2))
    best = pick.reduce(a, axis, keepdims=True)
    results = [best.astype(dtype)]
    if nargout > 1:
        results.append((a == best).argmax(axis, keepdims=True) + 1.0)
    return leading([*map(simple, results)], wanted(nargout, 2))


@builtin("By column", results=2)
def max(A: Any, B: Any = None, dim: Any = None, *, nargout: int = 1) -> Any:
    """MATLAB's ``[m, i] = max(A)``, ``max(A, [], dim)``: by column, skipping NaN; and ``max(A,
    B)``, element by element.

    Examples
    --------
    >>> max([[1, 5], [3, 2]], nargout=2)[1]
    array([[2., 1.]])
    """
    return _extreme(np.fmax, A, B, dim, nargout)


@builtin("By column", results=2)
def min(A: Any, B: Any = None, dim: Any = None, *, nargout: int = 1) -> Any:
    """MATLAB's ``[m, i] = min(A)``, ``min(A, [], dim)``: by column, skipping NaN; and ``min(A,
    B)``, element by element.

    Examples
    --------
    >>> min([[1, 5], [3, 2]])
    array([[1., 2.]])
    """
    return _extreme(np.fmin, A, B, dim, nargout)


@builtin("By column", results=2)
def sort(A: Any, *options: Any, nargout: int = 1) -> Any:
    """MATLAB's ``[B, I] = sort(A)``, ``sort(A, dim, 'descend')``: by column; ties keep their order.

    Examples
    --------
    >>> sort([[3, 1, 2]], 'descend')
    array([[3., 2., 1.]])
    """
    words = [option.lower() for option in options if isinstance(option, str)]
    if words not in ([], ["ascend"], ["descend"]):
        raise ValueError("sort takes 'ascend' or 'descend'")
    a, axis = _along(array(A), next((o for o in options if not isinstance(o, str)), None))
    keys = numeric(a)
    if words == ["descend"]:  # NaN counts as the largest
        order = np.lexsort((-keys, ~np.isnan(keys)), axis)
    else:
        order = np.argsort(keys, axis, kind="stable")
    return leading(
        [simple(np.take_along_axis(a, order, axis)), simple(order + 1.0)], wanted(nargout, 2)
    )


@builtin("By column", results=2)
def sortrows(A: Any, keys: Any = None, *, nargout: int = 1) -> Any:
    """MATLAB's ``[B, I] = sortrows(A, keys)``: rows in the order of those columns; a negative key
    sorts downward.

    Examples
    --------
    >>> sortrows([[2, 1], [1, 9]])
    array([[1., 9.],
           [2., 1.]])
    """
    a = numeric(A)
    by = np.arange(1, a.shape[1] + 1) if keys is None else numeric(keys).ravel()
    order = np.lexsort(
        [np.sign(k) * a[:, count(abs(k), "a column", least=1) - 1] for k in by[::-1]]
    )
    return leading(
        [simple(array(A)[order]), simple(order[:, np.newaxis] + 1.0)], wanted(nargout, 2)
    )


@builtin("By column")
def unique(A: Any) -> Any:
    """MATLAB's ``unique(A)``: the different values in order, as a row for a row and otherwise a
    column.

    Examples
    --------
    >>> unique([[3, 1, 3]])
    array([[1., 3.]])
    """
    a = array(A)
    values = np.unique(a, equal_nan=False)
    return simple(
        values.reshape((0, 0) if a.shape == (0, 0) else (1, -1) if len(a) == 1 else (-1, 1))
    )


@builtin("By column")
def ismember(A: Any, S: Any) -> Any:
    """MATLAB's ``ismember(A, S)``: true where an element of A is in S.

    Examples
    --------
    >>> ismember([[1, 2]], [[2, 5]])
    array([[False,  True]])
    """
    return simple(np.isin(numeric(A), numeric(S)))


@builtin("By column")
def setdiff(A: Any, B: Any) -> Any:
    """MATLAB's ``setdiff(A, B)``: the different values of A that are not in B, in order.

    Examples
    --------
    >>> setdiff([[4, 1, 2]], 2)
    array([[1., 4.]])
    """
    values = np.setdiff1d(numeric(A), numeric(B)).reshape(
        (1, -1) if len(array(A)) == 1 else (-1, 1)
    )
    return simple(characters(values) if is_text(array(A)) else values)


@builtin("By column", results=3)
def find(A: Any, limit: Any = None, end: Any = "first", *, nargout: int = 1) -> Any:
    """MATLAB's ``k = find(A)``, ``find(A, n, 'last')``, ``[i, j, v] = find(A)``: where A is not 0,
    counted from 1. A row gives a row, anything else a column.

    Examples
    --------
    >>> find([[0, 7, 0, 7]])
    array([[2., 4.]])
    """
    a = numeric(A)
    places = np.flatnonzero(a.ravel(order="F"))
    if limit is not None:
        n = count(limit, "the number to find", least=1)
        places = {"first": places[:n], "last": places[-n:]}[end.lower()]
    shape = (1, -1) if a.shape == (1, a.size) else (-1, 1)
    if a.shape in ((0, 0), (1, 1)):
        shape = (len(places), len(places))
    found = [places + 1.0]
    if nargout > 1:
        column, row = np.divmod(places, len(a) or 1)
        found = [row + 1.0, column + 1.0, array(A).ravel(order="F")[places]]
    return leading([simple(part.reshape(shape)) for part in found], wanted(nargout, 3))


@builtin("Sizes and tests")
def nnz(A: Any) -> int:
    """MATLAB's ``nnz(A)``: how many elements are not 0.

    Examples
    --------
    >>> nnz([[0, 7, 7]])
    2
    """
    return int(np.count_nonzero(numeric(A)))

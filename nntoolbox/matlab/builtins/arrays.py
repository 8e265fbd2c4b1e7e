"""Making, measuring and rearranging matrices."""

import math
from typing import Any

import numpy as np

from ...core.checks import Shape, count, scalar
from ...core.nargout import leading, wanted
from ...core.streams.draws import dimensions
from ..language.values import array, is_text, numeric, simple, with_dimensions
from ..registry import builtin, helper


def _shape(sizes: tuple[Any, ...]) -> Shape:
    return dimensions([np.maximum(numeric(size), 0) for size in sizes])  # zeros(1, -1) is empty


@builtin("Making matrices")
def zeros(*sizes: Any) -> Any:
    """MATLAB's ``zeros(n)``, ``zeros(m, n)``, ``zeros(size(A))``.

    Examples
    --------
    >>> zeros(1, 2)
    array([[0., 0.]])
    """
    return np.zeros(_shape(sizes))


@builtin("Making matrices")
def ones(*sizes: Any) -> Any:
    """MATLAB's ``ones(n)``, ``ones(m, n)``, ``ones(size(A))``.

    Examples
    --------
    >>> ones(1, 2)
    array([[1., 1.]])
    """
    return np.ones(_shape(sizes))


@helper
def filled(value: Any, *sizes: Any) -> Any:
    """MATLAB's ``NaN(m, n)``, ``Inf(m, n)``, ``true(m, n)`` and ``false(m, n)``, given the value
    first.

    Examples
    --------
    >>> filled(True, 1, 2)
    array([[ True,  True]])
    """
    return np.full(_shape(sizes), value)


@builtin("Making matrices")
def eye(*sizes: Any) -> Any:
    """MATLAB's ``eye(n)``, ``eye(m, n)``.

    Examples
    --------
    >>> eye(1, 2)
    array([[1., 0.]])
    """
    rows, columns = _shape(sizes)
    return np.eye(rows, columns)


@builtin("Making matrices")
def linspace(a: Any, b: Any, n: Any = 100) -> Any:
    """MATLAB's ``linspace(a, b, n)``: a row (1, n) from a to b.

    Examples
    --------
    >>> linspace(0, 1, 3)
    array([[0. , 0.5, 1. ]])
    """
    start, stop, points = scalar(a, "a"), scalar(b, "b"), max(math.floor(scalar(n, "n")), 0)
    row = start + np.arange(points) * (stop - start) / max(points - 1, 1)
    row[-1:] = stop
    return row[np.newaxis]


@builtin("Making matrices")
def logspace(a: Any, b: Any, n: Any = 50) -> Any:
    """MATLAB's ``logspace(a, b, n)``: a row (1, n) from 10^a to 10^b.

    Examples
    --------
    >>> logspace(0, 2, 3)
    array([[  1.,  10., 100.]])
    """
    return 10 ** linspace(a, math.log10(math.pi) if scalar(b, "b") == math.pi else b, n)


@builtin("Making matrices", results=2)
def meshgrid(x: Any, y: Any = None, *, nargout: int = 1) -> Any:
    """MATLAB's ``[X, Y] = meshgrid(x, y)``: matrices with a row for each y and a column for each x.

    Examples
    --------
    >>> meshgrid([[1, 2]], [[5]])
    array([[1., 2.]])
    """
    grids = np.meshgrid(*(numeric(v).ravel(order="F") for v in (x, x if y is None else y)))
    return leading(grids, wanted(nargout, 2))


@builtin("Sizes and tests")
def length(A: Any) -> int:
    """MATLAB's ``length(A)``: the longest dimension, or 0 if A is empty.

    Examples
    --------
    >>> length(np.ones((2, 5)))
    5
    """
    a = array(A)
    return max(a.shape) if a.size else 0


@builtin("Sizes and tests")
def numel(A: Any) -> int:
    """MATLAB's ``numel(A)``: the number of elements.

    Examples
    --------
    >>> numel(np.ones((2, 5)))
    10
    """
    return array(A).size


@builtin("Sizes and tests")
def ndims(A: Any) -> int:
    """MATLAB's ``ndims(A)``: the number of dimensions, at least 2.

    Examples
    --------
    >>> ndims(7)
    2
    """
    return array(A).ndim


@builtin("Sizes and tests")
def isempty(A: Any) -> bool:
    """MATLAB's ``isempty(A)``.

    Examples
    --------
    >>> isempty('')
    True
    """
    return array(A).size == 0


@builtin("Sizes and tests")
def isscalar(A: Any) -> bool:
    """MATLAB's ``isscalar(A)``: whether A is 1x1.

    Examples
    --------
    >>> isscalar([[7]])
    True
    """
    return array(A).size == 1


@builtin("Sizes and tests")
def isvector(A: Any) -> bool:
    """MATLAB's ``isvector(A)``: whether A is one row or one column.

    Examples
    --------
    >>> isvector([[1, 2]])
    True
    """
    return array(A).ndim == 2 and 1 in array(A).shape


@builtin("Sizes and tests", aliases="isstr")
def ischar(A: Any) -> bool:
    """MATLAB's ``ischar(A)`` and ``isstr(A)``.

    Examples
    --------
    >>> ischar('tansig')
    True
    """
    return is_text(array(A))


@builtin("Sizes and tests")
def isnumeric(A: Any) -> bool:
    """MATLAB's ``isnumeric(A)``: false for text and truth values.

    Examples
    --------
    >>> isnumeric(True)
    False
    """
    return array(A).dtype == float


@builtin("Sizes and tests")
def islogical(A: Any) -> bool:
    """MATLAB's ``islogical(A)``.

    Examples
    --------
    >>> islogical(True)
    True
    """
    return array(A).dtype == bool


@builtin("Sizes and tests")
def isequal(A: Any, B: Any, *more: Any) -> bool:
    """MATLAB's ``isequal(A, B)``: the same shape and the same values.

    Examples
    --------
    >>> isequal([[1, 2]], [[1], [2]])
    False
    """
    return all(np.array_equal(numeric(A), numeric(other)) for other in (B, *more))


@builtin("Making matrices")
def reshape(A: Any, *sizes: Any) -> Any:
    """MATLAB's ``reshape(A, m, n)``: filled column by column. One size may be ``[]``.

    Examples
    --------
    >>> reshape([[1, 2, 3, 4]], 2, 2)
    array([[1., 3.],
           [2., 4.]])
    """
    lengths = numeric(sizes[0]).ravel() if len(sizes) == 1 else sizes
    shape = [count(length, "a size") if np.size(length) else -1 for length in lengths]
    if len(shape) < 2:
        raise ValueError("reshape needs at least two sizes")
    return simple(array(A).reshape(shape, order="F").copy())


@builtin("Making matrices")
def repmat(A: Any, *sizes: Any) -> Any:
    """MATLAB's ``repmat(A, m, n)``: m by n copies of A.

    Examples
    --------
    >>> repmat([[1, 2]], 1, 2)
    array([[1., 2., 1., 2.]])
    """
    a, copies = array(A), _shape(sizes)
    return simple(np.tile(with_dimensions(a, len(copies)), copies + (1,) * (a.ndim - len(copies))))


@builtin("Making matrices")
def squeeze(A: Any) -> Any:
    """MATLAB's ``squeeze(A)``: without its dimensions of length 1, but still 2-D.

    Examples
    --------
    >>> squeeze(np.ones((1, 1, 3))).shape
    (3, 1)
    """
    a = array(A)
    return simple((a if a.ndim == 2 else with_dimensions(a.squeeze(), 2)).copy())


@builtin("Making matrices")
def permute(A: Any, order: Any) -> Any:
    """MATLAB's ``permute(A, order)``: the dimensions in another order, counted from 1.

    Examples
    --------
    >>> permute(np.ones((2, 3, 4)), [[3, 1, 2]]).shape
    (4, 2, 3)
    """
    axes = [count(axis, "a dimension", least=1) - 1 for axis in numeric(order).flat]
    return simple(with_dimensions(array(A), len(axes)).transpose(axes).copy())


@builtin("Making matrices")
def fliplr(A: Any) -> Any:
    """MATLAB's ``fliplr(A)``: the columns in reverse.

    Examples
    --------
    >>> fliplr([[1, 2]])
    array([[2., 1.]])
    """
    return simple(array(A)[:, ::-1].copy())


@builtin("Making matrices")
def flipud(A: Any) -> Any:
    """MATLAB's ``flipud(A)``: the rows in reverse.

    Examples
    --------
    >>> flipud([[1], [2]])
    array([[2.],
           [1.]])
    """
    return simple(array(A)[::-1].copy())


@builtin("Making matrices")
def rot90(A: Any, turns: Any = 1) -> Any:
    """MATLAB's ``rot90(A, turns)``: turned anticlockwise.

    Examples
    --------
    >>> rot90([[1, 2]])
    array([[2.],
           [1.]])
    """
    return simple(np.rot90(array(A), int(scalar(turns, "turns"))).copy())


@builtin("Making matrices")
def diag(A: Any, k: Any = 0) -> Any:
    """MATLAB's ``diag(A, k)``: a matrix's diagonal as a column, or a vector on the diagonal of a
    matrix.

    Examples
    --------
    >>> diag([[1, 2]])
    array([[1., 0.],
           [0., 2.]])
    """
    a, offset = numeric(A), int(scalar(k, "k"))
    if a.shape == (0, 0):
        return a.copy()
    return simple(
        np.diag(a.ravel(), offset) if 1 in a.shape else np.diag(a, offset)[:, None].copy()
    )


@builtin("Making matrices")
def tril(A: Any, k: Any = 0) -> Any:
    """MATLAB's ``tril(A, k)``: zeros above the diagonal.

    Examples
    --------
    >>> tril(np.ones((2, 2)))
    array([[1., 0.],
           [1., 1.]])
    """
    return simple(np.tril(array(A), int(scalar(k, "k"))))


@builtin("Making matrices")
def triu(A: Any, k: Any = 0) -> Any:
    """MATLAB's ``triu(A, k)``: zeros below the diagonal.

    Examples
    --------
    >>> triu(np.ones((2, 2)))
    array([[1., 1.],
           [0., 1.]])
    """
    return simple(np.triu(array(A), int(scalar(k, "k"))))

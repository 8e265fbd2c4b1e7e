"""Making matrices: filled, evenly spaced, and built round a diagonal."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from ....core.checks import Shape, count, scalar
from ....core.containers import Value
from ....results import Results
from ...language.values import Array, array, characters, is_text, numeric, simple, with_dimensions
from ...registry import builtin, helper
from ..arguments import OfSeveral, Options, flat, plane, several, shape_from, whole

_CLASS = Options("double logical like", 0)


def _offset(k: Value) -> int:
    return k if type(k) is int else int(scalar(whole(k, "k"), "k"))


def _shape_and_class(sizes: Sequence[Value]) -> tuple[Shape, type]:
    """For sizes that may end in ``'double'``, ``'logical'`` or ``'like', X``."""
    if len(sizes) > 1 and isinstance(sizes[-2], str) and _CLASS.word(sizes[-2]) == "like":
        numeric(sizes[-1])  # refuses a container
        return shape_from(sizes[:-2]), bool if array(sizes[-1]).dtype == bool else float
    if sizes and isinstance(sizes[-1], str):
        return shape_from(sizes[:-1]), bool if _CLASS.word(sizes[-1]) == "logical" else float
    return shape_from(sizes), float


@builtin("Making matrices", check=_CLASS)
def zeros(*sizes: Value) -> Value:
    """MATLAB's ``zeros(n)``, ``zeros(m, n)``, ``zeros(size(A))``, ``zeros(m, n, 'like', A)``.

    >>> zeros(1, 2)
    array([[0., 0.]])
    """
    return np.zeros(*_shape_and_class(sizes))


@builtin("Making matrices", check=_CLASS)
def ones(*sizes: Value) -> Value:
    """MATLAB's ``ones(n)``, ``ones(m, n)``, ``ones(size(A))``.

    >>> ones(1, 2)
    array([[1., 1.]])
    """
    made: Array = np.empty(*_shape_and_class(sizes))
    made.fill(1)  # np.ones takes twice as long for a small one
    return made


@helper
def filled(value: Value, *sizes: Value) -> Value:
    """MATLAB's ``NaN(m, n)``, ``Inf(m, n)``, ``true(m, n)`` and ``false(m, n)``, given the value
    first.

    >>> filled(True, 1, 2)
    array([[ True,  True]])
    """
    return np.full(_shape_and_class(sizes)[0], value)


@builtin("Making matrices", check=_CLASS)
def eye(*sizes: Value) -> Value:
    """MATLAB's ``eye(n)``, ``eye(m, n)``.

    >>> eye(1, 2)
    array([[1., 0.]])
    """
    (rows, columns, *more), kind = _shape_and_class(sizes)
    if more:
        raise ValueError("eye makes only matrices of two dimensions")
    return np.eye(rows, columns, dtype=kind)


@builtin("Making matrices")
def linspace(a: Value, b: Value, n: Value = 100) -> Value:
    """MATLAB's ``linspace(a, b, n)``: a row (1, n) from a to b.

    >>> linspace(0, 1, 3)
    array([[0. , 0.5, 1. ]])
    """
    start, stop, points = scalar(a, "a"), scalar(b, "b"), max(math.floor(scalar(n, "n")), 0)
    row = start + np.arange(points) * (stop - start) / max(points - 1, 1)
    row[-1:] = stop
    return row[np.newaxis]


@builtin("Making matrices")
def logspace(a: Value, b: Value, n: Value = 50) -> Value:
    """MATLAB's ``logspace(a, b, n)``: a row (1, n) from 10^a to 10^b.

    >>> logspace(0, 2, 3)
    array([[  1.,  10., 100.]])
    """
    return 10 ** numeric(linspace(a, math.log10(math.pi) if scalar(b, "b") == math.pi else b, n))


@builtin("Making matrices", results=3)
def meshgrid(
    x: Value, y: Value | None = None, z: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[X, Y] = meshgrid(x, y)``: matrices with a row for each y and a column for each x;
    ``[X, Y, Z] = meshgrid(x, y, z)`` has a page for each z.

    >>> meshgrid([[1, 2]], [[5]])
    array([[1., 2.]])
    """
    axes = [x] * max(nargout, 2) if y is None else [x, y] if z is None else [x, y, z]
    return several(np.meshgrid(*map(flat, axes)), nargout)


@builtin("Making matrices", results=None)
def ndgrid(x: Value, *more: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[X, Y] = ndgrid(x, y)``: arrays in which dimension k follows argument k.

    >>> ndgrid([[1]], [[5, 6]], nargout=2)[1]
    array([[5., 6.]])
    """
    axes = [x, *more] if more else [x] * max(nargout, 1)
    grids = np.meshgrid(*map(flat, axes), indexing="ij")
    return several([with_dimensions(grid, 2) for grid in grids], nargout)


@builtin("Making matrices")
def diag(A: Value, k: Value = 0) -> Value:
    """MATLAB's ``diag(A, k)``: a matrix's diagonal as a column, or a vector on the diagonal of a
    matrix.

    >>> diag([[1, 2]])
    array([[1., 0.],
           [0., 2.]])
    """
    a, offset = plane(A, "diag"), _offset(k)
    if a.shape != (0, 0):
        a = np.diag(a.ravel(), offset) if 1 in a.shape else np.diag(a, offset)[:, np.newaxis]
    return simple(characters(a) if is_text(array(A)) else a.astype(array(A).dtype))


@lru_cache(maxsize=8)
def _cleared(keep: Callable[[Array, int], Array], shape: Shape, k: int) -> Array:
    return np.flatnonzero(~keep(np.ones(shape, bool), k))


def _triangle(usage: str, keep: Callable[[Array, int], Array]) -> OfSeveral:
    @builtin("Making matrices", usage=usage, gives="shuffled", role="rearranges")
    def triangle(A: Value, k: Value = 0) -> Value:
        a = plane(A, triangle.__name__)
        if a is A and a.size < 10_000:  # as a learning rule asks on every pass
            (a := a.copy()).put(_cleared(keep, a.shape, _offset(k)), 0.0)
            return simple(a)
        return simple(keep(array(A), _offset(k)))

    return triangle


tril = _triangle("tril(A, k): zeros above the diagonal", np.tril)
triu = _triangle("triu(A, k): zeros below the diagonal", np.triu)


@builtin("Making matrices", gives="array", role="computes")
def kron(A: Value, B: Value) -> Value:
    """MATLAB's ``kron(A, B)``: a copy of B scaled by each element of A.

    >>> kron([[1, 2]], [[1, 10]])
    array([[ 1., 10.,  2., 20.]])
    """
    with np.errstate(invalid="ignore"):
        return simple(np.kron(plane(A, "kron"), plane(B, "kron")))


@builtin("Making matrices")
def blkdiag(A: Value, *more: Value) -> Value:
    """MATLAB's ``blkdiag(A, B)``: the matrices along a diagonal, with zeros elsewhere.

    >>> blkdiag(1, [[2, 3]])
    array([[1., 0., 0.],
           [0., 2., 3.]])
    """
    from scipy.linalg import block_diag

    return simple(block_diag(*(plane(block, "blkdiag") for block in (A, *more))))


@builtin("Making matrices")
def toeplitz(column: Value, row: Value | None = None) -> Value:
    """MATLAB's ``toeplitz(c, r)``: constant diagonals, from the first column and the first row.

    >>> toeplitz([[1, 2]])
    array([[1., 2.],
           [2., 1.]])
    """
    from scipy.linalg import toeplitz

    return simple(toeplitz(flat(column), flat(column if row is None else row)))


@builtin("Making matrices")
def magic(n: Value) -> Value:
    """MATLAB's ``magic(n)``: 1 to n^2 in a square whose rows, columns and diagonals have one sum.

    >>> magic(3)
    array([[8., 1., 6.],
           [3., 5., 7.],
           [4., 9., 2.]])
    """
    return simple(_magic(count(n, "n")).astype(float))


def _magic(n: int) -> Array:
    i, j = np.indices((n, n)) + 1
    if n % 2:
        return n * ((i + j - (n + 3) // 2) % n) + (i + 2 * j - 2) % n + 1
    if n % 4 == 0:
        counted = (i - 1) * n + j
        return np.where(i % 4 // 2 == j % 4 // 2, n * n + 1 - counted, counted)
    if n == 2:
        return np.array([[4, 3], [1, 2]])
    half, k = n // 2, (n - 2) // 4
    quarters = np.tile(_magic(half), (2, 2)) + half**2 * np.kron(
        [[0, 2], [3, 1]], np.ones((half, half))
    )
    swapped = (j <= k) | (j > n - k + 1)
    swapped[k::half, [0, k]] = [False, True]
    return np.where(swapped, np.roll(quarters, half, 0), quarters)

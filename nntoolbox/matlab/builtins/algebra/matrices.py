"""Inverses, products and measures of matrices."""

import math

import numpy as np

from ....core.checks import DOUBLE, Matrix, describe, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.operators import inverse, mldivide, mtimes
from ...language.values import mismatch, numeric, refuse_complex, simple
from ...registry import builtin
from ..arguments import Options, optional, plane, several, square
from ..arrays import reductions
from .factorizations import rank_of, singular_values


@builtin("Algebra and fitting")
def inv(A: Value) -> Value:
    """MATLAB's ``inv(A)``, for A (n, n).

    >>> inv([[2, 0], [0, 4]])
    array([[0.5 , 0.  ],
           [0.  , 0.25]])
    """
    a = square(A, "inv")
    return inverse(a) if a.size > 1 else mldivide(a, np.eye(len(a)))


@builtin("Algebra and fitting", gives="matrix", role="computes")
def pinv(A: Value, tolerance: Value | None = None) -> Value:
    """MATLAB's ``pinv(A, tol)``: the pseudoinverse (n, m) of A (m, n).

    >>> pinv([[2, 0]])
    array([[0.5],
           [0. ]])
    """
    a = plane(A, "pinv")
    if not a.size or not np.isfinite(a).all():
        return simple(np.full(a.T.shape, np.nan))
    U, s, Vt = np.linalg.svd(a, full_matrices=False)
    kept = rank_of(s, a.shape, tolerance)
    return simple(Vt[:kept].T / s[:kept] @ U[:, :kept].T)


@builtin("Algebra and fitting", gives="scalar", role="computes")
def det(A: Value) -> Value:
    """MATLAB's ``det(A)``, for A (n, n).

    >>> float(det([[1, 2], [0, 4]]))
    4.0
    """
    from scipy.linalg import det  # NumPy goes through logarithms, which spoils whole numbers

    a = square(A, "det")
    if np.isnan(a).any():
        return np.float64(np.nan)
    return np.float64(det(a, check_finite=False) if a.size else 1)


@builtin("Algebra and fitting", gives="scalar", role="computes")
def trace(A: Value) -> Value:
    """MATLAB's ``trace(A)``, for A (n, n).

    >>> float(trace([[1, 2], [3, 4]]))
    5.0
    """
    return square(A, "trace").trace()


@builtin("Algebra and fitting", gives="number", role="computes")
def rank(A: Value, tolerance: Value | None = None) -> int:
    """MATLAB's ``rank(A, tol)``: the number of singular values above tol.

    >>> rank([[1, 2], [2, 4]])
    1
    """
    return rank_of(singular_values(A, "rank"), numeric(A).shape, tolerance)


_NORMS = Options("fro inf")


def _length(v: Matrix) -> float:
    """Of a few numbers. ``hypot`` alone would let Inf hide a NaN."""
    length = math.hypot(*v.ravel().tolist())
    return math.nan if length == math.inf and np.isnan(v).any() else length


@builtin("Algebra and fitting", check=_NORMS, gives="scalar", role="computes")
def norm(A: Value, p: Value = 2) -> Value:
    """MATLAB's ``norm(A)``, ``norm(A, p)``: a vector's length, or a matrix's largest singular
    value. p may be 1, 2, Inf or 'fro', and any number for a vector.

    >>> float(norm([[3, 4]]))
    5.0
    """
    a = A if type(A) is np.ndarray and A.dtype is DOUBLE and A.ndim == 2 else plane(A, "norm")
    is_length = p == "fro" if isinstance(p, str) else type(p) is int and p == 2 and 1 in a.shape
    if is_length and a.size < 50:
        return np.float64(_length(a))
    if not isinstance(p, str):
        order = scalar(p, "p")
    elif _NORMS.word(p) == "fro":
        a, order = a.reshape(-1, 1), 2
    else:
        order = math.inf
    if 1 not in a.shape and order not in (1, 2, math.inf):
        raise ValueError("the norm of a matrix must be 1, 2, Inf or 'fro'")
    largest = np.abs(a).max(initial=0)
    if largest == 0 or np.isnan(largest) or (np.isinf(largest) and order > 0):
        return largest
    if 1 not in a.shape:
        return np.float64(np.linalg.norm(a, order))
    if order == 2 and 1e-100 < largest < 1e100:  # no square overflows, and none that counts is lost
        return np.linalg.norm(a.ravel())  # type: ignore[return-value]
    scale = largest if 1 < order < math.inf else 1
    with np.errstate(all="ignore"):
        return scale * np.linalg.norm(a.ravel() / scale, order)


@builtin("Algebra and fitting", check=_NORMS, gives="scalar", role="computes")
def cond(A: Value, p: Value = 2) -> Value:
    """MATLAB's ``cond(A)``: the largest singular value over the smallest; ``cond(A, p)`` in another
    norm.

    >>> float(cond([[1, 0], [0, 4]]))
    4.0
    """
    if not isinstance(p, str) and scalar(p, "p") == 2:
        s = singular_values(A, "cond")
        return np.float64(0 if not len(s) else s[0] / s[-1] if s[-1] else np.inf)
    a = square(A, "cond")
    try:
        return mtimes(norm(a, p), norm(np.linalg.inv(a), p))
    except np.linalg.LinAlgError:
        return np.float64(np.inf)


def _vectors(A: Value, B: Value, dim: Value | None, function: str) -> tuple[Matrix, Matrix]:
    a, b = numeric(A), numeric(B)
    if dim is None and a.shape == b.shape[::-1] and a.ndim == 2 and 1 in a.shape:
        a, b = a.reshape(1, -1), b.reshape(1, -1)
    if a.shape != b.shape:
        raise mismatch(function, a, b)
    return a, b


@builtin("Algebra and fitting", gives="array", role="computes")
def dot(A: Value, B: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``dot(A, B, dim)``: of two vectors, or of two matrices by column.

    >>> float(dot([[1, 2]], [[3], [4]]))
    11.0
    """
    a, b = _vectors(A, B, dim, "dot")
    return reductions.sum(a * b, *optional(dim))


@builtin("Algebra and fitting", gives="array", role="computes")
def cross(A: Value, B: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``cross(A, B, dim)``: the cross product, along the first dimension of length 3.

    >>> cross([[1, 0, 0]], [[0, 1, 0]])
    array([[0., 0., 1.]])
    """
    a, b = _vectors(A, B, dim, "cross")
    axes = [
        k for k, n in enumerate(a.shape) if n == 3 and (dim is None or k + 1 == scalar(dim, "dim"))
    ]
    if not axes:
        raise ValueError(f"cross needs vectors of length 3, not {describe(a.shape)}")
    return simple(np.cross(a, b, axis=axes[0]))


@builtin("Algebra and fitting", gives="matrix", role="computes")
def expm(A: Value) -> Value:
    """MATLAB's ``expm(A)``: the exponential of the matrix A (n, n).

    >>> expm([[0, 1], [0, 0]])
    array([[1., 1.],
           [0., 1.]])
    """
    from scipy.linalg import expm

    a = square(A, "expm")
    return simple(expm(a) if a.size and np.isfinite(a).all() else np.full(a.shape, np.nan))


@builtin("Algebra and fitting")
def sqrtm(A: Value) -> Value:
    """MATLAB's ``sqrtm(A)``: the X (n, n) with X*X = A. A complex result is refused.

    >>> sqrtm([[4, 0], [0, 9]])
    array([[2., 0.],
           [0., 3.]])
    """
    from scipy.linalg import sqrtm

    root = sqrtm(square(A, "sqrtm"))
    refuse_complex(np.abs(root.imag) > 1e-12 * np.abs(root).max(initial=0), "sqrtm")
    return simple(root.real.astype(float))


@builtin("Algebra and fitting")
def vecnorm(A: Value, p: Value = 2, dim: Value | None = None) -> Value:
    """MATLAB's ``vecnorm(A, p, dim)``: the norm of each column.

    >>> vecnorm([[3, 0], [4, 2]])
    array([[5., 2.]])
    """
    order = scalar(p, "p")
    return reductions.reduce_with(lambda a, axis: np.linalg.norm(a, order, axis), A, optional(dim))


@builtin("Algebra and fitting", results=2)
def rref(A: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[R, pivots] = rref(A)``: the reduced row echelon form, and the columns of its
    leading ones.

    >>> rref([[1, 2, 3], [2, 4, 8]])
    array([[1., 2., 0.],
           [0., 0., 1.]])
    """
    R = plane(A, "rref").copy()
    pivots: list[float] = []
    tolerance = max(R.shape) * np.finfo(float).eps * np.abs(R).sum(1).max(initial=0)
    for column in range(R.shape[1]):
        row = len(pivots)
        if row == len(R):
            break
        best = row + int(np.abs(R[row:, column]).argmax())
        if abs(R[best, column]) <= tolerance:
            R[row:, column] = 0
            continue
        R[[row, best]] = R[[best, row]]
        leading_row = R[row] / R[row, column]
        R -= np.outer(R[:, column], leading_row)
        R[row] = leading_row
        pivots.append(column + 1.0)
    return several([R + 0.0, np.array([pivots])], nargout)


@builtin("Algebra and fitting")
def rcond(A: Value) -> Value:
    """MATLAB's ``rcond(A)``: an estimate of 1/cond(A, 1), which is near 0 if A is nearly singular.

    >>> float(rcond([[2, 0], [0, 1]]))
    0.5
    """
    from scipy.linalg.lapack import dgecon, dgetrf

    a = square(A, "rcond")
    if not a.size:
        return np.float64(np.inf)
    if not np.isfinite(a).all():
        raise Unsupported("rcond of a matrix with NaN or Inf is not supported")
    return np.float64(dgecon(dgetrf(a)[0], np.abs(a).sum(0).max())[0])


@builtin("Algebra and fitting")
def linsolve(A: Value, B: Value) -> Value:
    """MATLAB's ``linsolve(A, B)``: the solution X of A*X = B, as ``mldivide`` gives it.

    >>> linsolve([[2, 0], [0, 1]], [[1], [1]]).T
    array([[0.5, 1. ]])
    """
    return mldivide(A, B)

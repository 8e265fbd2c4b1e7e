"""Eigenvalues, singular values and triangular factors. A vector's sign may not be MATLAB's."""

import numpy as np

from ....core.checks import Matrix, Shape, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import Array, mismatch, numeric, refuse_complex, simple
from ...registry import builtin, helper
from ..arguments import Options, plane, several, square

_EPS = np.finfo(float).eps
_LAYOUT = Options("vector matrix", most=3)
_ECONOMY = Options("econ")
_TRIANGLE = Options("upper lower")


def _finite(a: Matrix, function: str) -> Matrix:
    if not np.isfinite(a).all():
        kind = Unsupported if function in ("lu", "qr") else ValueError
        raise kind(f"{function} cannot take a matrix with NaN or Inf")
    return a


def singular_values(A: Value, function: str) -> Array:
    a = _finite(plane(A, function), function)
    return np.linalg.svd(a, compute_uv=False) if a.size else np.zeros(0)


def rank_of(s: Array, shape: Shape, tolerance: Value | None = None) -> int:
    """How many of the singular values ``s`` count as more than 0."""
    if tolerance is None:
        tolerance = max(shape) * np.spacing(s.max(initial=0))
    return int(np.count_nonzero(s > scalar(tolerance, "the tolerance")))


def _is_symmetric(a: Matrix) -> bool:
    """To within rounding: a product that MATLAB makes symmetric may not be exactly so here."""
    scales = np.sqrt(np.abs(a.diagonal()))
    return bool(
        (np.abs(a - a.T) <= 16 * _EPS * np.maximum(np.abs(a), np.outer(scales, scales))).all()
    )


@builtin("Algebra and fitting", results=2, check=_LAYOUT, gives="matrix matrix")
def eig(A: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``eig(A)``: the eigenvalues (n, 1), ascending if A is symmetric; ``[V, D] =
    eig(A)``; ``eig(A, B)``, for A*V = B*V*D. Complex ones are refused.

    >>> eig([[2, 0], [0, 1]])
    array([[1.],
           [2.]])
    """
    import scipy.linalg

    words, others = _LAYOUT.split(options, 1)
    a, *b = (_finite(square(M, "eig"), "eig") for M in (A, *others))
    if b and b[0].shape != a.shape:
        raise mismatch("eig", a, b[0])
    if not a.size:
        return several([a.copy(), a.copy()], nargout)
    if _is_symmetric(a) and all(_is_symmetric(m) and np.linalg.eigvalsh(m)[0] > 0 for m in b):
        values, vectors = scipy.linalg.eigh(a, *b, lower=False, driver="gv" if b else "ev")
    else:
        values, vectors = scipy.linalg.eig(a, *b)
        if b:
            vectors = vectors / np.abs(vectors).max(0)
    refuse_complex(values.imag, "an eigenvalue")
    as_matrix = "matrix" in words or (nargout > 1 and "vector" not in words)
    D = np.diag(values.real) if as_matrix else values.real[:, np.newaxis]
    return several([vectors.real, D] if nargout > 1 else [D], nargout)


@helper
def abs_eig(A: Value) -> Value:
    """MATLAB's ``abs(eig(A))``, also where the eigenvalues are complex.

    >>> abs_eig([[0, 2], [-2, 0]]).round(4)
    array([[2.],
           [2.]])
    """
    a = _finite(square(A, "eig"), "eig")
    if _is_symmetric(a):
        return simple(np.abs(numeric(eig(a))))
    return simple(np.abs(np.linalg.eigvals(a))[:, np.newaxis])


def _svd(A: Value, function: str, full: bool) -> tuple[Matrix, Matrix, Matrix]:
    from scipy.linalg import svd

    a = _finite(plane(A, function), function)
    if not a.size:
        return (
            np.eye(len(a), len(a) if full else 0),
            np.zeros(0),
            np.eye(a.shape[1], a.shape[1] if full else 0),
        )
    U, s, Vt = svd(a, full_matrices=full, lapack_driver="gesvd")
    return U, s, Vt.T


def _is_economy(option: Value | None) -> bool:
    if isinstance(option, str):
        _ECONOMY.word(option)
    elif option is not None and scalar(option, "the second argument") != 0:
        raise Unsupported("the second argument must be 0 or 'econ'")
    return option is not None


@builtin("Algebra and fitting", results=3, check=_ECONOMY, gives="matrix matrix matrix")
def svd(A: Value, economy: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``svd(A)``: the singular values as a column, largest first; ``[U, S, V] = svd(A)``,
    with A = U*S*V'. 'econ' drops the zero rows or columns of S, and 0 only the rows.

    >>> svd([[3, 0], [0, 4]])
    array([[4.],
           [3.]])
    """
    rows, columns = plane(A, "svd").shape
    small = _is_economy(economy) and (isinstance(economy, str) or rows > columns)
    if nargout <= 1:
        return simple(singular_values(A, "svd")[:, np.newaxis])
    U, s, V = _svd(A, "svd", not small)
    S = np.zeros((U.shape[1], V.shape[1]))
    np.fill_diagonal(S, s)
    return several([U, S, V], nargout)


@builtin("Algebra and fitting")
def null(A: Value) -> Value:
    """MATLAB's ``null(A)``: orthonormal columns that A turns to 0.

    >>> abs(null([[1, 0]]))
    array([[0.],
           [1.]])
    """
    _, s, V = _svd(A, "null", True)
    return simple(V[:, rank_of(s, numeric(A).shape) :])


@builtin("Algebra and fitting")
def orth(A: Value) -> Value:
    """MATLAB's ``orth(A)``: orthonormal columns that span those of A.

    >>> abs(orth([[2, 4], [0, 0]]))
    array([[1.],
           [0.]])
    """
    U, s, _ = _svd(A, "orth", False)
    return simple(U[:, : rank_of(s, numeric(A).shape)])


@builtin("Algebra and fitting", results=2, check=_TRIANGLE)
def chol(A: Value, triangle: Value = "upper", *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``chol(A)``: the upper triangle R with R'*R = A, or with 'lower' its transpose.
    ``[R, p] = chol(A)`` gives p > 0, and no error, if A is not positive definite.

    >>> chol([[4, 2], [2, 2]])
    array([[2., 1.],
           [0., 1.]])
    """
    from scipy.linalg.lapack import dpotrf

    a = _finite(square(A, "chol"), "chol")
    R, failed = dpotrf(a, lower=_TRIANGLE.word(triangle) == "lower") if a.size else (a.copy(), 0)
    if failed and nargout < 2:
        raise ValueError("chol needs a positive definite matrix")
    kept = failed - 1 if failed else len(a)
    return several([R[:kept, :kept], numeric(failed)], nargout)


@builtin("Algebra and fitting", results=3, check=_ECONOMY)
def qr(A: Value, economy: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[Q, R] = qr(A)``, ``qr(A, 0)``: A = Q*R, with Q orthonormal and R upper
    triangular; ``[Q, R, E] = qr(A)`` also orders the columns. One result is R.

    >>> abs(qr([[3], [4]]))
    array([[5.],
           [0.]])
    """
    from scipy.linalg import qr

    a, small = _finite(plane(A, "qr"), "qr"), _is_economy(economy)
    if a.size:
        Q, R, *pivots = qr(a, mode="economic" if small else "full", pivoting=nargout > 2)
    else:  # which older SciPy refuses
        Q, R = np.linalg.qr(a, "reduced" if small else "complete")
        pivots = [np.arange(a.shape[1])] if nargout > 2 else []
    if pivots and small and not isinstance(economy, str):
        return several([Q, R, pivots[0][np.newaxis] + 1.0], nargout)
    if pivots:
        return several([Q, R, np.eye(a.shape[1])[:, pivots[0]]], nargout)
    return several([Q, R] if nargout > 1 else [R], nargout)


@builtin("Algebra and fitting", results=3)
def lu(A: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[L, U, P] = lu(A)``: triangles with L*U = P*A. With two results, L*U = A; one
    result holds both triangles.

    >>> lu([[2, 1], [1, 1]], nargout=2)[1]
    array([[2. , 1. ],
           [0. , 0.5]])
    """
    from scipy.linalg import lu

    P, L, U = lu(_finite(plane(A, "lu"), "lu"))
    if nargout > 1:
        return several([P @ L, U] if nargout == 2 else [L, U, P.T], nargout)
    both = np.zeros(numeric(A).shape)
    both[: len(U)] = U
    both[:, : len(U)] += np.tril(L, -1)
    return simple(both)

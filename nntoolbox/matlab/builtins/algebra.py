"""Linear algebra and curve fitting."""

from typing import Any

import numpy as np

from ...core.checks import Matrix, count, describe, scalar, vector
from ...core.nargout import leading, wanted
from ..language.operators import mldivide
from ..language.values import mismatch, numeric, refuse_complex, simple
from ..registry import builtin
from .reductions import sum


def _square(A: Any, function: str) -> Matrix:
    a = numeric(A)
    if a.shape != (len(a), len(a)):
        raise ValueError(f"{function} needs a square matrix, not {describe(a.shape)}")
    return a


@builtin("Algebra and fitting")
def inv(A: Any) -> Any:
    """MATLAB's ``inv(A)``, for A (n, n).

    Examples
    --------
    >>> inv([[2, 0], [0, 4]])
    array([[0.5 , 0.  ],
           [0.  , 0.25]])
    """
    a = _square(A, "inv")
    return mldivide(a, np.eye(len(a)))


@builtin("Algebra and fitting")
def pinv(A: Any) -> Any:
    """MATLAB's ``pinv(A)``: the pseudoinverse (n, m) of A (m, n).

    Examples
    --------
    >>> pinv([[2, 0]])
    array([[0.5],
           [0. ]])
    """
    a = numeric(A)
    return simple(np.linalg.pinv(a, max(a.shape) * np.finfo(float).eps))


@builtin("Algebra and fitting")
def det(A: Any) -> Any:
    """MATLAB's ``det(A)``, for A (n, n).

    Examples
    --------
    >>> float(det([[1, 2], [0, 4]]))
    4.0
    """
    from scipy.linalg import det  # NumPy goes through logarithms, which spoils whole numbers

    return np.float64(det(_square(A, "det")))


@builtin("Algebra and fitting")
def trace(A: Any) -> Any:
    """MATLAB's ``trace(A)``, for A (n, n).

    Examples
    --------
    >>> float(trace([[1, 2], [3, 4]]))
    5.0
    """
    return _square(A, "trace").trace()


@builtin("Sizes and tests")
def rank(A: Any) -> int:
    """MATLAB's ``rank(A)``.

    Examples
    --------
    >>> rank([[1, 2], [2, 4]])
    1
    """
    a = numeric(A)
    return int(np.linalg.matrix_rank(a)) if a.size else 0


@builtin("Algebra and fitting")
def norm(A: Any, p: Any = 2) -> Any:
    """MATLAB's ``norm(A)``, ``norm(A, p)``: a vector's length, or a matrix's largest singular
    value. p may be ``'fro'`` or ``'inf'``.

    Examples
    --------
    >>> float(norm([[3, 4]]))
    5.0
    """
    a = numeric(A)
    if isinstance(p, str) and p.lower() == "fro":
        a, p = a.reshape(-1, 1), 2
    order = float(p) if isinstance(p, str) else scalar(p, "p")
    return np.linalg.norm(a.ravel() if 1 in a.shape else a, order) if a.size else np.float64(0)


@builtin("Algebra and fitting")
def dot(A: Any, B: Any) -> Any:
    """MATLAB's ``dot(A, B)``: of two vectors, or of two matrices by column.

    Examples
    --------
    >>> float(dot([[1, 2]], [[3], [4]]))
    11.0
    """
    a, b = (m.reshape(-1, 1) if 1 in m.shape else m for m in (numeric(A), numeric(B)))
    if a.shape != b.shape:
        raise mismatch("dot", a, b)
    return sum(a * b)


@builtin("Making matrices")
def kron(A: Any, B: Any) -> Any:
    """MATLAB's ``kron(A, B)``: a copy of B scaled by each element of A.

    Examples
    --------
    >>> kron([[1, 2]], [[1, 10]])
    array([[ 1., 10.,  2., 20.]])
    """
    return simple(np.kron(numeric(A), numeric(B)))


def _variables(X: Any, Y: Any) -> Matrix:
    """One variable in each row."""
    if Y is not None:
        return np.vstack([numeric(X).ravel(order="F"), numeric(Y).ravel(order="F")])
    return numeric(X) if len(numeric(X)) == 1 else numeric(X).T


@builtin("Algebra and fitting")
def cov(X: Any) -> Any:
    """MATLAB's ``cov(X)``: the covariances (n, n) of the columns of X (m, n), over m - 1.

    Examples
    --------
    >>> cov([[1, 2], [3, 6]])
    array([[2., 4.],
           [4., 8.]])
    """
    return simple(np.atleast_2d(np.cov(_variables(X, None))))


@builtin("Algebra and fitting")
def corrcoef(X: Any, Y: Any = None) -> Any:
    """MATLAB's ``corrcoef(X)``: the correlations (n, n) of the columns; ``corrcoef(x, y)`` is (2,
    2).

    Examples
    --------
    >>> corrcoef([[1, 2, 3]], [[3, 2, 1]]).round(9)
    array([[ 1., -1.],
           [-1.,  1.]])
    """
    return simple(np.atleast_2d(np.corrcoef(_variables(X, Y))))


@builtin("Algebra and fitting")
def polyfit(x: Any, y: Any, degree: Any) -> Any:
    """MATLAB's ``polyfit(x, y, n)``: the coefficients (1, n + 1) of the best polynomial, highest
    power first.

    Examples
    --------
    >>> polyfit([[0, 1, 2]], [[1, 3, 5]], 1).round(9)
    array([[2., 1.]])
    """
    powers = np.vander(numeric(x).ravel(order="F"), count(degree, "the degree") + 1)
    return simple(numeric(mldivide(powers, numeric(y).reshape(-1, 1, order="F"))).T)


@builtin("Algebra and fitting")
def polyval(p: Any, x: Any) -> Any:
    """MATLAB's ``polyval(p, x)``: the polynomial p at each element of x.

    Examples
    --------
    >>> polyval([[2, 1]], [[0, 1]])
    array([[1., 3.]])
    """
    return simple(np.polyval(vector(p, "p"), numeric(x)))


@builtin("Algebra and fitting")
def interp1(x: Any, y: Any, at: Any) -> Any:
    """MATLAB's ``interp1(x, y, at)``: straight lines between the points of two vectors; NaN outside
    them.

    Examples
    --------
    >>> interp1([[0, 2]], [[0, 10]], [[1, 3]])
    array([[ 5., nan]])
    """
    knots, values = vector(x, "x"), vector(y, "y")
    if len(knots) != len(values) or len(np.unique(knots)) != len(knots):
        raise ValueError("interp1 needs one y for each x, and no x twice")
    order = np.argsort(knots)
    return simple(np.interp(numeric(at), knots[order], values[order], np.nan, np.nan))


@builtin("Algebra and fitting")
def filter(b: Any, a: Any, x: Any) -> Any:
    """MATLAB's ``filter(b, a, x)``: a difference equation, along a vector or down each column.

    Examples
    --------
    >>> filter([[1, 1]], 1, [[1, 2, 3]])
    array([[1., 3., 5.]])
    """
    from scipy.signal import lfilter

    signal = numeric(x)
    return simple(lfilter(vector(b, "b"), vector(a, "a"), signal, axis=int(len(signal) == 1)))


@builtin("Algebra and fitting")
def conv(a: Any, b: Any) -> Any:
    """MATLAB's ``conv(a, b)``: the convolution of two vectors; a column if the longer is one.

    Examples
    --------
    >>> conv([[1, 1]], [[1, 2]])
    array([[1., 3., 2.]])
    """
    result = np.convolve(vector(a, "a"), vector(b, "b"))[np.newaxis]
    longer = max(numeric(b), numeric(a), key=np.size)
    return simple(result.T if len(longer) > 1 else result)


@builtin("Algebra and fitting", results=2)
def eig(A: Any, *, nargout: int = 1) -> Any:
    """MATLAB's ``eig(A)``: the eigenvalues (n, 1), ascending if A is symmetric; ``[V, D] =
    eig(A)``, whose vectors may differ in sign. Complex ones are refused.

    Examples
    --------
    >>> eig([[2, 0], [0, 1]])
    array([[1.],
           [2.]])
    """
    a = _square(A, "eig")
    values, vectors = (np.linalg.eigh if np.array_equal(a, a.T) else np.linalg.eig)(a)
    refuse_complex(values.imag, "an eigenvalue")
    results = [values.real[:, np.newaxis]] if nargout == 1 else [vectors.real, np.diag(values.real)]
    return leading([*map(simple, results)], wanted(nargout, 2))


@builtin("Algebra and fitting")
def svd(A: Any) -> Any:
    """MATLAB's ``svd(A)``: the singular values as a column, largest first.

    Examples
    --------
    >>> svd([[3, 0], [0, 4]])
    array([[4.],
           [3.]])
    """
    return simple(np.linalg.svd(numeric(A), compute_uv=False)[:, np.newaxis])


@builtin("Algebra and fitting")
def cond(A: Any) -> Any:
    """MATLAB's ``cond(A)``: the largest singular value over the smallest.

    Examples
    --------
    >>> float(cond([[1, 0], [0, 4]]))
    4.0
    """
    return np.float64(np.linalg.cond(numeric(A)))

"""Polynomials, as rows of coefficients with the highest power first."""

import numpy as np

from ....core.checks import count, scalar, vector
from ....core.containers import Struct, Value
from ....core.errors import Unsupported, warn
from ....core.linalg import basic_solution
from ....core.nargout import leading, wanted
from ....results import Results
from ...language.operators import mrdivide
from ...language.values import mismatch, numeric, refuse_complex, simple
from ...registry import builtin
from ..arguments import Options, flat, plane, several, square


@builtin("Algebra and fitting", results=3, gives="matrix", role="computes")
def polyfit(x: Value, y: Value, degree: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``p = polyfit(x, y, n)``: the coefficients (1, n + 1) of the best polynomial. ``[p,
    S, mu] = polyfit(x, y, n)`` fits in (x - mu(1)) / mu(2).

    >>> polyfit([[0, 1, 2]], [[1, 3, 5]], 1).round(9)
    array([[2., 1.]])
    """
    from scipy.linalg import solve_triangular

    points, values, terms = flat(x), flat(y)[:, np.newaxis], count(degree, "the degree") + 1
    if len(points) != len(values) or not len(points):
        raise mismatch("polyfit", numeric(x), numeric(y))
    mu = np.array([[points.mean()], [points.std(ddof=1)]]) if nargout > 2 else np.array([[0], [1]])
    powers = np.vander((points - mu[0]) / mu[1], terms)
    Q, R = np.linalg.qr(powers)
    if not (np.isfinite(powers).all() and np.isfinite(values).all()):
        p = np.full((terms, 1), np.nan)
    elif len(np.unique(points)) < terms:
        message = "the polynomial is not unique: its degree needs more different points"
        warn(message, RuntimeWarning)
        p = basic_solution(powers, values)
    else:  # Powers differ so much in size that a test of the rank would drop real terms.
        p = solve_triangular(R, Q.T @ values)
    if nargout <= 1:
        return simple(p.T)
    S = Struct(
        R=simple(R),
        df=float(max(len(points) - terms, 0)),
        normr=np.float64(np.linalg.norm(values - powers @ p)),
    )
    return leading([simple(p.T), S, mu], wanted(nargout, 3))


@builtin("Algebra and fitting", results=2)
def polyval(
    p: Value, x: Value, S: Value | None = None, mu: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``polyval(p, x)``: the polynomial p at each element of x. ``[y, delta] = polyval(p,
    x, S, mu)`` takes polyfit's other results, and gives standard errors.

    >>> polyval([[2, 1]], [[0, 1]])
    array([[1., 3.]])
    """
    terms, at = vector(numeric(p), "p"), numeric(x)
    if mu is not None:
        at = (at - flat(mu)[0]) / flat(mu)[1]
    y = np.full(at.shape, terms[0] if len(terms) else 0.0)  # starting from 0*x would spoil Inf
    with np.errstate(all="ignore"):
        for term in terms[1:]:
            y = y * at + term
        if nargout <= 1:
            return simple(y)
        if not isinstance(S, Struct):
            raise TypeError("the second result of polyval needs the S that polyfit gives")
        E = numeric(mrdivide(np.vander(at.ravel(), len(terms)), S["R"]))
        delta = numeric(S["normr"]) * np.sqrt((1 + (E * E).sum(1)) / numeric(S["df"]))
    return several([y, delta.reshape(at.shape)], nargout)


@builtin("Algebra and fitting")
def roots(p: Value) -> Value:
    """MATLAB's ``roots(p)``: the zeros of p, as a column. Complex ones are refused.

    >>> roots([[1, -3, 2]])
    array([[2.],
           [1.]])
    """
    terms = vector(numeric(p), "p")
    if not np.isfinite(terms).all():
        raise ValueError("roots cannot take NaN or Inf")
    zeros = np.roots(terms)
    refuse_complex(zeros.imag, "a root")
    return simple(zeros.real.astype(float)[:, np.newaxis])


@builtin("Algebra and fitting")
def poly(A: Value) -> Value:
    """MATLAB's ``poly(r)``: the polynomial with the roots r; ``poly(A)``: that of the eigenvalues
    of A.

    >>> poly([[1, 2]])
    array([[ 1., -3.,  2.]])
    """
    a = plane(A, "poly")
    zeros = a.ravel() if min(a.shape) < 2 else np.linalg.eigvals(square(a, "poly"))
    return simple(np.atleast_2d(np.poly(zeros)).real.astype(float))


@builtin("Algebra and fitting")
def polyder(p: Value) -> Value:
    """MATLAB's ``polyder(p)``: the derivative.

    >>> polyder([[1, 3, 2]])
    array([[2., 3.]])
    """
    terms = np.trim_zeros(np.polyder(vector(numeric(p), "p")), "f")
    return simple(terms[np.newaxis]) if len(terms) else np.float64(0)


@builtin("Algebra and fitting")
def polyint(p: Value, constant: Value = 0) -> Value:
    """MATLAB's ``polyint(p, k)``: the integral whose constant term is k.

    >>> polyint([[2, 3]])
    array([[1., 3., 0.]])
    """
    return simple(np.polyint(vector(numeric(p), "p"), k=scalar(constant, "k"))[np.newaxis])


@builtin("Algebra and fitting", results=2)
def deconv(b: Value, a: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[q, r] = deconv(b, a)``: long division, so that b is ``conv(a, q) + r``.

    >>> deconv([[1, 3, 2]], [[1, 1]])
    array([[1., 2.]])
    """
    rest, divisor = flat(b).copy(), flat(a)
    if not (len(divisor) and divisor[0]):
        raise ValueError("deconv needs a divisor whose first coefficient is not 0")
    quotient = np.zeros(max(len(rest) - len(divisor) + 1, 1))
    for k in range(len(rest) - len(divisor) + 1):
        quotient[k] = rest[k] / divisor[0]
        rest[k : k + len(divisor)] -= quotient[k] * divisor
    shape = (1, -1) if len(numeric(b)) == 1 else (-1, 1)
    return several([quotient.reshape(shape), rest.reshape(shape)], nargout)


_TREND = Options("linear constant")


@builtin("Algebra and fitting", check=_TREND)
def detrend(A: Value, kind: Value = "linear") -> Value:
    """MATLAB's ``detrend(A)`` and ``detrend(A, 'constant')``: each column without its best straight
    line, or its mean.

    >>> detrend([[1, 3]], 'constant')
    array([[-1.,  1.]])
    """
    a = plane(A, "detrend")
    y = a.T if len(a) == 1 else a
    is_linear = _TREND.word(kind) == "linear" if isinstance(kind, str) else scalar(kind, "n") == 1
    if not (is_linear or isinstance(kind, str) or scalar(kind, "n") == 0):
        raise Unsupported("detrend of a degree above 1 is not supported; use polyfit")
    rest, time = y - y.mean(0), np.arange(len(y))[:, np.newaxis] - (len(y) - 1) / 2
    if is_linear and len(y) > 1:
        rest = rest - time @ (time.T @ rest) / (time**2).sum()
    return simple(rest.T if len(a) == 1 else rest)

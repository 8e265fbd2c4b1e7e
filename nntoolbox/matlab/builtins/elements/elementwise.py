"""Functions of each element of two arrays, either of which may be repeated to fit the other."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ....core.checks import Matrix, scalar
from ....core.containers import Value
from ....core.rounding import rounded
from ....results import Results
from ...language.operators import bsxfun
from ...language.values import Array, array, numeric, refuse_complex, simple
from ...registry import builtin
from ..arguments import OfTwo, Options, quietly, several

_GROUP = "Each element"
_ROUNDING = Options("decimals significant", 2)


@builtin(_GROUP, check=_ROUNDING, gives="each", up_to=2, role="computes")
def round(x: Value, digits: Value = 0, kind: Value = "decimals") -> Value:
    """MATLAB's ``round(x)``, ``round(x, n)``, ``round(x, n, 'significant')``: halves go away from
    zero, not to the even neighbour.

    >>> round([[0.5, 2.5, -0.5]])
    array([[ 1.,  3., -1.]])
    """
    if isinstance(x, float) and type(digits) is int and not digits and kind == "decimals":
        fraction, whole = math.modf(x)
        return np.float64(whole + math.modf(2 * fraction)[1])
    a, places = numeric(x), scalar(digits, "the number of digits")
    if not places and kind == "decimals":
        return simple(rounded(a))
    with np.errstate(all="ignore"):
        shift = np.full(a.shape, places)
        if _ROUNDING.word(kind) == "significant":
            shift -= np.floor(np.log10(np.abs(a))) + 1
        scale = 10 ** np.abs(shift)
        result = np.where(shift < 0, rounded(a / scale) * scale, rounded(a * scale) / scale)
    return simple(np.where(np.isfinite(result), result, a))


@builtin(_GROUP, gives="like_first", role="computes")
def roundn(x: Value, n: Value = -2) -> Value:
    """MATLAB's ``roundn(x, n)``: rounded to a multiple of 10^n.

    >>> roundn([[3.14159, 1250]], -2)
    array([[   3.14, 1250.  ]])
    """
    return round(x, -scalar(n, "n"))


def _remainder(x: Array, y: Array, toward: np.ufunc) -> Array:
    with np.errstate(all="ignore"):
        quotient = x / y
        nearest = np.rint(quotient)
        # 0.3 is a multiple of 0.1, whatever rounding makes of the quotient.
        multiple = (y != np.floor(y)) & (np.abs(quotient - nearest) < 2.0**-52 * np.abs(nearest))
        return np.where(multiple, 0.0, toward(x, y))


_quiet_mod = quietly(np.mod)


def _of_counts(x: Value, y: Value) -> np.float64 | None:
    """The remainder in a loop's test, such as ``mod(epoch, 100)``; None for any other."""
    if type(x) is int and type(y) is int and 0 <= x < 2**53 > y > 0:
        return np.float64(x % y)
    if isinstance(x, (float, int)) and isinstance(y, (float, int)):
        x, y = float(x), float(y)
        if 0.0 <= x < 2.0**53 and 0.0 < y < 2.0**53:  # noqa: SIM102
            if y.is_integer() or (x < 1e6 * y and 1e-9 < x / y % 1 < 1 - 1e-9):  # no near multiple
                return np.float64(x % y)
    return None


@builtin(_GROUP, gives="each", role="computes")
def rem(x: Value, y: Value) -> Value:
    """MATLAB's ``rem(x, y)``: the remainder, with the sign of x.

    >>> rem([[7, -7]], 3)
    array([[ 1., -1.]])
    """
    if (quick := _of_counts(x, y)) is not None:
        return quick
    return bsxfun(lambda a, b: _remainder(a, b, np.fmod), x, y)


@builtin(_GROUP, gives="each", role="computes")
def mod(x: Value, y: Value) -> Value:
    """MATLAB's ``mod(x, y)``: the remainder, with the sign of y; x itself where y is 0.

    >>> mod([[7, -7]], 3)
    array([[1., 2.]])
    """
    if (quick := _of_counts(x, y)) is not None:
        return quick
    if type(y) is int and 0 < y < 2**53:
        return simple(_quiet_mod(numeric(x), float(y)))
    return bsxfun(lambda a, b: np.where(b == 0, a, _remainder(a, b, np.mod)), x, y)


def _pairwise(
    usage: str,
    function: Callable[[Matrix, Matrix], Array],
    gives: str = "each",
    group: str = _GROUP,
) -> OfTwo:
    quiet = quietly(function)

    @builtin(group, usage=usage, gives=gives, role="computes")
    def pairwise(x: Value, y: Value) -> Value:
        return bsxfun(quiet, x, y)

    return pairwise


def _root(a: Matrix, n: Matrix) -> Matrix:
    refuse_complex((a < 0) & (n % 2 != 1), "nthroot")
    size = np.abs(a) ** (1 / n)
    return np.copysign(np.where(np.rint(size) ** n == np.abs(a), np.rint(size), size), a)


def _bessel(name: str, order: Matrix, x: Matrix) -> Matrix:
    import scipy.special

    refuse_complex((x < 0) & ((order % 1 != 0) | (name in ("yv", "kv"))), "a Bessel function")
    return getattr(scipy.special, name)(order, x)  # type: ignore[no-any-return]


besselj = _pairwise("besselj(nu, x): Bessel's function of the first kind", partial(_bessel, "jv"))
bessely = _pairwise("bessely(nu, x): Bessel's function of the second kind", partial(_bessel, "yv"))
besseli = _pairwise("besseli(nu, x): the modified besselj", partial(_bessel, "iv"))
besselk = _pairwise("besselk(nu, x): the modified bessely", partial(_bessel, "kv"))
nthroot = _pairwise("nthroot(x, n): the real root, also of a negative x if n is odd", _root)
hypot = _pairwise("hypot(x, y): sqrt(x.^2 + y.^2)", np.hypot)
atan2 = _pairwise("atan2(y, x): the angle of the point (x, y)", np.arctan2)
xor = _pairwise("xor(a, b): true where exactly one is not 0", np.logical_xor, "mask")
and_ = _pairwise("and(a, b): a & b", np.logical_and, "mask", "Operators")
or_ = _pairwise("or(a, b): a | b", np.logical_or, "mask", "Operators")


@builtin("Operators", name="not")
def not_(a: Value) -> Value:
    """MATLAB's ``not(a)``, which is ``~a``.

    >>> not_([[0, 2]])
    array([[ True, False]])
    """
    return simple(numeric(a) == 0)


@builtin(_GROUP, results=2)
def cart2pol(x: Value, y: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[theta, rho] = cart2pol(x, y)``: the angle in radians, and the radius.

    >>> float(cart2pol(3, 4, nargout=2)[1])
    5.0
    """
    return several([array(bsxfun(np.arctan2, y, x)), array(bsxfun(np.hypot, x, y))], nargout)


@builtin(_GROUP, results=2)
def pol2cart(theta: Value, rho: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[x, y] = pol2cart(theta, rho)``.

    >>> float(pol2cart(0, 2))
    2.0
    """
    parts = [bsxfun(np.multiply, rho, turn(numeric(theta))) for turn in (np.cos, np.sin)]
    return several([*map(array, parts)], nargout)

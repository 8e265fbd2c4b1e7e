"""Functions of each element whose rules are not NumPy's. The result has the argument's shape."""

import numpy as np

from ....core.checks import scalar
from ....core.containers import Value
from ....core.rounding import rounded
from ...language.operators import bsxfun
from ...language.values import Array, numeric, refuse_complex, simple
from ...registry import builtin
from ..arguments import Options

_ROUNDING = Options("decimals significant", 2)


@builtin("Each element", check=_ROUNDING)
def round(x: Value, digits: Value = 0, kind: Value = "decimals") -> Value:
    """MATLAB's ``round(x)``, ``round(x, n)``, ``round(x, n, 'significant')``: halves go away from
    zero, not to the even neighbour.

    Examples
    --------
    >>> round([[0.5, 2.5, -0.5]])
    array([[ 1.,  3., -1.]])
    """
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


def _remainder(x: Array, y: Array, toward: np.ufunc) -> Array:
    with np.errstate(all="ignore"):
        quotient = x / y
        nearest = np.rint(quotient)
        # 0.3 is a multiple of 0.1, whatever rounding makes of the quotient.
        multiple = (y != np.floor(y)) & (np.abs(quotient - nearest) < 2.0**-52 * np.abs(nearest))
        return np.where(multiple, 0.0, toward(x, y))


def _of_counts(x: Value, y: Value) -> np.float64 | None:
    """The remainder in a loop's test, such as ``mod(epoch, 100)``; None for any other."""
    if isinstance(x, (float, int)) and isinstance(y, (float, int)):  # noqa: SIM102
        if 0 <= x < 2**53 and 0 < y < 2**53 and y % 1 == 0:
            return np.float64(x % y)
    return None


@builtin("Each element")
def rem(x: Value, y: Value) -> Value:
    """MATLAB's ``rem(x, y)``: the remainder, with the sign of x.

    Examples
    --------
    >>> rem([[7, -7]], 3)
    array([[ 1., -1.]])
    """
    if (quick := _of_counts(x, y)) is not None:
        return quick
    return bsxfun(lambda a, b: _remainder(a, b, np.fmod), x, y)


@builtin("Each element")
def mod(x: Value, y: Value) -> Value:
    """MATLAB's ``mod(x, y)``: the remainder, with the sign of y; x itself where y is 0.

    Examples
    --------
    >>> mod([[7, -7]], 3)
    array([[1., 2.]])
    """
    if (quick := _of_counts(x, y)) is not None:
        return quick
    return bsxfun(lambda a, b: np.where(b == 0, a, _remainder(a, b, np.mod)), x, y)


def _on_reals(function: np.ufunc, x: Value, low: float = 0, high: float = np.inf) -> Value:
    if isinstance(x, (float, int)) and low < x < high:
        return function(float(x))  # type: ignore[no-any-return]
    a = numeric(x)
    refuse_complex(a < low if high == np.inf else (a < low) | (a > high), function.__name__)
    with np.errstate(divide="ignore"):
        return simple(function(a))


@builtin("Each element")
def sqrt(x: Value) -> Value:
    """MATLAB's ``sqrt(x)``. A complex result is refused.

    Examples
    --------
    >>> sqrt([[4, 9]])
    array([[2., 3.]])
    """
    return _on_reals(np.sqrt, x)


@builtin("Each element")
def log(x: Value) -> Value:
    """MATLAB's ``log(x)``, the natural logarithm. A complex result is refused.

    Examples
    --------
    >>> log([[1, 0]])
    array([[  0., -inf]])
    """
    return _on_reals(np.log, x)


@builtin("Each element")
def log2(x: Value) -> Value:
    """MATLAB's ``log2(x)``. A complex result is refused.

    Examples
    --------
    >>> log2([[1, 8]])
    array([[0., 3.]])
    """
    return _on_reals(np.log2, x)


@builtin("Each element")
def log10(x: Value) -> Value:
    """MATLAB's ``log10(x)``. A complex result is refused.

    Examples
    --------
    >>> log10([[1, 100]])
    array([[0., 2.]])
    """
    return _on_reals(np.log10, x)


@builtin("Each element")
def log1p(x: Value) -> Value:
    """MATLAB's ``log1p(x)``: log(1 + x), exact for small x too.

    Examples
    --------
    >>> float(log1p(1e-20))
    1e-20
    """
    return _on_reals(np.log1p, x, -1)


@builtin("Each element")
def nthroot(x: Value, n: Value) -> Value:
    """MATLAB's ``nthroot(x, n)``: the real root, also of a negative x if n is odd.

    Examples
    --------
    >>> nthroot([[8, -27]], 3)
    array([[ 2., -3.]])
    """

    def root(a: Array, b: Array) -> Array:
        refuse_complex((a < 0) & (b % 2 != 1), "nthroot")
        with np.errstate(all="ignore"):
            size = np.abs(a) ** (1 / b)
            return np.copysign(np.where(np.rint(size) ** b == np.abs(a), np.rint(size), size), a)

    return bsxfun(root, x, n)


@builtin("Each element")
def hypot(x: Value, y: Value) -> Value:
    """MATLAB's ``hypot(x, y)``: sqrt(x.^2 + y.^2).

    Examples
    --------
    >>> float(hypot(3, 4))
    5.0
    """
    return bsxfun(np.hypot, x, y)


@builtin("Each element")
def asin(x: Value) -> Value:
    """MATLAB's ``asin(x)``. A complex result is refused.

    Examples
    --------
    >>> asin([[0, 1]]).round(4)
    array([[0.    , 1.5708]])
    """
    return _on_reals(np.arcsin, x, -1, 1)


@builtin("Each element")
def acos(x: Value) -> Value:
    """MATLAB's ``acos(x)``. A complex result is refused.

    Examples
    --------
    >>> acos([[1, 0]]).round(4)
    array([[0.    , 1.5708]])
    """
    return _on_reals(np.arccos, x, -1, 1)


@builtin("Each element")
def atanh(x: Value) -> Value:
    """MATLAB's ``atanh(x)``. A complex result is refused.

    Examples
    --------
    >>> atanh([[0, 0.5]]).round(4)
    array([[0.    , 0.5493]])
    """
    return _on_reals(np.arctanh, x, -1, 1)


@builtin("Each element")
def acosh(x: Value) -> Value:
    """MATLAB's ``acosh(x)``. A complex result is refused.

    Examples
    --------
    >>> float(acosh(1))
    0.0
    """
    return _on_reals(np.arccosh, x, 1)


@builtin("Each element")
def atan2(y: Value, x: Value) -> Value:
    """MATLAB's ``atan2(y, x)``: the angle of the point (x, y).

    Examples
    --------
    >>> atan2([[0, 1]], 1).round(4)
    array([[0.    , 0.7854]])
    """
    return bsxfun(np.arctan2, y, x)


@builtin("Each element")
def xor(a: Value, b: Value) -> Value:
    """MATLAB's ``xor(a, b)``: true where exactly one is not 0.

    Examples
    --------
    >>> xor([[0, 1]], 1)
    array([[ True, False]])
    """
    return bsxfun(np.logical_xor, a, b)


@builtin("Each element")
def sech(x: Value) -> Value:
    """MATLAB's ``sech(x)``: 1/cosh(x).

    Examples
    --------
    >>> sech([[0, 1]]).round(4)
    array([[1.    , 0.6481]])
    """
    with np.errstate(over="ignore"):
        return simple(1 / np.cosh(numeric(x)))


@builtin("Each element")
def imag(x: Value) -> Value:
    """MATLAB's ``imag(x)``: zeros, since all numbers here are real.

    Examples
    --------
    >>> imag([[1, 2]])
    array([[0., 0.]])
    """
    return simple(np.zeros(numeric(x).shape))


@builtin("Each element")
def conj(x: Value) -> Value:
    """MATLAB's ``conj(x)``: the same numbers, since all here are real.

    Examples
    --------
    >>> conj([[1, 2]])
    array([[1., 2.]])
    """
    return simple(numeric(x).copy())


@builtin("Operators", name="and")
def and_(a: Value, b: Value) -> Value:
    """MATLAB's ``and(a, b)``, which is ``a & b``.

    Examples
    --------
    >>> and_([[0, 2]], 1)
    array([[False,  True]])
    """
    return bsxfun(np.logical_and, a, b)


@builtin("Operators", name="or")
def or_(a: Value, b: Value) -> Value:
    """MATLAB's ``or(a, b)``, which is ``a | b``.

    Examples
    --------
    >>> or_([[0, 2]], 0)
    array([[False,  True]])
    """
    return bsxfun(np.logical_or, a, b)


@builtin("Operators", name="not")
def not_(a: Value) -> Value:
    """MATLAB's ``not(a)``, which is ``~a``.

    Examples
    --------
    >>> not_([[0, 2]])
    array([[ True, False]])
    """
    return simple(numeric(a) == 0)

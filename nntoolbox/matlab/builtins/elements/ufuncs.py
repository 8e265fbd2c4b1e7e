"""Functions of each element of one array. The result has its shape."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ...language.values import Array, array, numeric, refuse_complex, simple
from ...registry import builtin
from ..arguments import OfOne, quietly, whole

_FACTORIALS = np.array([*(float(math.factorial(k)) for k in range(171)), np.inf])
_NEVER_WARN = (np.abs, np.floor, np.ceil, np.trunc, np.isnan, np.isinf, np.isfinite)
_declare = partial(builtin, "Each element", role="computes")


def _each(
    usage: str, function: Callable[[Matrix], Array], gives: str = "each", aliases: str = ""
) -> OfOne:
    """Ported code may call the function itself, if that is one of NumPy's."""
    numpy = function.__name__.replace("absolute", "abs") if isinstance(function, np.ufunc) else ""
    quiet = function if function in _NEVER_WARN else quietly(function)

    def each(x: Value) -> Value:
        if numpy and isinstance(x, (float, int)) and -700 < x < 700:
            return function(float(x))  # type: ignore[arg-type]
        return simple(quiet(numeric(x)))

    return _declare(usage=usage, gives=gives, aliases=aliases, numpy=numpy)(each)


def _on_reals(
    usage: str, function: Callable[[Matrix], Array], low: float = 0, high: float = np.inf
) -> OfOne:
    """For a function that is complex outside these limits."""
    quiet = quietly(function)

    def each(x: Value) -> Value:
        if isinstance(x, (float, int)) and low < x < high:
            return function(float(x))  # type: ignore[arg-type]
        a = numeric(x)
        refuse_complex(a < low if high == np.inf else (a < low) | (a > high), each.__name__)
        return simple(quiet(a))

    return _declare(usage=f"{usage}. A complex result is refused", gives="each")(each)


def _special(name: str, a: Matrix) -> Matrix:
    import scipy.special

    return getattr(scipy.special, name)(a)  # type: ignore[no-any-return]


def _gamma(a: Matrix) -> Matrix:
    return np.where((a < 0) & (a == np.floor(a)), np.inf, _special("gamma", a))


def _factorial(a: Matrix) -> Matrix:
    return _FACTORIALS[whole(np.minimum(a, 171), "the argument of factorial", 0).astype(int)]


def _sine(degrees: Matrix) -> Matrix:
    turned = np.fmod(degrees, 360)
    return np.where(turned % 180 == 0, 0.0, np.sin(np.radians(turned)))


def _next_power(a: Matrix) -> Matrix:
    fraction, exponent = np.frexp(np.abs(a))
    return np.where(np.isfinite(a), exponent - (fraction == 0.5), np.abs(a))


def _humps(a: Matrix) -> Matrix:
    return 1 / ((a - 0.3) ** 2 + 0.01) + 1 / ((a - 0.9) ** 2 + 0.04) - 6


abs = _each("abs(x): characters become their codes", np.abs)
sign = _each("sign(x): -1, 0 or 1", np.sign)
floor = _each("floor(x): rounded down", np.floor)
ceil = _each("ceil(x): rounded up", np.ceil)
fix = _each("fix(x): rounded toward 0", np.trunc)
real = _each("real(x): x as numbers, since no value here is complex", np.copy)
conj = _each("conj(x): x as numbers, since no value here is complex", np.copy)
imag = _each("imag(x): zeros, since no value here is complex", np.zeros_like)
isnan = _each("isnan(x)", np.isnan, "mask")
isinf = _each("isinf(x)", np.isinf, "mask")
isfinite = _each("isfinite(x): neither NaN nor Inf", np.isfinite, "mask", aliases="finite")

exp = _each("exp(x)", np.exp)
expm1 = _each("expm1(x): exp(x) - 1, exact for small x too", np.expm1)
pow2 = _each("pow2(x): 2.^x", np.exp2)
nextpow2 = _each("nextpow2(x): the least p with 2^p >= abs(x)", _next_power)
sqrt = _on_reals("sqrt(x): the square root", np.sqrt)
log = _on_reals("log(x): the natural logarithm", np.log)
log2 = _on_reals("log2(x): the logarithm to base 2", np.log2)
log10 = _on_reals("log10(x): the logarithm to base 10", np.log10)
log1p = _on_reals("log1p(x): log(1 + x), exact for small x too", np.log1p, -1)

sin = _each("sin(x): for x in radians", np.sin)
cos = _each("cos(x): for x in radians", np.cos)
tan = _each("tan(x): for x in radians", np.tan)
cot = _each("cot(x): 1/tan(x)", lambda a: 1 / np.tan(a))
sec = _each("sec(x): 1/cos(x)", lambda a: 1 / np.cos(a))
csc = _each("csc(x): 1/sin(x)", lambda a: 1 / np.sin(a))
asin = _on_reals("asin(x): in radians", np.arcsin, -1, 1)
acos = _on_reals("acos(x): in radians", np.arccos, -1, 1)
atan = _each("atan(x): in radians", np.arctan)

sind = _each("sind(x): the sine of degrees, exact at multiples of 90", _sine)
cosd = _each("cosd(x): the cosine of degrees, exact at multiples of 90", lambda a: _sine(a + 90))
tand = _each("tand(x): the tangent of degrees", lambda a: _sine(a) / _sine(a + 90))
asind = _on_reals("asind(x): asin in degrees", lambda a: np.degrees(np.arcsin(a)), -1, 1)
acosd = _on_reals("acosd(x): acos in degrees", lambda a: np.degrees(np.arccos(a)), -1, 1)
atand = _each("atand(x): atan in degrees", lambda a: np.degrees(np.arctan(a)))
deg2rad = _each("deg2rad(x)", np.deg2rad)
rad2deg = _each("rad2deg(x)", np.rad2deg)

sinh = _each("sinh(x)", np.sinh)
cosh = _each("cosh(x)", np.cosh)
tanh = _each("tanh(x)", np.tanh)
coth = _each("coth(x): 1/tanh(x)", lambda a: 1 / np.tanh(a))
sech = _each("sech(x): 1/cosh(x)", lambda a: 1 / np.cosh(a))
csch = _each("csch(x): 1/sinh(x)", lambda a: 1 / np.sinh(a))
asinh = _each("asinh(x)", np.arcsinh)
acosh = _on_reals("acosh(x): the inverse of cosh", np.arccosh, 1)
atanh = _on_reals("atanh(x): the inverse of tanh", np.arctanh, -1, 1)

erf = _each("erf(x): the error function", partial(_special, "erf"))
erfc = _each("erfc(x): 1 - erf(x)", partial(_special, "erfc"))
erfinv = _each("erfinv(x): the inverse of erf", partial(_special, "erfinv"))
gamma = _each("gamma(x): it is Inf at 0 and at the negative whole numbers", _gamma)
gammaln = _on_reals("gammaln(x): log(gamma(x))", partial(_special, "gammaln"))
factorial = _each("factorial(n)", _factorial)
sinc = _each("sinc(x): sin(pi*x) / (pi*x), and 1 at 0", np.sinc)
humps = _each("humps(x): a curve with peaks near 0.3 and 0.9", _humps)


@builtin("Each element")
def full(x: Value) -> Value:
    """MATLAB's ``full(x)``: x itself, since no matrix here is sparse.

    >>> full([[1, 2]])
    array([[1., 2.]])
    """
    return simple(array(x).copy())

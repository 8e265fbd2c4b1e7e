"""Special functions of each element, and the normal distribution."""

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ...language.operators import bsxfun
from ...language.values import numeric, refuse_complex, simple
from ...registry import builtin


def _special(name: str, x: Value) -> Value:
    import scipy.special

    return simple(getattr(scipy.special, name)(numeric(x)))


@builtin("Each element")
def erf(x: Value) -> Value:
    """MATLAB's ``erf(x)``: the error function.

    Examples
    --------
    >>> erf([[0, 1]]).round(4)
    array([[0.    , 0.8427]])
    """
    return _special("erf", x)


@builtin("Each element")
def erfc(x: Value) -> Value:
    """MATLAB's ``erfc(x)``: 1 - erf(x).

    Examples
    --------
    >>> erfc([[0, 1]]).round(4)
    array([[1.    , 0.1573]])
    """
    return _special("erfc", x)


@builtin("Each element")
def erfinv(x: Value) -> Value:
    """MATLAB's ``erfinv(x)``: the inverse of erf.

    Examples
    --------
    >>> erfinv([[0, 1]])
    array([[ 0., inf]])
    """
    return _special("erfinv", x)


@builtin("Each element")
def gamma(x: Value) -> Value:
    """MATLAB's ``gamma(x)``; it is Inf at 0 and at the negative whole numbers.

    Examples
    --------
    >>> gamma([[5, -1]])
    array([[24., inf]])
    """
    a = numeric(x)
    return simple(np.where((a < 0) & (a == np.floor(a)), np.inf, numeric(_special("gamma", a))))


@builtin("Each element")
def gammaln(x: Value) -> Value:
    """MATLAB's ``gammaln(x)``: log(gamma(x)), for x from 0 up.

    Examples
    --------
    >>> gammaln([[1, 3]]).round(4)
    array([[0.    , 0.6931]])
    """
    refuse_complex(numeric(x) < 0, "gammaln")
    return _special("gammaln", x)


@builtin("Each element")
def sinc(x: Value) -> Value:
    """MATLAB's ``sinc(x)``: sin(pi*x) / (pi*x), and 1 at 0.

    Examples
    --------
    >>> sinc([[0, 0.5]]).round(4)
    array([[1.    , 0.6366]])
    """
    with np.errstate(invalid="ignore"):
        return simple(np.sinc(numeric(x)))


def _standard(x: Value, mu: Value, sigma: Value) -> tuple[Matrix, Matrix]:
    """How many spreads x lies from mu, and the spread, which is NaN unless it is above 0."""
    spread = np.where(numeric(sigma) > 0, numeric(sigma), np.nan)
    return numeric(bsxfun(np.divide, bsxfun(np.subtract, x, mu), spread)), spread


@builtin("Statistics")
def normpdf(x: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    """MATLAB's ``normpdf(x, mu, sigma)``: the density of the normal distribution.

    Examples
    --------
    >>> normpdf([[0, 1]]).round(4)
    array([[0.3989, 0.242 ]])
    """
    z, spread = _standard(x, mu, sigma)
    return bsxfun(np.divide, np.exp(-z * z / 2), np.sqrt(2 * np.pi) * spread)


@builtin("Statistics")
def normcdf(x: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    """MATLAB's ``normcdf(x, mu, sigma)``: the chance that a normal draw is below x, for sigma above
    0.

    Examples
    --------
    >>> normcdf([[0, 1.96]]).round(4)
    array([[0.5  , 0.975]])
    """
    return _special("ndtr", _standard(x, mu, sigma)[0])


@builtin("Statistics")
def norminv(p: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    """MATLAB's ``norminv(p, mu, sigma)``: the inverse of ``normcdf``.

    Examples
    --------
    >>> norminv([[0.5, 0.975]]).round(4)
    array([[0.  , 1.96]])
    """
    return bsxfun(np.add, mu, bsxfun(np.multiply, _special("ndtri", p), _standard(0, 0, sigma)[1]))

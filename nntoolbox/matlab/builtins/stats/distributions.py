"""Probability distributions."""

import numpy as np

from ....core.checks import Matrix
from ....core.containers import Value
from ...language.operators import bsxfun
from ...language.values import numeric, simple
from ...registry import builtin


def _standard(x: Value, mu: Value, sigma: Value) -> tuple[Matrix, Matrix]:
    """How many spreads x lies from mu, and the spread, which is NaN unless it is above 0."""
    spread = np.where(numeric(sigma) > 0, numeric(sigma), np.nan)
    return numeric(bsxfun(np.divide, bsxfun(np.subtract, x, mu), spread)), spread


@builtin("Statistics")
def normpdf(x: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    """MATLAB's ``normpdf(x, mu, sigma)``: the density of the normal distribution.

    >>> normpdf([[0, 1]]).round(4)
    array([[0.3989, 0.242 ]])
    """
    z, spread = _standard(x, mu, sigma)
    return bsxfun(np.divide, np.exp(-z * z / 2), np.sqrt(2 * np.pi) * spread)


@builtin("Statistics")
def normcdf(x: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    """MATLAB's ``normcdf(x, mu, sigma)``: the chance that a normal draw is below x, for sigma above
    0.

    >>> normcdf([[0, 1.96]]).round(4)
    array([[0.5  , 0.975]])
    """
    from scipy.special import ndtr

    return simple(ndtr(_standard(x, mu, sigma)[0]))


@builtin("Statistics")
def norminv(p: Value, mu: Value = 0, sigma: Value = 1) -> Value:
    """MATLAB's ``norminv(p, mu, sigma)``: the inverse of ``normcdf``.

    >>> norminv([[0.5, 0.975]]).round(4)
    array([[0.  , 1.96]])
    """
    from scipy.special import ndtri

    return bsxfun(np.add, mu, bsxfun(np.multiply, ndtri(numeric(p)), _standard(0, 0, sigma)[1]))

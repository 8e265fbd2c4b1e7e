"""Probability distributions."""

from contextlib import suppress

import numpy as np

from ....core.checks import Matrix, count, describe
from ....core.containers import Value
from ....core.errors import Unsupported
from ....core.streams.draws import Private, normal
from ...language.operators import bsxfun
from ...language.values import mismatch, numeric, simple
from ...registry import builtin
from ..arguments import is_given, plane
from .components import upright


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


def _covariance(sigma: Value) -> Matrix:
    if (a := numeric(sigma)).ndim > 2:
        raise Unsupported("a sigma for each row is not supported; make a call for each")
    return np.diag(a[0]) if len(a) == 1 else a


def _factor(covariance: Matrix) -> Matrix:
    """T such that T'*T is the covariance, with as many rows as its rank."""
    if np.allclose(covariance, covariance.T):
        with suppress(np.linalg.LinAlgError):
            return np.linalg.cholesky(covariance).T.astype(float)
        values, vectors = np.linalg.eigh(covariance)
        kept = np.abs(values) > len(values) * np.spacing(np.abs(values).max())
        if (values[kept] > 0).all():
            return np.asarray(upright(vectors)[:, kept] * np.sqrt(values[kept]), float).T
    raise ValueError("sigma must be symmetric, with no negative eigenvalue")


@builtin("Random numbers")
def mvnrnd(mu: Value, sigma: Value, n: Value | None = None, *, rng: Private = None) -> Matrix:
    """MATLAB's ``mvnrnd(mu, sigma, n)``: n rows, ``randn(n, d)*chol(sigma) + mu``. The covariance
    may be singular, and a row stands for its diagonal.

    >>> mvnrnd([[0, 5]], [[1, 0], [0, 4]], 3).shape
    (3, 2)
    """
    means, covariance = plane(mu, "mvnrnd"), _covariance(sigma)
    size = len(covariance)
    means = means.T if means.shape == (size, 1) else means
    rows = len(means) if n is None else count(n, "n")
    if covariance.shape != (size, size) or means.shape not in ((1, size), (rows, size)):
        found = f"{describe(means.shape)} and {describe(covariance.shape)}"
        raise ValueError(f"mu and sigma are {found}, but must be 1xd and dxd")
    factor = _factor(covariance)
    return normal(rng, rows, len(factor)) @ factor + means


@builtin("Statistics", gives="matrix", role="computes")
def mvnpdf(X: Value, mu: Value | None = None, sigma: Value | None = None) -> Value:
    """MATLAB's ``mvnpdf(X, mu, sigma)``: the normal density at each row of X, as a column. mu may
    have a row for each, and a row stands for the diagonal of sigma.

    >>> round(float(mvnpdf([[1, 2]], [[1, 2]], [[1, 0], [0, 4]])), 4)
    0.0796
    """
    x, means = plane(X, "mvnpdf"), plane(mu if is_given(mu) else 0, "mvnpdf")
    covariance = _covariance(sigma) if is_given(sigma) else np.eye(x.shape[1])
    size = len(covariance)
    x, means = (a.T if a.shape == (size, 1) else a for a in (x, means))
    fits = means.size == 1 or (means.shape[1] == size and len({len(x), len(means)} - {1}) < 2)
    if not fits or x.shape[1] != size or covariance.shape != (size, size):
        raise mismatch("mvnpdf (a point is a row)", x, means, covariance)
    try:
        factor = np.linalg.cholesky(covariance)
    except np.linalg.LinAlgError:
        factor = np.zeros((size, size))
    if not (factor.any() and np.allclose(covariance, covariance.T, atol=1e-9 * covariance.max())):
        raise ValueError("sigma must be symmetric and positive definite")
    squares = np.square(np.linalg.solve(factor, (x - means).T)).sum(0) + size * np.log(2 * np.pi)
    return simple(np.exp(-squares / 2 - np.log(factor.diagonal()).sum())[:, np.newaxis])

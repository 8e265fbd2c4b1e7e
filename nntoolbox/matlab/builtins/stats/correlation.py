"""How alike variables and samples are. As in MATLAB's statistics, a sample is a row."""

import math

import numpy as np

from ....core.checks import Matrix, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import mismatch, numeric, simple
from ...registry import builtin
from ..arguments import Options, flat, plane, several


def _samples(X: Value, Y: Value | None, function: str) -> Matrix:
    """One variable in each column."""
    x = plane(X, function)
    if Y is None:
        return x.T if len(x) == 1 or x.shape == (0, 0) else x
    if x.size != numeric(Y).size:
        raise mismatch(function, x, numeric(Y))
    return np.column_stack([flat(X), flat(Y)])


def _covariance(x: Matrix, over_n: bool = False) -> Matrix:
    if x.shape == (0, 0):
        return np.full((1, 1), np.nan)
    with np.errstate(all="ignore"):
        centred = x - x.sum(0) / len(x)
        products = centred.T @ centred / (len(x) if over_n or len(x) < 2 else len(x) - 1)
        return (products + products.T) / 2


@builtin("Statistics", gives="matrix", role="computes")
def cov(X: Value, Y: Value | None = None, flag: Value | None = None) -> Value:
    """MATLAB's ``cov(X)``: the covariances (n, n) of the columns of X (m, n), over m - 1; ``cov(x,
    y)`` is (2, 2). A last argument of 1 divides by m.

    >>> cov([[1, 2], [3, 6]])
    array([[2., 4.],
           [4., 8.]])
    """
    if flag is None and Y is not None and flat(Y).tolist() in ([0], [1]):
        Y, flag = None, Y
    if flag is not None and flat(flag).tolist() not in ([0], [1]):
        raise Unsupported("the last argument of cov must be 0 or 1")
    return simple(_covariance(_samples(X, Y, "cov"), flag is not None and bool(flat(flag)[0])))


def _correlation(x: Matrix) -> tuple[Matrix, Matrix]:
    """The correlations of the columns, and the two-sided p-values of Student's t for them."""
    from scipy.special import betainc

    covariance = _covariance(x)
    spreads = np.sqrt(covariance.diagonal())
    with np.errstate(all="ignore"):
        R = np.clip(covariance / np.outer(spreads, spreads), -1, 1)
        np.fill_diagonal(R, np.sign(R.diagonal()))
        P = betainc((len(x) - 2) / 2, 0.5, (1 - R) * (1 + R)) if len(x) > 2 else R * np.nan
    return R, P


@builtin("Statistics", results=4, gives="matrix matrix matrix")
def corrcoef(X: Value, Y: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[R, P, low, high] = corrcoef(X)``: the correlations (n, n) of the columns, their
    p-values and their 95% bounds; ``corrcoef(x, y)`` is (2, 2).

    >>> corrcoef([[1, 2, 3]], [[3, 2, 1]]).round(9)
    array([[ 1., -1.],
           [-1.,  1.]])
    """
    from scipy.special import ndtri

    x = _samples(X, Y, "corrcoef")
    R, P = _correlation(x)
    np.fill_diagonal(P, R.diagonal())
    reach = ndtri(0.975) / math.sqrt(len(x) - 3) if len(x) > 3 else math.nan
    with np.errstate(all="ignore"):
        return several(
            [R, P, np.tanh(np.arctanh(R) - reach), np.tanh(np.arctanh(R) + reach)], nargout
        )


@builtin("Statistics", results=2)
def corr(X: Value, Y: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[R, P] = corr(X, Y)``: Pearson's correlation of each column of X with each of Y.

    >>> float(corr([[1], [2], [3]], [[3], [2], [1]]))
    -1.0
    """
    x, y = plane(X, "corr"), plane(X if Y is None else Y, "corr")
    if len(x) != len(y):
        raise mismatch("corr", x, y)
    n = x.shape[1]
    R, P = _correlation(x if Y is None else np.hstack([x, y]))
    if Y is None:
        np.fill_diagonal(P, R.diagonal())
        return several([R, P], nargout)
    return several([R[:n, n:], P[:n, n:]], nargout)


_METRIC = "euclidean squaredeuclidean cityblock chebychev minkowski cosine correlation hamming"
_SCIPY_NAMES = {"squaredeuclidean": "sqeuclidean", "chebychev": "chebyshev"}


def _metric(metric: Value, exponent: Value) -> dict[str, Value]:
    """As SciPy's keywords."""
    name = Options(_METRIC).word(metric)
    settings = {"p": scalar(exponent, "the exponent")} if name == "minkowski" else {}
    return {"metric": _SCIPY_NAMES.get(name, name), **settings}


@builtin("Statistics", check=Options(_METRIC, 2))
def pdist2(X: Value, Y: Value, metric: Value = "euclidean", exponent: Value = 2) -> Value:
    """MATLAB's ``pdist2(X, Y, metric)``: the distance (m, n) from each row of X to each row of Y.

    >>> pdist2([[0, 0]], [[3, 4], [0, 1]])
    array([[5., 1.]])
    """
    from scipy.spatial.distance import cdist

    x, y = plane(X, "pdist2"), plane(Y, "pdist2")
    if x.shape[1] != y.shape[1]:
        raise mismatch("pdist2 (a point is a row)", x, y)
    distances = cdist(x, y, **_metric(metric, exponent))
    distances[np.isnan(x).any(1)] = distances[:, np.isnan(y).any(1)] = np.nan
    return simple(distances)


@builtin("Statistics", check=Options(_METRIC))
def pdist(X: Value, metric: Value = "euclidean", exponent: Value = 2) -> Value:
    """MATLAB's ``pdist(X, metric)``: the distances between rows 1 and 2, 1 and 3, and so on, as a
    row.

    >>> pdist([[0], [1], [3]])
    array([[1., 3., 2.]])
    """
    from scipy.spatial.distance import pdist, squareform

    x = plane(X, "pdist")
    distances = pdist(x, **_metric(metric, exponent))
    if (gaps := np.isnan(x).any(1)).any():
        distances[squareform(np.logical_or.outer(gaps, gaps), checks=False)] = np.nan
    return simple(distances[np.newaxis])


@builtin("Statistics")
def squareform(D: Value) -> Value:
    """MATLAB's ``squareform(D)``: the row that ``pdist`` gives as a square matrix, or the reverse.

    >>> squareform([[1, 3, 2]])
    array([[0., 1., 3.],
           [1., 0., 2.],
           [3., 2., 0.]])
    """
    from scipy.spatial.distance import squareform

    d = plane(D, "squareform")
    return simple(np.atleast_2d(squareform(d.ravel() if 1 in d.shape else d)))

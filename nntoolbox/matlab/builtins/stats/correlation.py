"""How alike variables and samples are. As in MATLAB's statistics, a sample is a row."""

import math

import numpy as np

from ....core.checks import Matrix, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import mismatch, numeric, simple
from ...registry import builtin
from ..arguments import Options, flat, is_given, plane, several, square
from .averages import nanstd


def _samples(X: Value, Y: Value | None, function: str) -> Matrix:
    """One variable in each column."""
    x = plane(X, function)
    if Y is None:
        return x.T if len(x) == 1 or x.shape == (0, 0) else x
    if x.size != numeric(Y).size:
        raise mismatch(function, x, numeric(Y))
    return np.column_stack([flat(X), flat(Y)])


def _with_flag(X: Value, Y: Value | None, flag: Value | None, function: str) -> tuple[Matrix, bool]:
    """The samples, and whether to divide by their number."""
    if isinstance(Y, str) or isinstance(flag, str):
        raise Unsupported(f"{function} takes no options; nancov leaves out the rows with NaN")
    if flag is None and Y is not None and flat(Y).tolist() in ([0], [1]):
        Y, flag = None, Y
    if flag is not None and flat(flag).tolist() not in ([0], [1]):
        raise Unsupported(f"the last argument of {function} must be 0 or 1")
    return _samples(X, Y, function), flag is not None and bool(flat(flag)[0])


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
    return simple(_covariance(*_with_flag(X, Y, flag, "cov")))


@builtin("Statistics", gives="matrix", role="computes")
def nancov(X: Value, Y: Value | None = None, flag: Value | None = None) -> Value:
    """MATLAB's ``nancov(X, flag)``, ``nancov(x, y)``: ``cov`` of the rows that hold no NaN.

    >>> float(nancov([[1, np.nan, 3]]))
    2.0
    """
    x, over_n = _with_flag(X, Y, flag, "nancov")
    return simple(_covariance(x[~np.isnan(x).any(1)], over_n))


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


METRICS = """euclidean squaredeuclidean seuclidean mahalanobis cityblock chebychev minkowski cosine
    correlation hamming"""
_SCIPY_NAMES = {"squaredeuclidean": "sqeuclidean", "chebychev": "chebyshev"}


def _metric(metric: Value, parameter: Value | None, x: Matrix) -> dict[str, Value]:
    """As SciPy's keywords. The scales that are not given are those of ``x``."""
    name, settings = Options(METRICS).word(metric), dict[str, Value]()
    if name == "minkowski":
        settings["p"] = scalar(parameter if is_given(parameter) else 2, "the exponent")
    elif name == "seuclidean":
        settings["V"] = flat(parameter if is_given(parameter) else nanstd(x, 0, 1)) ** 2
    elif name == "mahalanobis":
        C = square(parameter if is_given(parameter) else nancov(x), "the Mahalanobis distance")
        if len(C) != x.shape[1] or not np.linalg.eigvalsh(C)[0] > len(C) * np.spacing(C.max()):
            raise ValueError("the covariance must be positive definite, with a row for each column")
        settings["VI"] = np.linalg.inv(C)
    return {"metric": _SCIPY_NAMES.get(name, name), **settings}


@builtin("Statistics", check=Options(METRICS, 2))
def pdist2(
    X: Value, Y: Value, metric: Value = "euclidean", parameter: Value | None = None
) -> Value:
    """MATLAB's ``pdist2(X, Y, metric)``: the distance (m, n) from each row of X to each row of Y.
    A last argument is the exponent of 'minkowski', the scales of 'seuclidean' or the covariance of
    'mahalanobis'.

    >>> pdist2([[0, 0]], [[3, 4], [0, 1]])
    array([[5., 1.]])
    """
    from scipy.spatial.distance import cdist

    x, y = plane(X, "pdist2"), plane(Y, "pdist2")
    if x.shape[1] != y.shape[1]:
        raise mismatch("pdist2 (a point is a row)", x, y)
    distances = cdist(x, y, **_metric(metric, parameter, x))
    distances[np.isnan(x).any(1)] = distances[:, np.isnan(y).any(1)] = np.nan
    return simple(distances)


@builtin("Statistics", check=Options(METRICS))
def pdist(X: Value, metric: Value = "euclidean", parameter: Value | None = None) -> Value:
    """MATLAB's ``pdist(X, metric)``: the distances between rows 1 and 2, 1 and 3, and so on, as a
    row.

    >>> pdist([[0], [1], [3]])
    array([[1., 3., 2.]])
    """
    from scipy.spatial.distance import pdist, squareform

    x = plane(X, "pdist")
    distances = pdist(x, **_metric(metric, parameter, x))
    if (gaps := np.isnan(x).any(1)).any():
        distances[squareform(np.logical_or.outer(gaps, gaps), checks=False)] = np.nan
    return simple(distances[np.newaxis])


@builtin("Statistics", gives="matrix", role="computes")
def mahal(Y: Value, X: Value) -> Value:
    """MATLAB's ``mahal(Y, X)``: the squared Mahalanobis distance of each row of Y from those of X.

    >>> float(mahal(6, [[0], [2], [4]]))
    4.0
    """
    x = plane(X, "mahal")
    return simple(numeric(pdist2(Y, x.mean(0), "mahalanobis", cov(x))) ** 2)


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

"""Finding clusters, and making them."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import Matrix, count, describe
from ...core.containers import Value
from ...core.streams.draws import Private, normal, source, uniform
from ...results import Results
from ..language.values import numeric
from ..registry import builtin
from .arguments import Options, pairs_of, plane, several
from .messages import warning

_KMEANS = Options(
    "Start Replicates MaxIter Distance EmptyAction Display plus sample sqeuclidean singleton off", 2
)
_CHOICES = {"distance": "sqeuclidean", "emptyaction": "singleton", "display": "off"}


def _squared_distances(X: Matrix, centres: Matrix) -> Matrix:
    return np.stack([((X - centre) ** 2).sum(1) for centre in centres], 1)


def _drawn_centres(X: Matrix, k: int, by_distance: bool) -> Matrix:
    """k of the rows. By distance, each is as likely as its squared distance from those taken."""
    weights, nearest, taken = np.ones(len(X)), np.full(len(X), np.inf), []
    for draw in uniform(source(None), 1, k)[0]:
        total = np.cumsum(weights)
        taken.append(int(np.searchsorted(total, draw * total[-1], side="right")))
        nearest = np.minimum(nearest, _squared_distances(X, X[taken[-1:]])[:, 0])
        weights = nearest.copy() if by_distance and nearest.any() else np.ones(len(X))
        weights[taken] = 0
    return X[taken]


def _settled(X: Matrix, centres: Matrix, most: int) -> list[Matrix]:
    """Lloyd's rule from these centres: the results of ``kmeans``."""
    rows, k = np.arange(len(X)), len(centres)
    D = _squared_distances(X, centres)
    cluster = D.argmin(1)
    for step in range(1, most + 1):
        for empty in np.setdiff1d(np.arange(k), cluster):
            can_leave = np.bincount(cluster, minlength=k)[cluster] > 1
            cluster[np.where(can_leave, D[rows, cluster], -1).argmax()] = empty
        centres = np.array([X[cluster == c].mean(0) for c in range(k)])
        D = _squared_distances(X, centres)
        moves = D.min(1) < D[rows, cluster]
        if not moves.any():
            break
        if step == most:
            warning(f"kmeans did not settle in {most} iterations; raise 'MaxIter'")
        else:
            cluster[moves] = D.argmin(1)[moves]
    sums = np.bincount(cluster, D[rows, cluster], k).astype(float)
    return [cluster[:, None] + 1.0, centres, sums[:, None], D]


def _settings(options: Sequence[Value]) -> dict[str, Value]:
    settings: dict[str, Value] = {"start": "plus", "replicates": 1, "maxiter": 100}
    for name, value in pairs_of(options, "kmeans"):
        key = name.lower()
        if key in settings:
            settings[key] = value
        elif not (isinstance(value, str) and _CHOICES.get(key) == value.lower()):
            raise ValueError(f"this setting of '{name}' is not supported in kmeans")
    return settings


@builtin("Statistics", results=4, check=_KMEANS)
def kmeans(X: Value, k: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[cluster, centres, sums, D] = kmeans(X, k)`` for samples in rows, by squared
    distance, with 'Start' ('plus', 'sample' or k centres), 'Replicates' and 'MaxIter'. A seed does
    not give MATLAB's own start.

    Examples
    --------
    >>> kmeans([[0], [1], [8], [9]], 2, 'Start', [[0], [9]]).T
    array([[1., 1., 2., 2.]])
    """
    data, settings = plane(X, "kmeans"), _settings(options)
    data, start = data.T if len(data) == 1 else data, settings["start"]
    if not np.isfinite(data).all():
        raise ValueError("NaN or Inf in the samples of kmeans is not supported; remove those rows")
    is_drawn = isinstance(start, str)
    number = count(k, "k", least=1) if is_drawn or numeric(k).size else len(numeric(start))
    if number > len(data):
        raise ValueError(f"kmeans needs a row for each of {number} clusters, but X has {len(data)}")
    if is_drawn:
        by_distance = Options("plus sample").word(start) == "plus"
        tries = count(settings["replicates"], "Replicates", least=1)
        starts = [_drawn_centres(data, number, by_distance) for _ in range(tries)]
    elif (starts := [numeric(start)])[0].shape != (number, data.shape[1]):
        needed = describe((number, data.shape[1]))
        raise ValueError(f"'Start' is {describe(starts[0].shape)}, but must be {needed}")
    most = count(settings["maxiter"], "MaxIter", least=1)
    runs = (_settled(data, centres, most) for centres in starts)
    return several(min(runs, key=lambda run: run[2].sum()), nargout)


@builtin("Random numbers")
def nngenc(
    bounds: Value, clusters: Value, points: Value, spread: Value = 1, *, rng: Private = None
) -> Matrix:
    """The demos' ``nngenc(bounds, clusters, points, spread)``: (R, clusters*points) samples, normal
    around centres that lie within the (R, 2) bounds. A seed does not give MATLAB's own samples.

    Examples
    --------
    >>> nngenc([[0, 1], [0, 1]], 8, 10, 0.05).shape
    (2, 80)
    """
    limits = plane(bounds, "nngenc")
    if limits.shape[1] != 2:
        raise ValueError(f"the bounds are {describe(limits.shape)}, but must have two columns")
    low, high = limits[:, :1], limits[:, 1:]
    centres = low + (high - low) * uniform(source(rng), len(limits), count(clusters, "clusters"))
    repeated = np.tile(centres, count(points, "points"))
    return repeated + numeric(spread) * normal(rng, *repeated.shape)


@builtin("Random numbers")
def mvnrnd(mu: Value, sigma: Value, n: Value | None = None, *, rng: Private = None) -> Matrix:
    """MATLAB's ``mvnrnd(mu, sigma, n)``: n rows, ``randn(n, d)*chol(sigma) + mu``. The covariance
    must be positive definite; a row stands for its diagonal.

    Examples
    --------
    >>> mvnrnd([[0, 5]], [[1, 0], [0, 4]], 3).shape
    (3, 2)
    """
    means, covariance = plane(mu, "mvnrnd"), plane(sigma, "mvnrnd")
    covariance = np.diag(covariance[0]) if len(covariance) == 1 else covariance
    size = len(covariance)
    means = means.T if means.shape == (size, 1) else means
    rows = len(means) if n is None else count(n, "n")
    if covariance.shape != (size, size) or means.shape not in ((1, size), (rows, size)):
        found = f"{describe(means.shape)} and {describe(covariance.shape)}"
        raise ValueError(f"mu and sigma are {found}, but must be 1xd and dxd")
    if not np.allclose(covariance, covariance.T) or np.linalg.eigvalsh(covariance)[0] <= 0:
        raise ValueError("a sigma that is not symmetric and positive definite is not supported")
    return normal(rng, rows, size) @ np.linalg.cholesky(covariance).T + means

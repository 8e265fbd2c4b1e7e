"""Finding clusters by k-means, and making them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ....core.checks import Matrix, count, describe
from ....core.containers import Value
from ....core.errors import Unsupported
from ....core.streams.draws import Private, normal, source, uniform
from ....results import Results
from ...language.values import numeric
from ...registry import builtin
from ..arguments import pairs_of, plane, several
from ..errors.messages import warning


class _Measure(NamedTuple):
    """A distance of ``kmeans``, and the centre that makes its sum least."""

    apart: Callable[[Matrix, Matrix], Matrix]
    middle: Callable[[Matrix, int], Matrix] = np.mean

    def distances(self, X: Matrix, centres: Matrix) -> Matrix:
        return np.stack([self.apart(X, centre) for centre in centres], 1)


_ANGLE = _Measure(lambda X, centre: np.maximum(1 - X @ centre / np.linalg.norm(centre), 0))
_MEASURES = {
    "sqeuclidean": _Measure(lambda X, centre: ((X - centre) ** 2).sum(1)),
    "cityblock": _Measure(lambda X, centre: np.abs(X - centre).sum(1), np.median),
    "cosine": _ANGLE,
    "correlation": _ANGLE,
}
# The words that each setting takes, with its default first.
_WORDS = {
    "start": ["plus", "sample", "uniform"],
    "distance": [*_MEASURES],
    "emptyaction": ["singleton", "error"],
    "display": ["off", "final", "iter"],
    "onlinephase": ["off"],
    "replicates": [],
    "maxiter": [],
}


def _in_full(word: str, known: Sequence[str]) -> str:
    """MATLAB takes the start of a name, as in ``'dist', 'city'``."""
    if len(fits := [name for name in known if name.startswith(word.lower())]) != 1:
        raise Unsupported(f"'{word}' is not supported in kmeans; use one of: {', '.join(known)}")
    return fits[0]


def _check_kmeans(texts: Sequence[str | None], nargout: int) -> str | None:
    try:
        for name, word in zip(texts[2::2], texts[3::2]):
            if name and (words := _WORDS[_in_full(name, [*_WORDS])]) and word:
                _in_full(word, words)
    except Unsupported as error:
        return str(error)
    return None


def _settings(options: Sequence[Value]) -> dict[str, Value]:
    settings: dict[str, Value] = {"replicates": 1, "maxiter": 100}
    settings |= {name: words[0] for name, words in _WORDS.items() if words}
    for name, value in pairs_of(options, "kmeans"):
        key = _in_full(name, [*_WORDS])
        settings[key] = _in_full(value, _WORDS[key]) if isinstance(value, str) else value
    return settings


def _as_compared(X: Matrix, distance: str) -> Matrix:
    """The rows of length 1 where only their direction counts."""
    if _MEASURES[distance] is not _ANGLE:
        return X
    X = X - X.mean(1, keepdims=True) * (distance == "correlation")
    if not (lengths := np.linalg.norm(X, axis=1, keepdims=True)).all():
        raise ValueError(f"a row has no direction, so it has no '{distance}' distance")
    return X / lengths


def _drawn_centres(X: Matrix, k: int, start: str, measure: _Measure) -> Matrix:
    """With 'plus', each row is as likely as its distance from those taken."""
    if start == "uniform":
        return X.min(0) + np.ptp(X, axis=0) * uniform(source(None), k, X.shape[1])
    weights, nearest, taken = np.ones(len(X)), np.full(len(X), np.inf), []
    for draw in uniform(source(None), 1, k)[0]:
        total = np.cumsum(weights)
        taken.append(int(np.searchsorted(total, draw * total[-1], side="right")))
        nearest = np.minimum(nearest, measure.apart(X, X[taken[-1]]))
        weights = nearest.copy() if start == "plus" and nearest.any() else np.ones(len(X))
        weights[taken] = 0
    return X[taken]


def _starts(X: Matrix, k: Value, settings: dict[str, Value]) -> list[Matrix]:
    start, distance = settings["start"], str(settings["distance"])
    is_drawn = isinstance(start, str)
    number = count(k, "k", least=1) if is_drawn or numeric(k).size else len(numeric(start))
    if number > len(X):
        raise ValueError(f"kmeans needs a row for each of {number} clusters, but X has {len(X)}")
    if is_drawn:
        tries = count(settings["replicates"], "Replicates", least=1)
        return [_drawn_centres(X, number, str(start), _MEASURES[distance]) for _ in range(tries)]
    if (pages := numeric(start)).shape[:2] != (number, X.shape[1]):
        needed = describe((number, X.shape[1]))
        raise ValueError(f"'Start' is {describe(pages.shape)}, but must be {needed}")
    return [_as_compared(page, distance) for page in np.moveaxis(np.atleast_3d(pages), 2, 0)]


def _settled(X: Matrix, centres: Matrix, settings: dict[str, Value]) -> list[Matrix]:
    """Lloyd's rule from these centres: the results of ``kmeans``."""
    rows, k, measure = np.arange(len(X)), len(centres), _MEASURES[str(settings["distance"])]
    D, most = measure.distances(X, centres), count(settings["maxiter"], "MaxIter", least=1)
    cluster = D.argmin(1)
    for step in range(1, most + 1):
        for empty in np.setdiff1d(np.arange(k), cluster):
            if settings["emptyaction"] == "error":
                raise ValueError(f"a cluster of kmeans became empty at iteration {step}")
            can_leave = np.bincount(cluster, minlength=k)[cluster] > 1
            cluster[np.where(can_leave, D[rows, cluster], -1).argmax()] = empty
        centres = np.array([measure.middle(X[cluster == c], 0) for c in range(k)])
        D = measure.distances(X, centres)
        moves = D.min(1) < D[rows, cluster]
        if not moves.any():
            break
        if step == most:
            warning(f"kmeans did not settle in {most} iterations; raise 'MaxIter'")
        else:
            cluster[moves] = D.argmin(1)[moves]
    sums = np.bincount(cluster, D[rows, cluster], k).astype(float)
    return [cluster[:, None] + 1.0, centres, sums[:, None], D]


@builtin("Statistics", results=4, check=_check_kmeans)
def kmeans(X: Value, k: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[cluster, centres, sums, D] = kmeans(X, k)`` for samples in rows, with 'Start'
    ('plus', 'sample', 'uniform' or centres), 'Distance' ('sqeuclidean', 'cityblock', 'cosine' or
    'correlation'), 'Replicates' and 'MaxIter'. A row with NaN is left out, and gets NaN. A seed
    does not give MATLAB's own start.

    >>> kmeans([[0], [1], [8], [9]], 2, 'Start', [[0], [9]]).T
    array([[1., 1., 2., 2.]])
    """
    given, settings = plane(X, "kmeans"), _settings(options)
    given = given.T if len(given) == 1 else given
    if np.isinf(given).any():
        raise Unsupported("Inf in the samples of kmeans is not supported; remove those rows")
    if not (is_whole := ~np.isnan(given).any(1)).all():
        warning("kmeans leaves out the rows that hold NaN")
    data = _as_compared(given[is_whole], str(settings["distance"]))
    runs = (_settled(data, centres, settings) for centres in _starts(data, k, settings))
    best = min(runs, key=lambda run: run[2].sum())
    if settings["display"] != "off":
        print(f"Best total sum of distances = {best[2].sum():g}")
    for by_row in (0, 3):
        found, best[by_row] = best[by_row], np.full((len(given), best[by_row].shape[1]), np.nan)
        best[by_row][is_whole] = found
    return several(best, nargout)


@builtin("Random numbers")
def nngenc(
    bounds: Value, clusters: Value, points: Value, spread: Value = 1, *, rng: Private = None
) -> Matrix:
    """The demos' ``nngenc(bounds, clusters, points, spread)``: (R, clusters*points) samples, normal
    around centres that lie within the (R, 2) bounds.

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

"""Trees of clusters, from SciPy. Where distances tie, MATLAB may join in another order."""

from collections.abc import Sequence

import numpy as np

from ....core.checks import Matrix, count, describe, scalar
from ....core.containers import Value
from ....results import Results
from ...language.values import numeric, simple
from ...registry import builtin
from ..arguments import Options, Settings, before_text, flat, plane, several
from .correlation import METRICS, pdist

_METHODS = "single complete average weighted centroid median ward"
_CUT = Settings("cluster", "MaxClust Cutoff Criterion Depth Linkage Distance")


def tree_of(Z: Value) -> Matrix:
    """As SciPy holds it: counted from 0, with the size of each cluster."""
    from scipy.cluster.hierarchy import from_mlab_linkage

    z = plane(Z, "a tree of clusters")
    if z.shape[1] != 3 or not np.array_equal(np.sort(z[:, :2], None), np.arange(2 * len(z)) + 1):
        raise ValueError(f"a tree from linkage is needed, not this {describe(z.shape)} matrix")
    return from_mlab_linkage(np.ascontiguousarray(z))  # type: ignore[no-any-return]


def _known_method(texts: Sequence[str | None], nargout: int) -> str | None:
    return Options(_METHODS)(texts[:2], nargout) or Options(METRICS, 2)(texts, nargout)


@builtin("Statistics", check=_known_method, gives="matrix")
def linkage(X: Value, method: Value = "single", metric: Value = "euclidean") -> Value:
    """MATLAB's ``Z = linkage(X, method, metric)``, for samples in rows or the row that ``pdist``
    gives. Row k of Z joins two clusters at a distance, which makes cluster m + k.

    >>> linkage([[0], [1], [3]])
    array([[1., 2., 1.],
           [3., 4., 2.]])
    """
    from scipy.cluster.hierarchy import linkage

    x = plane(X, "linkage")
    distances = flat(x if len(x) == 1 else pdist(x, metric))
    return linkage(distances, Options(_METHODS).word(method))[:, :3] + [1, 1, 0]  # type: ignore[no-any-return]


@builtin("Statistics", check=_CUT.check(1), gives="matrix")
def cluster(Z: Value, first: Value, *options: Value) -> Value:
    """MATLAB's ``cluster(Z, 'MaxClust', n)`` and ``cluster(Z, 'Cutoff', c, 'Criterion',
    'distance')``: a column with each sample's cluster. MATLAB may number them otherwise.

    >>> cluster(linkage([[0], [1], [3]]), 'MaxClust', 2).T
    array([[2., 2., 1.]])
    """
    from scipy.cluster.hierarchy import fcluster, leaders, maxdists

    if not isinstance(first, str):  # the old form
        first, options = (
            "MaxClust" if scalar(first, "the cutoff") >= 2 else "Cutoff",
            (first, *options),
        )
    tree, settings, columns = tree_of(Z), _CUT.read([first, *options]), []
    criterion = Options("inconsistent distance").word(settings.get("criterion", "inconsistent"))
    if not (limits := {"maxclust", "cutoff"} & settings.keys()):
        raise ValueError("cluster needs 'MaxClust' or 'Cutoff'")
    for limit in flat(settings[name := max(limits)]):
        if name == "maxclust":
            # By height, since the "maxclust" of SciPy 1.11 can give too few clusters.
            heights = np.append(-1, np.sort(maxdists(tree)))
            kept = max(len(heights) - count(limit, "MaxClust", least=1), 0)
            found = fcluster(tree, heights[kept], "distance")
        else:
            found = fcluster(
                tree, np.nextafter(limit, 0), criterion, count(settings.get("depth", 2), "Depth", 1)
            )
        tops, numbers = leaders(tree, found)
        places = np.append(np.argsort(tree[:, :2].ravel("C" if name == "maxclust" else "F")), 0)
        ranks = np.argsort(np.argsort(places[tops]))  # in the order in which Z names them
        columns.append(ranks[np.argsort(numbers)][found - 1] + 1.0)
    return simple(np.column_stack(columns))


@builtin("Statistics", check=_CUT.check(1), gives="matrix")
def clusterdata(X: Value, first: Value, *options: Value) -> Value:
    """MATLAB's ``clusterdata(X, n)``, ``clusterdata(X, 'MaxClust', n, 'Linkage', method,
    'Distance', metric)``: ``linkage`` and then ``cluster``.

    >>> clusterdata([[0], [1], [3]], 2).T
    array([[2., 2., 1.]])
    """
    settings = _CUT.read(before_text([first, *options])[1])
    tree = linkage(X, settings.get("linkage", "single"), settings.get("distance", "euclidean"))
    return cluster(tree, first, *options)


@builtin("Statistics", results=2, gives="scalar matrix")
def cophenet(Z: Value, Y: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[c, d] = cophenet(Z, Y)``: the distances d along the tree, and their correlation
    with those of ``pdist``.

    >>> round(float(cophenet(linkage([[1, 3, 2]]), [[1, 3, 2]])), 4)
    0.866
    """
    from scipy.cluster.hierarchy import cophenet

    return several([*map(numeric, cophenet(tree_of(Z), flat(Y)))], nargout)


@builtin("Statistics", gives="matrix")
def inconsistent(Z: Value, depth: Value = 2) -> Value:
    """MATLAB's ``inconsistent(Z, depth)``: for each link, the mean, deviation and number of the
    heights at and below it, and how many deviations it lies above that mean.

    >>> inconsistent(linkage([[1, 3, 2]]))[1].round(4)
    array([1.5   , 0.7071, 2.    , 0.7071])
    """
    from scipy.cluster.hierarchy import inconsistent

    return simple(inconsistent(tree_of(Z), count(depth, "the depth", least=1)))

"""How a layer weighs its inputs and joins the results, for checked matrices."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..core.checks import Matrix
from ..core.releases import Release

Pairing = Callable[[Matrix, Matrix], Matrix]


def distances_by(metric: str) -> Pairing:
    def between(W: Matrix, P: Matrix) -> Matrix:
        from scipy.spatial.distance import cdist

        return cdist(np.ascontiguousarray(W), np.ascontiguousarray(P.T), metric)

    return between


def _normalised_product(W: Matrix, P: Matrix, least_total: float = 0.0) -> Matrix:
    totals = P.sum(axis=0)
    with np.errstate(all="ignore"):  # a column that sums to 0 has no shares
        return W @ (P / np.where(np.abs(totals) < least_total, least_total, totals))


_euclidean = distances_by("euclidean")

WEIGHT_FUNCTIONS: dict[str, Pairing] = {
    "dotprod": np.matmul,
    "normprod": _normalised_product,
    "dist": _euclidean,
    "negdist": lambda W, P: -_euclidean(W, P),
    "mandist": distances_by("cityblock"),
}
NET_INPUT_FUNCTIONS: dict[str, np.ufunc] = {"netsum": np.add, "netprod": np.multiply}


def weight_function(name: str, release: Release) -> Pairing:
    if name == "normprod":
        return partial(_normalised_product, least_total=release.least_total)
    return WEIGHT_FUNCTIONS[name]

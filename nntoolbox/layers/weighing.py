"""How a layer weighs its inputs and joins the results, for checked matrices."""

from collections.abc import Callable

import numpy as np

from ..core.checks import Matrix

Pairing = Callable[[Matrix, Matrix], Matrix]


def distances_by(metric: str) -> Pairing:
    def between(W: Matrix, P: Matrix) -> Matrix:
        from scipy.spatial.distance import cdist

        return cdist(np.ascontiguousarray(W), np.ascontiguousarray(P.T), metric)

    return between


def _normalised_product(W: Matrix, P: Matrix) -> Matrix:
    with np.errstate(all="ignore"):  # a column that sums to 0 has no shares
        return W @ (P / P.sum(axis=0))


_euclidean = distances_by("euclidean")

WEIGHT_FUNCTIONS: dict[str, Pairing] = {
    "dotprod": np.matmul,
    "normprod": _normalised_product,
    "dist": _euclidean,
    "negdist": lambda W, P: -_euclidean(W, P),
    "mandist": distances_by("cityblock"),
}
NET_INPUT_FUNCTIONS: dict[str, Pairing] = {"netsum": np.add, "netprod": np.multiply}

"""Where the neurons of a map stand, and which of them learn with the winner."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, count, vector
from ..core.streams.draws import Source
from .starting import symmetric
from .weighing import distances_by

Metric = Literal["cityblock", "chebyshev", "euclidean"]

MOST_NEURONS = 2**14  # the distances between them then take 2 GiB


def grid_sizes(given: Sequence[ArrayLike]) -> list[int]:
    """The checked sizes of a grid, given one by one or as a row."""
    row = vector(given[0], "the list of sizes") if len(given) == 1 else given
    sizes = [count(size, "a size of the map", least=1) for size in row]
    if not sizes:
        raise TypeError("give the number of neurons along each side of the map, such as 5, 6")
    if math.prod(sizes) > MOST_NEURONS:
        raise ValueError(f"the map has {math.prod(sizes)} neurons, but the most is {MOST_NEURONS}")
    return sizes


def grid_positions(sizes: Sequence[int]) -> Matrix:
    """One column of coordinates from 0 for each neuron, the first running fastest."""
    return np.indices(sizes, dtype=float).reshape(len(sizes), -1, order="F")


def spacings(positions: Matrix, metric: Metric) -> Matrix:
    """The distances (S, S) between the columns of ``positions``."""
    return distances_by(metric)(positions.T, positions)


def activity(M: Matrix, winner: int, radius: float) -> Matrix:
    """Each neuron's output (S,): 1 for the winner, 0.5 where M <= radius, and otherwise 0."""
    outputs = np.where(M[:, winner] <= radius, 0.5, 0.0)
    outputs[winner] = 1
    return outputs


class Neighbourhoods:
    """``activity`` without the zeros at its ends, remembered while the radius stays the same."""

    def __init__(self, M: Matrix) -> None:
        self._M, self._radius = M, math.nan
        self._known: dict[int, tuple[slice, Matrix]] = {}

    def around(self, winner: int, radius: float) -> tuple[slice, Matrix]:
        """The neurons from the first active one to the last, and their activity as a column."""
        if radius != self._radius:
            self._radius, self._known = radius, {}
        if winner not in self._known:
            outputs = activity(self._M, winner, radius)
            (active,) = outputs.nonzero()
            rows = slice(active.item(0), active.item(-1) + 1)
            self._known[winner] = rows, outputs[rows, np.newaxis].copy()
        return self._known[winner]


def hexagonal_positions(sizes: Sequence[int]) -> Matrix:
    """Like ``grid_positions``, with every other row shifted so that neighbours are 1 apart."""
    points, shift = np.zeros((0, 1)), np.zeros((0, 1))
    for dimension, size in enumerate(sizes, 1):
        height = math.sqrt(1 - float((shift * shift).sum()))
        copy = np.repeat(np.arange(size), points.shape[1])
        points = np.vstack([np.tile(points, size) + shift * (copy % 2), copy * height])
        shift = np.vstack([shift, [[height / (dimension + 1)]]])
    return points


def scattered_positions(sizes: Sequence[int], stream: Source) -> Matrix:
    """Hexagonal positions, each moved at random."""
    points = hexagonal_positions(sizes)
    points = 0.75 * (points + symmetric(stream, *points.shape) * 0.64 / len(sizes))
    return points - points.min(axis=1, keepdims=True)


def link_counts(positions: Matrix) -> Matrix:
    """The fewest links between columns, where neighbours are linked; S if there is no path."""
    from scipy.sparse import csr_matrix
    from scipy.sparse.csgraph import shortest_path

    links = csr_matrix(spacings(positions, "euclidean") <= 1.00001)
    return np.minimum(shortest_path(links, "D", unweighted=True), positions.shape[1], order="C")


TOPOLOGIES: dict[str, Callable[[Sequence[int], Source], Matrix]] = {
    "gridtop": lambda sizes, stream: grid_positions(sizes),
    "hextop": lambda sizes, stream: hexagonal_positions(sizes),
    "randtop": scattered_positions,
}
DISTANCES: dict[str, Callable[[Matrix], Matrix]] = {
    "dist": partial(spacings, metric="euclidean"),
    "mandist": partial(spacings, metric="cityblock"),
    "boxdist": partial(spacings, metric="chebyshev"),
    "linkdist": link_counts,
}

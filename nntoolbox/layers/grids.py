"""Where the neurons of a map stand, and which of them learn with the winner."""

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core.checks import Matrix, count, vector

Metric = Literal["cityblock", "chebyshev", "euclidean"]
Rows = NDArray[np.intp]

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
    from scipy.spatial.distance import cdist

    return cdist(positions.T, positions.T, metric)


def activity(M: Matrix, winners: Rows | int, radius: float) -> Matrix:
    """For each winner a column: 1 for itself, 0.5 where M <= radius, and otherwise 0."""
    winners = np.atleast_1d(winners)
    A = np.where(M[:, winners] <= radius, 0.5, 0.0)
    A[winners, np.arange(len(winners))] = 1
    return A


class Neighbourhoods:
    """``activity`` without its zeros, remembered for as long as the radius stays the same."""

    def __init__(self, M: Matrix) -> None:
        self._M, self._radius = M, math.nan
        self._known: dict[int, tuple[Rows, Matrix]] = {}

    def around(self, winner: int, radius: float) -> tuple[Rows, Matrix]:
        """The active neurons, and their activity as a column."""
        if radius != self._radius:
            self._radius, self._known = radius, {}
        if winner not in self._known:
            column = activity(self._M, winner, radius)
            rows = column.nonzero()[0]
            self._known[winner] = rows, column[rows]
        return self._known[winner]

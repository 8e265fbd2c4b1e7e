"""Learning by competition, in which an epoch is one sample and moves only a few neurons.

The rules here yield "perf", the squared distance from the sample to its winner. Before training it
is the most that this can be while the weights stay among the data.
"""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from ..core.checks import Matrix
from ..core.streams.draws import Source
from ..layers.grids import Neighbourhoods
from ..layers.learning import conscience
from .loop import Diverged, State, States

_RIGHT_CLASS_BONUS = 1e5


class Prototypes:
    """The rows of a weight matrix, which compete for the columns of P and move towards them.

    ``W`` is always the newest weights. A move leaves the previous ``W`` whole, for Ctrl-C.
    """

    def __init__(self, W: Matrix, P: Matrix) -> None:
        from scipy.spatial.distance import cdist

        self.W = W.copy()
        self._samples = np.ascontiguousarray(P.T)[:, np.newaxis]
        self._cdist = cdist

    def distances(self, sample: int) -> Matrix:
        """``dist`` from each neuron to this column of P, as a 1-D array."""
        return self._cdist(self._samples[sample], self.W)[0]

    def nearest(self, samples: slice, W: Matrix) -> np.ndarray:
        """For each of these columns of P, the first of the rows of W that are nearest to it."""
        return self._cdist(self._samples[samples, 0], W).argmin(axis=1)  # type: ignore[no-any-return]

    def move(
        self, sample: int, rows: slice | int, lr: float, activity: Matrix | None = None
    ) -> None:
        """The instar rule for these rows alone. A negative rate moves them away."""
        W = self.W.copy()
        moving = W[rows]
        step = self._samples[sample, 0] - moving
        step *= lr if activity is None else lr * activity
        moving += step
        if abs(lr) > 1 and not np.isfinite(moving).all():
            raise Diverged("a weight overflowed")
        self.W = W

    def at_start(self, **entries: float) -> State:
        """What a rule yields before training."""
        both = np.vstack([self.W, self._samples.min(axis=0), self._samples.max(axis=0)])
        return self.W, {"perf": float(np.square(np.ptp(both, axis=0)).sum()), **entries}


def drawn_samples(stream: Source, samples: int, total: int, block: int = 4096) -> Iterator[int]:
    """``total`` column numbers, one draw for each. It draws up to ``block`` ahead."""
    for done in range(0, total, block):
        yield from (stream.random(min(block, total - done)) * samples).astype(int).tolist()


def competitive(layer: Prototypes, order: Iterable[int], lr: float, c: float) -> States:
    """The winner moves. A conscience, which forgets by the factor c, helps rare winners."""
    shares = np.full(len(layer.W), 1 / len(layer.W))
    yield layer.at_start(lr=lr)
    for sample in order:
        distances = layer.distances(sample)
        winner = int((conscience(shares) - distances).argmax())
        layer.move(sample, winner, lr)
        shares *= c
        shares[winner] += 1 - c
        yield layer.W, {"perf": distances[winner] ** 2, "lr": lr}


def map_schedule(widest: float, lr: float, total: int) -> Iterator[tuple[float, float]]:
    """Release 2.0's radius and rate for each presentation. Rounding matters, so keep the forms."""
    x = (1 / total) ** (1 / math.sqrt(1000 * total))
    y = (1 / widest) ** (10 / total) if widest else 1.0
    for i in range(1, total + 1):
        yield max(1.0, widest * y**i), lr / (1 + x) * (5 / (4 + i) + x**i)


def self_organising(
    layer: Prototypes,
    order: Iterable[int],
    M: Matrix,
    schedule: Iterable[tuple[float, float]],
    lr: float,
) -> States:
    """The winner moves, and its neighbours half as far. ``lr`` is only what epoch 0 shows."""
    around = Neighbourhoods(M).around
    yield layer.at_start(lr=lr, radius=float(M.max()))
    for sample, (radius, lr) in zip(order, schedule):
        distances = layer.distances(sample)
        winner = int(distances.argmin())
        rows, activity = around(winner, radius)
        layer.move(sample, rows, lr, activity)
        yield layer.W, {"perf": distances[winner] ** 2, "lr": lr, "radius": radius}


def quantising(
    layer: Prototypes, order: Iterable[int], W2: Matrix, classes: list[int], lr: float, c: float
) -> States:
    """Release 2.0's LVQ: the right class's best neuron comes closer, and a wrong winner leaves.

    ``classes`` gives each sample's row of W2. Only that class's consciences change.
    """
    shares = np.full(len(layer.W), 1 / len(layer.W))
    bonus, kept, rates = _RIGHT_CLASS_BONUS * W2, np.where(W2, c, 1), lr * (2 * W2 - 1)
    yield layer.at_start(lr=lr)
    for sample in order:
        right, distances, biases = classes[sample], layer.distances(sample), conscience(shares)
        winner = int((biases - distances).argmax())
        best_right = int((bonus[right] - distances + biases).argmax())
        for neuron in {winner, best_right}:
            layer.move(sample, neuron, rates[right, neuron])
        shares *= kept[right]
        shares[winner] += (1 - c) * W2[right, winner]
        yield layer.W, {"perf": distances[winner] ** 2, "lr": lr}

"""The live plots of the trainers that move neurons among their inputs."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import Matrix
from ..training.loop import Run
from .canvas.panels import empty_panel
from .canvas.sketches import Frame
from .canvas.text import label
from .live import LivePlot, Plot
from .vectors import draw_classes, plotsm

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_TRAIL_POINTS = 500
_MOST_CLASSIFIED = 100


def _in_plane(vectors: Matrix) -> Matrix:
    """The first two rows; a single row lies on y = 0."""
    return np.pad(vectors[:2], [(0, 1), (0, 0)])[:2]


class ClusterPlot(LivePlot):
    """Inputs and neurons in the plane. With one input, each neuron leaves a trail."""

    title = "Competitive Learning"
    weights = "W"

    def __init__(self, name: str, plot: Plot, P: Matrix) -> None:
        self.follows_each_epoch = len(P) == 1
        super().__init__(name, plot, self._take, "squared distance")
        self._P = P.copy()
        self._trail: dict[int, Matrix] = {}

    def update(self, run: Run) -> None:
        stride = 1 + run.limit("epoch", 0) // _MOST_TRAIL_POINTS
        if len(self._P) == 1 and run.epoch % stride == 0:
            self._trail[run.epoch] = run.x[:, 0].copy()
        super().update(run)

    def _take(self, run: Run) -> Frame:
        return partial(self._draw, run.epoch, run.x.copy())

    def _draw(self, now: int, W: Matrix) -> None:
        ax, title = empty_panel(), f"{self.title}: {now} cycles"
        if len(self._P) == 1:
            trail = self._trail | {now: W[:, 0]}
            ax.plot(list(trail.values()), [now - epoch for epoch in trail], "b-", lw=0.7)
            label(ax, title, "P", "Cycles")
        else:
            label(ax, title, f"P(1),{self.weights}(1)", f"P(2),{self.weights}(2)")
        self._draw_vectors(ax, W)

    def _draw_vectors(self, ax: "Axes", W: Matrix) -> None:
        ax.plot(*_in_plane(self._P), "r+")
        ax.plot(*_in_plane(W.T), "bo", markerfacecolor="none", markeredgewidth=1.5)


class MapPlot(ClusterPlot):
    """A map's neurons, joined to their neighbours."""

    title = "Self-Organizing Map"

    def __init__(self, name: str, plot: Plot, P: Matrix, M: Matrix) -> None:
        super().__init__(name, plot, P)
        self._M = M.copy()

    def _draw_vectors(self, ax: "Axes", W: Matrix) -> None:
        if len(self._P) == 1:
            super()._draw_vectors(ax, W)
        else:
            plotsm(W, self._M, ax=ax)


class ClassPlot(ClusterPlot):
    """Some of the inputs and all the neurons, coloured by class."""

    title = "LVQ"
    weights = "W1"

    def __init__(self, name: str, plot: Plot, P: Matrix, T: Matrix, W2: Matrix) -> None:
        Q = P.shape[1]
        number = min(Q, _MOST_CLASSIFIED)
        shown = np.arange(1, number + 1) * Q // number - 1
        super().__init__(name, plot, P[:, shown])
        self._classes = np.hstack([T[:, shown], W2]).argmax(axis=0) + 1

    def _draw_vectors(self, ax: "Axes", W: Matrix) -> None:
        # One range of classes for both, so that a class has one colour even if a side lacks some.
        inputs, neurons = np.split(self._classes, [self._P.shape[1]])
        ends = self._classes.min(), self._classes.max()
        draw_classes(ax, self._P[:2], inputs, ends, "+")
        draw_classes(ax, W.T[:2], neurons, ends, "o")

"""The live plot that ``plot=True`` attaches to a training run."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix
from ..training.loop import Run
from ..training.objectives.problem import Problem
from .classes import plotpc, plotpv
from .figures import has_screen, is_inline, pyplot, refresh
from .panels import parts
from .records import ploterr, plotfa, plottr
from .surface import Position, plotep, plotes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Surface = tuple[ArrayLike, ArrayLike, ArrayLike]  # WV, BV and ES

_SHORTEST_WAIT = 0.25  # seconds
_TRAINING_PER_DRAWING = 4  # so that slow drawing takes at most a fifth of the time


@contextmanager
def _aside(name: str) -> Iterator["Figure"]:
    """Draw in the figure of this name, and then give the user's own figure back."""
    plt = pyplot()
    users = plt.gcf() if plt.get_fignums() else None
    figure = plt.figure(name)
    try:
        yield figure
    finally:
        parts.update(figure.axes)  # so that a later plot there replaces the heading too
        plt.figure(users or figure)


class LivePlot:
    """An observer that calls ``draw`` now and then, in a figure that later runs use again."""

    every = 1

    def __init__(self, name: str, draw: Callable[[Run], None], measure: str = "SSE") -> None:
        self._name, self._draw, self._measure = name.upper(), draw, measure
        self._show_in_notebook: Callable[[Figure], object] | None = None

    def start(self, run: Run) -> None:
        with _aside(self._name) as self._figure:
            self._figure.clear()
            self._draw_background()
        self._due = 0.0 if has_screen() else np.inf  # nobody would see the frames in between
        self.update(run)

    def update(self, run: Run) -> None:
        if (start := time.monotonic()) >= self._due:
            self._show(run)
            now = time.monotonic()
            self._due = now + max(_SHORTEST_WAIT, _TRAINING_PER_DRAWING * (now - start))

    def finish(self, run: Run) -> None:
        self._show(run)
        if is_inline():
            pyplot().close(self._figure)  # or the notebook shows it once more after the cell

    def _draw_background(self) -> None:
        """What is drawn only once."""

    def _show(self, run: Run) -> None:
        if not pyplot().fignum_exists(self._figure.number):  # the user closed the window
            return
        with _aside(self._name):
            self._draw(run)
        heading = f"{self._name}: epoch {run.epoch}, {self._measure} = {run.now['perf']:g}"
        self._figure.suptitle(heading)
        if not is_inline():
            refresh(self._figure)
        elif self._show_in_notebook:
            self._show_in_notebook(self._figure)
        else:
            from IPython.display import display

            if output := display(self._figure, display_id=True):
                self._show_in_notebook = output.update


class SurfacePlot(LivePlot):
    """The path of one weight and one bias over their error surface."""

    def __init__(self, name: str, surface: Surface) -> None:
        super().__init__(name, self._draw_path)
        self._surface = surface
        self._position: Position | None = None
        self._path: list[Matrix] = []

    def update(self, run: Run) -> None:
        self._path.append(run.x.copy())
        super().update(run)

    def _draw_background(self) -> None:
        plotes(*self._surface)

    def _draw_path(self, run: Run) -> None:
        for W, B in [*self._path[:: 1 + len(self._path) // 50], run.x]:
            self._position = plotep(W, B, run.now["perf"], self._position)
        self._path.clear()


def draw_chain(problem: Problem, record: Callable[[], Matrix], run: Run) -> None:
    """The classes or the fitted curve where they can be drawn, and otherwise the record."""
    P, T, layers = problem.P, problem.T, problem.network(run.x)
    if layers[0].transfer.name == "hardlim":
        if max(problem.widths) <= 3 and np.isin(T, (0, 1)).all():
            plotpv(P, T)
            plotpc(*layers[0][:2])
        else:
            ploterr(record())
    elif len(P) == len(T) == 1:
        grid = np.linspace(P.min(), P.max(), 200)[np.newaxis]
        plotfa(P, T, grid, problem.outputs(run.x, grid))
    else:
        plottr(record(), run.limit("perf", 0))


def draw_performance(measure: str, run: Run) -> None:
    """A network object's performance on each set of data that it has."""
    training = ploterr(run.record("perf"), run.limit("perf", 0))
    training.set_label("Training")
    ax = training.axes
    for row, label, colour in [("vperf", "Validation", "C2"), ("tperf", "Test", "C3")]:
        if row in run.now:
            values = run.record(row)[0]
            ax.plot(np.where(values < 1e200, values, np.nan), color=colour, label=label)
    ax.set(title="", ylabel=measure)
    ax.legend(loc="upper right")


def show_design(P: Matrix, T: Matrix, A: Matrix, TR: Matrix, goal: float) -> None:
    """Draw the network that ``solverb`` made."""
    with _aside("SOLVERB") as figure:
        if len(P) == len(T) == 1:
            order = np.argsort(P[0])
            plotfa(P, T, P[:, order], A[:, order])
        else:
            ploterr(TR, goal).axes.set(title="Network Error", xlabel="Neurons after the first")
    refresh(figure)

"""The live plot that ``plot=True`` attaches to a training run."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ..classic.feedforward import errsurf
from ..core.checks import Matrix
from ..layers.forward import layer_outputs
from ..training.loop import Run
from ..training.problem import Problem
from .classes import plotpc, plotpv
from .figures import has_screen, is_inline, pyplot, refresh
from .panels import parts
from .records import ploterr, plotfa, plottr
from .surface import plotep, plotes

_SHORTEST_WAIT = 0.25  # seconds
_TRAINING_PER_DRAWING = 4  # so that slow drawing takes at most a fifth of the time


@contextmanager
def _aside(name: str) -> Iterator[Any]:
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
    """Redraws a run now and then, in a figure that later runs of the trainer use again."""

    def __init__(
        self,
        name: str,
        problem: Problem,
        run: Run,
        record: Callable[[], Matrix],
        surface: tuple[Any, Any, Any] | None,
    ) -> None:
        self._name, self._problem, self._run, self._record = name.upper(), problem, run, record
        with _aside(self._name) as self._figure:
            self._figure.clear()
        self._notebook_output: Any = None
        self._due = 0.0 if has_screen() else np.inf  # nobody would see the frames in between
        self._position: Any = None
        self._path: list[Matrix] = []
        self._on_surface = surface is not None and len(problem.start) == 2 == sum(problem.widths)
        if surface is not None and self._on_surface:
            WV, BV, ES = surface
            with _aside(self._name):
                plotes(
                    WV, BV, errsurf(problem.P, problem.T, WV, BV, "purelin") if ES is None else ES
                )

    def update(self) -> None:
        if self._on_surface:
            self._path.append(self._run.state[1].copy())
        if (start := time.monotonic()) >= self._due:
            self._show()
            now = time.monotonic()
            self._due = now + max(_SHORTEST_WAIT, _TRAINING_PER_DRAWING * (now - start))

    def finish(self) -> None:
        self._show()
        if is_inline():
            pyplot().close(self._figure)  # or the notebook shows it once more after the cell

    def _show(self) -> None:
        plt, run = pyplot(), self._run
        if not plt.fignum_exists(self._figure.number):  # the user closed the window
            return
        with _aside(self._name):
            self._draw()
        self._figure.suptitle(f"{self._name}: epoch {run.epoch}, SSE = {run.state[0]:g}")
        if not is_inline():
            refresh(self._figure)
        elif self._notebook_output is None:
            from IPython.display import display

            self._notebook_output = display(self._figure, display_id=True)
        else:
            self._notebook_output.update(self._figure)

    def _draw(self) -> None:
        problem, (sse, x, _) = self._problem, self._run.state
        P, T, layers = problem.P, problem.T, problem.network(x)
        if self._on_surface:
            for W, B in [*self._path[:: 1 + len(self._path) // 50], x]:
                self._position = plotep(W, B, sse, self._position)
            self._path.clear()
        elif layers[0].transfer.name == "hardlim":
            if max(problem.widths) <= 3 and np.isin(T, (0, 1)).all():
                plotpv(P, T)
                plotpc(*layers[0][:2])
            else:
                ploterr(self._record())
        elif len(P) == len(T) == 1:
            grid = np.linspace(P.min(), P.max(), 200)[np.newaxis]
            plotfa(P, T, grid, layer_outputs(layers, grid)[-1])
        else:
            plottr(self._record(), self._run.goal)


def show_design(P: Matrix, T: Matrix, A: Matrix, TR: Matrix, goal: float) -> None:
    """Draw the network that ``solverb`` made."""
    with _aside("SOLVERB") as figure:
        if len(P) == len(T) == 1:
            order = np.argsort(P[0])
            plotfa(P, T, P[:, order], A[:, order])
        else:
            ploterr(TR, goal).axes.set(title="Network Error", xlabel="Neurons after the first")
    refresh(figure)

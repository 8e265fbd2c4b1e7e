"""The live plot that ``plot=True`` attaches to a training run."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix
from ..layers.forward import layer_outputs
from ..training.loop import Run
from ..training.objectives.problem import Problem
from . import scripted
from .canvas.figures import has_screen, has_window, is_inline, pyplot, refresh
from .canvas.panels import clear_figure, parts, whole_figure
from .canvas.sketches import Frame, is_open, visiting
from .classes import plotpc, plotpv
from .history import SETS, draw_progress
from .records import ploterr, plotfa, plottr
from .surface import plotep, plotes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Surface = tuple[ArrayLike, ArrayLike, ArrayLike]  # WV, BV and ES
Camera = Callable[[Run], Frame | None]  # takes the run as it is now, to be drawn later

_MOST_STEPS = 50  # of a path across the error surface
_DREW_ONLY_ERRORS = ("TRAINWH", "TRAINELM")


@dataclass(frozen=True)
class Request:
    """How a ported script wants the picture of the trainer that it is calling."""

    place: Callable[[str, Frame], object] = scripted.draw_in_place
    camera: Camera | None = None  # in place of the trainer's own


Plot = bool | Request  # a trainer's plot=


class _OwnFigure:
    """The figure of a call from Python, which later runs of the trainer use again."""

    def __init__(self, name: str) -> None:
        pyplot()
        with visiting(name) as self._figure:
            clear_figure(self._figure)
        self._show_in_notebook: Callable[[Figure], object] | None = None

    def show(self, frame: Frame, heading: str = "") -> None:
        if not is_open(figure := self._figure):  # the user closed the window
            return
        with visiting(figure):
            frame()
        parts.update(figure.axes)  # so that a later plot there replaces the heading too
        figure.suptitle(heading)
        if not is_inline():
            refresh(figure)
        elif self._show_in_notebook:
            self._show_in_notebook(figure)
        else:
            from IPython.display import display

            if output := display(figure, display_id=True):
                self._show_in_notebook = output.update

    def end(self) -> None:
        if is_inline():
            pyplot().close(self._figure)  # or the notebook shows it once more after the cell


class LivePlot:
    """An observer that draws a run at its end, and now and then before that if anyone can see."""

    follows_each_epoch = False

    def __init__(self, name: str, plot: Plot, camera: Camera, measure: str = "SSE") -> None:
        self._name, self._camera, self._measure = name.upper(), camera, measure
        self._request = plot if isinstance(plot, Request) else None
        if self._request and self._request.camera:
            self._camera = self._request.camera
        elif self._request and self._name in _DREW_ONLY_ERRORS and not self.follows_each_epoch:
            self._camera = draw_errors
        self._is_watched = has_window() if self._request else has_screen()
        self._pace = scripted.pace if self._request else scripted.Pace()
        self.every = int(self._is_watched or self.follows_each_epoch)

    def start(self, run: Run) -> None:
        if not self._request:
            self._own = _OwnFigure(self._name)
        self.update(run)

    def update(self, run: Run) -> None:
        if self._is_watched and self._pace.is_due:
            self._show(run)

    def finish(self, run: Run) -> None:
        self._show(run)
        if not self._request:
            self._own.end()

    def _show(self, run: Run) -> None:
        if not (frame := self._camera(run)):
            return
        if self._request:
            self._request.place(self._name, frame)
        else:
            heading = f"{self._name}: epoch {run.epoch}, {self._measure} = {run.now['perf']:g}"
            self._pace.show(partial(self._own.show, frame, heading))


class SurfacePlot(LivePlot):
    """The path of one weight and one bias over their error surface."""

    follows_each_epoch = True

    def __init__(self, name: str, plot: Plot, surface: Surface) -> None:
        super().__init__(name, plot, self._take)
        self._surface = [np.array(part) for part in surface]
        self._path: list[Matrix] = []
        self._stride = 1

    def update(self, run: Run) -> None:
        if run.epoch % self._stride == 0:
            self._path.append(run.x.copy())
            if len(self._path) > _MOST_STEPS:
                self._path, self._stride = self._path[::2], 2 * self._stride
        super().update(run)

    def _take(self, run: Run) -> Frame:
        path, error = [*self._path, run.x.copy()], run.now["perf"]

        def draw() -> None:
            plotes(*self._surface)
            position = None
            for W, B in path:
                position = plotep(W, B, error, position)

        return draw


def draw_errors(run: Run) -> Frame:
    """The error curve and the goal. A perceptron's goal, the least number above 0, is no line."""
    goal = run.limit("perf", 0)
    return partial(ploterr, run.record("perf"), goal if goal >= np.finfo(float).tiny else None)


def draw_chain(problem: Problem, record: Callable[[], Matrix], run: Run) -> Frame:
    """The classes or the fitted curve where they can be drawn, and otherwise the record."""
    P, T, layers = problem.P, problem.T, problem.network(run.x.copy())
    if layers[0].transfer.name == "hardlim":
        if max(problem.widths) <= 3 and ((T == 0) | (T == 1)).all():
            return partial(_draw_classes, P.copy(), T.copy(), *layers[0][:2])
        return draw_errors(run)
    has_rates = "lr" in run.now and len(TR := record()) == 2
    if len(P) == len(T) == 1 and (len(layers) == 2 or not has_rates):
        grid = np.linspace(P.min(), P.max(), 200)[np.newaxis]
        return partial(plotfa, P.copy(), T.copy(), grid, layer_outputs(layers, grid)[-1])
    return partial(plottr, TR, run.limit("perf", 0)) if has_rates else draw_errors(run)


def _draw_classes(P: Matrix, T: Matrix, W: Matrix, B: Matrix | None) -> None:
    plotpv(P, T)
    plotpc(W, B)


def _curves(run: Run) -> dict[str, Matrix]:
    return {label: run.record(row)[0] for row, label in SETS.items() if row in run.now}


def draw_performance(measure: str, run: Run) -> Frame:
    """A network object's performance on each set of data that it has."""
    curves, goal = _curves(run), run.limit("perf", 0)

    def draw() -> None:
        training = ploterr(curves["Train"], goal)
        training.set_label("Training")
        ax = training.axes
        for label, colour in [("Validation", "C2"), ("Test", "C3")]:
            if (values := curves.get(label)) is not None:
                ax.plot(np.where(values < 1e200, values, np.nan), color=colour, label=label)
        ax.set(title="", ylabel=measure)
        ax.legend(loc="upper right")

    return draw


def draw_as_release_4(run: Run) -> Frame | None:
    """What ``plotperf`` drew during ``train``, which was nothing at epoch 0."""
    if not run.epoch:
        return None
    return progress_frame(run.record("epoch")[0], _curves(run), run.limit("perf", np.nan))


def progress_frame(epochs: Matrix, curves: dict[str, Matrix], goal: float) -> Frame:
    epochs, curves = epochs.copy(), {label: values.copy() for label, values in curves.items()}
    return lambda: draw_progress(whole_figure(1, 1)[0], epochs, curves, goal)


def show_design(P: Matrix, T: Matrix, A: Matrix, TR: Matrix, goal: float, plot: Plot) -> None:
    """Draw the network that ``solverb`` made."""
    frame: Frame = partial(_draw_growth, TR.copy(), goal)
    if len(P) == len(T) == 1:
        order = np.argsort(P[0])
        frame = partial(plotfa, P.copy(), T.copy(), P[:, order], A[:, order])
    if isinstance(plot, Request):
        plot.place("SOLVERB", frame)
    else:
        figure = _OwnFigure("SOLVERB")
        figure.show(frame)
        figure.end()


def _draw_growth(TR: Matrix, goal: float) -> None:
    ploterr(TR, goal).axes.set(title="Network Error", xlabel="Neurons after the first")

"""Where and when a ported script's trainers draw. It is not as for ``plot=True``."""

import time
from typing import TYPE_CHECKING
from weakref import WeakSet

from .canvas.figures import has_window, pyplot_as_it_is, refresh
from .canvas.panels import held
from .canvas.sketches import Frame, Sketch, is_open, unseen, visiting, waiting

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SHORTEST_WAIT = 0.25  # seconds
_TRAINING_PER_DRAWING = 4  # so that slow drawing takes at most a fifth of the time
_apart: dict[str, Sketch] = {}
_opened: WeakSet["Figure"] = WeakSet()  # by a trainer, and not by the script


class Pace:
    """Spaces out the frames of a moving picture."""

    def __init__(self) -> None:
        self._due = 0.0

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def show(self, frame: Frame) -> None:
        start = time.monotonic()
        frame()
        now = time.monotonic()
        self._due = now + max(_SHORTEST_WAIT, _TRAINING_PER_DRAWING * (now - start))


pace = Pace()  # one for all runs, so that a loop of short ones is quick in a window too


def _post(name: str, sketch: Sketch) -> None:
    waiting[sketch.figure] = unseen[name] = sketch
    if has_window() and pace.is_due:
        pace.show(lambda: refresh(sketch.figure))


def draw_in_place(name: str, frame: Frame) -> None:
    """Replace the current plot, as the classic trainers did, unless the script holds it."""
    plt = pyplot_as_it_is()

    def draw() -> None:
        frame()
        held.discard(plt.gca())  # plotfa leaves it held

    if plt.gcf().axes and plt.gca() in held:
        draw_apart(name, draw)
    else:
        _post(name, Sketch(draw, plt.gcf()))


def draw_apart(name: str, frame: Frame) -> "Figure":
    """Draw in the trainer's own figure, as release 4 did."""
    _apart[name] = Sketch(frame, _figure_for(name))
    _post(name, _apart[name])
    return _apart[name].figure


def _figure_for(name: str) -> "Figure":
    """The current figure if it is empty; else that of the last run, or a new one."""
    plt = pyplot_as_it_is()
    if plt.get_fignums() and not (plt.gcf().axes or plt.gcf() in waiting):
        return plt.gcf()
    if (last := _apart.get(name)) and is_open(last.figure) and last.is_shown:
        return last.figure
    with visiting(None) as figure:
        _opened.add(figure)
    if window := figure.canvas.manager:
        window.set_window_title(f"Training with {name}")
    return figure


def make_way(number: int) -> None:
    """The script asks for this figure. If a trainer opened it, its picture moves to another."""
    for name, sketch in [*_apart.items()]:
        figure = sketch.figure
        if figure.number == number and figure in _opened and is_open(figure) and sketch.is_alone:
            del _apart[name]
            draw_apart(name, sketch.frame)
            waiting.pop(figure, None)
            pyplot_as_it_is().close(figure)

"""A diagram's own figure, which pyplot does not know, so it has no number and is never current."""

import io
from typing import TYPE_CHECKING

from ..canvas.figures import diagrams, has_window, is_inline, pyplot_as_it_is
from .drawing import draw_diagram
from .layout import Diagram

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_KEPT = 30


def _figure(diagram: Diagram) -> "Figure":
    pyplot_as_it_is()
    from matplotlib.figure import Figure

    draw_diagram(figure := Figure(), diagram)
    return figure


def as_png(diagram: Diagram) -> bytes:
    _figure(diagram).savefig(stream := io.BytesIO(), format="png", dpi=100)
    return stream.getvalue()


def _in_cell(diagram: Diagram) -> "Figure":
    from IPython import get_ipython
    from IPython.display import Image, display

    shell, figure = get_ipython(), _figure(diagram)
    cell = shell.execution_count
    display(picture := Image(as_png(diagram)))

    def display_again() -> None:
        if shell.execution_count != cell:  # as the cell's value, it would appear twice
            display(picture)

    figure._ipython_display_ = display_again  # type: ignore[attr-defined]
    return figure


def _in_window(diagram: Diagram) -> "Figure":
    window = pyplot_as_it_is().new_figure_manager(0)
    draw_diagram(window.canvas.figure, diagram, room=(16, 9))
    window.set_window_title(diagram.title or "Neural Network")
    window.show()
    window.canvas.flush_events()
    return window.canvas.figure


def _close(figure: "Figure") -> None:
    if window := figure.canvas.manager:
        window.destroy()


def show_diagram(diagram: Diagram) -> "Figure":
    """In the notebook or a window at once; and otherwise ``show_figures`` saves it."""
    if is_inline():
        return _in_cell(diagram)
    if diagram not in diagrams:  # a loop may train and view one shape many times
        if len(diagrams) == _MOST_KEPT:
            _close(diagrams.pop(next(iter(diagrams))))
        diagrams[diagram] = figure = (_in_window if has_window() else _figure)(diagram)
        figure.canvas.mpl_connect("close_event", lambda event: diagrams.pop(diagram, None))
    return diagrams[diagram]

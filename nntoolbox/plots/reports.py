"""The figure that each plot of a network object has to itself."""

import math
from typing import TYPE_CHECKING, Literal, cast

from .canvas.figures import pyplot
from .canvas.panels import enlarge, whole_figure
from .canvas.sketches import new_figure
from .canvas.text import verbatim

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

SET_COLORS = ("tab:blue", "tab:green", "tab:red", "dimgray")  # training, validation, test, all


def set_color(index: int) -> str:
    return SET_COLORS[index] if index < len(SET_COLORS) else f"C{index}"


def current_figure() -> "Figure":
    return cast("Figure", pyplot().gcf())


def draw_notice(words: str) -> None:
    """Words in place of a plot that cannot be drawn."""
    (ax,) = own_panels(1)
    ax.text(0.5, 0.5, words, ha="center", va="center", size="large")
    ax.set_axis_off()


def own_panels(number: int, stacked: bool = False, side: float = 4.8) -> list["Axes"]:
    """Panels in the current figure if it is empty, and else in a new one."""
    plt = pyplot()
    if plt.gcf().axes:
        new_figure()
    columns = 1 if stacked else math.ceil(math.sqrt(number))
    rows = math.ceil(number / columns)
    height = 1.6 * rows if stacked else side * rows**0.7
    panels = whole_figure(rows, columns)
    enlarge(plt.gcf(), max(6.4, side * columns**0.7), max(4.8, height))
    for spare in panels[number:]:
        spare.remove()
    return panels[:number]


def plain_legend(
    ax: "Axes",
    place: Literal["best", "upper right", "lower right"] = "best",
    columns: int = 1,
    size: str | None = None,
    scale: float | None = None,
) -> None:
    """A legend whose entries, which may be a user's text, are shown as they stand."""
    for text in ax.legend(loc=place, ncols=columns, fontsize=size, markerscale=scale).get_texts():
        verbatim(text)

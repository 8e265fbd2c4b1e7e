"""The figure that each plot of a network object has to itself."""

import math
from typing import TYPE_CHECKING, Literal

from .figures import pyplot
from .panels import enlarge, whole_figure
from .sketches import new_figure
from .text import verbatim

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SET_COLORS = ("tab:blue", "tab:green", "tab:red", "dimgray")  # training, validation, test, all


def set_color(index: int) -> str:
    return SET_COLORS[index] if index < len(SET_COLORS) else f"C{index}"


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


def plain_legend(ax: "Axes", place: Literal["best", "upper right", "lower right"] = "best") -> None:
    """A legend whose entries, which may be a user's text, are shown as they stand."""
    for text in ax.legend(loc=place).get_texts():
        verbatim(text)

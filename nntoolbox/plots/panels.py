"""Where a plot goes, and MATLAB's ``hold``."""

from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from .figures import pyplot

held: WeakSet[Any] = WeakSet()  # axes that a ported script's next plot adds to
parts: WeakSet[Any] = WeakSet()  # axes that are one panel of a larger plot
colour_maps: WeakKeyDictionary[Any, str] = WeakKeyDictionary()  # by figure


def whole_figure(rows: int, columns: int, first_3d: bool = False) -> list[Any]:
    """Clear the current figure and divide it into panels."""
    figure = pyplot().gcf()
    figure.clear()
    figure.set_layout_engine("constrained")
    panels = [
        figure.add_subplot(rows, columns, k + 1, projection="3d" if first_3d and not k else None)
        for k in range(rows * columns)
    ]
    parts.update(panels)
    return panels


def empty_panel(ax: Any = None, three_d: bool = False) -> Any:
    """Clear ``ax``, or else the current axes, for a new plot."""
    if ax is None:
        plt = pyplot()
        if plt.gca() in parts:
            plt.clf()
        ax = plt.gca()
        if (ax.name == "3d") != three_d:
            figure, place = ax.figure, ax.get_subplotspec()
            ax.remove()
            return figure.add_subplot(place, projection="3d" if three_d else None)
    elif (ax.name == "3d") != three_d:
        raise ValueError(f"this plot needs {'3-D' if three_d else '2-D'} axes")
    ax.clear()
    held.discard(ax)
    return ax


def remove(handles: Any) -> None:
    """Take earlier artists off their axes, unless something has done so already."""
    for artist in handles if isinstance(handles, (list, tuple)) else [handles]:
        if not hasattr(artist, "axes"):
            raise TypeError("H must be what an earlier call of this plot returned")
        if artist.axes is not None and artist in artist.axes.get_children():
            artist.remove()

"""Where a plot goes, and MATLAB's ``hold``."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakSet

from .figures import pyplot

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

held: WeakSet["Axes"] = WeakSet()  # axes that a ported script's next plot adds to
fits: WeakSet["Axes"] = WeakSet()  # held by plotfa for more curves, and not for another whole plot
parts: WeakSet["Axes"] = WeakSet()  # axes that are one panel of a larger plot
# Axes that hold only curves and plain labels, with the letters of their logarithmic scales.
only_curves: WeakKeyDictionary["Axes", str] = WeakKeyDictionary()
# Figures that one plot has made larger, with their sizes before and after.
_enlarged: WeakKeyDictionary["Figure", tuple[list[float], list[float]]] = WeakKeyDictionary()


def enlarge(figure: "Figure", width: float, height: float) -> None:
    """Give a figure this size until it is cleared, unless the user has chosen one."""
    before = list(figure.get_size_inches())
    if before == list(pyplot().rcParams["figure.figsize"]):
        figure.set_size_inches(width, height)
        _enlarged[figure] = before, list(figure.get_size_inches())


def clear_figure(figure: "Figure") -> None:
    figure.clear()
    before, after = _enlarged.pop(figure, ([], []))
    if after == list(figure.get_size_inches()):
        figure.set_size_inches(before[0], before[1])


def with_round_ticks(ax: "Axes") -> "Axes":
    """Make automatic ticks step by 1, 2 or 5, as MATLAB's do. matplotlib's also step by 2.5."""
    from matplotlib.ticker import AutoLocator

    if ax.name != "polar":
        for axis in (ax.xaxis, ax.yaxis, getattr(ax, "zaxis", ax.yaxis)):
            if isinstance(locator := axis.get_major_locator(), AutoLocator):
                locator.set_params(steps=[1, 2, 5, 10])
    return ax


def whole_figure(rows: int, columns: int, first_3d: bool = False) -> list["Axes"]:
    """Clear the current figure and divide it into panels."""
    figure = pyplot().gcf()
    clear_figure(figure)
    figure.set_layout_engine("constrained")
    panels = [
        figure.add_subplot(rows, columns, k + 1, projection="3d" if first_3d and not k else None)
        for k in range(rows * columns)
    ]
    parts.update(map(with_round_ticks, panels))
    return panels


def _current_as(projection: str) -> "Axes":
    plt = pyplot()
    if plt.gca() in parts:
        clear_figure(plt.gcf())
    ax = plt.gca()
    if ax.name == projection:
        return ax
    figure, place, box = ax.figure, ax.get_subplotspec(), ax.get_position()
    ax.clear()  # so that what it showed knows that it is gone
    ax.remove()
    if place is None:
        return figure.add_axes(box.bounds, projection=projection)
    return figure.add_subplot(place, projection=projection)


def empty_panel(ax: "Axes | None" = None, three_d: bool = False, polar: bool = False) -> "Axes":
    """Clear ``ax``, or else the current axes, for a new plot."""
    if ax is None:
        ax = _current_as("3d" if three_d else "polar" if polar else "rectilinear")
        for twin in ax.get_shared_x_axes().get_siblings(ax):  # the right-hand scale of plotyy
            if twin is not ax and twin.get_position().bounds == ax.get_position().bounds:
                twin.remove()
    elif (ax.name == "3d") != three_d:
        raise ValueError(f"this plot needs {'3-D' if three_d else '2-D'} axes")
    ax.clear()
    if ax.name == "rectilinear":  # clear() keeps these
        ax.set(box_aspect=None, aspect="auto")
    held.discard(ax)
    fits.discard(ax)
    only_curves.pop(ax, None)
    return with_round_ticks(ax)


def titled_panel(ax: "Axes | None" = None, three_d: bool = False) -> "Axes":
    """``empty_panel``, unless ``hold`` is on in the current axes and they can take this plot."""
    if ax is not None or (current := pyplot().gca()) not in held or current in fits:
        return empty_panel(ax, three_d)
    if current.has_data() and (current.name == "3d" or not three_d):
        only_curves.pop(current, None)
        return with_round_ticks(current)
    held.add(ax := empty_panel(None, three_d))
    return ax


def remove(handles: "Artist | Sequence[Artist]") -> None:
    """Take earlier artists off their axes, unless something has done so already."""
    for artist in handles if isinstance(handles, Sequence) else [handles]:
        if not hasattr(artist, "axes"):
            raise TypeError("H must be what an earlier call of this plot returned")
        if artist.axes is not None and artist in artist.axes.get_children():
            artist.remove()

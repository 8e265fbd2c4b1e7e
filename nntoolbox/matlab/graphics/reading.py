"""``get``, ``findobj`` and ``ishandle``: reading the properties of what is drawn."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ...core.containers import Value, cell_of, duplicate
from ...core.errors import Unsupported
from ...plots.canvas.figures import open_figures, pyplot
from ...plots.canvas.panels import held
from ...plots.canvas.styles import colour, marker
from ..language.values import array, numeric, simple
from ..registry import builtin
from .arguments import known_pairs, pairs_in, property_name
from .handles import SCREEN, Thing, find, handle, handles, kind, notes, parts_of, things
from .properties import ticks_of

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

_DEFAULTS: dict[str, Value] = {
    "visible": "on", "box": "on", "tag": "", "name": "", "displayname": "", "units": "pixels",
    "userdata": np.zeros((0, 0)), "fontname": "Helvetica", "fontsize": 10.0, "linewidth": 0.5,
    "screensize": np.array([[1.0, 1, 1920, 1080]]),
}  # fmt: skip


def _row(values: ArrayLike) -> Value:
    return simple(np.array(values, dtype=float, ndmin=2))


def series(ax: "Axes", needed: int | None = None) -> list[Thing]:
    """What is plotted in ``ax``, oldest first. Past the ``needed`` ones, lines may be gathered."""
    for line in ax.lines[:needed]:
        if hasattr(line, "separate"):
            line.separate()
    plotted = {*ax.lines, *ax.collections, *ax.patches}
    return list(dict.fromkeys(notes(a).group or a for a in ax.get_children() if a in plotted))


def _of_axes(ax: "Axes", name: str) -> Value | None:
    letter, rest = name[0], name[1:]
    if axis := getattr(ax, f"{letter}axis", None):
        if rest == "lim":
            return _row(sorted(getattr(ax, f"get_{name}")()))
        if rest == "tick":
            return _row(ticks_of(ax, letter))
        if rest == "ticklabel" and name not in notes(ax).told:
            labels = [f"{tick:g}" for tick in ticks_of(ax, letter)]
            return cell_of(labels, (len(labels), 1))
        if rest == "label":
            return handle(axis.label)
        if rest == "scale":
            return str(axis.get_scale())
    if name == "title":
        return handle(ax.title)
    if name == "children":
        return handles([*ax.images, *series(ax), *ax.texts][::-1])
    if name == "nextplot":
        return "add" if ax in held else "replace"
    if name == "zlim":
        return _row([-1, 1])
    return _row(ax.get_position().bounds) if name == "position" else None


def _of_window(thing: Thing, name: str) -> Value | None:
    if kind(thing) == "root":
        if name == "currentfigure":
            return handle(pyplot().gcf()) if open_figures() else np.zeros((0, 0))
        return handles(open_figures()[::-1]) if name == "children" else None
    (figure,) = [figure for figure in open_figures() if figure is thing]
    if name == "currentaxes":
        return handle(figure.gca()) if figure.axes else np.zeros((0, 0))
    if name == "children":
        return handles(figure.axes[::-1])
    if name == "position" and name not in notes(figure).told:
        return _row([1, 1, *(96 * figure.get_size_inches()).round()])
    return handle(figure) if name == "number" else None


def _of_artist(artist: "Artist", name: str) -> Value | None:
    from matplotlib.colors import to_rgb

    if name == "parent":
        is_panel = artist.axes is None or artist.axes is artist
        return handle(artist.figure if is_panel else artist.axes)  # type: ignore[arg-type]
    if name in ("xdata", "ydata", "zdata") and hasattr(artist, "get_data_3d"):
        return _row(artist.get_data_3d()["xyz".index(name[0])])
    getter = getattr(artist, "get_text" if name == "string" else f"get_{name}", None)
    if getter is None or (name in notes(artist).told and not name.endswith(("color", "data"))):
        return None
    if name.endswith("color"):
        found = getter()
        return found if isinstance(found, str) and found == "none" else _row(to_rgb(found))
    if name in ("xdata", "ydata", "linewidth", "markersize", "fontsize", "rotation"):
        return _row(getter())
    if name == "position":
        return _row([*getter(), 0])
    if name == "marker":
        shown = getter()
        return next((m for m in "*phd" if marker(m) == shown), str(shown).lower())
    if name == "linestyle":
        return str(getter()).lower()
    return str(getter()) if name == "string" else None


def _read(thing: Thing, name: str) -> Value:
    found: Value | None = kind(thing) if name == "type" else None
    if found is None and kind(thing) in ("root", "figure"):
        found = _of_window(thing, name)
    elif found is None and kind(thing) == "axes" and name != "parent":
        found = _of_axes(thing, name)  # type: ignore[arg-type]
    elif found is None and (name == "parent" or kind(thing) in ("line", "text")):
        found = _of_artist(parts_of(thing)[0], name)
    if found is None:
        found = duplicate(notes(thing).told.get(name, _DEFAULTS.get(name)))
    if found is None:
        raise Unsupported(f"get cannot read the property {name!r} of this {kind(thing)}")
    return found


def _names_a_property(texts: Sequence[str | None], nargout: int) -> str | None:
    return known_pairs(after=1)([*texts, None], nargout)


@builtin("Drawing", draws=True, check=_names_a_property)
def get(h: Value, name: str) -> Value:
    """MATLAB's ``get(h, 'XData')``, ``get(gca, 'XLim')``. Several handles give a column of cells.

    >>> get(matlab.plot([[4, 9]]), 'YData')
    array([[4., 9.]])
    """
    values = [_read(thing, property_name(name)) for thing in things(h)]
    if not values:
        return np.zeros((0, 0))
    return values[0] if len(values) == 1 else cell_of(values, (len(values), 1))


def _family(thing: Thing) -> Iterator[Thing]:
    yield thing
    if kind(thing) in ("root", "figure", "axes"):
        for child in things(_read(thing, "children")):
            yield from _family(child)


def _has(thing: Thing, name: str, value: Value) -> bool:
    from matplotlib.colors import to_rgb

    try:
        found = _read(thing, name)
    except ValueError:  # this kind of object has no such property
        return False
    if name.endswith("color") and not isinstance(found, str):
        return to_rgb(colour(found)) == to_rgb(colour(value))  # type: ignore[arg-type]
    if name == "type":
        value = str(value).lower()
    return np.array_equal(array(found), array(value))


@builtin("Drawing", check=known_pairs())
def findobj(*args: Value) -> Value:
    """MATLAB's ``findobj(gca, 'Type', 'line')``: the handles, newest first, of all objects in these
    or in any figure that have the properties.

    >>> h = matlab.plot([[1, 2]], [[1, 2]], 'r', [[3, 4]], [[5, 6]], 'b')
    >>> get(findobj('Color', 'b'), 'YData')
    array([[5., 6.]])
    """
    roots: list[Thing] = [SCREEN]
    if args and not isinstance(args[0], str):
        roots, args = things(args[0]), args[1:]
    pairs, everything = pairs_in(args), (thing for root in roots for thing in _family(root))
    return handles([t for t in everything if all(_has(t, *pair) for pair in pairs.items())])


@builtin("Drawing", aliases="ishghandle isgraphics")
def ishandle(h: Value) -> Value:
    """MATLAB's ``ishandle(h)``: for each number, whether its object still exists.

    >>> ishandle([[matlab.figure(), 7]])
    array([[ True, False]])
    """
    numbers = numeric(h)
    exists = [find(number) is not None for number in numbers.ravel().tolist()]
    return simple(np.array(exists, dtype=bool).reshape(numbers.shape))

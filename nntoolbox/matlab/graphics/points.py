"""Plots of separate points and arrows."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import scalar, vector
from ...core.containers import Value
from ...plots.canvas.styles import Style, colour, marker
from ..builtins.arguments import flat
from ..builtins.stats.groups import grouped, names_of
from ..language.values import numeric
from ..registry import builtin
from .arguments import data_and_style, drawing, has_word, known_pairs, split_pairs
from .colours import colour_map
from .handles import handles
from .labels import make_legend
from .properties import apply, finish, hollow
from .targets import next_axes, select_axes

_FILLED = ("filled", "fill")


def _scatter(args: Sequence[Value], size: int) -> Value:
    rest, pairs = split_pairs(select_axes(args), _FILLED)
    (data, style), ax = data_and_style(rest), next_axes(three_d=size == 3)
    points = [flat(values) for values in data[:size]][: 3 if ax.name == "3d" else 2]
    sizes, colours = [*map(numeric, data[size:]), np.empty(0), np.empty(0)][:2]
    look: dict = {"marker": marker(style.marker or "o"), "s": sizes.ravel() if sizes.size else 36}
    if not colours.size:
        look["color"] = style.colour_on(ax)
    elif colours.shape[1] == 3 and (colours.size != len(points[0]) or colours.max() <= 1):
        look["c"] = colours
    else:
        look |= {"c": colours.ravel(), "cmap": colour_map(ax)}
    dots = ax.scatter(*points, **look)
    if not (has_word(rest, *_FILLED) or style.marker in (".", "+", "x", "*") or "cmap" in look):
        dots.set(edgecolor=dots.get_facecolor(), facecolor="none")
    return finish([dots], pairs)


@drawing(check=known_pairs(*_FILLED))
def scatter(*args: Value) -> Value:
    """MATLAB's ``scatter(x, y, sizes, colours, style, 'filled')``.

    >>> h = scatter([[1, 2]], [[3, 4]], 'r')
    """
    return _scatter(args, 2)


@drawing(check=known_pairs(*_FILLED))
def scatter3(*args: Value) -> Value:
    """MATLAB's ``scatter3(x, y, z, sizes, colours, style, 'filled')``.

    >>> h = scatter3([[1, 2]], [[3, 4]], [[5, 6]])
    """
    return _scatter(args, 3)


@builtin("Drawing", quiet=True, draws=True)
def gscatter(
    x: Value,
    y: Value,
    group: Value,
    colours: Value = "",
    markers: Value = "",
    sizes: Value = "",
    legend: str = "on",
    x_name: str = "",
    y_name: str = "",
) -> Value:
    """MATLAB's ``gscatter(x, y, group, 'rgb', 'o+x', sizes)``: a colour for each group, and a
    legend. It returns a handle for each group.

    >>> gscatter([[1, 2, 3]], [[1, 2, 3]], [[1, 2, 1]]).shape
    (2, 1)
    """
    (labels, classes), across, up = grouped(group), vector(x, "x"), vector(y, "y")
    if not len(labels) == len(across) == len(up):
        raise ValueError("x, y and the groups must have the same length")
    names = names_of(classes)
    palette = list(colours if isinstance(colours, str) else numeric(colours))
    shapes, widths = markers if isinstance(markers, str) and markers else ".", flat(sizes)
    ax, lines = next_axes(), []
    for k in range(len(names)):
        look = Style(marker=shapes[k % len(shapes)]).keywords(ax)
        look["color"] = colour(palette[k % len(palette)]) if palette else None
        look["markersize"] = widths[k % len(widths)] if len(widths) else 8
        lines += hollow(ax.plot(across[labels == k], up[labels == k], **look))
    if legend != "off":
        make_legend(ax, lines, names, {})
    apply(ax.xaxis.label, {"string": x_name})
    apply(ax.yaxis.label, {"string": y_name})
    return handles(lines)


@drawing(check=known_pairs(*_FILLED))
def quiver(*args: Value) -> Value:
    """MATLAB's ``quiver(u, v)``, ``quiver(x, y, u, v, scale, colour)``. With a scale of 0 the
    arrows have their true lengths.

    >>> h = quiver(0, 0, 1, 2, 0)
    """
    rest, pairs = split_pairs(select_axes(args), _FILLED)
    (data, style), ax = data_and_style(rest), next_axes()
    stretch = scalar(data.pop(), "the scale") if len(data) % 2 else 1
    *places, u, v = map(numeric, data)
    places = places or [np.arange(1.0, n + 1) for n in u.shape[::-1]]
    x, y = places if places[0].size == u.size == places[1].size else np.meshgrid(*places)
    x, y, u, v = (flat(values) for values in (x, y, u, v))
    spacing, longest = np.hypot(np.ptp(x), np.ptp(y)) / np.sqrt(2 * len(x)), np.hypot(u, v).max()
    if stretch and spacing and longest > 0:
        u, v = (part * 0.9 * stretch * spacing / longest for part in (u, v))
    colour_name = style.colour_on(ax) or "C0"
    arrows = ax.quiver(x, y, u, v, angles="xy", scale_units="xy", scale=1, color=colour_name)
    ax.update_datalim(np.column_stack([x + u, y + v]))
    ax.autoscale_view()
    return finish([arrows], pairs)

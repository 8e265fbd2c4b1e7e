"""Plots of curves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

import numpy as np

from ...core.checks import vector
from ...core.containers import Handle, Value
from ...core.errors import Unsupported
from ...core.nargout import leading, wanted
from ...plots.canvas.figures import pyplot
from ...plots.canvas.panels import held
from ...plots.curves import columns_of, draw_curves, groups
from ...results import Results
from ..builtins.arguments import OfSeveral
from ..language.values import numeric
from ..registry import builtin
from .arguments import data_and_style, drawing, has_word, known_pairs, split_pairs
from .handles import Group, handle, handles, is_handle, notes
from .properties import apply, finish, hollow
from .targets import axes_for_curves, next_axes, select_axes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D

    from .gathered import Gathered

_SCALES = {"plot": "", "semilogx": "x", "semilogy": "y", "loglog": "xy"}
_CROWD = 16  # children of axes, ten of which are always there


def _gathered(ax: "Axes", args: Sequence[Value]) -> float | None:
    """The handle of a curve, if it could join the many small ones in these axes."""
    if len(args) < 3 or not isinstance(args[2], str) or ax.name != "rectilinear":
        return None
    if is_handle(args[0]):  # of axes
        return None
    known, children = notes(ax), len(ax.get_children())
    if children < _CROWD or not known.gathers:
        return None
    gathered = cast("Gathered | None", known.gathered)
    if not (gathered and gathered.is_newest(children)):
        from . import gathered as module  # it imports matplotlib

        known.gathered = gathered = module.Gathered(children)
    return gathered.take(ax, *args)


def _curves(args: Sequence[Value], logarithmic: str = "", **keywords: str) -> Value:
    ax = pyplot().gca()
    if ax in held and not keywords and (number := _gathered(ax, args)):
        return number
    data, pairs = split_pairs(select_axes(args))
    if "parent" in pairs:
        select_axes([pairs["parent"]])
    curves = [(columns_of(*xy), style) for xy, style in groups(data)]
    look = [keywords, *((style, x.shape[1], y.shape[1]) for (x, y), style in curves)]
    ax, lines = axes_for_curves(logarithmic, look)
    if lines:
        columns = (xy for (x, y), _ in curves for xy in zip(*np.broadcast_arrays(x.T, y.T)))
        for drawn, (x, y) in zip(lines, columns):
            drawn.set_data(x, y)
        ax.relim()
        ax.autoscale()
    else:
        lines = hollow(draw_curves(ax, data, keywords))
        notes(ax).last_plot = None if ax in held else (look, lines)
    return finish(lines, pairs)


def _plot(usage: str, logarithmic: str = "", aliases: str = "", **keywords: str) -> OfSeveral:
    return drawing(usage, aliases)(lambda *args: _curves(args, logarithmic, **keywords))


plot = _plot("h = plot(x, y, style, ...): nntoolbox.plot, obeying hold", aliases="comet")
semilogx = _plot("semilogx(x, y): plot with a logarithmic x axis", "x")
semilogy = _plot("semilogy(x, y): plot with a logarithmic y axis", "y")
loglog = _plot("loglog(x, y): plot with both axes logarithmic", "xy")
stairs = _plot("stairs(x, y, style): plot in steps", drawstyle="steps-post")


def _in_space(ax: "Axes", args: Sequence[Value]) -> list["Line2D"]:
    lines = []
    for data, style in groups(args, 3):
        if len(data) < 3:
            raise ValueError("a curve in space needs x, y and z")
        pattern = max(map(numeric, data), key=np.size)
        xyz = np.broadcast_arrays(*(columns_of(values, pattern)[0].T for values in data))
        for curve in zip(*xyz):
            lines += ax.plot(*curve[: 3 if ax.name == "3d" else 2], **style.keywords(ax))
    return hollow(lines)


@drawing()
def plot3(*args: Value) -> Value:
    """MATLAB's ``plot3(x, y, z, style, ..., 'LineWidth', 2)``.

    >>> matlab.get(plot3([[0, 1]], [[0, 1]], [[2, 3]], 'k*'), 'ZData')
    array([[2., 3.]])
    """
    data, pairs = split_pairs(select_axes(args))
    return finish(_in_space(next_axes(three_d=True), data), pairs)


@drawing()
def line(*args: Value) -> Value:
    """MATLAB's ``line(x, y)``, ``line(x, y, z)``, ``line('XData', x, 'YData', y)``: add a line,
    whatever ``hold`` says.

    >>> h = line([[0, 1]], [[0, 1]], 'Color', 'r')
    """
    if number := _gathered(pyplot().gca(), args):
        return number
    data, pairs = split_pairs(select_axes(args))
    ax, data = pyplot().gca(), data or [pairs.get(f"{x}data", np.array([0, 1])) for x in "xy"]
    in_space = len(data) == 3 and not isinstance(data[2], str)
    return finish(_in_space(ax, data) if in_space else hollow(draw_curves(ax, data, {})), pairs)


@drawing(aliases="polarplot")
def polar(*args: Value) -> Value:
    """MATLAB's ``polar(theta, r, style)``.

    >>> h = polar([[0, 1, 2]], [[1, 2, 3]])
    """
    data, pairs = split_pairs(select_axes(args))
    ax, lines = next_axes(polar=True), []
    for values, style in groups(data):
        angles, radii = np.broadcast_arrays(*columns_of(*values))
        # matplotlib would move the origin to the lowest radius.
        lines += ax.plot(angles + np.pi * (radii < 0), np.abs(radii), **style.keywords(ax))
    return finish(hollow(lines), pairs)


@drawing(check=known_pairs("filled", "fill"))
def stem(*args: Value) -> Value:
    """MATLAB's ``stem(y)``, ``stem(x, y, style, 'filled')``.

    >>> h = stem([[1, 2]], 'r')
    """
    rest, pairs = split_pairs(select_axes(args), ("filled", "fill"))
    (data, style), ax, drawn = data_and_style(rest), next_axes(), []
    heads = style._replace(line="", marker=style.marker or "o")
    for x, y in zip(*(part.T for part in np.broadcast_arrays(*columns_of(*data)))):
        dots = ax.plot(x, y, **heads.keywords(ax))
        stalks = np.column_stack([0 * y, y, np.nan * y]).ravel()
        dots = dots if has_word(rest, "filled", "fill") else hollow(dots)
        stems = ax.plot(x.repeat(3), stalks, style.line or "-", color=dots[0].get_color())
        drawn.append(Group(dots + stems))
    return finish(drawn, pairs)


@drawing(check=known_pairs("filled", "fill"))
def stem3(*args: Value) -> Value:
    """MATLAB's ``stem3(Z)``, ``stem3(x, y, z, style, 'filled')``.

    >>> h = stem3([[1, 2]], [[1, 2]], [[3, 4]])
    """
    rest, pairs = split_pairs(select_axes(args), ("filled", "fill"))
    data, style = data_and_style(rest)
    if len(data) == 1:
        data = [*(np.indices(numeric(data[0]).shape)[::-1] + 1.0), *data]
    x, y, z = (numeric(values).ravel() for values in data)
    ax, heads = next_axes(three_d=True), style._replace(line="", marker=style.marker or "o")
    shown = 3 if ax.name == "3d" else 2
    dots = ax.plot(*(x, y, z)[:shown], **heads.keywords(ax))
    dots = dots if has_word(rest, "filled", "fill") else hollow(dots)
    stalks = x.repeat(3), y.repeat(3), np.column_stack([0 * z, z, np.nan * z]).ravel()
    stems = ax.plot(*stalks[:shown], style.line or "-", color=dots[0].get_color())
    return finish([Group(dots + stems)], pairs)


@drawing()
def errorbar(*args: Value) -> Value:
    """MATLAB's ``errorbar(y, e)``, ``errorbar(x, y, e, style)``, ``errorbar(x, y, below, above)``.

    >>> h = errorbar([[1, 2]], [[3, 4]], [[1, 1]])
    """
    rest, pairs = split_pairs(select_axes(args))
    (data, style), ax, drawn = data_and_style(rest), next_axes(), []
    points, errors = (data[:1], data[1:]) if len(data) == 2 else (data[:2], data[2:])
    below, above = (np.abs(columns_of(errors[k])[1]) for k in (0, -1))
    for x, y, *spans in zip(
        *(a.T for a in np.broadcast_arrays(*columns_of(*points), below, above))
    ):
        bars = ax.errorbar(x, y, spans, capsize=3, **style.keywords(ax))
        drawn.append(Group(bars.get_children(), bars))
    return finish(drawn, pairs)


def _plain_scales(texts: Sequence[str | None], nargout: int) -> str | None:
    if any(text is not None and text.lower() not in _SCALES for text in texts):
        return f"it draws only with {', '.join(_SCALES)}: use subplot for other kinds"
    return None


@builtin("Drawing", results=3, quiet=True, draws=True, check=_plain_scales)
def plotyy(
    x1: Value,
    y1: Value,
    x2: Value,
    y2: Value,
    left: str | Handle = "plot",
    right: str | Handle | None = None,
    *,
    nargout: int = 1,
) -> Value | Results:
    """MATLAB's ``[ax, h1, h2] = plotyy(x1, y1, x2, y2, 'semilogy', 'plot')``: a scale on each side.

    >>> plotyy([[1, 2]], [[1, 2]], [[1, 2]], [[90, 10]]).shape
    (1, 2)
    """
    names = [str(name).lstrip("@").lower() for name in (left, right or left)]
    if problem := _plain_scales(names, nargout):
        raise Unsupported(f"plotyy: {problem}")
    first = next_axes()
    panels, curves = [first, first.twinx()], []
    for side, (ax, xy, name) in enumerate(zip(panels, ([x1, y1], [x2, y2]), names)):
        ax.set(**{f"{letter}scale": "log" for letter in _SCALES[name]})
        ax.tick_params("y", colors=pyplot().cm.tab10(side))
        ax.set_prop_cycle(color=pyplot().cm.tab10.colors[side::2])
        curves.append(handles(draw_curves(ax, xy, {})))
    pyplot().sca(first)
    return leading([np.array([list(map(handle, panels))]), *curves], wanted(nargout, 3))


def _takes_a_handle(texts: Sequence[str | None], nargout: int) -> str | None:
    if texts and texts[0] is not None:
        return "it takes a function handle, not text: write @(x) before the formula, or @name"
    return known_pairs()(texts, nargout)


def _graph(function: Handle, args: Sequence[Value], reach: float) -> Value:
    if not callable(function):
        raise TypeError(_takes_a_handle(["text"], 0))
    limits = np.array([-reach, reach])
    if args and not isinstance(args[0], str):
        limits, args = vector(args[0], "the limits"), args[1:]
    x = np.linspace(limits[0], limits[1], 401)
    with np.errstate(all="ignore"):  # point by point, since it may not be written for arrays
        y = np.array([numeric(function(point)).ravel() for point in x])
    drawn = _curves([x, y, *args])
    apply(pyplot().gca(), dict(zip(("xlim", "ylim"), limits.reshape(-1, 2))))
    return drawn


@drawing(check=_takes_a_handle)
def fplot(function: Handle, *args: Value) -> Value:
    """MATLAB's ``fplot(@f, [low high], style)``; by default from -5 to 5. It returns handles.

    >>> h = fplot(Handle(tansig), [[-3, 3]], 'r')
    """
    return _graph(function, args, 5)


@drawing(check=_takes_a_handle)
def ezplot(function: Handle, limits: Value | None = None) -> Value:
    """MATLAB's ``ezplot(@f, [low high])`` of one variable; by default from -2*pi to 2*pi.

    >>> h = ezplot(Handle(logsig))
    """
    return _graph(function, [] if limits is None else [limits], 2 * np.pi)

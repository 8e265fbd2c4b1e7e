"""Axes: making and choosing them, and their limits, ticks and look."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import count, vector
from ...core.containers import Record, Value
from ...core.errors import Unsupported
from ...plots.canvas.figures import pyplot
from ...plots.canvas.panels import empty_panel, enlarge, held
from ..builtins.arguments import OfSeveral
from ..language.values import numeric
from ..registry import builtin
from .arguments import drawing, has_word, is_on, known_pairs, pairs_in, split_pairs
from .handles import handle, notes, things
from .overhead import show_the_highest
from .properties import apply, finish, set_limits
from .reading import get
from .targets import customise, named_axes, select_axes

_acts = builtin("Drawing", results=0, quiet=True, draws=True)
_AXIS_WORDS = ("auto", "equal", "fill", "ij", "image", "manual", "normal", "off", "on", "square",
               "tight", "vis3d", "xy")  # fmt: skip


@builtin("Drawing", quiet=True, draws=True, gives="drawn")
def gca() -> float:
    """MATLAB's ``gca``: the handle of the current axes.

    >>> get(gca(), 'Type')
    'axes'
    """
    return handle(pyplot().gca())


@drawing()
def axes(*args: Value) -> Value:
    """MATLAB's ``axes(h)``, which selects, and ``axes('Position', [left bottom width height])``.

    >>> get(axes('Position', [[0.5, 0.5, 0.25, 0.25]]), 'Position')
    array([[0.5 , 0.5 , 0.25, 0.25]])
    """
    if len(args) == 1:
        pyplot().sca(things(args[0])[0])
        return gca()
    pairs = pairs_in(args)
    window = things(pairs["parent"])[0] if "parent" in pairs else pyplot().gcf()
    return finish([pyplot().figure(window).add_axes((0.125, 0.11, 0.775, 0.77))], pairs)


def _subplot_form(texts: Sequence[str | None], nargout: int) -> str | None:
    return None if len(texts) == 1 else known_pairs("replace", "align")(texts, nargout)


@drawing(check=_subplot_form)
def subplot(*args: Value) -> Value:
    """MATLAB's ``subplot(rows, columns, k)``, ``subplot(221)``. k may span several panels.

    >>> print(subplot(2, 1, 2) == subplot(212))
    True
    """
    if len(args) == 1:
        if not isinstance(args[0], str) and numeric(args[0]).item() % 1:
            return axes(*args)
        number = args[0] if isinstance(args[0], str) else str(count(args[0], "the panel"))
        args = tuple(int(digit) for digit in number if digit.isdigit())
    data, pairs = split_pairs(args, ("replace", "align"))
    if not data:
        return axes(*args)
    if len(data) < 3:
        raise ValueError("subplot takes the rows, the columns and a panel, as in subplot(2, 1, 1)")
    rows, columns, panels = count(data[0], "rows"), count(data[1], "columns"), numeric(data[2])
    first, last = int(panels.min()), int(panels.max())
    if not 1 <= first <= last <= rows * columns:
        raise ValueError(f"a {rows}x{columns} grid has panels 1 to {rows * columns} only")
    window = pyplot().gcf()
    for other in window.axes:
        spec = other.get_subplotspec()
        if spec is not None and spec.get_geometry() == (rows, columns, first - 1, last - 1):
            window.sca(other)
            return finish([other], pairs)
    window.set_layout_engine(None)
    enlarge(window, min(4.2 + 2.2 * columns, 12.8), min(3.6 + 1.2 * rows, 9.6))
    window.subplots_adjust(hspace=0.55, wspace=0.35)  # room for each panel's title and labels
    place = pyplot().GridSpec(rows, columns)[first - 1 : last]
    for other in window.axes:
        if place.get_position(window).fully_overlaps(other.get_position()):
            other.remove()
    return finish([window.add_subplot(place)], pairs)


@_acts
def cla(*args: Value) -> None:
    """MATLAB's ``cla``, which takes the plots out of the axes, and ``cla reset``.

    >>> cla()
    """
    reset, ax = has_word(select_axes(args), "reset"), pyplot().gca()
    if reset:
        empty_panel()
        return
    for artist in [*ax.lines, *ax.collections, *ax.patches, *ax.images, *ax.texts]:
        if artist.axes is not None:  # contours take their labels with them
            artist.remove()
    ax.set_prop_cycle(None)
    ax.relim()


def _switch(words: Sequence[Value], now: bool) -> bool:
    return has_word(words, "all", "minor") or (is_on(words[0]) if words else not now)


@_acts
def hold(*args: Value) -> None:
    """MATLAB's ``hold on``, ``hold off``, ``hold``: whether the next plot adds to this one.

    >>> hold('on')
    """
    ax, words = named_axes(args)
    (held.add if _switch(words, ax in held) else held.discard)(ax)


@builtin("Drawing", draws=True)
def ishold() -> bool:
    """MATLAB's ``ishold``: whether ``hold`` is on.

    >>> ishold()
    False
    """
    return pyplot().gca() in held


@_acts
def grid(*args: Value) -> None:
    """MATLAB's ``grid on``, ``grid off``, ``grid``.

    >>> grid('on')
    """
    ax, words = named_axes(args)
    shown = _switch(words, notes(ax).told.get("xgrid") == "on")
    ax.grid(shown)
    notes(ax).told.update(dict.fromkeys(["xgrid", "ygrid"], "on" if shown else "off"))


@_acts
def box(*args: Value) -> None:
    """MATLAB's ``box on``, ``box off``, ``box``: the top and right edges of the axes.

    >>> box('off')
    """
    ax, words = named_axes(args)
    apply(ax, {"box": "on" if _switch(words, notes(ax).told.get("box") != "off") else "off"})


def _known_mode(texts: Sequence[str | None], nargout: int) -> str | None:
    for text in texts:
        if text and text[0].isalpha() and text.split()[0].lower() not in [*_AXIS_WORDS, *"xyz"]:
            return f"{text!r} is not supported: give the limits, or one of {', '.join(_AXIS_WORDS)}"
    return None


@drawing(check=_known_mode)
def axis(*args: Value) -> Value:
    """MATLAB's ``axis([x0 x1 y0 y1])``, ``axis equal``, ``axis off`` and the like. It returns the
    limits (1, 4), or in 3-D (1, 6).

    >>> axis([[0, 1, 0, 2]])
    array([[0., 1., 0., 2.]])
    """
    ax, rest = named_axes(args)
    for arg in rest:
        if not isinstance(arg, str):
            for letter, limits in zip("xyz", vector(arg, "the limits").reshape(-1, 2)):
                set_limits(ax, letter, limits)
            continue
        if problem := _known_mode([arg], 0):
            raise Unsupported(f"axis {problem}")
        word = arg.lower().partition(" ")[0]
        customise(ax)
        if word == "square":
            ax.set(box_aspect=(1, 1, 1) if ax.name == "3d" else 1)
        elif word == "normal":
            ax.set(box_aspect=None, aspect="auto")
        elif word in ("ij", "xy"):
            ax.yaxis.set_inverted(word == "ij")
        elif word in ("manual", "auto", "tight"):
            ax.autoscale(word != "manual", tight=word == "tight")
        elif word in ("equal", "image"):
            ax.set_aspect("equal", adjustable="box")
        elif word in ("on", "off"):
            apply(ax, {"visible": word})
    letters = "xyz" if ax.name == "3d" else "xy"
    return np.hstack([sorted(getattr(ax, f"get_{letter}lim")()) for letter in letters])[np.newaxis]


def _property(name: str, args: Sequence[Value]) -> Value:
    """Set a property of axes if a value is given, and read it."""
    ax, rest = named_axes(args)
    if has_word(rest, "auto", "manual", "tight"):
        if name.endswith("lim"):
            ax.autoscale(not has_word(rest, "manual"), name[0])  # type: ignore[arg-type]
    elif rest and name.endswith("lim"):
        set_limits(ax, name[0], rest[0])
    elif rest:
        apply(ax, {name: rest[0]})
    return get(ax, name)  # type: ignore[arg-type]


def _setting(usage: str, name: str) -> OfSeveral:
    declare = builtin("Drawing", usage=f"{usage}. It returns them", quiet=True, draws=True)
    return declare(lambda *args: _property(name, args))


xlim = _setting("xlim([low high]): set the limits", "xlim")
ylim = _setting("ylim([low high]): set the limits", "ylim")
zlim = _setting("zlim([low high]): set the limits", "zlim")
xticks = _setting("xticks(values): set the ticks", "xtick")
yticks = _setting("yticks(values): set the ticks", "ytick")
xticklabels = _setting("xticklabels(names): set the labels, from cells or rows", "xticklabel")
yticklabels = _setting("yticklabels(names): set the labels, from cells or rows", "yticklabel")


@_acts
def xtickangle(*args: Value) -> None:
    """MATLAB's ``xtickangle(degrees)``.

    >>> xtickangle(45)
    """
    _property("xticklabelrotation", args)


@_acts
def view(*args: Value) -> None:
    """MATLAB's ``view(azimuth, elevation)``, ``view([x y z])``, ``view(2)``, ``view(3)``, on 3-D
    axes. ``view(net)`` shows a network's diagram, and prints its summary.

    >>> matlab.view(3)
    """
    if len(args) == 1 and isinstance(args[0], Record):
        from ...objects.functions import plots  # most scripts that turn axes have no network

        plots.view(args[0])  # type: ignore[arg-type]
        return
    ax, angles = named_axes(args)
    given = [number for angle in angles for number in vector(angle, "the view").tolist()]
    if len(given) == 3:
        x, y, z = given
        given = np.degrees([np.arctan2(x, -y), np.arctan2(z, np.hypot(x, y))]).tolist()
    elif given in ([2], [3]):
        given = [0, 90] if given == [2] else [-37.5, 30]
    if len(given) != 2:
        raise ValueError("view takes an azimuth and an elevation, a direction, 2 or 3")
    if hasattr(ax, "view_init"):
        ax.view_init(given[1], given[0] - 90)  # MATLAB measures from the -y axis
        show_the_highest(ax)


@_acts
def daspect(ratios: Value) -> None:
    """MATLAB's ``daspect([1 1 1])``: the steps along x and y that are equally long on 2-D axes.

    >>> daspect([[1, 2, 1]])
    """
    if (ax := customise(pyplot().gca())).name == "rectilinear":
        steps = None if isinstance(ratios, str) else vector(ratios, "the ratios")
        ax.set_aspect("auto" if steps is None else steps[0] / steps[1], adjustable="box")

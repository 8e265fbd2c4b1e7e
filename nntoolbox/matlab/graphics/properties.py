"""``set``: what each of MATLAB's properties does to a matplotlib object."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import scalar, vector
from ...core.containers import Value, duplicate
from ...plots.canvas.figures import pyplot
from ...plots.canvas.panels import held
from ...plots.canvas.styles import colour
from ...plots.canvas.tex import typeset
from ...plots.curves import LINE_PROPERTIES, set_line
from ..language.values import numeric
from ..registry import builtin
from .arguments import OF_AN_AXIS, Pairs, is_on, known_pairs, lines_of, pairs_in
from .handles import Thing, handles, kind, notes, parts_of, things
from .targets import customise

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.collections import Collection
    from matplotlib.figure import Figure
    from matplotlib.image import AxesImage
    from matplotlib.legend import Legend
    from matplotlib.lines import Line2D
    from matplotlib.text import Text

_FONT = ("fontsize", "fontweight", "fontangle")
_SIDES = {"north": "upper center", "south": "lower center", "east": "center right",
          "west": "center left", "northeast": "upper right", "northwest": "upper left",
          "southwest": "lower left", "southeast": "lower right"}  # fmt: skip
_OUTSIDE = {"north": ("lower center", (0.5, 1.08)), "south": ("upper center", (0.5, -0.14)),
            "east": ("center left", (1, 0.5)), "west": ("center right", (-0.12, 0.5)),
            "northeast": ("upper left", (1, 1)), "northwest": ("upper right", (-0.12, 1)),
            "southwest": ("lower right", (-0.12, 0)), "southeast": ("lower left", (1, 0)),
}  # fmt: skip


def set_limits(ax: "Axes", letter: str, limits: Value) -> None:
    """An infinite limit stays automatic."""
    ends = vector(limits, "the limits")
    if len(ends) != 2:
        raise ValueError(f"the limits are {len(ends)} numbers, but must be [low high]")
    if axis := getattr(ax, f"{letter}axis", None):
        now = sorted(getattr(ax, f"get_{letter}lim")()) if not np.isfinite(ends).all() else ends
        low, high = sorted(np.where(np.isfinite(ends), ends, now))
        if axis.get_scale() == "log" and low <= 0:
            low = min(getattr(ax, f"get_{letter}lim")())
        if ax.name == "rectilinear" and ax.get_aspect() != "auto":
            ax.set_adjustable("box")  # or equal scales would change these limits
        getattr(ax, f"set_{letter}lim")((high, low) if axis.get_inverted() else (low, high))


def ticks_of(ax: "Axes", letter: str) -> list[float]:
    """The ticks that were set, or else those in view."""
    if f"{letter}tick" in notes(ax).told:
        return vector(notes(ax).told[f"{letter}tick"], "the ticks").tolist()
    low, high = sorted(getattr(ax, f"get_{letter}lim")())
    return [tick for tick in getattr(ax, f"{letter}axis").get_ticklocs() if low <= tick <= high]


def _label_ticks(ax: "Axes", letter: str, value: Value) -> None:
    names = [name.strip() for line in lines_of(value) for name in line.split("|")] or [""]
    axis, ticks = getattr(ax, f"{letter}axis"), ticks_of(ax, letter)
    # The names were written for MATLAB's automatic ticks, which would have been 1, 2, 3...
    low, high = sorted(axis.get_view_interval())
    one_for_each = 0 < low <= 1 < len(names) <= high < len(names) + 1
    if one_for_each and f"{letter}tick" not in notes(ax).told:
        ticks = list(range(1, len(names) + 1))
    axis.set_ticks(ticks)
    shown = [
        typeset(tick.label1, names[k % len(names)]).get_text()
        for k, tick in enumerate(axis.get_major_ticks(len(ticks)))
    ]
    axis.set_ticklabels(shown)


def _set_axis(ax: "Axes", letter: str, name: str, value: Value) -> None:
    if (axis := getattr(ax, f"{letter}axis", None)) is None:
        return
    if name == "lim":
        set_limits(ax, letter, value)
    elif name == "tick":
        limits = getattr(ax, f"get_{letter}lim")()
        axis.set_ticks(vector(value, "the ticks"))
        if not getattr(
            ax, f"get_autoscale{letter}_on"
        )():  # matplotlib widens the view to the ticks
            getattr(ax, f"set_{letter}lim")(limits)
        if f"{letter}ticklabel" in notes(ax).told:
            _label_ticks(ax, letter, notes(ax).told[f"{letter}ticklabel"])
    elif name == "ticklabel":
        _label_ticks(ax, letter, value)
    elif name == "ticklabelrotation":
        axis.set_tick_params(labelrotation=scalar(value, "the angle"))
    elif name == "scale":
        ax.set(**{f"{letter}scale": str(value).lower()})
    elif name == "dir":
        axis.set_inverted(str(value).lower() == "reverse")
    elif name == "color":
        axis.set_tick_params(colors=colour(value))
    else:
        axis.grid(is_on(value))


def _set_axes(ax: "Axes", name: str, value: Value) -> None:
    customise(ax)
    if name[0] in "xyz" and name[1:] in OF_AN_AXIS:
        _set_axis(ax, name[0], name[1:], value)
    elif name == "fontsize":
        ax.tick_params(labelsize=scalar(value, name))
    elif name == "linewidth":
        ax.spines[:].set_linewidth(scalar(value, name))
    elif name == "color":
        ax.set(facecolor=colour(value))
    elif name == "box" and ax.name == "rectilinear":
        ax.spines[["top", "right"]].set_visible(is_on(value))
    elif name == "visible":
        ax.axis("on" if is_on(value) else "off")
    elif name == "nextplot":
        (held.add if str(value).lower() == "add" else held.discard)(ax)
    elif name == "clim":
        for coloured in (*ax.collections, *ax.images):
            coloured.set(clim=tuple(vector(value, name)))
    elif name == "position" and vector(value, name).max() <= 1:
        ax.set(position=vector(value, name))


def _set_figure(figure: "Figure", name: str, value: Value) -> None:
    if name == "color":
        figure.set(facecolor=colour(value))
    elif name == "name" and figure.canvas.manager:
        figure.canvas.manager.set_window_title(str(value))
    elif name == "currentaxes":
        pyplot().sca(things(value)[0])
    elif name == "position":
        width, height = vector(value, name)[2:]
        if min(width, height) >= 200 and max(width, height) <= 4000:  # so these are pixels
            figure.set_size_inches(width / 96, height / 96)


def hollow(lines: list["Line2D"]) -> list["Line2D"]:
    """MATLAB fills no marker but the point, which it draws at a third of the marker size."""
    from matplotlib.markers import MarkerStyle

    for drawn in lines:
        if drawn.get_marker() == ".":
            drawn.set_marker(MarkerStyle(".").scaled(2 / 3))  # matplotlib's is a half
            drawn.set_markerfacecolor("auto")
        else:
            drawn.set_markerfacecolor("none")
    return lines


def _set_line(line: "Line2D", name: str, value: Value) -> None:
    if name in ("xdata", "ydata", "zdata"):
        data, place = vector(value, name).copy(), "xyz".index(name[0])
        if hasattr(line, "set_data_3d"):
            old = line.get_data_3d()  # type: ignore[attr-defined]
            line.set_data_3d(*old[:place], data, *old[place + 1 :])
        elif name != "zdata":
            line.set(**{name: data})
    elif name in LINE_PROPERTIES:
        set_line(line, name, value)
        if name == "marker" and "markerfacecolor" not in notes(line).told:
            hollow([line])


def _follow_data(line: "Line2D", pairs: Pairs) -> None:
    """After new data, count x from 1 if only y changed its length, and move automatic limits."""
    if line.axes is None or line.axes.name == "3d":
        return
    x, y = np.asarray(line.get_xdata()), np.asarray(line.get_ydata())
    if "xdata" not in pairs and len(x) != len(y) and np.array_equal(x, np.arange(len(x)) + 1):
        line.set_xdata(x := np.arange(len(y)) + 1.0)
    if len(x) == len(y):
        if not line.axes.collections:  # which relim would forget
            line.axes.relim()
        line.axes.update_datalim(line.get_xydata())
        line.axes.autoscale_view()


def _set_text(text: "Text", name: str, value: Value) -> None:
    told, word = notes(text).told, str(value).lower()
    is_free = text.axes is not None and text in text.axes.texts  # a label keeps its usual place
    if name in ("string", "interpreter"):
        words = "\n".join(lines_of(told.get("string", text.get_text())))
        typeset(text, words, str(told.get("interpreter", "tex")).lower())
        return
    if not is_free and text.figure:
        for panel in text.figure.axes:
            if text in (panel.title, panel.xaxis.label, panel.yaxis.label):
                customise(panel)
    if name in ("fontsize", "rotation"):
        text.set(**{name: scalar(value, name)})
    elif name in ("color", "backgroundcolor"):
        text.set(**{name: colour(value)})
    elif name == "fontweight":
        text.set_fontweight("bold" if word[:1] in ("b", "d") else "normal")
    elif name == "fontangle":
        text.set_fontstyle("normal" if word[:1] == "n" else "italic")
    elif name.endswith("alignment"):
        text.set(**{name: {"middle": "center", "cap": "top"}.get(word, word)})
    elif name == "position" and is_free:
        text.set(position=vector(value, name)[:2])
    elif name == "units" and word.startswith("norm") and is_free and text.axes:
        text.set_transform(text.axes.transAxes)


def _set_legend(box: "Legend", name: str, value: Value) -> None:
    if name in (*_FONT, "textcolor", "interpreter"):
        for text in box.get_texts():
            apply(text, {name.removeprefix("text"): value})
    elif name == "string":
        for text, words in zip(box.get_texts(), lines_of(value)):
            apply(text, {name: words})
    elif name == "box":
        box.set_frame_on(is_on(value))
    elif name in ("color", "edgecolor"):
        box.get_frame().set(**{"facecolor" if name == "color" else name: colour(value)})
    elif name == "location":
        side, outside, _ = str(value).lower().partition("outside")
        place, anchor = _SIDES.get(side, "best"), None
        if outside:
            place, anchor = _OUTSIDE.get(side, _OUTSIDE["northeast"])
        box.set(loc=place)
        box.set_bbox_to_anchor(anchor)


def _set_patch(patch: "Collection", name: str, value: Value) -> None:
    if isinstance(value, str) and value.lower() in ("flat", "interp", "auto"):
        return
    name = name.removeprefix("marker")
    if name in ("facecolor", "edgecolor", "color"):
        if name != "edgecolor" and hasattr(patch, "set_array"):
            patch.set_array(None)  # or the colour map would win
        is_lines = hasattr(patch, "levels") and not getattr(patch, "filled", False)
        patch.set(**{"edgecolor" if is_lines else name: colour(value)})
    elif name in ("linewidth", "facealpha"):
        patch.set(**{name.removeprefix("face"): scalar(value, name)})
    elif name == "linestyle":
        patch.set(**{"linewidth": 0} if value == "none" else {name: value})
    elif name == "showtext" and is_on(value) and hasattr(patch, "clabel"):
        patch.clabel(fontsize=8)


def _set_image(image: "AxesImage", name: str, value: Value) -> None:
    if name == "cdata":
        image.set_data(numeric(value))


_SETTERS: dict[str, Callable[..., None]] = {
    "figure": _set_figure, "axes": _set_axes, "line": _set_line, "text": _set_text,
    "legend": _set_legend, "patch": _set_patch, "image": _set_image,
}  # fmt: skip


def apply(thing: Thing, pairs: Pairs) -> None:
    """Set properties. One that means nothing for this kind of object is only stored."""
    for name, value in pairs.items():
        notes(thing).told[name] = duplicate(value)
        if name == "currentfigure":
            pyplot().figure(things(value)[0])
        for part in parts_of(thing):
            if name == "visible" and kind(part) not in ("figure", "axes"):
                part.set_visible(is_on(value))
            else:
                _SETTERS[kind(part)](part, name, value)
    if kind(thing) == "line" and ("xdata" in pairs or "ydata" in pairs):
        _follow_data(thing, pairs)  # type: ignore[arg-type]


def finish(drawn: Sequence[Thing], pairs: Pairs) -> Value:
    """Give new objects their properties, and return their handles."""
    for thing in drawn:
        apply(thing, pairs)
    return handles(drawn)


@builtin("Drawing", results=0, quiet=True, draws=True, check=known_pairs(after=1))
def set(handle: Value, *properties: Value) -> None:
    """MATLAB's ``set(h, 'LineWidth', 2)``, ``set(gca, 'XTick', 1:5)``, for one handle or many.

    >>> set(matlab.gca(), 'XLim', [[0, 30]])
    >>> matlab.xlim()
    array([[ 0., 30.]])
    """
    pairs = pairs_in(properties)
    for thing in things(handle):
        apply(thing, pairs)

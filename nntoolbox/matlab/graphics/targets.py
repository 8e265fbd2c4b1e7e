"""Which axes a call draws in. As in MATLAB, a new plot replaces the last unless ``hold`` is on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...core.containers import Value
from ...plots.canvas.figures import pyplot
from ...plots.canvas.panels import empty_panel, held, only_curves
from .handles import find, inherit, is_handle, kind, notes, retire
from .overhead import show_the_highest

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D


def named_axes(args: Sequence[Value]) -> tuple["Axes", Sequence[Value]]:
    """The axes whose handle comes first, or else the current ones; and the other arguments."""
    if args and is_handle(args[0]):
        thing = find(args[0])  # type: ignore[arg-type]
        if thing is not None and kind(thing) == "axes":
            return thing, args[1:]  # type: ignore[return-value]
    return pyplot().gca(), args


def select_axes(args: Sequence[Value]) -> Sequence[Value]:
    """Make the axes whose handle comes first the current ones, and give the other arguments."""
    ax, rest = named_axes(args)
    if len(rest) < len(args):
        pyplot().sca(ax)
    return rest


def customise(ax: "Axes") -> "Axes":
    """Say that ``ax`` is changed in a way that only a full clearing undoes."""
    only_curves.pop(ax, None)
    return ax


def _plain_look(ax: "Axes") -> None:
    """Undo what matplotlib's own clearing keeps."""
    usual = pyplot().rcParams
    ax.set_frame_on(True)
    for side in ("top", "right"):
        ax.spines[side].set_visible(usual[f"axes.spines.{side}"])
    ax.tick_params(colors=usual["xtick.color"], labelsize=usual["xtick.labelsize"], labelrotation=0)


def next_axes(three_d: bool = False, polar: bool = False) -> "Axes":
    """The current axes, ready for a plot. Held 2-D axes that show something stay 2-D."""
    old = pyplot().gca()
    holding = old in held
    if holding and (old.has_data() or not (three_d or polar)):
        return customise(old)
    ax = empty_panel(three_d=three_d, polar=polar)
    inherit(old, ax)
    if ax.name == "rectilinear":
        _plain_look(ax)
    notes(ax).told.clear()
    if three_d:
        ax.view_init(30, -127.5)  # type: ignore[attr-defined]
        show_the_highest(ax)
    if holding:
        held.add(ax)
    return ax


def axes_for_curves(logarithmic: str, look: object) -> tuple["Axes", list["Line2D"]]:
    """``next_axes`` for 2-D curves, with these scales logarithmic; and the lines of the last plot,
    if they have this look and need only new data.

    Clearing axes and making lines would take most of the time of a loop that redraws.
    """
    ax = pyplot().gca()
    if ax in held and (ax.has_data() or not logarithmic):
        return ax, []
    if only_curves.get(ax) == logarithmic and not (ax.collections or ax.patches or ax.images):
        return ax, _wipe(ax, look)
    ax = next_axes()
    for letter in logarithmic:
        getattr(ax, f"set_{letter}scale")("log", nonpositive="mask")
    only_curves[ax] = logarithmic
    return ax, []


def _wipe(ax: "Axes", look: object) -> list["Line2D"]:
    lines, legend = [*ax.lines], ax.get_legend()
    is_plain = legend is None and not any(notes(line).told for line in lines)
    spared = lines if is_plain and notes(ax).last_plot == (look, lines) else []
    for line in spared:
        retire(line)
    for artist in [*([] if spared else lines), *ax.texts, legend]:
        if artist is not None:
            artist.remove()
    for label in (ax.title, ax.xaxis.label, ax.yaxis.label):
        label.set_text("")
    if notes(ax).told:
        ax.grid(False)
        notes(ax).told.clear()
    if not spared:
        ax.set_prop_cycle(None)
        ax.relim()
    ax.set_autoscale_on(True)
    return spared

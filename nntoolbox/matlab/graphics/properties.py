"""``set``, for the properties that coursework uses to tidy a plot."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ...core.checks import vector
from ...plots.curves import LINE_PROPERTIES
from ...plots.figures import pyplot
from ...plots.text import verbatim
from ..builtins.strings import num2str, rows_of
from ..language.values import array, is_text
from ..registry import builtin

_OF_TEXT = {"fontsize", "fontweight", "rotation"}


_OF_WINDOWS = {"position", "units", "name", "numbertitle", "menubar", "fontname", "box"}  # ignored


def _artists(handle: Any) -> Iterator[Any]:
    if isinstance(handle, (list, tuple)):
        for part in handle:
            yield from _artists(part)
    elif handle is not None:
        yield pyplot().figure(int(handle)) if isinstance(handle, (int, float)) else handle


def _set_axis(ax: Any, letter: str, name: str, value: Any) -> None:
    axis = getattr(ax, f"{letter}axis")
    if name == "lim":
        ax.set(**{f"{letter}lim": vector(value, "the limits")})
    elif name == "tick":
        axis.set_ticks(vector(value, "the ticks"))
    elif name == "ticklabel":
        rows = rows_of(
            array(value if is_text(array(value)) else num2str(array(value).reshape(-1, 1)))
        )
        labels = [label.strip() for row in rows for label in row.split("|")] or [""]
        low, high = sorted(axis.get_view_interval())
        ticks = [tick for tick in axis.get_ticklocs() if low <= tick <= high]
        axis.set_ticks(ticks, [labels[k % len(labels)] for k in range(len(ticks))])
        for label in axis.get_ticklabels():
            verbatim(label)
    elif name == "scale":
        ax.set(**{f"{letter}scale": value.lower()})
    elif name == "dir":
        axis.set_inverted(value.lower() == "reverse")
    else:
        axis.grid(value.lower() == "on")


def _set_one(artist: Any, name: str, value: Any) -> None:
    plain, is_panel = np.squeeze(value).tolist(), hasattr(artist, "xaxis")
    if name in _OF_WINDOWS:
        return
    if is_panel and name[1:] in ("lim", "tick", "ticklabel", "scale", "dir", "grid"):
        _set_axis(artist, name[0], name[1:], value)
    elif is_panel and name == "fontsize":
        artist.tick_params(labelsize=plain)
    elif is_panel and name == "linewidth":
        artist.spines[:].set_linewidth(plain)
    elif name == "color" and (is_panel or hasattr(artist, "savefig")):
        artist.set_facecolor(plain)
    elif name in ("xdata", "ydata"):
        artist.set(**{name: vector(value, name)})
    elif name in LINE_PROPERTIES | _OF_TEXT | {"facecolor", "edgecolor"}:
        artist.set(**{name.replace("displayname", "label"): plain})
    else:
        raise ValueError(f"set: the property {name!r} is not supported")


@builtin("Drawing", quiet=True, draws=True)
def gca() -> Any:
    """MATLAB's ``gca``: the current axes.

    Examples
    --------
    >>> gca().name
    'rectilinear'
    """
    return pyplot().gca()


@builtin("Drawing", results=0, quiet=True, draws=True)
def set(handle: Any, *properties: Any) -> None:
    """MATLAB's ``set(h, 'LineWidth', 2)``, ``set(gca, 'XTick', 1:5)``: limits, ticks, scales,
    colours and line styles. Properties of windows are ignored.

    Examples
    --------
    >>> set(gca(), 'XLim', [[0, 30]])
    >>> gca().get_xlim() == (0, 30)
    True
    """
    if len(properties) % 2:
        raise ValueError("set takes a handle and then pairs of a name and a value")
    for artist in _artists(handle):
        for name, value in zip(properties[::2], properties[1::2]):
            _set_one(artist, name.lower(), value)


@builtin("Drawing", results=0, quiet=True, draws=True)
def clabel(contours: Any = None, *options: Any) -> None:
    """MATLAB's ``clabel(C)``: write the levels on the newest contour plot.

    Examples
    --------
    >>> _ = pyplot().contour([[1, 2], [3, 5]])
    >>> clabel()
    """
    ax = pyplot().gca()
    ax.clabel([drawn for drawn in ax.collections if hasattr(drawn, "levels")][-1], fontsize=8)

"""MATLAB's ``plot``."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import Matrix, describe, numbers, scalar
from ..core.containers import Value
from .canvas.figures import pyplot
from .canvas.panels import with_round_ticks
from .canvas.styles import Style, colour, marker, style_in
from .canvas.text import expect_chinese

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.lines import Line2D

LINE_PROPERTIES = {
    "color", "linestyle", "linewidth", "marker", "markeredgecolor", "markerfacecolor", "markersize",
    "displayname",
}  # fmt: skip


def columns_of(*data: Value) -> tuple[Matrix, Matrix]:
    """y, or x and y, as x and y with one curve in each column, paired by MATLAB's rules."""
    Y = np.atleast_2d(numbers(data[-1], "y"))
    if len(data) == 1:
        Y = Y.T if len(Y) == 1 else Y
        return np.arange(1.0, len(Y) + 1)[:, np.newaxis], Y
    X = np.atleast_2d(numbers(data[0], "x"))
    if X.ndim == Y.ndim == 2:
        if X.size == Y.size == 0:
            return X.reshape(0, 1), Y.reshape(0, 1)
        for across in [X, X.T] if 1 in X.shape else [X]:
            for up in [Y, Y.T] if 1 in Y.shape else [Y]:
                if across.shape == up.shape and (len(up) > 1 or up.size == 1):
                    return across, up
        if 1 in X.shape and X.size in Y.shape:
            return X.reshape(-1, 1), Y if len(Y) == X.size else Y.T
        if 1 in Y.shape and Y.size in X.shape:
            return X if len(X) == Y.size else X.T, Y.reshape(-1, 1)
    raise ValueError(
        f"x is {describe(X.shape)} and y is {describe(Y.shape)}, but they need the same length"
    )


def groups(args: Sequence[Value], size: int = 2) -> Iterator[tuple[list[Value], Style]]:
    """Up to ``size`` coordinates at a time, with the line style that follows them."""
    rest = list(args)
    while rest:
        data: list[Value] = []
        while rest and len(data) < size and not isinstance(rest[0], str):
            data.append(rest.pop(0))
        word = str(rest.pop(0)) if rest and isinstance(rest[0], str) else ""
        if not data or (style := style_in(word)) is None:
            raise ValueError(f"got {word!r} where numbers, a line style or a property must come")
        yield data, style


def draw_curves(ax: "Axes", args: Sequence[Value], keywords: dict) -> list["Line2D"]:
    """Draw groups of x, y and a line style."""
    curves = [(columns_of(*data), style) for data, style in groups(args)]
    with_round_ticks(ax)
    return [line for xy, style in curves for line in ax.plot(*xy, **style.keywords(ax) | keywords)]


def set_line(line: "Line2D", name: str, value: Value) -> None:
    """Set one of ``LINE_PROPERTIES``."""
    if name.endswith("color"):
        line.set(**{name: colour(value)})
    elif name in ("linewidth", "markersize"):
        line.set(**{name: scalar(value, name)})
    elif name == "marker":
        line.set(marker=marker(str(value)))
    else:
        line.set(**{name.replace("displayname", "label"): value})


def plot(*args: Value, ax: "Axes | None" = None, **style: Value) -> list["Line2D"]:
    """Draw curves. A 1xN row is one curve, where matplotlib would draw N invisible points.

    MATLAB: ``plot(y)``, ``plot(x, y)``, ``plot(x1, y1, '+', x2, y2, 'r-', 'LineWidth', 2)``.

    Like matplotlib, it adds to what the axes already show.

    Parameters
    ----------
    *args
        Groups of x (1, N), y (1, N) and a line style. Without x, it counts from 1. A matrix
        gives a curve for each column, or for each row if that is what matches.
    ax : matplotlib Axes, optional
    **style
        Passed on to matplotlib.

    Returns
    -------
    list of Line2D

    Examples
    --------
    >>> P = colon(-1, 0.1, 1)
    >>> len(plot(P, tansig(P), '+', P, P))
    2
    """
    words = [arg.lower() if isinstance(arg, str) else "" for arg in args]
    start = next((k for k, word in enumerate(words) if word in LINE_PROPERTIES), len(args))
    if (len(args) - start) % 2 or not LINE_PROPERTIES.issuperset(words[start::2]):
        known = ", ".join(sorted(LINE_PROPERTIES))
        raise ValueError(f"properties come as name, value; known: {known}")
    panel = ax or pyplot().gca()
    expect_chinese(panel)
    lines = draw_curves(panel, args[:start], {})
    for line in lines:
        line.set(**style)
        for name, value in zip(words[start::2], args[start + 1 :: 2]):
            set_line(line, name, value)
    return lines

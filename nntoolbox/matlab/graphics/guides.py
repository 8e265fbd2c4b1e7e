"""Lines and shapes that are added to a plot, whatever ``hold`` says."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import vector
from ...core.containers import Value
from ...plots.canvas.figures import pyplot
from ...plots.canvas.styles import Style, style_in
from ...plots.canvas.tex import typeset
from .arguments import drawing, known_pairs, pairs_in
from .properties import finish
from .targets import customise, named_axes

_guide = drawing(check=known_pairs(after=3))


def _across(letter: str, args: Sequence[Value]) -> Value:
    ax, (places, *rest) = named_axes(args)
    style = style_in(rest[0]) if rest and isinstance(rest[0], str) else None
    rest = rest[1:] if style else rest
    words = str(rest.pop(0)) if len(rest) % 2 else ""
    look: dict = {"color": "0.15", "linewidth": 0.8}
    look |= (style or Style()).keywords(customise(ax))
    lines = []
    for place in vector(places, "the value"):
        if letter == "x":
            lines.append(ax.axvline(place, **look))
            where: dict = {"x": place, "y": 0.98, "rotation": 90, "va": "top"}
        else:
            lines.append(ax.axhline(place, **look))
            where = {"x": 0.98, "y": place, "va": "bottom"}
        if words:
            text = ax.text(s="", ha="right", transform=lines[-1].get_transform(), **where)
            typeset(text, words)
    return finish(lines, pairs_in(rest))


@_guide
def xline(*args: Value) -> Value:
    """MATLAB's ``xline(x, style, label)``: an upright line across the axes.

    >>> h = xline(2, 'r--', 'best')
    """
    return _across("x", args)


@_guide
def yline(*args: Value) -> Value:
    """MATLAB's ``yline(y, style, label)``: a level line across the axes.

    >>> h = yline(0.02, 'LineWidth', 2)
    """
    return _across("y", args)


@drawing()
def rectangle(*args: Value) -> Value:
    """MATLAB's ``rectangle('Position', [x y w h], 'Curvature', [1 1])``. Curvature rounds the
    corners, at 1 as far as an ellipse.

    >>> h = rectangle('Position', [[0, 0, 2, 1]], 'Curvature', [[1, 1]], 'EdgeColor', 'r')
    """
    pairs = pairs_in(args)
    box = vector(pairs.get("position", np.array([0, 0, 1, 1])), "Position")
    if len(box) != 4:
        raise ValueError(f"Position is {len(box)} numbers, but must be [x y width height]")
    half, curvature = box[2:] / 2, vector(pairs.get("curvature", 0.0), "Curvature")
    radii = curvature * (half if len(curvature) == 2 else half.min())
    angles = np.pi / 2 * (np.arange(4)[:, np.newaxis] + np.linspace(0, 1, 20)).ravel()
    corners = np.repeat([[1, 1], [-1, 1], [-1, -1], [1, -1]], 20, axis=0) * (half - radii)
    outline = box[:2] + half + corners + radii * np.column_stack([np.cos(angles), np.sin(angles)])
    return finish(customise(pyplot().gca()).fill(*outline.T, fc="none", ec="k"), pairs)

"""One artist for the many lines of a loop that plots point by point.

Making a line takes matplotlib far longer than drawing it. The picture is the same, and the lines
are made after all if the script turns to one of them. Import this only once pyplot is loaded.
"""

import math
from collections.abc import Hashable, Sequence
from itertools import chain, groupby
from operator import itemgetter
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from matplotlib.lines import Line2D

from ...core.checks import Matrix
from ...core.containers import Value
from ...plots.canvas.styles import Style, style_in
from ...plots.curves import LINE_PROPERTIES, columns_of, draw_curves
from ..language.values import array
from .arguments import split_pairs
from .handles import hand_over, new_handle, notes
from .properties import apply, hollow

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.backend_bases import RendererBase
    from matplotlib.path import Path

_Points: TypeAlias = list[tuple[float, float]]
_GAP = (math.nan, math.nan)


def _model(ax: "Axes", look: Sequence[Value]) -> Line2D | None:
    """An empty line with this style and these pairs, if it looks the same every time."""
    words, pairs = split_pairs(look)
    if len(words) > 1 or not isinstance(word := words[0] if words else "", str):
        return None
    colour = (style_in(word) or Style()).colour
    if colour == "w" or not (colour or "color" in pairs) or not pairs.keys() <= LINE_PROPERTIES:
        return None
    (line,) = hollow(draw_curves(ax, [np.empty(0), np.empty(0), word], {"color": colour or "k"}))
    apply(line, pairs)
    line.remove()
    return line


def _key(value: Value) -> Hashable:
    if isinstance(value, (str, float, int)):
        return value
    return (a := array(value)).dtype, a.tobytes()


def _make_room(ax: "Axes", points: _Points) -> None:
    """``update_datalim``, which takes twenty times as long as this does for one point."""
    box, (x, y) = ax.dataLim, points[0]
    (left, bottom), (right, top) = box.get_points().tolist()
    least_x, least_y = box.minpos.tolist()  # type: ignore[attr-defined]
    is_plain = left <= right and bottom <= top and math.isfinite(x + y)
    if len(points) > 1 or not is_plain or 0 < x < least_x or 0 < y < least_y:
        ax.update_datalim(points)
    elif left <= x <= right and bottom <= y <= top:
        return
    else:
        if not left <= x <= right:
            setattr(box, "x0" if x < left else "x1", x)
        if not bottom <= y <= top:
            setattr(box, "y0" if y < bottom else "y1", y)
    ax.autoscale(None)  # type: ignore[arg-type]


class Gathered(Line2D):
    """Curves that were plotted one after another, each with its model and its handle."""

    axes: "Axes"

    def __init__(self, siblings: int) -> None:
        super().__init__([], [])
        self.curves: list[tuple[Line2D, _Points, float]] = []
        self.models: dict[Hashable, Line2D | None] = {}
        self.siblings = siblings  # how many children the axes have while this is the newest

    def is_newest(self, children: int) -> bool:
        """Whether nothing has been drawn or cleared since, in axes with so many children."""
        return children == self.siblings and (self.axes is not None or not self.curves)

    def take(self, ax: "Axes", x: Value, y: Value, *look: Value) -> float | None:
        """The handle for ``plot(x, y, ...)``, or None if that needs a line of its own."""
        key: Hashable = str(look[0]) if len(look) == 1 else tuple(map(_key, look))
        if key not in self.models:
            self.models[key] = _model(ax, look)
        if (model := self.models[key]) is None:
            return None
        if isinstance(x, (float, int)) and isinstance(y, (float, int)):
            points = [(float(x), float(y))]
        elif (curve := _one_curve(x, y)) is not None:
            points = [*map(tuple, curve.tolist())]
        else:
            return None
        if not self.curves:
            ax.add_line(self)
            self.siblings += 1
        self.curves.append((model, points, number := new_handle(self)))
        _make_room(ax, points)
        if not self.stale:
            self.stale = True
        return np.float64(number)

    def _hold(self, curves: Sequence[_Points]) -> None:
        numbers = chain.from_iterable([xy for points in curves for xy in (*points, _GAP)][:-1])
        self.set_data(*np.fromiter(numbers, float).reshape(-1, 2).T)

    def get_path(self) -> "Path":
        """What the limits must hold, and a legend keep clear of."""
        if self.curves:
            self._hold([points for _, points, _ in self.curves])
        return super().get_path()

    def draw(self, renderer: "RendererBase") -> None:
        for model, run in groupby(self.curves, itemgetter(0)):
            self.update_from(model)
            curves = [points for _, points, _ in run]
            are_points = max(map(len, curves)) == 1  # lines that meet would be smoothed as one
            for together in [curves] if are_points else zip(curves):
                self._hold(together)
                super().draw(renderer)

    def separate(self) -> None:
        """Give each curve a line of its own, in its place among the others."""
        ax, lines = self.axes, [*self.axes.lines]
        moved = lines[lines.index(self) :]
        for line in moved:
            line.remove()
        curves, self.curves = self.curves, []
        for model, points, number in curves:
            line = Line2D(*np.array(points).T)
            line.update_from(model)
            notes(line).told.update(notes(model).told)
            hand_over(number, ax.add_line(line))
        for line in moved[1:]:
            ax.add_line(line)
        notes(ax).gathers = False  # a script that turns to one line will turn to more


def _one_curve(x: Value, y: Value) -> Matrix | None:
    if isinstance(x, str) or isinstance(y, str):
        return None
    curve = np.hstack(columns_of(x, y))
    return curve if curve.shape[1] == 2 and 0 < len(curve) <= 20 else None

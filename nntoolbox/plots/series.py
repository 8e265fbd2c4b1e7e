"""A time series against its targets, and the correlations of its errors."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import Matrix
from .canvas.text import label
from .reports import plain_legend, set_color

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_ORANGE = (1, 0.6, 0)
_PER_PATH = 500  # bars; a collection of single ones is slow, and so is one long path


def _bars(ax: "Axes", times: Matrix, ends: tuple[Matrix, Matrix], width: float, name: str) -> None:
    from matplotlib.collections import LineCollection

    gaps = np.full_like(times, np.nan)
    points = np.column_stack([times, ends[0], times, ends[1], gaps, gaps]).reshape(-1, 2)
    paths = np.split(points, range(3 * _PER_PATH, len(points), 3 * _PER_PATH))
    ax.add_collection(LineCollection(paths, colors=[_ORANGE], lw=width, label=name), autolim=False)


def draw_response(
    panels: Sequence["Axes"], sets: Sequence[tuple[str, Matrix]], Y: Matrix, title: str
) -> None:
    """Named sets of 1-D targets, with NaN at the times that are not theirs, and the outputs."""
    (above, below), times = panels, np.arange(1.0, len(Y) + 1)
    scale = float(np.clip(15 / np.sqrt(len(Y)), 0.25, 1))  # thinner marks for a long series
    for index, (name, T) in enumerate(sets):
        known, color = ~np.isnan(T), set_color(index) if name else "blue"
        x, t, y = times[known], T[known], Y[known]
        marks: dict = {"color": color, "ms": 6 * scale, "mew": scale, "zorder": 3}
        above.plot(x, t, ".", label=f"{name} Targets".strip(), **marks)
        above.plot(x, y, "+", label=f"{name} Outputs".strip(), **marks)
        below.plot(x, t - y, ".", label="" if index else "Targets - Outputs", **marks)
        _bars(above, x, (t, y), 1.5 * scale, "Errors" if index == len(sets) - 1 else "")
        _bars(below, x, (np.zeros_like(x), t - y), 1.5 * scale, "")
    above.plot(times, Y, "k", lw=scale, label="Response")
    below.axhline(0, color="k", lw=1)
    above.get_gridspec().set_height_ratios([70, 25])  # type: ignore[union-attr]
    above.sharex(below)
    above.tick_params(labelbottom=False)
    below.set_xlim(1 - max(0.5, len(Y) / 100), len(Y) + max(0.5, len(Y) / 100))
    below.locator_params(axis="x", integer=True, min_n_ticks=1)
    for ax, room in [(above, 0.05 + 0.1 * (len(sets) // 2 + 1)), (below, 0.45)]:
        low, high = ax.get_ylim()
        ax.set_ylim(low, high + room * (high - low))  # for the legend
        plain_legend(ax, "upper right", columns=4, size="small", scale=1 / scale)
    label(above, title, "", "Output and Target")
    label(below, "", "Time", "Error")


def draw_correlations(ax: "Axes", correlations: Matrix, limit: float, title: str) -> None:
    """Bars at the lags -m to m, and the limits within which they may be chance."""
    m = len(correlations) // 2
    bars = ax.bar(range(-m, m + 1), correlations, 0.4, color="blue", label="Correlations")
    zero = ax.axhline(0, color="k", lw=1, label="Zero Correlation")
    upper = ax.axhline(limit, color="red", ls=":", label="Confidence Limit")
    ax.axhline(-limit, color="red", ls=":")
    ax.set_xlim(-m - 1, m + 1)
    ax.locator_params(axis="x", integer=True)
    ax.use_sticky_edges = False
    low, high = ax.get_ylim()
    ax.set_ylim(low, high + 0.1 * (high - low))  # for the legend
    ax.legend(handles=[bars, zero, upper], loc="upper center", ncols=3, fontsize="small")
    label(ax, title, "Lag", "Correlation")

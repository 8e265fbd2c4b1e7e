"""How well outputs match their targets: confusion, ROC curves, errors and fits."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import Matrix
from .canvas.text import label
from .reports import plain_legend, set_color

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_RIGHT, _WRONG = (0.73, 0.9, 0.77), (0.97, 0.77, 0.75)
_MARGIN, _CORNER = (0.94, 0.94, 0.94), (0.8, 0.85, 0.95)
_MOST_WITH_SHARES, _MOST_WITH_COUNTS = 12, 40  # classes; beyond them the text cannot be read


def _rates(hits: float, total: float) -> str:
    return f"{hits / total:.1%}\n{1 - hits / total:.1%}" if total else "NaN%\nNaN%"


def draw_confusion(ax: "Axes", counts: Matrix, classes: Sequence[str], name: str) -> None:
    """``counts[i, j]`` is the samples of class j that were called i."""
    S, total, hits = len(counts), counts.sum(), counts.diagonal()
    colors = np.full((S + 1, S + 1, 3), _MARGIN)
    colors[:S, :S] = np.where(np.eye(S, dtype=bool)[..., None], _RIGHT, _WRONG)
    colors[S, S] = _CORNER
    if S > _MOST_WITH_SHARES:
        colors[:S, :S][counts == 0] = 1
    ax.imshow(colors, interpolation="nearest")
    title = f"{name} Confusion Matrix".strip()
    if S <= _MOST_WITH_COUNTS:
        texts = {(S, S): _rates(hits.sum(), total)}
        for k in range(S):
            texts[k, S] = _rates(hits[k], counts[k].sum())
            texts[S, k] = _rates(hits[k], counts[:, k].sum())
        for (i, j), count in np.ndenumerate(counts):
            if S <= _MOST_WITH_SHARES:
                texts[i, j] = f"{count:.0f}\n{count / max(total, 1):.1%}"
            elif count:
                texts[i, j] = f"{count:.0f}"
        size = min(11, 16 * ax.figure.bbox.height / ax.figure.dpi * ax.get_position().height / S)
        for (i, j), text in texts.items():
            larger = 1.6 if "%" not in text else 1
            ax.text(j, i, text, ha="center", va="center", size=size * larger, in_layout=False)
        edges = np.arange(S) + 0.5
        ax.hlines(edges, -0.5, S + 0.5, "k", lw=0.5)
        ax.vlines(edges, -0.5, S + 0.5, "k", lw=0.5)
    else:
        title += f": {hits.sum() / max(total, 1):.1%} right"
    step = 1 + S // _MOST_WITH_COUNTS * 4
    ax.set_xticks(range(0, S, step), classes[::step])
    ax.set_yticks(range(0, S, step), classes[::step])
    label(ax, title, "Target Class", "Output Class")


def draw_roc(ax: "Axes", curves: Sequence[tuple[Matrix, Matrix]], name: str) -> None:
    """Each class's false and true positive rates."""
    for number, (false, true) in enumerate(curves, 1):
        ax.plot(false, true, lw=2, label=f"Class {number}", clip_on=False)
    ax.plot([0, 1], [0, 1], color="lightgray", zorder=1)
    ax.set(xlim=(0, 1), ylim=(0, 1), box_aspect=1)
    if 1 < len(curves) <= 10:  # then the colours repeat
        plain_legend(ax, "lower right")
    label(ax, f"{name} ROC".strip(), "False Positive Rate", "True Positive Rate")


def draw_histogram(ax: "Axes", errors: Sequence[Matrix], names: Sequence[str], bins: int) -> None:
    """Stacked bars of sets of finite, 1-D errors."""
    colors = [set_color(k) for k in range(len(errors))]
    ax.hist(errors, bins, stacked=True, rwidth=0.85, color=colors, label=names)
    ax.axvline(0, color="tab:orange", label="Zero Error")
    ax.locator_params(axis="y", integer=True)
    plain_legend(ax, "upper right")
    label(ax, f"Error Histogram with {bins} Bins", "Errors = Targets - Outputs", "Instances")


def draw_fit(
    panels: Sequence["Axes"],
    curve: tuple[Matrix, Matrix],
    sets: Sequence[tuple[str, Matrix, Matrix, Matrix]],
) -> None:
    """A curve among named sets of inputs, targets and outputs; under it, their errors."""
    above, below = panels
    for index, (name, P, T, Y) in enumerate(sets):
        color = set_color(index)
        above.vlines(P, T, Y, "tab:orange", lw=1)
        above.plot(P, T, ".", color=color, label=f"{name} Targets".strip())
        above.plot(P, Y, "+", color=color, label=f"{name} Outputs".strip())
        below.vlines(P, 0, T - Y, "tab:orange", lw=1)
        below.plot(P, T - Y, ".", color=color)
    above.plot(*curve, "k", lw=1, label="Fit")
    below.axhline(0, color="k", lw=0.5)
    below.sharex(above)
    plain_legend(above)
    label(above, "Function Fit for Output Element 1", "", "Output and Target")
    label(below, "", "Input", "Target - Output")

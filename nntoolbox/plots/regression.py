"""Outputs against their targets, with the line that fits them."""

from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import Matrix
from .canvas.panels import titled_panel
from .canvas.text import label

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def draw_regression(
    targets: Matrix, outputs: Matrix, slope: float, offset: float, r: float
) -> None:
    """Draw in the current axes. The data are 1-D."""
    ax = titled_panel()
    ends = np.array([np.fmin.reduce(targets), np.fmax.reduce(targets)])
    ax.plot(targets, outputs, "ko", markerfacecolor="none", label="Data Points")
    ax.plot(ends, slope * ends + offset, "r-", label="Best Linear Fit")
    ax.plot(ends, ends, "k:", label="A = T")
    ax.legend(loc="upper left" if slope >= 0 else "upper right", title=f"R = {r:.3g}")
    label(ax, f"Best Linear Fit: A = ({slope:.3g}) T + ({offset:.3g})", "T", "A")


def draw_named_regression(
    ax: "Axes",
    targets: Matrix,
    outputs: Matrix,
    line: tuple[float, float, float],
    name: str,
    color: str,
) -> None:
    """The later releases' picture: both axes have one range. The data are 1-D."""
    slope, offset, r = line
    both = np.concatenate([targets, outputs])
    both = both[np.isfinite(both)]
    ends = np.array([both.min(), both.max()]) if both.size else np.array([0.0, 1.0])
    ax.plot(targets, outputs, "ko", markerfacecolor="none", label="Data")
    ax.plot(ends, slope * ends + offset, color=color, lw=2, label="Fit")
    ax.plot(ends, ends, "k:", label="Y = T")
    ax.set(ylim=ax.get_xlim(), box_aspect=1)
    ax.legend(loc="upper left" if slope >= 0 else "upper right")
    title = f"{name}: R={r:.5g}" if name else f"R={r:.5g}"
    label(ax, title, "Target", f"Output ~= {slope:.2g}*Target + {offset:.2g}")

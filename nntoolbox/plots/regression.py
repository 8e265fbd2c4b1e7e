"""Outputs against their targets, with the line that fits them."""

import numpy as np

from ..core.checks import Matrix
from .panels import empty_panel
from .text import label


def draw_regression(
    targets: Matrix, outputs: Matrix, slope: float, offset: float, r: float
) -> None:
    """Replace the current axes' picture. The data are 1-D."""
    ax = empty_panel()
    ends = np.array([np.fmin.reduce(targets), np.fmax.reduce(targets)])
    ax.plot(targets, outputs, "ko", markerfacecolor="none", label="Data Points")
    ax.plot(ends, slope * ends + offset, "r-", label="Best Linear Fit")
    ax.plot(ends, ends, "k:", label="A = T")
    ax.legend(loc="upper left" if slope >= 0 else "upper right", title=f"R = {r:.3g}")
    label(ax, f"Best Linear Fit: A = ({slope:.3g}) T + ({offset:.3g})", "T", "A")

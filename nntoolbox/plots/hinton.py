"""Hinton diagrams: each weight is a square whose area shows its size."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, require_finite, scalar
from .canvas.panels import empty_panel
from .canvas.text import label

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.collections import PolyCollection

_CORNERS = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])
_MOST_GRID_LINES = 60  # more would hide the squares


def _diagram(
    W: Matrix, B: Matrix | None, hi: ArrayLike | None, lo: ArrayLike | None, ax: "Axes | None"
) -> "PolyCollection":
    require_finite(W=W, B=B)
    largest = (np.abs(W).max() or 1) if hi is None else scalar(hi, "hi")
    least = largest / 100 if lo is None else scalar(lo, "lo")
    if not (largest > 0 and least >= 0):
        raise ValueError(f"hi is {largest:g} and lo is {least:g}, but need hi > 0 and lo >= 0")
    values, first = (W, 1) if B is None else (np.hstack([B, W]), 0)
    rows, columns = np.nonzero(np.abs(values) > least)
    shown, (S, R) = values[rows, columns], W.shape
    sides = 0.95 * np.minimum(np.sqrt((np.abs(shown) - least) / largest), 1)
    centres = np.column_stack([columns + first, rows + 1])
    squares = centres[:, np.newaxis] + sides[:, np.newaxis, np.newaxis] * _CORNERS

    ax = empty_panel(ax)
    from matplotlib.collections import PolyCollection

    ax.patch.set_facecolor("0.5")
    if B is not None:
        ax.axvspan(-0.5, 0.5, color=(0.35, 0.35, 0.8), linewidth=0)
    if max(S, R) <= _MOST_GRID_LINES:
        ax.vlines(np.arange(R) + 0.5, 0.5, S + 0.5, colors="0.35", linewidth=0.6)
        ax.hlines(np.arange(S) + 0.5, first - 0.5, R + 0.5, colors="0.35", linewidth=0.6)
    colours = np.where(shown[:, np.newaxis] > 0, [0, 0.85, 0], [0.9, 0, 0])
    drawn = PolyCollection(list(squares), facecolors=colours, linewidths=0, zorder=3)
    ax.add_collection(drawn)
    ax.set(xlim=(first - 0.5, R + 0.5), ylim=(S + 0.5, 0.5))
    ax.locator_params(integer=True, min_n_ticks=1)
    label(ax, "", "Input", "Neuron")
    return drawn


def hintonw(
    W: ArrayLike,
    hi: ArrayLike | None = None,
    lo: ArrayLike | None = None,
    *,
    ax: "Axes | None" = None,
) -> "PolyCollection":
    """Draw each weight as a square: green if positive, red if negative.

    MATLAB: ``hintonw(W, hi, lo)``.

    Parameters
    ----------
    W : array_like (S, R)
    hi : float, optional
        The size of weight that fills its cell; by default the largest.
    lo : float, optional
        Weights up to this size are left out; by default hi/100.
    ax : matplotlib Axes, optional

    Returns
    -------
    PolyCollection
        The squares.

    Examples
    --------
    >>> len(hintonw([[1, 0], [-2, 3]]).get_paths())
    3
    """
    return _diagram(conform("W:SxR", W)[0], None, hi, lo, ax)


def hintonwb(
    W: ArrayLike,
    B: ArrayLike,
    hi: ArrayLike | None = None,
    lo: ArrayLike | None = None,
    *,
    ax: "Axes | None" = None,
) -> "PolyCollection":
    """Draw the weights as ``hintonw`` does, with the biases as column 0 on a blue strip.

    MATLAB: ``hintonwb(W, B, hi, lo)``.

    Parameters
    ----------
    W : array_like (S, R)
    B : array_like (S, 1)
    hi, lo, ax : optional
        As for ``hintonw``. The default of hi comes from W alone.

    Returns
    -------
    PolyCollection
        The squares.

    Examples
    --------
    >>> len(hintonwb([[1, 2]], -1).get_paths())
    3
    """
    W, B = conform("W:SxR B?:Sx1", W, B)
    return _diagram(W, B, hi, lo, ax)

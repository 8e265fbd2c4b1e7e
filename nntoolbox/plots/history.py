"""A network object's training record against the epochs. The data are 1-D."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import numpy as np

from ..core.checks import Matrix
from .canvas.text import label
from .reports import SET_COLORS, plain_legend

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SETS = {"perf": "Train", "vperf": "Validation", "tperf": "Test"}
_COLORS = dict(zip(SETS.values(), SET_COLORS))


def _drawable(values: Matrix) -> Matrix:
    # A diverged run reaches 1e300, where matplotlib's margins and ticks would overflow.
    return np.where(np.abs(values) < 1e200, values, np.nan)


def _epoch_axis(ax: "Axes", epochs: Matrix) -> str:
    """Fit the axis to the epochs, and give its label."""
    ax.set_xlim(0, max(epochs[-1], 1))
    ax.locator_params(axis="x", integer=True)
    return "One Epoch" if epochs[-1] == 1 else f"{epochs[-1]:.0f} Epochs"


def _log_if_positive(ax: "Axes", curves: Iterable[Matrix]) -> None:
    values = _drawable(np.concatenate(list(curves)))
    if (values > 0).any() and not (values <= 0).any():
        ax.set_yscale("log")


def _curves(ax: "Axes", epochs: Matrix, curves: Mapping[str, Matrix]) -> None:
    marker = "." if len(epochs) == 1 else ""
    for name, values in curves.items():
        ax.plot(epochs, _drawable(values), color=_COLORS[name], lw=2, marker=marker, label=name)
    _log_if_positive(ax, curves.values())


def draw_progress(ax: "Axes", epochs: Matrix, curves: Mapping[str, Matrix], goal: float) -> None:
    """Release 4's picture, whose y label is its legend."""
    _curves(ax, epochs, curves)
    last, key = curves["Train"][-1], ["Training-Blue"]
    title = f"Performance is {last:g}" + (f", Goal is {goal:g}" if np.isfinite(goal) else "")
    if 0 < goal < np.inf or goal == last == 0:
        ax.plot([0, epochs[-1]], [goal, goal], "k", lw=2, label="Goal")
        key.append("Goal-Black")
    key += [f"{n}-{c}" for n, c in [("Validation", "Green"), ("Test", "Red")] if n in curves]
    label(ax, title, _epoch_axis(ax, epochs), "  ".join(key))


def draw_performance(
    ax: "Axes", epochs: Matrix, curves: Mapping[str, Matrix], goal: float, best: int, measure: str
) -> None:
    """The curves, with cross hairs at the position ``best``."""
    _curves(ax, epochs, curves)
    judge = "Validation" if "Validation" in curves else "Train"
    value, color = curves[judge][best], _COLORS[judge]
    if abs(value) < 1e200:
        ax.axhline(value, color=color, ls=":", lw=1, label="Best")
        ax.axvline(epochs[best], color=color, ls=":", lw=1)
        ax.plot(epochs[best], value, "o", color=color, mfc="none", ms=14, clip_on=False)
    if 0 < goal < np.inf:
        ax.plot([0, max(epochs[-1], 1)], [goal, goal], "k:", label="Goal")
    plain_legend(ax, "upper right")
    kind = "Training" if judge == "Train" else judge
    title = f"Best {kind} Performance is {value:.5g} at epoch {epochs[best]:.0f}"
    label(ax, title, _epoch_axis(ax, epochs), measure)


def draw_states(panels: list["Axes"], epochs: Matrix, states: Mapping[str, Matrix]) -> None:
    """One panel for each of the trainer's own quantities."""
    titles = {"gradient": "Gradient", "val_fail": "Validation Checks", "mu": "Mu",
              "lr": "Learning Rate"}  # fmt: skip
    for ax, (name, values) in zip(panels, states.items()):
        if name == "val_fail":
            ax.plot(epochs, values, "D", mfc="tab:red", ms=4, clip_on=False)
            ax.set_ylim(0, np.fmax.reduce(values, initial=1))
            ax.locator_params(axis="y", integer=True)
        else:
            ax.plot(epochs, _drawable(values), marker="." if len(epochs) == 1 else "")
            _log_if_positive(ax, [values])
        title = f"{titles.get(name, name)} = {values[-1]:.5g}, at epoch {epochs[-1]:.0f}"
        x_label = _epoch_axis(ax, epochs)
        label(ax, title, x_label if ax is panels[-1] else "", name)

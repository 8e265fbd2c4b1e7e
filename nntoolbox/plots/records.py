"""Plots of errors, training records and fits."""

from typing import TYPE_CHECKING, cast

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, numbers, scalar, vector
from .canvas.panels import empty_panel, fits, held, remove, titled_panel, whole_figure
from .canvas.text import label

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.container import BarContainer
    from matplotlib.lines import Line2D

    class Curve(Line2D):
        """A line that is known to lie in some axes."""

        axes: Axes

    Curves = Curve | list[Curve]

_ERROR = "Sum-Squared Error"
_RATE = "Learning Rate"


def _against_epochs(ax: "Axes", values: Matrix, title: str, y_label: str) -> "Curve":
    from matplotlib.ticker import MaxNLocator

    if not len(values):
        raise ValueError("the record is empty")
    (line,) = ax.plot(values, color="C0", marker="." if len(values) == 1 else "")
    ax.set_xlim(0, max(len(values) - 1, 1))
    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    label(ax, title, "Epoch", y_label)
    return cast("Curve", line)


def _error_curve(ax: "Axes", errors: Matrix, goal: float | str | None, title: str) -> "Curve":
    level = 0 if goal is None or isinstance(goal, str) else scalar(goal, "goal")
    title = goal if isinstance(goal, str) else title
    # A diverged run reaches 1e300, where matplotlib's margins and ticks would overflow.
    line = _against_epochs(ax, np.where(errors < 1e200, errors, np.nan), title, _ERROR)
    if level > 0 and len(ax.lines) == 1:
        ax.plot([0, len(errors) - 1], [level, level], "r:")
    for other in ax.lines:
        if other.get_linestyle() == ":" and np.size(other.get_xdata()) == 2:
            other.set_xdata(ax.get_xlim())
    if (errors > 0).any():
        ax.set_yscale("log")
    return line


def _panels_of(H: "Curves") -> list["Axes"]:
    """Remove the old curves H, and return the axes that they were on."""
    lines = H if isinstance(H, (list, tuple)) else [H]
    panels = [line.axes for line in lines if getattr(line, "axes", None)]
    remove(lines)
    for ax in panels:
        ax.relim()  # so that the new curve alone sets the limits
    return panels if len(panels) == len(lines) else []


def ploterr(
    E: ArrayLike,
    goal: float | str | None = None,
    H: "Curves | None" = None,
    *,
    ax: "Axes | None" = None,
) -> "Curve":
    """Plot errors against epochs, on a logarithmic axis.

    MATLAB: ``ploterr(E)``, ``ploterr(E, goal)``, ``ploterr(E, goal, H)``, ``ploterr(E, title)``.

    Parameters
    ----------
    E : array_like (1, TE + 1)
        A record TR. Of two rows, the first is drawn.
    goal : float or str, optional
        The error goal, drawn as a dotted line; or a title.
    H : Line2D, optional
        An earlier result. Only that curve is replaced.
    ax : matplotlib Axes, optional

    Returns
    -------
    Line2D

    Examples
    --------
    >>> ploterr([[4, 1, 0.1]], 0.2).axes.get_title()
    'Sum-Squared Network Error for 2 Epochs'
    """
    errors = _record(E, "E")[0] + np.finfo(float).eps  # so that a zero shows
    (ax,) = (H is not None and _panels_of(H)) or [empty_panel(ax)]
    return _error_curve(ax, errors, goal, f"Sum-Squared Network Error for {len(errors) - 1} Epochs")


def _record(TR: ArrayLike, name: str) -> Matrix:
    record = np.atleast_2d(numbers(TR, name))
    if record.ndim > 2 or len(record) > 2:
        return vector(record, name)[np.newaxis]
    return record


def plottr(
    TR: ArrayLike,
    goal: float | str | None = None,
    H: "Curves | None" = None,
    *,
    ax: "Axes | None" = None,
) -> list["Curve"]:
    """Plot a training record: the error, and under it the learning rate if TR has one.

    MATLAB: ``plottr(TR)``, ``plottr(TR, goal)``, ``plottr(TR, goal, H)``, ``plottr(TR, title)``.

    Parameters
    ----------
    TR : array_like (1, TE + 1) or (2, TE + 1)
    goal : float or str, optional
        The error goal, drawn as a dotted line; or a title.
    H : list of Line2D, optional
        An earlier result. Only those curves are replaced.
    ax : matplotlib Axes, optional
        For a record of one row. Two rows take the whole figure.

    Returns
    -------
    list of Line2D
        One for each row.

    Examples
    --------
    >>> [line.axes.get_ylabel() for line in plottr([[4, 1], [0.01, 0.02]])]
    ['Sum-Squared Error', 'Learning Rate']
    """
    record = _record(TR, "TR")
    if len(record) == 2 and ax is not None:
        raise ValueError("TR has two rows, which need two panels: use ploterr and plotlr with ax=")
    panels = [] if H is None else _panels_of(H)
    if len(panels) != len(record):
        panels = whole_figure(2, 1) if len(record) == 2 else [empty_panel(ax)]
    lines = [_error_curve(panels[0], record[0], goal, f"Training for {record.shape[1] - 1} Epochs")]
    if len(record) == 2:
        title = goal if isinstance(goal, str) else ""
        lines.append(_against_epochs(panels[1], record[1], title, _RATE))
    return lines


def plotlr(
    LR: ArrayLike, title: str = "Network Learning Rate", *, ax: "Axes | None" = None
) -> "Curve":
    """Plot the learning rate against epochs.

    MATLAB: ``plotlr(LR)``, ``plotlr(LR, title)``.

    Parameters
    ----------
    LR : array_like (1, TE + 1)
        The rates. Of a two-row record TR, the second row is drawn.
    title : str, optional
    ax : matplotlib Axes, optional

    Returns
    -------
    Line2D

    Examples
    --------
    >>> plotlr([[0.01, 0.02]]).get_ydata()
    array([0.01, 0.02])
    """
    rates = _record(LR, "LR")[-1]
    line = _against_epochs(titled_panel(ax), rates, title, _RATE)
    line.axes.set_xlim(0, max(line.axes.dataLim.x1, 1))  # a held curve may be longer
    return line


def plotfa(
    P1: ArrayLike, T: ArrayLike, P2: ArrayLike, A: ArrayLike, *, ax: "Axes | None" = None
) -> "Curve":
    """Plot a function approximation: targets as ``+``, the network's output as a line.

    MATLAB: ``plotfa(P1, T, P2, A)``.

    Parameters
    ----------
    P1, T : array_like (1, Q)
        The training inputs and targets.
    P2, A : array_like (1, N)
        Inputs, in the order to be joined, and the outputs for them.
    ax : matplotlib Axes, optional

    Returns
    -------
    Line2D
        The output's line.

    Examples
    --------
    >>> P = colon(-1, 0.5, 1)
    >>> plotfa(P, P**3, P, P).axes.get_title()
    'Function Approximation'
    """
    P1, T, P2, A = conform("P1:1xQ T:1xQ P2:1xN A:1xN", P1, T, P2, A)
    ax = empty_panel(ax)
    ax.plot(P1[0], T[0], "+")
    (line,) = ax.plot(P2[0], A[0], "m-")
    label(ax, "Function Approximation", "Input", "Output: -,  Target: +")
    held.add(ax)
    fits.add(ax)
    return cast("Curve", line)


def barerr(E: ArrayLike, T: ArrayLike | None = None, *, ax: "Axes | None" = None) -> "BarContainer":
    """Draw one bar for each sample, as high as its sum-squared error.

    MATLAB: ``barerr(E)``, ``barerr(A, T)``.

    Parameters
    ----------
    E : array_like (S, Q)
        The errors; or, with T, the outputs A.
    T : array_like (S, Q), optional
    ax : matplotlib Axes, optional

    Returns
    -------
    BarContainer

    Examples
    --------
    >>> [float(bar.get_height()) for bar in barerr([[1, 2], [0, 1]])]
    [1.0, 5.0]
    """
    E, T = conform("E:SxQ T?:SxQ", E, T, either_way=True)
    heights = np.square(E if T is None else T - E).sum(axis=0)
    ax = titled_panel(ax)
    bars = ax.bar(np.arange(1, len(heights) + 1), heights)
    ax.locator_params(axis="x", integer=True)
    label(ax, "Network Errors", "Input/Target Pairs", _ERROR)
    return bars

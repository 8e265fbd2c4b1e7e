"""The plots of a network object's training and results.

Each takes the current figure if that is empty, and else opens one, so none replaces another.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

import numpy as np

from ...core.checks import Matrix, count, scalar, vector
from ...core.containers import Struct, Value
from ...core.errors import Unsupported
from ...core.releases import release_for
from ...core.speech import spoken
from ...plots import history, scores
from ...plots.canvas.figures import open_figures, pyplot
from ...plots.canvas.panels import whole_figure
from ...plots.diagram.showing import show_diagram
from ...plots.history import SETS
from ...plots.regression import draw_named_regression
from ...plots.reports import current_figure, draw_notice, own_panels, set_color
from ..data.arguments import Argument, is_empty, listed, paired, signal
from ..network import Network, model_of
from ..parts.diagram import diagram_of
from .scoring import confusion, fitted_line, positive_rates, require_classes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MEASURES = {
    "mse": "Mean Squared Error (mse)",
    "sse": "Sum Squared Error (sse)",
    "mae": "Mean Absolute Error (mae)",
    "msereg": "Regularized Mean Squared Error (msereg)",
    "crossentropy": "Cross-Entropy (crossentropy)",
}
_STATES = ("gradient", "mu", "gamk", "ssX", "lr", "val_fail")
_MOST_BINS = 10_000


def _record(tr: Argument) -> tuple[dict[str, Value], Matrix]:
    """A training record's fields, and its epochs."""
    if not (isinstance(tr, Struct) and "perf" in vars(tr)):
        raise TypeError(
            f"tr must be the record from [net, tr] = train(net, P, T{spoken('', ', nargout=2')}). "
            "For the matrix TR of trainbp and its kin, use plottr"
        )
    fields, length = vars(tr), len(vector(tr.perf, "tr.perf"))
    if not length:
        raise ValueError("the record is empty")
    return fields, _row(fields, "epoch", length) if "epoch" in fields else np.arange(float(length))


def _row(fields: dict[str, Value], name: str, length: int) -> Matrix:
    row = vector(fields[name], f"tr.{name}")
    if len(row) < length:
        raise ValueError(f"tr.{name} has {len(row)} entries, but tr.perf has {length}")
    return row[:length]


def _curves(fields: dict[str, Value], length: int) -> dict[str, Matrix]:
    given = [row for row in SETS if not is_empty(fields.get(row))]
    shown = [n for n in given if n == "perf" or not np.isnan(vector(fields[n], f"tr.{n}")).all()]
    return {SETS[row]: _row(fields, row, length) for row in shown}


def groups(args: Sequence[Argument], size: int, form: str) -> list[tuple[list[Argument], str]]:
    """Arguments in runs of ``size``, each perhaps followed by its name."""
    groups: list[tuple[list[Argument], str]] = []
    rest = list(args)
    while rest or not groups:
        data, rest = rest[:size], rest[size:]
        if len(data) < size or any(isinstance(item, (str, Network)) for item in data):
            raise TypeError(f"the call is {form}")
        groups.append((data, str(rest.pop(0)) if rest and isinstance(rest[0], str) else ""))
    return groups


def indices(args: Sequence[Argument], *names: str) -> tuple[list[Argument], list[int]]:
    """The arguments without these options at their end, and the options' numbers, by default 1."""
    rest, chosen = list(args), {name.lower(): 1 for name in names}
    while len(rest) > 1 and isinstance(name := rest[-2], str) and name.lower() in chosen:
        chosen[name.lower()], rest = count(rest[-1], name, least=1), rest[:-2]
    return rest, list(chosen.values())


def _pairs(args: Sequence[Argument], function: str) -> list[tuple[Matrix, Matrix, str]]:
    form = f"{function}(T, Y) or {function}(T1, Y1, 'name1', T2, Y2, 'name2', ...)"
    return [(*paired(*data), name) for data, name in groups(args, 2, form)]


def plotperf(
    tr: Argument, goal: Argument = None, name: Argument = "", epoch: Argument = None
) -> "Figure":
    """Plot a training record as release 4 did: training blue, validation green and test red.

    MATLAB: ``plotperf(tr)``, ``plotperf(tr, goal, name, epoch)``.

    Another call with the same name draws in the same figure.

    Parameters
    ----------
    tr : Struct
        The record from ``train``, with rows (1, epochs + 1).
    goal : float, optional
        Drawn in black.
    name : str, optional
        The trainer, for the window's title.
    epoch : int, optional
        The last epoch to draw.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotperf(Struct(epoch=[0, 1, 2], perf=[4, 1, 0.25]), 0.3).axes[0].get_title()
    'Performance is 0.25, Goal is 0.3'
    """
    fields, epochs = _record(tr)
    if not is_empty(epoch):
        epochs = epochs[: count(epoch, "epoch") + 1]
    curves = _curves(fields, len(epochs))
    level = np.nan if is_empty(goal) else scalar(goal, "goal")
    title = "Training" if is_empty(name) else f"Training with {name!s}"
    if earlier := [figure for figure in open_figures() if figure.get_label() == title]:
        pyplot().figure(earlier[0])
    (ax,) = whole_figure(1, 1) if earlier else own_panels(1)
    history.draw_progress(ax, epochs, curves, level)
    current_figure().set_label(title)
    if window := current_figure().canvas.manager:
        window.set_window_title(title)
    return current_figure()


def plotperform(tr: Argument) -> "Figure":
    """Plot the training, validation and test performance, and mark the best epoch.

    MATLAB: ``plotperform(tr)``.

    Parameters
    ----------
    tr : Struct
        The record from ``train``, with rows (1, epochs + 1).

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotperform(Struct(perf=[4, 2, 1], vperf=[5, 3, 4])).axes[0].get_title()
    'Best Validation Performance is 3 at epoch 1'
    """
    fields, epochs = _record(tr)
    curves = _curves(fields, len(epochs))
    if "best_epoch" in fields:
        best = np.abs(epochs - scalar(fields["best_epoch"], "tr.best_epoch")).argmin()
    else:  # release 4 does not record it
        best = np.nan_to_num(curves.get("Validation", curves["Train"]), nan=np.inf).argmin()
    goal = scalar(fields.get("goal", 0), "tr.goal")
    measure = _MEASURES.get(str(fields.get("performFcn")), "Performance")
    history.draw_performance(own_panels(1)[0], epochs, curves, goal, int(best), measure)
    return current_figure()


def plottrainstate(tr: Argument) -> "Figure":
    """Plot what the trainer recorded beside the performance: the gradient, mu, and so on.

    MATLAB: ``plottrainstate(tr)``.

    Parameters
    ----------
    tr : Struct
        The record from ``train``, with rows (1, epochs + 1).

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plottrainstate(Struct(perf=[4, 1], mu=[0.1, 0.01])).axes[0].get_title()
    'Mu = 0.01, at epoch 1'
    """
    fields, epochs = _record(tr)
    names = [str(name) for name in listed(fields.get("states")) or _STATES]
    names = [name for name in names if name in fields and name not in ("epoch", "time", *SETS)]
    if not names:
        raise ValueError("tr holds only the performance; plot that with plotperform(tr)")
    names.sort(key=lambda name: name != "gradient")
    states = {name: _row(fields, name, len(epochs)) for name in names}
    history.draw_states(own_panels(len(states), stacked=True), epochs, states)
    return current_figure()


def plotregression(T: Argument, Y: Argument, *args: Argument) -> "Figure":
    """Plot outputs against targets, with the line that fits all rows together and its R.

    MATLAB: ``plotregression(T, Y)``, ``plotregression(T1, Y1, 'name1', T2, Y2, 'name2', ...)``.

    Parameters
    ----------
    T, Y : array_like (S, Q) or cell
        Pairs with NaN are left out.
    *args
        A name; then more targets, outputs and names, each in a panel of its own.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotregression([[1, 2, 3]], [[3, 5, 7]], 'Test').axes[0].get_title()
    'Test: R=1'
    """
    sets = _pairs((T, Y, *args), "plotregression")
    for k, (ax, (targets, outputs, name)) in enumerate(zip(own_panels(len(sets)), sets)):
        t, y = targets.ravel(), outputs.ravel()
        draw_named_regression(ax, t, y, fitted_line(t, y), name, set_color(k))
    return current_figure()


def _confusion_table(T: Matrix, Y: Matrix) -> tuple[Matrix, list[str]]:
    """The counts, with a row for each output class, and the names of the classes."""
    _, counts = cast(tuple[float, Matrix], confusion(T, Y, nargout=2))
    if len(T) > 1:
        return counts.T, [str(k + 1) for k in range(len(T))]
    return counts.T, ["0", "1"] if release_for(6).confusion_by_call else ["1", "0"]


def plotconfusion(T: Argument, Y: Argument, *args: Argument) -> "Figure":
    """Plot the confusion matrix: a column for each target class, a row for each output class.

    MATLAB: ``plotconfusion(T, Y)``, ``plotconfusion(T1, Y1, 'name1', T2, Y2, 'name2', ...)``.

    This is the transpose of ``confusion``'s matrix. The margins give the shares that are right
    and wrong, and the corner gives them for all samples.

    Parameters
    ----------
    T, Y : array_like (S, Q) or cell
        T holds 0 and 1. One row means two classes, split at 0.5.
    *args
        A name; then more targets, outputs and names, each in a panel of its own.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotconfusion([[1, 0, 0, 1]], [[0.9, 0.2, 0.6, 0.7]]).axes[0].texts[0].get_text().split()
    ['75.0%', '25.0%']
    """
    tables = []
    for targets, outputs, name in _pairs((T, Y, *args), "plotconfusion"):
        require_classes(targets)
        tables.append((*_confusion_table(targets, outputs), name))
    side = float(np.clip(0.6 * max(len(counts) for counts, _, _ in tables), 4.8, 10))
    for ax, table in zip(own_panels(len(tables), side=side), tables):
        scores.draw_confusion(ax, *table)
    return current_figure()


def _roc(targets: Matrix, outputs: Matrix) -> tuple[Matrix, Matrix]:
    """One class's curve, from the threshold that none passes to one that all pass."""
    levels = np.unique(outputs[~np.isnan(outputs)])[::-1]
    true, false = positive_rates(targets, outputs, np.append(levels, -np.inf))
    return false, true


def plotroc(T: Argument, Y: Argument, *args: Argument) -> "Figure":
    """Plot each class's receiver operating characteristic.

    MATLAB: ``plotroc(T, Y)``, ``plotroc(T1, Y1, 'name1', T2, Y2, 'name2', ...)``.

    Parameters
    ----------
    T, Y : array_like (S, Q) or cell
        T holds 0 and 1. Each row gives one curve.
    *args
        A name; then more targets, outputs and names, each in a panel of its own.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> plotroc([[1, 0, 1, 0]], [[0.9, 0.6, 0.4, 0.1]]).axes[0].lines[0].get_ydata()
    array([0. , 0.5, 0.5, 1. , 1. ])
    """
    sets = _pairs((T, Y, *args), "plotroc")
    for targets, _, _ in sets:
        require_classes(targets)
    for ax, (targets, outputs, name) in zip(own_panels(len(sets)), sets):
        scores.draw_roc(ax, list(map(_roc, targets, outputs)), name)
    return current_figure()


def ploterrhist(E: Argument, *args: Argument) -> "Figure":
    """Plot a histogram of errors.

    MATLAB: ``ploterrhist(E)``, ``ploterrhist(E1, 'name1', E2, 'name2', ..., 'bins', 30)``.

    Parameters
    ----------
    E : array_like (S, Q) or cell
        NaN and Inf are left out.
    *args
        A name; then more errors and names, which are stacked; and last ``'bins'`` with their
        number, 20 by default.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> ploterrhist([[-1, 0.1, 0.2, 1]], 'bins', 4).axes[0].get_title()
    'Error Histogram with 4 Bins'
    """
    bins = 20
    if len(args) > 1 and isinstance(args[-2], str) and args[-2].lower() == "bins":
        bins, args = count(args[-1], "bins", least=1), args[:-2]
    if bins > _MOST_BINS:
        raise Unsupported(f"bins is {bins}, but can be at most {_MOST_BINS}")
    sets = groups((E, *args), 1, "ploterrhist(E) or ploterrhist(E1, 'name1', E2, 'name2', ...)")
    matrices = [signal(data[0], "E").matrix for data, _ in sets]
    errors = [matrix[np.isfinite(matrix)] for matrix in matrices]
    scores.draw_histogram(own_panels(1)[0], errors, [name for _, name in sets], bins)
    return current_figure()


def plotfit(net: Network, P: Argument, T: Argument, *args: Argument) -> "Figure":
    """Plot a network of one input across its data's range, with the targets and the errors.

    MATLAB: ``plotfit(net, P, T)``, ``plotfit(net, P1, T1, 'name1', P2, T2, 'name2', ...)``.

    Parameters
    ----------
    net : Network
        With several inputs, the figure shows only a notice.
    P : array_like (1, Q)
    T : array_like (S, Q)
        The first row is drawn.
    *args
        A name; then more inputs, targets and names.

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> P, T = [[0, 1, 2]], [[0, 1, 4]]
    >>> plotfit(newfit(P, T, 2), P, T).axes[0].get_title()
    'Function Fit for Output Element 1'
    """
    if (rows := sum(model_of(net).input_sizes())) > 1:
        draw_notice(
            f"plotfit can draw only one input, and this network has {rows}.\n"
            "Use plotregression(T, net(P))."
        )
        return current_figure()
    sets = []
    for (p, t), name in groups((P, T, *args), 2, "plotfit(net, P, T)"):
        inputs = signal(p, "P").matrix
        targets, outputs = paired(t, cast(Matrix, net(inputs)))
        sets.append((name, inputs[0], targets[0], outputs[0]))
    seen = np.concatenate([inputs for _, inputs, _, _ in sets])
    if not np.isfinite(seen).any():
        raise ValueError("P has no samples to plot")
    grid = np.linspace(np.nanmin(seen), np.nanmax(seen), 500)
    curve = grid, cast(Matrix, net(grid[np.newaxis]))[0]
    scores.draw_fit(own_panels(2, stacked=True), curve, sets)
    return current_figure()


def view(net: Network) -> "Figure":
    """Show a network's block diagram, and print its summary.

    MATLAB: ``view(net)``.

    The figure has no number and does not become the current one. Without a screen,
    ``show_figures`` saves it.

    Parameters
    ----------
    net : Network

    Returns
    -------
    matplotlib Figure

    Examples
    --------
    >>> view(fitnet(10)).savefig('net.png')
    Network ?-10-? (tansig, purelin)...
    """
    diagram = diagram_of(model_of(net))
    print(net)
    return show_diagram(diagram)

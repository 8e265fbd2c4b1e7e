"""Radial basis networks."""

import math

import numpy as np

from ...classic.parameters import checked
from ...classic.radial import bias_for, grow, solverbe
from ...core.checks import Matrix, count, scalar
from ...core.containers import Struct, Value
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import release_for
from ...layers.performance import meansqr, sumsqr
from ...plots.live import Plot, Request, progress_frame
from ...plots.scripted import draw_apart
from ...results import Nargout
from ..data.arguments import Argument, is_empty
from ..functions.plots import plotperf
from ..functions.signatures import as_newrb
from ..network import Network
from .common import designed, examples, plain_layers


def _spread(spread: Argument, default: float) -> float:
    return default if is_empty(spread) else checked("spread", scalar(spread, "spread"), "spread")


def _radial(name: str, ranges: Matrix, values: list[Matrix]) -> Network:
    """The network of W1, B1, W2 and perhaps B2."""
    net = plain_layers(name, ranges, [len(values[0]), len(values[2])])
    net.inputWeights[0, 0].weightFcn, net.layers[0].netInputFcn = "dist", "netprod"
    net.biasConnect = [1, len(values) == 4]
    return designed(net, *values)


def _on_every_sample(name: str, P: Argument, T: Argument, spread: float) -> Network:
    inputs, targets, ranges = examples(P, T)
    B1 = np.full((inputs.shape[1], 1), bias_for(spread))
    return _radial(name, ranges, [inputs.T, B1, targets])


@as_newrb
def newrb(
    P: Argument,
    T: Argument,
    goal: Argument = 0,
    spread: Argument = 1,
    MN: Argument = None,
    DF: Argument = 25,
    *,
    nargout: Nargout | None = None,
    verbose: bool = True,
    plot: Plot = False,
) -> Outcome:
    """A radial basis network grown one neuron at a time until it meets the goal.

    MATLAB: ``[net, tr] = newrb(P, T, goal, spread, MN, DF)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    goal : float, optional
        For the **sum** of the squared errors in release 4, and for their **mean** from 6 on.
        It is first tested at two neurons.
    spread : float, optional
        The distance at which a neuron gives 0.5.
    MN : int, optional
        The most neurons; Q by default.
    DF : int, optional
        The neurons between progress lines; Inf for none.
    nargout : int, optional
        1 by default.
    verbose, plot : bool, optional
        Whether to print the lines, and to draw the errors.

    Returns
    -------
    net : Network
    tr : Struct
        ``epoch`` and ``perf``, for 0, 1, 2, ... neurons.

    Examples
    --------
    >>> newrb([[1, 2, 3, 4]], [[1, 3, 2, 5]], 0, 1, 3, verbose=False).layers[0].size
    3
    """
    number, (inputs, targets, ranges) = wanted(nargout, 2, default=1), examples(P, T)
    aim, Q = 0 if is_empty(goal) else scalar(goal, "goal"), inputs.shape[1]
    if not aim >= 0:
        raise ValueError(f"goal is {aim:g}, but must be 0 or more")
    most = Q if is_empty(MN) else count(min(scalar(MN, "MN"), Q), "MN", least=1)
    every = 25 if is_empty(DF) else scalar(DF, "DF")
    every = 0 if every == math.inf or math.isnan(every) else count(every, "DF", least=1)
    measure = release_for(4).newrb_measure
    divisor = targets.size if measure == "MSE" else 1
    values, _, errors = grow(inputs, targets, _spread(spread, 1), most, aim * divisor, least=2)
    if measure == "MSE":
        start = shown = meansqr(targets - targets.mean(axis=1, keepdims=True))
    else:
        start, shown = sumsqr(targets), errors[0]  # the original's first line is for one neuron
    perf = [start, *(error / divisor for error in errors)]
    if verbose and every:
        for k in [0, *range(max(every, 2), len(perf), every)]:
            print(f"NEWRB, neurons = {k}, {measure} = {perf[k] if k else shown:g}")
    tr = Struct(epoch=np.arange(float(len(perf)))[np.newaxis], perf=np.array([perf]))
    if isinstance(plot, Request):
        draw_apart(
            "NEWRB", progress_frame(np.arange(float(len(perf))), {"Train": np.array(perf)}, aim)
        )
    elif plot:
        plotperf(tr, aim, "NEWRB")
    results: list[Value] = [_radial("newrb", ranges, values), tr]
    return leading(results, number)


def newrbe(P: Argument, T: Argument, spread: Argument = 1) -> Network:
    """A radial basis network with one neuron on each sample, which fits them all.

    MATLAB: ``net = newrbe(P, T, spread)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    spread : float, optional
        The distance at which a neuron gives 0.5.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> sim(newrbe([[1, 2, 4]], [[2, 5, 3]]), 2).round(9)
    array([[5.]])
    """
    inputs, targets, ranges = examples(P, T)
    return _radial("newrbe", ranges, [*solverbe(inputs, targets, _spread(spread, 1))])


def newgrnn(P: Argument, T: Argument, spread: Argument = 1) -> Network:
    """A generalised regression network: the mean of the targets, weighted by nearness.

    MATLAB: ``net = newgrnn(P, T, spread)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    spread : float, optional
        The distance at which a sample counts half.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> sim(newgrnn([[0, 2]], [[10, 20]]), 1)
    array([[15.]])
    """
    net = _on_every_sample("newgrnn", P, T, _spread(spread, 1))
    net.layerWeights[1, 0].weightFcn = "normprod"
    return net


def newpnn(P: Argument, T: Argument, spread: Argument = 0.1) -> Network:
    """A probabilistic network: the class whose samples are nearest in total wins.

    MATLAB: ``net = newpnn(P, T, spread)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
        One row for each class, as from ``ind2vec``.
    spread : float, optional
        The distance at which a sample counts half.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> vec2ind(sim(newpnn([[0, 1]], ind2vec([1, 2])), [[0.2, 0.7]]))
    array([[1., 2.]])
    """
    net = _on_every_sample("newpnn", P, T, _spread(spread, 0.1))
    if len(targets := net.LW[1, 0]) == 1 and (targets != 1).any():
        raise ValueError(
            "T has one row, so the network would always answer 1. It needs a row for each class: "
            "ind2vec(T) makes them from class numbers that count from 1"
        )
    return net

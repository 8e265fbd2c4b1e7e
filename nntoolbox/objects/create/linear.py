"""Perceptrons and linear layers."""

import numpy as np

from ...classic.linear import maxlinlr, solvelin
from ...core.checks import Matrix, advise_on_rows, count, describe
from ...core.containers import is_cell
from ...core.releases import release_for
from ..data.arguments import Argument, is_empty, one_of, signal
from ..data.statistics import limits
from ..engine.batch import read_batch
from ..engine.configuring import require_example
from ..engine.wiring import Wiring
from ..network import Network, model_of
from ..parts.ports import input_ranges
from .common import designed, examples, plain_layers, rate, started


def _sized(P: Argument, S: Argument) -> tuple[Matrix, int, int]:
    """The inputs' ranges, the number of neurons, and the first release that took these forms."""
    second = np.ones((1, 1)) if is_empty(S) else signal(S, "S").matrix
    data = signal(P, "PR").matrix
    size = count(second, "S", least=1) if second.size == 1 else len(second)
    if second.size == 1 and data.shape[1] == 2 and release_for(4).number < 6:
        return input_ranges(data, "PR"), size, 4
    require_example(data, "P", least=1)
    advise_on_rows(data, second)
    return np.hstack(limits(data)), size, 6


def _one_layer(name: str, P: Argument, S: Argument, rule: str, F: str = "") -> Network:
    ranges, size, earliest = (None, 0, 0) if P is None else _sized(P, S)
    net = plain_layers(name, ranges, [size], F, earliest)
    for part in (net.inputWeights[0, 0], net.biases[0]):
        part.initFcn, part.learnFcn = "initzero", rule
    return net


def newp(PR: Argument, S: Argument = 1, TF: Argument = None, LF: Argument = None) -> Network:
    """A perceptron with zero weights.

    MATLAB: ``net = newp(PR, S, TF, LF)`` (release 4), ``net = newp(P, T, TF, LF)`` (release 6).

    Parameters
    ----------
    PR : array_like (R, 2) or (R, Q)
        The inputs' ranges; or the inputs.
    S : int or array_like (S, Q), optional
        The number of neurons; or the targets.
    TF : {'hardlim', 'hardlims'}, optional
    LF : {'learnp', 'learnpn'}, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> P, T = [[2, 1, -2, -1], [2, -2, 2, 1]], [[0, 1, 0, 1]]
    >>> train(newp(minmax(P), 1), P, T, verbose=False).IW[0, 0]
    array([[-2., -3.]])
    """
    return _perceptron("newp", PR, S, TF, LF)


def _perceptron(name: str, P: Argument, S: Argument, TF: Argument, LF: Argument) -> Network:
    F = "" if is_empty(TF) else one_of(TF, "TF", ["hardlim", "hardlims"])
    rule = "learnp" if is_empty(LF) else one_of(LF, "LF", ["learnp", "learnpn"])
    return started(_one_layer(name, P, S, rule, F), None)


def perceptron(hardlimitTF: Argument = None, perceptronLF: Argument = None) -> Network:
    """Release 7's ``newp``, which takes its sizes from its first data.

    MATLAB: ``net = perceptron(hardlimitTF, perceptronLF)``.

    Parameters
    ----------
    hardlimitTF : {'hardlim', 'hardlims'}, optional
    perceptronLF : {'learnp', 'learnpn'}, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> P = [[0, 0, 1, 1], [0, 1, 0, 1]]
    >>> train(perceptron(), P, [[0, 1, 1, 1]])(P)
    array([[0., 1., 1., 1.]])
    """
    return _perceptron("perceptron", None, None, hardlimitTF, perceptronLF)


def newlin(PR: Argument, S: Argument = 1, ID: Argument = 0, lr: Argument = 0.01) -> Network:
    """A linear layer with zero weights, which learns by the Widrow-Hoff rule.

    MATLAB: ``net = newlin(PR, S, ID, lr)`` (release 4), ``newlin(P, T, ID, lr)`` (release 6).

    Parameters
    ----------
    PR : array_like (R, 2) or (R, Q)
        The inputs' ranges; or the inputs.
    S : int or array_like (S, Q), optional
        The number of neurons; or the targets.
    ID : array_like (1, D), optional
        The input delays, in rising order.
    lr : float or array_like (R, Q), optional
        The rate, from 0 to 1; or inputs, for which the fastest safe rate is taken.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newlin([[0, 1]], 2, [0, 1, 2]).IW[0, 0].shape
    (2, 3)
    """
    return _linear("newlin", PR, S, ID, lr)


def linearlayer(inputDelays: Argument = 0, widrowHoffLR: Argument = 0.01) -> Network:
    """Release 7's ``newlin``, which takes its sizes from its first data.

    MATLAB: ``net = linearlayer(inputDelays, widrowHoffLR)``.

    Parameters
    ----------
    inputDelays : array_like (1, D), optional
    widrowHoffLR : float, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> train(linearlayer(0, 0.05), [[1, 2, 3]], [[3, 5, 7]])(10).round(3)
    array([[21.]])
    """
    net = _linear("linearlayer", None, None, inputDelays, widrowHoffLR)
    model_of(net).takes_series = net.numInputDelays > 0
    return net


def _linear(name: str, P: Argument, S: Argument, ID: Argument, lr: Argument) -> Network:
    net = _one_layer(name, P, S, "learnwh")
    net.inputWeights[0, 0].delays = 0 if is_empty(ID) else ID
    if not is_empty(lr) and (given := signal(lr, "lr").matrix).size > 1:
        step = maxlinlr(given, "bias")
    else:
        step = rate(lr, "lr", 0.01)
    net.inputWeights[0, 0].learnParam.lr = net.biases[0].learnParam.lr = step
    return started(net, None)


def _stacked(net: Network, P: Argument, T: Argument, Pi: Argument) -> Matrix:
    """Give the network one delay for each time in Pi, and stack what its weight then reads."""
    before = signal(Pi, "Pi")
    if not (is_cell(P) and before.widths):
        raise ValueError(
            f"with Pi ({describe(before.matrix.shape)}), P and Pi must be sequences; use con2seq"
        )
    net.inputWeights[0, 0].delays = np.arange(len(before.widths) + 1)
    model = model_of(net)
    return read_batch(model, Wiring(model), P, T, Pi, None, gaps=False).series.inputs[0]


def newlind(P: Argument, T: Argument, Pi: Argument = None) -> Network:
    """The linear layer with the least squared error, as from ``solvelin``.

    MATLAB: ``net = newlind(P, T)``, ``net = newlind(P, T, Pi)``.

    Parameters
    ----------
    P : array_like (R, Q), or a cell (1, TS) of such matrices
    T : like P, with S rows
    Pi : cell (1, D), optional
        Earlier inputs. The layer then has the delays 0 to D.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> sim(newlind([[1, 2, 3]], [[3, 5, 7]]), 10).round(9)
    array([[21.]])
    """
    inputs, targets, ranges = examples(P, T)
    net = plain_layers("newlind", ranges, [len(targets)])
    return designed(net, *solvelin(inputs if is_empty(Pi) else _stacked(net, P, T, Pi), targets))

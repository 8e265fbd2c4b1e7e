"""The networks for time series of releases 5 and 6. Each takes data first, or else ranges."""

import copy
from dataclasses import replace

import numpy as np

from ...core.containers import is_cell
from ...layers.starting import Rng
from ..data.arguments import Argument, is_empty, listed
from ..data.statistics import Statistics
from ..model import Port
from ..network import Network, model_of
from ..parts.ports import input_ranges
from ..parts.weights import checked_delays
from .common import from_data, from_ranges, started, takes_ranges
from .delays import distribute

Rest = tuple[Argument, ...]


def _plain(name: str, args: Rest, *usual: Argument) -> tuple[Network, list[Argument]]:
    """The network without delays, and the delays: they follow PR, or P and T, in the call."""
    number, padded = len(usual), args + (None,) * 8
    if takes_ranges(padded[0], padded[1], args[number + 2 :]):
        net, given = from_ranges(name, args[0], padded[number + 1], args[number + 2 :]), padded[1:]
    else:
        net, given = from_data(name, padded[0], padded[1], args[number + 2 :]), padded[2:]
    return net, [default if is_empty(row) else row for row, default in zip(given, usual)]


def newfftd(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A network with delays on its input.

    MATLAB: ``net = newfftd(P, T, ID, S, TF, BTF, ...)``, ``newfftd(PR, ID, S, TF, BTF, ...)``.

    Parameters
    ----------
    P, T : array_like or cell
    *args
        The delays ID, ``[0, 1]`` by default, stand before the sizes. The rest is as for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newfftd([[-1, 1]], [0, 1, 2], [4, 1]).IW[0, 0].shape
    (4, 3)
    """
    net, (delays,) = _plain("newfftd", (P, T, *args), (0, 1))
    net.inputWeights[0, 0].delays = delays
    return started(net, rng)


def newdtdnn(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A network with delays before every layer.

    MATLAB: ``net = newdtdnn(P, T, S, D, TF, BTF, ...)``, ``newdtdnn(PR, D, S, TF, BTF, ...)``.

    Parameters
    ----------
    P, T : array_like or cell
    *args
        D is a cell or list with a row of delays for each layer, ``[0, 1, 2]`` by default. The rest
        is as for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newdtdnn([[0, 1, 2]], [[3, 5, 4]], 2, [[0, 1], [0, 3]]).numLayerDelays
    3
    """
    # Rows of delays come second only in the old form, and may be a list in Python.
    is_old = is_cell(T) or (isinstance(T, (list, tuple)) and len(T) == np.size(args[:1]) > 1)  # type: ignore[arg-type]
    if is_old and args and not is_cell(P) and np.shape(P)[1:] == (2,):  # type: ignore[arg-type]
        net, rows = from_ranges("newdtdnn", P, args[0], args[1:]), listed(T)
    else:
        net, rows = from_data("newdtdnn", P, T, args[:1] + args[2:]), listed((*args, None, None)[1])
    distribute(model := model_of(net), rows or [(0, 1, 2)] * net.numLayers)
    model.reshape()
    return started(net, rng)


def newnarx(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A network that reads earlier inputs, and its own earlier outputs.

    MATLAB: ``net = newnarx(P, T, ID, OD, S, TF, BTF, ...)``, ``newnarx(PR, ID, OD, S, TF, ...)``.

    Parameters
    ----------
    P, T : array_like or cell
    *args
        The delays of the input, ``[0, 1]`` by default, and of the output, ``[1, 2]``, stand before
        the sizes. The rest is as for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newnarx([[0, 1, 2]], [[3, 5, 4]], [0, 1], [1, 2, 3], 4).LW[0, 1].shape
    (4, 3)
    """
    net, (inputs, outputs) = _plain("newnarx", (P, T, *args), (0, 1), (1, 2))
    model = model_of(started(net, rng))  # the original initialises the plain network too
    fed_back = replace(model.new_weight(), delays=checked_delays(outputs))
    model.layer_weights[0, len(model.layers) - 1] = fed_back
    net.inputWeights[0, 0].delays = inputs
    return started(net, rng)


def newnarxsp(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """``newnarx`` with an open loop: the earlier outputs come from the data, as a second input.

    MATLAB: ``net = newnarxsp(P, T, ID, OD, S, ...)``, ``newnarxsp({PR1, PR2}, ID, OD, S, ...)``.

    Parameters
    ----------
    P, T : array_like or cell
    *args
        As for ``newnarx``, but ID is ``[0, 1, 2]`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newnarxsp([[0, 1, 2]], [[3, 5, 4]], 1, [1, 2], 4).IW[0, 1].shape
    (4, 2)
    """
    pair = listed(P) if is_cell(P) or isinstance(P, (list, tuple)) else []
    is_old = not is_cell(T) and [np.shape(PR)[1:] for PR in pair] == [(2,), (2,)]  # type: ignore[arg-type]
    first = pair[0] if is_old else P
    net, (inputs, outputs) = _plain("newnarxsp", (first, T, *args), (0, 1, 2), (1, 2))
    model = model_of(started(net, rng))  # the original initialises the plain network too
    (output,) = model.outputs.values()
    if not (is_old or output.seen):
        raise ValueError("newnarxsp needs the ranges of the input and of the output: {PR1, PR2}")
    second = Port(Statistics.of(input_ranges(pair[1], "PR2"))) if is_old else copy.deepcopy(output)
    second.fit(model.release)
    model.inputs.append(second)
    model.input_weights[0, 1] = replace(model.new_weight(), delays=checked_delays(outputs))
    net.inputWeights[0, 0].delays = inputs
    return started(net, rng)

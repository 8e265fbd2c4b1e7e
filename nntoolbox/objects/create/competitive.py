"""Competitive layers, self-organising maps and learning vector quantisation."""

import math

import numpy as np

from ...core.checks import Matrix, count, scalar, vector
from ...core.errors import warn
from ...core.releases import stream_for
from ...layers.grids import TOPOLOGIES, grid_sizes
from ...layers.starting import Rng
from ..data.arguments import Argument, is_empty, one_of, signal
from ..network import Network, model_of
from ..parameters import learning_settings
from .common import plain_layers, ranges_or_data, rate, started


def _competing(name: str, P: Argument, sizes: list[int], rule: str) -> Network:
    """A competitive layer without biases, and for LVQ a linear one with a row for each class."""
    ranges, earliest = ranges_or_data(P)
    net = plain_layers(name, ranges, sizes, earliest=earliest)
    net.biasConnect = np.zeros((len(sizes), 1))
    weight = net.inputWeights[0, 0]
    weight.weightFcn, weight.initFcn, weight.learnFcn = "negdist", "midpoint", rule
    return net


def newc(PR: Argument, S: Argument, klr: Argument = 0.01, clr: Argument = 0.001) -> Network:
    """A competitive layer, whose neurons start in the middle of the inputs' ranges.

    MATLAB: ``net = newc(PR, S, klr, clr)``.

    Parameters
    ----------
    PR : array_like (R, 2) or (R, Q)
        The inputs' ranges; or, as in release 6, the inputs.
    S : int
        The number of neurons.
    klr : float, optional
        The rate at which the winner moves.
    clr : float, optional
        The rate of the conscience, which raises the biases of rare winners; at most klr.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newc([[0, 4]], 2).IW[0, 0].T
    array([[2., 2.]])
    """
    moving, conscience = rate(klr, "klr", 0.01), rate(clr, "clr", 0.001)
    if conscience > moving:
        raise ValueError(f"clr is {conscience:g}, but must not exceed klr, which is {moving:g}")
    net = _competing("newc", PR, [count(S, "S", least=1)], "learnk")
    net.biasConnect = [[1]]
    net.biases[0].initFcn, net.biases[0].learnFcn = "initcon", "learncon"
    net.inputWeights[0, 0].learnParam.lr, net.biases[0].learnParam.lr = moving, conscience
    return started(net, None)


def newsom(
    PR: Argument,
    dims: Argument = None,
    TFCN: Argument = "hextop",
    DFCN: Argument = "linkdist",
    order_lr: Argument = None,
    order_steps: Argument = None,
    tune_lr: Argument = None,
    tune_nd: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A self-organising map, which learns sample by sample.

    MATLAB: ``net = newsom(PR, dims, TFCN, DFCN, order_lr, order_steps, tune_lr, tune_nd)``.

    Parameters
    ----------
    PR : array_like (R, 2)
        The inputs' ranges. Release 6's batch map, with data here, is not provided.
    dims : array_like (1, n), optional
        The neurons along each side; [5, 8] by default.
    TFCN : {'hextop', 'gridtop', 'randtop'}, optional
    DFCN : {'linkdist', 'dist', 'mandist', 'boxdist'}, optional
    order_lr, order_steps : float, optional
        The first rate (0.9), and the steps (1000) over which it and the neighbourhood shrink.
    tune_lr, tune_nd : float, optional
        The rate (0.02) and the neighbourhood (1) after that.
    rng : numpy.random.Generator or int, optional
        For ``randtop``: draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newsom([[0, 1], [0, 1]], [2, 3]).layers[0].distances[0]
    array([0., 1., 1., 2., 2., 2.])
    """
    has_rate = not (is_empty(order_lr) or scalar(order_lr, "order_lr").is_integer())
    if signal(PR, "PR").matrix.shape[1] != 2 and not has_rate and tune_lr is tune_nd is None:
        raise ValueError(
            "newsom with data first is release 6's batch map, which is not provided. "
            "newsom(minmax(P), ...) makes the map that learns sample by sample, with other numbers"
        )
    sizes = [5, 8] if is_empty(dims) else grid_sizes([vector(dims, "dims")])
    net = _competing("newsom", PR, [math.prod(sizes)], "learnsom")
    settings = net.inputWeights[0, 0].learnParam
    for name, value in zip([*vars(settings)], (order_lr, order_steps, tune_lr, tune_nd)):
        if not is_empty(value):
            settings[name] = rate(value, name, 0) if name.endswith("lr") else scalar(value, name)
    learning_settings("learnsom", settings, "newsom")
    net.layers[0].distanceFcn = "linkdist" if is_empty(DFCN) else DFCN
    layer = model_of(net).layers[0]
    layer.topology_fcn = "hextop" if is_empty(TFCN) else one_of(TFCN, "TFCN", TOPOLOGIES)
    layer.dimensions = tuple(sizes)
    layer.lay_out(stream_for(rng))
    return started(net, rng)


def _classes(shares: Matrix, size: int) -> Matrix:
    """For each class, ones at its neurons."""
    if not (abs(shares.sum() - 1) <= 1e-10 and (shares >= 0).all()):
        raise ValueError(
            f"PC sums to {shares.sum():g}, but must hold the classes' shares, which sum to 1"
        )
    ends = np.floor(np.cumsum(shares) * size)
    if ends[-1] < size:
        warn(
            f"rounding leaves neuron {size} without a class, as in MATLAB. "
            "A sample that it wins gets no class either"
        )
    if (unserved := (np.diff(ends, prepend=0) == 0) & (shares > 0)).any():
        warn(
            f"class {unserved.argmax() + 1} (counting from 1) gets none of the {size} neurons, so "
            "it is never the answer. Use a larger S1"
        )
    owners = np.searchsorted(ends, np.arange(size), side="right")
    return (owners == np.arange(len(shares))[:, np.newaxis]).astype(float)


def newlvq(
    PR: Argument, S1: Argument, PC: Argument, lr: Argument = 0.01, LF: Argument = "learnlv1"
) -> Network:
    """A network for learning vector quantisation: competing neurons, each of one class.

    MATLAB: ``net = newlvq(PR, S1, PC, lr, LF)``.

    Parameters
    ----------
    PR : array_like (R, 2) or (R, Q)
        The inputs' ranges; or, as in release 6, the inputs.
    S1 : int
        The number of competing neurons.
    PC : array_like (1, S2)
        Each class's share of them.
    lr : float, optional
    LF : {'learnlv1', 'learnlv2'}, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newlvq([[0, 1]], 4, [0.25, 0.75]).LW[1, 0]
    array([[1., 0., 0., 0.],
           [0., 1., 1., 1.]])
    """
    size, shares = count(S1, "S1", least=1), vector(PC, "PC")
    rule = "learnlv1" if is_empty(LF) else one_of(LF, "LF", ["learnlv1", "learnlv2"])
    classes = _classes(shares, size)
    net = _competing("newlvq", PR, [size, len(shares)], rule)
    net.inputWeights[0, 0].learnParam.lr = rate(lr, "lr", 0.01)
    net.LW[1, 0] = classes
    return started(net, None)

"""Self-organising maps: those that learn sample by sample, and the batch map."""

import math

from ...core.checks import scalar, vector
from ...core.containers import Struct
from ...core.releases import stream_for
from ...layers.grids import TOPOLOGIES, grid_sizes
from ...layers.starting import Rng
from ..data.arguments import Argument, is_empty, one_of, signal
from ..engine.configuring import take_examples
from ..network import Network, model_of
from ..parameters import learning_settings
from .common import competing, rate, started


def _map(
    name: str,
    P: Argument,
    sizes: list[int],
    functions: tuple[Argument, Argument],
    rule: str,
    settings: dict[str, Argument],
    rng: Rng,
) -> Network:
    """``functions`` are the topology and the distance. ``settings`` are the rule's."""
    net, (topology, distance) = competing(name, P, [math.prod(sizes)], rule), functions
    learning = net.inputWeights[0, 0].learnParam
    for field, value in settings.items():
        if not is_empty(value):
            learning[field] = (
                rate(value, field, 0) if field.endswith("lr") else scalar(value, field)
            )
    learning_settings(rule, learning, name)
    net.layers[0].distanceFcn = "linkdist" if is_empty(distance) else distance
    layer = model_of(net).layers[0]
    layer.topology_fcn = "hextop" if is_empty(topology) else one_of(topology, "TFCN", TOPOLOGIES)
    layer.dimensions = tuple(sizes)
    layer.lay_out(stream_for(rng))
    if rule == "learnsomb":
        net.inputWeights[0, 0].initFcn = "initsompc"
    return net


def _sizes(dims: Argument, usual: list[int]) -> list[int]:
    return usual if is_empty(dims) else grid_sizes([vector(dims, "dims")])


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
    """A self-organising map. From ranges it learns sample by sample, and from data in batches.

    MATLAB: ``net = newsom(PR, dims, TFCN, DFCN, order_lr, order_steps, tune_lr, tune_nd)``,
    ``net = newsom(P, dims, TFCN, DFCN, steps, radius)`` (release 6).

    Parameters
    ----------
    PR : array_like (R, 2) or (R, Q)
        The inputs' ranges; or the inputs.
    dims : array_like (1, n), optional
        The neurons along each side; [5, 8] by default.
    TFCN : {'hextop', 'gridtop', 'randtop'}, optional
    DFCN : {'linkdist', 'dist', 'mandist', 'boxdist'}, optional
    order_lr, order_steps : float, optional
        The first rate (0.9), and the steps (1000) over which it and the neighbourhood shrink.
        With data, these places hold ``selforgmap``'s coverSteps and initNeighbor.
    tune_lr, tune_nd : float, optional
        The rate (0.02) and the neighbourhood (1) after that.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newsom([[0, 1], [0, 1]], [2, 3]).layers[0].distances[0]
    array([0., 1., 1., 2., 2., 2.])
    """
    data, sizes = signal(PR, "PR"), _sizes(dims, [5, 8])
    has_rate = not (is_empty(order_lr) or scalar(order_lr, "order_lr").is_integer())
    if data.matrix.shape[1] == 2 or has_rate or not (tune_lr is tune_nd is None):
        fields = {
            "order_lr": order_lr,
            "order_steps": order_steps,
            "tune_lr": tune_lr,
            "tune_nd": tune_nd,
        }
        return started(_map("newsom", PR, sizes, (TFCN, DFCN), "learnsom", fields, rng), rng)
    fields = {"steps": order_lr, "init_neighborhood": order_steps}
    net = _map("newsom", PR, sizes, (TFCN, DFCN), "learnsomb", fields, rng)
    net.trainFcn = "trainbuwb"
    model_of(net).input_weights[0, 0].observed = Struct(longest_first=True)
    take_examples(model_of(net), data, None)
    return started(net, rng)


def selforgmap(
    dimensions: Argument = None,
    coverSteps: Argument = 100,
    initNeighbor: Argument = 3,
    topologyFcn: Argument = "hextop",
    distanceFcn: Argument = "linkdist",
    *,
    rng: Rng = None,
) -> Network:
    """The batch map: in each epoch, every neuron moves to the mean of its neighbourhood's samples.

    MATLAB: ``net = selforgmap(dimensions, coverSteps, initNeighbor, topologyFcn, distanceFcn)``.

    Parameters
    ----------
    dimensions : array_like (1, n), optional
        The neurons along each side; [8, 8] by default.
    coverSteps, initNeighbor : float, optional
        The epochs over which the neighbourhood's radius falls to 1, and its first value.
    topologyFcn : {'hextop', 'gridtop', 'randtop'}, optional
    distanceFcn : {'linkdist', 'dist', 'mandist', 'boxdist'}, optional
    rng : numpy.random.Generator or int, optional
        For ``randtop``: draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> P = [[0, 1, 10, 11]]
    >>> train(selforgmap(2), P)(P).sum(axis=1)
    array([2., 2.])
    """
    fields = {"steps": coverSteps, "init_neighborhood": initNeighbor}
    sizes, functions = _sizes(dimensions, [8, 8]), (topologyFcn, distanceFcn)
    net = _map("selforgmap", None, sizes, functions, "learnsomb", fields, rng)
    net.trainParam.epochs = max(200, math.ceil(2 * net.inputWeights[0, 0].learnParam.steps))
    return net

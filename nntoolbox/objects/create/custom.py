"""The bare network, which is wired by hand."""

from ...core.releases import stream_for
from ..data.arguments import Argument, is_empty
from ..network import Network
from .common import empty


def network(
    numInputs: Argument = 0,
    numLayers: Argument = 0,
    biasConnect: Argument = None,
    inputConnect: Argument = None,
    layerConnect: Argument = None,
    outputConnect: Argument = None,
    targetConnect: Argument = None,
) -> Network:
    """A network of ``purelin`` layers, connected as you say, with no trainer and weights of zero.

    MATLAB: ``net = network(numInputs, numLayers, biasConnect, inputConnect, layerConnect,
    outputConnect)``.

    ``init`` leaves the weights at zero until you name an ``initFcn``, such as a layer's 'initnw'.

    Parameters
    ----------
    numInputs, numLayers : int, optional
        N and L.
    biasConnect, inputConnect, layerConnect, outputConnect : array_like, optional
        0 and 1, shaped (L, 1), (L, N), (L, L) and (1, L). Row i is what layer i reads.
    targetConnect : optional
        Not used.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = network(2, 2, [1, 1], [[1, 1], [0, 0]], [[0, 0], [1, 0]], [0, 1])
    >>> net.IW.shape, net.numOutputs
    ((2, 2), 1)
    """
    stream_for(None)
    net = Network(model := empty("network"))
    if not model.release.starts_unsized:
        net.initFcn = net.performFcn = ""
    net.numInputs, net.numLayers = numInputs, numLayers
    given = (biasConnect, inputConnect, layerConnect, outputConnect)
    for name, flags in zip(("bias", "input", "layer", "output"), given):
        if not is_empty(flags):
            setattr(net, f"{name}Connect", flags)
    return net

"""The functions that make feed-forward networks."""

import numpy as np

from ...catalogue import CONSTRUCTORS
from ...core.containers import Struct
from ...core.releases import draws_of_a_check, stream_for
from ...layers.starting import Rng
from ..data.arguments import Argument, is_empty
from ..network import Network
from .common import (
    from_data,
    in_either_form,
    started,
    unconfigured,
)


def _specialised(net: Network, rng: Rng) -> Network:
    # The original builds these from feedforwardnet and initialises again, which uses more draws.
    return started(net, rng, times=2)


def newff(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A feed-forward network with starting weights.

    MATLAB: ``net = newff(PR, [S1 ... SL], {TF1 ... TFL}, BTF, BLF, PF)`` (release 4),
    ``net = newff(P, T, [S1 ...], TF, BTF, BLF, PF, IPF, OPF, DDF)`` (release 6).

    With ranges first, the sizes include the output layer, and **every** layer is ``tansig`` unless
    TF says otherwise. With data first, they are the hidden layers; a ``purelin`` output is added,
    and the network scales and divides its data.

    Parameters
    ----------
    P : array_like (R, 2) or (R, Q)
        The inputs' ranges, as from ``minmax``; or the inputs.
    T : array_like (1, L) or (S, Q)
        The layers' sizes; or the targets.
    *args
        The rest. The trainer BTF is ``'trainlm'`` by default, and the performance PF ``'mse'``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = newff([[-1, 1]], [5, 1], ['tansig', 'purelin'], 'traingd')
    >>> net.IW[0, 0].shape, net.LW[1, 0].shape
    ((5, 1), (1, 5))
    """
    return started(in_either_form("newff", P, T, args), rng)


def newcf(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A cascade network: every layer reads the input and all earlier layers.

    MATLAB: ``net = newcf(PR, [S1 ... SL], ...)``, ``net = newcf(P, T, [S1 ...], ...)``.

    Parameters
    ----------
    P, T : array_like
    *args
        As for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newcf([[-1, 1]], [5, 1]).IW[1, 0].shape
    (1, 1)
    """
    return started(in_either_form("newcf", P, T, args), rng)


def newfit(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A network for fitting a function: ``newff`` with data first.

    MATLAB: ``net = newfit(P, T, S)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    *args
        The hidden sizes and the rest, as for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newfit([[0, 1, 2]], [[0, 1, 4]], 3).layers[1].transferFcn
    'purelin'
    """
    return started(from_data("newfit", P, T, args), rng)


def newpr(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A network for classifying: ``newfit``, then given a ``tansig`` output and ``trainscg``.

    MATLAB: ``net = newpr(P, T, S)``.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q)
    *args
        The hidden sizes and the rest, as for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newpr([[0, 1, 2]], [[0, 1, 1]], 3).trainFcn
    'trainscg'
    """
    net, own = newfit(P, T, *args, rng=rng), CONSTRUCTORS["newpr"]
    net.layers[-1].transferFcn, net.trainFcn = own.transfers[-1], own.trainer
    return net


def feedforwardnet(
    hiddenSizes: Argument = 10, trainFcn: Argument = None, *, rng: Rng = None
) -> Network:
    """A network of ``tansig`` layers and a ``purelin`` output, sized by its first data.

    MATLAB: ``net = feedforwardnet(hiddenSizes, trainFcn)``.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
        ``'trainlm'`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> configure(feedforwardnet(4), [[0, 1, 2]], [[0, 1, 4]]).IW[0, 0].shape
    (4, 1)
    """
    return started(unconfigured("feedforwardnet", hiddenSizes, trainFcn), rng)


def fitnet(hiddenSizes: Argument = 10, trainFcn: Argument = None, *, rng: Rng = None) -> Network:
    """A network for fitting a function, built like ``feedforwardnet``.

    MATLAB: ``net = fitnet(hiddenSizes, trainFcn)``.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
        ``'trainlm'`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> fitnet([4, 3]).numLayers
    3
    """
    return _specialised(unconfigured("fitnet", hiddenSizes, trainFcn), rng)


def cascadeforwardnet(
    hiddenSizes: Argument = 10, trainFcn: Argument = None, *, rng: Rng = None
) -> Network:
    """Like ``feedforwardnet``, but every layer also reads the input.

    MATLAB: ``net = cascadeforwardnet(hiddenSizes, trainFcn)``.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
        ``'trainlm'`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> cascadeforwardnet(4).inputConnect.T
    array([[1., 1.]])
    """
    net = unconfigured("cascadeforwardnet", hiddenSizes, trainFcn)
    net.inputConnect = np.ones((net.numLayers, 1))
    return _specialised(net, rng)


def patternnet(
    hiddenSizes: Argument = 10,
    trainFcn: Argument = None,
    performFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A network for classifying, with a ``softmax`` output (``logsig`` for one target row).

    MATLAB: ``net = patternnet(hiddenSizes, trainFcn, performFcn)``, as of 2015.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn, performFcn : str, optional
        ``'trainscg'`` and ``'crossentropy'`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> patternnet(4).performFcn
    'crossentropy'
    """
    net = unconfigured("patternnet", hiddenSizes, trainFcn)
    if not is_empty(performFcn):
        net.performFcn = performFcn
    if rng is None:
        stream_for(None).random(draws_of_a_check())
    net.output.processParams[-1] = Struct(ymin=0.0, ymax=1.0)
    return _specialised(net, rng)

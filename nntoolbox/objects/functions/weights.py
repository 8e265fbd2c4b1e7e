"""Starting, reading and setting a network's weights. None of these changes its argument."""

import copy
from collections.abc import Callable

import numpy as np

from ...core.checks import Matrix, count, vector
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import stream_for
from ...layers.starting import Rng
from ...results import Nargout
from ..data.arguments import Argument, is_empty, one_of
from ..engine.batch import as_given
from ..engine.configuring import take_examples
from ..engine.starting import LAYER_STARTS, initialize, start_layers
from ..model import resized
from ..network import Network, model_of


def init(net: Network, *, rng: Rng = None) -> Network:
    """The network with new starting weights.

    MATLAB: ``net = init(net)``.

    Parameters
    ----------
    net : Network
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> bool((getx(init(net)) == getx(net)).all())
    False
    """
    model = copy.deepcopy(model_of(net))
    initialize(model, stream_for(rng))
    return Network(model)


_LAYER_DOC = """The network with new starting weights for one layer, {how}.

MATLAB: ``net = {name}(net, i)``.

Parameters
----------
net : Network
i : int
    The layer, **counting from 1**.
rng : numpy.random.Generator or int, optional
    Draw from this and leave the shared stream alone.

Returns
-------
net : Network

Examples
--------
>>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
>>> net.biases[0].initFcn = 'rands'
>>> bool(({name}(net, 1).b[0] == net.b[0]).all())
False
"""


def _layer_start(name: str, how: str) -> Callable[..., Network]:
    def start(net: Network, i: Argument, *, rng: Rng = None) -> Network:
        (model := copy.deepcopy(model_of(net))).refresh()
        if (layer := count(i, "i (which counts from 1)", least=1)) > len(model.layers):
            raise ValueError(f"i is {layer}, but the last layer is {len(model.layers)}")
        LAYER_STARTS[name](model, layer - 1, stream_for(rng))
        return Network(model)

    start.__name__ = start.__qualname__ = name
    start.__doc__ = _LAYER_DOC.format(name=name, how=how)
    return start


initnw = _layer_start("initnw", "by Nguyen and Widrow's rule")
initwb = _layer_start("initwb", "by the ``initFcn`` of each of its weights")


def initlay(net: Network, *, rng: Rng = None) -> Network:
    """The network with each layer started by its own ``initFcn``, whatever the network's is.

    MATLAB: ``net = initlay(net)``.

    Parameters
    ----------
    net : Network
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> bool((getx(initlay(net, rng=1)) == getx(init(net, rng=1))).all())
    True
    """
    (model := copy.deepcopy(model_of(net))).refresh()
    start_layers(model, stream_for(rng))
    return Network(model)


def revert(net: Network) -> Network:
    """The network with the weights of its latest ``init``.

    MATLAB: ``net = revert(net)``.

    Parameters
    ----------
    net : Network

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> bool((getx(revert(setx(net, np.zeros(7)))) == getx(net)).all())
    True
    """
    model = copy.deepcopy(model_of(net))
    for weight in model.weights():
        weight.value = resized(weight.start, *weight.value.shape)
    return Network(model)


def configure(net: Network, P: Argument, T: Argument = None, *, rng: Rng = None) -> Network:
    """The network with its sizes and scaling fitted to data, and new starting weights.

    MATLAB: ``net = configure(net, P, T)``, ``configure(net, P)``, ``configure(net, 'inputs', P)``,
    ``configure(net, 'outputs', T)``.

    Parameters
    ----------
    net : Network
    P : array_like (R, Q), cell or str
    T : array_like (S, Q) or cell, optional
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> configure(fitnet(4), [[0, 1, 2]], [[0, 1, 4]]).inputs[0].range
    array([[0., 2.]])
    """
    model = copy.deepcopy(model_of(net))
    if isinstance(P, str):
        side = one_of(P, "the side to configure", ["inputs", "input", "outputs", "output"])
        P, T = (T, None) if side.startswith("input") else (None, T)
    given = zip("PT", (P, T))
    take_examples(model, *(None if is_empty(X) else as_given(model, X, n, [0]) for n, X in given))
    model.drop_idle_steps()
    initialize(model, stream_for(rng))
    return Network(model)


def getx(net: Network) -> Matrix:
    """The weights and biases that learn, as one column.

    MATLAB: ``x = getx(net)``.

    Layer by layer: input weights, layer weights and the bias, each column by column.
    In release 7 the bias comes first.

    Parameters
    ----------
    net : Network

    Returns
    -------
    x : ndarray (n, 1)

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> getx(net).shape
    (7, 1)
    """
    model = model_of(net)
    return model.flat(model.release.bias_first)[:, np.newaxis]


def setx(net: Network, x: Argument) -> Network:
    """The network with other weights and biases, in the order of ``getx``.

    MATLAB: ``net = setx(net, x)``.

    Parameters
    ----------
    net : Network
    x : array_like (n, 1)

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> getx(setx(net, [1, 2, 3, 4, 5, 6, 7])).T
    array([[1., 2., 3., 4., 5., 6., 7.]])
    """
    model, values = copy.deepcopy(model_of(net)), vector(x, "x")
    if len(values) != (needed := len(model.flat())):
        advice = "" if model.is_configured() else ". Call net = configure(net, P, T) first"
        raise ValueError(f"x has {len(values)} values, but the network has {needed}{advice}")
    model.set_flat(values, model.release.bias_first)
    return Network(model)


def getwb(net: Network) -> Matrix:
    """Release 7's name for ``getx``.

    MATLAB: ``x = getwb(net)``.

    Parameters
    ----------
    net : Network

    Returns
    -------
    x : ndarray (n, 1)

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> getwb(net).shape
    (7, 1)
    """
    return getx(net)


def setwb(net: Network, x: Argument) -> Network:
    """Release 7's name for ``setx``.

    MATLAB: ``net = setwb(net, x)``.

    Parameters
    ----------
    net : Network
    x : array_like (n, 1)

    Returns
    -------
    net : Network

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> setwb(net, np.ones(7)).b[1]
    array([[1.]])
    """
    return setx(net, x)


def separatewb(net: Network, x: Argument, *, nargout: Nargout | None = None) -> Outcome:
    """A vector in the order of ``getwb``, as the cells of biases and weights.

    MATLAB: ``[b, IW, LW] = separatewb(net, x)``.

    Parameters
    ----------
    net : Network
    x : array_like (n, 1)
    nargout : int, optional

    Returns
    -------
    b, IW, LW : cell
        Shaped like the network's own.

    Examples
    --------
    >>> separatewb(newlin([[0, 1], [0, 1]], 1), [7, 8, 9])[1][0, 0]
    array([[8., 9.]])
    """
    number, other = wanted(nargout, 3), setx(net, x)
    return leading([np.asarray(cells) for cells in (other.b, other.IW, other.LW)], number)


def formwb(net: Network, b: Argument, IW: Argument, LW: Argument) -> Matrix:
    """The reverse of ``separatewb``.

    MATLAB: ``x = formwb(net, b, IW, LW)``.

    Parameters
    ----------
    net : Network
    b, IW, LW : cell
        Shaped like the network's own.

    Returns
    -------
    x : ndarray (n, 1)

    Examples
    --------
    >>> net = newlin([[0, 1], [0, 1]], 1)
    >>> formwb(net, *separatewb(net, [7, 8, 9])).T
    array([[7., 8., 9.]])
    """
    other = Network(copy.deepcopy(model_of(net)))
    for name, cells in [("b", b), ("IW", IW), ("LW", LW)]:
        setattr(other, name, cells)
    return getx(other)

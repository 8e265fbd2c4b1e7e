"""Competitive layers, and learning vector quantisation."""

from ...core.checks import count, vector
from ..data.arguments import Argument, is_empty, one_of
from ..engine.starting import class_weights
from ..network import Network
from .common import competing, rate, started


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
    return _with_conscience("newc", PR, S, klr, clr)


def _with_conscience(name: str, P: Argument, S: Argument, klr: Argument, clr: Argument) -> Network:
    moving, conscience = rate(klr, "klr", 0.01), rate(clr, "clr", 0.001)
    if conscience > moving:
        raise ValueError(f"clr is {conscience:g}, but must not exceed klr, which is {moving:g}")
    net = competing(name, P, [count(S, "S", least=1)], "learnk")
    net.biasConnect = [[1]]
    net.biases[0].initFcn, net.biases[0].learnFcn = "initcon", "learncon"
    net.inputWeights[0, 0].learnParam.lr, net.biases[0].learnParam.lr = moving, conscience
    return started(net, None)


def competlayer(
    numClasses: Argument = 5, kohonenLR: Argument = 0.01, conscienceLR: Argument = 0.001
) -> Network:
    """Release 7's ``newc``, which takes its size from its first data.

    MATLAB: ``net = competlayer(numClasses, kohonenLR, conscienceLR)``.

    Parameters
    ----------
    numClasses : int, optional
    kohonenLR, conscienceLR : float, optional
        ``newc``'s klr and clr.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> configure(competlayer(2), [[0, 4]]).IW[0, 0].T
    array([[2., 2.]])
    """
    return _with_conscience("competlayer", None, numClasses, kohonenLR, conscienceLR)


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
    classes = class_weights(shares, size)
    net = _quantising("newlvq", PR, [size, len(shares)], lr, LF)
    net.LW[1, 0] = classes
    return started(net, None)


def _quantising(name: str, P: Argument, sizes: list[int], lr: Argument, LF: Argument) -> Network:
    rule = "learnlv1" if is_empty(LF) else one_of(LF, "LF", ["learnlv1", "learnlv2"])
    net = competing(name, P, sizes, rule)
    net.inputWeights[0, 0].learnParam.lr = rate(lr, "lr", 0.01)
    return net


def lvqnet(
    hiddenSize: Argument = 20, lvqLR: Argument = 0.01, lvqLF: Argument = "learnlv1"
) -> Network:
    """Release 7's ``newlvq``. Its first targets give each class its share of the neurons.

    MATLAB: ``net = lvqnet(hiddenSize, lvqLR, lvqLF)``.

    Parameters
    ----------
    hiddenSize : int, optional
    lvqLR : float, optional
    lvqLF : {'learnlv1', 'learnlv2'}, optional

    Returns
    -------
    net : Network

    Examples
    --------
    >>> configure(lvqnet(4), [[0, 1, 2, 3]], ind2vec([1, 2, 2, 2])).LW[1, 0]
    array([[1., 0., 0., 0.],
           [0., 1., 1., 1.]])
    """
    net = _quantising("lvqnet", None, [count(hiddenSize, "hiddenSize", least=1), 0], lvqLR, lvqLF)
    net.layerWeights[1, 0].initFcn = "initlvq"
    return started(net, None)

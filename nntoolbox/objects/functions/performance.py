"""The performance functions as scripts call them."""

from ...core.checks import numbers, scalar
from ...core.containers import Struct
from ...core.releases import release_for
from ...layers.performance import elements
from ..data.arguments import Argument, is_empty, paired
from ..engine.performance import (
    MEASURES,
    counted,
    error_share,
    fraction,
    mean_square,
    performance,
    score,
)
from ..network import Network, model_of


def _of_network(name: str, net: Argument, args: tuple[Argument, ...]) -> float:
    if len(args) < 2:
        raise TypeError(f"{name}(net, T, Y) needs the targets and the outputs")
    if len(args) > 3 or (len(args) == 3 and (elements(args[2], "EW") != 1).any()):
        raise ValueError("error weights and options are not supported; give (net, T, Y)")
    return performance(model_of(net), *paired(*args[:2]), name)


def _measure(name: str, E: Argument, args: tuple[Argument, ...]) -> float:
    if isinstance(E, Network):
        return _of_network(name, E, args)
    errors = elements(E, "E")
    is_data = args and not (is_empty(args[0]) or isinstance(args[0], (Network, Struct, dict, str)))
    if is_data and elements(args[0], "Y").size == errors.size:
        raise ValueError(
            f"{name}(T, Y) is ambiguous, since older releases ignore Y. Write {name}(T - Y)"
        )
    if name == "mae" and not errors.size:
        raise ValueError("E is empty, so it has no mean")
    return MEASURES[name](counted(errors, release_for(4)))


def mse(E: Argument, *args: Argument) -> float:
    """The mean of the squared errors; NaN if there are none.

    MATLAB: ``perf = mse(E)``, ``perf = mse(net, T, Y)``.

    Parameters
    ----------
    E : array_like of any shape, cell or Network
    *args
        After a network, T and Y (S, Q). After errors they are ignored.

    Returns
    -------
    float

    Examples
    --------
    >>> mse([[1, -3]])
    5.0
    """
    return _measure("mse", E, args)


def sse(E: Argument, *args: Argument) -> float:
    """The sum of the squared errors.

    MATLAB: ``perf = sse(E)``, ``perf = sse(net, T, Y)``.

    Parameters
    ----------
    E : array_like of any shape, cell or Network
    *args
        After a network, T and Y (S, Q). After errors they are ignored.

    Returns
    -------
    float

    Examples
    --------
    >>> sse([[1, -3]])
    10.0
    """
    return _measure("sse", E, args)


def mae(E: Argument, *args: Argument) -> float:
    """The mean absolute error.

    MATLAB: ``perf = mae(E)``, ``perf = mae(net, T, Y)``.

    Parameters
    ----------
    E : array_like of any shape, cell or Network
    *args
        After a network, T and Y (S, Q). After errors they are ignored.

    Returns
    -------
    float

    Examples
    --------
    >>> mae([[1, -3]])
    2.0
    """
    return _measure("mae", E, args)


def msereg(E: Argument, x: Argument, pp: Argument = None) -> float:
    """A mix of the mean squared error and the mean squared weight.

    MATLAB: ``perf = msereg(E, net)``, ``msereg(E, x, pp)``, ``msereg(net, T, Y)``.

    Parameters
    ----------
    E : array_like (S, Q) or cell
    x : Network or array_like (n, 1)
        The network, or its weights.
    pp : Struct or float, optional
        Its ``ratio`` is the errors' share: by default the network's, or 0.9.

    Returns
    -------
    float

    Examples
    --------
    >>> msereg([[1, 3]], [1, 1], 0.5)
    3.0
    """
    if isinstance(E, Network):
        return _of_network("msereg", E, (x, pp))
    if isinstance(x, Network):
        weights, ratio = model_of(x).flat(), error_share(model_of(x), "msereg")
    else:
        weights, ratio = numbers(x, "x"), 0.9
    if pp is not None:
        ratio = fraction(scalar(pp.ratio if isinstance(pp, Struct) else pp, "ratio"), "ratio")
    return ratio * mse(E) + (1 - ratio) * mean_square(weights)


def crossentropy(first: Argument, *args: Argument) -> float:
    """The mean of -t*log(y). One row stands for two classes, and adds -(1 - t)*log(1 - y).

    MATLAB: ``perf = crossentropy(net, T, Y)``, ``crossentropy(T, Y)``.

    Parameters
    ----------
    first : Network or array_like (S, Q)
    *args
        T and Y (S, Q) after a network; Y after T.

    Returns
    -------
    float

    Examples
    --------
    >>> round(crossentropy([[1], [0]], [[0.5], [0.5]]), 4)
    0.3466
    """
    if isinstance(first, Network):
        return _of_network("crossentropy", first, args)
    if len(args) != 1:
        raise TypeError("crossentropy takes (net, T, Y) or (T, Y)")
    return score("crossentropy", *paired(first, args[0]), release_for(7))


def perform(net: Network, T: Argument, Y: Argument, EW: Argument = 1) -> float:
    """The network's own performance function, ``net.performFcn``.

    MATLAB: ``perf = perform(net, T, Y)``.

    Parameters
    ----------
    net : Network
    T, Y : array_like (S, Q) or cell
    EW : optional
        Error weights; only 1.

    Returns
    -------
    float

    Examples
    --------
    >>> perform(fitnet(3), [[1, 3]], [[0, 0]])
    5.0
    """
    return _of_network("", net, (T, Y, EW))

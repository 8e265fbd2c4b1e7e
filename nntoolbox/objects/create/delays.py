"""Release 7's networks for time series. Each is a plain one with delays on some of its weights."""

from collections.abc import Callable
from dataclasses import replace

from ...layers.starting import Rng
from ..data.arguments import Argument, is_empty, listed, one_of
from ..engine import loops
from ..model import Model
from ..network import Network, model_of
from ..parts.weights import checked_delays
from .common import add_loops, started, unconfigured

_USUAL = (1, 2)


def _delays(given: Argument, usual: tuple[int, ...] = _USUAL) -> tuple[int, ...]:
    return usual if given is None else checked_delays(given)


def _wired(
    name: str, H: Argument, trainer: Argument, rng: Rng, wire: Callable[[Model], None]
) -> Network:
    """The original initialises the plain network and then the finished one, which uses draws."""
    net = unconfigured(name, 10 if H is None else H, trainer)
    model = model_of(net if name == "narnet" else started(net, rng))
    wire(model)
    model.takes_series, model.divide_mode = True, "sample" if name == "layrecnet" else "time"
    model.reshape()
    return started(net, rng)


def _add_feedback(model: Model, given: Argument) -> None:
    if not (delays := _delays(given))[0]:
        raise ValueError("the feedback delays hold 0, but an output cannot read itself: use 1:2")
    source = loops.add_feedback_input(model, len(model.layers) - 1)
    model.input_weights[0, source] = replace(model.new_weight(), delays=delays)


def _in_mode(net: Network, mode: Argument) -> Network:
    if not is_empty(mode) and one_of(mode, "feedbackMode", ["open", "closed"]) == "closed":
        loops.switch(model_of(net), "open", "closed")
    return net


def timedelaynet(
    inputDelays: Argument = _USUAL,
    hiddenSizes: Argument = 10,
    trainFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A network that predicts y(t) from earlier values of x.

    MATLAB: ``net = timedelaynet(inputDelays, hiddenSizes, trainFcn)``.

    Parameters
    ----------
    inputDelays : array_like (1, D), optional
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
    >>> timedelaynet([0, 1, 4], 5).numInputDelays
    4
    """

    def wire(model: Model) -> None:
        model.input_weights[0, 0].delays = _delays(inputDelays)

    return _wired("timedelaynet", hiddenSizes, trainFcn, rng, wire)


def distdelaynet(
    delays: Argument = None,
    hiddenSizes: Argument = 10,
    trainFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A network with delays before every layer.

    MATLAB: ``net = distdelaynet({delays1, delays2}, hiddenSizes, trainFcn)``.

    Parameters
    ----------
    delays : list or cell, optional
        A row of delays for each layer, the output layer too; ``[[1, 2], [1, 2]]`` by default.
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
    >>> distdelaynet([[0, 1], [1, 2, 3]], 5).numLayerDelays
    3
    """

    def wire(model: Model) -> None:
        distribute(model, listed(delays) or [_USUAL] * len(model.layers))

    return _wired("distdelaynet", hiddenSizes, trainFcn, rng, wire)


def distribute(model: Model, rows: list[Argument]) -> None:
    """Put delays before each layer of a chain."""
    if len(rows) != len(model.layers):
        raise ValueError(
            f"there are {len(rows)} rows of delays, but each of the {len(model.layers)} layers "
            "needs one, the output layer too, as in {1:2, 1:2}"
        )
    for layer, row in enumerate(rows):
        model.feeds(layer)[0].weight.delays = checked_delays(row)


def narxnet(
    inputDelays: Argument = _USUAL,
    feedbackDelays: Argument = _USUAL,
    hiddenSizes: Argument = 10,
    feedbackMode: Argument = "open",
    trainFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A network that predicts y(t) from earlier values of x and of y itself.

    MATLAB: ``net = narxnet(inputDelays, feedbackDelays, hiddenSizes, feedbackMode, trainFcn)``.

    Parameters
    ----------
    inputDelays, feedbackDelays : array_like (1, D), optional
    hiddenSizes : int or array_like (1, H), optional
    feedbackMode : {'open', 'closed'}, optional
        Whether y comes from the data, as a second input, or from the network's own output.
    trainFcn : str, optional
        ``'trainlm'`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> narxnet([1, 2], [1, 2], 10).numInputs
    2
    """

    def wire(model: Model) -> None:
        model.input_weights[0, 0].delays = _delays(inputDelays)
        _add_feedback(model, feedbackDelays)

    return _in_mode(_wired("narxnet", hiddenSizes, trainFcn, rng, wire), feedbackMode)


def narnet(
    feedbackDelays: Argument = _USUAL,
    hiddenSizes: Argument = 10,
    feedbackMode: Argument = "open",
    trainFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A network that predicts y(t) from its earlier values alone.

    MATLAB: ``net = narnet(feedbackDelays, hiddenSizes, feedbackMode, trainFcn)``.

    Parameters
    ----------
    feedbackDelays : array_like (1, D), optional
    hiddenSizes : int or array_like (1, H), optional
    feedbackMode : {'open', 'closed'}, optional
    trainFcn : str, optional
        ``'trainlm'`` by default.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> narnet([1, 2, 12], 4).outputs[1].feedbackMode
    'open'
    """

    def wire(model: Model) -> None:
        loops.remove_input(model, 0)
        _add_feedback(model, feedbackDelays)

    return _in_mode(_wired("narnet", hiddenSizes, trainFcn, rng, wire), feedbackMode)


def layrecnet(
    layerDelays: Argument = _USUAL,
    hiddenSizes: Argument = 10,
    trainFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """A network in which each hidden layer also reads its own earlier outputs.

    MATLAB: ``net = layrecnet(layerDelays, hiddenSizes, trainFcn)``.

    It divides its data by sample, so one series has no validation unless ``divideMode`` is 'time'.

    Parameters
    ----------
    layerDelays : array_like (1, D), optional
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
    >>> layrecnet([1, 2], 3).LW[0, 0].shape
    (3, 6)
    """
    delays = _delays(layerDelays)
    return _wired("layrecnet", hiddenSizes, trainFcn, rng, lambda model: add_loops(model, delays))


def elmannet(
    layerDelays: Argument = 1,
    hiddenSizes: Argument = 10,
    trainFcn: Argument = None,
    *,
    rng: Rng = None,
) -> Network:
    """Like ``layrecnet``, with other defaults, and dividing its data by time.

    MATLAB: ``net = elmannet(layerDelays, hiddenSizes, trainFcn)``.

    Parameters
    ----------
    layerDelays : array_like (1, D), optional
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
        ``'traingdx'`` by default. Despite the name, the gradient is exact, as in MATLAB.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> elmannet(1, 3).trainFcn
    'traingdx'
    """
    delays = _delays(layerDelays, (1,))
    return _wired("elmannet", hiddenSizes, trainFcn, rng, lambda model: add_loops(model, delays))

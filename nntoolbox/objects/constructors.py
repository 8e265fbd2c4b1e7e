"""The functions that make feed-forward networks."""

import numpy as np

from ..core.checks import count, vector
from ..core.containers import Struct
from ..core.streams.draws import source
from ..layers.starting import Rng
from .arguments import Argument, is_empty, listed, name_of, signal
from .model import Layer, Model, Port
from .network import Network, model_of
from .parameters import Parameters
from .parts import input_ranges, transfer_choice
from .releases import release_for
from .starting import initialize, take_examples

_SCALING = ["removeconstantrows", "mapminmax"]


def _sizes(S: Argument) -> list[int]:
    sizes = [] if is_empty(S) else list(vector(S, "S, the layers' sizes,"))
    return [count(size, "a layer's size", least=1) for size in sizes]


def _transfers(TF: Argument, defaults: list[str]) -> list[Argument]:
    given = listed(TF)[: len(defaults)]
    given += [None] * (len(defaults) - len(given))
    return [default if is_empty(F) else F for F, default in zip(given, defaults)]


def _layered(
    earliest: int,
    sizes: list[int],
    TF: list[Argument],
    BTF: Argument = None,
    BLF: Argument = None,
    PF: Argument = None,
    *,
    cascade: bool = False,
) -> Network:
    """A network whose layers are joined, but which has no input size and no weights yet."""
    release = release_for(earliest).number
    kinds = ["trainParam", "performParam", "divideParam", "adaptParam"]
    training, performance, division, adaption = (Parameters(kind, "", release) for kind in kinds)
    model = Model(release, training, performance, division, adaption)
    model.inputs, model.outputs = [Port()], {len(sizes) - 1: Port()}
    learning = name_of(BLF, "BLF") or "learngdm"
    for k, (size, F) in enumerate(zip(sizes, TF)):
        model.layers.append(Layer(size, transfer_choice(F, f"TF{k + 1}"), "initnw"))
        model.biases[k] = model.new_weight(learning)
        if cascade or not k:
            model.input_weights[k, 0] = model.new_weight(learning)
        for earlier in range(k):
            if cascade or earlier == k - 1:
                model.layer_weights[k, earlier] = model.new_weight(learning)
    model.reshape()
    net = Network(model)
    net.trainFcn, net.adaptFcn = name_of(BTF, "BTF") or "trainlm", "trains"
    net.performFcn = name_of(PF, "PF") or "mse"
    return net


def _holds_names(value: Argument) -> bool:
    return any(isinstance(item, str) or callable(item) for item in listed(value))


def takes_ranges(P: Argument, T: Argument, rest: tuple[Argument, ...]) -> bool:
    """Whether a call of ``newff`` has the old form: ranges, sizes, and perhaps functions."""
    if rest and _holds_names(rest[0]):
        return True  # no call of the new form has them there, so the old form's checks apply
    return (
        len(rest) <= 4
        and (not rest or is_empty(rest[0]))
        and signal(P, "P").matrix.shape[1] == 2
        and len(signal(T, "T").matrix) == 1
    )


def _from_ranges(PR: Argument, S: Argument, rest: tuple[Argument, ...], cascade: bool) -> Network:
    if len(rest) > 4:
        raise TypeError("with ranges first, the arguments are at most (PR, S, TF, BTF, BLF, PF)")
    ranges, sizes, TF = input_ranges(PR, "PR"), _sizes(S), listed(rest[0] if rest else None)
    if not sizes or 0 < len(TF) < len(sizes):
        raise ValueError(
            f"S has {len(sizes)} sizes and TF has {len(TF)} transfer functions, but each layer "
            "needs one of each, the output layer too"
        )
    net = _layered(4, sizes, _transfers(TF, ["tansig"] * len(sizes)), *rest[1:], cascade=cascade)
    net.inputs[0].range = ranges
    return net


def _from_data(P: Argument, T: Argument, rest: tuple[Argument, ...], cascade: bool) -> Network:
    if len(rest) > 8:
        raise TypeError("the arguments are at most (P, T, S, TF, BTF, BLF, PF, IPF, OPF, DDF)")
    S, TF, BTF, BLF, PF, IPF, OPF, DDF = rest + (None,) * (8 - len(rest))
    hidden = _sizes(S)
    transfers = _transfers(TF, ["tansig"] * len(hidden) + ["purelin"])
    net = _layered(6, [*hidden, 0], transfers, BTF, BLF, PF, cascade=cascade)
    net.input.processFcns = ["fixunknowns", *_SCALING] if IPF is None else IPF
    net.output.processFcns = _SCALING if OPF is None else OPF
    net.divideFcn = "dividerand" if DDF is None else DDF
    take_examples(model_of(net), signal(P, "P").matrix, signal(T, "T").matrix)
    return net


def _started(net: Network, rng: Rng, times: int = 1) -> Network:
    stream = source(rng)
    for _ in range(times):
        initialize(model_of(net), stream)
    return net


def _unconfigured(hidden: Argument, trainer: Argument, last: str = "purelin") -> Network:
    sizes = _sizes(hidden)
    net = _layered(7, [*sizes, 0], [*["tansig"] * len(sizes), last], trainer)
    net.input.processFcns = net.output.processFcns = _SCALING
    net.divideFcn, net.adaptFcn = "dividerand", "adaptwb"
    return net


def _specialised(net: Network, rng: Rng) -> Network:
    # The original builds these from feedforwardnet and initialises again, which uses more draws.
    return _started(net, rng, times=2)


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
    build = _from_ranges if takes_ranges(P, T, args) else _from_data
    return _started(build(P, T, args, cascade=False), rng)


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
    build = _from_ranges if takes_ranges(P, T, args) else _from_data
    return _started(build(P, T, args, cascade=True), rng)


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
    return _started(_from_data(P, T, args, cascade=False), rng)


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
    net = newfit(P, T, *args, rng=rng)
    net.layers[-1].transferFcn, net.trainFcn = "tansig", "trainscg"
    return net


def feedforwardnet(
    hiddenSizes: Argument = 10, trainFcn: Argument = "trainlm", *, rng: Rng = None
) -> Network:
    """A network of ``tansig`` layers and a ``purelin`` output, sized by its first data.

    MATLAB: ``net = feedforwardnet(hiddenSizes, trainFcn)``.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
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
    return _started(_unconfigured(hiddenSizes, trainFcn), rng)


def fitnet(
    hiddenSizes: Argument = 10, trainFcn: Argument = "trainlm", *, rng: Rng = None
) -> Network:
    """A network for fitting a function, built like ``feedforwardnet``.

    MATLAB: ``net = fitnet(hiddenSizes, trainFcn)``.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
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
    return _specialised(_unconfigured(hiddenSizes, trainFcn), rng)


def cascadeforwardnet(
    hiddenSizes: Argument = 10, trainFcn: Argument = "trainlm", *, rng: Rng = None
) -> Network:
    """Like ``feedforwardnet``, but every layer also reads the input.

    MATLAB: ``net = cascadeforwardnet(hiddenSizes, trainFcn)``.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn : str, optional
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
    net = _unconfigured(hiddenSizes, trainFcn)
    net.inputConnect = np.ones((net.numLayers, 1))
    return _specialised(net, rng)


def patternnet(
    hiddenSizes: Argument = 10,
    trainFcn: Argument = "trainscg",
    performFcn: Argument = "crossentropy",
    *,
    rng: Rng = None,
) -> Network:
    """A network for classifying, with a ``softmax`` output (``logsig`` for one target row).

    MATLAB: ``net = patternnet(hiddenSizes, trainFcn, performFcn)``, as of 2015.

    Parameters
    ----------
    hiddenSizes : int or array_like (1, H), optional
    trainFcn, performFcn : str, optional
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
    net = _unconfigured(hiddenSizes, trainFcn, "softmax")
    net.performFcn = performFcn
    net.output.processParams[-1] = Struct(ymin=0.0, ymax=1.0)
    return _specialised(net, rng)

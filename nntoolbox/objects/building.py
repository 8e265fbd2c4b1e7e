"""What the functions that make networks have in common."""

import numpy as np

from ..core.checks import Matrix, conform, count, require_finite, scalar, vector
from ..core.releases import release_for, stream_for
from ..layers.starting import Rng
from .arguments import Argument, advise_if_tall, is_empty, listed, name_of, signal, warn
from .measures import fraction
from .model import Layer, Model, Port
from .network import Network, model_of
from .parameters import Parameters
from .parts import input_ranges, transfer_choice
from .starting import initialize, require_example, take_examples
from .statistics import limits

SCALING = ["removeconstantrows", "mapminmax"]


def layer_sizes(S: Argument) -> list[int]:
    sizes = [] if is_empty(S) else list(vector(S, "S, the layers' sizes,"))
    return [count(size, "a layer's size", least=1) for size in sizes]


def _transfers(TF: Argument, defaults: list[str]) -> list[Argument]:
    given = listed(TF)[: len(defaults)]
    given += [None] * (len(defaults) - len(given))
    return [default if is_empty(F) else F for F, default in zip(given, defaults)]


def layered(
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
    net.trainFcn = name_of(BTF, "BTF") or "trainlm"
    net.adaptFcn = "adaptwb" if model.release.adapts_once else "trains"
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


def from_ranges(PR: Argument, S: Argument, rest: tuple[Argument, ...], cascade: bool) -> Network:
    if len(rest) > 4:
        raise TypeError("with ranges first, the arguments are at most (PR, S, TF, BTF, BLF, PF)")
    ranges, sizes, TF = input_ranges(PR, "PR"), layer_sizes(S), listed(rest[0] if rest else None)
    if not sizes or 0 < len(TF) < len(sizes):
        raise ValueError(
            f"S has {len(sizes)} sizes and TF has {len(TF)} transfer functions, but each layer "
            "needs one of each, the output layer too"
        )
    net = layered(4, sizes, _transfers(TF, ["tansig"] * len(sizes)), *rest[1:], cascade=cascade)
    net.inputs[0].range = ranges
    return net


def from_data(P: Argument, T: Argument, rest: tuple[Argument, ...], cascade: bool) -> Network:
    if len(rest) > 8:
        raise TypeError("the arguments are at most (P, T, S, TF, BTF, BLF, PF, IPF, OPF, DDF)")
    S, TF, BTF, BLF, PF, IPF, OPF, DDF = rest + (None,) * (8 - len(rest))
    hidden = layer_sizes(S)
    transfers = _transfers(TF, ["tansig"] * len(hidden) + ["purelin"])
    net = layered(6, [*hidden, 0], transfers, BTF, BLF, PF, cascade=cascade)
    net.input.processFcns = ["fixunknowns", *SCALING] if IPF is None else IPF
    net.output.processFcns = SCALING if OPF is None else OPF
    net.divideFcn = "dividerand" if DDF is None else DDF
    take_examples(model_of(net), signal(P, "P").matrix, signal(T, "T").matrix)
    return net


def started(net: Network, rng: Rng, times: int = 1) -> Network:
    stream = stream_for(rng)
    for _ in range(times):
        initialize(model_of(net), stream)
    return net


def rate(value: Argument, name: str, default: float) -> float:
    """A learning rate from 0 to 1."""
    return default if is_empty(value) else fraction(scalar(value, name), name)


def ranges_or_data(P: Argument) -> tuple[Matrix, int]:
    """The inputs' ranges and the earliest release: from 6 on, data may stand for its ranges."""
    given = signal(P, "PR").matrix
    if given.shape[1] == 2 and release_for(4).number < 6:
        return input_ranges(given, "PR"), 4
    require_example(given, "P")
    return np.hstack(limits(given)), 6


def plain_layers(
    earliest: int,
    ranges: Matrix,
    layers: list[tuple[int, Argument]],
    trainer: str = "",
    measure: str = "mse",
) -> Network:
    """Layers, as sizes and transfer functions, with zero weights and no learning functions."""
    net = layered(earliest, [size for size, _ in layers], [F for _, F in layers])
    model = model_of(net)
    net.inputs[0].range = ranges
    net.trainFcn, net.performFcn = trainer, measure
    if not trainer:
        net.adaptFcn = net.initFcn = ""
    for layer in model.layers:
        layer.init_fcn = "initwb"
    for weight in model.weights():
        weight.learning = model.new_weight().learning
    return net


def designed(net: Network, *values: Matrix) -> Network:
    """The network with these weights and biases, in the order of ``getx``."""
    stream_for(None)
    for weight, value in zip(model_of(net).weights(), values, strict=True):
        weight.value, weight.start = value.copy(), value.copy()
    return net


def examples(P: Argument, T: Argument) -> tuple[Matrix, Matrix, Matrix]:
    """Checked inputs and targets to design a network from, and the inputs' ranges."""
    inputs, targets = conform("P:RxQ T:SxQ", signal(P, "P").matrix, signal(T, "T").matrix)
    require_finite(P=inputs, T=targets)
    advise_if_tall(inputs, targets)
    if inputs.shape[1] == 1 < len(inputs) == len(targets) and not np.array_equal(inputs, targets):
        warn(
            f"P and T are {len(inputs)}x1, which is one sample. Each sample is one column, so "
            "transpose both if they have one in each row"
        )
    return inputs, targets, np.hstack(limits(inputs))

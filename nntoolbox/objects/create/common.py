"""What the functions that make networks have in common."""

from dataclasses import replace
from itertools import zip_longest

import numpy as np

from ...catalogue import CONSTRUCTORS
from ...core.checks import Matrix, conform, count, require_finite, scalar, vector
from ...core.containers import is_cell
from ...core.errors import warn
from ...core.releases import release_for, stream_for
from ...layers.starting import Rng
from ..data.arguments import Argument, advise_if_tall, is_empty, listed, name_of, signal
from ..data.statistics import limits
from ..engine.configuring import require_example, take_examples
from ..engine.performance import fraction
from ..engine.starting import initialize
from ..model import Layer, Model, Port
from ..network import Network, model_of
from ..parameters import Parameters
from ..parts.layers import transfer_choice
from ..parts.ports import input_ranges

SCALING = ["removeconstantrows", "mapminmax"]


def layer_sizes(S: Argument) -> list[int]:
    sizes = [] if is_empty(S) else list(vector(S, "S, the layers' sizes,"))
    return [count(size, "a layer's size", least=1) for size in sizes]


def empty(name: str, earliest: int = 0) -> Model:
    """``earliest`` is the first release that had this form of the constructor's call."""
    row = CONSTRUCTORS[name]
    release = release_for(max(row.release, earliest))
    functions = {"train": row.trainer, "perform": row.measure, "divide": "", "adapt": ""}
    settings = [Parameters(f"{kind}Param", f, release.number) for kind, f in functions.items()]
    title = f"{row.title} Neural Network" if release.starts_unsized else ""
    return Model(release.number, *settings, name=title)  # type: ignore[arg-type,misc]


def layered(
    name: str,
    sizes: list[int],
    TF: Argument = None,
    BTF: Argument = None,
    BLF: Argument = None,
    PF: Argument = None,
    *,
    earliest: int = 0,
) -> Network:
    """A constructor's network, with its layers joined, but no input size and no weights yet."""
    row, given = CONSTRUCTORS[name], listed(TF)[: len(sizes)]
    model = empty(name, earliest)
    usual = [row.transfers[0]] * (len(sizes) - 1) + [row.transfers[-1]]
    transfers = [default if is_empty(F) else F for F, default in zip_longest(given, usual)]
    model.inputs, model.outputs = [Port()], {len(sizes) - 1: Port()}
    learning = name_of(BLF, "BLF") or "learngdm"
    for k, (size, F) in enumerate(zip(sizes, transfers)):
        model.layers.append(Layer(size, transfer_choice(F, f"TF{k + 1}"), "initnw"))
        model.layers[k].name = ("Output" if k == len(sizes) - 1 else "Hidden") * bool(model.name)
        model.biases[k] = model.new_weight(learning)
        if row.cascades or not k:
            model.input_weights[k, 0] = model.new_weight(learning)
        for earlier in range(k):
            if row.cascades or earlier == k - 1:
                model.layer_weights[k, earlier] = model.new_weight(learning)
    model.reshape()
    net = Network(model)
    net.trainFcn = name_of(BTF, "BTF") or row.trainer
    net.adaptFcn = "adaptwb" if model.release.adapts_once else "trains"
    net.performFcn = name_of(PF, "PF") or row.measure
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
        and not is_cell(P)
        and signal(P, "P").matrix.shape[1] == 2
        and len(signal(T, "T").matrix) == 1
    )


def from_ranges(name: str, PR: Argument, S: Argument, rest: tuple[Argument, ...]) -> Network:
    if len(rest) > 4:
        raise TypeError("with ranges first, the arguments are at most (PR, S, TF, BTF, BLF, PF)")
    ranges, sizes, TF = input_ranges(PR, "PR"), layer_sizes(S), listed(rest[0] if rest else None)
    if not sizes or 0 < len(TF) < len(sizes):
        raise ValueError(
            f"S has {len(sizes)} sizes and TF has {len(TF)} transfer functions, but each layer "
            "needs one of each, the output layer too"
        )
    TF = ["tansig" if is_empty(F) else F for F in TF or [None] * len(sizes)]  # the last one too
    net = layered(name, sizes, TF, *rest[1:])
    net.inputs[0].range = ranges
    return net


def from_data(name: str, P: Argument, T: Argument, rest: tuple[Argument, ...]) -> Network:
    if len(rest) > 8:
        raise TypeError("the arguments are at most (P, T, S, TF, BTF, BLF, PF, IPF, OPF, DDF)")
    S, TF, BTF, BLF, PF, IPF, OPF, DDF = rest + (None,) * (8 - len(rest))
    net = layered(name, [*layer_sizes(S), 0], TF, BTF, BLF, PF, earliest=6)
    net.input.processFcns = ["fixunknowns", *SCALING] if IPF is None else IPF
    net.output.processFcns = SCALING if OPF is None else OPF
    net.divideFcn = "dividerand" if DDF is None else DDF
    take_examples(model_of(net), signal(P, "P"), signal(T, "T"))
    return net


def in_either_form(name: str, P: Argument, T: Argument, rest: tuple[Argument, ...]) -> Network:
    return (from_ranges if takes_ranges(P, T, rest) else from_data)(name, P, T, rest)


def unconfigured(name: str, hidden: Argument, trainer: Argument) -> Network:
    """Release 7's plain network, which scales and divides its data and has no sizes yet."""
    net = layered(name, [*layer_sizes(hidden), 0], None, trainer)
    net.input.processFcns = net.output.processFcns = SCALING
    net.divideFcn = "dividerand"
    return net


def add_loops(model: Model, delays: tuple[int, ...], learning: str = "") -> None:
    """Let each hidden layer read its own earlier outputs."""
    if not delays[0]:
        raise ValueError("the delays hold 0, but a layer cannot read itself without one: use 1:2")
    for layer in range(len(model.layers) - 1):
        model.layer_weights[layer, layer] = replace(model.new_weight(learning), delays=delays)
    model.reshape()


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
    name: str, ranges: Matrix | None, sizes: list[int], TF: Argument = None, earliest: int = 0
) -> Network:
    """A network with zero weights, and no learning or initialisation functions."""
    net = layered(name, sizes, TF, earliest=earliest)
    model = model_of(net)
    if ranges is not None:
        net.inputs[0].range = ranges
    if not net.trainFcn:
        net.adaptFcn = net.initFcn = ""
    for layer in model.layers:
        layer.init_fcn = "initwb"
    for weight in model.weights():
        weight.learning = model.new_weight().learning
    return net


def competing(name: str, P: Argument, sizes: list[int], rule: str) -> Network:
    """A competitive layer without biases, and for LVQ a linear one with a row for each class."""
    ranges, earliest = (None, 0) if P is None else ranges_or_data(P)
    net = plain_layers(name, ranges, sizes, earliest=earliest)
    net.biasConnect = np.zeros((len(sizes), 1))
    weight = net.inputWeights[0, 0]
    weight.weightFcn, weight.initFcn, weight.learnFcn = "negdist", "midpoint", rule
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

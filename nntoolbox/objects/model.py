"""What a network holds, as plain data. ``network`` and ``parts`` give it MATLAB's names."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

import numpy as np

from ..core.checks import Matrix
from ..core.containers import Struct, Value
from ..core.releases import RELEASES, Release
from ..core.streams.draws import Source
from ..layers.grids import DISTANCES, TOPOLOGIES, hexagonal_positions
from ..layers.transfer_table import TRANSFERS, Transfer
from .data import processing
from .data.statistics import NO_DATA, Statistics
from .parameters import Parameters, function_of, in_release

Piece = TypeVar("Piece", "Port", "Layer", "Weight", "Model")
Memo = dict[int, "Port | Layer | Weight | Model"]
# What each mode divides, of the targets' times (0), samples (1) and rows (2).
DIVIDE_MODES = {
    "sample": (1,),
    "time": (0,),
    "sampletime": (0, 1),
    "value": (0, 1, 2),
    "none": (1,),
}
FEEDBACK_MODES = ("none", "open", "closed")
_SETTINGS = ("training", "performance", "division", "adaption")


def _twin(piece: Piece, memo: Memo, *users: str) -> Piece:
    """The start of a deep copy, which is several times quicker by hand than the general way.

    It copies ``userdata`` and the fields ``users``, which hold whatever a user has put there.
    """
    memo[id(piece)] = twin = object.__new__(type(piece))
    fields = vars(twin)
    fields.update(vars(piece))
    for name in ("userdata", *users):
        value: Value = fields[name]
        if type(value) is Struct and {*map(type, vars(value).values())} <= {str, float}:
            fields[name] = Struct(**vars(value))
        elif type(value) is not str:
            fields[name] = copy.deepcopy(value, memo)
    return twin


def _no_data() -> Matrix:
    return np.zeros((0, 2))


def _user_data() -> Value:
    return Struct(note="")


def current_fields(port: dict[str, Value]) -> dict[str, Value]:
    """A stored port's fields. In the first format it held the data itself."""
    fields = dict(port)
    if "example" in fields:
        fields["seen"] = cast("Value", Statistics.of(np.asarray(fields.pop("example"))))
    return fields


@dataclass
class Port:
    """An input or an output, with the processing between raw data and the layers."""

    seen: Statistics = NO_DATA  # of the data or the ranges that it was configured with
    processes: list[Parameters] = field(default_factory=list)
    steps: list[Struct] = field(default_factory=list)  # the settings of each process
    fitted_with: list[dict[str, Value]] = field(default_factory=list)
    processed_range: Matrix = field(default_factory=_no_data)
    name: str = ""
    userdata: Value = field(default_factory=_user_data)
    feedback_mode: str = "none"  # of an output; or "open", or "closed"
    feedback_input: int | None = None  # while it is open
    feedback_delay: int = 0  # how many times the output is ahead of the inputs

    def __deepcopy__(self, memo: Memo) -> "Port":
        twin = _twin(self, memo)  # the statistics and the steps can be shared
        twin.processes = [process.__deepcopy__() for process in self.processes]
        return twin

    def __setstate__(self, fields: dict[str, Value]) -> None:
        vars(self).update(current_fields(fields))

    def fit(self, release: Release) -> None:
        """Find the settings from what it has seen."""
        seen, steps = self.seen, []
        for process in self.processes if seen else []:
            name = function_of(process)
            steps.append(processing.fit(name, seen, vars(process), release))
            seen = processing.PROCESSES[name].after(seen, steps[-1])
        self.steps, self.fitted_with = steps, [dict(vars(p)) for p in self.processes]
        self.processed_range = seen.range

    def take_processing(self, other: "Port") -> None:
        twin = copy.deepcopy(other)
        for name in ("seen", "processes", "steps", "fitted_with", "processed_range"):
            setattr(self, name, getattr(twin, name))

    def take_size(self, rows: int, release: Release) -> None:
        """Have this many rows without having seen data for them."""
        ranges = np.vstack([self.seen.range, np.tile([0.0, 1.0], (rows, 1))])[:rows]
        if release.starts_unsized:
            ranges[:] = -np.inf, np.inf
        self.seen = Statistics.of(ranges)
        self.fit(release)

    def drop_idle_steps(self) -> None:
        if self.seen:
            acting = [k for k, step in enumerate(self.steps) if not processing.is_idle(step)]
            for name in ("processes", "steps", "fitted_with"):
                setattr(self, name, [getattr(self, name)[k] for k in acting])

    def forward(self) -> processing.Map:
        """From raw data to what the layers see, by the present settings."""
        return processing.pipeline(self.steps)

    def backward(self) -> processing.Map:
        return processing.pipeline(self.steps, backward=True)


@dataclass
class Layer:
    size: int = 1
    transfer_fcn: str | Transfer = "purelin"  # a name where there is one, so that it pickles
    init_fcn: str = "initwb"
    net_input_fcn: str = "netsum"
    name: str = ""
    userdata: Value = field(default_factory=_user_data)
    dimensions: tuple[int, ...] = ()  # of a map; none for a plain row of neurons
    topology_fcn: str = "hextop"
    distance_fcn: str = ""
    layout: Matrix = field(default_factory=_no_data)  # replaced, never changed

    def __deepcopy__(self, memo: Memo) -> "Layer":
        return _twin(self, memo)

    @property
    def transfer(self) -> Transfer:
        given = self.transfer_fcn
        return TRANSFERS[given] if isinstance(given, str) else given

    def lay_out(self, stream: Source) -> None:
        """Place the neurons. It is done once, since ``randtop`` draws."""
        self.layout = TOPOLOGIES[self.topology_fcn](self.dimensions or [self.size], stream)

    def positions(self) -> Matrix:
        is_laid_out = self.layout.size and self.layout.shape[1] == self.size
        return self.layout if is_laid_out else hexagonal_positions([self.size])

    def distances(self) -> Matrix:
        """Between the neurons; empty without a distanceFcn. Not a copy."""
        if not self.distance_fcn:
            return np.zeros((0, 0))
        return _distances(self.distance_fcn, self.positions().tobytes(), self.size)


@lru_cache(maxsize=1)  # a loop around adapt asks at every sample
def _distances(function: str, positions: bytes, size: int) -> Matrix:
    return DISTANCES[function](np.frombuffer(positions).reshape(-1, size))


@dataclass
class Weight:
    """A weight matrix or a bias."""

    learning: Parameters
    value: Matrix = field(default_factory=lambda: np.zeros((0, 0)))
    start: Matrix = field(default_factory=lambda: np.zeros((0, 0)))  # as of the latest init
    learns: bool = True
    init_fcn: str = ""
    weight_fcn: str = "dotprod"
    delays: tuple[int, ...] = (0,)
    userdata: Value = field(default_factory=_user_data)
    observed: Struct | None = None  # what its initFcn needs of the data; replaced, never changed

    def __deepcopy__(self, memo: Memo) -> "Weight":
        twin = _twin(self, memo)  # the start is replaced, never changed
        twin.learning, twin.value = self.learning.__deepcopy__(), self.value.copy("K")
        return twin


class Feed(NamedTuple):
    """One source of a layer."""

    weight: Weight
    from_input: bool
    source: int


def resized(matrix: Matrix, rows: int, columns: int) -> Matrix:
    """A copy that is cut, or padded with zeros, at the bottom and the right."""
    result, kept = np.zeros((rows, columns)), matrix[:rows, :columns]
    result[: len(kept), : kept.shape[1]] = kept
    return result


@dataclass
class Model:
    """A whole network. What is not connected is not in its dictionary."""

    release_number: int
    training: Parameters
    performance: Parameters
    division: Parameters
    adaption: Parameters
    inputs: list[Port] = field(default_factory=list)
    layers: list[Layer] = field(default_factory=list)
    outputs: dict[int, Port] = field(default_factory=dict)
    biases: dict[int, Weight] = field(default_factory=dict)
    input_weights: dict[tuple[int, int], Weight] = field(default_factory=dict)  # (to, from)
    layer_weights: dict[tuple[int, int], Weight] = field(default_factory=dict)
    init_fcn: str = "initlay"
    divide_mode: str = "sample"
    plot_fcns: list[str] = field(default_factory=list)
    efficiency: Value = field(default_factory=lambda: Struct(memoryReduction=1.0))
    name: str = ""
    userdata: Value = field(default_factory=_user_data)
    init_param: Value = field(default_factory=Struct)
    is_static: bool = False  # its gradient takes what the delays hold as given, as Elman's does
    takes_series: bool = False  # it is only for sequences, so 1-D data is one
    deriv_fcn: str = "defaultderiv"
    sample_time: Value = 1.0

    edits = 0  # rises at any change but one of weights' values. It is no field, and is not saved

    def __deepcopy__(self, memo: Memo) -> "Model":
        twin, own = _twin(self, memo, "name", "efficiency", "init_param"), vars(self)
        for name in _SETTINGS:
            setattr(twin, name, own[name].__deepcopy__())
        for name in ("inputs", "layers"):
            setattr(twin, name, [piece.__deepcopy__(memo) for piece in own[name]])
        for name in ("outputs", "biases", "input_weights", "layer_weights"):
            setattr(twin, name, {key: piece.__deepcopy__(memo) for key, piece in own[name].items()})
        twin.plot_fcns = list(self.plot_fcns)
        return twin

    @property
    def release(self) -> Release:
        return RELEASES[self.release_number]

    def new_weight(self, learn_fcn: str = "") -> Weight:
        return Weight(Parameters("learnParam", learn_fcn, self.release_number))

    def require_release(self, number: int) -> None:
        """Move to a later release, keeping what the user has assigned."""
        if self.release_number < number:
            self.release_number = number
            for name in _SETTINGS:
                setattr(self, name, in_release(getattr(self, name), number))

    def feeds(self, layer: int) -> list[Feed]:
        """A layer's sources: the inputs and then the layers, each in rising order."""
        return [
            Feed(weights[to, source], weights is self.input_weights, source)
            for weights in (self.input_weights, self.layer_weights)
            for to, source in sorted(weights)
            if to == layer
        ]

    def weights(self, bias_first: bool = False) -> Iterator[Weight]:
        """Every weight and bias, layer by layer."""
        for layer in range(len(self.layers)):
            fed = [feed.weight for feed in self.feeds(layer)]
            bias = [self.biases[layer]] if layer in self.biases else []
            yield from bias + fed if bias_first else fed + bias

    @property
    def through_time(self) -> bool:
        """Whether training uses the exact gradient."""
        return self.release.goes_through_time and not self.is_static

    def feedback_inputs(self) -> dict[int, int]:
        """The input of each output layer whose loop is open."""
        ports = sorted(self.outputs.items())
        return {k: port.feedback_input for k, port in ports if port.feedback_input is not None}

    def partner(self, port: Port) -> Port | None:
        """The other end of an open loop."""
        ends = [(self.outputs[k], self.inputs[j]) for k, j in self.feedback_inputs().items()]
        return next((b for pair in ends for a, b in (pair, pair[::-1]) if a is port), None)

    def input_depth(self) -> int:
        return max((w.delays[-1] for w in self.input_weights.values()), default=0)

    def layer_depth(self) -> int:
        return max((w.delays[-1] for w in self.layer_weights.values()), default=0)

    def needed_states(self) -> list[str]:
        """Those that feedback starts from, so that zeros cannot stand in for them."""
        modes = {port.feedback_mode for port in self.outputs.values() if self.takes_series}
        states = [("Xi", "open", self.input_depth()), ("Ai", "closed", self.layer_depth())]
        return [name for name, mode, depth in states if mode in modes and depth]

    def flat(self, bias_first: bool = False) -> Matrix:
        """The weights that learn as one 1-D array, each block column by column."""
        blocks = (w.value.ravel("F") for w in self.weights(bias_first) if w.learns)
        return np.concatenate([[], *blocks])

    def set_flat(self, x: Matrix, bias_first: bool = False) -> None:
        position = 0
        for weight in self.weights(bias_first):
            if weight.learns:
                block = x[position : position + weight.value.size]
                weight.value = block.reshape(weight.value.shape, order="F").copy()
                position += block.size

    def reshape(self) -> None:
        """After a size or a connection has changed, give each block the shape that follows."""
        self.edits += 1

        def fitted(block: Matrix, rows: int, columns: int) -> Matrix:
            is_zeroed = self.release.starts_unsized and block.shape != (rows, columns)
            return resized(block[:0] if is_zeroed else block, rows, columns)

        for index, port in self.outputs.items():
            if port.seen:
                self.layers[index].size = len(port.processed_range)
        for index, layer in enumerate(self.layers):
            for weight, from_input, source in self.feeds(index):
                width = (
                    len(self.inputs[source].processed_range)
                    if from_input
                    else self.layers[source].size
                )
                weight.value = fitted(weight.value, layer.size, width * len(weight.delays))
            if bias := self.biases.get(index):
                bias.value = fitted(bias.value, layer.size, 1)

    def refresh(self) -> None:
        """Take up what has been changed inside ``processParams`` since the settings were found."""
        for port in [*self.inputs, *self.outputs.values()]:
            if port.fitted_with != [vars(process) for process in port.processes]:
                port.fit(self.release)
                if other := self.partner(port):
                    other.take_processing(port)
                self.reshape()

    def drop_idle_steps(self) -> None:
        """Release 7 forgets the processing that changes nothing in its data."""
        if self.release.drops_idle_steps:
            self.refresh()
            for port in [*self.inputs, *self.outputs.values()]:
                port.drop_idle_steps()

    def input_sizes(self) -> list[int]:
        return [len(port.seen) for port in self.inputs]

    def output_sizes(self) -> list[int]:
        return [len(self.outputs[k].seen) or self.layers[k].size for k in sorted(self.outputs)]

    def is_configured(self) -> bool:
        return all(self.input_sizes() + self.output_sizes())

    def answers_at_once(self) -> bool:
        """Whether some input reaches some output without a delay."""
        reached = {i for (i, _), weight in self.input_weights.items() if not weight.delays[0]}
        for _ in self.layers:
            links = self.layer_weights.items()
            reached |= {i for (i, j), weight in links if j in reached and not weight.delays[0]}
        return not reached.isdisjoint(self.outputs)

    def is_chain(self) -> bool:
        """Whether the first layer reads all the inputs, and each other only the one before."""
        depth, weights = len(self.layers), self.layer_weights
        return (
            {to for to, _ in self.input_weights} == {0}
            and sorted(weights) == [(k, k - 1) for k in range(1, depth)]
            and list(self.outputs) == [depth - 1]
            and not self.layer_depth()
            and all(layer.net_input_fcn == "netsum" for layer in self.layers)
        )

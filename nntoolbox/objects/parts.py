"""The parts of a network: ``net.inputs[i]``, ``net.layers[i]``, ``net.biases[i]`` and the rest."""

import math
from dataclasses import replace

import numpy as np

from ..core.checks import Matrix, count, describe, require_finite, scalar, vector
from ..core.containers import Cell, Struct, Value, cell_of, duplicate
from ..core.streams.draws import source
from ..layers.grids import DISTANCES, TOPOLOGIES, grid_sizes
from ..layers.transfer_table import TRANSFERS, Transfer, lookup
from ..layers.weighing import NET_INPUT_FUNCTIONS, WEIGHT_FUNCTIONS
from .arguments import Argument, listed, name_of, one_of, signal, warn
from .kinds import Attribute
from .model import Layer, Port, Weight
from .parameters import Parameters, earlier, function_of, replaced
from .processing import PROCESSES
from .starting import BIAS_STARTS, LAYER_STARTS, WEIGHT_STARTS
from .statistics import Statistics
from .views import Cells, Part, State, attribute, chosen, read_only, stored


def function_name(field: str) -> Attribute[str]:
    """A property such as ``trainFcn``. Assigning it resets the function's settings."""

    def put(part: Part[State], function: Argument) -> None:
        kind = getattr(part._state, field)._kind
        release = part._model.release
        if (name := name_of(function, kind.replace("Param", "Fcn")).lower()) in release.lacks:
            function, last = release.lacks[name]
            instead = f", and takes {function}" * (function != name)
            warn(f"release {release.number} has no {name}{instead}. {earlier(last)}")
        setattr(part._state, field, Parameters(kind, function, release.number))

    return attribute(lambda part: function_of(getattr(part._state, field)), put)


def function_settings(field: str) -> Attribute[Parameters]:
    """A property such as ``trainParam``."""

    def put(part: Part[State], fields: Argument) -> None:
        setattr(part._state, field, replaced(getattr(part._state, field), fields))

    return attribute(lambda part: getattr(part._state, field), put)


def input_ranges(PR: Argument, name: str) -> Matrix:
    """A checked copy of the lowest and highest value of each input."""
    ranges = signal(PR, name).matrix
    if ranges.shape[1] != 2:
        raise ValueError(
            f"{name} is {describe(ranges.shape)}, but must have two columns, the lowest and "
            "highest value of each input, as minmax(P) gives"
        )
    require_finite(**{name: ranges})
    if (backwards := ranges[:, 0] > ranges[:, 1]).any():
        raise ValueError(
            f"row {backwards.argmax() + 1} of {name} (counting from 1) has its lowest value above "
            "its highest. minmax(P) gives the ranges of the data P"
        )
    return ranges.copy()


class FoundSettings(Struct):
    """An item of ``processSettings``. A change would be lost, so only a copy takes one."""

    def __init__(self, step: Struct) -> None:
        super().__init__(**vars(duplicate(step)))
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                read_only(value)

    def __setattr__(self, name: str, value: Value) -> None:
        raise AttributeError(
            "processSettings follow from the data, and cannot be assigned. "
            "Assign to processParams, or change a copy"
        )

    def __reduce__(self) -> tuple[type[Struct], tuple[()], dict[str, Value]]:
        return Struct, (), {name: duplicate(value) for name, value in vars(self).items()}


class _PortPart(Part[Port]):
    name, userdata = stored("name", str), stored("userdata", Struct)

    def _fresh(self) -> Port:
        self._model.refresh()
        return self._state

    def _change(self, seen: Statistics, processes: list[Parameters]) -> None:
        trial = replace(self._state, seen=seen, processes=processes)
        trial.fit(self._model.release)  # on a copy, so that a refusal changes nothing
        vars(self._state).update(vars(trial))
        self._model.reshape()

    def _check(self, names: list[str]) -> None:
        """Refuse processing that this kind of port cannot have."""

    @property
    def processFcns(self) -> Cell:
        return read_only(cell_of(map(function_of, self._state.processes)))

    @processFcns.setter
    def processFcns(self, functions: Argument) -> None:
        names = [one_of(f, "a processing function", PROCESSES) for f in listed(functions)]
        self._check(names)
        self._model.require_release(6)
        release = self._model.release_number
        self._change(self._state.seen, [Parameters("processParams", n, release) for n in names])

    @property
    def processParams(self) -> Cells[Parameters]:
        def put(row: int, index: int, fields: Argument) -> None:
            processes = list(self._state.processes)
            processes[index] = replaced(processes[index], fields)
            self._change(self._state.seen, processes)

        shape = (1, len(self._state.processes))
        return Cells("processParams", shape, lambda row, k: self._state.processes[k], put)

    @property
    def processSettings(self) -> Cell:
        return read_only(cell_of(map(FoundSettings, self._fresh().steps)))

    @property
    def processedRange(self) -> Matrix:
        return read_only(self._fresh().processed_range.copy())


class InputPart(_PortPart):
    _kind = "input"

    @property
    def range(self) -> Matrix:
        return read_only(self._state.seen.range.copy())

    @range.setter
    def range(self, PR: Argument) -> None:
        self._change(Statistics.of(input_ranges(PR, "range")), self._state.processes)

    @property
    def size(self) -> int:
        return len(self._state.seen)

    @size.setter
    def size(self, value: Argument) -> None:
        if (rows := count(value, "size")) != self.size:
            ranges = np.vstack([self.range, np.tile([0.0, 1.0], (rows, 1))])
            self._change(Statistics.of(ranges[:rows]), self._state.processes)

    @property
    def processedSize(self) -> int:
        return len(self.processedRange)


class OutputPart(_PortPart):
    _kind = "output"

    def _layer(self) -> Layer:
        model = self._model
        return next(model.layers[k] for k, port in model.outputs.items() if port is self._state)

    def _check(self, names: list[str]) -> None:
        if "fixunknowns" in names:
            raise ValueError("fixunknowns is for inputs; a NaN target is passed over as it is")
        if names and self.size and not self._state.seen:
            raise ValueError(
                "this network has seen no targets to scale its output by. Make it with "
                "newff(P, T, S), or call net = configure(net, P, T) first"
            )

    @property
    def range(self) -> Matrix:
        if self._state.seen:
            return read_only(self._state.seen.range.copy())
        return read_only(np.tile(np.array(self._layer().transfer.output, float), (self.size, 1)))

    @property
    def size(self) -> int:
        return len(self._state.seen) or self.processedSize

    @property
    def processedSize(self) -> int:
        return self._layer().size


def transfer_choice(function: Argument, name: str) -> str | Transfer:
    """A row of the table by its name, or a user's own transfer function."""
    transfer = lookup(function, name)  # type: ignore[arg-type]
    return transfer.name if TRANSFERS.get(transfer.name) is transfer else transfer


class LayerPart(Part[Layer]):
    _kind = "layer"
    name, userdata = stored("name", str), stored("userdata", Struct)
    initFcn = chosen("init_fcn", "initFcn", [*LAYER_STARTS, ""])
    netInputFcn = chosen("net_input_fcn", "netInputFcn", [*NET_INPUT_FUNCTIONS])
    distanceFcn = chosen("distance_fcn", "distanceFcn", [*DISTANCES, ""])

    @property
    def size(self) -> int:
        return self._state.size

    @size.setter
    def size(self, value: Argument) -> None:
        self._resize(count(value, "size", least=1), ())

    def _resize(self, size: int, dimensions: tuple[int, ...]) -> None:
        model, layer = self._model, self._state
        for index, port in model.outputs.items():
            if model.layers[index] is self._state and port.seen and size != self.size:
                raise ValueError(
                    f"the output layer has size {self.size} to match the targets. "
                    "net = configure(net, P, T) fits it to others"
                )
        layer.size, layer.dimensions = size, dimensions
        if dimensions or layer.layout.size:
            layer.lay_out(source(None))
        model.reshape()

    @property
    def dimensions(self) -> Matrix:
        return read_only(np.array([self._state.dimensions or [self.size]], dtype=float))

    @dimensions.setter
    def dimensions(self, value: Argument) -> None:
        sizes = grid_sizes([vector(value, "dimensions")])
        self._resize(math.prod(sizes), tuple(sizes))

    @property
    def topologyFcn(self) -> str:
        return self._state.topology_fcn

    @topologyFcn.setter
    def topologyFcn(self, function: Argument) -> None:
        self._state.topology_fcn = one_of(function, "topologyFcn", TOPOLOGIES)
        self._state.lay_out(source(None))

    @property
    def positions(self) -> Matrix:
        return read_only(self._state.positions().copy())

    @property
    def distances(self) -> Matrix:
        return read_only(self._state.distances().copy())

    @property
    def transferFcn(self) -> str:
        return self._state.transfer.name

    @transferFcn.setter
    def transferFcn(self, function: Argument) -> None:
        self._state.transfer_fcn = transfer_choice(function, "transferFcn")


class _LearnerPart(Part[Weight]):
    userdata = stored("userdata", Struct)
    learnFcn, learnParam = function_name("learning"), function_settings("learning")

    @property
    def learn(self) -> int:
        return int(self._state.learns)

    @learn.setter
    def learn(self, value: Argument) -> None:
        if (flag := scalar(value, "learn")) not in (0, 1):
            raise ValueError(f"learn is {flag:g}, but must be 0 or 1")
        self._state.learns = bool(flag)


class BiasPart(_LearnerPart):
    _kind = "bias"
    initFcn = chosen("init_fcn", "initFcn", [*BIAS_STARTS, ""])

    @property
    def size(self) -> int:
        return len(self._state.value)


def checked_delays(value: Argument) -> tuple[int, ...]:
    delays = [count(delay, "a delay") for delay in vector(value, "delays")]
    if not delays or delays != sorted(set(delays)):
        raise ValueError(f"the delays are {delays}, but must be a rising row such as [0, 1, 2]")
    return tuple(delays)


class WeightPart(_LearnerPart):
    _kind = "weight"
    initFcn = chosen("init_fcn", "initFcn", [*WEIGHT_STARTS, ""])
    weightFcn = chosen("weight_fcn", "weightFcn", [*WEIGHT_FUNCTIONS])

    @property
    def size(self) -> Matrix:
        return read_only(np.array([self._state.value.shape], dtype=float))

    @property
    def delays(self) -> Matrix:
        return read_only(np.array([self._state.delays], dtype=float))

    @delays.setter
    def delays(self, value: Argument) -> None:
        self._state.delays = checked_delays(value)
        self._model.reshape()

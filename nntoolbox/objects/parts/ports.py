"""``net.inputs[i]`` and ``net.outputs[i]``."""

from dataclasses import replace

import numpy as np

from ...core.checks import Matrix, count, describe, require_finite
from ...core.containers import Cell, Struct, Value, cell_of, duplicate
from ..data.arguments import Argument, listed, one_of, signal
from ..data.processing import PROCESSES
from ..data.statistics import Statistics
from ..data.types import Attribute
from ..engine.configuring import require_example
from ..engine.loops import set_mode
from ..model import FEEDBACK_MODES, Layer, Port
from ..parameters import Parameters, function_of, replaced
from .cells import Cells, Part, attribute, read_only, stored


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
        if other := self._model.partner(self._state):
            other.take_processing(trial)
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


def _example(name: str) -> Attribute[Matrix]:
    """Assigning data configures the port. The data is not kept, so reading gives ``[]``."""

    def put(part: _PortPart, data: Argument) -> None:
        require_example(matrix := signal(data, name).matrix, name, least=1)
        part._change(Statistics.of(matrix), part._state.processes)

    return attribute(lambda part: np.zeros((0, 0)), put)


class InputPart(_PortPart):
    _kind = "input"
    exampleInput = _example("P")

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
            (trial := replace(self._state)).take_size(rows, self._model.release)
            self._change(trial.seen, self._state.processes)

    @property
    def feedbackOutput(self) -> int | Matrix:
        model = self._model
        ends = [k for k, j in model.feedback_inputs().items() if model.inputs[j] is self._state]
        return ends[0] + 1 if ends else np.zeros((0, 0))

    @property
    def processedSize(self) -> int:
        return len(self.processedRange)


class OutputPart(_PortPart):
    _kind = "output"
    exampleOutput = _example("T")

    def _place(self) -> int:
        return next(k for k, port in self._model.outputs.items() if port is self._state)

    def _layer(self) -> Layer:
        return self._model.layers[self._place()]

    @property
    def feedbackMode(self) -> str:
        return self._state.feedback_mode

    @feedbackMode.setter
    def feedbackMode(self, mode: Argument) -> None:
        set_mode(self._model, self._place(), one_of(mode, "feedbackMode", FEEDBACK_MODES))

    @property
    def feedbackInput(self) -> int | Matrix:
        return np.zeros((0, 0)) if (j := self._state.feedback_input) is None else j + 1

    @property
    def feedbackDelay(self) -> int:
        return self._state.feedback_delay

    @feedbackDelay.setter
    def feedbackDelay(self, value: Argument) -> None:
        self._state.feedback_delay = count(value, "feedbackDelay")

    def _check(self, names: list[str]) -> None:
        if "fixunknowns" in names:
            raise ValueError("fixunknowns is for inputs; a NaN target is passed over as it is")
        if names and self.size and not (self._state.seen or self._model.release.starts_unsized):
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

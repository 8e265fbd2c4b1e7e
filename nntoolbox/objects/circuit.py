"""A network's layers in working order, for one time and for a sequence of times."""

from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix
from ..layers.recurrent import recur
from ..layers.transfer_table import Transfer
from ..layers.weighing import NET_INPUT_FUNCTIONS, Pairing, weight_function
from .model import Model, Tap, Weight


class Wire(NamedTuple):
    """A weight matrix, with the place among the signals of each block that it reads."""

    weight: Weight
    weigh: Pairing
    places: list[int]

    def reads(self, signals: list[Matrix]) -> Matrix:
        if len(self.places) == 1:
            return signals[self.places[0]]
        return np.concatenate([signals[place] for place in self.places])


class Stage(NamedTuple):
    """A layer."""

    layer: int
    size: int
    wires: list[Wire]
    bias: Weight | None
    join: Pairing
    transfer: Transfer

    def net_input(self, signals: list[Matrix]) -> Matrix:
        N, join = None, self.join
        for wire in self.wires:
            term = wire.weigh(wire.weight.value, wire.reads(signals))
            N = term if N is None else join(N, term)
        if N is None:
            N = np.zeros((self.size, signals[0].shape[1]))
        return join(N, self.bias.value) if self.bias else N


class Circuit:
    """The signals are the inputs, then ``model.taps()``, then from ``first`` on the layers.

    It reads the model's weights as they are at each call.
    """

    def __init__(self, model: Model) -> None:
        if not model.outputs:
            raise ValueError("the network has no output: outputConnect is all 0")
        known = [*(Tap(True, k, 0) for k in range(len(model.inputs))), *model.taps()]
        self.first, self.feedback = len(known), [tap for tap in known if not tap.from_input]
        known += [Tap(False, k, 0) for k in range(len(model.layers))]
        places = {tap: place for place, tap in enumerate(known)}
        self._outputs = [
            (self.first + k, model.outputs[k].backward()) for k in sorted(model.outputs)
        ]
        self.stages = []
        # All that is fed back is a layer's own last output, which is weighted and added.
        self.is_elman = all(
            (to, weight.delays, weight.weight_fcn) == (source, (1,), "dotprod")
            and model.layers[to].net_input_fcn == "netsum"
            for (to, source), weight in model.layer_weights.items()
            if weight.delays != (0,)
        )
        for index in model.order():
            layer = model.layers[index]
            wires = [
                Wire(
                    weight,
                    weight_function(weight.weight_fcn, model.release),
                    [places[Tap(from_input, source, delay)] for delay in weight.delays],
                )
                for weight, from_input, source in model.feeds(index)
            ]
            join, bias = NET_INPUT_FUNCTIONS[layer.net_input_fcn], model.biases.get(index)
            self.stages.append(Stage(index, layer.size, wires, bias, join, layer.transfer))

    def forward(self, given: list[Matrix]) -> tuple[list[Matrix], dict[int, Matrix]]:
        """All signals, and each layer's net input, from the signals before ``first``."""
        signals, nets = given + [given[0]] * len(self.stages), {}  # placeholders for the layers
        for stage in self.stages:
            nets[stage.layer] = N = stage.net_input(signals)
            signals[self.first + stage.layer] = stage.transfer.value(N)
        return signals, nets

    def output(self, signals: list[Matrix]) -> Matrix:
        """The network's output, in the units of the targets."""
        parts = [unprocess(signals[place]) for place, unprocess in self._outputs]
        return parts[0] if len(parts) == 1 else np.vstack(parts)


def delayed(history: Matrix, delay: int, depth: int, width: int) -> Matrix:
    """A signal as it was ``delay`` times ago. ``history`` starts ``depth`` times before it."""
    return history[:, (depth - delay) * width : history.shape[1] - delay * width]


class Past(NamedTuple):
    """What the layers gave before a sequence, in which each time has ``width`` samples."""

    states: Matrix  # the layers one above the other, and the times side by side, oldest first
    width: int


class Memory:
    """The layers' outputs at each time so far."""

    def __init__(self, circuit: Circuit, past: Past) -> None:
        self._circuit, self._width = circuit, past.width
        self._depth = max((tap.delay for tap in circuit.feedback), default=0)
        self._times: list[list[Matrix]] = []
        if self._depth:
            ends = np.cumsum([stage.size for stage in sorted(circuit.stages)])[:-1]
            self._times = [np.vsplit(A, ends) for A in np.hsplit(past.states, self._depth)]

    def fed_back(self) -> list[Matrix]:
        """What the delays between layers give now."""
        return [self._times[-delay][layer] for _, layer, delay in self._circuit.feedback]

    def add(self, signals: list[Matrix]) -> None:
        if self._depth:
            self._times.append(signals[self._circuit.first :])

    def last(self) -> Matrix:
        """The states with which a later sequence goes on."""
        return np.block([[*layer] for layer in zip(*self._times[-self._depth :])])

    def follow(self, inputs: list[Matrix], columns: int) -> list[Matrix]:
        """Run through a sequence, and give all signals with their times side by side."""
        if inputs and self._circuit.is_elman:
            return self._layer_by_layer(inputs, columns)
        width, forward = self._width, self._circuit.forward
        for start in range(0, columns, width):
            self.add(forward([X[:, start : start + width] for X in inputs] + self.fed_back())[0])
        layers = [np.hstack(outputs) for outputs in zip(*self._times)]
        taps = [*self._circuit.feedback, *(Tap(False, k, 0) for k in range(len(layers)))]
        return inputs + [delayed(layers[k], delay, self._depth, width) for _, k, delay in taps]

    def _layer_by_layer(self, inputs: list[Matrix], columns: int) -> list[Matrix]:
        """``follow`` for an Elman network, in which only the feedback has to go time by time."""
        circuit, width, (start,) = self._circuit, self._width, self._times
        loops = {tap.source: place for place, tap in enumerate(circuit.feedback, len(inputs))}
        signals = inputs + [np.zeros((len(start[k]), columns)) for k in loops] + start
        for stage in circuit.stages:
            N, layer = stage.net_input(signals), stage.layer  # so far, with zeros fed back
            if layer not in loops:
                signals[circuit.first + layer] = stage.transfer.value(N)
                continue
            (W,) = (wire.weight.value for wire in stage.wires if wire.places == [loops[layer]])
            times = np.ascontiguousarray(N.reshape(len(N), -1, width).swapaxes(0, 1))
            A = recur(times, W, stage.transfer.value, start[layer]).swapaxes(0, 1)
            A = A.reshape(len(N), -1)
            signals[loops[layer]], signals[circuit.first + layer] = A[:, :-width], A[:, width:]
        self._times.append([A[:, -width:] for A in signals[circuit.first :]])
        return signals

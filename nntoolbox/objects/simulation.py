"""Running a network."""

import math

import numpy as np

from ..core.checks import Matrix
from ..core.containers import Value, is_cell
from ..core.nargout import Outcome, leading
from .arguments import Argument, is_empty, warn
from .circuit import Circuit, Memory, Past
from .measures import performance
from .model import Model
from .presentation import (
    Batch,
    final_states,
    presented,
    processor,
    read_inputs,
    read_targets,
    require_no_states,
)


def _block(circuit: Circuit) -> int:
    """The columns to take at a time, so that the layers' signals stay small."""
    return max(1, min(2048, 2**18 // max(stage.size or 1 for stage in circuit.stages)))


def _warn_of_nan(column: int) -> None:
    warn(f"P holds NaN, first in column {column + 1} (counting from 1), whose outputs mean nothing")


class Simulator:
    """What ``sim`` works out from a network's structure, kept until that is edited."""

    def __init__(self, model: Model) -> None:
        if not model.is_configured():
            raise ValueError(
                "the network has no sizes yet: call net = train(net, P, T) or "
                "net = configure(net, P, T) first"
            )
        self.edits, self._model, self._has_delays = model.edits, model, bool(model.taps())
        self._circuit, self._process = Circuit(model), processor(model)
        self._width = _block(self._circuit)
        self._sizes, first = model.output_sizes(), model.layers[0].transfer_fcn
        # As in newgrnn and newpnn, no bias speaks for a sample that no centre responds to.
        self._needs_a_centre = first == "radbas" and [*model.biases] == [0] and model.layers[1:]
        is_mean = any(w.weight_fcn == "normprod" for w in model.layer_weights.values())
        self._least_total = model.release.least_total if is_mean else 0

    def _static_outputs(self, P: Matrix) -> Matrix:
        Y, circuit = np.empty((sum(self._sizes), P.shape[1])), self._circuit
        unknown: list[int] = []
        far: list[int] = []
        width, least = self._width, self._least_total
        for start in range(0, P.shape[1], width):
            inputs = self._process(P[:, start : start + width])
            for X in inputs:
                if math.isnan(np.vdot(X, X)):
                    unknown.append(start + int(np.isnan(X).any(axis=0).argmax()))
            signals, _ = circuit.forward(inputs)
            if self._needs_a_centre:
                far.extend(start + np.flatnonzero(signals[circuit.first].sum(axis=0) <= least))
            Y[:, start : start + width] = circuit.output(signals)
        if unknown:
            _warn_of_nan(min(unknown))
        if far:
            warn(
                f"{len(far)} of the samples, first column {far[0] + 1} (counting from 1), are too "
                "far from every centre, so their outputs mean nothing. Use a larger spread, or "
                "scale P"
            )
        return Y

    def run(self, P: Argument, Pi: Argument, Ai: Argument, T: Argument, number: int) -> Outcome:
        """The first ``number`` results of ``sim``."""
        model = self._model
        given, last = read_inputs(model, P, Ai), None
        if not self._has_delays:
            require_no_states(Pi, Ai, "T is argument 5")
            Y = self._static_outputs(given.matrix)
            if number == 1:
                return given.like(Y, self._sizes)
            targets = read_targets(model, T if number > 3 else None, given)
            batch = Batch([], targets, Past(Y[:, :0], 0), Y[:, :0])
        else:
            targets = read_targets(model, T if number > 3 else None, given)
            batch = presented(model, given, targets, Pi, Ai)
            if (unknown := np.isnan(given.matrix).any(axis=0)).any():
                _warn_of_nan(int(unknown.argmax()))
            Y, last = respond(self._circuit, batch.inputs, batch.past, given.matrix.shape[1])
        results: list[Value] = [targets.like(Y)]
        if number > 1:
            results += final_states(model, batch, last)
            if last is not None and not (model.inputs or is_empty(Ai) or is_cell(Ai)):
                results[2] = (
                    last  # {Q TS} is no data, so the states keep the form that they came in
                )
        if number > 3:
            results.append(targets.like(errors(model, targets.matrix, Y)))
            results.append(performance(model, targets.matrix, Y))
        return leading(results, number)


def respond(
    circuit: Circuit, inputs: list[Matrix], past: Past, columns: int
) -> tuple[Matrix, Matrix | None]:
    """The outputs for the inputs of a batch, and what the layers' delays then hold, if any."""
    if circuit.feedback:
        memory = Memory(circuit, past)
        return circuit.output(memory.follow(inputs, columns)).copy(), memory.last()
    width = _block(circuit)
    blocks = ([X[:, k : k + width] for X in inputs] for k in range(0, columns, width))
    return np.hstack([circuit.output(circuit.forward(block)[0]) for block in blocks]), None


def errors(model: Model, T: Matrix, Y: Matrix) -> Matrix:
    return np.where(np.isnan(T), 0, T - Y) if model.release.nan_errors == "zero" else T - Y

"""Running a network."""

import numpy as np

from ..core.checks import Matrix
from ..core.containers import Value
from ..core.nargout import leading, wanted
from .arguments import Argument, Outcome, warn
from .circuit import Circuit, Memory, Past
from .measures import performance
from .model import Model
from .presentation import (
    Batch,
    final_states,
    presented,
    processed,
    read_inputs,
    read_targets,
    require_no_states,
)

_BLOCK = 2048  # columns at a time, so that the layers' signals stay small


def _warn_of_nan(column: int) -> None:
    warn(f"P holds NaN, first in column {column + 1} (counting from 1), so the outputs do too")


def _static_outputs(model: Model, P: Matrix) -> Matrix:
    Y, circuit = np.empty((sum(model.output_sizes()), P.shape[1])), Circuit(model)
    # As in newgrnn and newpnn, no bias speaks for a sample that no centre responds to.
    needs_a_centre = model.layers[0].transfer_fcn == "radbas" and [*model.biases] == [0]
    unknown: list[int] = []
    far: list[int] = []
    for start in range(0, P.shape[1], _BLOCK):
        inputs = processed(model, P[:, start : start + _BLOCK])
        if not unknown and any(np.isnan(X).any() for X in inputs):
            unknown.append(start + int(np.isnan(np.vstack(inputs)).any(axis=0).argmax()))
        signals, _ = circuit.forward(inputs)
        if needs_a_centre and len(model.layers) > 1:
            far.extend(start + np.flatnonzero(~signals[circuit.first].any(axis=0)))
        Y[:, start : start + _BLOCK] = circuit.output(signals)
    if unknown:
        _warn_of_nan(unknown[0])
    if far:
        warn(
            f"{len(far)} of the samples, first column {far[0] + 1} (counting from 1), are too far "
            "from every centre, so their outputs mean nothing. Use a larger spread, or scale P"
        )
    return Y


def respond(
    model: Model, inputs: list[Matrix], past: Past, columns: int
) -> tuple[Matrix, Matrix | None]:
    """The outputs for the inputs of a batch, and what the layers' delays then hold, if any."""
    circuit = Circuit(model)
    if circuit.feedback:
        memory = Memory(circuit, past)
        return circuit.output(memory.follow(inputs, columns)).copy(), memory.last()
    blocks = ([X[:, k : k + _BLOCK] for X in inputs] for k in range(0, columns, _BLOCK))
    return np.hstack([circuit.output(circuit.forward(block)[0]) for block in blocks]), None


def simulate(
    model: Model, P: Argument, Pi: Argument, Ai: Argument, T: Argument, nargout: int | None
) -> Outcome:
    number = wanted(nargout, 5, default=1)
    if not model.is_configured():
        raise ValueError(
            "the network has no sizes yet: call net = train(net, P, T) or "
            "net = configure(net, P, T) first"
        )
    model.refresh()
    given, last = read_inputs(model, P), None
    if not model.taps():
        require_no_states(Pi, Ai, "T is argument 5")
        Y = _static_outputs(model, given.matrix)
        if number == 1:
            return given.like(Y, model.output_sizes())
        targets = read_targets(model, T if number > 3 else None, given)
        batch = Batch([], targets, Past(Y[:, :0], 0), Y[:, :0])
    else:
        targets = read_targets(model, T if number > 3 else None, given)
        batch = presented(model, given, targets, Pi, Ai)
        if (unknown := np.isnan(given.matrix).any(axis=0)).any():
            _warn_of_nan(int(unknown.argmax()))
        Y, last = respond(model, batch.inputs, batch.past, given.matrix.shape[1])
    batch = batch._replace(targets=targets._replace(widths=given.widths))
    results: list[Value] = [batch.targets.like(Y), *final_states(model, batch, last)]
    if number > 3:
        results.append(batch.targets.like(errors(model, targets.matrix, Y)))
        results.append(performance(model, targets.matrix, Y))
    return leading(results, number)


def errors(model: Model, T: Matrix, Y: Matrix) -> Matrix:
    return np.where(np.isnan(T), 0, T - Y) if model.release.nan_errors == "zero" else T - Y

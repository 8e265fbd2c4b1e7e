"""Running a network, and checking the data that it is run or trained on."""

import copy
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix, conform, require_finite
from ..core.containers import Value, empty_cell
from ..core.nargout import leading, wanted
from ..core.streams.draws import Source
from .arguments import Argument, Outcome, Signal, is_empty, require_rows, signal, warn
from .measures import performance
from .model import Model
from .starting import initialize, take_examples

_BLOCK = 2048  # columns at a time, so that the layers' signals stay small

WEIGHT_FUNCTIONS: dict[str, Callable[[Matrix, Matrix], Matrix]] = {"dotprod": np.matmul}
NET_INPUT_FUNCTIONS: dict[str, Callable[[Matrix, Matrix], Matrix]] = {"netsum": np.add}


def _read(data: Argument, name: str, sizes: list[int], role: str) -> Signal:
    given = signal(data, name, sum(sizes))
    require_rows(given.matrix, name, sum(sizes), f"(one for each {role} of the network)")
    return given


def processed(model: Model, P: Matrix) -> list[Matrix]:
    """Each input as the layers see it. Without processing it shares memory with P."""
    inputs, start = [], 0
    for port, size in zip(model.inputs, model.input_sizes()):
        inputs.append(port.apply(P[start : start + size]))
        start += size
    return inputs


def run(model: Model, inputs: list[Matrix]) -> Matrix:
    """The outputs for processed inputs, in the units of the targets."""
    if not model.outputs:
        raise ValueError("the network has no output: outputConnect is all 0")
    samples = inputs[0].shape[1]
    signals: dict[int, Matrix] = {}
    for index in model.order():
        layer = model.layers[index]
        terms = [
            WEIGHT_FUNCTIONS[w.weight_fcn](
                w.value, inputs[source] if from_input else signals[source]
            )
            for w, from_input, source in model.feeds(index)
        ] or [np.zeros((layer.size, samples))]
        if index in model.biases:
            terms.append(model.biases[index].value)
        signals[index] = layer.transfer.value(
            reduce(NET_INPUT_FUNCTIONS[layer.net_input_fcn], terms)
        )
    outputs = [model.outputs[k].reverse(signals[k]) for k in sorted(model.outputs)]
    return outputs[0] if len(outputs) == 1 else np.vstack(outputs)


def _outputs(model: Model, P: Matrix) -> Matrix:
    Y, first_nan = np.empty((sum(model.output_sizes()), P.shape[1])), 0
    for start in range(0, P.shape[1], _BLOCK):
        inputs = processed(model, P[:, start : start + _BLOCK])
        if not first_nan and any(np.isnan(X).any() for X in inputs):
            first_nan = start + int(np.isnan(np.vstack(inputs)).any(axis=0).argmax()) + 1
        Y[:, start : start + _BLOCK] = run(model, inputs)
    if first_nan:
        warn(f"P holds NaN, first in column {first_nan} (counting from 1), so the outputs do too")
    return Y


def outputs_of(model: Model, inputs: list[Matrix]) -> Matrix:
    """``run``, for any number of samples."""
    starts = range(0, inputs[0].shape[1], _BLOCK)
    return np.hstack([run(model, [X[:, k : k + _BLOCK] for X in inputs]) for k in starts])


def require_no_states(Pi: Argument, Ai: Argument, hint: str) -> None:
    if not (is_empty(Pi) and is_empty(Ai)):
        raise ValueError(f"the network has no delays, so Pi and Ai must be []; {hint}")


def final_states(model: Model, given: Signal) -> list[Value]:
    """Pf and Af, which are empty, in the form that the data came in."""
    return [
        np.zeros((0, 0)) if given.widths is None else empty_cell((rows, 0))
        for rows in (len(model.inputs), len(model.layers))
    ]


def simulate(
    model: Model, P: Argument, Pi: Argument, Ai: Argument, T: Argument, nargout: int | None
) -> Outcome:
    number = wanted(nargout, 5, default=1)
    if not model.is_configured():
        raise ValueError(
            "the network has no sizes yet: call net = train(net, P, T) or "
            "net = configure(net, P, T) first"
        )
    require_no_states(Pi, Ai, "T is argument 5")
    model.refresh()
    given, sizes = _read(P, "P", model.input_sizes(), "input"), model.output_sizes()
    Y = _outputs(model, given.matrix)
    results: list[Value] = [given.like(Y, sizes)]
    if number > 1:
        results += final_states(model, given)
    if number > 3:
        targets = np.zeros_like(Y) if is_empty(T) else _read(T, "T", sizes, "output").matrix
        conform("P:RxQ T:SxQ", given.matrix, targets)
        results += [given.like(errors(model, targets, Y), sizes), performance(model, targets, Y)]
    return leading(results, number)


def errors(model: Model, T: Matrix, Y: Matrix) -> Matrix:
    return np.where(np.isnan(T), 0, T - Y) if model.release.nan_errors == "zero" else T - Y


class Batch(NamedTuple):
    """Checked data to train on."""

    inputs: list[Matrix]  # processed, one for each input of the network
    targets: Signal  # raw; ``targets.like`` gives results the form that the data came in


def read_batch(model: Model, P: Argument, T: Argument) -> Batch:
    """Check training, validation or test data against a configured network."""
    model.refresh()
    given = _read(P, "P", model.input_sizes(), "input").matrix
    targets = _read(T, "T", model.output_sizes(), "output")
    conform("P:RxQ T:SxQ", given, targets.matrix)
    inputs = processed(model, given)
    if not given.size or not all(np.isfinite(X).all() for X in inputs):
        require_finite(P=given)
    if model.release.nan_errors == "spread":
        require_finite(T=targets.matrix)
    elif np.isinf(targets.matrix).any():
        require_finite(T=np.where(np.isnan(targets.matrix), 0, targets.matrix))
    return Batch(inputs, targets)


def ready_to_train(model: Model, P: Argument, T: Argument, stream: Source) -> tuple[Model, Batch]:
    """A copy of the network, configured and initialised if it had no sizes yet, and its data."""
    model = copy.deepcopy(model)
    if not model.is_configured():
        take_examples(model, *conform("P:RxQ T:SxQ", signal(P, "P").matrix, signal(T, "T").matrix))
        initialize(model, stream)
    batch = read_batch(model, P, T)
    for name, weights in [("IW", model.input_weights), ("LW", model.layer_weights)]:
        blocks = {f"net.{name}[{i}, {j}]": w.value for (i, j), w in weights.items() if w.value.size}
        require_finite(**blocks)
    require_finite(**{f"net.b[{i}]": b.value for i, b in model.biases.items() if b.value.size})
    return model, batch

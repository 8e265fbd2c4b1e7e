"""Fixing a network's sizes and processing from its data. Nothing is drawn here."""

import numpy as np

from ...core.checks import Matrix, conform, describe
from ...core.errors import warn
from ...core.speech import transposed
from ..data.arguments import Signal, advise_if_tall, require_rows, spans
from ..data.statistics import Statistics
from ..model import Model
from .starting import observe

Signals = dict[int, Matrix]  # by input, or by output layer


def require_example(data: Matrix, name: str, least: int = 2) -> None:
    """Refuse data from which no range can be found."""
    if data.shape[1] < least or not len(data):
        raise ValueError(
            f"{name} is {describe(data.shape)}, but needs two or more samples to show its range. "
            f"Each sample is one column, so you may need to transpose it ({transposed(name)})"
        )
    for bad, fault in [(np.isinf(data).any(1), "holds Inf"), (np.isnan(data).all(1), "is all NaN")]:
        if np.any(bad):
            raise ValueError(f"row {np.argmax(bad) + 1} of {name} (counting from 1) {fault}")


def shared_out(data: Signal, sizes: list[int], name: str, role: str) -> list[Matrix]:
    """The rows of each input or output: by the rows of cells, or else by the ``sizes`` it has."""
    if len(sizes) == 1:
        return [data.matrix]
    if len(data.heights or []) == len(sizes):
        return [data.matrix[rows] for rows in spans(data.heights or [])]
    if not all(sizes):
        raise ValueError(
            f"the network has {len(sizes)} {role}s, so {name} needs a row of cells for each, as in "
            "[X1; X2]. For a network with feedback, preparets makes that"
        )
    require_rows(data.matrix, name, sum(sizes), "to match the network")
    return [data.matrix[rows] for rows in spans(sizes)]


def _are_ranges(data: Matrix) -> bool:
    return data.shape[1] == 2 and bool((data[:, 0] <= data[:, 1]).all())


def take_examples(model: Model, P: Signal | None, T: Signal | None) -> None:
    """Configure all the inputs, or all the outputs, or both."""
    # Only their rows count, so they need not have the same samples, unless those lie in rows.
    if P and T and model.inputs and not (_are_ranges(X := P.matrix) or _are_ranges(Y := T.matrix)):
        if max(X.shape) == max(Y.shape) in (len(X), len(Y)):
            try:
                conform("P:RxQ T:SxQ", X, Y)
            except ValueError as error:  # MATLAB goes on, and some scripts then set the sizes
                warn(str(error))
        advise_if_tall(X, Y)
    elif P and not T and len(model.layers) == 1:  # a map has no targets to show the mistake
        rows, samples = P.matrix.shape
        if rows >= 10 * samples and model.layers[0].size > samples:
            warn(
                f"P is {describe(P.matrix.shape)}, which is only {samples} samples for "
                f"{model.layers[0].size} neurons. Each sample is one column, so transpose it "
                f"({transposed('P')}) if it has one in each row"
            )
    inputs = shared_out(P, model.input_sizes(), "P", "input") if P and model.inputs else []
    targets = shared_out(T, model.output_sizes(), "T", "output") if T else []
    take_signals(model, dict(enumerate(inputs)), dict(zip(sorted(model.outputs), targets)))


def take_signals(model: Model, inputs: Signals, targets: Signals) -> None:
    """Configure these. An open feedback input and its output both get their signals joined."""
    inputs, targets = dict(inputs), dict(targets)
    for layer, j in model.feedback_inputs().items():
        if pair := [data for data in (inputs.get(j), targets.get(layer)) if data is not None]:
            require_rows(pair[-1], "T", len(pair[0]), "as the feedback input has")
            inputs[j] = targets[layer] = np.hstack(pair)
    for ports, signals, name in [
        (dict(enumerate(model.inputs)), inputs, "P"),
        (model.outputs, targets, "T"),
    ]:
        for index, data in signals.items():
            port = ports[index]
            require_example(data, name, least=2 if port.processes else 1)
            port.seen = Statistics.of(data)
            port.fit(model.release)
    model.reshape()
    for layer, state in enumerate(model.layers):
        is_lone = layer in targets and (state.size, state.transfer_fcn) == (1, "softmax")
        if is_lone and model.release.swaps_lone_softmax:
            state.transfer_fcn = "logsig"
    observe(model, inputs, targets)

"""Checking the data that a network is run or trained on, and putting it through the delays."""

import copy
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import numpy as np

from ...core.checks import Matrix, conform, count, describe, require_finite
from ...core.containers import Cell, empty_cell, is_cell
from ...core.errors import warn
from ...core.speech import item
from ...core.streams.draws import Source
from ...layers.graph import Series, at_all_times
from ..data.arguments import (
    Argument,
    Signal,
    is_empty,
    listed,
    require_no_inf,
    require_rows,
    sequence,
    signal,
    spans,
)
from ..model import Model
from .configuring import take_examples
from .starting import initialize
from .wiring import Wiring


class Samples(NamedTuple):
    """One set of data: training, validation or test."""

    series: Series  # processed
    T: Matrix  # raw
    emphasis: Matrix | None = None  # the error weights, shaped like T

    def some(self, chosen: np.ndarray) -> "Samples":
        T, emphasis = (
            M if M is None else at_all_times(M, chosen, self.series.sample_count) for M in self[1:]
        )
        return Samples(self.series.samples(chosen), cast(Matrix, T), emphasis)

    def one(self, sample: int) -> tuple[Series, Matrix]:
        """Without a copy."""
        (inputs, columns, width, states), T, _ = self
        place = slice(sample, None, width if states else columns)
        earlier = states and [A[:, place] for A in states]
        return Series([X[:, place] for X in inputs], columns // place.step, 1, earlier), T[:, place]


class Batch(NamedTuple):
    """Checked data."""

    series: Series
    targets: Signal  # raw; ``targets.like`` gives results the form that the data came in
    last_inputs: Matrix  # raw: what the input delays hold at the end
    emphasis: Matrix | None = None

    @property
    def samples(self) -> Samples:
        T, emphasis = self.targets.matrix, self.emphasis
        if emphasis is not None:  # a weight of NaN leaves its error out
            T, emphasis = T + 0 * emphasis, np.nan_to_num(emphasis)
        return Samples(self.series, T, emphasis)


def _are_classes(T: Matrix, sizes: list[int]) -> bool:
    return bool(T.min(initial=np.inf) >= 1 and T.max(initial=0) == sum(sizes) and not (T % 1).any())


def _read(model: Model, data: Argument, name: str, sizes: list[int], role: str) -> Signal:
    given = as_given(model, data, name, sizes)
    if name == "T" and len(given.matrix) == 1 < sum(sizes) and _are_classes(given.matrix, sizes):
        raise ValueError(
            f"T is one row, but must have {sum(sizes)} rows (one for each output of the network). "
            "If it holds class numbers, ind2vec(T) makes those rows"
        )
    reason = f"(one for each {role} of the network)"
    if name == "P" and len(given.matrix) != sum(sizes) and model.feedback_inputs():
        reason = "(one for each input, with the feedback). preparets makes that of your series"
    require_rows(given.matrix, name, sum(sizes), reason)
    return given


def as_given(model: Model, data: Argument, name: str, sizes: list[int]) -> Signal:
    """For a network that takes only series, 1-D is one, unless it can only be one sample."""
    if model.takes_series and sum(sizes) <= 1:
        return sequence(data, name)
    return signal(data, name, sum(sizes) or None)


def read_inputs(model: Model, P: Argument, Ai: Argument) -> Signal:
    """P, or for a network without inputs the numbers of samples and times that stand for it."""
    if model.inputs:
        return _read(model, P, "P", model.input_sizes(), "input")
    is_sequence = is_cell(P) or isinstance(P, tuple) or model.takes_series
    counts = listed(P) if is_sequence else [P, 1]
    if isinstance(P, np.ndarray) and is_cell(P) and all(map(is_empty, P.flat)):
        counts = [P.shape[-1]]
    if len(counts) == 1:  # the starting states show how many samples there are
        held = (
            0
            if is_empty(Ai)
            else signal(Ai, "Ai", sum(k.size for k in model.layers)).matrix.shape[1]
        )
        counts.insert(0, held // (model.layer_depth() or 1) or 1)
    if len(counts) != 2 or any(np.asarray(n).size != 1 for n in counts):
        raise ValueError(
            "the network has no input, so P is cell(0, TS) or {Q TS} for TS steps (in Python, the "
            "tuple (Q, TS)), or the number of samples Q. The starting states are argument 4"
        )
    Q, TS = count(counts[0], "Q", least=1), count(counts[1], "TS", least=1)
    return Signal(np.zeros((0, Q * TS)), [0], [Q] * TS) if is_sequence else Signal(np.zeros((0, Q)))


def read_targets(model: Model, T: Argument, given: Signal) -> Signal:
    """T, which is zeros if it is absent."""
    sizes, columns = model.output_sizes(), given.matrix.shape[1]
    if is_empty(T):
        zeros = np.broadcast_to(0.0, (sum(sizes), columns))  # a map's would be large
        return Signal(zeros, sizes, given.widths)
    targets = _read(model, T, "T", sizes, "output")
    conform("P:RxQ T:SxQ", given.matrix, targets.matrix)
    if targets.widths and targets.widths != (given.widths or [columns]):
        raise ValueError(
            f"T is a sequence of {len(targets.widths)} times, and P must have the same times. "
            "A matrix is one time; con2seq(P) makes a time of each column"
        )
    return Signal(targets.matrix, sizes, given.widths)


def processor(model: Model) -> Callable[[Matrix], list[Matrix]]:
    """From P to each input as the layers see it, which without processing shares P's memory."""
    ports = [(port.forward(), rows) for port, rows in zip(model.inputs, spans(model.input_sizes()))]
    if len(ports) == 1:
        return lambda P: [ports[0][0](P)]
    return lambda P: [process(P[rows]) for process, rows in ports]


def _states(given: Argument, name: str, rows: int, depth: int, width: int) -> Matrix:
    if is_empty(given):
        return np.zeros((rows, depth * width))
    if not depth:
        raise ValueError(f"the network has no delays that {name} could fill, so it must be []")
    states = signal(given, name, rows).matrix
    if states.shape != (rows, depth * width):
        raise ValueError(
            f"{name} holds {describe(states.shape)} values, but must hold {rows}x{depth * width}: "
            f"a row for each {'neuron of every layer' if name == 'Ai' else 'input'}, and "
            f"{depth} earlier times of {width} sample{'s' * (width != 1)} each. preparets gives "
            "such states. A matrix is many samples at one time; con2seq makes it a sequence"
        )
    require_no_inf(states, name)
    return states


def read_states(
    model: Model, Pi: Argument, Ai: Argument, width: int
) -> tuple[Matrix, list[Matrix]]:
    """What the delays hold: of all the inputs, one above the other, and of each layer."""
    name, sizes = "Xi" if model.takes_series else "Pi", [layer.size for layer in model.layers]
    inputs = _states(Pi, name, sum(model.input_sizes()), model.input_depth(), width)
    layers = _states(Ai, "Ai", sum(sizes), model.layer_depth(), width)
    return inputs, [layers[rows] for rows in spans(sizes)]


def require_series(
    model: Model, P: Argument, Pi: Argument, Ai: Argument, learns: bool = False
) -> None:
    """Refuse what MATLAB would run with zeros in the delays, and give nonsense for."""
    if not model.takes_series:
        return
    is_matrix = not is_cell(P) and np.ndim(P) == 2  # type: ignore[arg-type]
    if (is_bare := is_matrix and is_empty(Pi) and is_empty(Ai)) and not model.answers_at_once():
        raise ValueError(
            "P is a matrix, which is one time, but this network reads only earlier times. Make "
            "sequences with con2seq(P), and cut them with preparets"
        )
    if is_bare and learns:
        warn(
            "P is a matrix, which is one time, so the delays hold only zeros and learn nothing, as "
            "in MATLAB. If the columns are times, pass con2seq(P) and con2seq(T)"
        )
    for name in model.needed_states():
        if is_empty(Pi if name == "Xi" else Ai):
            raise ValueError(
                f"{name} is missing, so the feedback would start from zeros. Take [Xs, Xi, Ai, Ts] "
                "from preparets, and call train(net, Xs, Ts, Xi, Ai) or net(Xs, Xi, Ai). To start "
                f"from zeros as MATLAB would, pass zeros as {name}"
            )


def require_no_states(Pi: Argument, Ai: Argument, hint: str) -> None:
    if not (Pi is Ai is None or (is_empty(Pi) and is_empty(Ai))):
        raise ValueError(f"the network has no delays, so Pi and Ai must be []; {hint}")


def presented(
    model: Model, wiring: Wiring, given: Signal, targets: Signal, Pi: Argument, Ai: Argument
) -> Batch:
    """The data as the layers see it."""
    P, widths = given.matrix, given.widths or [given.matrix.shape[1]]
    width, depth = widths[0], model.input_depth()
    if (depth or wiring.depth) and set(widths) != {width or None}:
        raise ValueError("with delays, every time of P needs the same number of samples, 1 or more")
    before, states = read_states(model, Pi, Ai, width) if depth or wiring.depth else (P, [])
    states = states if wiring.depth else []
    whole = np.hstack([before, P]) if depth else P
    inputs = wiring.tapped(processor(model)(whole), P.shape[1], width)
    return Batch(Series(inputs, P.shape[1], width, states), targets, whole[:, P.shape[1] :].copy())


def final_states(model: Model, batch: Batch, last_layers: Sequence[Matrix]) -> list[Matrix | Cell]:
    """Pf and Af, in the form that the data came in."""
    results: list[Matrix | Cell] = []
    for states, heights, depth in [
        ([batch.last_inputs], model.input_sizes(), model.input_depth()),
        (last_layers, [layer.size for layer in model.layers], model.layer_depth()),
    ]:
        if not depth:
            is_matrix = batch.targets.widths is None
            results.append(np.zeros((0, 0)) if is_matrix else empty_cell((len(heights), 0)))
        else:
            widths = batch.targets.widths and [batch.series.width] * depth
            results.append(Signal(joined := np.vstack(states), heights, widths).like(joined))
    return results


def read_batch(
    model: Model, wiring: Wiring, P: Argument, T: Argument, Pi: Argument, Ai: Argument, gaps: bool
) -> Batch:
    """Check data to learn from against a configured network. With ``gaps``, P may hold NaN."""
    given = read_inputs(model, P, Ai)
    if not (model.input_depth() or wiring.depth):
        require_no_states(Pi, Ai, "VV and TV are arguments 6 and 7 of train")
    targets = read_targets(model, T, given)
    batch = presented(model, wiring, given, targets, Pi, Ai)
    if not given.matrix.shape[1] or not all(np.isfinite(X).all() for X in batch.series.inputs):
        if not (given.matrix.size and gaps):
            require_finite(P=given.matrix, Pi=None if is_empty(Pi) else signal(Pi, "Pi").matrix)
        require_no_inf(given.matrix, "P")
    if is_empty(T):
        return batch
    if model.release.nan_errors == "spread":
        require_finite(T=targets.matrix)
    else:
        require_no_inf(targets.matrix, "T")
    return batch


def without_gaps(wiring: Wiring, samples: Samples) -> Samples | None:
    """The samples, less the errors that a NaN in the inputs or states reaches; None if all."""
    inputs, columns, width, states = series = samples.series
    if not any(math.isnan(X.sum()) for X in [*inputs, *states]):
        return samples
    if not states and len(wiring.outputs) == 1:
        known = np.flatnonzero(~np.isnan(sum(X.sum(axis=0) for X in inputs)))
        return samples.some(known) if len(known) else None
    T = np.where(np.isnan(wiring.respond(series)[0]), np.nan, samples.T)
    inputs, states = ([np.nan_to_num(X) for X in signals] for signals in (inputs, states))
    return (
        None
        if np.isnan(T).all()
        else Samples(Series(inputs, columns, width, states), T, samples.emphasis)
    )


def ready_to_learn(
    model: Model, P: Argument, T: Argument, Pi: Argument, Ai: Argument, stream: Source
) -> Model:
    """A copy of the network, configured and initialised if it had no sizes yet."""
    require_series(model, P, Pi, Ai, learns=bool(model.input_depth() or model.layer_depth()))
    model = copy.deepcopy(model)
    if not model.is_configured():
        inputs = None if all(model.input_sizes()) else as_given(model, P, "P", [0])
        is_needed = not (all(model.output_sizes()) or is_empty(T))
        targets = as_given(model, T, "T", [0]) if is_needed else None
        if inputs and targets:
            conform("P:RxQ T:SxQ", inputs.matrix, targets.matrix)
        take_examples(model, inputs, targets)
        initialize(model, stream)
    model.refresh()
    model.drop_idle_steps()
    if not all(np.isfinite(weight.value).all() for weight in model.weights()):
        for name, weights in [("IW", model.input_weights), ("LW", model.layer_weights)]:
            blocks = {item(f"net.{name}", i, j): w.value for (i, j), w in weights.items()}
            require_finite(**{name: block for name, block in blocks.items() if block.size})
        require_finite(
            **{item("net.b", i): b.value for i, b in model.biases.items() if b.value.size}
        )
    return model

"""Giving a network its sizes and starting weights. The order of the draws fixes the digits."""

import math
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from ...core.checks import Matrix, conform, describe
from ...core.errors import Unsupported, warn
from ...core.streams.draws import Source
from ...layers.distances import normc, normr
from ...layers.learning import conscience
from ...layers.starting import symmetric
from ..data.arguments import advise_if_tall, require_rows
from ..data.statistics import Statistics
from ..model import Feed, Model, Port

Start = TypeVar("Start")

# Each takes the stream, the number of neurons, and the range of each source as two columns.
WEIGHT_STARTS: dict[str, Callable[[Source, int, Matrix], Matrix]] = {
    "rands": lambda stream, S, ranges: symmetric(stream, S, len(ranges)),
    "randnr": lambda stream, S, ranges: normr(symmetric(stream, S, len(ranges))),
    "randnc": lambda stream, S, ranges: normc(symmetric(stream, S, len(ranges))),
    "initzero": lambda stream, S, ranges: np.zeros((S, len(ranges))),
    "midpoint": lambda stream, S, ranges: np.tile(ranges.mean(axis=1), (S, 1)),
    "initcon": lambda stream, S, ranges: conscience(np.full((S, len(ranges)), 1 / S)),
}
BIAS_STARTS = ("rands", "initzero", "initcon")


def _start(name: str, table: dict[str, Start]) -> Start:
    """A saved network may name any function."""
    if name not in table:
        raise Unsupported(f"the initFcn {name!r} is not supported. Assign another")
    return table[name]


def _ranges(model: Model, feed: Feed) -> Matrix:
    if feed.from_input:
        ranges = model.inputs[feed.source].processed_range
    else:
        layer = model.layers[feed.source]
        ends = np.where(np.isinf(layer.transfer.output), (-1.0, 1.0), layer.transfer.output)
        ranges = np.tile(ends, (layer.size, 1))
    return np.tile(ranges, (len(feed.weight.delays), 1))


def _spread_out(
    stream: Source, S: int, ranges: Matrix, active: tuple[float, float]
) -> tuple[Matrix, Matrix]:
    """Nguyen and Widrow's rule: the neurons' active regions tile the range of the inputs."""
    varies, W = ranges[:, 0] != ranges[:, 1], np.zeros((S, len(ranges)))
    if not (S and varies.any()):
        return W, np.zeros((S, 1))
    low, high = ranges[varies].T
    half, middle = (active[1] - active[0]) / 2, (active[1] + active[0]) / 2
    magnitude = 0.7 * S ** (1 / len(low))
    V = magnitude * normr(symmetric(stream, S, len(low)))
    places = magnitude * np.linspace(-1, 1, S) * np.sign(V[:, 0]) if S > 1 else np.zeros(1)
    gain = 2 / (high - low)
    W[:, varies] = half * V * gain
    return W, ((half * V) @ (1 - high * gain) + (half * places + middle))[:, np.newaxis]


def _initnw(model: Model, index: int, stream: Source) -> None:
    layer, feeds, bias = model.layers[index], model.feeds(index), model.biases.get(index)
    ranges = np.vstack([np.zeros((0, 2)), *(_ranges(model, feed) for feed in feeds)])
    if bias and all(map(math.isfinite, layer.transfer.active)):
        W, bias.value = _spread_out(stream, layer.size, ranges, layer.transfer.active)
    else:
        W = symmetric(stream, layer.size, len(ranges))
        if bias:
            bias.value = symmetric(stream, layer.size, 1)
    for weight, _, _ in feeds:
        block, W = np.hsplit(W, [weight.value.shape[1]])
        weight.value = block.copy()


def _initwb(model: Model, index: int, stream: Source) -> None:
    blocks = [(feed.weight, _ranges(model, feed)) for feed in model.feeds(index)]
    if index in model.biases:
        blocks.insert(0, (model.biases[index], np.ones((1, 2))))
    for weight, ranges in blocks:
        if weight.init_fcn and weight.value.size:
            weight.value = _start(weight.init_fcn, WEIGHT_STARTS)(stream, len(weight.value), ranges)


LAYER_STARTS = {"initnw": _initnw, "initwb": _initwb}


def initialize(model: Model, stream: Source) -> None:
    model.refresh()
    for port in model.inputs:
        low, high = port.processed_range.T
        if (low == high).any():
            rows = ", ".join(map(str, np.flatnonzero(low == high)[:10] + 1))
            warn(f"constant inputs tell the network nothing: row {rows} (counting from 1)")
    for index, layer in enumerate(model.layers):
        if model.init_fcn and layer.init_fcn:
            _start(layer.init_fcn, _start(model.init_fcn, {"initlay": LAYER_STARTS}))(
                model, index, stream
            )
    for weight in model.weights():
        weight.start = weight.value.copy()


def require_example(data: Matrix, name: str, least: int = 2) -> None:
    """Refuse data from which no range can be found."""
    if data.shape[1] < least or not len(data):
        raise ValueError(
            f"{name} is {describe(data.shape)}, but needs two or more samples to show its range. "
            f"Each sample is one column, so you may need to transpose it ({name}.T)"
        )
    for bad, fault in [(np.isinf(data).any(1), "holds Inf"), (np.isnan(data).all(1), "is all NaN")]:
        if np.any(bad):
            raise ValueError(f"row {np.argmax(bad) + 1} of {name} (counting from 1) {fault}")


def _show(model: Model, ports: list[Port], sizes: list[int], data: Matrix, name: str) -> None:
    require_example(data, name)
    if len(ports) != 1:
        require_rows(data, name, sum(sizes), "to match the network")
    for port, rows in zip(ports, np.vsplit(data, np.cumsum(sizes)[:-1])):
        port.seen = Statistics.of(rows)
        port.fit(model.release)


def _are_ranges(data: Matrix) -> bool:
    return data.shape[1] == 2 and bool((data[:, 0] <= data[:, 1]).all())


def take_examples(model: Model, P: Matrix | None, T: Matrix | None) -> None:
    """Fix the sizes and the processing from data. Nothing is drawn."""
    # Only their rows count, so they need not have the same samples, unless those lie in rows.
    if P is not None and T is not None and not (_are_ranges(P) or _are_ranges(T)):
        if max(P.shape) == max(T.shape) in (len(P), len(T)):
            conform("P:RxQ T:SxQ", P, T)
        advise_if_tall(P, T)
    if P is not None:
        _show(model, model.inputs, model.input_sizes(), P, "P")
    if T is not None:
        _show(
            model, [model.outputs[k] for k in sorted(model.outputs)], model.output_sizes(), T, "T"
        )
    model.reshape()
    for layer in (model.layers[index] for index in model.outputs):
        if model.release.swaps_lone_softmax and (layer.size, layer.transfer_fcn) == (1, "softmax"):
            layer.transfer_fcn = "logsig"

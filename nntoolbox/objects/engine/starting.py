"""Giving a network its starting weights. The order of the draws fixes the digits."""

import math
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from ...core.checks import Matrix, numbers
from ...core.containers import Struct, Value
from ...core.errors import Unsupported, warn
from ...core.releases import stream_for
from ...core.streams.draws import Source
from ...layers.distances import normc, normr
from ...layers.learning import conscience
from ...layers.starting import symmetric
from ..model import Feed, Layer, Model, resized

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
_MOST_AXES = 14  # no map has more sides of 2 neurons or more
BIAS_STARTS = ("rands", "initzero", "initcon")


def _start(name: str, table: dict[str, Start]) -> Start:
    """A saved network may name any function."""
    if name not in table:
        raise Unsupported(f"the initFcn {name!r} is not supported. Assign another")
    return table[name]


def _ranges(model: Model, feed: Feed) -> Matrix:
    if feed.from_input:
        ranges = model.inputs[feed.source].processed_range
        ranges = np.where(np.isfinite(ranges).all(axis=1, keepdims=True), ranges, (0.0, 1.0))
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
    if bias and layer.net_input_fcn == "netsum" and all(map(math.isfinite, layer.transfer.active)):
        W, bias.value = _spread_out(stream, layer.size, ranges, layer.transfer.active)
    else:
        W = symmetric(stream, layer.size, len(ranges))
        if bias:
            bias.value = symmetric(stream, layer.size, 1)
    for weight, _, _ in feeds:
        block, W = np.hsplit(W, [weight.value.shape[1]])
        weight.value = block.copy()


def _principal_axes(P: Matrix, most: float) -> dict[str, Value]:
    if (gaps := np.isnan(P).any(axis=0)).any():
        P = P[:, ~gaps]
    mean = P.mean(axis=1, keepdims=True)
    if P.size >= most:
        return laid_along(mean, np.zeros_like(mean))
    U, spreads, _ = np.linalg.svd(P - mean, full_matrices=False)  # its signs decide the start
    return laid_along(mean, 2.5 * U * spreads / math.sqrt(P.shape[1]))


def laid_along(mean: Matrix, basis: Matrix) -> dict[str, Value]:
    """The first few axes, and the corner where all are at -1. They give no sample away."""
    axes = resized(basis, len(mean), min(len(mean), _MOST_AXES))
    return {"corner": mean - basis.sum(axis=1, keepdims=True), "axes": axes}


def _initsompc(stream: Source, layer: Layer, ranges: Matrix, observed: dict[str, Value]) -> Matrix:
    """The map, laid out along the data's longest axes."""
    if np.asarray(observed.get("corner")).shape != (len(ranges), 1):  # it has seen only ranges
        if np.isfinite(ranges).all() and ranges.size:
            warn("the map starts from its ranges alone. For MATLAB's start, use configure(net, P)")
        observed = observed | _principal_axes(ranges, math.inf)
    corner, axes, places = (
        np.asarray(observed["corner"]),
        np.asarray(observed["axes"]),
        layer.positions(),
    )
    if (spare := len(places) - axes.shape[1]) > 0:
        more = 0.001 * symmetric(stream, len(axes), spare)
        corner, axes = corner - more.sum(axis=1, keepdims=True), np.hstack([axes, more])
    if observed.get("longest_first") and len(layer.dimensions) > 1:
        places = places[np.argsort(np.negative(layer.dimensions), kind="stable")]
    low, spans = places.min(axis=1, keepdims=True), np.ptp(places, axis=1, keepdims=True)
    steps = 2 * (places - low) / np.where(spans, spans, 1)
    return (corner + np.einsum("rk,ks->rs", axes[:, : len(steps)], steps)).T.copy()


def class_weights(shares: Matrix, size: int) -> Matrix:
    """For each class, ones at its neurons."""
    if not (abs(shares.sum() - 1) <= 1e-10 and (shares >= 0).all()):
        raise ValueError(
            f"PC sums to {shares.sum():g}, but must hold the classes' shares, which sum to 1"
        )
    ends = np.floor(np.cumsum(shares) * size)
    if ends[-1] < size:
        warn(
            f"rounding leaves neuron {size} without a class, as in MATLAB. "
            "A sample that it wins gets no class either"
        )
    if (unserved := (np.diff(ends, prepend=0) == 0) & (shares > 0)).any():
        warn(
            f"class {unserved.argmax() + 1} (counting from 1) gets none of the {size} neurons, so "
            "it is never the answer. Use a larger S1"
        )
    owners = np.searchsorted(ends, np.arange(size), side="right")
    return (owners == np.arange(len(shares))[:, np.newaxis]).astype(float)


def _initlvq(stream: Source, layer: Layer, ranges: Matrix, observed: dict[str, Value]) -> Matrix:
    shares = numbers(observed.get("shares", []), "shares").ravel()
    is_seen = len(shares) == layer.size
    return class_weights(shares if is_seen else np.full(layer.size, 1 / layer.size), len(ranges))


# These also take the layer, and what ``observe`` has kept.
FITTED_STARTS = {"initsompc": _initsompc, "initlvq": _initlvq}


def _initwb(model: Model, index: int, stream: Source) -> None:
    blocks = [(feed.weight, _ranges(model, feed)) for feed in model.feeds(index)]
    if index in model.biases:
        blocks.insert(0, (model.biases[index], np.ones((1, 2))))
    for weight, ranges in blocks:
        if not (weight.init_fcn and weight.value.size):
            continue
        if fitted := FITTED_STARTS.get(weight.init_fcn):
            observed = vars(weight.observed or Struct())
            weight.value = fitted(stream, model.layers[index], ranges, observed)
        else:
            weight.value = _start(weight.init_fcn, WEIGHT_STARTS)(stream, len(weight.value), ranges)


LAYER_STARTS = {"initnw": _initnw, "initwb": _initwb}


def redraw(model: Model, index: int) -> None:
    """Release 7 starts an ``initnw`` layer anew when it is given a bias."""
    if model.layers[index].init_fcn == "initnw":
        _initnw(model, index, stream_for(None))


def start_layers(model: Model, stream: Source) -> None:
    for index, layer in enumerate(model.layers):
        if layer.init_fcn:
            _start(layer.init_fcn, LAYER_STARTS)(model, index, stream)


def initialize(model: Model, stream: Source) -> None:
    model.refresh()
    for port in model.inputs if any(k.init_fcn == "initnw" for k in model.layers) else []:
        low, high = port.processed_range.T
        if (low == high).any():
            rows = ", ".join(map(str, np.flatnonzero(low == high)[:10] + 1))
            warn(f"constant inputs tell the network nothing: row {rows} (counting from 1)")
    if model.init_fcn:
        _start(model.init_fcn, {"initlay": start_layers})(model, stream)
    for weight in model.weights():
        weight.start = weight.value.copy()


def observe(model: Model, inputs: dict[int, Matrix], targets: dict[int, Matrix]) -> None:
    """Keep what the initialisation functions need of the data that configures the network."""
    for (_, j), weight in model.input_weights.items():
        if weight.init_fcn == "initsompc" and j in inputs:
            found = _principal_axes(
                model.inputs[j].forward()(inputs[j]), model.release.most_for_axes
            )
            weight.observed = Struct(**vars(weight.observed or Struct()) | found)
    for (layer, _), weight in model.layer_weights.items():
        if weight.init_fcn == "initlvq" and layer in targets:
            T = np.nan_to_num(targets[layer])
            weight.observed = Struct(shares=np.bincount(T.argmax(0), minlength=len(T)) / T.shape[1])

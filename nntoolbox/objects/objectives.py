"""A network and its data as the function that training lowers."""

import copy
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix
from ..core.containers import Struct
from ..training.objective import Objective
from ..training.objectives.chain import Chain
from ..training.objectives.graph import BIAS, Graph, Link, Source, Wiring
from ..training.objectives.measure import Measure
from ..training.objectives.problem import Problem
from ..training.progress import targets_out_of_range
from .arguments import spans
from .circuit import Circuit, Memory, Past
from .measures import cross_entropies, cross_entropy_slopes, error_share
from .model import Model
from .parameters import function_of
from .processing import reverse_slopes


class Samples(NamedTuple):
    """One set of data: training, validation or test."""

    inputs: list[Matrix]  # as in a Batch
    T: Matrix  # raw
    past: Past


class _Reverse(NamedTuple):
    """The outputs' processing in reverse: Y is ``origin``, plus gains*A in the rows ``places``."""

    places: np.ndarray
    gains: Matrix
    origin: Matrix

    def targets(self, T: Matrix) -> Matrix:
        """What the layers should give. NaN where nothing that they give would matter."""
        if len(self.places) == len(T) and (self.gains == 1).all() and not self.origin.any():
            return T
        scaled = T[self.places]
        scaled -= self.origin[self.places]
        scaled /= np.where(self.gains == 0, np.nan, self.gains)
        return scaled


def _reverse(model: Model) -> _Reverse:
    places, gains, origins, row = [], [], [], 0
    for layer, rows in zip(sorted(model.outputs), model.output_sizes()):
        port = model.outputs[layer]
        if any(step.name == "fixunknowns" for step in port.steps):
            raise ValueError("fixunknowns is for inputs. Take it out of the output's processFcns")
        own, slopes = reverse_slopes(port.steps, rows)
        places.append(own + row)
        gains.append(slopes)
        origins.append(port.backward()(np.zeros((len(own), 1))))
        row += rows
    return _Reverse(np.concatenate(places), np.vstack(gains), np.vstack(origins))


def _absolute(reverse: _Reverse, T: Matrix, A: Matrix) -> tuple[float, Matrix]:
    errors = np.where(np.isnan(T), 0, reverse.gains * (T - A))
    return float(np.abs(errors).sum()), reverse.gains * np.sign(errors)


def _cross_entropy(reverse: _Reverse, T: Matrix, A: Matrix) -> tuple[float, Matrix]:
    origin, known, lone = reverse.origin[reverse.places], ~np.isnan(T), len(reverse.origin) == 1
    T, Y = reverse.gains * T + origin, reverse.gains * A + origin
    total = cross_entropies(T, Y, lone).sum(where=known)
    return float(total), np.where(known, reverse.gains * cross_entropy_slopes(T, Y, lone), 0)


_LOSSES = {"mae": _absolute, "crossentropy": _cross_entropy}


def _fixed_total(name: str, reverse: _Reverse, T: Matrix) -> float:
    """The total over the rows that the processing holds constant."""
    fixed = np.setdiff1d(np.arange(len(T)), reverse.places[reverse.gains[:, 0] != 0])
    targets, Y = T[fixed], reverse.origin[fixed]
    if name == "crossentropy":
        return float(np.nansum(cross_entropies(targets, Y, len(T) == 1)))
    return float(np.nansum(np.abs(targets - Y) ** (1 if name == "mae" else 2)))


def error_count(model: Model, T: Matrix) -> int:
    """How many errors a mean is taken over."""
    return int((~np.isnan(T)).sum()) if model.release.nan_errors == "omitted" else T.size


def _measure(model: Model, reverse: _Reverse, T: Matrix, with_decay: bool) -> Measure:
    name = function_of(model.performance)
    share = error_share(model, name) if with_decay else 1
    errors, weights = (1, 1) if name == "sse" else (error_count(model, T), len(model.flat()))
    measure = Measure(
        weight=share / errors if errors else np.nan,
        decay=(1 - share) / weights,
        gains=None if (reverse.gains == 1).all() else reverse.gains,
        loss=partial(_LOSSES[name], reverse) if name in _LOSSES else None,
        offset=_fixed_total(name, reverse, T),
        absolute_decay=name == "mae",
    )
    if name == "mae" and not model.release.averages_mae_slope:
        return replace(measure, gradient_share=errors)
    return measure


class OutputSlopes:
    """What learning functions are told of the targets, for each output layer."""

    def __init__(self, model: Model) -> None:
        self._model, self._name = model, function_of(model.performance)
        self._share = error_share(model, self._name)
        is_scaled = any(port.steps for port in model.outputs.values())
        self._reverse = _reverse(model) if is_scaled else None
        layers = sorted(model.outputs)
        self._rows = dict(zip(layers, spans([model.layers[k].size for k in layers])))

    def _known(self, values: Matrix) -> Matrix:
        if self._model.release.nan_errors == "spread" and not self._reverse:
            return values  # such targets were refused
        return np.where(np.isnan(values), 0, values)

    def errors(self, T: Matrix, outputs: list[Matrix]) -> dict[int, Matrix]:
        """The errors in the layers' own units, given the outputs of all layers."""
        T = self._reverse.targets(T) if self._reverse else T
        return {k: self._known(T[rows] - outputs[k]) for k, rows in self._rows.items()}

    def descent(self, T: Matrix, Y: Matrix) -> dict[int, Matrix]:
        """Minus the gradient of the performance by the layers' outputs."""
        name, model = self._name, self._model
        if not name:
            raise ValueError("net.performFcn is '', so the learning function has no gradient")
        if name == "crossentropy":
            slopes = cross_entropy_slopes(T, Y, len(T) == 1)
        else:
            slopes = np.sign(T - Y) if name == "mae" else 2 * (T - Y)
        is_sum = name == "sse" or (name == "mae" and not model.release.averages_mae_slope)
        slopes = self._known(slopes) * (self._share / (1 if is_sum else error_count(model, T) or 1))
        if self._reverse:  # as in the original, without the slope of the reverse map
            slopes = slopes[self._reverse.places]
        return {layer: slopes[rows] for layer, rows in self._rows.items()}


def require_products(model: Model, who: str) -> None:
    """Refuse a network whose gradient is not worked out here."""
    used = {w.weight_fcn for w in model.weights()} | {k.net_input_fcn for k in model.layers}
    if others := used - {"dotprod", "netsum"}:
        raise ValueError(f"{who} cannot be used on a network with {min(others)}")
    for (to, source), weight in model.layer_weights.items():
        if weight.delays != (0,) and (to, weight.delays) != (source, (1,)):
            raise ValueError(
                f"{who} cannot be used with delays between layers, other than an Elman network's"
            )


def _wiring(model: Model) -> Wiring:
    """Each delay of a weight is a link of its own, and a delayed signal is one more input."""
    links, circuit = [], Circuit(model)
    for layer, _, wires, bias, _, _ in sorted(circuit.stages):
        for weight, _, places in wires:
            for place, W in zip(places, np.hsplit(weight.value, len(places))):
                given = place < circuit.first
                source: Source = ("input", place) if given else ("layer", place - circuit.first)
                links.append(Link(layer, source, W, weight.learns))
        if bias:
            links.append(Link(layer, BIAS, bias.value, bias.learns))
    layers = {k: (model.layers[k].size, model.layers[k].transfer) for k in model.order()}
    return Wiring(layers, links, sorted(model.outputs))


class _Recurrent(Objective):
    """Elman's approximation: run the sequence, then take what was fed back as fixed inputs."""

    def __init__(self, model: Model, samples: Samples, T: Matrix, measure: Measure) -> None:
        self._model, self._samples, self.start = copy.deepcopy(model), samples, model.flat()
        self._circuit = Circuit(self._model)
        self._graph = partial(Graph, _wiring(model), T=T, measure=measure)

    def _unrolled(self, x: Matrix) -> Graph:
        self._model.set_flat(x)
        inputs, T, past = self._samples
        signals = Memory(self._circuit, past).follow(inputs, T.shape[1])
        return self._graph(signals[: self._circuit.first])

    def value(self, x: Matrix) -> float:
        return self._unrolled(x).value(x)

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        return self._unrolled(x).gradient(x)

    def normal_equations(self, x: Matrix) -> tuple[Matrix, Matrix]:
        return self._unrolled(x).normal_equations(x)


def objective_of(model: Model, samples: Samples, with_decay: bool = True) -> Objective:
    """The network's performance on these samples, as a function of ``model.flat()``."""
    reverse = _reverse(model)
    T, measure = reverse.targets(samples.T), _measure(model, reverse, samples.T, with_decay)
    if model.layer_depth():
        return _Recurrent(model, samples, T, measure)
    layers = model.chain()
    if layers and all(layer.W.size for layer in layers):
        return Chain(Problem(layers, samples.inputs[0], T), measure)
    return Graph(_wiring(model), samples.inputs, T, measure)


def unreachable_targets(model: Model, T: Matrix) -> str | None:
    """Advice, if an output layer cannot give these targets."""
    is_lvq = any(function_of(w.learning) in ("learnlv1", "learnlv2") for w in model.weights())
    if is_lvq and not np.isin(T[~np.isnan(T)], (0, 1)).all():
        return "The targets of LVQ must be 0 and 1, as ind2vec gives them."
    scaled, row = _reverse(model).targets(T), 0
    for index, port in sorted(model.outputs.items()):
        layer = model.layers[index]
        own, row = scaled[row : row + layer.size], row + layer.size
        if own.size and (advice := targets_out_of_range(own, layer.transfer, _scaler(port.steps))):
            return advice
    return None


def _scaler(steps: list[Struct]) -> str:
    return next((str(step.name) for step in steps if step.name != "removeconstantrows"), "")

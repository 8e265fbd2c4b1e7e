"""A network and its data as the function that training lowers."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ...core.errors import Unsupported
from ...layers.forward import Layer
from ...layers.performance import CRITERIA
from ...training.objective import Objective
from ...training.objectives.chain import Chain
from ...training.objectives.graph import Latest, Plain
from ...training.objectives.measure import Measure
from ...training.objectives.problem import Problem
from ..data.arguments import spans
from ..data.processing import reverse_slopes
from ..model import Model
from ..parameters import function_of
from .batch import Samples
from .performance import blend, cross_entropies, cross_entropy_slopes
from .wiring import Wiring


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


def reverse_of(model: Model) -> _Reverse:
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


def _absolute(gains: Matrix, T: Matrix, A: Matrix) -> tuple[Matrix, Matrix]:
    errors = np.where(np.isnan(T), 0, gains * (T - A))
    return np.abs(errors), gains * np.sign(errors)


def _cross_entropy(reverse: _Reverse, T: Matrix, A: Matrix) -> tuple[Matrix, Matrix]:
    origin, known, lone = reverse.origin[reverse.places], ~np.isnan(T), len(reverse.origin) == 1
    T, Y = reverse.gains * T + origin, reverse.gains * A + origin
    slopes = reverse.gains * cross_entropy_slopes(T, Y, lone)
    return np.where(known, cross_entropies(T, Y, lone), 0), np.where(known, slopes, 0)


def _fixed_total(power: int, reverse: _Reverse, samples: Samples) -> float:
    """The total over the rows that the processing holds constant."""
    _, T, emphasis = samples
    fixed = np.setdiff1d(np.arange(len(T)), reverse.places[reverse.gains[:, 0] != 0])
    targets, Y = T[fixed], reverse.origin[fixed]
    terms = np.abs(targets - Y) ** power if power else cross_entropies(targets, Y, len(T) == 1)
    return float(np.nansum(terms if emphasis is None else terms * emphasis[fixed]))


def error_count(model: Model, T: Matrix) -> int:
    """How many errors a mean is taken over."""
    return int((~np.isnan(T)).sum()) if model.release.nan_errors == "omitted" else T.size


def _measure(model: Model, reverse: _Reverse, samples: Samples, with_decay: bool) -> Measure:
    power, is_sum = CRITERIA[name := function_of(model.performance)]
    share, scales = blend(model, name)
    share = share if with_decay else 1
    errors, weights = (1, 1) if is_sum else (error_count(model, samples.T), len(model.flat()))
    gains = reverse.gains if scales is None else reverse.gains * scales[reverse.places]
    return Measure(
        weight=share / errors if errors else np.nan,
        decay=(1 - share) / weights,
        gains=None if (gains == 1).all() else gains,
        loss=[partial(_cross_entropy, reverse), partial(_absolute, gains), None][power],
        emphasis=None if samples.emphasis is None else samples.emphasis[reverse.places],
        gradient_share=errors if power == 1 and not model.release.averages_mae_slope else 1,
        offset=_fixed_total(power, reverse, samples),
        keeps_unknown_rows=model.release.nan_errors == "zero",
        absolute_decay=power == 1,
    )


class OutputSlopes:
    """What learning functions are told of the targets, for each output layer."""

    def __init__(self, model: Model) -> None:
        self._model, self._name = model, function_of(model.performance)
        self._share, self._scales = blend(model, self._name)
        is_scaled = any(port.steps for port in model.outputs.values())
        self._reverse = reverse_of(model) if is_scaled else None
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
        power, is_sum = CRITERIA[name]
        if power:
            slopes = 2 * (T - Y) if power == 2 else np.sign(T - Y)
        else:
            slopes = cross_entropy_slopes(T, Y, len(T) == 1)
        if self._scales is not None:
            slopes *= self._scales**power
        is_sum |= power == 1 and not model.release.averages_mae_slope
        slopes = self._known(slopes) * (self._share / (1 if is_sum else error_count(model, T) or 1))
        if self._reverse:  # as in the original, without the slope of the reverse map
            slopes = slopes[self._reverse.places]
        return {layer: slopes[rows] for layer, rows in self._rows.items()}


def require_products(model: Model, who: str) -> None:
    """Refuse a network whose gradient is not worked out here."""
    if others := {weight.weight_fcn for weight in model.weights()} - {"dotprod"}:
        raise Unsupported(f"{who} cannot be used on a network with {min(others)}")


def _chain(model: Model, wiring: Wiring) -> list[Layer] | None:
    """The layers of a chain in which all weights learn. Delays of the inputs are more inputs."""
    if not (model.is_chain() and all(w.learns and w.value.size for w in wiring.weights)):
        return None
    return [
        Layer(
            np.hstack([feed.weight.value for feed in model.feeds(k)]),
            model.biases[k].value if k in model.biases else None,
            layer.transfer,
        )
        for k, layer in enumerate(model.layers)
    ]


def objective_of(
    model: Model,
    wiring: Wiring,
    samples: Samples,
    with_decay: bool = True,
    latest: Latest | None = None,
) -> Objective:
    """The network's performance on these samples, as a function of ``model.flat()``."""
    reverse, inputs = reverse_of(model), samples.series.inputs
    T, measure = reverse.targets(samples.T), _measure(model, reverse, samples, with_decay)
    if samples.emphasis is None and (layers := _chain(model, wiring)):
        return Chain(
            Problem(layers, inputs[0] if len(inputs) == 1 else np.vstack(inputs), T), measure
        )
    return Plain(wiring, wiring.values(), samples.series, T, measure, model.through_time, latest)

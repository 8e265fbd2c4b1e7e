"""One step of learning: simulate some samples, then add each learning function's change."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ...core.streams.draws import Source, uniform
from ...layers.derivatives import backward
from ...layers.graph import BIAS, Trace
from ...layers.learning import RULES, Kept, Rule, Settings
from ...training.loop import Diverged
from ..model import Model, Weight
from ..parameters import function_of, learning_settings, usable
from .batch import Samples
from .objective import OutputSlopes, require_products
from .performance import performance
from .wiring import Wiring

_FROM_TARGETS = {"E", "gW", "gA"}


class _Learner(NamedTuple):
    weight: Weight
    layer: int
    link: int
    is_bias: bool
    rule: Rule
    settings: Settings
    kept: Kept
    signals: dict[str, Matrix]


def _rules(model: Model) -> list[Rule]:
    names = [usable(weight.learning) for weight in model.weights() if weight.learns]
    return [RULES[name] for name in names if name]


def learns_from_targets(model: Model) -> bool:
    return any(_FROM_TARGETS.intersection(rule.reads) for rule in _rules(model))


class Stepper:
    """Changes the weights of its model. The rules' memory lasts as long as it does."""

    def __init__(self, model: Model, stream: Source) -> None:
        self.wiring, self._model, self._stream = Wiring(model), model, stream
        self._learners = [
            self._learner(weight, k)
            for k, weight in enumerate(self.wiring.weights)
            if weight.learns and function_of(weight.learning)
        ]
        self._through_time = bool(self.wiring.depth) and model.release.is_always_exact
        if not self._learners:
            raise ValueError("no weight or bias of the network has a learnFcn, so none can learn")
        self._reads = {name for learner in self._learners for name in learner.rule.reads}
        if self._reads & _FROM_TARGETS:
            self._slopes = OutputSlopes(model)
        if "gW" in self._reads:
            require_products(model, "learngd and learngdm")
        self._ones = np.ones((1, 1))
        rates = [each.settings["lr"] for each in self._learners if "lr" in each.settings]
        self.rate = {"lr": max(rates)} if rates else {}  # as an entry for the training loop

    def _learner(self, weight: Weight, link: int) -> _Learner:
        layer, kind = self.wiring.links[link][:2]
        name, fixed = usable(weight.learning), {}
        rule = RULES[name]
        if "E" in rule.reads and layer not in self._model.outputs:
            raise ValueError(f"{name} needs errors, so it is only for an output layer")
        if "D" in rule.reads:
            fixed["D"] = self._model.layers[layer].distances()
            if not fixed["D"].size:
                raise ValueError(f"{name} needs a layer with a distanceFcn, such as 'linkdist'")
        settings = learning_settings(name, weight.learning, "learnParam")
        return _Learner(weight, layer, link, kind is BIAS, rule, settings, {}, fixed)

    def learn(self, trace: Trace, T: Matrix) -> Matrix:
        """Take one step from what the network has just made of some samples, and give that."""
        (inputs, nets, outputs, _, width), reads, wiring = trace, self._reads, self.wiring
        Y, values = wiring.answer(trace), []
        if "E" in reads:
            errors = self._slopes.errors(T, outputs)
        if "gW" in reads or "gA" in reads:
            seeds, is_exact = self._slopes.descent(T, Y), self._through_time and T.shape[1] > width
            by_output, by_term = backward(wiring, wiring.values(), trace, seeds, is_exact)
        if self._ones.shape[1] != T.shape[1]:
            self._ones = np.ones((1, T.shape[1]))
        for weight, layer, link, is_bias, rule, settings, kept, s in self._learners:
            s["P"] = P = self._ones if is_bias else inputs[link]
            if "E" in rule.reads:
                s["E"] = errors[layer]
            elif "gW" in rule.reads:
                s["gW"] = (by_term[link] if link in by_term else 0 * nets[layer]).dot(P.T)
            else:
                s["W"], s["N"], s["A"] = weight.value, nets[layer], outputs[layer]
                if "U" in rule.reads:
                    s["U"] = uniform(self._stream, *outputs[layer].shape)
                elif "gA" in rule.reads:
                    s["gA"] = by_output[layer] if layer in by_output else 0 * nets[layer]
            values.append(value := weight.value + rule.change(s, settings, kept))
            if not math.isfinite(np.vdot(value, value)):
                raise Diverged("a weight overflowed")
        for learner, value in zip(self._learners, values):
            learner.weight.value = value
        return Y

    def batches(self, samples: Samples) -> Iterator[float]:
        """The performance before each step on all the samples."""
        while True:
            trace = self.wiring.run(samples.series)
            yield performance(self._model, samples.T, self.wiring.answer(trace))
            self.learn(trace, samples.T)

    def present(self, samples: Samples, order: Iterable[int], Y: Matrix) -> None:
        """Take a step on each of these samples in turn. Y gets the outputs met on the way."""
        count = samples.series.sample_count
        for q in order:
            series, T = samples.one(q)
            Y[:, q::count] = self.learn(self.wiring.run(series), T)

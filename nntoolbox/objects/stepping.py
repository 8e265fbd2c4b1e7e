"""One step of learning: simulate some samples, then add each learning function's change."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix
from ..training.loop import Diverged
from .circuit import Circuit, Wire
from .model import Model, Weight
from .objectives import OutputSlopes, require_products
from .parameters import function_of, learning_settings, usable
from .rules import RULES, Kept, Rule, Settings

_FROM_TARGETS = {"E", "gW", "gA"}


class _Learner(NamedTuple):
    weight: Weight
    layer: int
    wire: Wire | None  # None for a bias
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

    def __init__(self, model: Model) -> None:
        self.circuit, self._model = Circuit(model), model
        self._learners = [
            self._learner(weight, stage.layer, wire)
            for stage in self.circuit.stages
            for weight, wire in [*((wire.weight, wire) for wire in stage.wires), (stage.bias, None)]
            if weight and weight.learns and function_of(weight.learning)
        ]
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

    def _learner(self, weight: Weight, layer: int, wire: Wire | None) -> _Learner:
        name, fixed = usable(weight.learning), {}
        rule = RULES[name]
        if "E" in rule.reads and layer not in self._model.outputs:
            raise ValueError(f"{name} needs errors, so it is only for an output layer")
        if "D" in rule.reads:
            fixed["D"] = self._model.layers[layer].distances()
            if not fixed["D"].size:
                raise ValueError(f"{name} needs a layer with a distanceFcn, such as 'linkdist'")
        settings = learning_settings(name, weight.learning, "learnParam")
        return _Learner(weight, layer, wire, rule, settings, {}, fixed)

    def step(self, given: list[Matrix], T: Matrix) -> list[Matrix]:
        """Learn from these samples, and give all signals as they were before."""
        signals, nets = self.circuit.forward(given)
        reads, first, values = self._reads, self.circuit.first, []
        if "E" in reads:
            errors = self._slopes.errors(T, signals[first:])
        if "gW" in reads or "gA" in reads:
            by_output, by_net = self._backward(signals, nets, T)
        if self._ones.shape[1] != T.shape[1]:
            self._ones = np.ones((1, T.shape[1]))
        for weight, layer, wire, rule, settings, kept, s in self._learners:
            s["W"], s["N"], s["A"] = weight.value, nets[layer], signals[first + layer]
            s["P"] = wire.reads(signals) if wire else self._ones
            if "E" in rule.reads:
                s["E"] = errors[layer]
            elif "gW" in rule.reads:
                s["gW"] = by_net[layer] @ s["P"].T
            elif "gA" in rule.reads:
                s["gA"] = by_output[layer]
            values.append(value := weight.value + rule.change(s, settings, kept))
            if not math.isfinite(np.vdot(value, value)):
                raise Diverged("a weight overflowed")
        for learner, value in zip(self._learners, values):
            learner.weight.value = value
        return signals

    def _backward(
        self, signals: list[Matrix], nets: dict[int, Matrix], T: Matrix
    ) -> tuple[dict[int, Matrix], dict[int, Matrix]]:
        """Minus the performance's gradient by each layer's output, and by its net input."""
        first, by_net = self.circuit.first, {}
        by_output = self._slopes.descent(T, self.circuit.output(signals))
        for layer, _, wires, _, _, transfer in reversed(self.circuit.stages):
            if layer not in by_output:
                by_output[layer] = np.zeros_like(nets[layer])
            D = transfer.backward(nets[layer], signals[first + layer], by_output[layer])
            by_net[layer] = D
            for weight, _, (place, *_) in wires:
                if place >= first:  # a layer at this same time; no error travels to earlier ones
                    back = weight.value[:, : len(signals[place])].T @ D
                    source = place - first
                    by_output[source] = by_output[source] + back if source in by_output else back
        return by_output, by_net

    def present(self, inputs: list[Matrix], T: Matrix, order: Iterable[int], Y: Matrix) -> None:
        """Take a step on each of these columns in turn. Y gets the outputs met on the way."""
        for q in order:
            signals = self.step([X[:, q : q + 1] for X in inputs], T[:, q : q + 1])
            Y[:, q : q + 1] = self.circuit.output(signals)

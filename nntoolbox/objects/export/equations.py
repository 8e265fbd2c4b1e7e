"""A plan's equations as statements of Python or MATLAB, with the constants that they name."""

import re
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from .functions import FUNCTIONS
from .plan import Layer, Plan, Scaling, Term


class Language(NamedTuple):
    first: int  # subscript
    times: str
    dot: str
    rows: str
    now: str  # t holds the columns in hand, counted back from the last
    past: str
    stack: str
    below: str


PYTHON = Language(0, "*", "@", "{}[{}]", "{}[:, t]", "delayed({}, t, {})", "np.vstack([{}])", ", ")
MATLAB = Language(1, ".*", "*", "{}({}, :)", "{}(:, end + t)", "delayed({}, t, Q*{})", "[{}]", "; ")


class Equations:
    """With delays, x starts with Xi. With delays between layers, each starts with its Ai too."""

    def __init__(self, plan: Plan, language: Language) -> None:
        self._model, self._language = plan.model, language
        self.constants: dict[str, Matrix] = {}
        self.is_recurrent = bool(plan.model.layer_depth())
        self.has_delays = self.is_recurrent or bool(plan.model.input_depth())
        self.inputs = [self._scaled(s, s.source) for s in plan.inputs]
        self.layers = [*map(self._layer, plan.layers)]
        self.outputs = [self._scaled(s, s.source) for s in plan.outputs]
        if plan.outputs[1:]:
            names = language.below.join(s.name for s in plan.outputs)
            self.outputs.append(f"y = {language.stack.format(names)}")
        words = re.findall(r"(\w+)\(", " ".join([*self.inputs, *self.layers, *self.outputs]))
        self.functions = {word: FUNCTIONS[word] for word in words if word in FUNCTIONS}

    def _constant(self, name: str, value: Matrix) -> str:
        self.constants[name] = value
        return name

    def _now(self, signal: str) -> str:
        is_history = self.is_recurrent if signal[0] == "a" else self.has_delays
        return self._language.now.format(signal) if is_history else signal

    def _scaled(self, scaling: Scaling, text: str) -> str:
        def column(field: str) -> str:
            return self._constant(f"{scaling.name}_{field}", getattr(scaling, field))

        if not scaling.takes_all:
            rows = (scaling.rows + self._language.first).tolist()
            text = self._language.rows.format(text, rows)
        if scaling.scales:
            times = self._language.times
            text = f"({text} - {column('offset')}) {times} {column('gain')} + {column('origin')}"
        if not np.isnan(scaling.missing).all():
            text = f"known({text}, {column('missing')})"
        return f"{scaling.name} = {text}"

    def _term(self, layer: Layer, term: Term) -> str:
        kind = "LW" if term.source[0] == "a" else "IW"
        W = self._constant(f"{kind}{layer.name[1:]}_{term.source[1:] or 1}", term.W)
        past = self._language.past.format(term.source, [*term.delays])
        read = past if term.delays[-1] else self._now(term.source)
        if term.weightFcn == "dotprod":
            product = f"{W} {self._language.dot} {read}"
            return f"({product})" if layer.netInputFcn == "netprod" else product
        least = f", {self._model.release.least_total}" * (term.weightFcn == "normprod")
        return f"{term.weightFcn}({W}, {read}{least})"

    def _layer(self, layer: Layer) -> str:
        parts = [self._term(layer, term) for term in layer.terms]
        if (layer.b != (layer.netInputFcn == "netprod")).any():
            parts.append(self._constant(f"b{layer.name[1:]}", layer.b))
        n = f" {self._language.times if layer.netInputFcn == 'netprod' else '+'} ".join(parts)
        a = n if layer.transferFcn == "purelin" else f"{layer.transferFcn}({n})"
        return f"{self._now(layer.name)} = {a}"

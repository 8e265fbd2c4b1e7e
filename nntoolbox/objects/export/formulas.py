"""``formula``: a plan written out neuron by neuron."""

import re
from collections.abc import Iterable, Iterator
from textwrap import wrap

import numpy as np
from numpy.typing import ArrayLike

from ...core.checks import count
from ..data.arguments import one_of
from ..network import Network
from .equations import PYTHON, Equations
from .functions import FUNCTIONS
from .plan import Layer, Plan, Scaling, Term, plan_of
from .python import functions_of

_TO_LATEX = {
    r"\[(t[-\d]*)\]": r"(\1)",
    r"\b([a-z])(\d+)_(\d+)": r"\1_{\2,\3}",
    r"\b([a-z])(\d+)": r"\1_{\2}",
    r"e\+?(-?)0*(\d+)": r"{\\times}10^{\1\2}",
    r"\*\*([\d.]+)": r"^{\1}",
    r"\*(?=\d)": r"\\cdot{}",
    r"\*": r"\\,",
    r"\b(tanh|exp|max|min)\b": r"\\\1",
    r"\b(abs|argmax)\b": r"\\operatorname{\1}",
    r"\bint\b": r"\\mathbf{1}",
    ">=": r"\\ge",
    "==": "=",
}


def _digits_needed(plan: Plan) -> int:
    """The fewest that move no output by 1e-4 of its span, on inputs across their ranges."""
    code, ranges = Equations(plan, PYTHON), [port.seen.range for port in plan.model.inputs]
    low, high = np.nan_to_num(np.vstack([np.zeros((0, 2)), *ranges]), posinf=1, neginf=0).T
    X, module = np.random.default_rng(0).uniform(low, high, (200, len(low))).T, {"np": np}
    exec(functions_of(plan, code), module)
    depths = plan.model.input_depth(), plan.model.layer_depth()
    states = [X[:, [0] * depths[0]], np.zeros((sum(len(k.b) for k in plan.layers), depths[1]))]

    def outputs(digits: int) -> np.ndarray:
        rounded = np.vectorize(lambda value: float(f"{value:.{digits}g}"), otypes=[float])
        module.update({name: rounded(M) for name, M in code.constants.items()})
        return module["model"](X, *states * code.has_delays)  # type: ignore[operator]

    exact = outputs(17)
    span, size = np.ptp(exact, axis=1, keepdims=True), abs(exact[:, :1])
    limit = 1e-4 * np.where(span > 1e-12 * size, span, size)  # a constant has no span
    return next((d for d in range(4, 17) if (abs(outputs(d) - exact) <= limit).all()), 17)


class _Writer:
    def __init__(self, plan: Plan, digits: int) -> None:
        self._digits = digits
        self._now = "[t]" * bool(plan.model.input_depth() or plan.model.layer_depth())
        sizes = {"x": sum(plan.model.input_sizes()), "y": sum(plan.model.output_sizes())}
        sizes |= {s.name: len(s.rows) for s in plan.inputs} | {
            k.name: len(k.b) for k in plan.layers
        }
        self._symbols = {name: self._named(name, size) for name, size in sizes.items()}
        self.lines: list[str] = []
        for p in plan.inputs:
            if p.scales:
                self._assign(self._symbols[p.name], self._scaled(p))
            else:
                self._symbols[p.name] = [self._symbols["x"][row] for row in p.rows]
        y, *others = plan.outputs
        if is_direct := y.takes_all and not (y.scales or others or self._now):
            self._symbols[y.source] = self._symbols["y"]
        for layer in plan.layers:
            self._layer(layer)
        if not is_direct:
            self._assign(self._symbols["y"], (row for y in plan.outputs for row in self._scaled(y)))

    @staticmethod
    def _named(name: str, size: int) -> list[str]:
        stem = name + "_" * name[-1].isdigit()
        return [f"{stem}{k + 1}" for k in range(size)] if size != 1 else [name]

    def _assign(self, symbols: list[str], values: Iterable[str]) -> list[str]:
        self.lines += [f"{symbol}{self._now} = {value}" for symbol, value in zip(symbols, values)]
        return [symbol + self._now for symbol in symbols]

    def _sum(self, *pairs: tuple[float, str]) -> str:
        """Of numbers times texts. Without a text, the number stands alone."""
        parts = (f"{w:.{self._digits}g}{text and '*'}{text}" for w, text in pairs if w)
        return " + ".join(re.sub(r"^(-?)1\*", r"\1", p) for p in parts).replace("+ -", "- ") or "0"

    def _scaled(self, s: Scaling) -> Iterator[str]:
        for row, offset, gain, origin in zip(s.rows, s.offset.flat, s.gain.flat, s.origin.flat):
            x = self._symbols[s.source][row] + self._now
            shifted = f"({self._sum((1, x), (-offset, ''))})" if offset else x
            yield self._sum((gain, shifted), (origin, "")) if s.scales else x

    def _weighted(self, term: Term, neuron: int) -> str:
        times = [f"[t-{delay}]" if delay else self._now for delay in term.delays]
        reads = [symbol + time for time in times for symbol in self._symbols[term.source]]
        pairs = [*zip(term.W[neuron], reads)]
        if term.weightFcn == "dotprod":
            return self._sum(*pairs)
        if term.weightFcn == "normprod":
            return f"({self._sum(*pairs)})/({' + '.join(reads)})"
        size = "abs({})" if term.weightFcn == "mandist" else "({})**2"
        sizes = (size.format(self._sum((1, p), (-w, ""))) for w, p in pairs)
        return FUNCTIONS[term.weightFcn].text.format(" + ".join(sizes))

    def _layer(self, layer: Layer) -> None:
        nets, number, text = [], layer.name[1:], FUNCTIONS[layer.transferFcn].text
        for neuron, b in enumerate(layer.b.flat):
            parts = [self._weighted(term, neuron) for term in layer.terms]
            if layer.netInputFcn == "netsum":
                nets.append(self._sum(*((1, part) for part in parts), (b, "")))
            else:
                factors = (part if part[0] == "(" else f"({part})" for part in parts)
                nets.append(self._sum((b, "*".join(factors))))
        if text.count("{n}") != 1:
            nets = self._assign(self._named(f"n{number}", len(nets)), nets)
        values = [text.format(n=n) for n in nets]
        if layer.transferFcn == "softmax":
            (total,) = self._assign([f"s{number}"], [" + ".join(f"exp({n})" for n in nets)])
            values = [f"exp({n})/{total}" for n in nets]
        elif layer.transferFcn == "compet":
            (winner,) = self._assign([f"k{number}"], [f"argmax([{', '.join(nets)}]) + 1"])
            values = [f"int({winner} == {k + 1})" for k in range(len(nets))]
        self._assign(self._symbols[layer.name], values)


def _latex(line: str) -> str:
    """One row of ``align*``, broken before a sign or after a comma to fit a page."""
    line = re.sub(r"argmax\(\[(.*)\]\) \+ 1", r"argmax(\1)", line)  # a reader counts from 1
    line = "\n".join(
        wrap(re.sub(r"(?<=[-+=]) ", "~", line), 68, break_long_words=False, break_on_hyphens=False)
    )
    for pattern, replacement in _TO_LATEX.items():
        line = re.sub(pattern, replacement, line)
    return line.replace("~", " ").replace(" = ", " &= ", 1).replace("\n", " \\\\\n  &\\qquad {}")


def formula(net: Network, form: str = "text", digits: ArrayLike | None = None) -> str:
    """A network's equations, from the raw inputs x1, x2, ... to the outputs y1, y2, ...

    MATLAB: none.

    The scaled inputs are p, and neuron 3 of layer 1 is a1_3. They are for inputs without NaN.

    Parameters
    ----------
    net : Network
        As for ``genFunction``.
    form : {'text', 'latex'}, optional
        The text is Python, with ``tanh``, ``exp`` and ``argmax`` from NumPy. The LaTeX is an
        ``align*`` environment, which needs amsmath.
    digits : int, optional
        Significant digits. By default the fewest, from 4, that move no output by more than 1e-4 of
        its span on 200 trial inputs.

    Returns
    -------
    equations : str

    Examples
    --------
    >>> print(formula(newlind([[1, 2, 3]], [[1, 3, 5]])))
    y = 2*x - 1
    """
    plan, form = plan_of(net), one_of(form, "form", ("text", "latex"))
    digits = _digits_needed(plan) if digits is None else count(digits, "digits", least=1)
    lines = _Writer(plan, digits).lines
    if form == "text":
        return "\n".join(lines)
    return "\\begin{align*}\n" + " \\\\\n".join(map(_latex, lines)) + "\n\\end{align*}"

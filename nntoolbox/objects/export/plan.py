"""A network as a list of equations between named signals: x, then p, a1, a2, ... and y."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ...core.errors import Unsupported
from ..data.arguments import spans
from ..data.processing import column_of, divisor_of, is_idle, line_of, rows_of
from ..engine.wiring import Wiring
from ..model import Model, Port
from ..network import Network, model_of

_FLAG = 0.0, 0.0, 1.0


class Scaling(NamedTuple):
    """name = (source[rows] - offset) * gain + origin, and ``missing`` where that is NaN."""

    name: str
    source: str
    width: int  # of the source
    rows: np.ndarray
    offset: Matrix
    gain: Matrix
    origin: Matrix
    missing: Matrix

    @property
    def takes_all(self) -> bool:
        return np.array_equal(self.rows, np.arange(self.width))

    @property
    def scales(self) -> bool:
        return bool((self.gain != 1).any() or (self.offset != self.origin).any())


class Term(NamedTuple):
    """weightFcn(W, source), with the source at each of the delays one above the other."""

    W: Matrix
    source: str
    delays: tuple[int, ...] = (0,)
    weightFcn: str = "dotprod"


@dataclass
class Layer:
    """name = transferFcn(netInputFcn(*terms, b))."""

    name: str
    terms: list[Term]
    b: Matrix
    transferFcn: str = "purelin"
    netInputFcn: str = "netsum"
    follows: str = ""  # the signal just before it

    @property
    def is_weighted_sum(self) -> bool:
        return self.netInputFcn == "netsum" and all(t.weightFcn == "dotprod" for t in self.terms)

    def __iter__(self) -> Iterator[Matrix | str]:
        """W, b and transferFcn, but only where the textbook's formula is right."""
        if not self.is_weighted_sum or [t[1:3] for t in self.terms] != [(self.follows, (0,))]:
            reads = (f"{t.weightFcn} of {t.source} at delays {[*t.delays]}" for t in self.terms)
            raise ValueError(
                f"{self.name} is not f(W @ {self.follows} + b), but takes the {self.netInputFcn} "
                f"of {', '.join(reads)} and b. Read its terms, or use genFunction"
            )
        return iter((self.terms[0].W, self.b, self.transferFcn))


class Plan(NamedTuple):
    model: Model
    inputs: list[Scaling]
    layers: list[Layer]  # in an order in which they can be run
    outputs: list[Scaling]


def _scaling(port: Port, name: str, source: str, width: int, span: slice) -> Scaling:
    """All the steps of an input's processing, or of an output's in reverse, as one."""
    backward, rows = source != "x", np.arange(width)[span]
    missing = (port.backward() if backward else port.forward())(np.full((len(rows), 1), np.nan))
    line = np.tile([0.0, 1.0, 0.0], (len(rows), 1))  # offset, gain and origin
    for ps in (ps for ps in port.steps[:: -1 if backward else 1] if not is_idle(ps)):
        if ps.name in ("mapminmax", "mapstd"):
            x0, dx, y0, dy = line_of(ps)
            start, gain, end = (y0, dx / dy, x0) if backward else (x0, dy / divisor_of(dx), y0)
            offset, before, origin = np.hsplit(line, 3)
            is_first = (before == 1) & (origin == 0)  # a large offset goes before any rounding
            shift = np.where(is_first, start, 0)
            line = np.hstack([offset + shift, before * gain, (origin + shift - start) * gain + end])
        elif ps.name == "removeconstantrows" and not backward:
            rows, line = rows[rows_of(ps, "keep")], line[rows_of(ps, "keep")]
        elif ps.name == "removeconstantrows":  # a constant is any row times 0
            constants = column_of(ps, "constants") * [0, 0, 1]
            places = rows_of(ps, "remove") - np.arange(len(constants))
            rows, line = np.insert(rows, places, 0), np.insert(line, places, constants, 0)
        elif ps.name == "fixunknowns" and not backward:  # a flag is its row times 0, plus 1
            gaps = rows_of(ps, "unknown")
            rows, line = np.insert(rows, gaps + 1, rows[gaps]), np.insert(line, gaps + 1, _FLAG, 0)
        else:
            raise Unsupported(f"{name} cannot be exported: it is processed by {ps.name}")
    offset, gain, origin = np.hsplit(line, 3)
    return Scaling(name, source, width, rows, offset, gain, origin, missing)


def _layer(model: Model, k: int, inputs: list[Scaling]) -> Layer:
    layer, bias = model.layers[k], model.biases.get(k)
    terms = [
        Term(w.value.copy(), inputs[j].name if is_input else f"a{j + 1}", w.delays, w.weight_fcn)
        for w, is_input, j in model.feeds(k)
    ]
    if not isinstance(layer.transfer_fcn, str):
        raise Unsupported(
            f"layer {k + 1} cannot be exported: it has your own {layer.transfer.name}"
        )
    if not (terms and layer.size):
        why = "nothing feeds it" if layer.size else "it has no neuron, as its targets are constant"
        raise Unsupported(f"layer {k + 1} cannot be exported: {why}")
    neutral = np.full((layer.size, 1), float(layer.net_input_fcn == "netprod"))
    b = bias.value.copy() if bias else neutral
    return Layer(f"a{k + 1}", terms, b, layer.transfer_fcn, layer.net_input_fcn)


def plan_of(net: Network) -> Plan:
    model = model_of(net)
    model.refresh()
    if not model.is_configured():
        raise ValueError("the network has no weights yet: call net = train(net, P, T) first")
    if not (model.inputs or any(p.feedback_mode == "closed" for p in model.outputs.values())):
        raise Unsupported(
            "a Hopfield network (newhop), or another without an input, cannot be exported. "
            "It has no scaling, so net.LW and net.b are all of it"
        )
    sizes, wiring = model.input_sizes(), Wiring(model)
    inputs = [
        _scaling(port, f"p{j}" if sizes[1:] else "p", "x", sum(sizes), span)
        for j, (port, span) in enumerate(zip(model.inputs, spans(sizes)), 1)
    ]
    layers = [_layer(model, stage.layer, inputs) for group in wiring.groups for stage in group]
    names = {k: f"y{k + 1}" if wiring.outputs[1:] else "y" for k in wiring.outputs}
    outputs = [
        _scaling(model.outputs[k], name, f"a{k + 1}", model.layers[k].size, slice(None))
        for k, name in names.items()
    ]
    return Plan(model, inputs, layers, outputs)

"""The plain objective, for layers connected in any way without a loop, and for frozen weights."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ...layers.transfer_table import Transfer
from ..objective import Objective
from .measure import Measure

Source = tuple[str, int]  # ("input", k), ("layer", k) or BIAS
Signals = dict[Source, Matrix]
BIAS: Source = ("bias", 0)  # a row of ones

_BLOCK = 512  # samples at a time


class Link(NamedTuple):
    """The weights from one source to a layer."""

    layer: int
    source: Source
    W: Matrix
    learns: bool = True


class Wiring(NamedTuple):
    """A network. The flat vector holds the links that learn, in order, each column by column."""

    layers: Mapping[int, tuple[int, Transfer]]  # size and function, each after those that feed it
    links: Sequence[Link]
    outputs: Sequence[int]  # the layers whose outputs, stacked, are compared with T


class Graph(Objective):
    """The ``measure`` of a network's errors on its data."""

    def __init__(
        self, wiring: Wiring, inputs: Sequence[Matrix], T: Matrix, measure: Measure
    ) -> None:
        self._wiring, self._inputs, self._T, self._measure = wiring, inputs, T, measure
        self._gains = 1.0 if measure.gains is None else measure.gains
        self.start = np.concatenate([link.W.ravel("F") for link in wiring.links if link.learns])

    def value(self, x: Matrix) -> float:
        return self._measure.around(lambda: self._total(x, None), x, None)()

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        descent = np.zeros_like(x)
        return self._measure.around(lambda: self._total(x, descent), x, descent)(), -descent

    def normal_equations(self, x: Matrix) -> tuple[Matrix, Matrix]:
        links = self._links(x)
        curvature, descent = np.zeros((len(x), len(x))), np.zeros(len(x))
        for T, A, nets, signals in self._forward(links):
            slopes = np.where(np.isnan(T), 0, self._gains)
            for output, errors in enumerate(self._errors(T, A)):
                alone = np.zeros_like(T)
                alone[output] = slopes[output]
                parts = self._backward(links, nets, signals, alone)
                jacobian = np.vstack(  # transposed, for one output
                    [(fed[:, np.newaxis] * delta).reshape(-1, len(errors)) for fed, delta in parts]
                )
                curvature += jacobian @ jacobian.T
                descent += jacobian @ errors
        return curvature, descent

    def _total(self, x: Matrix, descent: Matrix | None) -> float:
        links, total = self._links(x), 0.0
        for T, A, nets, signals in self._forward(links):
            if self._measure.loss:
                part, slopes = self._measure.loss(T, A)
            else:
                errors = self._errors(T, A)
                part, slopes = float(np.vdot(errors, errors)), self._gains * errors
            total += part
            if descent is not None:
                parts = self._backward(links, nets, signals, slopes)
                descent += np.concatenate([(fed @ delta.T).ravel() for fed, delta in parts])
        return total if np.isfinite(x).all() else math.nan

    def _errors(self, T: Matrix, A: Matrix) -> Matrix:
        return np.where(np.isnan(T), 0, self._gains * (T - A))

    def _links(self, x: Matrix) -> list[Link]:
        links, position = [], 0
        for link in self._wiring.links:
            if link.learns:
                block = x[position : position + link.W.size]
                link = link._replace(W=block.reshape(link.W.shape, order="F"))
                position += block.size
            links.append(link)
        return links

    def _forward(
        self, links: list[Link]
    ) -> Iterator[tuple[Matrix, Matrix, dict[int, Matrix], Signals]]:
        """For each block of samples: the targets, outputs, net inputs and all signals."""
        for start in range(0, self._T.shape[1], _BLOCK):
            block = np.s_[:, start : start + _BLOCK]
            T, nets = self._T[block], {}
            signals = {("input", k): P[block] for k, P in enumerate(self._inputs)}
            signals[BIAS] = np.ones((1, T.shape[1]))
            for layer, (size, transfer) in self._wiring.layers.items():
                nets[layer] = np.zeros((size, T.shape[1]))
                for link in links:
                    if link.layer == layer:
                        nets[layer] += link.W @ signals[link.source]
                signals["layer", layer] = transfer.value(nets[layer])
            yield T, np.vstack([signals["layer", k] for k in self._wiring.outputs]), nets, signals

    def _backward(
        self, links: list[Link], nets: dict[int, Matrix], signals: Signals, slopes: Matrix
    ) -> list[tuple[Matrix, Matrix]]:
        """From derivatives by the outputs: what feeds each link that learns, and its deltas."""
        deltas = {layer: np.zeros_like(net) for layer, net in nets.items()}
        for layer in self._wiring.outputs:
            deltas[layer] += slopes[: len(nets[layer])]
            slopes = slopes[len(nets[layer]) :]
        for layer, (_, transfer) in reversed(list(self._wiring.layers.items())):
            deltas[layer] = transfer.backward(nets[layer], signals["layer", layer], deltas[layer])
            for to, (kind, source), W, _ in links:
                if to == layer and kind == "layer":
                    deltas[source] += W.T @ deltas[layer]
        return [(signals[link.source], deltas[link.layer]) for link in links if link.learns]

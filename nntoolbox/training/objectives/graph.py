"""The plain objective, for any network that the general engine runs."""

import math

import numpy as np

from ...core.checks import Matrix
from ...layers import derivatives
from ...layers.graph import Graph, Series, Weights
from ..objective import Objective
from .measure import Measure

_BLOCK = 1024  # columns at a time


class Plain(Objective):
    """The ``measure`` of a graph's errors on its data, from the weights W."""

    def __init__(
        self,
        graph: Graph,
        W: Weights,
        series: Series,
        T: Matrix,
        measure: Measure,
        through_time: bool = True,
    ) -> None:
        self._graph, self._W, self._series, self._T, self._measure = graph, W, series, T, measure
        self._through_time = through_time and graph.depth > 0 and series.columns > series.width
        gains, emphasis = (1.0 if M is None else M for M in (measure.gains, measure.emphasis))
        self._emphasis = np.broadcast_to(emphasis, T.shape)
        self._gains = np.broadcast_to(gains * np.sqrt(emphasis), T.shape)
        self.start = derivatives.flat(graph, W)

    def value(self, x: Matrix) -> float:
        return self._measure.around(lambda: self._total(x, None), x, None)()

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        descent = np.zeros_like(x)
        return self._measure.around(lambda: self._total(x, descent), x, descent)(), -descent

    def normal_equations(self, x: Matrix) -> tuple[Matrix, Matrix]:
        graph, T = self._graph, self._T
        W, gains = derivatives.with_flat(graph, self._W, x), self._gains
        if not self._measure.keeps_unknown_rows:
            gains = np.where(np.isnan(T), 0, gains)
        return derivatives.normal_equations(graph, W, self._series, T, gains, self._through_time)

    def _total(self, x: Matrix, descent: Matrix | None) -> float:
        graph, total = self._graph, 0.0
        W = derivatives.with_flat(graph, self._W, x)
        # An error that goes back through time needs the whole trace.
        most = self._series.columns if self._through_time and descent is not None else _BLOCK
        for block, trace in graph.traces(W, self._series, most):
            T, A, gains = self._T[:, block], graph.output(trace), self._gains[:, block]
            if self._measure.loss:
                terms, slopes = self._measure.loss(T, A)
                emphasis = self._emphasis[:, block]
                part, slopes = float((emphasis * terms).sum()), emphasis * slopes
            else:
                errors = np.where(np.isnan(T), 0, gains * (T - A))
                part, slopes = float(np.vdot(errors, errors)), gains * errors
            total += part
            if descent is not None:
                descent += derivatives.gradient(graph, W, trace, slopes, self._through_time)
        return total if np.isfinite(x).all() else math.nan

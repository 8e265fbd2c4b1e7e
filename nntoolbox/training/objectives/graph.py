"""The plain objective, for any network that the general engine runs."""

import math
from collections.abc import Iterator

import numpy as np

from ...core.checks import Matrix
from ...layers import derivatives
from ...layers.graph import Graph, Series, Weights
from ..objective import Objective
from .measure import Measure

_BLOCK = 1024  # columns at a time


class Latest:
    """The last outputs of a series, for the objectives that judge other times of the same one."""

    key: tuple[int, bytes] | None = None
    outputs: Matrix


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
        latest: Latest | None = None,
    ) -> None:
        self._latest = Latest() if latest is None else latest
        self._graph, self._W, self._series, self._T, self._measure = graph, W, series, T, measure
        self._through_time = through_time and graph.depth > 0 and series.columns > series.width
        gains, emphasis = (1.0 if M is None else M for M in (measure.gains, measure.emphasis))
        self._emphasis = np.broadcast_to(emphasis, T.shape)
        self._gains = np.broadcast_to(gains * np.sqrt(emphasis), T.shape)
        self.start, self.errors = derivatives.flat(graph, W), T.size

    def value(self, x: Matrix) -> float:
        return self._measure.around(lambda: self._total(x, None), x, None)()

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        descent = np.zeros_like(x)
        return self._measure.around(lambda: self._total(x, descent), x, descent)(), -descent

    def jacobians(self, x: Matrix) -> Iterator[tuple[Matrix, Matrix]]:
        graph, T = self._graph, self._T
        W, gains = derivatives.with_flat(graph, self._W, x), self._gains
        if not self._measure.keeps_unknown_rows:
            gains = np.where(np.isnan(T), 0, gains)
        return derivatives.jacobians(graph, W, self._series, T, gains, self._through_time)

    def _total(self, x: Matrix, descent: Matrix | None) -> float:
        graph, latest, key = self._graph, self._latest, (id(self._series), x.tobytes())
        if not np.isfinite(x).all():
            if descent is not None:
                descent[:] = math.nan
            return math.nan
        if descent is None and latest.key == key:
            return self._judged(slice(None), latest.outputs)[0]
        W, outputs, total = derivatives.with_flat(graph, self._W, x), [], 0.0
        # An error that goes back through time needs the whole trace.
        most = self._series.columns if self._through_time and descent is not None else _BLOCK
        for block, trace in graph.traces(W, self._series, most):
            part, slopes = self._judged(block, A := graph.output(trace))
            total += part
            outputs += [A] if graph.depth else []
            if descent is not None:
                descent += derivatives.gradient(graph, W, trace, slopes, self._through_time)
        if outputs:
            latest.key, latest.outputs = key, np.hstack(outputs)
            return self._judged(slice(None), latest.outputs)[0]  # so that it rounds alike
        return total

    def _judged(self, block: slice, A: Matrix) -> tuple[float, Matrix]:
        """The total for these outputs, and minus its slopes."""
        T, gains, emphasis = self._T[:, block], self._gains[:, block], self._emphasis[:, block]
        if self._measure.loss:
            terms, slopes = self._measure.loss(T, A)
            return float((emphasis * terms).sum()), emphasis * slopes
        errors = np.where(np.isnan(T), 0, gains * (T - A))
        return float(np.vdot(errors, errors)), gains * errors

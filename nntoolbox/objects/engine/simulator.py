"""Running a network."""

import math
from collections.abc import Sequence
from typing import cast

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Value, is_cell
from ...core.errors import warn
from ...core.nargout import Outcome, leading
from ...layers.graph import Series
from ..data.arguments import Argument, is_empty
from ..model import Model
from .batch import (
    Batch,
    final_states,
    presented,
    processor,
    read_inputs,
    read_targets,
    require_no_states,
    require_series,
)
from .performance import performance
from .wiring import Wiring


class Simulator:
    """What ``sim`` works out from a network's structure, kept until that is edited."""

    def __init__(self, model: Model) -> None:
        if not model.is_configured():
            raise ValueError(
                "the network has no sizes yet: call net = train(net, P, T) or "
                "net = configure(net, P, T) first"
            )
        self.edits, self._model, self._wiring = model.edits, model, Wiring(model)
        self._has_delays = bool(model.input_depth() or model.layer_depth())
        self._process, self._sizes = processor(model), model.output_sizes()
        # As in newgrnn and newpnn, no bias speaks for a sample that no centre responds to.
        first = model.layers[0].transfer_fcn
        self._needs_a_centre = first == "radbas" and [*model.biases] == [0] and model.layers[1:]
        is_mean = any(w.weight_fcn == "normprod" for w in model.layer_weights.values())
        self._least_total = model.release.least_total if is_mean else 0

    def _static_outputs(self, P: Matrix) -> Matrix:
        """Each block is processed by itself, so that no copy of all the data is made."""
        wiring, width, blocks = self._wiring, self._wiring.block, []
        unknown: list[int] = []
        far: list[int] = []
        for start in range(0, P.shape[1] or 1, width):
            inputs = self._process(block := P[:, start : start + width])
            for X in inputs:
                if math.isnan(np.vdot(X, X)):
                    unknown.append(start + int(np.isnan(X).any(axis=0).argmax()))
            trace = wiring.run(Series([inputs[j] for j, _ in wiring.taps], block.shape[1]))
            if self._needs_a_centre:
                far.extend(start + np.flatnonzero(trace.outputs[0].sum(0) <= self._least_total))
            blocks.append(wiring.answer(trace))
        if unknown:
            warn(
                f"P holds NaN, first in column {min(unknown) + 1} (counting from 1), "
                "whose outputs mean nothing"
            )
        if far:
            warn(
                f"{len(far)} of the samples, first column {far[0] + 1} (counting from 1), are too "
                "far from every centre, so their outputs mean nothing. Use a larger spread, or "
                "scale P"
            )
        return blocks[0] if len(blocks) == 1 else np.hstack(blocks)

    def run(self, P: Argument, Pi: Argument, Ai: Argument, T: Argument, number: int) -> Outcome:
        """The first ``number`` results of ``sim``."""
        if (model := self._model).takes_series:
            require_series(model, P, Pi, Ai)
        given = read_inputs(model, P, Ai)
        if not self._has_delays:
            require_no_states(Pi, Ai, "T is argument 5")
            Y = self._static_outputs(given.matrix)
            if number == 1:
                return given.like(Y, self._sizes)
        targets = read_targets(model, T if number > 3 else None, given)
        batch, last = Batch(Series([], 0), targets, given.matrix), cast(Sequence[Matrix], [])
        if self._has_delays:
            batch = presented(model, self._wiring, given, targets, Pi, Ai)
            Y, last = self._wiring.respond(batch.series)
            if (unknown := np.isnan(Y).any(axis=0)).any():
                warn(
                    f"the outputs hold NaN, first in column {unknown.argmax() + 1} (counting "
                    "from 1). Look for NaN in P, Pi and Ai"
                )
        results: list[Value] = [targets.like(Y)]
        if number > 1:
            results += final_states(model, batch, last)
            if last and not (model.inputs or model.takes_series or is_empty(Ai) or is_cell(Ai)):
                results[2] = np.vstack(last)  # {Q TS} is no data, so the states keep their form
        if number > 3:
            results.append(targets.like(errors(model, targets.matrix, Y)))
            results.append(performance(model, targets.matrix, Y))
        return leading(results, number)


def errors(model: Model, T: Matrix, Y: Matrix) -> Matrix:
    return np.where(np.isnan(T), 0, T - Y) if model.release.nan_errors == "zero" else T - Y

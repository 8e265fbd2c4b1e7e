"""The chain of layers, learning after every sample.

One sample is too little work to hide the cost of a NumPy call, so this makes as few calls
as it can: its vectors are 1-D, and all the layers' outputs lie in one buffer.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

import numpy as np

from ...core.checks import Matrix
from ...layers.transfer_table import LOGSIG
from ..objective import OnlineObjective
from .chain import Chain
from .problem import Problem
from .sweep import Step, activate, find_slope

_CHUNK = 1024  # samples copied into rows at a time


class _Learner:
    """Weights ``x``, and the means to take them through the samples in order."""

    def __init__(self, problem: Problem, rates: Sequence[float]) -> None:
        from scipy.special import expit  # slower than np.exp on a batch, but a single call

        self.problem, self.x = problem, problem.start.copy()
        self._change = np.empty_like(self.x)
        folded, changes = problem.split(self.x), problem.split(self._change)
        layers, sizes = problem.layers, problem.widths[1:]
        starts = np.cumsum([0, *(size + 1 for size in sizes)])  # a 1 follows each layer's output
        signal, slope, delta = np.ones(starts[-1]), np.empty(starts[-1]), np.empty(starts[-1])
        spans = [slice(start, start + size) for start, size in zip(starts, sizes)]

        forward: list[Step] = []
        backward: list[Step] = []
        learn: list[Step] = []
        for k, span in enumerate(spans):
            a = signal[span]
            if k:
                inputs = signal[starts[k - 1] :][: len(folded[k])]
                forward.append(partial(inputs.dot, folded[k], a))
                learn.append(partial(inputs[:, None].dot, delta[None, span], changes[k]))
            transfer = layers[k].transfer
            forward += [partial(expit, a, a)] if transfer is LOGSIG else activate(transfer, a)
        for transfer, group in groupby(range(len(layers)), lambda k: layers[k].transfer):
            alike = list(group)
            span = slice(starts[alike[0]], spans[alike[-1]].stop)
            forward += find_slope(transfer, signal[span], slope[span])
        for k in reversed(range(1, len(layers))):
            below = delta[spans[k - 1]]
            backward.append(partial(folded[k][: sizes[k - 1]].dot, delta[spans[k]], below))
            backward.append(partial(np.multiply, below, slope[spans[k - 1]], below))
        per_weight = np.repeat(rates, [part.size for part in folded])
        backward += learn

        self._forward, self._backward, self._rates = forward, backward, per_weight
        self._first = folded[0], signal[spans[0]], delta[None, spans[0]], changes[0]
        self._last = signal[spans[-1]], slope[spans[-1]], delta[spans[-1]]

    def epoch(self) -> tuple[float, Matrix]:
        """Learn each sample, and add up the squared errors met on the way."""
        x, change, rates = self.x, self._change, self._rates
        forward, backward = self._forward, self._backward
        first_weights, first_net, first_delta, first_change = self._first
        output, last_slope, last_delta = self._last
        add, subtract, multiply = np.add, np.subtract, np.multiply
        total = 0.0
        for start in range(0, self.problem.samples, _CHUNK):
            errors = self.problem.T[:, start : start + _CHUNK].T.copy()
            samples = np.ones((len(errors), len(first_weights)))
            samples[:, : self.problem.widths[0]] = self.problem.P[:, start : start + _CHUNK].T
            for row, column, error in zip(samples, samples[:, :, None], errors):
                row.dot(first_weights, first_net)
                for step in forward:
                    step()
                subtract(error, output, error)
                multiply(error, last_slope, last_delta)
                for step in backward:
                    step()
                column.dot(first_delta, first_change)
                multiply(change, rates, change)
                add(x, change, x)
            total += np.vdot(errors, errors)
        return total if np.isfinite(x).all() else math.nan, x.copy()


class OnlineChain(Chain, OnlineObjective):
    """The classic sum-squared error of a chain whose slopes follow from its outputs."""

    def learner(self, rates: Sequence[float]) -> Callable[[], tuple[float, Matrix]]:
        return _Learner(
            self.problem, np.broadcast_to(rates, len(self.problem.layers)).tolist()
        ).epoch

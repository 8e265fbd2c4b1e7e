"""The tuned forward and backward passes behind every gradient trainer.

The arithmetic is that of ``learning.py``. On a small network the time goes on Python's work
per NumPy call, and on a large one on memory traffic. So a pass is built once, as a list of
calls bound to buffers, and large data goes through those buffers a block at a time.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ..core.checks import Matrix
from ..layers.transfer import LOGSIG, PURELIN, TANSIG, Transfer
from .problem import Problem

Step = Callable[[], object]

_BLOCK_ELEMENTS = 2**18  # per buffer: small enough for the cache, large enough for BLAS threads
_BLOCK_WIDTHS = (256, 4096)  # least and most


def _one(a: Matrix) -> Matrix:
    """The 1 that is quickest beside ``a``: on a small array, broadcasting is the main cost."""
    return np.ones(a.shape if a.size < 1024 else ())


def _product(a: Matrix, b: Matrix, out: Matrix) -> Step:
    """``dot`` is the quicker call, but ``matmul`` does not first clear a large result."""
    return partial(a.dot, b, out) if out.size < 16_384 else partial(np.matmul, a, b, out)


def activate(transfer: Transfer, a: Matrix) -> list[Step]:
    """Steps that turn the net inputs in ``a`` into outputs."""
    if transfer is PURELIN:
        return []
    if transfer is TANSIG:
        return [partial(np.tanh, a, a)]
    if transfer is LOGSIG:
        return [
            partial(np.negative, a, a),
            partial(np.exp, a, a),
            partial(np.add, a, _one(a), a),
            partial(np.divide, _one(a), a, a),
        ]
    return [lambda: np.copyto(a, transfer.value(a))]


def find_slope(transfer: Transfer, a: Matrix, slope: Matrix) -> list[Step]:
    """Steps that put the slope at the outputs ``a`` into ``slope``."""
    if transfer is TANSIG:
        return [partial(np.square, a, slope), partial(np.subtract, _one(a), slope, slope)]
    if transfer is LOGSIG:
        return [partial(np.subtract, _one(a), a, slope), partial(np.multiply, a, slope, slope)]
    formula = transfer.slope
    assert formula is not None
    return [lambda: np.copyto(slope, formula(a))]


class Sweep:
    """Buffers for ``width`` samples, and the steps that pass through them."""

    def __init__(self, problem: Problem, width: int) -> None:
        self.problem = problem
        padded = [np.ones((size + 1, width)) for size in problem.widths]
        self.P, *self.outputs = (signal[:-1] for signal in padded)
        self.inputs = [
            signal[:-1] if layer.B is None else signal
            for signal, layer in zip(padded, problem.layers)
        ]
        self.T = np.empty_like(self.outputs[-1])
        self.deltas = [np.empty_like(output) for output in self.outputs[:-1]]
        self.tally = np.zeros(self.T.size + len(problem.start))  # the errors, then see Point
        self.errors = self.tally[: self.T.size]  # the backward steps turn them into deltas
        self.deltas.append(self.errors.reshape(self.T.shape))
        self._slopes = [np.empty_like(output) for output in self.outputs]

    def forward(self, x: Matrix) -> list[Step]:
        """Steps from P and T to the errors."""
        steps: list[Step] = []
        for k, folded in enumerate(self.problem.split(x)):
            steps.append(_product(folded.T, self.inputs[k], self.outputs[k]))
            steps += activate(self.problem.layers[k].transfer, self.outputs[k])
        return [*steps, partial(np.subtract, self.T, self.outputs[-1], self.deltas[-1])]

    def backward(self, x: Matrix) -> list[Step]:
        """Steps from the errors to the deltas of every layer."""
        steps: list[Step] = []
        for k, folded in reversed(list(enumerate(self.problem.split(x)))):
            transfer, delta, slope = (
                self.problem.layers[k].transfer,
                self.deltas[k],
                self._slopes[k],
            )
            if transfer is not PURELIN:
                steps += find_slope(transfer, self.outputs[k], slope)
                steps.append(partial(np.multiply, delta, slope, delta))
            if k:
                steps.append(_product(folded[: self.problem.widths[k]], delta, self.deltas[k - 1]))
        return steps

    def learn(self, change: Matrix) -> list[Step]:
        """Steps that put ``learnbp`` at rate 1, for all layers, into ``change``."""
        parts = zip(self.inputs, self.deltas, self.problem.split(change))
        return [partial(inputs.dot, delta.T, part) for inputs, delta, part in parts]


class Blocks:
    """The data in blocks of near-equal width. Iterating loads each into its sweep."""

    def __init__(self, problem: Problem, widest: int | None = None) -> None:
        widest = widest or int(np.clip(_BLOCK_ELEMENTS // max(problem.widths), *_BLOCK_WIDTHS))
        self.problem = problem
        self.count = max(1, round(problem.samples / widest))
        narrow, wide_blocks = divmod(problem.samples, self.count)
        widths = {narrow, narrow + 1} if wide_blocks else {narrow}
        self.sweeps = {width: Sweep(problem, width) for width in widths}

    def __iter__(self) -> Iterator[Sweep]:
        P, T, samples = self.problem.P, self.problem.T, self.problem.samples
        for block in range(self.count):
            start, stop = samples * block // self.count, samples * (block + 1) // self.count
            sweep = self.sweeps[stop - start]
            sweep.P[:], sweep.T[:] = P[:, start:stop], T[:, start:stop]
            yield sweep


class Point:
    """Weights ``x``; ``evaluate()`` gives their SSE and fills in the ``descent`` direction.

    The SSE is NaN if a weight is not finite, which a saturated layer would otherwise hide.
    """

    def __init__(self, blocks: Blocks) -> None:
        self.x_and_descent = np.tile(blocks.problem.start, (2, 1))
        self.x, self.descent = x, descent = tuple(self.x_and_descent)
        part = descent if blocks.count == 1 else np.empty_like(x)

        def compile_pass(sweep: Sweep) -> Callable[[], float]:
            forward, backward = sweep.forward(x), sweep.backward(x) + sweep.learn(part)
            tally = sweep.tally
            forward.append(partial(np.subtract, x, x, tally[-len(x) :]))  # 0, or NaN for Inf

            def run() -> float:
                for step in forward:
                    step()
                sse = float(tally.dot(tally))
                for step in backward:
                    step()
                return sse

            return run

        passes = {sweep: compile_pass(sweep) for sweep in blocks.sweeps.values()}

        def add_up_blocks() -> float:
            sse = 0.0
            descent.fill(0)
            for sweep in blocks:
                sse += passes[sweep]()
                np.add(descent, part, descent)
            return sse

        # A single block is loaded once, here, and stays in its buffers.
        self.evaluate = passes[next(iter(blocks))] if blocks.count == 1 else add_up_blocks


def two_points(problem: Problem) -> tuple[Point, Point]:
    """The current point and a spare for the next, so that a step never overwrites its start."""
    blocks = Blocks(problem)
    return Point(blocks), Point(blocks)

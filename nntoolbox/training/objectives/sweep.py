"""The tuned forward and backward passes through a chain of layers.

The arithmetic is that of ``classic/learning.py``. On a small network the time goes on Python's work
per NumPy call, and on a large one on memory traffic. So a pass is built once, as a list of
calls bound to buffers, and large data goes through those buffers a block at a time.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ...core.checks import Matrix
from ...layers.transfer_table import LOGSIG, PURELIN, TANSIG, Transfer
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


def _store(out: Matrix, formula: Callable[..., Matrix], *arguments: Matrix) -> None:
    np.copyto(out, formula(*arguments))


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
    return [partial(_store, a, transfer.value, a)]


def find_slope(transfer: Transfer, a: Matrix, slope: Matrix) -> list[Step]:
    """Steps that put the slope at the outputs ``a`` into ``slope``."""
    if transfer is TANSIG:
        return [partial(np.square, a, slope), partial(np.subtract, _one(a), slope, slope)]
    if transfer is LOGSIG:
        return [partial(np.subtract, _one(a), a, slope), partial(np.multiply, a, slope, slope)]
    assert transfer.slope is not None
    return [partial(_store, slope, transfer.slope, a)]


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
        self.tally = np.zeros(self.T.size + len(problem.start))  # the errors, then x - x
        self.errors = self.tally[: self.T.size]  # the backward steps turn them into deltas
        self.deltas.append(self.errors.reshape(self.T.shape))
        self._slopes = [np.empty_like(output) for output in self.outputs]
        # A slope of the output needs no net input, so there the output overwrites it.
        self._nets = [
            output if layer.transfer.slope else np.empty_like(output)
            for output, layer in zip(self.outputs, problem.layers)
        ]

    def forward(self, x: Matrix) -> list[Step]:
        """Steps from P and T to the errors."""
        steps: list[Step] = []
        for k, folded in enumerate(self.problem.split(x)):
            transfer, net, output = self.problem.layers[k].transfer, self._nets[k], self.outputs[k]
            steps.append(_product(folded.T, self.inputs[k], net))
            if net is output:
                steps += activate(transfer, output)
            else:
                steps.append(partial(_store, output, transfer.value, net))
        return [*steps, partial(np.subtract, self.T, self.outputs[-1], self.deltas[-1])]

    def backward(self, x: Matrix) -> list[Step]:
        """Steps from the errors to the deltas of every layer."""
        steps: list[Step] = []
        for k, folded in reversed(list(enumerate(self.problem.split(x)))):
            transfer, net, output = self.problem.layers[k].transfer, self._nets[k], self.outputs[k]
            delta, slope = self.deltas[k], self._slopes[k]
            if net is not output:
                steps.append(partial(_store, delta, transfer.backward, net, output, delta))
            elif transfer is not PURELIN:
                steps += find_slope(transfer, output, slope)
                steps.append(partial(np.multiply, delta, slope, delta))
            if k:
                steps.append(_product(folded[: self.problem.widths[k]], delta, self.deltas[k - 1]))
        return steps

    def learn(self, change: Matrix) -> list[Step]:
        """Steps that put ``learnbp`` at rate 1, for all layers, into ``change``."""
        parts = zip(self.inputs, self.deltas, self.problem.split(change))
        return [partial(inputs.dot, delta.T, part) for inputs, delta, part in parts]

    def learn_each(self, changes: Matrix) -> list[Step]:
        """As ``learn``, with a column of ``changes`` for each sample."""
        steps: list[Step] = []
        for inputs, delta in zip(self.inputs, self.deltas):
            part, changes = np.vsplit(changes, [len(inputs) * len(delta)])
            blocks = part.reshape(len(inputs), *delta.shape)
            steps.append(partial(np.multiply, inputs[:, np.newaxis], delta, blocks))
        return steps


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

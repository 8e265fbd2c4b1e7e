"""The tuned objective, for a network in which each layer feeds only the next."""

from collections.abc import Iterator
from functools import cached_property, partial

import numpy as np

from ...core.checks import Matrix
from ..objective import Objective, Point
from .measure import CLASSIC_SSE, Measure, Pass
from .problem import Problem
from .sweep import Blocks, Step, Sweep

_JACOBIAN_ELEMENTS = 2**16
_FEW_WEIGHTS = 150


class Chain(Objective):
    """The ``measure`` of a chain's errors on its data. Buffers are made when first needed."""

    def __init__(self, problem: Problem, measure: Measure = CLASSIC_SSE) -> None:
        self.problem, self.measure, self.start = problem, measure, problem.start
        self._x, self.errors = np.empty_like(problem.start), problem.T.size
        self._has_unknown_targets = bool(np.isnan(problem.T.min()))
        if len(problem.T) > 1 and len(self.start) > _FEW_WEIGHTS:
            self.seldom = problem.split(self.start)[-1].size  # an output has only its own row there

    def value(self, x: Matrix) -> float:
        self._x[:] = x
        return self._value_pass()

    def gradient(self, x: Matrix) -> tuple[float, Matrix]:
        point = self._spare_point
        point.x[:] = x
        return point.evaluate(), -point.descent

    def jacobians(self, x: Matrix) -> Iterator[tuple[Matrix, Matrix]]:
        self._x[:] = x
        blocks, steps = self._jacobian_steps
        for sweep in blocks:
            forward, backward, jacobian = steps[sweep]
            for step in forward:
                step()
            for output, errors in enumerate(sweep.deltas[-1].copy()):
                # Backpropagating an error of 1 on this output alone gives its derivatives.
                sweep.deltas[-1].fill(0)
                sweep.deltas[-1][output] = 1
                for step in backward:
                    step()
                yield jacobian, errors

    @cached_property
    def _blocks(self) -> Blocks:
        return Blocks(self.problem)

    @cached_property
    def _value_pass(self) -> Pass:
        return self._bind(self._x, None)

    @cached_property
    def _spare_point(self) -> Point:
        return self.point()

    @cached_property
    def _jacobian_steps(self) -> tuple[Blocks, dict[Sweep, tuple[list[Step], list[Step], Matrix]]]:
        """For each sweep: steps forward, steps back, and the matrix that those fill."""
        x, steps = self._x, {}
        # With many weights, adding up the blocks' products takes long beside making them.
        widest = max(256, _JACOBIAN_ELEMENTS // len(x), min(len(x) // 2, 1024))
        blocks = Blocks(self.problem, widest)
        for width, sweep in blocks.sweeps.items():
            weigh, jacobian = self._weigh(sweep), np.empty((len(x), width))
            back = self._weigh(sweep, self.measure.keeps_unknown_rows)
            backward = back + sweep.backward(x) + sweep.learn_each(jacobian)
            steps[sweep] = sweep.forward(x) + weigh, backward, jacobian
        return blocks, steps

    def _weigh(self, sweep: Sweep, keeps_unknowns: bool = False) -> list[Step]:
        """Steps from T - A to the measure's errors, and equally from those back to the outputs."""
        errors = sweep.deltas[-1]
        steps: list[Step] = []
        if self.measure.gains is not None:
            gains = np.broadcast_to(self.measure.gains, errors.shape).copy()  # the quicker product
            steps.append(partial(np.multiply, errors, gains, errors))
        if self._has_unknown_targets and not keeps_unknowns:
            steps.append(lambda: np.copyto(errors, 0, where=np.isnan(sweep.T)))
        return steps

    def _bind(self, x: Matrix, descent: Matrix | None) -> Pass:
        """The measure at whatever ``x`` then holds. It also fills in ``descent``, if given."""
        return self.measure.around(self._over_all_blocks(x, descent), x, descent)

    def _over_all_blocks(self, x: Matrix, descent: Matrix | None) -> Pass:
        blocks = self._blocks
        if blocks.count == 1:  # it is loaded once, here, and stays in its buffers
            return self._over_one_block(next(iter(blocks)), x, descent)
        part = np.empty_like(x)
        passes = {
            sweep: self._over_one_block(sweep, x, None if descent is None else part)
            for sweep in blocks.sweeps.values()
        }

        def add_up() -> float:
            total = 0.0
            if descent is not None:
                descent.fill(0)
            for sweep in blocks:
                total += passes[sweep]()
                if descent is not None:
                    np.add(descent, part, descent)
            return total

        return add_up

    def _over_one_block(self, sweep: Sweep, x: Matrix, descent: Matrix | None) -> Pass:
        loss, tally = self.measure.loss, sweep.tally
        weigh = [] if loss else self._weigh(sweep)
        weight_check = tally[-len(x) :]  # 0, or NaN for a weight that is not finite
        forward: list[Step] = [*sweep.forward(x), *weigh, partial(np.subtract, x, x, weight_check)]
        backward = [] if descent is None else weigh + sweep.backward(x) + sweep.learn(descent)

        def run() -> float:
            for step in forward:
                step()
            if loss is None:
                total = tally.dot(tally)
            else:
                terms, sweep.deltas[-1][:] = loss(sweep.T, sweep.outputs[-1])
                total = np.sum(terms) + weight_check.sum()
            for step in backward:
                step()
            return float(total)

        return run

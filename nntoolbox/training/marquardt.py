"""The Levenberg-Marquardt update rule."""

import math

import numpy as np

from ..core.checks import Matrix
from .engine import Blocks
from .loop import Halt, States
from .problem import Problem

MOST_WEIGHTS = 10_000  # the normal equations then take 800 MB
_JACOBIAN_ELEMENTS = 2**16


class _Residuals:
    """The SSE and the normal equations at any weights, gathered a block of samples at a time."""

    def __init__(self, problem: Problem) -> None:
        self._x = np.empty_like(problem.start)
        self._blocks = Blocks(problem, max(256, _JACOBIAN_ELEMENTS // len(self._x)))
        sweeps = self._blocks.sweeps.values()
        self._forward = {sweep: sweep.forward(self._x) for sweep in sweeps}
        self._backward = {sweep: sweep.backward(self._x) for sweep in sweeps}

    def sse(self, x: Matrix) -> float:
        self._x[:] = x
        total = 0.0
        for sweep in self._blocks:
            for step in self._forward[sweep]:
                step()
            total += float(sweep.errors @ sweep.errors)
        return total

    def normal_equations(self, x: Matrix) -> tuple[Matrix, Matrix]:
        """J'J and J'e, where J is the Jacobian of the outputs."""
        self._x[:] = x
        curvature, descent = np.zeros((len(x), len(x))), np.zeros(len(x))
        for sweep in self._blocks:
            for step in self._forward[sweep]:
                step()
            jacobian = np.empty((len(x), sweep.P.shape[1]))  # transposed, for one output
            for output, errors in enumerate(sweep.deltas[-1].copy()):
                # Backpropagating an error of 1 on this output alone gives its derivatives.
                sweep.deltas[-1].fill(0)
                sweep.deltas[-1][output] = 1
                for step in self._backward[sweep]:
                    step()
                row = 0
                for inputs, delta in zip(sweep.inputs, sweep.deltas):
                    part = jacobian[row : row + len(inputs) * len(delta)]
                    np.multiply(inputs[:, np.newaxis], delta, part.reshape(-1, *delta.shape))
                    row += len(part)
                curvature += jacobian @ jacobian.T
                descent += jacobian @ errors
        return curvature, descent


def levenberg_marquardt(
    problem: Problem, min_grad: float, mu: float, mu_inc: float, mu_dec: float, mu_max: float
) -> States:
    """Solve (J'J + mu*I) step = J'e, raising mu until the step lowers the error."""
    x = problem.start
    if len(x) > MOST_WEIGHTS:
        raise ValueError(
            f"trainlm takes up to {MOST_WEIGHTS} weights and biases, since it solves an equation "
            f"for each, and this network has {len(x)}. Use trainbpx"
        )
    residuals = _Residuals(problem)
    sse = residuals.sse(x)
    while True:
        yield sse, x, mu
        curvature, descent = residuals.normal_equations(x)
        if np.linalg.norm(descent) < min_grad:
            raise Halt("the gradient fell below min_grad", mu)
        diagonal = curvature.diagonal().copy()
        while True:
            if mu > mu_max:
                raise Halt("mu rose above mu_max, as no step lowers the error", mu)
            np.fill_diagonal(curvature, diagonal + mu)
            try:
                trial = x + np.linalg.solve(curvature, descent)
                trial_sse = residuals.sse(trial) if np.isfinite(trial).all() else math.inf
            except np.linalg.LinAlgError:
                trial_sse = math.inf
            if trial_sse < sse:
                break
            if mu * mu_inc == mu:
                raise Halt("mu fell to 0 and cannot rise again", mu)
            mu *= mu_inc
        x, sse, mu = trial, trial_sse, mu * mu_dec

"""The Levenberg-Marquardt update rules."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix
from ..loop import Halt, States
from ..objective import Objective

_EPS = 2.0**-52
_LEAST_MU = 1e-20
_MANY_WEIGHTS = 500  # below this, the usual equations take no time


def _memory() -> float:
    """This computer's, in bytes. Windows does not say, but refuses what it cannot give."""
    if "SC_PHYS_PAGES" not in getattr(os, "sysconf_names", {}):
        return math.inf
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def require_memory(name: str, weights: int, squares: float, alternative: str) -> None:
    """Refuse a network too large for a rule that holds so many square matrices at once."""
    if (needed := 8 * squares * weights**2) > _memory():
        raise ValueError(
            f"for {weights} weights and biases, {name}'s equations take {needed / 1e9:.0f} GB, "
            f"and this computer has {_memory() / 1e9:.0f}. Use {alternative}"
        )


def damped_step(curvature: Matrix, descent: Matrix, mu: float, wary: bool = False) -> Matrix:
    """Solve (curvature + mu*I) step = descent. A singular matrix gives NaN, which no rule takes.

    So does one that is singular to working precision, if ``wary``.
    """
    diagonal = curvature.diagonal().copy()
    np.fill_diagonal(curvature, diagonal + mu)  # in place, since the matrix may be huge
    try:
        # The eigenvalues lie between mu and the trace, which mostly spares finding the condition.
        in_doubt = wary and mu < _EPS * len(diagonal) * curvature.trace()
        if in_doubt and np.linalg.cond(curvature, 1) > 1 / _EPS:
            return np.full_like(descent, np.nan)
        return np.asarray(np.linalg.solve(curvature, descent))
    except np.linalg.LinAlgError:
        return np.full_like(descent, np.nan)
    finally:
        np.fill_diagonal(curvature, diagonal)


def _has_few_errors(objective: Objective) -> bool:
    return len(objective.start) > max(_MANY_WEIGHTS, 1.5 * objective.errors)


def _require_room(objective: Objective, alternative: str) -> None:
    weights = len(objective.start)
    share = objective.errors / weights if _has_few_errors(objective) else 1
    require_memory("trainlm", weights, 3 * share, alternative)


class _Trial(NamedTuple):
    x: Matrix
    value: float
    mu: float


def _first_better(
    objective: Objective,
    now: _Trial,
    step: Callable[[float], Matrix],
    mu_inc: float,
    mu_max: float,
    score: Callable[[_Trial], float] = lambda trial: trial.value,
) -> _Trial:
    """Raise mu until its step lowers the score. If none does, ``now`` with a mu above mu_max."""
    mu = now.mu
    while mu <= mu_max:
        x = now.x + step(mu)
        trial = _Trial(x, objective.value(x), mu)
        if score(trial) < score(now):
            return trial
        if mu * mu_inc == mu:
            why = "mu_inc is 1, so mu cannot rise" if mu else "mu fell to 0 and cannot rise again"
            raise Halt(why, mu=mu)
        mu *= mu_inc
    return now._replace(mu=mu)


def levenberg_marquardt(
    objective: Objective, min_grad: float, mu: float, mu_inc: float, mu_dec: float, mu_max: float
) -> States:
    """Solve (J'J + mu*I) step = J'e, raising mu until the step lowers the error.

    This is the rule of 1994, which ends the run itself, without recording another epoch.
    """
    x, damping = objective.start, Damping(mu, mu_inc, mu_dec, mu_max)
    _require_room(objective, "trainbpx")
    value = objective.value(x)
    while True:
        yield x, {"perf": value, "mu": mu}
        step, gradient = damping.steps(objective, x)
        if gradient < min_grad:
            raise Halt("the gradient fell below min_grad")
        x, value, mu = _first_better(objective, _Trial(x, value, mu), step, mu_inc, mu_max)
        if mu > mu_max:
            raise Halt("mu rose above mu_max, as no step lowers the error", mu=mu)
        mu *= mu_dec
        del step  # before the next is made, since it may take gigabytes


@dataclass(frozen=True)
class Damping:
    """The settings of the later rules, which record the gradient and leave stopping to the loop."""

    mu: float
    mu_inc: float
    mu_dec: float
    mu_max: float
    divisor: float = 1.0  # of J'J and J'e, before mu is added
    gradient_factor: float = 1.0  # from the length of the plain J'e to the recorded gradient
    wary: bool = False  # see damped_step
    share: float = 1.0  # the step is for this much of the errors' term, plus decay*(x @ x)
    decay: float = 0.0

    def equations(self, objective: Objective, x: Matrix) -> tuple[Matrix, Matrix, float]:
        """J'J, J'e and the gradient to record."""
        curvature, descent = objective.normal_equations(x)
        if self.decay:
            curvature *= self.share
            np.fill_diagonal(curvature, curvature.diagonal() + self.decay * self.divisor)
            descent = self.share * descent - self.decay * self.divisor * x
        gradient = self.gradient_factor * float(np.linalg.norm(descent))
        curvature /= self.divisor
        return curvature, descent / self.divisor, gradient

    def steps(self, objective: Objective, x: Matrix) -> tuple[Callable[[float], Matrix], float]:
        """The step as a function of mu, and the gradient to record."""
        if not _has_few_errors(objective):
            curvature, descent, gradient = self.equations(objective, x)
            return partial(damped_step, curvature, descent, wary=self.wary), gradient
        # The same step from an equation for each error: (J'J + mu*I) \ J' = J' / (JJ' + mu*I).
        blocks, errors = zip(*((block.copy(), e) for block, e in objective.jacobians(x)))
        scale = math.sqrt(self.share / self.divisor)
        A, e = np.hstack(blocks), scale * np.concatenate(errors)
        A *= scale
        products, along = A.T @ A, x @ A

        def step(mu: float) -> Matrix:
            pull = self.decay and self.decay / (self.decay + mu)
            return A @ damped_step(products, e + pull * along, mu + self.decay) - pull * x

        length = float(np.linalg.norm(A @ e - self.decay * x))
        return step, self.gradient_factor * self.divisor * length

    def relaxed(self, mu: float) -> float:
        return mu if mu > self.mu_max else max(mu * self.mu_dec, _LEAST_MU)


def damped_least_squares(objective: Objective, damping: Damping) -> States:
    """Levenberg-Marquardt as of 1998."""
    _require_room(objective, "trainscg")
    x, value, mu = objective.start, objective.value(objective.start), damping.mu
    while True:
        step, gradient = damping.steps(objective, x)
        yield x, {"perf": value, "gradient": gradient, "mu": mu}
        now = _Trial(x, value, mu)
        x, value, mu = _first_better(objective, now, step, damping.mu_inc, damping.mu_max)
        mu = damping.relaxed(mu)
        del step  # before the next is made, since it may take gigabytes


def bayesian(objective: Objective, damping: Damping, errors: int, looks_ahead: bool) -> States:
    """Lower beta*value + alpha*(x @ x), and estimate alpha and beta anew after each step.

    "gamk" is the number of weights that the ``errors`` determine. It comes from the curvature
    before the step, or after it if the rule ``looks_ahead``.
    """
    x, value, mu = objective.start, objective.value(objective.start), damping.mu

    def estimates(gamma: float) -> tuple[float, float]:
        size = float(x @ x)
        return gamma / (2 * size) if size else 1.0, (errors - gamma) / (2 * value) if value else 1.0

    def step(mu: float) -> Matrix:
        return damped_step(beta * curvature, beta * descent - alpha * x, mu + alpha, damping.wary)

    def score(trial: _Trial) -> float:
        return beta * trial.value + alpha * float(trial.x @ trial.x)

    gamma = float(len(x))
    alpha, beta = estimates(gamma)
    if beta <= 0:
        beta = 1.0
    curvature, descent, gradient = damping.equations(objective, x)
    while True:
        yield x, {"perf": value, "gradient": gradient, "mu": mu, "gamk": gamma, "ssX": float(x @ x)}
        now = _Trial(x, value, mu)
        x, value, mu = _first_better(objective, now, step, damping.mu_inc, damping.mu_max, score)
        if mu > damping.mu_max:
            continue
        mu, before = damping.relaxed(mu), curvature
        curvature, descent, gradient = damping.equations(objective, x)
        inverse = damped_step(beta * (curvature if looks_ahead else before), np.eye(len(x)), alpha)
        if math.isfinite(spread := float(inverse.trace())):
            gamma = len(x) - alpha * spread
            alpha, beta = estimates(gamma)

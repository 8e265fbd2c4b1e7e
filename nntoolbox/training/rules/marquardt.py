"""The Levenberg-Marquardt update rule."""

import numpy as np

from ...core.checks import Matrix
from ..loop import Halt, States
from ..objective import Objective

MOST_WEIGHTS = 10_000  # the normal equations then take 800 MB


def damped_step(curvature: Matrix, descent: Matrix, mu: float) -> Matrix:
    """Solve (curvature + mu*I) step = descent. A singular matrix gives NaN, which no rule takes."""
    diagonal = curvature.diagonal().copy()
    np.fill_diagonal(curvature, diagonal + mu)  # in place, since the matrix may be huge
    try:
        return np.asarray(np.linalg.solve(curvature, descent))
    except np.linalg.LinAlgError:
        return np.full_like(descent, np.nan)
    finally:
        np.fill_diagonal(curvature, diagonal)


def levenberg_marquardt(
    objective: Objective, min_grad: float, mu: float, mu_inc: float, mu_dec: float, mu_max: float
) -> States:
    """Solve (J'J + mu*I) step = J'e, raising mu until the step lowers the error."""
    x = objective.start
    if len(x) > MOST_WEIGHTS:
        raise ValueError(
            f"trainlm takes up to {MOST_WEIGHTS} weights and biases, since it solves an equation "
            f"for each, and this network has {len(x)}. Use trainbpx"
        )
    value = objective.value(x)
    while True:
        yield x, {"perf": value, "mu": mu}
        curvature, descent = objective.normal_equations(x)
        if np.linalg.norm(descent) < min_grad:
            raise Halt("the gradient fell below min_grad")
        while True:
            if mu > mu_max:
                raise Halt("mu rose above mu_max, as no step lowers the error", mu=mu)
            trial = x + damped_step(curvature, descent, mu)
            trial_value = objective.value(trial)
            if trial_value < value:
                break
            if mu * mu_inc == mu:
                raise Halt("mu fell to 0 and cannot rise again", mu=mu)
            mu *= mu_inc
        x, value, mu = trial, trial_value, mu * mu_dec

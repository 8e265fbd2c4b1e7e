"""Møller's scaled conjugate gradient, which needs no line search."""

import itertools

import numpy as np

from ..loop import States
from ..objective import Objective


def scaled_conjugate(objective: Objective, sigma: float, damping: float) -> States:
    """Step to the least of a damped quadratic model along each conjugate direction."""
    x = objective.start
    value, g = objective.gradient(x)
    d, succeeded, curvature = -g, True, 0.0
    included = 0.0  # the damping that the curvature already holds
    for epoch in itertools.count():
        yield x, {"perf": value, "gradient": float(np.linalg.norm(g))}
        square = d.dot(d)
        if succeeded:
            nudge = sigma / np.sqrt(square)
            curvature = d.dot((objective.gradient(x + nudge * d)[1] - g) / nudge)
        curvature += (damping - included) * square
        if curvature <= 0:
            included = 2 * (damping - curvature / square)
            curvature, damping = damping * square - curvature, included
        fall = -d.dot(g)
        trial = x + fall / curvature * d
        trial_value, trial_g = objective.gradient(trial)
        fit = 2 * curvature * (value - trial_value) / fall**2  # 1 where the model is exact
        succeeded = fit >= 0
        if succeeded:
            carried = (trial_g.dot(trial_g) - trial_g.dot(g)) / fall if epoch % len(x) else 0.0
            x, value, g, included = trial, trial_value, trial_g, 0.0
            d = carried * d - g
            if fit >= 0.75:
                damping /= 4
        else:
            included = damping
        if fit < 0.25:
            damping += curvature * (1 - fit) / d.dot(d)

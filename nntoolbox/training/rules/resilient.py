"""Resilient backpropagation, which uses only the sign of each weight's gradient."""

import numpy as np

from ..loop import States
from ..objective import Objective


def resilient(
    objective: Objective, delta0: float, delt_inc: float, delt_dec: float, deltamax: float
) -> States:
    """Grow each weight's step while its gradient keeps its sign, and shrink it at a change."""
    x = objective.start
    value, gradient = objective.gradient(x)
    sizes, before = np.full_like(x, delta0), gradient
    while True:
        yield x, {"perf": value, "gradient": float(np.linalg.norm(gradient))}
        agreement = gradient * before
        sizes[agreement > 0] *= delt_inc
        sizes[agreement < 0] *= delt_dec
        np.minimum(sizes, deltamax, out=sizes)
        x, before = x - sizes * np.sign(gradient), gradient
        value, gradient = objective.gradient(x)

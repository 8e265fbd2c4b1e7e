"""Update rules that follow the gradient of the whole batch."""

import math
import sys

import numpy as np

from ..loop import States, Stuck
from ..objective import Objective


def plain_descent(objective: Objective, lr: float, with_gradient: bool = False) -> States:
    """Add lr times the descent direction. ``with_gradient`` records its length as "gradient"."""
    here, there = objective.point(), objective.point()  # so that no step overwrites its start
    advance = np.array([1.0, lr]).dot
    while True:
        entries = {"perf": here.evaluate(), "lr": lr}
        if with_gradient:
            entries["gradient"] = math.sqrt(here.descent.dot(here.descent))
        yield here.x, entries
        advance(here.x_and_descent, there.x)  # x + lr*descent, in one call
        here, there = there, here


def guarded_descent(
    objective: Objective,
    lr: float,
    err_ratio: float,
    mc: float = 0.0,
    lr_inc: float = 1.0,
    lr_dec: float = 1.0,
    undo: bool = True,
    with_gradient: bool = False,
    nan_is_bad: bool = False,
) -> States:
    """Step by mc*(last step) + (1 - mc)*lr*descent, and react to what that does to the error.

    A step that raises the error beyond ``err_ratio`` is bad: it turns the momentum off for one
    epoch, shrinks the rate, and is cancelled if ``undo``. A step that lowers it grows the rate.
    """
    here, there = objective.point(), objective.point()
    value, momentum, step = here.evaluate(), 0.0, np.zeros_like(here.x)
    while True:
        entries = {"perf": value, "lr": lr}
        if with_gradient:
            entries["gradient"] = math.sqrt(here.descent.dot(here.descent))
        yield here.x, entries
        if momentum:
            step *= momentum
            step += (1 - momentum) * lr * here.descent
        else:
            np.multiply(here.descent, lr, step)
        np.add(here.x, step, there.x)
        trial = there.evaluate()
        bad = trial > value * err_ratio or (nan_is_bad and math.isnan(trial))
        if bad and undo and momentum == 0 and lr_dec == 1:
            raise Stuck("a step without momentum was cancelled, and would be every time")
        if bad:
            lr *= lr_dec
        elif trial < value:
            lr = min(lr * lr_inc, sys.float_info.max)
        momentum = 0.0 if bad else mc
        if not (bad and undo):
            here, there, value = there, here, trial

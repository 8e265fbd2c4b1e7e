"""A layer that also sees its own output of one step earlier."""

from collections.abc import Callable

import numpy as np

from ..core.checks import Matrix


def recur(
    inputs: Matrix, feedback: Matrix, transfer: Callable[[Matrix], Matrix], start: Matrix
) -> Matrix:
    """``start``, and then a(t) = transfer(inputs[t] + feedback @ a(t - 1)) for each time.

    Time is the **first** axis. ``inputs`` (TS, S) or (TS, S, Q) is already weighted and biased.
    Of the result, ``[1:]`` are the outputs and ``[:-1]`` what was fed back.
    """
    states, weigh = [start], feedback.dot
    for now in inputs:
        states.append(transfer(now + weigh(states[-1])))
    return np.array(states)

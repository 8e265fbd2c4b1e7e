"""MATLAB's ranges, ``a:d:b``."""

import math
import sys
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from .checks import NUMBERS, Matrix, numbers, scalar
from .errors import Unsupported
from .integers import common_class, is_integer, needs_double

LONGEST_RANGE = 2**28
_HALF = LONGEST_RANGE // 2
_FEW = 256  # a range of up to so many numbers is remembered, since loops repeat it


def range_steps(start: float, step: float, stop: float) -> tuple[int, float]:
    """The number of steps in ``start:step:stop`` (-1 if it is empty), and its last value."""
    if math.isnan(start + step + stop):
        raise Unsupported(f"the range {start:g}:{step:g}:{stop:g} is not defined")
    if step == 0 or (stop < start if step > 0 else stop > start):
        return -1, start
    if not (stop - start) / step < LONGEST_RANGE:
        raise Unsupported(
            f"the range {start:g}:{step:g}:{stop:g} has more than {LONGEST_RANGE} elements"
        )
    if start.is_integer() and step.is_integer():
        steps = int((stop - start) // step)
        return steps, start + steps * step
    slack = 2 * sys.float_info.epsilon * max(abs(start), abs(stop))
    direction = math.copysign(1, step)
    steps = math.floor((stop - start) / step + 0.5)
    if direction * (start + steps * step - stop) > slack:
        steps -= 1
    last = start + steps * step
    return steps, stop if direction * (last - stop) > -slack else last


def whole_range(limits: Sequence[object]) -> tuple[int, int, int] | None:
    """The arguments of ``range`` for ``a:b`` or ``a:d:b``, if these are plain whole numbers."""
    first, step, last = limits if len(limits) == 3 else (limits[0], 1, limits[1])
    if not (type(first) is int and type(step) is int and type(last) is int):
        for k in limits:
            if type(k) is not int and not (isinstance(k, float) and k.is_integer()):
                return None
        first, step, last = int(first), int(step), int(last)  # type: ignore[call-overload]
    if step and -_HALF < first < _HALF and -_HALF < last < _HALF and -_HALF < step < _HALF:  # type: ignore[operator]
        return first, last + 1 if step > 0 else last - 1, step  # type: ignore[operator, return-value]
    return None


def colon(*limits: ArrayLike) -> Matrix:
    """A row of evenly spaced numbers, with MATLAB's length and endpoints.

    MATLAB: ``a:b``, ``a:d:b``.

    Parameters
    ----------
    *limits : float
        ``a, b`` or ``a, d, b``: the step is in the middle, unlike in ``np.arange``.

    Returns
    -------
    ndarray (1, N)
        It includes ``b`` if the steps reach it, to within rounding.

    Examples
    --------
    >>> colon(0, 0.1, 0.3)
    array([[0. , 0.1, 0.2, 0.3]])
    """
    try:
        known = _remembered(*limits)  # type: ignore[arg-type]
    except TypeError:  # an array is no key
        known = None
    return _made(limits) if known is None else known.copy()


@lru_cache(maxsize=1024)
def _remembered(*limits: ArrayLike) -> Matrix | None:
    if len(limits) not in (2, 3) or not NUMBERS.issuperset(map(type, limits)):
        return None
    first, step, last = limits if len(limits) == 3 else (limits[0], 1, limits[1])
    is_short = abs(float(last) - float(first)) <= _FEW * abs(float(step))  # type: ignore[arg-type]
    return _made(limits) if is_short else None


def _made(limits: Sequence[ArrayLike]) -> Matrix:
    if len(limits) not in (2, 3):
        raise TypeError(f"colon takes (a, b) or (a, step, b), not {len(limits)} arguments")
    if whole := whole_range(limits):
        return np.arange(*whole, dtype=float)[np.newaxis]
    if any(map(is_integer, limits)):
        raise needs_double(common_class(limits))
    name = "a limit of the range"
    given = [x if isinstance(x, (float, int)) else numbers(x, name) for x in limits]
    if any(isinstance(x, np.ndarray) and x.size == 0 for x in given):
        return np.zeros((1, 0))
    start, *middle, stop = (scalar(x, name) for x in given)
    step = middle[0] if middle else 1.0
    steps, last = range_steps(start, step, stop)
    if start.is_integer() and step.is_integer() and abs(start) + abs(last) < 2**53:
        return (start + np.arange(steps + 1.0) * step)[np.newaxis]
    # MATLAB fills from both ends, which makes -1:0.1:1 exactly symmetric.
    offsets = np.arange((steps + 1) // 2) * step
    centre = [] if steps % 2 else [(start + last) / 2]
    return np.concatenate([start + offsets, centre, last - offsets[::-1]])[np.newaxis]

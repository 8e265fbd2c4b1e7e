"""The pieces of MATLAB itself that nearly every port needs."""

import math
import sys
from typing import Any

import numpy as np

from .checks import Matrix, Shape, count, numbers, scalar
from .results import leading, wanted

LONGEST_RANGE = 2**28


def range_steps(start: float, step: float, stop: float) -> tuple[int, float]:
    """The number of steps in ``start:step:stop`` (-1 if it is empty), and its last value."""
    if math.isnan(start + step + stop):
        raise ValueError(f"the range {start:g}:{step:g}:{stop:g} is not defined")
    if step == 0 or (stop < start if step > 0 else stop > start):
        return -1, start
    if not (stop - start) / step < LONGEST_RANGE:
        raise ValueError(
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


def colon(*limits: Any) -> Matrix:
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
    if len(limits) not in (2, 3):
        raise TypeError(f"colon takes (a, b) or (a, step, b), not {len(limits)} arguments")
    arrays = [numbers(limit, "a limit of the range") for limit in limits]
    if any(array.size == 0 for array in arrays):
        return np.zeros((1, 0))
    start, *middle, stop = (scalar(array, "a limit of the range") for array in arrays)
    step = middle[0] if middle else 1.0
    steps, last = range_steps(start, step, stop)
    # MATLAB fills from both ends, which makes -1:0.1:1 exactly symmetric.
    offsets = np.arange((steps + 1) // 2) * step
    centre = [] if steps % 2 else [(start + last) / 2]
    return np.concatenate([start + offsets, centre, last - offsets[::-1]])[np.newaxis]


def seen_as(shape: Shape, dimensions: int) -> Shape:
    """``shape`` with so many dimensions: the last runs through all the remaining ones."""
    shape += (1,) * (dimensions - len(shape))
    return (*shape[: dimensions - 1], math.prod(shape[dimensions - 1 :]))


def size(A: Any, dim: Any = None, *, nargout: int | None = None) -> Any:
    """The numbers of rows and columns. A 1-D array counts as a row, like ``[1 2 3]``.

    MATLAB: ``[R, Q] = size(A)``, ``size(A, dim)``, ``s = size(A)``.

    Parameters
    ----------
    A : array_like (R, Q) or str
    dim : int, optional
        Give one length only: 1 for rows, 2 for columns.
    nargout : int, optional
        With 1, the lengths come as one row.

    Returns
    -------
    R, Q : int

    Examples
    --------
    >>> [R, Q] = size(colon(-1, 0.1, 1))
    >>> R, Q
    (1, 21)
    """
    if isinstance(A, str):
        shape: tuple[int, ...] = (1, len(A)) if A else (0, 0)
    else:
        shape = (A if isinstance(A, np.ndarray) else numbers(A, "A")).shape
        shape = (1,) * (2 - len(shape)) + shape
    if dim is not None:
        wanted(nargout, 1)
        axis = count(dim, "dim", least=1) - 1
        return shape[axis] if axis < len(shape) else 1
    number = wanted(nargout, 32, default=len(shape))
    if number == 1:
        return np.array([shape], dtype=float)
    return leading(seen_as(shape, number), number)


def nntwarn(state: str = "off") -> None:
    """Do nothing. Later toolboxes needed it to silence warnings about these functions.

    MATLAB: ``nntwarn off``.

    Parameters
    ----------
    state : str, optional
        Ignored.

    Examples
    --------
    >>> nntwarn('off')
    """

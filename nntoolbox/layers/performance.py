"""Measures of a network's error."""

from typing import Any

import numpy as np

from ..core.checks import numbers


def sumsqr(A: Any) -> float:
    """The sum of the squares of all elements (equation 6.3, without its half).

    MATLAB: ``s = sumsqr(A)``.

    Parameters
    ----------
    A : array_like, any shape

    Returns
    -------
    float

    Examples
    --------
    >>> sumsqr([[1, 2], [3, 4]])
    30.0
    """
    elements = numbers(A, "A").ravel()
    return float(elements @ elements)


def mae(E: Any) -> float:
    """The mean absolute error.

    MATLAB: ``m = mae(E)``.

    Parameters
    ----------
    E : array_like, any shape

    Returns
    -------
    float

    Examples
    --------
    >>> mae([[1, -2], [0, 1]])
    1.0
    """
    errors = numbers(E, "E")
    if errors.size == 0:
        raise ValueError("E is empty, so it has no mean")
    return float(np.abs(errors).mean())

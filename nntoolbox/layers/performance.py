"""Measures of a network's error."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import numbers


def sumsqr(A: ArrayLike) -> float:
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


def meansqr(A: ArrayLike) -> float:
    """The mean of the squares of all elements; NaN if there are none.

    MATLAB: ``m = meansqr(A)``.

    Parameters
    ----------
    A : array_like, any shape

    Returns
    -------
    float

    Examples
    --------
    >>> meansqr([[1, 2], [3, 4]])
    7.5
    """
    elements = numbers(A, "A")
    return sumsqr(elements) / elements.size if elements.size else np.nan

"""MATLAB's rounding, which is not NumPy's."""

import numpy as np

from .checks import Matrix


def rounded(a: Matrix) -> Matrix:
    """The nearest whole numbers. Halves go away from zero."""
    fraction, whole = np.modf(a)
    return whole + np.trunc(2 * fraction)

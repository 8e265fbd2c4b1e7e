"""MATLAB's rounding, which is not NumPy's."""

import numpy as np

from .checks import Matrix

_UNDER_HALF = np.nextafter(0.5, 0)  # 0.5 itself would carry this number, and odd ones past 2^52


def rounded(a: Matrix) -> Matrix:
    """The nearest whole numbers. Halves go away from zero."""
    return np.trunc(a + np.copysign(_UNDER_HALF, a))  # type: ignore[no-any-return]

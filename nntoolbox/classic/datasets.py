"""Generated data for the demos."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, count, scalar
from ..core.streams.draws import source, uniform


def halfmoon(
    rad: ArrayLike,
    width: ArrayLike,
    d: ArrayLike,
    n_samp: ArrayLike,
    *,
    rng: "int | np.random.Generator | None" = None,
) -> Matrix:
    """Two half rings of points, the second the mirror image of the first.

    MATLAB: none; it is the double-moon article's ``halfmoon(rad, width, d, n_samp)``.

    Parameters
    ----------
    rad, width : float
        The middle radius and the width of each ring. The lower moon lies ``rad`` to the right.
    d : float
        How far the lower moon is moved **up**. Above 0, the moons interlock.
    n_samp : int
        The number of points; an odd number is raised by one.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    ndarray (3, n_samp)
        Rows x, y and class. The upper moon comes first, with class 1; the lower has class 0.

    Examples
    --------
    >>> halfmoon(10, 5, 5, 4)[2]
    array([1., 1., 0., 0.])
    """
    rad, width, d = scalar(rad, "rad"), scalar(width, "width"), scalar(d, "d")
    if not (rad > 0 and width >= 0 and np.isfinite([rad, width, d]).all()):
        raise ValueError("halfmoon needs finite numbers, with rad above 0 and width 0 or more")
    half = (count(n_samp, "n_samp", least=1) + 1) // 2
    across, along = uniform(source(rng), 2, half)
    radius, angle = rad - width / 2 + width * across, np.pi * along
    x, y = radius * np.cos(angle), radius * np.sin(angle)
    return np.hstack([[x, y, np.ones(half)], [x + rad, d - y, np.zeros(half)]])

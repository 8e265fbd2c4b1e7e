"""Random whole numbers, permutations and distributions."""

from typing import Any

import numpy as np

from ...core.checks import count
from ...core.streams.draws import rand
from ..registry import builtin


@builtin("Making matrices")
def randperm(n: Any, k: Any = None) -> Any:
    """MATLAB's ``randperm(n)``: 1 to n as a row, in the order that sorts ``rand(1, n)``; the first
    k of them if k is given.

    Examples
    --------
    >>> randperm(4)
    array([[2., 1., 3., 4.]])
    """
    order = np.argsort(rand(1, n), kind="stable") + 1.0
    return order if k is None else order[:, np.arange(count(k, "k"))]

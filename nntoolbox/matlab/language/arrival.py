"""Forms that a value of any class is put in once, so that the lines after need no helpers."""

import math

import numpy as np

from ...core.containers import Handle, LiveRecord, Value
from ...core.integers import Typed
from ..registry import helper
from .sharing import set_apart
from .values import Held, array, has_value, matrix, simple, widened


@helper
def sliceable(x: Held) -> Held:
    """A MATLAB value as an array (m, n) of its own class, whose rows and columns NumPy can take.

    Examples
    --------
    >>> sliceable(True)[:, [0]]
    array([[ True]])
    """
    if not has_value(x):
        return x
    if isinstance(x, (Handle, LiveRecord)):
        raise TypeError("rows or columns are taken of this, but it is a function or a network")
    a = array(x if isinstance(x, np.ndarray) else set_apart(x))
    return a if a.ndim == 2 else matrix(a)


@helper
def switched(subject: Value) -> str | float:
    """The subject of MATLAB's ``switch``, as a number or a str that ``==`` can compare.

    Examples
    --------
    >>> switched([[2]]), switched('traingd')
    (2.0, 'traingd')
    """
    subject = simple(widened(subject) if type(subject) is Typed else array(subject))
    if isinstance(subject, (str, float, np.bool_)):
        return subject if isinstance(subject, str) else float(subject)
    if array(subject).shape != (0, 0):
        raise ValueError("switch takes one number or a string")
    return math.nan  # which equals no case

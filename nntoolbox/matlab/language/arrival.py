"""Forms that a value of any class is put in once, so that the lines after need no helpers."""

import math

import numpy as np

from ...core.containers import Handle, LiveRecord, Value
from ..registry import helper
from .control import switch_subject
from .sharing import set_apart
from .subscripts import at
from .values import Held, array, has_value, matrix, numeric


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
    if isinstance(subject, (float, int)) or type(subject) is str:
        return subject
    subject = switch_subject(subject)
    if isinstance(subject, (str, float, np.bool_)):
        return subject if isinstance(subject, str) else float(subject)
    return math.nan  # which equals no case


@helper
def whole(n: Held) -> Held:
    """A size as an int, which ``range`` takes and on which arithmetic is quick.

    Examples
    --------
    >>> whole([[3.0]])
    3
    """
    if type(n) is int or not has_value(n):
        return n
    a = numeric(n)
    if a.size != 1 or not float(a.item()).is_integer():
        raise ValueError(f"a size must be one whole number, but this is {a.squeeze()}")
    return int(a.item())


@helper
def subscript(k: Value) -> int:
    """One of MATLAB's subscripts as an int, checked to be at least 1 so that ``k - 1`` is NumPy's.

    Examples
    --------
    >>> subscript(3.0)
    3
    """
    return at(k) + 1

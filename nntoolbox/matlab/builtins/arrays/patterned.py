"""Matrices that follow from a formula."""

from collections.abc import Sequence

import numpy as np

from ....core.checks import count
from ....core.containers import Value
from ....results import Results
from ...language.values import numeric, simple
from ...registry import builtin
from ..arguments import flat, several


@builtin("Making matrices")
def hankel(first: Value, last: Value | None = None) -> Value:
    """MATLAB's ``hankel(first, last)``: equal anti-diagonals, from the first column and the last
    row, which is by default zeros.

    >>> hankel([[1, 2]], [[2, 3, 4]])
    array([[1., 2., 3.],
           [2., 3., 4.]])
    """
    column = flat(first)
    row = np.zeros(len(column)) if last is None else flat(last)
    values = np.concatenate([column, row[1:]])
    return simple(values[np.add.outer(np.arange(len(column)), np.arange(len(row)))])


@builtin("Making matrices")
def vander(v: Value) -> Value:
    """MATLAB's ``vander(v)``: the powers of v in columns, the highest first.

    >>> vander([[2, 3]])
    array([[2., 1.],
           [3., 1.]])
    """
    return simple(np.vander(flat(v)))


@builtin("Making matrices")
def hilb(n: Value) -> Value:
    """MATLAB's ``hilb(n)``: the matrix of 1/(i + j - 1).

    >>> hilb(2)[0]
    array([1. , 0.5])
    """
    k = np.arange(count(n, "n"))
    return simple(1 / (np.add.outer(k, k) + 1))


def _not_drawn(texts: Sequence[str | None], nargout: int) -> str | None:
    return None if nargout else "peaks does not draw; write [X, Y, Z] = peaks; surf(X, Y, Z)"


@builtin("Making matrices", results=3, check=_not_drawn)
def peaks(x: Value = 49, y: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``Z = peaks(n)``, ``peaks(v)``, ``peaks(X, Y)`` and ``[X, Y, Z] = peaks(...)``: a
    surface of three hills and some hollows, by default over -3 to 3.

    >>> round(float(peaks(0, 0)), 4)
    0.981
    """
    if y is None:
        ticks = np.linspace(-3, 3, count(x, "n")) if numeric(x).size == 1 else flat(x)
        X, Y = np.meshgrid(ticks, ticks)
    else:
        X, Y = numeric(x).copy(), numeric(y).copy()
    Z = (
        3 * (1 - X) ** 2 * np.exp(-(X**2) - (Y + 1) ** 2)
        - 10 * (X / 5 - X**3 - Y**5) * np.exp(-(X**2) - Y**2)
        - np.exp(-((X + 1) ** 2) - Y**2) / 3
    )
    return several([X, Y, Z] if nargout > 1 else [Z], nargout)

"""Sums and means of a matrix's elements, as measures of a network's error."""

import math
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, numbers
from ..core.containers import is_cell
from ..core.nargout import Gives, wanted
from ..core.releases import skips_nonfinite
from ..results import Nargout, Results


class Criterion(NamedTuple):
    """A performance function of a network object."""

    power: int  # of each error's size; 0 for the cross-entropy
    is_sum: bool = False


CRITERIA = {
    "mse": Criterion(2),
    "msereg": Criterion(2),
    "sse": Criterion(2, True),
    "mae": Criterion(1),
    "sae": Criterion(1, True),
    "crossentropy": Criterion(0),
}

_DOC = """The {kind} of the {terms} of all elements{note}.

MATLAB: ``s = {name}(A)``, ``[s, n] = {name}(A)``.

Once release 7 is in use, NaN and Inf are left out.

Parameters
----------
A : array_like of any shape, or a cell of such
nargout : int, optional
    1 by default.

Returns
-------
s : float
n : int
    The number of elements that counted.

Examples
--------
>>> {name}([[1, -2], [3, 4]])
{result}
"""


def elements(A: object, name: str) -> Matrix:
    """All the numbers of a matrix or a cell, as a 1-D array."""
    if isinstance(A, np.ndarray) and is_cell(A):
        return np.concatenate([[], *(elements(item, name) for item in np.ravel(A, order="F"))])
    return numbers(A, name).ravel()


def _total(
    name: str, result: float, note: str = ""
) -> Gives[[ArrayLike], float, float, Results[float]]:
    is_mean, of_squares = name.startswith("mean"), name.endswith("sqr")

    def add_up(values: Matrix) -> float:
        return float(values @ values if of_squares else np.abs(values).sum())

    def total(A: ArrayLike, *, nargout: Nargout | None = None) -> float | Results[float]:
        value = add_up(values := elements(A, "A"))
        if not math.isfinite(value) and skips_nonfinite():
            value = add_up(values := values[np.isfinite(values)])
        if is_mean:
            value = value / len(values) if len(values) else math.nan
        return Results([value, len(values)]) if wanted(nargout, 2, default=1) == 2 else value

    kind, terms = "mean" if is_mean else "sum", "squares" if of_squares else "sizes"
    total.__name__ = total.__qualname__ = name
    total.__doc__ = _DOC.format(name=name, kind=kind, terms=terms, note=note, result=result)
    return cast("Gives[[ArrayLike], float, float, Results[float]]", total)


sumsqr = _total("sumsqr", 30.0, " (equation 6.3, without its half)")
meansqr = _total("meansqr", 7.5, "; NaN if there are none")
sumabs = _total("sumabs", 10.0)
meanabs = _total("meanabs", 2.5, "; NaN if there are none")


def squares(E: Matrix) -> float:
    """The sum of squares in every release: NaN and Inf show in it."""
    flat = E.ravel()
    return float(flat @ flat)

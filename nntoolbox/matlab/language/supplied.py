"""A function that the user supplies in Python, where MATLAB or a toolbox had it."""

import inspect
from collections.abc import Callable
from typing import cast

import numpy as np

from ...core.containers import Struct, Value, duplicate
from ...core.errors import Unsupported
from ...core.integers import Typed
from ...core.nargout import leading
from ...results import Results
from ..registry import helper
from .values import Unset, array, plainest

_NUMBERS = (int, float, complex, np.number, np.bool_)


def _given(x: Value | Unset) -> object:
    if isinstance(x, (*_NUMBERS, Unset)):
        return array(x)
    return duplicate(x)  # the function may change it in place


def _taken(x: object, name: str) -> Value:
    """What is no array, such as a fitted model, stays as it is, for another supplied function."""
    if isinstance(x, dict):
        return Struct(**{key: _taken(value, name) for key, value in x.items()})
    if not (isinstance(x, (*_NUMBERS, list, tuple)) or hasattr(x, "__array__")):
        return cast("Value", x)
    a = x.copy() if isinstance(x, Typed) else np.array(x)
    if a.dtype.kind == "c":
        raise Unsupported(f"{name} gave complex numbers; return their real part or their size")
    if a.ndim == 1 and a.size > 1:
        raise Unsupported(
            f"{name} gave a 1-D array, which could be a row or a column; return x.reshape(1, -1) "
            "or x.reshape(-1, 1)"
        )
    if a.dtype.kind in "iu" and a.dtype.itemsize < 4:  # wider ones are NumPy's counts and places
        return np.atleast_2d(a).view(Typed)
    return plainest(array(a))


@helper
def supplied(function: Callable[..., object]) -> Callable[..., object]:
    """A Python function as MATLAB would call it. Numbers go in as 2-D arrays, and text as str.

    It gives 2-D arrays or numbers, a dict for a struct, and several results as a tuple. If it has
    a parameter ``nargout``, that is told how many are wanted.

    Examples
    --------
    >>> supplied(lambda x: x @ np.ones((1, 2)))(3)
    array([[3., 3.]])
    """
    name = function.__name__
    is_told = "nargout" in inspect.signature(function).parameters

    def called(*args: Value, nargout: int = 1) -> object | Results:
        found = function(*map(_given, args), **({"nargout": nargout} if is_told else {}))
        values = found if isinstance(found, tuple) else () if found is None else (found,)
        if nargout > len(values):
            raise Unsupported(f"{nargout} results are asked of {name}, which gave {len(values)}")
        taken = [_taken(value, name) for value in values[: max(nargout, 1)]]
        return leading(taken, len(taken)) if taken else None

    called.__name__ = name
    return called

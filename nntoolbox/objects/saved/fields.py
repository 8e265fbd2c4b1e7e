"""The fields of MATLAB's objects, each read as the type that it must have."""

import numpy as np

from ...core.checks import Matrix, describe, numbers
from ...core.containers import Struct, Value, duplicate, is_cell
from ...files.mat.instances import Foreign
from ..data.arguments import is_empty
from ..parameters import Parameters, stored
from .soundness import damaged


def text(owner: Struct, name: str, default: str | None = None) -> str:
    value = owner[name] if default is None else vars(owner).get(name, default)
    if not (isinstance(value, str) or is_empty(value)):
        raise damaged(f"{name} is not text")
    return value if isinstance(value, str) else ""


def matrix(owner: Struct, name: str, shape: tuple[int, int]) -> Matrix:
    return shaped(numbers(owner[name], name), name, shape)


def shaped(array: np.ndarray, name: str, shape: tuple[int, int]) -> np.ndarray:
    """MATLAB's empty arrays come in several shapes; any other must have exactly this one."""
    if array.shape != shape and (array.size or 0 not in shape):
        raise damaged(f"{name} is {describe(array.shape)}, but must be {describe(shape)}")
    return array.reshape(shape)


def cell(owner: Struct, name: str, shape: tuple[int, int]) -> np.ndarray:
    value = owner[name]
    if not (isinstance(value, np.ndarray) and (is_cell(value) or not value.size)):
        raise damaged(f"{name} is not a cell array")
    # Either way round will do for a list.
    return shaped(value.T if 1 in shape and value.T.shape == shape else value, name, shape)


def struct(value: Value, name: str) -> Struct:
    """A struct, for which MATLAB may store [] if it has no fields."""
    if not (isinstance(value, Struct) or is_empty(value)):
        raise damaged(f"{name} is not a struct")
    return value if isinstance(value, Struct) else Struct()


def plain(value: Value) -> Value:
    """A copy, with a plain number for a 1x1 matrix."""
    if isinstance(value, np.ndarray) and value.size == 1 and value.dtype.kind in "bf":
        return value.item()  # type: ignore[no-any-return]
    return duplicate(value)


def settings(kind: str, function: str, given: Value, release: int) -> Parameters:
    """The stored settings of a function. Those that only training uses are checked by it."""
    fields = vars(given) if isinstance(given, Struct) else {}
    fields = {name: value for name, value in fields.items() if not isinstance(value, Foreign)}
    result = stored(kind, function, release, {name: plain(v) for name, v in fields.items()})
    result._assigned = set(fields)
    return result

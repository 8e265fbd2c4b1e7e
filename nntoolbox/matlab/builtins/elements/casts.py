"""Making integers and singles. ``core.integers`` has their arithmetic."""

from collections.abc import Callable

import numpy as np

from ....core.containers import Value
from ....core.errors import Unsupported
from ....core.integers import CLASSES, INTEGERS, LIMITS, Typed, typed
from ...language.values import array, characters, double, logical, numeric, simple
from ...registry import builtin
from ..arguments import text_of
from ..containers.classes import class_

GROUP = "Integers"


def _caster(name: str) -> Callable[[Value], Value]:
    def converted(x: Value) -> Value:
        return typed(x if type(x) is Typed else numeric(x), CLASSES[name])

    how = "to 7 digits" if name == "single" else "to whole numbers, and held within that class"
    return builtin(GROUP, usage=f"{name}(x): rounded {how}", gives="typed")(converted)


int8, int16, int32, int64, single = map(_caster, ["int8", "int16", "int32", "int64", "single"])
uint8, uint16, uint32, uint64 = map(_caster, ["uint8", "uint16", "uint32", "uint64"])
_OTHERS: dict[str, Callable[[Value], Value]] = {
    "double": double,
    "logical": logical,
    "char": lambda x: simple(characters(x)),
}


@builtin(GROUP)
def cast(x: Value, kind: Value, model: Value | None = None) -> Value:
    """MATLAB's ``cast(x, 'uint8')`` and ``cast(x, 'like', y)``.

    >>> print(cast([[2.5, 300]], 'uint8'))
    [[  3 255]]
    """
    name = text_of(kind, "the class")
    name = class_(model) if name == "like" and model is not None else name
    if name in _OTHERS:
        return _OTHERS[name](array(x).copy())
    if name not in CLASSES:
        raise Unsupported(f"cast: {name!r} is not a class of numbers")
    return typed(x if type(x) is Typed else numeric(x), CLASSES[name])


def _limit(name: str, end: int) -> Callable[[Value], Value]:
    def limit(kind: Value = "int32") -> Value:
        if (dtype := INTEGERS.get(text_of(kind, "the class"))) is None:
            raise ValueError(f"{name}: {kind!r} is not a class of integers")
        return np.array([[LIMITS[dtype][end]]], dtype).view(Typed)

    return builtin(GROUP, usage=f"{name}('uint8'): that end of the class's range")(limit)


intmin, intmax = _limit("intmin", 0), _limit("intmax", 1)

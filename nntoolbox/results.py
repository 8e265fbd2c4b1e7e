"""Several results from one call. Users' pickles name this module, so it stays here."""

from typing import Any, NoReturn, SupportsIndex, TypeAlias

import numpy as np

# What a call with several results gives. Each one's type depends on its position, on nargout and
# on the number of layers, and a union of them would make a user's correct ``W @ P`` a type error.
Several: TypeAlias = Any

_ADVICE = (
    "this call returned several results, not one matrix. Unpack them, as in "
    "[W, B] = rands(S, R), or ask for the first alone with nargout=1"
)


class Results(tuple[Several, ...]):
    """The results of one call: a tuple that cannot be mistaken for a matrix.

    It stands for MATLAB's ``[a, b] = f(...)``. A plain tuple would let ``0*W`` or ``W @ P``
    through with a wrong answer, so arithmetic and conversion to an array are refused.

    Examples
    --------
    >>> rands(5, 2)
    Results(5x2 matrix, 5x1 matrix)
    >>> 0 * rands(5, 2)
    Traceback (most recent call last):
    TypeError: this call returned several results, not one matrix. Unpack them, ...
    """

    __slots__ = ()

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError(_ADVICE)

    __array__ = __array_ufunc__ = __float__ = __neg__ = __pos__ = __abs__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse
    __matmul__ = __rmatmul__ = __truediv__ = __rtruediv__ = __pow__ = __rpow__ = _refuse
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = _refuse

    def __getitem__(self, key: SupportsIndex | slice) -> Several:
        return self._refuse() if isinstance(key, tuple) else super().__getitem__(key)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"no attribute {name!r}: {_ADVICE}")

    def __repr__(self) -> str:
        parts = (
            "x".join(map(str, item.shape)) + " matrix"
            if isinstance(item, np.ndarray)
            else repr(item)
            for item in self
        )
        return f"Results({', '.join(parts)})"

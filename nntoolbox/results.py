"""Several results from one call. Users' pickles name this module, so it stays here."""

from typing import TYPE_CHECKING, NewType, NoReturn, SupportsIndex, TypeAlias, TypeVar

import numpy as np

T = TypeVar("T", covariant=True)

# The annotation of nargout under a decorator that types each call. Were it a plain int, a call
# would also fit the decorator's last form, and mypy would give Any for arrays of unknown dtype.
Nargout = NewType("Nargout", int)

_ADVICE = (
    "this call returned several results, not one matrix. Unpack them, as in "
    "[W, B] = rands(S, R), or ask for the first alone with nargout=1"
)


class Results(tuple[T, ...]):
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

    if not TYPE_CHECKING:  # a type checker would take these for things that a user may do

        def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
            raise TypeError(_ADVICE)

        __array__ = __array_ufunc__ = __float__ = __neg__ = __pos__ = __abs__ = _refuse
        __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse
        __matmul__ = __rmatmul__ = __truediv__ = __rtruediv__ = __pow__ = __rpow__ = _refuse
        __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _refuse
        __lt__ = __le__ = __gt__ = __ge__ = _refuse

        def __getitem__(self, key: SupportsIndex | slice) -> T | tuple[T, ...]:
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


# All that a classic trainer may give, whatever ``nargout`` is.
Several: TypeAlias = np.ndarray | Results[np.ndarray | int | None]


class Trained(Results[np.ndarray | int | None]):
    """A classic trainer's results, which also have names: W1, B1, W2, ..., TE and TR.

    ``layers`` is W, B and F for each layer, as ``simuff`` and the trainers take them.

    Examples
    --------
    >>> r = trainbp(0, 0, 'purelin', [[1, 2]], [[2, 4]], lr=0.1, verbose=False)
    >>> r.TE, simuff([[3]], *r.layers).round(1)
    (72, array([[5.7]]))
    """

    def __getstate__(self) -> dict[str, object]:
        names = dict(vars(self))
        if any(map(callable, names.get("layers", ()))):
            del names["layers"]  # pickle cannot store a user's own transfer function
        return names

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> NoReturn:
            names = ", ".join(vars(self))
            raise AttributeError(f"no attribute {name!r}: the names are {names}, and {_ADVICE}")

"""MATLAB's integer classes and ``single``."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from .errors import Unsupported

SINGLE = np.dtype(np.float32)
INTEGERS = {f"{u}int{n}": np.dtype(f"{u}int{n}") for n in (8, 16, 32, 64) for u in ("", "u")}
CLASSES = {**INTEGERS, "single": SINGLE}
LIMITS = {dtype: (np.iinfo(dtype).min, np.iinfo(dtype).max) for dtype in INTEGERS.values()}
_ALMOST_HALF = np.nextafter(0.5, 0)  # adding 0.5 would round this number up too
_EXACT = 2**53
_ARITHMETIC = {np.add, np.subtract, np.multiply, np.divide, np.power, np.square, np.negative,
               np.positive, np.absolute, np.sign, np.floor, np.ceil, np.trunc}  # fmt: skip
_TESTS = {np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.isnan,
          np.isinf, np.isfinite, np.logical_and, np.logical_or, np.logical_not}  # fmt: skip


class Typed(np.ndarray):
    """An array of an integer class or of singles. Its operators are MATLAB's, or they raise.

    NumPy's own integers wrap around, and turn into doubles beside one. So even one element is held
    as a 1x1 of this class. ``np.asarray`` and ``astype`` give plain arrays.
    """

    __array_priority__ = 1.0  # np.concatenate keeps the class

    def __array_ufunc__(
        self, ufunc: np.ufunc, method: str, *inputs: ArrayLike, **options: object
    ) -> object:
        arrays = [np.asarray(x) for x in inputs]
        if method != "__call__" or options:  # I.max() or I += 1, which no port writes
            if isinstance(out := options.get("out"), tuple):
                if ufunc in _ARITHMETIC and type(out[0]) is Typed:
                    out[0][...] = ufunc(*inputs)
                    return out[0]
                options["out"] = tuple(map(np.asarray, out))
            return getattr(ufunc, method)(*arrays, **options)
        if (ndim := max([a.ndim for a in arrays])) > 2:  # MATLAB pairs them from the first
            arrays = [a.reshape(a.shape + (1,) * (ndim - a.ndim)) for a in arrays]
        dtype = common_class(inputs)
        if dtype == SINGLE:
            with np.errstate(all="ignore"):
                result = ufunc(*(a.astype(SINGLE, copy=False) for a in arrays))
            return result if ufunc in _TESTS else result.view(Typed)
        if ufunc in _TESTS:
            return ufunc(*(a.astype(float) if a.size == 1 else a for a in arrays))
        if ufunc not in _ARITHMETIC:
            raise needs_double(dtype)
        if len(arrays) == 2 and arrays[0].dtype != arrays[1].dtype:
            _require_combinable(inputs, dtype)
        with np.errstate(all="ignore"):
            return typed(ufunc(*map(as_doubles, arrays)), dtype)

    def __getitem__(self, key: object) -> "Typed":  # type: ignore[override]
        part = super().__getitem__(key)  # type: ignore[call-overload]
        return part if type(part) is Typed else np.array(part, ndmin=2).view(Typed)

    def __setitem__(self, key: object, value: ArrayLike) -> None:  # type: ignore[override]
        new = np.asarray(typed(value, self.dtype) if self.dtype in CLASSES.values() else value)
        super().__setitem__(key, new.flat[0] if new.size == 1 else new)  # type: ignore[call-overload]

    def astype(self, *args: object, **options: object) -> np.ndarray:  # type: ignore[override]
        return np.asarray(self).astype(*args, **options)  # type: ignore[call-overload, no-any-return]


def is_integer(x: object) -> bool:
    return type(x) is Typed and x.dtype.kind != "f"


def common_class(values: Iterable[object]) -> np.dtype:
    """Of these, one of which is ``Typed``: the first integer class, or else single."""
    return next((x.dtype for x in values if type(x) is Typed and x.dtype.kind != "f"), SINGLE)


def needs_double(dtype: np.dtype) -> Unsupported:
    return Unsupported(
        f"this value is {dtype.name}, and here it cannot be rounded and saturated as MATLAB "
        "would. Convert it first, as in double(I)"
    )


def _require_combinable(operands: Iterable[object], dtype: np.dtype) -> None:
    a, b = operands
    if is_integer(a) == is_integer(b) or np.size(a) != 1 != np.size(b):  # type: ignore[arg-type]
        raise Unsupported(
            f"as in MATLAB, {dtype.name} values combine only with {dtype.name} values or with one "
            "double. Convert them first, as in double(I)"
        )


def _require_exact(a: np.ndarray) -> None:
    if a.size and max(int(a.max()), -int(a.min())) >= _EXACT:
        raise Unsupported("arithmetic on 64-bit integers is supported only below 2^53")


def as_doubles(a: np.ndarray) -> np.ndarray:
    """For a result that goes back into the class, so no digit may be lost."""
    if a.dtype.char in "lLqQ" and a.ndim:
        _require_exact(np.asarray(a))
    return a.astype(float, copy=False)


def typed(values: ArrayLike, dtype: np.dtype) -> Typed:
    """MATLAB's ``uint8(x)`` and its kin: halves go away from zero, the ends hold, and NaN is 0."""
    a = np.asarray(values)
    if dtype == SINGLE or a.dtype == dtype or a.dtype == bool:
        with np.errstate(over="ignore"):
            return np.array(a, dtype, ndmin=2 * (not a.ndim)).view(Typed)
    low, high = LIMITS[dtype]
    a = np.fmin(np.fmax(np.atleast_1d(as_doubles(a)), float(low)), float(high))
    if low:
        a[np.isnan(values)] = 0
    a += np.copysign(_ALMOST_HALF, a) if low else _ALMOST_HALF
    if dtype.itemsize == 8:
        _require_exact(a)
    return a.astype(dtype).reshape(np.shape(values) or (1, 1)).view(Typed)

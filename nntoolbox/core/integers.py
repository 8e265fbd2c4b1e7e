"""MATLAB's integer classes and ``single``."""

import operator
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import ArrayLike

from .containers import Struct
from .errors import Unsupported

SINGLE = np.dtype(np.float32)
INTEGERS = {f"{u}int{n}": np.dtype(f"{u}int{n}") for n in (8, 16, 32, 64) for u in ("", "u")}
CLASSES = {**INTEGERS, "single": SINGLE}
LIMITS = {dtype: (np.iinfo(dtype).min, np.iinfo(dtype).max) for dtype in INTEGERS.values()}
_NARROW = {dtype for dtype in LIMITS if dtype.itemsize < 8}
_ALMOST_HALF = float(np.nextafter(0.5, 0))  # adding 0.5 would round this number up too
_EXACT = 2**53
_OPERATORS = ("add", "sub", "mul", "truediv")
_ARITHMETIC = {np.add, np.subtract, np.multiply, np.divide, np.power, np.square, np.negative,
               np.positive, np.absolute, np.sign, np.floor, np.ceil, np.trunc}  # fmt: skip
_TESTS = {np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal, np.isnan,
          np.isinf, np.isfinite, np.logical_and, np.logical_or, np.logical_not}  # fmt: skip


def _quick(name: str, is_reflected: bool = False) -> Callable[["Typed", object], object]:
    """An operator that is many times quicker on two single numbers, for loops over pixels."""
    apply, usual = getattr(operator, name), getattr(np.ndarray, f"__{'r' * is_reflected}{name}__")

    def method(self: "Typed", other: object) -> object:
        dtype = self.dtype
        is_alike = type(other) is Typed and other.size == 1 and other.dtype == dtype
        if not (
            self.size == 1 and dtype in _NARROW and (is_alike or isinstance(other, (int, float)))
        ):
            return usual(self, other)
        x, y = self.item(), float(other)  # type: ignore[arg-type]
        try:
            result = apply(y, x) if is_reflected else apply(x, y)
        except ZeroDivisionError:
            return usual(self, other)
        return np.array(result, ndmin=2) if type(result) is bool else _one(result, dtype)

    return method


def _one(number: float, dtype: np.dtype) -> "Typed":
    low, high = LIMITS[dtype]
    if low < number < high:
        whole = int(number + (_ALMOST_HALF if number > 0 else -_ALMOST_HALF))
    else:
        whole = low if number <= low else high if number >= high else 0
    return np.array(whole, dtype, ndmin=2).view(Typed)


class Typed(np.ndarray):
    """An array of an integer class or of singles. Its operators are MATLAB's, or they raise.

    NumPy's own integers wrap around, and turn into doubles beside one. So even one element is held
    as a 1x1 of this class. ``np.asarray`` and ``astype`` give plain arrays.
    """

    __array_priority__ = 1.0  # np.concatenate keeps the class

    __add__, __sub__, __mul__, __truediv__ = map(_quick, _OPERATORS)  # type: ignore[assignment]
    __radd__, __rsub__, __rmul__, __rtruediv__ = (_quick(name, True) for name in _OPERATORS)  # type: ignore[assignment]
    __lt__, __le__, __gt__, __ge__, __eq__ = map(_quick, ["lt", "le", "gt", "ge", "eq"])  # type: ignore[assignment]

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
            large = [a for a in arrays if a.size > 1]
            if len(large) == 1 and large[0].dtype == np.uint8 and large[0].size > 1000:
                levels = (np.arange(256.0) if a.size > 1 else as_doubles(a).flat[0] for a in arrays)
                return typed(ufunc(*levels), dtype)[large[0]]  # each level is worked out once
            return typed(ufunc(*map(as_doubles, arrays)), dtype)

    def __array_function__(self, *call: object) -> object:  # type: ignore[override]
        result = super().__array_function__(*call)  # type: ignore[arg-type]
        is_widened = type(result) is Typed and result.dtype == float  # as by np.hstack([I, x])
        return np.asarray(result) if is_widened else result

    def __getitem__(self, key: object) -> "Typed":  # type: ignore[override]
        part = super().__getitem__(key)  # type: ignore[call-overload]
        return part if type(part) is Typed else np.array(part, ndmin=2).view(Typed)

    def __setitem__(self, key: object, value: ArrayLike) -> None:  # type: ignore[override]
        new = (
            value
            if type(value) is Typed and value.dtype == self.dtype
            else typed(value, self.dtype)
        )
        super().__setitem__(key, new.item() if new.size == 1 else new)  # type: ignore[call-overload]

    def __float__(self) -> float:
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __str__(self) -> str:
        return str(np.asarray(self))

    def __repr__(self) -> str:
        return repr(np.asarray(self)).replace("array", "Typed", 1)

    def astype(self, *args: object, **options: object) -> np.ndarray:  # type: ignore[override]
        return np.asarray(self).astype(*args, **options)  # type: ignore[call-overload, no-any-return]


def is_integer(x: object) -> bool:
    return type(x) is Typed and x.dtype.kind != "f"


def holds_integers(x: object) -> bool:
    """Also at any depth of a container."""
    if isinstance(x, Struct):
        return any(map(holds_integers, vars(x).values()))
    if isinstance(x, np.ndarray) and x.dtype == object:
        return any(map(holds_integers, x.flat))
    return is_integer(x)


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
    if isinstance(values, (int, float)) and dtype in _NARROW:
        return _one(values, dtype)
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

"""Cells, structs, function handles, and the lack of a value.

A cell array is an ndarray of objects, as in ``scipy.io``. ``duplicate`` copies all that a container
holds; ``matlab.language.sharing`` has the cheaper copies of ported code.
"""

import copy
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, NoReturn, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from .checks import Shape, describe
from .errors import Unsupported

T = TypeVar("T")
Cell: TypeAlias = NDArray[np.object_]
MOST_CELLS, MOST_STRUCTS = 30_000_000, 2_000_000  # either takes a few hundred megabytes


class Record:
    """One value with named parts, which is 1x1 to MATLAB: a struct or a network."""


class LiveRecord(Record):
    """A network or a part of one, which a change to its fields reaches directly."""


class LiveCells:
    """A cell-like part of a network, such as ``net.IW``. Subscripts count from 0."""

    name: str
    shape: tuple[int, int]


class Struct(Record):
    """MATLAB's struct. Its fields are attributes; ``s["lambda"]`` reaches a field of any name.

    MATLAB: ``s = struct('lr', 0.1)``, ``s.lr``, ``s.(name)``.

    Examples
    --------
    >>> options = Struct(lr=0.1)
    >>> options.epochs = 500
    >>> options
    Struct(lr=0.1, epochs=500)
    """

    # It has no public methods, since any name may be a field. vars(s) lists the fields in order.

    def __init__(self, /, **fields: "Value") -> None:
        vars(self).update(fields)

    def __getattr__(self, name: str) -> "Value":
        fields = ", ".join(vars(self)) or "none"
        raise AttributeError(f"the struct has no field {name!r}; its fields are: {fields}")

    if TYPE_CHECKING:

        def __setattr__(self, name: str, value: "Value") -> None: ...

    def __getitem__(self, name: "str | tuple[int, int]") -> "Value":
        if type(name) is tuple and len(name) == 2:  # as a 1x1 struct array
            return cell_of([self])[name]  # type: ignore[no-any-return]
        if not isinstance(name, str):
            raise TypeError("the name of a field must be text")
        return getattr(self, name)  # type: ignore[no-any-return]

    def __setitem__(self, name: str, value: "Value") -> None:
        if not (isinstance(name, str) and name.isidentifier() and name[0].isalpha()):
            raise ValueError(f"{name!r} cannot be the name of a field")
        setattr(self, name, value)

    __iter__ = None  # or Python would iterate through __getitem__

    def __repr__(self) -> str:
        def brief(value: object) -> str:
            if isinstance(value, np.ndarray):
                return f"<{describe(value.shape)} {'cell' if is_cell(value) else 'array'}>"
            return repr(value.item() if isinstance(value, np.generic) else value)

        fields = ", ".join(f"{name}={brief(value)}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class _SeveralValues(AttributeError, Unsupported):
    """MATLAB takes the first of them, or passes them all on."""


class StructArray(np.ndarray):
    """Any number of structs but one, all with the same ``field_names``. See ``structs``."""

    field_names: tuple[str, ...] = ()
    repeats_one = False  # it was made from one struct, which a variable may still hold

    def __array_finalize__(self, source: object) -> None:
        self.field_names = getattr(source, "field_names", ())
        self.repeats_one = getattr(source, "repeats_one", False)

    def __getattr__(self, name: str) -> NoReturn:
        raise _SeveralValues(
            f".{name} needs one struct, but this is a {describe(self.shape)} struct array; "
            f"pick one, or write [s.{name}]"
        )


class Unset:
    """What a variable holds before it has a value. Any use of it is an error.

    None would not do, since the toolbox takes None for "no bias".

    Examples
    --------
    >>> Unset('B1') + 1
    Traceback (most recent call last):
    NameError: B1 has no value
    """

    def __init__(self, name: str = "a variable or argument", reason: str = "") -> None:
        self._name, self._reason = name, reason

    def refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise NameError(f"{self._name} has no value{self._reason}")

    __array__ = __array_ufunc__ = __bool__ = __float__ = __getitem__ = __setitem__ = refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __abs__ = refuse
    __matmul__ = __rmatmul__ = __truediv__ = __rtruediv__ = __pow__ = __rpow__ = refuse
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = __call__ = __str__ = refuse

    __hash__ = object.__hash__

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        self.refuse()

    def __repr__(self) -> str:
        return "unset"


unset = Unset()


class Handle:
    """MATLAB's function handle. It gives one result unless ``nargout=`` asks for more.

    MATLAB: ``f = @tansig``, ``f = @(x) x.^2``.

    Examples
    --------
    >>> square = Handle(lambda x: x * x, '@(x)x*x')
    >>> square(3), square
    (9, @(x)x*x)
    """

    def __init__(self, function: Callable[..., object], text: str = "") -> None:
        self.function, self.text = function, text or function.__name__

    def __call__(self, *args: object, nargout: int = 1) -> "Value":
        function = getattr(self.function, "__wrapped__", self.function)
        takes_nargout, parameters = _signature(getattr(function, "__code__", None))
        if len(args) < parameters and _is_ported(function):
            args += (unset,) * (parameters - len(args))  # MATLAB objects only if one is used
        if takes_nargout:
            return self.function(*args, nargout=nargout)  # type: ignore[return-value]
        if nargout > 1:
            raise TypeError(f"{self!r} gives one result, not {nargout}")
        result = self.function(*args)
        if result is None and nargout:
            raise TypeError(f"{self!r} gives no result")
        return result  # type: ignore[return-value]

    def __deepcopy__(self, memo: object) -> "Handle":
        return self

    def __reduce__(self) -> tuple[Callable[..., "Handle"], tuple[object, ...]]:
        """One of our functions goes by its public name, so that its module is free to move."""
        name = getattr(self.function, "__name__", "")
        for package in ("nntoolbox", "nntoolbox.matlab"):
            if getattr(sys.modules.get(package), name, None) is self.function:
                return handle_by_name, (package, name, self.text)
        return Handle, (self.function, self.text)

    def __repr__(self) -> str:
        return self.text if self.text.startswith("@") else f"@{self.text}"


def handle_by_name(package: str, name: str, text: str) -> Handle:
    return Handle(getattr(import_module(package), name), text)


@cache
def _signature(code: CodeType | None) -> tuple[bool, int]:
    """Whether a function takes ``nargout``, and how many arguments it names before any ``*``."""
    if code is None:
        return False, 0
    named = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return "nargout" in named, code.co_argcount


def _is_ported(function: object) -> bool:
    """It is no built-in, and has no defaults of its own."""
    package = str(getattr(function, "__module__", "")).partition(".")[0]
    return type(function) is FunctionType and package != "nntoolbox" and not function.__defaults__


# A matrix has two or more dimensions, and holds float64, bool, single characters or objects.
# A 1x1 matrix may also be a plain number, and a row of characters is a str.
Value: TypeAlias = np.ndarray | float | int | bool | np.bool_ | str | Record | Handle


def is_cell(value: object) -> bool:
    return type(value) is np.ndarray and value.dtype == object


def cell_of(items: Iterable[object], shape: Shape | None = None) -> Cell:
    """A cell array filled column by column; by default one row. The items are not copied."""
    flat = np.fromiter(items, dtype=object)
    return flat.reshape(shape or (min(len(flat), 1), len(flat)), order="F")


def require_room(shape: Shape, like: object = None) -> None:
    """Before a cell array of this shape is made, or a struct array if ``like`` is one."""
    kind, most = ("struct", MOST_STRUCTS) if isinstance(like, StructArray) else ("cell", MOST_CELLS)
    if math.prod(shape) > most:
        raise Unsupported(
            f"a {describe(shape)} {kind} array is larger than the limit of {most:,} {kind}s"
        )


def empty_cell(shape: Shape) -> Cell:
    """A cell array with ``[]`` in each place."""
    require_room(shape)
    made = np.empty(shape, dtype=object)
    made[...] = cell_of([np.zeros((0, 0))], (1,))  # one for all, as it has nothing to change
    return made


def structs(
    items: Sequence[Struct], shape: Shape | None = None, field_names: Iterable[str] = ()
) -> StructArray:
    """Structs with the same fields as an array. ``field_names`` are those of an empty one."""
    array = cell_of(items, shape).view(StructArray)
    array.field_names = tuple(vars(items[0]) if items else field_names)
    return array


UNCHANGING = frozenset([str, float, int, bool, np.float64, np.bool_])


def duplicate(value: T) -> T:
    """A copy that shares nothing that can change, even where ``value`` holds one part twice."""
    if type(value) in UNCHANGING:
        return value
    if isinstance(value, np.ndarray):
        twin = value.copy()
        if twin.dtype.hasobject and not UNCHANGING.issuperset(map(type, twin.flat)):
            places = twin.reshape(-1)
            for position, item in enumerate(places):
                places[position] = duplicate(item)
        return twin  # type: ignore[return-value]
    if type(value) is Struct:
        return Struct(**{name: duplicate(item) for name, item in vars(value).items()})  # type: ignore[return-value]
    if isinstance(value, Record):
        return copy.deepcopy(value)
    if isinstance(value, (str, float, int, np.generic)) or not hasattr(value, "__array__"):
        return value
    return duplicate(np.asarray(value))  # type: ignore[return-value]  # a network's IW, as a cell

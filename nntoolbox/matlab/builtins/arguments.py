"""How built-ins read their arguments and hand back their results."""

import math
from collections.abc import Callable, Sequence
from contextvars import copy_context
from typing import TypeAlias, TypeGuard, cast

import numpy as np

from ...core.checks import DOUBLE, Matrix, Shape, count, describe
from ...core.containers import Value, cell_of, is_cell
from ...core.errors import Unsupported
from ...core.nargout import leading, wanted
from ...core.shapes import dimensions
from ...results import Results
from ..language.values import (
    Array,
    array,
    as_text,
    characters,
    is_text,
    kind_of,
    numeric,
    simple,
    widened,
    with_dimensions,
)
from ..registry import F, FormCheck

# The types of the rows of tables
OfOne: TypeAlias = Callable[[Value], Value]
OfTwo: TypeAlias = Callable[[Value, Value], Value]
OfSeveral: TypeAlias = Callable[..., Value]


class Options:
    """The words that a built-in takes as options, from argument ``start`` (counted from 0) on.

    Given as ``check=``, it refuses any other word when porting; ``split`` does so when running.
    """

    def __init__(self, allowed: str, start: int = 1, most: int | None = None) -> None:
        self.allowed, self.start = allowed, start
        self.most = most  # arguments in all, where the signature does not say

    def __call__(self, texts: Sequence[str | None], nargout: int) -> str | None:
        if self.most is not None and len(texts) > self.most:
            return f"this function takes at most {self.most} arguments, not {len(texts)}"
        known = self.allowed.lower().split()
        for word in texts[self.start :]:
            if word and word[0].isalpha() and word.lower() not in known:
                choices = ", ".join(f"'{choice}'" for choice in self.allowed.split())
                return f"the option '{word}' is not supported; the options are {choices}"
        return None

    def word(self, value: Value) -> str:
        """One option, in lower case."""
        word = text_of(value, "an option")
        if word.lower() not in self.allowed.lower().split():
            raise Unsupported(
                f"the option '{word}' is not one of: {' '.join(self.allowed.split())}"
            )
        return word.lower()

    def split(self, args: Sequence[Value], numbers: int = 0) -> tuple[list[str], list[Value]]:
        """The options among ``args``, and the other arguments, up to ``numbers`` of them."""
        words = [self.word(arg) for arg in args if isinstance(arg, str)]
        others: list[Value] = [arg for arg in args if not isinstance(arg, str)]
        if len(others) > numbers:
            raise Unsupported(f"too many arguments that are not options ({self.allowed})")
        return words, others


class Settings:
    """The name-value pairs that ``function`` knows. A name may be cut short, in any letter case."""

    def __init__(self, function: str, names: str) -> None:
        self.function, self.names = function, names.split()

    def knows(self, name: Value) -> bool:
        return isinstance(name, str) and name.lower() in map(str.lower, self.names)

    def _in_full(self, name: Value) -> str:
        start = name.lower() if isinstance(name, str) else " "
        fits = [known.lower() for known in self.names if known.lower().startswith(start)]
        if len(fits) != 1 and start not in fits:
            choices = ", ".join(self.names)
            raise Unsupported(f"{self.function} has no option {name!r} here; use only {choices}")
        return min(fits)

    def read(self, args: Sequence[Value]) -> dict[str, Value]:
        """By their full names in lower case."""
        names = [*map(self._in_full, args[::2])]
        if len(args) % 2:
            raise ValueError(f"the option {args[-1]!r} of {self.function} needs a value")
        return dict(zip(names, args[1::2]))

    def check(self, first: int) -> FormCheck:
        """For pairs that end the call, and start at the argument ``first`` or later."""

        def check(texts: Sequence[str | None], nargout: int) -> str | None:
            try:
                for name in filter(None, texts[first:][-2::-2]):
                    self._in_full(name)
            except Unsupported as refusal:
                return str(refusal)
            return None

        return check


with np.errstate(all="ignore"):
    _QUIET = copy_context()


def quietly(function: F) -> F:
    """Overflow gives Inf, and 0/0 NaN, without a word. For pure arithmetic alone."""
    if np.__version__.startswith("1."):  # it keeps no settings in a context
        return np.errstate(all="ignore")(function)
    # Entering errstate takes as long as adding up a short vector.
    return cast(F, lambda *args: _QUIET.copy().run(function, *args))


def optional(arg: Value | None) -> list[Value]:
    """An argument to pass on, if it was given."""
    return [] if arg is None else [arg]


def is_given(arg: Value | None) -> TypeGuard[Value]:
    """``[]`` asks for the default."""
    return arg is not None and array(arg).size > 0


def before_text(args: Sequence[Value]) -> tuple[Sequence[Value], Sequence[Value]]:
    """The arguments before the first that is text, and the rest."""
    start = next((k for k, arg in enumerate(args) if isinstance(arg, str)), len(args))
    return args[:start], args[start:]


def pairs_of(args: Sequence[Value], function: str) -> list[tuple[str, Value]]:
    """Arguments that alternate between a name and its value."""
    if len(args) % 2:
        raise TypeError(f"{function} needs a value after each name")
    return [(text_of(name, f"a name in {function}"), x) for name, x in zip(args[::2], args[1::2])]


def several(results: Sequence[Array], nargout: int) -> Value | Results:
    """The first ``nargout`` results, each in its plainest form."""
    if nargout == 1:
        return simple(results[0])
    number = wanted(nargout or 1, len(results))
    return leading([simple(result) for result in results[:number]], number)


def along(a: Array, dim: Value | None) -> tuple[Array, int]:
    """``a`` and the axis to work along: ``dim``, or else the first whose length is not 1."""
    if dim is None:
        if a.ndim == 2:
            return a, int(len(a) == 1 != a.size)
        return a, next((axis for axis, length in enumerate(a.shape) if length != 1), 0)
    if isinstance(dim, np.ndarray) and dim.size > 1:
        raise Unsupported("dim must be one number; work along one dimension after the other")
    axis = count(dim, "dim", least=1) - 1
    return with_dimensions(a, axis + 1), axis


def flat(A: Value) -> Matrix:
    """The numbers of A, column by column, in one dimension."""
    return numeric(A).ravel(order="F")


def whole(A: Value, name: str, least: float = -math.inf) -> Matrix:
    a = numeric(A)
    if not (np.isfinite(a) & (a == np.floor(a)) & (a >= least)).all():
        bound = f" from {least:g} up" if math.isfinite(least) else ""
        raise ValueError(f"{name} must hold whole numbers{bound}")
    return a


def extent(a: Matrix) -> tuple[float, bool]:
    """The largest magnitude among the finite elements, and whether they are all whole."""
    if a.size < 30:  # Python is done before NumPy has started
        few = [*filter(math.isfinite, a.ravel().tolist())]
        return max(map(abs, few), default=0.0), all(map(float.is_integer, few))
    finite = np.abs(a[np.isfinite(a)])
    return float(finite.max(initial=0)), bool((finite == np.floor(finite)).all())


def shape_from(sizes: Sequence[Value]) -> Shape:
    if len(sizes) == 2 and type(i := sizes[0]) is int and type(j := sizes[1]) is int:
        return (i if i > 0 else 0), (j if j > 0 else 0)
    if len(sizes) == 1 and type(row := sizes[0]) is np.ndarray and row.dtype is DOUBLE:
        sizes = row[0].tolist() if row.shape == (1, 2) else sizes
    if 0 < len(sizes) < 3:
        m, n = sizes[0], sizes[-1]
        if isinstance(m, (int, float)) and isinstance(n, (int, float)):  # noqa: SIM102
            if m >= 0 and n >= 0 and float(m).is_integer() and float(n).is_integer():
                return int(m), int(n)
    if any(is_text(array(size)) for size in sizes):
        raise Unsupported("a size must be a number, not text")
    return dimensions([np.maximum(widened(size), 0) for size in sizes])  # zeros(1, -1) is empty


def plane(A: Value, function: str) -> Matrix:
    a = numeric(A)
    if a.ndim > 2:
        raise ValueError(f"{function} needs a matrix of two dimensions, not {describe(a.shape)}")
    return a


def square(A: Value, function: str) -> Matrix:
    a = numeric(A)
    if a.shape != (len(a), len(a)):
        raise ValueError(f"{function} needs a square matrix, not {describe(a.shape)}")
    return a


def is_string(x: Value | None) -> bool:
    """Whether x is one row of characters, or empty text."""
    if isinstance(x, np.ndarray):
        return is_text(x) and (x.size == 0 or x.shape == (1, x.size))
    return isinstance(x, str)


def is_cellstr(x: Value) -> bool:
    return is_cell(x) and all(map(is_string, items_of(x)))


def items_of(container: Value) -> list[Value]:
    """What a cell array or struct array holds, column by column. They are not copied."""
    return list(array(container).ravel(order="F"))


def text_of(x: Value, name: str) -> str:
    if isinstance(x, str):
        return x
    if not is_string(x):
        kind = "several rows" if is_text(array(x)) else kind_of(x)
        raise TypeError(f"{name} must be one row of text, not {kind}")
    return as_text(array(x))


def texts_of(x: Value, name: str) -> list[str]:
    """The strings in a cell array, or one string alone."""
    return [text_of(item, name) for item in (items_of(x) if is_cell(x) else [x])]


def rows_of(a: Array) -> list[str]:
    if a.dtype == object or a.ndim > 2:
        raise TypeError(f"rows of text are needed here, not {kind_of(a)}")
    return [as_text(row) for row in characters(a if is_text(a) else whole(a, "text", 0))]


def stacked(rows: list[str]) -> Value:
    if len(rows) == 1 and rows[0]:
        return str(rows[0])
    width = max(map(len, rows), default=0)
    return simple(
        np.array([list(row.ljust(width)) for row in rows], "U1").reshape(len(rows), width)
    )


def each_text(change: Callable[[Value], Value], x: Value) -> Value:
    """``change(x)``; for a cell array, a cell array of the same shape with each item changed."""
    if is_cell(x):
        return cell_of([change(item) for item in items_of(x)], array(x).shape)
    return change(x)

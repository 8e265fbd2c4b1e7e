"""The ``nargout`` keyword, and what it means to a type checker.

A function with several results is annotated with all that it can return. One of the decorators
here then tells a type checker which of those a call gets. They do nothing at run time.
"""

from collections.abc import Callable, Sequence
from typing import Literal, ParamSpec, Protocol, TypeAlias, TypeVar, cast, overload

from ..results import Results
from .checks import Matrix, count
from .containers import Value

Arguments = ParamSpec("Arguments")
T = TypeVar("T")
Usual = TypeVar("Usual", covariant=True)
First = TypeVar("First", covariant=True)
More = TypeVar("More", covariant=True)

Matrices: TypeAlias = Matrix | Results[Matrix]
Outcome: TypeAlias = Value | Results[Value | None]  # all that any call may give


class Gives(Protocol[Arguments, Usual, First, More]):
    """A function's result without ``nargout``, with ``nargout=1``, and with a larger one."""

    __name__: str

    # Python's types cannot add a keyword to Arguments, so only the last form checks them.
    @overload
    def __call__(self, *args: object, nargout: Literal[1], **kwargs: object) -> First: ...
    @overload
    def __call__(self, *args: object, nargout: int, **kwargs: object) -> More: ...
    @overload
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Usual: ...


def usually_all(
    function: Callable[Arguments, Matrices],
) -> Gives[Arguments, Results[Matrix], Matrix, Results[Matrix]]:
    """Mark a function that gives all its matrices, unless ``nargout`` asks for fewer."""
    return cast("Gives[Arguments, Results[Matrix], Matrix, Results[Matrix]]", function)


def usually_one(
    function: Callable[Arguments, Matrices],
) -> Gives[Arguments, Matrix, Matrix, Results[Matrix]]:
    """Mark a function that gives one matrix, unless ``nargout`` asks for more."""
    return cast("Gives[Arguments, Matrix, Matrix, Results[Matrix]]", function)


def wanted(nargout: float | None, most: int, *, least: int = 1, default: int | None = None) -> int:
    """Check ``nargout`` before any work is done, and return the number of results to give."""
    if nargout is None:
        return default or most
    number = count(nargout, "nargout") or min(least, 1)  # a statement shows the first result
    if not least <= number <= most:
        allowed = f"from {least} to {most}" if least < most else str(most)
        raise ValueError(f"nargout is {number}, but must be {allowed} for this call")
    return number


def leading(values: Sequence[T], number: int) -> T | Results[T]:
    """The first ``number`` values; one value comes bare."""
    return values[0] if number == 1 else Results(values[:number])

"""Functions as values: their arguments and results, handles, and calls by name."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeAlias, TypeVar

from ...core.containers import Handle, Struct, Value
from ...core.errors import Unsupported
from ...core.nargout import leading, wanted
from ...results import Results
from ..registry import BUILTINS, builtin, helper
from .search import has_function_file
from .sharing import set_apart
from .values import Held, Unset, has_value, kind_of

helper(Handle)
helper(Struct)

Function: TypeAlias = Callable[..., object]
P = ParamSpec("P")
T = TypeVar("T")
_NO_VALUES = frozenset([Unset, type(None)])


@helper
def given(*arguments: Held) -> int:
    """MATLAB's ``nargin``: how many of a function's arguments were passed.

    Examples
    --------
    >>> given(0.1, Unset())
    1
    """
    return max((k for k, value in enumerate(arguments, 1) if has_value(value)), default=0)


@helper
def optional_arguments(function: Callable[P, T]) -> Callable[P, T]:
    """For a function that asks which arguments it was given: one with no value is an error.

    Examples
    --------
    >>> optional_arguments(lambda a=Unset(): given(a))(Unset('b'))
    Traceback (most recent call last):
    NameError: b has no value
    """

    @wraps(function)
    def checked(*args: P.args, **options: P.kwargs) -> T:
        for arg in args:
            if type(arg) is Unset:
                arg.refuse()
        return function(*args, **options)

    return checked


@helper
def outputs(nargout: int, *values: Held) -> Held | Results:
    """What a MATLAB function returns when asked for ``nargout`` of its results.

    Examples
    --------
    >>> outputs(1, 0.02, 400), outputs(2, 0.02, 400)
    (0.02, Results(0.02, 400))
    """
    if type(nargout) is int and 0 < nargout <= len(values):
        asked = values[:nargout]
        if _NO_VALUES.isdisjoint(map(type, asked)):
            return values[0] if nargout == 1 else Results(asked)
    if nargout > len(values):
        raise ValueError(f"{nargout} results are asked of a function that gives {len(values)}")
    for number, value in enumerate(values[: wanted(nargout, len(values), least=0)], 1):
        if isinstance(value, Unset):
            raise NameError(f"the function did not assign its result {value._name}")
        if value is None:
            raise NameError(f"the function did not assign its result number {number}")
    return leading(values, max(nargout, 1)) if values and has_value(values[0]) else None


@builtin("Functions", gives="function")
def str2func(name: Value) -> Handle:
    """MATLAB's ``str2func(name)``: a handle to the function of that name.

    Examples
    --------
    >>> str2func('tansig')
    @tansig
    """
    if isinstance(name, Handle):
        return name
    if not isinstance(name, str):
        raise TypeError(f"a function's name or handle is needed here, not {kind_of(name)}")
    if isinstance(own := getattr(name, "handle", None), Handle):
        return own
    if name.startswith("@("):
        raise Unsupported("text cannot be run as code here; write @(x) ... without the quotes")
    word = name.removeprefix("@").strip().lower()
    if word not in BUILTINS:
        raise Unsupported(
            f"there is no function {name!r}. One of your own is found if its name stands in "
            "quotes, or after @, somewhere in the program"
        )
    return Handle(BUILTINS[word].function, word)


def saved_handle(name: str) -> Handle | None:
    """The built-in, unless the handle may have been to a file of the user's."""
    return str2func(name) if name.lower() in BUILTINS and not has_function_file(name) else None


@builtin("Functions", gives="string")
def func2str(function: Value) -> str:
    """MATLAB's ``func2str(f)``: a handle's name, or the text of an anonymous function.

    Examples
    --------
    >>> func2str(str2func('logsig'))
    'logsig'
    """
    return str2func(function).text


def _check_form(handle: Handle, arguments: int, nargout: int) -> None:
    """A form of a built-in that a direct call would have had refused when porting."""
    entry = BUILTINS.get(handle.text.lower())
    if entry and entry.function is handle.function:  # noqa: SIM102
        if not entry.accepts(arguments) or nargout > (entry.results or nargout):
            raise Unsupported(
                f"{handle.text} is not supported with {arguments} arguments and {nargout} results"
            ) from None


@builtin("Functions", results=None, counts_zero=True)
def feval(function: Value, *args: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``feval(f, ...)``, where f is a handle or a function's name.

    Examples
    --------
    >>> feval('purelin', [[1, 2]], 1)
    array([[2., 3.]])
    """
    # The user's function may hand back its argument, or something that it has captured.
    handle = str2func(function)
    try:
        found = handle(*args, nargout=nargout)
    except TypeError:
        _check_form(handle, len(args), nargout)
        raise
    return Results(map(set_apart, found)) if isinstance(found, Results) else set_apart(found)

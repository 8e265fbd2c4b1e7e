"""Conditions, loops, function results and global variables."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

import numpy as np

from ...core.nargout import leading, wanted
from ...core.ranges import colon
from ..registry import HELPERS, helper
from .values import array, numeric, simple


@helper
def holds(condition: Any) -> bool:
    """MATLAB's ``if condition``: true if it has elements and none is 0.

    Examples
    --------
    >>> holds([[1, 0]]), holds([[]]), holds(2)
    (False, False, True)
    """
    if isinstance(condition, (bool, np.bool_)):
        return bool(condition)
    values = numeric(condition)
    if np.isnan(values).any():
        raise ValueError("NaN is neither true nor false")
    return bool(values.size and values.all())


@helper
def either(first: Any, second: Callable[[], Any]) -> bool:
    """MATLAB's ``if first | second``, which skips ``second`` if ``first`` is one true value.

    Examples
    --------
    >>> either([[1, 0]], lambda: [[0, 1]])
    True
    """
    if array(first).size == 1:
        return holds(first) or holds(second())
    return holds(np.logical_or(numeric(first), numeric(second())))


@helper
def matches(subject: Any, *cases: Any) -> bool:
    """MATLAB's ``switch subject, case {a, b}``: whether it equals one of the numbers or strings.

    Examples
    --------
    >>> matches('b', 'a', 'b'), matches('b', 98)
    (True, False)
    """
    subject = simple(array(subject))
    if np.size(subject) > 1:
        raise ValueError("switch takes one number or a string")
    return any(
        isinstance(case, str) == isinstance(subject, str) and np.array_equal(array(subject), array(case))
        for case in (simple(array(case)) for case in cases)
    )


@helper
def span(*limits: Any) -> Iterable[Any]:
    """MATLAB's ``for k = a:b`` and ``a:d:b``. Whole a and d give ints, and b may be Inf.

    Examples
    --------
    >>> list(span(1, 3.5))
    [1, 2, 3]
    """
    arrays = [numeric(limit) for limit in limits]
    if any(limit.size == 0 for limit in arrays):
        return ()
    start, *middle, stop = (float(limit.flat[0]) for limit in arrays)
    step = middle[0] if middle else 1.0
    if not (start.is_integer() and step.is_integer() and step):
        return colon(start, step, stop)[0]
    if math.isinf(stop):
        return itertools.count(int(start), int(step)) if stop * step > 0 else ()
    return range(int(start), math.floor(stop) + 1 if step > 0 else math.ceil(stop) - 1, int(step))


@helper
def columns(A: Any) -> Iterator[Any]:
    """MATLAB's ``for x = A``: each column (m, 1) in turn, or each number of a row.

    Examples
    --------
    >>> [float(x) for x in columns([[4, 5]])]
    [4.0, 5.0]
    """
    a = array(A)
    table = a.reshape(len(a), -1, order="F").copy() if a.size else np.zeros((0, 0))
    return (simple(table[:, [k]]) for k in range(table.shape[1]))


@helper
def given(*arguments: Any) -> int:
    """MATLAB's ``nargin``: how many of a function's arguments were passed.

    Examples
    --------
    >>> given(0.1, None)
    1
    """
    return max((k for k, value in enumerate(arguments, 1) if value is not None), default=0)


@helper
def outputs(nargout: int, *values: Any) -> Any:
    """What a MATLAB function returns when asked for ``nargout`` of its results.

    Examples
    --------
    >>> outputs(1, 0.02, 400), outputs(2, 0.02, 400)
    (0.02, Results(0.02, 400))
    """
    for number, value in enumerate(values[: wanted(nargout, len(values), least=0)], 1):
        if value is None:
            raise NameError(f"the function did not assign its result number {number}")
    return leading(values, max(nargout, 1))


@helper
class Return(Exception):
    """MATLAB's ``return`` in a script, which Python allows only in a function.

    Examples
    --------
    >>> from contextlib import suppress
    >>> with suppress(Return):
    ...     raise Return
    """


@helper
def unsupported(message: str) -> NoReturn:
    """Stands for MATLAB code that ``nntoolbox port --partial`` could not translate.

    Examples
    --------
    >>> unsupported('lab.m:3: eval is not supported')
    Traceback (most recent call last):
    NotImplementedError: lab.m:3: eval is not supported
    """
    raise NotImplementedError(message)


_global_values: dict[str, Any] = {}
_global_homes: dict[str, dict[str, Any]] = {}  # the scripts that hold some as module variables


class _Shared:
    """MATLAB's ``global G``: in a function, G is written ``shared.G``. It starts as ``[]``."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return _global_homes.get(name, _global_values).get(name, np.zeros((0, 0)))

    def __setattr__(self, name: str, value: Any) -> None:
        _global_homes.get(name, _global_values)[name] = value


shared = HELPERS["shared"] = _Shared()


@helper
def declare_global(variables: dict[str, Any], *names: str) -> None:
    """MATLAB's ``global G`` in a script: its variable G and ``shared.G`` become one.

    Examples
    --------
    >>> declare_global(globals(), 'rate')
    >>> rate = 0.5
    >>> shared.rate
    0.5
    """
    for name in names:
        variables.setdefault(name, _global_values.pop(name, np.zeros((0, 0))))
        _global_homes[name] = variables


@helper
def clear_globals() -> None:
    """MATLAB's ``clear global``: every global variable is ``[]`` again.

    Examples
    --------
    >>> shared.calls = 3
    >>> clear_globals()
    >>> shared.calls.shape
    (0, 0)
    """
    for name in [*_global_values, *_global_homes]:
        setattr(shared, name, np.zeros((0, 0)))

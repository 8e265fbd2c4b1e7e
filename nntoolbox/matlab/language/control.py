"""Conditions and loops."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import NoReturn

import numpy as np
from numpy import ndarray

from ...core.checks import DOUBLE
from ...core.containers import Value, is_cell
from ...core.integers import Typed, common_class, typed
from ...core.ranges import colon, whole_range
from ...core.shapes import seen_as
from ..registry import helper
from .sharing import set_apart
from .values import array, characters, is_text, numeric, simple, widened

_TRUTHS = (np.bool_, bool)


@helper
def holds(condition: Value) -> bool:
    """MATLAB's ``if condition``: true if it has elements and none is 0.

    Examples
    --------
    >>> holds([[1, 0]]), holds([[]]), holds(2)
    (False, False, True)
    """
    if type(condition) in _TRUTHS:
        return bool(condition)
    if type(condition) is ndarray and condition.dtype.kind == "b":
        size = condition.size
        return bool(condition if size == 1 else 0 < size == np.count_nonzero(condition))
    if isinstance(condition, (float, int)) and not math.isnan(condition):
        return bool(condition)
    values = widened(condition)
    if np.isnan(values).any():
        raise ValueError("NaN is neither true nor false")
    return bool(values.size and values.all())


@helper
def either(first: Value, second: Callable[[], Value]) -> bool:
    """MATLAB's ``if first | second``, which skips ``second`` if ``first`` is one true value.

    Examples
    --------
    >>> either([[1, 0]], lambda: [[0, 1]])
    True
    """
    if array(first).size == 1:
        return holds(first) or holds(second())
    return holds(np.logical_or(widened(first), widened(second())))


def _is_plain(x: Value) -> bool:
    """Whether Python's == on it is MATLAB's. NaN is not, as ``in`` finds the very object."""
    return type(x) is int or type(x) is str or (isinstance(x, float) and not math.isnan(x))


def switch_subject(subject: Value) -> Value:
    """One number or text in its plainest form, or ``[]``."""
    subject = simple(widened(subject) if type(subject) is Typed else array(subject))
    if not isinstance(subject, (str, float, np.bool_)) and array(subject).shape != (0, 0):
        raise ValueError("switch takes one number or a string")
    return subject


@helper
def matches(subject: Value, *cases: Value) -> bool:
    """MATLAB's ``switch subject, case {a, b}``: whether it equals one of the numbers or strings.

    Examples
    --------
    >>> matches('b', 'a', 'b'), matches('b', 98)
    (True, False)
    """
    if _is_plain(subject) and all(map(_is_plain, cases)):
        return subject in cases
    subject = switch_subject(subject)
    labels = [item for case in cases for item in (array(case).flat if is_cell(case) else [case])]
    return any(
        isinstance(case, str) == isinstance(subject, str)
        and (
            subject == case
            if isinstance(case, str)
            else np.array_equal(array(subject), array(case))
        )
        for case in (simple(array(label)) for label in labels)
    )


@helper
def through(*limits: Value) -> Value:
    """MATLAB's ``a:b`` where the ends may be integers, or characters as in ``'a':'e'``.

    Examples
    --------
    >>> through('a', 2, 'e')
    'ace'
    """
    codes = colon(*(widened(limit).ravel(order="F")[:1] for limit in limits))
    if Typed in map(type, limits):
        return typed(codes, common_class(limits))
    are_text = is_text(array(limits[0])) and is_text(array(limits[-1]))
    return simple(characters(codes)) if are_text else codes


@helper
def span(*limits: Value) -> Iterable[Value]:
    """MATLAB's ``for k = a:b`` and ``a:d:b``. Whole a and d give ints, and b may be Inf.

    Examples
    --------
    >>> list(span(1, 3.5))
    [1, 2, 3]
    """
    if isinstance(limits[0], str) and isinstance(limits[-1], str):
        return columns(through(*limits))
    if whole := whole_range(limits):
        return range(*whole)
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
def columns(A: Value) -> Iterator[Value]:
    """MATLAB's ``for x = A``: each column (m, 1) in turn, or each number of a row.

    Examples
    --------
    >>> [float(x) for x in columns([[4, 5]])]
    [4.0, 5.0]
    """
    a = array(A)
    if a.dtype is DOUBLE and a.shape == (1, a.size):
        return iter(a[0].copy())
    table = set_apart(a.reshape(seen_as(a.shape, 2), order="F"))
    return (simple(table[:, [k]]) for k in range(table.shape[1]))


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

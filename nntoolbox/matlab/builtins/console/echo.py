"""Showing values in the command window: the echo of a statement, ``disp`` and ``format``."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....core.containers import Handle, LiveCells, Record, StructArray, Value, is_cell
from ....core.errors import Unsupported
from ....core.integers import is_integer
from ...language.values import Array, Unset, array, is_text, trimmed, widened
from ...registry import builtin, helper
from ..arguments import rows_of, text_of
from .echo_containers import container_paragraphs, is_network
from .echo_numbers import STYLES, integer_paragraphs, matrix_paragraphs
from .screen import printable

_GAPS = {"loose": "\n", "compact": ""}
_SHOWN = (str, float, int, np.ndarray, np.generic, list, Record, Handle, LiveCells, Unset)


@dataclass
class _Format:
    style: str = "short"
    gap: str = _GAPS["loose"]


_format = _Format()


def _empty_line(a: Array) -> str:
    if is_text(a):
        sign, noun = "''", "string"
    elif is_cell(a):
        sign, noun = "{}", "cell array"
    else:
        sign, noun = "[]", "matrix" if a.ndim == 2 else "array"
    if a.shape == (0, 0):
        return f"     {sign}"
    return f"   Empty {noun}: {'-by-'.join(map(str, a.shape))}"


def _body(a: Array) -> list[str]:
    if not a.size and not isinstance(a, StructArray):
        return [_empty_line(a)]
    if a.dtype == object:
        return container_paragraphs(a, _format.style)
    if is_text(a):
        return ["\n".join(rows_of(a))]
    if is_integer(a):
        return integer_paragraphs(np.asarray(a))
    return matrix_paragraphs(widened(a), _format.style)


def _has_pages(a: Array) -> bool:
    return a.ndim > 2 and a.size > 0 and not isinstance(a, StructArray)


def _spaced(paragraphs: list[str]) -> str:
    ending = "\n" + _format.gap
    return ending.join(paragraphs) + ending


def _echo(a: Array, name: str) -> None:
    if _has_pages(a):
        for page in np.ndindex(a.shape[:1:-1]):
            label = ",".join(str(k + 1) for k in page[::-1])
            _echo(a[(..., *page[::-1])], f"{name}(:,:,{label})")
        return
    ends_in_space = is_cell(a) or isinstance(a, StructArray)
    if a.dtype == object and not ends_in_space:
        ends_in_space = not is_network(a.item())
    heading = f"{name} = " if ends_in_space else f"{name} ="
    print(printable(_format.gap + _spaced([heading, *_body(a)])), end="")


@builtin("Keyboard, screen and files", results=0)
def display(value: Value, name: Value | None = None) -> None:
    """MATLAB's echo of a statement without a semicolon, and ``display(x)``.

    Examples
    --------
    >>> display([[1, 25]], 'x')
    <BLANKLINE>
    x =
    <BLANKLINE>
         1    25
    <BLANKLINE>
    """
    if not isinstance(value, _SHOWN):  # what matplotlib gives back
        return
    if isinstance(value, list) and np.asarray(value).dtype == object:  # the lines of a plot
        return
    if name is None:
        disp(value)
    else:
        _echo(trimmed(array(value)), text_of(name, "the name"))


@builtin("Keyboard, screen and files", results=0)
def disp(value: Value) -> None:
    """MATLAB's ``disp(x)``: the value without its name.

    Examples
    --------
    >>> disp([[1, 20]])
         1    20
    <BLANKLINE>
    """
    if type(value) is str and value:
        print(printable(value))
    elif _has_pages(a := trimmed(array(value))):
        _echo(a, "")
    elif a.size:
        body = _body(a)
        print(printable(body[0] + "\n" if is_text(a) else _spaced(body)), end="")


def _unknown_format(words: Sequence[str | None], nargout: int = 0) -> str | None:
    given = [word for word in words if word is not None]
    if len(given) < len(words) or "".join(given).lower() in ("", "default", *STYLES, *_GAPS):
        return None
    return (
        f"format {' '.join(given)} is not supported; use one of short, long, short e, long e, "
        "short g, long g, bank, compact and loose"
    )


@builtin("Keyboard, screen and files", results=0, check=_unknown_format)
def format(*words: Value) -> None:
    """MATLAB's ``format long``, ``format short e``, ``format compact`` and the like.

    Examples
    --------
    >>> format('long')
    >>> disp(0.1)
       0.100000000000000
    <BLANKLINE>
    >>> format()
    """
    texts = [text_of(word, "a format") for word in words]
    if problem := _unknown_format(texts):
        raise Unsupported(problem)
    word = "".join(texts).lower()
    if word in _GAPS:
        _format.gap = _GAPS[word]
    elif word in STYLES:
        _format.style = word
    else:
        _format.style, _format.gap = _Format.style, _Format.gap


@helper
def answers(*values: Value | None) -> None:
    """MATLAB's echo of ``c{:}``, or of a call that need not give a result.

    Examples
    --------
    >>> answers(None)
    """
    for value in values:
        if value is not None:
            display(value, "ans")

"""MATLAB's string, ``"abc"``, which is one value where ``'abc'`` is three characters."""

import functools
import inspect
from collections.abc import Callable
from typing import TypeVar, cast

import numpy as np

from ..core.containers import is_cell

F = TypeVar("F", bound=Callable[..., object])

# These read it as they read characters. To any other built-in it is one value, and no number.
_GROUPS = ("Drawing", "Text", "Data files", "Keyboard, screen and files", "Errors")
_NAMES = ("isequal", "ismember")
# And these give a string when they are given one; sprintf, only for its template.
KEEP_STRINGS = [
    "sprintf",
    "upper",
    "lower",
    "strtrim",
    "deblank",
    "strrep",
    "strcat",
    "fullfile",
    "regexprep",
]


class String(str):
    is_made = False  # until one is, no cell need be searched


def _plain(x: object) -> object:
    if type(x) is String:
        return str(x)
    if isinstance(x, np.ndarray) and is_cell(x) and String in map(type, x.flat):
        return np.frompyfunc(_plain, 1, 1)(x)
    return x


def taking_strings(function: F, name: str, group: str) -> F:
    """A built-in, extended as the tables above say."""
    if not (group in _GROUPS or name in _NAMES):
        return function

    @functools.wraps(function)
    def extended(*args: object, **options: object) -> object:
        if not String.is_made:
            return function(*args, **options)
        found = function(*map(_plain, args), **options)
        sources = args[:1] if name == "sprintf" else args
        is_kept = name in KEEP_STRINGS and String in map(type, sources) and isinstance(found, str)
        return String(found) if is_kept else found

    extended.__wrapped__ = inspect.unwrap(function)  # where a handle looks for nargout
    return cast(F, extended)

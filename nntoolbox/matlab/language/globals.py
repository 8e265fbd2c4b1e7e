"""Global and persistent variables."""

import inspect
import traceback
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from keyword import iskeyword
from weakref import WeakKeyDictionary

import numpy as np

from ...core.releases import forget_checks
from ..registry import HELPERS, helper
from .values import Held, has_value, unset

Variables = dict[str, Held]

_values: Variables = {}
_homes: dict[str, Variables] = {}  # the script that holds one as a module variable, in its place


class _Shared:
    """MATLAB's ``global G``: in a function, G is written ``shared.G``. It starts as ``[]``."""

    def __getattr__(self, name: str) -> Held:
        if name.startswith("_"):
            raise AttributeError(name)
        home = _homes.get(name, _values)
        return home[name] if name in home else np.zeros((0, 0))

    def __setattr__(self, name: str, value: Held) -> None:
        _homes.get(name, _values)[name] = value


shared = HELPERS["shared"] = _Shared()


def _first_value(local: Held) -> Held:
    return local if has_value(local) else np.zeros((0, 0))


@helper
def declare_global(variables: Variables, *names: str) -> None:
    """MATLAB's ``global G`` in a script: its variable G and ``shared.G`` become one.

    Examples
    --------
    >>> declare_global(globals(), 'rate')
    >>> rate = 0.5
    >>> shared.rate
    0.5
    """
    for name in names:
        variables[name] = _values.pop(name, _first_value(variables.get(name)))
        _homes[name] = variables


@helper
def use_globals(*names: str, **local: Held) -> None:
    """MATLAB's ``global G`` in a function. One that is new starts as its ``local`` value, or [].

    Examples
    --------
    >>> use_globals('P', steps=3); use_globals(steps=4)
    >>> shared.steps
    3
    """
    for name in (*names, *local):
        if name not in _values and name not in _homes:
            _values[name] = _first_value(local.get(name))


@helper
def unlink_globals(*names: str) -> None:
    """MATLAB's ``clear G`` in a script: its G has no value, and the global keeps its own.

    Examples
    --------
    >>> declare_global(globals(), 'goal'); goal = 2
    >>> unlink_globals('goal')
    >>> goal, shared.goal
    (unset, 2)
    """
    for name in _homes.keys() & names:
        home = _homes.pop(name)
        _values[name], home[name] = home.get(name), unset


def is_chosen(name: str, patterns: Sequence[str], keep: bool = False) -> bool:
    """Whether ``clear`` with these patterns takes it; ``keep`` stands for ``-except``."""
    return any(fnmatchcase(name, pattern) for pattern in patterns or ["*"]) != keep


@helper
def clear_globals(*patterns: str, keep: bool = False) -> None:
    """MATLAB's ``clear global`` and ``clear global W*``. ``keep`` stands for ``-except``.

    Examples
    --------
    >>> shared.calls = 3
    >>> clear_globals()
    >>> shared.calls.shape
    (0, 0)
    """
    for name in [*_values, *_homes]:
        if is_chosen(
            name[:-1] if name[-1] == "_" and iskeyword(name[:-1]) else name, patterns, keep
        ):
            unlink_globals(name)
            del _values[name]


class _Kept:
    """The persistent variables of one function, each of which starts as ``[]``."""

    def __init__(self, file: str) -> None:
        self._file = file

    def __getattr__(self, name: str) -> Held:
        if name.startswith("_"):
            raise AttributeError(name)
        return np.zeros((0, 0))


_kept: "WeakKeyDictionary[Callable[..., object], _Kept]" = WeakKeyDictionary()


@helper
def persistent(function: Callable[..., object], file: str = "") -> _Kept:
    """MATLAB's ``persistent n``: what a function keeps from call to call, as attributes.

    ``file`` is the name by which ``clear`` knows it, if that is not its own.

    Examples
    --------
    >>> def tick(): pass
    >>> persistent(tick).n = 1
    >>> persistent(tick).n
    1
    """
    if (kept := _kept.get(function)) is None:
        kept = _kept[function] = _Kept(file or function.__name__)
    return kept


@helper
def clear_functions(*files: str) -> None:
    """MATLAB's ``clear f`` and ``clear functions``: their persistent variables start again.

    As in MATLAB, a file that is running is not cleared.

    Examples
    --------
    >>> clear_functions('tick')
    """
    running = {id(frame.f_globals) for frame, _ in traceback.walk_stack(inspect.currentframe())}
    for function, kept in list(_kept.items()):
        if is_chosen(kept._file, files) and id(inspect.unwrap(function).__globals__) not in running:
            del _kept[function]


@helper
def clear_all() -> None:
    """What MATLAB's ``clear all`` does beyond its own variables.

    Examples
    --------
    >>> clear_all()
    """
    forget_checks()
    clear_globals()
    clear_functions()

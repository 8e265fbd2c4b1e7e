"""The one list of the functions that a ported script may call.

A built-in enters it through ``@builtin`` on its own definition. Each one must return fresh memory
and leave its arguments alone, because ported code changes arrays in place. The package's
generated ``__init__`` says where each is, so that a module is imported only when it is wanted.
"""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from keyword import iskeyword
from typing import Literal, NamedTuple, TypeVar

from ..catalogue import PUBLIC
from ..core.helptext import readable
from . import _BUILT_IN, _DRAW_IF_ASKED, _OTHERS
from .integers import taking_integers
from .strings import taking_strings

F = TypeVar("F", bound=Callable[..., object])

# Given the constant text of each argument (None where it is computed) and nargout, says why that
# form of the call is not supported and what to do instead, or gives None.
FormCheck = Callable[[Sequence[str | None], int], str | None]
# What a function makes of the class of its arguments: it takes masks and text as their numbers,
# looks only at the size, or gives the elements of its first argument in their class.
Role = Literal["computes", "measures", "rearranges"]


_signature = cache(inspect.signature)


class Builtin(NamedTuple):
    function: Callable[..., object]
    group: str  # its heading in the docs
    module: str = "nntoolbox.matlab"  # the public module that exports it
    results: int | None = 1  # the most that it gives; None if that depends on the call
    gives_all: bool = False  # without nargout=, it gives all its results and not just the first
    quiet: bool = False  # as a statement, it echoes nothing
    counts_zero: bool = False  # as a statement, it is told nargout=0
    draws: bool = False
    numpy: str = ""  # a NumPy function that does the same to an array of doubles
    check: FormCheck | None = None
    gives: str = ""  # a word of porter/analysis/rules/kinds.py for each of its first results
    up_to: int | None = None  # those words claim nothing of a call with more arguments
    role: Role | None = None

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def signature(self) -> inspect.Signature:
        return _signature(self.function)

    def accepts(self, arguments: int) -> bool:
        try:
            self.signature.bind(*range(arguments))
        except TypeError:
            return False
        return True

    @property
    def takes_nargout(self) -> bool:
        return "nargout" in self.signature.parameters


def _by_name(modules: dict[str, str]) -> dict[str, str]:
    return {name: module for module, names in modules.items() for name in names.split()}


_TOOLBOX = ".builtins.toolbox.public"
_SPELT = {name.lower(): name for name, row in PUBLIC.items() if row.group}
_HOMES = dict.fromkeys(_SPELT, _TOOLBOX) | _by_name(_BUILT_IN)
_EXPORTED = _HOMES | _by_name(_OTHERS)


class _Builtins(Mapping[str, Builtin]):
    """Looking one up imports it. Asking whether there is one does not."""

    def __getitem__(self, name: str) -> Builtin:
        if name not in DECLARED:
            home = import_module(_HOMES[name], __package__)
            if _HOMES[name] == _TOOLBOX:
                home.declare(_SPELT[name])
        return DECLARED[name]

    def __contains__(self, name: object) -> bool:
        return name in _HOMES

    def __iter__(self) -> Iterator[str]:
        return iter(_HOMES)

    def __len__(self) -> int:
        return len(_HOMES)


BUILTINS = _Builtins()  # by MATLAB name, in lower case
# Commoner as variables than as functions, so a file that is loaded may well hold them.
EVERYDAY = frozenset(
    {"cluster", "hamming", "random", "reset", "square", "subtitle", "test", "training"}
)
DRAW_IF_ASKED = _DRAW_IF_ASKED  # the names of the trainers that take plot=True
DECLARED: dict[str, Builtin] = {}  # those of the modules imported so far
HELPERS: dict[str, object] = {}  # what the porter itself writes, such as index and mtimes


def builtin(
    group: str,
    *,
    usage: str = "",
    name: str = "",
    aliases: str = "",
    module: str = "nntoolbox.matlab",
    results: int | None = 1,
    gives_all: bool = False,
    quiet: bool = False,
    counts_zero: bool = False,
    draws: bool = False,
    numpy: str = "",
    check: FormCheck | None = None,
    gives: str = "",
    up_to: int | None = None,
    role: Role | None = None,
) -> Callable[[F], F]:
    """Register a function under its own name, or ``name``, and under each word of ``aliases``.

    A row of a table has a ``usage`` such as "cot(x): 1/tan(x)", which names and documents it.
    """
    usual = results, gives_all, quiet, counts_zero, draws, numpy, check, gives, up_to, role

    def register(function: F) -> F:
        own = function.__name__
        if usage:
            call, colon, meaning = usage.partition(": ")
            own = re.findall(r"(\w+)\(", call)[0]
            is_taken = iskeyword(own) or own == "range"
            function.__name__ = function.__qualname__ = f"{own}_" if is_taken else own
            function.__doc__ = f"MATLAB's ``{call}``{colon}{meaning}."
        function = taking_integers(function, name or own, group)
        function = taking_strings(function, name or own, group)
        entry = Builtin(function, group, module, *usual)
        for word in [name or own, *aliases.split()]:
            if DECLARED.setdefault(word.lower(), entry) is not entry:
                raise ValueError(f"the built-in {word} is registered twice")
        return function

    return register


def helper(function: F) -> F:
    """Export something from ``nntoolbox.matlab`` that has no MATLAB name."""
    HELPERS[function.__name__] = function
    return function


def exported(name: str) -> object:
    """What ``nntoolbox.matlab`` has under this name."""
    return readable(getattr(import_module(_EXPORTED[name], __package__), name))

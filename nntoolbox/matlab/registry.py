"""The one list of the functions that a ported script may call.

A built-in enters it through ``@builtin`` on its own definition. Each one must return fresh memory
and leave its arguments alone, because ported code changes arrays in place.
"""

import builtins
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

# Given the constant text of each argument (None where it is computed) and nargout, says why that
# form of the call is not supported and what to do instead, or gives None.
FormCheck = Callable[[Sequence[str | None], int], str | None]


@dataclass(frozen=True)
class Builtin:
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

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.function)

    def accepts(self, arguments: int) -> bool:
        try:
            self.signature.bind(*range(arguments))
        except TypeError:
            return False
        return True

    @property
    def takes_nargout(self) -> bool:
        return "nargout" in self.signature.parameters

    @property
    def hides_python_builtin(self) -> bool:
        return hasattr(builtins, self.name)


BUILTINS: dict[str, Builtin] = {}  # by MATLAB name, in lower case
HELPERS: dict[str, object] = {}  # what the porter itself writes, such as index and mtimes


def builtin(
    group: str,
    *,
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
) -> Callable[[F], F]:
    """Register a function under its own name, or ``name``, and under each word of ``aliases``."""

    def register(function: F) -> F:
        entry = Builtin(
            function, group, module, results, gives_all, quiet, counts_zero, draws, numpy, check
        )
        for word in [name or function.__name__, *aliases.split()]:
            if BUILTINS.setdefault(word.lower(), entry) is not entry:
                raise ValueError(f"the built-in {word} is registered twice")
        return function

    return register


def helper(function: F) -> F:
    """Export something from ``nntoolbox.matlab`` that has no MATLAB name."""
    HELPERS[function.__name__] = function
    return function

"""Global variables."""

import numpy as np

from ..registry import HELPERS, helper
from .values import Held

_global_values: dict[str, Held] = {}
_global_homes: dict[str, dict[str, Held]] = {}  # the scripts that hold some as module variables


class _Shared:
    """MATLAB's ``global G``: in a function, G is written ``shared.G``. It starts as ``[]``."""

    def __getattr__(self, name: str) -> Held:
        if name.startswith("_"):
            raise AttributeError(name)
        return _global_homes.get(name, _global_values).get(name, np.zeros((0, 0)))

    def __setattr__(self, name: str, value: Held) -> None:
        _global_homes.get(name, _global_values)[name] = value


shared = HELPERS["shared"] = _Shared()


@helper
def declare_global(variables: dict[str, Held], *names: str) -> None:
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

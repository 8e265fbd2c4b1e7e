"""The user's own functions, where a script names them in text, as in ``simuff(P, W, B, 'f')``."""

import inspect
from collections.abc import Callable
from typing import NoReturn

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Handle, Value, cell_of, is_cell
from ...core.errors import Unsupported
from ...layers.transfer_table import TRANSFERS, Transfer
from ..registry import BUILTINS, helper
from .calls import str2func
from .search import OnPath
from .values import array, numeric


class _Name(str):
    """Text that also knows which function it names, wherever it is passed."""

    handle: Handle | None
    own: "OwnFunctions"

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)

    def __deepcopy__(self, memo: object) -> "_Name":
        return self

    def as_transfer(self) -> Transfer:
        return _transfer(self)


@helper
class OwnFunctions:
    """A script's function files. As in MATLAB, they come before built-ins of the same name.

    Examples
    --------
    >>> from nntoolbox.matlab import feval
    >>> own = OwnFunctions(logsig=lambda n: 2 * n)
    >>> feval(own('logsig'), 4), own('tansig')
    (8, 'tansig')
    """

    def __init__(self, /, **functions: Callable[..., object] | None) -> None:
        """None stands for a file that could not be ported."""
        self._handles = {name: _handle(name, f) for name, f in functions.items()}
        self._in_any_case = {name.lower(): handle for name, handle in self._handles.items()}

    def __call__(self, value: Value) -> Value:
        """``value``; if it names one of these functions, it now carries that function."""
        if is_cell(value):
            cell = array(value)
            return cell_of(map(self, cell.ravel(order="F")), cell.shape)
        if not isinstance(value, str):
            return value
        handle = self._handles.get(value)
        if handle is None and type(value) is str and value not in BUILTINS:
            handle = self._in_any_case.get(value.lower())
        usual = TRANSFERS.get(value.lower()) if type(value) is str else None
        if handle is None and not (usual and usual.delta in self._handles):
            return value
        name = _Name(value)
        name.handle, name.own = handle, self
        return name


def _handle(name: str, function: Callable[..., object] | None) -> Handle:
    def refuse(*args: object, nargout: int = 1) -> NoReturn:
        raise Unsupported(
            f"{name} means your own {name}.m, which could not be ported as a function"
        )

    if isinstance(function, OnPath):
        return Handle(lambda *args, nargout=1: function(*args, nargout=nargout), name)
    return Handle(function or refuse, name)


def _asked(function: Handle, code: str) -> Value | None:
    """What ``logsig('delta')`` answers. A function that does not expect text fails, or computes."""
    try:
        return function(code)
    except (ValueError, TypeError, IndexError, NameError):
        return None


def _transfer(name: _Name) -> Transfer:
    """The row for a transfer function that is written like the toolbox's ``logsig.m``."""
    function = str2func(name)
    usual = TRANSFERS.get(name.lower(), TRANSFERS["purelin"])
    parameters = inspect.signature(function.function).parameters.values()
    positional = [p for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD]
    needs_bias = len(positional) > 1 and positional[1].default is positional[1].empty
    delta, init, output = (_asked(function, code) for code in ("delta", "init", "output"))

    def value(N: Matrix) -> Matrix:
        bias = [np.zeros((len(N), 1))] if needs_bias else []
        return numeric(function(N.copy(), *bias)).reshape(N.shape)

    def slope(A: Matrix) -> Matrix:
        if not isinstance(delta, str):
            raise Unsupported(
                f"to train with your own {name}, {name}('delta') must give the name of its delta "
                "function, as the toolbox's own does"
            )
        return numeric(str2func(name.own(delta))(A.copy(), np.ones(A.shape))).reshape(A.shape)

    low, high = output.flat if isinstance(output, np.ndarray) and output.size == 2 else usual.output
    return Transfer(
        str(name),
        str(name),
        value,
        (low, high),
        slope,
        init=init if isinstance(init, str) else usual.init,
    )

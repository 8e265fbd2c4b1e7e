"""Calling a function by its name."""

from typing import Any

from ...classic import learning
from ...layers import transfer as activations
from ...layers.transfer import TRANSFERS
from ..registry import builtin


@builtin("Toolbox")
def feval(name: Any, *args: Any) -> Any:
    """MATLAB's ``feval(name, ...)``, for the transfer and delta functions.

    Examples
    --------
    >>> feval('purelin', [[1, 2]], 1)
    array([[2., 3.]])
    """
    function = name.lower()
    if function in TRANSFERS:
        return getattr(activations, function)(*args)
    if function in {row.delta for row in TRANSFERS.values() if row.slope}:
        return getattr(learning, function)(*args)
    raise ValueError(f"feval takes a transfer or delta function, not {name!r}")

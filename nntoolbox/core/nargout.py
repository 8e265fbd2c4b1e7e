"""The ``nargout`` keyword."""

from collections.abc import Sequence

from ..results import Results, Several
from .checks import count


def wanted(nargout: float | None, most: int, *, least: int = 1, default: int | None = None) -> int:
    """Check ``nargout`` before any work is done, and return the number of results to give."""
    if nargout is None:
        return default or most
    number = count(nargout, "nargout")
    if not least <= number <= most:
        allowed = f"from {least} to {most}" if least < most else str(most)
        raise ValueError(f"nargout is {number}, but must be {allowed} for this call")
    return number


def leading(values: Sequence[object], number: int) -> Several:
    """The first ``number`` values; one value comes bare."""
    return values[0] if number == 1 else Results(values[:number])

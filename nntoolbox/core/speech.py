"""How a message spells code: as MATLAB while a script runs from its ``.m`` file, else as Python."""

from contextvars import ContextVar

in_matlab = ContextVar("in_matlab", default=False)


def spoken(matlab: str, python: str) -> str:
    return matlab if in_matlab.get() else python


def transposed(name: str) -> str:
    return name + spoken("'", ".T")


def item(name: str, *places: int, brackets: str = "{}") -> str:
    """``IW{1,2}`` or ``IW[0, 1]``, for places that count from 0."""
    from_one, from_zero = ",".join(str(k + 1) for k in places), ", ".join(map(str, places))
    return name + spoken(from_one.join(brackets), f"[{from_zero}]")

"""Where the layers above say how their objects and functions are kept in MAT-files."""

from collections.abc import Callable
from importlib import import_module
from typing import TypeVar

from ...core.containers import Handle, Record, Struct, Value
from .instances import Instance

R = TypeVar("R", bound=Record)

READERS: dict[str, Callable[[Struct, Instance], Value]] = {}
WRITERS: dict[type, tuple[str, Callable[..., Struct | Instance]]] = {}
MODERN_READERS: dict[str, Callable[[Struct], Value]] = {}


def register_networks() -> None:
    """They lie above this layer, and are slow to import. So only a file with objects asks."""
    import_module("nntoolbox.objects.saved")


def register_class(
    name: str, kind: type[R], read: Callable[[Struct], R], write: Callable[[R], Struct | Instance]
) -> None:
    """Keep ``kind`` as MATLAB's class ``name``: ``read`` takes its fields, ``write`` gives them.

    ``write`` may instead give an object of another class.
    """
    READERS[name] = lambda fields, origin: read(fields)
    WRITERS[kind] = name, write


def register_foreign_class(name: str, read: Callable[[Struct, Instance], Value]) -> None:
    """Read a class that MATLAB writes. ``read`` also gets the object as it was, to write back."""
    READERS[name] = read


def register_modern_class(name: str, read: Callable[[Struct], Value]) -> None:
    """Read one of MATLAB's newer classes, from its properties."""
    MODERN_READERS[name] = read


def handle_named(name: str) -> Handle:
    """As in MATLAB, a handle to a missing function loads, and fails only when it is called."""
    found: Handle | None = import_module("nntoolbox.matlab.language.calls").saved_handle(name)

    def missing(*args: Value, nargout: int = 1) -> Value:
        raise NameError(f"the handle @{name} came from a MAT-file, and its function is not known")

    return found or Handle(missing, name)

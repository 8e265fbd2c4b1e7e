"""A network's data under MATLAB's names."""

from importlib import import_module


def __getattr__(name: str) -> object:
    """Pickles of 0.2.0 name the parts here."""
    if not name.endswith("Part"):
        raise AttributeError(name)
    return getattr(import_module("..network", __name__), name)

"""The legacy MATLAB Neural Network Toolbox: its function API and its network objects.

One sample is one column. The public names are those here and in ``nntoolbox.matlab``.
``catalogue`` says where each is.
"""

from importlib import import_module as _import

from .catalogue import PUBLIC as _PUBLIC
from .core.helptext import readable as _readable

__version__ = "0.3.0"
__all__ = sorted(_PUBLIC)


def __getattr__(name: str) -> object:
    """Importing everything would take longer than Example 6.1 takes to train."""
    if name == "matlab":  # Python asks here first, and no reason for its absence need be sought
        return _import(".matlab", __name__)
    if name not in _PUBLIC:
        if name[:1] != "_" and (own := _import(".files.datasets", __name__).users_dataset(name)):
            return own
        reason = name[:1] != "_" and _import(".matlab.absent", __name__).why_absent(name)
        advice = f": {reason}" if reason else ""
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}{advice}")
    found = getattr(_import(f".{_PUBLIC[name].home}", __name__), name)
    return globals().setdefault(name, _readable(found))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

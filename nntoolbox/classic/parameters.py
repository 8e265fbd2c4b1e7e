"""Turn a TP vector and its keywords into named, checked settings."""

import math
from collections.abc import Callable

from ..core.checks import count, scalar, vector

Settings = dict[str, float]

_NOT_NEGATIVE = ("0 or more", lambda value: value >= 0)
_POSITIVE = ("above 0", lambda value: value > 0)
_FRACTION = ("from 0 to 1", lambda value: 0 <= value <= 1)
_ALLOWED: dict[str, tuple[str, Callable[[float], bool]]] = {
    "lr": _NOT_NEGATIVE,
    "mc": _FRACTION,
    "c": _FRACTION,
    "err_ratio": _POSITIVE,
    "lr_inc": _POSITIVE,
    "lr_dec": _POSITIVE,
    "min_grad": _NOT_NEGATIVE,
    "mu": _NOT_NEGATIVE,
    "mu_inc": ("above 1", lambda value: value > 1),  # or a failed step is retried for ever
    "mu_dec": _POSITIVE,
    "mu_max": _NOT_NEGATIVE,
    "spread": _POSITIVE,
}
_COUNTS = {"disp_freq": 0, "max_epoch": 0, "max_neurons": 1}


def checked(name: str, value: object, label: str) -> float:
    """One setting, within its limits. ``label`` is its name in messages."""
    if name in _COUNTS:
        return count(value, label, _COUNTS[name])
    number = scalar(value, label)
    if not math.isfinite(number):
        raise ValueError(f"{label} is {number:g}, but must be finite")
    if name in _ALLOWED and not _ALLOWED[name][1](number):
        raise ValueError(f"{label} is {number:g}, but must be {_ALLOWED[name][0]}")
    return number


def entries(TP: object, name: str = "TP") -> list[float]:
    """The numbers in a parameter vector, which may be absent."""
    if TP is None:
        return []
    if isinstance(TP, (list, tuple)) and len(TP) > 1:  # a 1x1 array may stand among the numbers
        return [scalar(entry, f"{name}[{position}]") for position, entry in enumerate(TP)]
    return vector(TP, name).tolist()


def read_settings(
    defaults: Settings, TP: object, name: str = "TP", /, **keywords: float | None
) -> Settings:
    """Each setting from its keyword, or else from TP, or else its default.

    ``defaults`` is in the order of TP. As in release 2.0, NaN or Inf in TP asks for the
    default, and extra entries are ignored.
    """
    settings, given = dict(defaults), entries(TP, name)
    for position, key in enumerate(defaults):
        keyword = keywords[key]
        if keyword is not None and not math.isnan(scalar(keyword, key)):
            settings[key] = checked(key, keyword, key)
        elif position < len(given) and math.isfinite(given[position]):
            order = ", ".join(defaults)
            settings[key] = checked(key, given[position], f"{key} (in {name} = [{order}])")
    return settings

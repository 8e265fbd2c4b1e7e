"""Which results may be of an integer class, or single."""

from ...matlab.integers import KEEP_CLASS
from .lattice import Known, typed_like


def with_classes(name: str, args: list[Known], results: list[Known]) -> list[Known]:
    """What a built-in's rule claims for doubles, given that it may keep its arguments' class."""
    leading, place = KEEP_CLASS.get(name, (0, 0))
    return [typed_like(x, *args[:leading]) if k == place else x for k, x in enumerate(results)]

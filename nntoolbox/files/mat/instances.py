"""An object of a class of MATLAB's, with its fields as their file held them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...core.containers import Value


@dataclass(frozen=True)
class Unread:
    """The contents of one matrix element, which ``save`` copies byte for byte."""

    data: bytes = field(repr=False)
    order: str


@dataclass(frozen=True, eq=False)
class Instance:
    class_name: str
    fields: Mapping[str, Value | Unread] = field(repr=False)

    def __deepcopy__(self, memo: dict[int, Value]) -> "Instance":
        return self

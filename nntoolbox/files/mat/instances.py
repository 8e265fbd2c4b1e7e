"""An object of a class of MATLAB's, with its fields as their file held them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NoReturn

from numpy.typing import DTypeLike

from ...core.containers import Record, Value
from ...core.errors import Unsupported


@dataclass(frozen=True)
class Unread:
    """The contents of one matrix element, which ``save`` copies byte for byte."""

    data: bytes = field(repr=False)
    order: str
    subsystem: bytes = field(default=b"", repr=False)  # its file's, if it needs that


@dataclass(frozen=True, eq=False)
class Instance:
    class_name: str
    fields: Mapping[str, Value | Unread] = field(repr=False)

    def __deepcopy__(self, memo: dict[int, Value]) -> "Instance":
        return self


@dataclass(frozen=True)
class Foreign(Record):
    """A field that has no value here, such as a window. It can only be saved again."""

    what: str
    stored: Unread = field(repr=False)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NoReturn:
        raise Unsupported(f"this is {self.what} from a MAT-file, which is not supported")

    def __deepcopy__(self, memo: dict[int, Value]) -> "Foreign":
        return self

"""Names for a type checker, of things that at run time are plain cells, structs and properties."""

# mypy: disable-error-code="overload-overlap, empty-body"
# ruff: noqa: E501

from typing import Generic, Literal, Protocol, TypeVar, overload

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Cell, Struct, Value
from ...results import Results
from .arguments import Argument


class Times(np.ndarray[tuple[int, int], np.dtype[np.object_]]):
    """A sequence. At run time it is a plain cell."""

    @overload  # type: ignore[override]
    def __getitem__(self, key: tuple[int, int]) -> Matrix: ...
    @overload
    def __getitem__(self, key: tuple[int | slice, int | slice] | int | slice) -> "Times": ...
    def __getitem__(self, key: tuple[int | slice, int | slice] | int | slice) -> Value:
        return super().__getitem__(key)  # type: ignore[call-overload]


class Matrices(Struct):
    """A struct whose fields are matrices, unless they are declared."""

    def __getattr__(self, name: str) -> Matrix: ...


class Scaling(Matrices):
    """The settings of a processing function."""

    name: str
    xrows: float
    yrows: float
    ymin: float
    ymax: float
    yrange: float
    ymean: float
    ystd: float
    max_range: float


class TrainingRecord(Matrices):
    """``tr``."""

    stop: str
    trainFcn: str
    performFcn: str
    divideFcn: str
    divideMode: str
    derivFcn: str
    trainParam: Struct
    performParam: Struct
    divideParam: Struct
    num_epochs: float
    best_epoch: float
    best_perf: float
    best_vperf: float
    best_tperf: float
    goal: float
    states: Cell
    trainMask: Times
    valMask: Times
    testMask: Times


Item = TypeVar("Item")


class Attribute(Generic[Item]):
    """A property that gives an Item, and checks what it is given."""

    def __get__(self, part: Value, owner: type | None = None) -> Item: ...
    def __set__(self, part: Value, value: Argument | dict[str, Argument]) -> None: ...


# fmt: off
class Simulates(Protocol):
    """``net(P)``."""

    @overload
    def __call__(self, P: Times | tuple[int, int], Pi: Argument = ..., Ai: Argument = ..., T: Argument = ..., *, nargout: Literal[1] | None = ...) -> Times: ...
    @overload
    def __call__(self, P: Argument, Pi: Argument = ..., Ai: Argument = ..., T: Argument = ..., *, nargout: Literal[1] | None = ...) -> Matrix: ...
    @overload
    def __call__(self, P: Times | tuple[int, int], *args: Argument, nargout: Literal[5], **kwargs: Argument) -> tuple[Times, Times, Times, Times, float]: ...
    @overload
    def __call__(self, P: Argument, *args: Argument, nargout: Literal[5], **kwargs: Argument) -> tuple[Matrix, Matrix, Matrix, Matrix, float]: ...
    @overload
    def __call__(self, P: Times | tuple[int, int], *args: Argument, nargout: int, **kwargs: Argument) -> Results[Times]: ...
    @overload
    def __call__(self, P: Argument, *args: Argument, nargout: int, **kwargs: Argument) -> Results[Matrix]: ...
# fmt: on

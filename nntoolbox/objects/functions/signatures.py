"""What a type checker knows of the results of calls on network objects. Nothing here runs.

A function is annotated with all that it can return. Its decorator then says which call gets what.
"""

# mypy: disable-error-code="overload-overlap, overload-cannot-match"
# (The overloads below overlap on purpose: the first that fits is the right one.)
# ruff: noqa: E501

from collections.abc import Callable
from typing import Literal, Protocol, cast, overload

from ...core.checks import Matrix
from ...core.containers import Struct
from ...core.nargout import Arguments, Gives, Outcome
from ...results import Results
from ..data.arguments import Argument
from ..data.types import Scaling, Times, TrainingRecord
from ..network import Network


# fmt: off
class _Sim(Protocol):
    __name__: str

    @overload
    def __call__(self, net: Network, P: Times | tuple[int, int], Pi: Argument = ..., Ai: Argument = ..., T: Argument = ..., *, nargout: Literal[1] | None = ...) -> Times: ...
    @overload
    def __call__(self, net: Network, P: Argument, Pi: Argument = ..., Ai: Argument = ..., T: Argument = ..., *, nargout: Literal[1] | None = ...) -> Matrix: ...
    @overload
    def __call__(self, net: Network, P: Times | tuple[int, int], *args: Argument, nargout: Literal[5], **kwargs: Argument) -> tuple[Times, Times, Times, Times, float]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[5], **kwargs: Argument) -> tuple[Matrix, Matrix, Matrix, Matrix, float]: ...
    @overload
    def __call__(self, net: Network, P: Times | tuple[int, int], *args: Argument, nargout: int, **kwargs: Argument) -> Results[Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: int, **kwargs: Argument) -> Results[Matrix]: ...


class _Train(Protocol[Arguments]):
    __name__: str

    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[1], **kwargs: object) -> Network: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[2], **kwargs: object) -> tuple[Network, TrainingRecord]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[3], **kwargs: object) -> tuple[Network, TrainingRecord, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[3], **kwargs: object) -> tuple[Network, TrainingRecord, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[4], **kwargs: object) -> tuple[Network, TrainingRecord, Times, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[4], **kwargs: object) -> tuple[Network, TrainingRecord, Matrix, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[5], **kwargs: object) -> tuple[Network, TrainingRecord, Times, Times, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[5], **kwargs: object) -> tuple[Network, TrainingRecord, Matrix, Matrix, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[6], **kwargs: object) -> tuple[Network, TrainingRecord, Times, Times, Times, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[6], **kwargs: object) -> tuple[Network, TrainingRecord, Matrix, Matrix, Matrix, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: int, **kwargs: object) -> Outcome: ...
    @overload
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Network: ...


class _Adapt(Protocol[Arguments]):
    __name__: str

    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[1], **kwargs: object) -> Network: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[2], **kwargs: object) -> tuple[Network, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[2], **kwargs: object) -> tuple[Network, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[3], **kwargs: object) -> tuple[Network, Times, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[3], **kwargs: object) -> tuple[Network, Matrix, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[4], **kwargs: object) -> tuple[Network, Times, Times, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[4], **kwargs: object) -> tuple[Network, Matrix, Matrix, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[5], **kwargs: object) -> tuple[Network, Times, Times, Times, Times]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[5], **kwargs: object) -> tuple[Network, Matrix, Matrix, Matrix, Matrix]: ...
    @overload
    def __call__(self, net: Network, P: Times, *args: Argument, nargout: Literal[6], **kwargs: object) -> tuple[Network, Times, Times, Times, Times, TrainingRecord]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: Literal[6], **kwargs: object) -> tuple[Network, Matrix, Matrix, Matrix, Matrix, TrainingRecord]: ...
    @overload
    def __call__(self, net: Network, P: Argument, *args: Argument, nargout: int, **kwargs: object) -> Outcome: ...
    @overload
    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Network: ...


class _Process(Protocol):
    __name__: str

    @overload
    def __call__(self, X: str, data: Times, ps: Struct, /, *, nargout: Literal[1] | None = ...) -> Times: ...
    @overload
    def __call__(self, X: str, data: Argument, ps: Struct, /, *, nargout: Literal[1] | None = ...) -> Matrix: ...
    @overload
    def __call__(self, X: Times, *args: Argument, nargout: Literal[1]) -> Times: ...
    @overload
    def __call__(self, X: Argument, *args: Argument, nargout: Literal[1]) -> Matrix: ...
    @overload
    def __call__(self, X: Times, *args: Argument, nargout: int | None = ...) -> tuple[Times, Scaling]: ...
    @overload
    def __call__(self, X: Argument, *args: Argument, nargout: int | None = ...) -> tuple[Matrix, Scaling]: ...


class _Undo(Protocol):
    __name__: str

    @overload
    def __call__(self, *args: Argument, nargout: Literal[1]) -> Matrix: ...
    @overload
    def __call__(self, pn: Argument, first: Argument, second: Argument, /) -> Matrix: ...
    @overload
    def __call__(self, *args: Argument, nargout: int | None = ...) -> Results[Matrix]: ...


class _Confusion(Protocol):
    __name__: str

    @overload
    def __call__(self, T: Argument, Y: Argument, *, nargout: Literal[1]) -> float: ...
    @overload
    def __call__(self, T: Argument, Y: Argument, *, nargout: Literal[2]) -> tuple[float, Matrix]: ...
    @overload
    def __call__(self, T: Argument, Y: Argument, *, nargout: Literal[3]) -> tuple[float, Matrix, Times]: ...
    @overload
    def __call__(self, T: Argument, Y: Argument, *, nargout: int | None = ...) -> tuple[float, Matrix, Times, Matrix]: ...


class _Loop(Protocol):
    __name__: str

    @overload
    def __call__(self, net: Network, *, nargout: Literal[1] | None = ...) -> Network: ...
    @overload
    def __call__(self, net: Network, Xf: Argument, Af: Argument = ..., *, nargout: Literal[1]) -> Network: ...
    @overload
    def __call__(self, net: Network, Xf: Argument, Af: Argument = ..., *, nargout: Literal[2]) -> tuple[Network, Times]: ...
    @overload
    def __call__(self, net: Network, Xf: Argument, Af: Argument = ..., *, nargout: int | None = ...) -> tuple[Network, Times, Times]: ...
# fmt: on


def as_loop(function: Callable[Arguments, Outcome]) -> _Loop:
    return cast("_Loop", function)


def as_prepared(
    function: Callable[Arguments, Outcome],
) -> Gives[Arguments, Results[Times], Times, Results[Times]]:
    return cast("Gives[Arguments, Results[Times], Times, Results[Times]]", function)


def as_sim(function: Callable[Arguments, Outcome]) -> _Sim:
    return cast("_Sim", function)


def as_train(function: Callable[Arguments, Outcome]) -> _Train[Arguments]:
    return cast("_Train[Arguments]", function)


def as_adapt(function: Callable[Arguments, Outcome]) -> _Adapt[Arguments]:
    return cast("_Adapt[Arguments]", function)


def as_newrb(
    function: Callable[Arguments, Outcome],
) -> Gives[Arguments, Network, Network, tuple[Network, TrainingRecord]]:
    return cast("Gives[Arguments, Network, Network, tuple[Network, TrainingRecord]]", function)


def as_process(function: Callable[Arguments, Outcome]) -> _Process:
    return cast("_Process", function)


def as_undo(function: Callable[Arguments, Outcome]) -> _Undo:
    return cast("_Undo", function)


def as_confusion(function: Callable[Arguments, Outcome]) -> _Confusion:
    return cast("_Confusion", function)


def as_numbers(
    function: Callable[Arguments, Outcome],
) -> Gives[Arguments, Results[float], float, Results[float]]:
    return cast("Gives[Arguments, Results[float], float, Results[float]]", function)


def as_matrices(
    function: Callable[Arguments, Outcome],
) -> Gives[Arguments, Results[Matrix], Matrix, Results[Matrix]]:
    return cast("Gives[Arguments, Results[Matrix], Matrix, Results[Matrix]]", function)

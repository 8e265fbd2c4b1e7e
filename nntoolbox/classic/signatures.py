"""Decorators for the trainers: advice on a misspelt keyword, and the type of each result."""

# mypy: disable-error-code="overload-overlap"
# (The overloads below overlap on purpose: the first that fits is the right one.)

import inspect
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar, cast, overload

from ..core.checks import Matrix
from ..core.nargout import Arguments, Gives, wanted
from ..layers.forward import LayerArgument as Arg
from ..layers.transfer_table import Transfer
from ..results import Results, Trained

T = TypeVar("T")

# What the lecture, later toolboxes and scikit-learn call the same settings.
_OTHER_NAMES = {
    "disp_freq": ("df", "show"),
    "max_epoch": ("me", "epochs", "max_iter"),
    "max_neurons": ("mn",),
    "err_goal": ("eg", "goal"),
    "lr": ("learning_rate", "learning_rate_init", "lp", "eta"),
    "mc": ("momentum",),
    "err_ratio": ("er", "max_perf_inc"),
    "spread": ("sc",),
    "rng": ("seed", "random_state"),
}


def _unknown(trainer: str, keyword: str, known: list[str]) -> str:
    from difflib import get_close_matches

    meanings = {
        word.lower(): name for name in known for word in (name, *_OTHER_NAMES.get(name, ()))
    }
    close = get_close_matches(keyword.lower(), meanings, n=1, cutoff=0.7)
    advice = f"Did you mean {meanings[close[0]]}=? " if close else ""
    return f"{trainer} has no keyword {keyword!r}. {advice}It takes {', '.join(known)}"


def spelling_checked(function: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """Answer an unknown keyword with the one that was probably meant."""
    parameters = inspect.signature(function).parameters.values()
    known = [each.name for each in parameters if each.kind != each.VAR_POSITIONAL]
    original: Callable[..., T] = function

    @wraps(function)
    def call(*args: Arg, nargout: int | None = None, **keywords: Arg) -> T:
        for keyword in keywords:
            if keyword not in known:
                raise TypeError(_unknown(function.__name__, keyword, known))
        if "nargout" in known:  # named above, since a function handle looks for it there
            return original(*args, nargout=nargout, **keywords)
        wanted(nargout, 1)
        return original(*args, **keywords)

    return cast("Callable[Arguments, T]", call)


if TYPE_CHECKING:  # at run time each of these is a Trained, whatever its length
    F = str | Transfer

    class _Named:
        W1: Matrix
        B1: Matrix
        TE: int
        TR: Matrix

    class _NamedTwo(_Named):
        W2: Matrix
        B2: Matrix

    class OneLayer(_Named, tuple[Matrix, Matrix, int, Matrix]):
        W: Matrix
        B: Matrix
        layers: tuple[Matrix, Matrix, F]

    class TwoStages(_NamedTwo, tuple[Matrix, Matrix, Matrix, Matrix, int, Matrix]):
        """An Elman or a radial basis network, which ``simuff`` cannot run."""

    class TwoLayers(TwoStages):
        layers: tuple[Matrix, Matrix, F, Matrix, Matrix, F]

    class ThreeLayers(
        _NamedTwo, tuple[Matrix, Matrix, Matrix, Matrix, Matrix, Matrix, int, Matrix]
    ):
        W3: Matrix
        B3: Matrix
        layers: tuple[Matrix, Matrix, F, Matrix, Matrix, F, Matrix, Matrix, F]

    class AnyDepth(Results[Matrix]):
        """Only the name gives TE its type here, since its position is not known."""

        TE: int
        layers: tuple[Matrix | F, ...]

        def __getattr__(self, name: str) -> Matrix: ...


class _Trainer(Protocol[Arguments]):
    """The number of arguments shows the depth, and so which result is TE."""

    __name__: str

    # fmt: off
    @overload
    def __call__(
        self, W1: Arg, B1: Arg, F1: Arg, /, *args: Arg, nargout: Literal[1], **kwargs: object,
    ) -> Matrix: ...
    @overload
    def __call__(
        self, W1: Arg, B1: Arg, F1: Arg, /, *args: Arg, nargout: int, **kwargs: object,
    ) -> "AnyDepth": ...
    @overload
    def __call__(
        self, W1: Arg, B1: Arg, F1: Arg, W2: Arg, B2: Arg, F2: Arg, W3: Arg, B3: Arg, F3: Arg,
        W4: Arg, B4: Arg, F4: Arg, P: Arg, /, *args: Arguments.args, **kwargs: Arguments.kwargs,
    ) -> "AnyDepth": ...
    @overload
    def __call__(
        self, W1: Arg, B1: Arg, F1: Arg, W2: Arg, B2: Arg, F2: Arg, W3: Arg, B3: Arg, F3: Arg,
        P: Arg, /, *args: Arguments.args, **kwargs: Arguments.kwargs,
    ) -> "ThreeLayers": ...
    @overload
    def __call__(
        self, W1: Arg, B1: Arg, F1: Arg, W2: Arg, B2: Arg, F2: Arg,
        P: Arg, /, *args: Arguments.args, **kwargs: Arguments.kwargs,
    ) -> "TwoLayers": ...
    @overload
    def __call__(
        self, W1: Arg, B1: Arg, F1: Arg, /, *args: Arguments.args, **kwargs: Arguments.kwargs,
    ) -> "OneLayer": ...
    # fmt: on


def any_depth(function: Callable[Arguments, Matrix | Trained]) -> _Trainer[Arguments]:
    """Mark a trainer that takes W, B and F for each layer."""
    return cast("_Trainer[Arguments]", spelling_checked(function))


def one_layer(
    function: Callable[Arguments, Matrix | Trained],
) -> "Gives[Arguments, OneLayer, Matrix, AnyDepth]":
    """Mark a trainer that gives W, B, TE and TR."""
    return cast("Gives[Arguments, OneLayer, Matrix, AnyDepth]", spelling_checked(function))


def two_stages(
    function: Callable[Arguments, Matrix | Trained],
) -> "Gives[Arguments, TwoStages, Matrix, AnyDepth]":
    """Mark a trainer that gives W1, B1, W2, B2, TE and TR."""
    return cast("Gives[Arguments, TwoStages, Matrix, AnyDepth]", spelling_checked(function))

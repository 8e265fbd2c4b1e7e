"""The learning functions as scripts call them, with twelve arguments.

Those that the function API has too keep its short call form beside the long one.
"""

import inspect
from collections.abc import Callable, Sequence
from typing import Literal, Protocol, TypeVar, cast, overload

import numpy as np

from ...classic import associative, linear, perceptron
from ...core.checks import Matrix, conform, numbers
from ...core.containers import Struct, Value
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import stream_for
from ...core.streams.draws import uniform
from ...layers.learning import RULES, Kept
from ...results import Results
from ..data.arguments import Argument, is_empty, one_of
from ..parameters import Parameters, learning_settings

Usual = TypeVar("Usual", covariant=True)

ARGUMENTS = ("W", "P", "Z", "N", "A", "T", "E", "gW", "gA", "D", "LP", "LS")
_SHAPES = {
    "W": "SxR", "P": "RxQ", "N": "SxQ", "A": "SxQ", "E": "SxQ", "gW": "SxR", "gA": "SxQ", "D": "SxS"
}  # fmt: skip
_LONG_FORM = """MATLAB: ``[dW, LS] = {name}(W, P, Z, N, A, T, E, gW, gA, D, LP, LS)``,
``LP = {name}('pdefaults')``.

Of those twelve it reads {reads}; the others may be ``[]``.
LS is the rule's memory, which is ``[]`` at first. {results}"""
_PARAMETERS = """*args
    The arguments of a call form above.
**kwargs
    Those of a short call form, by name.
nargout : int, optional
    How many results to return."""


class LearningFunction(Protocol[Usual]):
    """What a type checker knows of a learning function."""

    __name__: str

    @overload
    def __call__(self, code: str, /) -> Parameters: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, *args: Argument, nargout: Literal[1], **kwargs: Argument) -> Matrix: ...
    @overload
    def __call__(
        self, *args: Argument, nargout: Literal[2], **kwargs: Argument
    ) -> Results[Matrix]: ...
    @overload
    def __call__(self, *args: Argument, **kwargs: Argument) -> Usual: ...


def _long_call(name: str, args: Sequence[Argument], number: int) -> Outcome:
    rule, given = RULES[name], dict(zip(ARGUMENTS, args))
    reads = [argument for argument in rule.reads if argument in ARGUMENTS]
    if absent := [argument for argument in reads if is_empty(given.get(argument))]:
        raise ValueError(f"{name} needs {absent[0]}, argument {ARGUMENTS.index(absent[0]) + 1}")
    layout = " ".join(f"{argument}:{_SHAPES[argument]}" for argument in reads)
    signals = dict(zip(reads, conform(layout, *(given[argument] for argument in reads))))
    if "U" in rule.reads:
        signals["U"] = uniform(stream_for(None), *signals["A"].shape)
    kept: Kept = {}
    if isinstance(memory := given.get("LS"), Struct):
        for field, value in vars(memory).items():
            array = numbers(value, f"LS.{field}")
            kept[field] = array.item() if array.size == 1 else array
    change = rule.change(signals, learning_settings(name, given.get("LP"), "LP"), kept)
    results: list[Value] = [change.copy(), Struct(**kept) if kept else np.zeros((0, 0))]
    return leading(results, number)


def _function(
    name: str, short: Callable[..., Outcome] | None, usual: int
) -> Callable[..., Outcome]:
    def learn(*args: Argument, nargout: int | None = None, **kwargs: Argument) -> Outcome:
        if len(args) == 1 and isinstance(args[0], str):
            one_of(args[0], f"the code given to {name}", ["pdefaults"])
            return Struct(**RULES[name].defaults)
        if (
            5 < len(args) <= 12 and not kwargs
        ):  # those at the end that it does not read may be absent
            return _long_call(name, args, wanted(nargout, 2, default=usual))
        if not short or len(args) > 5:
            raise TypeError(f"{name} has {len(args)} arguments, but takes {', '.join(ARGUMENTS)}")
        if usual == 2:
            return short(*args, nargout=nargout, **kwargs)
        wanted(nargout, 1)
        return short(*args, **kwargs)

    learn.__name__ = learn.__qualname__ = name
    return learn


def _long_form(name: str, usual: int) -> str:
    reads = [
        *filter(ARGUMENTS.count, RULES[name].reads),
        *(f"LP.{field}" for field in RULES[name].defaults),
    ]
    results = "With ``nargout=1`` it gives dW alone." if usual == 2 else "``nargout=2`` gives it."
    return _LONG_FORM.format(name=name, reads=", ".join(reads), results=results)


def _with_long_form(short: Callable[..., Outcome], usual: int) -> Callable[..., Outcome]:
    learn = _function(short.__name__, short, usual)
    heading = "Parameters\n----------\n"
    more = f"{_long_form(short.__name__, usual)}\n\n{heading}{_PARAMETERS}\n"
    learn.__doc__ = (inspect.getdoc(short) or "").replace(heading, more)
    return learn


def _of_weights(short: Callable[..., Outcome]) -> LearningFunction[Matrix]:
    return cast("LearningFunction[Matrix]", _with_long_form(short, 1))


def _of_weights_and_biases(short: Callable[..., Outcome]) -> "LearningFunction[Results[Matrix]]":
    return cast("LearningFunction[Results[Matrix]]", _with_long_form(short, 2))


def _long_only(name: str, summary: str, example: str, result: str) -> LearningFunction[Matrix]:
    learn = _function(name, None, 1)
    learn.__doc__ = (
        f"{summary}\n\n{_long_form(name, 1)}\n\nParameters\n----------\n{_PARAMETERS}\n\n"
        "Returns\n-------\ndW : ndarray (S, R)\nLS : Struct or []\n\nExamples\n--------\n"
        f">>> LP = {name}('pdefaults')\n>>> {name}({example}, LP, []).round(4).T\n{result}\n"
    )
    return cast("LearningFunction[Matrix]", learn)


learnp = _of_weights_and_biases(perceptron.learnp)
learnpn = _of_weights_and_biases(perceptron.learnpn)
learnwh = _of_weights_and_biases(linear.learnwh)
learnh = _of_weights(associative.learnh)
learnhd = _of_weights(associative.learnhd)
learnis = _of_weights(associative.learnis)
learnos = _of_weights(associative.learnos)
learnk = _of_weights(associative.learnk)
learncon = _long_only(
    "learncon",
    "The conscience: the biases W of neurons that seldom win rise.",
    "initcon(2), [], [], [], [1, 0], [], [], [], [], []",
    "array([[-0.0054,  0.0054]])",
)
learngd = _long_only(
    "learngd",
    "Gradient descent: lr * gW, where gW is minus the gradient.",
    "[], [], [], [], [], [], [], 2, [], []",
    "array([[0.02]])",
)
learngdm = _long_only(
    "learngdm",
    "Gradient descent with momentum: mc * (the last change) + (1 - mc) * lr * gW.",
    "[], [], [], [], [], [], [], 2, [], []",
    "array([[0.02]])",
)
learnsom = _long_only(
    "learnsom",
    "The rule of a map: the winner moves towards the input, and its neighbours half as far.",
    "[0, 0], 1, [], [], [1, 0], [], [], [], [], nbman(2)",
    "array([[0.9 , 0.45]])",
)
learnsomb = _long_only(
    "learnsomb",
    "The batch map's rule: each neuron moves to the mean of the samples that its neighbours win.",
    "[0, 5], [[1, 3]], [], [], [[1, 1], [0, 0]], [], [], [], [], nbman(2)",
    "array([[ 2., -3.]])",
)
learnlv1 = _long_only(
    "learnlv1",
    "LVQ1: the winner moves towards an input of its class, where gA is 0, and away from others.",
    "0, 1, [], [], 1, [], [], [], 0, []",
    "array([[0.01]])",
)
learnlv2 = _long_only(
    "learnlv2",
    "LVQ2: of the two neurons nearest to an input between them, one comes and one leaves.",
    "[0, 2], 0.9, [], [-0.9, -1.1], [], [], [], [], [0, 0], []",
    "array([[0.009, 0.011]])",
)

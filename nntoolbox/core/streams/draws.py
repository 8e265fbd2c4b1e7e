"""The functions that seed the shared stream and draw from it."""

import math
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeAlias, cast, overload

import numpy as np
from numpy.typing import ArrayLike

from ..checks import Matrix, Shape, scalar, vector
from ..shapes import dimensions
from .normal import Polar, Ziggurat64
from .shared import shared

if TYPE_CHECKING:  # numpy.random is slow to import
    from numpy.random import Generator

Private: TypeAlias = "Generator | int | None"  # the rng= keyword


class Source(Protocol):
    """Anything that gives uniform draws."""

    def random(self, size: int, /) -> Matrix: ...


def source(rng: Private) -> Source:
    """The shared stream, or a private one for the ``rng=`` keyword."""
    return shared if rng is None else np.random.default_rng(rng)


def normal(rng: Private, *shape: int) -> Matrix:
    """Normal draws from the shared stream or a private one, filled column by column."""
    stream = shared if rng is None else np.random.default_rng(rng)
    return _by_column(stream.standard_normal(math.prod(shape)), shape)


def uniform(stream: Source, *shape: int) -> Matrix:
    """Draws between 0 and 1, filled column by column."""
    return _by_column(stream.random(math.prod(shape)), shape)


def _by_column(draws: Matrix, shape: Shape) -> Matrix:
    return np.ascontiguousarray(draws.reshape(shape, order="F"))


def _seed(value: ArrayLike) -> int:
    number = scalar(value, "the seed")
    if not 0 <= number < 2**32:
        raise ValueError(f"the seed is {number:g}, but must be from 0 to 2**32 - 1")
    return int(number)  # sum(100*clock), the usual way to vary a run, is not whole


def _generator(function: str, args: Sequence[ArrayLike], rng: Private) -> str:
    """The generator that a call such as ``rand('seed', n)`` names."""
    kind = str(args[0]).lower()
    if kind not in ("seed", "state", "twister") or len(args) != 2 or rng is not None:
        raise ValueError(
            f"{function}({args[0]!r}, ...) is not a known form. To seed, call "
            f"{function}('seed', n), {function}('state', n) or rng(n)"
        )
    return kind


class _Draws(Protocol):
    @overload
    def __call__(self, *, rng: Private = None) -> float: ...
    @overload
    def __call__(self, kind: str, seed: ArrayLike, /) -> None: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, kind: str, /) -> Matrix | float | None: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, *sizes: ArrayLike, rng: Private = None) -> Matrix: ...


def _typed(function: Callable[..., Matrix | float | None]) -> _Draws:
    """Tell type checkers that sizes give a matrix, and no sizes a number."""
    return cast(_Draws, function)


@_typed
def rand(*args: ArrayLike, rng: Private = None) -> Matrix | float | None:
    """Uniform numbers between 0 and 1, or seed the shared stream.

    MATLAB: ``rand``, ``rand(n)``, ``rand(m, n)``, ``rand(size(A))``, ``rand('seed', n)``,
    ``rand('state', n)``, ``rand('twister', n)``, ``rand('seed')``.

    Unseeded, the stream is that of a fresh MATLAB 4, so a script repeats its numbers.

    Parameters
    ----------
    *args
        The sizes; or a generator's name and a seed; or ``'seed'`` alone, to read the seed.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    ndarray (m, n), filled column by column; a float without arguments; None on seeding.

    Examples
    --------
    >>> rand('seed', 0)
    >>> rand(1, 3).round(4)
    array([[0.219 , 0.047 , 0.6789]])
    """
    if not args:
        return shared.one_uniform() if rng is None else uniform(source(rng), 1).item()
    if not isinstance(args[0], str):
        return uniform(source(rng), *dimensions(args))
    if len(args) == 1 and args[0].lower() == "seed":
        return float(shared.congruential.seed)
    if len(args) > 1 or args[0].lower() != "uniform":  # MATLAB 3's default, and ours
        shared.seed_uniform(_generator("rand", args, rng), _seed(args[1]))
    return None


@_typed
def randn(*args: ArrayLike, rng: Private = None) -> Matrix | float | None:
    """Normal numbers with mean 0 and variance 1, or seed their stream.

    MATLAB: ``randn``, ``randn(n)``, ``randn(m, n)``, ``randn(size(A))``, ``randn('seed', n)``,
    ``randn('state', n)``, ``s = randn('seed')``, ``s = randn('state')``.

    After ``rng(n)`` it shares one stream with ``rand``. Otherwise it has its own, which at first
    is that of a fresh MATLAB 4, and seeding ``rand`` does not restart it.

    Parameters
    ----------
    *args
        The sizes; or a generator's name and a seed; or the name alone, to read the value that
        would resume that generator.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    ndarray (m, n), filled column by column; a float without arguments; None on seeding.

    Examples
    --------
    >>> randn('state', 0)
    >>> randn(1, 3).round(4)
    array([[-0.4326, -1.6656,  0.1253]])
    """
    if not args:
        return shared.one_normal() if rng is None else normal(rng, 1).item()
    if not isinstance(args[0], str):
        return normal(rng, *dimensions(args))
    if len(args) == 1 and args[0].lower() == "seed":
        return float(shared.polar.uniform.seed)
    if len(args) == 1 and args[0].lower() == "state":
        return np.array(shared.normal_state(), dtype=float).reshape(2, 1)
    if _generator("randn", args, rng) == "seed":
        shared.seed_normal(Polar(_seed(args[1])))
    else:
        shared.seed_normal(Ziggurat64(*map(_seed, _one_or_two(args[1])[::-1])))
    return None


def _one_or_two(state: ArrayLike) -> Matrix:
    words = vector(state, "the state")
    if len(words) not in (1, 2):
        raise ValueError("the state must be a seed, or the two numbers that randn('state') gave")
    return words


def rng(seed: ArrayLike, generator: str = "twister") -> None:
    """Put ``rand`` and ``randn`` on one stream and seed it, as today's MATLAB does.

    MATLAB: ``rng(n)``, ``rng('default')``, ``rng('shuffle')``.

    Parameters
    ----------
    seed : int or str
        A seed; ``'default'``, which is 0; or ``'shuffle'``, for other numbers on every run.
    generator : str, optional
        Only ``'twister'``. ``rand`` selects the older generators.

    Examples
    --------
    >>> rng(0)
    >>> round(rand(), 4)
    0.8147
    """
    if generator.lower() != "twister":
        raise ValueError(f"rng has no generator {generator!r}; see rand('seed', n) for others")
    if isinstance(seed, str):
        named = {"default": 0, "shuffle": int.from_bytes(os.urandom(4), "little")}
        if seed.lower() not in named:
            raise ValueError(f"rng takes a number, 'default' or 'shuffle', not {seed!r}")
        seed = named[seed.lower()]
    shared.join(_seed(seed))


def setdemorandstream(seed: ArrayLike) -> None:
    """Seed ``rand`` as the toolbox's demonstrations do, which is ``rand('seed', n)``.

    MATLAB: ``setdemorandstream(n)``.

    Parameters
    ----------
    seed : int

    Examples
    --------
    >>> setdemorandstream(0)
    >>> round(rand(), 4)
    0.219
    """
    shared.seed_uniform("seed", _seed(seed))

"""The shared random stream, and the functions that seed it and draw from it."""

import math
import os
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np

from ..checks import Matrix, Shape, count, scalar, vector
from .uniform import Congruential, SubtractWithBorrow, Twister


class Source(Protocol):
    """Anything that gives uniform draws."""

    def random(self, size: int, /) -> Matrix: ...


_GENERATORS = {"seed": Congruential, "state": SubtractWithBorrow, "twister": Twister}


class _Shared:
    """What ``rand`` and ``randn`` remember between calls."""

    def __init__(self) -> None:
        self.own_normal_seed = 0
        self.select("seed", 0)

    def select(self, kind: str, seed: int) -> None:
        generator: Any = _GENERATORS[kind](seed)
        self.uniform: Source = generator
        if kind == "seed":
            self.congruential: Congruential = generator
        self.restart_normal(seed, self.own_normal_seed)

    def restart_normal(self, *key: int) -> None:
        self._normal_key = key
        self._normal: np.random.Generator | None = None  # numpy.random is slow to import

    def normal(self) -> "np.random.Generator":
        if self._normal is None:
            self._normal = np.random.default_rng(self._normal_key)
        return self._normal


_shared = _Shared()


def source(rng: Any) -> Source:
    """The shared stream, or a private one for the ``rng=`` keyword."""
    return _shared.uniform if rng is None else np.random.default_rng(rng)


def uniform(stream: Source, *shape: int) -> Matrix:
    """Draws between 0 and 1, filled column by column."""
    return _by_column(stream.random(math.prod(shape)), shape)


def _by_column(draws: Matrix, shape: Shape) -> Matrix:
    return np.ascontiguousarray(draws.reshape(shape, order="F"))


def dimensions(sizes: Sequence[Any]) -> Shape:
    """The shape meant by MATLAB's ``(n)``, ``(m, n, ...)`` or ``([m n ...])``."""
    if len(sizes) == 1:
        sizes = sizes[0] if isinstance(sizes[0], tuple) else list(vector(sizes[0], "the size"))
    shape = [count(size, "a size") for size in sizes]
    while len(shape) > 2 and shape[-1] == 1:
        shape.pop()
    return tuple(shape) if len(shape) > 1 else 2 * tuple(shape or [1])


def _seed(value: Any) -> int:
    number = scalar(value, "the seed")
    if not 0 <= number < 2**32:
        raise ValueError(f"the seed is {number:g}, but must be from 0 to 2**32 - 1")
    return int(number)  # sum(100*clock), the usual way to vary a run, is not whole


def _seeding(function: str, args: Sequence[Any], rng: Any) -> tuple[str, int]:
    kind = args[0].lower()
    if kind not in _GENERATORS or len(args) != 2 or rng is not None:
        raise ValueError(
            f"{function}({args[0]!r}, ...) is not a known form. To seed, call "
            f"{function}('seed', n), {function}('state', n) or {function}('twister', n)"
        )
    return kind, _seed(args[1])


def rand(*args: Any, rng: Any = None) -> Any:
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
    if args and isinstance(args[0], str):
        if len(args) == 1 and args[0].lower() == "seed":
            return _shared.congruential.seed
        if len(args) == 1 and args[0].lower() == "uniform":  # MATLAB 3's default, and ours
            return None
        _shared.select(*_seeding("rand", args, rng))
        return None
    draws = uniform(source(rng), *dimensions(args))
    return draws if args else draws.item()


def randn(*args: Any, rng: Any = None) -> Any:
    """Normal numbers with mean 0 and variance 1. **They do not match MATLAB's numbers.**

    MATLAB: ``randn``, ``randn(n)``, ``randn(m, n)``, ``randn(size(A))``, ``randn('seed', n)``.

    As in MATLAB 4, these draws do not move ``rand`` on, so weights drawn after some noise
    still match. Seeding ``rand`` or ``rng`` restarts them too.

    Parameters
    ----------
    *args
        The sizes, or a generator's name and a seed.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    ndarray (m, n); a float without arguments; None on seeding.

    Examples
    --------
    >>> randn(2, 3).shape
    (2, 3)
    """
    if args and isinstance(args[0], str):
        _shared.own_normal_seed = _seeding("randn", args, rng)[1]
        _shared.restart_normal(_shared.own_normal_seed)
        return None
    shape = dimensions(args)
    stream = _shared.normal() if rng is None else np.random.default_rng(rng)
    draws = _by_column(stream.standard_normal(math.prod(shape)), shape)
    return draws if args else draws.item()


def rng(seed: Any, generator: str = "twister") -> None:
    """Seed the shared stream as today's MATLAB does.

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
    if generator != "twister":
        raise ValueError(f"rng has no generator {generator!r}; see rand('seed', n) for others")
    if isinstance(seed, str):
        named = {"default": 0, "shuffle": int.from_bytes(os.urandom(4), "little")}
        if seed.lower() not in named:
            raise ValueError(f"rng takes a number, 'default' or 'shuffle', not {seed!r}")
        seed = named[seed.lower()]
    number = _seed(count(seed, "the seed"))
    _shared.own_normal_seed = 0
    _shared.select("twister", number or 5489)

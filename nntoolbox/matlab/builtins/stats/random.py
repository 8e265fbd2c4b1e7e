"""Random whole numbers, permutations and distributions."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from ....core.checks import Matrix, Shape, count, describe, scalar, vector
from ....core.containers import Value, duplicate
from ....core.shapes import dimensions
from ....core.streams.draws import Private, Source, normal, source, uniform
from ....results import Results
from ...language.values import array, numeric, simple
from ...registry import builtin
from ..arguments import OfSeveral, Options, Settings, along, before_text, several

_GROUP = "Random numbers"


def _sizes_only(texts: Sequence[str | None], nargout: int) -> str | None:
    if any(text and text.isalnum() and text[0].isalpha() for text in texts):
        return "it gives doubles only: leave out the name of the class"
    return None


def _whole_numbers(low: float, high: float, shape: Shape, rng: Private) -> Value:
    if low > high or low % 1 or high % 1:
        raise ValueError(f"the range is {low:g} to {high:g}, but must be whole numbers, low first")
    return low + np.floor(simple(uniform(source(rng), *shape)) * (high - low + 1))  # type: ignore[operator, no-any-return]


def _ends(limits: ArrayLike) -> list[float]:
    if isinstance(limits, (int, float)):
        return [float(limits)]
    ends: list[float] = vector(limits, "the range").tolist()
    if len(ends) not in (1, 2):
        raise ValueError(f"the range has {len(ends)} numbers, but must be n or [low high]")
    return ends


@builtin(_GROUP, check=_sizes_only)
def randi(limits: ArrayLike, *sizes: ArrayLike, rng: Private = None) -> Value:
    """MATLAB's ``randi(high, m, n)``, ``randi([low high], m, n)``: whole numbers, by default from
    1.

    >>> rng(0)
    >>> randi(10, 1, 5)
    array([[ 9., 10.,  2., 10.,  7.]])
    """
    low, high = [1.0, *_ends(limits)][-2:]
    return _whole_numbers(low, high, dimensions(sizes), rng)


@builtin(_GROUP)
def randint(
    m: ArrayLike = 1, n: ArrayLike | None = None, limits: ArrayLike = 2, *, rng: Private = None
) -> Value:
    """MATLAB's old ``randint(m, n, [low high])``. One number k means 0 to k-1; by default 0 or 1.

    >>> randint(1, 4)
    array([[0., 0., 1., 1.]])
    """
    ends = _ends(limits)
    if len(ends) == 1:
        ends = [0, ends[0] - np.sign(ends[0])]
    return _whole_numbers(min(ends), max(ends), dimensions([m, m if n is None else n]), rng)


def _shape_for(parameters: Sequence[Matrix], sizes: Sequence[ArrayLike]) -> Shape:
    shapes = {parameter.shape for parameter in parameters if parameter.size != 1}
    if sizes:
        shapes.add(dimensions(sizes))
    if len(shapes) > 1:
        found = " and ".join(sorted(map(describe, shapes)))
        raise ValueError(f"the parameters and the size must agree, but are {found}")
    return shapes.pop() if shapes else (1, 1)


@builtin(_GROUP)
def normrnd(mu: Value, sigma: Value, *sizes: ArrayLike, rng: Private = None) -> Value:
    """MATLAB's ``normrnd(mu, sigma, m, n)``: normal draws; NaN where sigma is negative.

    >>> normrnd(10, 2, 1, 2).round(4)
    array([[12.3299, 11.2537]])
    """
    mean, spread = numeric(mu), numeric(sigma)
    draws = normal(rng, *_shape_for([mean, spread], sizes))
    return simple(draws * np.where(spread < 0, np.nan, spread) + mean)


@builtin(_GROUP)
def unifrnd(a: Value, b: Value, *sizes: ArrayLike, rng: Private = None) -> Value:
    """MATLAB's ``unifrnd(a, b, m, n)``: uniform draws from a to b; NaN where a > b.

    >>> unifrnd(-1, 1, 1, 2).round(4)
    array([[-0.5621, -0.9059]])
    """
    low, high = numeric(a), numeric(b)
    draws = uniform(source(rng), *_shape_for([low, high], sizes))
    return simple(low + np.where(low > high, np.nan, high - low) * draws)


@builtin(_GROUP)
def unidrnd(n: Value, *sizes: ArrayLike, rng: Private = None) -> Value:
    """MATLAB's ``unidrnd(n, rows, columns)``: whole numbers from 1 to n; NaN unless n is one.

    >>> unidrnd(6, 1, 3)
    array([[2., 1., 5.]])
    """
    high = numeric(n)
    draws = uniform(source(rng), *_shape_for([high], sizes))
    return simple(np.ceil(np.where((high < 1) | (high != np.floor(high)), np.nan, high) * draws))


@builtin(_GROUP)
def exprnd(mu: Value, *sizes: ArrayLike, rng: Private = None) -> Value:
    """MATLAB's ``exprnd(mu, m, n)``: exponential draws, ``-mu*log(rand(m, n))``.

    >>> exprnd(2, 1, 2).round(4)
    array([[3.0377, 6.1133]])
    """
    mean = numeric(mu)
    draws = uniform(source(rng), *_shape_for([mean], sizes))
    return simple(-np.where(mean < 0, np.nan, mean) * np.log(draws))


_DISTRIBUTIONS: dict[str, OfSeveral] = {
    "unif": unifrnd, "uniform": unifrnd, "norm": normrnd, "normal": normrnd,
    "exp": exprnd, "exponential": exprnd, "unid": unidrnd,
}  # fmt: skip
_DISTRIBUTION = Options(" ".join(_DISTRIBUTIONS), 0)


@builtin(_GROUP, check=_DISTRIBUTION)
def random(name: Value, first: Value, *more: Value, rng: Private = None) -> Value:
    """MATLAB's ``random('norm', mu, sigma, m, n)``, and likewise 'unif', 'exp' and 'unid'.

    >>> random('unid', 6, 1, 3)
    array([[2., 1., 5.]])
    """
    return _DISTRIBUTIONS[_DISTRIBUTION.word(name)](first, *more, rng=rng)


def shuffled(stream: Source, n: int) -> np.ndarray:
    return stream.random(n).argsort(kind="stable")


def _insert(items: list[int], item: int, draw: float) -> None:
    items.append(item)
    place = int(draw * len(items))
    items[-1], items[place] = items[place], item


def _subset(stream: Source, n: int, k: int) -> list[int]:
    """k of 1 to n. MATLAB picks its method by k/n, and each gives other numbers."""
    items: list[int] = []
    if k == n > 0:
        items.append(1)
        for item, draw in enumerate(stream.random(n - 1).tolist(), 2):
            _insert(items, item, draw)
    elif 4 * k >= n:
        passed = 0
        for threshold, draw in stream.random(2 * k).reshape(k, 2).tolist():
            needed = k - len(items)
            chance = needed / (n - passed)
            while threshold > chance:
                passed += 1
                chance += (1 - chance) * (needed / (n - passed))
            passed += 1
            _insert(items, passed, draw)
    else:
        moved: dict[int, int] = {}  # stands for the list 1 to n, which may be very long
        for left, draw in zip(range(n, 0, -1), stream.random(k).tolist()):
            place = 1 + int(draw * left)
            items.append(moved.get(place, place))
            moved[place] = moved.get(left, left)
    return items


def at_most(k: ArrayLike, n: int) -> int:
    if (number := count(k, "k")) > n:
        raise ValueError(f"k is {number}, but there are only {n} to choose from")
    return number


@builtin(_GROUP)
def randperm(n: ArrayLike, k: ArrayLike | None = None, *, rng: Private = None) -> Value:
    """MATLAB's ``randperm(n)``: 1 to n as a row, in the order that sorts ``rand(1, n)``.
    ``randperm(n, k)`` gives k of them, which are not the first k of that order.

    >>> randperm(4)
    array([[2., 1., 3., 4.]])
    """
    total, stream = count(n, "n"), source(rng)
    items = shuffled(stream, total) + 1 if k is None else _subset(stream, total, at_most(k, total))
    return simple(np.array(items, dtype=float, ndmin=2))


def _distinct(stream: Source, n: int, k: int) -> np.ndarray:
    """k of 0 to n-1, by the draws of MATLAB's ``randsample``."""
    if 4 * k > n:
        return shuffled(stream, n)[:k]
    found = np.zeros(0, int)
    while missing := k - len(found):
        found = np.union1d(found, (stream.random(missing) * n).astype(int))
    return found[shuffled(stream, k)]


def _chances(weights: ArrayLike | None, n: int) -> Matrix:
    chances = np.ones(n) if weights is None else vector(weights, "the weights")
    if len(chances) != n or not (chances.sum() > 0 and chances.min() >= 0):
        raise ValueError(f"give {n} weights, none negative and not all 0")
    return chances


def _by_chance(stream: Source, chances: Matrix, k: int) -> np.ndarray:
    edges = np.cumsum(chances)
    return np.searchsorted(edges / edges[-1], stream.random(k), side="right")


@builtin(_GROUP)
def randsample(
    population: Value,
    k: ArrayLike,
    replace: ArrayLike = False,
    weights: ArrayLike | None = None,
    *,
    rng: Private = None,
) -> Value:
    """MATLAB's ``randsample(n, k)``, ``randsample(vector, k, true, weights)``: k of 1 to n as a
    column, or k elements of a vector.

    >>> randsample([[10, 20, 30]], 2)
    array([[20., 10.]])
    """
    pool, stream = array(population), source(rng)
    if pool.size == 1:
        pool = np.arange(1.0, count(pool, "n") + 1)[:, np.newaxis]
    if scalar(replace, "replace"):
        places = _by_chance(stream, _chances(weights, pool.size), count(k, "k"))
    elif weights is None:
        places = _distinct(stream, pool.size, at_most(k, pool.size))
    else:
        raise ValueError("weights need sampling with replacement: randsample(n, k, true, weights)")
    sample = duplicate(pool.ravel(order="F")[places])
    return simple(sample.reshape((1, -1) if len(pool) == 1 else (-1, 1)))


_SAMPLING = Settings("datasample", "Replace Weights")


@builtin(_GROUP, results=2, check=_SAMPLING.check(2))
def datasample(
    data: Value, k: Value, *options: Value, nargout: int = 1, rng: Private = None
) -> Value | Results:
    """MATLAB's ``[y, places] = datasample(data, k, dim, 'Replace', false, 'Weights', w)``: k rows,
    or k elements of a vector. Without weights it draws as ``randi(n, 1, k)`` or ``randperm(n, k)``.

    >>> datasample([[10, 20, 30]], 2)
    array([[10., 10.]])
    """
    dims, pairs = before_text(options)
    (a, axis), settings = along(array(data), dims[0] if dims else None), _SAMPLING.read(pairs)
    n, number, stream = a.shape[axis], count(k, "k"), source(rng)
    chances = _chances(numeric(settings.get("weights", np.ones(n))), n)
    if scalar(settings.get("replace", True), "Replace"):
        places = _by_chance(stream, chances, number)
    elif "weights" not in settings:
        places = np.array(_subset(stream, n, at_most(number, n)), np.intp) - 1
    else:  # each waits for a time whose rate is its weight, and the first are taken
        waits = -np.log(stream.random(n)) / np.where(chances > 0, chances, np.nan)
        places = np.argsort(waits)[: at_most(number, int((chances > 0).sum()))]
    return several([a.take(places, axis), places[np.newaxis] + 1.0], nargout)

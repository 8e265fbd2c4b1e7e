"""Arithmetic on whole numbers: bits, divisors and counting."""

import itertools
import math
from collections.abc import Iterable
from functools import partial

import numpy as np

from ....core.checks import Shape, count, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ...language.operators import bsxfun
from ...language.values import Array, array, numeric, simple
from ...registry import builtin
from ..arguments import OfTwo, Options, flat, plane, whole

_MOST_ROWS = 5_000_000


def _integers(x: Value, function: str, least: float = 0) -> Array:
    a = whole(x, f"each argument of {function}", least)
    if (np.abs(a) > 2**53).any():
        raise Unsupported(f"{function} takes whole numbers up to 2^53")
    return a.astype(np.int64)


def _of_integers(usage: str, operation: np.ufunc, least: float = 0) -> OfTwo:
    @builtin("Each element", usage=usage)
    def pairwise(A: Value, B: Value) -> Value:
        exact = partial(_integers, function=pairwise.__name__, least=least)
        return bsxfun(lambda a, b: operation(exact(a), exact(b)).astype(float), A, B)

    return pairwise


bitand = _of_integers("bitand(A, B): the bits set in both", np.bitwise_and)
bitor = _of_integers("bitor(A, B): the bits set in either", np.bitwise_or)
bitxor = _of_integers("bitxor(A, B): the bits set in just one", np.bitwise_xor)
gcd = _of_integers("gcd(A, B): the greatest common divisor", np.gcd, -math.inf)


@builtin("Each element")
def bitshift(A: Value, k: Value) -> Value:
    """MATLAB's ``bitshift(A, k)``: A times 2^k, rounded down.

    >>> bitshift(5, [[1, -1]])
    array([[10.,  2.]])
    """
    shifted = bsxfun(lambda a, b: np.floor(a * 2**b), _integers(A, "bitshift"), whole(k, "k"))
    _integers(shifted, "bitshift")  # releases differ on the bits beyond
    return shifted


@builtin("Each element")
def bitget(A: Value, k: Value) -> Value:
    """MATLAB's ``bitget(A, k)``: bit k of A, counted from 1 at the low end.

    >>> bitget(6, [[3, 2, 1]])
    array([[1., 1., 0.]])
    """
    return bitand(bitshift(A, 1 - whole(k, "k", 1)), 1)


@builtin("Each element")
def lcm(A: Value, B: Value) -> Value:
    """MATLAB's ``lcm(A, B)``: the least common multiple.

    >>> float(lcm(4, 6))
    12.0
    """
    return bsxfun(lambda a, b: np.abs(a / np.maximum(numeric(gcd(a, b)), 1) * b), A, B)


@builtin("Each element")
def isprime(A: Value) -> Value:
    """MATLAB's ``isprime(A)``.

    >>> isprime([[1, 2, 9, 11]])
    array([[False,  True, False,  True]])
    """
    a = _integers(A, "isprime")
    divisors = flat(primes(math.isqrt(a.max(initial=0)))).astype(np.int64)
    found = [n > 1 and (n % divisors[divisors * divisors <= n]).all() for n in a.flat]
    return simple(np.array(found, bool).reshape(a.shape))


@builtin("Making matrices")
def primes(n: Value) -> Value:
    """MATLAB's ``primes(n)``: the primes up to n, as a row.

    >>> primes(10)
    array([[2., 3., 5., 7.]])
    """
    sieve = np.ones(max(int(scalar(n, "n")), 1) + 1, bool)
    sieve[:2] = False
    for k in range(2, math.isqrt(len(sieve)) + 1):
        if sieve[k]:
            sieve[k * k :: k] = False
    return simple(np.flatnonzero(sieve)[np.newaxis].astype(float))


def _table(v: Value, rows: Iterable[tuple[int, ...]], shape: Shape) -> Value:
    if shape[0] > _MOST_ROWS:
        raise Unsupported(f"the result would have more than {_MOST_ROWS} rows")
    places = np.fromiter(itertools.chain.from_iterable(rows), int).reshape(shape)
    return simple(array(v).ravel(order="F")[places])


@builtin("Making matrices")
def nchoosek(n: Value, k: Value) -> Value:
    """MATLAB's ``nchoosek(n, k)``: the number of ways to choose k of n; for a vector, a row for
    each way.

    >>> float(nchoosek(5, 2))
    10.0
    """
    from scipy.special import binom

    size, chosen = array(n).size, count(k, "k")
    if size != 1:
        return _table(
            n, itertools.combinations(range(size), chosen), (math.comb(size, chosen), chosen)
        )
    total = count(n, "n", least=chosen)
    return np.float64(math.comb(total, chosen) if binom(total, chosen) < 1e308 else np.inf)


@builtin("Making matrices")
def perms(v: Value) -> Value:
    """MATLAB's ``perms(v)``: a row for each order of v, starting with its reverse.

    >>> perms([[1, 2]])
    array([[2., 1.],
           [1., 2.]])
    """
    n = array(v).size
    return _table(v, itertools.permutations(range(n)[::-1]), (math.factorial(min(n, 20)), n))


_BIT_ORDER = Options("right-msb left-msb", most=3)


@builtin("Making matrices", check=_BIT_ORDER)
def de2bi(x: Value, *options: Value) -> Value:
    """MATLAB's ``de2bi(x, width)``: a row of bits for each element, the lowest first unless
    'left-msb' is given.

    >>> de2bi(6, 4)
    array([[0., 1., 1., 0.]])
    """
    words, widths = _BIT_ORDER.split(options, 1)
    values = _integers(flat(x), "de2bi").reshape(-1, 1)
    needed = max(int(values.max(initial=0)).bit_length(), 1)
    width = count(widths[0], "the width", needed) if widths and array(widths[0]).size else needed
    bits = (values >> np.minimum(np.arange(width), 63) & 1).astype(float)
    return simple(bits[:, ::-1] if "left-msb" in words else bits)


@builtin("Making matrices", check=_BIT_ORDER)
def bi2de(bits: Value, order: Value = "right-msb") -> Value:
    """MATLAB's ``bi2de(bits)``: a column with the number in each row, whose lowest bit is first
    unless 'left-msb' is given.

    >>> float(bi2de([[0, 1, 1]]))
    6.0
    """
    rows = plane(bits, "bi2de")
    if not np.isin(rows, (0, 1)).all():
        raise Unsupported("bi2de takes only 0 and 1")
    weights = 2.0 ** np.arange(rows.shape[1])[:, np.newaxis]
    return simple(rows @ (weights[::-1] if _BIT_ORDER.word(order) == "left-msb" else weights))


@builtin("Each element")
def bitset(A: Value, k: Value, bit: Value = 1) -> Value:
    """MATLAB's ``bitset(A, k, bit)``: A with its bit k set to 1, or to ``bit``.

    >>> float(bitset(4, 1))
    5.0
    """
    place = bitshift(1, whole(k, "k", 1) - 1)
    cleared = bitxor(bitor(A, place), place)
    return bitor(cleared, numeric(place) * (numeric(bit) != 0))

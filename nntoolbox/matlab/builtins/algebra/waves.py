"""Test signals, windows and the sizes of a spectrum."""

import math
from collections.abc import Callable

import numpy as np

from ....core.checks import count, scalar
from ....core.containers import Value
from ...language.values import (
    Array,
    array,
    numeric,
    simple,
    widened,
)
from ...registry import builtin, helper
from ..arguments import (
    OfOne,
    OfSeveral,
    along,
    is_given,
)
from ..elements.elementwise import mod

_GROUP = "Signals"


@builtin(_GROUP, gives="like_first", role="computes")
def square(t: Value, duty: Value = 50) -> Value:
    """MATLAB's ``square(t, duty)``: 1 for the first ``duty`` percent of each 2*pi, and then -1.

    >>> square([[0, 3, 4]])
    array([[ 1.,  1., -1.]])
    """
    return simple(2.0 * (numeric(mod(t, math.tau)) < math.tau * scalar(duty, "duty") / 100) - 1)


@builtin(_GROUP, gives="like_first", role="computes")
def sawtooth(t: Value, width: Value = 1) -> Value:
    """MATLAB's ``sawtooth(t, width)``: it rises from -1 to 1 in that share of each 2*pi, and falls
    in the rest.

    >>> sawtooth([[0, np.pi]], 0.5)
    array([[-1.,  1.]])
    """
    phase, top = numeric(mod(t, math.tau)) / math.tau, scalar(width, "the width")
    if not 0 <= top <= 1:
        raise ValueError(f"the width is {top:g}, but must be from 0 to 1")
    return simple(2 * np.where(phase < top, phase / (top or 1), (1 - phase) / (1 - top or 1)) - 1)


def _window(usage: str, values: Callable[[int], Array]) -> OfOne:
    declare = builtin(_GROUP, usage=usage, gives="matrix", role="computes")
    return declare(lambda n: simple(values(count(n, "n"))[:, np.newaxis]))


def _shift(usage: str, shift: Callable[[Array, int | None], Array]) -> OfSeveral:
    @builtin(_GROUP, usage=usage, gives="shuffled", role="rearranges")
    def shifted(A: Value, dim: Value | None = None) -> Value:
        return simple(shift(array(A), None) if dim is None else shift(*along(array(A), dim)))

    return shifted


hamming = _window("hamming(n): Hamming's window, as a column", np.hamming)
hann = _window("hann(n): Hann's window, as a column", np.hanning)
hanning = _window(
    "hanning(n): hann without the zeros at its ends", lambda n: np.hanning(n + 2)[1:-1]
)
fftshift = _shift("fftshift(A, dim): the halves swapped, so that 0 Hz is central", np.fft.fftshift)
ifftshift = _shift("ifftshift(A, dim): the inverse of fftshift", np.fft.ifftshift)


@helper
def abs_fft(x: Value, n: Value | None = None, dim: Value | None = None) -> Value:
    """MATLAB's ``abs(fft(x, n, dim))``. It stands for an ``fft`` whose phases are not used.

    >>> abs_fft([[1, 0, -1, 0]])
    array([[0., 2., 0., 2.]])
    """
    a, axis = along(widened(x), dim)
    points = count(n, "n", least=1) if is_given(n) else None
    return simple(np.abs(np.fft.fft(a, points, axis)) if a.size or points else a.copy())


@helper
def abs_fft2(A: Value, m: Value | None = None, n: Value | None = None) -> Value:
    """MATLAB's ``abs(fft2(A, m, n))``.

    >>> abs_fft2([[1, 2], [3, 4]])
    array([[10.,  2.],
           [ 4.,  0.]])
    """
    sizes = None if m is None else [count(size, "a size", least=1) for size in (m, n)]
    return simple(np.abs(np.fft.fft2(widened(A), sizes, (0, 1))))

"""The levels of a picture: its class, its colours and its thresholds."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ....core.checks import Matrix, describe, scalar, vector
from ....core.containers import Value
from ....core.errors import Unsupported
from ....core.integers import CLASSES, LIMITS, SINGLE, typed
from ....results import Results
from ...language.values import Array, array, is_text, numeric, simple, widened
from ...registry import builtin
from ..arguments import Options, several

picture = partial(builtin, "Pictures")
MOST_PIXELS = 64_000_000
_LUMA = (0.298936021293775, 0.587043074451121, 0.114020904255103)
_GLOBAL = Options("global")


def require_size(rows: int, columns: int) -> None:
    if rows * columns > MOST_PIXELS:
        raise Unsupported(f"{rows}x{columns} pixels are more than the limit of {MOST_PIXELS:,}")


def pixels(A: Value) -> Array:
    """A picture as a plain array of its own class."""
    if (a := array(A)).dtype == object or is_text(a):
        raise TypeError("a picture must hold numbers. To read one from a file, use imread")
    return np.asarray(a)


def in_class(values: Array, dtype: np.dtype) -> Value:
    """A result, from an array that nothing else holds."""
    return simple(values.astype(dtype, copy=False) if dtype.char in "d?" else typed(values, dtype))


def black_and_white(dtype: np.dtype) -> tuple[int, int]:
    return LIMITS.get(dtype, (0, 1))


def fractions(A: Value) -> Matrix:
    """From 0 for black to 1 for white."""
    black, white = black_and_white((a := pixels(A)).dtype)
    return (a.astype(float) - black) / (white - black)


def levels(A: Value, dtype: np.dtype) -> Value:
    black, white = black_and_white(dtype)
    if (a := pixels(A)).dtype == dtype:
        return in_class(a.copy(), dtype)
    if a.dtype.kind in "iu" and a.dtype.name not in ("uint8", "uint16", "int16"):
        raise TypeError(f"a picture cannot be {a.dtype.name}; convert it with double or uint8")
    return in_class(fractions(A) * (white - black) + black, dtype)


def _converter(kind: str, dtype: np.dtype, gives: str = "typed") -> Callable[[Value], Value]:
    usage = "im2{}(I): rescaled, so that black is {} and white is {}"
    declare = picture(usage=usage.format(kind, *black_and_white(dtype)), gives=gives)
    return declare(lambda A: levels(A, dtype))


im2double, im2single = _converter("double", np.dtype(float), "each"), _converter("single", SINGLE)
im2uint8, im2uint16 = (_converter(kind, CLASSES[kind]) for kind in ("uint8", "uint16"))


def _luma(colours: Array) -> Array:
    return colours[..., 0] * _LUMA[0] + colours[..., 1] * _LUMA[1] + colours[..., 2] * _LUMA[2]


@picture(gives="picture")
def rgb2gray(A: Value) -> Value:
    """MATLAB's ``rgb2gray(RGB)``, from (m, n, 3) to (m, n) in its class; and ``rgb2gray(map)``.

    >>> print(rgb2gray(matlab.uint8([[[255, 0, 0]]])))
    [[76]]
    """
    a = pixels(A)
    if a.shape[1:] == (3,) and a.dtype == float:
        return np.clip(_luma(a), 0, 1)[:, np.newaxis].repeat(3, 1)
    if a.shape[2:] != (3,):
        raise ValueError(
            f"rgb2gray needs an m x n x 3 picture, but this is {describe(a.shape)}. If it is grey "
            "already, leave the call out or use im2gray; if it is indexed, use ind2gray"
        )
    grey = _luma(a)
    return in_class(np.clip(grey, 0, 1) if a.dtype.kind == "f" else grey, a.dtype)


im2gray = picture(usage="im2gray(I): rgb2gray, but a grey picture stays", gives="picture")(
    lambda A: rgb2gray(A) if pixels(A).ndim > 2 else simple(array(A).copy())
)


def colours_of(X: Value, colours: Value) -> Matrix:
    """Doubles count a map's rows from 1, and integers and masks from 0."""
    if (table := numeric(colours)).shape[1:] != (3,) or not table.size:
        raise ValueError(
            f"the map is {describe(table.shape)}, but must be n x 3. imread gives an empty one "
            "for a picture that is not indexed"
        )
    x = pixels(X)
    return table.take(x.astype(np.intp) - (x.dtype.kind == "f"), 0, mode="clip")


ind2rgb = picture(usage="ind2rgb(X, map): the colours (m, n, 3) as doubles", gives="picture")(
    lambda X, colours: simple(colours_of(X, colours))
)


@picture(gives="picture")
def ind2gray(X: Value, colours: Value) -> Value:
    """MATLAB's ``ind2gray(X, map)``: the brightness of an indexed picture, in the class of X.

    >>> print(ind2gray(matlab.uint8([[0, 1]]), [[1, 1, 1], [0, 0, 0]]))
    [[255   0]]
    """
    grey, dtype = np.clip(_luma(colours_of(X, colours)), 0, 1), pixels(X).dtype
    return simple(grey) if dtype.kind == "b" else levels(grey, dtype)


@picture(gives="like_first")
def mat2gray(A: Value, limits: Value | None = None) -> Value:
    """MATLAB's ``mat2gray(A, [low high])``: doubles from 0 to 1, by default over the range of A.

    >>> mat2gray([[2, 3, 6]])
    array([[0.  , 0.25, 1.  ]])
    """
    a = widened(A)
    low, high = (np.nanmin(a), np.nanmax(a)) if limits is None else vector(limits, "the limits")
    return simple(np.fmax(0, np.fmin(a if low == high else (a - low) / (high - low), 1)))


@picture(gives="picture")
def imcomplement(A: Value) -> Value:
    """MATLAB's ``imcomplement(I)``: black for white.

    >>> print(imcomplement(matlab.uint8(55)))
    [[200]]
    """
    a = pixels(A)
    return in_class(1 - a if a.dtype.kind == "f" else ~a, a.dtype)


def histogram_of(A: Value, bins: int) -> Matrix:
    """The first and last bins are half as wide as the others."""
    places = np.floor(np.fmin(np.fmax(fractions(A), 0), 1) * (bins - 1) + 0.5)
    return np.bincount(places.astype(np.intp).ravel(), minlength=bins).astype(float)


@picture(results=2, gives="matrix matrix")
def graythresh(A: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[level, quality] = graythresh(I)``: Otsu's threshold from 0 to 1, on 256 levels.

    >>> float(graythresh(matlab.uint8([[10, 10, 21]])) * 255)
    15.0
    """
    counts, level = histogram_of(A, 256), np.arange(256)
    below, moment = counts.cumsum(), (counts * level).cumsum()
    total, found = below[-1], np.zeros((2, 1, 1))
    if np.count_nonzero(counts) > 1:
        apart = (moment[-1] * below - moment * total) ** 2 / np.maximum(below * (total - below), 1)
        spread = total * (counts * level**2).sum() - moment[-1] ** 2
        found[:, 0, 0] = level[apart == apart.max()].mean() / 255, apart.max() / spread
    return several(list(found), nargout)


def _above(A: Value, level: Matrix) -> Value:
    black, white = black_and_white((a := pixels(A)).dtype)
    if not ((level >= 0) & (level <= 1)).all() and a.dtype.kind != "f":
        raise ValueError("the threshold must lie from 0 to 1; for a grey level g, write g/255")
    if a.dtype == bool and level.size == 1:
        return simple(a.copy())
    return simple(widened(A) > black + (white - black) * level)


@picture(gives="binary")
def im2bw(A: Value, level: Value = 0.5, indexed_level: Value | None = None) -> Value:
    """MATLAB's ``im2bw(I, level)`` and ``im2bw(X, map, level)``: true where it is brighter.

    >>> im2bw(matlab.uint8([[127, 128]]))
    array([[False,  True]])
    """
    if indexed_level is not None or array(level).shape[1:] == (3,):
        A, level = ind2gray(A, level), 0.5 if indexed_level is None else indexed_level
    return _above(im2gray(A), np.array(scalar(level, "the level")))


@picture(gives="mask", check=_GLOBAL)
def imbinarize(A: Value, level: Value = "global") -> Value:
    """MATLAB's ``imbinarize(I, level)``: true where it is brighter than that, or than Otsu's.

    >>> imbinarize([[0.1, 0.3]])
    array([[False,  True]])
    """
    if isinstance(level, str) and _GLOBAL.word(level):
        level = graythresh(A)  # type: ignore[assignment]
    return _above(A, numeric(level))


def _pair(A: Value, B: Value) -> tuple[Matrix, Matrix]:
    if (a := pixels(A)).shape != (b := pixels(B)).shape or a.dtype != b.dtype:
        kinds = " and ".join(f"{describe(x.shape)} {x.dtype.name}" for x in (a, b))
        raise ValueError(f"the pictures must agree in size and class, but are {kinds}")
    return widened(A), widened(B)


def _measure(usage: str, function: Callable[..., object]) -> Callable[..., Value]:
    return picture(usage=usage, gives="scalar")(function)  # type: ignore[return-value]


immse = _measure("immse(A, B)", lambda A, B: np.mean(np.subtract(*_pair(A, B)) ** 2))
mean2 = _measure("mean2(A): the mean of all elements", lambda A: widened(A).mean())
std2 = _measure("std2(A): std(A(:))", lambda A: widened(A).std(ddof=int(pixels(A).size > 1)))
corr2 = _measure(
    "corr2(A, B): the correlation of two pictures",
    lambda A, B: np.corrcoef([x.ravel() for x in _pair(widened(A), widened(B))]).flat[1],
)
imabsdiff = picture(usage="imabsdiff(A, B): abs(A - B), without saturating", gives="picture")(
    lambda A, B: in_class(np.abs(np.subtract(*_pair(A, B))), pixels(A).dtype)
)

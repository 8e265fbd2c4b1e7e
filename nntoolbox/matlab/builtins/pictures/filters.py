"""Filters that look at each pixel's neighbours, and the shapes of those neighbourhoods."""

import math
from collections.abc import Callable

import numpy as np

from ....core.checks import Shape, count, scalar
from ....core.containers import Struct, Value
from ....core.errors import Unsupported
from ...language.values import Array, simple, widened, with_dimensions
from ..arguments import Options, plane, shape_from
from .levels import in_class, picture, pixels, require_size

_SHAPES = Options("square rectangle diamond disk line arbitrary", 0)
_KINDS = Options("average gaussian laplacian sobel prewitt", 0)
_EDGES = {"replicate": "nearest", "symmetric": "reflect", "circular": "wrap"}
_FILTERING = Options(" ".join([*_EDGES, "same corr conv"]))
_MEDIAN = Options("zeros symmetric")


def _window(size: Value) -> Shape:
    require_size(*(shape := shape_from([widened(size)]))[:2])
    return shape


def _centred(weights: Array, ndim: int) -> Array:
    """With odd sides. In an even one, MATLAB's centre is the pixel before the middle."""
    return with_dimensions(np.pad(weights, [(1 - n % 2, 0) for n in weights.shape]), ndim)


def _neighbours(shape: str, size: Value, detail: Value | None) -> Array:
    if shape in ("square", "rectangle"):
        return np.ones(_window(size), bool)
    if shape == "arbitrary":
        return plane(size, "strel") != 0
    if shape == "line":
        angle = math.nan if detail is None else scalar(detail, "the angle")
        if angle % 45:
            raise Unsupported("strel('line', length, degrees) needs a multiple of 45 degrees")
        turn, half = math.radians(angle), (scalar(size, "the length") - 1) / 2
        rows, columns = (2 * int(abs(half * f(turn)) + 0.5) + 1 for f in (math.sin, math.cos))
        line = np.eye(rows, dtype=bool) if angle % 90 else np.ones((rows, columns), bool)
        return line[::-1] if angle % 180 == 45 else line
    radius = count(size, "the radius")
    y, x = np.abs(np.indices(_window(2 * radius + 1)) - radius)
    if shape == "diamond":
        return x + y <= radius
    lines = 4 if detail is None else scalar(detail, "n")
    if radius < 3 or lines == 0:
        return x * x + y * y <= radius * radius
    if lines != 4:
        raise Unsupported("strel('disk', radius, n) is supported for n = 0 and n = 4")
    # MATLAB's disk is then the octagon that four lines sweep out (Adams, 1993).
    cut = int(math.sqrt(2) * radius * math.tan(math.pi / 16))
    return (x + y <= 2 * (radius - 1 - cut))[1:-1, 1:-1]


@picture(check=_SHAPES)
def strel(shape: Value, size: Value | None = None, detail: Value | None = None) -> Value:
    """MATLAB's ``strel('disk', r)``, also 'square', 'rectangle', 'diamond', 'line' or a mask. It
    gives a struct with the field Neighborhood.

    >>> strel('line', 3, 0).Neighborhood
    array([[ True,  True,  True]])
    """
    if size is None:
        shape, size = "arbitrary", shape
    return Struct(Neighborhood=_neighbours(_SHAPES.word(shape), size, detail), Dimensionality=2.0)


def _morphology(usage: str, *steps: str) -> Callable[[Value, Value], Value]:
    def changed(A: Value, element: Value) -> Value:
        from scipy.ndimage import maximum_filter, minimum_filter

        dtype, a = pixels(A).dtype, widened(A)
        shape = element.Neighborhood if isinstance(element, Struct) else element
        mask = _centred(widened(shape) != 0, a.ndim)
        for step in steps:
            if step == "dilate":
                a = maximum_filter(a, footprint=np.flip(mask), mode="constant", cval=-np.inf)
            else:
                a = minimum_filter(a, footprint=mask, mode="constant", cval=np.inf)
        return in_class(a > 0 if dtype.kind == "b" else a, dtype)

    return picture(usage=usage, gives="picture")(changed)


imdilate = _morphology("imdilate(I, se): the brightest of each pixel's neighbours", "dilate")
imerode = _morphology("imerode(I, se): the darkest of each pixel's neighbours", "erode")
imopen = _morphology("imopen(I, se): eroded, then dilated", "erode", "dilate")
imclose = _morphology("imclose(I, se): dilated, then eroded", "dilate", "erode")


@picture(gives="picture", check=_MEDIAN)
def medfilt2(A: Value, *options: Value) -> Value:
    """MATLAB's ``medfilt2(I, [m n], 'symmetric')``: the median of the neighbours, by default 3x3.

    >>> medfilt2([[1, 9, 2]], [1, 3])
    array([[1., 2., 2.]])
    """
    from scipy.ndimage import median_filter

    words, sizes = _MEDIAN.split(options, 1)
    if not math.prod(window := _window(sizes[0] if sizes else 3)) % 2:
        raise Unsupported("medfilt2 is supported for windows with odd sides")
    mode = "reflect" if "symmetric" in words else "constant"
    medians = median_filter(plane(widened(A), "medfilt2"), window, mode=mode)
    return in_class(medians, pixels(A).dtype)


@picture(gives="picture", check=_FILTERING)
def imfilter(A: Value, weights: Value, *options: Value) -> Value:
    """MATLAB's ``imfilter(I, h, 'replicate', 'conv')``, in the size and class of I.

    >>> imfilter([[1, 2, 3]], [[1, 0, 0]])
    array([[0., 1., 2.]])
    """
    from scipy.ndimage import correlate

    (words, fill), dtype = _FILTERING.split(options, 1), pixels(A).dtype
    h = plane(weights, "imfilter")
    h = _centred(np.flip(h) if "conv" in words else h, pixels(A).ndim)
    mode = next((_EDGES[word] for word in words if word in _EDGES), "constant")
    sums = correlate(widened(A), h, mode=mode, cval=scalar(fill[0], "the padding") if fill else 0)
    return in_class(sums >= 0.5 if dtype.kind == "b" else sums, dtype)


@picture(gives="matrix", check=_KINDS)
def fspecial(kind: Value, size: Value | None = None, sigma: Value = 0.5) -> Value:
    """MATLAB's ``fspecial('gaussian', size, sigma)``, also 'average', 'laplacian', 'sobel' or
    'prewitt': weights for ``imfilter``.

    >>> fspecial('average', [1, 2])
    array([[0.5, 0.5]])
    """
    if (name := _KINDS.word(kind)) in ("sobel", "prewitt"):
        return np.outer([1.0, 0, -1], [1, 1 + (name == "sobel"), 1])
    if name == "laplacian":
        a = 0.2 if size is None else scalar(size, "alpha")
        return np.array([[a, 1 - a, a], [1 - a, -4, 1 - a], [a, 1 - a, a]]) / (a + 1)
    window = _window(3 if size is None else size)
    y, x = (k - (n - 1) / 2 for k, n in zip(np.indices(window), window))
    h = np.exp(-(x * x + y * y) / (2 * scalar(sigma, "sigma") ** 2) * (name == "gaussian"))
    return simple(h / h.sum())

"""Resizing, cropping, turning and padding."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ....core.checks import Matrix, scalar, vector
from ....core.containers import Value
from ....core.errors import Unsupported
from ....core.integers import typed
from ....core.rounding import rounded
from ...language.values import Array, widened, with_dimensions
from ..arguments import Options, whole
from .levels import in_class, picture, pixels, require_size


def _cubic(x: Matrix) -> Matrix:
    """Keys's kernel, with a = -0.5."""
    x = np.abs(x)
    near, far = 1.5 * x**3 - 2.5 * x**2 + 1, -0.5 * x**3 + 2.5 * x**2 - 4 * x + 2
    return np.where(x <= 1, near, far * (x <= 2))


# name: the kernel and its width
_KERNELS: dict[str, tuple[Callable[[Matrix], Array], int]] = {
    **dict.fromkeys(["nearest", "box"], (lambda x: 1.0 * ((x >= -0.5) & (x < 0.5)), 1)),
    **dict.fromkeys(["bilinear", "triangle"], (lambda x: np.maximum(1 - np.abs(x), 0), 2)),
    **dict.fromkeys(["bicubic", "cubic"], (_cubic, 4)),
    "lanczos2": (lambda x: np.sinc(x) * np.sinc(x / 2) * (np.abs(x) < 2), 4),
    "lanczos3": (lambda x: np.sinc(x) * np.sinc(x / 3) * (np.abs(x) < 3), 6),
}
_RESIZING = Options(" ".join([*_KERNELS, "Antialiasing", "Method"]))
_TURNING = Options("nearest bilinear bicubic crop loose")
_EDGES = {"circular": "wrap", "replicate": "edge", "symmetric": "symmetric"}
_PADDING = Options(" ".join([*_EDGES, "pre post both"]))


@lru_cache(maxsize=32)
def _taps(old: int, new: int, scale: float, method: str, smooths: bool) -> tuple[Array, Matrix]:
    """For each new pixel, the old ones that it is made of and their weights."""
    kernel, width = _KERNELS[method]
    squeeze = min(scale, 1) if smooths else 1
    centres = np.arange(1, new + 1)[:, np.newaxis] / scale + 0.5 * (1 - 1 / scale)
    places = np.floor(centres - width / squeeze / 2) + np.arange(math.ceil(width / squeeze) + 2)
    weights = squeeze * kernel(squeeze * (centres - places))
    weights /= weights.sum(1, keepdims=True)
    mirrored = (places.astype(np.intp) - 1) % (2 * old)
    used = weights.any(0)
    return np.minimum(mirrored, 2 * old - 1 - mirrored)[:, used], weights[:, used]


def _scales(shape: tuple[int, ...], size: Value) -> tuple[Matrix, Matrix]:
    """The new rows and columns, and the factor for each."""
    given, old = widened(size).ravel(), np.array(shape[:2])
    if len(given) > 2:
        raise Unsupported("imresize takes a factor or [rows columns]; for a map, use ind2rgb first")
    if not (0 < np.fmin.reduce(given, initial=np.inf) < np.inf and old.all()):
        raise ValueError("imresize needs a picture that is not empty, and a size above 0")
    if len(given) == 1:
        return np.ceil(given * old), given.repeat(2)
    if (missing := np.isnan(given)).any():
        factor = (given / old)[~missing]
        return np.ceil(np.where(missing, given[::-1] * old / old[::-1], given)), factor.repeat(2)
    return np.ceil(given), np.ceil(given) / old


@picture(gives="picture", check=_RESIZING)
def imresize(A: Value, size: Value, *options: Value) -> Value:
    """MATLAB's ``imresize(I, factor)``, ``imresize(I, [rows columns], method)``: bicubic, and
    smoothed when it shrinks unless ``'Antialiasing', false`` follows.

    >>> imresize([[0, 4]], [1, 4], 'bilinear')
    array([[0., 1., 3., 4.]])
    """
    words, switches = _RESIZING.split(options, 1)
    if len(switches) != words.count("antialiasing"):
        raise Unsupported("imresize takes a method, or 'Antialiasing' and its value; and no map")
    method = next((word for word in words if word in _KERNELS), "bicubic")
    smooths = bool(scalar(switches[0], "Antialiasing")) if switches else method != "nearest"
    a = pixels(A)
    lengths, scales = _scales(a.shape, size)
    require_size(*map(int, np.minimum(lengths, 2**53)))
    is_mask, a = a.dtype == bool, a * np.uint8(255) if a.dtype == bool else a
    dtype = a.dtype
    for axis in (1, 0) if scales[1] < scales[0] else (0, 1):
        places, weights = _taps(a.shape[axis], int(lengths[axis]), scales[axis], method, smooths)
        a = np.einsum("nk,nk...->n...", weights, a.swapaxes(0, axis)[places]).swapaxes(0, axis)
        a = a if dtype.char == "d" else np.asarray(typed(a, dtype))  # MATLAB rounds in between
    return in_class(a > 128, np.dtype(bool)) if is_mask else in_class(a, dtype)


@picture(gives="picture")
def imcrop(A: Value, box: Value) -> Value:
    """MATLAB's ``imcrop(I, [x y width height])``. It takes each pixel that the box touches.

    >>> imcrop([[1, 2, 3], [4, 5, 6]], [2, 1, 1, 0])
    array([[2., 3.]])
    """
    a, edges = pixels(A), vector(box, "the box")
    if len(edges) != 4 or not np.isfinite(edges).all():
        raise ValueError("the box of imcrop must be four numbers: [x y width height]")
    left, top, right, bottom = map(int, rounded(np.r_[edges[:2], edges[:2] + edges[2:]]))
    part = a[max(top - 1, 0) : max(bottom, 0), max(left - 1, 0) : max(right, 0)]
    return in_class(part.copy(), a.dtype) if part.size else np.zeros((0, 0))


@picture(gives="picture", check=_TURNING)
def imrotate(A: Value, degrees: Value, *options: Value) -> Value:
    """MATLAB's ``imrotate(I, degrees)``, anticlockwise, for right angles.

    >>> imrotate([[1], [2]], 90)
    array([[1., 2.]])
    """
    a, (turns, rest) = pixels(A), divmod(scalar(degrees, "the angle"), 90)
    if rest or ("crop" in _TURNING.split(options)[0] and turns % 2 and len(a) != a.shape[1]):
        raise Unsupported("imrotate is supported for right angles, with nothing cropped")
    return in_class(np.rot90(a, int(turns)).copy(), a.dtype)


@picture(gives="picture", check=_PADDING)
def padarray(A: Value, size: Value, *options: Value) -> Value:
    """MATLAB's ``padarray(A, [rows columns], value, 'pre')``; the value may also be 'replicate',
    'symmetric' or 'circular', and the side 'post' or 'both'.

    >>> padarray([[1, 2]], [0, 1], 9)
    array([[9., 1., 2., 9.]])
    """
    (words, fill), counts = _PADDING.split(options, 1), whole(widened(size), "the padding", 0)
    a = with_dimensions(pixels(A), counts.size)
    widths = [(n * ("post" not in words), n * ("pre" not in words)) for n in map(int, counts.flat)]
    widths += [(0, 0)] * (a.ndim - len(widths))
    if modes := [_EDGES[word] for word in words if word in _EDGES]:
        return in_class(np.pad(a, widths, modes[0]), a.dtype)  # type: ignore[call-overload]
    value = np.asarray(in_class(widened(fill[0] if fill else 0), a.dtype)).item()
    return in_class(np.pad(a, widths, constant_values=value), a.dtype)

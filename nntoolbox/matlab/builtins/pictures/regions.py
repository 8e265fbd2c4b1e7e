"""The connected regions of a mask, numbered column by column as in MATLAB."""

from collections.abc import Callable, Sequence

import numpy as np

from ....core.checks import Matrix, count, scalar
from ....core.containers import Struct, Value, cell_of, structs
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import Array, simple, widened
from ..arguments import Options, flat, items_of, plane, several, texts_of
from .levels import in_class, picture, pixels

_HOLES = Options("holes")


def _labels(mask: Array, neighbours: Value) -> tuple[Array, int]:
    from scipy.ndimage import label

    if (n := scalar(neighbours, "the connectivity")) not in (4, 8):
        raise Unsupported("the connectivity must be 4 or 8")
    labels, number = label(mask.T, np.ones((3, 3)) if n == 8 else None)
    return labels.T, number


def _mask(A: Value, function: str) -> Array:
    return plane(widened(A), function) != 0


@picture(results=2, gives="matrix matrix")
def bwlabel(A: Value, neighbours: Value = 8, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[L, n] = bwlabel(BW, 4)``: each region's number in its pixels, and how many.

    >>> bwlabel([[1, 0, 1]])
    array([[1., 0., 2.]])
    """
    labels, number = _labels(_mask(A, "bwlabel"), neighbours)
    return several([labels.astype(float), np.array([[float(number)]])], nargout)


@picture(gives="binary")
def bwareaopen(A: Value, least: Value, neighbours: Value = 8) -> Value:
    """MATLAB's ``bwareaopen(BW, n)``: without the regions of fewer than n pixels.

    >>> bwareaopen([[1, 0, 1, 1]], 2)
    array([[False, False,  True,  True]])
    """
    labels = _labels(mask := _mask(A, "bwareaopen"), neighbours)[0]
    return simple(mask & (np.bincount(labels.ravel()) >= count(least, "the area"))[labels])


@picture(gives="picture", check=_HOLES)
def imfill(A: Value, first: Value, second: Value | None = None) -> Value:
    """MATLAB's ``imfill(BW, 'holes')`` and ``imfill(BW, 8, 'holes')``, on zeros and ones.

    >>> bool(imfill([[0, 1, 0], [1, 0, 1], [0, 1, 0]], 'holes')[1, 1])
    True
    """
    words, given = _HOLES.split([first] if second is None else [first, second], 1)
    if not (words and np.isin(pixels(A), (0, 1)).all()):
        raise Unsupported("imfill is supported as imfill(BW, 'holes'), on zeros and ones")
    ground = np.pad(~_mask(A, "imfill"), 1, constant_values=True)
    return in_class(_labels(ground, given[0] if given else 4)[0][1:-1, 1:-1] != 1, pixels(A).dtype)


def _places(labels: Array) -> list[Array]:
    """For each number from 1 up, the positions that have it."""
    numbers = np.maximum(labels.ravel(order="F"), 0).astype(np.intp)
    inside = np.flatnonzero(numbers)
    order = inside[np.argsort(numbers[inside], kind="stable")]
    return np.split(order, np.bincount(numbers[inside]).cumsum())[1:-1]


@picture()
def bwconncomp(A: Value, neighbours: Value = 8) -> Value:
    """MATLAB's ``bwconncomp(BW, 4)``: a struct that lists the pixels of each region.

    >>> bwconncomp([[1, 0, 1]]).NumObjects
    2.0
    """
    labels, number = _labels(_mask(A, "bwconncomp"), neighbours)
    lists = (simple(places[:, np.newaxis] + 1.0) for places in _places(labels))
    return Struct(
        Connectivity=scalar(neighbours, "the connectivity"),
        ImageSize=np.array([labels.shape], float),
        NumObjects=float(number),
        PixelIdxList=cell_of(lists, (1, number)),
    )


@picture(gives="picture")
def labelmatrix(regions: Struct) -> Value:
    """MATLAB's ``labelmatrix(CC)``: the regions' numbers, in the smallest class that holds them.

    >>> print(labelmatrix(bwconncomp([[1, 0, 1]])))
    [[1 0 2]]
    """
    lists = items_of(regions.PixelIdxList)
    labels = np.zeros(flat(regions.ImageSize).astype(int), np.min_scalar_type(len(lists)))
    for number, places in enumerate(lists, 1):
        labels.T.flat[flat(places).astype(np.intp) - 1] = number
    return in_class(labels, labels.dtype)


def _box(xy: Matrix) -> Matrix:
    return np.r_[xy.min(0) - 0.5, np.ptp(xy, 0) + 1] if len(xy) else np.array([0.5, 0.5, 0, 0])


def _cut_out(xy: Matrix) -> Array:
    box = _box(xy)
    image = np.zeros(box[:1:-1].astype(int), bool)
    image[tuple((xy - box[:2]).astype(int).T[::-1])] = True
    return image


# From a region's x and y (n, 2) and the picture's height. They are in the order of MATLAB's fields.
_PROPERTIES: dict[str, Callable[[Matrix, int], object]] = {
    "Area": lambda xy, height: float(len(xy)),
    "Centroid": lambda xy, height: xy.mean(0) if len(xy) else np.full(2, np.nan),
    "BoundingBox": lambda xy, height: _box(xy),
    "Image": lambda xy, height: _cut_out(xy),
    "PixelIdxList": lambda xy, height: (xy[:, :1] - 1) * height + xy[:, 1:],
    "PixelList": lambda xy, height: xy.copy(),
}
_ASKED = Options(" ".join(["basic", *_PROPERTIES]))


def _wanted(args: Sequence[Value]) -> list[str]:
    words = {_ASKED.word(text) for arg in args or ["basic"] for text in texts_of(arg, "a property")}
    words |= {"area", "centroid", "boundingbox"} if "basic" in words else set()
    return [name for name in _PROPERTIES if name.lower() in words]


@picture(check=_ASKED)
def regionprops(A: Value, *properties: Value) -> Value:
    """MATLAB's ``regionprops(L, 'BoundingBox')``, also Area, Centroid, Image, PixelIdxList and
    PixelList: a column of structs, for a mask, a matrix of labels or ``bwconncomp``'s result.

    >>> regionprops([[0, 1, 1]], 'Centroid').Centroid
    array([[2.5, 1. ]])
    """
    names, labels = _wanted(properties), pixels(labelmatrix(A) if isinstance(A, Struct) else A)
    is_mask, labels = labels.dtype == bool, plane(labels, "regionprops")
    height, found = len(labels), []
    for places in _places(_labels(labels != 0, 8)[0] if is_mask else labels):
        xy = np.column_stack(np.divmod(places, height)) + 1.0
        values = (np.atleast_2d(_PROPERTIES[name](xy, height)) for name in names)  # type: ignore[call-overload]
        found.append(Struct(**dict(zip(names, map(simple, values)))))
    return found[0] if len(found) == 1 else structs(found, (len(found), 1), names)

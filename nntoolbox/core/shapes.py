"""The size of a value, as MATLAB counts it."""

import math
from collections.abc import Sequence
from typing import Literal, overload

import numpy as np
from numpy.typing import ArrayLike

from ..results import Results
from .checks import Matrix, Shape, count, numbers, vector
from .containers import Handle, Record
from .nargout import leading, wanted

Sized = ArrayLike | Record | Handle


class EmptyRow(str):
    """Text of size 1x0, such as MATLAB's ``s(1:0)``. A plain ``''`` is 0x0."""


def text_shape(text: str) -> Shape:
    return (1, len(text)) if text or isinstance(text, EmptyRow) else (0, 0)


def seen_as(shape: Shape, dimensions: int) -> Shape:
    """``shape`` with so many dimensions: the last runs through all the remaining ones."""
    shape += (1,) * (dimensions - len(shape))
    return (*shape[: dimensions - 1], math.prod(shape[dimensions - 1 :]))


def dimensions(sizes: Sequence[ArrayLike]) -> Shape:
    """The shape meant by MATLAB's ``(n)``, ``(m, n, ...)`` or ``([m n ...])``."""
    if len(sizes) == 1 and type(sizes[0]) is not int:
        sizes = sizes[0] if isinstance(sizes[0], tuple) else list(vector(sizes[0], "the size"))
    shape = [count(size, "a size") for size in sizes]
    while len(shape) > 2 and shape[-1] == 1:
        shape.pop()
    return tuple(shape) if len(shape) > 1 else 2 * tuple(shape or [1])


@overload
def size(A: Sized, dim: ArrayLike, *, nargout: int | None = None) -> int: ...
@overload
def size(A: Sized, *, nargout: Literal[1]) -> Matrix: ...  # type: ignore[overload-overlap]
@overload
def size(A: Sized, *, nargout: int | None = None) -> Results[int]: ...
def size(
    A: Sized, dim: ArrayLike | None = None, *, nargout: int | None = None
) -> int | Matrix | Results[int]:
    """The numbers of rows and columns. A 1-D array counts as a row, like ``[1 2 3]``.

    MATLAB: ``[R, Q] = size(A)``, ``size(A, dim)``, ``s = size(A)``.

    Parameters
    ----------
    A : array_like (R, Q) or str
    dim : int, optional
        Give one length only: 1 for rows, 2 for columns.
    nargout : int, optional
        With 1, the lengths come as one row.

    Returns
    -------
    R, Q : int

    Examples
    --------
    >>> [R, Q] = size(colon(-1, 0.1, 1))
    >>> R, Q
    (1, 21)
    """
    if type(A) is np.ndarray and type(dim) is int and 0 < dim <= A.ndim == 2 and nargout is None:
        return A.shape[dim - 1]  # type: ignore[no-any-return]  # the limit of an inner loop
    if isinstance(A, str):
        shape: tuple[int, ...] = text_shape(A)
    elif isinstance(A, (Record, Handle)):
        shape = (1, 1)
    else:
        shape = getattr(A, "shape", None) or numbers(A, "A").shape
        shape = (1,) * (2 - len(shape)) + shape
    if dim is not None:
        wanted(nargout, 1)
        axis = count(dim, "dim", least=1) - 1
        return shape[axis] if axis < len(shape) else 1
    number = wanted(nargout, 32, default=len(shape))
    if number == 1:
        return np.array([shape], dtype=float)
    return leading(seen_as(shape, number), number)

"""Operators whose meaning depends on shapes that are known only when the script runs."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from ...core.checks import DOUBLE, count
from ...core.linalg import basic_solution
from ..registry import builtin, helper
from .values import (
    Array,
    array,
    characters,
    is_text,
    mismatch,
    numeric,
    refuse_complex,
    simple,
    with_dimensions,
)


@helper
def mtimes(A: Any, B: Any) -> Any:
    """MATLAB's ``A * B``: the matrix product, or scaling if either is 1x1.

    Examples
    --------
    >>> mtimes([[2]], [[1], [3]])
    array([[2.],
           [6.]])
    """
    # Loops spend their time here, so the usual cases come first and convert nothing.
    if type(A) is np.ndarray and A.dtype is DOUBLE:
        if type(B) is np.ndarray and B.dtype is DOUBLE:
            if A.ndim == B.ndim == 2 and A.shape[1] == len(B):
                product = A.dot(B)
                return product[0, 0] if product.size == 1 else product
        elif isinstance(B, float) and A.size != 1 and A.ndim > 1:
            return A * B
    elif isinstance(A, (float, int)):
        if isinstance(B, (float, int)):
            return A * B if type(A) is np.float64 else np.float64(A) * B
        if type(B) is np.ndarray and B.dtype is DOUBLE and B.size != 1 and B.ndim > 1:
            return A * B
    a, b = numeric(A), numeric(B)
    if a.size == 1 or b.size == 1:
        return simple(a * b)
    if a.ndim > 2 or b.ndim > 2 or a.shape[1] != len(b):
        raise mismatch("matrix product (.* multiplies element by element)", a, b)
    return simple(a.dot(b))


@helper
def mldivide(A: Any, B: Any) -> Any:
    """MATLAB's ``A \\ B``: the X (n, k) that solves A (m, n) times X = B (m, k) best.

    Examples
    --------
    >>> mldivide([[2, 0], [0, 4]], [[2], [2]])
    array([[1. ],
           [0.5]])
    """
    a, b = numeric(A), numeric(B)
    if a.size == 1:
        return simple(b / a)
    if a.ndim > 2 or b.ndim > 2 or len(a) != len(b):
        raise mismatch("matrix division (./ divides element by element)", a, b)
    if a.size == 0 or b.size == 0:
        return simple(np.zeros((a.shape[1], b.shape[1])))
    if len(a) != a.shape[1]:
        return simple(basic_solution(a, b))
    try:
        solution = np.linalg.solve(a, b)
    except np.linalg.LinAlgError:
        solution = np.full(b.shape, np.inf)
    if np.isfinite(a).all() and np.linalg.cond(a, 1) * np.finfo(float).eps > 1:
        warnings.warn("the matrix is singular to working precision", RuntimeWarning, stacklevel=2)
    return simple(solution)


@helper
def mrdivide(A: Any, B: Any) -> Any:
    """MATLAB's ``A / B``: plain division if B is 1x1, otherwise the X that solves X B = A best.

    Examples
    --------
    >>> mrdivide([[2, 4]], 2)
    array([[1., 2.]])
    """
    if isinstance(A, float) and isinstance(B, (float, int)):
        return np.float64(A) / B
    a, b = numeric(A), numeric(B)
    if b.size == 1:
        return simple(a / b)
    if a.shape[1:] != b.shape[1:]:
        raise mismatch("matrix division (./ divides element by element)", a, b)
    return transpose(mldivide(b.T, a.T))


@builtin("Each element")
def power(A: Any, B: Any) -> Any:
    """MATLAB's ``A .^ B``, element by element.

    Examples
    --------
    >>> power(2, [[-1, 3]])
    array([[0.5, 8. ]])
    """
    if type(B) is int:
        return simple(numeric(A) ** B)

    def raised(a: Array, b: Array) -> Array:
        refuse_complex(
            (a < 0) & (b != np.floor(b)) & np.isfinite(b), "the power of a negative number"
        )
        return a**b

    return bsxfun(raised, A, B)


@helper
def mpower(A: Any, B: Any) -> Any:
    """MATLAB's ``A ^ B``: for two numbers, or a square matrix and a whole number.

    Examples
    --------
    >>> mpower([[1, 1], [0, 1]], 3)
    array([[1., 3.],
           [0., 1.]])
    """
    if isinstance(A, float) and type(B) is int:
        return np.float64(A) ** B
    a, b = numeric(A), numeric(B)
    if a.size == b.size == 1:
        return power(a, b)
    if b.size != 1 or a.shape != (len(a), len(a)) or not b.item().is_integer():
        raise ValueError("^ takes a square matrix and a whole power; .^ works element by element")
    return np.linalg.matrix_power(a, int(b.item())).copy()


@helper
def bsxfun(operation: Callable[[Array, Array], Array], A: Any, B: Any) -> Any:
    """An operation element by element, pairing dimensions from the first as MATLAB does.

    NumPy pairs them from the last, which differs once there are three.

    Examples
    --------
    >>> bsxfun(np.add, np.ones((2, 3, 4)), np.ones((2, 3))).shape
    (2, 3, 4)
    """
    a, b = numeric(A), numeric(B)
    return simple(operation(with_dimensions(a, b.ndim), with_dimensions(b, a.ndim)))


@builtin("Making matrices")
def transpose(A: Any) -> Any:
    """MATLAB's ``A'``, from (m, n) to (n, m).

    Examples
    --------
    >>> transpose([[1], [2]])
    array([[1., 2.]])
    """
    a = array(A)
    if a.ndim > 2:
        raise ValueError("an array of three dimensions has no transpose")
    return simple(a.T.copy())


def _join(axis: int, values: tuple[Any, ...]) -> Any:
    parts = [array(value) for value in values] or [np.zeros((0, 0))]
    if any(map(is_text, parts)):
        parts = [characters(part) for part in parts]
    try:
        return simple(np.concatenate(parts, axis))
    except ValueError:  # MATLAB lets [] and other empty matrices of the wrong size through
        dtype, ndim = np.result_type(*parts), max(axis + 1, *(part.ndim for part in parts))
    for keep in (lambda part: part.shape != (0, 0), np.size):
        kept = [with_dimensions(part, ndim) for part in parts if keep(part)]
        if len({part.shape[:axis] + part.shape[axis + 1 :] for part in kept}) <= 1:
            return simple(
                np.concatenate(kept, axis, dtype=dtype) if kept else np.zeros((0, 0), dtype)
            )
    raise mismatch("concatenation", *parts)


@builtin("Making matrices")
def horzcat(*parts: Any) -> Any:
    """MATLAB's ``[A, B]``: side by side.

    Examples
    --------
    >>> horzcat(np.zeros((0, 0)), 1, [[2, 3]])
    array([[1., 2., 3.]])
    """
    return _join(1, parts)


@builtin("Making matrices")
def vertcat(*parts: Any) -> Any:
    """MATLAB's ``[A; B]``: one under the other.

    Examples
    --------
    >>> vertcat(1, 2).shape
    (2, 1)
    """
    return _join(0, parts)


@builtin("Making matrices")
def cat(dim: Any, *parts: Any) -> Any:
    """MATLAB's ``cat(dim, A, B)``: joined along a dimension counted from 1.

    Examples
    --------
    >>> cat(3, [[1, 2]], [[3, 4]]).shape
    (1, 2, 2)
    """
    return _join(count(dim, "dim", least=1) - 1, parts)

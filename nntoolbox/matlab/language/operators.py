"""Operators whose meaning depends on shapes that are known only when the script runs."""

from collections.abc import Callable

import numpy as np
from numpy import float64, ndarray

from ...core.checks import DOUBLE
from ...core.containers import Handle, Value
from ...core.errors import Unsupported, warn
from ...core.integers import Typed
from ...core.linalg import solution_and_rank
from ..registry import builtin
from .values import (
    Array,
    array,
    mismatch,
    numeric,
    refuse_complex,
    simple,
    with_dimensions,
)


def _factor(x: Value) -> Array:
    return array(x) if type(x) is Typed else numeric(x)


@builtin("Operators")
def mtimes(A: Value, B: Value) -> Value:
    """MATLAB's ``A * B``: the matrix product, or scaling if either is 1x1.

    Examples
    --------
    >>> mtimes([[2]], [[1], [3]])
    array([[2.],
           [6.]])
    """
    # Loops spend their time here, so the usual cases come first and convert nothing.
    if type(A) is float64 and type(B) is float64:
        return A * B
    if type(A) is ndarray and A.dtype is DOUBLE:
        if type(B) is ndarray and B.dtype is DOUBLE:
            if A.ndim == B.ndim == 2 and A.shape[1] == len(B):
                # By a 1x1 zero, dot scales even NaN and Inf to 0.
                product = A * B if A.size == 1 or B.size == 1 else A.dot(B)
                return product[0, 0] if product.size == 1 else product
        elif isinstance(B, (float, int)) and A.ndim == 2:
            return A[0, 0] * B if A.size == 1 else A * B  # type: ignore[no-any-return]
    elif isinstance(A, (float, int)):
        if isinstance(B, (float, int)):
            return np.float64(A) * B
        if type(B) is ndarray and B.dtype is DOUBLE and B.ndim == 2:
            return B[0, 0] * A if B.size == 1 else A * B  # type: ignore[no-any-return]
    if type(A) is type(B) is ndarray and "b" in (A.dtype.kind, B.dtype.kind):  # a mask
        return mtimes(numeric(A), numeric(B))
    a, b = _factor(A), _factor(B)
    if a.size == b.size == 1:
        return simple(a * b)
    # Ported code takes a scaled matrix to keep its class.
    if b.size == 1:
        return simple(a * (b if type(a) is Typed else numeric(b)))
    if a.size == 1:
        return simple((a if type(b) is Typed else numeric(a)) * b)
    a, b = numeric(a), numeric(b)
    if a.ndim > 2 or b.ndim > 2 or a.shape[1] != len(b):
        raise mismatch("matrix product (.* multiplies element by element)", a, b)
    return simple(a.dot(b))


@np.errstate(all="ignore")
def inverse(a: Array) -> Array:
    """Of a square matrix, with MATLAB's warning if rounding has spoilt it."""
    try:
        found = np.linalg.inv(a).astype(float, copy=False)
    except np.linalg.LinAlgError:
        found = np.full(a.shape, np.inf)
    condition = abs(a).sum(0).max() * abs(found).sum(0).max()
    if not condition <= 2.0**52 and np.isfinite(a).all():
        warn("the matrix is singular to working precision", RuntimeWarning)
    return found


@builtin("Operators")
def mldivide(A: Value, B: Value) -> Value:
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
        if not (np.isfinite(a).all() and np.isfinite(b).all()):
            return simple(np.full((a.shape[1], b.shape[1]), np.nan))
        solution, rank = solution_and_rank(a, b)
        if rank < min(a.shape):
            warn(
                f"the matrix is rank deficient (rank {rank} of {min(a.shape)}), so some of the "
                "solution is set to 0",
                RuntimeWarning,
            )
        return simple(solution)
    inverse(a)  # for its warning
    try:
        return simple(np.linalg.solve(a, b).astype(float, copy=False))
    except np.linalg.LinAlgError:
        return np.full(b.shape, np.inf)


@builtin("Operators")
def mrdivide(A: Value, B: Value) -> Value:
    """MATLAB's ``A / B``: plain division if B is 1x1, otherwise the X that solves X B = A best.

    Examples
    --------
    >>> mrdivide([[2, 4]], 2)
    array([[1., 2.]])
    """
    if isinstance(A, (float, int)) and isinstance(B, (float, int)):
        return np.float64(A) / B
    if isinstance(B, float) and type(A) is ndarray:
        return simple(numeric(A) / B)
    a, b = _factor(A), _factor(B)
    if b.size == 1:
        return simple(a / b)
    if a.shape[1:] != b.shape[1:]:
        raise mismatch("matrix division (./ divides element by element)", a, b)
    return transpose(mldivide(b.T, a.T))


@builtin("Each element", gives="each", role="computes")
def power(A: Value, B: Value) -> Value:
    """MATLAB's ``A .^ B``, element by element.

    Examples
    --------
    >>> power(2, [[-1, 3]])
    array([[0.5, 8. ]])
    """
    if isinstance(A, (float, int)) and isinstance(B, (float, int)) and (A > 0 or type(B) is int):
        return np.float64(A) ** B
    if type(B) is int:
        return simple(numeric(A) ** B)
    if isinstance(A, (float, int)) and A > 0 and type(B) is ndarray:
        return simple(float(A) ** numeric(B))

    def raised(a: Array, b: Array) -> Array:
        refuse_complex(
            (a < 0) & (b != np.floor(b)) & np.isfinite(b), "the power of a negative number"
        )
        return a**b

    return bsxfun(raised, A, B)


@builtin("Operators")
def mpower(A: Value, B: Value) -> Value:
    """MATLAB's ``A ^ B``: for two numbers, or a square matrix and a whole number.

    Examples
    --------
    >>> mpower([[1, 1], [0, 1]], 3)
    array([[1., 3.],
           [0., 1.]])
    """
    if isinstance(A, (float, int)) and isinstance(B, (float, int)):
        return power(A, B)
    if Typed in (type(A), type(B)) and array(A).size == array(B).size == 1:
        return power(A, B)
    a, b = numeric(A), numeric(B)
    if a.size == b.size == 1:
        return power(a.item(), B if type(B) is int else b.item())
    is_valid = 1 in (a.size, b.size) and all(x.shape == (len(x), len(x)) for x in (a, b))
    if not is_valid or b.size != 1 or not b.item().is_integer():
        raise (Unsupported if is_valid else ValueError)(
            "^ takes a square matrix and a whole power; .^ works element by element"
        )
    return np.linalg.matrix_power(a, int(b.item())).copy()


@builtin("Each element")
def bsxfun(operation: Handle | Callable[[Array, Array], Array], A: Value, B: Value) -> Value:
    """MATLAB's ``bsxfun(@minus, A, B)``: element by element, pairing dimensions from the first.

    NumPy pairs them from the last, which differs once there are three.

    Examples
    --------
    >>> bsxfun(np.add, np.ones((2, 3, 4)), np.ones((2, 3))).shape
    (2, 3, 4)
    """
    a, b = map(_factor if isinstance(operation, Handle) else numeric, (A, B))
    a, b = with_dimensions(a, b.ndim), with_dimensions(b, a.ndim)
    is_plain = a.shape == b.shape or b.size == 1
    if not is_plain and any(m != n and 1 not in (m, n) for m, n in zip(a.shape, b.shape)):
        raise mismatch("element by element", a, b)
    if isinstance(operation, Handle):
        a, b = (part.copy() for part in np.broadcast_arrays(a, b, subok=True))
    return simple(array(operation(a, b)))


@builtin("Making matrices", gives="rearranged", role="rearranges")
def transpose(A: Value) -> Value:
    """MATLAB's ``A'``, from (m, n) to (n, m).

    Examples
    --------
    >>> transpose([[1], [2]])
    array([[1., 2.]])
    """
    if type(A) is ndarray and A.dtype is DOUBLE and A.ndim == 2 and A.size != 1:
        return A.T.copy()
    a = array(A)
    if a.ndim > 2:
        raise ValueError("an array of three dimensions has no transpose")
    return simple(a.T.copy())


def _operator(name: str, symbol: str, operation: np.ufunc) -> Callable[[Value, Value], Value]:
    def function(A: Value, B: Value) -> Value:
        return bsxfun(operation, A, B)

    function.__name__ = function.__qualname__ = name
    function.__doc__ = f"""MATLAB's ``{name}(A, B)``, which is ``A {symbol} B``.

    Examples
    --------
    >>> float({name}(6, 3))
    {float(operation(6, 3))}
    """
    return builtin("Operators")(function)


plus = _operator("plus", "+", np.add)
minus = _operator("minus", "-", np.subtract)
times = _operator("times", ".*", np.multiply)
rdivide = _operator("rdivide", "./", np.divide)
eq = _operator("eq", "==", np.equal)
ne = _operator("ne", "~=", np.not_equal)
lt = _operator("lt", "<", np.less)
le = _operator("le", "<=", np.less_equal)
gt = _operator("gt", ">", np.greater)
ge = _operator("ge", ">=", np.greater_equal)

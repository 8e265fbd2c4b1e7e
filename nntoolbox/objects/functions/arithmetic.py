"""Elementwise arithmetic on matrices and on the cells of sequences."""

from typing import Protocol, cast, overload

import numpy as np

from ...core.checks import Matrix, describe, numbers
from ...core.containers import Value, cell_of, is_cell
from ..data.arguments import Argument
from ..data.types import Times

_DOC = """A {sign} B, element by element, and cell by cell for cells. A size of 1 stretches to fit.

MATLAB: ``C = {name}(A, B)``.

Parameters
----------
A, B : array_like (S, Q) or cell

Returns
-------
ndarray (S, Q), or a cell if either is one

Examples
--------
>>> {name}([[6, 8]], 2)
{result!r}
"""


class _Operator(Protocol):
    @overload
    def __call__(self, A: Times, B: Argument) -> Times: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, A: Argument, B: Times) -> Times: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, A: Argument, B: Argument) -> Matrix: ...


def _operator(name: str, sign: str, operation: np.ufunc) -> _Operator:
    def fitted(A: np.ndarray, B: np.ndarray) -> list[np.ndarray]:
        try:
            return [A, B] if A.shape == B.shape else list(np.broadcast_arrays(A, B))
        except ValueError:
            raise ValueError(
                f"{name} needs sizes that are equal or 1, but has {describe(A.shape)} and "
                f"{describe(B.shape)}"
            ) from None

    def on_matrices(A: Argument, B: Argument) -> Matrix:
        return operation(*fitted(*np.atleast_2d(numbers(A, "A"), numbers(B, "B"))))  # type: ignore[no-any-return]

    def operate(A: Argument, B: Argument) -> Value:
        with np.errstate(all="ignore"):
            if not (is_cell(A) or is_cell(B)):
                return on_matrices(A, B)
            for M, other in [(A, B), (B, A)]:  # 1-D beside a sequence of its length is one too
                if not is_cell(M) and np.shape(other) == (1, *np.shape(M)):  # type: ignore[arg-type]
                    times = cell_of(numbers(M, "the series"))
                    return operate(*((times, B) if M is A else (A, times)))
            cells = (M if is_cell(M) else cell_of([M]) for M in (A, B))
            left, right = fitted(*np.atleast_2d(*cells))  # type: ignore[arg-type]
            return cell_of(map(on_matrices, left.ravel("F"), right.ravel("F")), left.shape)

    operate.__name__ = operate.__qualname__ = name
    operate.__doc__ = _DOC.format(name=name, sign=sign, result=operation([[6.0, 8.0]], 2))
    return cast(_Operator, operate)


gadd = _operator("gadd", "+", np.add)
gsubtract = _operator("gsubtract", "-", np.subtract)
gmultiply = _operator("gmultiply", "*", np.multiply)
gdivide = _operator("gdivide", "/", np.divide)

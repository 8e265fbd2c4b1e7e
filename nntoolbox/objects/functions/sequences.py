"""Between samples side by side in a matrix, and times side by side in a cell."""

from typing import cast

from ...core.checks import count
from ...core.containers import duplicate, is_cell
from ..data.arguments import Argument, Signal, is_empty, signal
from ..data.types import Times


def con2seq(X: Argument, TS: Argument = None) -> Times:
    """A sequence with one time for each column.

    MATLAB: ``S = con2seq(X)``, ``S = con2seq(C, TS)``.

    Parameters
    ----------
    X : array_like (R, Q), or a cell (N, 1) of such matrices
    TS : int, optional
        Cut each matrix into this many equal blocks; Q by default.

    Returns
    -------
    S : cell (1, TS) or (N, TS)

    Examples
    --------
    >>> con2seq([[1, 2, 3]])[0, 1]
    array([[2.]])
    """
    matrix, heights, widths = signal(X, "X")
    if widths and len(widths) > 1:
        raise ValueError("X is a sequence already; con2seq takes a matrix, or a column of cells")
    columns = matrix.shape[1]
    times = columns if TS is None else count(TS, "TS", least=1)
    if not columns or columns % times:
        raise ValueError(f"X has {columns} columns, which do not make {times or 'any'} equal times")
    return cast(
        "Times", Signal(matrix, heights or [len(matrix)], [columns // times] * times).like(matrix)
    )


def seq2con(S: Argument) -> Times:
    """The times of a sequence side by side, still in a cell.

    MATLAB: ``C = seq2con(S)``.

    Parameters
    ----------
    S : cell (N, TS)

    Returns
    -------
    C : cell (N, 1)

    Examples
    --------
    >>> seq2con(con2seq([[1, 2, 3]]))[0, 0]
    array([[1., 2., 3.]])
    """
    if not is_cell(S):
        raise TypeError("S must be a sequence, which is a cell; a matrix is side by side already")
    if is_empty(S):
        return cast("Times", duplicate(S))
    matrix, heights, _ = signal(S, "S")
    return cast("Times", Signal(matrix, heights, [matrix.shape[1]]).like(matrix))

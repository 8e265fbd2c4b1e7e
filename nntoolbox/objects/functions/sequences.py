"""Between matrices, whose columns are samples, and sequences, whose cells are times."""

from typing import cast

import numpy as np

from ...core.checks import Matrix, count, scalar
from ...core.containers import Cell, cell_of, duplicate, is_cell
from ...layers.graph import by_time, side_by_side
from ..data.arguments import Argument, Signal, is_empty, sequence, signal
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


def tonndata(M: Argument, columns: Argument = True, cellTime: Argument = True) -> Times:
    """A matrix as a sequence.

    MATLAB: ``X = tonndata(M, columns, cellTime)``.

    Parameters
    ----------
    M : array_like (R, Q), or a cell of such
    columns : bool, optional
        Whether each sample or time is a column; otherwise it is a row.
    cellTime : bool, optional
        True makes all of M one time. **False makes a time of each column or row.**

    Returns
    -------
    X : cell (1, TS)

    Examples
    --------
    >>> tonndata([[1], [2], [3]], False, False).shape
    (1, 3)
    """
    if isinstance(M, np.ndarray) and is_cell(M):
        return cast("Times", _each_turned(M, columns))
    matrix = signal(M, "M").matrix
    if not (scalar(columns, "columns") or np.ndim(M) == 1):  # type: ignore[arg-type]
        matrix = matrix.T
    return (
        cast("Times", cell_of([matrix.copy()])) if scalar(cellTime, "cellTime") else con2seq(matrix)
    )


def _each_turned(X: Cell, columns: Argument) -> Cell:
    blocks = (signal(item, "the data").matrix for item in X.ravel("F"))
    return cell_of(((M if scalar(columns, "columns") else M.T).copy() for M in blocks), X.shape)


def fromnndata(
    X: Argument, toMatrix: Argument = False, columns: Argument = True, cellTime: Argument = True
) -> Matrix:
    """The reverse of ``tonndata``.

    MATLAB: ``M = fromnndata(X, toMatrix, columns, cellTime)``.

    Parameters
    ----------
    X : cell (N, TS)
    toMatrix : bool, optional
        Whether to give a matrix, and not a cell.
    columns, cellTime : bool, optional
        As for ``tonndata``.

    Returns
    -------
    M : ndarray or cell

    Examples
    --------
    >>> fromnndata(con2seq([[1, 2, 3]]), True, False, False).T
    array([[1., 2., 3.]])
    """
    matrix, _, widths = signal(X, "X")
    by_cell, is_joined = scalar(cellTime, "cellTime"), scalar(toMatrix, "toMatrix")
    if by_cell and not is_joined:
        return cast(Matrix, _each_turned(cast(Cell, X) if is_cell(X) else cell_of([X]), columns))
    if by_cell and len(widths or []) > 1:
        raise ValueError("X has several times, which a matrix holds only if cellTime is false")
    if not by_cell and not (is_joined and set(widths or [matrix.shape[1]]) == {1}):
        raise ValueError("with cellTime false, toMatrix must be true, and X must be one series")
    return (matrix if scalar(columns, "columns") else matrix.T).copy()


def catsamples(*args: Argument) -> Times:
    """Several series side by side, as the samples of one sequence.

    MATLAB: ``X = catsamples(X1, X2, ...)``, ``catsamples(X1, X2, ..., 'pad', value)``.

    Parameters
    ----------
    *args
        Cells (N, TS), or matrices. After them, ``'pad'`` fills the shorter ones with NaN, or with
        the value that follows it.

    Returns
    -------
    X : cell (N, TS), or a matrix for matrices

    Examples
    --------
    >>> catsamples(con2seq([[1, 2]]), con2seq([[5]]), 'pad')[0, 1]
    array([[ 2., nan]])
    """
    end = next((k for k, arg in enumerate(args) if isinstance(arg, str)), len(args))
    if not end or len(args) > end + 2 or (args[end:] and str(args[end]).lower() != "pad"):
        raise TypeError("the call is catsamples(X1, X2, ...), perhaps with 'pad' and a value last")
    parts = [sequence(arg, "the data") for arg in args[:end]]
    times = [by_time(part.matrix, (part.widths or part.matrix.shape[1:])[0]) for part in parts]
    longest, fill = max(map(len, times)), scalar(args[-1], "the pad") if args[end + 1 :] else np.nan
    if len({part.shape[1] for part in times}) > 1 or (
        min(map(len, times)) < longest and not args[end:]
    ):
        raise ValueError("the series need the same rows and, without 'pad', the same times")
    padded = (
        np.pad(X, [(0, longest - len(X)), (0, 0), (0, 0)], constant_values=fill) for X in times
    )
    joined = side_by_side(np.concatenate([*padded], axis=2))
    heights = next((part.heights for part in parts if part.heights), None)
    return cast(
        "Times", Signal(joined, heights, [joined.shape[1] // longest] * longest).like(joined)
    )

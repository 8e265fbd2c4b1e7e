"""The division functions as scripts call them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...core.checks import count
from ...core.containers import Value, cell_of, is_cell
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import release_for, stream_for
from ...layers.starting import Rng
from ...results import Nargout
from ..data.arguments import Argument, listed, signal
from ..engine.division import sets_of
from .signatures import as_matrices


def _pick(X: Argument, columns: NDArray[np.intp]) -> Value:
    if isinstance(X, np.ndarray) and is_cell(X):
        return cell_of((_pick(item, columns) for item in listed(X)), X.shape)
    return signal(X, "X").matrix[:, columns]


def _called(
    name: str, X: Argument, settings: Sequence[Argument], nargout: int | None, rng: Rng = None
) -> Outcome:
    first = signal(listed(X)[0] if is_cell(X) else X, "X").matrix
    counts = first.size == 1 and not is_cell(X)
    number = wanted(nargout, 3 if counts or name == "divideind" else 6)
    if name != "divideind":
        defaults = release_for(7 if counts else 6).ratios
        settings = [default if v is None else v for v, default in zip(settings, defaults)]
    sets = sets_of(name, count(first, "Q") if counts else first.shape[1], settings, stream_for(rng))
    indices = [columns[np.newaxis] + 1.0 for columns in sets]
    return leading(indices if counts else [*(_pick(X, s) for s in sets), *indices], number)


@as_matrices
def dividerand(
    X: Argument,
    trainRatio: Argument = None,
    valRatio: Argument = None,
    testRatio: Argument = None,
    *,
    nargout: Nargout | None = None,
    rng: Rng = None,
) -> Outcome:
    """Divide samples into training, validation and test sets, at random.

    MATLAB: ``[A, B, C, ia, ib, ic] = dividerand(X, trainRatio, valRatio, testRatio)``,
    ``[ia, ib, ic] = dividerand(Q, ...)``.

    Parameters
    ----------
    X : array_like (R, Q), or the count Q
    trainRatio, valRatio, testRatio : float, optional
        0.6, 0.2, 0.2; or 0.7, 0.15, 0.15 with a count or in release 7.
    nargout : int, optional
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    A, B, C : ndarray (R, ...)
        The three sets; left out for a count.
    ia, ib, ic : ndarray (1, ...)
        Their column numbers, **from 1**.

    Examples
    --------
    >>> dividerand(20)
    Results(1x14 matrix, 1x3 matrix, 1x3 matrix)
    """
    return _called("dividerand", X, (trainRatio, valRatio, testRatio), nargout, rng)


@as_matrices
def divideblock(
    X: Argument,
    trainRatio: Argument = None,
    valRatio: Argument = None,
    testRatio: Argument = None,
    *,
    nargout: Nargout | None = None,
) -> Outcome:
    """Divide samples into training, validation and test sets, as three runs in order.

    MATLAB: ``[A, B, C, ia, ib, ic] = divideblock(X, trainRatio, valRatio, testRatio)``,
    ``[ia, ib, ic] = divideblock(Q, ...)``.

    Parameters
    ----------
    X : array_like (R, Q), or the count Q
    trainRatio, valRatio, testRatio : float, optional
        0.6, 0.2, 0.2; or 0.7, 0.15, 0.15 with a count or in release 7.
    nargout : int, optional

    Returns
    -------
    A, B, C : ndarray (R, ...)
        The three sets; left out for a count.
    ia, ib, ic : ndarray (1, ...)
        Their column numbers, **from 1**.

    Examples
    --------
    >>> divideblock(8, 2, 1, 1)[1]
    array([[5., 6.]])
    """
    return _called("divideblock", X, (trainRatio, valRatio, testRatio), nargout)


@as_matrices
def divideint(
    X: Argument,
    trainRatio: Argument = None,
    valRatio: Argument = None,
    testRatio: Argument = None,
    *,
    nargout: Nargout | None = None,
) -> Outcome:
    """Divide samples into training, validation and test sets, by dealing them in turn.

    MATLAB: ``[A, B, C, ia, ib, ic] = divideint(X, trainRatio, valRatio, testRatio)``,
    ``[ia, ib, ic] = divideint(Q, ...)``.

    Parameters
    ----------
    X : array_like (R, Q), or the count Q
    trainRatio, valRatio, testRatio : float, optional
        0.6, 0.2, 0.2; or 0.7, 0.15, 0.15 with a count or in release 7.
    nargout : int, optional

    Returns
    -------
    A, B, C : ndarray (R, ...)
        The three sets; left out for a count.
    ia, ib, ic : ndarray (1, ...)
        Their column numbers, **from 1**.

    Examples
    --------
    >>> divideint(8, 2, 1, 1)[1]
    array([[2., 6.]])
    """
    return _called("divideint", X, (trainRatio, valRatio, testRatio), nargout)


@as_matrices
def divideind(
    X: Argument,
    trainInd: Argument,
    valInd: Argument,
    testInd: Argument,
    *,
    nargout: Nargout | None = None,
) -> Outcome:
    """Divide samples by given column numbers, as those of ``dividerand``.

    MATLAB: ``[A, B, C] = divideind(X, trainInd, valInd, testInd)``.

    Parameters
    ----------
    X : array_like (R, Q), or the count Q
    trainInd, valInd, testInd : array_like (1, ...)
        Column numbers, **from 1**.
    nargout : int, optional

    Returns
    -------
    A, B, C : ndarray (R, ...)
        The three sets; for a count, the column numbers again.

    Examples
    --------
    >>> divideind([[5, 6, 7, 8]], [1, 4], 2, 3)[0]
    array([[5., 8.]])
    """
    return _called("divideind", X, (trainInd, valInd, testInd), nargout)

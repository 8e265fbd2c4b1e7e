"""Dividing samples into training, validation and test sets."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..core.checks import count, scalar, vector
from ..core.containers import Value, cell_of, is_cell
from ..core.errors import Unsupported
from ..core.nargout import Outcome, leading, wanted
from ..core.releases import release_for, stream_for
from ..core.streams.draws import Source, uniform
from ..layers.starting import Rng
from ..results import Nargout
from .arguments import Argument, listed, signal
from .model import DIVIDE_MODES, Model
from .parameters import INDICES, RATIOS, usable
from .signatures import as_matrices

Sets = list[NDArray[np.intp]]  # the columns of each set, counting from 0


def _cut(order: NDArray[np.intp], validation: int, test: int) -> Sets:
    training = max(len(order) - validation - test, 0)
    return [np.sort(part) for part in np.split(order, [training, training + validation])]


def _at_random(Q: int, shares: list[float], stream: Source) -> Sets:
    order = np.argsort(uniform(stream, Q), kind="stable")
    return _cut(order, math.floor(shares[1] * Q + 0.5), math.floor(shares[2] * Q + 0.5))


def _in_blocks(Q: int, shares: list[float], stream: Source) -> Sets:
    return _cut(np.arange(Q), math.floor(shares[1] * Q), math.floor(shares[2] * Q))


def _in_turn(Q: int, shares: list[float], stream: Source) -> Sets:
    sets: list[list[int]] = [[], [], []]
    for column in range(Q):
        owed = [share - len(members) / max(column, 1) for share, members in zip(shares, sets)]
        sets[owed.index(max(owed))].append(column)
    return [np.array(members, dtype=np.intp) for members in sets]


_BY_RATIO: dict[str, Callable[[int, list[float], Source], Sets]] = {
    "dividerand": _at_random,
    "divideblock": _in_blocks,
    "divideint": _in_turn,
}


def _sets(name: str, Q: int, settings: Sequence[Argument], stream: Source) -> Sets:
    if name == "divideind":
        return [_columns(given, label, Q) for given, label in zip(settings, INDICES)]
    training, validation, test = (scalar(v, label) for v, label in zip(settings, RATIOS))
    total = training + test + validation  # in the original's order, since shares are then rounded
    if min(training, validation, test) < 0 or not 0 < total < math.inf:
        raise ValueError(
            f"the ratios are {training:g}, {validation:g} and {test:g}, "
            "but must be 0 or more, and not all 0"
        )
    return _BY_RATIO[name](Q, [training / total, validation / total, test / total], stream)


def _columns(given: Argument, name: str, Q: int) -> NDArray[np.intp]:
    columns = vector(given, name)
    if np.asarray(given).dtype == bool and len(columns) == Q:
        return np.flatnonzero(columns)
    if (bad := ~((columns >= 1) & (columns <= Q) & (columns == np.round(columns)))).any():
        raise ValueError(
            f"{name} holds {columns[bad][0]:g}, but must hold column numbers from 1 to {Q}"
        )
    return columns.astype(np.intp) - 1


def divide(model: Model, Q: int, stream: Source) -> Sets:
    """Divide Q columns as the network's ``divideFcn`` says."""
    name = usable(model.division)
    if name in ("", "dividetrain") or model.divide_mode == "none":
        return _cut(np.arange(Q), 0, 0)
    if model.divide_mode not in DIVIDE_MODES:
        raise Unsupported(f"divideMode is {model.divide_mode!r}; assign 'sample' to train")
    fields = INDICES if name == "divideind" else RATIOS
    sets = _sets(name, Q, [model.division[field] for field in fields], stream)
    if not len(sets[0]):
        raise ValueError(f"{name} leaves none of the {Q} samples to train on; see net.divideParam")
    return sets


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
    sets = _sets(name, count(first, "Q") if counts else first.shape[1], settings, stream_for(rng))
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

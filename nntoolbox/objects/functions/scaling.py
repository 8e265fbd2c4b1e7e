"""The scaling functions of release 4: ``premnmx``, ``prestd``, ``prepca`` and their kin."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix, conform, describe, require_finite, scalar, vector
from ...core.errors import warn
from ...core.nargout import Outcome, leading, wanted
from ...core.speech import transposed
from ...results import Nargout
from ..data.arguments import Argument, require_rows, signal, to_scale
from ..data.statistics import limits, moments
from .signatures import as_matrices, as_undo


class _Scale(NamedTuple):
    """A map by two statistics for each row, which give the x at ``low`` and one ``span`` on."""

    statistics: Callable[[Matrix], tuple[Matrix, Matrix]]
    spread: Callable[[Matrix, Matrix], Matrix]
    low: float
    span: float


_RANGE = _Scale(limits, lambda low, high: high - low, -1, 2)
_DEVIATION = _Scale(moments, lambda mean, deviation: deviation, 0, 1)


def _map(
    scale: _Scale, name: str, data: Argument, first: Argument, second: Argument, back: bool = False
) -> Matrix:
    origin, other = (vector(v, f"a statistic of {name}")[:, np.newaxis] for v in (first, second))
    if len(origin) != len(other):
        raise ValueError(f"the statistics of {name} have lengths {len(origin)} and {len(other)}")
    X, spread = signal(data, name, len(origin)).matrix, scale.spread(origin, other)
    if len(origin) != 1:  # one variable's scale fits any shape
        require_rows(X, name, len(origin), "to match its statistics")
    constant = spread == 0
    if constant.any():
        rows = ", ".join(map(str, np.flatnonzero(constant)[:10] + 1))
        warn(f"constant rows of {name} are left unscaled: {rows} (counting from 1)")
    if back:
        Y = (X - scale.low) / scale.span * spread + origin
    else:
        Y = scale.span * (X - origin) / np.where(constant, 1, spread) + scale.low
    return np.where(constant, X, Y) if constant.any() else Y


def _pre(scale: _Scale, P: Argument, T: Argument, nargout: int | None) -> Outcome:
    given = {"P": P} if T is None else {"P": P, "T": T}
    number, results = wanted(nargout, 3 * len(given)), []
    for name, data in given.items():
        X = to_scale(data, name).matrix
        statistics = scale.statistics(X.T if X.shape[1] == 1 else X)
        results += [_map(scale, name, X, *statistics), *statistics]
    return leading(results, number)


def _post(scale: _Scale, args: tuple[Argument, ...], nargout: int | None) -> Outcome:
    if len(args) not in (3, 6):
        raise TypeError("give the scaled data and its two statistics: 3 arguments, or 6 for both")
    number = wanted(nargout, len(args) // 3)
    triples = zip(("pn", "tn"), args[::3], args[1::3], args[2::3])
    return leading([_map(scale, *triple, back=True) for triple in triples], number)


@as_matrices
def premnmx(P: Argument, T: Argument = None, *, nargout: Nargout | None = None) -> Outcome:
    """Scale each row to the range -1 to 1.

    MATLAB: ``[pn, minp, maxp, tn, mint, maxt] = premnmx(P, T)``, or with P alone.

    A constant row is left as it is, with a warning. A single column counts as one variable.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q), optional
    nargout : int, optional

    Returns
    -------
    pn : ndarray (R, Q)
    minp, maxp : ndarray (R, 1)
        Then the same three for T.

    Examples
    --------
    >>> [pn, minp, maxp] = premnmx([[10, 20, 50]])
    >>> pn
    array([[-1. , -0.5,  1. ]])
    """
    return _pre(_RANGE, P, T, nargout)


def tramnmx(P: Argument, minp: Argument, maxp: Argument) -> Matrix:
    """Scale new data as ``premnmx`` scaled the training data.

    MATLAB: ``pn = tramnmx(P, minp, maxp)``.

    Parameters
    ----------
    P : array_like (R, Q)
    minp, maxp : array_like (R, 1)

    Returns
    -------
    pn : ndarray (R, Q)

    Examples
    --------
    >>> tramnmx(40, 10, 50)
    array([[0.5]])
    """
    return _map(_RANGE, "P", P, minp, maxp)


@as_undo
def postmnmx(*args: Argument, nargout: int | None = None) -> Outcome:
    """Undo ``premnmx``.

    MATLAB: ``P = postmnmx(pn, minp, maxp)``,
    ``[P, T] = postmnmx(pn, minp, maxp, tn, mint, maxt)``.

    Parameters
    ----------
    *args
        Scaled data (R, Q) and its two statistics (R, 1); then perhaps the same for T.
    nargout : int, optional

    Returns
    -------
    P : ndarray (R, Q)
    T : ndarray (S, Q), if tn is given

    Examples
    --------
    >>> postmnmx(0.5, 10, 50)
    array([[40.]])
    """
    return _post(_RANGE, args, nargout)


@as_matrices
def prestd(P: Argument, T: Argument = None, *, nargout: Nargout | None = None) -> Outcome:
    """Scale each row to mean 0 and deviation 1.

    MATLAB: ``[pn, meanp, stdp, tn, meant, stdt] = prestd(P, T)``, or with P alone.

    A constant row is left as it is, with a warning. A single column counts as one variable.

    Parameters
    ----------
    P : array_like (R, Q)
    T : array_like (S, Q), optional
    nargout : int, optional

    Returns
    -------
    pn : ndarray (R, Q)
    meanp, stdp : ndarray (R, 1)
        Then the same three for T.

    Examples
    --------
    >>> [pn, meanp, stdp] = prestd([[10, 20, 30]])
    >>> pn
    array([[-1.,  0.,  1.]])
    """
    return _pre(_DEVIATION, P, T, nargout)


def trastd(P: Argument, meanp: Argument, stdp: Argument) -> Matrix:
    """Scale new data as ``prestd`` scaled the training data.

    MATLAB: ``pn = trastd(P, meanp, stdp)``.

    Parameters
    ----------
    P : array_like (R, Q)
    meanp, stdp : array_like (R, 1)

    Returns
    -------
    pn : ndarray (R, Q)

    Examples
    --------
    >>> trastd(40, 20, 10)
    array([[2.]])
    """
    return _map(_DEVIATION, "P", P, meanp, stdp)


@as_undo
def poststd(*args: Argument, nargout: int | None = None) -> Outcome:
    """Undo ``prestd``.

    MATLAB: ``P = poststd(pn, meanp, stdp)``,
    ``[P, T] = poststd(pn, meanp, stdp, tn, meant, stdt)``.

    Parameters
    ----------
    *args
        Scaled data (R, Q) and its two statistics (R, 1); then perhaps the same for T.
    nargout : int, optional

    Returns
    -------
    P : ndarray (R, Q)
    T : ndarray (S, Q), if tn is given

    Examples
    --------
    >>> poststd(2, 20, 10)
    array([[40.]])
    """
    return _post(_DEVIATION, args, nargout)


@as_matrices
def prepca(P: Argument, min_frac: Argument, *, nargout: Nargout | None = None) -> Outcome:
    """Keep the principal components that hold more than a share of the variance.

    MATLAB: ``[ptrans, transMat] = prepca(P, min_frac)``.

    P is not centred here, so call ``prestd`` first. A component's sign may differ from MATLAB's.

    Parameters
    ----------
    P : array_like (R, Q), with R <= Q
    min_frac : float
    nargout : int, optional

    Returns
    -------
    ptrans : ndarray (K, Q)
    transMat : ndarray (K, R)

    Examples
    --------
    >>> [ptrans, transMat] = prepca([[-3, 0, 3], [-4, 0, 4]], 0.02)
    >>> abs(transMat).round(4)
    array([[0.6, 0.8]])
    """
    number, X = wanted(nargout, 2), signal(P, "P").matrix
    require_finite(P=X)
    if len(X) > X.shape[1]:
        raise ValueError(
            f"P is {describe(X.shape)}, but prepca needs at least as many samples as inputs. "
            f"Each sample is one column, so you may need to transpose it ({transposed('P')})"
        )
    vectors, values, _ = np.linalg.svd(X, full_matrices=False)
    kept = values**2 > scalar(min_frac, "min_frac") * (values @ values)
    if not kept.any():
        raise ValueError("no component holds more than min_frac of the variance; 0.02 means 2%")
    return leading([vectors.T[kept] @ X, vectors.T[kept]], number)


def trapca(P: Argument, transMat: Argument) -> Matrix:
    """Project new data on the components that ``prepca`` found.

    MATLAB: ``ptrans = trapca(P, transMat)``.

    Parameters
    ----------
    P : array_like (R, Q)
    transMat : array_like (K, R)

    Returns
    -------
    ptrans : ndarray (K, Q)

    Examples
    --------
    >>> trapca([[3], [4]], [[0.6, 0.8]])
    array([[5.]])
    """
    components, X = conform("transMat:KxR P:RxQ", transMat, P)
    return components @ X

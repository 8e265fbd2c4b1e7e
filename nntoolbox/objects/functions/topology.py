"""Where the neurons of a map stand, and how far apart they are."""

from numpy.typing import ArrayLike

from ...core.checks import Matrix, conform, require_finite
from ...core.streams.draws import source
from ...layers import grids
from ...layers.starting import Rng
from ...layers.weighing import WEIGHT_FUNCTIONS


def _between(function: str, X: ArrayLike) -> Matrix:
    (points,) = conform("X:RxQ", X)
    require_finite(X=points)
    return grids.DISTANCES[function](points)


def gridtop(*sizes: ArrayLike) -> Matrix:
    """Positions on a square grid.

    MATLAB: ``pos = gridtop(d1, d2)``.

    Parameters
    ----------
    *sizes : int
        The neurons along each of the n sides, one by one or as a row.

    Returns
    -------
    pos : ndarray (n, S)
        The first side runs fastest.

    Examples
    --------
    >>> gridtop(2, 2)
    array([[0., 1., 0., 1.],
           [0., 0., 1., 1.]])
    """
    return grids.grid_positions(grids.grid_sizes(sizes))


def hextop(*sizes: ArrayLike) -> Matrix:
    """Positions on a hexagonal grid, on which neighbours are 1 apart.

    MATLAB: ``pos = hextop(d1, d2)``.

    Parameters
    ----------
    *sizes : int
        The neurons along each of the n sides, one by one or as a row.

    Returns
    -------
    pos : ndarray (n, S)
        The first side runs fastest.

    Examples
    --------
    >>> hextop(2, 2)[0]
    array([0. , 1. , 0.5, 1.5])
    """
    return grids.hexagonal_positions(grids.grid_sizes(sizes))


def randtop(*sizes: ArrayLike, rng: Rng = None) -> Matrix:
    """Positions scattered at random about a hexagonal grid.

    MATLAB: ``pos = randtop(d1, d2)``.

    Parameters
    ----------
    *sizes : int
        The neurons along each of the n sides, one by one or as a row.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    pos : ndarray (n, S)
        The first side runs fastest.

    Examples
    --------
    >>> randtop(2, 3).min(axis=1)
    array([0., 0.])
    """
    return grids.scattered_positions(grids.grid_sizes(sizes), source(rng))


def linkdist(X: ArrayLike) -> Matrix:
    """The fewest links between points, where those up to 1 apart are linked.

    MATLAB: ``D = linkdist(X)``.

    Parameters
    ----------
    X : array_like (n, S)
        One point in each column.

    Returns
    -------
    D : ndarray (S, S)
        S where there is no path.

    Examples
    --------
    >>> linkdist(gridtop(2, 2))[0]
    array([0., 1., 1., 2.])
    """
    return _between("linkdist", X)


def boxdist(X: ArrayLike) -> Matrix:
    """The largest difference in any coordinate between points.

    MATLAB: ``D = boxdist(X)``.

    Parameters
    ----------
    X : array_like (n, S)
        One point in each column.

    Returns
    -------
    D : ndarray (S, S)

    Examples
    --------
    >>> boxdist(gridtop(2, 2))[0]
    array([0., 1., 1., 1.])
    """
    return _between("boxdist", X)


def mandist(W: ArrayLike, P: ArrayLike | None = None) -> Matrix:
    """The sum of the absolute differences between each row of W and each column of P.

    MATLAB: ``Z = mandist(W, P)``, and ``mandist(X)`` between the columns of X.

    Parameters
    ----------
    W : array_like (S, R)
    P : array_like (R, Q), optional

    Returns
    -------
    Z : ndarray (S, Q)

    Examples
    --------
    >>> mandist([[0, 0]], [[3], [-4]])
    array([[7.]])
    """
    if P is None:
        return _between("mandist", W)
    return WEIGHT_FUNCTIONS["mandist"](*conform("W:SxR P:RxQ", W, P))

"""Hopfield networks: a ``satlins`` layer that feeds itself."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import conform, count, require_finite
from ..core.nargout import Matrices, leading, usually_all, usually_one, wanted
from ..layers.transfer_table import TRANSFERS
from ..results import Nargout

_STEP = 0.15
_TAU = 10


@usually_all
def solvehop(T: ArrayLike, *, nargout: Nargout | None = None) -> Matrices:
    """A Hopfield network with the given stable states, after Li, Michel and Porod (1989).

    MATLAB: ``[W, B] = solvehop(T)``.

    Parameters
    ----------
    T : array_like (S, Q)
        One state in each column, usually of 1 and -1.
    nargout : int, optional
        Only 2.

    Returns
    -------
    W : ndarray (S, S)
    B : ndarray (S, 1)

    Examples
    --------
    >>> [W, B] = solvehop([[1, -1], [-1, 1]])
    >>> W.round(4)
    array([[ 0.6925, -0.4694],
           [-0.4694,  0.6925]])
    """
    number = wanted(nargout, 2, least=2)
    (T,) = conform("T:SxQ", T)
    require_finite(T=T)
    last = T[:, -1:]
    differences = T[:, :-1] - last
    directions, sizes, _ = np.linalg.svd(differences, full_matrices=False)
    spanned = directions[
        :, sizes > max(differences.shape) * np.finfo(float).eps * sizes.max(initial=0)
    ]
    within = spanned @ spanned.T
    across = np.eye(len(T)) - within
    decay = math.exp(-_TAU * _STEP)
    W = math.exp(_STEP) * within + decay * across
    return leading([W, (1 + 1 / _TAU) * (1 - decay) * across @ last], number)


@usually_one
def simuhop(
    A: ArrayLike,
    W: ArrayLike,
    B: ArrayLike | None,
    steps: ArrayLike = 1,
    *,
    nargout: Nargout | None = None,
) -> Matrices:
    """Let a Hopfield network run, all neurons at once.

    MATLAB: ``A = simuhop(A, W, B, steps)``, ``[A, AA] = simuhop(...)``.

    Parameters
    ----------
    A : array_like (S, Q)
        One starting state in each column.
    W : array_like (S, S)
    B : array_like (S, 1)
    steps : int, optional
    nargout : int, optional
        With 2, also AA (S, steps + 1), the path of the first column.

    Returns
    -------
    A : ndarray (S, Q)

    Examples
    --------
    >>> [W, B] = solvehop([[1, -1], [-1, 1]])
    >>> simuhop([0.3, -0.1], W, B, 20).T
    array([[ 1., -1.]])
    """
    number, steps = wanted(nargout, 2, default=1), count(steps, "steps")
    W, B, A = conform("W:SxS B?:Sx1 A:SxQ", W, B, A)
    path = [A[:, :1].copy()]
    for _ in range(steps):
        A = TRANSFERS["satlins"].respond(W @ A, B)
        if number == 2:
            path.append(A[:, :1].copy())
    return leading([A.copy(), np.hstack(path)], number)

"""``sim``."""

from ...core.nargout import Outcome
from ..data.arguments import Argument
from ..network import Network, simulate
from .signatures import as_sim


@as_sim
def sim(
    net: Network,
    P: Argument,
    Pi: Argument = None,
    Ai: Argument = None,
    T: Argument = None,
    *options: Argument,
    nargout: int | None = None,
) -> Outcome:
    """A network's outputs.

    MATLAB: ``Y = sim(net, P)``, ``Y = net(P)``, ``[Y, Pf, Af, E, perf] = sim(net, P, Pi, Ai, T)``.

    Parameters
    ----------
    net : Network
    P : array_like (R, Q), or a cell (1, TS) of such matrices, which is a sequence
        For a Hopfield network, the number of samples Q, or the tuple (Q, TS) for TS steps.
    Pi, Ai : optional
        What the delays of the inputs and the layers hold at the start, oldest first; zeros by
        default. Ai has a row of cells for every layer.
    T : array_like (S, Q), optional
        Targets for E and perf; zeros by default.
    *options
        As for ``train``.
    nargout : int, optional
        1 by default.

    Returns
    -------
    Y : ndarray (S, Q), or a cell like P
    Pf, Af : like Pi and Ai
        What the delays hold at the end.
    E : like Y
        T - Y.
    perf : float

    Examples
    --------
    >>> net = newff([[-1, 1]], [2, 1], ['tansig', 'purelin'])
    >>> sim(net, [[-1, 0, 1]]).shape
    (1, 3)
    """
    return simulate(net, P, (Pi, Ai, T, *options), nargout)

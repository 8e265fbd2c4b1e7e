"""``adapt``: learning as the data goes by."""

import numpy as np

from ...core.checks import count
from ...core.containers import Struct, Value
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import stream_for
from ...layers.starting import Rng
from ...results import Nargout
from ..data.arguments import Argument, is_empty, spans
from ..engine.adapting import adapted
from ..engine.batch import final_states, read_batch, ready_to_learn
from ..engine.performance import performance
from ..engine.simulator import errors
from ..engine.stepping import Stepper, learns_from_targets
from ..network import Network, model_of
from ..parameters import usable
from .signatures import as_adapt


@as_adapt
def adapt(
    net: Network,
    P: Argument,
    T: Argument = None,
    Pi: Argument = None,
    Ai: Argument = None,
    *,
    nargout: Nargout | None = None,
    rng: Rng = None,
) -> Outcome:
    """The network after a step of its learning functions at each time of the data.

    MATLAB: ``[net, Y, E, Pf, Af, tr] = adapt(net, P, T, Pi, Ai)``.

    A matrix is one time, and so gives one step on all its samples. ``con2seq`` makes a sequence,
    which is learnt sample by sample. Before release 7, it goes through the data
    ``net.adaptParam.passes`` times.

    Parameters
    ----------
    net : Network
        It is not changed, so keep the result.
    P : array_like (R, Q), or a cell (1, TS) of such matrices
    T : like P, with S rows, optional
        Competitive layers and maps need none.
    Pi, Ai : optional
        What the delays of the inputs and the layers hold at the start; zeros by default.
    nargout : int, optional
        1 by default.
    rng : numpy.random.Generator or int, optional
        For the starting weights of a network that has no sizes yet.

    Returns
    -------
    net : Network
    Y, E : like T
        The outputs and errors of the last pass, each from before its step.
    Pf, Af : like Pi and Ai
        What the delays hold at the end.
    tr : Struct
        ``timesteps`` and ``perf``, (1, TS).

    Examples
    --------
    >>> net = adapt(newlin([[0, 2]], 1, 0, 0.5), con2seq([[1, 2]]), con2seq([[2, 4]]))
    >>> net.IW[0, 0], net.b[0]
    (array([[2.]]), array([[1.5]]))
    """
    number, model = wanted(nargout, 6, default=1), model_of(net)
    if not usable(model.adaption):
        raise ValueError("net.adaptFcn is '': a designed network, such as newrb's, does not adapt")
    if is_empty(T) and learns_from_targets(model):
        raise ValueError("this network learns from targets: adapt(net, P, T)")
    passes = 1 if model.release.adapts_once else count(model.adaption.passes, "passes", least=1)
    model = ready_to_learn(model, P, T, Pi, Ai, stream := stream_for(rng))
    stepper = Stepper(model, stream)
    batch = read_batch(model, stepper.wiring, P, T, Pi, Ai, gaps=False)
    targets = batch.targets.matrix
    times = [np.s_[:, columns] for columns in spans(batch.targets.widths or [targets.shape[1]])]
    Y, states = adapted(model, stepper, batch, times, passes)
    results: list[Value] = [Network(model)]
    if number > 1:
        results += [batch.targets.like(Y), batch.targets.like(errors(model, targets, Y))]
    if number > 3:
        results += final_states(model, batch, states)
    if number > 5:
        perf = np.array([[performance(model, targets[now], Y[now]) for now in times]])
        results.append(Struct(timesteps=np.arange(1.0, len(times) + 1)[np.newaxis], perf=perf))
    return leading(results, number)

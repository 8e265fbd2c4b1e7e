"""``train``: the network object's front end of the training loop."""

from functools import partial

from ...core.containers import Struct, Value
from ...core.errors import warn
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import stream_for
from ...layers.starting import Rng
from ...plots.live import LivePlot, Plot, draw_performance
from ...results import Nargout
from ...training.driver import Callback, Observer, drive
from ...training.loop import Run
from ..data.arguments import Argument, Signal, is_empty, without_options
from ..engine.advice import advice_on, can_diverge
from ..engine.batch import (
    Batch,
    Samples,
    final_states,
    read_batch,
    ready_to_learn,
)
from ..engine.job import Job, require_trainable
from ..engine.performance import error_weights
from ..engine.progress import Bar, is_watched
from ..engine.record import progress_lines, record
from ..engine.simulator import errors
from ..engine.wiring import Wiring
from ..model import Model
from ..network import Network, model_of
from ..parameters import function_of
from ..trainers import TRAINERS
from .signatures import as_train


@as_train
def train(
    net: Network,
    P: Argument,
    T: Argument = None,
    Pi: Argument = None,
    Ai: Argument = None,
    VV: Argument = None,
    TV: Argument = None,
    *options: Argument,
    nargout: Nargout | None = None,
    verbose: bool | None = None,
    plot: Plot = False,
    callback: Callback | None = None,
    rng: Rng = None,
) -> Outcome:
    """The network after training by its ``trainFcn``, from its present weights.

    MATLAB: ``[net, tr, Y, E, Pf, Af] = train(net, P, T, Pi, Ai, VV, TV)``,
    ``train(net, P, T, Pi, Ai, EW)``.

    Parameters
    ----------
    net : Network
        It is not changed, so keep the result: ``net = train(net, P, T)``.
    P : array_like (R, Q), or a cell of such matrices
    T : array_like (S, Q), or a cell like P
        Competitive layers and maps need none.
    Pi, Ai : optional
        What the delays of the inputs and the layers hold at the start; zeros by default.
    VV, TV : Struct or dict with the fields P and T, optional
        Validation and test data. They take the place of the network's ``divideFcn``. VV may instead
        be error weights, as for ``perform``.
    *options
        ``'useParallel'``, ``'useGPU'`` and their kin, with their values. They change nothing.
    nargout : int, optional
        1 by default.
    verbose : bool, optional
        Whether to print progress lines. By default ``net.trainParam`` decides, as in MATLAB, and
        a progress bar stands for MATLAB's window.
    plot : bool, optional
        Draw the performance while training.
    callback : callable, optional
        Is given an ``Epoch`` after each epoch, and stops the run by returning True.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network
        With the weights that did best on the validation data. Without such data, the last
        weights in release 4, and the best ones from release 6 on.
    tr : Struct
        The record. ``epoch``, ``perf``, ``vperf`` and ``tperf`` are (1, epochs + 1).
    Y, E : ndarray (S, Q)
        The trained network's outputs and errors; in release 6, for the training columns only.
    Pf, Af : like Pi and Ai
        What the delays hold at the end.

    Examples
    --------
    >>> P, T = [[0, 1, 2, 3]], [[0, 1, 4, 9]]
    >>> net = newff([[0, 3]], [3, 1], ['tansig', 'purelin'])
    >>> net.trainParam.goal = 1e-6
    >>> [net, tr] = train(net, P, T, nargout=2, verbose=False)
    >>> bool(tr.perf[0, -1] <= 1e-6), abs(sim(net, P).round(1))
    (True, array([[0., 1., 4., 9.]]))
    """
    number, stream, model = wanted(nargout, 6, default=1), stream_for(rng), model_of(net)
    T, Pi, Ai, VV, TV = without_options((T, Pi, Ai, VV, TV, *options), 5)
    require_trainable(model, not is_empty(T))
    T = None if TRAINERS[function_of(model.training)].is_unsupervised else T
    EW, VV = (None, VV) if isinstance(VV, (Struct, dict)) else (VV, None)
    model = ready_to_learn(model, P, T, Pi, Ai, stream)
    given = [_given_samples(model, VV, "VV"), _given_samples(model, TV, "TV")]
    batch = _read(model, P, T, Pi, Ai)
    job = Job(model, batch._replace(emphasis=error_weights(EW, batch.targets)), given, stream)
    run = job.run()

    def results() -> Outcome:
        trained = job.with_weights(run.kept.x)
        values: list[Value] = [Network(trained)]
        if number > 1:
            values.append(record(job, run))
        if number > 2:
            values += _outputs_and_states(trained, job)
        return leading(values, number)

    outcome = drive(
        job.name,
        run,
        results,
        observers=_observers(job, run, verbose, plot),
        callback=callback,
        unpack=lambda x: [w.value for w in job.with_weights(x).weights(job.release.bias_first)],
        can_diverge=can_diverge(job),
    )
    if advice := advice_on(job, run):
        warn(advice)
    return outcome


def _read(model: Model, P: Argument, T: Argument, Pi: Argument, Ai: Argument) -> Batch:
    return read_batch(model, Wiring(model), P, T, Pi, Ai, model.release.nan_errors == "omitted")


def _given_samples(model: Model, data: Argument, name: str) -> Samples | None:
    if is_empty(data):
        return None
    fields = vars(data) if isinstance(data, Struct) else data
    if not (isinstance(fields, dict) and {"P", "T"} <= fields.keys()):
        raise TypeError(f"{name} must be [] or a struct with the fields P and T, in capitals")
    try:
        return _read(model, *map(fields.get, ("P", "T", "Pi", "Ai"))).samples
    except ValueError as error:
        raise ValueError(f"in {name}, {error}") from None


def _observers(job: Job, run: Run, verbose: bool | None, plot: Plot) -> list[Observer]:
    observers: list[Observer] = []
    if lines := progress_lines(job, run, verbose):
        observers.append(lines)
    elif verbose is None and job.settings.get("showWindow") and is_watched():
        observers.append(Bar(job.name))
    if plot and job.has_perf and (measure := function_of(job.model.performance).upper()):
        observers.append(LivePlot(job.name, plot, partial(draw_performance, measure), measure))
    return observers


def _outputs_and_states(model: Model, job: Job) -> list[Value]:
    targets, wiring = job.batch.targets, Wiring(model)
    Y, last = wiring.respond(job.batch.series)
    if model.release.outputs_training_only and job.training.T is not targets.matrix:
        Y, _ = wiring.respond(job.training.series)
        times = targets.widths if len(set(targets.widths or [])) == 1 else None
        targets = Signal(
            job.training.T, targets.heights, times and [Y.shape[1] // len(times)] * len(times)
        )
    outputs = [targets.like(Y), targets.like(errors(model, targets.matrix, Y))]
    return [*outputs, *final_states(model, job.batch, last)]

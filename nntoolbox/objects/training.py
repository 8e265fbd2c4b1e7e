"""``train``: the network object's front end of the training loop."""

import copy
import math
import time
from collections.abc import Mapping
from functools import partial

import numpy as np

from ..core.checks import Matrix
from ..core.containers import Struct, Value
from ..core.nargout import Outcome, leading, wanted
from ..core.releases import stream_for
from ..core.streams.draws import Source
from ..layers.starting import Rng
from ..plots.live import LivePlot, draw_performance
from ..results import Nargout
from ..training.driver import Callback, Observer, drive
from ..training.loop import Gauge, Run
from .arguments import Argument, is_empty, warn
from .circuit import Circuit, Past
from .division import Sets, divide
from .model import Model
from .network import Network, model_of
from .objectives import Samples, require_products, unreachable_targets
from .parameters import Parameters, function_of, training_settings, usable
from .presentation import Batch, final_states, read_batch, ready_to_learn, require_no_states
from .progress import Bar, is_watched
from .reporting import progress_lines, record
from .signatures import as_train
from .simulation import errors, respond
from .statistics import limits
from .stepping import learns_from_targets
from .trainers import TRAINERS, Job, stops_of


@as_train
def train(
    net: Network,
    P: Argument,
    T: Argument = None,
    Pi: Argument = None,
    Ai: Argument = None,
    VV: Argument = None,
    TV: Argument = None,
    *,
    nargout: Nargout | None = None,
    verbose: bool | None = None,
    plot: bool = False,
    callback: Callback | None = None,
    rng: Rng = None,
) -> Outcome:
    """The network after training by its ``trainFcn``, from its present weights.

    MATLAB: ``[net, tr, Y, E, Pf, Af] = train(net, P, T, Pi, Ai, VV, TV)``.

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
        Validation and test data. They take the place of the network's ``divideFcn``.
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
    number, stream = wanted(nargout, 6, default=1), stream_for(rng)
    _require_trainable(model_of(net), T)
    if not model_of(net).taps():
        require_no_states(Pi, Ai, "VV and TV are arguments 6 and 7")
    settings = training_settings(model_of(net).training)
    model = ready_to_learn(model_of(net), P, T, stream)
    batch = read_batch(model, P, T, Pi, Ai, _leaves_out_gaps(model))
    if not len(model.flat()):
        raise ValueError("no weight or bias of the network learns, so there is nothing to train")
    _settle_performance(model)
    _require_probabilities(model, batch.targets.matrix)
    job, sets = _job(model, settings, batch, VV, TV, stream)
    run = _run(job)

    def with_weights(x: Matrix) -> Model:
        trained = copy.deepcopy(model)
        trained.set_flat(x)
        return trained

    def results() -> Outcome:
        trained = with_weights(run.kept.x)
        values: list[Value] = [Network(trained)]
        if number > 1:
            values.append(record(job, run, sets, batch.targets.matrix.shape, _width(model, batch)))
        if number > 2:
            values += _outputs_and_states(trained, batch, job.training)
        return leading(values, number)

    observers: list[Observer] = []
    if lines := progress_lines(job, run, verbose):
        observers.append(lines)
    elif verbose is None and settings.get("showWindow") and is_watched():
        observers.append(Bar(job.name))
    if plot and function_of(model.performance):
        measure = function_of(model.performance).upper()
        observers.append(LivePlot(job.name, partial(draw_performance, measure), measure))
    outcome = drive(
        job.name,
        run,
        results,
        observers=observers,
        callback=callback,
        unpack=lambda x: [weight.value for weight in with_weights(x).weights()],
        can_diverge=not (job.trainer.least_squares or _is_perceptron(model)),
        stacklevel=2,
    )
    missed = "goal" in settings and run.now["perf"] > job["goal"]
    has_shrunk = job.trainer.regularizes and run.now["ssX"] < run.first["ssX"]
    if missed and (advice := unreachable_targets(model, job.training.T)):
        warn(f"{job.name} did not reach the goal. {advice}")
    elif has_shrunk and _is_flat(with_weights(run.kept.x), job.training):
        warn(
            f"{job.name} took the targets for noise and shrank the weights until the outputs are "
            "almost constant. It can with few samples: try another start with init(net), a "
            "smaller network or more samples"
        )
    return outcome


def _is_perceptron(model: Model) -> bool:
    """Its error is bounded, and jumps about on classes that no line separates."""
    return all(model.layers[k].transfer_fcn in ("hardlim", "hardlims") for k in model.outputs)


def _is_flat(model: Model, samples: Samples) -> bool:
    """Whether the outputs span less than a twentieth of what the targets do."""
    Y, _ = respond(Circuit(model), samples.inputs, samples.past, samples.T.shape[1])
    low, high = limits(samples.T)
    return bool(np.ptp(Y, axis=1).sum() < np.nansum(high - low) / 20)


def _require_trainable(model: Model, T: Argument) -> None:
    if not (name := usable(model.training)):
        raise ValueError(
            "net.trainFcn is ''. A designed network, such as newrb's, is ready for sim. "
            "For another, name a trainer, as in net.trainFcn = 'trainlm'"
        )
    by_rules = TRAINERS[name].by_rules
    if not (usable(model.performance) or by_rules):
        raise ValueError("net.performFcn is ''. Name a measure, as in net.performFcn = 'mse'")
    if not model.outputs:
        raise ValueError("the network has no output: outputConnect is all 0")
    if is_empty(T) and (not by_rules or learns_from_targets(model)):
        raise ValueError(f"{name} needs targets: train(net, P, T)")
    if not by_rules:
        require_products(model, name)
    elif model.layer_depth():
        raise ValueError(f"{name} cannot be used with delays between layers; use adapt or traingdx")


def _settle_performance(model: Model) -> None:
    """Give the network a performance function that its trainer takes."""
    name, given = function_of(model.training), function_of(model.performance)
    trainer, allowed = TRAINERS[name], model.release.marquardt_measures
    if trainer.least_squares and allowed and given not in allowed:
        warn(f"{name} needs squared errors, so performFcn is now 'mse' in place of {given!r}")
        model.performance = Parameters("performParam", "mse", model.release_number)
    elif trainer.regularizes and not allowed:
        model.performance = Parameters("performParam", "sse", model.release_number)


def _require_probabilities(model: Model, T: Matrix) -> None:
    """Other targets make the cross-entropy negative, which would pass for meeting the goal."""
    if function_of(model.performance) == "crossentropy" and ((T < 0) | (T > 1)).any():
        raise ValueError(
            f"T runs from {np.nanmin(T):g} to {np.nanmax(T):g}, but crossentropy needs targets "
            "from 0 to 1. If it holds class numbers, ind2vec(T) makes a row for each class"
        )


def _given_samples(model: Model, data: Argument, name: str) -> Samples | None:
    if is_empty(data):
        return None
    fields = vars(data) if isinstance(data, Struct) else data
    if not (isinstance(fields, dict) and {"P", "T"} <= fields.keys()):
        raise TypeError(
            f"{name} must be [] or a struct with the fields P and T, in capitals. "
            "Error weights are not supported"
        )
    try:
        P, T, Pi, Ai = map(fields.get, ("P", "T", "Pi", "Ai"))
        batch = read_batch(model, P, T, Pi, Ai, _leaves_out_gaps(model))
    except ValueError as error:
        raise ValueError(f"in {name}, {error}") from None
    return _complete(Samples(batch.inputs, batch.targets.matrix, batch.past))


def _leaves_out_gaps(model: Model) -> bool:
    return model.release.nan_errors == "omitted" and not model.layer_depth()


def _complete(samples: Samples) -> Samples | None:
    """The samples whose inputs hold no NaN, if there are any."""
    gaps = np.any([np.isnan(X).any(axis=0) for X in samples.inputs], axis=0)
    if not gaps.any():
        return samples
    inputs = [X[:, ~gaps] for X in samples.inputs]
    return None if gaps.all() else Samples(inputs, samples.T[:, ~gaps], samples.past)


def _width(model: Model, batch: Batch) -> int:
    """The number of samples. With feedback a sequence is one; otherwise each of its times is."""
    return batch.past.width if model.layer_depth() else batch.targets.matrix.shape[1]


def _job(
    model: Model,
    settings: dict[str, float | str],
    batch: Batch,
    VV: Argument,
    TV: Argument,
    stream: Source,
) -> tuple[Job, Sets]:
    """Divide the data. The sets are the columns of the batch that went into each part."""
    whole = Samples(batch.inputs, batch.targets.matrix, batch.past)
    width = _width(model, batch)
    everything, nothing = np.arange(width), np.arange(0)

    def taken(X: Matrix, columns: np.ndarray) -> Matrix:
        return X.take((np.arange(0, X.shape[1], width)[:, np.newaxis] + columns).ravel(), axis=1)

    def part(columns: np.ndarray) -> Samples:
        if np.array_equal(columns, everything):
            return whole
        past = whole.past
        if model.layer_depth():
            past = Past(taken(past.states, columns), len(columns))
        return Samples([taken(X, columns) for X in whole.inputs], taken(whole.T, columns), past)

    validation, test = _given_samples(model, VV, "VV"), _given_samples(model, TV, "TV")
    if validation or test:
        sets = [everything, nothing, nothing]
    else:
        sets = divide(model, len(everything), stream)
        if _does_without_validation(model, settings):
            sets = [np.union1d(sets[0], sets[1]), nothing, sets[2]]
        validation, test = (_complete(part(some)) if len(some) else None for some in sets[1:])
    if not (training := _complete(part(sets[0]))):
        raise ValueError("every training sample has NaN among its inputs")
    if np.isnan(training.T).all():
        raise ValueError("every target of the training samples is NaN")
    return Job(model, settings, training, validation, test, stream), sets


def _does_without_validation(model: Model, settings: Mapping[str, float | str]) -> bool:
    """Release 7's trainbr by default: it trains on all but the test data, to the last weights."""
    return TRAINERS[function_of(model.training)].regularizes and not settings["max_fail"]


def _run(job: Job) -> Run:
    release = job.model.release
    gauges: dict[str, Gauge] = {
        row: job.gauge(samples)
        for row, samples in [("vperf", job.validation), ("tperf", job.test)]
        if samples
    }
    if release.has_window or job["time"] < math.inf:
        began = time.perf_counter()
        gauges["time"] = lambda x: time.perf_counter() - began
    if _does_without_validation(job.model, job.settings):
        best_by = None
    elif job.validation and "max_fail" in job.settings:
        best_by = "vperf"
    else:
        best_by = "perf" if release.returns_best and "max_fail" in job.settings else None
    has_perf = bool(function_of(job.model.performance))
    best_by = best_by if has_perf else None
    return Run(job.trainer.rule(job), stops_of(job), gauges, best_by, has_perf=has_perf)


def _outputs_and_states(model: Model, batch: Batch, training: Samples) -> list[Value]:
    targets, circuit = batch.targets, Circuit(model)
    Y, last = respond(circuit, batch.inputs, batch.past, targets.matrix.shape[1])
    states = final_states(model, batch, last)
    if model.release.outputs_training_only and training.T is not targets.matrix:
        Y, _ = respond(circuit, training.inputs, training.past, training.T.shape[1])
        return [Y, errors(model, training.T, Y), *states]
    return [targets.like(Y), targets.like(errors(model, targets.matrix, Y)), *states]

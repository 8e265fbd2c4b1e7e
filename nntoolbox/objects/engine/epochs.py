"""The epochs of the trainers that apply each weight's own learning function.

Each changes the model that it is given.
"""

from collections.abc import Callable, Iterable

import numpy as np

from ...core.checks import Matrix
from ...core.streams.draws import Source
from ...training.competition import drawn_samples
from ...training.loop import States
from ..model import Model
from ..parameters import function_of
from .batch import Samples
from .competing import batch_stepper, sample_stepper
from .performance import performance
from .stepping import learns_from_targets
from .wiring import Wiring


def performance_on(model: Model, wiring: Wiring, samples: Samples) -> float:
    if not function_of(model.performance):
        return np.nan
    return performance(model, samples.T, wiring.respond(samples.series)[0])


def _in_batches(model: Model, samples: Samples, stream: Source) -> States:
    """One step on all the samples."""
    stepper = batch_stepper(model, samples, stream)
    for perf in stepper.batches(samples):
        yield model.flat(), {"perf": perf, **stepper.rate}


def _by_sample(
    model: Model, samples: Samples, stream: Source, order: Callable[[], Iterable[int]]
) -> States:
    stepper = sample_stepper(model, samples, stream)
    Y, perf = np.zeros_like(samples.T), performance_on(model, stepper.wiring, samples)
    while True:
        yield model.flat(), {"perf": perf, **stepper.rate}
        stepper.present(samples, order(), Y)
        if model.release.scores_after_epoch:
            perf = performance_on(model, stepper.wiring, samples)
        else:
            perf = performance(model, samples.T, Y)


def _in_turn(model: Model, samples: Samples, stream: Source) -> States:
    return _by_sample(model, samples, stream, lambda: range(samples.series.sample_count))


def _at_random(model: Model, samples: Samples, stream: Source) -> States:
    """As many steps as there are samples, with one draw for each."""
    Q, kind = (
        samples.series.sample_count,
        "supervised" if learns_from_targets(model) else "unsupervised",
    )
    if kind in model.release.draws_with_replacement:
        return _by_sample(model, samples, stream, lambda: drawn_samples(stream, Q, Q))
    return _shuffled(model, samples, stream)


def _shuffled(model: Model, samples: Samples, stream: Source) -> States:
    Q = samples.series.sample_count
    return _by_sample(
        model, samples, stream, lambda: np.argsort(stream.random(Q), kind="stable").tolist()
    )


def _one_an_epoch(model: Model, samples: Samples, stream: Source) -> States:
    """An epoch is one drawn sample, whose own performance is recorded."""
    stepper = sample_stepper(model, samples, stream)
    Y: Matrix = np.zeros_like(samples.T)
    while True:
        (q,) = drawn_samples(stream, samples.series.sample_count, 1)
        perf = performance_on(model, stepper.wiring, Samples(*samples.one(q)))
        yield model.flat(), {"perf": perf, "index": q + 1, **stepper.rate}
        stepper.present(samples, [q], Y)


ORDERS: dict[str, Callable[[Model, Samples, Source], States]] = {
    "all at once": _in_batches,
    "in turn": _in_turn,
    "at random": _at_random,
    "shuffled": _shuffled,
    "one an epoch": _one_an_epoch,
}

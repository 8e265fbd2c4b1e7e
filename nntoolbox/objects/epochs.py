"""The epochs of the trainers that apply each weight's own learning function."""

import copy
from collections.abc import Callable, Iterable

import numpy as np

from ..core.checks import Matrix
from ..core.streams.draws import Source
from ..training.competition import drawn_samples
from ..training.loop import States
from .circuit import Circuit
from .competing import sample_stepper
from .measures import performance
from .model import Model
from .objectives import Samples
from .parameters import function_of
from .simulation import respond
from .stepping import Stepper, learns_from_targets


def performance_on(model: Model, samples: Samples) -> float:
    if not function_of(model.performance):
        return np.nan
    Y, _ = respond(Circuit(model), samples.inputs, samples.past, samples.T.shape[1])
    return performance(model, samples.T, Y)


def in_batches(model: Model, samples: Samples, stream: Source) -> States:
    """``trainb``: one step on all the samples."""
    stepper = Stepper(model := copy.deepcopy(model))
    while True:
        Y = stepper.circuit.output(stepper.circuit.forward(samples.inputs)[0])
        yield model.flat(), {"perf": performance(model, samples.T, Y), **stepper.rate}
        stepper.step(samples.inputs, samples.T)


def _by_sample(model: Model, samples: Samples, order: Callable[[], Iterable[int]]) -> States:
    stepper = sample_stepper(model := copy.deepcopy(model), samples)
    Y, perf = np.zeros_like(samples.T), performance_on(model, samples)
    while True:
        yield model.flat(), {"perf": perf, **stepper.rate}
        stepper.present(samples.inputs, samples.T, order(), Y)
        if model.release.scores_after_epoch:
            perf = performance_on(model, samples)
        else:
            perf = performance(model, samples.T, Y)


def in_order(model: Model, samples: Samples, stream: Source) -> States:
    """``trainc``: a step on each sample in turn."""
    return _by_sample(model, samples, lambda: range(samples.T.shape[1]))


def at_random(model: Model, samples: Samples, stream: Source) -> States:
    """``trainr``: as many steps as there are samples, with one draw for each."""
    Q, kind = samples.T.shape[1], "supervised" if learns_from_targets(model) else "unsupervised"
    if kind in model.release.draws_with_replacement:
        return _by_sample(model, samples, lambda: drawn_samples(stream, Q, Q))
    return _by_sample(model, samples, lambda: np.argsort(stream.random(Q), kind="stable").tolist())


def one_at_a_time(model: Model, samples: Samples, stream: Source) -> States:
    """``trainwb1``: an epoch is one drawn sample, whose own performance is recorded."""
    stepper = sample_stepper(model := copy.deepcopy(model), samples)
    Y: Matrix = np.zeros_like(samples.T)
    while True:
        (q,) = drawn_samples(stream, samples.T.shape[1], 1)
        one = Samples([X[:, [q]] for X in samples.inputs], samples.T[:, [q]], samples.past)
        yield model.flat(), {"perf": performance_on(model, one), "index": q + 1, **stepper.rate}
        stepper.present(samples.inputs, samples.T, [q], Y)

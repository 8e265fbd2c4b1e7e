"""Why a run went wrong, where that can be told."""

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Struct
from ...training.loop import Run
from ...training.progress import saturation, targets_out_of_range
from ..data.statistics import limits
from ..model import Model
from ..parameters import function_of
from .job import Job
from .objective import reverse_of
from .wiring import Wiring


def advice_on(job: Job, run: Run) -> str | None:
    if _is_stuck_at_zero(job, run):
        return (
            f"{job.name} cannot move weights that start at zero in every layer, so the inputs "
            "change nothing. A new size or connection gives zeros: call net = init(net) first. A "
            "layer made by hand needs initFcn = 'initnw' for that"
        )
    missed = "goal" in job.settings and run.now["perf"] > job["goal"]
    if missed and (
        advice := _unreachable_targets(job.model, job.training.T) or _saturated(job, run)
    ):
        return f"{job.name} did not reach the goal. {advice}"
    if job.trainer.regularizes and run.now["ssX"] < run.first["ssX"] and _is_flat(job, run.kept.x):
        return (
            f"{job.name} took the targets for noise and shrank the weights until the outputs are "
            "almost constant. It can with few samples: try another start with init(net), a "
            "smaller network or more samples"
        )
    return None


def can_diverge(job: Job) -> bool:
    """A perceptron's error is bounded, and jumps about on classes that no line separates."""
    last = {job.model.layers[k].transfer_fcn for k in job.model.outputs}
    return not (job.trainer.least_squares or last <= {"hardlim", "hardlims"})


def _is_stuck_at_zero(job: Job, run: Run) -> bool:
    def are_zero(model: Model) -> bool:
        return not any(weight.value.any() for weight in model.input_weights.values())

    model = job.model
    is_hidden = {layer for layer, _ in model.input_weights}.isdisjoint(model.outputs)
    could_learn = any(weight.learns for weight in model.input_weights.values()) and job["epochs"]
    return bool(is_hidden and could_learn and are_zero(model) and are_zero(job.with_weights(run.x)))


def _saturated(job: Job, run: Run) -> str | None:
    """Only if the fit is poor, since a good classifier may saturate too."""
    series, T, _ = job.training
    if not any(X.size and max(X.max(), -X.min()) > 10 for X in series.inputs):
        return None
    wiring = Wiring(job.with_weights(run.kept.x))
    some, trace = next(wiring.traces(wiring.values(), series, 1000))
    errors, T = T[:, some] - wiring.answer(trace), T[:, some]
    if (
        not np.nansum(errors**2)
        > np.nansum((T - np.mean(np.nan_to_num(T), 1, keepdims=True)) ** 2) / 4
    ):
        return None
    return saturation(np.vstack(series.inputs), trace.nets[0], job.model.layers[0].transfer)


def _is_flat(job: Job, x: Matrix) -> bool:
    """Whether the outputs span less than a twentieth of what the targets do."""
    Y, _ = Wiring(job.with_weights(x)).respond(job.training.series)
    low, high = limits(job.training.T)
    return bool(np.ptp(Y, axis=1).sum() < np.nansum(high - low) / 20)


def _unreachable_targets(model: Model, T: Matrix) -> str | None:
    """Advice, if an output layer cannot give these targets."""
    is_lvq = any(function_of(w.learning) in ("learnlv1", "learnlv2") for w in model.weights())
    if is_lvq and not np.isin(T[~np.isnan(T)], (0, 1)).all():
        return "The targets of LVQ must be 0 and 1, as ind2vec gives them."
    scaled, row = reverse_of(model).targets(T), 0
    for index, port in sorted(model.outputs.items()):
        layer = model.layers[index]
        own, row = scaled[row : row + layer.size], row + layer.size
        if own.size and (advice := targets_out_of_range(own, layer.transfer, _scaler(port.steps))):
            return advice
    return None


def _scaler(steps: list[Struct]) -> str:
    return next((str(step.name) for step in steps if step.name != "removeconstantrows"), "")

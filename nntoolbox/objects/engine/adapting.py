"""Learning as the data goes by: one step at each time."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import Matrix
from ...core.errors import warn
from ...layers.graph import Series
from ...training.driver import DivergenceWarning
from ...training.loop import Diverged
from ..model import Model
from .batch import Batch
from .stepping import Stepper, learns_from_targets

_FAR_ABOVE = 1e6  # times the targets and the first errors; single times vary far more than epochs


def _warn(stepper: Stepper, trouble: str) -> None:
    rate = "".join(f" lr = {lr:g}" for lr in stepper.rate.values())
    warn(f"adapt diverged: {trouble}. The learning rate{rate} is too large", DivergenceWarning)


def adapted(
    model: Model, stepper: Stepper, batch: Batch, times: list[tuple[slice, slice]], passes: int
) -> tuple[Matrix, Sequence[Matrix]]:
    """Change the model. Gives the last pass's outputs, and what the layers' delays then hold."""
    (inputs, _, width, _), targets, wiring = batch.series, batch.targets.matrix, stepper.wiring
    try:
        with np.errstate(all="ignore"):  # overflow is reported once, as divergence
            for _ in range(passes):
                Y, states = np.full_like(targets, np.nan), batch.series.states
                for now in times:
                    T = targets[now]
                    trace = wiring.run(Series([X[now] for X in inputs], T.shape[1], width, states))
                    Y[now], states = stepper.learn(trace, T), trace.states
    except Diverged:
        _warn(
            stepper,
            "a weight overflowed, so the last finite weights are returned, and Y and E end in NaN",
        )
    else:
        if len(times) > 1 and learns_from_targets(model):
            usual = np.nanmax(np.abs([targets, targets - Y[:, :1]]), initial=1)
            if (last := np.abs(Y[times[-1]]).max()) > _FAR_ABOVE * usual:
                _warn(stepper, f"the outputs grew to {last:g}")
    return Y, states

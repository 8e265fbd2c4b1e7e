"""The update rule that learns after every sample."""

from collections.abc import Sequence

from ..loop import States
from ..objective import OnlineObjective


def online_descent(objective: OnlineObjective, rates: Sequence[float]) -> States:
    """Apply ``learnbp`` after each sample, with one rate or one for each layer."""
    learn, lr = objective.learner(rates), max(rates)
    value, x = objective.value(objective.start), objective.start
    while True:
        yield x, {"perf": value, "lr": lr}
        value, x = learn()

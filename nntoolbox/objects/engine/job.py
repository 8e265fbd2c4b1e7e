"""One call of ``train``: the data of each set, the trainer's run and the tests that stop it."""

import copy
import math
import operator
import time
from collections.abc import Mapping

import numpy as np

from ...core.checks import Matrix
from ...core.errors import Unsupported, warn
from ...core.streams.draws import Source
from ...training.loop import Gauge, Run, States, Stop
from ...training.objective import Objective
from ...training.objectives.graph import Latest
from ...training.rules.marquardt import require_memory
from ..model import Model
from ..parameters import Parameters, function_of, training_settings, usable
from ..trainers import TRAINERS
from . import epochs
from .batch import Batch, Samples, without_gaps
from .division import Division
from .objective import error_count, objective_of, require_products
from .performance import blend
from .stepping import learns_from_targets
from .wiring import Wiring

# By row: the limit or the field that holds it, and the reason. "..." is where release 4 goes on.
_LIMITS: dict[str, tuple[str | float, str]] = {
    "perf": ("goal", "Performance goal met."),
    "epoch": ("epochs", "Maximum epoch reached..."),
    "time": ("time", "Maximum time elapsed..."),
    "gradient": ("min_grad", "Minimum gradient reached..."),
    "mu": ("mu_max", "Maximum MU reached..."),
    "step": (0, "Minimum step size reached..."),
    "fails": ("max_fail", "Validation stop."),
    "lost": (1, "Precision problems in matrix inversion."),
    "stalls": (4, "Line Search did not find new minimum."),
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def require_trainable(model: Model, has_targets: bool) -> None:
    """All that can be refused before any weight is drawn."""
    if not (name := usable(model.training)):
        raise ValueError(
            "net.trainFcn is ''. A designed network, such as newrb's, is ready for sim. "
            "For another, name a trainer, as in net.trainFcn = 'trainlm'"
        )
    by_rules = TRAINERS[name].by_rules
    if not (usable(model.performance) or by_rules):
        raise ValueError("net.performFcn is ''. Name a measure, as in net.performFcn = 'mse'")
    if not has_targets and (not by_rules or learns_from_targets(model)):
        raise ValueError(f"{name} needs targets: train(net, P, T)")
    if not by_rules:
        require_products(model, name)
    training_settings(model.training)


class Job:
    """All that a trainer has to work with. The model is a copy, made for this run.

    Validation and test data that are ``given`` take the place of the network's division.
    """

    def __init__(
        self, model: Model, batch: Batch, given: list[Samples | None], stream: Source
    ) -> None:
        self.model, self.batch, self.stream, self.release = model, batch, stream, model.release
        self.name = function_of(model.training)
        self.trainer = TRAINERS[self.name]
        self.settings: Mapping[str, float | str] = training_settings(model.training)
        self.wiring, self._latest = Wiring(model), Latest()
        self._require_weights()
        self._settle_performance()
        # Release 7's trainbr by default trains on all but the test data, to the last weights.
        self._skips_validation = self.trainer.regularizes and not self["max_fail"]
        self.division = Division(model, batch, None if any(given) else stream)
        if self._skips_validation:
            self.division.train_on_validation()
        sets = [
            self.division.samples(0),
            *(given if any(given) else map(self.division.samples, (1, 2))),
        ]
        training, self.validation, self.test = (s and without_gaps(self.wiring, s) for s in sets)
        if not training or np.isnan(np.fmax.reduce(training.T, axis=None)):
            raise ValueError("every training sample has NaN as its target or among its inputs")
        self.training, measure = training, function_of(model.performance)
        self.errors, self.is_sum = (
            error_count(model, training.T) if measure else 0,
            measure == "sse",
        )
        self.share, self.has_perf = blend(model, measure).share, bool(measure)
        self.has_perf &= not self.trainer.is_unsupervised
        if self.trainer.by_rules and batch.emphasis is not None:
            raise Unsupported(f"{self.name} takes no error weights; use a trainer such as traingd")
        if not self.trainer.by_rules:
            self.objective = self._performance_on(training)

    def __getitem__(self, field: str) -> float:
        return float(self.settings[field])

    def _require_weights(self) -> None:
        if not (weights := len(self.model.flat())):
            raise ValueError(
                "no weight or bias of the network learns, so there is nothing to train"
            )
        require_memory(self.name, weights, self.trainer.squares, "trainscg")

    def _settle_performance(self) -> None:
        """Give the network a performance function that its trainer and its targets allow."""
        model, allowed, T = self.model, self.release.marquardt_measures, self.batch.targets.matrix
        given = function_of(model.performance)
        if self.trainer.least_squares and allowed and given not in allowed:
            warn(f"{self.name} needs squared errors, so performFcn is now 'mse', not {given!r}")
            model.performance = Parameters("performParam", "mse", model.release_number)
        elif self.trainer.regularizes and not allowed:
            model.performance = Parameters("performParam", "sse", model.release_number)
        elif given == "crossentropy" and ((T < 0) | (T > 1)).any():
            raise ValueError(  # it would be negative, which would pass for meeting the goal
                f"T runs from {np.nanmin(T):g} to {np.nanmax(T):g}, but crossentropy needs targets "
                "from 0 to 1. If it holds class numbers, ind2vec(T) makes a row for each class"
            )

    def _performance_on(self, samples: Samples) -> Objective:
        return objective_of(
            self.model, self.wiring, samples, not self.trainer.regularizes, self._latest
        )

    def by_rules(self, order: str) -> States:
        model = copy.deepcopy(self.model)
        if not self.has_perf:
            model.performance = Parameters("performParam", "", model.release_number)
        return epochs.ORDERS[order](model, self.training, self.stream)

    def with_weights(self, x: Matrix) -> Model:
        trained = copy.deepcopy(self.model)
        trained.set_flat(x)
        return trained

    def _gauge(self, samples: Samples) -> Gauge:
        """The performance on validation or test data, as a function of the weights."""
        if not self.trainer.by_rules:
            return self._performance_on(samples).value
        wiring = Wiring(trial := copy.deepcopy(self.model))

        def value(x: Matrix) -> float:
            trial.set_flat(x)
            return epochs.performance_on(trial, wiring, samples)

        return value

    def run(self) -> Run:
        sets = {"vperf": self.validation, "tperf": self.test}
        gauges = {
            row: self._gauge(samples) for row, samples in sets.items() if samples and self.has_perf
        }
        if self.release.has_window or self["time"] < math.inf:
            began = time.perf_counter()
            gauges["time"] = lambda x: time.perf_counter() - began
        has_perf, best_by = self.has_perf, None
        if has_perf and "max_fail" in self.settings and not self._skips_validation:
            best_by = "vperf" if self.validation else "perf" if self.release.returns_best else None
        return Run(self.trainer.rule(self), self._stops(), gauges, best_by, has_perf=has_perf)

    def _stops(self) -> list[Stop]:
        """The tests that can end this run, in the order of its release."""
        release, trainer, rows = self.release, self.trainer, {"epoch", *self.trainer.tests}
        if "goal" in self.settings:
            rows.add("perf")
        if self["time"] < math.inf:
            rows.add("time")
        if self.validation and self.settings.get("max_fail") and self.has_perf:
            rows.add("fails")
        is_brief = release.has_window or trainer.regularizes or trainer.by_rules
        ending = "." if is_brief else ", performance goal was not met."
        stops = []
        for row, comparison in release.stop_tests.items():
            if row in rows:
                limit, reason = _LIMITS[row]
                limit = self[limit] if isinstance(limit, str) else limit
                stops.append(
                    Stop(row, _COMPARISONS[comparison], limit, reason.replace("...", ending))
                )
        if trainer.by_rules and ("max_fail" in self.settings or not release.scores_after_epoch):
            stops.sort(key=lambda stop: stop.row != "epoch")
        return stops

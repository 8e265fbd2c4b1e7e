"""The table of trainers, and the tests that stop them. Their defaults are in ``parameters``."""

import copy
import math
import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial

from ..core.checks import Matrix
from ..core.streams.draws import Source
from ..training.loop import Gauge, States, Stop
from ..training.objective import Objective
from ..training.rules.descent import guarded_descent, plain_descent
from ..training.rules.directions import conjugate, one_step_secant, powell_beale, quasi_newton
from ..training.rules.marquardt import (
    Damping,
    bayesian,
    damped_least_squares,
    require_few_weights,
)
from ..training.rules.resilient import resilient
from ..training.rules.scaled import scaled_conjugate
from ..training.rules.searches import Search
from . import epochs
from .measures import error_share
from .model import Model
from .objectives import Samples, error_count, objective_of
from .parameters import function_of


@dataclass
class Job:
    """All that a trainer has to work with. The model is a copy, made for this run."""

    model: Model
    settings: Mapping[str, float | str]  # trainParam, checked
    training: Samples
    validation: Samples | None
    test: Samples | None
    stream: Source

    @property
    def name(self) -> str:
        return function_of(self.model.training)

    @property
    def trainer(self) -> "Trainer":
        return TRAINERS[self.name]

    def __getitem__(self, field: str) -> float:
        return float(self.settings[field])

    def numbers(self, *names: str) -> list[float]:
        return [self[name] for name in names]

    def performance_on(self, samples: Samples) -> Objective:
        return objective_of(self.model, samples, with_decay=not self.trainer.regularizes)

    def gauge(self, samples: Samples) -> Gauge:
        """The performance on validation or test data, as a function of the weights."""
        if not self.trainer.by_rules:
            return self.performance_on(samples).value
        trial = copy.deepcopy(self.model)

        def value(x: Matrix) -> float:
            trial.set_flat(x)
            return epochs.performance_on(trial, samples)

        return value

    @cached_property
    def objective(self) -> Objective:
        """The performance on the training set. A rule that has no use for it never builds it."""
        return self.performance_on(self.training)


@dataclass(frozen=True)
class Trainer:
    """A row of the table. The rule yields "perf", and whatever ``rows`` and ``tests`` name."""

    rule: Callable[[Job], States]
    rows: tuple[str, ...] = ()  # its own rows of tr
    tests: tuple[str, ...] = ("gradient",)  # rows that can stop it, beyond those that stop all
    least_squares: bool = False  # its step is for squared errors, whatever performFcn is
    regularizes: bool = False  # it weighs the errors against the weights by itself
    by_rules: bool = False  # it applies each weight's learnFcn, and needs no gradient


def _plain(job: Job) -> States:
    return plain_descent(job.objective, job["lr"], with_gradient=True)


def _guarded(job: Job) -> States:
    given = {name: job[name] for name in ("mc", "lr_inc", "lr_dec") if name in job.settings}
    limit = float(job.settings.get("max_perf_inc", math.inf))
    return guarded_descent(
        job.objective,
        job["lr"],
        limit,
        **given,
        undo=True,
        with_gradient=True,
        nan_is_bad=job.model.release.rejects_nan_trials and limit < math.inf,
    )


def _resilient(job: Job) -> States:
    return resilient(job.objective, *job.numbers("delta0", "delt_inc", "delt_dec", "deltamax"))


def _scaled(job: Job) -> States:
    return scaled_conjugate(job.objective, job["sigma"], job["lambda"])


def _damping(job: Job) -> Damping:
    model, release = job.model, job.model.release
    require_few_weights(job.name, len(model.flat()), "trainscg")
    count = 1 if function_of(model.performance) == "sse" else error_count(model, job.training.T)
    return Damping(
        mu=job["mu"],
        mu_inc=job["mu_inc"],
        mu_dec=job["mu_dec"],
        mu_max=job["mu_max"],
        divisor=count if release.averages_equations else 1,
        gradient_factor=2 / count if release.true_marquardt_gradient else 1,
        wary=release.rejects_singular_trials,
    )


def _marquardt(job: Job) -> States:
    damping, model = _damping(job), job.model
    if model.release.regularizes:  # under msereg, earlier releases step for the errors alone
        share = error_share(model, name := function_of(model.performance))
        weights = 1 if name == "sse" else len(model.flat())
        damping = replace(damping, share=share, decay=(1 - share) / weights)
    return damped_least_squares(job.objective, damping)


def _bayesian(job: Job) -> States:
    errors = error_count(job.model, job.training.T)
    return bayesian(job.objective, _damping(job), errors, job.model.release.trainbr_looks_ahead)


def _searching(rule: Callable[[Objective, Search], States], job: Job) -> States:
    numbers = {field.name: job[field.name] for field in fields(Search) if field.type is float}
    revised = job.model.release.revised_searches
    search = Search(searchFcn=str(job.settings["searchFcn"]), revised=revised, **numbers)
    return rule(job.objective, search)


def _quasi_newton(job: Job) -> States:
    require_few_weights(job.name, len(job.model.flat()), "trainscg")
    return _searching(quasi_newton, job)


def _conjugate(rule: Callable[[Objective, Search], States]) -> Trainer:
    return Trainer(partial(_searching, rule), tests=("gradient", "step"))


def _by_rules(rule: Callable[[Model, Samples, Source], States], *rows: str) -> Trainer:
    return Trainer(lambda job: rule(job.model, job.training, job.stream), rows, (), by_rules=True)


TRAINERS = {
    "trainb": _by_rules(epochs.in_batches),
    "trainwb": _by_rules(epochs.in_batches),
    "trainc": _by_rules(epochs.in_order),
    "trainr": _by_rules(epochs.at_random),
    "trainwb1": _by_rules(epochs.one_at_a_time, "index"),
    "traingd": Trainer(_plain),
    "traingdm": Trainer(_guarded),
    "traingda": Trainer(_guarded, ("lr",)),
    "traingdx": Trainer(_guarded, ("lr",)),
    "trainrp": Trainer(_resilient),
    "trainlm": Trainer(_marquardt, ("mu",), ("gradient", "mu"), least_squares=True),
    "trainbr": Trainer(
        _bayesian, ("mu", "gamk", "ssX"), ("gradient", "mu"), least_squares=True, regularizes=True
    ),
    "trainscg": Trainer(_scaled),
    "traincgf": _conjugate(partial(conjugate, polak_ribiere=False)),
    "traincgp": _conjugate(partial(conjugate, polak_ribiere=True)),
    "traincgb": _conjugate(powell_beale),
    "trainbfg": Trainer(_quasi_newton, tests=("gradient", "lost", "stalls")),
    "trainoss": Trainer(partial(_searching, one_step_secant)),
}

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


def stops_of(job: Job) -> list[Stop]:
    """The tests that can end this run, in the order of its release."""
    release, rows = job.model.release, {"epoch", *job.trainer.tests}
    if "goal" in job.settings:
        rows.add("perf")
    if job["time"] < math.inf:
        rows.add("time")
    if job.validation and job.settings.get("max_fail"):
        rows.add("fails")
    is_brief = release.has_window or job.trainer.regularizes or job.trainer.by_rules
    ending = "." if is_brief else ", performance goal was not met."
    stops = []
    for row, comparison in release.stop_tests.items():
        if row in rows:
            limit, reason = _LIMITS[row]
            limit = job[limit] if isinstance(limit, str) else limit
            stops.append(Stop(row, _COMPARISONS[comparison], limit, reason.replace("...", ending)))
    if job.trainer.by_rules and ("max_fail" in job.settings or not release.scores_after_epoch):
        stops.sort(key=lambda stop: stop.row != "epoch")
    return stops

"""The table of trainers: each one's rule, its fields of ``trainParam`` and its rows of ``tr``."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Protocol

from ..core.containers import Value
from ..core.releases import Release
from ..training.loop import States
from ..training.objective import Objective
from ..training.rules.descent import guarded_descent, plain_descent
from ..training.rules.directions import conjugate, one_step_secant, powell_beale, quasi_newton
from ..training.rules.marquardt import Damping, bayesian, damped_least_squares
from ..training.rules.resilient import resilient
from ..training.rules.scaled import scaled_conjugate
from ..training.rules.searches import Search

Fields = Mapping[str, Value]


class Task(Protocol):
    """What a trainer is given. ``task["lr"]`` is a number of ``trainParam``."""

    release: Release
    settings: Mapping[str, float | str]
    objective: Objective  # the performance on the training set
    errors: int  # how many there are
    is_sum: bool  # the performance is their sum, and not their mean
    share: float  # how much of it is theirs, and not the weights'

    def __getitem__(self, field: str) -> float: ...

    def by_rules(self, order: str) -> States:
        """Apply each weight's own learning function, to the samples in this order."""


@dataclass(frozen=True)
class Trainer:
    """The rule yields "perf", and whatever ``rows`` and ``tests`` name."""

    rule: Callable[[Task], States]
    own: Fields = field(default_factory=dict)  # its fields, beyond those of its limits
    rows: tuple[str, ...] = ()  # its own rows of tr
    tests: tuple[str, ...] = ("gradient",)  # rows that can stop it, beyond those that stop all
    limits: tuple[str, ...] = ("goal", "max_fail", "min_grad")  # its fields, beside epochs and time
    least_squares: bool = False  # its step is for squared errors, whatever performFcn is
    regularizes: bool = False  # it weighs the errors against the weights by itself
    squares: int = 0  # how many matrices it always holds with a row and a column for each weight
    is_unsupervised: bool = False  # it takes no targets, and records no performance
    epochs: float | None = None  # unless they are the release's usual ones

    @property
    def by_rules(self) -> bool:
        """Whether it applies each weight's learnFcn, and needs no gradient."""
        return "gradient" not in self.tests

    def defaults(self, name: str, release: Release) -> Fields:
        limits = {
            "goal": 0.0,
            "max_fail": release.max_fail if release.brakes_trainbr or not self.regularizes else 0.0,
            "min_grad": release.min_grad_of.get(name, release.min_grad),
        }
        return {
            "epochs": self.epochs
            or (release.epochs if "max_fail" in self.limits else release.sample_epochs),
            **{limit: limits[limit] for limit in self.limits},
            "show": 25.0,
            "time": math.inf,
            **({"showWindow": True, "showCommandLine": False} if release.has_window else {}),
            **{release.renamed.get(name, name): value for name, value in self.own.items()},
        }


def _plain(task: Task) -> States:
    return plain_descent(task.objective, task["lr"], with_gradient=True)


def _guarded(task: Task) -> States:
    given = {name: task[name] for name in ("mc", "lr_inc", "lr_dec") if name in task.settings}
    limit = float(task.settings.get("max_perf_inc", math.inf))
    return guarded_descent(
        task.objective,
        task["lr"],
        limit,
        **given,
        undo=True,
        with_gradient=True,
        nan_is_bad=task.release.rejects_nan_trials and limit < math.inf,
    )


def _with_its_fields(rule: Callable[..., States], own: Fields) -> Trainer:
    """For a rule that takes the objective and then the fields, in their order."""
    return Trainer(lambda task: rule(task.objective, *(task[name] for name in own)), own)


def _damping(task: Task) -> Damping:
    count, release = 1 if task.is_sum else task.errors, task.release
    return Damping(
        mu=task["mu"],
        mu_inc=task["mu_inc"],
        mu_dec=task["mu_dec"],
        mu_max=task["mu_max"],
        divisor=count if release.averages_equations else 1,
        gradient_factor=2 / count if release.true_marquardt_gradient else 1,
        wary=release.rejects_singular_trials,
    )


def _marquardt(task: Task) -> States:
    damping = _damping(task)
    if task.release.regularizes:  # under msereg, earlier releases step for the errors alone
        weights = 1 if task.is_sum else len(task.objective.start)
        damping = replace(damping, share=task.share, decay=(1 - task.share) / weights)
    return damped_least_squares(task.objective, damping)


def _bayesian(task: Task) -> States:
    return bayesian(task.objective, _damping(task), task.errors, task.release.trainbr_looks_ahead)


def _searching(rule: Callable[[Objective, Search], States], search: str, *tests: str) -> Trainer:
    def states(task: Task) -> States:
        numbers = {field.name: task[field.name] for field in fields(Search) if field.type is float}
        name, revised = str(task.settings["searchFcn"]), task.release.revised_searches
        return rule(task.objective, Search(searchFcn=name, revised=revised, **numbers))

    return Trainer(states, {"searchFcn": search, **_SEARCH}, tests=("gradient", *tests))


def _by_rules(order: str, *limits: str) -> Trainer:
    return Trainer(lambda task: task.by_rules(order), tests=(), limits=limits)


_ADAPTIVE = {"lr": 0.01, "lr_inc": 1.05, "lr_dec": 0.7, "max_perf_inc": 1.04}
_DAMPED = {"mu": 0.001, "mu_dec": 0.1, "mu_inc": 10.0, "mu_max": 1e10, "mem_reduc": 1.0}
_SEARCH = {
    "scale_tol": 20.0, "alpha": 0.001, "beta": 0.1, "delta": 0.01, "gama": 0.1, "low_lim": 0.1,
    "up_lim": 0.5, "maxstep": 100.0, "minstep": 1e-6, "bmax": 26.0,
}  # fmt: skip
_MARQUARDT = partial(Trainer, tests=("gradient", "mu"), least_squares=True)

TRAINERS = {
    "trainb": _by_rules("all at once", "goal", "max_fail"),
    "trainwb": _by_rules("all at once", "goal", "max_fail"),
    "trainc": _by_rules("in turn", "goal"),
    "trainr": _by_rules("at random", "goal"),
    "trainwb1": replace(_by_rules("one an epoch"), rows=("index",), epochs=100.0),
    "trainru": replace(_by_rules("shuffled"), is_unsupervised=True),
    "trainbu": replace(_by_rules("all at once"), is_unsupervised=True),
    "trainbuwb": replace(_by_rules("all at once"), is_unsupervised=True, epochs=200.0),
    "traingd": Trainer(_plain, {"lr": 0.01}),
    "traingdm": Trainer(_guarded, {"lr": 0.01, "mc": 0.9}),
    "traingda": Trainer(_guarded, _ADAPTIVE, ("lr",)),
    "traingdx": Trainer(_guarded, _ADAPTIVE | {"mc": 0.9}, ("lr",)),
    "trainrp": _with_its_fields(
        resilient, {"delta0": 0.07, "delt_inc": 1.2, "delt_dec": 0.5, "deltamax": 50.0}
    ),
    "trainlm": _MARQUARDT(_marquardt, _DAMPED, ("mu",)),
    "trainbr": _MARQUARDT(
        _bayesian, _DAMPED | {"mu": 0.005}, ("mu", "gamk", "ssX"), regularizes=True, squares=6
    ),
    "trainscg": _with_its_fields(scaled_conjugate, {"sigma": 5e-5, "lambda": 5e-7}),
    "traincgf": _searching(partial(conjugate, polak_ribiere=False), "srchcha", "step"),
    "traincgp": _searching(partial(conjugate, polak_ribiere=True), "srchcha", "step"),
    "traincgb": _searching(powell_beale, "srchcha", "step"),
    "trainbfg": replace(_searching(quasi_newton, "srchbac", "lost", "stalls"), squares=6),
    "trainoss": _searching(one_step_secant, "srchbac"),
}

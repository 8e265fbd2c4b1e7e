"""The classic front end of the training loop: TP in, release 2.0's lines and W, B, TE, TR out."""

import copy
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module

import numpy as np

from ..core.checks import Matrix
from ..core.containers import Record, Struct
from ..core.nargout import Outcome, wanted
from ..layers.transfer_table import TRANSFERS, Transfer
from ..plots.live import LivePlot, Plot, Surface, SurfacePlot, draw_chain
from ..results import Trained
from ..training.driver import Callback, Observer, drive
from ..training.loop import Entries, Halt, Run, States, Stop
from ..training.objective import Objective
from ..training.objectives.chain import Chain
from ..training.objectives.problem import Problem
from ..training.progress import Lines, saturation, targets_out_of_range
from .parameters import Settings


@dataclass(frozen=True)
class Trainer:
    """A trainer is its TP table, its update rule and its wording."""

    name: str
    defaults: Settings  # in the order of TP
    rule: Callable[..., States]  # takes the objective, and the settings that the loop does not use
    shown: str | None = None  # the row that the progress lines give before the error
    rows: tuple[str, ...] = ("perf",)  # of TR
    objective: Callable[[Problem], Objective] = Chain
    can_diverge: bool = True
    feed_forward: bool = True  # simuff can run its layers
    hint: str = "Train longer, or try other starting weights or more hidden neurons."


def train(
    trainer: Trainer,
    problem: Problem,
    settings: Settings,
    nargout: int | None,
    verbose: bool,
    plot: Plot,
    callback: Callback | None,
    surface: Surface | None = None,
) -> Matrix | Trained:
    """Run a trainer and return its legacy results. ``surface`` is for the live plot."""
    number = wanted(nargout, 2 * len(problem.layers) + 2)
    for_rule = dict(settings)
    every, max_epoch, goal = (for_rule.pop(key) for key in ("disp_freq", "max_epoch", "err_goal"))
    stops = [
        Stop("perf", operator.lt, goal, "the error is below err_goal"),
        Stop("epoch", operator.ge, max_epoch, "max_epoch is reached"),
    ]
    run = Run(trainer.rule(trainer.objective(problem), **for_rule), stops)

    def record() -> Matrix:
        return run.record(*trainer.rows)

    def results() -> Matrix | Trained:
        transfers = [layer.transfer for layer in problem.layers] if trainer.feed_forward else []
        return named_results(problem.weights(run.x), run.epoch, record(), number, transfers)

    def line(now: Entries) -> str:
        shown = f"{trainer.shown} = {now[trainer.shown]:g}, " if trainer.shown else ""
        epochs = f"{now['epoch']}/{max_epoch} epochs"
        return f"{trainer.name.upper()}: {epochs}, {shown}SSE = {now['perf']:g}."

    observers: list[Observer] = []
    if verbose:
        observers.append(Lines(trainer.name, int(every), line, partial(_closing, trainer, problem)))
    if plot and surface:
        observers.append(SurfacePlot(trainer.name, plot, surface))
    elif plot:
        observers.append(LivePlot(trainer.name, plot, partial(draw_chain, problem, record)))
    return drive(
        trainer.name,
        run,
        results,
        observers=observers,
        callback=callback,
        unpack=problem.weights,
        can_diverge=trainer.can_diverge,
    )


def named_results(
    weights: Sequence[Matrix | None],
    TE: int,
    TR: Matrix,
    number: int,
    transfers: Sequence[Transfer] = (),
) -> Matrix | Trained:
    """The first ``number`` of W1, B1, ..., TE and TR, with the names of them all."""
    if number == 1:
        return np.asarray(weights[0])
    results = Trained([*weights, TE, TR][:number])
    names, pairs = vars(results), list(zip(weights[::2], weights[1::2]))
    if len(pairs) == 1:
        names["W"], names["B"] = pairs[0]
    for k, pair in enumerate(pairs, 1):
        names[f"W{k}"], names[f"B{k}"] = pair
    names.update(TE=TE, TR=TR)
    if transfers:
        given = [F.name if TRANSFERS.get(F.name) is F else F for F in transfers]
        names["layers"] = tuple(part for pair, F in zip(pairs, given) for part in (*pair, F))
    return results


def _closing(trainer: Trainer, problem: Problem, run: Run) -> str | None:
    if run.now["perf"] <= run.limit("perf", 0):
        return None
    advice = targets_out_of_range(problem.T, problem.layers[-1].transfer)
    if not advice and trainer.feed_forward:
        P, (W, B, transfer) = problem.P[:, :1000], problem.network(run.x)[0]
        advice = saturation(P, W @ P + (0 if B is None else B), transfer)
    if not isinstance(run.ending, Halt):
        return goal_missed(trainer.name, advice or trainer.hint)
    stopped = f"Training stopped: {run.ending.reason}."
    return goal_missed(trainer.name, f"{stopped} {advice}" if advice else stopped)


def goal_missed(name: str, explanation: str) -> str:
    """The one closing line of a run that ended above its goal."""
    return f"{name.upper()}: The error goal was not reached. {explanation}"


def called_on_network(name: str, args: Sequence[object], **keywords: object) -> Outcome:
    """A later release's ``trainlm(net, P, T)``. Networks lie above this layer: it goes by name."""
    if not isinstance(net := copy.copy(args[0]), Record) or isinstance(net, Struct):
        raise TypeError(f"{name} takes a network first: net = {name}(net, P, T)")
    if getattr(net, "trainFcn") != name:  # noqa: B009
        setattr(net, "trainFcn", name)  # noqa: B010
    return import_module("nntoolbox").train(net, *args[1:], **keywords)  # type: ignore[no-any-return]

"""What every public trainer does around the loop: observe it, warn, and pack the results."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ..core.checks import Matrix
from ..core.nargout import leading, wanted
from ..results import Results
from .loop import Diverged, Run, States, Stuck
from .parameters import Settings
from .problem import Problem
from .progress import GENERAL_HINT, Lines, print_goal_missed

FAR_ABOVE = 10  # times the starting error
_interrupted: list[Any] = []


class DivergenceWarning(UserWarning):
    """The learning rate is too large: the error overflowed, soared, or can never fall.

    MATLAB: none; the original went on with Inf and NaN.

    Examples
    --------
    >>> import warnings
    >>> with warnings.catch_warnings():
    ...     warnings.simplefilter('error', DivergenceWarning)
    ...     trainbp(1, 0, 'purelin', [1, 2], [2, 4], lr=10, verbose=False)
    Traceback (most recent call last):
    nntoolbox.training.session.DivergenceWarning: trainbp diverged: ...
    """


class Epoch:
    """What ``callback=`` is given after each epoch. It stays valid if you keep it.

    MATLAB: none.

    Attributes
    ----------
    epoch : int
        The number of completed epochs, from 1.
    sse : float
        The newest entry of TR.
    rate : float
        The learning rate in force; mu for ``trainlm``.
    weights : Results
        Copies of W1 (S1, R), B1 (S1, 1), W2, B2, ...

    Examples
    --------
    >>> [W, B, TE, TR] = trainbp(0, 0, 'purelin', [1, 2], [2, 4], verbose=False,
    ...                          callback=lambda now: now.epoch == 3)
    >>> TE
    3
    """

    def __init__(self, problem: Problem, run: Run) -> None:
        sse, x, rate = run.state
        self.epoch, self.sse, self.rate = run.epoch, float(sse), rate
        self._problem, self._x = problem, x.copy()

    @property
    def weights(self) -> Results:
        return Results(self._problem.weights(self._x))

    def __repr__(self) -> str:
        return f"Epoch(epoch={self.epoch}, sse={self.sse:g}, rate={self.rate:g})"


Callback = Callable[[Epoch], object]


@dataclass(frozen=True)
class Trainer:
    """A trainer is its TP table and its update rule."""

    name: str
    defaults: Settings  # in the order of TP
    rule: Callable[..., States]  # takes the problem, and the settings that the loop does not use
    rate_name: str | None = None  # shown in the progress lines
    records_rate: bool = False
    can_diverge: bool = True
    hint: str = GENERAL_HINT


def train(
    trainer: Trainer,
    problem: Problem,
    settings: Settings,
    nargout: int | None,
    verbose: bool,
    plot: bool,
    callback: Callback | None,
    surface: tuple[Any, Any, Any] | None = None,
) -> Any:
    """Run a trainer and return its legacy results. ``surface`` is for the live plot."""
    number = wanted(nargout, 2 * len(problem.layers) + 2)
    if callback is not None and not callable(callback):
        raise TypeError(f"callback must be a function, not a {type(callback).__name__}")
    for_rule = dict(settings)
    every, max_epoch, goal = (for_rule.pop(key) for key in ("disp_freq", "max_epoch", "err_goal"))
    _interrupted.clear()
    run = Run(trainer.rule(problem, **for_rule), max_epoch, goal)
    record: Callable[[], Matrix] = partial(run.record, trainer.records_rate)
    users_errstate: Any = np.geterr()
    observers: list[Any] = [Lines(trainer.name, trainer.rate_name, every, run)] if verbose else []
    stopped = False

    def results() -> Any:
        return leading([*problem.weights(run.state[1]), run.epoch, record()], number)

    def watch() -> bool:
        nonlocal stopped
        for observer in observers:
            observer.update()
        if callback is not None and run.epoch:
            with np.errstate(**users_errstate):
                answer = callback(Epoch(problem, run))
            # Only a truth value stops the run, not whatever a lambda happens to return.
            is_truth = isinstance(answer, (bool, np.bool_, np.ndarray)) and np.size(answer) == 1
            stopped = is_truth and np.asarray(answer).item() is True
        return stopped

    try:
        if plot:
            from ..plots.live import LivePlot

            observers.append(LivePlot(trainer.name, problem, run, record, surface))
        watch()
        run.train(watch, 1 if plot or callback else every * bool(verbose))
        for observer in observers:
            observer.finish()
    except KeyboardInterrupt:
        _interrupted.append(results())
        for observer in observers:
            observer.finish()
        if verbose:
            print(
                f"{trainer.name.upper()}: Interrupted. interrupted_result() has epoch {run.epoch}."
            )
        raise
    if verbose and run.state[0] > goal:
        cause = "the callback asked for it" if stopped else run.halt
        print_goal_missed(trainer.name, f"Training stopped: {cause}." if cause else trainer.hint)
    if trainer.can_diverge and (trouble := _trouble(run)):
        warnings.warn(f"{trainer.name} {trouble}", DivergenceWarning, stacklevel=3)
    return results()


def _trouble(run: Run) -> str | None:
    first, (last, _, rate) = run.first_error, run.state
    advice = f"The learning rate lr = {rate:g} is too large"
    if last < first * np.finfo(float).eps:  # it has converged, and what is left is rounding
        return None
    if isinstance(run.halt, Diverged):
        return f"diverged: {run.halt}, so epoch {run.epoch} is returned. {advice}"
    if isinstance(run.halt, Stuck):
        return f"is stuck: {run.halt}. {advice}"
    if last > max(FAR_ABOVE * first, run.goal, np.finfo(float).eps):
        return f"diverged: the error rose from {first:g} to {last:g}. {advice}"
    return None


def interrupted_result() -> Any:
    """What the trainer stopped by Ctrl-C would have returned after its last complete epoch.

    MATLAB: none; the work was lost.

    Returns
    -------
    Results
        W1 (S1, R), B1 (S1, 1), ..., TE, TR. They are kept until the next trainer starts.

    Examples
    --------
    >>> def press_ctrl_c(now):
    ...     raise KeyboardInterrupt
    >>> try:
    ...     trainbp(0, 0, 'purelin', [1, 2], [2, 4], verbose=False, callback=press_ctrl_c)
    ... except KeyboardInterrupt:
    ...     [W, B, TE, TR] = interrupted_result()
    >>> TE
    1
    """
    if not _interrupted:
        raise LookupError("the latest training run was not interrupted, so nothing was kept")
    return _interrupted[0]

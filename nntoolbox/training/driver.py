"""What every trainer does around the loop: observers, the callback, Ctrl-C and the one warning."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar, cast

import numpy as np

from ..core.checks import Matrix
from ..core.errors import warn
from ..core.nargout import Outcome
from ..results import Results
from .loop import Diverged, Halt, Run, Stuck

T = TypeVar("T", bound=Outcome)
Unpack = Callable[[Matrix], Sequence[Matrix | None]]  # flat weights to W1, B1, W2, B2, ...

FAR_ABOVE = 10  # times the starting error
_interrupted: list[Outcome] = []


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
    nntoolbox.training.driver.DivergenceWarning: trainbp diverged: ...
    """


class Epoch:
    """What ``callback=`` is given after each epoch. It stays valid if you keep it.

    MATLAB: none.

    Attributes
    ----------
    epoch : int
        The number of completed epochs, from 1.
    sse, perf : float
        Two names for the newest entry of TR, or of a network object's ``tr.perf``.
    rate : float
        The learning rate in force; mu for ``trainlm``; NaN for a trainer with neither.
    weights : Results
        Copies of W1 (S1, R), B1 (S1, 1), W2, B2, ...; a network object's in ``getx``'s order.

    Examples
    --------
    >>> [W, B, TE, TR] = trainbp(0, 0, 'purelin', [1, 2], [2, 4], verbose=False,
    ...                          callback=lambda now: now.epoch == 3)
    >>> TE
    3
    """

    def __init__(self, run: Run, unpack: Unpack) -> None:
        self.epoch = run.epoch
        self.sse = self.perf = float(run.now["perf"])
        self.rate = run.now.get("lr", run.now.get("mu", math.nan))
        self._unpack, self._x = unpack, run.x.copy()

    @property
    def weights(self) -> Results[Matrix]:
        return cast("Results[Matrix]", Results(self._unpack(self._x)))  # None only for no bias

    def __repr__(self) -> str:
        return f"Epoch(epoch={self.epoch}, sse={self.sse:g}, rate={self.rate:g})"


Callback = Callable[[Epoch], object]


class Interrupted(Halt):
    """The ending of a run that Ctrl-C stopped."""


class Observer(Protocol):
    """Sees the start, every so many epochs (0 for none), and the end, even after Ctrl-C."""

    every: int

    def start(self, run: Run) -> None: ...
    def update(self, run: Run) -> None: ...
    def finish(self, run: Run) -> None: ...


def drive(
    name: str,
    run: Run,
    results: Callable[[], T],
    *,
    observers: Sequence[Observer],
    callback: Callback | None,
    unpack: Unpack,
    can_diverge: bool = True,
) -> T:
    """Take ``run`` from start to end and give ``results()``, which Ctrl-C keeps instead."""
    if callback is not None and not callable(callback):
        raise TypeError(f"callback must be a function, not a {type(callback).__name__}")
    users_errstate = np.geterr()
    started: list[Observer] = []

    def watch() -> None:
        epoch = run.epoch
        for observer in started:
            if observer.every and epoch % observer.every == 0:
                observer.update(run)
        if callback is not None:
            with np.errstate(**users_errstate):
                answer = callback(Epoch(run, unpack))
            if _is_true(answer):
                raise Halt("the callback asked for it")

    _interrupted.clear()
    run.start()
    try:
        for observer in observers:
            observer.start(run)
            started.append(observer)
        run.train(watch, 1 if callback else math.gcd(*(observer.every for observer in started)))
        for observer in started:
            observer.finish(run)
    except KeyboardInterrupt:
        run.ending = Interrupted("it was interrupted")
        _interrupted.append(results())
        for observer in started:
            observer.finish(run)
        raise
    if can_diverge and (trouble := _trouble(run)):
        warn(f"{name} {trouble}", DivergenceWarning)
    return results()


def _is_true(answer: object) -> bool:
    """Only a truth value stops the run, not whatever a lambda happens to return."""
    if not isinstance(answer, (bool, np.bool_, np.ndarray)):
        return False
    return np.size(answer) == 1 and np.asarray(answer).item() is True


def _trouble(run: Run) -> str | None:
    first, last, ending = run.first["perf"], run.now["perf"], run.ending
    advice = f". The learning rate lr = {run.now['lr']:g} is too large" if "lr" in run.now else ""
    if last < first * np.finfo(float).eps:  # it has converged, and what is left is rounding
        return None
    if isinstance(ending, Diverged):
        return f"diverged: {ending.reason}, so epoch {run.kept.epoch} is returned{advice}"
    if isinstance(ending, Stuck):
        return f"is stuck: {ending.reason}{advice}"
    if last > max(FAR_ABOVE * first, run.limit("perf", 0), np.finfo(float).eps):
        return f"diverged: the error rose from {first:g} to {last:g}{advice}"
    return None


def interrupted_result() -> Outcome:
    """What the trainer stopped by Ctrl-C would have returned after its last complete epoch.

    MATLAB: none; the work was lost.

    Returns
    -------
    Results
        W1 (S1, R), B1 (S1, 1), ..., TE, TR, or the results asked of ``train``. They are kept
        until the next trainer starts.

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

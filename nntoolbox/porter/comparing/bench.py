"""Run a script again and again in one process, each time from a given start."""

import ast
import builtins
import itertools
import math
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout, suppress
from functools import cache, partial
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from ... import matlab
from ...core.streams.shared import shared
from ...files.paths import forget_search_folders
from ...objects.network import Network, model_of
from ..commands.run import Runner, Stopped
from ..emit.module import Ported
from ..problems import Place, Problem
from ..program.start import Seed, Start, without_clock
from . import instruments
from .matching import Match, Timings, match
from .numbers import Number
from .output import Output
from .sandbox import Sandbox
from .screen import Notes, Screen, Watch
from .script import Script

Ask = Callable[[int, str], str | None]  # the answer to the script's nth question


class Limit(NamedTuple):
    until: float = math.inf  # by the wall clock
    seconds: float = math.inf  # of the processor, since a loop may never end from some starts


class Trial(NamedTuple):
    start: Start
    match: Match
    failure: Problem | None  # why the script stopped short
    after: Start | None  # where it left the streams, if it ended
    is_cut: bool  # by the limit
    seconds: float
    era: int  # the latest release among its networks


class _Late(Stopped):
    pass


class Bench:
    def __init__(
        self, ask: Ask, script: Script, folder: Path, book: list[Number], root: Path
    ) -> None:
        self._script, self._book, self._ask, self._notes = script, book, cache(ask), Notes(book)
        self._sandbox = Sandbox(root, folder, script.code)
        self._timings: Timings | None = None
        self._showing, self._drawing = instruments.stop_showing(), instruments.stop_drawing()
        self._draws = False
        self._runner = cache(lambda *how: Runner(script.modules, partial(self._compiled, *how)))
        self._running: tuple[Runner, Limit] | None = None
        self._sandbox.close()
        warnings.simplefilter("ignore")

    def tick(self, *details: object) -> None:
        """The handler of a signal that comes several times a second."""
        if self._running:
            runner, (until, seconds) = self._running
            if (time.time() > until or time.process_time() > seconds) and runner.place().line:
                raise _Late("it was still running at the time limit")

    def _compiled(
        self, is_seeded: bool, draws: bool, nudge: int, module: Ported, file: str
    ) -> CodeType:
        tree = ast.parse(without_clock(module).text if is_seeded else module.text)
        instruments.move_paths(tree, self._sandbox.moved)
        if nudge:
            instruments.nudge_constants(tree, nudge)
        if module is self._script.modules[0]:
            instruments.add_notes(tree)
            if not draws:
                instruments.stop_pyplot(tree)
        return compile(tree, file, "exec", dont_inherit=True)

    def _reset(self) -> None:
        matlab.fclose("all")
        matlab.format()
        matlab.clear_globals()
        forget_search_folders()
        if plt := sys.modules.get("matplotlib.pyplot"):
            plt.close("all")
        self._sandbox.restore()
        instruments.Nothing.is_used = False

    def _run(
        self, runner: Runner, screen: Screen, limit: Limit, nudge: int = 0
    ) -> tuple[BaseException | None, int]:
        def answer(prompt: object = "") -> str:
            if (typed := self._ask(next(questions), str(prompt))) is None:
                raise EOFError("the script asks for input that the printout does not show")
            print(f"{prompt}{typed}")
            return typed

        def note(names: list[str]) -> None:
            for name in names:
                screen.note(name, variables.get(name))

        self._reset()
        variables = {"__note__": note, "__nothing__": instruments.Nothing()}
        builtins.input, questions = answer, itertools.count()
        with redirect_stdout(screen), instruments.nudged_draws(nudge) if nudge else ExitStack():
            self._running = runner, Limit(limit.until, time.process_time() + limit.seconds)
            error = runner.run(self._sandbox.home, variables)
            self._running = None
        with suppress(Stopped):
            screen.finish()
        eras = (model_of(v).release.number for v in variables.values() if isinstance(v, Network))
        return error, max(eras, default=0)

    def trial(self, start: Start, limit: Limit, nudge: int = 0) -> Trial:
        """With a ``nudge``, the start is disturbed in its 15th digit, each nudge in its own way."""
        runner, began = self._runner(bool(start.seeds), self._draws, nudge), time.process_time()
        screen = Screen(runner.place, self._notes)
        start.begin()
        origins = _seeds()
        error, era = self._run(runner, screen, limit, nudge)
        if self._needs_figures(error):
            return self.trial(start, limit, nudge)
        after, seconds = None if error else self._after(start, origins), time.process_time() - began
        ours = Output(screen.numbers, screen.origins)
        result = match(self._book, ours, self._timings or set())
        if self._timings is None and result.differing and not error:
            self._timings = self._timings_of(start, runner, screen, limit)
            result = match(self._book, ours, self._timings) if self._timings else result
        failure = runner.problem(error) if error else None
        return Trial(start, result, failure, after, isinstance(error, _Late), seconds, era)

    def _needs_figures(self, error: BaseException | None) -> bool:
        """If a script fails without them, it gets real ones from then on."""
        if self._draws or not (isinstance(error, Exception) and instruments.Nothing.is_used):
            return False
        self._drawing.close()
        self._draws = True
        return True

    def _after(self, start: Start, origins: tuple[Seed, ...]) -> Start:
        """The start of a next run. This one began with streams of these origins."""
        has_checked = self._script.mentions("patternnet")
        seeds = start.seeds if _seeds() == origins and not has_checked else _seeds()
        draws, normal_draws, *_ = [count for _, _, count in shared.positions().values()] + [0]
        return Start(start.release, seeds, draws, normal_draws, has_checked)

    def _timings_of(self, start: Start, runner: Runner, usual: Screen, limit: Limit) -> Timings:
        if not self._script.mentions("toc|etime|cputime|time|perf_counter|process_time"):
            return set()
        start.begin()
        with instruments.slow_clocks():
            self._run(runner, slowed := Screen(runner.place, self._notes), limit)
        before, after = _largest(usual), _largest(slowed)
        return {where for where in before if after.get(where, 0) > 100 * (before[where] + 1)}

    def _shows(self, start: Start, limit: Limit, watch: Watch) -> bool:
        runner = self._runner(bool(start.seeds), self._draws, 0)
        start.begin()
        error, _ = self._run(runner, screen := Screen(runner.place, self._notes, watch), limit)
        return self._shows(start, limit, watch) if self._needs_figures(error) else screen.has_shown

    def sift(
        self, starts: list[Start], limit: Limit, watch: Watch, digits: int
    ) -> tuple[int, float, Trial | None]:
        """How many were tried, for how long, and the first that agrees in more than ``digits``."""
        began, count, found = time.monotonic(), 0, None
        while count < len(starts) and not found and time.time() < limit.until:
            if self._shows(starts[count], limit, watch):
                trial = self.trial(starts[count], limit)
                found = trial if trial.match.is_whole or trial.match.digits > digits else None
            count += 1
        return count, time.monotonic() - began, found


def _largest(screen: Screen) -> dict[tuple[Place, str], float]:
    numbers = sorted(screen.numbers, key=lambda number: abs(number.value))
    return {(screen.origins[n.line].place, n.label): abs(n.value) for n in numbers}


def _seeds() -> tuple[Seed, ...]:
    return tuple(Seed(name, *position[:2]) for name, position in shared.positions().items())

"""Run one script of a folder in a process of its own, and keep what it prints and writes."""

import _thread
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from ..emit.module import Ported
from ..problems import Place, Problem
from ..program.porting import remarks
from .keeping import Keeper, stamps
from .outcomes import Outcome
from .run import Stopped, run

_GRACE = 20  # seconds to start, and to save the figures of a script that was stopped
_MOST_OUTPUT = 20_000_000  # bytes
_TICK = 0.05  # seconds


class _Stop(NamedTuple):
    """Why a script is ended from outside."""

    state: str
    reason: str


_CTRL_C = _Stop("stopped", "it was interrupted")
_WORDY = _Stop("failed", f"it printed more than {_MOST_OUTPUT // 10**6} MB")
_CRASHED = _Stop("failed", "Python ended early, perhaps for lack of memory")


def _late(seconds: float) -> _Stop:
    return _Stop("timed out", f"it passed the time limit ({seconds:g} s); --timeout allows more")


@contextmanager
def counting_interrupts() -> Iterator[list[int]]:
    """Ctrl-C only adds to this list, so that it never strikes while results are being kept."""
    presses: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield presses
    finally:
        signal.signal(signal.SIGINT, usual)


class Scratch(NamedTuple):
    """A copy of the course at ``top``, somewhere below ``root``, where its scripts run."""

    root: Path
    top: Path
    keeper: Keeper
    seconds: float
    presses: list[int]

    def run(self, modules: list[Ported], name: Path) -> Outcome:
        before, start = stamps(self.root), time.monotonic()
        home, log = self.top / name.parent, self.keeper.log(name)
        log.write_bytes(b"")
        state, problem = self._apart(modules, home, log)
        made = [file for file, stamp in stamps(self.root).items() if before.get(file) != stamp]
        self.keeper.keep(name, home, made)
        log.write_bytes(log.read_bytes().replace(os.fsencode(f"{home}{os.sep}"), b""))
        if problem:
            return Outcome(name, state, problems=[problem])
        figures = sum(file.name.startswith(f"{name.stem}_figure_") for file in made)
        drawn = f", {figures} figure{'' if figures == 1 else 's'}" if figures else ""
        return Outcome(name, "ran", f"{time.monotonic() - start:.1f} s{drawn}")

    def _apart(self, modules: list[Ported], home: Path, log: Path) -> tuple[str, Problem | None]:
        """The first Ctrl-C asks the script to stop, and the second ends its process."""
        processes = multiprocessing.get_context("spawn")
        ours, theirs = processes.Pipe()
        process = processes.Process(target=_work, args=(modules, home, log, self.seconds, theirs))
        deadline, stop = time.monotonic() + self.seconds + _GRACE, _late(self.seconds)
        with ours:
            with theirs:
                process.start()
            try:
                while time.monotonic() < deadline and len(self.presses) < 2:
                    if ours.poll(_TICK):
                        ending: tuple[str, Problem | None] = ours.recv()
                        process.join(_GRACE)  # it closes its files as it ends
                        return ending
                    if self.presses and stop != _CTRL_C:
                        deadline, stop = time.monotonic() + _GRACE, _CTRL_C
                        ours.send(stop)
            except (EOFError, ConnectionError):
                stop = _CRASHED
            finally:
                process.kill()
                process.join()
        stop = _CTRL_C if self.presses else stop
        return stop.state, Problem(Place(modules[0].source), stop.reason)


def _work(modules: list[Ported], home: Path, log: Path, seconds: float, parent: Connection) -> None:
    os.environ["MPLBACKEND"] = "agg"
    ended = threading.Event()
    with open(log, "w", buffering=1, encoding="utf-8", errors="backslashreplace") as stream:
        stops = _limit(seconds, stream.fileno(), parent, ended)
        with redirect_stdout(stream), redirect_stderr(stream):
            print(text := remarks(modules), end="\n" if text else "")
            problem = run(modules, home)
        ended.set()
    parent.send((stops[0].state if stops else "failed", problem))


def _limit(seconds: float, log: int, parent: Connection, ended: threading.Event) -> list[_Stop]:
    """Stop the script with an error, which tells its line and keeps its figures. The list that is
    returned then holds the cause."""
    deadline = time.monotonic() + seconds
    stops: list[_Stop] = []
    is_due = threading.Event()

    def watch() -> None:
        while not (stops or ended.wait(_TICK)):
            if time.monotonic() > deadline:
                stops.append(_late(seconds))
            elif os.fstat(log).st_size > _MOST_OUTPUT:
                stops.append(_WORDY)
            elif parent.poll():
                with suppress(EOFError):
                    parent.recv()
                stops.append(_CTRL_C)
        if stops:
            is_due.set()
            _thread.interrupt_main()

    def stop(*details: object) -> None:
        if is_due.is_set() and not ended.is_set():  # Ctrl-C itself is for the parent to act on
            is_due.clear()
            raise Stopped(stops[0].reason)

    signal.signal(signal.SIGINT, stop)
    threading.Thread(target=watch, daemon=True).start()
    return stops

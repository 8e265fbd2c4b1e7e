"""Run one script of a folder in a process of its own, and keep what it prints and writes."""

import _thread
import multiprocessing
import os
import signal
import threading
import time
from contextlib import redirect_stderr, redirect_stdout
from multiprocessing.connection import Connection
from pathlib import Path

from . import tree
from .emit.module import Ported
from .outcomes import Outcome
from .run import Stopped, run

_GRACE = 20  # seconds to start, and to save the figures of a script that was stopped
_MOST_OUTPUT = 20_000_000  # bytes
_LATE = "it passed the time limit"


def _stamps(scratch: Path) -> dict[Path, tuple[int, int]]:
    files = ((name, (scratch / name).stat()) for name in tree.entries(scratch))
    return {name: (s.st_mtime_ns, s.st_size) for name, s in files if (scratch / name).is_file()}


def run_apart(
    modules: list[Ported], name: Path, scratch: Path, kept: Path, seconds: float
) -> Outcome:
    """Run the script ``name`` in the copy at ``scratch``. Its results go to ``kept``."""
    before, start, log = _stamps(scratch), time.monotonic(), kept / "output.txt"
    home = scratch / name.parent
    log.write_bytes(b"")
    processes = multiprocessing.get_context("spawn")
    inbox, outbox = processes.Pipe(duplex=False)
    process = processes.Process(target=_work, args=(modules, home, log, seconds, outbox))
    with inbox:
        with outbox:
            process.start()
        try:
            is_done = inbox.poll(seconds + _GRACE)
            failure = inbox.recv() if is_done else f"{modules[0].source}: {_LATE}"
            process.join(_GRACE if is_done else 0)  # it closes its files as it ends
        except EOFError:
            failure = f"{modules[0].source}: Python ended early, perhaps for lack of memory"
        finally:
            process.kill()
            process.join()
    made = [file for file, stamp in _stamps(scratch).items() if before.get(file) != stamp]
    for file in made:
        short = file.relative_to(name.parent) if file.is_relative_to(name.parent) else file
        is_taken = short.as_posix().lower() == log.name
        tree.copy(scratch / file, kept / (f"written_{short}" if is_taken else short))
    log.write_bytes(log.read_bytes().replace(os.fsencode(f"{home}{os.sep}"), b""))
    if failure:
        return Outcome(name, "timed out" if _LATE in failure else "failed", failure=failure)
    figures = sum(file.name.startswith(f"{name.stem}_figure_") for file in made)
    drawn = f", {figures} figure{'' if figures == 1 else 's'}" if figures else ""
    return Outcome(name, "ran", f"{time.monotonic() - start:.1f} s{drawn}")


def _work(modules: list[Ported], home: Path, log: Path, seconds: float, outbox: Connection) -> None:
    os.environ["MPLBACKEND"] = "agg"
    ended = threading.Event()
    with open(log, "w", buffering=1, encoding="utf-8", errors="backslashreplace") as stream:
        _limit(seconds, stream.fileno(), ended)
        with redirect_stdout(stream), redirect_stderr(stream):
            failure = run(modules, home)
        ended.set()
    outbox.send(str(failure or ""))


def _limit(seconds: float, log: int, ended: threading.Event) -> None:
    """Stop the script with an error, which tells its line and keeps its figures."""
    deadline = time.monotonic() + seconds
    reasons: list[str] = []

    def watch() -> None:
        while not (reasons or ended.wait(0.05)):
            if time.monotonic() > deadline:
                reasons.append(f"{_LATE} ({seconds:g} s); --timeout allows more")
            elif os.fstat(log).st_size > _MOST_OUTPUT:
                reasons.append(f"it printed more than {_MOST_OUTPUT // 10**6} MB")
        if reasons:
            _thread.interrupt_main()

    def stop(*details: object) -> None:
        if reasons and not ended.is_set():  # Ctrl-C is for the parent to act on
            raise Stopped(reasons[0])

    signal.signal(signal.SIGINT, stop)
    threading.Thread(target=watch, daemon=True).start()

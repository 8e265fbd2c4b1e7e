"""Processes that each hold a bench for one script.

They are plain subprocesses. ``multiprocessing`` would run the caller's own script again in each.
"""

import _thread
import gc
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO, Concatenate, ParamSpec, TypeVar, cast

from ..problems import Place, PortError, Problem
from .bench import Ask, Bench
from .numbers import Number
from .output import marked_quotes
from .script import Script

P = ParamSpec("P")
T = TypeVar("T")
_GRACE = 3.0  # seconds for a run to notice the time limit
_THREADS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)


def _send(pipe: IO[bytes] | None, message: object) -> None:
    assert pipe
    pipe.write(pickle.dumps(message))
    pipe.flush()


class Workers:
    def __init__(
        self, script: Script, book: list[Number], ask: Ask, count: int, until: float
    ) -> None:
        self.count, self._path, self._ask, self._until = count, script.path, ask, until
        self._setting = script, script.path.resolve().parent, marked_quotes(book, script.code)
        self._folder = tempfile.TemporaryDirectory(prefix="nntoolbox-", ignore_cleanup_errors=True)
        self._threads = ThreadPoolExecutor(count)
        self._processes = [self._process() for _ in range(count)]
        self._idle: queue.LifoQueue[subprocess.Popen[bytes]] = queue.LifoQueue()
        self._new = set(self._processes)
        for process in self._processes:
            self._idle.put(process)
        self._alarm = threading.Timer(min(until - time.time(), 10**6) + _GRACE, self._kill)
        self._alarm.start()

    def _process(self) -> "subprocess.Popen[bytes]":
        settings = dict.fromkeys(_THREADS, "1") | dict(os.environ) | {"MPLBACKEND": "agg"}
        path = [*map(os.path.abspath, filter(None, sys.path[1:]))]  # without the caller's folder
        path = path if (package := str(Path(__file__).parents[3])) in path else [package, *path]
        code = f"import sys; sys.path = {ascii(path)}; from {__name__} import serve; serve()"
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [sys.executable, "-c", code], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL,
            cwd=self._folder.name, env=settings,
        )  # fmt: skip

    def submit(
        self, task: Callable[Concatenate[Bench, P], T], *args: P.args, **keywords: P.kwargs
    ) -> Future[T]:
        return self._threads.submit(lambda: cast(T, self._call((task, args, keywords))))

    def _call(self, message: object) -> object:
        process = self._idle.get()
        assert process.stdout
        try:
            if process in self._new:
                self._new.remove(process)
                root = Path(self._folder.name).resolve() / str(process.pid)
                _send(process.stdin, (*self._setting, root))
            while True:
                _send(process.stdin, message)
                kind, content = pickle.load(process.stdout)
                if kind == "fault":
                    raise content
                if kind == "result":
                    return content
                message = self._ask(*content)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            if isinstance(error, OSError) and error.filename:
                raise
            reason = "Python ended early as it ran this, perhaps for lack of memory"
            if time.time() > self._until:
                reason = "it was still running at the time limit"
            raise PortError(Problem(Place(self._path), reason)) from None
        finally:
            self._idle.put(process)

    def _kill(self) -> None:
        for process in self._processes:
            process.kill()

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *error: object) -> None:
        self._alarm.cancel()
        self._kill()
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            with suppress(OSError, ValueError), process:
                pass  # closes its pipes, and waits for it
        self._folder.cleanup()


def serve() -> None:
    """A worker's life. A script has no way to the pipes, which are not its stdin and stdout."""
    inbox, outbox = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def ask(*question: object) -> str | None:
        _send(outbox, ("question", question))
        return cast(str | None, pickle.load(inbox))

    def keep_time() -> None:
        while not threading.Event().wait(0.05):
            _thread.interrupt_main()

    setting, bench = pickle.load(inbox), None
    while True:
        task, args, keywords = pickle.load(inbox)
        try:
            if not bench:
                bench = Bench(ask, *setting)
                gc.freeze()  # or each search for garbage goes through all that was imported
                signal.signal(signal.SIGINT, bench.tick)  # Ctrl-C is for the parent to act on
                threading.Thread(target=keep_time, daemon=True).start()
            _send(outbox, ("result", task(bench, *args, **keywords)))
        except Exception as error:
            _send(outbox, ("fault", error))

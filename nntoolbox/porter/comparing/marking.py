"""Which scripts of a folder print the numbers of one printout, each as it stands."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..commands import tree
from ..problems import PortError
from . import luck, report
from .bench import Bench, Limit, Trial
from .job import Job, progress
from .keyboard import Keyboard
from .matching import SIGN
from .numbers import Number
from .result import Comparison
from .script import Script, script_of
from .workers import Workers, cores

Mark = tuple[str, str]  # a word, and why


def _verdict(trial: Trial) -> Mark:
    match, failure = trial.match, trial.failure
    if match.is_whole and luck.is_pinned(match):
        signs = [row for row in match.rows if row.verdict == SIGN]
        return ("signs", report.difference(signs[0])) if signs else ("agrees", "")
    if failure:
        return "timed out" if trial.is_cut else "failed", _reason(PortError(failure))
    if match.differing:
        return "differs", report.difference(match.differing[0])
    return "unclear", "the printout has too few digits"


def _marked(script: Script, book: list[Number], job: Job) -> Mark:
    until, keyboard = time.time() + job.seconds, Keyboard(job.printout, asks=False)
    try:
        with Workers(script, book, keyboard, 1, until) as workers:
            start = job.start_of(script, workers, until)
            return _verdict(workers.submit(Bench.trial, start, Limit(until)).result())
    except PortError as error:
        return "failed", _reason(error)


def _reason(error: Exception) -> str:
    for problem in getattr(error, "problems", []):
        return f"line {problem.place.line}: " * bool(problem.place.line) + problem.reason
    return str(error).partition("\n")[0]


def _scripts(top: Path, job: Job) -> dict[Path, Script | Mark]:
    """Without the files that only serve others."""
    found: dict[Path, Script | Mark] = {}
    for name in tree.entries(top):
        if name.suffix.lower() in (".m", ".py") and (top / name).is_file():
            try:
                found[name] = script_of(top / name, job.request._replace(top=top))
            except Exception as error:  # one student's file must not stop the marking
                found[name] = "refused", _reason(error)
    scripts = [script for script in found.values() if isinstance(script, Script)]
    helpers = {path for script in scripts for path in script.helpers()}
    return {name: each for name, each in found.items() if (top / name).resolve() not in helpers}


def mark_folder(top: Path, job: Job) -> Comparison:
    book, scripts, states, lines = job.book(), _scripts(top, job), {}, []
    if not scripts:
        raise PortError(f"{top}: there is no script in this folder or below it")
    threads = ThreadPoolExecutor(cores())
    marks = threads.map(
        lambda s: _marked(s, book, job) if isinstance(s, Script) else s, scripts.values()
    )
    try:
        with progress(len(scripts), job.verbose) as show:
            for name, (state, note) in zip(map(Path.as_posix, scripts), marks):
                states[name] = state
                lines.append(f"{state:9}  {name}" + (note and f"  ({note})"))
                show(len(lines), name)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
    agreeing = [*states.values()].count("agrees")
    text = "\n".join([*lines, "", f"{agreeing} of {len(states)} agree."])
    return Comparison(agreeing == len(states), text, scripts=states)

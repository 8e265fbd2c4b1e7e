"""Compare one script with a printout."""

import time
from pathlib import Path

from ..problems import PortError
from . import report
from .job import Job, progress
from .keyboard import Keyboard
from .result import Comparison
from .runs import Runs
from .script import Script, script_of
from .search import Search
from .workers import Workers, cores


def _releases(script: Script, job: Job) -> list[int]:
    if job.start.release or job.runs:
        return []
    if script.release or script.is_python:
        return [7, 6, 4, 2]
    return [4] if script.mentions("randn|normrnd") else []  # seeding rand leaves randn as it was


def compare_script(path: Path, job: Job) -> Comparison:
    began, book = time.time(), job.book()
    script, until = script_of(path, job.request), began + job.seconds
    if script.modules[0].needs_arguments:
        raise PortError(f"{path}: this function needs arguments; give a script that calls it")
    with (
        Workers(script, book, keyboard := Keyboard(job.printout), cores(), until) as workers,
        progress(job.seconds, job.verbose) as show,
    ):
        runs = Runs(workers, until, lambda text: show(time.time() - began, text))
        search = Search(script, runs, job.start_of(script, workers, until), _releases(script, job))
        found = search.result(searches=not job.runs)
    start = found.trial.start
    found.runs += job.runs
    options = (job.start._replace(release=start.release) if found.runs else start).options()
    options += ["--earlier-runs", str(found.runs)] if found.runs else []
    line = report.command(path, options + job.request.options())
    parts = [*report.worded(search, found, line, time.time() > until)]
    if not found.is_match:
        return Comparison(False, "\n\n".join(parts))
    if keyboard.answers:
        parts.append(f"Answer the script's questions with: {', '.join(keyboard.answers)}")
    return Comparison(True, "\n\n".join(parts), line, report.python_lines(start))

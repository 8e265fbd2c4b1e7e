"""What ``train`` tells of a run: its progress lines and the record ``tr``."""

import math
from functools import partial

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Struct, Value, cell_of, duplicate, is_cell
from ...training.loop import Run, Stop
from ...training.progress import Lines
from ..parameters import INDICES, function_of
from .job import Job


def _g(number: float, form: str = "g") -> str:
    return format(number, form).replace("inf", "Inf").replace("nan", "NaN")


def _short(number: float) -> str:
    """As ``num2str`` writes a number."""
    if not math.isfinite(number) or number == round(number):
        return _g(number, ".16g")
    return _g(number, f".{5 + max(0, math.floor(math.log10(abs(number))))}g")


def _reason(run: Run) -> str:
    if isinstance(run.ending, Stop):
        return run.ending.reason
    return f"Training stopped: {run.ending.reason}." if run.ending else ""


def _early_line(job: Job, run: Run) -> str:
    now, name = run.now, job.name.upper()
    if "searchFcn" in job.settings:
        name += f"-{job.settings['searchFcn']}"
    parts = [name, f"Epoch {_g(run.epoch)}/{_g(job['epochs'])}"]
    if job["time"] < math.inf:
        parts.append(f"Time {100 * now['time'] / job['time'] if job['time'] else 100:4.1f}%")
    measure = function_of(job.model.performance).upper()
    if measure and "max_fail" in job.settings:  # those that learn by the sample do not tell it
        parts.append(f"{measure} {_g(now['perf'])}/{_g(job['goal'])}")
    if "gamk" in now:
        parts.append(f"SSW {_g(now['ssX'])}")
        parts.append(f"Grad {_g(now['gradient'], '4.2e')}/{_g(job['min_grad'], '4.2e')}")
        parts.append(f"#Par {_g(now['gamk'], '4.2e')}/{len(run.x)}")
    elif "gradient" in now:
        parts.append(f"Gradient {_g(now['gradient'])}/{_g(job['min_grad'])}")
    return ", ".join(parts) + ("." if job.trainer.by_rules and "max_fail" in job.settings else "")


def _later_line(job: Job, run: Run) -> str:
    now = run.now | {"perf": run.entry("perf", run.kept.epoch)}
    if not job.validation:
        now["fails"] = 0
    if "step" not in job.trainer.tests:
        now.pop("step", None)
    parts = []
    for label, row, field in [
        ("Epoch", "epoch", "epochs"),
        ("Time", "time", ""),
        ("Performance", "perf", "goal"),
        ("Gradient", "gradient", "min_grad"),
        ("Mu", "mu", "mu_max"),
        ("Validation Checks", "fails", "max_fail"),
        ("Num Parameters", "gamk", ""),
        ("Sum Squared Param", "ssX", ""),
        ("Step Size", "step", "minstep"),
    ]:
        if row in now:
            limit = f"/{_short(job[field])}" if field in job.settings else ""
            parts.append(f"{label} {_short(now[row])}{limit}")
    return ", ".join(parts)


def progress_lines(job: Job, run: Run, verbose: bool | None) -> Lines | None:
    """The observer that prints, if ``verbose`` or else ``trainParam`` asks for one."""
    name, show, later = job.name.upper(), job["show"], job.model.release.has_window
    if verbose is None and later:
        verbose = bool(job["showCommandLine"]) and not math.isnan(show)
    elif verbose is None:
        verbose = math.isfinite(show)
    if not verbose:
        return None
    line = partial(_later_line if later else _early_line, job, run)
    opening = f" \nTraining with {name}." if later else ""
    closing = f"Training with {name} completed: {{}}\n " if later else f"{name}, {{}}\n"
    every = int(show) if math.isfinite(show) else 0
    return Lines(name, every, lambda _: line(), lambda _: closing.format(_reason(run)), opening)


def _rows(job: Job, run: Run) -> dict[str, Matrix]:
    release, blank = job.model.release, np.full((1, run.epoch + 1), np.nan)
    rows = {
        row: run.record(row) if row in run.now else blank.copy()
        for row in ("epoch", "perf", "vperf", "tperf", *job.trainer.rows)
    }
    if job.trainer.by_rules and not release.has_window and "max_fail" not in job.settings:
        del rows["vperf"], rows["tperf"]
    if job.trainer.is_unsupervised:
        return {row: run.record(row) for row in ("epoch", "time") if row in run.now}
    if job.validation and job.name in release.record_best_vperf:
        rows["vperf"] = run.record("best")
    if release.tests_returned_weights:
        rows["tperf"][0, -1] = rows["tperf"][0, run.kept.epoch]
    if release.has_window:
        rows |= {row: run.record(row) for row in ("time", "gradient") if row in run.now}
        validates = job.validation and "fails" in run.now
        fails = rows["val_fail"] = run.record("fails") if validates else np.zeros_like(blank)
        if job.trainer.regularizes and run.now["mu"] > job["mu_max"]:
            fails[0, -1] = fails[0, -2]  # trainbr does not validate an epoch without a step
    return rows


def record(job: Job, run: Run) -> Struct:
    """``tr``."""
    model, rows, best = job.model, _rows(job, run), 0 if job.name == "trainbuwb" else run.kept.epoch
    if not model.release.has_window:
        return Struct(**rows)
    fields: dict[str, Value] = {}
    for kind, settings in [
        ("train", model.training),
        ("perform", model.performance),
        ("divide", model.division),
    ]:
        fields[f"{kind}Fcn"] = function_of(settings)
        fields[f"{kind}Param"] = duplicate(Struct(**vars(settings)))
    fields |= {name: columns[np.newaxis] + 1.0 for name, columns in zip(INDICES, job.division.sets)}
    fields |= {"stop": _reason(run), "num_epochs": float(run.epoch), "best_epoch": float(best)}
    fields |= {"goal": job.settings.get("goal", 0.0), "states": cell_of(rows), **rows}
    if model.release.records_masks:
        fields |= {"derivFcn": model.deriv_fcn, "divideMode": model.divide_mode}
        fields |= {
            f"best_{row}": float(rows[row][0, best])
            for row in ("perf", "vperf", "tperf")
            if row in rows
        }
        for which, name in enumerate(("trainMask", "valMask", "testMask") * job.has_perf):
            mask = job.batch.targets.like(job.division.mask(which))
            fields[name] = mask if is_cell(mask) else cell_of([mask])
    return Struct(**fields)

"""The input and the output of MATLAB's object, with the scaling that was stored in them."""

import numpy as np

from ...core.checks import Matrix, count, numbers, scalar, vector
from ...core.containers import Struct, duplicate
from ..data.arguments import listed
from ..data.processing import PROCESSES
from ..data.statistics import Statistics
from ..model import Port
from .fields import cell, matrix, plain, settings, shaped, struct, text
from .soundness import damaged, lacking

# The stored numbers that each map uses when it has no gain: for each row, then for all rows.
_LINES = {
    "mapminmax": (("xmin", "xmax"), ("ymin", "ymax")),
    "mapstd": (("xmean", "xstd"), ("ymean", "ystd")),
}


def read_port(stored: Struct, role: str, release: int) -> Port:
    """``role`` is "Input" or "Output". The settings are the stored ones, and not found anew."""
    port = Port(name=text(stored, "name", ""), userdata=duplicate(stored.userdata))
    names = [str(name) for name in listed(stored.processFcns)]
    if role == "Output" and "fixunknowns" in names:
        raise lacking("fixunknowns on its output")
    if unknown := set(names) - set(PROCESSES):
        raise lacking(f"the processing function {min(unknown)!r}")
    for name, given in zip(names, cell(stored, "processParams", (1, len(names))).ravel()):
        port.processes.append(settings("processParams", name, given, release))
    port.fitted_with = [dict(vars(process)) for process in port.processes]
    if not (size := count(stored.size, "size")):
        return port  # not yet configured
    port.seen, rows = Statistics.of(_example(stored, role, size)), size
    for name, given in zip(names, cell(stored, "processSettings", (1, len(names))).flat):
        step, rows = _step(name, struct(given, "processSettings"), rows)
        port.steps.append(step)
    port.processed_range = matrix(stored, "processedRange", (rows, 2))
    return port


def require_steps(port: Port) -> None:
    """Hold the settings in a file of our own to the same checks."""
    rows, seen = len(port.seen), port.seen
    for name, columns in [("range", 2), ("mean", 1), ("deviation", 1), ("known", 1)]:
        shaped(np.asarray(getattr(seen, name)), f"the {name} of its data", (rows, columns))
    if rows and len(port.steps) != len(port.processes):
        raise damaged("a processing function has no settings")
    for step in port.steps:
        _, rows = _step(text(step, "name"), step, rows)
    if len(port.processed_range) != rows:
        raise damaged("its processing does not give the rows that its weights take")


def _example(stored: Struct, role: str, size: int) -> Matrix:
    """Release 6 keeps the data that configured the network; later ones keep only its range."""
    data = numbers(vars(stored).get(f"example{role}", []), f"example{role}")
    if data.ndim == 2 and len(data) == size and data.size:
        return data
    return matrix(stored, "range", (size, 2))


def _step(name: str, stored: Struct, rows: int) -> tuple[Struct, int]:
    """One process's checked settings, and the number of rows that it makes of ``rows``."""
    step = Struct(**{**vars(stored), "name": name})  # some are stored without their name
    for field, value in vars(stored).items():
        if field.startswith("y") or field in ("xrows", "max_range", "no_change"):
            step[field] = plain(value)
    if count(step.xrows, "xrows") != rows:
        raise damaged(f"{name} is set for {step.xrows:g} rows, but is given {rows}")
    # MATLAB passes over a step with this mark, whatever its numbers say.
    skipped = bool(scalar(vars(step).get("no_change", 0), "no_change"))
    if name in _LINES:
        _settle_line(step, rows, skipped)
        return step, rows
    if name == "removeconstantrows":
        removed = _split_rows(step, "remove", "keep", rows, skipped)
        step["constants"] = matrix(step, "constants", (removed, 1)) if removed else np.zeros((0, 1))
        return step, rows - removed
    if name == "fixunknowns":
        if unknown := _split_rows(step, "unknown", "known", rows, skipped):
            matrix(step, "xmeans", (rows, 1))
        else:
            vars(step).setdefault("xmeans", np.zeros((rows, 1)))
        return step, rows + unknown
    raise lacking(f"the processing function {name!r}")


def _settle_line(step: Struct, rows: int, skipped: bool) -> None:
    by_row, for_all = _LINES[str(step.name)]
    ends = [scalar(step[name], name) for name in for_all]
    if skipped:
        step["gain"], step["xoffset"] = np.ones((rows, 1)), np.full((rows, 1), ends[0])
    if "gain" in vars(step):
        by_row = ("gain", "xoffset")
    if not np.isfinite(np.append([matrix(step, name, (rows, 1)) for name in by_row], ends)).all():
        raise lacking(f"NaN or Inf in the settings of {step.name}")


def _split_rows(step: Struct, chosen: str, others: str, rows: int, skipped: bool) -> int:
    """Check that two lists share out the rows between them, and count the chosen."""
    if skipped:
        step[chosen], step[others] = np.zeros((1, 0)), np.arange(1.0, rows + 1)[np.newaxis]
    first, second = vector(step[chosen], chosen), vector(step[others], others)
    rising = (np.diff(first) > 0).all() and (np.diff(second) > 0).all()
    if not (rising and np.array_equal(np.sort([*first, *second]), np.arange(1, rows + 1))):
        raise damaged(f"{chosen} and {others} of {step.name} do not list its {rows} rows")
    return len(first)

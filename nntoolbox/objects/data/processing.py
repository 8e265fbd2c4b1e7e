"""The processing functions. Each finds settings from data, applies them and reverses them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from ...core.checks import Matrix, numbers, scalar
from ...core.containers import Struct, Value
from ...core.releases import Release
from .statistics import Statistics

Parameters = Mapping[str, Value]
Map = Callable[[Matrix], Matrix]


class Process(NamedTuple):
    defaults: dict[str, float]
    fit: Callable[[Statistics, Parameters, Release], dict[str, Value]]
    forward: Callable[[Struct], Map]  # reads the settings once, for any number of calls
    backward: Callable[[Struct], Map]
    after: Callable[[Statistics, Struct], Statistics]  # those of the processed data


def column_of(settings: Struct, field: str) -> Matrix:
    return numbers(settings[field], f"ps.{field}").reshape(-1, 1)


def divisor_of(spread: Matrix) -> Matrix:
    return np.where(spread == 0, 1, spread)


def _gain(origin: Matrix, spread: Matrix, y_origin: float, y_spread: float) -> dict[str, Value]:
    constant = ~(np.isfinite(spread) & (spread > 0))
    return {
        "gain": np.where(constant, 1, y_spread / divisor_of(spread)),
        "xoffset": np.where(constant, y_origin, origin),
    }


def _fit_range(X: Statistics, parameters: Parameters, release: Release) -> dict[str, Value]:
    ymin, ymax = scalar(parameters["ymin"], "ymin"), scalar(parameters["ymax"], "ymax")
    if not ymin < ymax:
        raise ValueError(f"ymin is {ymin:g}, but must be less than ymax, which is {ymax:g}")
    low, high = np.hsplit(X.range.copy(), 2)
    fields: dict[str, Value] = {"xmax": high, "xmin": low, "xrange": high - low}
    fields |= {"yrows": float(len(X)), "ymax": ymax, "ymin": ymin, "yrange": ymax - ymin}
    if release.keeps_constant_rows:
        fields |= _gain(low, high - low, ymin, ymax - ymin)
    return fields


def _fit_deviation(X: Statistics, parameters: Parameters, release: Release) -> dict[str, Value]:
    ymean, ystd = scalar(parameters["ymean"], "ymean"), scalar(parameters["ystd"], "ystd")
    if not ystd > 0:
        raise ValueError(f"ystd is {ystd:g}, but must be more than 0")
    mean, deviation = X.mean, X.deviation
    fields: dict[str, Value] = {"xmean": mean, "xstd": deviation}
    fields |= {"yrows": float(len(X)), "ymean": ymean, "ystd": ystd}
    if release.keeps_constant_rows:
        fields |= _gain(mean, deviation, ymean, ystd)
    return fields


def line_of(ps: Struct) -> tuple[Matrix, Matrix, Matrix, Matrix]:
    """The origin and spread of x, then of y."""
    y_origin = column_of(ps, "ymin" if ps.name == "mapminmax" else "ymean")
    if "gain" in vars(ps):
        return column_of(ps, "xoffset"), np.ones((1, 1)), y_origin, column_of(ps, "gain")
    if ps.name == "mapstd":
        return column_of(ps, "xmean"), column_of(ps, "xstd"), y_origin, column_of(ps, "ystd")
    low = column_of(ps, "xmin")
    return low, column_of(ps, "xmax") - low, y_origin, column_of(ps, "ymax") - y_origin


def _scaling(ps: Struct) -> Map:
    x_origin, x_spread, y_origin, y_spread = line_of(ps)
    divisor = divisor_of(x_spread)

    def scale(X: Matrix) -> Matrix:
        Y = X - x_origin
        Y *= y_spread
        Y /= divisor  # in this order the ends of the range are met exactly
        Y += y_origin
        return Y

    return scale


def _unscaling(ps: Struct) -> Map:
    x_origin, x_spread, y_origin, y_spread = line_of(ps)
    slope = x_spread / y_spread
    return lambda Y: (Y - y_origin) * slope + x_origin


def _reading_at_each_call(step: Callable[[Matrix, Struct], Matrix]) -> Callable[[Struct], Map]:
    return lambda ps: lambda X: step(X, ps)


def _places(mask: np.ndarray) -> Matrix:
    return np.flatnonzero(mask)[np.newaxis].astype(float) + 1


def rows_of(ps: Struct, field: str) -> np.ndarray:
    return column_of(ps, field).ravel().astype(int) - 1


def _fit_constants(X: Statistics, parameters: Parameters, release: Release) -> dict[str, Value]:
    low, high = np.hsplit(X.range.copy(), 2)
    max_range = scalar(parameters["max_range"], "max_range")
    constant = (high - low <= max_range).ravel()
    return {
        "max_range": max_range,
        "keep": _places(~constant),
        "remove": _places(constant),
        "yrows": float((~constant).sum()),
        "constants": X.mean[constant],
    }


def _restore_constants(Y: Matrix, ps: Struct) -> Matrix:
    X = np.empty((int(scalar(ps.xrows, "ps.xrows")), Y.shape[1]))
    X[rows_of(ps, "keep")] = Y
    X[rows_of(ps, "remove")] = column_of(ps, "constants")
    return X


def _fit_unknowns(X: Statistics, parameters: Parameters, release: Release) -> dict[str, Value]:
    gaps = X.known[:, 0] < X.samples
    return {
        "yrows": float(len(X) + gaps.sum()),
        "unknown": _places(gaps),
        "known": _places(~gaps),
        "xmeans": np.nan_to_num(X.mean),
    }


def _mark_unknowns(X: Matrix, ps: Struct) -> Matrix:
    rows = rows_of(ps, "unknown")
    missing, filled = np.isnan(X[rows]), X.copy()
    filled[rows] = np.where(missing, column_of(ps, "xmeans")[rows], X[rows])
    return np.insert(filled, rows + 1, ~missing, axis=0)


def _restore_unknowns(Y: Matrix, ps: Struct) -> Matrix:
    rows = rows_of(ps, "unknown")
    flags = rows + 1 + np.arange(len(rows))
    X = np.delete(Y, flags, axis=0)
    X[rows] = np.where(Y[flags] < 0.5, np.nan, X[rows])
    return X


def _after_scaling(X: Statistics, ps: Struct) -> Statistics:
    _, x_spread, _, y_spread = line_of(ps)
    return X.mapped(_scaling(ps), y_spread / divisor_of(x_spread))


_LINE = (_scaling, _unscaling, _after_scaling)
PROCESSES = {
    "mapminmax": Process({"ymin": -1.0, "ymax": 1.0}, _fit_range, *_LINE),
    "mapstd": Process({"ymean": 0.0, "ystd": 1.0}, _fit_deviation, *_LINE),
    "removeconstantrows": Process(
        {"max_range": 0.0},
        _fit_constants,
        _reading_at_each_call(lambda X, ps: X[rows_of(ps, "keep")]),
        _reading_at_each_call(_restore_constants),
        lambda X, ps: X.rows(rows_of(ps, "keep")),
    ),
    "fixunknowns": Process(
        {},
        _fit_unknowns,
        _reading_at_each_call(_mark_unknowns),
        _reading_at_each_call(_restore_unknowns),
        lambda X, ps: X.with_flags(rows_of(ps, "unknown")),
    ),
}


def fit(name: str, X: Statistics, parameters: Parameters, release: Release) -> Struct:
    """The settings of one processing function for the data that X describes."""
    process = PROCESSES[name]
    fields = process.fit(X, {**process.defaults, **parameters}, release)
    return Struct(name=name, xrows=float(len(X)), **fields)


def apply(X: Matrix, settings: Struct) -> Matrix:
    return PROCESSES[str(settings.name)].forward(settings)(X)


def reverse(Y: Matrix, settings: Struct) -> Matrix:
    return PROCESSES[str(settings.name)].backward(settings)(Y)


def is_idle(ps: Struct) -> bool:
    """Whether the step changes nothing."""
    if field := {"removeconstantrows": "remove", "fixunknowns": "unknown"}.get(str(ps.name)):
        return not column_of(ps, field).size
    x_origin, x_spread, y_origin, y_spread = line_of(ps)
    return bool((x_origin == y_origin).all() and (x_spread == y_spread).all())


def pipeline(steps: list[Struct], backward: bool = False) -> Map:
    """All the steps as one function. Where they change nothing, it gives its argument itself."""
    acting = [(PROCESSES[str(ps.name)], ps) for ps in steps if not is_idle(ps)]
    if backward:
        maps = [process.backward(ps) for process, ps in reversed(acting)]
    else:
        maps = [process.forward(ps) for process, ps in acting]

    def run(X: Matrix) -> Matrix:
        for step in maps:
            X = step(X)
        return X

    return run


def reverse_slopes(steps: list[Struct], rows: int) -> tuple[np.ndarray, Matrix]:
    """For each processed row: the raw row that it becomes, and the slope of that reverse map."""
    places, slopes = np.arange(rows), np.ones((rows, 1))
    for ps in steps:
        if ps.name == "removeconstantrows":
            places, slopes = places[rows_of(ps, "keep")], slopes[rows_of(ps, "keep")]
        else:
            _, x_spread, _, y_spread = line_of(ps)
            slopes = slopes * x_spread / y_spread
    return places, slopes

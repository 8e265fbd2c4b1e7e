"""MATLAB's ``plot``."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..core.checks import Matrix, describe, numbers
from .figures import pyplot
from .text import expect_chinese

LINE_PROPERTIES = {
    "color", "linestyle", "linewidth", "marker", "markeredgecolor", "markerfacecolor", "markersize",
    "displayname",
}  # fmt: skip


def columns_of(x: Any, y: Any) -> tuple[Matrix, Matrix]:
    """x and y with one curve in each column, paired by MATLAB's rules."""
    Y = np.atleast_2d(numbers(y, "y"))
    if x is None:
        Y = Y.T if len(Y) == 1 else Y
        return np.arange(1.0, len(Y) + 1)[:, np.newaxis], Y
    X = np.atleast_2d(numbers(x, "x"))
    if X.ndim == Y.ndim == 2:
        if X.size == Y.size == 0:
            return X.reshape(0, 1), Y.reshape(0, 1)
        for across in [X, X.T] if 1 in X.shape else [X]:
            for up in [Y, Y.T] if 1 in Y.shape else [Y]:
                if across.shape == up.shape and (len(up) > 1 or up.size == 1):
                    return across, up
        if 1 in X.shape and X.size in Y.shape:
            return X.reshape(-1, 1), Y if len(Y) == X.size else Y.T
        if 1 in Y.shape and Y.size in X.shape:
            return X if len(X) == Y.size else X.T, Y.reshape(-1, 1)
    raise ValueError(
        f"x is {describe(X.shape)} and y is {describe(Y.shape)}, but they need the same length"
    )


def split_properties(args: Sequence[Any], known: set[str]) -> tuple[Sequence[Any], dict[str, Any]]:
    """Separate trailing pairs such as ``'LineWidth', 2``, as matplotlib keywords."""
    for start, arg in enumerate(args):
        if isinstance(arg, str) and arg.lower() in known:
            names, values = args[start::2], args[start + 1 :: 2]
            if len(names) != len(values) or any(str(name).lower() not in known for name in names):
                raise ValueError(
                    f"properties come as name, value; known: {', '.join(sorted(known))}"
                )
            return args[:start], {
                name.lower().replace("displayname", "label"): np.squeeze(value).tolist()
                for name, value in zip(names, values)
            }
    return args, {}


def _groups(args: Sequence[Any]) -> Iterator[tuple[Any, Any, str]]:
    rest = list(args)
    while rest:
        if isinstance(rest[0], str):
            raise ValueError(f"plot got {rest[0]!r} where it needs numbers or a known property")
        x, y = None, rest.pop(0)
        if rest and not isinstance(rest[0], str):
            x, y = y, rest.pop(0)
        yield x, y, rest.pop(0).replace(" ", "") if rest and isinstance(rest[0], str) else ""


def plot(*args: Any, ax: Any = None, **style: Any) -> list[Any]:
    """Draw curves. A 1xN row is one curve, where matplotlib would draw N invisible points.

    MATLAB: ``plot(y)``, ``plot(x, y)``, ``plot(x1, y1, '+', x2, y2, 'r-', 'LineWidth', 2)``.

    Like matplotlib, it adds to what the axes already show.

    Parameters
    ----------
    *args
        Groups of x (1, N), y (1, N) and a line style. Without x, it counts from 1. A matrix
        gives a curve for each column, or for each row if that is what matches.
    ax : matplotlib Axes, optional
    **style
        Passed on to matplotlib.

    Returns
    -------
    list of Line2D

    Examples
    --------
    >>> P = colon(-1, 0.1, 1)
    >>> len(plot(P, tansig(P), '+', P, P))
    2
    """
    data, properties = split_properties(args, LINE_PROPERTIES)
    curves = [(*columns_of(x, y), spec) for x, y, spec in _groups(data)]
    ax = ax or pyplot().gca()
    expect_chinese(ax)
    lines = [line for curve in curves for line in ax.plot(*curve, **style)]
    for line in lines:
        line.set(**properties)
    return lines

"""Reading the arguments of the later toolbox: data in matrices or cells, and function names."""

import difflib
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ...core.checks import Matrix, describe, numbers, require_finite
from ...core.containers import Cell, Handle, Value, cell_of, is_cell
from ...core.errors import warn
from ...core.speech import transposed
from ...layers.graph import by_time, side_by_side

Argument: TypeAlias = Value | ArrayLike | Callable[..., Value] | Sequence["Argument"] | None


def is_empty(value: Argument) -> bool:
    """None, or MATLAB's ``[]``, ``{}`` or ``''``."""
    if isinstance(value, (str, list, tuple, dict)):
        return not value
    return value is None or (isinstance(value, np.ndarray) and value.size == 0)


def spans(lengths: list[int]) -> list[slice]:
    return [slice(*ends) for ends in pairwise(accumulate(lengths, initial=0))]


class Signal(NamedTuple):
    """Data as one matrix, with the sizes of the cells that it came in, if it did."""

    matrix: Matrix
    heights: list[int] | None = None
    widths: list[int] | None = None

    def like(self, matrix: Matrix, heights: list[int] | None = None) -> Matrix | Cell:
        """``matrix`` in the same form as this data."""
        if self.heights is None or self.widths is None:
            return matrix
        heights = heights or (self.heights if len(self.heights) > 1 else [len(matrix)])
        if len(set(self.widths)) == 1 and self.widths[0]:
            return as_cells(
                [matrix[rows] for rows in spans(heights)], len(self.widths), self.widths[0]
            )
        rows, columns = spans(heights), spans(self.widths)
        blocks = [matrix[down, across].copy() for across in columns for down in rows]
        return cell_of(blocks, (len(heights), len(self.widths)))


def as_cells(signals: Sequence[Matrix], times: int, width: int) -> Cell:
    """A row of cells for each signal, whose times lie side by side."""
    cells = np.empty((len(signals), times), object)
    for row, matrix in zip(cells, signals):
        row[:] = np.fromiter(map(np.ndarray.copy, by_time(matrix, width)), object, times)
    return cells


def _block(item: Argument, name: str) -> Matrix:
    if type(item) is np.ndarray and item.ndim == 2 and item.dtype.char == "d":
        return item  # a series has one of these for each time
    array = numbers(item, name) if not is_cell(item) else signal(item, name).matrix
    return array if array.ndim == 2 else signal(array, name).matrix


def sequence(value: Argument, name: str) -> Signal:
    """``signal``, where 1-D can only be one number for each time."""
    data = signal(value, name)
    if data.widths is None and np.ndim(value) == 1:  # type: ignore[arg-type]
        return Signal(data.matrix, [1], [1] * data.matrix.shape[1])
    return data


def signal(value: Argument, name: str, rows: int | None = None) -> Signal:
    """Read a matrix or a cell of matrices. 1-D is one row, or one sample of ``rows`` values."""
    if isinstance(value, np.ndarray) and is_cell(value) and value.size:
        blocks = [[_block(item, name) for item in row] for row in np.atleast_2d(value)]
        heights, widths = [len(row[0]) for row in blocks], [b.shape[1] for b in blocks[0]]
        if any(
            [b.shape for b in row] != [(h, w) for w in widths] for row, h in zip(blocks, heights)
        ):
            raise ValueError(f"the matrices in the cells of {name} do not fit side by side")
        return Signal(np.vstack([np.concatenate(row, axis=1) for row in blocks]), heights, widths)
    array = numbers(value, name)
    if array.ndim == 3 and isinstance(value, (list, tuple)):  # a list of matrices is a sequence
        return Signal(side_by_side(array), [array.shape[1]], [array.shape[2]] * len(array))
    if array.ndim > 2:
        raise ValueError(
            f"{name} is {describe(array.shape)}, but must be 2-D. A sequence is a list of "
            "matrices, or a cell as from con2seq"
        )
    return Signal(array[:, np.newaxis] if array.shape == (rows,) else np.atleast_2d(array))


def require_rows(matrix: Matrix, name: str, rows: int, reason: str) -> None:
    """Refuse data with the wrong number of rows, and notice samples that lie in rows."""
    if len(matrix) != rows:
        fix = f", so transpose it ({transposed(name)})" if matrix.shape[1] == rows else ""
        raise ValueError(
            f"{name} is {describe(matrix.shape)}, but must have {rows} "
            f"row{'s' if rows != 1 else ''} {reason}. Each sample is one column{fix}"
        )


def advise_if_tall(A: Matrix, B: Matrix, names: str = "P and T") -> None:
    """Two tables with a sample in each row fit each other, if they are equally wide."""
    if A.shape == B.shape and len(A) >= 10 * A.shape[1] > 10 and not np.array_equal(A, B):
        warn(
            f"{names} are {describe(A.shape)}, which is {A.shape[1]} samples of {len(A)} values. "
            "Each sample is one column, so transpose both if they have one in each row"
        )


def require_no_inf(X: Matrix, name: str) -> None:
    """``require_finite``, where NaN stands for an unknown value."""
    if np.isinf(X).any():
        require_finite(**{name: np.where(np.isnan(X), 0, X)})


def to_scale(value: Argument, name: str) -> Signal:
    """Data whose rows each give a scale."""
    data = signal(value, name)
    X, labels = data.matrix, getattr(value, "columns", [0])
    if not X.size:
        raise ValueError(f"{name} is empty ({describe(X.shape)}), so it has no scale")
    require_no_inf(X, name)
    if len(X) > X.shape[1] > 1 and all(isinstance(label, str) for label in labels):
        warn(
            f"{name} has named columns, but each of its {len(X)} rows is scaled by itself. "
            f"Each sample is one column, so transpose it ({transposed(name)})"
        )
    return data


def paired(T: Argument, Y: Argument) -> tuple[Matrix, Matrix]:
    """Targets and outputs, which must have one shape."""
    outputs = signal(Y, "Y").matrix
    targets = signal(T, "T", len(outputs)).matrix
    if targets.shape != outputs.shape:
        fix = ". It fits if you transpose one" if targets.T.shape == outputs.shape else ""
        raise ValueError(
            f"T is {describe(targets.shape)} and Y is {describe(outputs.shape)}, "
            f"but they must have the same shape{fix}"
        )
    return targets, outputs


def nearest(word: str, known: Iterable[str]) -> str:
    """The known name that is most like ``word``."""
    by_lower = {name.lower(): name for name in known}
    return by_lower[difflib.get_close_matches(word.lower(), by_lower, 1, 0)[0]]


def name_of(function: Argument, name: str) -> str:
    """The name of a function that is given as text, as a handle or as itself."""
    if is_empty(function):
        return ""
    if isinstance(function, Handle):
        return function.text.lstrip("@")
    text = function if isinstance(function, str) else getattr(function, "__name__", None)
    if text is None:
        raise TypeError(f"{name} must be the name of a function, not a {type(function).__name__}")
    return text.strip()


def one_of(function: Argument, name: str, known: Collection[str]) -> str:
    """The name, in lower case, of one of the ``known`` functions."""
    text = name_of(function, name)
    if text.lower() not in known:
        raise ValueError(
            f"{name} is {text!r}, which is none of {', '.join(map(repr, known))}. "
            f"The nearest is {nearest(text, known)!r}"
        )
    return text.lower()


def listed(value: Argument) -> list[Argument]:
    """The items of a list or a cell; anything else is the one item."""
    if isinstance(value, set):
        raise TypeError(
            f"{value} is a Python set, which keeps neither order nor repeats. For MATLAB's braces "
            "write square brackets, as in ['tansig', 'purelin']"
        )
    if is_empty(value):
        return []
    if isinstance(value, np.ndarray) and value.dtype.kind in "OU":
        return list(value.ravel(order="F"))
    return list(value) if isinstance(value, (list, tuple)) else [value]


RUN_OPTIONS = (
    "useparallel",
    "usegpu",
    "showresources",
    "reduction",
    "checkpointfile",
    "checkpointdelay",
)


def without_options(args: Sequence[Argument], number: int) -> list[Argument]:
    """That many arguments, without the pairs after them that only say where MATLAB would work."""
    end = next((k for k, arg in enumerate(args) if isinstance(arg, str) and arg), len(args))
    if end > number:
        raise TypeError(f"there are {end - number} arguments too many")
    for option in (arg for arg in args[end::2] if arg is not None):
        if one_of(option, "an option", RUN_OPTIONS) == "checkpointfile":
            warn("no CheckpointFile is written. After Ctrl-C, interrupted_result() has the network")
    return [*args[:end], *[None] * (number - end)]

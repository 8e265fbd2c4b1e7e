"""Turn users' arguments into checked numbers and matrices."""

from collections.abc import Sequence
from functools import lru_cache
from numbers import Number
from typing import cast

import numpy as np
from numpy import ndarray
from numpy.typing import NDArray

from .errors import Unsupported, warn
from .speech import item, spoken, transposed

Matrix = NDArray[np.float64]
Shape = tuple[int, ...]
_Slot = tuple[str, str, str]  # an argument's name, and the symbols of its rows and columns
_Reading = tuple[dict[str, int], tuple[Shape, ...]]  # the symbols' sizes, the arguments' shapes

DOUBLE, TRUTH = np.dtype(np.float64), np.dtype(bool)
NUMBERS = frozenset([int, float, np.float64])  # the types of one double


def numbers(value: object, name: str) -> Matrix:
    """``value`` as a float64 array of its own shape. It may share memory with ``value``."""
    if type(value) is ndarray and value.dtype is DOUBLE:
        return value
    # Importing np.ma takes 10 ms, so only what has a mask is asked.
    if isinstance(value, ndarray) and hasattr(value, "mask") and np.ma.is_masked(value):
        raise ValueError(f"{name} has masked entries; fill them in or drop those samples")
    try:
        array = np.asarray(value)
    except Unsupported:
        raise
    except ValueError:
        raise ValueError(f"{name} is not a matrix: its rows differ in length") from None
    except TypeError as error:
        raise TypeError(f"{name}: {error}") from None
    if array.dtype.kind not in "biuf":
        for entry in array.flat:
            if array.dtype != object or not _is_real(entry):
                raise TypeError(f"{name} must hold real numbers, but holds {_kind_of(entry)}")
    return array.astype(np.float64, copy=False)


def _is_real(entry: object) -> bool:
    """A Decimal is a Number, though not a Real."""
    is_complex = isinstance(entry, (complex, np.complexfloating))
    return isinstance(entry, (Number, np.bool_)) and not is_complex


def _kind_of(entry: object) -> str:
    if isinstance(entry, (str, bytes)):
        return f"text ({str(entry)[:20]!r})"
    if isinstance(entry, (complex, np.complexfloating)):
        return "complex values"
    if isinstance(entry, set):
        return "a set. Write a list, in square brackets"
    return "None" if entry is None else f"a {type(entry).__name__}"


def scalar(value: object, name: str) -> float:
    """One number; a 1x1 array counts as one, as in MATLAB."""
    if isinstance(value, (float, int)):
        return float(value)
    array = numbers(value, name)
    if array.size != 1:
        raise ValueError(f"{name} is {describe(array.shape)}, but must be a single number")
    return array.item()


def count(value: object, name: str, least: int = 0) -> int:
    """A whole number of at least ``least``."""
    if type(value) is int and value >= least:
        return value
    number = scalar(value, name)
    if not number.is_integer() or number < least:
        raise ValueError(f"{name} is {number:g}, but must be a whole number, {least} or more")
    return int(number)


def vector(value: object, name: str) -> Matrix:
    """A row, a column or a 1-D array, as a 1-D array."""
    array = numbers(value, name)
    if sum(length > 1 for length in array.shape) > 1:
        raise ValueError(f"{name} is {describe(array.shape)}, but must be one row (1xN)")
    return array.ravel()


def require_finite(**matrices: Matrix | None) -> None:
    """Refuse empty matrices, and NaN or Inf with its position."""
    for name, matrix in matrices.items():
        if matrix is None:
            continue
        if matrix.size == 0:
            raise ValueError(f"{name} is empty ({describe(matrix.shape)})")
        # min and max see every NaN and Inf without a temporary as large as the data.
        if not (np.isfinite(matrix.min()) and np.isfinite(matrix.max())):
            row, column = np.argwhere(~np.isfinite(matrix))[0]
            kind = "NaN" if np.isnan(matrix[row, column]) else "Inf"
            place = item(name, row, column, brackets="()")
            place += spoken("", f" (row {row + 1}, column {column + 1}, counting from 1)")
            raise ValueError(f"{name} holds {kind} at {place}")


def describe(shape: Shape) -> str:
    """A shape in words for a message."""
    if len(shape) == 1:
        return f"1-D of length {shape[0]}"
    return "x".join(map(str, shape or (1, 1)))


def is_absent(value: object) -> bool:
    """None, or MATLAB's ``[]``, which is what None becomes in a file."""
    return value is None or getattr(value, "shape", None) == (0, 0)


def conform(layout: str, *values: object, either_way: bool = False) -> list[Matrix]:
    """Convert ``values`` to 2-D matrices whose shapes agree as ``layout`` says.

    In a layout such as ``"W:SxR B?:Sx1 P:RxQ"`` equal symbols are equal sizes, and ``?`` lets
    the argument be absent, in which case its result is None. A 1-D value takes the orientation
    that the others force on it.
    ``either_way`` says that orientation cannot change the numbers, so that rows will do.
    """
    given: list[Shape | None] = []
    for value in values:
        if type(value) is ndarray and value.dtype is DOUBLE:
            given.append(value.shape)
        elif value is None:
            given.append(None)
        else:
            break
    else:
        if _fit_as_they_are(layout, *given):
            return [*values]  # type: ignore[list-item]
    arrays = [
        None if optional and is_absent(value) else numbers(value, slot[0])
        for value, (slot, optional) in zip(values, _slots(layout), strict=True)
    ]
    shapes = _orient(layout, tuple([a if a is None else a.shape for a in arrays]), either_way)
    matrices = [a if a is None or a.ndim == 2 else a.reshape(s) for a, s in zip(arrays, shapes)]
    return cast("list[Matrix]", matrices)  # only the layout says which may be None


@lru_cache(maxsize=1024)  # the usual case in a hand-written loop, which must cost next to nothing
def _fit_as_they_are(layout: str, *given: Shape | None) -> bool:
    for shape, (_, optional) in zip(given, _slots(layout), strict=True):
        if not (optional if shape is None else len(shape) == 2 and shape != (0, 0)):
            return False
    return _orient(layout, given, False) == list(given)


@lru_cache(maxsize=256)
def _slots(layout: str) -> list[tuple[_Slot, bool]]:
    slots = []
    for word in layout.split():
        name, shape = word.split(":")
        rows, columns = shape.split("x")
        slots.append(((name.rstrip("?"), rows, columns), name.endswith("?")))
    return slots


@lru_cache(maxsize=1024)  # hand-written loops ask the same question every epoch
def _orient(layout: str, given: tuple[Shape | None, ...], either_way: bool) -> list[Shape | None]:
    present = [
        (slot, shape) for (slot, _), shape in zip(_slots(layout), given) if shape is not None
    ]
    slots, shapes = [slot for slot, _ in present], [shape for _, shape in present]
    for (name, rows, columns), shape in present:
        if len(shape) > 2:
            raise ValueError(f"{name} is {describe(shape)}, but must be 2-D ({rows} x {columns})")
    readings, fitted = _readings(slots, shapes)
    if fitted < len(slots):
        raise ValueError(_misfit(slots, shapes, readings[0][0], fitted))
    if len(readings) > 1 and not either_way:
        name, shape = next(
            (slot[0], shape)
            for slot, shape, one, other in zip(slots, shapes, readings[0][1], readings[1][1])
            if one != other
        )
        raise ValueError(
            f"{name} is {describe(shape)}, which fits both as a row (1x{shape[0]}) and as a "
            f"column ({shape[0]}x1), with different answers. Say which: "
            f"np.reshape({name}, (1, -1)) is a row, np.reshape({name}, (-1, 1)) a column"
        )
    chosen = iter(readings[0][1])
    return [None if shape is None else next(chosen) for shape in given]


def _readings(slots: Sequence[_Slot], shapes: Sequence[Shape]) -> tuple[list[_Reading], int]:
    """The ways to read the longest run of leading arguments that fits, and that run's length."""
    readings: list[_Reading] = [({"1": 1}, ())]
    for position, ((_, rows, columns), shape) in enumerate(zip(slots, shapes)):
        options = [(1, *shape), (*shape, 1)] if len(shape) == 1 else [shape or (1, 1)]
        extended = []
        for sizes, chosen in readings:
            for option in dict.fromkeys(options):
                trial = {columns: option[1], rows: option[0], **sizes}
                if (trial[rows], trial[columns]) == option:
                    extended.append((trial, (*chosen, option)))
        if not extended:
            return readings, position
        readings = extended
    return readings, len(slots)


def _misfit(slots: list[_Slot], shapes: list[Shape], sizes: dict[str, int], culprit: int) -> str:
    name, rows, columns = slots[culprit]
    needed = f"{sizes.get(rows, rows)}x{sizes.get(columns, columns)}"
    others = ", ".join(
        f"{slot[0]} ({describe(shape)})"
        for slot, shape in zip(slots[:culprit], shapes)
        if {rows, columns} & set(slot[1:]) - {"1"}
    )
    fix = "Each sample is one column"
    fix += spoken("", "; and a matrix product is W @ P in Python, not W * P")
    data = [k for k, slot in enumerate(slots) if slot[2] == "Q"]  # with a column for each sample
    equally_long = len({shapes[k][:1] for k in data}) == 1
    if culprit in data[1:] and shapes[culprit][1:] != shapes[data[0]][1:]:
        fix = f"{slots[data[0]][0]} and {name} need equally many samples, each in one column"
    if culprit in data[1:] and equally_long and _is_tall(shapes[data[0]]):
        first = slots[data[0]][0]
        fix = (
            f"{first} and {name} seem to have one sample in each row, but each sample is one "
            f"column: transpose them ({transposed(first)}), also in the call that made the weights"
        )
    flips = [
        [culprit],
        *([k] for k in range(culprit)),
        range(culprit, len(slots)),
        range(culprit + 1),
        data,
    ]
    for flipped in flips:
        trial = [shape[::-1] if k in flipped else shape for k, shape in enumerate(shapes)]
        if _readings(slots, trial)[1] == len(slots):
            names = [slots[k][0] for k in flipped if trial[k] != shapes[k]]
            fix = f"It fits if you {_transposing(names)}"
            break
    return (
        f"{name} is {describe(shapes[culprit])}, but must be {needed} ({rows} x {columns})"
        f"{' to match ' + others if others else ''}. {fix}"
    )


def _is_tall(shape: Shape) -> bool:
    return len(shape) == 2 and shape[0] > shape[1]


def _transposing(names: Sequence[str]) -> str:
    return f"transpose {' and '.join(names)} ({', '.join(map(transposed, names))})"


def advise_on_rows(P: object, T: object, *, one_d_is_row: bool = False) -> None:
    """Speak up if the inputs and targets that size a network have one sample in each row.

    MATLAB read only their rows, so unequal numbers of columns get a warning, not an error.
    """
    inputs, targets = numbers(P, "P"), numbers(T, "T")
    if inputs.ndim != 2 or targets.ndim not in (1, 2) or min(inputs.size, targets.size) < 2:
        return
    ranges = [a.shape[1:] == (2,) and (a[:, 0] <= a[:, 1]).all() for a in (inputs, targets)]
    if inputs.shape[1] == targets.shape[-1] or any(ranges):
        return
    tall = [name for name, a in (("P", inputs), ("T", targets)) if _is_tall(a.shape)]
    if not tall or max(inputs.shape) != max(targets.shape):
        return
    advice = (
        f"P is {describe(inputs.shape)} and T is {describe(targets.shape)}, but each sample is "
        f"one column. They fit if you {_transposing(tall)}"
    )
    if targets.ndim == 1 and not one_d_is_row:
        raise ValueError(advice)
    warn(advice)


def count_or_rows(value: object, name: str, samples: int | None = None) -> int:
    """A layer size, or the number of rows of the data matrix that stands for it.

    A 1-D array is one row if its length is the known number of ``samples``.
    """
    array = numbers(value, name)
    if array.size == 1:
        return count(array, name, least=1)
    if array.shape == (samples,):
        return 1
    return count(len(conform(f"{name}:RxQ", array)[0]), f"the number of rows of {name}", least=1)

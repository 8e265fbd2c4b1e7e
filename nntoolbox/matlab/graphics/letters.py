"""The picture of a letter that the toolbox's example of character recognition draws."""

import numpy as np

from ...core.containers import Value
from ..builtins.arguments import flat
from ..registry import builtin
from .axes import axis
from .lines import plot

_ROWS, _COLUMNS = 7, 5
_SQUARE = np.array([[-1, 1, 1, -1, -1, np.nan], [-1, -1, 1, 1, -1, np.nan]]) / 2
_DIAGONALS = [0, 2, 5, 1, 3, 5]  # without them, a gap among squares looks like one more


@builtin("Toolbox", results=0, draws=True)
def plotchar(letter: Value) -> None:
    """The demos' ``plotchar(letter)``: 35 values, row by row, as 7 rows of 5 crossed squares.
    A square's side is its value.

    >>> plotchar(np.ones((35, 1)))
    """
    values = flat(letter)
    if len(values) != _ROWS * _COLUMNS:
        raise ValueError(f"plotchar needs {_ROWS * _COLUMNS} values, not {len(values)}")
    row, column = np.divmod(np.arange(len(values)), _COLUMNS)
    x = column[:, None] + 0.5 + np.outer(values, _SQUARE[0])
    y = _ROWS - row[:, None] - 0.5 + np.outer(values, _SQUARE[1])
    frame = (_SQUARE + 0.5) * [[_COLUMNS], [_ROWS]]
    squares = x.reshape(1, -1), y.reshape(1, -1)
    crosses = x[:, _DIAGONALS].reshape(1, -1), y[:, _DIAGONALS].reshape(1, -1)
    plot(frame[:1], frame[1:], "k", *squares, "b", *crosses, "b")
    axis("equal")
    axis("off")

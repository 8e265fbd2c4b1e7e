"""Dividing data into training, validation and test sets."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ...core.checks import Matrix, scalar, vector
from ...core.errors import Unsupported
from ...core.streams.draws import Source, uniform
from ..data.arguments import Argument
from ..model import DIVIDE_MODES, Model
from ..parameters import INDICES, RATIOS, usable
from .batch import Batch, Samples

Sets = list[NDArray[np.intp]]  # the columns of each set, counting from 0


def _cut(order: NDArray[np.intp], validation: int, test: int) -> Sets:
    training = max(len(order) - validation - test, 0)
    return [np.sort(part) for part in np.split(order, [training, training + validation])]


def _at_random(Q: int, shares: list[float], stream: Source) -> Sets:
    order = np.argsort(uniform(stream, Q), kind="stable")
    return _cut(order, math.floor(shares[1] * Q + 0.5), math.floor(shares[2] * Q + 0.5))


def _in_blocks(Q: int, shares: list[float], stream: Source) -> Sets:
    return _cut(np.arange(Q), math.floor(shares[1] * Q), math.floor(shares[2] * Q))


def _in_turn(Q: int, shares: list[float], stream: Source) -> Sets:
    sets: list[list[int]] = [[], [], []]
    for column in range(Q):
        owed = [share - len(members) / max(column, 1) for share, members in zip(shares, sets)]
        sets[owed.index(max(owed))].append(column)
    return [np.array(members, dtype=np.intp) for members in sets]


_BY_RATIO: dict[str, Callable[[int, list[float], Source], Sets]] = {
    "dividerand": _at_random,
    "divideblock": _in_blocks,
    "divideint": _in_turn,
}


def sets_of(name: str, Q: int, settings: Sequence[Argument], stream: Source) -> Sets:
    if name == "divideind":
        return [_columns(given, label, Q) for given, label in zip(settings, INDICES)]
    training, validation, test = (scalar(v, label) for v, label in zip(settings, RATIOS))
    total = training + test + validation  # in the original's order, since shares are then rounded
    if min(training, validation, test) < 0 or not 0 < total < math.inf:
        raise ValueError(
            f"the ratios are {training:g}, {validation:g} and {test:g}, "
            "but must be 0 or more, and not all 0"
        )
    return _BY_RATIO[name](Q, [training / total, validation / total, test / total], stream)


def _columns(given: Argument, name: str, Q: int) -> NDArray[np.intp]:
    columns = vector(given, name)
    if np.asarray(given).dtype == bool and len(columns) == Q:
        return np.flatnonzero(columns)
    if (bad := ~((columns >= 1) & (columns <= Q) & (columns == np.round(columns)))).any():
        raise ValueError(
            f"{name} holds {columns[bad][0]:g}, but must hold column numbers from 1 to {Q}"
        )
    return columns.astype(np.intp) - 1


def _tidied(lists: Sequence[Argument], Q: int) -> Sets:
    """A number that is too high is dropped, and one in several lists stays in the first."""
    sets, free = [], np.arange(Q)
    for given, label in zip(lists, INDICES):
        highest = int(np.nan_to_num(vector(given, label), posinf=0).max(initial=Q))
        sets.append(np.intersect1d(_columns(given, label, highest), free))
        free = np.setdiff1d(free, sets[-1])
    return sets


class Division:
    """The three ``sets`` of a batch's items, which are what the network's divideMode names.

    Without a stream, all of them train.
    """

    def __init__(self, model: Model, batch: Batch, stream: Source | None) -> None:
        name, self._whole, self._mode = usable(model.division), batch.samples, model.divide_mode
        if self._mode not in DIVIDE_MODES:
            raise Unsupported(f"divideMode is {self._mode!r}; assign 'sample' to train")
        rows, columns = batch.targets.matrix.shape
        widths = set(batch.targets.widths or [columns])
        width = widths.pop() if len(widths) == 1 else columns  # unequal times are joined
        # The items lie along these of the targets' times, samples and rows.
        self._shape = (columns // width, width, rows)
        self._items = [
            self._shape[axis] if axis in DIVIDE_MODES[self._mode] else 1 for axis in range(3)
        ]
        count = math.prod(self._items)
        self.sets = _cut(np.arange(count), 0, 0)
        if stream and name not in ("", "dividetrain") and self._mode != "none":
            settings = [model.division[f] for f in (INDICES if name == "divideind" else RATIOS)]
            is_tidied = name == "divideind" and model.release.tidies_lists
            self.sets = (
                _tidied(settings, count) if is_tidied else sets_of(name, count, settings, stream)
            )
        if not len(self.sets[0]):
            raise ValueError(
                f"{name} leaves none of the {count} items to train on; see net.divideParam"
            )

    def train_on_validation(self) -> None:
        self.sets = [np.union1d(self.sets[0], self.sets[1]), np.arange(0), self.sets[2]]

    def mask(self, which: int) -> Matrix:
        """Shaped like the targets: 1 in this set, and NaN elsewhere."""
        marks = np.full(self._items, np.nan)
        marks.flat[self.sets[which]] = 1
        return np.broadcast_to(marks, self._shape).reshape(-1, self._shape[2]).T.copy()

    def samples(self, which: int) -> Samples | None:
        whole, chosen = self._whole, self.sets[which]
        if np.array_equal(chosen, np.arange(math.prod(self._items))):
            return whole
        if not len(chosen):
            return None
        (times, width, _), axes = self._shape, DIVIDE_MODES[self._mode]
        if axes == (1,):
            starts = np.arange(1 if whole.series.states else times)[:, np.newaxis] * width
            return whole.some((starts + chosen).ravel())
        if 2 in axes or whole.series.states:  # all is run, and the set picks the errors that count
            return whole._replace(T=whole.T * self.mask(which))
        return whole.some(np.flatnonzero(self.mask(which)[0] == 1))

"""What a network remembers of its data: a few numbers for each row, and no sample."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ...core.checks import Matrix


def limits(X: Matrix) -> tuple[Matrix, Matrix]:
    """Each row's least and greatest value, as columns. NaN is passed over."""
    return np.fmin.reduce(X, 1, keepdims=True), np.fmax.reduce(X, 1, keepdims=True)


@dataclass(frozen=True)
class Statistics:
    """All that any processing function needs. Each has a row for each row of the data."""

    range: Matrix  # two columns
    mean: Matrix
    deviation: Matrix  # with the divisor Q - 1
    known: Matrix  # how many values are not NaN
    samples: int

    @classmethod
    def of(cls, X: Matrix) -> "Statistics":
        low, high = limits(X)
        with np.errstate(all="ignore"):  # a range may be infinite
            known, total = np.full_like(low, X.shape[1]), X.sum(1, keepdims=True)
            if has_gaps := np.isnan(total).any():
                known = (~np.isnan(X)).sum(1, float, keepdims=True)
                total = np.nansum(X, 1, keepdims=True)
            # Rounding must not give a constant row a tiny deviation, which would be divided by.
            mean = np.where(low < high, total / np.maximum(known, 1), low)
            offsets = np.nan_to_num(X - mean, copy=False) if has_gaps else X - mean
            squares = np.square(offsets, out=offsets).sum(1, keepdims=True)
        deviation = np.sqrt(squares / np.maximum(known - 1, 1))
        return cls(np.hstack([low, high]), mean, deviation, known, X.shape[1])

    def __len__(self) -> int:
        return len(self.range)

    def rows(self, chosen: np.ndarray) -> "Statistics":
        parts = (self.range, self.mean, self.deviation, self.known)
        return Statistics(*(part[chosen] for part in parts), self.samples)  # type: ignore[call-arg]

    def mapped(self, line: Callable[[Matrix], Matrix], slope: Matrix) -> "Statistics":
        """Of the data after a rising straight line."""
        deviation = self.deviation * slope
        return replace(self, range=line(self.range), mean=line(self.mean), deviation=deviation)

    def with_flags(self, gaps: np.ndarray) -> "Statistics":
        """Of the data once these rows hold their mean for NaN, and a row of flags follows each."""
        Q, known = self.samples, self.known[gaps]
        spread = np.sqrt(np.maximum(self.known - 1, 0) / max(Q - 1, 1))
        filled = [np.where(np.isnan(M), 0, M) for M in (self.range, self.mean)]  # Inf stays
        filled.append(self.deviation * spread)
        flags = [known * [0, 1] > 0, known / Q, np.sqrt(known * (Q - known) / Q / max(Q - 1, 1))]
        range_, mean, deviation = (np.insert(a, gaps + 1, b, 0) for a, b in zip(filled, flags))
        return Statistics(range_, mean, deviation, np.full_like(mean, Q), Q)


NO_DATA = Statistics.of(np.zeros((0, 2)))


def moments(X: Matrix) -> tuple[Matrix, Matrix]:
    """Each row's mean and deviation, as columns. NaN is passed over."""
    found = Statistics.of(X)
    return found.mean, found.deviation

"""What a training run prints. The front ends choose the wording of the lines."""

from collections.abc import Callable

import numpy as np

from ..core.checks import Matrix
from ..layers.transfer_table import TRANSFERS, Transfer
from .driver import Interrupted
from .loop import Entries, Halt, Run

_ROUNDING = 1e-9  # targets that were scaled to a range may overshoot it


class Lines:
    """An observer that prints the first epoch, every so many, the last, and a closing line."""

    def __init__(
        self,
        name: str,
        every: int,
        line: Callable[[Entries], str],
        closing: Callable[[Run], str | None],
        opening: str = "",
    ) -> None:
        self.every, self._opening = every, opening
        self._name, self._line, self._closing = name.upper(), line, closing
        self._printed = -1

    def start(self, run: Run) -> None:
        if self._opening:
            print(self._opening)
        self.update(run)

    def update(self, run: Run) -> None:
        print(self._line(run.now))
        self._printed = run.epoch

    def finish(self, run: Run) -> None:
        if self._printed != run.epoch:
            changed = run.ending.entries if isinstance(run.ending, Halt) else {}
            print(self._line(run.now | changed))
        if isinstance(run.ending, Interrupted):
            print(f"{self._name}: Interrupted. interrupted_result() has epoch {run.kept.epoch}.")
        elif closing := self._closing(run):
            print(closing)


def targets_out_of_range(T: Matrix, output: Transfer, scaler: str = "") -> str | None:
    """Two sentences of advice if the output layer cannot give these targets. NaN is passed over.

    ``scaler`` names the function by which the network itself has scaled them.
    """
    if TRANSFERS.get(output.name) is not output:  # a user's own function may not state its range
        return None
    low, high = output.output
    least, most = np.fmin.reduce(T, axis=None), np.fmax.reduce(T, axis=None)
    if not (least < low - _ROUNDING or most > high + _ROUNDING):
        return None
    gives = f"a {output.name} output layer only gives {low:g} to {high:g}"
    if scaler:
        return (
            f"The network's {scaler} makes the targets run from {least:g} to {most:g}, but "
            f"{gives}. Make that layer purelin, or change the output's processFcns."
        )
    other_way = ", or make that layer purelin" if output.slope or output.pull_back else ""
    return (
        f"The targets run from {least:g} to {most:g}, but {gives}. "
        f"Scale the targets into that range{other_way}."
    )


def saturation(P: Matrix, N: Matrix, transfer: Transfer) -> str | None:
    """Advice if large inputs P give net inputs N at which a first layer hardly responds."""
    low, high = transfer.active
    if (most := np.abs(P).max(initial=0)) <= 10 or np.mean((2 * low > N) | (2 * high < N)) < 0.75:
        return None
    return (
        f"The inputs reach {most:g}, which saturates the {transfer.name} neurons. Scale the inputs "
        "to about -1 to 1, as premnmx or mapminmax does."
    )

"""A progress bar, in place of the window that later releases had."""

import math
import sys
import time
from typing import TYPE_CHECKING

from ...training.loop import Run

if TYPE_CHECKING:
    from tqdm import tqdm

_DELAY = 1.0  # seconds, so that a short run shows nothing
_LABELS = {"perf": "training", "vperf": "validation", "tperf": "test"}


def is_watched() -> bool:
    """Whether standard error is a terminal or a notebook, and not a pipe or a file."""
    is_notebook = any(kind.__module__.startswith("ipykernel") for kind in type(sys.stderr).__mro__)
    return is_notebook or (sys.stderr is not None and sys.stderr.isatty())


class Bar:
    """An observer that shows the epoch and the errors on standard error."""

    every = 1

    def __init__(self, name: str) -> None:
        self._name = name
        self._bar: tqdm | None = None

    def start(self, run: Run) -> None:
        self._due = time.monotonic() + _DELAY

    def update(self, run: Run) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + 0.1
        if self._bar is None:
            from tqdm import tqdm

            epochs = run.limit("epoch", math.inf)
            self._bar = tqdm(
                desc=self._name,
                total=int(epochs) if epochs < math.inf else None,
                initial=run.epoch,
                leave=False,
                bar_format="{desc} |{bar}| epoch {n}/{total_fmt}{postfix}",
            )
        errors = ((label, run.now.get(row, math.nan)) for row, label in _LABELS.items())
        self._bar.n = run.epoch
        self._bar.set_postfix_str(", ".join(f"{a} {b:.3g}" for a, b in errors if not math.isnan(b)))

    def finish(self, run: Run) -> None:
        if self._bar is not None:
            self._bar.close()

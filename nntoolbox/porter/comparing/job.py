"""What the user asked for."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ...files.decoding import read_text
from ...objects.engine.progress import is_watched
from ..problems import PortError
from ..program.request import Request
from ..program.start import Start
from .bench import Bench, Limit
from .keyboard import Keyboard
from .numbers import Number, read_printout
from .script import Script
from .workers import Workers

_MOST_BYTES, _MOST_NUMBERS = 10**6, 10_000  # in a printout
_DOCUMENTS = (b"%PDF", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")


class Job(NamedTuple):
    printout: str  # its text
    seconds: float
    start: Start = Start()
    runs: int = 0  # earlier ones
    request: Request = Request()
    verbose: bool = True

    def book(self) -> list[Number]:
        book = read_printout(self.printout) if len(self.printout) <= _MOST_BYTES else None
        if book is None or len(book) > _MOST_NUMBERS:
            raise PortError(
                f"The printout has more than {_MOST_NUMBERS:,} numbers or a million characters. "
                "Its first part is enough."
            )
        if not book:
            raise PortError("The printout has no numbers to compare.")
        return book

    def start_of(self, script: Script, workers: Workers, until: float) -> Start:
        start = self.start._replace(release=self.start.release or script.release)
        for _ in range(self.runs):
            trial = workers.submit(Bench.trial, start, Limit(until)).result()
            if not trial.after:
                raise PortError(*filter(None, [trial.failure]), "An earlier run failed.")
            start = trial.after
        return start


def text_of(printout: Path) -> str:
    with printout.open("rb") as file:
        if file.read(8).startswith(_DOCUMENTS):
            raise PortError(
                f"{printout}: this is not plain text; paste its numbers into a .txt file"
            )
    if printout.stat().st_size > 4 * _MOST_BYTES:
        raise PortError(f"{printout}: this is too long for a printout. Its first part is enough.")
    return read_text(printout)


def after_earlier_runs(script: Script, start: Start, runs: int) -> tuple[Start, list[str]]:
    """They are made in a copy of the script's folder, and leave only their draws and answers."""
    with Workers(script, [], keyboard := Keyboard(), 1, math.inf) as workers:
        return Job("", math.inf, start, runs).start_of(script, workers, math.inf), keyboard.answers


@contextmanager
def progress(total: float, is_wanted: bool) -> Iterator[Callable[[float, str], None]]:
    if not (is_wanted and is_watched()):
        yield lambda done, text: None
        return
    from tqdm import tqdm

    with tqdm(total=total, leave=False, delay=1, bar_format="{bar:20}| {elapsed} {desc}") as bar:

        def show(done: float, text: str) -> None:
            bar.set_description_str(text, refresh=False)
            bar.update(min(done, total) - bar.n)

        yield show

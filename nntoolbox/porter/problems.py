"""What stops a port, and the limits on its input."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

LARGEST_SOURCE = 2_000_000  # bytes
DEEPEST_NESTING = 60  # of blocks and brackets, and of scripts that call scripts
DEEPEST_LOOPS = 16  # Python itself stops at 20
LONGEST_CHAIN = 500  # operators in a row
MOST_STATEMENTS = 200_000  # with every called script written out


class Place(NamedTuple):
    """A line of a MATLAB file; or, without one, a whole file."""

    path: Path
    line: int = 0
    text: str = ""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else str(self.path)

    def excerpt(self) -> str:
        text = "".join(c if c.isprintable() else " " for c in self.text.strip()[:101])
        return text if len(text) <= 100 else f"{text[:97]}..."


class Problem(NamedTuple):
    place: Place
    cause: str  # by which a folder's table counts them
    detail: str = ""  # the rest of the message, from its first punctuation on

    @property
    def reason(self) -> str:
        return self.cause + self.detail

    def __str__(self) -> str:
        excerpt = f"\n    {self.place.excerpt()}" if self.place.line else ""
        return f"{self.place}: {self.reason}{excerpt}"


def syntax_error(place: Place, column: int, detail: str) -> Problem:
    return Problem(place, "syntax error", f" at column {column}: {detail}")


class PortError(Exception):
    """Nothing can be written: for these problems of files, or for a fault in the command itself."""

    def __init__(self, *faults: Problem | str) -> None:
        self.problems = sorted({fault for fault in faults if isinstance(fault, Problem)})
        texts = [fault for fault in faults if isinstance(fault, str)]
        super().__init__("\n".join(filter(None, [report(self.problems), *texts])))


class Gaps(PortError):
    """Some lines are unsupported, and the rest could be ported."""


def report(problems: Iterable[Problem]) -> str:
    """In order. A reason that recurs in a file is told once, with its other lines."""
    alike: dict[tuple[Path, str], list[Problem]] = {}
    for problem in sorted(set(problems)):
        alike.setdefault((problem.place.path, problem.reason), []).append(problem)
    lines, told = [], set()
    for first, *others in alike.values():
        is_told = first.reason in told and len(first.detail) > 100
        lines.append(str(first._replace(detail="") if is_told else first))
        if others:
            numbers = ", ".join(str(other.place.line) for other in others)
            lines.append(f"    and at line{'s' * (len(others) > 1)} {numbers}")
        told.add(first.reason)
    return "\n".join(lines)


class Diagnostics:
    """Where the translation of one script or function is, and what it has had to refuse there."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self._problems: list[Problem] = []

    def note(self, cause: str, detail: str = "") -> None:
        self._problems.append(Problem(self.place, cause, detail))

    def take(self) -> tuple[Problem, ...]:
        """The problems of the line in hand."""
        problems, self._problems = tuple(self._problems), []
        return problems

"""The closing table of a folder: what became of each file, and the commonest reasons."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from ..problems import Problem

_COMMONEST = 10


class Outcome(NamedTuple):
    path: Path  # from the top of the folder
    state: str
    note: str = ""
    problems: Sequence[Problem] = ()  # why it failed, if it did

    def reasons(self) -> list[str]:
        """Each different one, cut short to fit the table."""
        return [*dict.fromkeys(shorten(p.cause, 70, placeholder="...") for p in self.problems)]


def table(outcomes: list[Outcome]) -> str:
    lines = []
    for outcome in outcomes:
        reasons = outcome.reasons()
        more = f", and {len(reasons) - 1} more" if len(reasons) > 1 else ""
        note = reasons[0] + more if reasons else outcome.note
        lines.append(f"{outcome.state:9}  {outcome.path.as_posix()}" + (note and f"  ({note})"))
    states = Counter(outcome.state for outcome in outcomes)
    lines += ["", ", ".join(f"{count} {state}" for state, count in states.most_common()) + "."]
    if counts := Counter(reason for outcome in outcomes for reason in outcome.reasons()):
        lines += ["", "Commonest reasons, with the number of files:"]
        lines += [f"{count:4}  {reason}" for reason, count in counts.most_common(_COMMONEST)]
    return "\n".join(lines)

"""The closing table of a folder: what became of each file, and the commonest reasons."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

_REASON = re.compile(r"^\S.*?\.(?:[mM]|py|ipynb)(?::\d+)?:? (?:error: )?(.*)", re.MULTILINE)
_COMMONEST = 10


class Outcome(NamedTuple):
    path: Path  # from the top of the folder
    state: str
    note: str = ""
    failure: str = ""  # the whole report, if it failed

    def reasons(self) -> list[str]:
        """Its failure's messages, without their places and advice."""
        messages = _REASON.findall(self.failure) or self.failure.splitlines()[:1]
        heads = (re.split(r"[:;.] | at column| \(", message)[0] for message in messages)
        return [*dict.fromkeys(head[:70] for head in heads)]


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

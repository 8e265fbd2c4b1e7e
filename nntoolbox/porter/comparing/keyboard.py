"""Answers to a script's questions. Each is asked once, however often the script is run."""

import sys
import threading

from .numbers import plain


class Keyboard:
    def __init__(self, printout: str = "", asks: bool = True) -> None:
        self.answers: list[str] = []
        self._lines, self._asks = iter(plain(printout).splitlines()), asks
        self._lock = threading.Lock()

    def __call__(self, number: int, prompt: str) -> str | None:
        with self._lock:
            if number == len(self.answers) and (typed := self._typed(prompt)) is not None:
                self.answers.append(typed)
            return self.answers[number] if number < len(self.answers) else None

    def _typed(self, prompt: str) -> str | None:
        """What follows the question in the printout; or else what the user types."""
        question, lines = plain(prompt).strip().rpartition("\n")[2], list(self._lines)
        for k, line in enumerate(lines if question else []):
            if answer := line.partition(question)[2].strip():
                self._lines = iter(lines[k + 1 :])
                return answer
        self._lines = iter(lines)
        if not (self._asks and sys.stdin):
            return None
        if sys.stdin.isatty():
            print(f"\n{prompt}", end="", file=sys.stderr, flush=True)
        try:
            line = sys.stdin.readline()
        except OSError:
            return None
        return line.rstrip("\r\n") if line else None

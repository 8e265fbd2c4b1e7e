"""What one part of a program learns that others depend on."""

from collections.abc import Hashable
from pathlib import Path

from .knowledge import May


class Facts:
    """They only ever grow. A program is translated again until a pass has added none."""

    def __init__(self) -> None:
        self.grew = False
        self.assume_anything = False
        self.has_globals = False
        self.names: set[str] = set()  # variables that no assignment shows, such as loaded ones
        self.saved: dict[str, dict[str, May] | None] = {}  # None where the contents vary
        self.on_disk: dict[Path, dict[str, May] | None] = {}  # None if it is no MAT-file
        self._may: dict[Hashable, May] = {}

    def may(self, key: Hashable) -> May:
        """What a parameter or global may hold. Numbers, and what else the program puts there."""
        return May.ANYTHING if self.assume_anything else self._may.get(key, May.NUMBER)

    def allow(self, key: tuple[object, str], may: May) -> None:
        if key[0] == "global" and not self.has_globals:
            self.has_globals = self.grew = True
        if may not in self.may(key):
            self._may[key], self.grew = self.may(key) | may, True

    def name(self, name: str) -> None:
        self.grew |= name not in self.names
        self.names.add(name)

    def save(self, file: str, variables: dict[str, May], append: bool) -> None:
        old = self.saved.get(file, {})
        new = None
        if old is not None and not append and (not old or old.keys() == variables.keys()):
            new = {name: may | old.get(name, May.NUMBER) for name, may in variables.items()}
        self.grew |= file not in self.saved or new != old
        self.saved[file] = new

"""Which function a name means in one file: one of its own, another file, or MATLAB's."""

from pathlib import Path

from ...matlab.absent import ABSENT, why_absent
from ...matlab.registry import BUILTINS
from ..translate import idioms, lifetimes, spectra  # noqa: F401  they register themselves
from ..translate.calls import SPECIALS
from ..translate.commands import COMMANDS
from .search import Meaning, SearchPath

_WITH_CAPITALS = {"Inf", "NaN", "MException", "getReport"}


def is_provided(name: str) -> bool:
    return any(name.lower() in table for table in (BUILTINS, SPECIALS, COMMANDS))


def is_function(name: str) -> bool:
    """Whether MATLAB or the toolbox has it in some letter case, even if it is not supported."""
    return is_provided(name) or name.lower() in ABSENT


def is_matlabs(name: str) -> bool:
    """Whether MATLAB or one of its toolboxes has a function that is spelt exactly so."""
    return name in _WITH_CAPITALS or (
        name.islower() and bool(is_function(name) or why_absent(name))
    )


class Lookup:
    def __init__(self, search: SearchPath, path: Path, titles: list[str]) -> None:
        self._search, self._path, self._titles = search, path, titles

    def title(self, name: str) -> str | None:
        """The function of this file that the name means, if any."""
        if name in self._titles:
            return name
        alike = [title for title in self._titles if title.lower() == name.lower()]
        if len(alike) != 1 or is_matlabs(name):
            return None
        return None if any(path.stem == name for path in self.files(name).files) else alike[0]

    def files(self, name: str) -> Meaning:
        return self._search.meaning(self._path, name, is_matlabs(name))

    def supplied(self, name: str) -> Path | None:
        """Python stands in only for what is lacking, since a port by hand may lie there too."""
        if not name.isidentifier() or (is_provided(name) and name not in ABSENT):
            return None
        path = self._search.supplied(name)
        return path if path and not (self.title(name) or self.files(name).files) else None

    def is_opaque(self, name: str) -> bool:
        """Whether there is no MATLAB to read: it is Python, or is written as the script runs."""
        return self._search.is_written(name) or bool(self.supplied(name))

    def has_file(self, name: str) -> bool:
        return bool(self.title(name) or self.files(name).files or self.is_opaque(name))

    def hides_another(self, name: str) -> bool:
        """Whether the name means a function that only this file sees, and another one elsewhere."""
        outside = self._search.meaning(None, name, is_matlabs(name)).files
        inside = [self._path] if self.title(name) else self.files(name).files
        return inside != outside and bool(outside or is_function(name))

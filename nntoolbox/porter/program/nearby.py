"""The files around a script that are off its path, and which of them has a name that it lacks."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

from ...files.loading import stored_variables
from ...files.paths import variable_name
from ..problems import LARGEST_SOURCE

SHEETS = (".xls", ".xlsx")
_TABLES = (".txt", ".dat", ".data", ".csv", *SHEETS)
# The script may lie among the downloads.
_MOST_SEEN, _MOST_READ, _LARGEST_READ = 10_000, 200, 50_000_000
_FUNCTION_FILE = re.compile(r"\s*function\b")
_TARGETS = re.compile(r"(?:^|[;,]) *(?:(\w+)(?:[({.][^=\n]*)? *|\[([\w ,~]+)\] *)=(?!=)", re.M)


def _below(top: Path) -> Iterator[Path]:
    """The nearest first, without the folders that MATLAB keeps off its path."""
    folders = [top]
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                yield (path := folder / entry.name)
                is_apart = entry.name == "private" or entry.name.startswith((".", "@", "+", "__"))
                if entry.is_dir(follow_symlinks=False) and not is_apart:
                    folders.append(path)


@lru_cache(maxsize=4096)
def _variables(path: Path, size: int, time: int) -> frozenset[str]:
    """What a file would bring in. It only serves a hint, so a script is not parsed."""
    suffix = path.suffix.lower()
    if suffix == ".mat" and size < _LARGEST_READ:
        with suppress(ValueError):
            return frozenset(stored_variables(path.absolute()))
    if suffix == ".m" and size < LARGEST_SOURCE:
        code = re.sub("%.*", "", path.read_text("latin-1").removeprefix("\xef\xbb\xbf"))
        targets = [] if _FUNCTION_FILE.match(code) else _TARGETS.findall(code)
        return frozenset(re.findall(r"\w+", " ".join(map(" ".join, targets))))
    return frozenset([variable_name(path)] if suffix in _TABLES else [])


class Nearby:
    """``top`` is the folder that the user gave, or else the script's own."""

    def __init__(self, script: Path, top: Path | None) -> None:
        self._script, self._top = script, top or script.parent

    @cached_property
    def _inside(self) -> list[Path]:
        return [*islice(_below(self._top), _MOST_SEEN)]

    @cached_property
    def _around(self) -> list[Path]:
        """Those beside the script first, and last the folder above and its other folders."""
        home = self._script.parent
        above = Path(os.path.normpath(home / ".."))
        outside = (p for p in islice(_below(above), _MOST_SEEN) if above in p.parents[:2])
        paths = [*sorted(self._inside, key=lambda path: path.parent != home), *outside]
        wanted = (path for path in paths if path.suffix.lower() in (".m", ".mat", *_TABLES))
        once = {os.path.abspath(self._script): self._script}
        return [p for p in wanted if once.setdefault(os.path.abspath(p), p) is p]

    @cached_property
    def _above(self) -> list[Path]:
        top = Path(os.path.normpath(self._script.parent / "../.."))
        return [*self._around, *islice(_below(top), _MOST_SEEN)]

    def functions(self, name: str) -> list[Path]:
        """The files of this name in the folder that was given, and below it."""
        return [path for path in self._inside if path.name == f"{name}.m" and path.is_file()]

    def function_outside(self, name: str) -> Path | None:
        """For a hint alone, since a folder above may hold another's work."""
        return next((path for path in self._above if path.name == f"{name}.m"), None)

    def giving(self, name: str) -> list[Path]:
        """The nearest data files that hold this variable, and scripts that assign it."""
        found = []
        for path in self._around[:_MOST_READ]:
            with suppress(OSError):
                status = path.stat()
                if name in _variables(path.absolute(), status.st_size, status.st_mtime_ns):
                    found.append(path)
        return [path for path in found if path.parent == found[0].parent]

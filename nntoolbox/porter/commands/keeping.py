"""The folder that keeps the results of running a course."""

import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from . import tree

_LIST = (
    ".nntoolbox-results"  # what the last run wrote, since the folder may hold the user's files too
)
_LOG = "output.txt"


def stamps(top: Path) -> dict[Path, tuple[int, int]]:
    """The time and size of every file."""
    files = ((path, path.stat()) for path in top.rglob("*") if path.is_file())
    return {path: (status.st_mtime_ns, status.st_size) for path, status in files}


class Keeper:
    """Gives each script a folder, and each file a name that no other result has."""

    def __init__(self, output: Path, scripts: Iterable[Path]) -> None:
        self._output = output
        self._folders = {name: output / name.with_suffix("") for name in scripts}
        self._written: set[Path] = set()
        self._taken: set[str] = set()  # files and folders, in lower case
        self._remove_last_run()
        for folder in self._folders.values():
            self._take(folder / _LOG)

    def _remove_last_run(self) -> None:
        """Only what is still as that run left it."""
        with suppress(FileNotFoundError, ValueError):
            listed = json.loads((self._output / _LIST).read_text("utf-8"))
            for path, stamp in stamps(self._output).items():
                if listed.get(path.relative_to(self._output).as_posix()) == list(stamp):
                    path.unlink()
                    for folder in path.relative_to(self._output).parents[:-1]:
                        with suppress(OSError):
                            (self._output / folder).rmdir()

    def _take(self, path: Path) -> None:
        self._taken |= {
            str(path).lower(),
            *(f"{folder}{os.sep}".lower() for folder in path.parents),
        }

    def _is_taken(self, path: Path) -> bool:
        names = (f"{path}{os.sep}", path, *path.parents)
        return any(str(name).lower() in self._taken for name in names)

    def log(self, script: Path) -> Path:
        """The file for what this script prints."""
        self._folders[script].mkdir(parents=True, exist_ok=True)
        self._written.add(log := self._folders[script] / _LOG)
        return log

    def keep(self, script: Path, home: Path, files: Iterable[Path]) -> None:
        """Copy what a script wrote while it ran in ``home``. Its own folder's files go first."""
        folder = self._folders[script]
        for file in sorted(files, key=lambda file: (not file.is_relative_to(home), file)):
            short = file.relative_to(os.path.commonpath([file, home]))
            name = short
            while self._is_taken(folder / name):
                name = Path(f"written_{name}")
            tree.copy(file, folder / name)
            self._take(folder / name)
            self._written.add(folder / name)
            if name != short or not file.is_relative_to(home):
                called = Path(os.path.relpath(file, home)).as_posix()
                print(f"{script.as_posix()}: {called} is kept as {folder / name}", file=sys.stderr)

    def close(self) -> None:
        """List this run's files for the next, and name those that could be taken for them."""
        found, folders = stamps(self._output), set(self._folders.values())
        ours = {
            p.relative_to(self._output).as_posix(): found[p] for p in self._written & set(found)
        }
        self._output.mkdir(parents=True, exist_ok=True)
        (self._output / _LIST).write_text(json.dumps(ours), "utf-8")
        folders |= {path.parent for path in found if path.name == _LOG}
        for path in sorted(set(found) - self._written):
            if folders.intersection(path.parents):
                print(f"{path} is not from this run", file=sys.stderr)

"""A copy of a script's folder, so that no run writes among the user's files."""

import itertools
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

# Past these, only the files that the script names are copied: it may lie among the downloads.
_MOST_FILES, _MOST_BYTES, _MOST_SEEN = 2000, 100_000_000, 30_000
_WRITES = os.O_WRONLY | os.O_RDWR
_CHANGES = {  # Python's audit events, and which of their arguments are changed paths
    "open": [0], "os.remove": [0], "os.rmdir": [0], "os.mkdir": [0], "os.truncate": [0],
    "os.rename": [0, 1], "os.link": [1], "os.symlink": [1], "sqlite3.connect": [0],
}  # fmt: skip


def _below(top: Path, without: Path) -> Iterator[Path]:
    """The nearest first."""
    folders = [top]
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if not path.name.startswith(".") and path.name != "__pycache__" and path != without:
                    yield path
                    if path.is_dir() and not folder.resolve().is_relative_to(path.resolve()):
                        folders.append(path)


class Sandbox:
    """Each path has its twin under ``root``, so that ``..`` leads where it should."""

    def __init__(self, root: Path, folder: Path, code: str) -> None:
        self._root, self._folder, self._words = root, folder, set(re.findall(r"\w+", code.lower()))
        self._originals: dict[Path, Path] = {}
        self._changed: set[Path] = set()
        self._brought: set[Path] = set()
        self._files = self._bytes = 0
        self.home = self._twin(folder)
        self._bring(folder)
        if re.search(r"parents\[|parent\.parent|dirname\([\w.]*dirname", code):
            self._bring(folder.parent)

    def _twin(self, path: Path) -> Path:
        return self._root / re.sub(r"\W", "", path.anchor) / path.relative_to(path.anchor)

    def _bring(self, folder: Path) -> None:
        if folder in self._brought:
            return
        self._brought.add(folder)
        self._twin(folder).mkdir(parents=True, exist_ok=True)
        for path in itertools.islice(_below(folder, self._root.parent), _MOST_SEEN):
            with suppress(OSError):
                size, twin = path.stat().st_size, self._twin(path)
                is_named = self._words.issuperset(
                    re.findall(r"[^\W\d]\w*", path.stem.lower()) or [""]
                )
                has_room = self._files < _MOST_FILES and self._bytes + size <= _MOST_BYTES
                if twin not in self._originals and (is_named or has_room):
                    self._files, self._bytes = self._files + 1, self._bytes + size
                    self._copy(path, twin)

    def _copy(self, path: Path, twin: Path) -> None:
        self._originals[twin] = path
        (twin if path.is_dir() else twin.parent).mkdir(parents=True, exist_ok=True)
        if path.is_file():
            shutil.copyfile(path, twin)

    def moved(self, text: str) -> str:
        """Text of the script. If it names a place outside the folder, that is copied too."""
        if len(text) < 260 and text.isprintable() and re.search(r"[/\\]|\.\.", text):
            with suppress(OSError):
                named = Path(os.path.expanduser(text.replace("\\", "/")))
                path = Path(os.path.abspath(self._folder / named))
                folder = path if path.is_dir() else path.parent
                is_outside = named.is_absolute() or ".." in named.parts
                if is_outside and folder.is_dir() and folder != folder.parent:
                    self._bring(folder)
                    if named.is_absolute():
                        return str(self._twin(path)) + os.sep * text.endswith(("/", "\\"))
        return text

    def close(self) -> None:
        """From now on this process writes only here, however a path was computed."""
        tempfile.tempdir, sys.dont_write_bytecode = str(self._root), True
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[object, ...]) -> None:
        if event not in _CHANGES or (event == "open" and not int(str(args[2])) & _WRITES):
            return
        for name in (args[k] for k in _CHANGES[event]):
            if isinstance(name, (str, bytes, os.PathLike)) and name != os.devnull:
                path = Path(os.path.abspath(os.fsdecode(name)))
                if path.is_relative_to(self._root):
                    self._changed.add(path)
                elif not ("matplotlib" in str(path.parent) or path.is_dir()):  # its list of fonts
                    raise PermissionError(f"nothing is written to {path} while comparing")

    def restore(self) -> None:
        """Undo what the last run wrote."""
        for twin in sorted(self._changed):
            with suppress(OSError):
                if twin in self._originals:
                    self._copy(self._originals[twin], twin)
                elif twin.is_file():
                    twin.unlink()
                elif not any(kept.is_relative_to(twin) for kept in [self.home, *self._originals]):
                    shutil.rmtree(twin)
        self._changed.clear()

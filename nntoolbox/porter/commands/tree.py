"""The files of a course's folder."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

_CLUTTER = ("__pycache__", "__MACOSX")


def _in_order(path: Path) -> list[str]:
    """lab2 comes before lab10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.stem.lower()), path.name]


def entries(top: Path, without: Path | None = None) -> list[Path]:
    """All that is not hidden, named from ``top``, each folder before what it holds."""

    def below(folder: Path, above: set[Path]) -> Iterator[Path]:
        for path in sorted(folder.iterdir(), key=_in_order):
            if path.name.startswith(".") or path.name in _CLUTTER:
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and (real := path.resolve()) not in above:  # links may go in circles
                yield path
                yield from below(path, above | {real})

    skipped = {top.resolve(), (without or top).resolve()}
    return [path.relative_to(top) for path in below(top, skipped)]


def is_source(path: Path) -> bool:
    return path.suffix.lower() == ".m" and path.is_file()


def copy(source: Path, target: Path) -> None:
    """A file, or a folder without what it holds. The copy is writable, even from a CD."""
    if source.is_dir():
        target.mkdir(parents=True, exist_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)

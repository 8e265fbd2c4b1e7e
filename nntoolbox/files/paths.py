"""File names as MATLAB on Windows takes them: with either slash and in any letter case."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

FileName: TypeAlias = str | os.PathLike[str]
LARGEST_FILE = 2**30  # bytes
TOOLBOX_DATA = (
    "the toolbox's data sets are not included. Save its variables from MATLAB to a MAT-file "
    "beside the script, and load that"
)

_search_folders: list[Path] = []


def is_toolbox_data(name: str) -> bool:
    return name.endswith("_dataset") or name in ("prprob", "choles_all")


def add_search_folders(*folders: FileName) -> None:
    """Look for data files in these too: after the current folder, before those added earlier."""
    added = [destination(folder).resolve() for folder in folders]
    _search_folders[:] = dict.fromkeys([*added, *_search_folders])


def forget_search_folders() -> None:
    """Look for data files in the current folder alone."""
    _search_folders.clear()


def _portable(file: FileName) -> Path:
    if not isinstance(file, (str, os.PathLike)):
        raise TypeError(f"the name of a file must be text, but is a {type(file).__name__}")
    if os.path.exists(file):
        return Path(file)
    return Path(os.path.expanduser(os.fspath(file).replace("\\", "/")))


def _as_spelled_on_disk(path: Path) -> Path:
    if os.path.exists(path) or not path.name:
        return path
    folder = _as_spelled_on_disk(path.parent)
    if os.path.exists(folder / path.name) or not os.path.isdir(folder):
        return folder / path.name
    alike = sorted(name for name in os.listdir(folder) if name.lower() == path.name.lower())
    if len(alike) > 1:
        raise FileNotFoundError(f"{path} could be {' or '.join(alike)}; spell it as one of them")
    return folder / (alike[0] if alike else path.name)


def destination(file: FileName, suffix: str = "") -> Path:
    """Where to write: a file or folder that differs only in letter case is used again.

    ``suffix`` is added to a name that has none.
    """
    path = _portable(file)
    return _as_spelled_on_disk(path if path.suffix else Path(f"{path}{suffix}"))


def locate(file: FileName, suffixes: Sequence[str] = (".mat",)) -> Path:
    """The file to read, in the current folder or a search folder.

    A name without a suffix is tried with each of ``suffixes`` first.
    """
    path = _portable(file)
    choices = [path] if path.suffix else [*(Path(f"{path}{end}") for end in suffixes), path]
    for choice in choices:
        for folder in (Path(), *_search_folders):
            if os.path.isfile(found := _as_spelled_on_disk(folder / choice)):
                return found
    if PureWindowsPath(path).drive and os.name != "nt":
        raise FileNotFoundError(
            f"there is no file {file}: that is a place on a Windows computer. Put the file "
            f"in the current folder and call it {path.name}"
        )
    why = f": {TOOLBOX_DATA}" if is_toolbox_data(path.stem) else ""
    raise FileNotFoundError(f"there is no file {choices[0].name} in {path.parent.resolve()}{why}")


@contextmanager
def reading(path: Path, verb: str = "read", is_limited: bool = True) -> Iterator[None]:
    """Around the reading of a file: refuse a huge one, and name the file in any ValueError."""
    try:
        if is_limited and path.stat().st_size > LARGEST_FILE:
            raise ValueError("it is larger than the limit of 1 GiB")
        yield
    except ValueError as error:
        raise ValueError(f"cannot {verb} {path}: {error}") from None

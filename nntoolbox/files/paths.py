"""File names as MATLAB on Windows takes them: with either slash and in any letter case."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from ..core.errors import Unsupported, reworded
from .originals import why_not_included

FileName: TypeAlias = str | os.PathLike[str]
TEXT_SUFFIXES = (".txt", ".csv", ".tsv")
LARGEST_FILE = 2**30  # bytes
INCLUDED = Path(__file__).with_name("data")  # the data sets that come with us

_search_folders: list[Path] = []


def variable_name(file: FileName) -> str:
    """The variable that MATLAB makes of a text file's name."""
    name = re.sub(r"[^A-Za-z0-9]", "_", Path(str(file).replace("\\", "/")).stem)
    return (name if name[:1].isalpha() else f"X{name}")[:63]


def is_workbook(data: bytes) -> bool:
    """Whether it starts like .xlsx or .xls."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def search_folders() -> list[Path]:
    """The folders that are looked in after the current one, in order. It is the list itself."""
    return _search_folders


def forget_search_folders() -> None:
    """Look for data files in the current folder alone."""
    _search_folders.clear()


def _portable(file: FileName) -> Path:
    if not isinstance(file, (str, os.PathLike)):
        raise TypeError(f"the name of a file must be text, but is a {type(file).__name__}")
    if os.path.exists(file):
        return Path(file)
    return Path(os.path.expanduser(os.fspath(file).replace("\\", "/")))


def _in_another_case(path: Path) -> list[Path]:
    """What has this name in its folder, if nothing has it exactly."""
    if os.path.exists(path) or not os.path.isdir(path.parent):
        return []
    names = sorted(name for name in os.listdir(path.parent) if name.lower() == path.name.lower())
    return [path.parent / name for name in names if name != path.name]


def _as_spelled_on_disk(path: Path) -> Path:
    if os.path.exists(path) or not path.name:
        return path
    path = _as_spelled_on_disk(path.parent) / path.name
    if len(alike := _in_another_case(path)) > 1:
        names = " or ".join(other.name for other in alike)
        raise FileNotFoundError(f"{path} could be {names}; spell it as one of them")
    return alike[0] if alike else path


def as_on_disk(file: FileName) -> Path:
    """The file or folder that has this name in any letter case; or else the name as it is."""
    return _as_spelled_on_disk(_portable(file))


def destination(file: FileName, suffix: str = "", adds: bool = False) -> Path:
    """Where to write. Its folders may differ in letter case, but the file is the one named.

    ``suffix`` is added to a name that has none. A writer that ``adds`` to a file may mean one in
    another case, as on Windows, or a new one. Either guess could spoil data, so it is refused.
    """
    path = _portable(file)
    path = _as_spelled_on_disk(path.parent) / (path.name + ("" if path.suffix else suffix))
    if alike := _in_another_case(path):
        if alike[0].is_dir():
            return alike[0]
        if adds:
            raise Unsupported(
                f"{path} differs only in letter case from {alike[0].name}. Spell it so to add to "
                "that file, or choose another name"
            )
        print(f"{path} is a new file; {alike[0].name} stays as it is", file=sys.stderr)
    return path


def _could_be_included(path: Path) -> bool:
    return len(path.parts) == 1 and path.suffix.lower() in ("", ".mat")


def included(file: FileName) -> Path | None:
    """The data set of ours that has this name, if there is one."""
    ours = INCLUDED / f"{Path(file).stem.lower()}.mat"
    return ours if _could_be_included(Path(file)) and os.path.isfile(ours) else None


def locate(file: FileName, suffixes: Sequence[str] = (".mat",)) -> Path:
    """The file to read, in the current folder or a search folder.

    A name without a suffix is tried with each of ``suffixes`` first. Those who can read a MAT-file
    get an included data set in the last place.
    """
    path = _portable(file)
    choices = [path] if path.suffix else [*(Path(f"{path}{end}") for end in suffixes), path]
    for choice in choices:
        for folder in (Path(), *_search_folders):
            if os.path.isfile(found := _as_spelled_on_disk(folder / choice)):
                return found
    if ".mat" in suffixes and (ours := included(path)):
        return ours
    if PureWindowsPath(path).drive and os.name != "nt":
        raise FileNotFoundError(
            f"there is no file {file}: that is a place on a Windows computer. Put the file "
            f"in the current folder and call it {path.name}"
        )
    advice = why_not_included(path.stem) if _could_be_included(choices[0]) else None
    why = f": {advice}" if advice and not included(path) else ""
    raise FileNotFoundError(f"there is no file {choices[0].name} in {path.parent.resolve()}{why}")


@contextmanager
def naming(path: Path, verb: str) -> Iterator[None]:
    """Name the file in any ValueError. A limit of ours stays one."""
    try:
        yield
    except ValueError as error:
        raise reworded(error, f"cannot {verb} {path}: {error}") from None


@contextmanager
def reading(path: Path, verb: str = "read", is_limited: bool = True) -> Iterator[None]:
    """``naming``, which first refuses a huge file."""
    with naming(path, verb):
        if is_limited and path.stat().st_size > LARGEST_FILE:
            raise Unsupported("it is larger than the limit of 1 GiB")
        yield

"""MATLAB's search path."""

import os
import re
from pathlib import Path

from ...core.containers import Value
from ...files.paths import add_search_folders, as_on_disk, locate
from ..registry import builtin, helper

BETWEEN_FOLDERS = r";|(?<!\b[A-Za-z]):"  # as on Windows or on Unix, but not after a drive


@builtin("Keyboard, screen and files", results=0)
def addpath(*folders: Value) -> None:
    """MATLAB's ``addpath(folder)``: data files are looked for there too.

    The porter has already found the function files that lie there.

    Examples
    --------
    >>> addpath('data')
    """
    names = [name for text in folders for name in re.split(BETWEEN_FOLDERS, str(text))]
    add_search_folders(*(name for name in names if name and not name.startswith("-")))


@builtin("Keyboard, screen and files")
def genpath(folder: Value) -> str:
    """MATLAB's ``genpath(folder)``: it and all the folders below it, for ``addpath``.

    Examples
    --------
    >>> genpath('.')
    '.'
    """
    return ";".join(map(str, folders_below(as_on_disk(str(folder)))))


def folders_below(top: Path) -> list[Path]:
    """``top`` and its subfolders, but for those that MATLAB keeps off its path."""
    found = []
    for folder, below, _ in os.walk(top):
        below[:] = sorted(n for n in below if n != "private" and not n.startswith((".", "@", "+")))
        found.append(Path(folder))
    return found


@helper
def exist_file(name: str) -> float:
    """MATLAB's ``exist(name, 'file')``: 2 for a file, 7 for a folder, and otherwise 0.

    Examples
    --------
    >>> exist_file('nothing.mat'), exist_file('.')
    (0.0, 7.0)
    """
    if name and as_on_disk(name).is_dir():
        return 7.0
    try:
        locate(name, suffixes=(".m",))
    except FileNotFoundError:
        return 0.0
    return 2.0

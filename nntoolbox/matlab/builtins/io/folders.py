"""Folders and the names of files."""

import datetime
import os
import re
from pathlib import Path

import numpy as np

from ....core.containers import Struct, Value, cell_of, is_cell, structs
from ....core.errors import Unsupported
from ....core.nargout import leading, wanted
from ....files.opened import whole_text
from ....files.paths import as_on_disk, locate
from ....results import Results
from ...registry import builtin
from ..console.screen import printable
from .fileio import GROUP

_FIELDS = ("name", "folder", "date", "bytes", "isdir", "datenum")
_DAY = datetime.timedelta(days=1)


@builtin("Sizes and tests", gives="truth")
def isfile(file: str) -> bool:
    """MATLAB's ``isfile(file)``.

    >>> isfile('nothing.mat')
    False
    """
    return os.path.isfile(as_on_disk(file))


@builtin("Sizes and tests", aliases="isdir")
def isfolder(folder: str) -> bool:
    """MATLAB's ``isfolder(folder)``.

    >>> isfolder('.')
    True
    """
    return bool(folder) and os.path.isdir(as_on_disk(folder))


@builtin(GROUP, quiet=True)
def mkdir(parent: str, folder: str = "") -> bool:
    """MATLAB's ``mkdir(folder)`` and ``mkdir(parent, folder)``.

    >>> mkdir('results')
    True
    """
    as_on_disk(os.path.join(parent, folder)).mkdir(parents=True, exist_ok=True)
    return True


@builtin(GROUP)
def pwd() -> str:
    """MATLAB's ``pwd``: the current folder.

    >>> isfolder(pwd())
    True
    """
    return os.getcwd()


@builtin(GROUP)
def filesep() -> str:
    """MATLAB's ``filesep``: the slash of this system.

    >>> len(filesep())
    1
    """
    return os.sep


def _joined(parts: list[Value]) -> str:
    if not all(isinstance(part, str) for part in parts):
        raise TypeError("the parts of a file's name must be text")
    path = os.sep.join(str(part) for part in parts if part)
    return re.sub(r"(?<=.)[/\\]+|^[/\\]", lambda _: os.sep, path)


@builtin(GROUP)
def fullfile(first: Value, *rest: Value) -> Value:
    """MATLAB's ``fullfile(folder, ..., name)``. A cell array of names gives one of paths.

    >>> fullfile('data', 'a.txt') == f'data{filesep()}a.txt'
    True
    """
    parts = [first, *rest]
    if not any(map(is_cell, parts)):
        return _joined(parts)
    paths = np.broadcast_arrays(*(np.array(part, dtype=object) for part in parts))
    names = zip(*(path.ravel("F") for path in paths))
    return cell_of((_joined(list(name)) for name in names), paths[0].shape)


@builtin(GROUP, results=3)
def fileparts(file: str, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[folder, name, suffix] = fileparts(file)``, with either slash.

    >>> fileparts('data/run.1.txt', nargout=3)
    Results('data', 'run.1', '.txt')
    """
    cut = max(file.rfind("/"), file.rfind("\\")) + 1
    folder, name = file[:cut], file[cut:]
    if not re.fullmatch(r"([A-Za-z]:)?.?", folder):  # a root keeps its slash
        folder = folder[:-1]
    dot = name.rfind(".") if "." in name else len(name)
    return leading([folder, name[:dot], name[dot:]], wanted(nargout, 3))


@builtin(GROUP)
def fileread(file: str) -> str:
    """MATLAB's ``fileread(file)``: all its text.

    >>> save('a.txt', A=1)
    >>> fileread('a.txt')
    '1.0\\n'
    """
    return whole_text(locate(file, ()))


def _entry(folder: Path, name: str) -> Struct:
    path = folder / name
    status = path.stat() if path.exists() else path.lstat()
    changed = datetime.datetime.fromtimestamp(int(status.st_mtime))
    return Struct(
        name=name,
        folder=str(folder.resolve()),
        date=changed.strftime("%d-%b-%Y %H:%M:%S"),
        bytes=np.float64(0 if path.is_dir() else status.st_size),
        isdir=path.is_dir(),
        datenum=np.float64((changed - datetime.datetime.min) / _DAY + 367),
    )


@builtin(GROUP, quiet=True, counts_zero=True)
def dir(pattern: str = ".", *, nargout: int = 1) -> Value | None:
    """MATLAB's ``dir(folder)`` and ``dir('*.txt')``: a column of structs with ``name``, ``folder``,
    ``date``, ``bytes``, ``isdir`` and ``datenum``. Letter case is ignored, as on Windows.

    >>> save('a.txt', A=1)
    >>> dir('*.TXT').name
    'a.txt'
    """
    path = as_on_disk(pattern)
    folder, wildcard = (path, "*") if os.path.isdir(path) else (path.parent, path.name)
    if "*" in str(folder):
        raise Unsupported("dir takes * in the file's name only; go through the folders in a loop")
    wildcard = "*" if wildcard == "*.*" else wildcard
    fits = re.compile(".*".join(map(re.escape, wildcard.split("*"))), re.IGNORECASE).fullmatch
    inside = sorted(os.listdir(folder), key=str.upper) if folder.is_dir() else None
    names = [] if inside is None else [name for name in [".", "..", *inside] if fits(name)]
    if nargout == 0:
        print(printable("\n".join(names)))
        return None
    entries = [_entry(folder, name) for name in names]
    return entries[0] if len(entries) == 1 else structs(entries, (len(entries), 1), _FIELDS)

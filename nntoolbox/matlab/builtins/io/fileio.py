"""Open files: opening them, writing to them and reading their lines."""

import itertools
from collections.abc import Sequence

import numpy as np

from ....core.checks import scalar
from ....core.containers import Value
from ....core.nargout import leading, wanted
from ....files.opened import OpenFile
from ....results import Results
from ...registry import builtin

GROUP = "Data files"
_FAILED = -1
_files: dict[int, OpenFile] = {}
_last_failure = [""]


def opened(file: Value) -> OpenFile:
    """The file that ``fopen`` gave this number."""
    if isinstance(file, str):
        raise TypeError(f"{file[:30]!r} is text, but must be the number that fopen gave")
    number = scalar(file, "the file number")
    if number == _FAILED:
        raise ValueError(f"the file number is -1, because fopen failed: {_last_failure[0]}")
    if number not in _files:
        raise ValueError(f"{number:g} is not the number of an open file")
    return _files[int(number)]


def _check_fopen(texts: Sequence[str | None], nargout: int) -> str | None:
    if nargout > 2 or list(texts) == ["all"]:
        return "fopen cannot list or describe open files; keep their names and numbers in variables"
    return None


@builtin(GROUP, results=2, check=_check_fopen, gives="number")
def fopen(
    file: str, mode: str = "r", byte_order: str = "n", encoding: str = "", *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``[number, message] = fopen(file, mode, byte_order, encoding)``. The number
    is -1 if the file cannot be opened.

    >>> print(fopen('nothing.txt'))
    -1.0
    """
    results = wanted(nargout, 2)
    number, message = next(k for k in itertools.count(3) if k not in _files), ""
    try:
        _files[number] = OpenFile(file, mode, encoding or None, byte_order)
    except OSError as error:
        number, message = _FAILED, str(error)
        _last_failure[0] = message
    return leading([np.float64(number), message], results)


@builtin(GROUP, quiet=True, gives="number")
def fclose(file: Value) -> float:
    """MATLAB's ``fclose(file)`` and ``fclose('all')``.

    >>> print(fclose('all'))
    0.0
    """
    is_all = isinstance(file, str) and file.lower() == "all"
    closing = list(_files.values()) if is_all else [opened(file)]
    for number in [number for number, stream in _files.items() if stream in closing]:
        _files.pop(number).close()
    return np.float64(0)


def write(file: Value, text: str) -> None:
    """To a file's number, or, as in MATLAB 4, at the end of the file of that name."""
    if isinstance(file, str):
        named = OpenFile(file, "at", None)
        named.write(text)
        named.close()
    else:
        opened(file).write(text)


@builtin(GROUP)
def fgets(file: Value) -> str | float:
    """MATLAB's ``fgets(file)``: the next line with its line end, or -1 after the last.

    >>> save('a.txt', A=[[1], [2]])
    >>> fgets(fopen('a.txt'))
    '1.0\\n'
    """
    return opened(file).line() or np.float64(-1)


@builtin(GROUP)
def fgetl(file: Value) -> str | float:
    """MATLAB's ``fgetl(file)``: the next line without its line end, or -1 after the last.

    >>> save('a.txt', A=[[1], [2]])
    >>> fgetl(fopen('a.txt'))
    '1.0'
    """
    line = fgets(file)
    return line.rstrip("\r\n") if isinstance(line, str) else line


@builtin(GROUP)
def feof(file: Value) -> float:
    """MATLAB's ``feof(file)``: 1 if all has been read, and otherwise 0.

    >>> save('a.txt', A=1)
    >>> print(feof(fopen('a.txt')))
    0.0
    """
    stream = opened(file)
    return np.float64(len(stream.text()) <= stream.position)


@builtin(GROUP, results=0)
def frewind(file: Value) -> None:
    """MATLAB's ``frewind(file)``: go back to the start.

    >>> frewind(fopen('a.txt', 'w+'))
    """
    opened(file).rewind()

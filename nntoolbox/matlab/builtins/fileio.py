"""Open files, and writing to them."""

import itertools
import os
import re
import sys
from typing import IO, Any

from ...core.checks import count
from ..registry import builtin
from .console import printable
from .strings import sprintf

_files: dict[int, IO[str]] = {}


@builtin("Keyboard, screen and files", quiet=True)
def fprintf(first: Any, *args: Any) -> int:
    """MATLAB's ``fprintf(template, ...)`` and ``fprintf(file, template, ...)``. It returns the
    number of bytes.

    Examples
    --------
    >>> _ = fprintf('%d epochs', 40)
    40 epochs
    """
    if (
        isinstance(first, str)
        and re.fullmatch(r"[^%\s]+\.\w+", first)
        and args
        and isinstance(args[0], str)
    ):
        with open(first, "a", encoding="utf-8") as file:  # MATLAB 4 took a file's name here
            return file.write(sprintf(*args))
    if isinstance(first, str):
        first, args = 1, (first, *args)
    stream = {1: sys.stdout, 2: sys.stderr, **_files}.get(count(first, "the file number"))
    if stream is None:
        raise ValueError("the first argument of fprintf is neither a format nor an open file")
    text = sprintf(*args)
    stream.write(printable(text) if stream is sys.stdout else text)
    if stream is not sys.stdout:
        stream.flush()  # scripts often forget fclose
    return len(text.encode())


@builtin("Keyboard, screen and files")
def fopen(file: Any, mode: Any = "r") -> int:
    """MATLAB's ``fopen(file, 'w')`` and ``fopen(file, 'a')``, for ``fprintf``. Read with ``load``.

    Examples
    --------
    >>> fclose(fopen('log.txt', 'w'))
    0
    """
    if mode[:1].lower() not in ("w", "a"):
        raise ValueError("fopen is supported for writing only; read numbers with load")
    number = next(k for k in itertools.count(3) if k not in _files)
    _files[number] = open(file, mode[0].lower(), encoding="utf-8")  # noqa: SIM115
    return number


@builtin("Keyboard, screen and files", quiet=True)
def fclose(file: Any) -> int:
    """MATLAB's ``fclose(file)`` and ``fclose('all')``.

    Examples
    --------
    >>> fclose('all')
    0
    """
    for number in list(_files) if isinstance(file, str) else [count(file, "the file number")]:
        _files.pop(number).close()
    return 0


@builtin("Sizes and tests")
def isfile(file: Any) -> Any:
    """MATLAB's ``isfile(file)``.

    Examples
    --------
    >>> isfile('nothing.mat')
    False
    """
    return os.path.isfile(file)

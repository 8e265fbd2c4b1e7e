"""``load`` and ``save``."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ..core.checks import conform, numbers
from .atomic import replace_file
from .matfile import append_variables, is_mat, read_variables, write_variables
from .textfile import read_matrix, write_matrices

LARGEST_FILE = 2**30  # bytes
TEXT_SUFFIXES = (".txt", ".csv", ".tsv")
_VERSIONS = ("-v4", "-v6", "-v7")
_OPTIONS = (*_VERSIONS, "-mat", "-ascii", "-double", "-tabs", "-append")


def locate(file: str | os.PathLike[str]) -> Path:
    """The file that MATLAB on Windows would open: ``.mat`` is implied, and case is ignored."""
    path = Path(file)
    choices = [path] if path.suffix else [Path(f"{path}.mat"), path]
    for choice in choices:
        if choice.is_file():
            return choice
    wanted = {choice.name.lower() for choice in choices}
    alike = [other for other in path.parent.glob("*") if other.name.lower() in wanted]
    if len(alike) == 1 and alike[0].is_file():
        return alike[0]
    raise FileNotFoundError(f"there is no file {choices[0].name} in {path.parent.resolve()}")


def load(file: str | os.PathLike[str], *names: str) -> Any:
    """Read a MAT-file (versions 4 to 7) or a text file of numbers.

    MATLAB: ``load net``, ``load net W1 B1``, ``load data.txt``, ``A = load('data.txt')``.

    Parameters
    ----------
    file : str or Path
        Without a suffix, ``.mat`` is tried first.
    *names : str
        The variables to take from a MAT-file; by default all.

    Returns
    -------
    dict or ndarray (rows, columns)
        From a MAT-file, its variables by name: numbers as 2-D float64, logical arrays as bool
        and text as str. From a text file, its one matrix.

    Examples
    --------
    >>> save('net', W1=[[1, 2]], epochs=40)
    >>> load('net')
    {'W1': array([[1., 2.]]), 'epochs': array([[40.]])}
    """
    path = locate(file)
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError("it is larger than the limit of 1 GiB")
        data = path.read_bytes()
        if is_mat(data):
            return read_variables(data, names)
        if path.suffix.lower() == ".mat" and (
            b"MATLAB 5".startswith(data) or not data.strip(b"\0")
        ):
            raise ValueError("it is empty or truncated. Copy it again, or save it again")
        if names:
            raise ValueError("it is text, which holds one matrix and no named variables")
        return read_matrix(data)
    except ValueError as error:
        raise ValueError(f"cannot load {path}: {error}") from None


def _storable(name: str, value: Any) -> Any:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,62}", name):
        raise ValueError(f"{name!r} is not a MATLAB variable name")
    if isinstance(value, str):
        return value
    if isinstance(value, np.ndarray) and value.dtype in (np.dtype(bool), np.dtype("U1")):
        return np.atleast_2d(value)
    return np.zeros((0, 0)) if value is None else np.atleast_2d(numbers(value, name))


def save(file: str | os.PathLike[str], /, *options: str | Mapping[str, Any], **named: Any) -> None:
    """Write variables to a MAT-file or to text. If that fails, an old file stays whole.

    MATLAB: ``save net W1 B1``, ``save w.txt W1 -ascii``.

    Parameters
    ----------
    file : str or Path
        Without a suffix, ``.mat`` is added. ``.txt``, ``.csv`` and ``.tsv`` mean text.
    *options : str or dict
        ``'-v4'``, ``'-v6'``, ``'-v7'`` or ``'-mat'`` for a MAT-file (version 7 by default);
        ``'-ascii'`` for text, with ``'-tabs'`` between numbers; ``'-append'`` to add to the
        file. A dict gives variables by name.
    **named : array_like or str
        The variables. Numbers are saved as doubles, a 1-D array as a row, None as ``[]``.

    Examples
    --------
    >>> save('weights.txt', W=[[0.1, 2], [3, 4]])
    >>> load('weights.txt')
    array([[0.1, 2. ],
           [3. , 4. ]])
    """
    flags, variables = [], {}
    for option in (*options, named):
        if isinstance(option, Mapping):
            variables.update({name: _storable(name, value) for name, value in option.items()})
        elif isinstance(option, str) and option.lower() in _OPTIONS:
            flags.append(option.lower())
        else:
            raise TypeError(
                "save takes its variables by name, as in save('net', W1=W1, B1=B1), and the "
                f"options {', '.join(_OPTIONS)}; it got {str(option)[:30]!r}"
            )
    if not variables:
        raise TypeError("save was given no variables; name them, as in save('net', W1=W1)")
    path, suffix = Path(file), Path(file).suffix.lower()
    if "-ascii" in flags or (suffix in TEXT_SUFFIXES and not {"-mat", *_VERSIONS} & set(flags)):
        if len(variables) > 1 and "-ascii" not in flags:
            raise ValueError("text holds one matrix: use a .mat file, or '-ascii' to stack them")
        separator = "\t" if "-tabs" in flags else {".csv": ", ", ".tsv": "\t"}.get(suffix, " ")
        matrices = [conform(f"{name}:RxQ", value)[0] for name, value in variables.items()]
        old = path.read_bytes() if "-append" in flags and path.exists() else b""
        old += b"\n" * (old[-1:] not in b"\r\n")
        data = old + write_matrices(matrices, separator)
    else:
        path = path if suffix else Path(f"{path}.mat")
        if "-append" in flags and path.exists():
            data = append_variables(path.read_bytes(), variables)
        else:
            data = write_variables(variables, next((v for v in _VERSIONS if v in flags), "-v7"))
    replace_file(path, data)

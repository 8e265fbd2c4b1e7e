"""``save``."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ..core.checks import Matrix, conform
from ..core.containers import Record, is_cell
from .atomic import append_lines, replace_file
from .mat.file import is_mat, is_version_4, read_variables, write_variables
from .mat.stored import Stored
from .mat.writer import NAME, Savable, as_matrix
from .paths import TEXT_SUFFIXES, FileName, destination, naming

_VERSIONS = ("-v4", "-v6", "-v7")
_OPTIONS = (*_VERSIONS, "-mat", "-ascii", "-double", "-tabs", "-append")


def save(
    file: FileName, /, *options: str | Mapping[str, Savable | Stored], **named: Savable | Stored
) -> None:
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
    **named : array_like, str or dict
        The variables. Numbers are saved as doubles, a 1-D array as a row, None as ``[]``, an
        array of objects as a cell array and a dict as a struct.

    Examples
    --------
    >>> save('weights.txt', W=[[0.1, 2], [3, 4]])
    >>> load('weights.txt')
    array([[0.1, 2. ],
           [3. , 4. ]])
    """
    flags: list[str] = []
    variables: dict[str, Savable | Stored] = {}
    for option in (*options, named):
        if isinstance(option, Mapping):
            variables.update(option)
        elif isinstance(option, str) and option.lower() in _OPTIONS:
            flags.append(option.lower())
        else:
            raise TypeError(
                "save takes its variables by name, as in save('net', W1=W1, B1=B1), and the "
                f"options {', '.join(_OPTIONS)}; it got {str(option)[:30]!r}"
            )
    if not variables:
        raise TypeError("save was given no variables; name them, as in save('net', W1=W1)")
    for name in variables:
        if not NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a MATLAB variable name")
    path = destination(file, "" if "-ascii" in flags else ".mat", adds="-append" in flags)
    is_text = "-ascii" in flags or (
        path.suffix.lower() in TEXT_SUFFIXES and not {"-mat", *_VERSIONS} & set(flags)
    )
    old = path.read_bytes() if "-append" in flags and path.exists() else b""
    with naming(path, "save"):
        if not is_text:
            replace_file(path, _mat(old, variables, flags))
        elif is_mat(old):
            raise ValueError("text cannot be appended to a MAT-file")
        elif old:
            append_lines(path, _text(path, variables, flags))
        else:
            replace_file(path, _text(path, variables, flags).encode())


def _mat(old: bytes, variables: dict[str, Savable | Stored], flags: list[str]) -> bytes:
    version = next((flag for flag in flags if flag in _VERSIONS), "-v7")
    if not old:
        return write_variables(variables, version)
    if not is_mat(old):
        raise ValueError("variables can be appended only to a MAT-file")
    merged = {**read_variables(old), **variables}
    return write_variables(merged, "-v4" if is_version_4(old) else version)


def _text(path: Path, variables: dict[str, Savable | Stored], flags: list[str]) -> str:
    from .text.matrix import write_matrices

    if len(variables) > 1 and "-ascii" not in flags:
        raise ValueError("text holds one matrix: use a .mat file, or '-ascii' to stack them")
    separators = {".csv": ", ", ".tsv": "\t"}
    separator = "\t" if "-tabs" in flags else separators.get(path.suffix.lower(), " ")
    return write_matrices([_table(name, value) for name, value in variables.items()], separator)


def _table(name: str, value: Savable | Stored) -> Matrix:
    value = value.value() if isinstance(value, Stored) else value
    if isinstance(value, (Record, Mapping)) or is_cell(value):
        raise ValueError(f"{name} is a cell array or a struct, which needs a MAT-file")
    matrix = as_matrix(value, name)
    if matrix.dtype.kind == "U":
        matrix = matrix.view(np.uint32)  # MATLAB writes the codes
    table: Matrix = conform(f"{name}:RxQ", matrix)[0]
    return table

"""Variables to and from files."""

import os
from keyword import iskeyword
from typing import Any

from ...files import load
from ...results import Results
from ..registry import helper


@helper
def load_variables(file: Any, *names: str) -> Results:
    """MATLAB's ``load file W B``: those variables of a MAT-file, to be unpacked.

    Examples
    --------
    >>> save('net', W=[[1, 2]], B=3)
    >>> [B] = load_variables('net', 'B')
    >>> B
    array([[3.]])
    """
    return Results(load(file, *names).values())


@helper
def load_matrix(file: Any) -> Any:
    """MATLAB's ``A = load(file)``: the matrix (m, n) in a text file.

    Examples
    --------
    >>> save('data.txt', A=[[1, 2]])
    >>> load_matrix('data.txt')
    array([[1., 2.]])
    """
    contents = load(file)
    if isinstance(contents, dict):
        raise ValueError(
            f"{file} is a MAT-file, which MATLAB would return as a struct, and those are not "
            f"supported. Load its variables by name: load {file} {' '.join(contents)}"
        )
    return contents


@helper
def load_into(variables: dict[str, Any], file: Any) -> None:
    """MATLAB's ``load file`` in a script, for a file that was not there to look at when porting.

    Examples
    --------
    >>> save('net', B=3)
    >>> load_into(globals(), 'net')
    >>> B
    array([[3.]])
    """
    contents = load(file)
    for name, value in (contents if isinstance(contents, dict) else {stem(file): contents}).items():
        variables[name + "_" * iskeyword(name)] = value


def stem(file: str) -> str:
    """The variable that MATLAB makes of a text file's name."""
    name = os.path.splitext(file.replace("\\", "/").rpartition("/")[2])[0]
    name = "".join(c if c.isascii() and c.isalnum() else "_" for c in name)
    return name if name[:1].isalpha() else f"X{name}"


@helper
def existing(variables: dict[str, Any], *names: str) -> dict[str, Any]:
    """For MATLAB's ``save file``: those of the named variables that have a value by now.

    Examples
    --------
    >>> existing({'a': 1, 'b': None}, 'a', 'b', 'c')
    {'a': 1}
    """
    values = {name: variables.get(name + "_" * iskeyword(name)) for name in names}
    return {name: value for name, value in values.items() if value is not None}

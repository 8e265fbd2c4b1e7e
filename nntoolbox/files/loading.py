"""``load``, and the variables of a file one by one."""

from collections.abc import ItemsView, KeysView, ValuesView
from contextlib import AbstractContextManager
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING, overload

from numpy.typing import ArrayLike

from ..core.checks import Matrix
from ..core.containers import Value
from ..core.errors import reworded
from .mat.file import HEADER, is_mat, read_variables, write_variables
from .mat.stored import Stored
from .paths import FileName, is_workbook, locate, reading, variable_name


def is_mat_file(file: FileName) -> bool:
    """Whether the file that ``load`` would find holds named variables. False if there is none."""
    try:
        with locate(file).open("rb") as stream:
            return is_mat(stream.read(HEADER))
    except FileNotFoundError:
        return False


def _loading(path: Path) -> AbstractContextManager[None]:
    """A MAT-file has a limit for each variable instead, so all that ``save`` writes comes back."""
    with path.open("rb") as stream:
        return reading(path, "load", is_limited=stream.read(8) != b"MATLAB 5")


def _contents(path: Path) -> dict[str, Stored] | Matrix:
    data = path.read_bytes()
    if is_mat(data):
        return read_variables(data)
    from .text.matrix import read_matrix

    if is_workbook(data):
        raise ValueError("it is a spreadsheet or an archive. Read a spreadsheet with xlsread")
    if data.startswith(b"version https://git-lfs"):
        raise ValueError(
            "it is not a MAT-file or a table, but Git LFS's pointer to one. Download the real "
            "file, as with: git lfs pull"
        )
    if path.suffix.lower() != ".mat":
        return read_matrix(data, path.name)
    if b"MATLAB 5".startswith(data) or not data.strip(b"\0"):
        raise ValueError("it is empty or truncated. Copy it again, or save it again")
    try:
        return read_matrix(data, path.name)
    except ValueError as error:
        raise reworded(error, f"it is not a MAT-file, nor a table of numbers ({error})") from None


def stored_variables(file: FileName) -> dict[str, Stored]:
    """Every variable of the file that ``load`` would find. Text gives one, named after the file.

    Examples
    --------
    >>> save('net', W=[[1, 2]])
    >>> stored_variables('net')['W'].value()
    array([[1., 2.]])
    """
    path = locate(file)
    with _loading(path):
        contents = _contents(path)
        if isinstance(contents, dict):
            return contents
        return read_variables(write_variables({variable_name(file): contents}, "-v6"))


if TYPE_CHECKING:
    Index = ArrayLike | slice | EllipsisType | None

    class Loaded(Matrix):
        """Only the file knows whether it gives a matrix or variables, so both uses are allowed.

        A variable is taken for a matrix; ``isinstance`` picks out text, a struct or a network.
        """

        def __getitem__(self, key: str | Index | tuple[Index, ...]) -> Matrix: ...  # type: ignore[override]
        def keys(self) -> KeysView[str]: ...
        def values(self) -> ValuesView[Matrix]: ...
        def items(self) -> ItemsView[str, Matrix]: ...


@overload
def load(file: FileName, name: str, /, *names: str) -> dict[str, Matrix]: ...
@overload
def load(file: FileName) -> "Loaded": ...
def load(file: FileName, *names: str) -> dict[str, Value] | Matrix:  # type: ignore[misc]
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
        From a MAT-file, its variables by name: numbers as 2-D float64, logical arrays as bool,
        text as str, a cell array as a 2-D array of objects, and a struct with its fields as
        attributes. From a text file, its one matrix.

    Examples
    --------
    >>> save('net', W1=[[1, 2]], epochs=40)
    >>> load('net')
    {'W1': array([[1., 2.]]), 'epochs': array([[40.]])}
    """
    path = locate(file)
    with _loading(path):
        contents = _contents(path)
        if isinstance(contents, dict):
            return {name: _value(contents, name) for name in names or contents}
        if names:
            raise ValueError("it is text, which holds one matrix and no named variables")
        return contents


def _value(variables: dict[str, Stored], name: str) -> Value:
    if name not in variables:
        raise ValueError(f"it has no variable {name!r}; it has {', '.join(variables)}")
    try:
        return variables[name].value()
    except ValueError as error:
        raise reworded(
            error,
            f"{error}. Name the variables that you want, as in load(file, 'W1', 'B1'); "
            f"it has {', '.join(variables)}",
        ) from None

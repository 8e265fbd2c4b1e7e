"""Variables to and from files."""

from fnmatch import fnmatchcase
from keyword import iskeyword

import numpy as np

from ...core.checks import Matrix
from ...core.containers import Struct, Value
from ...core.errors import Unsupported, warn
from ...files.loading import is_mat_file, load, stored_variables
from ...files.mat.stored import Stored
from ...files.saving import save
from ...results import Results
from ..registry import builtin, helper
from .globals import is_chosen
from .values import Held, Unset, has_value

NATIVE = "-native"  # among the names to load: integers keep their class, and are not made doubles


@helper
class Workspace:
    """MATLAB's ``load file`` and ``save file``, which take every variable.

    What a file holds is known only when it is read. The variables that the ported code uses become
    Python's, and this keeps the others until they are saved again.

    ``calls`` are the functions that the code calls after loading. In MATLAB a loaded variable
    would hide a function of its name, so such a file is refused.

    Examples
    --------
    >>> save('net', W=[[1, 2]], notes='kept')
    >>> workspace = Workspace()
    >>> [W, lr] = workspace.load('net', 'W', lr=0.1)
    >>> workspace.save('net', W=W * lr)
    >>> load('net')
    {'notes': 'kept', 'W': array([[0.1, 0.2]])}
    """

    def __init__(self, calls: str = "") -> None:
        self._calls = set(calls.split())
        self._others: dict[str, Stored] = {}

    def load(self, file: str, /, *names: str, **current: Held) -> Results:
        """The values of ``names``, and then of ``current``, which keep theirs if the file has none.

        Names with ``*`` in them are patterns, and limit what is loaded. With "-native" among
        them, integers keep their class.
        """
        stored = stored_variables(file)
        if patterns := [name for name in names if "*" in name]:
            wanted = [*patterns, *names, *current]
            stored = {n: s for n, s in stored.items() if any(fnmatchcase(n, p) for p in wanted)}
        taken = _taken(file, stored, [name for name in names if name not in patterns], current)
        if hidden := sorted(self._calls & set(stored) - set(taken)):
            raise Unsupported(
                f"{file} holds a variable {hidden[0]}, but this code was ported with {hidden[0]} "
                "as a function. Port it again with that file beside the script"
            )
        self._others |= stored
        self.clear(*taken, "")
        return Results(taken.values())

    def clear(self, *patterns: str, keep: bool = False) -> None:
        """Forget the variables that match, or all; with ``keep``, those that do not match."""
        self._others = {
            name: stored
            for name, stored in self._others.items()
            if not is_chosen(name, patterns, keep)
        }

    def matching(self, *patterns: str) -> dict[str, Stored]:
        """The variables for ``save file W*``."""
        return {n: s for n, s in self._others.items() if any(fnmatchcase(n, p) for p in patterns)}

    def save(self, file: str, /, *options: str | dict[str, Value], **named: Value) -> None:
        """As ``nntoolbox.save``, with all else that has been loaded."""
        save(file, self._others, *options, **named)


def _taken(
    file: str, stored: dict[str, Stored], names: list[str], current: dict[str, Held]
) -> dict[str, Held]:
    absent: dict[str, Held] = {n: Unset(n, f": it is not in {file}") for n in names if n != NATIVE}
    return {
        name: stored[name].value(NATIVE in names) if name in stored else value
        for name, value in (absent | current).items()
    }


@helper
def load_variables(file: str, /, *names: str, **current: Held) -> Results:
    """MATLAB's ``load file W B``: those variables of a MAT-file, to be unpacked.

    One that the file lacks gives a warning, as in MATLAB, and keeps its value in ``current``.

    Examples
    --------
    >>> save('net', W=[[1, 2]], B=3)
    >>> [B] = load_variables('net', 'B')
    >>> B
    array([[3.]])
    """
    stored = stored_variables(file)
    if missing := [name for name in (*names, *current) if name not in (*stored, NATIVE)]:
        warn(f"{file} has no variable {', '.join(missing)}; it has {', '.join(stored)}")
    return Results(_taken(file, stored, list(names), current).values())


def _changed(file: str, how: str) -> Unsupported:
    return Unsupported(f"{file} has changed since this code was ported: {how}. Port it again")


def _checked(file: str, name: str, value: Held) -> Held:
    if not (type(value) is np.ndarray and value.dtype == float and value.ndim == 2):
        raise _changed(file, f"{name} was a matrix of doubles, and later lines rely on that")
    return value


@helper
def load_matrices(file: str, /, *names: str) -> Results:
    """MATLAB's ``load file W B``, where these are checked to be matrices of doubles.

    Examples
    --------
    >>> save('net', W=[[1, 2]], notes='left out')
    >>> [W] = load_matrices('net', 'W')
    """
    taken = _taken(file, stored_variables(file), [NATIVE, *names], {})
    return Results(_checked(file, *pair) for pair in taken.items())


@helper
def load_all(file: str, /, *matrices: str, others: str = "", unused: str = "") -> Results:
    """MATLAB's ``load file``: the ``matrices``, as from ``load_matrices``, and then the rest.

    A file with other names is refused, since in MATLAB they would replace the script's own.
    It may lack those that are ``unused`` by the code.

    Examples
    --------
    >>> save('net', W=[[1, 2]], lr=0.1, notes='kept')
    >>> [W, lr, notes] = load_all('net', 'W', others='lr notes')
    """
    stored = stored_variables(file)
    taken = _taken(file, stored, [NATIVE, *matrices, *others.split(), *unused.split()], {})
    if new := sorted(stored.keys() - taken.keys()):
        raise _changed(file, f"it now holds {', '.join(new)} too")
    if lost := sorted(taken.keys() - stored.keys() - {*unused.split()}):
        raise _changed(file, f"it no longer holds {', '.join(lost)}")
    return Results(_checked(file, n, x) if n in matrices else x for n, x in taken.items())


@helper
def load_struct(file: str, /, *matrices: str) -> Value:
    """MATLAB's ``S = load(file)``, where these fields are checked to be matrices of doubles.

    Examples
    --------
    >>> save('net', W=[[1, 2]], notes='kept')
    >>> load_struct('net', 'W')
    Struct(W=<1x2 array>, notes='kept')
    """
    S = load_native(file)
    for name in matrices:
        _checked(file, name, getattr(S, name, None))
    return S


@helper
def load_matrix(file: str) -> Matrix:
    """MATLAB's ``load data.txt``: the matrix (m, n) in a text file.

    Examples
    --------
    >>> save('data.txt', A=[[1, 2]])
    >>> load_matrix('data.txt')
    array([[1., 2.]])
    """
    contents = load(file)
    if not isinstance(contents, np.ndarray):
        raise Unsupported(
            f"{file} is a MAT-file, but this line was ported for a text file. Add -mat to the "
            "load in the .m file, or port it again with the file beside it"
        )
    return contents


@helper
def load_value(file: str, *names: str) -> Value:
    """MATLAB's ``S = load(file)``: a MAT-file's variables as a struct, or a text file's matrix.

    Examples
    --------
    >>> save('net', epochs='many')
    >>> load_value('net')
    Struct(epochs='many')
    """
    if not is_mat_file(file):
        return load_matrix(file)
    patterns = [name for name in names if not name.startswith("-")] or ["*"]
    stored = stored_variables(file)
    chosen = (n for n in stored if any(fnmatchcase(n, p) for p in patterns))
    return Struct(**{n: stored[n].value(NATIVE in names) for n in chosen})


@builtin("Keyboard, screen and files", name="load")
def load_native(file: str, *names: str) -> Value:
    """MATLAB's ``S = load(file)``: as ``load_value``, but integers keep their class.

    Examples
    --------
    >>> save('pixels', I=matlab.uint8(200))
    >>> print(load_native('pixels').I + 100)
    [[255]]
    """
    return load_value(file, NATIVE, *names)


@helper
def load_into(variables: dict[str, Held], file: str) -> None:
    """Put all the variables of a file among ``variables``, such as a notebook's ``globals()``.

    Examples
    --------
    >>> save('net', B=3)
    >>> load_into(globals(), 'net')
    >>> B
    array([[3.]])
    """
    for name, stored in stored_variables(file).items():
        variables[_in_python(name)] = stored.value()


def _in_python(name: str) -> str:
    return f"{name}_" if iskeyword(name) else name


@helper
def existing(variables: dict[str, Held], *names: str) -> dict[str, Held]:
    """For MATLAB's ``save file``: those of these variables, or of all, that have a value by now.

    Examples
    --------
    >>> existing({'a': 1, 'b': Unset()})
    {'a': 1}
    """
    values = {name: variables.get(_in_python(name)) for name in names} if names else variables
    return {name: value for name, value in values.items() if has_value(value)}

"""MATLAB's search path."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from ...core.containers import Handle, Value
from ...core.errors import Unsupported
from ...files.paths import as_on_disk, locate, search_folders
from ..registry import BUILTINS, EVERYDAY, builtin, helper

BETWEEN_FOLDERS = r";|(?<!\b[A-Za-z]):"  # as on Windows or on Unix, but not after a drive
Function = Callable[..., object]


_behind: set[Path] = set()  # added with -end, and so after MATLAB's own functions


def _folders(texts: Sequence[Value]) -> list[Path]:
    if not all(isinstance(text, str) for text in texts):
        raise Unsupported("a folder of the path must be one row of text")
    names = [name for text in texts for name in re.split(BETWEEN_FOLDERS, str(text))]
    return [as_on_disk(name).resolve() for name in names if name and not name.startswith("-")]


@builtin("Keyboard, screen and files", results=0)
def addpath(*folders: Value, computed: bool = False) -> None:
    """MATLAB's ``addpath(folder)`` and ``addpath(folder, '-end')``, for data and function files.

    ``computed`` says that the porter could not tell the folder, and so knows only the function
    files below the current one.

    Examples
    --------
    >>> addpath('data')
    """
    added, path = list(dict.fromkeys(_folders(folders))), search_folders()
    for folder in added if computed else []:
        _check_hides_nothing(folder)
    others = [folder for folder in path if folder not in added]
    is_last = "-end" in folders
    path[:] = [*others, *added] if is_last else [*added, *others]
    (_behind.update if is_last else _behind.difference_update)(added)


def _check_hides_nothing(folder: Path) -> None:
    if folder.is_relative_to(Path.cwd().resolve()):
        return
    rivals = [other for other in search_folders() if other != folder]
    for file in sorted(folder.glob("*.m")):
        if file.stem in BUILTINS or any((other / file.name).exists() for other in rivals):
            raise Unsupported(
                f"{file} would hide another {file.stem}, but its folder was not known when "
                "porting. Write the folder's name out in addpath, and port again"
            )


@builtin("Keyboard, screen and files", results=0)
def rmpath(*folders: Value) -> None:
    """MATLAB's ``rmpath(folder)``, which undoes ``addpath``.

    Examples
    --------
    >>> rmpath('data')
    """
    removed = _folders(folders)
    search_folders()[:] = [folder for folder in search_folders() if folder not in removed]


@helper
def is_on_path(*folders: str) -> bool:
    """Whether ``addpath`` has added any of these.

    Examples
    --------
    >>> addpath('rules')
    >>> is_on_path('rules'), is_on_path('data')
    (True, False)
    """
    return any(folder in search_folders() for folder in _folders(folders))


@helper
class OnPath:
    """A function that several folders have, or a folder and MATLAB. ``addpath`` decides.

    Examples
    --------
    >>> rule = OnPath('rule', {'plain': lambda: 1, 'momentum': lambda: 2})
    >>> addpath('momentum')
    >>> rule()
    2
    """

    def __init__(
        self, name: str, folders: dict[str, Function | None], otherwise: Function | None = None
    ) -> None:
        self.__name__, self._otherwise = name, otherwise
        self._functions = dict(zip(_folders([*folders]), folders.values()))

    def now(self) -> Handle:
        """MATLAB's ``@name``, which stays with the function that the name has at this time."""
        name, function = self.__name__, self._otherwise
        for folder in search_folders():
            if folder in self._functions and not (self._otherwise and folder in _behind):
                function = self._functions[folder]
                break
        if function is None:
            raise Unsupported(f"no {name}.m that could be ported comes first on the path")
        return Handle(function, name)

    def __call__(self, *args: Value, nargout: int = 1) -> Value:
        return self.now()(*args, nargout=nargout)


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
    return 2.0 if (name in BUILTINS and name not in EVERYDAY) or _is_found(name) else 0.0


def has_function_file(name: str) -> bool:
    return any((folder / f"{name}.m").is_file() for folder in (Path(), *search_folders()))


def _is_found(name: str) -> bool:
    try:
        locate(name, suffixes=(".m",))
    except FileNotFoundError:
        return False
    return True

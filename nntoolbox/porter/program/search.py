"""Where MATLAB would find a script's function files and data files."""

import os
import re
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ...files.paths import as_on_disk, included
from ...matlab.language.search import BETWEEN_FOLDERS, folders_below
from ..analysis.loads import Contents, contents_of
from ..analysis.survey import assigned_by
from ..emit.names import module_name
from ..syntax import ast


class Meaning(NamedTuple):
    """The user's files that a function's name may mean."""

    files: list[Path]
    is_proved: bool = True  # otherwise the path decides, as the script runs


class SearchPath:
    """``private`` beside the caller, the script's own folder, and then what ``addpath`` names."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._added: list[Path] = []
        self._behind: set[Path] = set()  # added with -end, and so after MATLAB's own functions
        self._possible: list[Path] = []  # what an addpath of computed text may name
        self.is_settled = False  # whether ``_added`` is the path, in order, at every call
        self._listings: dict[Path, dict[str, list[Path]]] = {}
        self.strays: dict[str, list[Path]] = {}  # files off the path, for names that lack one on it
        self._data: dict[str, Contents | str | None] = {}
        self._written: set[str | None] = set()  # by genFunction; None is a computed name

    def meaning(self, caller: Path | None, name: str, is_matlabs: bool = False) -> Meaning:
        """``is_matlabs`` says that MATLAB has a function spelt exactly so.

        An exact spelling comes first wherever it lies, and another letter case is a last resort.
        """
        near = [self.home] if caller is None else [_private_of(caller), self.home]
        far = [*self._added, *self._possible]
        alike = {f: self._listing(f).get(name.lower(), []) for f in (*near, *far)}
        if not (any(alike.values()) or name in self.strays):
            return Meaning([])
        exact = {f: [path for path in paths if path.stem == name] for f, paths in alike.items()}
        rivals = is_matlabs or sum(map(len, alike.values())) > 1
        for found in [exact] if is_matlabs else [exact, alike]:
            if files := next(filter(None, map(found.get, near)), None):
                return Meaning(files if len(files) == 1 else [])
            folders = [folder for folder in dict.fromkeys(far) if len(found[folder]) == 1]
            if self.is_settled:
                folders = [f for f in folders if not (is_matlabs and f in self._behind)][:1]
            if folders:
                is_proved = self.is_settled or not (rivals or self._possible)
                return Meaning([found[folder][0] for folder in folders], is_proved)
        strays = self.strays.get(name, [])
        return Meaning(strays if len(strays) == 1 else [])

    def supplied(self, name: str) -> Path | None:
        """The Python file that defines a function of this name."""
        own = module_name(name)
        for path in (folder / f"{own}.py" for folder in (self.home, *self._added)):
            if os.path.isfile(path) and re.search(rf"(?m)^def {own}\b", path.read_text("latin-1")):
                return path
        return None

    def files(self, caller: Path) -> list[Path]:
        """Every MATLAB file that a name in ``caller`` could mean."""
        folders = dict.fromkeys([_private_of(caller), self.home, *self._added, *self._possible])
        return [p for folder in folders for paths in self._listing(folder).values() for p in paths]

    def is_always_found(self, path: Path) -> bool:
        return path.parent == self.home or is_private(path) or self.strays.get(path.stem) == [path]

    def from_home(self, folder: Path) -> str:
        try:
            return Path(os.path.relpath(folder, self.home)).as_posix()
        except ValueError:  # on another drive
            return folder.as_posix()

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        """By name in lower case."""
        if folder not in self._listings:
            on_disk, listing = as_on_disk(folder), self._listings.setdefault(folder, {})
            for path in sorted(on_disk.iterdir()) if on_disk.is_dir() else []:
                if path.suffix.lower() == ".m" and path.is_file():
                    listing.setdefault(path.stem.lower(), []).append(path)
        return self._listings[folder]

    def follow(self, call: ast.Path, file: ast.File) -> None:
        """Take in an ``addpath`` of this file."""
        if (folders := self.folders_of(call.args, file.path)) is None:
            texts = (
                n.text for n in ast.walk(*file.script, *file.functions) if isinstance(n, ast.String)
            )
            named = (self._folder(text) for text in texts if text.startswith(".."))
            tops = [self.home, *(folder for folder in named if os.path.isdir(folder))]
            below = (self._folder(str(f.absolute())) for top in tops for f in folders_below(top))
            self._possible = [*dict.fromkeys([*self._possible, *below])]
            return
        others = [folder for folder in self._added if folder not in folders]
        if "-end" in map(ast.text_of, call.args):
            self._added, self._behind = others + folders, self._behind | set(folders)
        else:
            self._added, self._behind = folders + others, self._behind - set(folders)

    def expect(self, call: ast.Path, nodes: list[ast.Node]) -> None:
        """Take in a ``genFunction`` among the nodes of its file."""
        from ...objects.export.writing import DEFAULT_NAME  # few scripts need it loaded

        names = call.args[1:2] or [ast.String(DEFAULT_NAME)]
        if isinstance(given := names[0], ast.Path):
            assigned = (node for node in nodes if isinstance(node, ast.Assign))
            names += [node.value for node in assigned if given.root in assigned_by(node)]
        for text in map(ast.text_of, names):
            self._written.add(text and PureWindowsPath(text).name.removesuffix(".m"))

    def is_written(self, name: str) -> bool:
        """Whether the program may write this function's file, so that one there now is stale."""
        if name in self._written or None not in self._written:
            return name in self._written
        from ...objects.export.writing import is_generated

        return any(map(is_generated, self.meaning(None, name).files))

    def folders_of(self, nodes: list[ast.Node], file: Path) -> list[Path] | None:
        """What these arguments of ``addpath`` name, or None if that is computed."""
        found = []
        for node in nodes:
            if isinstance(node, ast.Path) and node.root == "genpath":
                if (tops := self.folders_of(node.args, file)) is None:
                    return None
                found += [below for top in tops for below in folders_below(top)]
            elif (text := self._text(node, file)) is None:
                return None
            else:
                names = re.split(BETWEEN_FOLDERS, text)
                found += [self._folder(name) for name in names if name and name[0] != "-"]
        return found

    def _folder(self, name: str) -> Path:
        """In one spelling, however it is reached."""
        on_disk = as_on_disk(self.home / name.replace("\\", "/"))
        return Path(os.path.normpath(self.home / self.from_home(on_disk)))

    def _text(self, node: ast.Node, file: Path) -> str | None:
        """A folder's name, if it is put together from constants and the file's own place."""
        match node:
            case ast.Path(root="pwd" | "cd", args=[]):
                return str(self.home.absolute())
            case ast.Path(root="filesep", args=[]):
                return "/"
            case ast.Path(root="mfilename", args=args):
                return str(file.absolute().with_suffix("")) if args else file.stem
            case ast.Path(root="fileparts", args=[whole]):
                text = self._text(whole, file)
                return None if text is None else os.path.dirname(text)
            case ast.Brackets(rows=[items]) | ast.Path(root="fullfile" | "strcat", args=items):
                parts = [self._text(item, file) for item in items]
                between = "/" if isinstance(node, ast.Path) and node.root == "fullfile" else ""
                return None if None in parts else between.join(filter(None, parts))
        return ast.text_of(node)

    def data_file(self, name: str) -> Contents | str | None:
        """A MAT-file's contents, "text" for any other file, and None if there is none."""
        if name not in self._data:
            plain = name.replace("\\", "/")
            choices = [plain] if Path(plain).suffix else [f"{plain}.mat", plain]
            paths = (folder / file for file in choices for folder in (self.home, *self._added))
            path = next((p for p in map(as_on_disk, paths) if p.is_file()), included(plain))
            self._data[name] = contents_of(path) if path else None
        return self._data[name]


def is_private(path: Path) -> bool:
    return path.parent.name.lower() == "private"


def _private_of(caller: Path) -> Path:
    return caller.parent if is_private(caller) else caller.parent / "private"

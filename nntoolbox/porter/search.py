"""Where MATLAB would find a script's function files and data files."""

import re
from pathlib import Path

from ..files import is_mat_file, stored_variables
from ..files.paths import as_on_disk
from ..matlab.language.search import BETWEEN_FOLDERS, folders_below
from .analysis.loads import Contents
from .syntax import ast


class SearchPath:
    """``private`` beside the caller, the script's own folder, and then what ``addpath`` names."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._added: list[Path] = []
        self._listings: dict[Path, dict[str, Path]] = {}
        self._data: dict[str, Contents | str | None] = {}

    def find(self, caller: Path, name: str) -> Path | None:
        """``name.m`` in its own letter case, or else in any."""
        beside = caller.parent
        private = beside if is_private(caller) else beside / "private"
        listings = [*map(self._listing, (private, self._home, *self._added, beside))]
        found = (listing.get(key) for key in (name, name.lower()) for listing in listings)
        return next(filter(None, found), None)

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            on_disk = as_on_disk(folder)
            entries = sorted(on_disk.iterdir()) if on_disk.is_dir() else []
            files = [path for path in entries if path.suffix.lower() == ".m" and path.is_file()]
            self._listings[folder] = {p.stem.lower(): p for p in files} | {p.stem: p for p in files}
        return self._listings[folder]

    def follow_addpath(self, file: ast.File) -> None:
        calls = [
            node
            for node in ast.walk(*reversed([*file.script, *file.functions]))
            if isinstance(node, ast.Path) and node.root.lower() == "addpath"
        ]
        for call in calls:
            folders = [folder for arg in call.args for folder in self._folders(arg)]
            is_last = "-end" in map(ast.text_of, call.args)
            self._added = self._added + folders if is_last else folders + self._added

    def _folders(self, node: ast.Node) -> list[Path]:
        if isinstance(node, ast.Path) and node.root == "genpath" and len(node.args) == 1:
            return [below for top in self._folders(node.args[0]) for below in folders_below(top)]
        names = re.split(BETWEEN_FOLDERS, _folder_text(node) or "")
        return [as_on_disk(self._home / name.replace("\\", "/")) for name in names if name]

    def data_file(self, name: str) -> Contents | str | None:
        """A MAT-file's contents, "text" for any other file, and None if there is none."""
        if name not in self._data:
            plain = name.replace("\\", "/")
            choices = [plain] if Path(plain).suffix else [f"{plain}.mat", plain]
            paths = (folder / file for file in choices for folder in (self._home, *self._added))
            path = next((p for p in map(as_on_disk, paths) if p.is_file()), None)
            self._data[name] = _contents(path) if path else None
        return self._data[name]


def is_private(path: Path) -> bool:
    return path.parent.name.lower() == "private"


def _folder_text(node: ast.Node) -> str | None:
    """A folder's name, if it is put together from constants and the script's own folder."""
    if isinstance(node, ast.Path) and node.root in ("pwd", "cd", "filesep") and not node.args:
        return "/" if node.root == "filesep" else "."
    if isinstance(node, ast.Path) and node.root == "fileparts":
        return "." if "mfilename" in (getattr(n, "root", "") for n in ast.walk(node)) else None
    if isinstance(node, ast.Brackets) or (
        isinstance(node, ast.Path) and node.root in ("fullfile", "strcat")
    ):
        parts = [
            *map(_folder_text, node.args if isinstance(node, ast.Path) else ast.children(node))
        ]
        between = "/" if isinstance(node, ast.Path) and node.root == "fullfile" else ""
        return None if None in parts else between.join(map(str, parts))
    return ast.text_of(node)


def _contents(path: Path) -> Contents | str | None:
    if not is_mat_file(path):
        return "text"
    try:
        variables = stored_variables(path)
    except (OSError, ValueError):  # running the script will say what is wrong
        return None
    readable = []
    for name, stored in variables.items():
        try:
            stored.value()
        except ValueError:
            continue
        if name.isidentifier() and name.isascii():
            readable.append(name)
    return Contents(frozenset(variables), tuple(readable))

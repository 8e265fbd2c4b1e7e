"""``--with FILE``: the statements that load a data file or run a script before the main one."""

from collections.abc import Callable
from pathlib import Path

from ...files.paths import variable_name
from ..problems import Place, PortError, Problem
from ..syntax import ast
from .nearby import SHEETS
from .search import SearchPath


def _call(name: str, text: str) -> ast.Path:
    return ast.Path(name, [ast.Parens([ast.String(text)])])


def first_statements(
    main: Path, file: Path, search: SearchPath, parse: Callable[[Path], ast.File]
) -> tuple[ast.Block, list[ast.Function]]:
    """And the functions that the script has of its own."""
    place, name = Place(main), search.from_home(file)
    if file.suffix.lower() in SHEETS:
        return [
            ast.Assign(place, [ast.Path(variable_name(file))], _call("xlsread", name), False)
        ], []
    if file.suffix.lower() != ".m":
        return [ast.Evaluate(place, _call("load", name), False)], []
    if (script := parse(file)).is_function:
        reason = "this is a function, which leaves no variables", "; --with takes a script or data"
        raise PortError(Problem(Place(file), *reason))
    block: ast.Block = [ast.Included(place, file.stem, script.script)]
    if (folder := search.from_home(file.parent)) != ".":
        _check_apart(script, main.parent)
        block.insert(0, ast.Evaluate(place, _call("addpath", folder), False))
    return block, script.functions


def _check_apart(script: ast.File, home: Path) -> None:
    """It runs in the main script's folder, where a file would hide its own of the same name."""
    nodes = list(ast.walk(*script.script, *script.functions))
    words = {node.text for node in nodes if isinstance(node, ast.String)}
    loaded = {f"{word}.mat" for word in words}
    called = {f"{node.root}.m" for node in nodes if isinstance(node, ast.Path)}
    for own in script.path.parent.iterdir():
        rival = home / own.name
        is_named = own.name in words | loaded | called and own.is_file() and rival.is_file()
        if is_named and own.read_bytes() != rival.read_bytes():
            cure = "Rename one, or have the script save its variables and give --with that file"
            raise PortError(Problem(Place(script.path), f"{rival} would hide {own}", f". {cure}"))

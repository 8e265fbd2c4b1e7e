"""Reading the MATLAB files of a program."""

import re
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from ..analysis.survey import assigned_by
from ..emit.names import module_name
from ..problems import DEEPEST_NESTING, MOST_STATEMENTS, Place, PortError, Problem
from ..syntax import ast
from ..syntax.parse import parse_file
from ..translate.context import CALL_BY_NAME
from .earlier import first_statements
from .lookup import Lookup, is_matlabs, is_provided
from .nearby import Nearby
from .request import Request
from .search import SearchPath, is_private


def _mentions(nodes: list[ast.Node]) -> set[str]:
    """The names that may be those of functions or scripts."""
    variables = {name for node in nodes for name in assigned_by(node)}
    names = {node.root for node in nodes if isinstance(node, ast.Path)} - variables
    names |= {node.name for node in nodes if isinstance(node, ast.HandleOf)}
    for node in nodes:
        match node:
            case ast.Evaluate(value=ast.Path(root=name)):
                names.add(name)
    if not names.isdisjoint([*CALL_BY_NAME, "run"]):
        texts = (node.text.removesuffix(".m") for node in nodes if isinstance(node, ast.String))
        names.update(filter(str.isidentifier, texts))
    return names


class Library:
    """Each file is read once, with the scripts that it calls written out in it."""

    def __init__(self, main: Path, request: Request) -> None:
        self.search, self.nearby = SearchPath(main.parent), Nearby(main, request.top)
        self.request, self._main = request, main
        self.problems: list[Problem] = []  # of the files that are needed but could not be read
        self.calls_by_name = False  # whether any file calls a function that is named in text
        self.keeps_values = False  # whether any has global or persistent variables
        self.draws_training = False  # whether the release may be one whose train drew
        self._in_hand: list[ast.Function] = []  # of one file, and of the scripts that it calls
        self._parsed: dict[Path, ast.File | PortError] = {}
        self._complete: dict[Path, ast.File] = {}
        self._mentions: dict[Path, set[str]] = {}  # what may be calls, in each file that is read
        self._path_changes: list[ast.Path] = []
        self._module_names: dict[Path, str] = {}
        self._statements = 0

    def parsed(self, path: Path, *, needed: bool = True) -> ast.File:
        if path not in self._parsed:
            try:
                self._parsed[path] = file = self._read(path)
                self._take_in(file)
            except PortError as error:
                self._parsed[path] = error
        found = self._parsed[path]
        if isinstance(found, ast.File):
            return found
        if needed:
            self.problems += found.problems
        return ast.File(path, [], [])

    def is_readable(self, path: Path) -> bool:
        self.parsed(path, needed=False)
        return isinstance(self._parsed[path], ast.File)

    def _read(self, path: Path) -> ast.File:
        parse = partial(parse_file, encoding=self.request.encoding)
        file = parse(path)
        earlier = [*takewhile(lambda other: not other.samefile(path), self.request.earlier)]
        if path != self._main or not earlier or (file.is_function and self.request.top):
            return file
        if file.is_function:
            cause = "this is a function, which sees no variables"
            raise PortError(Problem(Place(path), cause, "; --with is for scripts"))
        for other in reversed(earlier):
            block, functions = first_statements(path, other, self.search, parse)
            if clash := self._clash(functions, file.functions):
                raise PortError(Problem(Place(other), clash))
            file = ast.File(path, block + file.script, file.functions + functions)
        return file

    def _clash(self, functions: list[ast.Function], others: list[ast.Function]) -> str | None:
        """A script's own functions join those of its caller, where none may hide another."""
        taken = {other.name: other for other in others}
        for function in functions:
            name = function.name
            is_hiding = is_provided(name) or self.search.meaning(None, name).files
            if is_hiding or taken.get(name, function) is not function:
                return f"{name} is a function of {function.place.path.name} and another; rename one"
        return None

    def _take_in(self, file: ast.File) -> None:
        nodes = list(ast.walk(*reversed([*file.script, *file.functions])))
        self._mentions[file.path] = mentions = _mentions(nodes)
        self.calls_by_name |= not mentions.isdisjoint(CALL_BY_NAME)
        self.keeps_values |= any(isinstance(node, ast.Global) for node in nodes)
        for node in nodes:
            if isinstance(node, ast.Path) and node.root.lower() == "genfunction":
                self.search.expect(node, nodes)
            if isinstance(node, ast.Path) and node.root.lower() in ("addpath", "rmpath"):
                self._path_changes.append(node)
                self.search.is_settled = False
                if node.root.lower() == "addpath":
                    self.search.follow(node, file)

    def _explore(self, main: ast.File) -> None:
        """Read all that may be called, since an ``addpath`` anywhere changes what names mean."""
        while unread := self._unread() or self._strays():
            for path in sorted(unread):
                self.parsed(path, needed=False)
        self.search.is_settled = self._sets_path_first(main)

    def _unread(self) -> set[Path]:
        return {
            path
            for caller, names in list(self._mentions.items())
            for name in names
            if not self.search.is_written(name)
            for path in self.search.meaning(caller, name, is_matlabs(name)).files
            if path not in self._parsed
        }

    def _strays(self) -> set[Path]:
        """Look off the path for each name that means nothing on it."""
        for caller, names in self._mentions.items():
            lookup = Lookup(self.search, caller, [f.name for f in self.parsed(caller).functions])
            for name in names - self.search.strays.keys():
                if not (is_provided(name) or lookup.has_file(name)):
                    self.search.strays[name] = self.nearby.functions(name)
        return self._unread()

    def _sets_path_first(self, main: ast.File) -> bool:
        """Whether only constant ``addpath`` lines change the path, and before any call."""
        own = {path.stem.lower() for path in self.search.files(main.path)}
        own |= {function.name.lower() for function in main.functions} | {*CALL_BY_NAME, "run"}
        left = set(self._path_changes)
        for statement in main.functions[0].body if main.is_function else main.script:
            match statement:
                case ast.Evaluate(value=ast.Path(root="addpath") as call):
                    if self.search.folders_of(call.args, main.path) is not None:
                        left.discard(call)
                case _ if any(n.lower() in own for n in _mentions(list(ast.walk(statement)))):
                    break
        return not left

    def saves(self) -> list[ast.Path]:
        """The ``save`` commands of every file that has been read."""
        files = (file for file in self._parsed.values() if isinstance(file, ast.File))
        return [
            node
            for file in files
            if "save" in self._mentions[file.path]
            for node in ast.walk(*file.script, *file.functions)
            if isinstance(node, ast.Path) and node.root == "save"
        ]

    def module_name(self, path: Path) -> str:
        """Python has one name for each module, where MATLAB has folders."""
        if path not in self._module_names:
            rivals = self.search.meaning(None, path.stem, is_matlabs(path.stem))
            name = module_name(path.stem)
            if self._module_names and (is_private(path) or not rivals.is_proved):
                name = re.sub(r"\W|^(?=\d)", "_", f"{path.parent.name}_{path.stem}", flags=re.ASCII)
            while name.lower() in map(str.lower, self._module_names.values()):
                name += "_"
            self._module_names[path] = name
        return self._module_names[path]

    def complete(self, path: Path) -> ast.File:
        if path not in self._complete:
            file = self.parsed(path)
            if not self._complete:
                self._explore(file)
            self._in_hand = [*file.functions]
            script = self._include(file.script, set(), [path])
            functions = [
                replace(f, body=self._include(f.body, {*f.parameters}, [path]))
                for f in self._in_hand
            ]
            self._complete[path] = ast.File(path, script, functions)
        return self._complete[path]

    def _include(self, body: ast.Block, variables: set[str], callers: list[Path]) -> ast.Block:
        """A copy of ``body`` with its scripts written out. ``variables`` gains those it assigns."""
        titles = {function.name for function in self._in_hand}

        def expand(statement: ast.Statement) -> ast.Statement:
            self._statements += 1
            if self._statements > MOST_STATEMENTS or len(callers) > DEEPEST_NESTING:
                limits = f"{MOST_STATEMENTS} statements, or {DEEPEST_NESTING} scripts deep"
                raise PortError(
                    Problem(statement.place, f"the program passes the limit of {limits}")
                )
            variables.update(assigned_by(statement))
            match statement:
                case ast.Try(body=tried, handler=handler):
                    handler = replace(handler, body=[*map(expand, handler.body)])
                    return replace(statement, body=[*map(expand, tried)], handler=handler)
                case ast.For() | ast.While() | ast.Included():
                    return replace(statement, body=[*map(expand, statement.body)])
                case ast.If() | ast.Switch():
                    clauses = [replace(c, body=[*map(expand, c.body)]) for c in statement.clauses]
                    return replace(statement, clauses=clauses)
                case ast.Evaluate(value=ast.Path(root=name, is_call_like=True, args=[])) if (
                    name not in variables and name not in titles
                ):
                    return self._script(statement, name, variables, callers)
                case ast.Evaluate(value=ast.Path(root="run", args=[ast.String(text=name)])) if (
                    "run" not in variables | titles
                    and not self.search.meaning(callers[-1], "run", True).files
                ):
                    return self._script(statement, name.removesuffix(".m"), variables, callers)
            return replace(statement)  # a script that is called twice has its statements twice

        return [*map(expand, body)]

    def _script(
        self, statement: ast.Evaluate, name: str, variables: set[str], callers: list[Path]
    ) -> ast.Statement:
        files, is_proved = self.search.meaning(callers[-1], name, is_matlabs(name))
        if not (files and is_proved) or (file := self.parsed(path := files[0])).is_function:
            return replace(statement)
        if not self.is_readable(path):
            return replace(statement)
        circle = path in callers and f"the script {path.name} calls itself; use a loop"
        if reason := circle or self._clash(file.functions, self._in_hand):
            return replace(statement, value=ast.Foreign(reason))
        self._in_hand += [function for function in file.functions if function not in self._in_hand]
        return ast.Included(
            statement.place, path.stem, self._include(file.script, variables, [*callers, path])
        )

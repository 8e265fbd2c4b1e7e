"""Reading the MATLAB files of a program."""

from dataclasses import replace
from pathlib import Path

from .analysis.survey import assigned_by
from .problems import DEEPEST_NESTING, MOST_STATEMENTS, PortError, Problem
from .search import SearchPath
from .syntax import ast
from .syntax.parse import parse_file


class Library:
    """Each file is read once, with the scripts that it calls written out in it."""

    def __init__(self, home: Path, encoding: str | None) -> None:
        self.search = SearchPath(home)
        self.errors: dict[Path, str] = {}  # of the files that are needed but could not be read
        self.problems: list[Problem] = []  # the same, one by one
        self._encoding = encoding
        self._parsed: dict[Path, ast.File | PortError] = {}
        self._complete: dict[Path, ast.File] = {}
        self._statements = 0

    def parsed(self, path: Path, *, needed: bool = True) -> ast.File:
        if path not in self._parsed:
            try:
                self._parsed[path] = file = parse_file(path, self._encoding)
                self.search.follow_addpath(file)
            except PortError as error:
                self._parsed[path] = error
        found = self._parsed[path]
        if isinstance(found, ast.File):
            return found
        if needed:
            self.errors[path] = str(found)
            self.problems += found.problems
        return ast.File(path, [], [])

    def complete(self, path: Path) -> ast.File:
        if path not in self._complete:
            file = self.parsed(path)
            functions = [
                replace(f, body=self._include(f.body, [f], [path])) for f in file.functions
            ]
            self._complete[path] = ast.File(
                path, self._include(file.script, file.script, [path]), functions
            )
        return self._complete[path]

    def _include(self, body: ast.Block, whole: ast.Block, callers: list[Path]) -> ast.Block:
        """A copy of ``body``, which is part of ``whole``, with its scripts written out."""
        taken = {name for node in ast.walk(*whole) for name in assigned_by(node)}
        taken |= {function.name for function in self.parsed(callers[-1]).functions}

        def expand(statement: ast.Statement) -> ast.Statement:
            self._statements += 1
            if self._statements > MOST_STATEMENTS or len(callers) > DEEPEST_NESTING:
                limits = f"{MOST_STATEMENTS} statements, or {DEEPEST_NESTING} scripts deep"
                raise PortError(
                    Problem(statement.place, f"the program passes the limit of {limits}")
                )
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
                    name not in taken
                ):
                    return self._script(statement, name, callers)
                case ast.Evaluate(value=ast.Path(root="run", args=[ast.String(text=name)])) if (
                    "run" not in taken and not self.search.find(callers[-1], "run")
                ):
                    return self._script(statement, name.removesuffix(".m"), callers)
            return replace(statement)  # a script that is called twice has its statements twice

        return [*map(expand, body)]

    def _script(self, statement: ast.Evaluate, name: str, callers: list[Path]) -> ast.Statement:
        path = self.search.find(callers[-1], name)
        if path is None or (file := self.parsed(path)).is_function:
            return replace(statement)
        if path in callers or file.functions:
            reason = "calls itself" if path in callers else "has functions of its own"
            advice = "use a loop" if path in callers else "move each to a file of its own"
            return replace(
                statement,
                value=ast.Foreign(
                    f"the script {path.name} {reason}, which is not supported; {advice}"
                ),
            )
        return ast.Included(
            statement.place, path.stem, self._include(file.script, file.script, [*callers, path])
        )

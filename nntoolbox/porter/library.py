"""Finding and reading the MATLAB files of a program."""

from dataclasses import replace
from pathlib import Path

from . import tree
from .problems import DEEPEST_NESTING, MOST_STATEMENTS, PortError, Problem
from .reading import read_file
from .scope import assigned_by


class Library:
    """Each file is read once, with the scripts that it calls written out in it."""

    def __init__(self, encoding: str | None) -> None:
        self.errors: list[str] = []  # of the files that could not be read
        self._encoding = encoding
        self._parsed: dict[Path, tree.File] = {}
        self._complete: dict[Path, tree.File] = {}
        self._folders: dict[Path, dict[str, Path]] = {}
        self._statements = 0

    def find(self, caller: Path, name: str) -> Path | None:
        """``name.m`` beside ``caller``, in its own letter case or else in any."""
        if caller.parent not in self._folders:
            files = [
                p
                for p in sorted(caller.parent.iterdir())
                if p.suffix.lower() == ".m" and p.is_file()
            ]
            self._folders[caller.parent] = {p.stem.lower(): p for p in files} | {
                p.stem: p for p in files
            }
        files_here = self._folders[caller.parent]
        return files_here.get(name) or files_here.get(name.lower())

    def parsed(self, path: Path) -> tree.File:
        if path not in self._parsed:
            try:
                self._parsed[path] = read_file(path, self._encoding)
            except PortError as error:
                self.errors.append(str(error))
                self._parsed[path] = tree.File(path, [], [])
        return self._parsed[path]

    def complete(self, path: Path) -> tree.File:
        if path not in self._complete:
            file = self.parsed(path)
            functions = [
                replace(f, body=self._include(f.body, [f], [path])) for f in file.functions
            ]
            self._complete[path] = tree.File(
                path, self._include(file.script, file.script, [path]), functions
            )
        return self._complete[path]

    def _include(self, body: tree.Block, whole: tree.Block, callers: list[Path]) -> tree.Block:
        """A copy of ``body``, which is part of ``whole``, with its scripts written out."""
        taken = {name for node in tree.walk(*whole) for name in assigned_by(node)}
        taken |= {function.name for function in self.parsed(callers[-1]).functions}

        def expand(statement: tree.Statement) -> tree.Statement:
            self._statements += 1
            if self._statements > MOST_STATEMENTS or len(callers) > DEEPEST_NESTING:
                limits = f"{MOST_STATEMENTS} statements, or {DEEPEST_NESTING} scripts deep"
                raise PortError(
                    str(Problem(statement.place, f"the program passes the limit of {limits}"))
                )
            match statement:
                case tree.For() | tree.While() | tree.Clause():
                    return replace(statement, body=[*map(expand, statement.body)])
                case tree.If() | tree.Switch():
                    return replace(statement, clauses=[*map(expand, statement.clauses)])  # type: ignore[list-item]
                case tree.Evaluate(value=tree.Name(name=name) as node) if (
                    name not in taken and not tree.children(node)
                ):
                    return self._script(statement, name, callers)
            return statement

        return [*map(expand, body)]

    def _script(self, statement: tree.Evaluate, name: str, callers: list[Path]) -> tree.Statement:
        path = self.find(callers[-1], name)
        if path is None or (file := self.parsed(path)).is_function:
            return statement
        if path in callers or file.functions:
            reason = "calls itself" if path in callers else "has functions of its own"
            return replace(
                statement,
                value=tree.Foreign(f"the script {path.name} {reason}, which is not supported"),
            )
        return tree.Included(
            statement.place, path.stem, self._include(file.script, file.script, [*callers, path])
        )

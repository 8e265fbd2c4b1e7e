"""What ``load`` may bring into one script or function.

What a file holds is known only when it is read. So this does not decide what is loaded, only
which of the names that the code mentions are variables, and which of those it goes on to read.
"""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, Protocol

import numpy as np

from ...core.checks import Shape
from ...core.integers import holds_integers
from ...files.loading import is_mat_file, stored_variables
from ...files.paths import variable_name
from ..syntax import ast
from .liveness import live_after
from .survey import Survey, assigned_by

# Without arguments these always give the same, so they can be a loaded variable's default.
STAND_INS = {"eps", "realmax", "realmin", "gray", "jet", "hot", "cool"}


class Contents(NamedTuple):
    """What a MAT-file held when it was ported. It is only a hint."""

    names: frozenset[str]
    readable: tuple[str, ...]
    holds_integers: bool = False
    matrices: tuple[tuple[str, Shape], ...] = ()  # of doubles, in two dimensions


def contents_of(path: Path) -> Contents | str | None:
    """A MAT-file's contents, "text" for any other file, and None if it cannot be read."""
    if not is_mat_file(path):
        return "text"
    try:
        variables = stored_variables(path)
    except (OSError, ValueError):  # running the script will say what is wrong
        return None
    readable, matrices, has_integers = [], [], False
    for name, stored in variables.items():
        try:
            value = stored.value(native=True)
        except ValueError:
            continue
        has_integers |= holds_integers(value)
        if name.isidentifier() and name.isascii():
            readable.append(name)
            if type(value) is np.ndarray and value.dtype == float and value.ndim == 2:
                matrices.append((name, value.shape))
    return Contents(frozenset(variables), tuple(readable), has_integers, tuple(matrices))


class Surroundings(Protocol):
    def has_file(self, name: str) -> bool: ...

    def is_function(self, name: str) -> bool:
        """Whether MATLAB or the toolbox has it, even if it is not supported."""

    def needs_arguments(self, name: str) -> bool: ...

    def data_file(self, name: str) -> Contents | str | None:
        """A MAT-file's contents, "text" for any other file, and None if there is none."""

    def saves(self) -> "list[FileCommand]":
        """All that may run before a load in this MATLAB file."""


@dataclass(frozen=True)
class FileCommand:
    """``load`` or ``save`` with its arguments sorted."""

    file: ast.Node
    patterns: list[str] | None  # None if one is computed
    options: list[str]

    @classmethod
    def of(cls, call: ast.Path) -> "FileCommand":
        options = [text for arg in call.args if (text := ast.text_of(arg) or "")[:1] == "-"]
        file, *rest = [arg for arg in call.args if ast.text_of(arg) not in options] or [
            ast.String("matlab.mat")
        ]
        words = [word for arg in rest if (word := ast.text_of(arg)) is not None]
        return cls(file, words if len(words) == len(rest) else None, [o.lower() for o in options])

    @property
    def name(self) -> str | None:
        return ast.text_of(self.file)

    @property
    def is_open(self) -> bool:
        """Whether it takes variables that it does not name."""
        return not self.patterns or any("*" in pattern for pattern in self.patterns)

    def takes(self, variable: str) -> bool:
        return any(fnmatchcase(variable, pattern) for pattern in self.patterns or ["*"])

    def is_same_file(self, other: "FileCommand") -> bool:
        names = [str(PureWindowsPath(name or "")).lower() for name in (self.name, other.name)]
        return names[0].removesuffix(".mat") == names[1].removesuffix(".mat") != "."


class Loads:
    def __init__(self, survey: Survey, function: ast.Function | None, around: Surroundings) -> None:
        self._survey, self._around = survey, around
        self._locals = survey.assigned | set(assigned_by(function) if function else [])
        self.texts: dict[ast.Node, str] = {}  # each load of a text file, and its variable
        self.whole: dict[ast.Node, list[str]] = {}  # each load of unnamed variables, and those read
        self.variables: set[str] = set()
        self.unexpected: dict[ast.Node, set[str]] = {}  # those of ``whole`` that the file now lacks
        self.expected: dict[ast.Node, set[str]] = {}  # those that it has, or that are saved in it
        self.exact: set[ast.Node] = set()  # those of ``whole`` that name all that the file holds
        self.calls: set[str] = set()  # functions that a loaded variable must not hide
        saves = [FileCommand.of(call) for _, call in self._commands("save")]
        self.saves_all = any(save.is_open for save in saves)
        self.saved = {name for save in saves for name in save.patterns or []}
        files = (FileCommand.of(call).name for call in survey.calls_of("load"))
        found = [around.data_file(name) for name in files if name]
        self.holds_integers = any(isinstance(x, Contents) and x.holds_integers for x in found)
        opened = {}
        for statement, call in self._commands("load"):
            command = FileCommand.of(call)
            if command.name is not None and self.is_text(command, command.name):
                self.texts[statement] = variable_name(command.name)
            elif command.is_open:
                opened[statement] = command
            self.variables |= {name for name in command.patterns or [] if name.isidentifier()}
        self.variables |= set(self.texts.values())
        if opened:
            self._plan(opened, function)

    @property
    def need_workspace(self) -> bool:
        return bool(self.whole.keys() - self.exact)

    def matrices(self, load: FileCommand) -> dict[str, Shape]:
        """Those that this takes from a file which is there, and which the code does not write."""
        found = self._certain(load)
        return {name: shape for name, shape in found.matrices if load.takes(name)} if found else {}

    def _certain(self, load: FileCommand) -> Contents | None:
        found = self._around.data_file(load.name) if load.name else None
        may_change = "cd" in self._survey.mentions or any(
            not save.name or save.is_same_file(load) for save in self._around.saves()
        )
        return found if isinstance(found, Contents) and not may_change else None

    def _commands(self, name: str) -> list[tuple[ast.Evaluate, ast.Path]]:
        """A variable may have the name too, in which case the translation knows which is meant."""
        found = [] if self._around.has_file(name) else self._survey.commands(name)
        return [
            (statement, call) for statement, call in found if call.args or name not in self._locals
        ]

    def _is_function(self, name: str) -> bool:
        return self._around.has_file(name) or self._around.is_function(name)

    def _saves_of(self, load: FileCommand) -> list[FileCommand]:
        return [save for save in self._around.saves() if save.is_same_file(load)]

    def is_text(self, load: FileCommand, name: str) -> bool:
        if "-ascii" in load.options or "-mat" in load.options or load.patterns:
            return "-ascii" in load.options
        if saves := self._saves_of(load):
            return all("-ascii" in save.options for save in saves)
        found = self._around.data_file(name)
        suffix = PureWindowsPath(name).suffix.lower()
        return suffix != ".mat" and (found == "text" if found else bool(suffix))

    def _plan(self, opened: dict[ast.Evaluate, FileCommand], function: ast.Function | None) -> None:
        survey = self._survey
        results = frozenset(function.results if function else [])
        live = live_after(survey.body, set(opened), results, self._named_in_text)
        as_values, as_variables = self._evidence()
        for statement, load in opened.items():
            if self._takes_all(statement, load):
                continue
            found = self._around.data_file(load.name) if load.name else None
            seen = found if isinstance(found, Contents) else Contents(frozenset(), ())
            saves = [
                s
                for s in self._around.saves()
                if not (s.name and load.name) or s.is_same_file(load)
            ]
            hinted = seen.names | {name for save in saves for name in save.patterns or []}
            is_certain = isinstance(found, Contents) and not saves
            taken = []
            for name in sorted(filter(load.takes, live[statement] | survey.globals)):
                if name in ("nargin", "nargout") or not name.isidentifier():
                    continue
                is_function = self._is_function(name)
                is_called = is_function and name in as_values and name not in survey.globals
                if name in self._locals:
                    could_be = not (is_called and is_certain)
                else:
                    could_be = name in as_values and not (is_function or is_certain)
                if name in hinted or name in as_variables or could_be:
                    taken.append(name)
                elif name in as_values:
                    self.calls.add(name)
            shown = [] if function else self._shown(statement, load, seen, saves, is_certain)
            named = [name for name in load.patterns or [] if name.isidentifier()]
            self.whole[statement] = list(dict.fromkeys([*shown, *named, *taken]))
            self.variables |= set(self.whole[statement])
            self.expected[statement] = {*seen.names, *named}.union(
                *(save.patterns or [] for save in self._saves_of(load))
            )
            self.unexpected[statement] = set(taken) - seen.names if is_certain else set()
        self.calls -= self.variables

    def _takes_all(self, statement: ast.Statement, load: FileCommand) -> bool:
        found = self._certain(load)
        if not found or load.patterns or self.saves_all or found.names != {*found.readable}:
            return False
        self.exact.add(statement)
        self.whole[statement] = [*found.readable]
        self.variables |= found.names
        return True

    def _shown(
        self,
        statement: ast.Statement,
        load: FileCommand,
        seen: Contents,
        saves: list[FileCommand],
        is_certain: bool,
    ) -> list[str]:
        """What a script takes even if it never reads it, since a user looks at its variables."""
        names = [name for save in saves for name in save.patterns or [] if name.isidentifier()]
        if not self.saves_all:  # which would not write them back byte for byte
            names += seen.readable
        if not is_certain and all(save.is_open for save in saves):
            here = statement.place
            names += sorted(
                name
                for node in self._survey.nodes
                if isinstance(node, ast.Assign) and node.place[:2] <= here[:2]
                for name in assigned_by(node)
            )
        return list(filter(load.takes, names))

    def _named_in_text(self, node: ast.Node) -> frozenset[str]:
        if not (isinstance(node, ast.Path) and node.root.lower() in ("save", "exist")):
            return frozenset()
        if node.root.lower() == "exist":
            return frozenset(filter(None, map(ast.text_of, node.args[:1])))
        save = FileCommand.of(node)
        return frozenset(
            [*filter(save.takes, self._locals | self.variables), *(save.patterns or [])]
        )

    def _evidence(self) -> tuple[set[str], set[str]]:
        """The names that stand for a value somewhere, and those used as no function could be."""
        survey = self._survey
        givers = {n.value for n in survey.nodes if isinstance(n, ast.Assign) and n.targets[1:]}
        calls = givers | {node.value for node in survey.nodes if isinstance(node, ast.Evaluate)}
        as_values, as_variables, targets = set(), survey.tested | self.saved, set(survey.targets)
        subscripted = (
            p for p in survey.paths if p.root in self._locals or not self._is_function(p.root)
        )
        nested = {node for path in subscripted for node in ast.walk(*path.steps)}
        for path in survey.paths:
            is_bare = not path.steps
            if path not in calls or (is_bare and path not in givers):
                as_values.add(path.root)
            if path in targets and is_bare:
                continue
            marks = {arg.text for arg in _outermost(path.args) if isinstance(arg, ast.Mark)}
            if "end" in marks and path in nested and self._is_function(path.root):
                marks.discard("end")  # in x(min(end, 3)) it is the end of x
            is_misfit = is_bare and (
                self._around.needs_arguments(path.root) or path.root in STAND_INS
            )
            if marks or not path.is_call_like or (is_misfit and path not in calls):
                as_variables.add(path.root)
        return as_values, as_variables


def _outermost(args: list[ast.Node]) -> list[ast.Node]:
    """The arguments, and the limits of those that are ranges."""
    return [*args, *(limit for arg in args if isinstance(arg, ast.Range) for limit in arg.limits)]

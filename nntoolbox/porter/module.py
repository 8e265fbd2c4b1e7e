"""One MATLAB file on its way to Python, and how it finds the rest of the program."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from ..layers.transfer_table import TRANSFERS
from ..matlab.registry import BUILTINS
from .analysis.loads import Contents, FileCommand, Loads
from .analysis.networks import EARLIEST_RELEASE
from .analysis.quoted import misused_strings
from .analysis.survey import Survey, assigned_by
from .analysis.uses import Uses
from .emit.code import call, literal
from .emit.layout import Kind, Line, after_comments, blank, indented
from .emit.module import Ported, assemble
from .emit.names import Names, module_name
from .library import Library
from .problems import Diagnostics, Place
from .search import is_private
from .syntax import ast
from .translate.calls import SPECIALS
from .translate.commands import COMMANDS
from .translate.context import Context, Facts, Summary
from .translate.functions import Function
from .translate.refusals import UNSUPPORTED
from .translate.statements import script
from .translate.variables import Variables


def _spelling(stem: str) -> str:
    """Of a file's main function. A copy such as ``lab (2).m`` can be run, though not called."""
    return module_name(stem) if stem.isidentifier() else "main"


class Module:
    def __init__(self, path: Path, library: Library, other: Callable[[Path], "Module"]) -> None:
        self.file, self._library, self._other = library.complete(path), library, other
        self.name = f"private_{path.stem}" if is_private(path) else module_name(path.stem)
        self.uses: dict[Module, bool] = {}  # each is needed, or else only named in some text
        self._top = Place(path, 1, "")
        self._nodes = list(ast.walk(*self.file.script, *self.file.functions))
        self._own: dict[str, str] = {}  # its functions that text may name, and their spellings
        self._body: list[Line] = []
        self._tail: list[Line] = []
        self._start: list[Line] = []  # what runs when it is the main file
        self.release, self.has_networks = EARLIEST_RELEASE, False
        self.builtins: set[str] = set()  # the names of those that it calls or takes a handle to

        # A function file goes by the file's name, whatever its first line says.
        titles = [function.name for function in self.file.functions]
        if self.file.is_function:
            titles[0] = path.stem
        self._titles = titles
        scopes: list[ast.Function | None] = [None, *self.file.functions]
        self._facts = {scope: self._study(scope) for scope in scopes}
        variables = {name for node in self._nodes for name in assigned_by(node)}
        variables.update(*(facts.loads.variables for facts in self._facts.values()))
        variables.update(*(node.parameters for node in self._nodes if isinstance(node, ast.Lambda)))
        self._names = Names(variables | {"ans", "nargin", "nargout"})
        self._functions = {
            title: Function(
                definition,
                self._names.use("", _spelling(title) if title == path.stem else title),
                partial(self._context, definition),
            )
            for title, definition in zip(titles, self.file.functions)
        }

    def _study(self, function: ast.Function | None) -> Facts:
        survey = Survey(function.body if function else self.file.script)
        loads, results = Loads(survey, function, self), function.results if function else []
        variables = (
            survey.assigned | loads.variables | set(assigned_by(function) if function else [])
        )

        def is_builtin(name: str) -> bool:
            return name not in variables and not self.has_file(name) and self.is_function(name)

        uses = Uses(survey, results, variables if loads.saves_all else loads.saved, is_builtin)
        return Facts(survey, uses, loads, misused_strings(survey, results, is_builtin))

    def _context(self, function: ast.Function | None) -> Context:
        facts = self._facts[function]
        variables = Variables(facts.survey, self._names, function is not None)
        return Context(facts, variables, self._names, Diagnostics(self._top), self, function)

    # What the analysis and the translation ask of the program

    def has_file(self, name: str) -> bool:
        return name in self._titles or bool(self._library.search.find(self.file.path, name))

    def is_function(self, name: str) -> bool:
        return any(name.lower() in table for table in (BUILTINS, SPECIALS, COMMANDS, UNSUPPORTED))

    def needs_arguments(self, name: str) -> bool:
        if self.has_file(name) or name not in BUILTINS:
            return name in UNSUPPORTED
        parameters = BUILTINS[name].signature.parameters.values()
        is_optional = all(
            p.default is not p.empty or p.kind is p.VAR_POSITIONAL for p in parameters
        )
        return not is_optional or BUILTINS[name].results == 0 or name == "input"

    def data_file(self, name: str) -> Contents | str | None:
        return self._library.search.data_file(name)

    def saves(self) -> list[FileCommand]:
        return self._saves

    @cached_property
    def _saves(self) -> list[FileCommand]:
        paths = (node for node in self._nodes if isinstance(node, ast.Path))
        return [FileCommand.of(path) for path in paths if path.root.lower() == "save"]

    def uses_globals(self) -> bool:
        """Whether ``clear all`` has any to clear, here or in a function that may be called."""
        return any(self._declarations.values())

    def persistent(self, function: str) -> list[str]:
        """The persistent variables of a function's file, or with no name, of every file."""
        return [
            name
            for path, declared in self._declarations.items()
            for node in declared
            if function in ("", path.stem) and isinstance(node, ast.Persistent)
            for name in node.names
        ]

    @cached_property
    def _declarations(self) -> dict[Path, list[ast.Global]]:
        """Of this file, and of each that it may call, directly or not."""
        found: dict[Path, list[ast.Global]] = {}
        pending = {self.file.path: self._nodes}
        while pending:
            path, nodes = pending.popitem()
            found[path] = [node for node in nodes if isinstance(node, ast.Global)]
            names = {node.root for node in nodes if isinstance(node, ast.Path)}
            names |= {node.name for node in nodes if isinstance(node, ast.HandleOf)}
            for name in sorted(names):
                if (other := self._library.search.find(path, name)) and other not in found:
                    pending[other] = [
                        *ast.walk(*self._library.parsed(other, needed=False).functions)
                    ]
        return found

    def needs(self, release: int, *, for_networks: bool = False) -> None:
        self.release = max(self.release, release)
        self.has_networks |= for_networks

    def calls(self, builtin: str) -> None:
        self.builtins.add(builtin)

    def function(self, name: str, *, needed: bool = True) -> Summary | None:
        if name in self._functions:
            return self._functions[name].summary()
        path = self._library.search.find(self.file.path, name)
        if path is None or not self._library.parsed(path, needed=needed).is_function:
            return None
        other = self._other(path)
        summary = next(iter(other._functions.values())).summary()
        if other is self:
            return summary
        self.uses[other] = needed or self.uses.get(other, False)
        return summary._replace(spelling=self._names.use(other.name, summary.spelling))

    def own(self, text: str | None) -> str | None:
        if text is None:
            literals = (node.text for node in self._nodes if isinstance(node, ast.String))
            words = sorted({*literals, *TRANSFERS})
        else:
            words = [text]
        deltas = [TRANSFERS[word.lower()].delta for word in words if word.lower() in TRANSFERS]
        found = [word for word in [*words, *deltas] if self._add_own(word)]
        return self._names.fresh("own") if found else None

    def _add_own(self, name: str) -> bool:
        if name not in self._own and name.isidentifier() and self.has_file(name):
            if (function := self.function(name, needed=False)) is None:
                return False
            self._own[name] = function.spelling
            # A transfer function names its delta function in text.
            for node in ast.walk(function.definition):
                if isinstance(node, ast.String):
                    self._add_own(node.text)
        return name in self._own

    # Writing it

    def translate(self) -> None:
        file, names, top = self.file, self._names, self._top
        context = self._context(None)
        body = script(context)
        definitions: list[Line] = []
        for function in self._functions.values():
            function.summary()
            definitions += function.lines or []
        show = call(names.use("nntoolbox", "show_figures"), literal(file.path.stem))
        own = []
        if self._own:
            pairs = (f"{names.variable(name)}={spelling}" for name, spelling in self._own.items())
            made = call(names.helper("OwnFunctions"), *pairs)
            own = [Line(f"{names.fresh('own')} = {made}", top), blank(top)]
        if not file.is_function:
            ending = [blank(top), Line(show, top)] if context.draws else []
            self._body, self._start = [*definitions, blank(top), *own], [*body, *ending]
            return
        self._body, self._tail = [*body, *definitions], own
        main = next(iter(self._functions.values())).summary()
        if not self.needs_a_caller:
            start = call(main.spelling, *(["nargout=0"] if main.takes_nargout else []))
            self._start = [Line(start, top), Line(show, top)]

    @property
    def needs_a_caller(self) -> bool:
        return self.file.is_function and self.file.functions[0].parameters not in ([], ["varargin"])

    def reached(self, *, needed: bool = False) -> list["Module"]:
        """Itself and all that it uses; with ``needed``, not those that are only named in text."""
        found = [self]
        for module in found:
            used = sorted(module.uses, key=lambda other: other.name)
            found += [m for m in used if m not in found and (module.uses[m] or not needed)]
        return found

    def ported(self, opening: Callable[[Names], list[str]] = lambda names: []) -> Ported:
        """``opening`` gives the statements that come first when this is the main file."""
        body, tail, top = self._body, self._tail, self._top
        first = [Line(text, top) for text in opening(self._names)]
        if not self.file.is_function:
            body = [*body, *after_comments(self._start, first)]
        elif self._start:
            main = indented([*first, *self._start], top)
            tail = [*tail, Line('if __name__ == "__main__":', top, Kind.DEFINITION), *main]
        # Functions that call each other are imported last, when both are defined.
        late = {module.name for module in self.uses if self in module.reached()}
        text, places = assemble(self.file.path, self._names, body, tail, late)
        problems = [problem for line in body for problem in line.problems]
        return Ported(self.file.path, self.name, text, places, problems, self.needs_a_caller)

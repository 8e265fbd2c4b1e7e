"""One MATLAB file on its way to Python, and how it finds the rest of the program."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from ...matlab.absent import ABSENT
from ...matlab.registry import BUILTINS, EVERYDAY
from ..analysis.lattice import ANYTHING
from ..analysis.loads import Contents, FileCommand, Loads
from ..analysis.quoted import Strings
from ..analysis.survey import Survey, assigned_by
from ..analysis.uses import Uses
from ..analysis.zeros import signed_zeros
from ..emit.code import call, literal
from ..emit.layout import Kind, Line, after_comments, blank, indented
from ..emit.module import Ported, assemble
from ..emit.names import Names, module_name
from ..problems import Diagnostics, Place
from ..syntax import ast
from ..translate.calls import spelling_of
from ..translate.context import Context, Facts, Naming, Summary
from ..translate.functions import Function
from ..translate.statements import script
from ..translate.variables import Variables
from .hints import whereabouts
from .library import Library
from .lookup import Lookup, is_function
from .search import is_private
from .texts import NamesInText


def _spelling(stem: str) -> str:
    """Of a file's main function. A copy such as ``lab (2).m`` can be run, though not called."""
    return module_name(stem) if stem.isidentifier() else "main"


class Module:
    def __init__(self, path: Path, library: Library, other: Callable[[Path], "Module"]) -> None:
        self.file, self._library, self._other = library.complete(path), library, other
        self.name = library.module_name(path)
        self.uses: dict[Module, bool] = {}  # each is needed, or else only named in some text
        self._top = Place(path, 1, "")
        self._nodes = list(ast.walk(*self.file.script, *self.file.functions))
        self._on_path: dict[str, tuple[Summary, str]] = {}  # and the code that chooses each
        self._body: list[Line] = []
        self._tail: list[Line] = []
        self._start: list[Line] = []  # what runs when it is the main file
        self._draws = False
        self.supplied: set[Path] = set()  # the user's Python files that it calls
        self.passed_over: dict[str, Place] = {}  # what changes no result, and where it first stands
        self.builtins: set[str] = set()  # the names of those that it calls or takes a handle to

        # A function file goes by the file's name, whatever its first line says.
        titles = [function.name for function in self.file.functions]
        if self.file.is_function:
            titles[0] = path.stem
        self._lookup = Lookup(library.search, path, titles)
        self._texts = NamesInText(
            self._nodes,
            self._lookup,
            lambda: [*titles, *(file.stem for file in library.search.files(path))],
            partial(self.function, needed=False),
        )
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

        if (strings := Strings(survey, results, is_builtin)).spell_out():
            survey = Survey(survey.body)
            loads, strings = Loads(survey, function, self), Strings(survey, results, is_builtin)
        uses = Uses(survey, results, variables if loads.saves_all else loads.saved, is_builtin)
        signed = signed_zeros(survey.nodes, {*results, *survey.globals}, self.has_file)
        return Facts(survey, uses, loads, strings.misused(), signed)

    def _context(self, function: ast.Function | None) -> Context:
        facts = self._facts[function]
        variables = Variables(facts.survey, self._names, function is not None)
        return Context(facts, variables, self._names, Diagnostics(self._top), self, function)

    # What the analysis and the translation ask of the program

    def has_file(self, name: str) -> bool:
        return self._lookup.has_file(name)

    def is_local(self, name: str) -> bool:
        title = self._lookup.title(name)
        return title is not None and not (self.file.is_function and title == self.file.path.stem)

    def is_function(self, name: str) -> bool:
        return is_function(name) and name.lower() not in EVERYDAY

    def needs_arguments(self, name: str) -> bool:
        if self.has_file(name) or name not in BUILTINS:
            return name in ABSENT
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
        """A script goes by what its functions save too. A function knows nothing of its callers."""
        own = [n for n in self._nodes if isinstance(n, ast.Path) and n.root.lower() == "save"]
        others = [] if self.file.is_function else self._library.saves()
        return [*map(FileCommand.of, dict.fromkeys([*own, *others]))]

    def keeps_values(self) -> bool:
        is_checked = "patternnet" in self.builtins  # which draws more after clear all
        return self._library.keeps_values or self._library.calls_by_name or is_checked

    def may_draw_training(self) -> bool:
        return self.file.is_function or self._library.draws_training

    def definitions(self, name: str) -> list[ast.Function | None]:
        if title := self._lookup.title(name):
            return [self._functions[title].definition]
        if self._lookup.is_opaque(name):
            return [self._taking_anything(name)]
        files = (self._library.parsed(p, needed=False) for p in self._lookup.files(name).files)
        return [file.functions[0] if file.is_function else None for file in files]

    def file_of(self, name: str) -> str:
        return next((path.stem for path in self._lookup.files(name).files), name)

    def in_another_case(self, name: str) -> str | None:
        files = self._library.search.files(self.file.path)
        return next((path.name for path in files if path.stem.lower() == name.lower()), None)

    def differs_in(self, script: Path, name: str) -> bool:
        if script == self.file.path:
            return False
        there = Lookup(self._library.search, script, [])
        if self._lookup.title(name):
            return self._lookup.hides_another(name)
        return there.hides_another(name) and there.files(name) != self._lookup.files(name)

    def needed_on_path(self, name: str) -> list[str]:
        search, files = self._library.search, self._lookup.files(name).files
        if search.is_settled or self._lookup.title(name) or any(map(search.is_always_found, files)):
            return []
        return [search.from_home(path.parent) for path in files]

    def is_computed(self, folders: list[ast.Node], file: Path) -> bool:
        return self._library.search.folders_of(folders, file) is None

    def from_home(self, file: Path) -> str:
        return self._library.search.from_home(file)

    def calls(self, builtin: str) -> None:
        self.builtins.add(builtin)

    def passes_over(self, name: str, place: Place) -> None:
        self.passed_over.setdefault(name, place)

    def is_readable(self, name: str) -> bool:
        return all(map(self._library.is_readable, self._lookup.files(name).files))

    def whereabouts(self, name: str) -> str:
        return whereabouts(self._library, name)

    def function(self, name: str, *, needed: bool = True) -> Summary | None:
        if title := self._lookup.title(name):
            return self._functions[title].summary()
        if self._lookup.is_opaque(name):
            return self._opaque(name)
        files, is_proved = self._lookup.files(name)
        if not is_proved:
            return self._chosen_by_path(name, files, needed)
        return self._imported(files[0], needed) if files else None

    def _taking_anything(self, name: str) -> ast.Function:
        return ast.Function(self._top, name, ["varargin"], ["varargout"], [])

    def _opaque(self, name: str) -> Summary:
        names, is_written = self._names, self._library.search.is_written(name)
        summary = Summary(self._taking_anything(name), names.use("", name), [ANYTHING], True, True)
        if not is_written and (path := self._lookup.supplied(name)):
            self.supplied.add(path)
            made = call(names.helper("supplied"), names.use(path.stem, path.stem, f"{name}_py"))
        else:
            made = call(names.use("nntoolbox", "m_function"), literal(name))
        self._on_path[name] = summary, made
        return summary._replace(draws=not is_written)

    def _imported(self, path: Path, needed: bool) -> Summary | None:
        if not self._library.parsed(path, needed=needed).is_function:
            return None
        other = self._other(path)
        summary = next(iter(other._functions.values())).summary()
        if other is self:
            return summary
        self.uses[other] = needed or self.uses.get(other, False)
        alias = other.name if other.name.rstrip("_") != summary.spelling.rstrip("_") else ""
        alias = "" if is_private(path) else alias
        return summary._replace(spelling=self._names.use(other.name, summary.spelling, alias))

    def _chosen_by_path(self, name: str, files: list[Path], needed: bool) -> Summary | None:
        """Of several files, the script may never call some, so those do not stop the port."""
        if name in self._on_path:
            return self._on_path[name][0]
        found = {path: self._imported(path, needed and len(files) == 1) for path in files}
        if not (summaries := [summary for summary in found.values() if summary]):
            return None
        pairs = (
            f"{literal(self.from_home(path.parent))}: {summary and summary.spelling}"
            for path, summary in found.items()
        )
        args = [literal(name), f"{{{', '.join(pairs)}}}"]
        draws = any(summary.draws for summary in summaries)
        if entry := BUILTINS.get(name.lower()):
            context = self._context(None)
            args.append(spelling_of(context, entry))
            draws |= context.draws
        chooser = Summary(
            self._taking_anything(name),
            self._names.use("", f"{name}_on_path" if entry else name),
            [ANYTHING],
            has_defaults=True,
            takes_nargout=True,
            draws=draws,
            clears_globals=any(summary.clears_globals for summary in summaries),
            is_on_path=True,
        )
        self._on_path[name] = chooser, call(self._names.helper("OnPath"), *args)
        return chooser

    def tables_for(self, node: ast.Node, naming: Naming) -> list[str]:
        is_written = ast.text_of(node) is not None
        if naming is Naming.KEPT and not (is_written or self._library.calls_by_name):
            return []
        return [*map(self._names.fresh, self._texts.tables_for(node, naming))]

    # Writing it

    def translate(self) -> None:
        file, names, top = self.file, self._names, self._top
        context = self._context(None)
        body = script(context)
        self._draws = context.draws or file.is_function
        definitions: list[Line] = []
        for function in self._functions.values():
            function.summary()
            definitions += function.lines or []
        show = call(names.use("nntoolbox", "show_figures"), literal(file.path.stem))
        own = [Line(f"{s.spelling} = {made}", top) for s, made in self._on_path.values()]
        for table, functions in self._texts.tables.items():
            if functions:
                made = call(names.helper("OwnFunctions"), *names.keywords(functions))
                own.append(Line(f"{names.fresh(table)} = {made}", top))
        own += [blank(top)] if own else []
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
    def scopes(self) -> list[Facts]:
        return [*self._facts.values()]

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
        text, lines = assemble(self.file.path, self._names, body, tail, late)
        problems = [problem for line in body for problem in line.problems]
        needs = self.needs_a_caller
        return Ported(self.file.path, self.name, text, lines, problems, needs, draws=self._draws)

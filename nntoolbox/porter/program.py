"""Port MATLAB files, and the files that they call, to Python modules."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import tree
from .facts import Facts
from .functions import Callee
from .library import Library
from .problems import Place, PortError, Problem, report
from .scope import Scope, assigned_by
from .statements import script
from .writing import Line, Names, call, import_line, laid_out, literal, module_name

_CAREFUL_PASSES = 6  # after these, nothing is assumed of parameters, which settles the rest


@dataclass
class Ported:
    """One Python module."""

    source: Path
    name: str
    text: str
    places: list[Place]  # the origin of each line
    problems: list[Problem]
    needs_arguments: bool  # a function file that cannot run on its own


class Module:
    """One MATLAB file on its way to Python."""

    def __init__(self, program: "Program", file: tree.File) -> None:
        self.program, self.file, self.name = program, file, module_name(file.path.stem)
        nodes = list(tree.walk(*file.script, *file.functions))
        variables = {name for node in nodes for name in assigned_by(node)}
        self.names = Names(variables | program.facts.names | {"ans", "nargin", "nargout"})
        self.uses: set[Module] = set()
        self.entry: list[Line] = []  # runs a function file that needs no arguments
        self.functions: dict[str, Callee] = {}
        for definition in file.functions:
            # A function file goes by the file's name, whatever its first line says.
            is_main = file.is_function and not self.functions
            name = file.path.stem if is_main else definition.name
            spelling = self.names.use("", self.name if is_main else name)
            self.functions[name] = Callee(self, definition, spelling)

    def find_function(self, name: str) -> Callee | None:
        if name in self.functions:
            return self.functions[name]
        path = self.program.library.find(self.file.path, name)
        if path is None or not self.program.library.parsed(path).is_function:
            return None
        return next(iter(self.program.module(path).functions.values()))

    def spelling_of(self, function: Callee) -> str:
        if function.module is self:
            return function.name
        self.uses.add(function.module)
        return self.names.use(function.module.name, function.name)

    def translate(self) -> list[Line]:
        file, top = self.file, Place(self.file.path, 1, "")
        scope = Scope(self, file.script, None)
        body = script(scope, file.script)
        show = Line(call(self.names.use("nntoolbox", "show_figures"), literal(file.path.stem)), top)
        gap = [Line("", top)]
        definitions: list[Line] = []
        for function in self.functions.values():
            function.summary()
            definitions += function.lines
        if not file.is_function:
            return [*definitions, *gap, *body, *[*gap, show] * scope.draws]
        main = next(iter(self.functions.values()))
        if not main.definition.parameters:
            keyword = ["nargout=0"] * main.takes_nargout
            steps = [call(main.name, *keyword), show.text]
            self.entry = [
                Line('if __name__ == "__main__":', top),
                *(Line(s, top, 1) for s in steps),
            ]
        return [*gap, *body, *definitions]

    def _reaches(self, goal: "Module") -> bool:
        seen, pending = set(), [self]
        while pending:
            seen.add(module := pending.pop())
            pending += module.uses - seen
        return goal in seen

    def assemble(self, lines: list[Line]) -> Ported:
        top = Place(self.file.path, 1, "")
        needed = self.names.needed(lines + self.entry)
        # Functions that call each other are imported last, when both are defined.
        late = {module.name for module in self.uses if module._reaches(self)}
        title = literal(f"Ported from {self.file.path.name} by nntoolbox.")
        head = [Line(title[0] * 2 + title + title[0] * 2, top)]
        sections: list[list[Line]] = [[], [], [], [], []]
        for module, names in needed.items():
            order = ["builtins contextlib", "numpy", "nntoolbox nntoolbox.matlab"]
            section = next(
                (k for k, known in enumerate(order) if module in known.split()),
                3 + (module in late),
            )
            sections[section] += [Line(import_line(module, names), top)] * bool(module)
        blank = [Line("", top)]
        *early, last = [blank + section if section else [] for section in sections]
        lines = [
            *head,
            *(line for section in early for line in section),
            *lines,
            *last,
            *self.entry,
        ]
        rows: list[tuple[str, Place]] = []
        for line, blanks in _spaced(lines):
            rows += [("", line.place)] * blanks + [(row, line.place) for row in laid_out(line)]
        text = "".join(f"{row}\n" for row, _ in rows)
        places = [place for _, place in rows]
        _check(text, places)
        problems = [problem for line in lines for problem in line.problems]
        return Ported(
            self.file.path,
            self.name,
            text,
            places,
            problems,
            self.file.is_function and not self.entry,
        )


def _spaced(lines: list[Line]) -> Iterator[tuple[Line, int]]:
    """Each line that has text, and the blank lines before it: two around a function, else one."""
    gap, previous = False, None
    for line in lines:
        if line.text:
            starts = line.text.startswith(("def ", "if __name__"))
            if not line.depth and (starts or (previous and previous.text.startswith("def "))):
                yield line, 2
            else:
                yield line, int(gap)
            previous = previous if line.depth else line
        gap = not line.text


def _check(text: str, places: list[Place]) -> None:
    """Python has limits of its own on nesting; nothing that it refuses may be written."""
    try:
        compile(text, "<port>", "exec", dont_inherit=True)
    except (SyntaxError, RecursionError, MemoryError) as error:
        place = places[min(getattr(error, "lineno", None) or 1, len(places)) - 1]
        raise PortError(
            str(Problem(place, f"too complex for Python ({error}); split it up"))
        ) from None


class Program:
    def __init__(self, encoding: str | None) -> None:
        self.library, self.facts = Library(encoding), Facts()
        self._modules: dict[Path, Module] = {}

    def module(self, path: Path) -> Module:
        if path not in self._modules:
            self._modules[path] = Module(self, self.library.complete(path))
        return self._modules[path]

    def translate(self, paths: list[Path]) -> dict[Module, list[Line]]:
        """One pass over the given files and all that they use."""
        self._modules, self.facts.grew = {}, False
        pending, done = [self.module(path) for path in paths], {}
        while pending:
            if (module := pending.pop(0)) not in done:
                done[module] = module.translate()
                pending += sorted(module.uses, key=lambda used: used.name)
        return done


def port(paths: list[Path], encoding: str | None = None, partial: bool = False) -> list[Ported]:
    """The Python for these files, in their order, and then for the function files they call."""
    program, limit, passes = Program(encoding), sys.getrecursionlimit(), 0
    sys.setrecursionlimit(max(limit, 5000))  # enough for anything within the stated limits
    try:
        while (modules := program.translate(paths)) and program.facts.grew:
            passes += 1
            program.facts.assume_anything = passes >= _CAREFUL_PASSES
    except RecursionError:
        raise PortError(f"{paths[0]}: expressions or calls are nested too deeply to port") from None
    finally:
        sys.setrecursionlimit(limit)
    if program.library.errors:
        raise PortError("\n".join(program.library.errors))
    ported = [module.assemble(lines) for module, lines in modules.items()]
    problems = [problem for module in ported for problem in module.problems]
    if problems and not partial:
        raise PortError(report(problems))
    return ported

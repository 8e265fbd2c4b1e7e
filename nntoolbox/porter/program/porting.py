"""Port a MATLAB file, and the files that it calls, to Python modules."""

import sys
from dataclasses import replace
from pathlib import Path

from ..emit.module import Ported, python_module
from ..emit.names import Names
from ..problems import Gaps, Place, PortError, Problem, report
from .library import Library
from .module import Module
from .notices import notices
from .release import Choice, choose
from .request import Request
from .start import Start, without_clock

_PLAIN, _FRESH = Request(), Start()


class Program(list[Ported]):
    """The Python for a file, and then for the function files that it calls."""

    choice: Choice | None = None  # of the release, where that can matter


def _translated(path: Path, library: Library) -> Module:
    modules: dict[Path, Module] = {}

    def module(source: Path) -> Module:
        key = source.resolve()
        if key not in modules:
            modules[key] = Module(source, library, module)
        return modules[key]

    main, done = module(path), set()
    while pending := [other for other in main.reached() if other not in done]:
        for other in pending:
            other.translate()
        done.update(pending)
    return main


def _with_release(path: Path, library: Library, given: int | None) -> tuple[Module, Choice | None]:
    """The release follows from the translation, which is made again if ``train`` drew in it."""
    main = _translated(path, library)
    choice = None if main.needs_a_caller else choose(main.reached(), given)
    if "train" in main.builtins and not (choice and choice.release >= 6):
        library.draws_training = True
        main = _translated(path, library)
    return main, choice


def port(path: Path, request: Request = _PLAIN, start: Start = _FRESH) -> Program:
    library, limit = Library(path, request), sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, 5000))  # enough for anything within the stated limits
    try:
        main, choice = _with_release(path, library, start.release)
    except RecursionError:
        reason = "expressions or calls are nested too deeply to port"
        raise PortError(Problem(Place(path), reason)) from None
    finally:
        sys.setrecursionlimit(limit)
    if not library.is_readable(path):
        raise PortError(*library.problems)
    needed = main.reached(needed=True)
    start = start._replace(release=choice.release) if choice else start

    def opening(names: Names) -> list[str]:
        return start.lines(lambda name: names.use("nntoolbox", name))

    ported = {main: main.ported(opening)} | {other: other.ported() for other in main.reached()[1:]}
    # A file that is only named in some text may never be called, so it does not stop the port.
    ported[main].problems += library.problems
    problems = [problem for module in needed for problem in ported[module].problems]
    ported[main].notices = tuple(notices(needed, library, bool(problems)))
    if problems and not request.partial:
        raise Gaps(*problems, report(ported[main].notices))
    program = Program(
        replace(
            without_clock(result) if start.seeds else result, is_function=module.file.is_function
        )
        for module, result in ported.items()
    )
    program += map(python_module, sorted({file for module in ported for file in module.supplied}))
    program.choice = choice
    return program


def remarks(modules: list[Ported]) -> str:
    """What the user should know of modules that were ported."""
    parts = [report(notice for module in modules for notice in module.notices)]
    if problems := [problem for module in modules for problem in module.problems]:
        parts += [report(problems), "The script stops if it reaches one of these lines."]
    return "\n".join(filter(None, parts))

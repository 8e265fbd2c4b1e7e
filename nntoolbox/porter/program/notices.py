"""What the user should know of a program, although it does not stop the port."""

from collections.abc import Callable, Iterator

from ...matlab.registry import BUILTINS
from ..analysis.loads import FileCommand
from ..analysis.survey import assigned_by
from ..problems import Place, Problem
from ..syntax import ast
from .library import Library
from .module import Module

_TRAIN = {name for name in BUILTINS if name.startswith(("train", "adapt"))}


def notices(modules: list[Module], library: Library, has_gaps: bool) -> Iterator[Problem]:
    passed = {name: place for m in reversed(modules) for name, place in m.passed_over.items()}
    if passed:
        names = ", ".join(f"{name} ({at.path.name}:{at.line})" for name, at in passed.items())
        yield Problem(
            Place(modules[0].file.path), f"notice: passed over, as changing no result: {names}"
        )
    used = {
        n.place.path
        for m in modules
        for n in ast.walk(*m.file.script, *m.file.functions)
        if isinstance(n, ast.Statement)
    }
    for name, files in library.search.strays.items():
        if len(files) == 1 and files[0] in used:
            reason = (
                f"notice: {name} is taken from {files[0]}, although no addpath names its folder"
            )
            yield Problem(Place(modules[0].file.path), reason)
    for name in sorted({name for module in modules for name in module.builtins}):
        if path := library.search.supplied(name):
            yield Problem(Place(path), f"notice: {name} is built in, so this file is not used")
    for module in modules:
        yield from _discarded_training(module.file, module.has_file)
        yield from _taken_for_variables(module, has_gaps)


def _taken_for_variables(module: Module, has_gaps: bool) -> Iterator[Problem]:
    """Without its file, a load may bring in any name, and so may hide an unknown function."""
    for facts in module.scopes:
        paths, doubtful = facts.survey.paths, facts.loads.variables - facts.survey.assigned
        for path in paths:
            is_marked = any(
                isinstance(n, ast.Mark)
                for arg in path.args
                for n in [arg, *getattr(arg, "limits", [])]
            )
            if is_marked or not (path.args and path.is_call_like):
                doubtful.discard(path.root)
        doubtful &= facts.survey.mentions
        for statement, call in facts.survey.commands("load"):
            load = FileCommand.of(call)
            is_saved = any(save.is_same_file(load) for save in module.saves())
            is_absent = not (is_saved or module.data_file(load.name)) if load.name else has_gaps
            if is_absent and (
                names := sorted(doubtful.intersection(facts.loads.whole.get(statement, [])))
            ):
                doubtful -= {*names}
                reason = (
                    "notice: this file is not at hand, so these are taken for its variables: "
                    f"{', '.join(names)}. Any that it lacks is an unknown function"
                )
                yield Problem(statement.place, reason)


def _discarded_training(file: ast.File, has_file: Callable[[str], bool]) -> list[Problem]:
    """A notice for each trainer that is called with no results, as some books print it."""
    nodes = list(ast.walk(*file.script, *file.functions))
    variables = {name for node in nodes for name in assigned_by(node)}
    notices = []
    for node in nodes:
        match node:
            case ast.Evaluate(value=ast.Path(root=name, args=[_, *_]) as path) if (
                name.lower() in _TRAIN and name not in variables and not has_file(name)
            ):
                reason = (
                    f"notice: {name} is called with no results, so the trained weights are thrown "
                    f"away, as in MATLAB. To keep them, write {_results(path)} = {name}(...)"
                )
                notices.append(Problem(node.place, reason))
    return notices


def _results(path: ast.Path) -> str:
    """The arguments that the trainer gives back, under the script's own names."""
    name, args = path.root.lower(), path.args
    most = BUILTINS[name].results
    if name in ("train", "adapt"):
        weights = args[:1]
    elif most is None:  # W, B and F for each layer, and then P and T
        weights = [arg for k, arg in enumerate(args[: (len(args) - 2) // 3 * 3]) if k % 3 != 2]
    else:
        weights = args[: most - 2 if most > 2 else most]
    names = [arg.root if isinstance(arg, ast.Path) and not arg.steps else "..." for arg in weights]
    if name == "adaptwh":
        names = ["A", "E", *names]
    return names[0] if len(names) == 1 else f"[{', '.join(names)}]"

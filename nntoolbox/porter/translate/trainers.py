"""The trainers, which drew while they trained."""

import inspect
from collections.abc import Callable, Iterator

from ...matlab.registry import BUILTINS
from ..analysis.survey import assigned_by
from ..emit.code import call
from ..problems import Problem
from ..syntax import ast
from .calls import Call, Site, library_call, special

_FEW_PASSES = 12
_SHOW_EACH_PASS = {"pause", "figure", "print", "saveas"}


def _draws_if_asked(function: Callable[..., object]) -> bool:
    plot = inspect.signature(function).parameters.get("plot")
    return plot is not None and plot.default is False


_DRAW = [
    name
    for name, entry in BUILTINS.items()
    if entry.module == "nntoolbox" and _draws_if_asked(entry.function)
]
_TRAIN = {name for name in BUILTINS if name.startswith(("train", "adapt"))}


@special(" ".join(_DRAW))
def _drawing(site: Site) -> Call:
    args, context = site.args(), site.context
    made, conditions = library_call(site, args), _when_seen(site)
    if conditions is None or made.quiet:  # quiet if it was refused
        return made
    if site.key == "train":
        net = site.nodes[0]
        if not (isinstance(net, ast.Path) and context.variables.read(net.root)):
            return made
        conditions.append(call(context.names.helper("draws_training"), args[0]))
    context.draws = True
    plot = " and ".join(conditions) or "True"
    return made._replace(text=f"{made.text.removesuffix(')')}, plot={plot})")


def _when_seen(site: Site) -> list[str] | None:
    """The conditions for drawing, or None for never.

    A picture takes longer than most training, and each replaces the last. So a call that may be
    repeated hundreds of times draws only what would stay on the screen.
    """
    context, conditions = site.context, []
    body = context.facts.survey.body
    if context.function and context.function.parameters and not _shows_each_pass(body):
        return None
    for loop in _loops_around(site, body) if context.loops else []:
        if _shows_each_pass(loop.body):
            continue
        if not isinstance(loop, ast.For):
            return None
        if last := _last_pass(site, loop):
            conditions.append(last)
        elif not _has_few_passes(loop.values):
            return None
    return conditions


def _loops_around(site: Site, block: ast.Block) -> Iterator[ast.For | ast.While]:
    place = site.context.diagnostics.place
    for statement in block:
        if statement.place.path == place.path and statement.place.line > place.line:
            return
        inside = [node for node in ast.children(statement) if isinstance(node, ast.Statement)]
        if isinstance(statement, (ast.For, ast.While)):
            if not any(node in site.nodes[:1] for node in ast.walk(statement)):
                continue
            yield statement
        yield from _loops_around(site, inside)


def _shows_each_pass(body: ast.Block) -> bool:
    return any(
        isinstance(node, ast.Path) and node.root in _SHOW_EACH_PASS for node in ast.walk(*body)
    )


def _last_pass(site: Site, loop: ast.For) -> str | None:
    """A test for the last pass of ``for k = 1:n``, where that is safe and simple."""
    changed = {name for node in ast.walk(*loop.body) for name in assigned_by(node)}
    counter = site.context.variables.read(loop.variable)
    match loop.values:
        case ast.Range(limits=[_, ast.Number() | ast.Path(steps=[]) as last]) if counter:
            if isinstance(last, ast.Path) and (
                last.root in changed or not site.context.variables.read(last.root)
            ):
                return None
            (limit,) = site.arguments([last], "")
            if loop.variable not in changed and counter.known.is_one and limit.known.is_one:
                return f"{counter} == {limit}"
    return None


def _has_few_passes(values: ast.Node) -> bool:
    if isinstance(values, (ast.Brackets, ast.Cell)):
        items = ast.children(values)
        return len(items) <= _FEW_PASSES and not any(isinstance(x, ast.Range) for x in items)
    match values:
        case ast.Range(limits=[ast.Number() as first, ast.Number() as step, ast.Number() as last]):
            try:
                return float(last.text) - float(first.text) < _FEW_PASSES * float(step.text)
            except ValueError:
                return False
    return False


def discarded_training(file: ast.File, has_file: Callable[[str], bool]) -> list[Problem]:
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

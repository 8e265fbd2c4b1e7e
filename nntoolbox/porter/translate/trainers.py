"""The trainers, which drew while they trained."""

from collections.abc import Callable

from ...matlab.registry import BUILTINS, DRAW_IF_ASKED
from ..analysis.survey import assigned_by
from ..emit.code import call
from ..problems import Problem
from ..syntax import ast
from .calls import Call, Site, library_call, special

_TRAIN = {name for name in BUILTINS if name.startswith(("train", "adapt"))}


@special(DRAW_IF_ASKED)
def _drawing(site: Site) -> Call:
    args, context = site.args(), site.context
    made = library_call(site, args)
    if made.quiet:  # it was refused
        return made
    if site.key == "train":
        plot = call(context.names.helper("draws_training"), *_network(site, site.nodes[0]))
    elif site.key == "trainp":
        plot = call(context.names.helper("like_matlab"), _disp_freq(site))
    else:
        plot = call(context.names.helper("like_matlab"))
    context.draws = True
    return made._replace(text=f"{made.text.removesuffix(')')}, plot={plot})")


def _network(site: Site, net: ast.Node) -> list[str]:
    """The network whose settings ``train`` follows, unless it is made in the call."""
    if _can_repeat(site, net):
        return [str(site.arguments([net], "")[0])]
    if isinstance(net, ast.Path) and net.root in ("init", "configure") and net.args:
        return _network(site, net.args[0])
    return []


def _disp_freq(site: Site) -> str:
    """trainp's TP, or its first entry where that is written out."""
    if len(site.nodes) != 5:
        return "1"
    settings = site.nodes[-1]
    if isinstance(settings, ast.Brackets) and (entries := ast.children(settings)):
        settings = entries[0]
    return str(site.arguments([settings], "")[0]) if _can_repeat(site, settings) else "1"


def _can_repeat(site: Site, argument: ast.Node) -> bool:
    """Whether it calls no function, so that it may be worked out twice."""
    paths = (node for node in ast.walk(argument) if isinstance(node, ast.Path))
    return all(site.context.variables.read(path.root) for path in paths)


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

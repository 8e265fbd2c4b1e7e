"""The right side of an assignment that takes several values."""

from dataclasses import replace

from ..analysis.lattice import ANYTHING
from ..emit.code import Code
from ..syntax import ast
from .calls import Call
from .context import Context
from .expressions import arguments, called, handle_of, invoked, value
from .places import is_list

_NOT_SEVERAL = "only a function, c{:} or s.name gives several results"


def refused(context: Context, node: ast.Node, reason: str) -> str:
    """What is not ported would have assigned its variables, so their uses are not faults too."""
    if isinstance(node, ast.Foreign):
        reason = node.reason
        for name in node.binds:
            context.variables.bind(name, ANYTHING)
    return context.refuse(reason).text


def several(context: Context, node: ast.Node, count: int) -> tuple[Call, bool]:
    """What gives ``count`` values, and whether it may give more."""
    if isinstance(node, ast.Path):
        if _is_call(context, node):
            return called(context, node, count), False
        if made := invoked(context, node, count):
            return made, False
        if (code := value(context, node, True, True)).is_spread:
            return Call(f"[{code}]", [ANYTHING] * count, code.aliases), True
    return Call(refused(context, node, _NOT_SEVERAL), [ANYTHING] * count), False


def _is_call(context: Context, path: ast.Path) -> bool:
    return path.is_call_like and not context.variables.read(path.root)


def names_several(context: Context, target: ast.Path, source: ast.Path) -> bool:
    """Whether this is written as in ``[c{1:n}] = f(x)`` or ``[s.name] = deal(0)``."""
    if not target.steps or isinstance(target.steps[-1], ast.Parens):
        return False
    is_dealt = source.root == "deal" and _is_call(context, source)
    return is_dealt or _is_list(target) or _is_list(source)


def first_of_list(context: Context, statement: ast.Assign) -> ast.Assign:
    """``x = c{:}`` takes the first value, so it is ``x = c{1}``."""
    match statement:
        case ast.Assign(
            targets=[ast.Path(steps=[])],
            value=ast.Path(steps=[*before, ast.Braces(args=args)]) as source,
        ) if any(map(ast.is_colon, args)) and context.variables.read(source.root):
            first = ast.Braces([ast.Number("1") if ast.is_colon(arg) else arg for arg in args])
            return replace(statement, value=ast.Path(source.root, [*before, first]))
    return statement


def _is_list(path: ast.Path) -> bool:
    """``c{1:n}`` or ``s(1:n).name``."""
    match path.steps[-2:]:
        case [*_, ast.Braces() as step] | [ast.Parens() as step, ast.Field()]:
            return is_list(step)
    return False


def giver(context: Context, source: ast.Path) -> Code:
    """The values, or a function that gives as many as turn out to be needed."""
    if _is_call(context, source):
        function = handle_of(context, source.root)
        name = "" if context.linker.has_file(source.root) else source.root.lower()
        args = arguments(context, source.args, name)
    elif source.steps and isinstance(last := source.steps[-1], ast.Parens):
        function = value(context, ast.Path(source.root, source.steps[:-1]))
        args = arguments(context, last.args)
    else:
        return Code(f"[{value(context, source, True, True)}]", ANYTHING)
    count = context.names.fresh("n")
    made = context.names.helped("feval", ANYTHING, function, *args, f"nargout={count}")
    return Code(f"lambda {count}: {made}", ANYTHING)

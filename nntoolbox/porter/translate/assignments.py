"""Translate assignments."""

from dataclasses import replace
from functools import partial

from ...objects.parts.properties import PROPERTIES
from ..analysis.lattice import ANYTHING, GRAPHICS, May, matrix
from ..analysis.spans import ONE, as_length, exactly
from ..analysis.survey import names_in
from ..emit.code import OTHERS, Code, call, literal
from ..emit.layout import Line
from ..syntax import ast
from . import places
from .calls import own_rule
from .context import Context, Naming
from .expressions import called, calls_out, carrying, stored_value
from .results import giver, names_several, refused, several
from .shaping import shaped

_RULES = {name.lower() for part in PROPERTIES.values() for name in part if name.endswith("Fcn")}
_RULES.discard("transferfcn")


def echo(context: Context, name: str, code: object) -> Line:
    return context.line(call(context.names.helper("display"), code, literal(name)))


def store(
    context: Context, target: ast.Node, code: Code | None, source: ast.Node | None
) -> list[str]:
    if not isinstance(target, ast.Path):
        return [refused(context, target, "this cannot be assigned to")]
    if target.steps or code is None:
        if any(isinstance(step, ast.Parens) and not step.args for step in target.steps):
            return [context.refuse("() needs a subscript in it to be assigned to").text]
        return places.store(context, target, code, source)
    variables = context.variables
    code = variables.kept_apart(target.root, shaped(context, target.root, code, source))
    is_made_here = isinstance(source, ast.Path) and source.root == "struct" and code.known.closed
    is_private = is_made_here and all(field.is_plain for _, field in code.known.fields)
    variables.bind(target.root, code.known, is_private=is_private and not code.aliases)
    return [f"{variables.spelling(target.root)} = {code}"]


def _unpack(context: Context, statement: ast.Assign) -> list[Line]:
    """``[a, b(k), ~] = f(x)``."""
    variables, targets = context.variables, statement.targets
    paths = [target for target in targets if isinstance(target, ast.Path)]
    inside = names_in(*(step for path in paths for step in path.steps))
    if both := sorted(inside & {path.root for path in paths if not path.steps}):
        reason = f"{both[0]} is both a result and a subscript here; give it two names"
        for path in paths:
            variables.bind(path.root, ANYTHING)
        return [context.line(context.refuse(reason).text)]
    made, is_open = context.in_one_style(
        statement, partial(several, context, statement.value, len(targets))
    )
    problems = context.line("")
    aliases = made.aliases | {OTHERS} if made.aliases else made.aliases
    # A result may be the very array that an earlier target changes, so all copies come first.
    spellings, copies, stores = [], [], []
    changed: set[str] = set()
    for number, (target, known) in enumerate(zip(targets, made.results), 1):
        if isinstance(target, ast.Mark):
            spellings.append("_")
        elif isinstance(target, ast.Path) and not target.steps:
            spellings.append(variables.spelling(target.root))
            result = Code(spellings[-1], known, aliases=aliases)
            kept = variables.kept_apart(target.root, _unpacked(context, target.root, result))
            variables.bind(target.root, kept.known)
            if kept is not result:
                copies.append(f"{result} = {kept}")
        else:
            spellings.append(context.names.fresh(f"result{number}"))
            result = Code(spellings[-1], known, aliases=aliases)
            if aliases & changed and (kept := variables.copied(result)) is not result:
                copies.append(f"{result} = {kept}")
                result = Code(result.text, known)
            stores += context.in_one_style(target, partial(store, context, target, result, None))
            changed |= names_in(target)
    text = f"[{', '.join([*spellings, '*_'] if is_open else spellings)}] = {made.text}"
    return [replace(problems, text=text), *map(context.line, copies + stores)]


def _unpacked(context: Context, name: str, result: Code) -> Code:
    return (
        shaped(context, name, result, None) if name in context.facts.survey.need_arrays else result
    )


def _is_property(context: Context, target: ast.Path) -> bool:
    handle = context.variables.read(target.root)
    is_drawn = handle is not None and handle.known.part == GRAPHICS
    return is_drawn and any(isinstance(step, ast.Field) for step in target.steps)


def _set_property(context: Context, target: ast.Path, source: ast.Node) -> str:
    """``h.LineWidth = 2`` is ``set(h, 'LineWidth', 2)``."""
    *before, last = target.steps
    if not isinstance(last, ast.Field) or any(isinstance(step, ast.Field) for step in before):
        return context.refuse("a part of a drawing's property cannot be set; use set(h, ...)").text
    args = ast.Parens([ast.Path(target.root, before), *last.args, source])
    return called(context, ast.Path("set", [args]), 0).text


def _may_be_network(context: Context, target: ast.Node) -> bool:
    variable = context.variables.read(target.root) if isinstance(target, ast.Path) else None
    return variable is not None and May.OBJECT in variable.known.may


def _single(context: Context, statement: ast.Assign) -> list[str]:
    (target,), node = statement.targets, statement.value
    steps = target.steps if isinstance(target, ast.Path) else []
    if isinstance(target, ast.Path):
        if _is_property(context, target):
            return [_set_property(context, target, node)]
        if isinstance(node, ast.Path) and names_several(context, target, node):
            return [places.store_each(context, target, giver(context, node))]
    if ast.is_deletion(target, node):
        return store(context, target, None, None)
    code = stored_value(context, node)
    if steps and isinstance(last := steps[-1], ast.Field) and (field := (last.name or "").lower()):
        if field == "transferfcn" and not isinstance(node, ast.String):
            code = carrying(context, code, node, Naming.OF_NETWORK)
        elif field in _RULES and _may_be_network(context, target):  # noqa: SIM102
            if reason := own_rule(context, ast.text_of(node)):
                return [context.refuse(reason).text]
    is_global = isinstance(target, ast.Path) and target.root in context.facts.survey.globals
    if not (steps and is_global and context.calls_out):
        return store(context, target, code, node)
    if calls_out(context, *steps):
        reason = (
            "a function in these subscripts may change the global; call it on a line of its own"
        )
        return [context.refuse(reason).text]
    # The call may assign the global, so that is looked at only afterwards.
    result = Code(context.names.fresh("result"), code.known, aliases=code.aliases)
    return [f"{result} = {code}", *store(context, target, result, None)]


def _made_at_once(context: Context, statement: ast.Assign) -> list[Line]:
    """Before a run of statements that fill a new row, the whole row."""
    length, target = context.facts.survey.filled_rows.get(statement), statement.targets[0]
    if not (length and isinstance(target, ast.Path)) or context.variables.read(target.root):
        return []
    context.variables.bind(target.root, matrix(ONE, as_length(exactly(length))))
    zeros = call(context.names.helper("row"), call(context.names.helper("zeros"), 1, length))
    return [context.line(f"{context.variables.spelling(target.root)} = {zeros}")]


def assign(context: Context, statement: ast.Assign) -> list[Line]:
    before = _made_at_once(context, statement)
    if len(statement.targets) > 1:
        lines = _unpack(context, statement)
    else:
        lines = [
            *map(
                context.line, context.in_one_style(statement, partial(_single, context, statement))
            )
        ]
    for target in statement.targets if statement.echo else []:
        if isinstance(target, ast.Path):
            lines.append(echo(context, target.root, context.variables.spelling(target.root)))
    return before + lines

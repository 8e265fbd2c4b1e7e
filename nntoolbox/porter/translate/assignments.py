"""Translate assignments, and the expressions that stand as statements and so assign ``ans``."""

from dataclasses import replace
from functools import partial

from ...objects.parts.properties import PROPERTIES
from ..analysis.lattice import ANYTHING, GRAPHICS, Known, May, matrix
from ..analysis.spans import ONE, as_length, exactly
from ..analysis.survey import names_in
from ..emit.code import OTHERS, Code, call, literal
from ..emit.layout import Line
from ..syntax import ast
from . import places
from .calls import Call, why_no_rule
from .commands import COMMANDS
from .context import Context, Naming, NeedsHelpers
from .expressions import (
    arguments,
    called,
    calls_out,
    carrying,
    handle_of,
    invoked,
    stored_value,
    value,
)
from .meanings import checked_in_try
from .shaping import shaped

_RULES = {name.lower() for part in PROPERTIES.values() for name in part if name.endswith("Fcn")}
_RULES.discard("transferfcn")
_NOT_SEVERAL = "only a function, c{:} or s.name gives several results"


def _echo(context: Context, name: str, code: object) -> Line:
    return context.line(call(context.names.helper("display"), code, literal(name)))


def _store(
    context: Context, target: ast.Node, code: Code | None, source: ast.Node | None
) -> list[str]:
    if not isinstance(target, ast.Path):
        return [_refused(context, target, "this cannot be assigned to")]
    if target.steps or code is None:
        if any(isinstance(step, ast.Parens) and not step.args for step in target.steps):
            return [context.refuse("() needs a subscript in it to be assigned to").text]
        return places.store(context, target, code, source)
    variables = context.variables
    was_sure = variables.is_sure(target.root) and not context.function
    paths = (x for x in ast.walk(source) if isinstance(x, ast.Path)) if source else ()
    if code.aliases and not all(path.is_call_like for path in paths):
        # After s = s.w, another container may still hold the same w.
        code = replace(code, aliases=code.aliases | {OTHERS})
    code = variables.kept_apart(target.root, shaped(context, target.root, code, source))
    if code.constant in (0, 1) and target.root in context.facts.survey.counters:
        # Like the start of a range, it is no setting.
        start = replace(code.known.value, fixed=False)
        code = replace(code, known=replace(code.known.stored(), value=start))
    is_made_here = isinstance(source, ast.Path) and source.root == "struct" and code.known.closed
    is_private = is_made_here and all(field.is_plain for _, field in code.known.fields)
    variables.bind(target.root, code.known, is_private=is_private and not code.aliases)
    spelling = variables.spelling(target.root)
    is_idle = code.text == spelling and was_sure  # as P = double(P) is, for doubles
    return [] if is_idle else [f"{spelling} = {code}"]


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
        statement, partial(_several, context, statement.value, len(targets))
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
            stores += context.in_one_style(target, partial(_store, context, target, result, None))
            changed |= names_in(target)
    text = f"[{', '.join([*spellings, '*_'] if is_open else spellings)}] = {made.text}"
    return [replace(problems, text=text), *map(context.line, copies + stores)]


def _unpacked(context: Context, name: str, result: Code) -> Code:
    survey = context.facts.survey
    is_picked = name in survey.need_arrays or (name in survey.picks and not result.known.is_one)
    is_used = is_picked or name in survey.subscripts
    return shaped(context, name, result, None) if is_used else result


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


def _in_two_lines(context: Context, statement: ast.Assign) -> list[str] | None:
    """Where only the target needs subscripts from 1, the value keeps NumPy's on a line before."""
    (target,), node, variables = statement.targets, statement.value, context.variables
    if not (isinstance(target, ast.Path) and target.steps and not context.calls_out):
        return None
    picks = [
        x for x in ast.walk(node) if isinstance(x, ast.Path) and x.steps and variables.read(x.root)
    ]
    is_element = picks == [node] and not any(map(places.is_list, picks[0].steps))
    if not picks or is_element or not target.is_call_like or _is_property(context, target):
        return None
    context.from_one, ends = False, len(context.ends)
    try:
        code = stored_value(context, node)
    except NeedsHelpers:
        del context.ends[ends:]
        return None
    finally:
        context.from_one = True
    if not code.known.is_plain:
        return None
    code = variables.copied(code) if target.root in code.aliases else code
    result = Code(context.names.fresh("value"), code.known, aliases=code.aliases)
    return [f"{result} = {code}", *_store(context, target, result, node)]


def _single(context: Context, statement: ast.Assign) -> list[str]:
    (target,), node = statement.targets, statement.value
    steps = target.steps if isinstance(target, ast.Path) else []
    if isinstance(target, ast.Path):
        if _is_property(context, target):
            return [_set_property(context, target, node)]
        if isinstance(node, ast.Path) and names_several(context, target, node):
            return [places.store_each(context, target, _giver(context, node))]
    if ast.is_deletion(target, node):
        return _store(context, target, None, None)
    if context.from_one and not context.is_trial and (texts := _in_two_lines(context, statement)):
        return texts
    code = stored_value(context, node)
    if steps and isinstance(last := steps[-1], ast.Field) and (field := (last.name or "").lower()):
        if field == "transferfcn" and not isinstance(node, ast.String):
            code = carrying(context, code, node, Naming.OF_NETWORK)
        elif field in _RULES and _may_be_network(context, target):  # noqa: SIM102
            if reason := why_no_rule(context, ast.text_of(node)):
                return [context.refuse(reason).text]
    is_global = isinstance(target, ast.Path) and target.root in context.facts.survey.globals
    if not (steps and is_global and context.calls_out):
        return _store(context, target, code, node)
    if calls_out(context, *steps):
        reason = (
            "a function in these subscripts may change the global; call it on a line of its own"
        )
        return [context.refuse(reason).text]
    # The call may assign the global, so that is looked at only afterwards.
    result = Code(context.names.fresh("result"), code.known, aliases=code.aliases)
    return [f"{result} = {code}", *_store(context, target, result, None)]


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
            lines.append(_echo(context, target.root, context.variables.spelling(target.root)))
    return before + lines


# The right side of an assignment that takes several values


def _refused(context: Context, node: ast.Node, reason: str) -> str:
    """What is not ported would have assigned its variables, so their uses are not faults too."""
    if isinstance(node, ast.Foreign):
        reason = node.reason
        for name in node.binds:
            context.variables.bind(name, ANYTHING)
    return context.refuse(reason).text


def _several(context: Context, node: ast.Node, count: int) -> tuple[Call, bool]:
    """What gives ``count`` values, and whether it may give more."""
    if isinstance(node, ast.Path):
        if _is_call(context, node):
            return called(context, node, count), False
        if made := invoked(context, node, count):
            return made, False
        if (code := value(context, node, True, True)).is_spread:
            return Call(f"[{code}]", [ANYTHING] * count, code.aliases), True
    return Call(_refused(context, node, _NOT_SEVERAL), [ANYTHING] * count), False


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
            return places.is_list(step)
    return False


def _giver(context: Context, source: ast.Path) -> Code:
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


# An expression as a statement


def _answer(context: Context, statement: ast.Evaluate, code: Code, may_be_none: bool) -> list[Line]:
    """An expression's value becomes ``ans``."""
    lines, shown = [], str(code)
    if "ans" in context.facts.survey.mentions and not code.is_spread:
        lines, shown = [*map(context.line, _store(context, ast.Path("ans"), code, None))], "ans"
    if not statement.echo:
        return lines or [context.line(f"[{code}]" if code.is_spread else str(code))]
    if may_be_none or code.is_spread:
        return [*lines, context.line(call(context.names.helper("answers"), shown))]
    return [*lines, _echo(context, "ans", shown)]


def _evaluate(context: Context, statement: ast.Evaluate) -> list[Line]:
    node, made = statement.value, None
    if isinstance(node, ast.Foreign):
        return [context.line(_refused(context, node, ""))]
    is_dropped = not statement.echo and "ans" not in context.facts.survey.mentions
    if isinstance(node, ast.Number) and is_dropped:  # Octave's scripts start with "1;"
        return []
    if isinstance(node, ast.Path):
        variable = context.variables.read(node.root)
        if variable and not node.steps:
            checked = checked_in_try(context, node, variable)
            if statement.echo:
                return [_echo(context, node.root, checked)]
            return [] if checked is variable else [context.line(checked.text)]
        if variable:
            made = invoked(context, node, 0)
        elif node.is_call_like:
            command = (
                None if context.linker.has_file(node.root) else COMMANDS.get(node.root.lower())
            )
            if command and (lines := command(context, statement, node)) is not None:
                return lines
            made = called(context, node, 0)
    if made is None:
        return _answer(context, statement, value(context, node, True, True), False)
    if made.quiet or not made.results:
        return [context.line(made.text)]
    known: Known = ANYTHING if made.may_give_nothing else made.results[0]
    return _answer(context, statement, replace(made.first(), known=known), made.may_give_nothing)


def evaluate(context: Context, statement: ast.Evaluate) -> list[Line]:
    return context.in_one_style(statement, partial(_evaluate, context, statement))

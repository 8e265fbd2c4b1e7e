"""Translate assignments, and expressions that stand as statements."""

from dataclasses import replace
from functools import partial

from ..analysis.lattice import ANYTHING, Form, Known, May, matrix, scalar
from ..analysis.spans import ONE, as_length, exactly
from ..analysis.uses import Arrival
from ..emit.code import OTHERS, Code, call, literal
from ..emit.layout import Line
from ..syntax import ast
from . import places
from .calls import Call
from .commands import COMMANDS
from .context import Context
from .expressions import called, calls_out, invoked, stored_value, value

_SHAPING = ("zeros", "ones", "rand", "randn", "reshape", "repmat", "permute")


def _echo(context: Context, name: str, code: object) -> Line:
    return context.line(call(context.names.helper("display"), code, literal(name)))


def _shaped(context: Context, name: str, code: Code, source: ast.Node | None) -> Code:
    """``code`` in the form that suits how the variable is used, checked when the script runs."""
    known, survey, names = code.known, context.facts.survey, context.names

    def checked(helper: str, made: Known) -> Code:
        return replace(names.helped(helper, made, code), aliases=code.aliases)

    if known.form is Form.SCALAR or name in survey.globals:
        return code
    if known.may != May.NUMBER:
        # What came from outside may be anything. Its uses can show that it is a matrix.
        is_unknown = (
            known.may == May.ANYTHING and context.facts.uses.arrival(name) is Arrival.MATRIX
        )
        is_unknown &= context.function is not None  # a script's user sees its variables' classes
        is_numbers = known.may == May.NUMBER | May.CUBE and context.facts.uses.is_flat(name)
        is_needed = name in survey.need_arrays and not _makes_a_cube(source)
        return checked("matrix", matrix()) if is_needed and (is_unknown or is_numbers) else code
    if len(context.loops) > 1 and known.is_one and name not in survey.subscripted:
        return names.helped("item", scalar(), code)  # a 1x1 array would slow all that it touches
    is_made_here = isinstance(source, ast.Path) and not context.variables.read(source.root)
    is_vector = name in survey.used_as_vectors and known.rows.is_one != known.columns.is_one
    is_loose = not (known.rows.stays_one or known.columns.stays_one)
    if is_vector and is_loose and (is_made_here or name in survey.sliced):
        if known.rows.is_one:
            return checked("row", replace(matrix(ONE, known.columns), value=known.value))
        return checked("column", replace(matrix(known.rows, ONE), value=known.value))
    if name in survey.need_arrays and not (known.is_array or known.is_one):
        return checked("matrix", replace(matrix(known.rows, known.columns), value=known.value))
    return code


def _makes_a_cube(source: ast.Node | None) -> bool:
    """Whether three dimensions may be meant here, and are not merely not ruled out."""
    nodes = ast.walk(source) if source else []
    return any(isinstance(n, ast.Path) and (len(n.args) > 2 or n.root in _SHAPING) for n in nodes)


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
    code = variables.kept_apart(target.root, _shaped(context, target.root, code, source))
    variables.bind(target.root, code.known)
    return [f"{variables.spelling(target.root)} = {code}"]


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
        if node.is_call_like and not context.variables.read(node.root):
            return called(context, node, count), False
        if made := invoked(context, node, count):
            return made, False
        if (code := value(context, node, True, True)).is_spread:
            return Call(f"[{code}]", [ANYTHING] * count, code.aliases), True
    reason = _refused(context, node, "only a function, c{:} or s.name gives several results")
    return Call(reason, [ANYTHING] * count), False


def _unpack(context: Context, statement: ast.Assign) -> list[Line]:
    """``[a, b(k), ~] = f(x)``."""
    variables, targets = context.variables, statement.targets
    made, is_open = context.in_one_style(
        statement, partial(_several, context, statement.value, len(targets))
    )
    problems = context.line("")
    aliases = made.aliases | {OTHERS} if made.aliases else made.aliases
    spellings, later = [], []
    for number, (target, known) in enumerate(zip(targets, made.results), 1):
        if isinstance(target, ast.Mark):
            spellings.append("_")
        elif isinstance(target, ast.Path) and not target.steps:
            spellings.append(variables.spelling(target.root))
            result = Code(spellings[-1], known, aliases=aliases)
            kept = variables.kept_apart(target.root, _unpacked(context, target.root, result))
            variables.bind(target.root, kept.known)
            if kept is not result:
                later.append(f"{result} = {kept}")
        else:
            spellings.append(context.names.fresh(f"result{number}"))
            result = Code(spellings[-1], known, aliases=aliases)
            later += context.in_one_style(target, partial(_store, context, target, result, None))
    text = f"[{', '.join([*spellings, '*_'] if is_open else spellings)}] = {made.text}"
    return [replace(problems, text=text), *map(context.line, later)]


def _unpacked(context: Context, name: str, result: Code) -> Code:
    return (
        _shaped(context, name, result, None) if name in context.facts.survey.need_arrays else result
    )


def _single(context: Context, statement: ast.Assign) -> list[str]:
    (target,), node = statement.targets, statement.value
    steps = target.steps if isinstance(target, ast.Path) else []
    if (
        steps
        and isinstance(steps[-1], ast.Parens)
        and isinstance(node, ast.Brackets)
        and not node.rows
    ):
        return _store(context, target, None, None)
    code = stored_value(context, node)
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
    if isinstance(node, ast.Path):
        variable = context.variables.read(node.root)
        if variable and not node.steps:
            return [_echo(context, node.root, variable)] if statement.echo else []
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

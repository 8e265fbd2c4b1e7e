"""Translate an expression that stands as a statement."""

from dataclasses import replace
from functools import partial

from ..analysis.lattice import ANYTHING, Known
from ..emit.code import Code, call
from ..emit.layout import Line
from ..syntax import ast
from .assignments import echo, store
from .commands import COMMANDS
from .context import Context
from .expressions import called, invoked, value
from .meanings import checked_in_try
from .results import refused


def _answer(context: Context, statement: ast.Evaluate, code: Code, may_be_none: bool) -> list[Line]:
    """An expression's value becomes ``ans``."""
    lines, shown = [], str(code)
    if "ans" in context.facts.survey.mentions and not code.is_spread:
        lines, shown = [*map(context.line, store(context, ast.Path("ans"), code, None))], "ans"
    if not statement.echo:
        return lines or [context.line(f"[{code}]" if code.is_spread else str(code))]
    if may_be_none or code.is_spread:
        return [*lines, context.line(call(context.names.helper("answers"), shown))]
    return [*lines, echo(context, "ans", shown)]


def _evaluate(context: Context, statement: ast.Evaluate) -> list[Line]:
    node, made = statement.value, None
    if isinstance(node, ast.Foreign):
        return [context.line(refused(context, node, ""))]
    is_dropped = not statement.echo and "ans" not in context.facts.survey.mentions
    if isinstance(node, ast.Number) and is_dropped:  # Octave's scripts start with "1;"
        return []
    if isinstance(node, ast.Path):
        variable = context.variables.read(node.root)
        if variable and not node.steps:
            checked = checked_in_try(context, node, variable)
            if statement.echo:
                return [echo(context, node.root, checked)]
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

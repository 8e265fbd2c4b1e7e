"""A row that a loop fills element by element is given its whole length before the loop."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ..analysis.bounds import filled_by
from ..analysis.lattice import May, matrix
from ..analysis.liveness import names_in
from ..analysis.spans import ONE, as_length, between
from ..emit.code import Code, call
from ..emit.layout import Line
from ..syntax import ast
from .context import Context
from .expressions import value

_SIZES = ("length", "numel", "size")


def _unseen_while_filled(loop: ast.For) -> list[ast.Path]:
    """The targets ``y(k)`` of every pass, of whose y the loop reads only that element, later."""
    filled = {target.root: target for target, _ in filled_by(loop) if len(target.args) == 1}
    nodes = list(ast.walk(*loop.body)) if filled else []
    assigned = [(x, node) for node in nodes if isinstance(node, ast.Assign) for x in node.targets]
    times = Counter(x.root for x, _ in assigned if isinstance(x, ast.Path))
    quiet = {x for x, node in assigned if len(node.targets) == 1 and not node.echo}
    if any(isinstance(node, ast.Lambda) for node in nodes):
        return []
    is_assigned: set[str] = set()
    for statement in loop.body if filled else []:
        paths = [x for x in ast.walk(statement) if isinstance(x, ast.Path) and x.root in filled]
        for path in paths:
            target = filled.get(path.root, path)
            if path is not target and not (path.root in is_assigned and ast.same(path, target)):
                del filled[path.root]
        is_assigned.update(path.root for path in paths)
    return [x for x in filled.values() if x.is_call_like and x in quiet and times[x.root] == 1]


def _is_size(context: Context, node: ast.Node) -> bool:
    """Whether it is made of variables and their sizes, so that it may be worked out twice."""
    for path in (x for x in ast.walk(node) if isinstance(x, ast.Path)):
        if context.variables.read(path.root):
            if path.steps:
                return False
        elif path.root not in _SIZES or context.linker.has_file(path.root):
            return False
    return True


def _rows_for(context: Context, targets: list[ast.Path], n: Code) -> dict[ast.Path, Code]:
    """The value that the variable of each target is to have before the loop."""
    variables, length, rows = context.variables, as_length(n.known.value), {}
    for target in targets:
        if (old := variables.read(target.root)) is None:
            zeros = call(context.names.helper("zeros_to_fill"), n)
            rows[target] = Code(zeros, matrix(ONE, length))
            continue
        known, is_sure = old.known, variables.is_sure(target.root)
        is_row = known.may == May.NUMBER and known.rows.fixed and known.rows.high <= 1
        if is_row and not (is_sure and length.at_most(known.columns)):
            longer = between(length.low, max(length.high, known.columns.high))
            made = call(context.names.helper("grown"), variables.read_or_unset(target.root), 1, n)
            rows[target] = Code(made, matrix(ONE, longer))
    return rows


def with_rows(context: Context, loop: ast.For, translate: Callable[[], list[Line]]) -> list[Line]:
    """The lines of a loop that surely runs, after those that make the rows which it fills."""
    match loop.values:
        case ast.Range(limits=[ast.Number(text="1"), last]) if _is_size(context, last):
            filled = [] if context.variables.flow.in_try else _unseen_while_filled(loop)
        case _:
            return translate()
    targets = [
        target
        for target in filled
        if not (target.root in names_in(last) or context.facts.is_watched(target.root))
    ]
    if not (targets and (n := value(context, last)).known.whole):
        return translate()
    # A number that stood in two places could be changed in one.
    named = n if isinstance(last, ast.Path) else None
    length = named or Code(context.names.fresh(f"last_{loop.variable}"), n.known)
    context.rows |= _rows_for(context, targets, length)
    header, *body = translate()
    rows = {target.root: context.rows.pop(target) for target in targets if target in context.rows}
    spelling = context.variables.spelling
    before = [f"{spelling(name)} = {row}" for name, row in rows.items()]
    if rows and not named:
        before.insert(0, f"{length} = {n}")
        counted = call(context.names.python("range"), 1, length.shifted(1))
        header = replace(header, text=f"for {spelling(loop.variable)} in {counted}:")
    return [*(Line(text, header.place) for text in before), header, *body]

"""Translate blocks and the statements that steer them."""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import islice
from textwrap import wrap

from ..analysis.bounds import filled_by, surely_read
from ..analysis.flow import Changes, Exits, Presence
from ..analysis.lattice import (
    ANYTHING,
    COUNTER_BITS,
    EMPTY,
    STRING,
    Form,
    Known,
    May,
    integer,
    join_all,
    scalar,
    simplified,
    struct,
)
from ..analysis.spans import ONE, Span
from ..analysis.survey import assigned_by, names_in
from ..emit.code import Binding, Code, call, comment
from ..emit.layout import Kind, Line, after_comments, blank, indented
from ..syntax import ast
from .assignments import assign, evaluate, first_of_list, names_several
from .commands import workspace_line
from .context import Context
from .expressions import calls_out, condition, may_call_out, value
from .filling import with_rows
from .lifetimes import declare, unclear_link
from .literals import (
    count_of_range,
    may_be_integers,
    may_be_letters,
    range_,
    range_limits,
    values_of_range,
)
from .meanings import either_statement, has_two_meanings

_CAUGHT = struct({"message": STRING, "identifier": STRING}, closed=True)
_LATER = comment("no value yet")


def block(context: Context, statements: ast.Block, lines: list[Line] | None = None) -> list[Line]:
    """Append the statements to ``lines``, whose last may receive a trailing comment."""
    lines = [] if lines is None else lines
    for statement in statements:
        context.diagnostics.place = place = statement.place
        if not isinstance(statement, ast.Comment):
            lines += _statement(context, statement)
        elif statement.text is None:
            lines.append(blank(place))
        elif lines and lines[-1].place == place and lines[-1].is_code and not lines[-1].remark:
            lines[-1] = replace(lines[-1], remark=comment(statement.text))
        else:
            lines.append(context.note(statement.text))
    return lines


def _enter(context: Context, statement: ast.Statement, *parts: ast.Node) -> int:
    """Start on a statement, of which these parts make its first line. Returns its number."""
    context.diagnostics.place = statement.place
    context.variables.statement = context.numbers.setdefault(statement, len(context.numbers) + 1)
    context.calls_out = bool(context.facts.survey.globals) and calls_out(context, *parts)
    context.may_call_out = bool(context.facts.survey.globals) and may_call_out(context, *parts)
    return context.variables.statement


def _suite(context: Context, header: Line, body: ast.Block) -> list[Line]:
    header, *lines = block(context, body, [header])
    return [header, *indented(lines, header.place)]


def _statement(context: Context, statement: ast.Statement) -> list[Line]:
    is_simple = isinstance(statement, (ast.Assign, ast.Evaluate))
    _enter(context, statement, *([statement] if is_simple else []))
    if reason := unclear_link(context, statement):
        for name in context.variables.linked(in_doubt=True):
            context.variables.set_link(name, Presence.SURE)  # so that it is said only once
        return [context.line(context.refuse(reason).text), *_statement(context, statement)]
    if head := _called_or_read(context, statement):
        return either_statement(context, head, partial(_statement, context, statement))
    match statement:
        case ast.Assign():
            return _sharing(
                context, statement, partial(_assign, context, first_of_list(context, statement))
            )
        case ast.Evaluate():
            return _sharing(context, statement, partial(evaluate, context, statement))
        case ast.If():
            dead = [clause for clause in statement.clauses if _is_never_true(clause.test)]
            return _branches(context, statement.clauses, partial(condition, context), dead)
        case ast.Switch():
            return _switch(context, statement)
        case ast.For():
            return _for(context, statement)
        case ast.While():
            return _while(context, statement)
        case ast.Try():
            return _try(context, statement)
        case ast.Jump():
            return [_jump(context, statement.keyword)]
        case ast.Global():
            return [declare(context, statement)]
    assert isinstance(statement, ast.Included)
    if not statement.name:
        return block(context, statement.body)
    if context.variables.read(statement.name):
        reason = f"{statement.name} may be a variable here, or the script; rename one of them"
        return [context.line(context.refuse(reason).text)]
    start, end = (context.note(f" --- {word}{statement.name}.m ---") for word in ("", "end of "))
    return [start, *_script(context, statement.body), end]


def _sharing(
    context: Context, statement: ast.Statement, translate: Callable[[], list[Line]]
) -> list[Line]:
    """With subscripts that one line works out more than once on a line before it."""
    variables = context.variables
    paths = [node for node in ast.walk(statement) if isinstance(node, ast.Path)]
    inside = names_in(*(step for path in paths if variables.read(path.root) for step in path.steps))
    are_steady = all((x := variables.read(name)) and x.known.is_plain for name in inside)
    is_lazy = any(variables.may_be_undefined(path.root) for path in paths)
    context.positions.clear()
    lines = translate()
    first = lines[0].text if lines else ""
    text = max((x for x in context.positions if first.count(x) > 1), key=len, default="")
    if not (text and are_steady) or is_lazy or len(surely_read(statement)) < len(paths):
        return lines
    if any(text in x.text for x in ast.walk(statement) if isinstance(x, ast.String)):
        return lines
    name = context.names.fresh("chosen")
    shorter = re.sub(rf"(?<![\w.]){re.escape(text)}", name, first)
    return [context.line(f"{name} = {text}"), replace(lines[0], text=shorter), *lines[1:]]


def _called_or_read(context: Context, statement: ast.Statement) -> str | None:
    """The name at the head of a statement, if it has two meanings that need two statements."""
    match statement:
        case ast.Evaluate(value=ast.Path() as path):
            nargout = 0
        case ast.Assign(value=ast.Path() as path, targets=[_, _, *_] as targets):
            nargout = len(targets)
        case ast.Assign(value=ast.Path() as path, targets=[ast.Path() as one]):
            if not names_several(context, one, path):
                return None
            nargout = 1
        case _:
            return None
    return path.root if has_two_meanings(context, path, nargout) else None


def _assign(context: Context, statement: ast.Assign) -> list[Line]:
    target = statement.targets[0]
    steps = target.steps if isinstance(target, ast.Path) else []
    if context.variables.flow.in_try and any(isinstance(step, ast.Parens) for step in steps):
        # With helpers it is one step, so a value that fails leaves the matrix at its size.
        context.in_one_style(statement, partial(context.subscripted, "assign", ANYTHING))
    return assign(context, statement)


def _is_never_true(test: ast.Node | None) -> bool:
    """The usual ways to switch lines off, and to keep some for Octave."""
    match test:
        case ast.Number(text="0") | ast.Path(root="false", steps=[]):
            return True
        case ast.Path(root="exist", args=[ast.String(text="OCTAVE_VERSION"), *_]):
            return True
    return False


def _branches(
    context: Context,
    clauses: list[ast.Clause],
    test: Callable[[ast.Node], object],
    dead: Collection[ast.Clause] = (),
) -> list[Line]:
    """What is unsupported in a ``dead`` clause does not stop the port. It raises if reached."""
    lines: list[Line] = []
    flow = context.variables.flow
    ends: list[Changes] = [] if clauses and clauses[-1].test is None else [{}]
    for clause in clauses:
        if clause.test is None:
            _enter(context, clause)
            header = context.line("else:" if lines else "if True:")
        else:
            _enter(context, clause, clause.test)
            text = context.in_one_style(clause, partial(test, clause.test))
            header = context.line(f"{'elif' if lines else 'if'} {text}:")
        suite, end = flow.branch(partial(_suite, context, header, clause.body))
        if clause in dead:
            suite = [replace(line, problems=()) for line in suite]
        lines += suite
        ends += end
    flow.merge(ends)
    return lines


def _labels(test: ast.Node) -> list[ast.Node]:
    return ast.children(test) if isinstance(test, ast.Cell) else [test]


def _switch(context: Context, statement: ast.Switch) -> list[Line]:
    _enter(context, statement, statement.subject)
    subject = context.in_one_style(statement, partial(value, context, statement.subject))
    lines = []
    labels = [x for clause in statement.clauses if clause.test for x in _labels(clause.test)]
    is_switched = all(isinstance(label, (ast.Number, ast.String)) for label in labels)
    is_switched &= len(labels) > 1 and subject.known.form not in (Form.SCALAR, Form.STRING)
    if is_switched:
        subject = context.names.helped("switched", ANYTHING, subject)
    if not subject.is_variable:
        name = context.names.fresh("choice")
        lines.append(context.line(f"{name} = {subject}"))
        subject = Code(name, subject.known)

    def test(node: ast.Node) -> str:
        cases = [value(context, label, in_list=True) for label in _labels(node)]
        forms = {code.known.form for code in (subject, *cases)}
        if not is_switched and forms not in ({Form.SCALAR}, {Form.STRING}):
            return call(context.names.helper("matches"), subject, *cases)
        if len(cases) == 1:
            return f"{subject} == {cases[0].within(Binding.COMPARE + 1)}"
        return f"{subject} in {call('', *cases)}"

    return lines + _branches(context, statement.clauses, test)


def _counter(context: Context, limits: list[Code]) -> tuple[str, Known]:
    """What a loop over a range iterates, and what is known of its variable."""
    first, *step, last = limits
    spanned = call(context.names.helper("span"), *limits)
    if may_be_letters(limits):
        return spanned, Known(may=May.NUMBER | May.TEXT, rows=ONE, columns=ONE, bits=COUNTER_BITS)
    reach = values_of_range([limit.known for limit in limits])
    if not all(limit.known.whole for limit in (first, *step)):
        return spanned, replace(scalar(reach, numpy=False), bits=COUNTER_BITS)
    known = replace(integer(reach), bits=max(COUNTER_BITS, first.known.bits, last.known.bits))
    direction = step[0].constant if step else 1
    is_finite = last.known.form is Form.SCALAR and last.known.value.high < math.inf
    if is_finite and not last.known.whole and direction == 1 and first.known.value.floor >= 1:
        last = Code(call(context.names.python("int"), last), integer())
    if not (last.known.whole and direction):
        return spanned, known
    by = [] if direction == 1 else step
    return call(
        context.names.python("range"), first, last.shifted(1 if direction > 0 else -1), *by
    ), known


def _are_numbers(nodes: list[ast.Node]) -> bool:
    return bool(nodes) and all(isinstance(node, ast.Number) for node in nodes)


def _values(context: Context, node: ast.Node) -> tuple[str, Known, bool]:
    """What a for loop iterates, what is known of its variable, and whether it may have no pass."""
    if isinstance(node, ast.Range):
        limits = range_limits(context, [value(context, limit) for limit in node.limits], True)
        may_skip = count_of_range([limit.known for limit in limits]).low == 0
        if not may_be_integers(context, limits):
            return *_counter(context, limits), may_skip
        table = range_(context, limits)
    elif isinstance(node, ast.Brackets) and len(node.rows) == 1 and _are_numbers(node.rows[0]):
        numbers = [value(context, number) for number in node.rows[0]]
        known = join_all(number.known.stored() for number in numbers)
        return f"[{', '.join(map(str, numbers))}]", known, False
    else:
        table = value(context, node)
    known = simplified(table.known.rows, ONE, table.known.may & ~May.CUBE)
    known = replace(known, value=Span(table.known.value.low, table.known.value.high))
    return call(context.names.helper("columns"), table), known, not table.known.is_full


def _loop(
    context: Context,
    statement: ast.For | ast.While,
    header: Callable[[], Line],
    may_skip: bool,
    may_finish: bool = True,
) -> list[Line]:
    def body(exits: Exits) -> list[Line]:
        context.loops.append(exits)
        lines = _suite(context, header(), statement.body)
        context.loops.pop()
        return lines

    lines = context.variables.flow.loop(context.numbers[statement], body, may_skip, may_finish)
    if not context.loops:
        _enter(context, statement)
        assigned = {name for node in ast.walk(*statement.body) for name in assigned_by(node)}
        context.variables.name_sizes(assigned)
    return lines


def _last_value(context: Context, values: ast.Node) -> int | None:
    """The least that n is in ``1:n``, as the script is written."""
    match values:
        case ast.Range(limits=[ast.Number(text="1"), ast.Number(text=text)]) if text.isdigit():
            return int(text)
        case ast.Range(limits=[ast.Number(text="1"), ast.Path(steps=[]) as n]):
            last = context.variables.read(n.root)
            if last and last.known.is_one and math.isfinite(last.known.value.low):
                return math.floor(last.known.value.low)
    return None


def _for(context: Context, statement: ast.For) -> list[Line]:
    variables, name, before = context.variables, statement.variable, []
    _enter(context, statement, statement.values)
    source, known, may_skip = context.in_one_style(
        statement, partial(_values, context, statement.values)
    )
    last = _last_value(context, statement.values)
    header = context.line(f"for {variables.spelling(name)} in {source}:")
    results = context.function.results if context.function else []
    is_read_later = name in results or context.facts.is_watched(name)
    is_read_later |= statement in context.facts.survey.leave_counters
    # After an edit any loop over a setting may have no pass. An older value must not show then.
    may_be_stale = bool(variables.read(name) and names_in(statement.values))
    if (may_skip or may_be_stale) and is_read_later and name not in names_in(statement.values):
        # A loop of no passes leaves its variable empty in MATLAB, and as it was in Python.
        before = [context.line(f"{variables.spelling(name)} = {context.empty()}")]
        variables.bind(name, EMPTY)

    def enter() -> Line:
        _enter(context, statement)
        variables.bind(name, known)
        return header

    translate = partial(_loop, context, statement, enter, may_skip)
    lines = before + (translate() if may_skip else with_rows(context, statement, translate))
    if last is not None and not may_skip:
        for target, position in filled_by(statement):
            variables.lengthen(target.root, position, len(target.args), last)
    return lines


def _while(context: Context, statement: ast.While) -> list[Line]:
    def enter() -> Line:
        _enter(context, statement, test)
        return context.line(
            f"while {context.in_one_style(statement, partial(condition, context, test))}:"
        )

    test = statement.test
    is_endless = (isinstance(test, ast.Number) and test.text == "1") or (
        ast.same(test, ast.Path("true")) and not context.variables.read("true")
    )
    return _loop(context, statement, enter, may_skip=not is_endless, may_finish=not is_endless)


def _try(context: Context, statement: ast.Try) -> list[Line]:
    variables, flow = context.variables, context.variables.flow
    tried = partial(_suite, context, context.line("try:"), statement.body)
    lines, ends, after_error = flow.attempt(context.numbers[statement], tried)

    def handle() -> list[Line]:
        _enter(context, statement.handler)
        header = context.line(f"except {context.names.python('Exception')}:")
        text = call(context.names.helper("caught"))
        if statement.variable:
            variables.bind(statement.variable, _CAUGHT)
            text = f"{variables.spelling(statement.variable)} = {text}"
        return [
            header,
            *indented(block(context, statement.handler.body, [context.line(text)]), header.place),
        ]

    handler, handled = flow.branch(handle, after_error)
    flow.merge(ends + handled)
    return lines + handler


def _jump(context: Context, keyword: str) -> Line:
    flow = context.variables.flow
    if keyword != "return" and context.loops:
        flow.jump(context.loops[-1], keyword)
        return context.line(keyword)
    if keyword == "continue":
        return context.line(context.refuse("continue stands outside a loop; remove it").text)
    # In MATLAB of that time, a break outside any loop ended the file.
    exits, text = context.returns[-1]
    flow.jump(exits, "return")
    return context.line(text, Kind.RETURN)


def until_return(context: Context, statements: ast.Block, how: str) -> list[list[Line]]:
    """The lines of each statement of a whole file or function. ``how`` is its way to return."""
    variables, flow = context.variables, context.variables.flow
    exits, outer_loops, context.loops = flow.exits(), context.loops, []
    is_outermost = not context.returns
    context.returns.append((exits, how))

    def body() -> list[list[Line]]:
        groups: list[list[Line]] = []
        first_bound: dict[str, int] = {}  # the group that first gives each variable a value
        bound = flow.changes()
        for statement in statements:
            if isinstance(statement, ast.Comment) and groups:
                block(context, [statement], groups[-1])
                continue
            groups.append(block(context, [statement]))
            for name in islice(reversed(bound), len(bound) - len(first_bound)):
                first_bound[name] = len(groups) - 1
        given = (
            {*context.function.parameters, *context.function.results} if context.function else set()
        )
        late = variables.start_unset & set(first_bound) - given if is_outermost else set()
        for number in {first_bound[name] for name in late}:
            new = sorted(context.names.variable(n) for n in late if first_bound[n] == number)
            texts = wrap(" ".join(new), 56, break_long_words=False)
            groups[number][:0] = [
                Line(
                    " = ".join([*text.split(), context.names.helper("unset")]),
                    statements[0].place,
                    remark=_LATER,
                )
                for text in texts
            ]
        return groups

    groups, ends = flow.branch(body)
    flow.merge(ends + exits.by("return"))
    context.returns.pop()
    context.loops = outer_loops
    return groups


def _script(context: Context, statements: ast.Block) -> list[Line]:
    """From its first ``return`` on, a script runs in a block that an exception can leave."""
    stop = context.names.helper("Return")
    groups = until_return(context, statements, f"raise {stop}")
    lines: list[Line] = []
    for position, group in enumerate(groups):
        if any(line.kind is Kind.RETURN for line in group):
            rest = [line for later in groups[position:] for line in later]
            caught = [replace(x, kind=Kind.CODE) if x.kind is Kind.RETURN else x for x in rest]
            guard = f"with {call(context.names.use('contextlib', 'suppress'), stop)}:"
            return [*lines, Line(guard, group[0].place), *indented(caught, group[0].place)]
        lines += group
    return lines


def script(context: Context) -> list[Line]:
    first = workspace_line(context)
    return after_comments(_script(context, context.facts.survey.body), first)

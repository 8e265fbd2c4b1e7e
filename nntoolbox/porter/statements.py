"""Translate blocks and the statements that steer them."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import cast

from . import tree
from .arithmetic import count_of_range
from .assignments import assign, evaluate
from .expressions import condition, range_limits, value
from .flow import Changes, Exits
from .knowledge import (
    ANY_VALUE,
    COUNTER_BITS,
    EMPTY,
    ONE,
    Form,
    Known,
    May,
    Span,
    integer,
    scalar,
    simplified,
)
from .scope import Scope
from .writing import Binding, Code, Line, call, comment, indented, literal


def block(scope: Scope, statements: tree.Block, lines: list[Line] | None = None) -> list[Line]:
    """Append the statements to ``lines``, whose last may receive a trailing comment."""
    lines = [] if lines is None else lines
    for statement in statements:
        scope.place = statement.place
        if not isinstance(statement, tree.Comment):
            lines += translate(scope, statement)
        elif statement.text is None:
            lines.append(Line("", statement.place))
        elif (
            lines
            and lines[-1].place == statement.place
            and lines[-1].is_code
            and not lines[-1].remark
        ):
            lines[-1] = replace(lines[-1], remark=comment(statement.text))
        else:
            lines.append(Line(comment(statement.text), statement.place))
    return lines


def _suite(scope: Scope, header: Line, body: tree.Block) -> list[Line]:
    header, *lines = block(scope, body, [header])
    return [header, *indented(lines, header.place)]


def translate(scope: Scope, statement: tree.Statement) -> list[Line]:
    match statement:
        case tree.Assign():
            return assign(scope, statement)
        case tree.Evaluate():
            return evaluate(scope, statement)
        case tree.If():
            return _branches(scope, statement.clauses, lambda test: condition(scope, test).text)
        case tree.Switch():
            return _switch(scope, statement)
        case tree.For():
            return _for(scope, statement)
        case tree.While():
            return _while(scope, statement)
        case tree.Jump():
            return [scope.line(_jump(scope, statement.keyword))]
        case tree.Global():
            return [scope.line(_global(scope, statement.names))]
    assert isinstance(statement, tree.Included)
    place, name = statement.place, f"{statement.name}.m"
    lines = script(scope, statement.body)
    return [
        Line(comment(f" --- {name} ---"), place),
        *lines,
        Line(comment(f" --- end of {name} ---"), place),
    ]


def _branches(
    scope: Scope, clauses: list[tree.Clause], test: Callable[[tree.Node], str]
) -> list[Line]:
    lines: list[Line] = []
    ends: list[Changes] = [] if clauses and clauses[-1].test is None else [{}]
    for clause in clauses:
        scope.place = clause.place
        if clause.test is None:
            header = scope.line("else:" if lines else "if True:")
        else:
            header = scope.line(f"{'elif' if lines else 'if'} {test(clause.test)}:")
        suite, end = scope.flow.branch(partial(_suite, scope, header, clause.body))
        lines += suite
        ends += end
    scope.flow.merge(ends)
    return lines


def _switch(scope: Scope, statement: tree.Switch) -> list[Line]:
    subject, lines = value(scope, statement.subject), []
    if not subject.text.isidentifier():
        name = scope.names.fresh("choice")
        lines.append(scope.line(f"{name} = {subject}"))
        subject = Code(name, subject.known)

    def test(node: tree.Node) -> str:
        cases = [
            value(scope, item) for item in (node.items if isinstance(node, tree.Cell) else [node])
        ]
        if {code.known.form for code in (subject, *cases)} not in ({Form.SCALAR}, {Form.STRING}):
            return call(scope.helper("matches"), subject, *cases)
        if len(cases) == 1:
            return f"{subject} == {cases[0].within(Binding.COMPARE + 1)}"
        return f"{subject} in {call('', *cases)}"

    return lines + _branches(scope, statement.clauses, test)


def _counter(scope: Scope, limits: list[Code]) -> tuple[str, Known]:
    """What a loop over a range iterates, and what is known of its variable."""
    first, last = limits[0], limits[-1]
    step = limits[1] if len(limits) == 3 else None
    direction = step.known.value if step else ONE
    start, stop = (
        limit.known.value if limit.known.is_one else ANY_VALUE for limit in (first, last)
    )
    reach = start.hull(stop)
    if direction.low > 0:
        reach = Span(start.low, max(start.low, stop.high))
    elif direction.high < 0:
        reach = Span(min(stop.low, start.high), start.high)
    if not all(limit.known.whole for limit in limits[:-1]):
        return call(scope.helper("span"), *limits), replace(
            scalar(reach, numpy=False), bits=COUNTER_BITS
        )
    if last.known.whole and direction.exact:
        by = [] if direction == ONE else [step]
        beyond = last.shifted(int(math.copysign(1, direction.low)))
        return call(scope.python("range"), first, beyond, *by), integer(reach)
    return call(scope.helper("span"), *limits), replace(integer(reach), bits=COUNTER_BITS)


def _loop(
    scope: Scope,
    statement: tree.For | tree.While,
    header: Callable[[], Line],
    may_skip: bool,
    may_finish: bool = True,
) -> list[Line]:
    def body(exits: Exits) -> list[Line]:
        scope.place = statement.place
        scope.loops.append(exits)
        lines = _suite(scope, header(), statement.body)
        scope.loops.pop()
        return lines

    return scope.flow.loop(statement, body, may_skip, may_finish)


def _for(scope: Scope, statement: tree.For) -> list[Line]:
    name, values, before = statement.variable, statement.values, []
    if isinstance(values, tree.Range):
        limits = range_limits(scope, values)
        source, known = _counter(scope, limits)
        may_skip = count_of_range([limit.known for limit in limits]).low == 0
    else:
        table = value(scope, values)
        source, may_skip = call(scope.helper("columns"), table), not table.known.is_full
        known = simplified(table.known.rows, ONE, table.known.may & ~May.CUBE)
    header = scope.line(f"for {scope.spelling(name)} in {source}:")
    in_own_limits = any(isinstance(n, tree.Name) and n.name == name for n in tree.walk(values))
    if may_skip and name in scope.read_after_loops and not in_own_limits:
        # A loop of no passes leaves its variable empty in MATLAB, and as it was in Python.
        before = [scope.line(f"{scope.spelling(name)} = {scope.empty()}")]
        scope.bind(name, EMPTY)

    def enter() -> Line:
        scope.bind(name, known)
        return header

    return before + _loop(scope, statement, enter, may_skip)


def _while(scope: Scope, statement: tree.While) -> list[Line]:
    def enter() -> Line:
        return scope.line(f"while {condition(scope, statement.test)}:")

    ends = enter().text != "while True:"
    return _loop(scope, statement, enter, may_skip=ends, may_finish=ends)


def _jump(scope: Scope, keyword: str) -> str:
    if keyword != "return" and scope.loops:
        scope.flow.jump(scope.loops[-1], keyword)
        return keyword
    if keyword == "continue":
        return scope.refuse("continue stands outside a loop").text
    # In MATLAB of that time, a break outside any loop ended the file.
    exits, text = scope.returns[-1]
    scope.flow.jump(exits, "return")
    return text


def _global(scope: Scope, names: list[str]) -> str:
    scope.declared.update(names)
    for name in names:
        scope.program.facts.allow(("global", name), May.USUAL)
    if scope.function:
        return comment(f" global {' '.join(names)}")
    spellings = (literal(scope.spelling(name)) for name in names)
    return call(scope.helper("declare_global"), call(scope.python("globals")), *spellings)


def until_return(scope: Scope, statements: tree.Block, how: str) -> list[list[Line]]:
    """The lines of each statement of a whole file or function. ``how`` is its way to return."""
    exits, outer_loops, scope.loops = scope.flow.exits(), scope.loops, []
    outermost = not scope.returns
    scope.returns.append((exits, how))

    def body() -> list[list[Line]]:
        groups: list[list[Line]] = []
        first_bound: dict[str, int] = {}  # the group that first gives each variable a value
        bound = cast(Changes, scope.flow.variables.maps[0])
        for statement in statements:
            if isinstance(statement, tree.Comment) and groups:
                block(scope, [statement], groups[-1])
                continue
            groups.append(block(scope, [statement]))
            for name in islice(reversed(bound), len(bound) - len(first_bound)):
                first_bound[name] = len(groups) - 1
        for name in sorted(
            scope.starts_as_none & set(first_bound) if outermost else [], reverse=True
        ):
            if name not in (scope.function.parameters if scope.function else []):
                line = Line(f"{scope.spelling(name)} = None", statements[0].place)
                groups[first_bound[name]].insert(0, line)
        return groups

    groups, ends = scope.flow.branch(body)
    scope.flow.merge(ends + exits.by("return"))
    scope.returns.pop()
    scope.loops = outer_loops
    return groups


def script(scope: Scope, statements: tree.Block) -> list[Line]:
    """A script. From its first ``return`` on, it runs in a block that an exception can leave."""
    leave = f"raise {scope.helper('Return')}"
    groups = until_return(scope, statements, leave)
    guard = f"with {call(scope.names.use('contextlib', 'suppress'), scope.helper('Return'))}:"
    lines: list[Line] = []
    for position, group in enumerate(groups):
        if any(
            line.text == leave and line.place.path == statements[0].place.path for line in group
        ):
            rest, place = [line for later in groups[position:] for line in later], group[0].place
            return [*lines, Line(guard, place), *indented(rest, place)]
        lines += group
    return lines

"""Translate an expression."""

import re
from dataclasses import replace

from . import subscripts, tree
from .arithmetic import as_double, binary, count_of_range, truth, unary
from .calls import Call, refused, translate_call
from .knowledge import (
    EXACT_BITS,
    ONE,
    STRING,
    TRUTH,
    Form,
    May,
    exactly,
    matrix,
    scalar,
    side_by_side,
)
from .reading import CELLS
from .scope import Scope
from .table import COLOUR_MAPS, TABLE
from .writing import WIDTH, Binding, Code, call, infix, literal, whole_number


def value(scope: Scope, node: tree.Node) -> Code:
    match node:
        case tree.Number():
            return _number(scope, node.text)
        case tree.String(double_quoted=False):
            return _string(node.text)
        case tree.String():
            return scope.refuse(
                "\"double-quoted\" strings work only in printing and drawing; use '...'"
            )
        case tree.Name():
            return _named(scope, node)
        case tree.Mark(text="end"):
            return subscripts.end(scope)
        case tree.Unary():
            return unary(scope, node.operator, value(scope, node.operand))
        case tree.Binary(operator="&&" | "||"):
            return _logic(
                node.operator, *(truth(scope, value(scope, x)) for x in (node.left, node.right))
            )
        case tree.Binary():
            return binary(scope, value(scope, node.left), node.operator, value(scope, node.right))
        case tree.Range():
            return _range(scope, range_limits(scope, node))
        case tree.Brackets():
            return _brackets(scope, node)
        case tree.Foreign():
            return scope.refuse(node.reason)
        case tree.Mark():
            return scope.refuse(f"{node.text} cannot stand alone here")
    return scope.refuse(CELLS)


def _number(scope: Scope, text: str) -> Code:
    if text.isdigit() and len(text) < 20 and int(text) < 2**EXACT_BITS:
        return whole_number(int(text))
    text = text.lower().replace("d", "e")
    if not re.fullmatch(r"[\d.]+(e[+-]?\d+)?", text):
        return scope.refuse(
            f"{text}: {'complex' if text[-1] in 'ij' else 'such'} numbers are not supported"
        )
    text = re.sub(r"\.(?!\d)", ".0", re.sub(r"^\.", "0.", text)) + ".0" * text.isdigit()
    return Code(text, scalar(exactly(float(text)), numpy=False))


def _string(text: str) -> Code:
    return Code(
        literal(text), replace(STRING, rows=exactly(bool(text)), columns=exactly(len(text)))
    )


def subscripts_of(scope: Scope, base: Code | None, args: list[tree.Node]) -> list[Code]:
    codes = []
    for position, arg in enumerate(args):
        scope.subscripted.append((base, position, len(args)))
        is_colon = isinstance(arg, (tree.Mark, tree.String)) and arg.text == ":"
        codes.append(subscripts.ALL if is_colon else value(scope, arg))
        scope.subscripted.pop()
    return codes


def _named(scope: Scope, node: tree.Name) -> Code:
    if variable := scope.variable(node.name):
        if isinstance(node, tree.Command):
            return scope.refuse(f"{node.name} is a variable, but this line reads as a command")
        args = node.args if isinstance(node, tree.Apply) else []
        return subscripts.read(scope, variable, subscripts_of(scope, variable, args))
    made = called(scope, node, 1)
    return Code(made.text, made.results[0], aliases=made.aliases)


def called(scope: Scope, node: tree.Name, nargout: int) -> Call:
    """A name that is not a variable, with its arguments if it has any."""
    args, key = node.args if isinstance(node, tree.Apply) else [], node.name.lower()
    texts = [arg.text if isinstance(arg, tree.String) else None for arg in args]
    if key == "feval" and texts and texts[0] and texts[0].isidentifier():
        return called(scope, tree.Apply(texts[0], args[1:]), nargout)
    if key == "exist":
        return _exist(scope, texts)
    if key == "load" and texts and str(texts[0]).lower().endswith(".mat"):
        return refused(
            scope, "load gives a struct here; write load('NAME.mat') on its own", nargout
        )
    if key == "display" and len(args) == 1 and type(args[0]) is tree.Name:
        args = [*args, tree.String(args[0].name)]
    if key in ("fprintf", "sprintf", "input") and texts and texts[0]:
        texts[0] = _with_real_newlines(texts[0])
    prints = key in TABLE and (
        nargout == 0 or key in ("sprintf", "input", "strcmp", "strcmpi", "load")
    )
    if key == "colormap" and len(args) == 1 and type(args[0]) is tree.Name:
        name, known = args[0].name, scope.flow.get(args[0].name)
        if name.lower() in COLOUR_MAPS and not (known and known.bound):
            args = [tree.String(name.lower())]
    colons = [isinstance(arg, tree.Mark) and arg.text == ":" for arg in args]
    codes = [
        _string(":")
        if is_colon
        else _string(text)
        if prints and text is not None
        else value(scope, arg)
        for arg, text, is_colon in zip(args, [*texts, None], colons)
    ]
    if any(colons) and key in TABLE:
        return refused(scope, f"{node.name} is a function here, so it takes no ':'", nargout)
    return translate_call(scope, node.name, codes, nargout)


def _with_real_newlines(template: str) -> str:
    """The template as a Python user would write it, where that means the same."""
    plain = template.replace("\\n", "\n").replace("\\t", "\t")
    return template if "\\" in plain else plain


def _exist(scope: Scope, texts: list[str | None]) -> Call:
    name, kind = [*texts, None, None][:2]
    if name and (kind == "file" or "." in name):
        return Call(f"(2 * {call(scope.helper('isfile'), literal(name))})", [scalar(numpy=False)])
    if not name or (kind != "var" and name not in scope.assigned and not scope.variable(name)):
        return refused(scope, "exist is supported for a quoted variable name or file name", 1)
    variable = scope.variable(name)
    if variable is None:
        return Call("0", [whole_number(0).known])
    if not variable.known.bound:
        scope.starts_as_none.add(name)
    return Call(call(scope.python("float"), f"{variable} is not None"), [scalar(numpy=False)])


def _logic(operator: str, left: Code, right: Code) -> Code:
    word, binding = ("and", Binding.AND) if "&" in operator else ("or", Binding.OR)
    return infix(left, word, right, binding, TRUTH)


def condition(scope: Scope, node: tree.Node) -> Code:
    """The test of an if or a while, where ``&`` and ``|`` also stop at their first operand."""
    return _condition(scope, node)[0]


def _condition(scope: Scope, node: tree.Node) -> tuple[Code, bool]:
    """And whether the expression is surely 1x1."""
    if not (isinstance(node, tree.Binary) and node.operator in ("&", "|")):
        code = value(scope, node)
        return truth(scope, code), code.known.is_one
    noted = len(scope.problems)
    left, left_is_one = _condition(scope, node.left)
    if left_is_one or node.operator == "&":
        right, right_is_one = _condition(scope, node.right)
        return _logic(node.operator, left, right), left_is_one and right_is_one
    del scope.problems[noted:]
    first, second = value(scope, node.left), value(scope, node.right)
    return scope.helped("either", TRUTH, first, f"lambda: {second}"), False


def range_limits(scope: Scope, node: tree.Range) -> list[Code]:
    limits = [value(scope, limit) for limit in node.limits]
    if all(limit.known.may == May.TEXT for limit in (limits[0], limits[-1])):
        limits[0] = scope.refuse("ranges of characters are not supported")
    limits = [as_double(scope, limit, May.USUAL) for limit in limits]
    # In 1:size(A), MATLAB takes the first element.
    return [
        scope.helped("index", scalar(), limit, 1)
        if limit.known.is_not_one and limit.known.is_full
        else limit
        for limit in limits
    ]


def _range(scope: Scope, limits: list[Code]) -> Code:
    first, last = limits[0], limits[-1]
    known = matrix(ONE, count_of_range([limit.known for limit in limits]))
    known = replace(known, value=first.known.value.hull(last.known.value))
    text = call(scope.names.use("nntoolbox", "colon"), *limits)
    return Code(text, known, limits=(first, last) if len(limits) == 2 else None)


def _brackets(scope: Scope, node: tree.Brackets) -> Code:
    rows = [[value(scope, item) for item in row] for row in node.rows]
    items = [item for row in rows for item in row]
    if not items:
        return scope.empty()
    if len(items) == 1:
        return items[0]
    all_numbers = all(x.known.form is Form.SCALAR and x.known.may == May.NUMBER for x in items)
    if all_numbers and len({len(row) for row in rows}) == 1:
        texts = [f"[{', '.join(item.text for item in row)}]" for row in rows]
        broken = node.on_several_lines or sum(map(len, texts)) > WIDTH - 30
        table = "[" + (",\n" if broken and len(rows[0]) > 1 else ", ").join(texts) + "]"
        # One float makes the array float64; an integer array would truncate what is put in it.
        dtype = [f"dtype={scope.python('float')}"] * all(item.known.bits for item in items)
        known = matrix(exactly(len(rows)), exactly(len(rows[0])))
        return Code(call(scope.numpy("array"), table, *dtype), known)
    joined = [_row(scope, row) for row in rows]
    if len(joined) == 1:
        return joined[0]
    known = side_by_side([row.known.turned() for row in joined]).turned()
    return scope.helped("vertcat", known, *joined)


def _row(scope: Scope, items: list[Code]) -> Code:
    if len(items) == 1:
        return items[0]
    if all(item.known.form is Form.STRING for item in items):
        return Code(" + ".join(item.within(Binding.SUM) for item in items), STRING, Binding.SUM)
    return scope.helped("horzcat", side_by_side([item.known for item in items]), *items)

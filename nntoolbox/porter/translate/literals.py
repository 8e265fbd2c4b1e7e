"""Numbers, strings, ranges, and what stands in ``[]`` and ``{}``."""

import re
from dataclasses import replace

from ...core.numerals import NUMERAL, number_from
from ...core.ranges import range_steps
from ..analysis.lattice import (
    EXACT_BITS,
    STRING,
    Form,
    Known,
    May,
    cell,
    join_all,
    matrix,
    scalar,
    side_by_side,
    simplified,
    string,
)
from ..analysis.spans import ANY_LENGTH, ANY_VALUE, ONE, Span, as_length, exactly
from ..emit.code import Binding, Code, call, literal, whole_number
from ..emit.layout import WIDTH
from .context import Context
from .operators import as_double
from .typed import expects_integers


def number(context: Context, text: str) -> Code:
    if text.isdigit() and len(text) < 20 and int(text) < 2**EXACT_BITS:
        return whole_number(int(text))
    if not re.fullmatch(NUMERAL, text):
        kind = "complex" if text[-1] in "ijIJ" else "such"
        return context.refuse(f"{text}: {kind} numbers are not supported; use real, decimal ones")
    spelt = re.sub(r"\.(?!\d)", ".0", re.sub(r"^\.", "0.", text.lower().replace("d", "e")))
    known = scalar(exactly(number_from(text)), numpy=False)
    return Code(f"{spelt}.0" if text.isdigit() else spelt, known)


def text(characters: str) -> Code:
    return Code(literal(characters), string(len(characters)))


def count_of_range(limits: list[Known]) -> Span:
    """How many elements ``a:b`` or ``a:d:b`` has, as the script is written."""
    start, *middle, stop = (limit.value if limit.is_one else ANY_VALUE for limit in limits)
    step = middle[0].exact if middle else 1
    if step and start.exact is not None and stop.exact is not None:
        try:
            steps = range_steps(float(start.exact), float(step), float(stop.exact))[0]
        except ValueError:
            return ANY_LENGTH
        return as_length(exactly(steps + 1))
    if step in (1, -1) and all(limit.whole for limit in limits):
        low, high = (start, stop) if step == 1 else (stop, start)
        if low.name and high.name and low.name[:2] == high.name[:2]:  # a window, such as t - 4:t
            return as_length(exactly(high.name.offset - low.name.offset + 1))
        return as_length(high.plus(low.negated()).plus(ONE))
    return ANY_LENGTH


def may_be_letters(limits: list[Code]) -> bool:
    return May.TEXT in limits[0].known.may & limits[-1].known.may


def may_be_integers(context: Context, limits: list[Code]) -> bool:
    """Where none are expected, ``colon`` and ``span`` refuse them."""
    return expects_integers(context) and any(May.TYPED in limit.known.may for limit in limits)


def range_limits(context: Context, limits: list[Code], in_loop: bool = False) -> list[Code]:
    if may_be_letters(limits):
        return limits
    if not in_loop:  # span converts them by itself
        limits = [as_double(context.names, limit, May.USUAL) for limit in limits]
    # In 1:size(A), MATLAB takes the first element.
    return [
        Code(f"{limit.within(Binding.ATOM)}.flat[0]", scalar(limit.known.value.loose()))
        if limit.known.is_not_one and limit.known.is_full and limit.known.may in May.USUAL
        else limit
        for limit in limits
    ]


def range_(context: Context, limits: list[Code]) -> Code:
    limits = range_limits(context, limits)
    if may_be_letters(limits):
        return context.names.helped("through", simplified(may=May.PLAIN & ~May.CUBE), *limits)
    if may_be_integers(context, limits):
        return context.names.helped("through", simplified(ONE, may=May.NUMBER | May.TYPED), *limits)
    known = matrix(ONE, count_of_range([limit.known for limit in limits]))
    known = replace(known, value=values_of_range([limit.known for limit in limits]))
    code = call(context.names.use("nntoolbox", "colon"), *limits)
    first, last = limits[0].constant, limits[-1].constant
    is_short = len(limits) == 2 and first is not None and last is not None and 0 < last - first < 4
    listed = str([*range(first or 0, (last or 0) + 1)]) if is_short else ""
    return Code(code, known, limits=tuple(limits), listed=listed)


def values_of_range(limits: list[Known]) -> Span:
    start, *middle, stop = (limit.value if limit.is_one else ANY_VALUE for limit in limits)
    step = middle[0] if middle else ONE
    if not (step.low > 0 or step.high < 0):
        return Span(min(start.low, stop.low), max(start.high, stop.high))
    least, most = (start, stop) if step.low > 0 else (stop, start)
    floor = least.floor if step.fixed else min(start.floor, stop.floor)
    return Span(least.low, max(least.low, most.high), floor, cap=most.cap)


def brackets(context: Context, rows: list[list[Code]], on_several_lines: bool) -> Code:
    names, items = context.names, [item for row in rows for item in row]
    if not items:
        return context.empty()
    if len(items) == 1 and not items[0].is_spread:
        return items[0]
    all_numbers = all(x.known.form is Form.SCALAR and x.known.may == May.NUMBER for x in items)
    if all_numbers and len({len(row) for row in rows}) == 1:
        texts = [f"[{', '.join(item.text for item in row)}]" for row in rows]
        broken = on_several_lines or sum(map(len, texts)) > WIDTH - 30
        table = "[" + (",\n" if broken and len(rows[0]) > 1 else ", ").join(texts) + "]"
        # Always, since whole numbers, now or after an edit, would truncate what is put in it.
        dtype = f"dtype={names.python('float')}"
        known = matrix(exactly(len(rows)), exactly(len(rows[0])))
        listed = texts[0] if len(rows) == 1 else table
        return Code(call(names.numpy("array"), table, dtype), known, listed=listed)
    return _stacked(context, [_row(context, row) for row in rows])


def table(context: Context, numbers: str) -> Code:
    """As text, since Python needs a thousand bytes to compile each number of a list."""
    for word in ("NaN", "Inf"):
        if word in numbers and context.variables.read(word):
            return context.refuse(f"{word} is a variable here; give it another name")
    rows = numbers.split("\n")
    shape = len(rows), rows[0].count(" ") + 1
    is_narrow = len(numbers) < 20 * len(rows)
    lines = re.findall(r"\S.{0,60}\S*", " ".join(rows) if is_narrow else numbers)
    words = '" ".join([' + ",\n".join(f'"{line}"' for line in lines) + "]).split()"
    made = call(context.names.numpy("array"), words, f"dtype={context.names.python('float')}")
    return Code(f"{made}.reshape{shape}", matrix(exactly(shape[0]), exactly(shape[1])))


def _stacked(context: Context, rows: list[Code]) -> Code:
    if len(rows) == 1:
        return rows[0]
    return _joined(context, "v", rows, [row.known.turned() for row in rows])


def _joined(context: Context, way: str, items: list[Code], parts: list[Known]) -> Code:
    """``parts`` are the items, turned so as to lie side by side.

    NumPy raises where MATLAB passes over an empty part. Only np.block takes a plain number.
    """
    known, names = side_by_side(parts), context.names
    fit = all(x.is_full for x in parts) or all(x.rows.equals(parts[0].rows) for x in parts)
    are_arrays = all(x.is_array for x in parts) and any(x.form is Form.ARRAY for x in parts)
    if is_direct := fit and are_arrays:
        known = matrix(known.rows, known.columns, known.may)
    known = known if way == "h" else known.turned()
    if is_direct:
        return Code(call(names.numpy(f"{way}stack"), f"[{', '.join(map(str, items))}]"), known)
    are_numbers = all(x.may == May.NUMBER for x in parts) and not all(x.bits for x in parts)
    if fit and are_numbers and not (context.loops or context.function):  # it is slow
        rows = [items] if way == "h" else [[item] for item in items]
        text = ", ".join(f"[{', '.join(map(str, row))}]" for row in rows)
        return Code(call(names.numpy("block"), f"[{text}]"), matrix(known.rows, known.columns))
    return names.helped("horzcat" if way == "h" else "vertcat", known, *items)


def _row(context: Context, items: list[Code]) -> Code:
    if len(items) == 1 and not items[0].is_spread:
        return items[0]
    if all(item.known.form is Form.STRING for item in items):
        return Code(" + ".join(item.within(Binding.SUM) for item in items), STRING, Binding.SUM)
    return _joined(context, "h", items, [item.known for item in items])


def braces(context: Context, rows: list[list[Code]]) -> Code:
    items = [item for row in rows for item in row]
    inside = join_all(item.known for item in items) if items else None
    if any(item.is_spread for item in items) or not items:
        known = cell(item=inside)
    else:
        known = cell(exactly(len(rows)), exactly(len(rows[0])), inside)
    made = [context.names.helped("cells", known, *row) for row in rows or [[]]]
    if len(made) > 1:
        return context.names.helped("vertcat", known, *made)
    are_words = all(item.known.form is Form.STRING for item in items)
    return replace(made[0], listed=f"[{', '.join(map(str, items))}]" if are_words else "")

"""Subscripts: NumPy's own where they pick MATLAB's elements or raise, otherwise a helper.

NumPy takes -1 from the end and cuts a slice short in silence, where MATLAB stops with an error.
So ``k - 1`` is written only for a k that stays at least 1, and a slice only up to the end,
or to a length that is proved or checked.
"""

from dataclasses import replace
from typing import NamedTuple

from ..analysis.lattice import ANYTHING, STRING, Form, Known, May, integer, matrix
from ..analysis.picking import Subscript, count_of, lengths, picked
from ..analysis.spans import ONE, Span, as_length
from ..emit.code import OTHERS, Binding, Code, call, literal, whole_number
from .context import Context

ALL = Code(literal(":"), STRING)
_MASK = May.LOGICAL | May.CUBE


class _Brackets(NamedTuple):
    """What follows an array to pick from it."""

    text: str
    is_element: bool  # else it gives a 2-D array
    is_view: bool = False
    across: str = ""  # an element of a vector as a slice, to which a 1x1 array can be assigned


def _is_table(known: Known) -> bool:
    return known.is_array or known.form in (Form.CELL, Form.TABLE)


def known_of(subscripts: list[Code]) -> list[Subscript]:
    if any(subscript.is_spread for subscript in subscripts):
        return [ANYTHING] * 3
    return [None if subscript is ALL else subscript.known for subscript in subscripts]


def end(context: Context, base: Code | None, is_sure: bool, position: int, count: int) -> Code:
    """``end`` in subscript number ``position`` of ``count``, on a base that may have no value."""
    names = context.names
    if base is None:
        return whole_number(0)
    if not is_sure:
        return names.helped("last", integer(), base, position + 1, count)
    known = integer(as_length(lengths(base.known, count)[position]))
    if _is_table(base.known) and count <= 2:
        measure = "size" if count == 1 else f"shape[{position}]"
        return Code(f"{base.within(Binding.ATOM)}.{measure}", known, is_end=True)
    if count == 1:
        return replace(names.helped("numel", known, base), is_end=True)
    if May.CUBE not in base.known.may:
        return Code(call(names.use("nntoolbox", "size"), base, position + 1), known, is_end=True)
    return names.helped("last", known, base, position + 1, count)


def from_end(subscript: Code) -> int | None:
    """k, if this is ``end - k``."""
    rest, constant = subscript.parts()
    return -constant if rest and rest.is_end and constant <= 0 else None


def _counts_from_one(subscript: Code) -> bool:
    return subscript.known.whole and subscript.known.value.floor >= 1


def position(context: Context, subscript: Code) -> str | None:
    """One position from 0, if the subscript is one number."""
    if (back := from_end(subscript)) is not None:
        return str(-1 - back)
    if _counts_from_one(subscript):
        return subscript.shifted(-1)
    if subscript.known.is_one and subscript.known.is_number:
        return call(context.names.helper("at"), subscript)
    return None


def _slice(subscript: Code, length: Span) -> str | None:
    if subscript is ALL:
        return ":"
    if len(subscript.limits) != 2 or not _counts_from_one(first := subscript.limits[0]):
        return None
    start, last = "" if first.constant == 1 else first.shifted(-1), subscript.limits[1]
    if (back := from_end(last)) is not None:
        return f"{start}:{-back or ''}"
    return f"{start}:{last}" if last.constant and 0 < last.constant <= length.floor else None


def _listed(context: Context, subscript: Code, length: Span) -> str | None:
    """The positions as a list, with which NumPy keeps the dimension and checks the bounds."""
    if subscript is ALL or subscript.known.may == May.TEXT:
        return None
    if subscript.nonzeros:
        return subscript.nonzeros
    if subscript.known.form is Form.SCALAR and (one := position(context, subscript)):
        return f"[{one}]"
    if len(subscript.limits) == 2:
        first, last = subscript.limits
        if first.constant and last.constant and 0 < first.constant <= last.constant:  # noqa: SIM102
            if last.constant - first.constant < 3:
                return str([*range(first.constant - 1, last.constant)])
        if (
            _counts_from_one(first)
            and last.known.form is Form.SCALAR
            and last.known.may == May.NUMBER
        ):
            start = [] if first.constant == 1 else [first.shifted(-1)]
            stop = last if last.known.whole else call(context.names.python("int"), last)
            return call(context.names.numpy("arange"), *start, stop)
    known = subscript.known
    if known.may == May.LOGICAL and known.is_array and known.elements.equals(length):  # noqa: SIM102
        if known.rows.is_one or known.columns.is_one:
            return f'{subscript.within(Binding.ATOM)}.ravel("F")'
    helper = context.names.helper("between" if subscript.limits else "among")
    context.positions.append(text := call(helper, *subscript.limits or [subscript]))
    return text


def _is_hurried(context: Context, subscript: Code) -> bool:
    is_written_out = subscript.constant is not None or from_end(subscript) is not None
    return subscript.known.form is Form.SCALAR and (bool(context.loops) or not is_written_out)


def _two(context: Context, base: Known, subscripts: list[Code]) -> _Brackets | None:
    positions = [position(context, subscript) for subscript in subscripts]
    if all(positions):
        return _Brackets(f"[{positions[0]}, {positions[1]}]", True)
    slices = [*map(_slice, subscripts, (base.rows, base.columns))]
    # A list of one position is ten times slower than a new axis, which matters in a loop.
    row, column = (k if _is_hurried(context, s) else None for k, s in zip(positions, subscripts))
    if column and slices[0]:
        return _Brackets(f"[{slices[0]}, {column}, None]", False, True)
    if row and slices[1]:
        return _Brackets(f"[None, {row}, {slices[1]}]", False, True)
    lists = [_listed(context, *pair) for pair in zip(subscripts, (base.rows, base.columns))]
    if any(slices):
        parts = [whole or listed for whole, listed in zip(slices, lists)]
        return _Brackets(f"[{parts[0]}, {parts[1]}]", False, all(slices)) if all(parts) else None
    # Subscripts that may well be two plain numbers are far quicker through the helper.
    if all(lists) and any(
        s.known.is_array or s.nonzeros or s.known.may in _MASK for s in subscripts
    ):
        if positions[1]:
            return _Brackets(f"[{lists[0]}, {positions[1]}, None]", False)
        if positions[0]:
            return _Brackets(f"[None, {positions[0]}, {lists[1]}]", False)
        return _Brackets(f"[{call(context.names.numpy('ix_'), *lists)}]", False)
    return None


def _one(context: Context, base: Known, subscript: Code, to_write: bool) -> _Brackets | None:
    is_array = _is_table(base)
    is_row, is_column = base.rows.stays_one, base.columns.stays_one
    if one := position(context, subscript):
        if is_array and (is_row or is_column):
            text = "[{1}, {0}]" if is_row else "[{0}, {1}]"
            return _Brackets(text.format(one, 0), True, across=text.format(one, ":"))
        is_corner = subscript.constant == 1 or from_end(subscript) == 0
        if is_array and is_corner:
            return _Brackets(f"[{one}, {one}]", True)
        # .T.flat runs down the columns. A write through it to a plain number would be lost.
        flat = ".flat" if is_row or is_column or is_corner else ".T.flat"
        return (
            None if to_write and base.form is not Form.ARRAY else _Brackets(f"{flat}[{one}]", True)
        )
    if not is_array or subscript is ALL or not (is_row or is_column):
        return None
    # The result lies as the vector does, unless that is 1x1 or the subscript is a matrix.
    # After an edit it may be 1x1, from which a range or a mask picks at most one element.
    given = subscript.known
    along, across = (given.rows, given.columns) if is_row else (given.columns, given.rows)
    is_long = base.is_not_one and (base.elements.fixed or given.may == May.LOGICAL)
    if not (along.stays_one or (across.stays_one and (is_long or subscript.limits))):
        return None
    if May.TEXT in given.may or (May.LOGICAL in given.may and not given.is_not_one and not is_row):
        return None
    sliced = _slice(subscript, base.elements)
    part = sliced or _listed(context, subscript, base.elements)
    return _Brackets(f"[:, {part}]" if is_row else f"[{part}, :]", False, bool(sliced))


def brackets(
    context: Context, base: Known, subscripts: list[Code], to_write: bool = False
) -> _Brackets | None:
    """NumPy's subscripts for the same elements, if there are any and this line may have them."""
    if context.from_one or any(subscript.is_spread for subscript in subscripts):
        return None
    is_array = _is_table(base)
    if len(subscripts) == 2 and is_array:
        # NumPy does not check the bounds of a part that is empty.
        if any(known.elements.high == 0 for known in (base, *(s.known for s in subscripts))):
            return None
        return _two(context, base, subscripts)
    if len(subscripts) == 1 and (is_array or (base.numpy and base.may in May.USUAL | May.CUBE)):
        return _one(context, base, subscripts[0], to_write)
    return None


def for_helper(context: Context, subscripts: list[Code]) -> list[object]:
    """In code that is repeated, ``a:b`` is a ``range``, which a helper can slice by at once."""

    def written(subscript: Code) -> object:
        if len(limits := subscript.limits) != 2 or not all(x.known.whole for x in limits):
            return subscript
        return call(context.names.python("range"), limits[0], limits[1].shifted(1))

    return [*map(written, subscripts)] if context.loops or context.function else [*subscripts]


def read(context: Context, base: Code, subscripts: list[Code]) -> Code:
    """``base(subscripts)``, where the base is not known to be a function."""
    atom, known = base.within(Binding.ATOM), picked(base.known, known_of(subscripts))
    if not subscripts and base.known.is_plain:
        return base
    is_letter = base.known.form is Form.STRING and len(subscripts) == 1 and not context.from_one
    if is_letter and (one := position(context, subscripts[0])):
        return Code(f"{atom}[{one}]", replace(STRING, rows=ONE, columns=ONE))
    is_numbers = base.known.numpy and base.known.may in May.USUAL
    if is_numbers and len(subscripts) == 1 and subscripts[0] is ALL:
        part = matrix(known.rows, known.columns, known.may)
        return Code(f'{atom}.reshape(-1, 1, order="F")', part, aliases=base.aliases)
    if base.known.form in (Form.CELL, Form.TABLE) and (part_of := _cut(context, base, subscripts)):
        return part_of
    is_direct = base.known.is_plain and base.known.form is not Form.TABLE
    direct = brackets(context, base.known, subscripts) if is_direct else None
    if direct is None:
        code = context.subscripted("index", known, base, *for_helper(context, subscripts))
        is_call = known is ANYTHING and ALL not in subscripts
        return replace(code, aliases=shared_with([base, *subscripts])) if is_call else code
    if direct.is_element:
        element = replace(base.known, may=base.known.may & ~May.CUBE)
        value = Span(base.known.value.low, base.known.value.high)
        return Code(atom + direct.text, replace(picked(element, [integer()]), value=value))
    part = matrix(known.rows, known.columns, base.known.may)
    if len(subscripts) == 1:  # it lies as the vector does
        part = replace(part, rows=ONE) if base.known.rows.stays_one else replace(part, columns=ONE)
    return Code(atom + direct.text, part, aliases=base.aliases if direct.is_view else frozenset())


def _cut(context: Context, base: Code, subscripts: list[Code]) -> Code | None:
    """Columns or a run of rows, of any class. One row may be text, which has to be a str."""
    if len(subscripts) == 1 and subscripts[0].limits and base.known.rows.stays_one:
        subscripts = [ALL, *subscripts]
    if len(subscripts) != 2:
        return None
    if not (subscripts[0] is ALL or (subscripts[0].limits and subscripts[1] is ALL)):
        return None
    if not (direct := brackets(context, base.known, subscripts)):
        return None
    rows, columns = map(count_of, known_of(subscripts), (base.known.rows, base.known.columns))
    known = replace(base.known, rows=rows, columns=columns)
    return Code(base.within(Binding.ATOM) + direct.text, known, aliases=base.aliases)


def shared_with(args: list[Code]) -> frozenset[str]:
    """The aliases of the result of a function of which nothing is known."""
    return frozenset([OTHERS]).union(*(arg.aliases for arg in args))

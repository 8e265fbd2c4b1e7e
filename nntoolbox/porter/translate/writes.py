"""Assigning and deleting by subscript: in place with NumPy where nothing grows."""

from dataclasses import replace

from ..analysis.lattice import Form, Known, May
from ..analysis.picking import after_assignment, after_deletion, lengths, picked
from ..analysis.spans import ANY_VALUE, Span
from ..emit.code import Code, call
from .context import Context
from .subscripts import ALL, brackets, for_helper, from_end, known_of


def _is_inside(subscript: Code, length: Span) -> bool:
    if subscript is ALL or subscript.is_inside:
        return True
    if from_end(subscript) is not None:  # on an empty matrix, MATLAB stops too
        return True
    return subscript.known.may == May.NUMBER and subscript.known.value.at_most(length)


def needs_no_growth(base: Known, subscripts: list[Code]) -> bool:
    """As the script is written. After an edit, NumPy raises where MATLAB would grow."""
    if len(subscripts) == 1 and (base.rows.is_one or base.columns.is_one):
        return _is_inside(subscripts[0], base.columns if base.rows.is_one else base.rows)
    return all(map(_is_inside, subscripts, lengths(base, len(subscripts))))


def _fits(part: Known, value: Known) -> bool:
    """NumPy would spread a row over a block, and refuses a row for a column; MATLAB the reverse."""
    if value.form is Form.SCALAR:
        return True
    if May.CUBE in value.may:
        return False
    is_row = part.rows.stays_one and value.rows.is_one
    return is_row or (part.columns.stays_one and value.columns.is_one)


def _direct_write(
    context: Context, base: Code, subscripts: list[Code], value: Code, was_read: bool
) -> str | None:
    known, given = base.known, subscripts[0].known
    is_numbers = value.known.may in May.USUAL | May.CUBE | May.TYPED
    if not (known.is_array and known.may == May.NUMBER and is_numbers):
        return None
    is_mask = len(subscripts) == 1 and given.is_array and given.may == May.LOGICAL
    if is_mask and given.rows.equals(known.rows) and given.columns.equals(known.columns):
        is_plain = value.known.form is Form.SCALAR and not context.from_one
        return f"{base}[{subscripts[0]}] = {value}" if is_plain else None
    is_sized = known.rows.low > 0 or known.columns.low > 0 or any(s is not ALL for s in subscripts)
    if not (was_read or (is_sized and needs_no_growth(known, subscripts))):
        return None
    direct = brackets(context, known, subscripts, to_write=True)
    if direct and direct.is_element and not value.known.is_not_one:
        if value.change and value.known.form is Form.SCALAR:  # places keeps it only for x = x + b
            return f"{base}{direct.text} {value.change[0]}= {value.change[1]}"
        if value.known.form is not Form.SCALAR and direct.across:
            return f"{base}{direct.across} = {value}"
        if value.known.form is not Form.SCALAR:
            value = context.names.helped("item", value.known, value)
        return f"{base}{direct.text} = {value}"
    part = picked(known, known_of(subscripts))
    if direct and not direct.is_element and _fits(part, value.known):
        if not direct.is_view and (base.aliases & value.aliases or not base.aliases):
            value = context.variables.copied(value)  # NumPy 1 overwrites what it has yet to read
        return f"{base}{direct.text} = {value}"
    return None


def write(
    context: Context,
    place: str,
    base: Code,
    before: Known | None,
    subscripts: list[Code],
    value: Code,
    *,
    is_sure: bool,
    was_read: bool,
    may_grow_first: bool,
) -> tuple[list[str], Known]:
    """The statements for ``place(subscripts) = value``, and what is then known of the place.

    ``before`` is None if it surely has no value. ``was_read`` says that the value has just read
    the same elements, which therefore exist. ``may_grow_first`` says that it is better, and safe,
    to make room on a line before, since the value has subscripts of its own.
    """
    if before and is_sure and (text := _direct_write(context, base, subscripts, value, was_read)):
        return [text], replace(before, value=ANY_VALUE)
    known = after_assignment(before, is_sure, known_of(subscripts), value.known, was_read)
    if may_grow_first and (
        sizes := _sizes_needed(before if is_sure else None, known, subscripts, value.known)
    ):
        grown = Code(place, known)
        if text := _direct_write(context, grown, subscripts, value, was_read=True):
            return [f"{place} = {call(context.names.helper('grown'), base, *sizes)}", text], known
    made = context.subscripted("assign", known, base, *for_helper(context, subscripts), value)
    return [f"{place} = {made}"], known


def _sizes_needed(
    before: Known | None, after: Known, subscripts: list[Code], value: Known
) -> list[object] | None:
    """The least rows and columns that hold these subscripts, where that is plain to see."""
    if any(subscript is not ALL and not subscript.known.is_number for subscript in subscripts):
        return None
    if len(subscripts) == 1 and subscripts[0].known.form is Form.SCALAR:
        if after.rows.stays_one or after.columns.stays_one:
            return [1, subscripts[0]] if after.rows.stays_one else [subscripts[0], 1]
    elif len(subscripts) == 2:
        if all(subscript.known.form is Form.SCALAR for subscript in subscripts):
            return [*subscripts]
        is_sized = before is not None and (before.rows.low > 0 or before.columns.low > 0)
        if is_sized and all(s is ALL or s.known.form is Form.SCALAR for s in subscripts):
            return [0 if subscript is ALL else subscript for subscript in subscripts]
        # Otherwise ":" takes its length from the value.
        if (
            subscripts[1] is ALL
            and subscripts[0].known.form is Form.SCALAR
            and value.columns.is_constant
        ):
            return [subscripts[0], int(value.columns.low)] if value.rows.stays_one else None
    return None


def delete(context: Context, base: Code, subscripts: list[Code]) -> Code:
    """``base`` after ``base(subscripts) = []``."""
    known = after_deletion(base.known, known_of(subscripts))
    return context.subscripted("delete", known, base, *subscripts)

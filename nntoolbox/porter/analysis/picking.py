"""What is known of the part that subscripts pick, and of an array that was assigned to."""

import math
from dataclasses import replace
from typing import TypeAlias

from .lattice import (
    ANYTHING,
    EMPTY,
    Form,
    Known,
    May,
    cell,
    join,
    matrix,
    simplified,
    struct,
    structs,
    with_field,
)
from .spans import ANY_LENGTH, ONE, Span, as_length, between

Subscript: TypeAlias = Known | None  # None is a lone colon
# A field's name, subscripts in ( ) or in { }, or None for a computed name.
Step: TypeAlias = str | tuple[Subscript, ...] | list[Subscript] | None
_CALLED = May.FUNCTION | May.OBJECT  # with these, ( ) is a call


def lengths(known: Known, subscripts: int) -> list[Span]:
    """The length that each of so many subscripts runs over."""
    if subscripts == 1:
        return [known.elements]
    if May.CUBE in known.may:
        return [ANY_LENGTH] * subscripts
    return [known.rows, known.columns, *[ONE] * subscripts][:subscripts]


def count_of(subscript: Subscript, length: Span) -> Span:
    """How many elements a subscript picks."""
    if subscript is None:
        return length
    if May.TEXT in subscript.may:  # it could be ':'
        return ANY_LENGTH
    elements = subscript.elements
    return elements if subscript.is_number else between(0, elements.high)


def picked(known: Known, subscripts: list[Subscript]) -> Known:
    if known.may & _CALLED:
        return ANYTHING
    if not subscripts:
        return simplified(may=known.may)
    may = known.may & ~May.CUBE
    counts = [*map(count_of, subscripts, lengths(known, len(subscripts)))]
    if len(counts) > 1:
        is_flat = all(count.stays_one for count in counts[2:])
        return simplified(counts[0], counts[1], may if is_flat else may | May.CUBE)
    (given,), (count,) = subscripts, counts
    if given is None or count.stays_one:
        return simplified(count, ONE, may)
    if May.CUBE in given.may or (May.CUBE in known.may and not given.is_one):
        return simplified(may=may | May.CUBE)
    if count.is_one:
        return simplified(count, count, may)
    is_vector = (given.rows.is_one or given.columns.is_one) and May.TEXT not in given.may
    if is_vector and (given.is_number or given.is_not_one):
        if known.rows.is_one and (known.is_not_one or given.rows.is_one):
            stays = known.rows.fixed and given.rows.stays_one
            return simplified(ONE if stays else as_length(ONE), count, may)
        if known.columns.is_one and (known.is_not_one or given.columns.is_one):
            stays = known.columns.fixed and given.columns.stays_one
            return simplified(count, ONE if stays else as_length(ONE), may)
    return simplified(may=may)


def _reached(length: Span, subscript: Subscript) -> Span:
    """A dimension's length once ``subscript`` has been assigned to."""
    if subscript is None or not subscript.is_number:
        return between(length.low, math.inf)
    if subscript.value.stays_one and subscript.stays_one and length.fixed and length.high <= 1:
        return ONE
    if subscript.value.at_most(length):
        return as_length(length)
    least = max(subscript.value.low, 1) if subscript.is_full else 0
    return between(max(length.low, least), max(length.high, subscript.value.high))


def _shape_after(old: Known, subscripts: list[Subscript]) -> tuple[Span, Span]:
    rows, columns = old.rows, old.columns
    if len(subscripts) == 2:
        is_sized = rows.low > 0 or columns.low > 0  # else ":" takes its length from the value
        rows, columns = (
            length if subscript is None and is_sized else _reached(length, subscript)
            for length, subscript in zip((rows, columns), subscripts)
        )
        return rows, columns
    (subscript,) = subscripts
    if subscript is None or (rows.low > 1 and columns.low > 1):
        return rows, columns
    if rows.high <= 1:
        # One subscript makes a row of nothing, and leaves a row a row.
        is_row = rows.stays_one or (rows.fixed and subscript.stays_one and subscript.is_number)
        made = as_length(ONE) if count_of(subscript, ANY_LENGTH).low else between(rows.low, 1)
        return ONE if is_row else made, _reached(
            columns if rows.is_one else between(0, columns.high), subscript
        )
    if columns.is_one and (rows.low > 1 or subscript.value.at_most(rows)):
        return _reached(rows, subscript), columns
    return between(rows.low, math.inf), between(min(columns.low, rows.low), math.inf)


def after_assignment(
    before: Known | None, is_sure: bool, subscripts: list[Subscript], value: Known, was_read: bool
) -> Known:
    """After ``A(subscripts) = value``. ``before`` is None if A surely had no value."""
    old = EMPTY if before is None else before if is_sure else join(before, EMPTY)
    may = before.may if before else value.may
    if not (is_sure and old.is_full) or may not in May.PLAIN:  # [] takes the value's class
        may |= value.may
    if before and before.may == May.NUMBER and is_sure and value.may in May.USUAL:
        may = May.NUMBER
    if before and is_sure and May.TYPED not in before.may:
        may &= ~May.TYPED
    if May.LOGICAL in may and value.may != May.LOGICAL:
        may |= May.NUMBER
    may = may | May.CUBE if len(subscripts) > 2 else may & ~May.CUBE | old.may & May.CUBE
    if may not in May.USUAL and may != May.CELL:
        return Known(may=may, bits=0)
    rows, columns = (old.rows, old.columns) if was_read else _shape_after(old, subscripts)
    if len(subscripts) == 2 and value.is_not_one and value.is_full and not was_read:
        match subscripts:  # a whole row or column is as long as its value
            case [Known(is_one=True, is_number=True), None]:
                columns = columns if columns.fixed else as_length(value.elements)
            case [None, Known(is_one=True, is_number=True)]:
                rows = rows if rows.fixed else as_length(value.elements)
    return cell(rows, columns) if may == May.CELL else matrix(rows, columns, may)


def after_content(
    before: Known | None, is_sure: bool, subscripts: list[Subscript], value: Known
) -> Known:
    """After ``C{subscripts} = value``."""
    is_new = before is None or (before.form is Form.ARRAY and before.elements.high == 0)
    if not (is_new or (before and before.form is Form.CELL)) or len(subscripts) > 2:
        return Known(may=May.CELL | May.OBJECT | May.CUBE, bits=0)
    old = None if is_new else before
    shape = after_assignment(old, is_sure, subscripts, cell(), was_read=False)
    held = [EMPTY, value.stored()]  # growing fills with []
    item = None if old and old.item is None else join(*held)
    return cell(
        shape.rows, shape.columns, join(old.item, item) if old and old.item and item else item
    )


def after_put(before: Known | None, is_sure: bool, steps: list[Step], value: Known) -> Known | None:
    """After ``s.w{2}(1, :) = value``, if the way there is known."""
    match steps:
        case []:
            return value
        case [str(name), *rest] if before is None or before.form is Form.RECORD:
            new = struct({}, closed=True)
            owner = new if before is None else before if is_sure else join(before, new)
            inner = dict(owner.fields).get(name, None if owner.closed else ANYTHING)
            has_it = name in dict(owner.fields) and name not in owner.unsure
            known = after_put(inner, has_it, rest, value) or ANYTHING
            return with_field(owner, name, known) if owner.may == May.STRUCT else None
        case [tuple(subscripts), str(name), *rest]:
            return _after_member(before, is_sure, [*subscripts], name, ANYTHING if rest else value)
        case [tuple(subscripts)] if before is None or before.is_plain:
            return after_assignment(before, is_sure, [*subscripts], value, was_read=False)
        case [list(subscripts)]:
            return after_content(before, is_sure, subscripts, value)
    return None


def _after_member(
    before: Known | None, is_sure: bool, subscripts: list[Subscript], name: str, value: Known
) -> Known | None:
    is_new = before is None or (before.form is Form.ARRAY and before.elements == EMPTY.elements)
    item = struct({}, closed=True) if is_new else before and members_of(before)
    if not item or len(subscripts) > 2:
        return None
    if not is_sure:
        item = join(item, struct({}, closed=True))
    # Growing fills with [], and so does a new field.
    item = replace(item, fields=tuple((field, join(x, EMPTY)) for field, x in item.fields))
    held = dict(item.fields).get(name, EMPTY if item.closed else ANYTHING)
    old = EMPTY if before is None else before if is_sure else join(before, EMPTY)
    return structs(
        *_shape_after(old, subscripts), with_field(item, name, join(held, value.stored()))
    )


def members_of(known: Known) -> Known | None:
    """What is known of each struct, if these are surely structs."""
    if known.may != May.STRUCT or known.part:
        return None
    return known if known.form is Form.RECORD else known.item


def after_deletion(known: Known, subscripts: list[Subscript]) -> Known:
    rows = columns = ANY_LENGTH
    if len(subscripts) == 2 and (subscripts[0] is None) != (subscripts[1] is None):
        rows, columns = (known.rows, columns) if subscripts[0] is None else (rows, known.columns)
    elif len(subscripts) == 1 and (given := subscripts[0]) and May.TEXT not in given.may:
        rows = ONE if known.rows.stays_one else rows
    return (matrix if known.may in May.USUAL else simplified)(rows, columns, known.may)

"""Subscripts: NumPy's own where they provably pick the same elements, otherwise a helper.

NumPy takes -1 from the end and cuts a slice short in silence, where MATLAB stops with an error.
So its subscripts are used only with bounds that rule both out.
"""

from .knowledge import (
    ANY_LENGTH,
    EMPTY,
    ONE,
    STRING,
    Form,
    Known,
    May,
    Span,
    integer,
    matrix,
    simplified,
)
from .scope import Scope
from .writing import Code, call, literal

ALL = Code(literal(":"), STRING)


def _lengths(known: Known, subscripts: int) -> list[Span]:
    if subscripts == 1:
        return [known.elements]
    if May.CUBE in known.may:
        return [ANY_LENGTH] * subscripts
    return [known.rows, known.columns] + [ONE] * (subscripts - 2)


def end(scope: Scope) -> Code:
    if not scope.subscripted:
        return scope.refuse("end stands outside a subscript")
    base, position, subscripts = scope.subscripted[-1]
    if base is None:
        return Code("0", integer(Span(0, 0)))
    known = integer(_lengths(base.known, subscripts)[position] if base.known.bound else ANY_LENGTH)
    if base.known.form is Form.ARRAY and base.known.bound and subscripts <= 2:
        text = f"{base}.size" if subscripts == 1 else f"{base}.shape[{position}]"
        return Code(text, known, is_end=True)
    if base.known.bound and subscripts == 1:
        return scope.helped("numel", known, base)
    if base.known.bound and May.CUBE not in base.known.may:
        return Code(call(scope.names.use("nntoolbox", "size"), base, position + 1), known)
    return scope.helped("last", known, base, position + 1, subscripts)


def _is_numbers(subscript: Code) -> bool:
    return subscript.known.may == May.NUMBER


def _count(subscript: Code, length: Span) -> Span:
    """How many elements a subscript picks."""
    if subscript is ALL:
        return length
    if May.TEXT in subscript.known.may:  # it could be ':'
        return ANY_LENGTH
    elements = subscript.known.elements
    return elements if _is_numbers(subscript) else Span(0, elements.high)


def _from_end(subscript: Code) -> int | None:
    """k, if this is ``end - k``."""
    rest, constant = subscript.parts()
    return -constant if rest and rest.is_end and constant <= 0 else None


def _position(subscript: Code, limit: float) -> str | None:
    """One position from 0, if it surely lies between 1 and ``limit``."""
    known = subscript.known
    if (back := _from_end(subscript)) is not None and (
        known.value.low >= 1 or limit == ANY_LENGTH.high
    ):
        return str(-1 - back)
    return (
        subscript.shifted(-1)
        if known.whole and 1 <= known.value.low <= known.value.high <= limit
        else None
    )


def _slice(subscript: Code, length: Span) -> str | None:
    if subscript is ALL:
        return ":"
    if subscript.limits is None or not all(limit.known.whole for limit in subscript.limits):
        return None
    first, last = subscript.limits
    back = _from_end(last)
    if first.known.value.low < 1:
        return None
    start = first.shifted(-1) if first.text != "1" else ""
    if back is not None:
        return f"{start}:{-back or ''}"
    return (
        f"{start}:{last}"
        if 0 <= last.known.value.low <= last.known.value.high <= length.low
        else None
    )


def _numpy_subscripts(known: Known, subscripts: list[Code], to_write: bool) -> str | None:
    """NumPy's subscripts for the same elements: one number, or a 2-D part."""
    if (
        known.form is not Form.ARRAY
        or len(subscripts) > 2
        or (to_write and not (known.bound and known.is_full))
    ):
        return None
    lengths = [known.rows, known.columns]
    # Reading past the end raises by itself; writing there has to grow the matrix.
    limits = [length.low if to_write else ANY_LENGTH.high for length in lengths]
    if len(subscripts) == 1:
        axis = 1 if known.rows == ONE else 0 if known.columns == ONE else None
        if axis is None or subscripts[0] is ALL:
            return None
        if position := _position(subscripts[0], limits[axis]):
            return f"0, {position}" if axis else f"{position}, 0"
        part = _slice(subscripts[0], lengths[axis]) if axis or known.is_not_one else None
        return part and (f":, {part}" if axis else f"{part}, :")
    positions = [*map(_position, subscripts, limits)]
    if all(positions):
        return ", ".join(map(str, positions))
    if not any(subscript is ALL for subscript in subscripts):
        # Beside an empty slice, NumPy 1 lets a position past the end through.
        positions = [_position(s, length.low) for s, length in zip(subscripts, lengths)]
    parts = [f"[{p}]" if p else _slice(s, n) for p, s, n in zip(positions, subscripts, lengths)]
    return ", ".join(map(str, parts)) if all(parts) else None


def _picked(known: Known, subscripts: list[Code]) -> Known:
    may = known.may & ~May.CUBE
    counts = [*map(_count, subscripts, _lengths(known, len(subscripts)))]
    if len(counts) > 1:
        flat = all(count == ONE for count in counts[2:])
        return simplified(counts[0], counts[1], may if flat else may | May.CUBE)
    (subscript,), (count,) = subscripts, counts
    given = subscript.known
    if subscript is ALL or count == ONE:
        return simplified(count, ONE, may)
    if May.CUBE in known.may | given.may:
        return simplified(may=may | May.CUBE)
    is_vector = ONE in (given.rows, given.columns) and May.TEXT not in given.may
    if is_vector and (_is_numbers(subscript) or given.is_not_one):
        if known.rows == ONE and (known.is_not_one or given.rows == ONE):
            return simplified(ONE, count, may)
        if known.columns == ONE and known.is_not_one:
            return simplified(count, ONE, may)
    return simplified(may=may)


def read(scope: Scope, base: Code, subscripts: list[Code]) -> Code:
    """``base(subscripts)``."""
    if not subscripts:
        return base
    known = _picked(base.known, subscripts)
    part = matrix(known.rows, known.columns, known.may)
    if base.known.form is Form.ARRAY and subscripts == [ALL] and subscripts[0] is ALL:
        return Code(f'{base}.reshape(-1, 1, order="F")', part, aliases=base.aliases)
    direct = _numpy_subscripts(base.known, subscripts, to_write=False)
    if direct is None:
        return scope.helped("index", known, base, *subscripts)
    if ":" not in direct:
        return Code(f"{base}[{direct}]", known)
    if len(subscripts) == 1:
        count = _count(subscripts[0], ANY_LENGTH)
        part = matrix(*((ONE, count) if base.known.rows == ONE else (count, ONE)), known.may)
    return Code(f"{base}[{direct}]", part, aliases=base.aliases)


def _reached(length: Span, subscript: Code) -> Span:
    """A dimension's length once ``subscript`` has been assigned to."""
    given = subscript.known
    if not _is_numbers(subscript):
        return Span(length.low, ANY_LENGTH.high)
    least = max(given.value.low, 1) if given.is_full else 0
    return Span(max(length.low, least), max(length.high, given.value.high))


def _after_assignment(before: Known | None, subscripts: list[Code], value: Known) -> Known:
    may = before.may if before and before.bound else value.may | (before or value).may
    if before and May.LOGICAL in before.may and value.may != May.LOGICAL:
        may |= May.NUMBER
    if len(subscripts) > 2:
        may |= May.CUBE
    if may & (May.TEXT | May.CUBE):
        return Known(may=may)
    old = before if before and before.bound else EMPTY
    rows, columns = (
        (old.rows, old.columns)
        if not before
        else (old.rows.hull(before.rows), old.columns.hull(before.columns))
    )
    if len(subscripts) == 2:
        sized = rows.low > 0 or columns.low > 0  # otherwise ":" takes its length from the value
        rows, columns = (
            length if subscript is ALL and sized else _reached(length, subscript)
            for length, subscript in zip((rows, columns), subscripts)
        )
    elif subscripts[0] is not ALL and not (rows.low > 1 and columns.low > 1):
        if rows.high <= 1:
            rows = ONE if _count(subscripts[0], ANY_LENGTH).low else Span(rows.low, 1)
            columns = _reached(columns if old.rows == ONE else Span(0, columns.high), subscripts[0])
        elif rows.low > 1 and columns == ONE:
            rows = _reached(rows, subscripts[0])
        else:
            rows, columns = (
                Span(rows.low, ANY_LENGTH.high),
                Span(min(columns.low, rows.low), ANY_LENGTH.high),
            )
    return matrix(rows, columns, may)


def write(scope: Scope, name: str, subscripts: list[Code], value: Code) -> str:
    """The statement ``name(subscripts) = value``."""
    base = scope.variable(name)
    if base and base.known.may == May.NUMBER and value.known.may in May.USUAL:
        direct = _numpy_subscripts(base.known, subscripts, to_write=True)
        part = _picked(base.known, subscripts)
        same_shape = (part.rows, part.columns) == (value.known.rows, value.known.columns)
        fills = direct and ":" in direct and same_shape and part.elements.exact is not None
        if direct and (value.known.form is Form.SCALAR or fills):
            return f"{base}[{direct}] = {value}"
    if base and not base.known.bound:
        scope.starts_as_none.add(name)
    known = _after_assignment(base.known if base else None, subscripts, value.known)
    code = scope.helped("assign", known, base, *subscripts, value)
    scope.bind(name, known)
    return f"{scope.spelling(name)} = {code}"


def delete(scope: Scope, name: str, subscripts: list[Code]) -> str:
    """The statement ``name(subscripts) = []``."""
    base = scope.variable(name) or scope.refuse(f"{name} has no value to delete from")
    known = base.known
    kept = [ANY_LENGTH, ANY_LENGTH]
    if len(subscripts) == 2 and (subscripts[0] is ALL) != (subscripts[1] is ALL):
        kept = [
            n if s is ALL else ANY_LENGTH for n, s in zip((known.rows, known.columns), subscripts)
        ]
    scope.bind(name, simplified(kept[0], kept[1], known.may))
    return f"{scope.spelling(name)} = {scope.helped('delete', known, base, *subscripts)}"

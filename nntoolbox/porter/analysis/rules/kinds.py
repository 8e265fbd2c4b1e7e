"""The usual results, by the words that a built-in declares as ``gives=``."""

from collections.abc import Callable
from dataclasses import replace

from ..lattice import (
    FUNCTION,
    GRAPHICS,
    STRING,
    TEXT,
    TRUTH,
    Form,
    Known,
    May,
    elementwise,
    integer,
    scalar,
    simplified,
    struct,
    typed_like,
)
from ..spans import ONE, as_length

Args = list[Known]
PARTITION = "partition"  # the part of what cvpartition gives, whose c.test is test(c)
_PLAIN_NUMBER = replace(scalar(numpy=False), bits=integer().bits)


def cube(*args: Known) -> May:
    return May.CUBE if any(May.CUBE in arg.may for arg in args) else May(0)


def as_numbers(x: Known) -> Known:
    """``x`` once it has been taken as numbers."""
    if x.may in May.NUMBER | May.CUBE:
        return x
    form = x.form if x.form in (Form.SCALAR, Form.ARRAY) else Form.ANY
    may = May.NUMBER | x.may & May.CUBE
    return replace(x, form=form, may=may, item=None, fields=(), closed=False, part="")


def each(args: Args, may: May = May.NUMBER) -> Known:
    known = elementwise(as_numbers(args[0]), as_numbers(args[-1]), may)
    return simplified(known.rows, known.columns, known.may)


def reduced(args: Args, dim_at: int, may: May = May.NUMBER) -> Known:
    """``sum`` and its kin, whose argument number ``dim_at`` (from 0) is the dimension."""
    x = args[0]
    if cube(x) or any(May.TEXT in arg.may for arg in args[1:]):  # sum(x, 'all')
        return simplified(may=may | cube(x))
    if len(args) <= dim_at:
        if x.rows.stays_one or x.columns.stays_one:
            return simplified(ONE, ONE, may)
        if x.rows.is_one or x.columns.is_one:
            return simplified(ONE, as_length(ONE), may)
        return simplified(ONE, as_length(x.columns if x.rows.low > 1 else x.columns.hull(ONE)), may)
    dim = args[dim_at].value.exact
    lengths = [
        ONE if dim == axis else length if dim in (1, 2) else length.hull(ONE)
        for axis, length in enumerate((x.rows, x.columns), 1)
    ]
    if not args[dim_at].value.is_constant:  # a setting, which may be edited
        lengths = [*map(as_length, lengths)]
    return simplified(lengths[0], lengths[1], may)


def _joined(args: Args) -> Known:
    may = May.NUMBER | May.CUBE
    for arg in args:
        may |= arg.may
    return simplified(may=may)


def _compared(args: Args) -> Known:
    if any(May.CELL in arg.may for arg in args):
        return replace(simplified(may=May.LOGICAL | May.CUBE), numpy=False)
    return TRUTH


KINDS: dict[str, Callable[[Args], Known]] = {
    "scalar": lambda args: scalar(),  # a float64
    "number": lambda args: _PLAIN_NUMBER,  # also a float or an int
    "count": lambda args: integer(),
    "truth": lambda args: TRUTH,
    "matrix": lambda args: simplified(),  # numbers in two dimensions
    "array": lambda args: simplified(may=May.NUMBER | cube(*args)),  # in more, if an argument is
    "each": each,  # a number for each element of the first and last arguments
    "mask": lambda args: each(args, May.LOGICAL),
    "like_first": lambda args: each(args[:1]),  # numbers in the shape of the first argument
    "by_column": lambda args: reduced(args, 1),  # as sum(A, dim)
    "mask_by_column": lambda args: reduced(args, 1, May.LOGICAL),
    "spread": lambda args: reduced(args, 2),  # as std(A, flag, dim)
    "shuffled": lambda args: simplified(args[0].rows, args[0].columns, args[0].may),
    "rearranged": lambda args: simplified(may=args[0].may),  # and in another shape
    "joined": _joined,  # elements of all the arguments
    "members": lambda args: simplified(may=(args[0].may | args[-1].may | May.NUMBER) & ~May.CUBE),
    "typed": lambda args: typed_like(each(args[:1]), Known()),  # as uint8(x)
    "picture": lambda args: simplified(may=May.USUAL | May.CUBE | May.TYPED),
    "binary": lambda args: simplified(may=May.LOGICAL),  # a mask of two dimensions
    "string": lambda args: STRING,
    "text": lambda args: TEXT,  # one row or more
    "characters": lambda args: simplified(may=May.TEXT | May.CUBE),
    "retyped": lambda args: STRING if all(x.form is Form.STRING for x in args) else Known(),
    "compared": _compared,  # a truth, or one for each cell
    "partition": lambda args: replace(struct({}, closed=False), part=PARTITION),
    "function": lambda args: FUNCTION,
    "figure": lambda args: replace(_PLAIN_NUMBER, part=GRAPHICS),
    "drawn": lambda args: Known(may=May.NUMBER, part=GRAPHICS),
}

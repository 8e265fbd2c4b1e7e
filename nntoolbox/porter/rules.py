"""What is known of each library function's results, given what is known of its arguments.

A rule lists all the results that the call can give. It must never claim too much: the
translation of later operators rests on it.
"""

from collections.abc import Callable
from dataclasses import replace

from .knowledge import (
    ANY_LENGTH,
    ONE,
    POSITIVE,
    STRING,
    Form,
    Known,
    May,
    Span,
    elementwise,
    exactly,
    integer,
    matrix,
    scalar,
    simplified,
)

Args = list[Known]
Rule = Callable[[Args, int], list[Known]]  # the second argument is nargout

HANDLE = Known(may=May.USUAL)  # of a plot
TEXT = Known(may=May.TEXT)


def gives(*results: Known) -> Rule:
    return lambda args, nargout: list(results)


def _cube(args: Args) -> May:
    return May.CUBE if any(May.CUBE in arg.may for arg in args) else May(0)


def _length(arg: Known) -> Span:
    """A size given as a number."""
    low, high = arg.value if arg.is_one else ANY_LENGTH
    return Span(max(low, 0), max(high, 0))


def _size_or_rows(arg: Known) -> Span:
    return _length(arg) if arg.is_one else arg.rows if arg.is_not_one else ANY_LENGTH


def some_matrix(args: Args, nargout: int) -> list[Known]:
    return [simplified(may=May.NUMBER | _cube(args))]


def rearranged(args: Args, nargout: int) -> list[Known]:
    """The first argument's elements, in a shape that is not worked out."""
    return [simplified(may=args[0].may), simplified()]


def joined(args: Args, nargout: int) -> list[Known]:
    may = May.NUMBER | May.CUBE
    for arg in args:
        may |= arg.may
    return [Known(may=may)]


def each(may: May = May.NUMBER) -> Rule:
    """A helper that works element by element on its one or two arguments."""

    def rule(args: Args, nargout: int) -> list[Known]:
        known = elementwise(args[0], args[-1], may)
        return [simplified(known.rows, known.columns, known.may)]

    return rule


def ufunc(may: May = May.NUMBER, keeps_ints: bool = False) -> Rule:
    """A function that keeps its argument's form."""

    def rule(args: Args, nargout: int) -> list[Known]:
        (x,) = args
        known = elementwise(x, x, may)
        return [replace(known, bits=x.bits * keeps_ints, numpy=may == May.NUMBER)]

    return rule


def same_shape(args: Args, nargout: int) -> list[Known]:
    """The first argument reordered, and then positions."""
    x = args[0]
    return [simplified(x.rows, x.columns, may) for may in (x.may, May.NUMBER | _cube([x]))]


def running(args: Args, nargout: int) -> list[Known]:
    return same_shape(args, nargout)[1:]


def filled(may: May = May.NUMBER, plain_if_bare: bool = False) -> Rule:
    """``zeros(m, n)`` and its kin."""

    def rule(args: Args, nargout: int) -> list[Known]:
        if args and args[0].may == May.TEXT:  # rand('seed', n)
            return [HANDLE]
        if not args:
            return [scalar(numpy=False) if plain_if_bare else matrix(ONE, ONE, may)]
        if len(args) > 2 or (len(args) == 1 and args[0].elements.high > 2):
            return [Known(may=may | May.CUBE)]
        return [matrix(_length(args[0]), _length(args[-1]), may)]

    return rule


def identity(args: Args, nargout: int) -> list[Known]:
    return [matrix(_length(args[0]), _length(args[-1])) if args else matrix(ONE, ONE)]


def reshaped(args: Args, nargout: int) -> list[Known]:
    may = args[0].may & ~May.CUBE
    if len(args) == 3:
        return [simplified(_length(args[1]), _length(args[2]), may)]
    return [
        simplified(may=may if len(args) == 2 and args[1].elements.high <= 2 else may | May.CUBE)
    ]


def tiled(args: Args, nargout: int) -> list[Known]:
    x, copies = args[0], filled()(args[1:], 1)[0]
    return [
        simplified(
            x.rows.times(copies.rows), x.columns.times(copies.columns), x.may | _cube([copies])
        )
    ]


def spaced(args: Args, nargout: int) -> list[Known]:
    points = _length(args[2]).exact if len(args) > 2 else None
    return [matrix(ONE, ANY_LENGTH if points is None else exactly(int(points)))]


def size(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    lengths = [ANY_LENGTH] * 32 if _cube([x]) else [x.rows, x.columns] + [ONE] * 30
    if len(args) > 1:
        dim = args[1].value.exact
        return [integer(lengths[int(dim) - 1] if dim in (1, 2) else ANY_LENGTH)]
    if nargout <= 1:
        return [matrix(ONE, Span(2, ANY_LENGTH.high if _cube([x]) else 2))]
    return [*map(integer, lengths)]


def length(args: Args, nargout: int) -> list[Known]:
    (x,) = args
    low = max(x.rows.low, x.columns.low) if x.is_full else 0
    return [integer(ANY_LENGTH if _cube(args) else Span(low, max(x.rows.high, x.columns.high)))]


def numel(args: Args, nargout: int) -> list[Known]:
    return [integer(args[0].elements)]


def reduced(dim_at: int = 1, may: May = May.NUMBER) -> Rule:
    """``sum`` and its kin, whose argument number ``dim_at`` (from 0) is the dimension."""

    def rule(args: Args, nargout: int) -> list[Known]:
        x = args[0]
        dim = args[dim_at].value.exact if len(args) > dim_at else None
        if len(args) <= dim_at:
            if ONE in (x.rows, x.columns) and not _cube([x]):
                return [simplified(ONE, ONE, may)]
            dim = 1 if x.rows.low > 1 else None
        rows, columns = (
            ONE if dim == axis else n if dim in (1, 2) else n.hull(ONE)
            for axis, n in enumerate((x.rows, x.columns), 1)
        )
        return [simplified(ONE if len(args) <= dim_at else rows, columns, may | _cube([x]))]

    return rule


def extreme(args: Args, nargout: int) -> list[Known]:
    if len(args) == 2:
        return each()(args, nargout)
    x, (known,) = args[0], reduced(2)(args, nargout)
    # The greatest of nothing is empty.
    rows, columns = (n if x.is_full else Span(0, n.high) for n in (known.rows, known.columns))
    may = x.may & ~May.TEXT | (May.NUMBER if May.TEXT in x.may else May(0))
    where = simplified(rows, columns, May.NUMBER | _cube([x]))
    return [simplified(rows, columns, may), replace(where, value=POSITIVE)]


def found(args: Args, nargout: int) -> list[Known]:
    return [simplified(), simplified(), simplified(may=args[0].may & ~May.CUBE)]


def number_as_text(args: Args, nargout: int) -> list[Known]:
    return [STRING if args[0].rows.high <= 1 else TEXT]


def recased(args: Args, nargout: int) -> list[Known]:
    return [STRING if args[0].form is Form.STRING else Known(may=args[0].may)]


# The toolbox. Its matrix results are 2-D arrays even when they are 1x1.


def _like(arg: Known) -> Known:
    return matrix(arg.rows, arg.columns)


def _layer(neurons: Span, inputs: Span) -> list[Known]:
    return [matrix(neurons, inputs), matrix(neurons, ONE)]


def matrices(number: int) -> Rule:
    return gives(*[matrix()] * number)


def like_first(args: Args, nargout: int) -> list[Known]:
    return [_like(args[0]), matrix()]


def transfer(args: Args, nargout: int) -> list[Known]:
    if len(args) > 1:
        return [_like(args[0])]
    if May.TEXT in args[0].may:  # a property
        return [Known(may=May.NUMBER | May.TEXT | _cube(args))]
    return ufunc()(args, nargout)


def changes(args: Args, nargout: int) -> list[Known]:
    return _layer(args[1].rows, args[0].rows)


def momentum_changes(args: Args, nargout: int) -> list[Known]:
    return changes(args, nargout)[: len(args) - 4]


def new_layer(args: Args, nargout: int) -> list[Known]:
    return _layer(_length(args[0]), args[2].rows if len(args) > 2 else _size_or_rows(args[1]))


def new_layer_inputs_first(args: Args, nargout: int) -> list[Known]:
    return _layer(_size_or_rows(args[1]), _size_or_rows(args[0]))


def new_network(args: Args, nargout: int) -> list[Known]:
    sizes = [args[0].rows, *map(_size_or_rows, args[1::2])]
    return [part for inputs, neurons in zip(sizes, sizes[1:]) for part in _layer(neurons, inputs)]


def simulated(args: Args, nargout: int) -> list[Known]:
    outputs = [matrix(W.rows, args[0].columns) for W in args[1::3]]
    return outputs if nargout > 1 else outputs[-1:]


def _trained(weights: Args, record_rows: int) -> list[Known]:
    return [*map(_like, weights), integer(), matrix(exactly(record_rows), POSITIVE)]


def trained_network(record_rows: int) -> Rule:
    def rule(args: Args, nargout: int) -> list[Known]:
        layers = args[: (len(args) - 2) // 3 * 3]
        return _trained([arg for k, arg in enumerate(layers) if k % 3 != 2], record_rows)

    return rule


def trained_layer(args: Args, nargout: int) -> list[Known]:
    return _trained(args[:2], 1)

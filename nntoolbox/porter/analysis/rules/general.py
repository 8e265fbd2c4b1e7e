"""Rules for MATLAB's own functions."""

import math
from dataclasses import replace

from ..lattice import (
    EMPTY,
    EXACT_BITS,
    FUNCTION,
    STRING,
    TEXT,
    TRUTH,
    Form,
    Known,
    May,
    cell,
    integer,
    matrix,
    scalar,
    simplified,
    struct,
    structs,
    table,
)
from ..picking import members_of
from ..spans import ANY_LENGTH, ONE, POSITIVE, Span, Symbol, as_length, between
from .kinds import KINDS, Args, cube, each, reduced
from .table import gives, rule


def length_of(size: Known) -> Span:
    """A size that is given as a number."""
    return as_length(size.value) if size.is_one else ANY_LENGTH


# Making matrices


def filled(args: Args, may: May = May.NUMBER) -> Known:
    """``zeros(m, n)`` and its kin."""
    if not args:
        return matrix(ONE, ONE, may)
    if any(arg.may == May.TEXT for arg in args):  # rand('seed', n), zeros(2, 'like', x)
        return Known()
    if len(args) > 2 or (len(args) == 1 and args[0].elements.high > 2):
        return Known(may=may | May.CUBE, bits=0, numpy=True)
    return matrix(length_of(args[0]), length_of(args[-1]), may)


@rule("zeros ones", "computes")
def _zeros(args: Args, nargout: int) -> list[Known]:
    return [filled(args)]


@rule("rand randn")
def _random(args: Args, nargout: int) -> list[Known]:
    return [filled(args) if args else scalar(numpy=False)]


@rule("eye", "computes", most=2)
def _identity(args: Args, nargout: int) -> list[Known]:
    return [matrix(length_of(args[0]), length_of(args[-1])) if args else matrix(ONE, ONE)]


@rule("cell", most=2)
def _cell(args: Args, nargout: int) -> list[Known]:
    shape = filled(args)
    return [cell(shape.rows, shape.columns, EMPTY)] if args and shape.form is Form.ARRAY else []


@rule("linspace logspace", "computes")
def _spaced(args: Args, nargout: int) -> list[Known]:
    points = length_of(args[2]) if len(args) > 2 and args[2].whole else ANY_LENGTH
    return [matrix(ONE, points if points.low > 1 or points.name else ANY_LENGTH)]


@rule("randperm", "computes")
def _permutation(args: Args, nargout: int) -> list[Known]:
    return [replace(simplified(ONE, length_of(args[-1])), value=POSITIVE)]


@rule("randi unidrnd")
def _random_whole(args: Args, nargout: int) -> list[Known]:
    return _drawn(args[:1], args[1:])


@rule("normrnd unifrnd")
def _random_between(args: Args, nargout: int) -> list[Known]:
    return _drawn(args[:2], args[2:])


def _drawn(settings: Args, sizes: Args) -> list[Known]:
    if not sizes:
        return [simplified(ONE, ONE)] if all(x.stays_one for x in settings) else []
    made = filled(sizes)
    return [simplified(made.rows, made.columns, made.may)]


@rule("randstream")
def _stream_class(args: Args, nargout: int) -> list[Known]:
    methods = "create setGlobalStream getGlobalStream setDefaultStream getDefaultStream"
    return [struct({} if args else dict.fromkeys(methods.split(), FUNCTION), closed=not args)]


@rule("meshgrid", "computes", most=2)
def _grid(args: Args, nargout: int) -> list[Known]:
    return [simplified(), simplified()] if nargout < 3 else []


# Rearranging


@rule("reshape", "rearranges")
def _reshaped(args: Args, nargout: int) -> list[Known]:
    may = args[0].may & ~May.CUBE
    if len(args) == 3:
        rows, columns = map(length_of, args[1:])
        is_table = may not in May.PLAIN and all(x.value.floor > 1 for x in args[1:])
        return [(table if is_table else simplified)(rows, columns, may)]
    is_flat = len(args) == 2 and args[1].elements.high <= 2
    return [simplified(may=may if is_flat else may | May.CUBE)]


@rule("repmat", "rearranges")
def _tiled(args: Args, nargout: int) -> list[Known]:
    x, copies = args[0], filled(args[1:])
    rows, columns = x.rows.times(copies.rows), x.columns.times(copies.columns)
    if (item := members_of(x)) and not cube(copies):
        return [structs(rows, columns, item)]
    return [simplified(rows, columns, x.may | cube(copies))]


@rule("sort", "rearranges")
def _sorted(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    order = simplified(x.rows, x.columns, May.NUMBER | cube(x))
    return [simplified(x.rows, x.columns, x.may), replace(order, value=POSITIVE)]


@rule("sortrows", "rearranges")
def _sorted_rows(args: Args, nargout: int) -> list[Known]:
    return [simplified(args[0].rows, args[0].columns, args[0].may), simplified()]


@rule("unique setdiff", most=2)
def _members(args: Args, nargout: int) -> list[Known]:
    """Of a row of numbers they are a row."""
    is_row = args[0].rows.stays_one and all(arg.may == May.NUMBER for arg in args)
    first = simplified(ONE, between(0, args[0].columns.high)) if is_row else KINDS["members"](args)
    return [first, simplified(), simplified()]


@rule("diag", most=2)
def _diagonal(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    columns = as_length(ONE) if x.rows.low > 1 and x.columns.low > 1 else ANY_LENGTH
    return [simplified(ANY_LENGTH, columns, x.may & ~May.CUBE | May.NUMBER)]


@rule("cell2mat")
def _joined_cells(args: Args, nargout: int) -> list[Known]:
    item = args[0].item
    return [simplified(may=item.may | cube(*args) | May.NUMBER)] if item and item.is_plain else []


@rule("num2cell", most=1)
def _in_cells(args: Args, nargout: int) -> list[Known]:
    (x,) = args
    return [cell(x.rows, x.columns, simplified(ONE, ONE, x.may))] if x.may in May.USUAL else []


# Sizes and tests


@rule("size", "measures")
def _size(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    lengths = [ANY_LENGTH] * 32 if cube(x) else [x.rows, x.columns] + [ONE] * 30
    lengths = [as_length(length) for length in lengths]
    if len(args) > 1:
        dim = args[1].value.exact
        return [integer(lengths[int(dim) - 1] if dim in (1, 2) else ANY_LENGTH)]
    if nargout <= 1:
        sizes = matrix(ONE, between(2, math.inf if cube(x) else 2))
        return [replace(sizes, value=Span(0, 2**EXACT_BITS))]
    return [*map(integer, lengths)]


@rule("length", "measures")
def _length(args: Args, nargout: int) -> list[Known]:
    (x,) = args
    if cube(x):
        return [integer()]
    if x.rows.is_one or x.columns.is_one:
        return [integer(as_length(x.columns if x.rows.is_one else x.rows))]
    low = max(x.rows.low, x.columns.low) if x.is_full else 0
    longer = between(low, max(x.rows.high, x.columns.high))
    if (a := x.rows.name) and (b := x.columns.name):  # so that it equals itself on a later line
        longer = longer.named(Symbol(max(a.statement, b.statement), f"length {a} {b}"))
    return [integer(longer)]


@rule("numel", "measures", most=1)
def _numel(args: Args, nargout: int) -> list[Known]:
    return [integer(as_length(args[0].elements))]


@rule("ismember")
def _membership(args: Args, nargout: int) -> list[Known]:
    if len(args) > 2:  # by rows
        return [simplified(ANY_LENGTH, ONE, May.LOGICAL)]
    if all(arg.is_plain for arg in args) or args[0].may in May.USUAL:
        return [each(args[:1], May.LOGICAL)]
    return [simplified(may=May.LOGICAL | May.CUBE)]


# By column


@rule("max min", "rearranges", most=3)
def _extreme(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    may = May.NUMBER | (x.may | args[-1].may) & May.LOGICAL
    if len(args) == 2:
        return [each(args, may)]
    known = reduced(args, 2)
    rows, columns = known.rows, known.columns
    dim = args[2].value.exact if len(args) > 2 else None
    is_full = {1: x.rows.low > 0, 2: x.columns.low > 0}.get(int(dim or 0), x.is_full)
    if not is_full:  # the greatest of nothing is empty
        rows, columns = (between(0, length.high) for length in (rows, columns))
    where = simplified(rows, columns, known.may)
    return [simplified(rows, columns, may | cube(x)), replace(where, value=POSITIVE)]


@rule("find", "computes")
def _found(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    is_row = x.rows.stays_one and x.is_not_one and not cube(x)
    places = simplified(as_length(ONE), ANY_LENGTH) if is_row else simplified()
    first = replace(places, value=Span(1, max(x.elements.high, 1), 1, cap=x.elements.cap))
    return [first, places, simplified(may=May.USUAL | x.may & May.TEXT)]


# Algebra


@rule("inv", "computes")
def _inverse(args: Args, nargout: int) -> list[Known]:
    return [simplified(args[0].rows, args[0].columns)]


@rule("filter", "computes", most=3)
def _filtered(args: Args, nargout: int) -> list[Known]:
    return [each(args[2:])]


@rule("polyval", "computes", most=2)
def _evaluated(args: Args, nargout: int) -> list[Known]:
    return [each(args[1:])]


@rule("interp1")
def _interpolated(args: Args, nargout: int) -> list[Known]:
    """A matrix of values at a matrix of points gives three dimensions."""
    is_flat = len(args) > 2 and any(x.rows.stays_one or x.columns.stays_one for x in args[1:3])
    return [simplified(may=May.NUMBER | (cube(*args[1:3]) if is_flat else May.CUBE))]


# Text


@rule("num2str int2str")
def _number_as_text(args: Args, nargout: int) -> list[Known]:
    return [STRING if args[0].rows.stays_one or args[0].form is Form.STRING else TEXT]


@rule("isfield")
def _has_field(args: Args, nargout: int) -> list[Known]:
    return [TRUTH] if args[-1].form is Form.STRING else []


@rule("str2double")
def _read_number(args: Args, nargout: int) -> list[Known]:
    return [scalar()] if args[0].form is Form.STRING else [simplified(may=May.NUMBER | May.CUBE)]


@rule("input")
def _typed(args: Args, nargout: int) -> list[Known]:
    return [STRING if len(args) > 1 else Known(may=May.USUAL | May.TEXT)]


@rule("nchoosek")
def _choices(args: Args, nargout: int) -> list[Known]:
    return [scalar()] if args[0].stays_one and args[0].may == May.NUMBER else []


@rule("ndgrid")
def _grids(args: Args, nargout: int) -> list[Known]:
    is_deep = max(len(args), nargout) > 2
    grid = simplified(may=May.NUMBER | May.CUBE if is_deep else May.NUMBER)
    return [grid] * max(nargout, 1) if all(x.may == May.NUMBER for x in args) else []


@rule("mvnrnd")
def _scattered(args: Args, nargout: int) -> list[Known]:
    is_one_mean = len(args) == 3 and args[0].rows.is_one
    return [
        simplified(length_of(args[2]), as_length(args[0].columns)) if is_one_mean else simplified()
    ]


gives("feof", scalar())
gives("xlsread", matrix())
gives("clock", matrix(ONE, between(6, 6)))
gives("hsv jet gray hot cool lines parula", matrix(columns=between(3, 3)))
gives("conv2 filter2 smooth xcorr pdist pdist2 squareform corr", simplified())
gives("chol null orth toeplitz magic blkdiag poly detrend kmeans", simplified())
gives("zscore mad prctile quantile trapz normpdf normcdf", simplified(may=May.NUMBER | May.CUBE))

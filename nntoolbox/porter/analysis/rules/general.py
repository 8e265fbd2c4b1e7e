"""Rules for MATLAB's own functions."""

import math
from dataclasses import replace

from ..lattice import (
    EMPTY,
    FUNCTION,
    GRAPHICS,
    STRING,
    TEXT,
    TRUTH,
    Form,
    Known,
    May,
    cell,
    elementwise,
    integer,
    matrix,
    scalar,
    simplified,
)
from ..spans import ANY_LENGTH, ONE, POSITIVE, Span, as_length, between
from .table import Args, Role, as_numbers, gives, rule

COMPUTES, MEASURES, REARRANGES = Role.COMPUTES, Role.MEASURES, Role.REARRANGES
PLAIN_NUMBER = replace(scalar(numpy=False), bits=integer().bits)  # a float or an int


def _cube(*args: Known) -> May:
    return May.CUBE if any(May.CUBE in arg.may for arg in args) else May(0)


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


@rule("zeros ones", COMPUTES)
def _zeros(args: Args, nargout: int) -> list[Known]:
    return [filled(args)]


@rule("rand randn")
def _random(args: Args, nargout: int) -> list[Known]:
    return [filled(args) if args else scalar(numpy=False)]


@rule("eye", COMPUTES, most=2)
def _identity(args: Args, nargout: int) -> list[Known]:
    return [matrix(length_of(args[0]), length_of(args[-1])) if args else matrix(ONE, ONE)]


@rule("cell", most=2)
def _cell(args: Args, nargout: int) -> list[Known]:
    shape = filled(args)
    return [cell(shape.rows, shape.columns, EMPTY)] if args and shape.form is Form.ARRAY else []


@rule("linspace logspace", COMPUTES)
def _spaced(args: Args, nargout: int) -> list[Known]:
    points = length_of(args[2]) if len(args) > 2 and args[2].whole else ANY_LENGTH
    return [matrix(ONE, points if points.low > 1 or points.name else ANY_LENGTH)]


@rule("randperm", COMPUTES)
def _permutation(args: Args, nargout: int) -> list[Known]:
    return [replace(simplified(ONE, length_of(args[-1])), value=POSITIVE)]


@rule("randi unidrnd", most=1)
def _random_whole(args: Args, nargout: int) -> list[Known]:
    return [simplified(ONE, ONE)] if args[0].stays_one else []


@rule("meshgrid", COMPUTES, most=2)
def _grid(args: Args, nargout: int) -> list[Known]:
    return [simplified(), simplified()] if nargout < 3 else []


# Rearranging


@rule("reshape", REARRANGES)
def _reshaped(args: Args, nargout: int) -> list[Known]:
    may = args[0].may & ~May.CUBE
    if len(args) == 3:
        return [simplified(length_of(args[1]), length_of(args[2]), may)]
    is_flat = len(args) == 2 and args[1].elements.high <= 2
    return [simplified(may=may if is_flat else may | May.CUBE)]


@rule("repmat", REARRANGES)
def _tiled(args: Args, nargout: int) -> list[Known]:
    x, copies = args[0], filled(args[1:])
    rows, columns = x.rows.times(copies.rows), x.columns.times(copies.columns)
    return [simplified(rows, columns, x.may | _cube(copies))]


@rule("fliplr flipud", REARRANGES)
def _flipped(args: Args, nargout: int) -> list[Known]:
    return [simplified(args[0].rows, args[0].columns, args[0].may)]


@rule("sort", REARRANGES)
def _sorted(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    order = simplified(x.rows, x.columns, May.NUMBER | _cube(x))
    return [simplified(x.rows, x.columns, x.may), replace(order, value=POSITIVE)]


@rule("rot90 squeeze tril triu transpose", REARRANGES)
def _rearranged(args: Args, nargout: int) -> list[Known]:
    return [simplified(may=args[0].may)]


@rule("sortrows", REARRANGES)
def _sorted_rows(args: Args, nargout: int) -> list[Known]:
    return [simplified(args[0].rows, args[0].columns, args[0].may), simplified()]


@rule("horzcat vertcat cat permute circshift")
def _joined(args: Args, nargout: int) -> list[Known]:
    may = May.NUMBER
    for arg in args:
        may |= arg.may
    return [simplified(may=may | May.CUBE)]


@rule("unique setdiff intersect union", most=2)
def _as_set(args: Args, nargout: int) -> list[Known]:
    may = (args[0].may | args[-1].may | May.NUMBER) & ~May.CUBE
    return [simplified(may=may), simplified(), simplified()]


@rule("diag", most=2)
def _diagonal(args: Args, nargout: int) -> list[Known]:
    return [simplified(may=args[0].may & ~May.CUBE | May.NUMBER)]


# Sizes and tests


@rule("size", MEASURES)
def _size(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    lengths = [ANY_LENGTH] * 32 if _cube(x) else [x.rows, x.columns] + [ONE] * 30
    lengths = [as_length(length) for length in lengths]
    if len(args) > 1:
        dim = args[1].value.exact
        return [integer(lengths[int(dim) - 1] if dim in (1, 2) else ANY_LENGTH)]
    if nargout <= 1:
        return [matrix(ONE, between(2, math.inf if _cube(x) else 2))]
    return [*map(integer, lengths)]


@rule("length", MEASURES)
def _length(args: Args, nargout: int) -> list[Known]:
    (x,) = args
    if _cube(x):
        return [integer()]
    if x.rows.is_one or x.columns.is_one:
        return [integer(as_length(x.columns if x.rows.is_one else x.rows))]
    low = max(x.rows.low, x.columns.low) if x.is_full else 0
    return [integer(between(low, max(x.rows.high, x.columns.high)))]


@rule("numel", MEASURES, most=1)
def _numel(args: Args, nargout: int) -> list[Known]:
    return [integer(as_length(args[0].elements))]


gives("ndims", integer(), role=MEASURES)
gives("isempty isscalar isvector", TRUTH, role=MEASURES)
gives("nnz rank", PLAIN_NUMBER, role=COMPUTES)
gives("isequal isfile ischar isnumeric islogical iscell isstruct iscellstr isa isreal", TRUTH)


# Element by element


def each(args: Args, may: May = May.NUMBER) -> list[Known]:
    known = elementwise(as_numbers(args[0]), as_numbers(args[-1]), may)
    return [simplified(known.rows, known.columns, known.may)]


@rule("exp sin cos tan atan sinh cosh tanh abs floor ceil fix sign real", COMPUTES, most=1)
@rule("sqrt log log2 log10 asin acos atanh sech factorial erf gamma", COMPUTES, most=1)
@rule("round rem mod atan2 power", COMPUTES, most=2)
def _each(args: Args, nargout: int) -> list[Known]:
    return each(args)


@rule("isnan isinf isfinite xor logical", COMPUTES)
def _each_test(args: Args, nargout: int) -> list[Known]:
    return each(args, May.LOGICAL)


@rule("ismember", most=2)
def _membership(args: Args, nargout: int) -> list[Known]:
    if all(arg.is_plain for arg in args):
        return each(args[:1], May.LOGICAL)
    return [simplified(may=May.LOGICAL | May.CUBE)]


# By column


def _reduced(args: Args, dim_at: int, may: May = May.NUMBER) -> Known:
    """``sum`` and its kin, whose argument number ``dim_at`` (from 0) is the dimension."""
    x = args[0]
    if _cube(x) or any(May.TEXT in arg.may for arg in args[1:]):  # sum(x, 'all')
        return simplified(may=may | _cube(x))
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
    return simplified(as_length(lengths[0]), as_length(lengths[1]), may)


@rule("sum prod mean median", COMPUTES, most=2)
def _sum(args: Args, nargout: int) -> list[Known]:
    return [_reduced(args, 1)]


@rule("std var", COMPUTES, most=3)
def _spread(args: Args, nargout: int) -> list[Known]:
    return [_reduced(args, 2)]


@rule("any all", COMPUTES, most=2)
def _any(args: Args, nargout: int) -> list[Known]:
    return [_reduced(args, 1, May.LOGICAL)]


@rule("max min", REARRANGES, most=3)
def _extreme(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    may = May.NUMBER | (x.may | args[-1].may) & May.LOGICAL
    if len(args) == 2:
        return each(args, may)
    known = _reduced(args, 2)
    rows, columns = known.rows, known.columns
    if not x.is_full:  # the greatest of nothing is empty
        rows, columns = (between(0, length.high) for length in (rows, columns))
    where = simplified(rows, columns, known.may)
    return [simplified(rows, columns, may | _cube(x)), replace(where, value=POSITIVE)]


@rule("cumsum cumprod", COMPUTES)
def _running(args: Args, nargout: int) -> list[Known]:
    return each(args[:1])


@rule("find", COMPUTES)
def _found(args: Args, nargout: int) -> list[Known]:
    x = args[0]
    is_row = x.rows.stays_one and x.is_not_one and not _cube(x)
    places = simplified(as_length(ONE), ANY_LENGTH) if is_row else simplified()
    return [places, places, simplified(may=May.USUAL | x.may & May.TEXT)]


# Algebra


@rule("inv", COMPUTES)
def _inverse(args: Args, nargout: int) -> list[Known]:
    return [simplified(args[0].rows, args[0].columns)]


@rule("filter", COMPUTES, most=3)
def _filtered(args: Args, nargout: int) -> list[Known]:
    return each(args[2:])


@rule("polyval", COMPUTES, most=2)
def _evaluated(args: Args, nargout: int) -> list[Known]:
    return each(args[1:])


@rule("diff", COMPUTES, most=2)
@rule("kron dot conv cross", COMPUTES)
def _some_array(args: Args, nargout: int) -> list[Known]:
    return [simplified(may=May.NUMBER | _cube(*args))]


@rule("interp1")
def _interpolated(args: Args, nargout: int) -> list[Known]:
    """A matrix of values at a matrix of points gives three dimensions."""
    is_flat = len(args) > 2 and any(x.rows.stays_one or x.columns.stays_one for x in args[1:3])
    return [simplified(may=May.NUMBER | (_cube(*args[1:3]) if is_flat else May.CUBE))]


gives("pinv cov polyfit expm", simplified(), role=COMPUTES)
gives("eig svd corrcoef", simplified(), simplified(), simplified())
gives("det trace cond norm", scalar(), role=COMPUTES)


# Text


@rule("num2str int2str")
def _number_as_text(args: Args, nargout: int) -> list[Known]:
    return [STRING if args[0].rows.stays_one or args[0].form is Form.STRING else TEXT]


@rule("lower upper deblank strtrim strrep strcat")
def _retyped(args: Args, nargout: int) -> list[Known]:
    return [STRING] if all(arg.form is Form.STRING for arg in args) else []


@rule("strcmp strcmpi strncmp strncmpi")
def _compared(args: Args, nargout: int) -> list[Known]:
    if any(May.CELL in arg.may for arg in args):
        return [replace(simplified(may=May.LOGICAL | May.CUBE), numpy=False)]
    return [TRUTH]


@rule("isfield")
def _has_field(args: Args, nargout: int) -> list[Known]:
    return [TRUTH] if args[-1].form is Form.STRING else []


@rule("str2double")
def _read_number(args: Args, nargout: int) -> list[Known]:
    return [scalar()] if args[0].form is Form.STRING else [simplified(may=May.NUMBER | May.CUBE)]


@rule("input")
def _typed(args: Args, nargout: int) -> list[Known]:
    return [STRING if len(args) > 1 else Known(may=May.USUAL | May.TEXT)]


gives("sprintf mat2str blanks func2str", STRING)
gives("strvcat dec2bin", TEXT)
gives("char", simplified(may=May.TEXT | May.CUBE))
gives("str2func", FUNCTION)

# Files and the clock

gives("csvread dlmread readmatrix xlsread", simplified())
gives("fopen menu fprintf fclose tic toc cputime etime", PLAIN_NUMBER)
gives("clock", matrix(ONE, between(6, 6)))

# Drawing

gives("figure gcf", replace(PLAIN_NUMBER, part=GRAPHICS))
gives(
    "gca axes subplot title xlabel ylabel zlabel sgtitle text legend colorbar plot plot3 line "
    "semilogx semilogy loglog stairs stem errorbar scatter scatter3 bar barh histogram area fill "
    "patch mesh surf pcolor imagesc quiver",
    Known(may=May.NUMBER, part=GRAPHICS),
)

"""Calling a function on each cell, element or field."""

import re
from collections.abc import Sequence

import numpy as np

from ....core.checks import Shape, scalar
from ....core.containers import Handle, Struct, StructArray, Value, cell_of, is_cell
from ....core.errors import Unsupported
from ....core.nargout import leading
from ....results import Results
from ...language.calls import str2func
from ...language.sharing import set_apart
from ...language.values import Array, array, kind_of, mismatch, plainest, simple
from ...registry import builtin
from ..arguments import items_of, text_of
from .cells import cell2mat, num2cell
from .classes import isa
from .structs import cell2struct, fieldnames, struct2cell

_UNIFORM = re.compile(r"un(?:i|if|ifo|ifor|iform|iformo|iformout|iformoutput)?", re.IGNORECASE)


def _no_handler(texts: Sequence[str | None], nargout: int) -> str | None:
    if any(text and text.lower() == "errorhandler" for text in texts[2:]):
        return "'ErrorHandler' is not supported; write a loop with try and catch"
    return None


def _split(args: Sequence[Value]) -> tuple[Sequence[Value], bool]:
    """The arrays, and whether UniformOutput holds."""
    if refusal := _no_handler(["", *(x if isinstance(x, str) else None for x in args)], 1):
        raise Unsupported(refusal)
    if len(args) > 2 and isinstance(args[-2], str) and _UNIFORM.fullmatch(args[-2]):
        return args[:-2], bool(scalar(args[-1], "UniformOutput"))
    return args, True


def _handle(function: Value) -> Handle:
    if isinstance(function, Handle):
        return function
    if callable(function):
        return Handle(function)
    name = text_of(function, "a function that is not a handle")
    return str2func("numel" if name == "prodofsize" else name)


def _uniform(values: Sequence[Value], shape: Shape) -> Value:
    arrays = [array(value) for value in values]
    if any(a.size != 1 or (a.dtype == object and not isinstance(a, StructArray)) for a in arrays):
        raise ValueError("each result must be one value, unless 'UniformOutput' is false")
    if len({a.dtype for a in arrays}) > 1:
        raise ValueError("the results must all have one class, unless 'UniformOutput' is false")
    if arrays and isinstance(arrays[0], StructArray):
        return cell2mat(cell_of([set_apart(a[0, 0]) for a in arrays], shape))
    joined = np.concatenate(arrays) if arrays else np.zeros(0)
    return simple(joined.reshape(shape, order="F"))


def _mapped(
    function: Value, cells: Sequence[Array], uniform: bool, nargout: int
) -> Value | Results | None:
    call, shape = _handle(function), cells[0].shape
    if any(other.shape != shape for other in cells):
        raise mismatch("calling a function on each element", *cells)
    outcomes = [call(*args, nargout=nargout) for args in zip(*map(items_of, cells))]
    if nargout == 0 and (not outcomes or any(outcome is None for outcome in outcomes)):
        return None
    results = []
    for k in range(max(nargout, 1)):
        values = [x[k] if isinstance(x, tuple) else x for x in outcomes]
        if uniform:
            results.append(_uniform(values, shape))
        else:
            results.append(cell_of((set_apart(plainest(array(x))) for x in values), shape))
    return leading(results, len(results))


@builtin("Cells and structs", results=None, counts_zero=True, check=_no_handler)
def cellfun(function: Value, C: Value, *more: Value, nargout: int = 1) -> Value | Results | None:
    """MATLAB's ``cellfun(f, C, D, 'UniformOutput', false)``: f of what each cell holds, as a matrix
    or else as cells. f is a handle, or a name such as 'length'.

    >>> cellfun('length', cell_of(['ab', 'cde']))
    array([[2., 3.]])
    """
    args, uniform = _split([C, *more])
    if isinstance(function, str) and function in ("size", "isclass") and len(args) == 2:
        extra, named = args[1], Handle(isa) if function == "isclass" else _handle("size")
        function, args = Handle(lambda x: named(x, extra)), args[:1]
    cells = [array(arg) for arg in args]
    for arg in cells:
        if not is_cell(arg):
            raise TypeError(f"cellfun needs cell arrays, not {kind_of(arg)}; see arrayfun")
    if (
        not cells[0].size
        and uniform
        and _handle(function).text.lstrip("@") in ("isempty", "islogical", "isreal")
    ):
        return np.zeros(cells[0].shape, bool)
    return _mapped(function, cells, uniform, nargout)


@builtin("Cells and structs", results=None, counts_zero=True, check=_no_handler)
def arrayfun(function: Value, A: Value, *more: Value, nargout: int = 1) -> Value | Results | None:
    """MATLAB's ``arrayfun(f, A, B, 'UniformOutput', false)``: f of each element, as a matrix or
    else as cells.

    >>> arrayfun(Handle(lambda x: 2 * x), [[1, 2]])
    array([[2., 4.]])
    """
    args, uniform = _split([A, *more])
    return _mapped(function, [array(num2cell(arg)) for arg in args], uniform, nargout)


@builtin("Cells and structs", results=None, counts_zero=True, check=_no_handler)
def structfun(
    function: Value, S: Value, *options: Value, nargout: int = 1
) -> Value | Results | None:
    """MATLAB's ``structfun(f, S, 'UniformOutput', false)``: f of each field, as a column or else as
    a struct.

    >>> structfun(Handle(lambda x: 2 * x), Struct(a=1, b=2))
    array([[2.],
           [4.]])
    """
    args, uniform = _split([S, *options])
    if len(args) > 1 or not isinstance(S, Struct):
        raise TypeError("structfun takes a function, one struct and perhaps 'UniformOutput'")
    mapped = _mapped(function, [array(struct2cell(S))], uniform, nargout)
    if uniform or mapped is None:
        return mapped
    results = [
        cell2struct(x, fieldnames(S)) for x in (mapped if isinstance(mapped, Results) else [mapped])
    ]
    return leading(results, len(results))

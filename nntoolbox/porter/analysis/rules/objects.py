"""Rules for network objects, and for the scaling that came with them."""

import math
from dataclasses import replace

from ....catalogue import CONSTRUCTORS
from ..lattice import ANYTHING, NETWORK, Form, Known, May, cell, integer, matrix, scalar, struct
from ..spans import ONE, POSITIVE, as_length, between
from .kinds import Args
from .table import gives, rule

MAKE_NETWORKS = " ".join(
    [*CONSTRUCTORS, "init revert configure setx setwb train adapt removedelay adddelay sp2narx"]
)
_MATRIX, _NUMBER, _ROW = matrix(), scalar(numpy=False), matrix(ONE)
_STRUCT, _SEQUENCE = struct({}, closed=False), cell(item=_MATRIX)
_EITHER = replace(_MATRIX, form=Form.ANY, may=May.NUMBER | May.CELL)
# A release or a trainer that lacks one of these raises where it is read.
_RECORD = struct(
    dict.fromkeys(["epoch", "perf", "vperf", "tperf", "trainInd", "valInd", "testInd"], _ROW)
    | dict.fromkeys(["num_epochs", "best_epoch", "best_perf", "best_vperf", "best_tperf"], _NUMBER),
    closed=False,
)


def _like_data(*args: Known) -> Known:
    """Cells give cells, and matrices a matrix."""
    if any(arg.may == May.CELL for arg in args[:1]):
        return _SEQUENCE
    return _EITHER if any(May.CELL in arg.may for arg in args) else _MATRIX


gives(MAKE_NETWORKS, NETWORK)
gives("train", NETWORK, _RECORD)
gives("getx getwb formwb", matrix(columns=ONE))
gives("perform crossentropy", _NUMBER)
gives("premnmx prestd", *[_MATRIX] * 6)
gives("postmnmx poststd prepca", _MATRIX, _MATRIX)
gives("tramnmx trastd trapca", _MATRIX)
gives("seq2con tonndata", _SEQUENCE)
gives("preparets", *[_SEQUENCE] * 5, integer())
gives("confusion", _NUMBER, _MATRIX, _SEQUENCE, _MATRIX)
gives("regression", *[matrix(columns=ONE)] * 3)
gives("postreg", *[_NUMBER] * 3)
gives("gridtop hextop randtop linkdist boxdist mandist dotprod negdist concur", _MATRIX)


@rule("con2seq")
def _in_sequence(args: Args, nargout: int) -> list[Known]:
    return [cell(ONE, item=_MATRIX) if args[0].may in May.USUAL and len(args) == 1 else _SEQUENCE]


@rule("closeloop openloop")
def _switched(args: Args, nargout: int) -> list[Known]:
    return [NETWORK, _SEQUENCE, _SEQUENCE][: 3 if len(args) > 1 or nargout > 1 else 1]


@rule("sim")
def _simulated(args: Args, nargout: int) -> list[Known]:
    """With more results than states, the outputs take the form of the targets."""
    outputs = _like_data(*args[1:])
    outputs = matrix(between(1, math.inf)) if outputs == _MATRIX else outputs
    return [outputs] if nargout < 4 or len(args) < 5 else []


@rule("adapt")
def _adapted(args: Args, nargout: int) -> list[Known]:
    data = _EITHER if any(May.CELL in arg.may for arg in args[1:]) else _MATRIX
    return [NETWORK, data, data]


@rule("gadd gsubtract gmultiply gdivide")
def _on_either(args: Args, nargout: int) -> list[Known]:
    is_flat = not any(May.CUBE in arg.may for arg in args)
    return [_like_data(*args)] if is_flat else []


@rule("mapminmax mapstd")
def _mapped(args: Args, nargout: int) -> list[Known]:
    is_told = len(args) == 3 and args[0].may == May.TEXT  # 'apply' or 'reverse'
    x = args[is_told] if args else ANYTHING
    is_matrix = x.may in May.USUAL | May.TYPED
    return [matrix(x.rows, x.columns) if is_matrix else _like_data(x), _STRUCT]


@rule("dividerand divideblock divideint divideind")
def _divided(args: Args, nargout: int) -> list[Known]:
    """A number is the count of the samples, and anything else the samples themselves."""
    x, places = args[0], replace(_ROW, value=POSITIVE)
    if x.stays_one and x.is_plain:
        return [places] * 3
    return [*[matrix(as_length(x.rows)) if x.is_plain else _like_data(x)] * 3, *[places] * 3]


@rule("learnpn learnh learnhd learnis learnos learnk learngd learngdm learnsom learnlv1 learnlv2")
def _learnt(args: Args, nargout: int) -> list[Known]:
    """With one argument, they tell of themselves."""
    return [_MATRIX] if len(args) > 1 else []

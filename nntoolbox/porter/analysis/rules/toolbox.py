"""Rules for the toolbox, whose matrix results are 2-D arrays even when they are 1x1."""

import math
from dataclasses import replace

from ..lattice import Form, Known, May, elementwise, integer, matrix, scalar
from ..spans import ANY_LENGTH, ONE, POSITIVE, Span, as_length, between
from .general import length_of
from .kinds import Args
from .table import gives, rule

MATRIX = matrix()


def _like(x: Known) -> Known:
    return matrix(x.rows, x.columns) if x.is_plain else MATRIX


def _layer(neurons: Span, inputs: Span) -> list[Known]:
    return [matrix(neurons, inputs), matrix(neurons, ONE)]


def _size_or_rows(x: Known) -> Span:
    return length_of(x) if x.is_one else as_length(x.rows) if x.is_not_one else ANY_LENGTH


@rule("tansig logsig purelin hardlim hardlims satlin satlins compet radbas", "computes", most=2)
@rule("softmax poslin tribas elliotsig", "computes", most=1)
def _transfer(args: Args, nargout: int) -> list[Known]:
    if len(args) > 1:
        return [_like(args[0])]
    if args[0].may not in May.USUAL | May.CUBE | May.TYPED:  # text asks for a property
        return []
    if May.TYPED in args[0].may:
        return [Known(may=May.NUMBER | args[0].may & May.CUBE, bits=0, numpy=True)]
    return [replace(elementwise(args[0], args[0]), numpy=True, paired=May.CUBE not in args[0].may)]


@rule("deltalin deltatan deltalog", "computes")
def _delta(args: Args, nargout: int) -> list[Known]:
    """With one argument, these keep its shape, which need not be a matrix's."""
    return [_like(args[0])] if len(args) > 1 or args[0].form is Form.ARRAY else []


@rule("normr normc", "computes")
def _like_first(args: Args, nargout: int) -> list[Known]:
    return [_like(args[0])]


@rule("simuhop", "computes")
def _recalled(args: Args, nargout: int) -> list[Known]:
    return [_like(args[0]), MATRIX]


@rule("learnbp learnp learnwh", "computes", most=3)
def _changes(args: Args, nargout: int) -> list[Known]:
    return _layer(args[1].rows, args[0].rows)


@rule("learnbpm", "computes")
def _momentum_changes(args: Args, nargout: int) -> list[Known]:
    return _changes(args, nargout)[: len(args) - 4]


@rule("rands nwtan nwlog randnr randnc", "computes", most=3)
def _new_layer(args: Args, nargout: int) -> list[Known]:
    if len(args) == 1:
        return [matrix(length_of(args[0]))]
    return _layer(length_of(args[0]), args[2].rows if len(args) > 2 else _size_or_rows(args[1]))


@rule("initp initlin", "computes")
def _new_layer_inputs_first(args: Args, nargout: int) -> list[Known]:
    return _layer(_size_or_rows(args[1]), _size_or_rows(args[0]))


@rule("initff")
def _new_network(args: Args, nargout: int) -> list[Known]:
    sizes = [as_length(x.rows) for x in args[:1]] + [*map(_size_or_rows, args[1::2])]
    return [part for inputs, neurons in zip(sizes, sizes[1:]) for part in _layer(neurons, inputs)]


@rule("simuff")
@rule("simup simulin", "computes")
def _simulated(args: Args, nargout: int) -> list[Known]:
    outputs = [matrix(W.rows, args[0].columns) for W in args[1::3]]
    return outputs if nargout > 1 else outputs[-1:]


def _trained(weights: Args, record_rows: Span) -> list[Known]:
    return [*map(_like, weights), integer(), matrix(record_rows, POSITIVE)]


def _weights(args: Args) -> Args:
    return [arg for k, arg in enumerate(args[: (len(args) - 2) // 3 * 3]) if k % 3 != 2]


@rule("trainbp trainbpm trainlm train_online")
def _trained_network(args: Args, nargout: int) -> list[Known]:
    return _trained(_weights(args), ONE) if len(args) >= 5 else []  # or else trainlm(net, P, T)


@rule("trainbpa trainbpx")
def _trained_with_rates(args: Args, nargout: int) -> list[Known]:
    return _trained(_weights(args), between(2, 2))


@rule("trainp trainpn trainwh", "computes")
def _trained_layer(args: Args, nargout: int) -> list[Known]:
    return _trained(args[:2], ONE)


gives("sumsqr maxlinlr", scalar(numpy=False), role="computes")
gives("mae mse sse sae meansqr sumabs meanabs", scalar(numpy=False), role="computes")
gives("learnlm dist ind2vec", MATRIX, role="computes")
gives("errsurf halfmoon combvec delaysig pnormc nbdist nbgrid nbman", MATRIX)
gives("initc simuc initsm simusm trainsm learnlvq", MATRIX)
gives("initlvq simulvq trainlvq simuelm", MATRIX, MATRIX)
gives("initelm", *[MATRIX] * 4)
gives("simplefit_dataset simpleclass_dataset simplecluster_dataset", MATRIX, MATRIX)
gives("iris_dataset wine_dataset glass_dataset abalone_dataset", MATRIX, MATRIX)
gives("vec2ind", matrix(ONE), role="computes")
gives("solvelin solvehop simurb", MATRIX, MATRIX, role="computes")
gives("adaptwh solverbe", *[MATRIX] * 4, role="computes")
gives("solverb", *[MATRIX] * 4, integer(POSITIVE), matrix(ONE, POSITIVE), role="computes")


@rule("minmax", "computes")
def _ranges(args: Args, nargout: int) -> list[Known]:
    (P,) = args
    columns = between(2, math.inf if May.CUBE in P.may else 2)
    return [matrix(P.rows, columns)] if P.is_plain else []

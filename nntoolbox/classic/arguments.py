"""Check the network and the data in a trainer's positional arguments."""

from collections.abc import Sequence

from numpy.typing import ArrayLike

from ..core.checks import conform, require_finite
from ..layers.forward import Layer, LayerArgument, read_layers
from ..layers.transfer_table import TRANSFERS
from ..training.objectives.problem import Problem


def read_call(
    trainer: str, args: Sequence[LayerArgument], TP: LayerArgument
) -> tuple[Problem, LayerArgument]:
    """Check a gradient trainer's ``W1, B1, F1, ..., P, T, TP`` and return the problem and TP."""
    if len(args) > 5 and len(args) % 3 == 0 and TP is None:
        *args, TP = args
    if len(args) < 5 or len(args) % 3 != 2:
        raise TypeError(
            f"{trainer} takes W, B and a transfer function for each layer, then P, T and "
            f"perhaps TP, as in {trainer}(W1, B1, 'tansig', W2, B2, 'purelin', P, T, TP)"
        )
    layers, (P, T) = read_layers(args[:-2], *args[-2:])
    for number, (W, B, transfer) in enumerate(layers, 1):
        if transfer.slope is None:
            raise ValueError(
                f"{trainer} cannot train F{number} = {transfer.name!r}: backpropagation needs the "
                "slope of each layer, and this function has no delta function to give one. Use "
                "tansig, logsig or purelin; trainp trains hardlim and solverb designs radbas layers"
            )
        require_finite(**{f"W{number}": W, f"B{number}": B})
    require_finite(P=P, T=T)
    return Problem(layers, P, T), TP


def single_layer(
    W: ArrayLike, B: ArrayLike | None, P: ArrayLike, T: ArrayLike, transfer: str
) -> Problem:
    """Check the ``W, B, P, T`` of a one-layer trainer."""
    W, B, P, T = conform("W:SxR B?:Sx1 P:RxQ T:SxQ", W, B, P, T)
    require_finite(W=W, B=B, P=P, T=T)
    return Problem([Layer(W, B, TRANSFERS[transfer])], P, T)

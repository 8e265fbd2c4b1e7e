"""A checked training problem, with all its weights in one flat vector."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..core.checks import Matrix, conform, require_finite
from ..layers.forward import Layer, read_layers
from ..layers.transfer import TRANSFERS


class Problem:
    """A starting network and its data.

    The flat vector is W1, B1, W2, B2, ..., each column by column. A layer's stretch of it is
    thus the matrix [W B] transposed, which lets a row of ones under the inputs add the bias.
    """

    def __init__(self, layers: Sequence[Layer], P: Matrix, T: Matrix) -> None:
        self.layers, self.P, self.T = layers, P, T
        self.samples = P.shape[1]
        self.widths = [len(P), *(len(layer.W) for layer in layers)]
        folded = [W.T if B is None else np.vstack([W.T, B.T]) for W, B, _ in layers]
        self._shapes = [matrix.shape for matrix in folded]
        self._cuts = np.cumsum([matrix.size for matrix in folded])[:-1]
        self.start: Matrix = np.concatenate([matrix.ravel() for matrix in folded])

    def split(self, x: Matrix) -> list[Matrix]:
        """Views of ``x``, one [W B] transposed for each layer."""
        return [part.reshape(shape) for part, shape in zip(np.split(x, self._cuts), self._shapes)]

    def network(self, x: Matrix) -> list[Layer]:
        """The layers that ``x`` describes, in memory of their own."""
        return [
            Layer(folded[:inputs].T.copy(), None if B is None else folded[inputs:].T.copy(), F)
            for folded, inputs, (_, B, F) in zip(self.split(x), self.widths, self.layers)
        ]

    def weights(self, x: Matrix) -> list[Matrix | None]:
        """W1, B1, W2, B2, ... as the trainers return them."""
        return [matrix for layer in self.network(x) for matrix in layer[:2]]


def read_call(trainer: str, args: Sequence[Any], TP: Any) -> tuple[Problem, Any]:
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


def single_layer(W: Any, B: Any, P: Any, T: Any, transfer: str) -> Problem:
    """Check the ``W, B, P, T`` of a one-layer trainer."""
    W, B, P, T = conform("W:SxR B?:Sx1 P:RxQ T:SxQ", W, B, P, T)
    require_finite(W=W, B=B, P=P, T=T)
    return Problem([Layer(W, B, TRANSFERS[transfer])], P, T)

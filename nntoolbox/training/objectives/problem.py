"""A chain of layers and its data, with all its weights in one flat vector."""

from collections.abc import Sequence

import numpy as np

from ...core.checks import Matrix
from ...layers.forward import Layer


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

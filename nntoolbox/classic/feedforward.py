"""Running a feed-forward network."""

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform, vector
from ..core.nargout import Matrices, leading, usually_one, wanted
from ..layers.forward import LayerArgument, layer_outputs, read_layers
from ..layers.transfer_table import TransferLike, lookup
from ..results import Nargout


@usually_one
def simuff(P: ArrayLike, *layers: LayerArgument, nargout: Nargout | None = None) -> Matrices:
    """The output of a feed-forward network of any depth.

    MATLAB: ``A = simuff(P, W1, B1, F1, W2, B2, F2)``, ``[A1, A2] = simuff(...)``.

    Parameters
    ----------
    P : array_like (R, Q)
        Inputs, one sample in each column.
    *layers
        W (S, R), B (S, 1) or None, and a transfer function F, for each layer.
    nargout : int, optional
        With 2 or more, the outputs of that many layers **from the first on**.

    Returns
    -------
    A : ndarray (S, Q)
        The last layer's output.

    Examples
    --------
    >>> simuff([[0, 1]], [[2], [-2]], [[0], [1]], 'tansig', [[1, 1]], 0, 'purelin').round(4)
    array([[0.7616, 0.2024]])
    """
    if not layers or len(layers) % 3:
        raise TypeError("simuff takes P and then W, B and a transfer function for each layer")
    network, (inputs,) = read_layers(layers, P)
    number = wanted(nargout, len(network), default=1)
    outputs = layer_outputs(network, inputs)
    return outputs[-1] if number == 1 else leading(outputs, number)


def errsurf(P: ArrayLike, T: ArrayLike, WV: ArrayLike, BV: ArrayLike, F: TransferLike) -> Matrix:
    """The sum-squared error of one neuron with one input, over a grid of weights and biases.

    MATLAB: ``ES = errsurf(P, T, WV, BV, F)``.

    Parameters
    ----------
    P, T : array_like (1, Q)
        Inputs and targets.
    WV : array_like (1, N)
        The weights to try.
    BV : array_like (1, M)
        The biases to try.
    F : str or function
        The transfer function.

    Returns
    -------
    ES : ndarray (M, N)
        One row for each bias.

    Examples
    --------
    >>> errsurf([1, 2], [1, 2], [0, 1, 2], [0], 'purelin')
    array([[5., 0., 5.]])
    """
    P, T = conform("P:1xQ T:1xQ", P, T)
    weights, biases, transfer = vector(WV, "WV"), vector(BV, "BV"), lookup(F, "F")
    weighted = np.outer(weights, P)
    surface = np.empty((len(biases), len(weights)))
    for row, bias in zip(surface, biases):
        # As one row, so that every grid point is a neuron on its own even for compet.
        outputs = transfer.value(weighted.reshape(1, -1) + bias).reshape(weighted.shape)
        row[:] = np.square(T - outputs).sum(axis=1)
    return surface

"""A feed-forward network: reading its layers from a call, and running it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .checks import Matrix, conform, vector
from .results import leading, wanted
from .transfer import Transfer, lookup


class Layer(NamedTuple):
    """Checked weights, a bias or None, and a transfer function."""

    W: Matrix
    B: Matrix | None
    transfer: Transfer


def read_layers(triples: Sequence[Any], *data: Any) -> tuple[list[Layer], list[Matrix]]:
    """Check ``W1, B1, F1, W2, ...`` against each other and against P, or P and T."""
    depth = len(triples) // 3
    transfers = [lookup(F, f"F{k}") for k, F in enumerate(triples[2::3], 1)]
    layout = [
        f"W{k}:S{k}x{f'S{k - 1}' if k > 1 else 'R'} B{k}?:S{k}x1" for k in range(1, depth + 1)
    ]
    layout += ["P:RxQ", f"T:S{depth}xQ"][: len(data)]
    weights = [value for position, value in enumerate(triples) if position % 3 != 2]
    matrices = conform(" ".join(layout), *weights, *data)
    return list(map(Layer, matrices[::2], matrices[1::2], transfers)), matrices[2 * depth :]


def layer_outputs(layers: Sequence[Layer], P: Matrix) -> list[Matrix]:
    """Each layer's output, from the first on (equations 6.1 and 6.2)."""
    signals = [P]
    for W, B, transfer in layers:
        signals.append(transfer.respond(W @ signals[-1], B))
    return signals[1:]


def simuff(P: Any, *layers: Any, nargout: int | None = None) -> Any:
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
    network, (P,) = read_layers(layers, P)
    number = wanted(nargout, len(network), default=1)
    outputs = layer_outputs(network, P)
    return outputs[-1] if number == 1 else leading(outputs, number)


def errsurf(P: Any, T: Any, WV: Any, BV: Any, F: Any) -> Matrix:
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

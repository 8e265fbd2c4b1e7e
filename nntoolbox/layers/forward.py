"""A feed-forward network: reading its layers from a call, and running it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from numpy.typing import ArrayLike

from ..core.checks import Matrix, conform
from .transfer_table import Transfer, TransferLike, lookup

LayerArgument = ArrayLike | TransferLike | None  # one of W1, B1, F1, W2, ...


class Layer(NamedTuple):
    """Checked weights, a bias or None, and a transfer function."""

    W: Matrix
    B: Matrix | None
    transfer: Transfer


def read_layers(
    triples: Sequence[LayerArgument], *data: LayerArgument
) -> tuple[list[Layer], list[Matrix]]:
    """Check ``W1, B1, F1, W2, ...`` against each other and against P, or P and T."""
    names, layout = _names_and_layout(len(triples) // 3, len(data))
    transfers, weights = list(map(lookup, triples[2::3], names)), list(triples)
    del weights[2::3]
    matrices = conform(layout, *weights, *data)
    return list(map(Layer, matrices[::2], matrices[1::2], transfers)), matrices[len(weights) :]


@cache
def _names_and_layout(depth: int, data: int) -> tuple[list[str], str]:
    layers = range(1, depth + 1)
    layout = [f"W{k}:S{k}x{f'S{k - 1}' if k > 1 else 'R'} B{k}?:S{k}x1" for k in layers]
    return [f"F{k}" for k in layers], " ".join(layout + ["P:RxQ", f"T:S{depth}xQ"][:data])


def layer_outputs(layers: Sequence[Layer], P: Matrix) -> list[Matrix]:
    """Each layer's output, from the first on (equations 6.1 and 6.2)."""
    signals = [P]
    for W, B, transfer in layers:
        signals.append(transfer.respond(W @ signals[-1], B))
    return signals[1:]

"""A feed-forward network: reading its layers from a call, and running it."""

from collections.abc import Sequence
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

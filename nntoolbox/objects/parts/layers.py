"""``net.layers[i]``."""

import math

import numpy as np

from ...core.checks import Matrix, count, vector
from ...core.containers import Struct
from ...core.streams.draws import source
from ...layers.grids import DISTANCES, TOPOLOGIES, grid_sizes
from ...layers.transfer_table import TRANSFERS, Transfer, lookup
from ...layers.weighing import NET_INPUT_FUNCTIONS
from ..data.arguments import Argument, one_of
from ..data.statistics import NO_DATA
from ..engine.starting import LAYER_STARTS
from ..model import Layer
from .cells import Part, chosen, read_only, stored


def transfer_choice(function: Argument, name: str) -> str | Transfer:
    """A row of the table by its name, or a user's own transfer function."""
    transfer = lookup(function, name)  # type: ignore[arg-type]
    return transfer.name if TRANSFERS.get(transfer.name) is transfer else transfer


class LayerPart(Part[Layer]):
    _kind = "layer"
    name, userdata = stored("name", str), stored("userdata", Struct)
    initFcn = chosen("init_fcn", "initFcn", [*LAYER_STARTS, ""])
    netInputFcn = chosen("net_input_fcn", "netInputFcn", [*NET_INPUT_FUNCTIONS])
    distanceFcn = chosen("distance_fcn", "distanceFcn", [*DISTANCES, ""])

    @property
    def size(self) -> int:
        return self._state.size

    @size.setter
    def size(self, value: Argument) -> None:
        self._resize(count(value, "size", least=not self._model.release.starts_unsized), ())

    def _resize(self, size: int, dimensions: tuple[int, ...]) -> None:
        model, layer = self._model, self._state
        for index, port in model.outputs.items():
            if model.layers[index] is layer and port.seen and size != self.size:
                if port.steps or model.partner(port):
                    raise ValueError(
                        f"the output layer has size {self.size} to match the targets. "
                        "net = configure(net, P, T) fits it to others"
                    )
                port.seen, port.processed_range = NO_DATA, NO_DATA.range
        layer.size, layer.dimensions = size, dimensions
        if dimensions or layer.layout.size:
            layer.lay_out(source(None))
        model.reshape()

    @property
    def dimensions(self) -> Matrix:
        return read_only(np.array([self._state.dimensions or [self.size]], dtype=float))

    @dimensions.setter
    def dimensions(self, value: Argument) -> None:
        sizes = grid_sizes([vector(value, "dimensions")])
        self._resize(math.prod(sizes), tuple(sizes))

    @property
    def topologyFcn(self) -> str:
        return self._state.topology_fcn

    @topologyFcn.setter
    def topologyFcn(self, function: Argument) -> None:
        self._state.topology_fcn = one_of(function, "topologyFcn", TOPOLOGIES)
        self._state.lay_out(source(None))

    @property
    def range(self) -> Matrix:
        return read_only(np.tile(np.array(self._state.transfer.output, float), (self.size, 1)))

    @property
    def positions(self) -> Matrix:
        return read_only(self._state.positions().copy())

    @property
    def distances(self) -> Matrix:
        return read_only(self._state.distances().copy())

    @property
    def transferFcn(self) -> str:
        return self._state.transfer.name

    @transferFcn.setter
    def transferFcn(self, function: Argument) -> None:
        self._state.transfer_fcn = transfer_choice(function, "transferFcn")

"""Quick steps for competing neurons. A test holds them to ``Stepper``."""

import itertools
import math
from collections.abc import Iterable, Iterator

import numpy as np

from ...core.checks import Matrix
from ...core.streams.draws import Source
from ...layers.grids import Neighbourhoods
from ...layers.learning import KEPT_SHARE, conscience, map_phase, neighbourhood_means
from ...training.competition import Prototypes
from ...training.loop import Diverged
from ..model import Model
from ..parameters import function_of
from .batch import Samples
from .stepping import Stepper


class _Competition(Stepper):
    """The same steps for a layer of competing neurons, moving only those that learn."""

    def __init__(self, model: Model, stream: Source, P: Matrix) -> None:
        super().__init__(model, stream)
        self._main = self._learners[0]
        self._layer = Prototypes(self._main.weight.value, P)


class _Map(_Competition):
    """For the network of ``newsom``."""

    def __init__(self, model: Model, stream: Source, P: Matrix) -> None:
        super().__init__(model, stream, P)
        distances, self._steps = self._main.signals["D"], 0
        self._around, self._widest = Neighbourhoods(distances).around, float(distances.max())

    def present(self, samples: Samples, order: Iterable[int], Y: Matrix) -> None:
        layer, widest, settings = self._layer, self._widest, self._main.settings
        for q in order:
            below, lr = map_phase(self._steps, widest, settings)
            winner = int(layer.distances(q).argmin())
            rows, activity = self._around(winner, math.nextafter(below, 0))
            layer.move(q, rows, lr, activity)
            self._steps += 1
        self._main.weight.value = layer.W


class _Conscience(_Competition):
    """For the network of ``newc``."""

    def present(self, samples: Samples, order: Iterable[int], Y: Matrix) -> None:
        layer, lr, bias = self._layer, self._main.settings["lr"], self._learners[1]
        B, forgetting = bias.weight.value[:, 0], bias.settings["lr"]
        shares = conscience(B)
        for q in order:
            winner = int((B - layer.distances(q)).argmax())
            layer.move(q, winner, lr)
            shares *= 1 - forgetting
            shares[winner] += forgetting
            B = conscience(shares)
        if not np.isfinite(B).all():
            raise Diverged("a bias overflowed")
        self._main.weight.value, bias.weight.value = layer.W, B[:, np.newaxis]


class _Quantiser(_Competition):
    """For the network of ``newlvq`` with ``learnlv1``."""

    def present(self, samples: Samples, order: Iterable[int], Y: Matrix) -> None:
        layer, lr = self._layer, self._main.settings["lr"]
        classes = self._model.layer_weights[1, 0].value
        for q in order:
            winner = int(layer.distances(q).argmin())
            Y[:, q] = output = classes[:, winner]
            is_wrong = np.count_nonzero((samples.T[:, q] - output).dot(classes))  # as gA tells it
            layer.move(q, winner, -lr if is_wrong else lr)
        if not np.isfinite(layer.W).all():
            raise Diverged("a weight overflowed")
        self._main.weight.value = layer.W


class _BatchMap(_Competition):
    """For the network of ``selforgmap``. It never holds an output for each neuron and sample."""

    def batches(self, samples: Samples) -> Iterator[float]:
        (P,), main = samples.series.inputs, self._main
        S, width = len(main.weight.value), self.wiring.block
        for step in itertools.count():
            yield math.nan
            sums, counts = np.zeros_like(main.weight.value), np.zeros(S)
            for start in range(0, P.shape[1], width):
                block = P[:, start : start + width]
                winners = self._layer.nearest(slice(start, start + width), main.weight.value)
                draws = self._stream.random(S * len(winners))[S * np.arange(len(winners)) + winners]
                kept = draws < KEPT_SHARE
                np.add.at(sums, winners[kept], block.T[kept])
                counts += np.bincount(winners[kept], minlength=S)
            main.weight.value = neighbourhood_means(
                main.weight.value, sums, counts, main.signals["D"], step, main.settings
            )


# By transfer functions, each weight's or bias's learning function, and the performance function.
_COMPETITIONS: dict[tuple[str, ...], type[_Competition]] = {
    ("compet", "learnsom", ""): _Map,
    ("compet", "learnk", "learncon", ""): _Conscience,
    ("compet", "purelin", "learnlv1", "", "mse"): _Quantiser,
}
_IN_BATCHES: dict[tuple[str, ...], type[_Competition]] = {("compet", "learnsomb", ""): _BatchMap}


def sample_stepper(model: Model, samples: Samples, stream: Source) -> Stepper:
    """The quickest stepper that can ``present`` the columns of these samples."""
    return _quickest(_COMPETITIONS, model, samples, stream)


def batch_stepper(model: Model, samples: Samples, stream: Source) -> Stepper:
    return _quickest(_IN_BATCHES, model, samples, stream)


def _quickest(
    table: dict[tuple[str, ...], type[_Competition]], model: Model, samples: Samples, stream: Source
) -> Stepper:
    kind = (
        *(str(layer.transfer_fcn) for layer in model.layers),
        *(function_of(weight.learning) if weight.learns else "" for weight in model.weights()),
        function_of(model.performance),
    )
    first, *others = model.weights()
    is_plain = (
        model.is_chain()
        and first.weight_fcn == "negdist"
        and all(weight.weight_fcn == "dotprod" for weight in others)
        and len(model.input_weights) == 1
        and not any(port.steps for port in model.outputs.values())
        and not np.isnan(samples.T.sum())
    )
    if is_plain and kind in table:
        return table[kind](model, stream, samples.series.inputs[0])
    return Stepper(model, stream)

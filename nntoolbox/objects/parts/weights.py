"""``net.biases[i]``, ``net.inputWeights[i, j]`` and ``net.layerWeights[i, j]``."""

import numpy as np

from ...core.checks import Matrix, count, scalar, vector
from ...core.containers import Struct
from ...layers.weighing import WEIGHT_FUNCTIONS
from ..data.arguments import Argument
from ..engine.starting import BIAS_STARTS, FITTED_STARTS, WEIGHT_STARTS
from ..model import Weight
from .cells import Part, chosen, read_only, stored
from .settings import function_name, function_settings


class _LearnerPart(Part[Weight]):
    userdata = stored("userdata", Struct)
    learnFcn, learnParam = function_name("learning"), function_settings("learning")

    @property
    def learn(self) -> int:
        return int(self._state.learns)

    @learn.setter
    def learn(self, value: Argument) -> None:
        if (flag := scalar(value, "learn")) not in (0, 1):
            raise ValueError(f"learn is {flag:g}, but must be 0 or 1")
        self._state.learns = bool(flag)


class BiasPart(_LearnerPart):
    _kind = "bias"
    initFcn = chosen("init_fcn", "initFcn", [*BIAS_STARTS, ""])

    @property
    def size(self) -> int:
        return len(self._state.value)


def checked_delays(value: Argument) -> tuple[int, ...]:
    delays = [count(delay, "a delay") for delay in vector(value, "delays")]
    if not delays or delays != sorted(set(delays)):
        raise ValueError(f"the delays are {delays}, but must be a rising row such as [0, 1, 2]")
    return tuple(delays)


class WeightPart(_LearnerPart):
    _kind = "weight"
    initFcn = chosen("init_fcn", "initFcn", [*WEIGHT_STARTS, *FITTED_STARTS, ""])
    weightFcn = chosen("weight_fcn", "weightFcn", [*WEIGHT_FUNCTIONS])

    @property
    def size(self) -> Matrix:
        return read_only(np.array([self._state.value.shape], dtype=float))

    @property
    def delays(self) -> Matrix:
        return read_only(np.array([self._state.delays], dtype=float))

    @delays.setter
    def delays(self, value: Argument) -> None:
        self._state.delays = checked_delays(value)
        self._model.reshape()

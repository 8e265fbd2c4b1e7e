"""The slopes of transfer functions, as later toolboxes gave them to hand-written loops."""

from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix, numbers
from .transfer_table import TRANSFERS

_DOC = """The slope of ``{name}``: {formula}.

MATLAB: ``dA_dN = {called}(N, A)``.

Parameters
----------
N : array_like (S, Q)
    Net inputs. {unused}
A : array_like (S, Q)
    The outputs for them.

Returns
-------
ndarray (S, Q)

Examples
--------
>>> N = [[-0.5, 2]]
>>> {called}(N, {name}(N)).round(4).tolist()
[{example}]
"""


class _Slope(Protocol):
    def __call__(self, N: ArrayLike, A: ArrayLike) -> Matrix: ...


def _slope(name: str, formula: str, example: list[float]) -> _Slope:
    transfer = TRANSFERS[name]

    def slope(N: ArrayLike, A: ArrayLike) -> Matrix:
        outputs = numbers(A, "A")
        if transfer.slope:
            return transfer.slope(outputs)[()]
        inputs = numbers(N, "N")
        if inputs.shape != outputs.shape:
            raise ValueError(f"N has the shape {inputs.shape}, but A has {outputs.shape}")
        return transfer.backward(inputs, outputs, np.ones_like(outputs))[()]

    unused = "Not used, as in the original." if transfer.slope else ""
    called = "dhardlms" if name == "hardlims" else f"d{name}"  # eight letters, for DOS
    slope.__name__ = slope.__qualname__ = called
    slope.__doc__ = _DOC.format(
        name=name, called=called, formula=formula, unused=unused, example=example
    )
    return slope


dtansig = _slope("tansig", "1 - A*A", [0.7864, 0.0707])
dlogsig = _slope("logsig", "A*(1 - A)", [0.235, 0.105])
dpurelin = _slope("purelin", "1 everywhere", [1.0, 1.0])
delliotsig = _slope("elliotsig", "(1 - |A|)**2", [0.4444, 0.1111])
dradbas = _slope("radbas", "-2*N*A", [0.7788, -0.0733])
dtribas = _slope("tribas", "1 from -1 to 0, -1 from 0 to 1, and 0 beyond", [1.0, 0.0])
dposlin = _slope("poslin", "1 from 0 on, and 0 below", [0.0, 1.0])
dsatlin = _slope("satlin", "1 from 0 to 1, and 0 beyond", [0.0, 0.0])
dsatlins = _slope("satlins", "1 from -1 to 1, and 0 beyond", [1.0, 0.0])
dhardlim = _slope("hardlim", "0 everywhere", [0.0, 0.0])
dhardlms = _slope("hardlims", "0 everywhere", [0.0, 0.0])

"""Run again what MATLAB did with the networks in a MAT-file, and compare the numbers."""

import warnings
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

import nntoolbox as nn

from ...core.checks import Matrix, vector
from ...core.containers import Struct
from ...objects.network import Network, model_of
from ..problems import PortError

_SETS = ("trainInd", "valInd", "testInd")
_ALIKE = 1e-4  # of the largest weight; a wrong rule is off by far more, and rounding by less
Named = dict[str, object]


def _flattened(variables: Named) -> Named:
    """With the fields of structs too, where the toolbox's apps put their results."""
    structs = {name: value for name, value in variables.items() if isinstance(value, Struct)}
    return variables | {f"{n}.{f}": v for n, s in structs.items() for f, v in vars(s).items()}


def _with_rows(variables: Named, rows: int) -> Iterator[tuple[str, Matrix]]:
    for name, value in variables.items():
        if isinstance(value, np.ndarray) and value.ndim == 2 and value.dtype.kind in "bf":
            for label, M in [(name, value), (f"{name}'", value.T)]:
                if len(M) == rows and M.shape[1] > 1:
                    yield label, M.astype(float)


def _row(tr: Struct, name: str) -> Matrix:
    return vector(tr[name], f"tr.{name}")


def _is_its_run(net: Network, tr: Struct, T: Matrix, Y: Matrix) -> bool:
    """Whether the record's training error is that of these outputs on these targets."""
    chosen = _row(tr, "trainInd").astype(int) - 1
    if sum(len(_row(tr, name)) for name in _SETS) != T.shape[1]:
        return False
    best = _row(tr, "perf")[int(_row(tr, "best_epoch")[0])]
    return bool(np.isclose(nn.perform(net, T[:, chosen], Y[:, chosen]), best, 1e-6, 1e-24))


def _trained_again(net: Network, tr: Struct, P: Matrix, T: Matrix) -> tuple[bool, str]:
    again = nn.revert(net)
    again.divideFcn = "divideind"
    for name in _SETS:
        again.divideParam[name] = tr[name]
    again, record = nn.train(again, P, T, nargout=2, verbose=False)
    here, there = np.ravel(record.perf), _row(tr, "perf")
    gap = np.abs(nn.getwb(again) - nn.getwb(net)).max()
    text = f"{len(here) - 1} epochs of {net.trainFcn} (MATLAB: {len(there) - 1}). "
    text += f"The weights differ by at most {gap:.1g}."
    if len(here) == len(there) and gap <= _ALIKE * np.abs(nn.getwb(net)).max():
        return True, text
    both = min(len(here), len(there))
    alike = int(np.cumprod(np.isclose(here[:both], there[:both], 1e-6, 0)).sum())
    if not alike:
        return False, f"{text} The run did not start from the saved starting weights."
    text += f" The errors agree to six digits up to epoch {alike - 1}; long runs magnify rounding."
    return False, text


def _findings(net: Network, variables: Named) -> Iterator[tuple[bool, str]]:
    """The file does not say which variables are the data, so the numbers must show it."""
    model = model_of(net)
    if model.input_depth() or model.layer_depth() or not model.is_configured():
        return
    records = [
        value
        for value in variables.values()
        if isinstance(value, Struct) and {*_SETS, "perf", "best_epoch"} <= vars(value).keys()
    ]
    answers = dict(_with_rows(variables, sum(model.output_sizes())))
    for inputs, P in _with_rows(variables, sum(model.input_sizes())):
        Y = net(P)
        fitting = {name: T for name, T in answers.items() if T.shape == Y.shape}
        for name, stored in fitting.items():
            if np.allclose(stored, Y, 1e-9, 1e-12, equal_nan=True):
                gap = np.nanmax(np.abs(stored - Y))
                yield True, f"simulated on {inputs}: it gives {name} to {gap:.1g}."
                break
        for tr, (name, T) in product(records, fitting.items()):
            if _is_its_run(net, tr, T, Y):
                records = []
                agrees, text = _trained_again(net, tr, P, T)
                yield agrees, f"trained again on {inputs} and {name}: {text}"
                break


def replay(path: Path) -> bool:
    """Print what was found, and return whether all of it agrees."""
    try:
        loaded = nn.load(path)
    except ValueError as error:
        raise PortError(str(error)) from None
    variables: Named = _flattened(dict(loaded)) if isinstance(loaded, dict) else {}
    networks = {name: net for name, net in variables.items() if isinstance(net, Network)}
    if not networks:
        raise PortError(f"{path}: it holds no network")
    verdicts = []
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # most candidates are not the network's data
        for name, net in networks.items():
            for agrees, text in _findings(net, variables):
                verdicts.append(agrees)
                print(f"{name}, {text}")
    if not verdicts:
        raise PortError(
            f"{path}: no variable holds outputs or a training error of {' or '.join(networks)}. "
            "A replay needs a network without delays, its inputs, and either its outputs or its "
            "targets and tr. In MATLAB: [net,tr] = train(net,x,t); y = net(x); save run.mat"
        )
    return all(verdicts)

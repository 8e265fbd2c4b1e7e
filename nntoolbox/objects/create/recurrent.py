"""Elman and Hopfield networks."""

from dataclasses import replace

import numpy as np

from ...classic.hopfield import solvehop
from ...layers.starting import Rng
from ..data.arguments import Argument, signal
from ..network import Network, model_of
from ..parameters import function_of
from .common import (
    add_loops,
    designed,
    in_either_form,
    plain_layers,
    started,
)


def newelm(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """An Elman network: each hidden layer also reads its own output of one time earlier.

    MATLAB: ``net = newelm(PR, [S1 ... SL], {TF1 ... TFL}, BTF, BLF, PF)`` (release 4),
    ``net = newelm(P, T, [S1 ...], TF, BTF, ...)`` (release 6).

    Only a sequence, as from ``con2seq``, has earlier times. The columns of a matrix do not.

    Parameters
    ----------
    P, T : array_like
    *args
        As for ``newff``, but the trainer is ``'traingdx'`` by default. Its gradient goes back
        through time in release 7, and in release 6 once you assign ``trainFcn``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newelm([[0, 1]], [3, 1], ['tansig', 'purelin']).LW[0, 0].shape
    (3, 3)
    """
    net = _looped("newelm", P, T, args, rng)
    model_of(net).is_static = not model_of(net).release.is_always_exact
    return net


def _looped(name: str, P: Argument, T: Argument, rest: tuple[Argument, ...], rng: Rng) -> Network:
    model = model_of(net := in_either_form(name, P, T, rest))
    add_loops(model, (1,), function_of(model.biases[0].learning))
    return started(net, rng)


def newlrn(P: Argument, T: Argument, *args: Argument, rng: Rng = None) -> Network:
    """A layer-recurrent network: ``newelm``'s wiring, trained by ``trainlm``.

    MATLAB: ``net = newlrn(P, T, S, TF, BTF, ...)``, ``net = newlrn(PR, S, TF, BTF, ...)``.

    Parameters
    ----------
    P, T : array_like or cell
    *args
        As for ``newff``.
    rng : numpy.random.Generator or int, optional
        Draw from this and leave the shared stream alone.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> newlrn([[0, 1, 2]], [[3, 5, 4]], 3).layerWeights[0, 0].delays
    array([[1.]])
    """
    return _looped("newlrn", P, T, args, rng)


def newhop(T: Argument) -> Network:
    """A Hopfield network with the given stable states, as from ``solvehop``.

    MATLAB: ``net = newhop(T)``.

    It has no input. ``sim(net, Q, [], A)`` takes one step from the Q columns of A, and
    ``sim(net, (Q, TS), [], A)`` gives a cell of TS steps.

    Parameters
    ----------
    T : array_like (S, Q)
        One state in each column, usually of 1 and -1. 1-D is one state.

    Returns
    -------
    net : Network

    Examples
    --------
    >>> sim(newhop([[1, -1], [-1, 1]]), (1, 20), [], [0.3, -0.1])[0, -1].T
    array([[ 1., -1.]])
    """
    W, B = solvehop(signal(T, "T", np.size(T)).matrix)  # type: ignore[arg-type]
    net = plain_layers("newhop", np.array([[0.0, 1.0]]), [len(W)])
    model = model_of(net)
    model.inputs, model.input_weights = [], {}
    model.layer_weights[0, 0] = replace(model.new_weight(), delays=(1,))
    return designed(net, W, B)

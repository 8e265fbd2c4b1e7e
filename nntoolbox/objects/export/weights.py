"""``plain_weights``: a plan whose scaling has gone into its layers."""

from dataclasses import replace

import numpy as np

from ...core.checks import Matrix
from ..data.arguments import spans
from ..network import Network
from .plan import Layer, Scaling, Term, plan_of


def _after(scaling: Scaling, term: Term) -> tuple[Term, Matrix]:
    """A term that reads the scaling's source in its place, and what the bias gains."""
    blocks = term.W.reshape(len(term.W), len(term.delays), len(scaling.rows))
    W = np.zeros((*blocks.shape[:2], scaling.width))
    np.add.at(W.T, scaling.rows, (blocks * scaling.gain.T).T)
    shift = blocks.sum(axis=1) @ (scaling.origin - scaling.offset * scaling.gain)
    return term._replace(W=W.reshape(len(W), -1), source=scaling.source), shift


def _as_layer(name: str, scalings: list[Scaling]) -> Layer:
    """One above the other."""
    sizes = [len(scaling.rows) for scaling in scalings]
    places = np.eye(sum(sizes))
    parts = [_after(s, Term(places[:, rows], s.name)) for s, rows in zip(scalings, spans(sizes))]
    return Layer(name, [term for term, _ in parts], np.sum([b for _, b in parts], axis=0))


def _folded(layer: Layer, scalings: dict[str, Scaling]) -> Layer:
    terms: dict[object, Term] = {}
    for place, term in enumerate(layer.terms):
        if term.source in scalings:
            term, shift = _after(scalings[term.source], term)
            layer = replace(layer, b=layer.b + shift)
        key = term[1:] if layer.is_weighted_sum else place
        terms[key] = term._replace(W=term.W + terms[key].W) if key in terms else term
    return replace(layer, terms=[*terms.values()])


def plain_weights(net: Network) -> list[Layer]:
    """A network's layers for raw inputs and outputs, with scaling and dropped rows folded in.

    MATLAB: none; ``net.IW``, ``net.LW`` and ``net.b`` are for scaled data.

    Scaling that a layer cannot absorb, as after a ``tansig`` output or before a distance, is a
    ``purelin`` layer of its own. The weights are for inputs without NaN.

    Parameters
    ----------
    net : Network
        It is not changed.

    Returns
    -------
    layers : list
        The last gives the output. A layer that is ``f(W @ a + b)`` of the one before unpacks as
        ``W, b, f``: (S, R), (S, 1) and a name. Any other refuses to. Each has a ``name``, ``b``,
        ``transferFcn``, ``netInputFcn`` and ``terms``. A term has ``W``, ``weightFcn``, ``delays``
        and a ``source``, which is a layer's name, or ``'x'`` for all the inputs.

    Examples
    --------
    >>> net = newff([[10, 20, 30]], [[100, 400, 900]], 3)
    >>> (W1, b1, f1), (W2, b2, f2) = plain_weights(net)
    >>> f1, f2, np.allclose(W2 @ np.tanh(W1 * 25 + b1) + b2, net(25))
    ('tansig', 'purelin', True)
    """
    _, inputs, layers, outputs = plan_of(net)
    unfit = {term.source for layer in layers if not layer.is_weighted_sum for term in layer.terms}
    kept = [s for s in inputs if s.name in unfit and (s.scales or not s.takes_all)]
    folded = {s.name: s for s in inputs if all(s is not other for other in kept)}
    layers = [*(_as_layer(s.name, [s]) for s in kept), *(_folded(one, folded) for one in layers)]
    last, (y, *others) = layers[-1], outputs
    is_read = any(term.source == last.name for layer in layers for term in layer.terms)
    is_linear = last.is_weighted_sum and last.transferFcn == "purelin"
    if others or y.source != last.name:
        layers.append(_as_layer("y", outputs))
    elif is_linear and not is_read:
        last.terms = [term._replace(W=term.W[y.rows] * y.gain) for term in last.terms]
        last.b = (last.b[y.rows] - y.offset) * y.gain + y.origin
    elif y.scales or not y.takes_all:
        layers.append(_as_layer("y", outputs))
    names = ["x", *(layer.name for layer in layers)]
    return [replace(layer, follows=name) for layer, name in zip(layers, names)]

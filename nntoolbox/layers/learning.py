"""The learning functions: how one weight matrix or bias changes in one step.

They take checked W (S, R), P (R, Q) and A (S, Q). Each change is a sum over the samples, all taken
from the same W.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from ..core.checks import Matrix

# By the names of the long call form: W, P, N, A, E, gW, gA and D. U is uniform draws shaped like A.
Signals = Mapping[str, Matrix]
Settings = Mapping[str, float]
Kept = dict[str, Matrix | float]  # a rule's memory, which it changes


class Rule(NamedTuple):
    change: Callable[[Signals, Settings, Kept], Matrix]
    reads: tuple[str, ...]
    defaults: Settings


def hebb(P: Matrix, A: Matrix, lr: float) -> Matrix:
    """Each weight grows with its input times its output."""
    return lr * A @ P.T


def hebb_with_decay(W: Matrix, P: Matrix, A: Matrix, lr: float, dr: float) -> Matrix:
    """The decay counts once, however many samples there are."""
    return hebb(P, A, lr) - dr * W


def instar(W: Matrix, P: Matrix, A: Matrix, lr: float) -> Matrix:
    """Each row moves towards the inputs, in proportion to its output."""
    return lr * (A @ P.T - A.sum(axis=1, keepdims=True) * W)


def outstar(W: Matrix, P: Matrix, A: Matrix, lr: float) -> Matrix:
    """Each column moves towards the outputs, in proportion to its input."""
    return instar(W.T, A, P, lr).T


def kohonen(W: Matrix, P: Matrix, A: Matrix, lr: float) -> Matrix:
    """The instar rule, with every output that is not 0 counted as 1."""
    return instar(W, P, (A != 0).astype(float), lr)


def shortened(P: Matrix) -> Matrix:
    """The inputs of the normalised perceptron rule: each column p over sqrt(1 + |p|**2)."""
    return P / np.sqrt(1 + (P * P).sum(axis=0))


def conscience(shares: Matrix) -> Matrix:
    """The biases, e/share, of neurons that have won these shares of the samples.

    The function is its own inverse, so it also gives the shares that biases stand for.
    """
    return np.exp(1 - np.log(shares))


def _conscience(s: Signals, lp: Settings, kept: Kept) -> Matrix:
    wins = s["A"].sum(axis=1, keepdims=True) / s["A"].shape[1]
    shares = (1 - lp["lr"]) * conscience(s["W"]) + lp["lr"] * wins
    return conscience(shares) - s["W"]


def _momentum(s: Signals, lp: Settings, kept: Kept) -> Matrix:
    plain = lp["lr"] * s["gW"]
    kept["dw"] = change = lp["mc"] * kept.get("dw", plain) + (1 - lp["mc"]) * plain
    return change


def map_phase(step: float, widest: float, lp: Settings) -> tuple[float, float]:
    """The distance below which neurons are neighbours, and the rate, at a step of ``learnsom``."""
    if step < lp["order_steps"]:
        left = 1 - step / lp["order_steps"]
        lr = lp["tune_lr"] + (lp["order_lr"] - lp["tune_lr"]) * left
        return 1.00001 + (widest - 1) * left, lr
    return lp["tune_nd"] + 0.00001, lp["tune_lr"] * lp["order_steps"] / step


def _map(s: Signals, lp: Settings, kept: Kept) -> Matrix:
    if "step" not in kept:
        kept.update(step=0.0, nd_max=float(s["D"].max()))
    step, A = float(kept["step"]), s["A"]
    radius, lr = map_phase(step, float(kept["nd_max"]), lp)
    kept["step"] = step + 1
    active = np.flatnonzero(A.any(axis=1))
    near = (s["D"][:, active] < radius) @ A[active]
    return instar(s["W"], s["P"], (A + near) / 2, lr)


KEPT_SHARE = 0.9  # of the wins in an epoch of the batch map; the others are dropped at random


def neighbourhood_means(
    W: Matrix, sums: Matrix, counts: Matrix, D: Matrix, step: float, lp: Settings
) -> Matrix:
    """The batch map's new weights, from the sum and the number of the samples that each neuron won.

    A neuron's own count twice. Neurons with the same samples must get the same bits, so that the
    first of them wins: hence no BLAS, and the weights themselves rather than a change.
    """
    radius, (won,) = 1 + (lp["init_neighborhood"] - 1) * (1 - step / lp["steps"]), counts.nonzero()
    shares = (D[:, won] <= radius).astype(float)
    shares[won, np.arange(len(won))] += 1
    totals = (shares @ counts[won])[:, np.newaxis]
    means = np.einsum("sk,kr->sr", shares, sums[won]) / np.where(totals, totals, 1)
    return np.where(totals, means, W)


def _batch_map(s: Signals, lp: Settings, kept: Kept) -> Matrix:
    step, A = float(kept.get("step", 0)), s["A"] * (s["U"] < KEPT_SHARE)
    kept["step"] = step + 1
    return neighbourhood_means(s["W"], A @ s["P"].T, A.sum(axis=1), s["D"], step, lp) - s["W"]


def _lvq1(s: Signals, lp: Settings, kept: Kept) -> Matrix:
    return instar(s["W"], s["P"], np.where(s["gA"].any(axis=0), -s["A"], s["A"]), lp["lr"])


def _lvq2(s: Signals, lp: Settings, kept: Kept) -> Matrix:
    N, gA, pulls = s["N"], s["gA"], np.zeros_like(s["N"])
    if len(N) < 2:
        raise ValueError("learnlv2 needs two neurons or more")
    samples = np.arange(N.shape[1])
    first, second = np.argsort(-N, axis=0, kind="stable")[:2]
    with np.errstate(invalid="ignore"):  # 0/0, for a sample on both neurons, is in no window
        in_window = N[first, samples] / N[second, samples] > (1 - lp["window"]) / (1 + lp["window"])
    acts = in_window & (np.abs(gA[first, samples]) == np.abs(gA[second, samples]))
    pulls[first, samples] = np.where(gA[first, samples] == 0, 1.0, -1.0) * acts
    pulls[second, samples] = -pulls[first, samples]
    return instar(s["W"], s["P"], pulls, lp["lr"])


def _associative(rule: Callable[[Matrix, Matrix, Matrix, float], Matrix], lr: float) -> Rule:
    return Rule(
        lambda s, lp, _: rule(s["W"], s["P"], s["A"], lp["lr"]), ("W", "P", "A"), {"lr": lr}
    )


RULES = {
    "learnp": Rule(lambda s, lp, _: s["E"].dot(s["P"].T), ("P", "E"), {}),
    "learnpn": Rule(lambda s, lp, _: s["E"] @ shortened(s["P"]).T, ("P", "E"), {}),
    "learnwh": Rule(lambda s, lp, _: hebb(s["P"], s["E"], lp["lr"]), ("P", "E"), {"lr": 0.01}),
    "learnh": Rule(lambda s, lp, _: hebb(s["P"], s["A"], lp["lr"]), ("P", "A"), {"lr": 0.01}),
    "learnhd": Rule(
        lambda s, lp, _: hebb_with_decay(s["W"], s["P"], s["A"], lp["lr"], lp["dr"]),
        ("W", "P", "A"),
        {"lr": 0.1, "dr": 0.01},
    ),
    "learnis": _associative(instar, 0.5),
    "learnos": _associative(outstar, 0.5),
    "learnk": _associative(kohonen, 0.01),
    "learncon": Rule(_conscience, ("W", "A"), {"lr": 0.001}),
    "learngd": Rule(lambda s, lp, _: lp["lr"] * s["gW"], ("gW",), {"lr": 0.01}),
    "learngdm": Rule(_momentum, ("gW",), {"lr": 0.01, "mc": 0.9}),
    "learnsom": Rule(
        _map,
        ("W", "P", "A", "D"),
        {"order_lr": 0.9, "order_steps": 1000.0, "tune_lr": 0.02, "tune_nd": 1.0},
    ),
    "learnsomb": Rule(
        _batch_map, ("W", "P", "A", "D", "U"), {"init_neighborhood": 3.0, "steps": 100.0}
    ),
    "learnlv1": Rule(_lvq1, ("W", "P", "A", "gA"), {"lr": 0.01}),
    "learnlv2": Rule(_lvq2, ("W", "P", "N", "gA"), {"lr": 0.01, "window": 0.25}),
}

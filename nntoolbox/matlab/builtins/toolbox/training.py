"""What ported code gives a trainer as ``plot=``, so that it draws as the original did."""

import math

import numpy as np

from ....core.containers import Value
from ....core.releases import release_for
from ....objects.model import Model
from ....objects.network import model_of
from ....objects.parameters import function_of, training_settings
from ....plots.live import Plot, Request, draw_as_release_4, draw_errors
from ....plots.scripted import draw_apart
from ...language.values import numeric
from ...registry import helper


@helper
def like_matlab(TP: Value | None = None) -> Request:
    """As a trainer's ``plot=``: draw in the current figure, once something looks at it.

    Give it ``trainp``'s TP, because that drew its errors unless disp_freq was negative.

    Examples
    --------
    >>> results = trainp([[0, 0]], 0, np.eye(2), [[0, 1]], verbose=False, plot=like_matlab(1))
    >>> matlab.get(matlab.gca(), 'YScale')
    'log'
    """
    only_errors = TP is not None and not np.any(numeric(TP).ravel()[:1] < 0)
    return Request(camera=draw_errors if only_errors else None)


@helper
def draws_training(net: Value | None = None) -> Plot:
    """As ``train``'s ``plot=``: draw this network's error if MATLAB did. It did so with each
    progress line, until release 6 brought a window of controls in its place. Without the network,
    only the release decides.

    Examples
    --------
    >>> draws_training(feedforwardnet(2))
    False
    """
    draws = not release_for(4).has_window if net is None else _draws(model_of(net))
    return draws and Request(draw_apart, draw_as_release_4)


def _draws(model: Model) -> bool:
    if model.release.has_window or not function_of(model.performance):
        return False
    return math.isfinite(float(training_settings(model.training).get("show", math.nan)))

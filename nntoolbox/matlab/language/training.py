"""Whether ``train`` drew."""

import math

from ...core.containers import Value
from ...objects.network import model_of
from ...objects.parameters import training_settings
from ..registry import helper


@helper
def draws_training(net: Value) -> bool:
    """Whether MATLAB's ``train`` drew this network's error: it did so with each progress line,
    until release 6 brought a window of controls in its place.

    Examples
    --------
    >>> draws_training(newff([[0, 1]], [1])), draws_training(feedforwardnet(2))
    (True, False)
    """
    model = model_of(net)
    if model.release.has_window:
        return False
    return math.isfinite(float(training_settings(model.training).get("show", math.nan)))

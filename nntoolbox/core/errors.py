"""The error for what MATLAB would have done and this package does not, and the one way to warn."""

import os
import sys
import warnings

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


class Unsupported(ValueError):
    """A limit of ours, and no fault of the script. A ported ``catch`` lets it through."""


def reworded(error: ValueError, message: str) -> ValueError:
    """The error in other words. A limit of ours stays one."""
    return (Unsupported if isinstance(error, Unsupported) else ValueError)(message)


def warn(message: str, category: type[Warning] = UserWarning) -> None:
    """Warn at the user's own line, however deep the call is."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_code.co_filename.startswith(_PACKAGE):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, category, stacklevel=level)

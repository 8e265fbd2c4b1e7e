"""The network object of 1998 on, with its scaling and scoring."""

from . import saved  # noqa: F401  (it tells load and save about networks)

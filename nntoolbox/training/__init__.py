"""The one training loop, for any kind of network.

An ``objective`` is what is lowered, and ``objectives`` holds those of networks. One of the
``rules`` steps through it, the ``loop`` records each epoch and tests for a stop, and the ``driver``
adds observers, the callback, Ctrl-C and the warning of divergence.
"""

from .driver import DivergenceWarning, Epoch, interrupted_result

__all__ = ["DivergenceWarning", "Epoch", "interrupted_result"]

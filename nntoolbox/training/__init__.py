"""The one training loop, its update rules, and what observes it."""

from .session import DivergenceWarning, Epoch, interrupted_result

__all__ = ["DivergenceWarning", "Epoch", "interrupted_result"]

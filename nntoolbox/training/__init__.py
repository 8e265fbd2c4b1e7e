"""The one training loop, its update rules, and what observes it."""

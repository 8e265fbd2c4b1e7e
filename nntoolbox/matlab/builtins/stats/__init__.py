"""Statistics and random numbers."""

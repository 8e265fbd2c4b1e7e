"""The functions that make networks, one module for each family."""

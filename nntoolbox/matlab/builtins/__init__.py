"""MATLAB's own functions, by topic."""

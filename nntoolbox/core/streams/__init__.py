"""MATLAB's random streams."""

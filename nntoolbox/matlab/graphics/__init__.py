"""MATLAB's drawing functions."""

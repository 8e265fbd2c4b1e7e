"""Pieces of Python text: expressions, names and the layout of lines."""

"""Cells, structs and the kinds of value."""

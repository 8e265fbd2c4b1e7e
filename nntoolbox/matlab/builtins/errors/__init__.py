"""Raising, catching and wording errors."""

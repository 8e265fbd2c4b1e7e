"""MATLAB to Python.

``syntax`` parses a file, ``analysis`` works out what can be proved of it, ``translate`` turns it
into lines, and ``emit`` lays those out. ``program`` ties the files together, for one of the
``commands``.
"""

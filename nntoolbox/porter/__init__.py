"""MATLAB to Python.

A file goes through ``source`` (text), ``reading`` (a ``tree``) and ``statements`` (lines of
Python, guided by what ``knowledge`` can prove). ``program`` ties the files together.
"""

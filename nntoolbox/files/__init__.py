"""Data files: MAT-files, text and spreadsheets."""

from .loading import is_mat_file, load, stored_variables, variable_name
from .mat.classes import register_class, register_functions
from .mat.stored import Stored
from .saving import TEXT_SUFFIXES, save
from .sheets.reading import xlsread
from .sheets.writing import xlswrite

__all__ = [
    "TEXT_SUFFIXES",
    "Stored",
    "is_mat_file",
    "load",
    "register_class",
    "register_functions",
    "save",
    "stored_variables",
    "variable_name",
    "xlsread",
    "xlswrite",
]

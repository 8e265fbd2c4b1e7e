"""Data files: MAT-files, text and spreadsheets."""

from .loading import is_mat_file, load, stored_variables, variable_name
from .mat.classes import register_class, register_foreign_class, register_functions
from .mat.instances import Instance
from .mat.reader import read_field
from .mat.stored import Stored
from .saving import TEXT_SUFFIXES, save
from .sheets.reading import xlsread
from .sheets.writing import xlswrite

__all__ = [
    "TEXT_SUFFIXES",
    "Instance",
    "Stored",
    "is_mat_file",
    "load",
    "read_field",
    "register_class",
    "register_foreign_class",
    "register_functions",
    "save",
    "stored_variables",
    "variable_name",
    "xlsread",
    "xlswrite",
]

"""Errors of Python and NumPy in MATLAB's terms. They count from 0 and name their own operators."""

import re

from .messages import ScriptError

_SHAPE = r"\(([\d, ]*)\)"
# What the error says, and what to say for it. Each group that is a shape is rewritten as 2x3.
_WORDINGS = {
    r"index (\d+) is out of bounds for (?:axis \d with )?size (\d+)": (
        "the subscript {next} is past the end ({1})"
    ),
    r"index -\d+ is out of bounds for (?:axis \d with )?size (\d+)": (
        "a subscript is outside the matrix, whose length that way is {0}"
    ),
    r"string index out of range": "a subscript is past the end of the text",
    r"boolean index did not match.*? is (\d+) but.*? is (\d+)": (
        "the mask has {1} elements, where the matrix has {0}"
    ),
    rf"value array of shape {_SHAPE} could not be broadcast to indexing result of shape {_SHAPE}": (
        "a {0} value cannot be assigned to a {1} part"
    ),
    rf"could not broadcast input array from shape {_SHAPE} into shape {_SHAPE}": (
        "a {0} value cannot be assigned to a {1} part"
    ),
    r"setting an array element with a sequence|setting single item of array": (
        "several values cannot be assigned to one element"
    ),
    rf"could not be broadcast together with shapes {_SHAPE} {_SHAPE}": (
        "the sizes {0} and {1} do not agree"
    ),
    r"^matmul:": "matrix product: the inner sizes do not agree (.* multiplies element by element)",
    rf"shapes {_SHAPE} and {_SHAPE} not aligned": (
        "matrix product (.* multiplies element by element): the sizes {0} and {1} do not agree"
    ),
    r"'StructArray' object has no attribute '(\w+)'": (
        ".{0} gives several values here; join them as in [s.{0}]"
    ),
    r"'NoneType'": "a variable or argument on this line has no value",
    r"object has no attribute '(\w+)'": ".{0} needs a struct, but this value is not one",
    r"^name '(\w+)' is not defined|local variable '(\w+)'": "{0} has no value",
    r"takes .*positional arguments? but (\d+)": "too many arguments ({0}) for this function",
    r"missing \d+ required positional arguments?: (.*)": "not enough arguments: no value for {0}",
    r"maximum recursion depth": "functions call each other too deeply; does the recursion end?",
    rf"Unable to allocate .* with shape {_SHAPE}": "out of memory for a {0} matrix",
}


def in_matlab_terms(error: BaseException) -> str:
    text = str(error)
    if isinstance(error, ScriptError):
        return text
    for pattern, wording in _WORDINGS.items():
        if match := re.search(pattern, text):
            found = [group for group in match.groups() if group is not None]
            if _SHAPE in pattern:
                found = [_size(shape) for shape in found]
            return wording.format(*found, next=int(found[0]) + 1 if "{next}" in wording else 0)
    return text or ("out of memory" if isinstance(error, MemoryError) else type(error).__name__)


def _size(shape: str) -> str:
    lengths = re.findall(r"\d+", shape)
    return "x".join(["1"] * (2 - len(lengths)) + lengths)

"""The text arguments of the functions that read and write data files."""

import numpy as np

from ....core.containers import Value, is_cell
from ..text.formatting import sprintf

_NAMED_MARKS = {"tab": "\t", "space": " ", "comma": ",", "semi": ";", "semicolon": ";", "bar": "|"}


def unescaped(text: Value, what: str) -> str:
    """With ``\\t`` and its kin turned into their characters."""
    if not isinstance(text, str):
        if isinstance(text, np.ndarray) and not text.size:
            return ""
        raise TypeError(f"{what} must be text")
    return sprintf(text.replace("%", "%%"))


def delimiter_from(text: Value) -> str:
    mark = unescaped(text, "the delimiter")
    return _NAMED_MARKS.get(mark.lower(), mark)


def words_from(value: Value, what: str) -> list[str]:
    """One text, or those of a cell array. Empty ones are left out."""
    items = value.ravel("F") if isinstance(value, np.ndarray) and is_cell(value) else [value]
    return [word for item in items if (word := unescaped(item, what))]

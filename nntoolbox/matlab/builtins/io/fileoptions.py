"""The name-value options of the functions that read and write data files."""

from collections.abc import Sequence

import numpy as np

from ....core.containers import Value, is_cell
from ....core.errors import Unsupported
from ...registry import FormCheck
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


class Options:
    """The options that ``function`` knows, in any letter case."""

    def __init__(self, function: str, names: str) -> None:
        self.function, self.names = function, names.split()

    def knows(self, name: Value) -> bool:
        return isinstance(name, str) and name.lower() in map(str.lower, self.names)

    def _refusal(self, name: Value) -> str:
        return f"{self.function} has no option {name!r} here; use only {', '.join(self.names)}"

    def read(self, args: Sequence[Value]) -> dict[str, Value]:
        """By their names in lower case."""
        for name in args[::2]:
            if not self.knows(name):
                raise Unsupported(self._refusal(name))
        if len(args) % 2:
            raise ValueError(f"the option {args[-1]!r} of {self.function} needs a value")
        return {str(name).lower(): value for name, value in zip(args[::2], args[1::2])}

    def check(self, first: int) -> FormCheck:
        """For pairs that end the call, and start at the argument ``first`` or later."""

        def check(texts: Sequence[str | None], nargout: int) -> str | None:
            for name in texts[first:][-2::-2]:
                if name is not None and not self.knows(name):
                    return self._refusal(name)
            return None

        return check

"""The names of one Python module, and its imports."""

import builtins
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from keyword import iskeyword

from ..analysis.lattice import Known
from .code import Code, call, literal
from .layout import STRING, WIDTH, Line

_WORDS = re.compile(rf"{STRING}|(?<![\w.])([A-Za-z_]\w*)(?![\w=])")
_TAKEN_MODULES = sys.stdlib_module_names | {
    "nntoolbox", "numpy", "scipy", "matplotlib", "cycler", "dateutil", "packaging", "six",
}  # fmt: skip


def module_name(stem: str) -> str:
    """A function file's name in Python, where it must not hide a module that NumPy needs."""
    return f"{stem}_" if iskeyword(stem) or stem in _TAKEN_MODULES else stem


@dataclass
class Names:
    """The names of one Python module. The script's variables keep theirs; imports give way."""

    variables: set[str]
    _imports: dict[tuple[str, str], str] = field(default_factory=dict)
    _temporaries: dict[str, str] = field(default_factory=dict)
    _given: set[str] = field(default_factory=set)

    def variable(self, name: str) -> str:
        if not iskeyword(name):
            return name
        while (name := f"{name}_") in self.variables:
            pass
        return name

    def keywords(self, values: dict[str, str]) -> list[str]:
        """As a call's arguments, in order. A name such as lambda cannot be a keyword in Python."""
        return [
            f"**{{{literal(name)}: {text}}}" if iskeyword(name) else f"{name}={text}"
            for name, text in values.items()
        ]

    def fresh(self, name: str) -> str:
        """A name for a temporary value, which is no variable's or function's."""
        if name not in self._temporaries:
            self._temporaries[name] = self._unused(name)
        return self._temporaries[name]

    def _unused(self, name: str) -> str:
        while name in self.variables or name in self._given or iskeyword(name):
            name += "_"
        self._given.add(name)
        return name

    def use(self, module: str, name: str = "", alias: str = "") -> str:
        """The name here of something from ``module``; with no ``name``, of NumPy itself."""
        if (module, name) not in self._imports:
            alias = alias or name or "np"
            if module != "builtins" and hasattr(builtins, alias):
                alias += "_"
            self._imports[module, name] = self._unused(alias)
        return self._imports[module, name]

    def helper(self, name: str) -> str:
        """Something of ``nntoolbox.matlab``. Its max and sum must not hide Python's."""
        if hasattr(builtins, name):
            return f"{self.use('nntoolbox', 'matlab')}.{name}"
        return self.use("nntoolbox.matlab", name)

    def helped(self, name: str, known: Known, *args: object) -> Code:
        return Code(call(self.helper(name), *args), known)

    def numpy(self, name: str) -> str:
        return f"{self.use('numpy')}.{name}"

    def python(self, name: str) -> str:
        return self.use("builtins", name)

    def needed(self, lines: Iterable[Line]) -> dict[str, list[str]]:
        """The imports of these lines, by module. Code that was tried and dropped needs none."""
        words = {word for line in lines if line.is_code for word in _WORDS.findall(line.text)}
        needed: dict[str, list[str]] = {}
        for (module, name), alias in sorted(self._imports.items()):
            if alias in words and not (module == "builtins" and alias == name):
                needed.setdefault(module, []).append(
                    name if alias == name else f"{name} as {alias}"
                )
        return needed


def import_line(module: str, names: list[str]) -> str:
    if module == "numpy":
        return f"import numpy{names[0]}"
    line = f"from {module} import {', '.join(names)}"
    return line if len(line) <= WIDTH else f"from {module} import ({', '.join(names)})"

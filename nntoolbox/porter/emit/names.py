"""The names of one Python module, and its imports."""

import builtins
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from keyword import iskeyword

from ..analysis.lattice import Known
from .code import Code, call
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
    _given: set[str] = field(default_factory=set)

    def variable(self, name: str) -> str:
        if not iskeyword(name):
            return name
        while (name := f"{name}_") in self.variables:
            pass
        return name

    def fresh(self, name: str) -> str:
        """A name for a temporary value, which is no variable's."""
        while name in self.variables or iskeyword(name):
            name += "_"
        return name

    def use(self, module: str, name: str = "") -> str:
        """The name here of something from ``module``; with no ``name``, of NumPy itself."""
        if (module, name) not in self._imports:
            alias = name or "np"
            if module != "builtins" and hasattr(builtins, alias):
                alias += "_"
            while self.fresh(alias) != alias or alias in self._given:
                alias += "_"
            self._imports[module, name] = alias
            self._given.add(alias)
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

"""Write what follows from the registry of built-ins: python scripts/generate.py

That is ``nntoolbox/__init__.pyi`` and ``nntoolbox/matlab/__init__.py``, whose names are spelt out
for editors and type checkers, and ``docs/reference/builtins.md``. A test fails while one is
out of date.
"""

import importlib
import pkgutil
import sys
import textwrap
import types
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = "nntoolbox.matlab"
_HEAD = '''"""MATLAB's own operators and functions, for ported scripts. They need no parser.

Each follows MATLAB where NumPy differs. ``language.values`` describes how values are held.
"""

# Written by scripts/generate.py from the registry.
# ruff: noqa: I001
# fmt: off

from typing import TYPE_CHECKING

if TYPE_CHECKING:'''
_LAZILY = '''else:
    def __getattr__(name: str) -> object:
        """Importing everything would take longer than most scripts take to run."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .registry import exported
        return globals().setdefault(name, exported(name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
'''
_OF_THE_TOOLBOX = ("mse", "minmax")  # documented as importable from nntoolbox.matlab too


def _wrapped(start: str, words: list[str], end: str, indent: str = "    ") -> str:
    return textwrap.fill(f"{start}{', '.join(words)}{end}", 100, subsequent_indent=indent)


def _text(start: str, words: list[str], end: str = "") -> str:
    """The words as one string literal."""
    text = f'{start}"""{" ".join(words)}"""{end}'
    return textwrap.fill(text, 100, subsequent_indent=" " * 8, break_long_words=False)


def _grouped(homes: dict[str, str]) -> list[tuple[str, list[str]]]:
    """Each module, relative to the package, with its names."""
    groups: dict[str, list[str]] = {}
    for name, home in sorted(homes.items()):
        relative = home[len(PACKAGE) :] if PACKAGE in home else "." + home[len("nntoolbox") :]
        groups.setdefault(relative, []).append(name)
    return sorted(groups.items())


def _table(name: str, remark: str, homes: dict[str, str]) -> str:
    rows = [_text(f'    "{home}": ', names, ",") for home, names in _grouped(homes)]
    return "\n".join([f"{name} = {{  # {remark}", *rows, "}"])


def _registering(function: object, modules: list[types.ModuleType]) -> str:
    """The module that declares a built-in, whose function may lie below the package."""
    if function.__module__.startswith(PACKAGE):
        return function.__module__
    return next(m.__name__ for m in modules if vars(m).get(function.__name__) is function)


def _stub() -> str:
    from nntoolbox.catalogue import PUBLIC

    homes: dict[str, list[str]] = {}
    for name, entry in PUBLIC.items():
        homes.setdefault(entry.home, []).append(name)
    lines = [
        "# Written by scripts/generate.py from the catalogue.",
        "# ruff: noqa: I001",
        "# fmt: off",
    ]
    for home, names in homes.items():  # some editors see only what a stub imports "as" itself
        lines.append(_wrapped(f"from .{home} import (", [f"{n} as {n}" for n in names], ")"))
    names = _wrapped("__all__ = [", [f'"{name}"' for name in sorted(PUBLIC)], "]")
    return "\n".join([*lines, "", "__version__: str", names, ""])


def generated() -> dict[Path, str]:
    found = pkgutil.walk_packages([str(ROOT / "nntoolbox" / "matlab")], f"{PACKAGE}.")
    modules = [importlib.import_module(module.name) for module in found]
    import nntoolbox
    from nntoolbox.catalogue import PUBLIC
    from nntoolbox.matlab.registry import BUILTINS, DECLARED, HELPERS

    own = {name: entry for name, entry in DECLARED.items() if entry.module == PACKAGE}
    toolbox = {name.lower(): BUILTINS[name.lower()] for name, row in PUBLIC.items() if row.group}
    if twice := own.keys() & toolbox.keys():
        raise ValueError(f"the built-in {min(twice)} is also in the catalogue")
    entries = own | toolbox
    things = HELPERS | {name: getattr(nntoolbox, name) for name in _OF_THE_TOOLBOX}
    things |= {entry.name: entry.function for entry in own.values()}
    exported = {name: thing.__module__ for name, thing in things.items()}  # or its class's
    built_in = {name: _registering(entry.function, modules) for name, entry in own.items()}
    others = {name: home for name, home in exported.items() if built_in.get(name) != home}
    plots = {name: entry.signature.parameters.get("plot") for name, entry in entries.items()}
    trainers = sorted(name for name, plot in plots.items() if plot and plot.default is False)
    homes = [
        _table("_BUILT_IN", "where each is, by MATLAB name, if not in the catalogue", built_in),
        _table("_OTHERS", "what else the package exports", others),
        _text("_DRAW_IF_ASKED = ", trainers),
    ]
    imports = [
        _wrapped(f"    from {home} import (", names, ")", " " * 8)
        for home, names in _grouped(exported)
    ]
    names = _wrapped("__all__ = [", [f'"{name}"' for name in sorted(exported)], "]")

    groups: dict[str, list[str]] = {}
    for name, entry in sorted(entries.items()):
        groups.setdefault(entry.group, []).append(f"`{name}`")
    rows = [f"| {group} | {' '.join(words)} |" for group, words in sorted(groups.items())]
    page = [
        "# Functions that a ported script may call",
        "",
        "`help(nntoolbox.matlab.NAME)` gives the forms of each. The toolbox is in `nntoolbox`.",
        "A name that Python has taken is spelt as in `range_` or `print_figure`, and an alias is",
        "found under its usual name.",
        "[The language](matlab-language.md) has the constants and commands.",
        "",
        "| Kind | Names |",
        "|---|---|",
    ]
    return {
        ROOT / "nntoolbox/__init__.pyi": _stub(),
        ROOT / "nntoolbox/matlab/__init__.py": "\n".join(
            [_HEAD, *imports, _LAZILY, names, "", *homes, ""]
        ),
        ROOT / "docs/reference/builtins.md": "\n".join([*page, *rows, ""]),
    }


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")

"""Write what follows from the registry of built-ins: python scripts/generate.py

That is ``nntoolbox/__init__.pyi`` and ``nntoolbox/matlab/__init__.py``, whose names are spelt out
for editors and type checkers, and ``docs/builtins.md``. A test fails while one is out of date.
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
'''


def _wrapped(start: str, words: list[str], end: str) -> str:
    return textwrap.fill(f"{start}{', '.join(words)}{end}", 100, subsequent_indent="    ")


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
    lines += [_wrapped(f"from .{home} import (", names, ")") for home, names in homes.items()]
    names = _wrapped("__all__ = [", [f'"{name}"' for name in sorted(PUBLIC)], "]")
    return "\n".join([*lines, "", "__version__: str", names, ""])


def generated() -> dict[Path, str]:
    for module in pkgutil.walk_packages([str(ROOT / "nntoolbox" / "matlab")], f"{PACKAGE}."):
        importlib.import_module(module.name)
    from nntoolbox.matlab.registry import BUILTINS, HELPERS

    exported = HELPERS | {e.name: e.function for e in BUILTINS.values() if e.module == PACKAGE}
    homes: dict[str, list[str]] = {}
    for name, thing in sorted(exported.items()):
        home = thing.__module__  # an instance finds it on its class
        relative = home[len(PACKAGE) :] if PACKAGE in home else "." + home[len("nntoolbox") :]
        homes.setdefault(relative, []).append(name)
    imports = [
        _wrapped(f"from {home} import (", names, ")") for home, names in sorted(homes.items())
    ]
    imports.append("from .builtins.toolbox import public as _public  # noqa: F401")
    names = _wrapped("__all__ = [", [f'"{name}"' for name in sorted(exported)], "]")

    groups: dict[str, list[str]] = {}
    for name, entry in sorted(BUILTINS.items()):
        groups.setdefault(entry.group, []).append(f"`{name}`")
    rows = [f"| {group} | {' '.join(words)} |" for group, words in sorted(groups.items())]
    page = [
        "# Functions that a ported script may call",
        "",
        "`help(nntoolbox.matlab.NAME)` gives the forms of each. The toolbox is in `nntoolbox`.",
        "[porter.md](porter.md) lists the constants and commands.",
        "",
        "| Kind | Names |",
        "|---|---|",
    ]
    return {
        ROOT / "nntoolbox/__init__.pyi": _stub(),
        ROOT / "nntoolbox/matlab/__init__.py": "\n".join([_HEAD, *imports, "", names, ""]),
        ROOT / "docs/builtins.md": "\n".join([*page, *rows, ""]),
    }


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    # The old __init__.py is passed over, since it may name what has moved.
    package = sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
    package.__path__ = [str(ROOT / "nntoolbox" / "matlab")]
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")

"""Showing values in the command window."""

import sys

import numpy as np

from ...core.checks import describe
from ...core.containers import Handle, Record, Struct, StructArray, Value, is_cell
from ..language.values import Array, array, is_text, numeric, plainest
from ..registry import builtin, helper
from .arguments import rows_of, text_of
from .classes import class_
from .formatting import sprintf

_STYLES = {"short": "%.4f", "long": "%.15f", "shorte": "%.4e", "longe": "%.15e",
           "shortg": "%.5g", "longg": "%.15g", "bank": "%.2f"}  # fmt: skip
_settings = {"style": "short", "gap": "\n"}


def printable(text: str) -> str:
    """With escapes for what the terminal cannot show, so that a message never stops a run."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _brief(value: Value) -> str:
    """One line for a value inside a cell or a struct."""
    if isinstance(value, str):
        return printable(f"'{value}'")
    if isinstance(value, Handle):
        return repr(value)
    a = array(value)
    if a.dtype != object and a.shape == (1, a.size) and 0 < a.size <= 10:
        return f"[{' '.join(_lines(a)[0].split())}]"
    return (
        "[]" if a.shape == (0, 0) and not is_cell(a) else f"[{describe(a.shape)} {class_(value)}]"
    )


def _container_lines(value: Value) -> list[str]:
    a = array(value)
    if is_cell(a):
        return ["    " + "    ".join(map(_brief, row)) for row in a]
    if isinstance(value, Struct):
        width = max(map(len, vars(value)), default=0) + 4
        return [f"{name:>{width}}: {_brief(item)}" for name, item in vars(value).items()]
    if isinstance(value, StructArray):
        return [
            f"{describe(a.shape)} struct array with fields:",
            *(f"    {n}" for n in value.field_names),
        ]
    return [f"    {value!r}"]


def _lines(a: Array) -> list[str]:
    if a.dtype == object:
        return _container_lines(plainest(a))
    if is_text(a):
        return [*map(printable, rows_of(a))]
    a = numeric(a)
    finite = np.abs(a[np.isfinite(a)])
    largest, template = finite.max(initial=0), _STYLES[_settings["style"]]
    if (finite == np.floor(finite)).all() and largest < 1e9 and _settings["style"] != "bank":
        template = "%d"
    elif not 1e-3 <= largest < 1e3 and _settings["style"] in ("short", "long"):
        template = template.replace("f", "e")  # in place of MATLAB's common scale factor
    cells = [[sprintf(template if x else "%d", x) for x in row] for row in a]
    width = max(len(cell.lstrip("-")) for row in cells for cell in row) + 4
    return ["".join(cell.rjust(width) for cell in row) for row in cells]


@builtin("Keyboard, screen and files", results=0)
def display(value: Value, name: Value | None = None) -> None:
    """MATLAB's echo of a statement without a semicolon, and ``display(x)``.

    Examples
    --------
    >>> display([[1, 2.5]], 'x')
    x =
    <BLANKLINE>
        1.0000    2.5000
    <BLANKLINE>
    """
    if not isinstance(value, (str, float, int, np.ndarray, np.generic, list, Record, Handle)):
        return
    if isinstance(value, list) and np.asarray(value).dtype == object:  # the handles of a plot
        return
    a, gap = array(value), _settings["gap"]
    if name is None:
        disp(a)
    elif a.ndim > 2 and a.size:
        for page in np.ndindex(a.shape[:1:-1]):
            label = ",".join(str(k + 1) for k in page[::-1])
            display(a[(..., *page[::-1])], f"{name}(:,:,{label})")
    else:
        body = (
            _lines(a)
            if a.size
            else ["     ''" if is_text(a) else "     {}" if is_cell(a) else "     []"]
        )
        print(f"{name} =\n{gap}" + "\n".join(body) + gap)


@builtin("Keyboard, screen and files", results=0)
def disp(value: Value) -> None:
    """MATLAB's ``disp(x)``: the value without its name.

    Examples
    --------
    >>> disp([[1, 20]])
         1    20
    """
    a = array(value)
    if a.ndim > 2:
        display(a, "")
    elif a.size or is_text(a):
        print("\n".join(_lines(a)))


@builtin("Keyboard, screen and files", results=0)
def format(*words: Value) -> None:
    """MATLAB's ``format long``, ``format short e``, ``format compact`` and the like.

    Examples
    --------
    >>> format('long')
    >>> disp(0.1)
        0.100000000000000
    >>> format()
    """
    word = "".join(text_of(word, "a format") for word in words).lower()
    if word in ("compact", "loose"):
        _settings["gap"] = "\n" if word == "loose" else ""
    elif word in _STYLES:
        _settings["style"] = word
    elif not word:
        _settings.update(style="short", gap="\n")
    else:
        raise ValueError(f"format {word} is not supported; there are {', '.join(_STYLES)}")


@helper
def answers(*values: Value | None) -> None:
    """MATLAB's echo of ``c{:}``, or of a call that need not give a result.

    Examples
    --------
    >>> answers(None)
    """
    for value in values:
        if value is not None:
            display(value, "ans")

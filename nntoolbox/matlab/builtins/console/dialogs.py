"""MATLAB's dialog boxes, as questions on the terminal."""

import os
import sys
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path

from ....core.containers import Struct, Value, cell_of, is_cell
from ....core.errors import Unsupported
from ....core.nargout import leading, wanted
from ....files.paths import as_on_disk
from ....results import Results
from ...language.values import array
from ...registry import builtin
from ..arguments import items_of, rows_of, text_of
from .echo import disp
from .keyboard import typed_line

_GROUP = "Keyboard, screen and files"
_MOST_LISTED = 30


def lines_in(text: Value) -> list[str]:
    """The rows of text, or of each cell."""
    items = items_of(text) if is_cell(text) else [text]
    return [row.rstrip() for item in items for row in rows_of(array(item)) or [""]]


def _answer(question: str, choices: list[str], fits: Callable[[str], bool]) -> str:
    """One of the choices, by its number or its text, or other text that fits. It may be empty."""
    numbered = {str(k): choice for k, choice in enumerate(choices[:_MOST_LISTED], 1)}
    for number, choice in numbered.items():
        disp(f"  {number}) {choice}")
    named = numbered | {choice.lower(): choice for choice in choices}
    while True:
        typed = typed_line(question).strip().strip("'\"")
        if (answer := named.get(typed.lower(), typed)) in ("", *choices) or fits(answer):
            return answer
        if not sys.stdin.isatty():
            raise Unsupported(f"{typed!r} is no answer to: {question.rstrip(': ')}")
        disp(f"There is no {typed}.")


def _file_dialog(usage: str, must_exist: bool) -> Callable[..., Value | Results]:
    @builtin(_GROUP, usage=f"[name, folder, index] = {usage}. Enter alone gives 0", results=3)
    def dialog(
        kinds: Value = "*", title: Value = "", *more: Value, nargout: int = 1
    ) -> Value | Results:
        filters = lines_in(array(kinds)[:, :1] if is_cell(kinds) else kinds)
        start = as_on_disk(filters[0]).parent

        def filter_of(name: str) -> float:
            """The number of the first filter that it passes, or 0."""
            for number, patterns in enumerate(filters, 1):
                wildcards = (as_on_disk(part).name.lower() for part in patterns.split(";"))
                if any(fnmatch(name.lower(), f"*{w}" if w[:1] in "." else w) for w in wildcards):
                    return float(number)
            return 0.0

        def place(name: str) -> Path:
            return as_on_disk(start / name if (start / name).exists() else name).absolute()

        if title and str(title).lower() != "multiselect":
            disp(title)
        found = (f.name for f in start.glob("*") if must_exist and f.is_file())
        files = sorted(filter(filter_of, found))
        name = _answer("File: ", files, lambda name: not must_exist or place(name).is_file())
        if not name:
            return leading([0.0] * 3, wanted(nargout or 1, 3))
        chosen = place(name)
        results: list[Value] = [
            chosen.name,
            os.path.join(chosen.parent, ""),
            filter_of(chosen.name) or 1.0,
        ]
        return leading(results, wanted(nargout or 1, 3))

    return dialog


uigetfile = _file_dialog("uigetfile(filter, title): ask for a file that exists", True)
uiputfile = _file_dialog("uiputfile(filter, title): ask for a file's name", False)


@builtin(_GROUP)
def uigetdir(start: Value = "", title: Value = "") -> Value:
    """MATLAB's ``uigetdir(start, title)``: ask for a folder. Enter alone gives 0.

    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('.')): uigetdir() == matlab.pwd()
    Folder: True
    """
    disp(title)
    top = as_on_disk(text_of(start, "the folder") if array(start).size else ".")
    folders = sorted(str(f) for f in top.glob("[!._]*") if f.is_dir())
    name = _answer("Folder: ", folders, lambda name: as_on_disk(name).is_dir())
    return os.path.abspath(as_on_disk(name)) if name else 0.0


@builtin(_GROUP, gives="string")
def questdlg(question: Value, title: Value = "", *buttons: Value) -> str:
    """MATLAB's ``questdlg(question, title, a, b, default)``: the text of the button chosen, by its
    number or its name. Enter alone gives the default.

    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('2')): questdlg('Go?', '', 'a', 'b', 'a')
    Go?
      1) a
      2) b
    Choice [a]: 'b'
    """
    *choices, last = buttons or ["Yes"]
    usual = text_of(last["Default"] if isinstance(last, Struct) else last, "the default")
    for line in lines_in(question):
        disp(line)
    names = [text_of(choice, "a button") for choice in choices] or ["Yes", "No", "Cancel"]
    return _answer(f"Choice [{usual}]: ", names, lambda name: False) or usual


@builtin(_GROUP)
def inputdlg(
    prompts: Value, title: Value = "", size: Value = 1, defaults: Value = "", *look: Value
) -> Value:
    """MATLAB's ``inputdlg(prompts, title, lines, defaults)``: a column of cells with a line of text
    for each prompt. Enter alone gives the default.

    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('0.1')): inputdlg('Rate')
    Rate: array([['0.1']], dtype=object)
    """
    disp(title)
    questions = items_of(prompts) if is_cell(prompts) else [prompts]
    usual, answers = iter(lines_in(defaults)), []
    for question in questions:
        default, words = next(usual, ""), " ".join(lines_in(question)).rstrip(":= ")
        answers.append(typed_line(f"{words} [{default}]: " if default else f"{words}: ") or default)
    return cell_of(answers, (len(answers), 1))

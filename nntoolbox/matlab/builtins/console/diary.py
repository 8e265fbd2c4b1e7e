"""Copying what is printed to a file."""

import sys
from typing import TextIO

from ....core.containers import Value
from ....files.opened import OpenFile
from ...registry import builtin
from ..arguments import text_of

_settings = {"file": "diary"}


class _Copier:
    """Stands for ``sys.stdout`` while the diary is on."""

    def __init__(self, screen: TextIO, file: OpenFile) -> None:
        self.screen, self.file = screen, file

    def write(self, text: str) -> int:
        self.file.write(text)
        return self.screen.write(text)

    def fileno(self) -> int:
        raise OSError("with a file number, Python's input would show its prompt past the diary")

    def __getattr__(self, name: str) -> object:
        return getattr(self.screen, name)


def note_in_diary(text: str) -> None:
    """For what the console shows in another way: a warning, or what was typed."""
    if isinstance(sys.stdout, _Copier):
        sys.stdout.file.write(text)


@builtin("Keyboard, screen and files", results=0)
def diary(file: Value | None = None) -> None:
    """MATLAB's ``diary file``, ``diary on``, ``diary off`` and ``diary``, which switches over.
    While it is on, all that is printed is also added to the file.

    >>> diary('marks.txt'); print(42); diary('off')
    42
    >>> matlab.fileread('marks.txt').split()
    ['42']
    """
    current = sys.stdout
    usual = "off" if isinstance(current, _Copier) else "on"
    word = usual if file is None else text_of(file, "the diary's file")
    name = _settings["file"] if word.lower() in ("on", "off") else word
    opened = None if word.lower() == "off" else OpenFile(name, "at", None)
    if isinstance(current, _Copier):
        current.file.close()
        sys.stdout = current.screen
    if opened:
        sys.stdout, _settings["file"] = _Copier(sys.stdout, opened), name

"""Waiting for the user, and reading what they type."""

import builtins
import itertools
import math
import sys
import time
from contextlib import suppress

from ....core.checks import scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ....plots.canvas.figures import is_inline, keep_pictures, open_figures, refresh
from ...registry import builtin
from ..arguments import Options, text_of, texts_of
from ..text.formatting import unescape
from ..text.typed import evaluate
from .diary import note_in_diary
from .echo import disp
from .screen import printable

_settings = {"pauses": True}
# A pause of fewer seconds is a frame of an animation, of which a notebook shows only the first.
_A_LOOK, _MOST_FRAMES, _frames = 0.5, 20, itertools.count()
_AS_TEXT = Options("s")
_SWITCH = Options("on off", 0)


@builtin("Drawing", aliases="shg", results=0)
def drawnow() -> None:
    """MATLAB's ``drawnow``: bring the figures' windows up to date.

    >>> drawnow()
    """
    for figure in open_figures():
        refresh(figure)


def typed_line(question: str) -> str:
    drawnow()
    try:
        line = builtins.input(printable(question))
    except EOFError:
        raise EOFError("the script asks for input, but there is no more to read") from None
    note_in_diary(f"{line}\n")
    return line


@builtin("Keyboard, screen and files", check=_AS_TEXT)
def input(prompt: Value = "", kind: Value | None = None) -> Value:
    """MATLAB's ``input(prompt)``, which reads a constant expression or a quoted string, and
    ``input(prompt, 's')``, which reads the line as text.

    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('[1 5 - 2]')): input()
    array([[1., 3.]])
    """
    question = unescape(text_of(prompt, "the prompt"))
    as_typed = kind is not None and _AS_TEXT.word(kind)
    while True:
        line = typed_line(question)
        try:
            return line if as_typed else evaluate(line)
        except ValueError as mistake:
            if not sys.stdin.isatty():
                raise Unsupported(str(mistake)) from None  # MATLAB would ask again
            print(printable(str(mistake)))


@builtin("Keyboard, screen and files", results=0)
def pause(seconds: Value | None = None) -> None:
    """MATLAB's ``pause``, ``pause(seconds)``, ``pause on`` and ``pause off``. Without a terminal,
    or once its input has ended, it does not wait for a key.

    >>> pause(0)
    """
    drawnow()
    if isinstance(seconds, str) and seconds.isalpha():
        _settings["pauses"] = _SWITCH.word(seconds) == "on"
        return
    given = evaluate(seconds) if isinstance(seconds, str) else seconds
    wait = math.inf if given is None else scalar(given, "the pause")
    if wait >= _A_LOOK or (wait > 0 and is_inline() and next(_frames) < _MOST_FRAMES):
        keep_pictures()
    if not (_settings["pauses"] and sys.stdin is not None and sys.stdin.isatty()):
        return
    if wait == math.inf:
        with suppress(EOFError):
            builtins.input("Press Enter to go on.")
    elif wait > 0:
        time.sleep(wait)


@builtin("Keyboard, screen and files", gives="number")
def menu(heading: Value, first: Value, *more: Value) -> int:
    """MATLAB's ``menu(heading, a, b, ...)`` and ``menu(heading, cells)``, at the keyboard. It
    returns the number chosen.

    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('1')): menu('Rule', 'trainbp')
    Rule
      1) trainbp
    Number: 1
    """
    choices = [text for choice in (first, *more) for text in texts_of(choice, "a choice")]
    for line in [heading, *(f"  {k}) {choice}" for k, choice in enumerate(choices, 1))]:
        disp(line)
    while (number := str(input("Number: ", "s")).strip()) not in map(
        str, range(1, len(choices) + 1)
    ):
        disp(f"Choose from 1 to {len(choices)}.")
    return int(number)


@builtin("Keyboard, screen and files", quiet=True)
def waitforbuttonpress() -> int:
    """MATLAB's ``waitforbuttonpress``, as ``pause``. It gives 1, which stands for a key.

    >>> waitforbuttonpress()
    1
    """
    pause()
    return 1

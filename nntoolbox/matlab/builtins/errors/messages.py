"""Errors and warnings that a script raises itself."""

import re
import sys
from collections.abc import Sequence

from ....core.checks import scalar
from ....core.containers import Struct, Value
from ...language.values import array, numeric
from ...registry import builtin
from ..arguments import rows_of, text_of
from ..console.diary import note_in_diary
from ..console.screen import printable
from ..text.formatting import sprintf

_settings = {"warnings": True}


class ScriptError(RuntimeError):
    """What a script raises with ``error``."""

    def __init__(self, message: str, identifier: str = "") -> None:
        super().__init__(message)
        self.identifier = identifier


def _identifier(first: Value, args: Sequence[Value]) -> str:
    if isinstance(first, Struct):
        return text_of(vars(first).get("identifier", ""), "the identifier")
    text = text_of(first, "the message") if args else ""
    return text if re.fullmatch(r"[\w-]+(:[\w-]+)+", text) else ""


def _message(first: Value, args: Sequence[Value]) -> str:
    if isinstance(first, Struct):
        return text_of(first["message"], "the message")
    if not args:
        return "\n".join(rows_of(array(first))) if array(first).size else ""
    return sprintf(*args) if _identifier(first, args) else sprintf(first, *args)


@builtin("Keyboard, screen and files", results=0)
def error(message: Value, *args: Value) -> None:
    """MATLAB's ``error(message)`` and ``error(template, ...)``: raise a RuntimeError, unless the
    message is empty.

    >>> error('need %d columns', 3)
    Traceback (most recent call last):
    nntoolbox.matlab.builtins.errors.messages.ScriptError: need 3 columns
    """
    if text := _message(message, args):
        raise ScriptError(text, _identifier(message, args))


@builtin("Keyboard, screen and files", name="assert", results=0)
def assert_(condition: Value, message: Value = "Assertion failed.", *args: Value) -> None:
    """MATLAB's ``assert(condition, template, ...)``: ``error``, unless the condition holds.

    >>> assert_(True)
    """
    if not (numeric(condition).size and numeric(condition).all()):
        raise ScriptError(_message(message, args), _identifier(message, args))


@builtin("Keyboard, screen and files", results=0)
def warning(message: Value, *args: Value) -> None:
    """MATLAB's ``warning(message)``, ``warning(template, ...)``, ``warning off`` and ``warning
    on``. Switching one of MATLAB's own warnings by its name does nothing.

    >>> warning('on')
    """
    if isinstance(message, str) and message in ("on", "off"):
        if not args or text_of(args[0], "the warning's name") == "all":
            _settings["warnings"] = message == "on"
    elif _settings["warnings"] and (text := _message(message, args)):
        print(printable(f"Warning: {text}"), file=sys.stderr)
        note_in_diary(f"Warning: {text}\n")


@builtin("Keyboard, screen and files")
def nargchk(least: Value, most: Value, given: Value) -> str:
    """MATLAB's ``nargchk(least, most, nargin)``: a message for ``error``, empty if all is well.

    >>> nargchk(2, 3, 1)
    'Too few arguments.'
    """
    if scalar(given, "nargin") < scalar(least, "the least"):
        return "Too few arguments."
    return "Too many arguments." if scalar(given, "nargin") > scalar(most, "the most") else ""

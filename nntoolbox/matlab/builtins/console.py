"""The command window: printing, reading, waiting and timing."""

import builtins
import datetime
import re
import sys
import time
from typing import Any

import numpy as np

from ...core.checks import scalar
from ...plots.figures import keep_pictures, open_figures, refresh
from ..language.values import Array, array, is_text, numeric
from ..registry import builtin
from .strings import rows_of, sprintf
from .typed import str2num

_STYLES = {"short": "%.4f", "long": "%.15f", "shorte": "%.4e", "longe": "%.15e",
           "shortg": "%.5g", "longg": "%.15g", "bank": "%.2f"}  # fmt: skip


_settings: dict[str, Any] = {
    "style": "short",
    "gap": "\n",
    "tic": None,
    "warnings": True,
    "pauses": True,
}


def printable(text: str) -> str:
    """With escapes for what the terminal cannot show, so that a message never stops a run."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _lines(a: Array) -> list[str]:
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
def display(value: Any, name: Any = None) -> None:
    """MATLAB's echo of a statement without a semicolon, and ``display(x)``.

    Examples
    --------
    >>> display([[1, 2.5]], 'x')
    x =
    <BLANKLINE>
        1.0000    2.5000
    <BLANKLINE>
    """
    if not isinstance(value, (str, float, int, np.ndarray, np.generic, list)):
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
        body = _lines(a) if a.size else ["     ''" if is_text(a) else "     []"]
        print(f"{name} =\n{gap}" + "\n".join(body) + gap)


@builtin("Keyboard, screen and files", results=0)
def disp(value: Any) -> None:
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
def format(*words: Any) -> None:
    """MATLAB's ``format long``, ``format short e``, ``format compact`` and the like.

    Examples
    --------
    >>> format('long')
    >>> disp(0.1)
        0.100000000000000
    >>> format()
    """
    word = "".join(words).lower()
    if word in ("compact", "loose"):
        _settings["gap"] = "\n" * (word == "loose")
    elif word in _STYLES:
        _settings["style"] = word
    elif not word:
        _settings.update(style="short", gap="\n")
    else:
        raise ValueError(f"format {word} is not supported; there are {', '.join(_STYLES)}")


@builtin("Keyboard, screen and files")
def input(prompt: Any = "", kind: Any = "") -> Any:
    """MATLAB's ``input(prompt)``, which reads what ``str2num`` reads or a quoted string, and
    ``input(prompt, 's')``.

    Examples
    --------
    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('[1 2]')): input()
    array([[1., 2.]])
    """
    drawnow()
    while True:
        try:
            line = builtins.input(printable(sprintf(prompt.replace("%", "%%"))))
        except EOFError:
            raise EOFError("the script asks for input, but there is no more to read") from None
        if kind:
            return line
        line = line.strip().removesuffix(";")
        if len(line) > 1 and line[0] == line[-1] == "'":
            return line[1:-1].replace("''", "'")
        try:
            return str2num(line)
        except ValueError as mistake:
            if not sys.stdin.isatty():
                raise
            print(mistake)


def _message(args: tuple[Any, ...]) -> str:
    if len(args) == 1:
        return "\n".join(rows_of(array(args[0])))
    has_identifier = re.fullmatch(r"\w+(:\w+)+", args[0])
    return sprintf(*args[bool(has_identifier) :])


@builtin("Keyboard, screen and files", results=0)
def error(*args: Any) -> None:
    """MATLAB's ``error(message)`` and ``error(template, ...)``: raise a RuntimeError, unless the
    message is empty.

    Examples
    --------
    >>> error('need %d columns', 3)
    Traceback (most recent call last):
    RuntimeError: need 3 columns
    """
    if message := _message(args):
        raise RuntimeError(message)


@builtin("Keyboard, screen and files", results=0)
def warning(*args: Any) -> None:
    """MATLAB's ``warning(message)``, ``warning off`` and ``warning on``.

    Examples
    --------
    >>> warning('on')
    """
    if args[0] in ("on", "off"):
        _settings["warnings"] = args[0] == "on"
    elif _settings["warnings"]:
        print(f"Warning: {_message(args)}", file=sys.stderr)


@builtin("Keyboard, screen and files")
def nargchk(least: Any, most: Any, given: Any) -> str:
    """MATLAB's ``nargchk(least, most, nargin)``: a message for ``error``, empty if all is well.

    Examples
    --------
    >>> nargchk(2, 3, 1)
    'Too few arguments.'
    """
    return "Too few arguments." if given < least else "Too many arguments." if given > most else ""


@builtin("Drawing", aliases="shg", results=0)
def drawnow() -> None:
    """MATLAB's ``drawnow``: bring the figures' windows up to date.

    Examples
    --------
    >>> drawnow()
    """
    for figure in open_figures():
        refresh(figure)


@builtin("Keyboard, screen and files", results=0)
def pause(seconds: Any = None) -> None:
    """MATLAB's ``pause`` and ``pause(seconds)``. Without a terminal it does not wait.

    Examples
    --------
    >>> pause(0)
    """
    drawnow()
    if seconds is None:
        keep_pictures()
    if isinstance(seconds, str) and seconds.lower() in ("on", "off"):
        _settings["pauses"] = seconds.lower() == "on"
    elif _settings["pauses"] and sys.stdin is not None and sys.stdin.isatty():
        if seconds is None:
            builtins.input("Press Enter to go on.")
        else:
            time.sleep(float(seconds) if isinstance(seconds, str) else scalar(seconds, "the pause"))


@builtin("Keyboard, screen and files", quiet=True)
def tic() -> float:
    """MATLAB's ``tic``: start the stopwatch.

    Examples
    --------
    >>> tic() > 0
    True
    """
    _settings["tic"] = time.perf_counter()
    return _settings["tic"]


@builtin("Keyboard, screen and files", quiet=True, counts_zero=True)
def toc(start: Any = None, *, nargout: int = 1) -> Any:
    """MATLAB's ``toc``: the seconds since ``tic``, printed if ``nargout`` is 0.

    Examples
    --------
    >>> bool(toc(tic()) >= 0)
    True
    """
    if start is None and _settings["tic"] is None:
        raise RuntimeError("toc needs an earlier tic")
    seconds = time.perf_counter() - (_settings["tic"] if start is None else start)
    if nargout == 0:
        print(f"Elapsed time is {seconds:.6f} seconds.")
    return np.float64(seconds)


@builtin("Keyboard, screen and files")
def cputime() -> Any:
    """MATLAB's ``cputime``: the processor seconds used so far.

    Examples
    --------
    >>> bool(cputime() > 0)
    True
    """
    return np.float64(time.process_time())


@builtin("Keyboard, screen and files")
def clock() -> Any:
    """MATLAB's ``clock``: year, month, day, hour, minute and seconds, as (1, 6).

    Examples
    --------
    >>> clock().shape
    (1, 6)
    """
    now = datetime.datetime.now()
    return np.array([[*now.timetuple()[:5], now.second + now.microsecond / 1e6]])


@builtin("Keyboard, screen and files")
def etime(later: Any, earlier: Any) -> Any:
    """MATLAB's ``etime(later, earlier)``: the seconds between two results of ``clock``.

    Examples
    --------
    >>> float(etime([[1994, 1, 2, 0, 0, 5]], [[1994, 1, 1, 0, 0, 0]]))
    86405.0
    """

    def seconds(moment: Any) -> Any:
        year, month, day, *time_of_day = numeric(moment).ravel()
        days = datetime.date(int(year), int(month), int(day)).toordinal() - 730_000
        return 86400 * days + np.dot(time_of_day, [3600, 60, 1])

    return seconds(later) - seconds(earlier)


@builtin("Keyboard, screen and files")
def menu(heading: Any, *choices: Any) -> int:
    """MATLAB's ``menu(heading, a, b, ...)``, at the keyboard. It returns the number chosen.

    Examples
    --------
    >>> import io, unittest.mock
    >>> with unittest.mock.patch('sys.stdin', io.StringIO('1')): menu('Rule', 'trainbp')
    Rule
      1) trainbp
    Number: 1
    """
    for line in [heading, *(f"  {k}) {choice}" for k, choice in enumerate(choices, 1))]:
        disp(line)
    while (number := input("Number: ", "s").strip()) not in map(str, range(1, len(choices) + 1)):
        disp(f"Choose from 1 to {len(choices)}.")
    return int(number)

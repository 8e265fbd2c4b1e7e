"""The slips of text that was pasted from a document, each with its cure.

They are looked for before parsing, since the grammar would misread some and garble the rest.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, islice

from ...core.numerals import NUMERAL
from ..spelling import guess
from .scan import Scanned

_DOUBTFUL = {
    "十": "+", "一": "-", "—": "-", "×": "* or .*", "÷": "/ or ./", "·": "* or .*", "。": ". or ;",
    "、": ", or \\", "《": "<", "》": ">", "≤": "<=", "≥": ">=", "≠": "~=", "π": "pi", "∞": "Inf",
    "²": "^2", "³": "^3", "…": "^, or the values that it leaves out",
}  # fmt: skip
_STARTS_AS_NUMBER = re.compile(r"(?<![\w.])\.?\d[\w.]*(?:(?<=[\d.][eEdD])[+-]\d[\w.]*)?", re.A)
_NUMBER = re.compile(rf"(?:{NUMERAL})[ijIJ]?\.?|0[xXbB]\w+")
_NAME = re.compile(r"(?<![\w.])[A-Za-z]\w*", re.A)
_LOOP_WITHOUT_SPACE = re.compile(r" *for([A-Za-z]\w*) *=[^;,]*:")
_COMMAND = re.compile(r"\s*(!|format \+$)")
_HEADING_OF_OUTPUT = re.compile(r" *\w+ *=")


class Slips:
    def __init__(self, scanned: Scanned) -> None:
        self._scanned = scanned

    def __iter__(self) -> Iterator[tuple[int, str]]:
        """The number of each line that has any, and what follows "syntax error"."""
        lines = enumerate(self._scanned.code)
        for is_prose, run in groupby(lines, lambda line: _is_prose(line[1])):
            if is_prose:
                first, *others = (index + 1 for index, _ in run)
                what = f"this, down to line {others[-1]}," if others else "this"
                cure = "Put % before it, or quotes around text; names are ASCII"
                yield first, f": {what} looks like prose. {cure}"
                continue
            for index, code in run:
                for column, reason in [
                    *islice(_foreign(code), 3),
                    *self._numbers(code),
                    *self._unfinished(index, code.rstrip()),
                ]:
                    yield index + 1, f" at column {column}: {reason}"

    @cached_property
    def _names(self) -> set[str]:
        return {name for code in self._scanned.code for name in _NAME.findall(code)}

    def _numbers(self, code: str) -> Iterator[tuple[int, str]]:
        """The grammar would read [0.77710.5336] as 0.77710 and .5336, and [1r] as 1 and r."""
        told: set[str] = set()
        for match in _STARTS_AS_NUMBER.finditer(code):
            if _NUMBER.fullmatch(word := match[0]) or word in told:
                continue
            told.add(word)
            if re.search(r"\.\d", word) and not re.search("[^-+.0-9eEdD]", word):
                reason = f"{word[:40]} is not a number. A space is missing between two numbers"
                if re.search(r"\d-\d", code):
                    reason += ", and perhaps before each minus sign, which would otherwise subtract"
                yield match.start() + 1, reason
                return
            digits = word.translate(str.maketrans("lIOo", "1100"))
            advice = f"Did you mean {digits[:40]}?" if _NUMBER.fullmatch(digits) else None
            advice = advice or guess(word, self._names) or "Is a * or a space missing?"
            yield match.start() + 1, f"{word[:40]} is neither a number nor a name. {advice}"
            if len(told) == 3:
                return

    def _unfinished(self, index: int, code: str) -> Iterator[tuple[int, str]]:
        if index in self._scanned.continued or index in self._scanned.in_brackets:
            return
        if _HEADING_OF_OUTPUT.fullmatch(code):
            cure = "If this is MATLAB's answer, delete it and its value; if not, join the lines"
            yield len(code), f"nothing follows the =. {cure}"
        elif code.endswith((*"=:+-*/\\^<>&|",)) and not _COMMAND.match(code):
            cure = "Join it with the next line"
            if loop := _LOOP_WITHOUT_SPACE.match(code):
                cure += f", and write for {loop[1]} with a space"
            yield len(code), f"the line ends with {code[-1]}. {cure}"


def _first_columns(code: str) -> dict[str, int]:
    """The characters that MATLAB takes only in strings, comments and shell commands."""
    first: dict[str, int] = {}
    if not (code.isascii() or code.lstrip().startswith("!")):
        for match in re.finditer(r"[^\0-\x7f]", code):
            first.setdefault(match[0], match.end())
    return first


def _is_prose(code: str) -> bool:
    return sum(sign.isalpha() and sign not in _DOUBTFUL for sign in _first_columns(code)) > 1


def _foreign(code: str) -> Iterator[tuple[int, str]]:
    for sign, column in _first_columns(code).items():
        if sign in _DOUBTFUL:
            yield column, f"{sign} is not MATLAB. Did you mean {_DOUBTFUL[sign]}?"
        else:
            name = unicodedata.name(sign, "unnamed").lower()
            yield column, f"{sign!r} ({name}) can stand only in a string or a comment"

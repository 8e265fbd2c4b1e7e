"""What all readers of numeric text share: its lines, its numbers, and the doubts about both."""

import re
import unicodedata
from collections.abc import Iterator

import numpy as np

from ..core.checks import Matrix
from ..core.errors import warn

# 1,5 and 1.234,5 and 1,234.5: a comma that may lie inside one number.
COMMA_NUMBER = re.compile(
    r"[+-]?(?:(?:\d{1,3}(?:\.\d{3})+|\d+),\d+(?:e[+-]?\d+)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?)", re.I
)
SPACED_NUMBER = re.compile(r" *[+-]?\d{1,3}(?:\s\d{3})+(?:[.,]\d+)? *")
PAIR = re.compile(r"\s*[+-]?\d+,\d+\s*(;?)\s*")
PADDED_PAIR = re.compile(r"[+-]?\d+,0\d+|-0,\d+")  # nobody writes a second column so
DECIMAL_COMMA = (
    "may be one number with a decimal comma or a thousands separator, or two numbers. Save the "
    "file with decimal points and one kind of separator"
)
# A word that stands where a value would, and so is no heading.
VALUE_WORD = re.compile(r"#\S*|\?|[+-]?(?:n/?a|null|none|missing|infinity|true|false|pi)", re.I)

# Of these characters, NumPy and Python accept no number that MATLAB does not.
_PLAIN = b"0123456789+-.eEnNaAiIfF \t\n,;"
_QUOTE_WITHIN = re.compile(r'"(?<=[^\s,;]")[^\s,;]')
_WHOLE = re.compile(r"[+-]?\d+;?")
_DRESS = r"[-+−–.,;'’%()$€£¥\s\d]*"
_DRESSED = re.compile(rf"{_DRESS}(?:(?<=\d)[eE](?=[-+\d]){_DRESS})*")
_DATE = re.compile(r"\d-\d|^\d\d?\.\d\d?\.\d\d|^\d{4}\.\d\d?\.\d")
_NO_NAME = re.compile(r"\0([^A-Za-z\0][^\0]*|[nNiI][aAnN][nNfF]\s*(?=\0))")
_BLOCK = 2**18  # characters


def unified(text: str) -> str:
    """With one kind of line end, and without the end mark of MS-DOS."""
    if "\0" in text:
        raise ValueError("it is not text")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.rstrip("\x1a")


def blocks_of(text: str, start: int = 0) -> Iterator[str]:
    """Runs of whole lines. The first is short, since headings make it unlike the rest."""
    size = _BLOCK // 64
    while start < len(text):
        stop = text.find("\n", start + size) + 1 or len(text)
        yield text[start:stop]
        start, size = stop, _BLOCK


def lines_of(text: str, start: int = 0) -> Iterator[str]:
    """The lines from the character ``start`` on, without holding them all."""
    for block in blocks_of(text, start):
        yield from block.removesuffix("\n").split("\n")


def looks_like_number(word: str) -> bool:
    """Whether a person would read a number, or several, in it: 1,5 or 5% or $1 200."""
    if ":" in word:  # times, of which there are many
        return False
    word = unicodedata.normalize("NFKC", word)
    return bool(_DRESSED.fullmatch(word) and not _DATE.search(word) and re.search(r"\d", word))


def without_names(words: list[str]) -> list[str]:
    """Those that may be numbers. One search through many words is quicker than one in each."""
    return _NO_NAME.findall("\0".join(["", *words, ""]))


def is_plain(text: str, letters: bytes = _PLAIN) -> bool:
    return text.isascii() and not text.encode().translate(None, letters)


def bare_lines(text: str, delimiter: str, start: int = 0) -> Iterator[int]:
    """The lines, counted from 0, that have fields but no values: ``,,`` or ``""``."""
    mark = re.escape(delimiter.strip(" ") or '""')
    pattern = re.compile(rf'\n(?=[ \t"{mark}]+(?:\n|\Z))(?=.*(?:{mark}|""))')
    line = done = 0
    for block in blocks_of(text, start):
        for match in pattern.finditer(f"\n{block}"):
            line += text.count("\n", done, done := start + match.start())
            yield line
        start += len(block)


def warn_of_bare_line(line: int, fate: str) -> None:
    """It may be a sample whose values are all missing, or an empty row of a spreadsheet."""
    warn(f"line {line + 1} has no values, and is {fate}")


def plain_table(text: str, start: int, delimiter: str | None, quote: str = "") -> Matrix | None:
    """The numbers from ``start`` on, quickly, if they fill a rectangle and raise no doubt.

    Otherwise None, and the caller goes through the lines. No delimiter means white space.
    """
    for block in blocks_of(text, start):
        if not is_plain(block, _PLAIN + quote.encode()):
            return None
        if quote and _QUOTE_WITHIN.search(block):
            return None
        if delimiter == "," and " " in block and 0 < block.count(", ") < block.count(","):
            return None
    ending = f" \t{delimiter or ''}"
    if not any(line.strip(ending) for line in lines_of(text, start)):
        return None
    if delimiter and next(bare_lines(text, delimiter, start), None) is not None:
        return None  # NumPy would pass over them
    lines = (line.rstrip(ending) for line in lines_of(text, start))
    try:
        return np.loadtxt(
            lines, delimiter=delimiter, comments=None, quotechar=quote or None, ndmin=2
        )
    except ValueError:
        return None


def refuse_one_column_of_commas(text: str, start: int, heading: str | None) -> None:
    """Lines such as 1,5 are two columns, as in MATLAB, unless something says that there is one."""
    first_pair = sign = None
    has_one_column = heading is not None and "," not in heading
    for number, line in enumerate(lines_of(text, start), text.count("\n", 0, start) + 1):
        line = line.partition("%")[0].strip()
        if pair := PAIR.fullmatch(line):
            first_pair = first_pair or f"line {number}: {line}"
            if not sign and (pair[1] or PADDED_PAIR.fullmatch(line)):
                sign = f"line {number}: {line}"
        elif _WHOLE.fullmatch(line):  # a spreadsheet writes 2,0 as 2
            has_one_column = has_one_column or heading is None
        elif line:
            return
    if culprit := first_pair if has_one_column else sign:
        raise ValueError(f"{culprit} {DECIMAL_COMMA}")

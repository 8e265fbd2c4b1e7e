"""The numbers in printed text, each with its precision and its label.

The same reader takes what a user pasted and what a script prints, so that the two are alike.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

NO_KEY = 0.5
_LOOK_ALIKES = str.maketrans(
    {**dict.fromkeys("−–‐‑‒—", "-"), **dict.fromkeys("\u00ad\u200b\ufeff"), "٫": ".", "》": "»"}
)
_TOKEN = re.compile(
    r"(?P<special>-?\b(?:NaN|nan|Inf|inf)\b)"
    # A name keeps its digits and its subscripts: W1, IW{1,1}, y(2.6).
    r"|(?P<word>[^\W\d]+(?:(?<=[A-Za-z_])\d+(?!\d*\.\d)[A-Za-z_]*)*"
    r"(?:[({\[][^=(){}]{0,20}[)}\]](?=\s*[=:]))?)"
    r"|(?P<sign>-?)(?P<digits>\d+(?:\.\d+)*|(?<![\w.])\.\d+)\.?(?:[eE](?P<power>[-+]?\d{1,3})\b)?"
)
_SPECIAL = {"nan": 1.1e300, "inf": 1.2e300, "-inf": -1.2e300}  # each agrees only with itself
_COLUMNS = re.compile(r"(?i)\W*(?=.*(column|列|열))[^\d=]{0,12}\d+([^\d.=:]{1,12}\d+)?\D{0,4}")
_PAGE = re.compile(r"\s*(?![01]\b)\d+\s*")
_SCALE = re.compile(r"(?:^|(?<=[=:]))\s*1(?:\.0+)?[eE]([-+]?\d{1,3})\s*[*∗×x]")
_PROMPT = re.compile(r"\s*(?:[KE]?(?:DU)?>>+|»|octave:\d+>)")
_NO_RESULT = re.compile(
    r"\b\d\d?:\d\d:\d\d\b|\b\d\d?-[A-Z][a-z]{2}-\d{4}|\b\d{4}[-/]\d\d?[-/]\d\d?\b|https?:\S+"
    r"|\x1b\[[\d;]*m"
    r"|Elapsed time is.*|(?:时间已过|历时).*|(?<=, )Time [\d.e+-]+(?=%?(/\S+)?, )"
)
_CAPTION = re.compile(
    r"(?i)(\b(fig\w*|tab(le|l?a|elle|leau)?|examples?|section|chapter|page|pp?(?=\.)|eq|equation|version"
    r"|exercise|problem|abb\w*|beispiel|seite|kapitel|ejemplo|exempl[eo]|рис\w*|табл\w*|пример"
    r"|стр|matlab|doi|isbn)|[图圖図表例第式§])\.?\s*\(?(?!0\.)\d+(?:[.-]\d\d?(?!\d))*(?![\d.]*\d)"
)
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(0,\d\d+|\d+,\d{4,})(?![.,]?\d)")
_REPAIRS = [  # of what a PDF or a typesetter did to a number
    (re.compile(r"(?<![\d.])(\d+) ?\. (\d{3,})(?![.\d])"), r"\1.\2"),
    (re.compile(r"(\d) ?[eE] ?([-+]) ?(\d{2,3}\b)"), r"\1e\2\3"),
    (re.compile(r"(\d) ?[×x*·] ?10 ?(?:\^[({]?([-+]?\d+)[)}]?|(-\d+))"), r"\1e\2\3"),
    (re.compile(r"(?<=[\d.][eE])(?=0\d)"), "-"),  # MATLAB never leaves out the sign
    (re.compile(r"(^|[=\[;]|  )\s?- (?=\d+\.\d)"), r"\1 -"),
]


class Number(NamedTuple):
    value: float
    unit: float  # of its last digit
    digits: int  # the significant ones
    is_whole: bool  # as it is written
    text: str
    label: str  # the words before it, or above its matrix
    line: int = 0
    block: int = 0  # a line with words starts one, and rows of bare numbers continue it
    row: int = 0  # of its block
    form: str = "bare"  # or "named", after = or :, or "loose", among words
    words: tuple[str, ...] = ()  # of its line
    width: int = 1  # how many numbers its line has
    key: float = NO_KEY  # the whole number that opens its line, such as an epoch
    is_joined: bool = False  # to the one before, by a lost space
    is_code: bool = False  # its line ends as a statement does, or in the middle of a range
    rank: int = 0  # in a printout
    is_quote: bool = False  # it stands in the script too

    @property
    def is_terse(self) -> bool:
        """Whether its line is no sentence. Two Chinese characters count as a word."""
        words = sum(1 if word[0] < "\u2e80" else len(word) / 2 for word in self.words)
        return words <= 2 * self.width + 1

    @property
    def is_precise(self) -> bool:
        """Too long for a year, a section or a setting."""
        return not self.is_whole and (self.digits >= 4 or (self.digits > 1 and self.unit < 2e-3))


def _apart(digits: str) -> list[str]:
    """0.77710.5336 is two numbers that have lost their space. 6.4.1 and 1.12.2004 are none."""
    whole, *fractions = digits.split(".")
    if len(fractions) < 2:
        return [digits]
    pieces, places = [], len(fractions[-1])
    for run in fractions[:-1]:
        if len(run) < (2 if whole == "0" else 3):
            return []
        cut = places if 4 <= places < len(run) and run[places] != "0" else len(run) - 1
        pieces.append(f"{whole}.{run[:cut]}")
        whole = run[cut:]
    return [*pieces, f"{whole}.{fractions[-1]}"]


def _values(token: re.Match[str], scale: int) -> Iterator[tuple[float, float, int, bool, str]]:
    if text := token["special"]:
        yield _SPECIAL.get(text.lower(), _SPECIAL["nan"]), 1.0, 1, True, text
        return
    pieces = _apart(token["digits"])
    for k, piece in enumerate(pieces):
        written = token["power"] if k == len(pieces) - 1 else None
        power = int(written or 0) + scale
        text = (token["sign"] * (k == 0)) + piece + (f"e{written}" if written else "")
        value = float(f"{text.partition('e')[0]}e{power}")
        unit = float(f"1e{power - len(piece.partition('.')[2])}")
        digits = len(piece.replace(".", "").lstrip("0")) or 1
        if abs(value) < 1e300 and unit < 1e300:
            is_whole = not written and "." not in piece
            yield value, unit, digits, is_whole, f"{text}*1e{scale}" if scale else text


class Reader:
    """Takes text line by line, since a run is dropped at its first differing number."""

    def __init__(self) -> None:
        self._line, self._block, self._width = -1, 0, 0
        self._start_block("")

    def _start_block(self, heading: str) -> None:
        self._block += 1
        self._heading, self._scale, self._row, self._is_after_gap = heading, 0, 0, False

    def feed(self, line: str) -> list[Number]:
        self._line += 1
        if not line.strip():
            self._is_after_gap = self._row > 0
            return []
        if len(line) < 40 and _COLUMNS.fullmatch(line):
            self._row, self._is_after_gap = 0, False
            return []
        if scale := _SCALE.search(line):
            line = line[: scale.start()] + line[scale.end() :]
        tokens = list(_TOKEN.finditer(_NO_RESULT.sub(" ", line)))
        words = tuple(token["word"].casefold() for token in tokens if token["word"])
        size = len(tokens) - len(words)
        if words:
            is_open = line.count("[") > line.count("]") or line.rstrip().endswith("=")
            is_title = line.rstrip().endswith(":")
            self._start_block(" ".join(words) + ":" * is_title if is_open or is_title else "")
        elif size and self._is_after_gap and (size != self._width or _PAGE.fullmatch(line)):
            self._start_block("")
        if scale:
            self._scale = int(scale[1])
        self._is_after_gap = not size and self._row > 0
        if not size:
            return []
        numbers = self._numbers(tokens, words)
        self._row, self._width = self._row + 1, size
        return numbers

    def _numbers(self, tokens: list[re.Match[str]], words: tuple[str, ...]) -> list[Number]:
        found: list[tuple[tuple[float, float, int, bool, str], str, str, bool]] = []
        label, form, phrase, end = "" if words else self._heading, "bare", [], 0
        for token in tokens:
            if token["word"]:
                phrase.append(token["word"].casefold())
            else:
                if phrase:
                    is_named = re.search("[=:]", token.string[end : token.start()])
                    label, form, phrase = " ".join(phrase), "named" if is_named else "loose", []
                elif words and not found:
                    form = "loose"
                for k, value in enumerate(_values(token, self._scale)):
                    found.append((value, label, form, k > 0))
            end = token.end()
        key = found[0][0][0] if len(found) > 1 and found[0][0][3] else NO_KEY
        where = self._line, self._block, self._row
        return [
            Number(*value, label, *where, form, words, len(found), key, is_joined)
            for value, label, form, is_joined in found
        ]


def in_rows(numbers: list[Number]) -> list[Number]:
    """A matrix that was printed in several bands of columns is put together again."""
    return sorted(numbers, key=lambda number: (number.block, number.row))


def plain(text: str) -> str:
    """Without full-width forms, and with one kind of minus sign."""
    text = re.sub("(?<=10)(?=[⁻⁰¹²³⁴-⁹])", "^", text)
    return unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES)


def read_printout(text: str) -> list[Number]:
    """The numbers of pasted text, without those of captions and of commands at the prompt."""
    text, reader, numbers, asked = plain(text), Reader(), [], ""
    has_commas = len(_DECIMAL_COMMA.findall(text)) > len(re.findall(r"\d\.\d{3}", text)) / 2
    for line in text.splitlines():
        if prompt := _PROMPT.match(line):
            line, asked = "command", re.sub(r"[\W\d]+$", "", line[prompt.end() :].strip()) or asked
        elif asked and re.match(r"\s*ans\s*=", line):
            line = f"{re.sub(r'[^A-Za-z]', '', asked)} {line}"  # so that two answers differ
        if has_commas:
            line = re.sub(r"(?<![\d,.({])(\d+),(\d+)(?![.,]?\d)", r"\1.\2", line)
        else:
            line = re.sub(r"(?<![\d,.])([1-9]\d?),(\d{3})(?![.,]?\d)", r"\1\2", line)
        for pattern, repair in _REPAIRS:
            line = pattern.sub(repair, line)
        is_code = bool(re.search(r"(;|\d:)\s*$", line))
        numbers += [n._replace(is_code=is_code) for n in reader.feed(_CAPTION.sub(r"\1", line))]
    return [number._replace(rank=k) for k, number in enumerate(in_rows(numbers))]

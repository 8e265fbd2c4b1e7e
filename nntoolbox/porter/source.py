"""A MATLAB file's text, and the mistakes that show in it before it is parsed."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from .problems import DEEPEST_NESTING, LARGEST_SOURCE, Place, PortError, Problem, report

_ENCODINGS = ["utf_8", "gb18030", "cp1252", "cp1250", "utf_16"]
_NOT_CODE = re.compile(
    r"""^[ \t]*%\{[ \t]*$(?s:.*?)(?:^[ \t]*%\}[ \t]*$|\Z) | %.* | \.\.\..*
      | (?<![\w)\]}.'])'(?:[^'\n]|'')*' | "[^"\n]*" """,
    re.MULTILINE | re.VERBOSE,
)
_OPEN_OR_CLOSE = re.compile(
    r"[][(){}]|(?<![\w.])(?:if|for|while|switch|try|end|else|elseif|case|otherwise)\b"
)
_BLOCKS = ("if", "for", "while", "switch", "try")
_CASE_LABEL = re.compile(r"\s+(?:-?[\w.]+|'_*'|\{[^}]*\})\s+(?=[A-Za-z\[])")
_LOOK_ALIKES = {"‘": "'", "’": "'", "“": '"', "”": '"', "—": "-", "–": "-", "−": "-", "。": ".",
                "、": ",", "【": "[", "】": "]", "×": "*", "′": "'"}  # fmt: skip


class Source:
    """The text of a file, with lines ended by a newline alone."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        if path.stat().st_size > LARGEST_SOURCE:
            raise PortError(
                f"{path}: larger than the limit of {LARGEST_SOURCE // 10**6} MB. Move its data "
                "to a text file and load that"
            )
        self.path = path
        self.lines = re.split(r"\r\n?|\n", _decode(path, encoding).lstrip("\ufeff").rstrip("\x1a"))
        text = _NOT_CODE.sub(_defused, "\n".join(self.lines) + "\n")
        self._code = _NOT_CODE.sub(_blanked, text).split("\n")
        if problems := self._pasted_characters() or self._too_deep():
            raise PortError(report(problems))
        self.data = self._with_separators(text).encode()
        self._line_starts = [0, *(match.end() for match in re.finditer(b"\n", self.data[:-1]))]

    def place(self, offset: int) -> Place:
        """The line that holds this byte."""
        return self._line(bisect_right(self._line_starts, offset))

    def column(self, offset: int) -> int:
        start = self._line_starts[self.place(offset).line - 1]
        return len(self.data[start:offset].decode(errors="ignore")) + 1

    def _line(self, number: int) -> Place:
        return Place(self.path, number, self.lines[number - 1])

    def _pasted_characters(self) -> list[Problem]:
        problems = []
        for number, line in enumerate(self._code, 1):
            fixes = {}
            for match in re.finditer(r"[^\0-\x7f]", line):
                plain = _LOOK_ALIKES.get(match[0], unicodedata.normalize("NFKC", match[0]))
                if plain.isascii() and match[0] not in fixes:
                    name = unicodedata.name(match[0]).lower().replace("fullwidth", "full-width")
                    fixes[match[0]] = f"{match[0]} ({name}, column {match.end()}) with {plain!r}"
            if fixes:
                reason = "syntax error: full-width or typographic characters, as pasted from a "
                reason += f"document. Replace {'; '.join(fixes.values())}"
                problems.append(Problem(self._line(number), reason))
        return problems

    def _openings(self) -> Iterator[tuple[int, re.Match[str], list[tuple[int, re.Match[str]]]]]:
        """At each bracket and keyword: its line, itself, and all that is then open."""
        opened: list[tuple[int, re.Match[str]]] = []
        for number, line in enumerate(self._code, 1):
            for mark in _OPEN_OR_CLOSE.finditer(line):
                in_brackets = bool(opened) and opened[-1][1][0] in "([{"
                if mark[0] in "([{" or (mark[0] in _BLOCKS and not in_brackets):
                    opened.append((number, mark))
                elif opened and mark[0] in (")]}" if in_brackets else ["end"]):
                    opened.pop()
                yield number, mark, opened

    def _with_separators(self, text: str) -> str:
        """MATLAB allows ``end end`` and ``case 1 disp(1)``; the grammar wants a comma there."""
        lines = [list(line) for line in text.split("\n")]
        for number, mark, opened in self._openings():
            code, in_brackets = self._code[number - 1], bool(opened) and opened[-1][1][0] in "([{"
            if mark[0] in ("end", "else", "elseif", "case", "otherwise") and not in_brackets:
                before = code[max(mark.start() - 200, 0) : mark.start()]
                if before[-1:].isspace() and before.rstrip()[-1:] not in ",;":
                    lines[number - 1][mark.start() - 1] = ","
            if label := mark[0] == "case" and _CASE_LABEL.match(code, mark.end()):
                lines[number - 1][label.end() - 1] = ","
        return "\n".join(map("".join, lines))

    def _too_deep(self) -> list[Problem]:
        """Checked before parsing, which could take long on such a file."""
        for number, _, opened in self._openings():
            if len(opened) > DEEPEST_NESTING:
                reason = (
                    f"blocks and brackets are nested deeper than the limit of {DEEPEST_NESTING}"
                )
                return [Problem(self._line(number), reason)]
        return []

    def unclosed(self) -> list[Problem]:
        """The bracket or block that is never closed. The parser notices only much later."""
        *_, (_, _, opened) = (0, None, []), *self._openings()
        brackets = [item for item in opened if item[1][0] in "([{"]
        return [
            Problem(
                self._line(number),
                f"syntax error at column {mark.start() + 1}: this {mark[0]} "
                + ("is never closed" if brackets else "has no end"),
            )
            for number, mark in brackets[:1] or opened[-1:]
        ]


def _defused(match: re.Match[str]) -> str:
    """Only a %{ alone on its line opens a block comment, but the grammar takes any."""
    return f"% {match[0][1:]}" if match[0].startswith("%{") and "\n" not in match[0] else match[0]


def _blanked(match: re.Match[str]) -> str:
    """A comment as spaces and a string as '___', so that only code is left to look at."""
    if match[0][0] in "'\"":
        return f"'{'_' * (len(match[0]) - 2)}'"
    return re.sub(".", " ", match[0])


def _decode(path: Path, encoding: str | None) -> str:
    data = path.read_bytes()
    if encoding:
        try:
            return data.decode(encoding)
        except UnicodeError as error:
            raise PortError(f"{path}: it is not {encoding} text ({error})") from None
    guess = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if guess is None:
        raise PortError(f"{path}: its encoding is not recognised. Name it with --encoding")
    return str(guess)

"""Octave's spellings, rewritten as MATLAB's in the same columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .scan import Scanned

_END = r"(?= *(?:[;,]|$))"
_SIGNS = {
    "!": "~",
    r"\*\*(?!=)": "^",
    rf"(?<![\w.])end(?:if|for|parfor|while|switch|function|_try_catch){_END}": "end",
}
_UPDATE = re.compile(rf"(\.?[-+*/\\^]|[|&])=(?!=)|(?<=[\w)}} ])(?:\+\+|--){_END}")
_STEP_FIRST = re.compile(rf"(?:^|[;,]) *((\+\+|--)([A-Za-z]\w*)){_END}")
_PRINTS = re.compile(r"(?<![\w.])(?:printf|puts|fputs) *\(")
_ESCAPES = dict(zip("abfnrtv\\'", "\a\b\f\n\r\t\v\\'"))


@dataclass
class Octave:
    """What MATLAB's spelling has no room for. Lines and columns count from 0."""

    is_used: bool = False
    updates: dict[tuple[int, int], str] = field(default_factory=dict)  # the + of +=, at its =
    defaults: dict[int, dict[str, str]] = field(default_factory=dict)  # of a function's arguments


def respell(scanned: Scanned) -> Octave:
    """Change ``scanned`` in place."""
    found = Octave(scanned.has_hash)

    def write(start: int, end: int, words: str) -> None:
        found.is_used = True
        for lines in (scanned.text, scanned.code):
            lines[index] = lines[index][:start] + words.ljust(end - start) + lines[index][end:]

    for index, code in enumerate(scanned.code):
        starts = index - 1 not in scanned.continued and index - 1 not in scanned.in_brackets
        if starts and code.lstrip().startswith("!"):  # a shell command
            continue
        found.is_used |= bool(_PRINTS.search(code))
        for sign, plain in _SIGNS.items():
            for match in re.finditer(sign, code):
                write(*match.span(), plain)
        for match in _UPDATE.finditer(code):
            found.updates[index, match.start()] = match[1] or match[0][0]
            write(*match.span(), "=" if match[1] else "=1")
        for match in _STEP_FIRST.finditer(code) if starts else []:
            if sum(map(code[: match.end()].count, "([{")) == sum(
                map(code[: match.end()].count, ")]}")
            ):
                found.updates[index, match.end() - 2] = match[2][0]
                write(*match.span(1), f"{match[3]}=1")
        for name, start, end in _defaults(code):
            found.defaults.setdefault(index, {})[name] = scanned.text[index][start + 1 : end]
            write(start, end, "")
    return found


def _defaults(code: str) -> Iterator[tuple[str, int, int]]:
    """In ``function f(x, n = 5)``: the name, and the columns from its = to the value's end."""
    header = re.match(r" *function\b[^(;]*\(", code)
    depth, name, start = 1, "", 0
    for mark in (
        re.compile(r"[][(){},]|\b(\w+) *=(?!=)").finditer(code, header.end()) if header else []
    ):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if mark[1] and depth == 1:
            name, start = mark[1], mark.end() - 1
        elif name and (not depth or (depth == 1 and mark[0] == ",")):
            yield name, start, mark.start()
            name = ""
        if not depth:
            return


def unescaped(text: str) -> str:
    """What Octave makes of text in double quotes."""

    def meaning(match: re.Match[str]) -> str:
        if match[1] or match[2]:
            return chr(int(match[1], 8) if match[1] else int(match[2], 16))
        return _ESCAPES.get(match[3], match[0])

    return re.sub(r"\\(?:([0-7]{1,3})|x([0-9a-fA-F]{1,2})|(.))", meaning, text)

"""Tell code from strings and comments, and smooth over what the grammar would misread."""

import re
from dataclasses import dataclass, field

KEYWORDS = {
    "if", "elseif", "else", "for", "while", "switch", "case", "otherwise", "try", "catch", "end",
    "function", "return", "break", "continue", "global", "persistent",
}  # fmt: skip
_SPACES = "\t\xa0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# What documents and Chinese keyboards put for ASCII, where it can mean nothing else. Tabs are
# here because the grammar splits a list at "-\t".
_PLAIN = str.maketrans(
    "".join(map(chr, range(0xFF01, 0xFF5F))) + "‘’′“”−–【】" + _SPACES,
    "".join(map(chr, range(0x21, 0x7F))) + "'''\"\"--[]" + " " * len(_SPACES),
)
_PLAIN_SPACES = str.maketrans(_SPACES, " " * len(_SPACES))
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff"))
_PROMPT = re.compile(r" *(?:(?:EDU|K)?(?:>>|[》»]+) *)+")
# With code after it, … may be "and so on", or what a Chinese keyboard gives for ^.
_MARKS = r"""[][(){}'"%#]|\.\.\.|…(?=…? *(?:%|$))"""
_MARK_INSIDE, _MARK = re.compile(_MARKS), re.compile(f"{_MARKS}|[;,]")
_STRINGS = {quote: re.compile(f"(?:{quote}[^{quote}]*{quote})+") for quote in "'\""}
_ESCAPED_STRING = re.compile(r'(?:"(?:[^"\\]|\\.)*")+')
_ENDS_IN_NAME = re.compile(r"\w +$")
# A name and a space, and then nothing that would make an expression or an assignment of it.
_COMMAND = re.compile(
    r"\s*([A-Za-z]\w*)\s+(?![\s(=…;,]|\.\.\.|[-+*/\\^<>&|~!.:=]+(?:\s|$)|[-+*/^.]+=|(?:\+\+|--)[;,])",
    re.A,
)


@dataclass
class Scanned:
    """Each line twice, with its characters in the same columns."""

    text: list[str] = field(default_factory=list)  # for the grammar
    code: list[str] = field(default_factory=list)  # no comments; strings and words as ___
    continued: set[int] = field(default_factory=set)  # the lines that end with ..., from 0
    in_brackets: set[int] = field(default_factory=set)  # and those that end with one open
    has_hash: bool = False  # a comment starts with #


def scan(lines: list[str], is_octave: bool = False) -> Scanned:
    scanned, scanner, comments = Scanned(), _Scanner(is_octave), 0
    for index, line in enumerate(lines):
        mark = line.strip()
        mark = {"#{": "%{", "#}": "%}"}.get(mark, mark)
        if mark == "%{" or comments:
            # Block comments nest, which the grammar does not know, so each line becomes plain.
            comments += (mark == "%{") - (mark == "%}")
            text, code = "%" if mark in ("%{", "%}") else f"% {mark}", ""
        else:
            text, code = scanner.line(line)
        scanned.text.append(text)
        scanned.code.append(code)
        if scanner.continued:
            scanned.continued.add(index)
        if scanner.brackets:
            scanned.in_brackets.add(index)
    scanned.has_hash = scanner.has_hash
    return scanned


class _Scanner:
    def __init__(self, is_octave: bool) -> None:
        self._is_octave, self.has_hash = is_octave, False
        self.brackets: list[str] = []  # "@" for the one around an anonymous function's parameters
        self.continued = False
        self._closed = ""  # the last bracket to be closed

    @property
    def _in_list(self) -> bool:
        """Whether a space here separates elements."""
        return bool(self.brackets) and self.brackets[-1] in "[{"

    def line(self, typed: str) -> tuple[str, str]:
        continued, self.continued = self.continued, False
        line = typed.translate(_PLAIN)
        if continued and self._in_list and not line.strip():
            return ";", ";"  # a blank line ends the row, also after ...
        position = prompt.end() if (prompt := _PROMPT.match(line)) else 0
        text, code = [" " * position], [" " * position]
        words = None if continued or self.brackets else _command_words(line, position)
        while True:
            mark = (_MARK_INSIDE if self.brackets else _MARK).search(line, position)
            start = mark.start() if mark else len(line)
            # A command's words are text, and so stay as they were typed.
            cut = start if words is None else min(max(words, position), start)
            before = line[position:cut].translate(_INVISIBLE)
            word = typed[cut:start].translate(_PLAIN_SPACES)
            text.append(before + word)
            code.append(before + re.sub("[^ ]", "_", word))
            sign, position = (mark[0], mark.end()) if mark else ("", start)
            if sign == "#" and (
                words is None or self._is_octave or not line[position:][:1].strip()
            ):
                sign, self.has_hash = "%", True
            if sign in ("", "%") and self.brackets[-1:] == ["("] and words is None:
                sign = "..."  # Octave goes on inside parentheses
            if not sign:
                return "".join(text), "".join(code)
            if sign in ("%", "...", "…"):
                self.continued = sign != "%"
                if self.continued and before[-1:].isdigit():  # the grammar reads 2... as 2. and ..
                    text.append(" ")
                    code.append(" ")
                # Only a %{ alone on its line opens a block, but the grammar takes any.
                opening = "..." if self.continued else "% " if line[position:][:1] == "{" else "%"
                rest = typed[position:].lstrip("…") if sign == "…" else typed[position:]
                return "".join([*text, opening, rest]), "".join(code)
            piece = blank = sign
            if sign == "'" and words is None and self._is_transpose(code[-2], before):
                # The grammar wants it straight after its operand.
                text[-1] = code[-1] = before.rstrip()
                piece = blank = sign.ljust(len(before) - len(text[-1]) + 1)
            elif sign == "#":  # in a command's word
                blank = "_"
            elif sign == '"' and self._is_octave and (found := _ESCAPED_STRING.match(typed, start)):
                piece = re.sub(r"\\.", lambda pair: pair[0].replace('\\"', '""'), found[0])
                blank, position = f"'{'_' * (len(piece) - 2)}'", found.end()
            elif sign in _STRINGS and (string := _string(typed, line, start)):
                piece, blank = string, f"'{'_' * (len(string) - 2)}'"
                position = start + len(string)
            elif sign in "([{)]}":
                self._bracket(sign, before)
                piece, blank = (sign, sign) if words is None else (typed[start], "_")
            elif sign in ";,":
                if words is None and not self.brackets and _ENDS_IN_NAME.search(before[-200:]):
                    # The grammar takes the sign in "tic ;" for a command's word.
                    text[-1] = code[-1] = before.rstrip()
                    piece = blank = sign.ljust(len(before) - len(text[-1]) + 1)
                words = _command_words(line, position)
            text.append(piece)
            code.append(blank)

    def _bracket(self, sign: str, before: str) -> None:
        if sign in "([{":
            self.brackets.append("@" if before.rstrip().endswith("@") else sign)
        elif self.brackets:
            self._closed = self.brackets.pop()

    def _is_transpose(self, earlier: str, before: str) -> bool:
        """Whether a quote is an operator, given the last mark and the code since."""
        left = earlier[-1:] + before
        if left.endswith(" ") and self._in_list:
            return False
        if not before.strip():
            if earlier == ")" and self._closed == "@":
                return False
            return earlier in (")", "]", "}") or (earlier.endswith("'") and not before)
        tail = re.split(r"[^\w.]", before.rstrip()[-12:])[-1]
        return bool(tail) and (tail not in KEYWORDS or bool(self.brackets))


def _string(typed: str, line: str, start: int) -> str | None:
    """The string that opens here, with plain quotes. Inside straight ones, curly ones are text."""
    quote = line[start]
    if typed[start] == quote and (exact := _STRINGS[quote].match(typed, start)):
        return exact[0]
    if found := _STRINGS[quote].match(line, start):
        pairs = zip(found[0], typed[start : found.end()])
        return "".join(plain if plain == quote else letter for plain, letter in pairs)
    return None


def _command_words(line: str, position: int) -> int | None:
    """Where the words start, if the statement here is a command such as ``hold on``."""
    while (start := _COMMAND.match(line, position)) and start[1] in ("else", "try", "otherwise"):
        position = start.end()
    return start.end() if start and start[1] not in KEYWORDS else None

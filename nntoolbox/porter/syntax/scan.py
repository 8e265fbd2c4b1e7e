"""Tell code from strings and comments, and smooth over what the grammar would misread."""

import re
from dataclasses import dataclass, field

KEYWORDS = {
    "if", "elseif", "else", "for", "while", "switch", "case", "otherwise", "try", "catch", "end",
    "function", "return", "break", "continue", "global", "persistent",
}  # fmt: skip
_MARK = re.compile(r"""[][(){}'"%;,]|\.\.\.""")
_STRINGS = {"'": re.compile(r"'(?:[^']|'')*'"), '"': re.compile(r'"(?:[^"]|"")*"')}
# A name and a space, and then nothing that would make an expression or an assignment of it.
_COMMAND = re.compile(r"\s*([A-Za-z]\w*)\s+(?![\s(=]|[-+*/\\^<>&|~.:=]+(?:\s|$))")
_LAST_WORD = re.compile(r"\w+$")


@dataclass
class Scanned:
    """Each line twice, with its characters in their columns."""

    text: list[str] = field(default_factory=list)  # for the grammar
    code: list[str] = field(default_factory=list)  # comments as spaces, and strings as '___'


def scan(lines: list[str]) -> Scanned:
    scanned, scanner, comments = Scanned(), _Scanner(), 0
    for line in lines:
        mark = line.strip()
        if mark == "%{" or comments:
            # Block comments nest, which the grammar does not know, so each line becomes plain.
            comments += (mark == "%{") - (mark == "%}")
            text, code = "%" if mark in ("%{", "%}") else f"% {mark}", ""
        else:
            text, code = scanner.line(line)
        scanned.text.append(text)
        scanned.code.append(code)
    return scanned


class _Scanner:
    def __init__(self) -> None:
        self._brackets: list[str] = []
        self._continued = False

    @property
    def _in_list(self) -> bool:
        """Whether a space here separates elements."""
        return bool(self._brackets) and self._brackets[-1] in "[{"

    def line(self, line: str) -> tuple[str, str]:
        continued, self._continued = self._continued, False
        if continued and self._in_list and not line.strip():
            return ";", ";"  # a blank line ends the row, also after ...
        text: list[str] = []
        code: list[str] = []
        position = 0
        is_command = not (continued or self._brackets) and _starts_command(line, 0)
        while True:
            mark = _MARK.search(line, position)
            start = mark.start() if mark else len(line)
            before = line[position:start].replace("\t", " ")  # the grammar splits at "-\t"
            if mark is None or mark[0] in ("%", "..."):
                self._continued = mark is not None and mark[0] == "..."
                # Only a %{ alone on its line opens a block, but the grammar takes any.
                rest = re.sub(r"^%(?=\{)", "% ", line[start:])
                return "".join([*text, before, rest]), "".join([*code, before])
            piece = blank = before + mark[0]
            position = mark.end()
            if mark[0] == "'" and not is_command and self._is_transpose("".join(code[-8:]), before):
                # The grammar wants it straight after its operand.
                piece = blank = f"{before.rstrip()}'".ljust(len(piece))
            elif mark[0] in _STRINGS and (string := _STRINGS[mark[0]].match(line, start)):
                piece, blank = before + string[0], f"{before}'{'_' * (len(string[0]) - 2)}'"
                position = string.end()
            elif mark[0] in "([{":
                self._brackets.append(mark[0])
            elif mark[0] in ")]}":
                del self._brackets[-1:]
            elif mark[0] in ";," and not self._brackets:
                is_command = _starts_command(line, position)
            text.append(piece)
            code.append(blank)

    def _is_transpose(self, earlier: str, before: str) -> bool:
        """Whether a quote after this code is an operator, and not the start of a string."""
        left = earlier[-80:] + before[-80:]
        if left.endswith(" ") and self._in_list:
            return False
        if word := _LAST_WORD.search(left := left.rstrip()):
            return word[0] not in KEYWORDS or bool(self._brackets)
        if left.endswith("'") and before.isspace():
            return False
        is_lambda = re.search(r"@ *\([^()]*\)$", earlier + before.rstrip())
        return left.endswith((")", "]", "}", ".", "'")) and not is_lambda


def _starts_command(line: str, position: int) -> bool:
    while (start := _COMMAND.match(line, position)) and start[1] in ("else", "try", "otherwise"):
        position = start.end()
    return start is not None and start[1] not in KEYWORDS

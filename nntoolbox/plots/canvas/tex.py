r"""MATLAB's TeX in labels: ``\eta``, ``x_1``, ``e^{-x}``."""

import re
import unicodedata
from collections.abc import Iterator
from typing import TYPE_CHECKING

from .text import lead_with_found_font, verbatim

if TYPE_CHECKING:
    from matplotlib.text import Text

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau "
    "upsilon phi chi psi omega"
)
_SYMBOLS = {
    "leq": "≤", "geq": "≥", "neq": "≠", "approx": "≈", "pm": "±", "times": "×", "div": "÷",
    "cdot": "·", "circ": "°", "infty": "∞", "partial": "∂", "nabla": "∇", "int": "∫", "in": "∈",
    "sim": "∼", "surd": "√", "prime": "′", "ldots": "…", "bullet": "•", "leftarrow": "←",
    "rightarrow": "→", "uparrow": "↑", "downarrow": "↓", "leftrightarrow": "↔", "newline": "\n",
    "it": "", "bf": "", "rm": "", "sl": "", "_": "_", "^": "^", "{": "{", "}": "}", "\\": "\\",
}  # fmt: skip
for _name in _GREEK.split():
    _letter = unicodedata.lookup(f"greek small letter {_name.replace('lambda', 'lamda')}")
    _SYMBOLS |= {_name: _letter, _name.title(): _letter.upper()}
_COMMANDS = "|".join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True)))
_TOKEN = re.compile(rf"\\(?:fontsize|fontname|color)\{{[^{{}}]*\}}|\\(?:{_COMMANDS})|.", re.DOTALL)
_DEEPEST = 8


def _item(token: str, tokens: Iterator[str], depth: int, in_script: bool) -> str:
    """One character, group or script, in matplotlib's notation."""
    if token in ("", "}", "\\") or depth > _DEEPEST:
        raise ValueError("this is not TeX")
    if token == "{":
        parts = []
        while (token := next(tokens, "")) != "}":
            parts.append(_item(token, tokens, depth + 1, in_script))
        return "".join(parts)
    if token in ("_", "^"):
        script = f"{token}{{{_item(next(tokens, ''), tokens, depth + 1, True)}}}"
        return script if in_script else rf"$\mathregular{{{{}}{script}}}$"
    shown = _SYMBOLS.get(token[1:], "") if token[0] == "\\" else token
    return re.sub(r"([ $%#_{}])" if in_script else r"(\$)", r"\\\1", shown)


def _mathtext(words: str) -> str:
    if words.startswith(("_", "^")):
        raise ValueError("a script needs something to stand on")
    tokens = iter(_TOKEN.findall(words))
    return "".join(_item(token, tokens, 0, False) for token in tokens)


def typeset(text: "Text", words: str, interpreter: str = "tex") -> "Text":
    """Put ``words`` into a Text as MATLAB would show them. What cannot be parsed shows as typed."""
    from matplotlib.mathtext import MathTextParser

    text.set_text(words)
    if interpreter == "none" or not re.search(r"[\\_^$]", words):
        return verbatim(text)
    try:
        marked = words.replace("$$", "$") if interpreter == "latex" else _mathtext(words)
        formulas = [line for line in marked.split("\n") if re.search(r"(?<!\\)\$", line)]
        text.set_text(marked if formulas else marked.replace(r"\$", "$"))
        verbatim(text)
        if formulas:
            lead_with_found_font(text)
            for line in formulas:
                MathTextParser("path").parse(line, prop=text.get_fontproperties())
            text.set_parse_math(True)
    except ValueError:
        text.set_text(words)
        verbatim(text)
    return text

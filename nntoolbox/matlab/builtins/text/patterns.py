"""Regular expressions, translated to Python's."""

import itertools
import re
from collections.abc import Sequence

import numpy as np

from ....core.containers import Struct, Value, cell_of, structs
from ....core.errors import Unsupported
from ....core.nargout import leading, wanted
from ....results import Results
from ...language.values import array, simple
from ...registry import builtin
from ..arguments import Options, each_text, text_of, texts_of
from .formatting import unescape

_OUTPUTS = ["start", "end", "tokenextents", "match", "tokens", "names", "split"]
_MODES = "once ignorecase matchcase emptymatch lineanchors dotexceptnewline"
_FINDING = Options(f"{' '.join(_OUTPUTS)} {_MODES}", 2)
_REPLACING = Options(_MODES, 3)
_SPELLINGS = {r"\<": r"\b(?=\w)", r"\>": r"\b(?<=\w)", "(?<": "(?P<", r"\b": r"\x08"}


def _matches(
    text: str, pattern: Value, words: Sequence[str]
) -> tuple[re.Pattern[str], list[re.Match[str]]]:
    source = text_of(pattern, "the pattern")
    if "[:" in source and ":]]" in source:
        raise Unsupported("classes such as [[:alpha:]] are not supported; write [a-zA-Z]")
    source = re.sub(r"\\.|\(\?<(?=\w)", lambda m: _SPELLINGS.get(m[0], m[0]), source)
    flags = {"ignorecase": re.IGNORECASE, "lineanchors": re.MULTILINE}
    chosen = sum(flags[word] for word in flags if word in words)
    try:
        compiled = re.compile(source, chosen | (0 if "dotexceptnewline" in words else re.DOTALL))
    except re.error as mistake:
        raise Unsupported(f"the pattern {source!r} is not supported: {mistake}") from None
    found = (m for m in compiled.finditer(text) if m[0] or "emptymatch" in words)
    return compiled, list(itertools.islice(found, 1 if "once" in words else None))


def _outer_groups(compiled: re.Pattern[str]) -> list[int]:
    """The groups that MATLAB makes tokens of: those inside no other."""
    groups, number = [], 0
    opened: list[bool] = []  # for each open bracket, whether it captures
    for part in re.findall(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|\(\?P<|\(\?|[()]", compiled.pattern):
        if part in ("(", "(?P<"):
            number += 1
            if not any(opened):
                groups.append(number)
        if part[0] == "(":
            opened.append(part != "(?")
        elif part == ")":
            opened.pop()
    return groups or [0]


def _found(text: str, pattern: Value, words: Sequence[str], output: str) -> Value:
    compiled, matches = _matches(text, pattern, words)
    groups = _outer_groups(compiled)
    if output == "split":
        edges = [0, *(edge for m in matches for edge in m.span()), len(text)]
        return cell_of(text[start:end] for start, end in zip(edges[::2], edges[1::2]))
    if output == "names":
        named = [Struct(**m.groupdict("")) for m in matches]
        return simple(structs(named, None, compiled.groupindex))
    if output in ("start", "end"):
        places = [m.start() + 1.0 if output == "start" else float(m.end()) for m in matches]
        return simple(np.array([places])) if places else np.zeros((0, 0))
    items: list[Value]
    if output == "match":
        items, nothing = [m[0] for m in matches], array("")
    elif output == "tokens":
        items, nothing = [cell_of(m[k] or "" for k in groups) for m in matches], cell_of([])
    else:
        items = [np.array([[m.start(k) + 1.0, m.end(k)] for k in groups]) for m in matches]
        nothing = np.zeros((0, 0))
    if "once" in words:
        return items[0] if items else simple(nothing)
    return cell_of(items)


@builtin("Text", results=7, check=_FINDING)
def regexp(text: Value, pattern: Value, *options: Value, nargout: int = 1) -> Value | Results:
    r"""MATLAB's ``regexp(text, pattern, 'match', 'once')``: the results that the options name, from
    'start', 'end', 'tokenExtents', 'match', 'tokens', 'names' and 'split'.

    >>> regexp('w12 b3', r'\d+', 'match')
    array([['12', '3']], dtype=object)
    """
    words = _FINDING.split(options)[0]
    outputs = [*dict.fromkeys([word for word in words if word in _OUTPUTS] + _OUTPUTS)]

    def result(output: str) -> Value:
        return each_text(lambda x: _found(text_of(x, "the text"), pattern, words, output), text)

    number = wanted(nargout or 1, len(outputs))
    return leading([result(output) for output in outputs[:number]], number)


@builtin("Text", results=7, check=_FINDING)
def regexpi(text: Value, pattern: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``regexpi(text, pattern, ...)``: ``regexp`` in any letter case.

    >>> regexpi('Yes', 'y', 'match', 'once')
    'Y'
    """
    case = "matchcase" if "matchcase" in _FINDING.split(options)[0] else "ignorecase"
    return regexp(text, pattern, *options, case, nargout=nargout)


def _replaced(text: str, pattern: str, replacement: str, words: Sequence[str]) -> str:
    compiled, matches = _matches(text, pattern, words)
    groups = [0, *_outer_groups(compiled)]
    parts = re.split(r"(\\x[0-9a-fA-F]+|\\[0-7]+|\\.|\$\d|\$<\w+>)", replacement)

    def filled(part: str, match: re.Match[str]) -> str:
        if part[0] == "\\":
            return unescape(part) if unescape(part) != part else part[1:]
        if part[1] == "<":
            return match[part[2:-1]] or ""
        return match[groups[int(part[1])]] or "" if int(part[1]) < len(groups) else part

    if any("${" in part for part in parts[::2]):
        raise Unsupported("a replacement with ${...} runs code, which is not supported")
    pieces, end = [], 0
    for match in matches:
        pieces.append(text[end : match.start()])
        pieces += [filled(part, match) if k % 2 else part for k, part in enumerate(parts)]
        end = match.end()
    return "".join(pieces) + text[end:]


@builtin("Text", check=_REPLACING)
def regexprep(text: Value, patterns: Value, replacements: Value, *options: Value) -> Value:
    r"""MATLAB's ``regexprep(text, pattern, replacement)``, with 'once' or 'ignorecase'. $1 stands
    for the first token. Cells of patterns are applied in turn.

    >>> regexprep('w12', r'(\d+)', '_$1')
    'w_12'
    """
    words = _REPLACING.split(options)[0]
    old, new = texts_of(patterns, "the pattern"), texts_of(replacements, "the replacement")
    if len(new) not in (1, len(old)):
        raise ValueError("regexprep needs one replacement, or one for each pattern")

    def replace(x: Value) -> str:
        result = text_of(x, "the text")
        for pattern, replacement in zip(old, itertools.cycle(new)):
            result = _replaced(result, pattern, replacement, words)
        return result

    return each_text(replace, text)

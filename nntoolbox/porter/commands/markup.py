"""Comments as Markdown. The markup of MATLAB's ``publish`` is rendered; the rest stays text."""

import re
from collections.abc import Iterator
from itertools import groupby

_ITEM = re.compile(r" ?([*#]) +(?=[^*#\s])")
_MARKED = re.compile(
    r"""\$\$(?P<display>[^$]+)\$\$
    | (?<![^\s(]) (?P<mark>[$*_|]) (?P<inside>(?!\s)(?:(?!(?P=mark)).)+(?<!\s)) (?P=mark)
      (?![^\s.,;:!?)])
    | <(?P<address>https?://[-\w./?=&%#~+:]+) (?:\s+(?P<label>[^<>]+))?>""",
    re.VERBOSE,
)


def as_text(words: str) -> str:
    """A comment is not Markdown: W*P+B*2 must keep its stars."""
    escaped = re.sub(r"(?m)[][\\`*_#|~<>&$]|^[-+=]", r"\\\g<0>", words)
    return re.sub(r"(?m)^(\d+)([.)] )", r"\1\\\2", escaped).replace("\n", "  \n")


def _formula(latex: str) -> str:
    """Harmless also where it is not taken for a formula."""
    return " ".join(latex.replace("<", r"\lt ").replace(">", r"\gt ").replace("](", "] (").split())


def _fence(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _rendered(match: re.Match[str]) -> str:
    if match["display"]:
        return f"$${_formula(match['display'])}$$"
    if address := match["address"]:
        return f"[{as_text(match['label'] or address)}]({address})"
    mark, inside = match["mark"], match["inside"]
    if mark == "$":
        return f"${_formula(inside)}$"
    if mark == "|":
        fence, gap = _fence(inside, 1), " " * ("`" in inside)
        return f"{fence}{gap}{inside}{gap}{fence}"
    return f"**{inline(inside)}**" if mark == "*" else f"_{inline(inside)}_"


def inline(words: str) -> str:
    """With *bold*, _italic_, |code|, $formulas$ and <links>."""
    pieces, done = [], 0
    for match in _MARKED.finditer(words):
        pieces += [as_text(words[done : match.start()]), _rendered(match)]
        done = match.end()
    return "".join([*pieces, as_text(words[done:])])


def _blocks(lines: list[str]) -> Iterator[str]:
    """The text of a paragraph, and then its list if it has one."""
    starts = [k for k, line in enumerate(lines) if _ITEM.match(line)]
    yield inline("\n".join(line.strip("% ") for line in lines[: min(starts, default=None)]))
    items = []
    for start, stop in zip(starts, [*starts[1:], len(lines)]):
        mark, _, words = " ".join(map(str.strip, lines[start:stop])).partition(" ")
        items.append(f"{'*' if mark == '*' else '1.'} {inline(words.strip())}")
    yield "\n".join(items)


def published(title: str, lines: list[str]) -> str:
    """The title of a section and the comments below it, without their ``% ``."""
    blocks = [f"## {inline(title)}" if title else ""]
    runs = groupby(lines, lambda line: bool(line.strip("% ")))
    for number, (is_filled, group) in enumerate(runs):
        paragraph = [*group]
        if is_filled and number and paragraph[0].startswith(" ") and not _ITEM.match(paragraph[0]):
            code = "\n".join(paragraph)
            blocks.append(f"{_fence(code, 3)}\n{code}\n{_fence(code, 3)}")
        elif is_filled:
            blocks += _blocks(paragraph)
    return "\n\n".join(filter(None, blocks))

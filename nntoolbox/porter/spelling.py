"""What a misspelt name was probably meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches

from ..matlab.registry import BUILTINS

_ALIKE = str.maketrans("1I0", "llo")  # in print, and so in text that was scanned or copied by eye
_LONGEST_NAME = 63


def _as_seen(name: str) -> str:
    return name.translate(_ALIKE).lower()


def guess(word: str, variables: Iterable[str]) -> str | None:
    """A question that offers the nearest variable or built-in, if any is near."""
    if len(word) > _LONGEST_NAME:
        return None
    own = {_as_seen(name): name for name in sorted(variables) if name != word}
    known = {_as_seen(name): name for name in BUILTINS if name != word} | own
    seen = _as_seen(word)
    if seen in known:
        name = known[seen]
        return f"Did you mean {name}{_difference(word, name)}?"
    if parts := _run_together(seen, own):
        return f"Did you mean {' '.join(parts)}, with spaces?"
    near = get_close_matches(seen, known, 1, 0.82) if len(word) > 3 else []
    return f"Did you mean {known[near[0]]}?" if near else None


def _difference(word: str, name: str) -> str:
    """The two look the same, so say where they differ."""
    for typed, meant in zip(word, name):
        if typed.lower() != meant.lower():
            kinds = ["digit" if sign.isdigit() else "letter" for sign in (meant, typed)]
            return f", with the {kinds[0]} {meant} for the {kinds[1]} {typed}"
    return ""


def _run_together(word: str, names: dict[str, str]) -> list[str] | None:
    """The names, of two letters or more, that make this word when their spaces are lost."""
    ways: dict[int, list[str]] = {0: []}
    for end in range(2, len(word) + 1):
        for start in [*ways]:
            if end - start > 1 and word[start:end] in names:
                ways.setdefault(end, [*ways[start], names[word[start:end]]])
    return ways.get(len(word))

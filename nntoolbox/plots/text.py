"""Put a user's text into a figure as it stands, in whatever script it is written."""

from functools import cache
from typing import Any


@cache
def _font(path: str) -> Any:
    from matplotlib.ft2font import FT2Font

    return FT2Font(path)


@cache
def _families_for(characters: frozenset[str]) -> list[str]:
    """Installed fonts that between them have these characters."""
    from matplotlib import font_manager

    families, missing = [], set(characters)
    # The system's own list, since matplotlib's cache misses fonts installed after it was made.
    for path in sorted(font_manager.findSystemFonts(), key=lambda p: ("bold" in p.lower(), p)):
        try:
            font = _font.__wrapped__(path)
            found = {c for c in missing if font.get_char_index(ord(c))}
            if found == missing or 2 * len(found) > len(characters):
                font_manager.fontManager.addfont(path)
                families.append(font.family_name)
                missing -= found
        except (OSError, RuntimeError, NotImplementedError):  # a font that FreeType cannot draw
            continue
        if not missing:
            break
    return families


def verbatim(text: Any) -> Any:
    """Stop a matplotlib Text from reading ``$`` as mathematics, and find it the fonts it needs."""
    from matplotlib.font_manager import findfont

    text.set_parse_math(False)
    unusual = {c for c in text.get_text() if not c.isascii() and c.isprintable()}
    if unusual:
        usual_font = _font(findfont(text.get_fontproperties()))
        if missing := frozenset(c for c in unusual if not usual_font.get_char_index(ord(c))):
            text.set_fontfamily([*text.get_fontfamily(), *_families_for(missing)])
    return text


def label(ax: Any, title: str, x: str, y: str) -> None:
    """Set a panel's title and axis labels."""
    verbatim(ax.set_title(title))
    ax.set_xlabel(x)
    ax.set_ylabel(y)

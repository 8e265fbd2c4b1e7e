"""Put a user's text into a figure as it stands, in whatever script it is written."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.ft2font import FT2Font
    from matplotlib.text import Text

_CJK = re.compile("Sans CJK|WenQuanYi|Source Han Sans|YaHei|SimHei|PingFang|Heiti")


@cache
def _font(path: str) -> "FT2Font":
    from matplotlib.ft2font import FT2Font

    return FT2Font(path)


@cache
def _families_for(characters: frozenset[str]) -> list[str]:
    """Installed fonts that between them have these characters."""
    from matplotlib import font_manager
    from matplotlib.ft2font import FT2Font

    families, missing = [], set(characters)
    # The system's own list, since matplotlib's cache misses fonts installed after it was made.
    for path in sorted(font_manager.findSystemFonts(), key=lambda p: ("bold" in p.lower(), p)):
        try:
            font = FT2Font(path)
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


def _find_fonts(text: "Text") -> None:
    """Give a matplotlib Text the installed fonts that its characters need."""
    from matplotlib.font_manager import findfont

    if unusual := {c for c in text.get_text() if not c.isascii() and c.isprintable()}:
        usual_font = _font(findfont(text.get_fontproperties()))
        if missing := frozenset(c for c in unusual if not usual_font.get_char_index(ord(c))):
            text.set_fontfamily([*dict.fromkeys(text.get_fontfamily() + _families_for(missing))])


def lead_with_found_font(text: "Text") -> None:
    """Mathematics uses only a Text's first font, so put the one with its Chinese first."""
    if any(unicodedata.east_asian_width(c) in ("W", "F") for c in text.get_text()):
        found = _families_for(frozenset(c for c in text.get_text() if not c.isascii()))
        text.set_fontfamily([*dict.fromkeys(found + text.get_fontfamily())])


def verbatim(text: "Text") -> "Text":
    """Show a Text as it stands: ``$`` does not start mathematics."""
    text.set_parse_math(False)
    _find_fonts(text)
    return text


def expect_chinese(ax: "Axes") -> None:
    """Prepare the labels for whatever ``plt.title`` and its kin may put there later."""
    from matplotlib.font_manager import fontManager

    installed = sorted({font.name for font in fontManager.ttflist if _CJK.search(font.name)})
    for text in (ax.title, ax.xaxis.label, ax.yaxis.label):
        text.set_fontfamily([*dict.fromkeys(text.get_fontfamily() + installed[:1])])


def label(ax: "Axes", title: str, x: str, y: str) -> None:
    """Set a panel's title and axis labels."""
    verbatim(ax.set_title(title))
    ax.set_xlabel(x)
    ax.set_ylabel(y)
    expect_chinese(ax)

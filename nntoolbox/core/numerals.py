"""How MATLAB writes a number: the one grammar for scripts, typed text and data files."""

import re

# Without a sign.
NUMERAL = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eEdD][+-]?[0-9]+)?"
NUMBER = re.compile(rf"[+-]?(?:{NUMERAL}|nan|inf)", re.IGNORECASE)


def number_from(text: str) -> float:
    """The value of text that ``NUMBER`` matches. Fortran's 1d3 is 1e3."""
    return float(text.lower().replace("d", "e"))

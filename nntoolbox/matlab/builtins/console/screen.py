"""What the terminal can show."""

import sys


def printable(text: str) -> str:
    """With escapes for what the terminal cannot show, so that a message never stops a run."""
    if text.isascii():
        return text
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)

"""Bytes to text, for scripts and data files alike."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from .extras import optional

_ENCODINGS = ("utf-8", "utf-16", "gb18030", "cp1252", "cp1250", "cp1251", "cp1254")


def _is_plain(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data  # NUL is half of a UTF-16 letter


def decode(data: bytes) -> tuple[str, str]:
    """The text without a BOM, and the name of its encoding. ASCII counts as UTF-8."""
    if _is_plain(data):
        return data.decode(), "utf-8"
    with optional("reading text that is not ASCII", "chardet>=7"):
        import chardet
    # Lines of plain code or numbers would drown the few that tell encodings apart.
    telling = b"".join(line for line in data.splitlines(keepends=True) if not _is_plain(line))
    found = chardet.detect(telling, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    encoding = (found or "utf-8").removesuffix("-sig")
    return data.decode(encoding, "replace").removeprefix("\ufeff"), encoding


def encoding_of(path: Path) -> str:
    """By its first lines alone, since a script may open its log again in every epoch."""
    with path.open("rb") as stream, suppress(ModuleNotFoundError):
        start = stream.read(4096)
        is_utf_16 = b"\0" in start  # where a line does not end with the byte of a line feed
        return decode(start if is_utf_16 else start + stream.readline())[1]
    return "utf-8"


def text_of(data: bytes, name: str) -> str:
    """As ``decode``, with one line on stderr if the file ``name`` is not UTF-8."""
    text, encoding = decode(data)
    if encoding != "utf-8":
        print(f"{name}: read as {encoding}", file=sys.stderr)
    return text


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """A file's text without a BOM, with its line ends as they are."""
    data = Path(path).read_bytes()
    if encoding is None:
        return text_of(data, Path(path).name)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise ValueError(f"{encoding!r} is not the name of an encoding") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(f"{path}: line {line} is not {encoding} text") from None

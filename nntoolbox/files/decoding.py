"""Bytes to text, for scripts and data files alike."""

import os
import sys
from pathlib import Path

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_ENCODINGS = (
    "utf-8", "utf-16", "utf-32", *_WIDE, "gb18030", "cp932", "cp949", "big5hkscs",
    "cp1252", "cp1250", "cp1251", "cp1253", "cp1254",
)  # fmt: skip
# A word or two of GBK is often good Korean or Big5 too. So in a text with this many bytes that are
# not ASCII, those must fit twice as well; in a shorter one better still, in a long one no better.
_HANDICAPS = {"cp949": 32, "big5hkscs": 16}
_ASCII = bytes(range(128))


def _is_plain(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data  # NUL is half of a UTF-16 letter


def _encoding(data: bytes) -> str:
    if _is_plain(data):
        return "utf-8"
    import chardet

    # Lines of plain code or numbers would drown the few that tell encodings apart.
    telling = b"".join(line for line in data.splitlines(keepends=True) if not _is_plain(line))
    size = len(telling.translate(None, _ASCII)) + 1
    fits = chardet.detect_all(
        telling, ignore_threshold=True, include_encodings=_ENCODINGS, compat_names=False
    )
    best = max(
        fits, key=lambda fit: fit["confidence"] / (size + _HANDICAPS.get(str(fit["encoding"]), 0))
    )
    return (best["encoding"] or "utf-8").removesuffix("-sig")


def decode(data: bytes) -> tuple[str, str]:
    """The text without a BOM, and the name of its encoding. ASCII counts as UTF-8."""
    encoding = _encoding(data)
    return data.decode(encoding, "replace").removeprefix("\ufeff"), encoding


def byte_order_mark(path: Path) -> tuple[bytes, str]:
    """The mark that starts a file and the encoding that it names, or nothing."""
    with path.open("rb") as stream:
        start = stream.read(4)
    marks = (("\ufeff".encode(name), name) for name in (*_WIDE, "utf-8"))
    return next((mark for mark in marks if start.startswith(mark[0])), (b"", ""))


def encoding_to_add(path: Path, text: str) -> str:
    """The file's encoding, with its byte order. No more is read than ``text`` needs, since a script
    may open its log again in every epoch."""
    if named := byte_order_mark(path)[1]:
        return named
    with path.open("rb") as stream:
        if b"\0" in (start := stream.read(4096)):
            return _encoding(start)
        stream.seek(0)
        while not text.isascii() and (lines := stream.read(2**16) + stream.readline()):
            if not lines.isascii():
                return _encoding(lines)
    return "utf-8"


def unwritable(path: Path, error: UnicodeEncodeError) -> ValueError:
    return ValueError(
        f"cannot add {error.object[error.start]!r} to {path.name}, whose encoding lacks it. Save "
        "that file as UTF-8, or write to a new one"
    )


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

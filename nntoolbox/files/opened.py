"""A file that a script has open."""

import io
import re
from pathlib import Path

from ..core.errors import Unsupported
from .decoding import byte_order_mark, encoding_to_add, read_text, unwritable
from .paths import FileName, destination, locate, reading

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)?")


def whole_text(path: Path, encoding: str | None = None) -> str:
    with reading(path):
        return read_text(path, encoding)


def after_line(text: str, position: int) -> int:
    """Where the next line starts."""
    match = _LINE.match(text, position)
    return match.end() if match else position


class OpenFile:
    """Reading holds the whole text, and ``position`` counts its characters."""

    def __init__(self, file: FileName, mode: str, encoding: str | None, order: str = "n") -> None:
        if not re.fullmatch(r"[rwa](\+?[tb]?|[tb]\+)", mode := mode.lower()):
            raise ValueError(f"{mode!r} is not a mode of fopen, such as 'r', 'w' or 'a'")
        self.mode, self.encoding, self.position, self.byte_order = mode, encoding, 0, order
        is_read_only = mode[0] == "r" and "+" not in mode
        path = locate(file, ()) if is_read_only else destination(file, adds=mode[0] != "w")
        self.path = (locate(file, ()) if mode[0] == "r" else path).absolute()
        self._text: str | None = None
        self._stream: io.TextIOWrapper | None = None
        self._is_at_end = mode[0] == "a"
        if is_read_only:
            self.path.open("rb").close()
            return
        mark, named = b"", ""
        self._follows_file = mode[0] != "w" and self.path.is_file()
        if self._follows_file:  # what is added must match what is there
            mark, named = byte_order_mark(self.path)
            self._follows_file = not (named or encoding)
            encoding = named or encoding or encoding_to_add(self.path, "")
        self._start = len(mark)
        # Only 't' lets Windows turn \n into \r\n, so that a script's own \r\n stays as it is.
        self._stream = io.TextIOWrapper(
            self.path.open("rb+" if mode[0] == "r" else "ab" if mode[0] == "a" else "wb"),
            encoding=encoding or "utf-8",
            newline=None if "t" in mode else "",
        )
        if mode[0] == "r":
            self.rewind()

    def text(self) -> str:
        if self.mode[0] != "r" and "+" not in self.mode:
            raise ValueError(f"{self.path.name} is open for writing only. Open it with 'r'")
        if self._text is None:
            text = whole_text(self.path, self.encoding)
            self._text = text.replace("\r\n", "\n") if "t" in self.mode else text
        if self._is_at_end:
            self.position, self._is_at_end = len(self._text), False
        return self._text

    def line(self) -> str:
        """The next line with its end; empty when there is none."""
        text, start = self.text(), self.position
        self.position = after_line(text, start)
        return text[start : self.position]

    def bytes(self, most: int | None) -> bytes:
        """The next bytes, or all the rest. From here on, each character is one byte."""
        if self.encoding != "latin-1":
            if self.position and not self.text().isascii():
                raise Unsupported(f"{self.path.name} has been read as text; open it again")
            self.encoding, self._text = "latin-1", None
        start = self.position
        data = self.text()[start : None if most is None else start + most]
        self.position += len(data)
        return data.encode("latin-1")

    def rewind(self) -> None:
        self.position, self._is_at_end = 0, False
        if self._stream:
            self._stream.seek(self._start)

    def write(self, text: str) -> None:
        if not self._stream:
            raise ValueError(f"{self.path.name} is open for reading only. Open it with 'w' or 'a'")
        if self._text is not None and self.position:
            if self.position < len(self._text) and self.mode[0] != "a":
                raise Unsupported(f"cannot write in the middle of {self.path.name}. Use a new file")
            self._stream.seek(0, 2)
        if self._follows_file and not text.isascii():
            self._stream.reconfigure(encoding=encoding_to_add(self.path, text))
            self._follows_file = False
        try:
            self._stream.write(text)
        except UnicodeEncodeError as error:
            raise unwritable(self.path, error) from None
        self._stream.flush()  # scripts often forget fclose
        self._text, self._is_at_end = None, True

    def close(self) -> None:
        if self._stream:
            self._stream.close()

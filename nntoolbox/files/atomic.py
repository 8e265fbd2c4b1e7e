"""Writing a file all at once or not at all."""

import os
import shutil
from pathlib import Path

from .decoding import byte_order_mark, encoding_to_add, unwritable


def replace_file(path: Path, data: bytes) -> None:
    """Write beside the file and then swap, so that a failure leaves the old file whole."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise FileNotFoundError(f"cannot write {path.name}: there is no folder {path.parent}")
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(f"cannot write {path}: it is read-only")
    temporary = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, temporary)
        os.replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)


def append_lines(path: Path, text: str) -> None:
    """Add lines below the last, in the file's own encoding. A failure takes them back."""
    size = path.stat().st_size if path.exists() else 0
    if not size:
        return replace_file(path, text.encode())
    encoding = encoding_to_add(path, text)
    ends = "\n".encode(encoding), "\r".encode(encoding)
    with path.open("rb") as old:
        old.seek(max(size - len(ends[0]), 0))
        if old.read() not in ends and size > len(byte_order_mark(path)[0]):
            text = f"\n{text}"
    try:
        with path.open("ab") as stream:
            stream.write(text.encode(encoding))
    except UnicodeEncodeError as error:
        raise unwritable(path, error) from None
    except BaseException:
        os.truncate(path, size)
        raise

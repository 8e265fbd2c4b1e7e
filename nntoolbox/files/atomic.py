"""Writing a file all at once or not at all."""

import os
import shutil
from pathlib import Path

from .decoding import encoding_of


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
    with path.open("rb") as old:
        old.seek(max(size - 2, 0))
        if not old.read().rstrip(b"\0").endswith((b"\r", b"\n")):
            text = f"\n{text}"
    try:
        with path.open("a", encoding=encoding_of(path), newline="") as stream:
            stream.write(text)
    except BaseException:
        os.truncate(path, size)
        raise

"""What the user asks of a port, beside the file and its start."""

from pathlib import Path
from typing import NamedTuple


class Request(NamedTuple):
    encoding: str | None = None
    partial: bool = False  # unsupported lines raise if they are reached
    earlier: tuple[Path, ...] = ()  # data files and scripts that come first: --with
    top: Path | None = None  # the folder that was given, if one was

    def options(self) -> list[str]:
        """The same for ``nntoolbox run``."""
        words = ["--encoding", self.encoding] if self.encoding else []
        return words + [word for file in self.earlier for word in ("--with", str(file))]

"""Libraries that come with an extra."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def optional(purpose: str, package: str) -> Iterator[None]:
    """Around an import: if the library is missing, say what to install."""
    try:
        yield
    except ImportError:
        raise ModuleNotFoundError(
            f'{purpose} needs a library that is not installed. Run: pip install "{package}"'
        ) from None

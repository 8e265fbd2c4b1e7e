"""``fprintf``, to the terminal unless a file is named."""

import re
import sys

import numpy as np

from ....core.checks import scalar
from ....core.containers import Value
from ...registry import builtin
from ..console.screen import printable
from ..text.formatting import sprintf


@builtin("Keyboard, screen and files", quiet=True, gives="number")
def fprintf(first: Value, *args: Value) -> float:
    """MATLAB's ``fprintf(template, ...)`` and ``fprintf(file, template, ...)``. It returns the
    number of bytes.

    >>> _ = fprintf('%d epochs', 40)
    40 epochs
    """
    file: float | str
    if not isinstance(first, str):
        file, text = scalar(first, "the file number"), sprintf(*args)
    elif args and isinstance(args[0], str) and re.fullmatch(r"[^%\s]+\.\w+", first):
        file, text = first, sprintf(*args)
    else:
        file, text = 1, sprintf(first, *args)
    if file == 1:
        sys.stdout.write(printable(text))
    elif file == 2:
        sys.stderr.write(text)
    else:
        from .fileio import write  # most scripts open no file, and start sooner without it

        write(file, text)
    return np.float64(len(text.encode(errors="replace")))

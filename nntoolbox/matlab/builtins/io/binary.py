"""Reading the bytes of an open file as numbers, as the MNIST files need."""

import numpy as np

from ....core.checks import count, scalar
from ....core.containers import Value
from ....core.errors import Unsupported
from ....core.integers import INTEGERS
from ....results import Results
from ...language.values import array
from ...registry import builtin
from ..arguments import flat, several, text_of
from ..elements.casts import cast
from .fileio import GROUP, opened

_CLASSES = {
    "uint8": "uchar unsignedchar ubit8", "int8": "schar signedchar", "int16": "short",
    "uint16": "ushort", "int32": "int", "uint32": "uint", "single": "float float32",
    "double": "float64", "char": "",
}  # fmt: skip
_NAMES = {word: name for name, words in _CLASSES.items() for word in [name, *words.split()]}
_NAMES |= {name: name for name in INTEGERS}
_ORDERS = {"<": "n native l ieee-le", ">": "b ieee-be"}


@builtin(GROUP, results=2)
def fread(file: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[A, count] = fread(file, size, 'int32', 0, 'ieee-be')``. It gives doubles, unless
    the precision is as in '*uint8' or 'uint8=>single'.

    >>> save('a.txt', A=1)
    >>> fread(matlab.fopen('a.txt'), 2).T
    array([[49., 46.]])
    """
    stream, rest = opened(file), list(options)
    size = flat(rest.pop(0) if rest and not isinstance(rest[0], str) else np.inf)
    precision = text_of(rest.pop(0), "the precision").replace(" ", "") if rest else "uint8"
    if rest and not isinstance(rest[0], str) and scalar(rest.pop(0), "the skip"):
        raise Unsupported("fread cannot skip bytes; read them all, and pick by subscript")
    order = text_of(rest[0], "the byte order") if rest else stream.byte_order
    source, _, target = precision.lstrip("*").partition("=>")
    target = source if precision.startswith("*") else target or "double"
    mark = next((mark for mark, words in _ORDERS.items() if order in words.split()), None)
    if not (source in _NAMES and target in _NAMES and mark):
        raise Unsupported(f"fread does not support {precision!r} with the byte order {order!r}")
    dtype = np.dtype(_NAMES[source].replace("char", "uint8")).newbyteorder(mark)  # type: ignore[arg-type]
    wanted = None if np.isinf(size[-1]) else count(size.prod(), "the size") * dtype.itemsize
    data = stream.bytes(wanted)
    found = np.frombuffer(data, dtype, len(data) // dtype.itemsize).astype(float)
    rows = min(int(size[0]) if len(size) > 1 else len(found), len(found))
    table = np.pad(found, (0, -len(found) % rows)).reshape(-1, rows).T if rows else np.zeros((0, 0))
    return several([array(cast(table, _NAMES[target])), array(len(found))], nargout)

"""``genFunction``."""

import re
import zlib
from importlib.util import cache_from_source
from pathlib import Path

from ...files.atomic import replace_file
from ...files.paths import FileName, destination
from ..data.arguments import Argument, one_of
from ..network import Network
from .matlab import file_of
from .plan import plan_of
from .python import module_of

DEFAULT_NAME = "neural_function"
_MARK = b" Written by nntoolbox's genFunction, which replaces it unless it was edited: "
_KEYWORDS = (
    "break case catch classdef continue else elseif end for function global if otherwise parfor "
    "persistent return spmd switch try while do until"
)


def _checksum(lines: list[bytes]) -> bytes:
    """Whatever the line ends, which version control may change."""
    return b"%08x" % zlib.crc32(b"\n".join(lines))


def is_generated(path: Path) -> bool:
    """Whether the file is just as ``genFunction`` wrote it."""
    *lines, last = path.read_bytes().splitlines() or [b""]
    return last[1:] == _MARK + _checksum(lines)


def _is_matrix_only(options: tuple[Argument, ...]) -> bool:
    if len(options) % 2:
        raise TypeError("the options come in pairs after the name, as in 'MatrixOnly', 'yes'")
    names = [one_of(name, "an option", ("matrixonly", "showlinks")) for name in options[::2]]
    value = dict(zip(names, options[1::2])).get("matrixonly", "no")
    return (
        one_of(value, "MatrixOnly", ("yes", "no")) == "yes"
        if isinstance(value, str)
        else bool(value)
    )


def genFunction(net: Network, name: FileName = DEFAULT_NAME, *options: Argument) -> None:
    """Write a network, with its scaling, as a function that needs no toolbox.

    MATLAB: ``genFunction(net, name)``, ``genFunction(net, name, 'MatrixOnly', 'yes')``.

    It replaces only a file that it wrote itself, and that has not been edited since.

    Parameters
    ----------
    net : Network
        Any but a Hopfield network, or one with a transfer function of your own.
    name : str or path, optional
        With ``.py`` it is a module with ``model(X)``, which needs only NumPy. Otherwise it is an
        ``.m`` file, whose ``[Y, Xf, Af] = name(X, Xi, Ai)`` gives what ``sim`` does.
    *options
        With ``'MatrixOnly', 'yes'`` the ``.m`` function takes a matrix for each input and state, as
        in ``name(x1, x2, xi1, xi2)``. With delays, their columns are times. ``'ShowLinks'`` changes
        nothing.

    Examples
    --------
    >>> net = newff([[10, 20, 30]], [[100, 400, 900]], 3)
    >>> genFunction(net, 'squares.py')
    >>> import runpy
    >>> np.allclose(runpy.run_path('squares.py')['model'](25), net(25))
    True
    """
    plan, matrix_only, path = plan_of(net), _is_matrix_only(options), destination(name, ".m")
    if is_python := path.suffix.lower() == ".py":
        text = module_of(plan)
    else:
        stem = path.stem if path.suffix.lower() == ".m" else path.name
        text = file_of(plan, stem, matrix_only)
        used = re.findall(r"(\w+)\(", re.sub(r"(?m)^%.*", "", text.partition("\n")[2]))
        if (
            not re.fullmatch(r"[A-Za-z]\w{0,62}", stem, re.ASCII)
            or stem in _KEYWORDS.split() + used
        ):
            raise ValueError(
                f"{stem!r} cannot be the function's name. Use a letter and then letters, digits "
                "or _, and no word that the function needs itself. For Python, end it with .py"
            )
    if path.exists() and not (path.is_file() and is_generated(path)):
        raise FileExistsError(
            f"{path} was not written by nntoolbox's genFunction, or has been edited since, so it "
            "is kept. Choose another name, or move that file away"
        )
    data = f"{text}\n".encode()
    replace_file(
        path, data + (b"#" if is_python else b"%") + _MARK + _checksum(data.splitlines()) + b"\n"
    )
    if is_python:  # Python would take the old code, if that is as long and of the same second
        Path(cache_from_source(str(path))).unlink(missing_ok=True)

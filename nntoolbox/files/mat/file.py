"""Whole MAT-files: telling them from other files, taking them apart and putting them together."""

import io
import struct
import warnings
from collections.abc import Mapping

import numpy as np

from ...core.containers import Handle, Record
from ...core.errors import reworded
from . import elements as e
from .stored import Stored, compressed, name_of
from .writer import Savable, Writer, as_matrix

HEADER = 128  # bytes: a description, the place of the subsystem, the version and the byte order
_MARKS = {b"\0\1IM": "<", b"\1\0MI": ">"}
_OTHER_FORMATS = {
    (b"MATLAB 7.", b"\x89HDF"): "a version 7.3 (HDF5) file from MATLAB or Octave",
    (b"Octave-1-",): "in Octave's binary format",
    (b"# Created by Octave", b"# name:"): "in Octave's text format",
    (b"\x1f\x8b",): "gzipped, as by Octave's save -z",
}


def is_version_4(data: bytes) -> bool:
    """It has no signature, but its first word is small, which no text gives."""
    words = [int.from_bytes(data[:4], "little"), int.from_bytes(data[:4], "big")]
    return len(data) >= 4 and min(words) < 2000


def is_mat(data: bytes) -> bool:
    """Whether ``data`` starts like a file of named variables, even one of a format not read."""
    return (
        is_version_4(data)
        or data.startswith(b"MATLAB 5")
        or data[124:HEADER] in _MARKS
        or any(map(data.startswith, _OTHER_FORMATS))
    )


def read_variables(data: bytes) -> dict[str, Stored]:
    """Every variable of a file that ``is_mat``. None of them is interpreted yet."""
    for starts, what in _OTHER_FORMATS.items():
        if data.startswith(starts):
            raise ValueError(
                f"it is {what}. Load it there and save it again with: save -v7 NAME.mat"
            )
    try:
        variables = _split(_from_version_4(data) if is_version_4(data) else data)
    except e.Damaged as error:
        raise ValueError(f"it {error}") from None
    if not variables:
        raise ValueError("it is a MAT-file with no variables, perhaps truncated. Save it again")
    return variables


def _split(data: bytes) -> dict[str, Stored]:
    if data[124:HEADER] not in _MARKS:
        raise e.Damaged
    parts = e.split(memoryview(data)[HEADER:], _MARKS[data[124:HEADER]])
    named = {name_of(part): part for part in parts}  # of one that was appended, the last counts
    subsystem = named.pop("").packed() if "" in named else b""
    return {name: Stored(name, part, subsystem) for name, part in named.items()}


def _from_version_4(data: bytes) -> bytes:
    from scipy.io import loadmat, savemat

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)  # SciPy only warns of a foreign format
            contents = loadmat(io.BytesIO(data))
    except Exception:  # SciPy reports a bad file by whatever went wrong in reading it
        raise e.Damaged from None
    for name, value in contents.items():
        if value.dtype.kind in "iuf":  # version 4 has doubles alone, however it packs them
            contents[name] = value.astype(float)
    savemat(stream := io.BytesIO(), contents)
    return stream.getvalue()


def write_variables(variables: Mapping[str, Savable | Stored], version: str) -> bytes:
    """A MAT-file of version ``'-v4'``, ``'-v6'`` or ``'-v7'``."""
    if version == "-v4":
        return _version_4(variables)
    stored = [value for value in variables.values() if isinstance(value, Stored)]
    if len({value.element.order for value in stored}) > 1:
        raise ValueError("its variables come from machines of different byte orders")
    order = stored[0].element.order if stored else "<"
    parts, owners = [], dict[bytes, str]()
    for name, value in variables.items():
        try:
            data, needed = _packed(name, value, order, compress=version == "-v7")
            parts.append(data)
            owners |= dict.fromkeys(needed, name)
        except ValueError as error:
            raise reworded(error, f"{name} {str(error).removeprefix(name + ' ')}") from None
    if len(owners) > 1:
        raise ValueError(
            f"{' and '.join(owners.values())} hold objects from different MAT-files, which cannot "
            "be merged. Save them in separate files"
        )
    place = HEADER + sum(map(len, parts)) if owners else 0
    header = b"MATLAB 5.0 MAT-file, written by nntoolbox".ljust(116)
    return b"".join([header, struct.pack(order + "QHH", place, 0x100, 0x4D49), *parts, *owners])


def _packed(
    name: str, value: Savable | Stored, order: str, compress: bool
) -> tuple[bytes, set[bytes]]:
    """A variable's bytes, and the subsystems that they need."""
    if isinstance(value, Stored):
        return value.packed(name, compress), {value.subsystem} if value.needs_subsystem() else set()
    matrix = (writer := Writer(name, order)).element(value)
    return compressed(matrix, order) if compress else matrix, writer.subsystems


def _version_4(variables: Mapping[str, Savable | Stored]) -> bytes:
    from scipy.io import savemat

    contents = {}
    for name, value in variables.items():
        if isinstance(value, Stored):
            if value.category() not in (e.DOUBLE, e.CHAR):
                raise ValueError(f"{name} is of a class that is not written as version 4. Use -v7")
            value = value.value()
        if isinstance(value, (Record, Handle, Mapping)) or getattr(value, "dtype", "") == "O":
            raise ValueError(f"{name} is not a matrix, and version 4 holds nothing else. Use -v7")
        matrix = as_matrix(value, name)
        if matrix.ndim > 2:
            raise ValueError(f"{name} has more than the two dimensions of version 4. Use -v7")
        if matrix.dtype.kind != "U":
            contents[name] = matrix.astype(float)  # version 4 has no logical class
        elif matrix.size and matrix.view(np.uint32).max() < 0x80:
            contents[name] = np.array(["".join(row) for row in matrix])
        else:
            raise ValueError(f"{name} is empty or non-ASCII text, which version 4 cannot hold")
    savemat(stream := io.BytesIO(), contents, format="4")
    return stream.getvalue()

"""MAT-files of versions 4 to 7."""

import io
import struct
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

_HEADER = 128  # bytes, ending in the mark of the byte order
_RESAVE = "Load it there and save it again with: save -v7 NAME.mat"


def is_mat(data: bytes) -> bool:
    """Whether ``data`` starts like a MAT-file. A format that SciPy cannot read is refused."""
    if data.startswith((b"MATLAB 7.3", b"\x89HDF")):
        raise ValueError(f"it is a version 7.3 (HDF5) file from MATLAB or Octave. {_RESAVE}")
    if data.startswith(b"Octave-1-"):
        raise ValueError(f"it is in Octave's binary format. {_RESAVE}")
    if data.startswith((b"# Created by Octave", b"# name:")):
        raise ValueError(f"it is in Octave's text format. {_RESAVE}")
    if data.startswith(b"\x1f\x8b"):
        raise ValueError(f"it is gzipped, as by Octave's save -z. {_RESAVE}")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError("it is a spreadsheet or an archive. Save the numbers as CSV or text")
    # Version 4 has no signature, but its first word is small, which no text gives.
    version_4 = (
        len(data) >= 4 and min(struct.unpack("<I", data[:4]) + struct.unpack(">I", data[:4])) < 2000
    )
    return version_4 or data.startswith(b"MATLAB 5") or data[124:128] in (b"\0\1IM", b"\1\0MI")


def _parse(data: bytes) -> dict[str, Any]:
    from scipy.io import loadmat, whosmat

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", UserWarning)  # SciPy only warns of a variable it lost
            warnings.filterwarnings("ignore", "Duplicate variable")  # appended; the last counts
            contents = loadmat(io.BytesIO(data), chars_as_strings=False)
            kinds = {name: kind for name, _, kind in whosmat(io.BytesIO(data))}
    except MemoryError:
        raise
    except Exception as error:  # SciPy reports a bad file by whatever went wrong in reading it
        raise ValueError(
            f"it is a MAT-file that is truncated, damaged or unusual ({error}). Copy it again, "
            "or save its numeric variables again with: save -v7 NAME.mat W1 B1"
        ) from None
    return {name: (contents[name], kind) for name, kind in kinds.items() if name[:2] != "__"}


def read_variables(data: bytes, names: Sequence[str] = ()) -> dict[str, Any]:
    """The named variables, or all: numbers as float64, masks as bool, and text as str."""
    stored, variables = _parse(data), {}
    if not stored:
        raise ValueError("it is a MAT-file with no variables, perhaps truncated. Save it again")
    for name in names or stored:
        if name not in stored:
            raise ValueError(f"it has no variable {name!r}; it has {', '.join(stored)}")
        value, kind = stored[name]
        value = value.toarray() if hasattr(value, "toarray") else value
        if kind == "char":
            variables[name] = "".join(value.ravel()) if len(value) <= 1 else value
        elif value.dtype.kind in "biuf":
            variables[name] = np.array(value, dtype=bool if kind == "logical" else float, order="C")
        else:
            raise ValueError(
                f"its variable {name!r} is {'complex' if value.dtype.kind == 'c' else 'a ' + kind}"
                ", which is not supported. Name the variables that you want, as in "
                f"load(file, 'W1', 'B1'); it has {', '.join(stored)}"
            )
    return variables


def write_variables(variables: Mapping[str, Any], version: str) -> bytes:
    """A MAT-file of version ``'-v4'``, ``'-v6'`` or ``'-v7'``."""
    from scipy.io import savemat

    stream, contents = io.BytesIO(), {}
    for name, value in variables.items():
        if isinstance(value, np.ndarray) and value.dtype.kind == "U":
            value = np.array(["".join(row) for row in value])
        elif version == "-v4" and isinstance(value, np.ndarray):
            value = value.astype(float)  # version 4 has no logical class
        elif version == "-v4" and not (value and value.isascii()):
            raise ValueError(f"{name} is empty or non-ASCII text, which version 4 cannot hold")
        contents[name] = value
    savemat(
        stream, contents, format="4" if version == "-v4" else "5", do_compression=version == "-v7"
    )
    return stream.getvalue()


def append_variables(old: bytes, variables: Mapping[str, Any]) -> bytes:
    """The MAT-file ``old`` with these variables added, and its others exactly as they were."""
    from scipy.io.matlab import matfile_version, whosmat

    if not is_mat(old):
        raise ValueError("variables can be appended only to a MAT-file")
    _parse(old)  # refuses a damaged file, before anything below trusts its header
    if matfile_version(io.BytesIO(old))[0] == 0:
        return write_variables(read_variables(old) | dict(variables), "-v4")
    new = write_variables(variables, "-v7")
    if old[_HEADER - 2 : _HEADER] != new[_HEADER - 2 : _HEADER]:
        raise ValueError("cannot append to a MAT-file from a machine of the other byte order")
    parts, start = [old[:_HEADER]], _HEADER
    for name, *_ in whosmat(io.BytesIO(old)):  # each is a type, a length and that many bytes
        stop = start + 8 + struct.unpack_from("=I", old, start + 4)[0]
        parts += [] if name in variables else [old[start:stop]]
        start = stop
    return b"".join([*parts, new[_HEADER:]])

"""From a value to the element of a MAT-file.

Each ValueError goes on from the name of the variable: "x holds ...".
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ...core.checks import Shape, numbers
from ...core.containers import Handle, Record, Struct, StructArray, Value, duplicate, is_cell
from ...core.errors import Unsupported
from ...core.integers import Typed
from . import elements as e
from .classes import WRITERS, register_networks
from .instances import Foreign, Instance, Unread
from .reader import read_field

Savable: TypeAlias = Value | ArrayLike | Mapping[str, "Savable"] | None
NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,62}")


def as_matrix(value: Savable, name: str) -> np.ndarray:
    """Numbers, truth values or characters, with at least two dimensions."""
    if value is None:
        return np.zeros((0, 0))
    if isinstance(value, str):
        return np.array(list(value), dtype="U1").reshape(min(len(value), 1), len(value))
    if isinstance(value, (bool, np.bool_)):
        return np.array([[value]])
    if isinstance(value, np.ndarray) and value.dtype in (np.dtype(bool), np.dtype("U1")):
        return np.atleast_2d(value)
    return np.atleast_2d(numbers(value, name))


class Writer:
    """Writes the variable ``name`` in one byte order."""

    def __init__(self, name: str, order: str) -> None:
        self.name, self.order = name, order
        self.subsystems: set[bytes] = set()  # those that what it has written needs

    def element(self, value: Savable | Unread, depth: int = 0) -> bytes:
        if depth > e.DEEPEST:
            raise Unsupported(f"is nested deeper than the limit of {e.DEEPEST} levels")
        if isinstance(value, Foreign):
            if not (depth and value.stored.order == self.order):
                raise ValueError(f"holds {value.what}, which cannot be saved in this place")
            value = value.stored
        if isinstance(value, Unread):
            if value.order == self.order:
                self.subsystems.update(filter(None, [value.subsystem]))
                return e.pack(e.MATRIX, value.data, self.order)
            value = read_field(value)
        flags, shape, body = self._parts(value, depth + 1)
        header = [
            self._numbers(e.UINT32, "u4", [flags, 0]),
            self._numbers(e.INT32, "i4", shape),
            self._word("" if depth else self.name),
        ]
        return e.pack(e.MATRIX, b"".join([*header, *body]), self.order)

    def _parts(self, value: Savable, depth: int) -> tuple[int, Shape, list[bytes]]:
        if isinstance(value, Record) and not isinstance(value, Struct):
            register_networks()
        if type(value) in WRITERS:
            class_name, write = WRITERS[type(value)]
            written = write(value)
            if isinstance(written, Struct):
                written = Instance(class_name, vars(written))
            body = self._fields(list(written.fields), [written.fields], depth)
            return e.OBJECT, (1, 1), [self._word(written.class_name), *body]
        if isinstance(value, (Struct, Mapping)):
            named = vars(value) if isinstance(value, Struct) else value
            return e.STRUCT, (1, 1), self._fields(list(named), [named], depth)
        if isinstance(value, StructArray):
            items = [vars(item) for item in value.ravel("F")]
            names = list(items[0] if items else value.field_names)
            return e.STRUCT, np.atleast_2d(value).shape, self._fields(names, items, depth)
        if not isinstance(value, np.ndarray) and is_cell(whole := duplicate(value)):
            value = whole  # a network's IW
        if isinstance(value, np.ndarray) and is_cell(value):
            body = [self.element(item, depth) for item in value.ravel("F")]
            return e.CELL, np.atleast_2d(value).shape, body
        if isinstance(value, Handle):
            return e.FUNCTION, (1, 1), [self.element(_description(value), depth)]
        if type(value) is Typed:
            category = next(k for k, dtype in e.TYPED.items() if dtype == value.dtype)
            body = [self._numbers(e.KINDS[value.dtype], value.dtype.str[1:], value)]
            return category, np.atleast_2d(value).shape, body
        matrix = as_matrix(value, self.name)
        if matrix.dtype.kind == "U":
            return self._text(matrix)
        if matrix.dtype == bool:
            return e.BYTES | e.LOGICAL, matrix.shape, [self._numbers(e.UINT8, "u1", matrix)]
        return e.DOUBLE, matrix.shape, [self._numbers(e.FLOAT64, "f8", matrix)]

    def _numbers(self, kind: int, dtype: str, values: ArrayLike) -> bytes:
        array = np.asarray(values, self.order + dtype)
        e.check_length(array.nbytes)  # before the copy
        return e.pack(kind, array.tobytes("F"), self.order)

    def _word(self, word: str) -> bytes:
        return e.pack(e.INT8, word.encode(), self.order)

    def _text(self, matrix: np.ndarray) -> tuple[int, Shape, list[bytes]]:
        codes = matrix.view(np.uint32)
        largest = codes.max(initial=0)
        if largest < 0x80:
            return e.CHAR, codes.shape, [self._numbers(e.UINT16, "u2", codes)]  # as MATLAB 6
        if largest > 0xFFFF:  # MATLAB counts such a character as two
            if codes.shape[:-1] != (1,):
                raise ValueError("holds several rows of text with a character beyond U+FFFF")
            codes = np.frombuffer("".join(map(chr, codes[0])).encode("utf-16-le"), "<u2")[None]
        return e.CHAR, codes.shape, [self._numbers(e.UTF16, "u2", codes)]

    def _fields(
        self, names: list[str], items: Sequence[Mapping[str, Savable | Unread]], depth: int
    ) -> list[bytes]:
        for name in names:
            if not (isinstance(name, str) and NAME.fullmatch(name)):
                raise ValueError(f"has the field {name!r}, which is not a MATLAB name")
        width = 32 if all(len(name) < 32 for name in names) else 64
        return [
            self._numbers(e.INT32, "i4", [width]),
            self._word("".join(name.ljust(width, "\0") for name in names)),
            *(self.element(item[name], depth) for item in items for name in names),
        ]


def _description(handle: Handle) -> Struct:
    name = handle.text.removeprefix("@")
    if not NAME.fullmatch(name):
        raise ValueError(
            f"holds the anonymous function {handle!r}, which cannot be saved. Name the other "
            "variables, or save its text from func2str"
        )
    function = Struct(function=name, type="simple", file="")
    return Struct(matlabroot="", separator="/", sentinel="@", function_handle=function)

"""This package's format: the data model, value by value, as MAT-file data. No code is stored.

Text, floats, truth values, cells and matrices stand for themselves. Anything else becomes a struct
whose ``type`` says what it was. No field of the model is named here, so a new one is saved as soon
as it is declared; give it a default, and older files still load. An older program refuses a field
that it does not know, so FORMAT rises only when stored data changes its meaning.
"""

import dataclasses
import typing
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias, cast

import numpy as np

from ...core.checks import count, vector
from ...core.containers import Cell, Handle, Struct, StructArray, Value, cell_of, is_cell, structs
from ...core.releases import RELEASES
from ...files.mat.instances import Foreign
from ...layers.transfer_table import Transfer
from ..data.arguments import listed
from ..data.statistics import Statistics
from ..model import Layer, Model, Port, Weight, current_fields
from ..network import Network
from ..parameters import Parameters, stored
from .ports import require_steps
from .soundness import (
    Refusal,
    as_damage,
    damaged,
    lacking,
    require_functions,
    require_shapes,
)

FORMAT = 2  # in 1, a port held the data that it was configured with
_DEEPEST = 40  # each level takes two of the 100 that a MAT-file may have here
_UPGRADE = "Upgrade nntoolbox to load it"
_COLLECTIONS = {"list": list, "tuple": tuple, "set": set}

Held: TypeAlias = (
    "Value | Model | Port | Statistics | Layer | Weight | Transfer | Mapping[Held, Held] "
    "| Iterable[Held] | None"
)


@cache
def _hints(kind: type) -> dict[str, type]:
    return typing.get_type_hints(kind)


@cache
def model_classes() -> dict[str, type]:
    """The dataclasses that a Model is declared to hold. A file can name no others."""
    found: dict[str, type] = {}
    waiting: list[type] = [Model]
    while waiting:
        hint = waiting.pop()
        waiting += typing.get_args(hint)
        if dataclasses.is_dataclass(hint) and hint not in (Transfer, *found.values()):
            found[hint.__name__] = hint
            waiting += _hints(hint).values()
    return found


def declared(value: Held) -> tuple[str, dict[str, Held]] | None:
    """The class and the fields of a piece of the model; None for any other value."""
    for name, kind in model_classes().items():
        if isinstance(value, kind):
            return name, {f.name: getattr(value, f.name) for f in dataclasses.fields(kind)}
    return None


def write(model: Model) -> Struct:
    fields = Struct(format=float(FORMAT), network=_encoded(model, 0))
    _require_sound(model)  # never write what would not load
    return fields


def _require_sound(model: Model) -> None:
    if model.release_number not in RELEASES:
        raise lacking(f"release {model.release_number}")
    require_functions(model)
    require_shapes(model)
    for port in [*model.inputs, *model.outputs.values()]:
        require_steps(port)


def read(fields: Struct) -> Model:
    with as_damage():
        if (version := count(fields.format, "its format", least=1)) > FORMAT:
            raise Refusal(
                f"holds a network in format {version}, and this nntoolbox reads formats up to "
                f"{FORMAT}. {_UPGRADE}"
            )
        if not isinstance(model := _decoded(fields.network), Model):
            raise damaged("it has no layers")
        _require_sound(model)
        return model


def _encoded(value: Held, depth: int) -> Value:
    def cell(items: Iterable[Held], shape: tuple[int, ...] | None = None) -> Cell:
        return cell_of([_encoded(item, depth + 1) for item in items], shape)

    def named(fields: Mapping[str, Held]) -> Struct:
        return Struct(**{name: _encoded(item, depth + 1) for name, item in fields.items()})

    if depth > _DEEPEST:
        raise Refusal(f"holds a network nested deeper than the limit of {_DEEPEST} levels")
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, (str, float, bool, Handle, Network, Foreign)):
        return value
    if value is None:
        return Struct(type="none")
    if isinstance(value, int):
        return Struct(type="int", digits=str(value))
    if isinstance(value, StructArray):
        items = cell(value.ravel("F"), value.shape)
        return Struct(type="structs", items=items, names=cell(value.field_names))
    if isinstance(value, np.ndarray):
        return cell(value.ravel("F"), value.shape) if is_cell(value) else _encoded_array(value)
    if isinstance(value, Parameters):
        return Struct(
            type="settings",
            kind=value._kind,
            function=value._function,
            release=float(value._release),
            assigned=cell(sorted(value._assigned)),
            fields=named(vars(value)),
        )
    if isinstance(value, Struct):
        return Struct(type="struct", fields=named(vars(value)))
    if isinstance(value, dict):
        return Struct(type="dict", keys=cell(value), items=cell(value.values()))
    if isinstance(value, (list, tuple, set)) and type(value).__name__ in _COLLECTIONS:
        return Struct(type=type(value).__name__, items=cell(value))
    if piece := declared(value):
        return Struct(type=piece[0], fields=named(piece[1]))
    if isinstance(value, Transfer):
        raise ValueError(
            f"holds a network with your own transfer function {value.name!r}, and a MAT-file "
            "holds no code. Save getwb(net), and give it to a new network with setwb"
        )
    raise ValueError(f"holds a network with a {type(value).__name__} in it, which cannot be saved")


def _encoded_array(array: np.ndarray) -> Value:
    if array.dtype.kind not in "biufU":
        raise ValueError(f"holds a network with {array.dtype} values in it, which cannot be saved")
    if array.dtype == float and array.ndim == 2 and array.size != 1:
        return array
    flat = array.ravel("F")
    items = cell_of(flat.tolist()) if array.dtype.kind == "U" else flat
    return Struct(type="array", dtype=array.dtype.str, shape=np.array(array.shape), items=items)


def _cell(value: Value) -> Cell:
    if not (isinstance(value, np.ndarray) and is_cell(value)):
        raise damaged("a list is missing")
    return cell_of([_decoded(item) for item in value.ravel("F")], value.shape)


def _items(value: Value) -> list[Value]:
    return list(_cell(value).ravel("F"))


def _fields(value: Struct) -> dict[str, Value]:
    return {name: cast(Value, _decoded(item)) for name, item in vars(value.fields).items()}


def _decoded(value: Value) -> Held:
    if is_cell(value):
        return _cell(value)
    if isinstance(value, np.ndarray):
        return value.item() if value.size == 1 else value
    if not isinstance(value, Struct):
        return value
    kind = str(value.type)
    if kind == "none":
        return None
    if kind == "int":
        return int(str(value.digits))
    if kind == "array":
        flat = np.asarray(value.items).ravel().astype(str(value.dtype))
        return flat.reshape([int(size) for size in vector(value.shape, "a shape")], order="F")
    if kind == "structs":
        items = cast(list[Struct], _items(value.items))
        return structs(items, np.asarray(value.items).shape, map(str, listed(value.names)))
    if kind == "settings":
        release = count(value.release, "its release")
        settings = stored(str(value.kind), str(value.function), release, _fields(value))
        settings._assigned = set(map(str, listed(value.assigned)))
        return settings
    if kind == "struct":
        return Struct(**_fields(value))
    if kind == "dict":
        return dict(zip(_items(value.keys), _items(value.items), strict=True))
    if kind in _COLLECTIONS:
        return cast(Held, _COLLECTIONS[kind](_items(value.items)))
    return _piece(kind, value)


def _piece(kind: str, value: Struct) -> Held:
    if kind not in model_classes():
        raise Refusal(f"holds a network with a {kind}, which is not known here. {_UPGRADE}")
    piece, fields = model_classes()[kind], _fields(value)
    if piece is Port:
        fields = current_fields(fields)
    if unknown := fields.keys() - {field.name for field in dataclasses.fields(piece)}:
        raise Refusal(f"holds a network with {min(unknown)}, which is not known here. {_UPGRADE}")
    for name, hint in _hints(piece).items():
        container = typing.get_origin(hint)
        if container in (list, dict) and not isinstance(fields.get(name, container()), container):
            raise damaged(f"{name} is not a {container.__name__}")
    return cast(Held, piece(**fields))

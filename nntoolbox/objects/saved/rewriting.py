"""Writing a network that came from MATLAB back into the object that it was.

Only fields that nothing else in the object is derived from are replaced. The result is read again
and compared with the network, so a change that it misses can never be dropped unnoticed.
"""

from collections.abc import Mapping

import numpy as np

from ...core.containers import Handle, Struct, Value
from ...files.mat.instances import Foreign, Instance
from ...files.mat.reader import read_field
from ..model import Model, Weight
from ..network import Network, model_of
from ..parameters import Parameters, function_of
from .own import Held, declared
from .reading import FUNCTIONS, Imported, read_object
from .soundness import Refusal


def rewritten(model: Imported) -> Instance | None:
    """MATLAB's object for the network as it is now, or None if that cannot hold it."""
    origin = model.origin
    stored = Struct(**{name: read_field(field) for name, field in origin.fields.items()})
    before = read_object(stored, origin)
    if any(_blocks(before)[name].keys() != now.keys() for name, now in _blocks(model).items()):
        return None
    changes = _weight_changes(before, model, stored) | _setting_changes(before, model, stored)
    try:
        after = read_object(Struct(**vars(stored) | changes), origin) if changes else before
    except Refusal:
        return None
    if not (_same(after, model) and changes.keys() <= origin.fields.keys()):
        return None
    return Instance(origin.class_name, {**origin.fields, **changes})


def _blocks(model: Model) -> dict[str, dict[tuple[int, int], Weight]]:
    biases = {(layer, 0): bias for layer, bias in model.biases.items()}
    return {"IW": model.input_weights, "LW": model.layer_weights, "b": biases}


def _weight_changes(before: Model, model: Model, stored: Struct) -> dict[str, Value]:
    def changed(attribute: str) -> dict[str, Value]:
        cells: dict[str, Value] = {}
        for name, weights in _blocks(model).items():
            cells[name] = cell = np.array(stored[name])
            for place, weight in weights.items():
                cell[place] = getattr(weight, attribute)
        old, new = ([getattr(w, attribute) for w in m.weights()] for m in (before, model))
        return {} if _same(old, new) else cells

    changes = changed("value")
    if starts := changed("start"):
        changes["revert"] = Struct(**starts)
    return changes


def _setting_changes(before: Model, model: Model, stored: Struct) -> dict[str, Value]:
    changes: dict[str, Value] = {}
    for name in ("name", "userdata", "efficiency"):
        if not _same(getattr(before, name), getattr(model, name)):
            changes[name] = getattr(model, name)
    for attribute, stem in FUNCTIONS.items():
        old, new = getattr(before, attribute), getattr(model, attribute)
        if function_of(old) != function_of(new):
            changes |= {f"{stem}Fcn": function_of(new), f"{stem}Param": Struct(**vars(new))}
        elif edits := {n: v for n, v in vars(new).items() if not _same(v, vars(old).get(n))}:
            # Defaults that MATLAB's object never had stay out of it.
            kept = vars(given) if isinstance(given := stored[f"{stem}Param"], Struct) else {}
            changes[f"{stem}Param"] = Struct(**kept | edits)
    return changes


def _contents(value: Held) -> dict[str, Held] | None:
    """What a container holds, by name or place; None for a matrix or text."""
    if piece := declared(model_of(value) if isinstance(value, Network) else value):
        return piece[1]
    if isinstance(value, Parameters):
        return {"": function_of(value), **vars(value)}
    if isinstance(value, Struct):
        return vars(value)
    if isinstance(value, Mapping):
        return {str(key): item for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return {str(place): item for place, item in enumerate(value)}
    if isinstance(value, np.ndarray) and value.dtype == object:
        return {str(place): item for place, item in np.ndenumerate(value)}
    return None


def _same(one: Held, other: Held) -> bool:
    """Equal as MATLAB would store them: 5, 5.0 and [[5]] are one value, and NaN is itself."""
    if one is other:
        return True
    first, second = _contents(one), _contents(other)
    if first is not None and second is not None:
        return first.keys() == second.keys() and all(_same(first[k], second[k]) for k in first)
    if first is not None or second is not None:
        return False
    if isinstance(one, Foreign) or isinstance(other, Foreign):
        return type(one) is type(other) and one == other
    if isinstance(one, Handle) and isinstance(other, Handle):
        return one.text == other.text
    A, B = np.atleast_2d(one), np.atleast_2d(other)  # type: ignore[arg-type]
    return np.array_equal(A, B, equal_nan=A.dtype.kind == B.dtype.kind == "f")

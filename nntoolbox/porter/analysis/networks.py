"""What is known of a network's properties."""

from difflib import get_close_matches

from ...objects.parts.properties import PROPERTIES, Property
from .lattice import ANYTHING, COUNTER_BITS, STRING, Known, May, matrix, record, simplified
from .rules.objects import MAKE_NETWORKS

USE_NETWORKS = {*MAKE_NETWORKS.split(), "sim"}


def property_name(owner: Known, name: str) -> str | None:
    """A property's name in its right letter case, if this part of a network has it."""
    return next((real for real in PROPERTIES[owner.part] if real.lower() == name.lower()), None)


def no_such_property(owner: Known, name: str) -> str:
    near = get_close_matches(name, PROPERTIES[owner.part], 1)
    advice = f"did you mean {near[0]}?" if near else f"it has {', '.join(PROPERTIES[owner.part])}"
    return f"a {owner.part} has no property {name} here; {advice}"


def has_properties(known: Known) -> bool:
    return known.part in PROPERTIES


def _value_of(entry: Property) -> Known:
    if entry.gives == "part":
        return record(May.OBJECT, entry.part)
    return {
        "parameters": record(May.STRUCT | May.OBJECT),
        "number": Known(may=May.USUAL, bits=COUNTER_BITS),
        "text": STRING,
        # Only weights can be changed in place, which NumPy's subscripts would do.
        "matrix": matrix() if entry.subscripts else simplified(may=May.USUAL),
    }.get(entry.gives, ANYTHING)


def property_of(owner: Known, name: str) -> Known:
    entry = PROPERTIES[owner.part][name]
    return (
        Known(may=May.CELL, part=f"{owner.part}.{name}") if entry.subscripts else _value_of(entry)
    )


def items_of(known: Known) -> tuple[int, Known] | None:
    """For a property such as IW: how many subscripts it takes, and what they give."""
    owner, _, name = known.part.partition(".")
    return (
        (PROPERTIES[owner][name].subscripts, _value_of(PROPERTIES[owner][name])) if name else None
    )

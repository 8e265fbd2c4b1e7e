"""What is known of a network's properties, and which release of the toolbox a script needs."""

from difflib import get_close_matches

from ...objects.parts.properties import FIELD_RELEASES, FUNCTION_RELEASES, PROPERTIES, Property
from .lattice import ANYTHING, COUNTER_BITS, STRING, Known, May, matrix, record, simplified
from .rules.objects import MAKE_NETWORKS

EARLIEST_RELEASE = 4
USE_NETWORKS = {*MAKE_NETWORKS.split(), "sim"}


def property_name(owner: Known, name: str) -> str | None:
    """A property's name in its right letter case, if this part of a network has it."""
    return next((real for real in PROPERTIES[owner.part] if real.lower() == name.lower()), None)


def no_such_property(owner: Known, name: str) -> str:
    near = get_close_matches(name, PROPERTIES[owner.part], 1)
    advice = f"did you mean {near[0]}?" if near else "docs/networks.md lists those that it has"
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


def release_of_field(owner: Known, name: str) -> int:
    if has_properties(owner):
        return PROPERTIES[owner.part][name].release
    is_toolboxes = May.OBJECT in owner.may or (owner.may == May.STRUCT and not owner.closed)
    return FIELD_RELEASES.get(name, EARLIEST_RELEASE) if is_toolboxes else EARLIEST_RELEASE


def release_of_call(name: str, args: list[Known]) -> int:
    """The earliest release that has this function in this form."""
    if name in ("newff", "newcf", "newelm") and len(args) > 1:
        # Release 6 takes examples and then sizes, where 4 takes ranges, sizes and names.
        if len(args) > 2 and args[2].may != May.ANYTHING:
            return 6 if args[2].may in May.USUAL | May.CUBE else 4
        return 6 if args[0].columns.low > 2 else 4
    if name in ("newp", "newlin") and len(args) > 1 and args[1].is_not_one:
        return 6
    if name in ("mse", "sse", "mae") and args and args[0].part == "network":
        return 7
    if name.startswith("divide") and args and args[0].is_one:
        return 7
    return FUNCTION_RELEASES.get(name, EARLIEST_RELEASE)

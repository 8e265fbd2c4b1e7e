"""Assigning to a path: ``x = v``, ``x(i) = v``, ``s.w{2}(1, :) = v``."""

from dataclasses import dataclass, replace
from functools import partial

from ..analysis.lattice import (
    ANYTHING,
    Form,
    Known,
    May,
    cell,
    join,
    record,
    struct,
    structs,
    with_field,
)
from ..analysis.picking import Step, after_content, after_put
from ..analysis.rules import role_of
from ..analysis.survey import names_in
from ..emit.code import Code, call, literal
from ..syntax import ast
from . import subscripts, writes
from .context import Context
from .expressions import arguments
from .paths import (
    field_of,
    is_plain_field,
    network_item,
    place_of_member,
    subscripts_in,
    with_ends,
)


@dataclass(frozen=True)
class _Place:
    """Something that Python can assign to."""

    text: str
    current: Code  # what it holds, or unset
    known: Known | None  # None if it surely has no value
    is_sure: bool
    unshared: tuple[str, ...] = ()  # the struct and fields that lead to it, if it may be shared

    def changeable(self, context: Context) -> Code:
        """What it holds, for a change in place."""
        if not self.unshared:
            return self.current
        return context.names.helped("unshared", self.current.known, *self.unshared)


@dataclass(frozen=True)
class _Change:
    value: Code | None  # None deletes
    was_read: bool  # the value reads the same place, which therefore exists
    value_first: bool  # nothing may be made on the way to the place before the value is known
    in_network: bool  # which copies what it is given by itself
    may_grow_first: bool
    is_private: bool  # nothing else holds what the struct's fields hold
    reads_whole: bool  # so a call on this line may keep a copy of what is about to change
    inside: frozenset[int]  # which subscripts are within the matrix, as an earlier use shows


def store(
    context: Context, target: ast.Path, value: Code | None, source: ast.Node | None
) -> list[str]:
    """The statements for ``target = value``, where the value is translated from ``source``."""
    variables, name = context.variables, target.root
    if target in context.rows:
        if value and value.known.may & ~May.CUBE == May.NUMBER:
            variables.bind(name, context.rows[target].known)
        else:  # a new matrix takes the class of its first value
            del context.rows[target]
    slot = variables.read(name)
    if value is None and slot is None:
        return [context.refuse(f"{name} has no value to delete from").text]
    is_steady = _is_steady(context, target)
    is_update = is_steady and isinstance(source, ast.Binary) and ast.same(source.left, target)
    if value and not is_update:
        value = replace(value, change=None)
    in_network = slot is not None and slot.known.part == "network"
    if value and not in_network:
        value = variables.lent(value)
    nodes = list(ast.walk(source)) if source else []
    always_runs = not any(isinstance(n, ast.Lambda) or _is_lazy(n) for n in nodes)
    reads_whole = any(
        isinstance(n, ast.Path) and n.root == name and _could_hold(n, target)
        for n in (*nodes, *ast.walk(*target.steps))
    )
    is_private = (slot is None or variables.is_private(name)) and not reads_whole
    survey = context.facts.survey
    is_told = is_steady and variables.is_sure(name) and survey.globals.isdisjoint(names_in(target))
    inside = survey.in_bounds.get(target, frozenset()) if is_told else frozenset()
    inside = frozenset([0]) if target in context.rows else inside
    is_known = bool(inside) and all(
        k in inside or ast.is_colon(x) for k, x in enumerate(target.args)
    )
    change = _Change(
        value,
        is_steady
        and (
            (is_known and target.is_call_like)
            or (always_runs and any(ast.same(target, node) for node in nodes))
        ),
        reads_whole or variables.flow.in_try,
        in_network,
        _may_grow_first(context, target, nodes),
        is_private,
        reads_whole,
        inside if target.is_call_like else frozenset(),
    )
    root, steps = _root(context, name), with_ends(context, target).steps
    is_own = is_steady and is_known and name in survey.own_structs
    direct = _write_member(context, root, steps, value) if is_own else None
    if value and target in survey.in_same_struct and name not in survey.globals:
        direct = _write_beside(context, root, steps, value)
    texts, known = direct or _write(context, root, steps, change)
    is_private &= known.may == May.STRUCT and not (value and May.STRUCT in value.known.may)
    variables.bind(name, known, is_private=is_private)
    return texts


def store_each(context: Context, target: ast.Path, giver: Code) -> str:
    """``[c{1:n}] = f(x)``."""
    place = _root(context, target.root)
    known = Known(may=May.CELL | May.STRUCT | May.OBJECT | May.CUBE, bits=0)
    if place.known and place.known.part == "network":
        known = place.known
    steps, _ = _spelt_steps(context, place, target.steps)
    code = context.subscripted("put_each", known, place.current, *steps, giver)
    context.variables.bind(target.root, known)
    return f"{place.text} = {code}"


def _root(context: Context, name: str) -> _Place:
    variables = context.variables
    slot = variables.read(name)
    return _Place(
        variables.spelling(name),
        variables.read_or_unset(name),
        slot.known if slot else None,
        variables.is_sure(name),
    )


def _could_hold(path: ast.Path, target: ast.Path) -> bool:
    return len(path.steps) < len(target.steps) and all(
        not (isinstance(a, ast.Field) and a.name and isinstance(b, ast.Field) and b.name)
        or a.name == b.name
        for a, b in zip(path.steps, target.steps)
    )


def _is_steady(context: Context, target: ast.Path) -> bool:
    """Whether its subscripts are the same each time that they are worked out."""
    functions = (name for name in names_in(*target.steps) if not context.variables.read(name))
    return all(
        role_of(name) and "rand" not in name and not context.linker.has_file(name)
        for name in functions
    )


def _may_grow_first(context: Context, target: ast.Path, source: list[ast.Node]) -> bool:
    """The value must not see the larger matrix, and the subscripts are then worked out twice."""
    inside = list(ast.walk(*target.steps))
    paths = [node for node in (*source, *inside) if isinstance(node, ast.Path)]
    return (
        any(path.steps and context.variables.read(path.root) for path in paths)
        and not any(path.root == target.root for path in paths)
        and not ast.has_end(*target.steps)
        and all(
            (variable := context.variables.read(node.root)) and variable.known.is_plain
            for node in inside
            if isinstance(node, ast.Path)
        )
    )


def _is_lazy(node: ast.Node) -> bool:
    return isinstance(node, ast.Binary) and node.operator in ("&&", "||")


def _write(
    context: Context, place: _Place, steps: list[ast.Step], change: _Change
) -> tuple[list[str], Known]:
    """The statements, and what is then known of the place."""
    value = change.value
    if not steps:
        assert value is not None
        owned = value if change.in_network else context.variables.copied(value)
        return [f"{place.text} = {owned}"], value.known
    step = steps[0]
    if isinstance(step, ast.Field):
        return _write_field(context, place, steps, change) or _put(context, place, steps, change)
    if isinstance(step, ast.Braces) and place.known and place.known.part:
        item = network_item(context, place.current, _subscripts(context, place, step))
        if item:
            inner = _Place(item.text, item, item.known, True)
            return _write(context, inner, steps[1:], change)[0], place.known
    if len(steps) > 1:
        return _put(context, place, steps, change)
    parts = _subscripts(context, place, step)
    if value is None:
        rest = writes.delete(context, place.current, parts)
        return [f"{place.text} = {rest}"], rest.known
    if isinstance(step, ast.Braces):
        return _write_content(context, place, parts, value, change.was_read)
    parts = [replace(x, is_inside=True) if k in change.inside else x for k, x in enumerate(parts)]
    if place.unshared and value.aliases and value.known.is_array:
        value = context.variables.copied(value)  # a view of the place would count as its holder
    return writes.write(
        context,
        place.text,
        place.changeable(context),
        place.known,
        parts,
        value,
        is_sure=place.is_sure,
        was_read=change.was_read,
        may_grow_first=change.may_grow_first,
    )


def _write_beside(
    context: Context, place: _Place, steps: list[ast.Step], value: Code
) -> tuple[list[str], Known] | None:
    """``s.a.y = value`` after ``s.a.x = ...``, so that ``s.a`` exists and is not shared."""
    names = [step.name for step in steps if isinstance(step, ast.Field)]
    before = place.known
    if not before or before.may in (May.STRUCT, May.OBJECT) or not all(map(is_plain_field, names)):
        return None
    text = ".".join([place.text, *map(str, names)])
    is_still = value.is_inner and value.aliases.isdisjoint(context.facts.survey.changed_in_place)
    return [f"{text} = {value if is_still else context.variables.copied(value)}"], before


def _write_member(
    context: Context, place: _Place, steps: list[ast.Step], value: Code | None
) -> tuple[list[str], Known] | None:
    """``s(i).name = value``, where s(i) exists and nothing else holds it."""
    before = place.known
    match steps:
        case [ast.Parens() as step, ast.Field(name=str(name))] if value and before and before.item:
            parts, item = _subscripts(context, place, step), before.item
        case _:
            return None
    where = place_of_member(context, before, parts)
    is_there = name in dict(item.fields) and name not in item.unsure and before.may == May.STRUCT
    if not (where and is_there and is_plain_field(name)):
        return None
    item = with_field(item, name, join(dict(item.fields)[name], value.known.stored()))
    text = f"{place.text}{where}.{name} = {context.variables.copied(value)}"
    return [text], structs(before.rows, before.columns, item)


def _subscripts(context: Context, place: _Place, step: ast.Step) -> list[Code]:
    base = (place.current if place.known else None, place.is_sure)
    return subscripts_in(context, step, lambda: base, partial(arguments, context))


def _write_content(
    context: Context, place: _Place, parts: list[Code], value: Code, was_read: bool
) -> tuple[list[str], Known]:
    before = place.known
    is_cell = before is not None and place.is_sure and before.form is Form.CELL
    if before and is_cell and (was_read or writes.needs_no_growth(before, parts)):
        direct = subscripts.brackets(context, before, parts, to_write=True)
        if direct and direct.is_element:
            item = before.item and join(before.item, value.known.stored())
            holder = place.changeable(context) if place.unshared else place.text
            text = f"{holder}{direct.text} = {context.variables.copied(value)}"
            return [text], cell(before.rows, before.columns, item)
    known = after_content(before, place.is_sure, subscripts.known_of(parts), value.known)
    code = context.subscripted("put", known, place.changeable(context), _step(parts, "[]"), value)
    return [f"{place.text} = {code}"], known


def _write_field(
    context: Context, place: _Place, steps: list[ast.Step], change: _Change
) -> tuple[list[str], Known] | None:
    """Through an attribute, if it is known whether that exists or it does not matter."""
    step, rest, owner, first = steps[0], steps[1:], place.known, []
    if not (isinstance(step, ast.Field) and step.name and is_plain_field(step.name)):
        return None
    is_there = owner is not None and place.is_sure and owner.form is Form.RECORD
    if change.value_first and not is_there:
        return None
    if owner is None:
        first, owner = [f"{place.text} = {context.names.helper('Struct')}()"], struct({}, True)
    elif not is_there:
        first = [
            f"{place.text} = {call(context.names.helper('record'), place.changeable(context))}"
        ]
        owner = record(May.STRUCT | owner.may & May.OBJECT)
    name, known = field_of(context, owner, step.name)
    if name in owner.unsure and rest and not change.was_read:
        return None
    is_shared = bool(rest) and May.STRUCT in owner.may and not change.is_private
    if (is_shared and change.reads_whole) or (owner.part and _needs_put(rest)):
        return None
    text = f"{place.changeable(context) if place.unshared and not first else place.text}.{name}"
    if known or not rest or change.was_read:
        way = (*(place.unshared or [place.text]), literal(name)) if is_shared else ()
        current = Code(f"{place.current if is_there else place.text}.{name}", known or ANYTHING)
        inner = _Place(text, current, current.known, True, way)
    elif owner.closed and not change.value_first:
        inner = _Place(text, Code(context.names.helper("unset"), ANYTHING), None, False)
    else:
        return None
    texts, known = _write(context, inner, rest, change)
    if owner.may != May.STRUCT:  # a network may keep something other than what it is given
        return first + texts, owner
    return first + texts, with_field(owner, name, known)


def _needs_put(steps: list[ast.Step]) -> bool:
    """Whether Python has no way to write these steps into a network."""
    return any(
        not is_plain_field(step.name) if isinstance(step, ast.Field) else is_list(step)
        for step in steps
        if not isinstance(step, ast.Parens)
    )


def is_list(step: ast.Step) -> bool:
    """Whether its subscripts are written so as to pick several."""
    return any(isinstance(arg, (ast.Range, ast.Brackets)) or ast.is_colon(arg) for arg in step.args)


def _step(parts: list[Code], brackets: str) -> str:
    comma = "," if brackets == "()" and len(parts) == 1 else ""
    return f"{brackets[0]}{', '.join(map(str, parts))}{comma}{brackets[1]}"


def _spelt_steps(
    context: Context, place: _Place, steps: list[ast.Step]
) -> tuple[list[str], list[Step]]:
    """As ``put`` takes them, and what is known of them."""
    names, spelt, known = context.names, [], list[Step]()
    for step in steps:
        if isinstance(step, ast.Field):
            spelt.append(str(arguments(context, step.args)[0]))
            known.append(step.name)
            continue
        inner = place
        if spelt:
            inner = _Place(
                "", names.helped("peek", ANYTHING, place.current, *spelt), ANYTHING, False
            )
        parts = _subscripts(context, inner, step)
        spelt.append(_step(parts, "[]" if isinstance(step, ast.Braces) else "()"))
        kind = list if isinstance(step, ast.Braces) else tuple
        known.append(kind(subscripts.known_of(parts)))
    return spelt, known


def _put(
    context: Context, place: _Place, steps: list[ast.Step], change: _Change
) -> tuple[list[str], Known]:
    names, (spelt, way) = context.names, _spelt_steps(context, place, steps)
    known = change.value and after_put(place.known, place.is_sure, way, change.value.known)
    known = known or _after_put(place, steps[0])
    args = [place.changeable(context), *spelt, *([change.value] if change.value else [])]
    helper = names.helped if all(isinstance(s, ast.Field) for s in steps) else context.subscripted
    return [
        f"{place.text} = {helper('remove' if change.value is None else 'put', known, *args)}"
    ], known


def _after_put(place: _Place, step: ast.Step) -> Known:
    before = place.known
    others = before.may & May.OBJECT if before else May(0)
    if isinstance(step, ast.Field):
        if before and place.is_sure and before.may == May.STRUCT and step.name:
            return with_field(before, step.name, ANYTHING)
        is_network = before and place.is_sure and before.may == May.OBJECT
        return before if before and is_network else record(May.STRUCT | others)
    if isinstance(step, ast.Parens):
        return Known(may=May.STRUCT | May.CELL | May.CUBE | others, bits=0)
    if before and place.is_sure and before.form is Form.CELL and len(step.args) < 3:
        return (
            replace(cell(), rows=before.rows)
            if before.rows.stays_one and len(step.args) == 1
            else cell()
        )
    return Known(may=May.CELL | May.CUBE | others, bits=0)

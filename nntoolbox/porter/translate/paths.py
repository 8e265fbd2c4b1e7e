"""Reading along a path: ``x(i)``, ``c{k}``, ``s.name`` and any chain of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from keyword import iskeyword

import numpy as np

from ...objects.parts.properties import PROPERTIES
from ..analysis import networks
from ..analysis.lattice import ANYTHING, Form, Known, May, cell
from ..analysis.picking import members_of
from ..analysis.rules import results_of
from ..analysis.rules.kinds import KINDS, PARTITION
from ..emit.code import Binding, Code, call
from ..syntax import ast
from . import subscripts
from .context import Context

Arguments = Callable[[list[ast.Node]], list[Code]]
_TABLES = (Form.ARRAY, Form.TABLE)
_OF_NETWORKS = {None, *(name.lower() for part in PROPERTIES.values() for name in part)}


def is_plain_field(name: str | None) -> bool:
    """Whether Python can write it after a dot."""
    return name is not None and name.isidentifier() and name[0].isalpha() and not iskeyword(name)


def subscripts_in(
    context: Context,
    step: ast.Step,
    base: Callable[[], tuple[Code | None, bool]],
    arguments: Arguments,
) -> list[Code]:
    """A step's subscripts. ``base`` gives what ``end`` measures, and whether that has a value."""

    def end(position: int) -> Code:
        return subscripts.end(context, *base(), position, len(step.args))

    codes = []
    for position, arg in enumerate(step.args):
        context.ends.append(partial(end, position))
        codes += [subscripts.ALL] if ast.is_colon(arg) else arguments([arg])
        context.ends.pop()
    return codes


def _may_be_several(subscript: Code, takes_any: bool) -> bool:
    """``takes_any`` says that any number of values may stand here, as in brackets."""
    known = subscript.known
    if takes_any and not known.is_one:
        return True
    is_list = known.is_array or known.may in May.LOGICAL | May.CUBE
    return subscript is subscripts.ALL or (is_list and not known.is_one)


def _spread(code: Code) -> Code:
    return Code(f"*{code}", ANYTHING, aliases=code.aliases, is_spread=True)


def network_item(context: Context, base: Code, parts: list[Code]) -> Code | None:
    """``net.IW[0, 0]`` or ``net.b[0]``, which can be assigned to as well."""
    if context.from_one or not (items := networks.items_of(base.known)):
        return None
    count, known = items
    if count == 2 and len(parts) == 1 and parts[0].constant == 1:
        parts = parts * 2
    positions = [subscripts.position(context, part) for part in parts]
    if len(parts) not in (count, 2) or not all(positions):
        return None
    return Code(f"{base}[{', '.join(map(str, positions))}]", known, aliases=base.aliases)


def field_of(context: Context, owner: Known, name: str) -> tuple[str, Known | None]:
    """A field's name in Python, and what is known of it if the owner surely has it."""
    known = dict(owner.fields).get(name)
    if networks.has_properties(owner):
        if (real := networks.property_name(owner, name)) is None:
            context.refuse(networks.no_such_property(owner, name))
            return name, ANYTHING
        name, known = real, networks.property_of(owner, real)
    return name, known


def _content(
    context: Context, base: Code, parts: list[Code], in_list: bool, takes_any: bool
) -> Code:
    known = (base.known.item if base.known.form is Form.CELL else None) or ANYTHING
    if in_list and any(_may_be_several(part, takes_any) for part in parts):
        if all(part is subscripts.ALL for part in parts):
            several = context.names.helped("contents", ANYTHING, base, *parts)
        else:
            several = context.subscripted("contents", ANYTHING, base, *parts)
        return _spread(replace(several, aliases=base.aliases))
    if item := network_item(context, base, parts):
        return item
    if items := networks.items_of(base.known):
        known = items[1]
    direct = subscripts.brackets(context, base.known, parts) if base.known.may == May.CELL else None
    if direct and direct.is_element:
        return Code(base.within(Binding.ATOM) + direct.text, known, aliases=base.aliases)
    return replace(context.subscripted("content", known, base, *parts), aliases=base.aliases)


def _field(context: Context, base: Code, step: ast.Field, name: Code, in_list: bool) -> Code:
    is_record = base.known.form is Form.RECORD
    if in_list and not (is_record or base.is_single):
        several = context.names.helped("fields", ANYTHING, base, name)
        return _spread(replace(several, aliases=base.aliases))
    spelt, found = field_of(context, base.known, step.name) if step.name else ("", None)
    known = found or ANYTHING
    # On an array of structs, .size and the like would be NumPy's.
    if is_plain_field(spelt) and (is_record or not hasattr(np.ndarray, spelt)):
        return Code(f"{base.within(Binding.ATOM)}.{spelt}", known, aliases=base.aliases)
    return replace(context.names.helped("field", known, base, name), aliases=base.aliases)


def place_of_member(context: Context, base: Known, parts: list[Code]) -> str | None:
    """NumPy's subscripts for one struct of an array."""
    direct = subscripts.brackets(context, cell(base.rows, base.columns), parts)
    is_pair = (
        len(parts) == 2 or base.rows.stays_one or base.columns.stays_one
    )  # a Struct has no flat
    return direct.text if direct and direct.is_element and is_pair else None


def with_ends(context: Context, path: ast.Path) -> ast.Path:
    """``net.outputs{length(net.layers)}`` as ``net.outputs{end}``."""
    match path.steps:
        case [
            ast.Field(name="layers" | "outputs" | "biases" | "b") as part,
            ast.Braces(args=[k]),
            *rest,
        ]:
            net = context.variables.read(path.root)
            if net and net.known.part == "network" and _counts_layers(context, k, path.root):
                return ast.Path(path.root, [part, ast.Braces([ast.Mark("end")]), *rest])
    return _sizes_as_ends(context, path) if context.variables.is_sure(path.root) else path


def _sizes_as_ends(context: Context, path: ast.Path) -> ast.Path:
    """``A(:, 1:size(A, 2) - 1)`` as ``A(:, 1:end - 1)``."""
    base = context.variables.read(path.root)
    if not (base and len(path.args) == 2 and path.is_call_like and base.known.form in _TABLES):
        return path
    if context.is_users("size"):
        return path

    def shorter(node: ast.Node, size: ast.Node) -> ast.Node:
        match node:
            case ast.Range(limits=[first, last]):
                return ast.Range([first, shorter(last, size)])
            case ast.Binary(operator="-", right=ast.Number()):
                return ast.Binary("-", shorter(node.left, size), node.right)
        return ast.Mark("end") if ast.same(node, size) else node

    sizes = (ast.Path("size", [ast.Parens([ast.Path(path.root), ast.Number(k)])]) for k in "12")
    return ast.Path(path.root, [ast.Parens([*map(shorter, path.args, sizes)])])


def _counts_layers(context: Context, node: ast.Node, net: str) -> bool:
    match node:
        case ast.Path(steps=[ast.Field(name="numLayers")]):
            return node.root == net
        case ast.Path(
            root="length" | "numel", args=[ast.Path(steps=[ast.Field(name="layers")]) as of]
        ):
            return of.root == net and not context.is_users(node.root)
    return False


def _member(context: Context, base: Code, parts: list[Code]) -> Code:
    """The ``s(i)`` of ``s(i).name``."""
    is_single = not any(_may_be_several(part, takes_any=True) or part.is_spread for part in parts)
    item = members_of(base.known) if is_single else None
    if item and (place := place_of_member(context, base.known, parts)):
        code = Code(base.within(Binding.ATOM) + place, item)
    else:
        code = context.subscripted("member", item or ANYTHING, base, *parts)
    if item:
        return replace(code, aliases=base.aliases, is_single=True)
    return replace(code, aliases=subscripts.shared_with([base, *parts]), is_single=is_single)


def _holds_structs(context: Context, base: Code) -> bool:
    """Whether this variable is a struct array, so that ``s(k)`` need not copy the struct."""
    is_used_so = base.aliases <= context.facts.survey.struct_arrays and not base.known.is_plain
    return base.is_variable and (is_used_so or base.known.may == May.STRUCT)


def read_steps(
    context: Context,
    base: Code,
    steps: list[ast.Step],
    arguments: Arguments,
    *,
    in_list: bool = False,
    in_fields_list: bool = False,
    is_called: bool = False,
) -> Code:
    """``in_list`` says that ``c{:}`` may give several values here, and the other ``s.name``."""
    match steps:
        case [ast.Field(name="training" | "test" as side), *rest] if base.known.part == PARTITION:
            fold = arguments(rest.pop(0).args) if rest and isinstance(rest[0], ast.Parens) else []
            mask = context.names.helped(side, KINDS["binary"]([]), base, *fold)
            return read_steps(context, mask, rest, arguments)
    root, is_data = base, not base.known.part and base.known.may != May.OBJECT
    for number, step in enumerate(steps, 1):
        is_last = number == len(steps)
        if isinstance(step, ast.Field):
            (name,) = arguments(step.args)
            base = _field(context, base, step, name, is_last and in_fields_list)
        elif isinstance(step, ast.Parens) and base.known.form is Form.FUNCTION:
            args, is_called = arguments(step.args), True
            text = call(base.within(Binding.ATOM), *args)
            known, is_new = ANYTHING, False
            if base.known.call and not (context.in_lambda or any(arg.is_spread for arg in args)):
                known, is_new = base.known.call([arg.known for arg in args])
            base = Code(
                text, known, aliases=frozenset() if is_new else subscripts.shared_with(args)
            )
        elif isinstance(step, ast.Parens) and base.known.part == "network":
            args = arguments(step.args)
            results = results_of("sim", [base.known, *(arg.known for arg in args)], 1)
            base = Code(call(base.within(Binding.ATOM), *args), [*results, ANYTHING][0])
        else:
            measured = base
            if is_called and ast.has_end(*step.args):
                base, measured = _named(context, base)  # a second call might draw other numbers
            parts = subscripts_in(context, step, partial(_as_it_is, measured), arguments)
            if isinstance(step, ast.Braces):
                base = _content(context, base, parts, is_last and in_list, in_fields_list)
            elif _holds_structs(context, base) if is_last else isinstance(steps[number], ast.Field):
                base = _member(context, base, parts)
            else:
                base = subscripts.read(context, base, parts)
    if networks.items_of(base.known):  # all of net.IW is a cell
        return context.names.helped("copy", cell(), base)
    if is_data and steps and not isinstance(steps[-1], ast.Parens):
        names = {step.name and step.name.lower() for step in steps if isinstance(step, ast.Field)}
        may_be_network = root.known.may != May.STRUCT or len(steps) > 1
        return replace(base, is_inner=not (may_be_network and names & _OF_NETWORKS))
    return base


def _named(context: Context, code: Code) -> tuple[Code, Code]:
    """The code, which now also gives its value a name; and that name."""
    name = context.names.fresh(f"result{len(context.ends) or ''}")
    return Code(f"({name} := {code})", code.known, aliases=code.aliases), Code(name, code.known)


def _as_it_is(base: Code) -> tuple[Code, bool]:
    return base, True

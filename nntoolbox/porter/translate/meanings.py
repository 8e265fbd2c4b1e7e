"""A name that is a variable on some ways to a line, and a function on the others.

``eps`` may be assigned in one branch only. Then both meanings are translated, and the script
chooses as it runs.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ...matlab.registry import BUILTINS
from ..analysis.flow import Presence
from ..analysis.lattice import join, scalar
from ..emit.code import Binding, Code, call
from ..emit.layout import Line, indented
from ..syntax import ast
from .calls import SPECIALS
from .context import Context

T = TypeVar("T")


def has_two_meanings(context: Context, path: ast.Path, nargout: int) -> bool:
    """Where the call could only be an error, the variable without a value gives one too."""
    name, count = path.root, len(path.args)
    if not (context.variables.may_be_undefined(name) and path.is_call_like):
        return False
    if any(isinstance(arg, ast.Mark) for arg in path.args):
        return False
    if definitions := context.linker.definitions(name):
        return any(_could_call(function, count, nargout) for function in definitions)
    if _is_imaginary(context, path):
        return context.variables.flow.in_try  # whose catch must not take it for a fault
    if entry := BUILTINS.get(name.lower()):
        gives_enough = entry.results is None or entry.results >= nargout
        return entry.accepts(count) and gives_enough and not (entry.draws and nargout and not count)
    return name.lower() in SPECIALS or (nargout == 0 and context.linker.is_function(name))


def _could_call(function: ast.Function | None, count: int, nargout: int) -> bool:
    if function is None:
        return count == nargout == 0
    used = {node.root for node in ast.walk(*function.body) if isinstance(node, ast.Path)}
    is_open = "varargin" in function.parameters
    needs_more = used & {*function.parameters[count:]} and not (
        used & {"nargin", "exist"} or is_open
    )
    gives_enough = nargout <= len(function.results) or "varargout" in function.results
    return (is_open or count <= len(function.parameters)) and gives_enough and not needs_more


def _is_imaginary(context: Context, node: ast.Node) -> bool:
    """Whether this is i or j, where that may be no variable."""
    return (
        isinstance(node, ast.Path)
        and node.root in ("i", "j")
        and not node.steps
        and context.variables.may_be_undefined(node.root)
        and not context.linker.has_file(node.root)
    )


def _test(context: Context, name: str) -> str:
    return call(context.names.helper("has_value"), context.variables.read_or_unset(name))


def _each_way(context: Context, name: str, translate: Callable[[], T]) -> tuple[T, T]:
    """As a variable, and as a function. What only one of them cannot do raises if it is reached."""
    flow, diagnostics = context.variables.flow, context.diagnostics
    slot, earlier = flow.get(name), diagnostics.take()
    assert slot is not None
    first, first_ends = flow.branch(translate, {name: slot._replace(presence=Presence.SURE)})
    problems = diagnostics.take()
    second, second_ends = flow.branch(translate, {name: None})
    for problem in (*earlier, *set(problems).intersection(diagnostics.take())):
        diagnostics.note(problem.cause, problem.detail)
    flow.merge(first_ends + second_ends)
    return first, second


def either_value(context: Context, name: str, translate: Callable[[], Code]) -> Code:
    test = _test(context, name)
    return _chosen(test, *_each_way(context, name, translate))


def _chosen(test: str, variable: Code, function: Code) -> Code:
    text = f"{variable.within(Binding.OR)} if {test} else {function.within(Binding.OR)}"
    known = join(variable.known, function.known)
    return Code(text, known, Binding.CHOICE, aliases=variable.aliases | function.aliases)


def either_statement(
    context: Context, name: str, translate: Callable[[], list[Line]]
) -> list[Line]:
    header, otherwise = context.line(f"if {_test(context, name)}:"), context.line("else:")
    ways = _each_way(context, name, translate)
    shared = set.intersection(*({p for line in way for p in line.problems} for way in ways))
    first, second = (
        [replace(line, problems=tuple(shared.intersection(line.problems))) for line in way]
        for way in ways
    )
    return [header, *indented(first, header.place), otherwise, *indented(second, header.place)]


def compared(context: Context, node: ast.Binary, value: Callable[[ast.Node], Code]) -> list[Code]:
    """The operands. Before it is set, j is the imaginary unit, which equals no real number, and
    whose real part, 0, is what ``<`` looks at."""
    operands = [node.left, node.right]
    if sum(_is_imaginary(context, operand) for operand in operands) != 1:
        return [*map(value, operands)]
    unit = Code(
        context.names.numpy("nan") if node.operator in ("==", "~=") else "0.0", scalar(numpy=False)
    )
    return [
        _chosen(_test(context, x.root), context.variables.read_or_unset(x.root), unit)
        if isinstance(x, ast.Path) and _is_imaginary(context, x)
        else value(x)
        for x in operands
    ]


def checked_in_try(context: Context, node: ast.Node, code: Code) -> Code:
    """Merely passing on a variable with no value is an error, which a ``catch`` may wait for."""
    variables = context.variables
    if not (variables.flow.in_try and isinstance(node, ast.Path) and code.is_variable):
        return code
    is_parameter = context.function is not None and node.root in context.function.parameters
    if variables.is_sure(node.root) and not is_parameter:
        return code
    made = context.names.helped("needed", code.known, variables.read_or_unset(node.root))
    return replace(made, aliases=code.aliases)

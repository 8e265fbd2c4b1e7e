"""The form in which a variable keeps its value, so that later lines can use NumPy's subscripts."""

from dataclasses import replace

from ..analysis.lattice import GRAPHICS, Form, Known, May, integer, matrix, scalar, table
from ..analysis.spans import ONE, POSITIVE
from ..analysis.survey import names_in
from ..analysis.uses import Arrival
from ..emit.code import Code
from ..syntax import ast
from .context import Context
from .typed import expects_integers

_READERS = ("load", "xlsread", "csvread", "dlmread", "readmatrix")
_SHAPING = ("zeros", "ones", "rand", "randn", "reshape", "repmat", "permute")


def shaped(context: Context, name: str, code: Code, source: ast.Node | None) -> Code:
    """``code`` in the form that suits how the variable is used, checked when the script runs."""
    known, survey, names = code.known, context.facts.survey, context.names

    def checked(helper: str, made: Known, *args: str) -> Code:
        made_code = names.helped(helper, made, code, *args)
        return replace(made_code, aliases=code.aliases, is_inner=code.is_inner)

    if context.is_trial:
        return code
    if _is_subscript(context, name, known, source):
        return names.helped("subscript", integer(POSITIVE), code)
    if known.form is Form.SCALAR or known.part == GRAPHICS or name in survey.globals:
        return code
    if May.TYPED in known.may and (expects_integers(context) or context.facts.uses.is_cast(name)):
        return code
    if (size := _size_to_check(context, name, known, source)) is not None:
        rows, columns = (
            replace(length, low=max(length.low, least), floor=max(length.floor, least))
            for length, least in zip((known.rows, known.columns), size)
        )
        words = [f"{word}={least}" for word, least in zip(("rows", "columns"), size) if least]
        return checked("at_least", matrix(rows, columns), *words)
    if not known.is_number:
        # What came from outside may be anything. Its uses can show that it is a matrix.
        is_unknown = (
            May.NUMBER | May.CELL in known.may
            and context.facts.uses.arrival(name) is Arrival.MATRIX
        )
        is_unknown &= context.function is not None  # a script's user sees its variables' classes
        is_numbers = known.may & ~May.TYPED == May.NUMBER | May.CUBE
        is_numbers &= context.facts.uses.is_flat(name)
        is_needed = name in survey.need_arrays and not _makes_a_cube(context, source)
        if is_needed and (is_unknown or is_numbers):
            return checked("matrix", matrix())
        is_mixed = known.form is Form.ANY and May.NUMBER | May.CELL in known.may
        if is_needed and is_mixed and context.facts.uses.is_cut(name):
            return checked("sliceable", table(may=known.may))
        return code
    is_double = known.may == May.NUMBER
    if len(context.loops) > 1 and is_double and known.is_one and name not in survey.subscripted:
        return names.helped("item", scalar(), code)  # a 1x1 array would slow all that it touches
    is_made_here = isinstance(source, ast.Path) and not context.variables.read(source.root)
    is_vector = name in survey.picks and known.rows.is_one != known.columns.is_one
    is_loose = not (known.rows.stays_one or known.columns.stays_one)
    is_worth_a_check = is_made_here or name in survey.sliced or name in survey.stepped_through
    is_worth_a_check |= survey.picks[name] > 2 * survey.bindings[name] and not context.loops
    is_worth_a_check |= survey.depth_of_picks[name] > max(len(context.loops), 2)
    if is_vector and is_loose and is_worth_a_check:
        if known.rows.is_one:
            return checked("row", replace(matrix(ONE, known.columns), value=known.value))
        return checked("column", replace(matrix(known.rows, ONE), value=known.value))
    if name in survey.need_arrays and not (known.is_array or known.is_one):
        return checked("matrix", replace(matrix(known.rows, known.columns), value=known.value))
    return code


def _is_subscript(context: Context, name: str, known: Known, source: ast.Node | None) -> bool:
    """Whether this is a position that is drawn, found or set, and is then used several times."""
    survey = context.facts.survey
    is_used = survey.subscripts[name] > survey.bindings[name] and name not in survey.globals
    names = names_in(source) if source else set()
    is_drawn = "randi" in names or ("rand" in names and names & {"ceil", "floor", "fix", "round"})
    is_position = known.value.floor >= 1 if source is None else is_drawn
    if isinstance(source, ast.Number) and known.whole and known.value.low >= 1:  # a setting
        is_position = survey.subscripts[name] > 2 * survey.bindings[name]
    return bool(is_used and is_position and known.is_one and known.may == May.NUMBER)


def _size_to_check(
    context: Context, name: str, known: Known, source: ast.Node | None
) -> tuple[int, int] | None:
    """The rows and columns that later slices take of this value, if that is worth a check."""
    sizes = context.facts.survey.sizes_taken.get((source, name)) if source else None
    if not (sizes and known.is_number):
        return None
    rows, columns = map(max, zip(*sizes))
    is_read = isinstance(source, ast.Path) and source.root in _READERS
    is_proved = rows <= known.rows.floor and columns <= known.columns.floor
    is_worth = max(rows, columns) > 3 and (is_read or len(sizes) > 2 or not known.is_array)
    return (rows, columns) if is_worth and not is_proved else None


def _makes_a_cube(context: Context, source: ast.Node | None) -> bool:
    """Whether three dimensions may be meant here, and are not merely not ruled out."""
    nodes = ast.walk(source) if source else []
    return any(
        len(path.args) > 2
        or path.root in _SHAPING
        or (not path.steps and context.facts.uses.is_deep(path.root))
        for path in nodes
        if isinstance(path, ast.Path)
    )

"""The built-ins that a hand port would write in NumPy's or Python's own words."""

from dataclasses import replace

from ..analysis.lattice import (
    Form,
    Known,
    May,
    elementwise,
    integer,
    join,
    matrix,
    scalar,
)
from ..analysis.spans import Span
from ..emit.code import Binding, Code, call
from ..syntax import ast
from .calls import Call, Site, library_call, special
from .context import Context


def _inside(context: Context, node: ast.Node, name: str) -> list[ast.Node]:
    """The arguments, if this is a call of that built-in."""
    if not (isinstance(node, ast.Path) and node.root == name and node.is_call_like):
        return []
    return [] if context.is_users(name) else node.args


@special("zeros ones")
def _like(site: Site) -> Call | None:
    """``zeros(size(W))`` has the shape of W."""
    context = site.context
    if len(site.nodes) == 2 and site.key == "ones":
        return library_call(site, args := site.args())._replace(ones=tuple(args))
    match _inside(context, site.nodes[0], "size") if len(site.nodes) == 1 else []:
        case [ast.Path(steps=[]) as model]:
            if (x := context.variables.read(model.root)) and x.known.form is Form.ARRAY:
                made = call(context.names.numpy(site.key), f"{x}.shape")
                return Call(made, [matrix(x.known.rows, x.known.columns)])
    return None


def _is_square(context: Context, node: ast.Node) -> bool:
    """Whether it is a square, or a sum or mean of squares."""
    match node:
        case ast.Binary(operator=".^", right=ast.Number(text="2")):
            return True
        case ast.Binary(operator="+"):
            return _is_square(context, node.left) and _is_square(context, node.right)
    args = _inside(context, node, "sum") or _inside(context, node, "mean")
    return bool(args) and _is_square(context, args[0])


@special("sqrt")
def _root(site: Site) -> Call | None:
    """A distance is never complex, so nothing need be checked."""
    if len(site.nodes) != 1 or not _is_square(site.context, site.nodes[0]):
        return None
    (x,) = site.args()
    if x.known.may != May.NUMBER:
        return library_call(site, [x])
    known = replace(elementwise(x.known, x.known), numpy=True)
    return Call(call(site.context.names.numpy("sqrt"), x), [known])


@special("sum")
def _total(site: Site) -> Call | None:
    """NumPy's sum is of all the elements, as MATLAB's is of a vector, or when it is taken twice."""
    context, nodes = site.context, site.nodes
    match nodes:
        case [ast.Path(root="sum", args=[_] as inner, is_call_like=True)]:
            nodes = inner if not context.variables.read("sum") else nodes
        case [ast.Path(root=name, args=[ast.Mark(text=":")], is_call_like=True)]:
            if (whole := context.variables.read(name)) and _adds_up(whole.known):
                nodes = [ast.Path(name)]
    if len(nodes) == 2:
        return _by_axis(site)
    if len(nodes) != 1 or site.name != "sum" or any(map(ast.is_colon, nodes)):
        return None
    (x,) = site.arguments(nodes, "sum")
    known, is_twice = x.known, nodes is not site.nodes
    is_whole = is_twice or known.rows.stays_one or known.columns.stays_one
    if is_whole and known.may == May.LOGICAL and context.loops:  # five times as quick
        return _counted(context, x)
    if is_whole and _adds_up(known):
        dtype = [] if known.may == May.NUMBER else [f"dtype={context.names.python('float')}"]
        return Call(call(f"{x.within(Binding.ATOM)}.sum", *dtype), [scalar()])
    made = library_call(site, [x])
    return library_call(site, [made.first()]) if is_twice else made


def _by_axis(site: Site) -> Call:
    x, dim = args = site.args()
    made = library_call(site, args)
    if not (x.known.is_array and x.known.may == May.NUMBER and dim.constant in (1, 2)):
        return made
    text = f"{x.within(Binding.ATOM)}.sum(axis={dim.shifted(-1)}, keepdims=True)"
    return Call(text, [matrix(made.results[0].rows, made.results[0].columns)])


@special("max min")
def _of_two(site: Site) -> Call | None:
    """NumPy's fmax passes over NaN, as MATLAB's max does. On two numbers it is slow."""
    if len(site.nodes) != 2 or site.nargout > 1:
        return None
    a, b = args = site.args()
    if not a.known.may == b.known.may == May.NUMBER:
        return library_call(site, args)
    if a.known.form is b.known.form is Form.SCALAR:
        return _of_two_numbers(site, a, b)
    if not (a.known.is_array or b.known.is_array):
        return library_call(site, args)
    known = replace(elementwise(a.known, b.known), numpy=True)
    return Call(call(site.context.names.numpy(f"f{site.key}"), a, b), [known])


def _of_two_numbers(site: Site, a: Code, b: Code) -> Call:
    """Python's max passes over a NaN that comes second, so the first must be none."""
    first, second = (b, a) if b.known.value.is_constant and not a.known.whole else (a, b)
    if not (first.known.whole or first.known.value.is_constant):
        return library_call(site, [a, b])
    x, y = first.known.value, second.known.value
    pick = max if site.key == "max" else min
    floor = pick(*(s.low if s.is_constant else s.floor for s in (x, y)))
    value = Span(pick(x.low, y.low), pick(x.high, y.high), floor)
    known = replace(join(first.known, second.known), value=value)
    return Call(call(site.context.names.python(site.key), first, second), [known])


def _counted(context: Context, x: Code) -> Call:
    found = call(context.names.numpy("count_nonzero"), x)
    return Call(call(context.names.python("int"), found), [integer()])


@special("length numel")
def _count_found(site: Site) -> Call | None:
    """``length(find(x))``."""
    inner = _inside(site.context, site.nodes[0], "find") if len(site.nodes) == 1 else []
    if len(inner) != 1 or ast.is_colon(inner[0]):
        return None
    (x,) = site.arguments(inner, "find")
    if not x.is_spread and x.known.may in May.USUAL | May.CUBE:
        return _counted(site.context, x)
    found = library_call(replace(site, name="find", nodes=inner, nargout=1), [x])
    return library_call(site, [found.first()])


@special("find")
def _found(site: Site) -> Call | None:
    if len(site.nodes) != 1 or site.nargout > 1:
        return None
    (x,) = site.args()
    made, known = library_call(site, [x]), x.known
    is_vector = known.may in May.USUAL and (known.rows.stays_one or known.columns.stays_one)
    return made._replace(nonzeros=call(site.context.names.numpy("flatnonzero"), x) * is_vector)


def _adds_up(known: Known) -> bool:
    return known.numpy and known.may in May.USUAL

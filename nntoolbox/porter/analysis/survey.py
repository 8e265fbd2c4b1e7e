"""The symbol table of one script or function: what its text alone says of each name."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby

from ..syntax import ast
from .bounds import in_bounds, sizes_taken
from .liveness import live_after
from .liveness import names_in as names_in


def assigned_by(node: ast.Node) -> list[str]:
    match node:
        case ast.Assign():
            return [target.root for target in node.targets if isinstance(target, ast.Path)]
        case ast.For():
            return [node.variable]
        case ast.Try(variable=str(name)):
            return [name]
        case ast.Global():
            return node.names
        case ast.Function():
            return node.parameters + node.results
        case ast.Foreign():
            return node.binds
    return []


def _read_outside_their_loops(body: list[ast.Node]) -> set[str]:
    """The names that are mentioned anywhere but in a for loop over them."""
    names = set()
    pending: list[tuple[ast.Node, frozenset[str]]] = [(node, frozenset()) for node in body]
    while pending:
        node, counters = pending.pop()
        if isinstance(node, ast.Path) and node.root not in counters:
            names.add(node.root)
        if isinstance(node, ast.For):
            names |= counters & {node.variable}  # the outer loop's body goes on after this one
            counters |= {node.variable}
        pending += [(child, counters) for child in ast.children(node)]
    return names


_WITH_BODY = (ast.For, ast.While, ast.Clause, ast.Included, ast.Try)


def _element_set(statement: ast.Statement) -> tuple[str, int] | None:
    """The x and k of ``x(k) = number;``, where k is written out."""
    match statement:
        case ast.Assign(
            targets=[ast.Path(args=[ast.Number(text=k)], is_call_like=True) as target],
            value=ast.Number() | ast.Unary(operator="-", operand=ast.Number()),
            echo=False,
        ) if k.isdigit() and 0 < int(k) < 1000:
            return target.root, int(k)
    return None


def _rows_filled(block: ast.Block) -> Iterator[tuple[ast.Statement, int]]:
    """The first of each run such as ``tp(1) = 10; tp(2) = 500;``, and the length it reaches."""
    code = [(s, _element_set(s)) for s in block if not isinstance(s, ast.Comment)]
    for name, group in groupby(code, key=lambda pair: pair[1] and pair[1][0]):
        if name and len(run := list(group)) > 1:
            yield run[0][0], max(element[1] for _, element in run if element)


def _is_list(node: ast.Node) -> bool:
    return isinstance(node, (ast.Range, ast.Brackets))


def _deleted_from(node: ast.Node) -> ast.Path | None:
    """The ``x(k)`` of ``x(k) = []``, which makes a new array and leaves the old one alone."""
    match node:
        case ast.Assign(targets=[ast.Path(steps=[_]) as target]):
            return target if ast.is_deletion(target, node.value) else None
    return None


def _stepped_through(nodes: list[ast.Node], assignments: Counter[str]) -> set[str]:
    """The variables that are assigned once, and that only the counters of loops pick from."""
    counters = {node.variable for node in nodes if isinstance(node, ast.For)}
    pickers: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.Path) and assignments[node.root] == 1:
            pickers[node.root] |= names_in(*node.args)
    return {name for name, used in pickers.items() if used and used <= counters}


def _only_called(nodes: list[ast.Node]) -> dict[ast.Node, str]:
    """The anonymous functions that are called here and go nowhere else, each with its variable."""
    paths = [node for node in nodes if isinstance(node, ast.Path)]
    given = {p.args[0] for p in paths if p.root in ("feval", "cellfun", "arrayfun") and p.args}
    inside = {n for f in nodes if isinstance(f, ast.Lambda) for n in ast.walk(f.body)}
    found: dict[ast.Node, str] = {
        node: "" for node in given - inside if isinstance(node, ast.Lambda)
    }
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Path(steps=[]) as target], value=ast.Lambda()):
                found[node.value] = target.root
                given.add(target)
    leaving = {p.root for p in paths if p in inside or not (p.steps or p in given)}
    return {node: name for node, name in found.items() if name not in leaving}


def _counters(nodes: list[ast.Node]) -> set[str]:
    """The variables that a loop steps, as in ``k = k + 1``."""
    loops = [node for node in nodes if isinstance(node, (ast.For, ast.While))]
    found = set()
    for node in {*ast.walk(*loops)}:
        match node:
            case ast.Assign(
                targets=[ast.Path(steps=[]) as target],
                value=ast.Binary(operator="+", left=left, right=ast.Number(text="1")),
            ) if ast.same(left, target):
                found.add(target.root)
    return found


def _picks(body: ast.Block) -> tuple[Counter[str], Counter[str]]:
    """How often one subscript picks from each name, and how many loops deep at most."""
    times: Counter[str] = Counter()
    deepest: Counter[str] = Counter()
    pending: list[tuple[ast.Node, int]] = [(node, 0) for node in body]
    while pending:
        node, depth = pending.pop()
        if isinstance(node, ast.Path) and len(node.args) == 1 and not ast.is_colon(node.args[0]):
            times[node.root] += 1
            deepest[node.root] = max(deepest[node.root], depth)
        depth += isinstance(node, (ast.For, ast.While))
        pending += [(child, depth) for child in ast.children(node)]
    return times, deepest


def _subscripts(nodes: list[ast.Node], variables: set[str]) -> Counter[str]:
    """The variables that are only used as subscripts or compared with others, and how often."""
    paths = [node for node in nodes if isinstance(node, ast.Path)]
    uses = [x for p in paths if p.root in variables for x in p.args if isinstance(x, ast.Path)]
    harmless: set[ast.Node] = {*uses}
    for node in nodes:
        match node:
            case ast.Assign():
                harmless.update(node.targets)
            case ast.Binary(operator="==" | "~=", left=ast.Path(), right=ast.Path()):
                harmless |= {node.left, node.right}
    others = {path.root for path in paths if path.steps or path not in harmless}
    return Counter(use.root for use in uses if use.root not in others)


def _in_same_struct(block: ast.Block) -> Iterator[ast.Node]:
    """The targets such as ``s.a.y`` that come straight after an ``s.a.x``."""
    last = None
    for statement in block:
        match statement:
            case ast.Comment():
                continue
            case ast.Assign(
                targets=[ast.Path(steps=[ast.Field(name=str(part)), ast.Field()]) as x]
            ):
                is_read = x.root in names_in(statement.value, *x.steps)
                if last == (x.root, part) and not is_read:
                    yield x
                last = x.root, part
            case _:
                last = None


def _held_whole(nodes: list[ast.Node]) -> set[str]:
    """The variables that are mentioned other than as ``s(i).name`` or in a size."""
    paths = [node for node in nodes if isinstance(node, ast.Path)]
    sizes = {p.args[0] for p in paths if p.root in ("length", "numel", "size") and p.args}
    bound = {name for n in nodes if not isinstance(n, ast.Assign) for name in assigned_by(n)}
    return (
        bound
        | names_in(*(node for node in nodes if isinstance(node, ast.Lambda)))
        | {
            path.root
            for path in paths
            if path not in sizes and not any(isinstance(step, ast.Field) for step in path.steps[:2])
        }
    )


class Survey:
    def __init__(self, body: ast.Block) -> None:
        self.body = body
        self.nodes = list(ast.walk(*body))
        self.paths = [node for node in self.nodes if isinstance(node, ast.Path)]
        self.mentions = {path.root for path in self.paths}
        if "narginchk" in self.mentions:
            self.mentions.add("nargin")
        self.fields = {node.name for node in self.nodes if isinstance(node, ast.Field)}
        counts = Counter(name for node in self.nodes for name in assigned_by(node))
        self.assigned = set(counts)
        self.globals = {name for n in self.nodes if isinstance(n, ast.Global) for name in n.names}
        self.persistent = {
            name for n in self.nodes if isinstance(n, ast.Persistent) for name in n.names
        }
        self.targets = [
            target
            for node in self.nodes
            if isinstance(node, ast.Assign)
            for target in node.targets
            if isinstance(target, ast.Path)
        ]
        # These own their contents: whatever is assigned to them or from them is copied.
        deleted = set(map(_deleted_from, self.nodes))
        self.changed_in_place = self.globals | {
            target.root for target in self.targets if target.steps and target not in deleted
        }
        self.subscripted = {path.root for path in self.paths if path.args}
        # NumPy can take one element from a plain number too, but nothing more.
        self.need_arrays = {t.root for t in self.targets if t.args} | {
            path.root for path in self.paths if path.args[1:] or any(map(_is_list, path.args))
        }
        self.struct_arrays = {
            path.root
            for path in self.paths
            if path.args and any(isinstance(step, ast.Field) for step in path.steps[1:2])
        }
        self.own_structs = self.struct_arrays - _held_whole(self.nodes)
        self.sliced = {p.root for p in self.paths if len(p.args) == 1 and _is_list(p.args[0])}
        self.picks, self.depth_of_picks = _picks(body)
        self.sizes_taken = sizes_taken(body)
        self.bindings, self.counters = counts, _counters(self.nodes)
        self.in_bounds = in_bounds(body)
        self.stepped_through = _stepped_through(self.nodes, counts)
        self.subscripts = _subscripts(self.nodes, self.need_arrays & self.assigned)
        blocks = [body, *(node.body for node in self.nodes if isinstance(node, _WITH_BODY))]
        self.filled_rows = dict(chain(*map(_rows_filled, blocks)))
        self.in_same_struct = set(chain(*map(_in_same_struct, blocks)))
        self.only_called = _only_called(self.nodes)
        # Whether these have a value is asked where they are captured or tried.
        asking = (n for n in self.nodes if isinstance(n, (ast.Lambda, ast.Try)))
        self.unsure = names_in(*asking) | {"i", "j"}
        self._read_after_loops = _read_outside_their_loops([*body])
        self.tested = {
            name for call in self.calls_of("exist") if (name := ast.text_of(call.args[0]))
        }
        named = (ast.text_of(arg) for call in self.calls_of("save") for arg in call.args)
        self.mentions |= {"ans"} & {*self.tested, *named}

    @cached_property
    def leave_counters(self) -> set[ast.Node]:
        """The for loops whose variable may be read after them."""
        names = self._read_after_loops
        loops = {x for x in self.nodes if isinstance(x, ast.For) and x.variable in names}
        live = (
            live_after(self.body, {*loops}, frozenset(), lambda node: frozenset()) if loops else {}
        )
        return {loop for loop in loops if loop.variable in live[loop]}

    def calls_of(self, name: str) -> Iterator[ast.Path]:
        """The mentions of a name that have arguments."""
        return (path for path in self.paths if path.args and path.root.lower() == name)

    def commands(self, name: str) -> Iterator[tuple[ast.Evaluate, ast.Path]]:
        """The statements that only call this function."""
        for node in self.nodes:
            match node:
                case ast.Evaluate(value=ast.Path() as call) if call.root.lower() == name:
                    yield node, call

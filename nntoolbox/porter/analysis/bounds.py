"""What the subscripts in a script show of the sizes of its matrices."""

from functools import reduce
from typing import NamedTuple

from ..syntax import ast
from .liveness import names_in


def surely_read(node: ast.Node) -> list[ast.Path]:
    """The paths that are worked out whenever this expression is."""
    found, pending = [], [node]
    while pending:
        match node := pending.pop():
            case ast.Lambda():
                continue
            case ast.Binary(operator="&&" | "||" | "&" | "|"):
                pending.append(node.left)
                continue
            case ast.Path():
                found.append(node)
        pending += ast.children(node)
    return found


class _Reach(NamedTuple):
    """``A(:, k)`` was used, so k is within the second of the two dimensions of A."""

    matrix: str
    dimensions: int
    position: int
    subscript: str


def _reaches(path: ast.Path) -> list[_Reach]:
    """Of the subscripts that are names or numbers."""
    if not (path.is_call_like or (path.args and isinstance(path.steps[1], ast.Field))):
        return []
    return [
        _Reach(path.root, len(path.args), k, arg.root if isinstance(arg, ast.Path) else arg.text)
        for k, arg in enumerate(path.args)
        if isinstance(arg, ast.Number) or (isinstance(arg, ast.Path) and not arg.steps)
    ]


Places = frozenset[_Reach]
_RENEW = {"load", "clear", "clearvars"}
_MOST = 40  # places are remembered, so that a long script costs no more for each line


def _kept(places: Places, statement: ast.Node) -> Places:
    """Those whose matrix and subscripts the statement leaves as they are."""
    changed: set[str] = set()
    for node in ast.walk(statement) if places else []:
        match node:
            case ast.Assign():
                for target in node.targets:
                    if isinstance(target, ast.Path):
                        is_filled = target.steps and not ast.is_deletion(target, node.value)
                        # Filling a matrix keeps its own places, but not those that it picks.
                        changed.add(target.root)
                        if not is_filled or len(node.targets) > 1:
                            changed.add(f"all {target.root}")
            case ast.For():
                changed |= {node.variable, f"all {node.variable}"}
            case ast.Evaluate():
                changed |= {"ans", "all ans"}
            case ast.Path(root=name) if name.lower() in _RENEW:
                return frozenset()
            case ast.Global() | ast.Try() | ast.Foreign():
                return frozenset()
    return frozenset(p for p in places if changed.isdisjoint([f"all {p.matrix}", p.subscript]))


def _found_by(statement: ast.Node) -> Places:
    """After ``[best, k] = max(v)``, k is within v."""
    match statement:
        case ast.Assign(
            targets=[_, ast.Path(root=k, steps=[])],
            value=ast.Path(root="max" | "min", args=[ast.Path(root=v, steps=[])]),
        ) if v not in names_in(*statement.targets):
            return frozenset([_Reach(v, 1, 0, k)])
    return frozenset()


def in_bounds(body: ast.Block) -> dict[ast.Node, frozenset[int]]:
    """For the target of each assignment, which of its subscripts are known to be within it."""
    found: dict[ast.Node, frozenset[int]] = {}

    def reading(places: Places, paths: list[ast.Path]) -> Places:
        new = frozenset().union(*map(_reaches, paths))
        return new | places if len(places) < _MOST else new

    def block(statements: ast.Block, places: Places) -> None:
        for statement in statements:
            match statement:
                case ast.Assign(targets=[ast.Path() as target]):
                    places = reading(places, [x for x in surely_read(statement) if x is not target])
                    found[target] = frozenset(x.position for x in _reaches(target) if x in places)
                    places = reading(places, [target])
                case ast.If():
                    inside = places
                    for clause in statement.clauses:
                        inside = reading(inside, surely_read(clause.test) if clause.test else [])
                        block(clause.body, inside)
                case ast.For() | ast.While() | ast.Included():
                    block(statement.body, _kept(places, statement))
            places = _kept(places, statement) | _found_by(statement)

    block(body, frozenset())
    return found


def _stop(subscript: ast.Node) -> int:
    match subscript:
        case ast.Range(limits=[ast.Number(text=a), ast.Number(text=b)]) if (a + b).isdigit():
            return int(b) if int(a) <= int(b) else 0
    return 0


def sizes_taken(body: ast.Block) -> dict[tuple[ast.Node, str], list[tuple[int, int]]]:
    """The rows and columns that ranges such as ``A(1:48, :)`` take, wherever they surely run.

    The key is the value that A was last given, or the load, and the name A.
    """
    taken: dict[tuple[ast.Node, str], list[tuple[int, int]]] = {}
    sources: dict[str, ast.Node | None] = {}
    load = None
    for statement in body:
        nodes = list(ast.walk(statement))
        if any(isinstance(node, ast.Jump) and node.keyword == "return" for node in nodes):
            break
        is_simple = isinstance(statement, (ast.Assign, ast.Evaluate))
        for path in surely_read(statement) if is_simple else []:
            source, size = sources.get(path.root, load), [*map(_stop, path.args)]
            is_read = path not in getattr(statement, "targets", [])
            if source and is_read and len(size) == 2 and any(size):
                taken.setdefault((source, path.root), []).append((size[0], size[1]))
        for node in nodes:
            match node:
                case ast.Assign():
                    roots = [x.root for x in node.targets if isinstance(x, ast.Path)]
                    is_whole = node is statement and ast.is_name(node.targets[0])
                    sources |= dict.fromkeys(roots, node.value if is_whole else None)
                case ast.For():
                    sources[node.variable] = None
                case ast.Evaluate(value=ast.Path(root="load")):
                    sources, load = {}, node.value if node is statement else None
    return taken


def filled_by(loop: ast.For) -> list[tuple[ast.Path, int]]:
    """The targets that every pass reaches with the counter, and which subscript that is."""
    nodes = list(ast.walk(*loop.body))
    if any(isinstance(node, ast.Jump) for node in nodes):
        return []
    targets = (x.targets[0] for x in loop.body if isinstance(x, ast.Assign))
    found = {
        reach: target
        for target in targets
        if isinstance(target, ast.Path)
        for reach in _reaches(target)
        if reach.subscript == loop.variable and reach.dimensions < 3
    }
    kept = reduce(_kept, loop.body, frozenset(found))
    return [(target, reach.position) for reach, target in found.items() if reach in kept]

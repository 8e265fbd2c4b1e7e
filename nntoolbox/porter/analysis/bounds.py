"""Which assignments go to elements that exist, since an earlier line read or wrote the same."""

from typing import NamedTuple

from ..syntax import ast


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
            case ast.Path(root=name) if name.lower() in _RENEW:
                return frozenset()
            case ast.Global() | ast.Try() | ast.Foreign():
                return frozenset()
    return frozenset(p for p in places if changed.isdisjoint([f"all {p.matrix}", p.subscript]))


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
            places = _kept(places, statement)

    block(body, frozenset())
    return found

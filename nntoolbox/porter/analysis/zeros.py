"""Where the sign of a zero can be seen, as in ``1/(-k)``. Python's whole numbers have no -0."""

from collections import defaultdict
from collections.abc import Callable

from ..syntax import ast

_HANDLES = (ast.Lambda, ast.HandleOf)
_BLIND = {"abs", "exp", "cos", "cosh", "size", "length", "numel", "norm", "sumsqr"}


def _seen_by(node: ast.Node) -> list[ast.Node]:
    match node:
        case ast.Binary(operator="/" | "./"):
            return [node.right]
        case ast.Binary(operator="\\" | ".\\"):
            return [node.left]
        case ast.Binary(operator="^" | ".^") if not isinstance(node.right, ast.Number):
            return [node.left]
        case ast.Path(root="atan2" | "atan2d" | "acot" | "cot" | "coth" | "csc" | "rdivide"):
            return node.args
    return []


def signed_zeros(
    nodes: list[ast.Node], leaving: set[str], is_users: Callable[[str], bool]
) -> set[ast.Node]:
    """The expressions of one script or function whose value may reach such a place, or leave:
    in one of the variables ``leaving``, or in a call of the user's functions."""
    sources: dict[str, list[ast.Node]] = defaultdict(list)
    for node in nodes:
        if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Path):
            sources[target.root].append(node.value)
    variables, found = set(sources), set()
    pending = [seen for node in nodes for seen in _seen_by(node)]
    pending += [ast.Path(name) for name in leaving]
    handles = {n for n, values in sources.items() if any(isinstance(v, _HANDLES) for v in values)}
    for node in nodes:
        match node:
            case ast.Path(root=name, args=[_, *_]) if name in handles or name == "feval":
                pending += node.args
            case ast.Path(root=name, args=[_, *_]) if name not in variables and is_users(name):
                pending += node.args
    while pending:
        found.add(node := pending.pop())
        match node:
            case ast.Path(root=name) if name in variables:
                inner = sources.pop(name, [])
            case ast.Path(root=name):
                inner = [] if name in _BLIND else node.args
            case ast.Range():
                inner = []
            case ast.Binary(operator="+" | "-") if any(map(_is_not_zero, ast.children(node))):
                inner = []
            case _:
                inner = ast.children(node)
        pending += [child for child in inner if child not in found]
    return found


def _is_not_zero(node: ast.Node) -> bool:
    return isinstance(node, ast.Number) and bool(node.text.strip("0."))

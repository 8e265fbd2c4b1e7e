"""Double-quoted text: where it means the same as single-quoted, and where it does not.

"abc" is one string and 'abc' is three characters. They agree wherever text is only printed,
compared or used as a name, and a scope that does no more gets plain text. Any other is rewritten
to make real strings. Arrays of them are refused.
"""

from collections.abc import Callable

from ...matlab.strings import KEEP_STRINGS
from ..syntax import ast
from .survey import Survey

# The calls that a rewriting puts in. No variable can have such a name.
MAKE, ADD, COMPARE = '"string"', '"+"', '"=="'
# These would count, test, store or pass it on. Other built-ins only read it.
_TAKE_ONE = {
    "size", "length", "numel", "isempty", "isscalar", "isvector", "ischar", "isstr", "class", "isa",
    "isstring", "deal", "struct", "setfield", "feval", "cellfun", "arrayfun", "num2cell",
}  # fmt: skip
# These would make an array of strings, or take it for a number.
_REFUSE = {
    "double", "abs", "horzcat", "vertcat", "cat", "repmat", "reshape", "fliplr", "flip", "strsplit",
    "strtok", "unique", "mat2str", "setdiff", "union", "intersect",
}  # fmt: skip
_TAKE_LABELS = ("legend", "xticklabels", "yticklabels", "set")


class Strings:
    """Those of one scope."""

    def __init__(
        self, survey: Survey, results: list[str], is_builtin: Callable[[str], bool]
    ) -> None:
        self._survey, self._is_builtin = survey, is_builtin
        self._leaving = {*results, *survey.globals}
        self._holders: set[str] = set()
        self._quoted: set[ast.Node] = set()
        self._stores = [
            (node.targets[0], node.value)
            for node in survey.nodes
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Path)
            and not node.targets[0].steps
        ]
        while new := {node for node in survey.nodes if self._is_quoted(node)} - self._quoted:
            for node in reversed(survey.nodes):  # each after what it holds
                self._quoted |= {node} if node in new or self._is_quoted(node) else set()
            self._holders |= {name.root for name, value in self._stores if value in self._quoted}

    def _builtin(self, node: ast.Node) -> str:
        return (
            node.root.lower() if isinstance(node, ast.Path) and self._is_builtin(node.root) else ""
        )

    def _is_quoted(self, node: ast.Node) -> bool:
        match node:
            case ast.String():
                return node.double_quoted
            case ast.Binary(operator="+"):
                return node.left in self._quoted or node.right in self._quoted
            case ast.Path() if self._quoted and self._builtin(node) in KEEP_STRINGS:
                return not self._quoted.isdisjoint(
                    node.args[:1] if node.root == "sprintf" else node.args
                )
            case ast.Path(root=name):
                return (
                    name in self._holders
                    or name in (MAKE, ADD)
                    or (name == "string" and self._is_builtin(name))
                )
        return False

    def _only_read(self) -> set[ast.Node]:
        found: set[ast.Node] = set()
        for node in self._survey.nodes:
            match node:
                case ast.Evaluate():
                    found.add(node.value)
                case ast.Switch():
                    labels = [clause.test for clause in node.clauses if clause.test]
                    found |= {node.subject, *labels, *_in_cells(labels)}
                case ast.Field():
                    found.update(node.args)
                case ast.Path() if (
                    name := self._builtin(node)
                ) and name not in _TAKE_ONE | _REFUSE:
                    if node.root not in (ADD, COMPARE):
                        found |= {*node.args, *_in_cells(node.args)}
        return found

    def spell_out(self) -> bool:
        """Rewrite the scope in place, if it needs real strings. True if it was changed."""
        if not self._quoted:
            return False
        lists = {
            arg
            for path in self._survey.paths
            if self._builtin(path) in _TAKE_LABELS
            for arg in path.args
            if isinstance(arg, ast.Brackets) and not self._quoted.isdisjoint(ast.children(arg))
        }
        read = self._only_read()
        local = {
            node for pair in self._stores if pair[0].root not in self._leaving for node in pair
        }
        is_plain = all(
            isinstance(node, ast.String)
            or (isinstance(node, ast.Path) and self._builtin(node) != "string")
            for node in self._quoted
        )
        if is_plain and self._quoted <= read | local:
            return False
        read -= {
            arg for p in self._survey.paths if self._builtin(p) in KEEP_STRINGS for arg in p.args
        }

        def rewritten(node: ast.Node) -> ast.Node:
            match node:
                case ast.Brackets() if node in lists:
                    return ast.Cell(node.rows)
                case ast.String(double_quoted=True) if node not in read:
                    made = _call(MAKE, ast.String(node.text))
                case ast.Binary(operator="+", left=left) if node in self._quoted:
                    before = (
                        left.args if isinstance(left, ast.Path) and left.root == ADD else [left]
                    )
                    made = _call(ADD, *before, node.right)
                case ast.Binary(operator="==" | "~=") if self._quoted & {node.left, node.right}:
                    same = _call(COMPARE, node.left, node.right)
                    return same if node.operator == "==" else ast.Unary("~", same)
                case _:
                    return node
            self._quoted.add(made)
            return made

        for node in reversed(self._survey.nodes):
            ast.replace_children(node, rewritten)
        return True

    def misused(self) -> set[ast.Node]:
        """The strings that would become an array, or be taken for numbers or characters."""
        found: set[ast.Node] = set()
        for node in self._survey.nodes if self._quoted else []:
            match node:
                case ast.Brackets(rows=[[_]]):
                    pass
                case ast.Brackets() | ast.Range() | ast.Unary() | ast.Binary():
                    found.update(ast.children(node))
                case ast.Assign(targets=[ast.Path(steps=[*_, ast.Parens()])]):
                    found.add(node.value)
                case ast.Path(steps=[_, *_]) if node.root in self._holders:
                    found.add(node)
                case ast.Path() if self._builtin(node) in _REFUSE:
                    found.update(node.args)
        # What is a string on some ways only is left to the run.
        mixed = {name.root for name, value in self._stores if value not in self._quoted}
        return {
            n for n in found & self._quoted if not (isinstance(n, ast.Path) and n.root in mixed)
        }


def _call(name: str, *args: ast.Node) -> ast.Path:
    return ast.Path(name, [ast.Parens([*args])])


def _in_cells(nodes: list[ast.Node]) -> list[ast.Node]:
    return [item for node in nodes if isinstance(node, ast.Cell) for item in ast.children(node)]

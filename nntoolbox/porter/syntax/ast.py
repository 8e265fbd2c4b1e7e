"""The syntax tree of a MATLAB file."""

import pathlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..problems import Place


class Node:
    """Nodes are equal only to themselves, so that they can be keys."""


@dataclass(eq=False)
class Number(Node):
    text: str


@dataclass(eq=False)
class String(Node):
    text: str
    double_quoted: bool = False


@dataclass(eq=False)
class Step(Node):
    """One step of a path. Its arguments are subscripts, a call's arguments or a field's name."""

    args: list[Node]


class Parens(Step):
    pass


class Braces(Step):
    pass


class Field(Step):
    """``.name`` holds its name as a String, just as ``.('name')`` does."""

    @property
    def name(self) -> str | None:
        return text_of(self.args[0])


@dataclass(eq=False)
class Path(Node):
    """A name with any steps after it: ``x``, ``f(a)``, ``net.IW{1,1}(2,:)``."""

    root: str
    steps: list[Step] = field(default_factory=list)
    is_command: bool = False  # written as ``name word word``

    @property
    def args(self) -> list[Node]:
        """What stands in the parentheses straight after the name."""
        return self.steps[0].args if self.steps and isinstance(self.steps[0], Parens) else []

    @property
    def is_call_like(self) -> bool:
        """Whether it is a name with at most one pair of parentheses."""
        return not self.steps or (len(self.steps) == 1 and isinstance(self.steps[0], Parens))


@dataclass(eq=False)
class HandleOf(Node):
    name: str


@dataclass(eq=False)
class Lambda(Node):
    parameters: list[str]
    body: Node
    text: str
    captures: bool = True  # in the text of inline, every other name is a function


@dataclass(eq=False)
class Mark(Node):
    """A lone ``:`` or ``end`` in a subscript, or ``~`` among results."""

    text: str


@dataclass(eq=False)
class Unary(Node):
    operator: str
    operand: Node


@dataclass(eq=False)
class Binary(Node):
    operator: str
    left: Node
    right: Node


@dataclass(eq=False)
class Range(Node):
    limits: list[Node]


@dataclass(eq=False)
class Brackets(Node):
    rows: list[list[Node]]
    on_several_lines: bool = False


@dataclass(eq=False)
class Table(Node):
    """A long matrix of plain numbers: a line for each row, and one space between numbers."""

    numbers: str


@dataclass(eq=False)
class Cell(Node):
    rows: list[list[Node]]


@dataclass(eq=False)
class Foreign(Node):
    """Valid MATLAB that is not ported. ``binds`` are the variables that it would assign."""

    reason: str
    binds: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Statement(Node):
    place: Place


Block = list[Statement]


@dataclass(eq=False)
class Comment(Statement):
    """With no text, a blank line."""

    text: str | None


@dataclass(eq=False)
class Evaluate(Statement):
    value: Node
    echo: bool


@dataclass(eq=False)
class Assign(Statement):
    targets: list[Node]
    value: Node
    echo: bool


@dataclass(eq=False)
class Clause(Statement):
    """One branch of an if or a switch. The last may have no test."""

    test: Node | None
    body: Block


@dataclass(eq=False)
class If(Statement):
    clauses: list[Clause]


@dataclass(eq=False)
class Switch(Statement):
    subject: Node
    clauses: list[Clause]


@dataclass(eq=False)
class For(Statement):
    variable: str
    values: Node
    body: Block


@dataclass(eq=False)
class While(Statement):
    test: Node
    body: Block


@dataclass(eq=False)
class Try(Statement):
    body: Block
    handler: Clause  # it has no test
    variable: str | None  # as in ``catch ME``


@dataclass(eq=False)
class Jump(Statement):
    keyword: str


@dataclass(eq=False)
class Global(Statement):
    names: list[str]


@dataclass(eq=False)
class Persistent(Global):
    """Like a global that only one function can declare."""


@dataclass(eq=False)
class Included(Statement):
    """The statements of a called script or of ``eval``, which share their caller's variables."""

    name: str  # of the script; empty for eval
    body: Block


@dataclass(eq=False)
class Function(Statement):
    name: str
    parameters: list[str]
    results: list[str]
    body: Block


@dataclass(eq=False)
class File:
    path: pathlib.Path
    script: Block  # in a function file, only the comments before the first function
    functions: list[Function]

    @property
    def is_function(self) -> bool:
        return bool(self.functions) and all(isinstance(part, Comment) for part in self.script)


def children(parent: Node) -> list[Node]:
    found: list[Node] = []
    for value in vars(parent).values():
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, list):
            for item in value:
                if isinstance(item, list):
                    found += item
                elif isinstance(item, Node):
                    found.append(item)
    return found


def replace_children(parent: Node, change: Callable[[Node], Node]) -> None:
    def changed(value: object) -> object:
        if isinstance(value, list):
            return [*map(changed, value)]
        return change(value) if isinstance(value, Node) else value

    vars(parent).update({name: changed(value) for name, value in vars(parent).items()})


def walk(*roots: Node) -> Iterator[Node]:
    """The roots and everything in them."""
    pending = list(roots)
    while pending:
        yield (current := pending.pop())
        pending += children(current)


def text_of(node: Node) -> str | None:
    """The text of a string, or of strings in brackets; None for anything computed."""
    if isinstance(node, Brackets) and len(node.rows) == 1:
        parts = [text_of(item) for item in node.rows[0]]
        return None if None in parts else "".join(map(str, parts))
    return node.text if isinstance(node, String) else None


def is_colon(node: Node) -> bool:
    return isinstance(node, (Mark, String)) and node.text == ":"


def has_end(*roots: Node) -> bool:
    return any(isinstance(node, Mark) and node.text == "end" for node in walk(*roots))


def is_name(node: Node) -> bool:
    return isinstance(node, Path) and not node.steps


def is_deletion(target: Node, value: Node) -> bool:
    """Whether ``target = value`` is ``x(k) = []`` or ``x(k) = ''``."""
    match target, value:
        case Path(steps=[*_, Parens()]), Brackets(rows=[]) | String(text="", double_quoted=False):
            return True
    return False


def same(a: Node, b: Node) -> bool:
    """Whether two expressions are written alike."""
    if type(a) is not type(b):
        return False
    plain_a, plain_b = ([v for v in vars(n).values() if isinstance(v, str)] for n in (a, b))
    left, right = children(a), children(b)
    return plain_a == plain_b and len(left) == len(right) and all(map(same, left, right))

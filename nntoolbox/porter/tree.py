"""The parts of a MATLAB program."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .problems import Place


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
class Name(Node):
    name: str


@dataclass(eq=False)
class Apply(Name):
    """``name(args)``: a call or a subscripted variable."""

    args: list[Node]


@dataclass(eq=False)
class Command(Apply):
    """``name word word``, with the words as strings."""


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
class Cell(Node):
    items: list[Node]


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
class Jump(Statement):
    keyword: str


@dataclass(eq=False)
class Global(Statement):
    names: list[str]


@dataclass(eq=False)
class Included(Statement):
    """The statements of a called script, which shares its caller's variables."""

    name: str
    body: Block


@dataclass(eq=False)
class Function(Statement):
    name: str
    parameters: list[str]
    results: list[str]
    body: Block


@dataclass(eq=False)
class File:
    path: Path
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
                found += item if isinstance(item, list) else [item] * isinstance(item, Node)
    return found


def walk(*roots: Node) -> Iterator[Node]:
    """The roots and everything in them."""
    pending = list(roots)
    while pending:
        yield (current := pending.pop())
        pending += children(current)

"""One script or function while it is being translated."""

from dataclasses import replace
from typing import TYPE_CHECKING

from . import tree
from .flow import Exits, Flow
from .knowledge import EMPTY, Form, Known, May, unknown
from .problems import Place, Problem
from .writing import Binding, Code, Line, Names, call, comment, literal

if TYPE_CHECKING:
    from .program import Module

OTHERS = "?"  # among aliases: some array that is not one of this scope's variables


def assigned_by(node: tree.Node) -> list[str]:
    match node:
        case tree.Assign():
            return [target.name for target in node.targets if isinstance(target, tree.Name)]
        case tree.For():
            return [node.variable]
        case tree.Global():
            return node.names
        case tree.Function():
            return node.parameters + node.results
    return []


def _read_outside_their_loops(body: tree.Block) -> set[str]:
    """The names that are mentioned anywhere but in a for loop over them."""
    names = set()
    pending: list[tuple[tree.Node, frozenset[str]]] = [(node, frozenset()) for node in body]
    while pending:
        node, counters = pending.pop()
        if isinstance(node, tree.Name) and node.name not in counters:
            names.add(node.name)
        counters |= {node.variable} if isinstance(node, tree.For) else set()
        pending += [(child, counters) for child in tree.children(node)]
    return names


class Scope:
    def __init__(self, module: "Module", body: tree.Block, function: tree.Function | None) -> None:
        self.module, self.program, self.function = module, module.program, function
        self.names: Names = module.names
        self.flow = Flow()
        self.place = Place(module.file.path, 1, "")
        self.problems: list[Problem] = []  # of the statement in hand
        self.subscripted: list[tuple[Code | None, int, int]] = []  # what "end" would refer to
        self.loops: list[Exits] = []
        self.returns: list[tuple[Exits, str]] = []  # with the Python statement that returns
        self.draws = False
        self.declared: set[str] = set()  # the globals declared so far
        self.sharing: set[str] = set()  # variables that may hold another's array
        self.starts_as_none: set[str] = set()  # grown or tested where they may have no value

        self.nodes = list(tree.walk(*body))
        self.mentions = {node.name for node in self.nodes if isinstance(node, tree.Name)}
        self.assigned = {name for node in self.nodes for name in assigned_by(node)}
        self.globals = {name for n in self.nodes if isinstance(n, tree.Global) for name in n.names}
        # These own their arrays: whatever is assigned to them or from them is copied.
        self.changed_in_place = self.globals | {
            target.name
            for node in self.nodes
            if isinstance(node, tree.Assign)
            for target in node.targets
            if isinstance(target, tree.Apply)
        }
        self.read_after_loops = _read_outside_their_loops(body)
        self.tested = {
            arg.text
            for node in self.nodes
            if isinstance(node, tree.Apply) and node.name == "exist"
            for arg in node.args[:1]
            if isinstance(arg, tree.String)
        }

    def used_like_variables(self) -> set[str]:
        """The names that stand without arguments, or with a ``:`` or ``end`` among them."""
        commands = {node.value for node in self.nodes if isinstance(node, tree.Evaluate)}
        return {
            node.name
            for node in self.nodes
            if isinstance(node, tree.Name)
            and node not in commands
            and (
                type(node) is tree.Name
                or any(isinstance(a, tree.Mark) for a in tree.children(node))
            )
        }

    def helper(self, name: str) -> str:
        return self.names.use("nntoolbox.matlab", name)

    def numpy(self, name: str) -> str:
        return f"{self.names.use('numpy')}.{name}"

    def python(self, name: str) -> str:
        return self.names.use("builtins", name)

    def helped(self, name: str, known: Known, *args: object) -> Code:
        return Code(call(self.helper(name), *args), known)

    def empty(self) -> Code:
        """MATLAB's ``[]``."""
        return Code(f"{self.numpy('zeros')}((0, 0))", EMPTY)

    def spelling(self, name: str) -> str:
        """A variable's name in Python."""
        shared = self.function and name in self.globals
        return f"{self.helper('shared')}." * bool(shared) + self.names.variable(name)

    def variable(self, name: str) -> Code | None:
        known = self.flow.get(name)
        if name in self.globals:
            known = unknown(self.program.facts.may(("global", name)))
        return Code(self.spelling(name), known, aliases=frozenset([name])) if known else None

    def bind(self, name: str, known: Known) -> None:
        if name in self.globals:
            self.program.facts.allow(("global", name), known.may)
        self.flow.update({name: known if known.bound else replace(known, bound=True)})

    def refuse(self, reason: str) -> Code:
        """Note something unsupported, and give the code that stands for it under --partial."""
        self.problems.append(Problem(self.place, reason))
        message = f"{self.place.path.name}:{self.place.line}: {reason}"
        return self.helped("unsupported", unknown(May.USUAL), literal(message))

    def line(self, text: str) -> Line:
        problems, self.problems = tuple(self.problems), []
        remark = comment(f" UNSUPPORTED: {self.place.excerpt()}") if problems else ""
        return Line(text, self.place, remark=remark, problems=problems)

    def copied(self, value: Code) -> Code:
        known = value.known
        if known.form is Form.ARRAY and known.bound:
            return Code(f"{value.within(Binding.ATOM)}.copy()", known)
        return self.helped("copy", known, value)

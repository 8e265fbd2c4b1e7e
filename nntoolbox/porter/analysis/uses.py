"""Which variables are only ever computed with.

A parameter or a loaded variable may be anything, so each use of it needs a helper. But if no use
can tell a mask or a character from its number, it can be made numbers once, on arrival.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from enum import Enum, auto

from ...core.integers import CLASSES
from ...matlab.integers import ON_DOUBLES
from ...matlab.registry import BUILTINS
from ..syntax import ast
from .rules import role_of
from .survey import Survey, names_in

_COMPUTED, _SEEN, _MEASURED, _TESTED = "+", "?", "#", "="  # uses that are not another variable
_COMPARED = "<"  # or counted: integers give the same as doubles
_COMPARISONS = ("==", "~=", "<", "<=", ">", ">=", "&", "|", "&&", "||", "~")
_OPERATORS = {"plus": "+", "minus": "-", "times": ".*", "rdivide": "./"}
_TAKE_SIZES = ("zeros", "ones", "rand", "randn")
# These treat a mask as its numbers. They take cells or text too, so they prove nothing.
_TAKE_ANY_NUMBERS = {"train", "sim", "adapt", "configure", "perform", "newff", "plot", "plot3"}
_DRAW_MATRICES = {"image", "imagesc"}  # of doubles, as a rule


class Arrival(Enum):
    AS_IT_IS = auto()
    NUMBERS = auto()  # of any shape
    DOUBLES = auto()  # a vector that a loop picks from, so it is worth refusing integers
    MATRIX = auto()  # of two dimensions
    COMPARED = auto()  # a matrix whose integers may be made doubles
    CHECKED = auto()  # a matrix whose class may be seen later, so it must be numbers already
    SIZE = auto()  # one whole number
    TABLE = auto()  # of two dimensions and any class


class Uses:
    def __init__(
        self,
        survey: Survey,
        results: Iterable[str],
        seen: Iterable[str],
        is_builtin: Callable[[str], bool],
    ) -> None:
        self._survey, self._results, self._is_builtin = survey, set(results), is_builtin
        self._flows: dict[str, set[str]] = defaultdict(set)  # where each variable's elements go
        self._is_data: set[str] = set()  # used in a way that no function handle would be
        self._flat: set[str] = set()
        self._deep: set[str] = set()
        self._cuts: Counter[str] = Counter()  # the helpers that slices of each would need
        self._containers = {path.root for path in survey.paths if not path.is_call_like}
        called = {name.lower() for name in survey.mentions if is_builtin(name)} - _DRAW_MATRICES
        self.makes_integers = any(
            BUILTINS[name].group in ("Pictures", "Integers") for name in called if name in BUILTINS
        ) or any(ast.text_of(node) in CLASSES for node in survey.nodes)
        loops = (node for node in survey.nodes if isinstance(node, (ast.For, ast.While)))
        looped = (path for path in ast.walk(*loops) if isinstance(path, ast.Path))
        self._picked_in_loops = {p.root for p in looped if not all(map(ast.is_colon, p.args))}
        self._sizes = {
            arg.root
            for path in survey.paths
            if path.root in (*_TAKE_SIZES, "reshape") and is_builtin(path.root)
            if _are_sizes(path.args[path.root == "reshape" :])
            for arg in path.args[-2:]
            if isinstance(arg, ast.Path) and not arg.steps and not survey.bindings[arg.root]
        }
        sums = (node for node in survey.nodes if isinstance(node, (ast.Range, ast.Binary)))
        self._counted = {x.root for s in sums for x in ast.children(s) if isinstance(x, ast.Path)}
        self._counters = {node.variable for node in survey.nodes if isinstance(node, ast.For)}
        self._cast = names_in(*survey.calls_of("double"))
        for node in survey.nodes:
            self._statement(node)
        for name in (*survey.globals, *seen):
            self._flows[name].add(_SEEN)

    def arrival(self, name: str, *, is_unexpected: bool = False) -> Arrival:
        """``is_unexpected`` says that it will hardly arrive at all: the script fills it itself."""
        arrival = self._by_its_uses(name)
        if name in self._sizes and name in self._counted:
            return Arrival.SIZE
        if arrival is Arrival.AS_IT_IS and is_unexpected and self.is_flat(name):
            paths = (path for path in self._survey.paths if path.root == name)
            return Arrival.CHECKED if all(path.is_call_like for path in paths) else arrival
        is_loose = arrival in (Arrival.AS_IT_IS, Arrival.NUMBERS)
        return Arrival.TABLE if is_loose and self.is_cut(name) else arrival

    def is_cut(self, name: str) -> bool:
        """Whether columns or runs of rows are taken of it often enough to be worth a check."""
        is_read = name not in self._survey.changed_in_place and name not in self._containers
        is_worth = self._cuts[name] > 1 + self._survey.bindings[name]
        return is_read and is_worth and self.is_flat(name)

    def _by_its_uses(self, name: str) -> Arrival:
        reached, pending = {name}, [name]
        while pending:
            new = self._flows.get(pending.pop(), set()) - reached
            reached |= new
            pending += new
        if _SEEN in reached or not reached & {_COMPUTED, _COMPARED} or name not in self._is_data:
            return Arrival.AS_IT_IS
        is_flat = self.is_flat(name)
        if returned := reached & self._results:
            is_updated = returned == {name} and self._is_scaled(name)
            return Arrival.CHECKED if is_flat and is_updated else Arrival.AS_IT_IS
        if not is_flat:
            is_picked = name in self._picked_in_loops and name not in self._deep
            return Arrival.DOUBLES if is_picked and _COMPUTED in reached else Arrival.NUMBERS
        return Arrival.MATRIX if _COMPUTED in reached else Arrival.COMPARED

    def is_cast(self, name: str) -> bool:
        """Whether it stands in a ``double(...)``, a sign that it may hold integers."""
        return name in self._cast

    def is_flat(self, name: str) -> bool:
        """Whether it is used as a matrix, and never as an array of three dimensions."""
        return name in self._flat and name not in self._deep

    def is_deep(self, name: str) -> bool:
        return name in self._deep

    def _is_scaled(self, name: str) -> bool:
        """Whether all that is assigned to it comes of products, as in a learning rule."""
        values = [
            node.value
            for node in self._survey.nodes
            if isinstance(node, ast.Assign)
            and any(isinstance(t, ast.Path) and t.root == name for t in node.targets)
        ]
        return bool(values) and all(
            name in names_in(value)
            and any(isinstance(n, ast.Binary) and n.operator[-1] in "*/" for n in ast.walk(value))
            for value in values
        )

    def _statement(self, node: ast.Node) -> None:
        match node:
            case ast.Assign(targets=[ast.Path(is_call_like=True) as target], echo=False):
                if target.args:
                    self._value(target, _TESTED)
                    self._is_data.add(target.root)
                self._value(node.value, target.root)
            case ast.Assign():
                for part in node.targets:
                    if node.echo or not ast.is_name(part):
                        self._value(part, _SEEN)
                self._value(node.value, _SEEN)
            case ast.Evaluate():
                self._value(node.value, _SEEN)
            case ast.For(values=ast.Range(limits=[ast.Number(), ast.Path(steps=[]) as last])):
                self._value(last, _MEASURED)  # span takes any class
            case ast.For():
                self._value(node.values, node.variable)
            case ast.If():
                for clause in node.clauses:
                    if clause.test:
                        self._value(clause.test, _TESTED)
            case ast.While():
                self._value(node.test, _TESTED)
            case ast.Switch():
                for part in [node.subject, *(c.test for c in node.clauses if c.test)]:
                    self._value(part, _SEEN)

    def _value(self, node: ast.Node, use: str) -> None:
        match node:
            case ast.Path():
                self._path(node, use)
                return
            case ast.Unary(operator="'"):
                self._flat |= _operands_of(node.operand)
            case ast.Unary() | ast.Binary():
                use = _COMPARED if node.operator in _COMPARISONS else _COMPUTED
            case ast.Range():
                ends = (node.limits[0], node.limits[-1])
                use = _COMPUTED if any(isinstance(end, ast.Number) for end in ends) else _SEEN
            case ast.Brackets():
                pass
            case _:
                for name in names_in(node):
                    self._flows[name].add(_SEEN)
                return
        for child in ast.children(node):
            self._value(child, use)

    def _path(self, path: ast.Path, use: str) -> None:
        name, args = path.root, path.args
        if self._is_builtin(name) and (operation := as_operator(path)):
            self._value(operation, use)
            return
        if path.is_call_like and self._is_builtin(name):
            self._call(name.lower(), args, use)
            return
        self._flows[name].add(use if path.is_call_like else _SEEN)
        has_marks = any(isinstance(node, ast.Mark) for node in ast.walk(*args))
        is_entry = len(args) == 2 and {*map(self._kind, args)} == {"number", "counter"}
        if has_marks or is_entry or (not path.steps and use in (_COMPUTED, _COMPARED, _MEASURED)):
            self._is_data.add(name)
        if len(args) > 2 or (len(args) == 2 and all(map(ast.is_colon, args))):
            self._deep.add(name)
        elif len(args) == 2:
            self._flat.add(name)
            if ast.is_colon(args[0]) or (isinstance(args[0], ast.Range) and ast.is_colon(args[1])):
                ranges = sum(isinstance(arg, ast.Range) for arg in args)
                self._cuts[name] += 2 * ranges or any(isinstance(arg, ast.Number) for arg in args)
        for step in path.steps:
            for arg in step.args:
                self._value(arg, _SEEN)

    def _kind(self, subscript: ast.Node) -> str:
        if isinstance(subscript, ast.Number) and subscript.text.isdigit():
            return "number"
        return "counter" if ast.is_name(subscript) and names_in(subscript) <= self._counters else ""

    def _call(self, name: str, args: list[ast.Node], use: str) -> None:
        role = role_of(name) if "like" not in map(ast.text_of, args) else None
        role = "computes" if name in _TAKE_SIZES and _are_sizes(args) else role
        if name in ("size", "sum", "mean", "ndims", "squeeze", "permute"):
            dims = [arg.text for arg in args[1:] if isinstance(arg, ast.Number)]
            if name in ("ndims", "squeeze", "permute") or set(dims) - {"1", "2"}:
                self._deep |= names_in(*args[:1])
        for position, arg in enumerate(args):
            if role == "computes":
                self._value(arg, _COMPARED if name in ON_DOUBLES else _COMPUTED)
            elif name in _TAKE_ANY_NUMBERS:
                self._value(arg, _TESTED)
            elif role == "measures":
                self._value(arg, _TESTED if name == "isempty" else _MEASURED)
            else:
                self._value(arg, use if role == "rearranges" and position == 0 else _SEEN)


def as_operator(path: ast.Path) -> ast.Binary | None:
    """``bsxfun(@minus, a, b)`` as ``a - b``."""
    match path:
        case ast.Path(root="bsxfun", args=[ast.HandleOf(name=name), a, b], is_call_like=True):
            return ast.Binary(_OPERATORS[name], a, b) if name in _OPERATORS else None
    return None


def _are_sizes(args: list[ast.Node]) -> bool:
    return len(args) == 2 and not any(isinstance(arg, ast.String) for arg in args)


def _operands_of(node: ast.Node) -> set[str]:
    """The variables whose dimensions this expression has too."""
    if isinstance(node, (ast.Unary, ast.Binary)):
        return set().union(*map(_operands_of, ast.children(node)))
    return {node.root} if isinstance(node, ast.Path) and not node.steps else set()

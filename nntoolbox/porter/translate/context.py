"""What the translation of one script or function has at hand."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from ..analysis.flow import Exits
from ..analysis.lattice import ANYTHING, EMPTY, Known
from ..analysis.loads import Loads
from ..analysis.survey import Survey
from ..analysis.uses import Uses
from ..emit.code import Code, comment, literal
from ..emit.layout import Kind, Line
from ..emit.names import Names
from ..problems import Diagnostics, Place
from ..syntax import ast
from .variables import Variables

T = TypeVar("T")


class Summary(NamedTuple):
    """What a caller needs to know of one of the user's functions."""

    definition: ast.Function
    spelling: str  # in the caller's module
    results: list[Known]
    has_defaults: bool
    takes_nargout: bool
    shares: bool = True  # a result may be the same array as an argument or another result
    draws: bool = False
    clears_globals: bool = False
    is_on_path: bool = False  # it stands for several, of which the path chooses one
    needed: int = 0  # how many parameters have no default, where others have one
    size: int = 0  # in nodes
    results_for: Callable[[tuple[Known, ...]], list[Known]] | None = None  # given these arguments


CALL_BY_NAME = ("feval", "str2func", "cellfun", "arrayfun", "structfun")


class Naming(Enum):
    """What is done with text that may name a function."""

    KEPT = auto()  # it is stored, or passed to the user's function
    CALLED = auto()
    LAYER = auto()  # the toolbox may take it for a transfer function
    OF_NETWORK = auto()  # it is a network's transfer function, or a cell of them


class Linker(Protocol):
    """The rest of the program, as one file sees it."""

    def has_file(self, name: str) -> bool:
        """Whether the user has a function or a script of this name."""

    def function(self, name: str) -> Summary | None: ...

    def is_function(self, name: str) -> bool:
        """Whether MATLAB or the toolbox has it, even if it is not supported."""

    def data_file(self, name: str) -> object: ...

    def definitions(self, name: str) -> list[ast.Function | None]:
        """Of all that the name may mean among the user's files, with None for a script."""

    def file_of(self, name: str) -> str:
        """The name as its file spells it."""

    def in_another_case(self, name: str) -> str | None:
        """A file that has this name in some letter case."""

    def differs_in(self, script: Path, name: str) -> bool:
        """Whether the name means another function in a script that this file calls."""

    def needed_on_path(self, name: str) -> list[str]:
        """The folders with a file of this name, unless one of them is surely looked in."""

    def is_computed(self, folders: list[ast.Node], file: Path) -> bool: ...

    def from_home(self, file: Path) -> str: ...

    def tables_for(self, node: ast.Node, naming: Naming) -> list[str]:
        """The module's ``OwnFunctions`` that hold a function which this text may name."""

    def keeps_values(self) -> bool:
        """Whether the program may have global or persistent variables."""

    def may_draw_training(self) -> bool:
        """Whether the release may be one whose ``train`` drew."""

    def calls(self, builtin: str) -> None: ...

    def is_local(self, name: str) -> bool:
        """Whether it is a function of this file, other than the one that the file is named for."""

    def passes_over(self, name: str, place: Place) -> None: ...

    def is_readable(self, name: str) -> bool:
        """Whether the files that the name may mean are free of syntax errors."""

    def whereabouts(self, name: str) -> str:
        """A sentence on the nearby files that have this unknown name, or nothing."""


class NeedsHelpers(Exception):
    """This statement needs subscripts from 1, and so must have none from 0."""


@dataclass(frozen=True)
class Facts:
    """What is worked out from the text of a scope before any of it is translated."""

    survey: Survey
    uses: Uses
    loads: Loads
    misquoted: set[ast.Node]
    signed_zeros: set[ast.Node]

    def is_watched(self, name: str) -> bool:
        """Whether ``save``, ``exist`` or another function may see this variable."""
        seen = (self.survey.tested, self.survey.globals, self.loads.saved)
        return self.loads.saves_all or any(name in names for names in seen)


@dataclass
class Context:
    facts: Facts
    variables: Variables
    names: Names
    diagnostics: Diagnostics
    linker: Linker
    function: ast.Function | None
    draws: bool = False
    clears_globals: bool = False
    from_one: bool = False  # whether the statement in hand writes its subscripts with helpers
    calls_out: bool = False  # whether it calls something that could change a global
    may_call_out: bool = False  # whether it subscripts something that could be a handle
    in_lambda: bool = False
    followed: int = 0  # the total size of the functions whose calls it has followed
    is_trial: bool = False  # its lines are dropped, so it must count on no check that they make
    ends: list[Callable[[], Code]] = field(default_factory=list)  # what "end" would stand for
    loops: list[Exits] = field(default_factory=list)
    returns: list[tuple[Exits, str]] = field(default_factory=list)  # and the statement to leave by
    numbers: dict[ast.Statement, int] = field(default_factory=dict)
    positions: list[str] = field(default_factory=list)  # the computed subscripts of this statement
    rows: dict[ast.Path, Code] = field(default_factory=dict)  # of open loops; see filling.py
    _with_helpers: set[ast.Node] = field(default_factory=set)

    def is_users(self, name: str) -> bool:
        """Whether a variable or a file of the user's hides any built-in of this name."""
        return bool(self.variables.read(name)) or self.linker.has_file(name)

    def in_one_style(self, part: ast.Node, translate: Callable[[], T]) -> T:
        """Translate what becomes one line, with NumPy's subscripts alone or with helpers alone."""
        self.from_one, ends = self.is_trial or part in self._with_helpers, len(self.ends)
        try:
            return translate()
        except NeedsHelpers:
            self._with_helpers.add(part)
            self.from_one = True
            del self.ends[ends:]
            return translate()

    def subscripted(self, helper: str, known: Known, *args: object) -> Code:
        """A call of a helper that takes subscripts from 1."""
        if not self.from_one:
            raise NeedsHelpers
        return self.names.helped(helper, known, *args)

    def empty(self) -> Code:
        """MATLAB's ``[]``."""
        return Code(f"{self.names.numpy('zeros')}((0, 0))", EMPTY, listed="[]")

    def refuse(self, cause: str, detail: str = "") -> Code:
        """Note something unsupported, and give the code that stands for it under --partial."""
        self.diagnostics.note(cause, detail)
        place = self.diagnostics.place
        return self.names.helped(
            "unsupported", ANYTHING, literal(f"{place.path.name}:{place.line}: {cause}{detail}")
        )

    def line(self, text: str, kind: Kind = Kind.CODE) -> Line:
        place, problems = self.diagnostics.place, self.diagnostics.take()
        remark = comment(f" UNSUPPORTED: {place.excerpt()}") if problems else ""
        return Line(text, place, kind, remark=remark, problems=problems)

    def note(self, text: str) -> Line:
        is_heading = text.partition(" ")[0] == "%%"
        return Line(comment(text), self.diagnostics.place, Kind.COMMENT, is_heading=is_heading)

"""The user's functions that text in one file may name, as in ``feval(['f' num2str(k)], x)``."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property

from ...layers.transfer_table import TRANSFERS
from ..syntax import ast
from ..translate.context import Naming, Summary
from .lookup import Lookup, is_function

_NUMBER, _ANY = r"\d+", r"\w*"


def _pattern(node: ast.Node) -> str:
    """A regular expression for the text that this gives, where that is a name."""
    match node:
        case ast.String():
            return re.escape(node.text)
        case ast.Brackets(rows=[items]) | ast.Path(root="strcat" | "horzcat", args=items):
            return re.sub(r"(\\w\*)+", r"\1", "".join(map(_pattern, items)))
        case ast.Path(root="num2str" | "int2str"):
            return _NUMBER
        case ast.Path(root="sprintf", args=[ast.String(text=template), *_]):
            parts = re.split(r"(%[\d.]*[a-z])", template)
            fields = (_ANY if field[-1] in "sc" else _NUMBER for field in parts[1::2])
            return "".join(re.escape(a) + b for a, b in zip(parts[::2], [*fields, ""]))
    return _ANY


class NamesInText:
    """``own`` holds those that any file may call. ``local`` holds the subfunctions and private
    functions that hide another, which only a call from this file may mean."""

    def __init__(
        self,
        nodes: list[ast.Node],
        lookup: Lookup,
        visible: Callable[[], Iterable[str]],
        function: Callable[[str], Summary | None],
    ) -> None:
        self._nodes, self._lookup, self._function = nodes, lookup, function
        self._list_visible = visible
        self.tables: dict[str, dict[str, str]] = {"own": {}, "local": {}}  # names and spellings

    def tables_for(self, node: ast.Node, naming: Naming) -> list[str]:
        """Those that hold a function which this text may name."""
        if (text := ast.text_of(node)) is not None:
            words = [text]
        elif naming is Naming.KEPT:
            words = self._built_by(node)
        elif naming is Naming.CALLED:
            words = self._any_called
        else:
            words = [*self._written, *TRANSFERS] if naming is Naming.LAYER else [*TRANSFERS]
        deltas = [TRANSFERS[word.lower()].delta for word in words if word.lower() in TRANSFERS]
        found = {self._add(word, naming is Naming.CALLED) for word in sorted({*words, *deltas})}
        return [table for table in self.tables if table in found]

    @cached_property
    def _visible(self) -> list[str]:
        return sorted(set(self._list_visible()))

    @cached_property
    def _written(self) -> list[str]:
        return [node.text for node in self._nodes if isinstance(node, ast.String)]

    @cached_property
    def _any_called(self) -> list[str]:
        """With each name that has a second meaning, so any other is found or is an error."""
        words = [n for n in self._visible if is_function(n) or self._lookup.hides_another(n)]
        if any(isinstance(node, ast.Path) and node.root == "func2str" for node in self._nodes):
            words += [node.name for node in self._nodes if isinstance(node, ast.HandleOf)]
        return [*words, *self._written, *(n for node in self._nodes for n in self._built_by(node))]

    def _built_by(self, node: ast.Node) -> list[str]:
        if not isinstance(node, (ast.Brackets, ast.Path)):
            return []
        pattern = _pattern(node)
        if pattern.count(_ANY) > 3 or not pattern.replace(_ANY, "").replace(_NUMBER, ""):
            return []
        return [name for name in self._visible if re.fullmatch(pattern, name)]

    def _add(self, name: str, is_called_here: bool) -> str | None:
        if not (name.isidentifier() and self._lookup.has_file(name)):
            return None
        table = "local" if self._lookup.hides_another(name) else "own"
        if table == "local" and not is_called_here:
            return None
        if name not in self.tables[table]:
            function = self._function(name)
            if function is None and not is_function(name):
                return None
            self.tables[table][name] = function.spelling if function else "None"
            # A transfer function names its delta function in text.
            for node in ast.walk(function.definition) if function else []:
                if isinstance(node, ast.String):
                    self._add(node.text, False)
        return table

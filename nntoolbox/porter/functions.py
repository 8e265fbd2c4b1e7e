"""Translate the user's own functions."""

from typing import TYPE_CHECKING, NamedTuple

from . import tree
from .knowledge import Known, May, integer, matrix, unknown
from .scope import Scope
from .statements import until_return
from .writing import Line, call, indented

if TYPE_CHECKING:
    from .program import Module


class Summary(NamedTuple):
    """What a caller needs to know."""

    results: list[Known]
    shares: bool = True  # a result may be the same array as an argument or another result
    draws: bool = False


class Callee:
    """A function, translated when it is first needed."""

    def __init__(self, module: "Module", definition: tree.Function, name: str) -> None:
        self.module, self.definition, self.name = module, definition, name
        self.lines: list[Line] = []
        self._scope = scope = Scope(module, definition.body, definition)
        self._summary: Summary | None = None
        self.counts_arguments = "nargin" in scope.mentions or bool(scope.tested)
        self.counts_results = "nargout" in scope.mentions
        self.takes_nargout = self.counts_results or len(definition.results) > 1

    def summary(self) -> Summary:
        if self._summary is None:
            # This much holds for a call of the function from within itself.
            self._summary = Summary([unknown()] * len(self.definition.results))
            self._summary = self._translate()
        return self._summary

    def _translate(self) -> Summary:
        scope, definition = self._scope, self.definition
        place = scope.place = definition.place
        parameters = [
            f"_{k}" if name == "~" else scope.names.variable(name)
            for k, name in enumerate(definition.parameters)
        ]
        prologue = self._receive(parameters)
        results = [scope.spelling(name) for name in definition.results]
        if self.takes_nargout and results:
            leave = f"return {call(scope.helper('outputs'), 'nargout', *results)}"
        else:
            leave = " ".join(["return", *results])
        body = [line for group in until_return(scope, definition.body, leave) for line in group]
        while body and not body[-1].text:
            body.pop()
        if results and not (body and (body[-1].text, body[-1].depth) == (leave, 0)):
            body.append(Line(leave, place))

        known = [code.known if code else None for code in map(scope.variable, definition.results)]
        prologue += [
            Line(f"{text} = None", place)
            for name, text, result in zip(definition.results, results, known)
            if not (result and result.bound) and name not in definition.parameters
        ]
        signature = [f"{name}=None" if self.counts_arguments else name for name in parameters]
        signature += ["*", f"nargout={len(results)}"] * self.takes_nargout
        help_text = next(
            (k for k, line in enumerate(body) if not line.text.startswith("#")), len(body)
        )
        body[help_text:help_text] = prologue
        self.lines = [Line(f"def {call(self.name, *signature)}:", place), *indented(body, place)]
        shares = bool(set(definition.results) & (scope.sharing | scope.globals)) or bool(
            len(results) > 1 and scope.sharing
        )
        return Summary([result or unknown() for result in known], shares, scope.draws)

    def _receive(self, parameters: list[str]) -> list[Line]:
        """Bind the parameters, and return the lines that the body needs first."""
        scope, definition, texts = self._scope, self.definition, []
        if {"varargin", "varargout"} & {*definition.parameters, *definition.results}:
            texts.append(
                scope.refuse("varargin and varargout are cell arrays, which are not supported").text
            )
        if "nargin" in scope.mentions:
            texts.append(f"nargin = {call(scope.helper('given'), *parameters)}")
        for name in {"nargin", "nargout"} & scope.mentions:
            scope.bind(name, integer())
        subscripted = {node.name for node in scope.nodes if isinstance(node, tree.Apply)}
        for name, spelling in zip(definition.parameters, parameters):
            passed = scope.program.facts.may((definition, name))
            known, received = unknown(passed | May.USUAL), spelling
            if passed == May.NUMBER and name in subscripted:  # so that NumPy can subscript it
                known, received = matrix(), call(scope.helper("matrix"), spelling)
            if name in scope.changed_in_place:  # the caller's array must stay as it is
                received = call(scope.helper("copy"), received)
            else:
                scope.sharing.add(name)
            scope.bind(name, known)
            if name in scope.globals:
                texts.append(scope.refuse(f"{name} is both an argument and global").text)
            elif received != spelling:
                texts.append(f"{spelling} = {received}")
        return [*map(scope.line, texts)]

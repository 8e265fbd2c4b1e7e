"""Translate one of the user's functions. Its Python does not depend on who calls it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from ..analysis.bounds import surely_read
from ..analysis.flow import Presence
from ..analysis.lattice import ANYTHING, Known, cell, integer, narrowed
from ..analysis.survey import Survey, assigned_by, names_in
from ..analysis.uses import Arrival
from ..emit.code import call, literal
from ..emit.layout import Kind, Line, after_comments, indented
from ..emit.names import Names
from ..syntax import ast
from .commands import arrive, sparing_integers, workspace_line
from .context import Context, Summary
from .statements import until_return
from .variables import Variables

_MAY_END_OR_BIND = {"error", "narginchk", "assert", "load"}


@dataclass
class Function:
    """It is translated when it is first needed."""

    definition: ast.Function
    spelling: str
    new_context: Callable[[], Context]
    lines: list[Line] | None = None
    _summary: Summary | None = None

    def summary(self) -> Summary:
        if self._summary is None:
            context, results = self.new_context(), self.definition.results
            survey = context.facts.survey
            # This much holds for a call of the function from within itself.
            self._summary = Summary(
                self.definition,
                self.spelling,
                [ANYTHING] * len(results),
                has_defaults=bool({"nargin", "varargin"} & survey.mentions or survey.tested),
                takes_nargout="nargout" in survey.mentions
                or len(results) > 1
                or "varargout" in results,
                needed=_needed(survey, [x for x in self.definition.parameters if x != "varargin"]),
            )
            lines, summary, doubtful = _translate(context, self._summary)
            if doubtful and not summary.takes_nargout:  # only a caller that wants it may object
                self._summary = self._summary._replace(takes_nargout=True)
                lines, summary, _ = _translate(self.new_context(), self._summary)
            if not self._is_open:
                summary = summary._replace(
                    results_for=cache(self._results_for), size=len(survey.nodes)
                )
            self.lines, self._summary = lines, summary
        return self._summary

    @property
    def _is_open(self) -> bool:
        return bool({"varargin", "varargout"} & {*assigned_by(self.definition)})

    def _results_for(self, args: tuple[Known, ...]) -> list[Known]:
        """Go through the body again with what one caller knows. The function's text stays."""
        context, definition = self.new_context(), self.definition
        names = Names(context.names.variables)
        variables = Variables(context.facts.survey, names, True)
        context = replace(context, names=names, variables=variables, is_trial=True)
        for name in {"nargin", "nargout"} & context.facts.survey.mentions:
            variables.bind(name, integer())
        for name in definition.parameters:
            variables.bind(name, ANYTHING, Presence.UNSET)
        for name, known in zip(definition.parameters, args):
            variables.bind(name, known)
        until_return(context, definition.body, "return")
        found = (
            code.known if code else ANYTHING for code in map(variables.read, definition.results)
        )
        return [*map(narrowed, self.summary().results, found)]


def _translate(context: Context, outline: Summary) -> tuple[list[Line], Summary, list[str]]:
    """The lines, their summary, and the results that may be left without a value."""
    definition, names, variables = outline.definition, context.names, context.variables
    place = context.diagnostics.place = definition.place
    survey = context.facts.survey
    signature, prologue = _receive(context, outline)
    results = [
        call(names.helper("lazy_copy"), f"{names.helper('shared')}.{names.variable(name)}")
        if name in survey.globals
        else names.variable(name)
        for name in definition.results
    ]
    is_open = definition.results[-1:] == ["varargout"]
    if is_open:
        prologue.append(context.line(f"varargout = {call(names.helper('cells'))}"))
        variables.bind("varargout", cell())
        results[-1] = f"*{call(names.helper('contents'), 'varargout', literal(':'))}"
    if outline.takes_nargout and results:
        leave = f"return {call(names.helper('outputs'), 'nargout', *results)}"
    else:
        leave = " ".join(["return", *results])
    prologue += workspace_line(context)
    if survey.persistent:
        file = [] if outline.spelling == place.path.stem else [literal(place.path.stem)]
        kept = call(names.helper("persistent"), outline.spelling, *file)
        prologue.append(context.line(f"{names.fresh('kept')} = {kept}"))
    body = [line for group in until_return(context, definition.body, leave) for line in group]
    while body and body[-1].kind is Kind.BLANK:
        body.pop()
    if results and not (body and body[-1].kind is Kind.RETURN and not body[-1].depth):
        body.append(Line(leave, place, Kind.RETURN))

    context.diagnostics.place = place
    for name in sorted((survey.globals - survey.persistent).intersection(definition.results)):
        if name not in variables.linked() or name in variables.linked(in_doubt=True):
            reason = f"the result {name} is not global on every way out; copy it to another result"
            prologue.append(context.line(context.refuse(reason).text))
    doubtful = [name for name in definition.results if not variables.is_sure(name)]
    prologue += [
        Line(f"{names.variable(name)} = {call(names.helper('Unset'), literal(name))}", place)
        for name in definition.results
        if name not in definition.parameters and (name in doubtful or name in variables.start_unset)
    ]
    if outline.takes_nargout:
        signature += [] if definition.parameters[-1:] == ["varargin"] else ["*"]
        signature.append(f"nargout={1 if is_open else len(results)}")
    header = [Line(f"def {call(outline.spelling, *signature)}:", place, Kind.DEFINITION)]
    counts = definition.parameters != ["varargin"] or "nargin" in survey.mentions
    if outline.has_defaults and definition.parameters and counts:
        header.insert(0, Line(f"@{names.helper('optional_arguments')}", place, Kind.DECORATOR))
    outside = variables.sharing | survey.globals
    summary = outline._replace(
        results=[
            code.known if code else ANYTHING for code in map(variables.read, definition.results)
        ],
        shares=bool(set(definition.results) & outside) or bool(len(results) > 1 and outside),
        draws=context.draws,
        clears_globals=context.clears_globals,
    )
    # Its sizes are named after its own statements, which mean nothing to a caller.
    known = [result.each_span(lambda span: span.before(0)) for result in summary.results]
    return (
        [*header, *indented(after_comments(body, prologue), place)],
        summary._replace(results=known),
        doubtful,
    )


def _needed(survey: Survey, parameters: list[str]) -> int:
    """How many arguments a call must pass, since the body surely reads the last of them."""
    read, assigned = set[str](), set[str]()
    for statement in survey.body:
        nodes = list(ast.walk(statement))
        names = names_in(statement)
        if any(isinstance(node, ast.Jump) for node in nodes) or names & _MAY_END_OR_BIND:
            break
        if isinstance(statement, (ast.Assign, ast.Evaluate)):
            read |= {path.root for path in surely_read(statement.value)} - assigned
        assigned.update(*map(assigned_by, nodes))
    return max((k for k, name in enumerate(parameters, 1) if name in read), default=0)


def _arrivals(context: Context, parameters: list[str], presence: Presence) -> list[Line]:
    """Bind the parameters. Those that are only made numbers share a line, if there are several."""
    names, facts = context.names, context.facts
    arrivals = {name: sparing_integers(context, facts.uses.arrival(name)) for name in parameters}
    lines = {
        name: arrive(context, name, presence, arrival, is_shared=True)
        for name, arrival in arrivals.items()
    }
    alike = [
        name
        for name, arrival in arrivals.items()
        if arrival is Arrival.NUMBERS and name not in facts.survey.changed_in_place
    ]
    if len(alike) < 3:
        return [line for own in lines.values() for line in own]
    listed = ", ".join(map(names.variable, alike))
    shared = f"[{listed}] = {names.python('map')}({names.helper('operand')}, [{listed}])"
    rest = [line for name, own in lines.items() if name not in alike for line in own]
    return [*rest, context.line(shared)]


def _receive(context: Context, outline: Summary) -> tuple[list[str], list[Line]]:
    """Bind the parameters. Returns the signature, and the lines that the body needs first."""
    names, variables, survey = context.names, context.variables, context.facts.survey
    fixed = outline.definition.parameters
    if is_open := fixed[-1:] == ["varargin"]:
        fixed = fixed[:-1]
    spellings = [f"_{k}" if name == "~" else names.variable(name) for k, name in enumerate(fixed)]
    rest, lines = ["*varargin"] if is_open else [], []
    if "nargin" in survey.mentions:
        lines.append(context.line(f"nargin = {call(names.helper('given'), *spellings, *rest)}"))
    for name in sorted({"nargin", "nargout"} & survey.mentions):
        variables.bind(name, integer())
    if is_open and "varargin" in survey.mentions:
        lines.append(context.line(f"varargin = {call(names.helper('cells'), *rest)}"))
        variables.bind("varargin", cell())
    presence = Presence.UNSET if outline.has_defaults else Presence.SURE
    lines += _arrivals(context, [name for name in fixed if name != "~"], presence)
    if outline.has_defaults:
        needed = outline.needed
        spellings[needed:] = [f"{name}={names.helper('unset')}" for name in spellings[needed:]]
    return [*spellings, *rest], lines

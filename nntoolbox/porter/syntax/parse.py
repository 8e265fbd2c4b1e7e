"""Turn tree-sitter's parse of a file into our own syntax tree."""

import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import tree_sitter
import tree_sitter_matlab

from ..problems import DEEPEST_LOOPS, LONGEST_CHAIN, Place, PortError, Problem, syntax_error
from . import ast
from .inline import anonymous
from .octave import unescaped
from .precedence import Token, group
from .source import Source

Parsed = tree_sitter.Node

_CHAINS = {"binary_operator", "boolean_operator", "comparison_operator", "range", "unary_operator",
           "not_operator", "postfix_operator", "_expression"}  # fmt: skip
_ASIDES = {"comment", "line_continuation"}
_SEMICOLON = re.compile(rb"[ \t]*(?:\.\.\..*\n[ \t]*)*;")
_FOREIGN = {
    "class_definition": "classes are not supported; use a struct and functions",
    "function_definition": "nested functions are not supported; move it below the outer one's end, "
    "and declare the variables that they share global in both",
    "arguments_statement": "arguments blocks are not supported; set defaults with nargin",
}
_PROCESSING = ("mapminmax", "mapstd", "removeconstantrows", "fixunknowns")
_PATHS = ("function_call", "field_expression")
_LANGUAGE = tree_sitter.Language(tree_sitter_matlab.language())


def parse_file(path: Path, encoding: str | None) -> ast.File:
    return _Parser(Source.read(path, encoding)).file()


def _text(node: Parsed) -> str:
    return (node.text or b"").decode(errors="replace")


def _child(node: Parsed, name: str) -> Parsed:
    child = node.child_by_field_name(name)
    assert child is not None, f"the grammar gives every {node.type} a {name}"
    return child


def _descendants(root: Parsed) -> Iterator[Parsed]:
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.children)


def _parts(node: Parsed, *types: str) -> list[Parsed]:
    """A node's children of these types, or all that carry meaning."""
    if types:
        return [child for child in node.children if child.type in types]
    return [child for child in node.named_children if child.type not in _ASIDES]


def _is_read(node: Parsed) -> bool:
    """Whether it is not the target of an assignment."""
    above = node.parent
    return not above or (
        above.type != "multioutput_variable"
        and (above.type != "assignment" or above.child_by_field_name("left") != node)
    )


class _Parser:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._root = tree_sitter.Parser(_LANGUAGE).parse(source.data).root_node
        self._comments: deque[tuple[int, str]] = deque()
        self._last_line = 0  # of what has been read
        self._loops = 0

    def file(self) -> ast.File:
        self._survey()
        script: ast.Block = []
        functions: list[ast.Function] = []
        for node in _parts(self._root):
            if node.type == "function_definition":
                script += [] if functions else self._asides(node.start_byte)
                functions.append(self._function(node))
            else:
                script += self._statements([node], 0)
        (functions[-1].body if functions else script).extend(self._asides(len(self._source.data)))
        return ast.File(self._source.path, script, functions)

    def _survey(self) -> None:
        """Collect the comments, which the grammar hangs anywhere, and any syntax errors."""
        mistakes: dict[int, Problem] = {}
        for node in _descendants(self._root):
            if node.type in _ASIDES:
                self._collect_comments(node)
            elif node.is_error or node.is_missing:
                if self._source.place(node.end_byte).line in mistakes:
                    continue
                inner = (n for n in _descendants(node) if n.is_error and not n.children)
                problem = self._mistake(next(inner, node))
                mistakes.setdefault(problem.place.line, problem)
                if len(mistakes) == 20:
                    break
        if mistakes or self._root.has_error:
            found = self._source.unclosed() or mistakes.values()
            raise PortError(*found or [self._mistake(self._root)])

    def _collect_comments(self, node: Parsed) -> None:
        offset = node.start_byte
        for line in (node.text or b"").split(b"\n"):
            text = line.decode().strip()
            if node.type == "comment" and text and text not in ("%{", "%}"):
                self._comments.append((offset, text if text[0] == "%" else f"% {text}"))
            elif words := node.type != "comment" and text.lstrip(". %"):
                self._comments.append((offset, f"% {words}"))
            offset += len(line) + 1

    def _mistake(self, node: Parsed) -> Problem:
        if node.is_missing:
            detail = f"{node.type!r} is missing"
        else:
            detail = f"unexpected {_text(node).split(chr(10))[0][:20]!r}"
        column = self._source.column(node.start_byte)
        return syntax_error(self._source.place(node.start_byte), column, detail)

    def _refuse(self, node: Parsed, reason: str) -> PortError:
        return PortError(Problem(self._source.place(node.start_byte), reason))

    def _asides(self, before: int) -> ast.Block:
        """The comments and blank lines up to this byte."""
        asides: ast.Block = []
        while self._comments and self._comments[0][0] < before:
            offset, text = self._comments.popleft()
            place = self._source.place(offset)
            asides += [*self._gap(place), ast.Comment(place, text)]
        return asides

    def _gap(self, place: Place) -> ast.Block:
        is_new, self._last_line = place.line > self._last_line > 0, max(place.line, self._last_line)
        blank_above = is_new and self._source.is_blank(place.line - 1)
        return [ast.Comment(place, None)] if blank_above else []

    def _statements(self, nodes: list[Parsed], end: int) -> ast.Block:
        block: ast.Block = []
        for node in nodes:
            block += self._asides(node.start_byte) + self._gap(self._source.place(node.start_byte))
            block.append(self._statement(node))
        return block + self._asides(end)

    def _body(self, owner: Parsed, end: int) -> ast.Block:
        is_loop = owner.type in ("for_statement", "while_statement")
        self._loops += is_loop
        if self._loops > DEEPEST_LOOPS:
            raise self._refuse(owner, f"loops are nested deeper than the limit of {DEEPEST_LOOPS}")
        inside = ("block", "arguments_statement", "function_definition")
        nodes = [
            n for p in _parts(owner, *inside) for n in (_parts(p) if p.type == "block" else [p])
        ]
        body = self._statements(nodes, end)
        self._loops -= is_loop
        return body

    def _function(self, node: Parsed) -> ast.Function:
        def names(part: str) -> list[str]:
            found = (n for parent in _parts(node, part) for n in _descendants(parent))
            return [_text(n) for n in found if n.type in ("identifier", "ignored_argument")]

        place, name = self._source.place(node.start_byte), _child(node, "name")
        above = self._asides(node.start_byte)
        parameters, defaults = (
            names("function_arguments"),
            self._source.defaults.get(place.line, {}),
        )
        for count, parameter in enumerate(parameters, 1):
            if value := defaults.get(parameter):
                above += self._inside(node, f"if nargin < {count}, {parameter} = {value}; end")
        body = above + self._body(node, node.end_byte)
        return ast.Function(place, _text(name), parameters, names("function_output"), body)

    def _try(self, node: Parsed) -> ast.Try:
        place, end = self._source.place(node.start_byte), node.end_byte
        if not (catches := _parts(node, "catch_clause")):
            return ast.Try(place, self._body(node, end), ast.Clause(place, None, []), None)
        (catch,) = catches
        body, here = self._body(node, catch.start_byte), self._source.place(catch.start_byte)
        # The grammar also takes a name from the line after "catch % comment" for the variable.
        names = _parts(catch, "identifier")
        below = [name for name in names if name.start_point.row != catch.start_point.row]
        handler = ast.Clause(here, None, self._statements(below, 0) + self._body(catch, end))
        return ast.Try(place, body, handler, _text(names[0]) if names and not below else None)

    def _clauses(self, nodes: list[Parsed], end: int) -> list[ast.Clause]:
        clauses = []
        for node, stop in zip(nodes, [*(later.start_byte for later in nodes[1:]), end]):
            test = node.child_by_field_name("condition")
            place = self._source.place(node.start_byte)
            clauses.append(
                ast.Clause(place, self._value(test) if test else None, self._body(node, stop))
            )
        return clauses

    def _statement(self, node: Parsed) -> ast.Statement:
        place, end = self._source.place(node.start_byte), node.end_byte
        echo = not _SEMICOLON.match(self._source.data, end)
        match node.type:
            case "assignment":
                left = _child(node, "left")
                targets = _parts(left) if left.type == "multioutput_variable" else [left]
                if not targets:
                    raise self._refuse(node, "syntax error: a name must stand before the =")
                return ast.Assign(place, [*map(self._value, targets)], self._assigned(node), echo)
            case "command":
                return ast.Evaluate(place, self._command(node), echo)
            case "if_statement":
                branches = [node, *_parts(node, "elseif_clause", "else_clause")]
                return ast.If(place, self._clauses(branches, end))
            case "switch_statement":
                cases = self._clauses(_parts(node, "case_clause", "otherwise_clause"), end)
                return ast.Switch(place, self._value(_child(node, "condition")), cases)
            case "for_statement":
                variable, values = _parts(_parts(node, "iterator")[0])
                if any(variable.end_byte <= k < values.start_byte for k in self._source.updates):
                    raise self._refuse(node, "syntax error: for takes a plain =")
                return ast.For(place, _text(variable), self._value(values), self._body(node, end))
            case "while_statement":
                return ast.While(
                    place, self._value(_child(node, "condition")), self._body(node, end)
                )
            case "break_statement" | "continue_statement" | "return_statement":
                return ast.Jump(place, node.type.removesuffix("_statement"))
            case "try_statement":
                return self._try(node)
            case "persistent_operator" | "global_operator":
                kind = ast.Global if node.type == "global_operator" else ast.Persistent
                return kind(place, [_text(name) for name in _parts(node)])
        if (code := self._evaluated(node)) is not None:
            return ast.Included(place, "", code)
        return ast.Evaluate(place, self._value(node), echo)

    def _assigned(self, node: Parsed) -> ast.Node:
        """The right side, which for Octave's ``x += y`` is ``x + (y)``."""
        value = self._value(_child(node, "right"))
        if not (operator := self._source.updates.get(_parts(node, "=")[0].start_byte)):
            return value
        old = self._value(_child(node, "left"))
        if any(
            isinstance(n, ast.Path) and n is not old and "rand" in n.root for n in ast.walk(old)
        ):
            return ast.Foreign(f"{operator}= would draw its subscript twice; assign that first")
        return ast.Binary(operator, old, value)

    def _evaluated(self, node: Parsed) -> ast.Block | None:
        """The statements in ``eval(code)`` or ``eval(code, if_it_fails)``, of constant text."""
        if node.type != "function_call" or _text(node.children[0]) != "eval":
            return None
        args = [self._value(arg) for part in _parts(node, "arguments") for arg in _parts(part)]
        texts = [text for arg in args if (text := ast.text_of(arg)) is not None]
        if len(texts) != len(args) or len(args) not in (1, 2):
            return None
        code, *handler = (self._inside(node, text) for text in texts)
        place = self._source.place(node.start_byte)
        return [ast.Try(place, code, ast.Clause(place, None, *handler), None)] if handler else code

    def _inside(self, node: Parsed, code: str) -> ast.Block:
        return _Parser(self._source.inside(node.start_byte, code)).file().script

    def _command(self, node: Parsed) -> ast.Node:
        name, *words = (_text(part) for part in _parts(node))
        if name in ("end", "else", "elseif", "case", "otherwise", "if", "for", "while", "switch"):
            raise self._refuse(node, f"syntax error: this {name!r} belongs to no complete block")
        if name.startswith("!"):
            return ast.Foreign("shell commands are not supported; run it before the script")
        root, *fields = name.split(".")
        steps: list[ast.Step] = [ast.Field([ast.String(field)]) for field in fields]
        if not re.fullmatch(r"\w+(\.\w+)*", name) or (fields and words):
            raise self._refuse(node, f"syntax error: unexpected {name!r}")
        if len(words) > 1 and re.fullmatch('"[^"]*"', whole := _text(node)[len(name) :].strip()):
            words = [whole]  # the grammar splits it at its spaces
        words = [word[1:-1] if re.fullmatch('"[^"]*"', word) else word for word in words]
        quoted = re.compile(r"'((?:[^']|'')*)'")
        args = [ast.String(quoted.sub(lambda m: m[1].replace("''", "'"), word)) for word in words]
        return ast.Path(root, [ast.Parens([*args])], True) if args else ast.Path(root, steps)

    def _value(self, node: Parsed) -> ast.Node:
        kind = node.type
        if kind == "number":
            return ast.Number(_text(node))
        if kind in _CHAINS:
            return group(self._tokens(node))
        if kind in _PATHS:
            return self._path(node)
        match kind:
            case "identifier":
                return ast.Mark("end") if _text(node) == "end" else ast.Path(_text(node))
            case "string":
                quote, text = _text(node)[0], _text(node)[1:-1]
                text = text.replace(2 * quote, quote)
                if quote == '"' and self._source.is_octave:
                    return ast.String(unescaped(text))
                return ast.String(text, quote == '"')
            case "parenthesis":
                return self._value(_parts(node)[0])
            case "spread_operator" | "end_keyword" | "ignored_argument":
                return ast.Mark(_text(node))
            case "matrix" if node.start_byte in self._source.tables:
                return ast.Table("\n".join(self._source.tables[node.start_byte]))
            case "matrix" | "cell":
                rows = [[*map(self._value, _parts(row))] for row in _parts(node, "row")]
                rows = [row for row in rows if row]
                if kind == "cell":
                    return ast.Cell(rows)
                return ast.Brackets(rows, node.start_point.row != node.end_point.row)
            case "handle_operator" if _text(node)[1:].strip().isidentifier():
                return ast.HandleOf(_text(node)[1:].strip())
            case "lambda":
                names = [_text(name) for part in _parts(node, "arguments") for name in _parts(part)]
                return ast.Lambda(names, self._value(_parts(node)[-1]), _text(node))
        return self._foreign(node)

    def _path(self, node: Parsed) -> ast.Node:
        """The grammar nests the steps of a path unevenly, so only their order is kept."""
        pieces, pending = [], [node]
        while pending:
            if (piece := pending.pop()).type in _PATHS:
                pending += [part for part in reversed(piece.children) if part.type not in _ASIDES]
            else:
                pieces.append(piece)
        if len(pieces) > 3 * LONGEST_CHAIN:
            raise self._refuse(node, f"more steps in a row than the limit of {LONGEST_CHAIN}")
        root, *rest = pieces
        if root.type != "identifier" or any(piece.type == "@" for piece in rest):
            return ast.Foreign("only a name can take subscripts; assign this to a variable first")
        steps: list[ast.Step] = []
        for piece in rest:
            match piece.type:
                case "(" | "{":
                    steps.append(ast.Parens([]) if piece.type == "(" else ast.Braces([]))
                case "arguments" if _parts(piece, "=") and self._source.is_octave:
                    return ast.Foreign("= in a call assigns in Octave; put it on a line of its own")
                case "arguments":
                    steps[-1].args = [*map(self._argument, _parts(piece))]
                case "identifier":
                    steps.append(ast.Field([ast.String(_text(piece))]))
                case "indirect_access":
                    steps.append(ast.Field([self._value(_parts(piece)[0])]))
        if any(isinstance(step, ast.Braces) and not step.args for step in steps):
            return ast.Foreign("{} needs a subscript in it, as in c{1} or c{:}", [_text(root)])
        for step, following in zip(steps, steps[1:]):
            if not (isinstance(step, ast.Parens) and isinstance(following, ast.Parens)):
                continue
            # Octave takes this. An end would work out the first part a second time.
            if ast.has_end(following) or not (self._source.is_octave and _is_read(node)):
                reason = "subscripts on a result, as in f(x)(1), need a variable in between"
                return ast.Foreign(reason, [_text(root)])
        if _text(root) == "eval" and (code := self._evaluated(node)):
            match code:
                case [ast.Evaluate(value=value)]:
                    return value
        match steps:
            case [ast.Field(name="apply" | "reverse") as verb, ast.Parens(args=args)] if (
                _text(root) in _PROCESSING
            ):
                steps = [ast.Parens([*verb.args, *args])]  # release 7's spelling of the same call
        path = ast.Path(_text(root), steps)
        return self._inline(path, node) if path.root == "inline" and path.is_call_like else path

    def _argument(self, node: Parsed) -> ast.Node:
        """``name=value`` is ``'name', value``."""
        is_name = node.type == "identifier" and (after := node.next_sibling) and after.type == "="
        return ast.String(_text(node)) if is_name else self._value(node)

    def _inline(self, call: ast.Path, node: Parsed) -> ast.Node:
        texts = [text for arg in call.args if (text := ast.text_of(arg)) is not None]
        if texts and len(texts) == len(call.args):
            match self._inside(node, f"y = {texts[0]}"):
                case [ast.Assign(value=body)]:
                    return anonymous(body, texts[0], [name.strip() for name in texts[1:]])
        return call

    def _foreign(self, node: Parsed) -> ast.Foreign:
        reason = _FOREIGN.get(node.type, f"{node.type.replace('_', ' ')} is not supported")
        assigned = [
            n.children[0] for n in _descendants(node) if n.type in ("assignment", "iterator")
        ]
        return ast.Foreign(
            reason, [n for part in assigned for n in re.findall(r"\w+", _text(part))]
        )

    def _tokens(self, chain: Parsed) -> list[Token]:
        tokens: list[Token] = []
        pending, previous = [chain], None
        while pending:
            node = pending.pop()
            if node.type in _CHAINS:
                pending += [child for child in reversed(node.children) if child.type not in _ASIDES]
                continue
            if node.is_named:
                tokens.append(self._value(node))
            elif previous is None or not (previous.is_named or previous.type in ("'", ".'")):
                tokens.append(f"u{node.type}")
            else:  # the grammar gives the dot of 1./x to the number
                dotted = previous.type == "number" and _text(previous).endswith(".")
                dotted = dotted and previous.end_byte == node.start_byte and node.type in "*/\\^"
                tokens.append(f".{node.type}" if dotted else node.type)
            previous = node
            if len(tokens) > 2 * LONGEST_CHAIN + 1:
                raise self._refuse(
                    chain, f"more operators in a row than the limit of {LONGEST_CHAIN}"
                )
        return tokens

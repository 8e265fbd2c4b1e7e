"""Turn tree-sitter's parse of a file into our own tree."""

import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tree_sitter
import tree_sitter_matlab

from . import tree
from .grouping import Token, group
from .problems import DEEPEST_LOOPS, LONGEST_CHAIN, PortError, Problem, report
from .source import Source

Parsed = Any  # a tree_sitter.Node

_CHAINS = {"binary_operator", "boolean_operator", "comparison_operator", "range", "unary_operator",
           "not_operator", "postfix_operator", "_expression"}  # fmt: skip
_ASIDES = {"comment", "line_continuation"}
_SEMICOLON = re.compile(rb"[ \t]*(?:\.\.\..*\n[ \t]*)*;")
_FOREIGN = {
    "field_expression": "structs and object fields (a.b) are not supported",
    "lambda": "anonymous functions are not supported; write a function file",
    "handle_operator": "function handles (@f) are not supported",
    "try_statement": "try and catch are not supported",
    "persistent_operator": "persistent is not supported; use global",
    "class_definition": "classes are not supported",
    "function_definition": "nested functions are not supported",
    "arguments_statement": "arguments blocks are not supported",
}
CELLS = "cell arrays are not supported"


def read_file(path: Path, encoding: str | None) -> tree.File:
    return _Reader(Source(path, encoding)).file()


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


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source
        parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_matlab.language()))
        self._root = parser.parse(source.data).root_node
        self._comments: deque[tuple[int, str]] = deque()
        self._last_line = 0  # of what has been read
        self._loops = 0

    def file(self) -> tree.File:
        self._survey()
        script: tree.Block = []
        functions: list[tree.Function] = []
        for node in _parts(self._root):
            if node.type == "function_definition":
                script += [] if functions else self._asides(node.start_byte)
                functions.append(self._function(node))
            else:
                script += self._statements([node], 0)
        (functions[-1].body if functions else script).extend(self._asides(len(self._source.data)))
        return tree.File(self._source.path, script, functions)

    def _survey(self) -> None:
        """Collect the comments, which the grammar hangs anywhere, and any syntax errors."""
        mistakes: dict[int, Problem] = {}
        for node in _descendants(self._root):
            if node.type in _ASIDES:
                self._collect_comments(node)
            elif node.is_error or node.is_missing:
                inner = (n for n in _descendants(node) if n.is_error and not n.children)
                problem = self._mistake(next(inner, node))
                mistakes.setdefault(problem.place.line, problem)
                if len(mistakes) == 20:
                    break
        if mistakes or self._root.has_error:
            found = self._source.unclosed() or mistakes.values() or [self._mistake(self._root)]
            raise PortError(report(found))

    def _collect_comments(self, node: Parsed) -> None:
        offset = node.start_byte
        for line in node.text.split(b"\n"):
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
            detail = f"unexpected {node.text.decode(errors='replace').split(chr(10))[0][:20]!r}"
        column = self._source.column(node.start_byte)
        return Problem(
            self._source.place(node.start_byte), f"syntax error at column {column}: {detail}"
        )

    def _refuse(self, node: Parsed, reason: str) -> PortError:
        return PortError(str(Problem(self._source.place(node.start_byte), reason)))

    def _asides(self, before: int) -> tree.Block:
        """The comments and blank lines up to this byte."""
        asides: tree.Block = []
        while self._comments and self._comments[0][0] < before:
            offset, text = self._comments.popleft()
            place = self._source.place(offset)
            asides += [*self._gap(place), tree.Comment(place, text)]
        return asides

    def _gap(self, place: Any) -> tree.Block:
        is_new, self._last_line = place.line > self._last_line > 0, max(place.line, self._last_line)
        blank_above = is_new and not self._source.lines[place.line - 2].strip()
        return [tree.Comment(place, None)] if blank_above else []

    def _statements(self, nodes: list[Parsed], end: int) -> tree.Block:
        block: tree.Block = []
        for node in nodes:
            block += self._asides(node.start_byte) + self._gap(self._source.place(node.start_byte))
            block.append(self._statement(node))
        return block + self._asides(end)

    def _body(self, owner: Parsed, end: int) -> tree.Block:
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

    def _function(self, node: Parsed) -> tree.Function:
        def names(part: str) -> list[str]:
            found = (n for parent in _parts(node, part) for n in _descendants(parent))
            return [n.text.decode() for n in found if n.type in ("identifier", "ignored_argument")]

        place, name = self._source.place(node.start_byte), node.child_by_field_name("name")
        above = self._asides(node.start_byte)
        body = above + self._body(node, node.end_byte)
        return tree.Function(
            place, name.text.decode(), names("function_arguments"), names("function_output"), body
        )

    def _clauses(self, nodes: list[Parsed], end: int) -> list[tree.Clause]:
        clauses = []
        for node, stop in zip(nodes, [*(later.start_byte for later in nodes[1:]), end]):
            test = node.child_by_field_name("condition")
            place = self._source.place(node.start_byte)
            clauses.append(tree.Clause(place, test and self._value(test), self._body(node, stop)))
        return clauses

    def _statement(self, node: Parsed) -> tree.Statement:
        place, field, end = (
            self._source.place(node.start_byte),
            node.child_by_field_name,
            node.end_byte,
        )
        echo = not _SEMICOLON.match(self._source.data, end)
        match node.type:
            case "assignment":
                left = field("left")
                targets = _parts(left) if left.type == "multioutput_variable" else [left]
                return tree.Assign(
                    place, [*map(self._value, targets)], self._value(field("right")), echo
                )
            case "command":
                return tree.Evaluate(place, self._command(node), echo)
            case "if_statement":
                branches = [node, *_parts(node, "elseif_clause", "else_clause")]
                return tree.If(place, self._clauses(branches, end))
            case "switch_statement":
                cases = self._clauses(_parts(node, "case_clause", "otherwise_clause"), end)
                return tree.Switch(place, self._value(field("condition")), cases)
            case "for_statement":
                variable, values = _parts(_parts(node, "iterator")[0])
                return tree.For(
                    place, variable.text.decode(), self._value(values), self._body(node, end)
                )
            case "while_statement":
                return tree.While(place, self._value(field("condition")), self._body(node, end))
            case "break_statement" | "continue_statement" | "return_statement":
                return tree.Jump(place, node.type.removesuffix("_statement"))
            case "global_operator":
                return tree.Global(place, [name.text.decode() for name in _parts(node)])
        return tree.Evaluate(place, self._value(node), echo)

    def _command(self, node: Parsed) -> tree.Node:
        name, *words = (part.text.decode() for part in _parts(node))
        if name in ("end", "else", "elseif", "case", "otherwise", "if", "for", "while", "switch"):
            raise self._refuse(node, f"syntax error: this {name!r} belongs to no complete block")
        if not re.fullmatch(r"\w+", name):
            return tree.Foreign(
                "shell commands are not supported"
                if name[0] == "!"
                else _FOREIGN["field_expression"]
            )
        quoted = re.compile(r"'((?:[^']|'')*)'")
        args = [tree.String(quoted.sub(lambda m: m[1].replace("''", "'"), word)) for word in words]
        return tree.Command(name, [*args]) if args else tree.Name(name)

    def _value(self, node: Parsed) -> tree.Node:
        if node.type in _CHAINS:
            return group(self._tokens(node))
        match node.type:
            case "number":
                return tree.Number(node.text.decode())
            case "identifier":
                name = node.text.decode()
                return tree.Mark(name) if name == "end" else tree.Name(name)
            case "string":
                quote, text = node.text.decode()[0], node.text.decode()[1:-1]
                return tree.String(text.replace(2 * quote, quote), quote == '"')
            case "parenthesis":
                return self._value(_parts(node)[0])
            case "spread_operator" | "end_keyword" | "ignored_argument":
                return tree.Mark(node.text.decode())
            case "matrix" | "cell":
                rows = [[*map(self._value, _parts(row))] for row in _parts(node, "row")]
                if node.type == "cell":
                    return tree.Cell([item for row in rows for item in row])
                return tree.Brackets([row for row in rows if row], b"\n" in node.text)
            case "function_call" if not _parts(node, "{", "@"):
                name = node.child_by_field_name("name")
                if name.type == "identifier":
                    args = [self._value(a) for p in _parts(node, "arguments") for a in _parts(p)]
                    return tree.Apply(name.text.decode(), args)
        return self._foreign(node)

    def _foreign(self, node: Parsed) -> tree.Foreign:
        reason = _FOREIGN.get(node.type, f"{node.type.replace('_', ' ')} is not supported")
        if node.type == "function_call":
            reason = (
                CELLS
                if b"{" in node.text
                else "subscripts on a result, as in f(x)(1), are not supported"
            )
        assigned = [
            n.children[0] for n in _descendants(node) if n.type in ("assignment", "iterator")
        ]
        if node.type in ("field_expression", "function_call"):
            assigned = [node]
        elif node.type == "persistent_operator":
            assigned = _parts(node)
        return tree.Foreign(
            reason, [n for part in assigned for n in re.findall(r"\w+", part.text.decode())]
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
                dotted = previous.type == "number" and previous.text.endswith(b".")
                dotted = dotted and previous.end_byte == node.start_byte and node.type in "*/\\^"
                tokens.append("." * dotted + node.type)
            previous = node
            if len(tokens) > 2 * LONGEST_CHAIN + 1:
                raise self._refuse(
                    chain, f"more operators in a row than the limit of {LONGEST_CHAIN}"
                )
        return tokens

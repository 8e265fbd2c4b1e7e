"""A ported script as a Jupyter notebook, with a cell for each ``%%`` section."""

import ast
from collections.abc import Iterator
from itertools import dropwhile, takewhile

import nbformat

from ..emit.layout import Kind, Line
from ..emit.module import Ported
from ..translate.commands import COMMANDS
from .markup import as_text, published

Rows = list[tuple[str, Line]]
_SET_UP = (
    "from nntoolbox.porter.kernel import keep_figures_open\n\n"
    "keep_figures_open()  # so that a later cell can add to a figure, as in MATLAB"
)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook_of(module: Ported) -> str:
    rows = [*zip(module.text.split("\n"), module.lines)]
    end = 1 + max(k for k, (_, line) in enumerate(rows) if line.kind is Kind.OPENING)
    imports = "\n".join(text for text, _ in rows[1:end]).strip()  # the first is the docstring
    imports += f"\n{_SET_UP}" if module.draws else ""
    parts = [("markdown", f"# {as_text(module.source.stem)}"), ("code", imports)]
    cuts = [k for k, (_, line) in enumerate(rows) if line.is_heading and not line.depth]
    for start, stop in zip([end, *cuts], [*cuts, len(rows)]):
        parts += _section([*dropwhile(lambda row: row[1].kind is Kind.BLANK, rows[start:stop])])
    make = {"markdown": nbformat.v4.new_markdown_cell, "code": nbformat.v4.new_code_cell}
    cells = [make[kind](text) for kind, text in parts if text]
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # and not random, so that porting again changes nothing
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})
    return f"{nbformat.writes(notebook)}\n"


def _is_prose(line: Line) -> bool:
    """A statement with nothing to do, such as ``clc``, is a comment only in Python."""
    word = line.text[2:].partition(" ")[0].lower()
    is_command = (word in COMMANDS or word == "passed") and line.place.text.lstrip()[:1] not in "%#"
    return line.kind is Kind.COMMENT and not is_command


def _section(rows: Rows) -> Iterator[tuple[str, str]]:
    comments = [text[2:] for text, _ in takewhile(lambda row: _is_prose(row[1]), rows)]
    if comments and rows[0][1].is_heading:
        yield "markdown", published(comments[0].strip("% "), comments[1:])
    else:
        yield "markdown", as_text("\n".join(line.strip("% ") for line in comments).strip())
    yield "code", _silenced("\n".join(text for text, _ in rows[len(comments) :]).strip("\n"))


def _silenced(code: str) -> str:
    """Jupyter shows the value of a cell's last line, unless a semicolon ends it."""
    match ast.parse(code).body:
        case [*_, ast.Expr(end_lineno=int(number), end_col_offset=int(column))]:
            lines = code.encode().split(b"\n")
            lines[number - 1] = lines[number - 1][:column] + b";" + lines[number - 1][column:]
            return b"\n".join(lines).decode()
    return code

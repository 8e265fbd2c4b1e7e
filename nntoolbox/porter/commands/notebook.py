"""A ported script as a Jupyter notebook, with a cell for each ``%%`` section."""

import ast
import re
from collections.abc import Iterator
from itertools import takewhile

import nbformat

from ..emit.module import Ported

_SECTION = re.compile(r"^(?=# %%(?: |$))", re.MULTILINE)
_SET_UP = (
    "from nntoolbox.porter.kernel import keep_figures_open\n\n"
    "keep_figures_open()  # so that a later cell can add to a figure, as in MATLAB"
)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook_of(module: Ported) -> str:
    lines, end = module.text.split("\n"), 1  # the first is the docstring
    for statement in ast.parse(module.text).body[1:]:
        if not isinstance(statement, (ast.Import, ast.ImportFrom)):
            break
        end = statement.end_lineno or end
    imports = "\n".join(lines[1:end]).strip()
    if "show_figures" in imports:
        imports += f"\n{_SET_UP}"
    parts = [("markdown", f"# {_as_text(module.source.stem)}"), ("code", imports)]
    for section in _SECTION.split("\n".join(lines[end:])):
        parts += _section(section.strip("\n").split("\n"))
    make = {"markdown": nbformat.v4.new_markdown_cell, "code": nbformat.v4.new_code_cell}
    cells = [make[kind](text) for kind, text in parts if text]
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"  # and not random, so that porting again changes nothing
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})
    return f"{nbformat.writes(notebook)}\n"


def _section(lines: list[str]) -> Iterator[tuple[str, str]]:
    comments = [*takewhile(lambda line: line.startswith("#"), lines)]
    words = [_as_text(line[1:].strip("% ")) for line in comments]
    if _SECTION.match(lines[0]) and words[0]:
        words[0] = f"## {words[0]}"
    yield "markdown", "  \n".join(words).strip()
    yield "code", _silenced("\n".join(lines[len(comments) :]).strip("\n"))


def _as_text(words: str) -> str:
    """A comment is not Markdown: W*P+B*2 must keep its stars."""
    escaped = re.sub(r"[][\\`*_#|~<>&$]|^[-+=]", r"\\\g<0>", words)
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", escaped)


def _silenced(code: str) -> str:
    """Jupyter shows the value of a cell's last line, unless a semicolon ends it."""
    match ast.parse(code).body:
        case [*_, ast.Expr(end_lineno=int(number), end_col_offset=int(column))]:
            lines = code.encode().split(b"\n")
            lines[number - 1] = lines[number - 1][:column] + b";" + lines[number - 1][column:]
            return b"\n".join(lines).decode()
    return code

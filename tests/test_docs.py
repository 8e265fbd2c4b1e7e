"""The docs stay in step with the code."""

import inspect
import re
import runpy
from pathlib import Path

import pytest
from support import ROOT

import nntoolbox
from nntoolbox import matlab
from nntoolbox.cli import main

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def run_examples(page):
    """Run a page's blocks in order, as a reader would in one session."""
    variables = {"__name__": "__main__"}
    for number, code in enumerate(blocks(page, "python"), 1):
        for package in re.findall(r"^(?:from|import) (pandas|sklearn)\b", code, re.MULTILINE):
            pytest.importorskip(package)
        exec(compile(code, f"{page.name}, example {number}", "exec"), variables)
        yield variables


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_examples_run(page):
    assert len(list(run_examples(page))) == len(blocks(page, "python"))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_commands_print_what_the_page_shows(page, capfd):
    """A block that starts with "% NAME" is a file. Each line shown must begin a line of output."""
    for text in blocks(page, "(?:matlab|text|py)"):
        if name := re.match(r"[%#] ([\w/]+\.\w+)\n", text):
            Path(name[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(name[1]).write_text(text, encoding="utf-8")
    for command in "".join(blocks(page, "console")).split("$ ")[1:]:
        line, *shown = command.splitlines()
        program, *args = line.split()
        main(args) if program == "nntoolbox" else runpy.run_path(args[0], run_name="__main__")
        printed = "\n" + "\n".join(capfd.readouterr())
        assert [start for start in shown if f"\n{start}" not in printed] == []


def test_the_readmes_first_example_reaches_its_goal():
    assert next(run_examples(ROOT / "README.md"))["TR"][0, -1] < 0.02


def test_the_compatibility_table_has_one_row_for_each_public_name():
    table = (ROOT / "compat_table.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)) == sorted(nntoolbox.__all__)


def test_what_follows_from_the_registry_is_up_to_date():
    for path, text in runpy.run_path(str(ROOT / "scripts" / "generate.py"))["generated"]().items():
        assert path.read_text(encoding="utf-8") == text, "run python scripts/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(
                r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.MULTILINE
            )
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("name", nntoolbox.__all__)
def test_docstring(name):
    function = getattr(nntoolbox, name)
    text = inspect.getdoc(function)
    assert "MATLAB" in text and ">>>" in text
    if inspect.isfunction(function):
        headings = " ".join(re.findall(r"^\*{0,2}([\w, ]+?)(?: :.*)?$", text, re.MULTILINE))
        assert set(inspect.signature(function).parameters) <= set(re.findall(r"\w+", headings))


def test_every_helper_has_an_example_or_is_a_row_that_gives_its_call():
    for name in set(matlab.__all__) - {"shared", "unset"}:
        helper = getattr(matlab, name)
        is_row = inspect.isfunction(helper) and helper.__code__.co_name != name
        assert ">>>" in helper.__doc__ or (is_row and f"{name.rstrip('_')}(" in helper.__doc__)

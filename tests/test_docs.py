"""The docs stay in step with the code."""

import inspect
import re
import runpy
from pathlib import Path

import pytest
from support import ROOT, port_and_run

import nntoolbox
from nntoolbox import matlab

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("code", [code for page in PAGES for code in blocks(page, "python")])
def test_example_runs(code):
    exec(code, variables := {})
    assert variables["TR"][0, -1] < 0.02 if "TR" in variables else variables.keys() & {"W", "W1"}


def test_the_readme_shows_what_the_porter_writes():
    (before,), (after,) = (blocks(ROOT / "README.md", language) for language in ("matlab", "py"))
    port_and_run(before)
    assert Path("script.py").read_text().endswith(f"\n\n{after}")


def test_the_compatibility_table_has_one_row_for_each_public_name():
    table = (ROOT / "compat_table.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)) == sorted(nntoolbox.__all__)


def test_what_follows_from_the_registry_is_up_to_date():
    for path, text in runpy.run_path(str(ROOT / "scripts" / "generate.py"))["generated"]().items():
        assert path.read_text(encoding="utf-8") == text, "run python scripts/generate.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("name", nntoolbox.__all__)
def test_docstring(name):
    function = getattr(nntoolbox, name)
    text = inspect.getdoc(function)
    assert "MATLAB" in text and ">>>" in text
    if inspect.isfunction(function):
        headings = " ".join(re.findall(r"^\*{0,2}([\w, ]+?)(?: :.*)?$", text, re.MULTILINE))
        assert set(inspect.signature(function).parameters) <= set(re.findall(r"\w+", headings))


def test_every_helper_has_an_example():
    helpers = [name for name in matlab.__all__ if name not in ("shared", "unset")]
    assert [name for name in helpers if ">>>" not in getattr(matlab, name).__doc__] == []

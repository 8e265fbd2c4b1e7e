"""Each module of built-ins is imported at its first use."""

import inspect
import pydoc
import subprocess
import sys

import pytest
from support import ROOT

from nntoolbox import matlab, save
from nntoolbox.matlab.registry import BUILTINS


def printed_by(code):
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
    done = subprocess.run([sys.executable, "-c", start + code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_script_loads_only_what_it_uses():
    loaded = printed_by("from nntoolbox.matlab import index, mean, sin; print(*sys.modules)")
    unused = ("nntoolbox.objects", "nntoolbox.plots", "nntoolbox.files", "scipy", "matplotlib")
    assert [name for name in loaded if name.startswith(unused)] == []


def test_printing_loads_no_reader_of_files():
    loaded = printed_by("from nntoolbox import matlab; matlab.fprintf; print(*sys.modules)")
    unused = ("nntoolbox.files.mat", "nntoolbox.files.sheets", "nntoolbox.files.text")
    assert [name for name in loaded if name.startswith(unused)] == []


def test_a_saved_handle_finds_its_function_before_that_is_imported():
    save("f.mat", f=matlab.str2func("sind"))
    assert printed_by("from nntoolbox import load; print(load('f.mat')['f'](90))") == ["1.0"]


def test_every_name_resolves_to_its_entry():
    assert set(matlab.__all__) <= set(dir(matlab))
    for entry in BUILTINS.values():
        found = getattr(sys.modules[entry.module], entry.name)
        assert inspect.unwrap(found) is inspect.unwrap(entry.function)
    with pytest.raises(AttributeError, match="no attribute 'nothing'"):
        matlab.nothing  # noqa: B018


def test_help_knows_a_row_of_a_table():
    assert "cot(x): 1/tan(x)" in pydoc.render_doc(matlab.cot).replace("``", "")
    assert list(inspect.signature(matlab.std).parameters)[:3] == ["A", "flag", "dim"]

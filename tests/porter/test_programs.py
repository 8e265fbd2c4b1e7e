"""Long random programs against what Octave made of them. octave/README.md gives the origin."""

import json
import os
from pathlib import Path

import pytest
from octave.programs import ARRAYS, CONTAINERS, FUNCTIONS, IDIOM_FUNCTIONS, IDIOMS, files_of
from support import TESTS, check_recorded, port_and_run

from nntoolbox.matlab import clear_globals

ROWS = json.loads(Path(os.environ.get("RECORDED", TESTS / "octave"), "programs.json").read_text())
START = {kind: values for kind, code, values in ROWS if code is None}
HIDE = "function y=hide(x)\ny=x;"

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def programs(wanted):
    rows = [(code, START[kind] | values) for kind, code, values in ROWS if code and kind == wanted]
    return pytest.mark.parametrize(("code", "expected"), rows, ids=map(str, range(len(rows))))


def arranged(way, start, names, code, results, declared=""):
    """The script and its files, such that the porter knows more or less of the operands."""
    if way == "seen":
        return f"{start}\n{code}", {}
    if way == "hidden":
        return "\n".join([start, *(f"{n}=hide({n});" for n in names), code]), {"hide": HIDE}
    if way == "loaded":
        make = f"function make\n{start}\nsave operands {' '.join(names)}"
        return f"make; load operands\n{code}", {"make": make}
    if way == "filed":  # so the porter sees what the file holds
        port_and_run(f"{start}\nsave operands {' '.join(names)}", "make")
        return f"load operands\n{code}", {}
    call = f"[{','.join(results)}]=work({','.join(names)})"
    return f"{start}\n{call};", {"work": f"function {call}\n{declared}\n{code}"}


@pytest.mark.parametrize("way", ["seen", "hidden", "passed", "loaded", "filed"])
@programs("arrays")
def test_arrays(code, expected, way):
    # The other operands are not looked at, so those that are only computed with may be converted.
    results = ["x", "y", "e", "w"] if way in ("passed", "loaded", "filed") else list(expected)
    code += "kept={e,w};"
    script, files = arranged(way, ARRAYS, START["arrays"], code, results)
    try:
        variables = port_and_run(script, **files)
    except ValueError as error:  # as the manual says of three dimensions
        assert "takes it for a matrix" in str(error) and "Q" in code
        return
    check_recorded(variables, {name: expected[name] for name in results})


@pytest.mark.parametrize("way", ["seen", "hidden", "passed"])
@programs("containers")
def test_a_change_through_one_name_never_shows_through_another(code, expected, way):
    names = [name for name in START["containers"] if name != "G"]
    script, files = arranged(way, CONTAINERS, names, code, [*names, "k"], "global G")
    files |= files_of(FUNCTIONS)
    try:
        check_recorded(port_and_run(script, **files), expected)
    except AttributeError as error:  # as the manual says of s.name on a struct array
        assert "needs one struct" in str(error)
    finally:
        clear_globals()


@pytest.mark.parametrize("way", ["seen", "hidden", "passed", "filed"])
@programs("idioms")
def test_forms_without_helpers(code, expected, way):
    results = [name for name in expected if way == "seen" or name in "xywuvoq"]
    script, files = arranged(way, IDIOMS, START["idioms"], code, results)
    variables = port_and_run(script, **files, **files_of(IDIOM_FUNCTIONS))
    check_recorded(variables, {name: expected[name] for name in results})

"""No built-in goes without a comparison against a value from outside this code."""

import json
import re

from support import TESTS

from nntoolbox.matlab.registry import BUILTINS

GROUPS_TESTED_OTHERWISE = {
    "Toolbox": "Octave lacks it; classic/ and objects/ hold it to reference cases",
    "Drawing": "it gives a figure, which the graphics tests look at",
    "Colour maps": "the graphics tests hold their rows",
    "Data files": "it needs files, which the file tests write",
    "Keyboard, screen and files": "it prints, waits or needs files, and gives little to record",
    "Errors": "it belongs to try and catch, which the porter's tests run",
    "Random numbers": "Octave's streams are not MATLAB's; the random tests hold MATLAB's",
}
NAMES_TESTED_OTHERWISE = {
    "clock cputime date now tic toc": "it differs on each run",
    "kmeans": "Octave lacks it; test_clusters.py holds it to SciPy's",
    "imagesc imshow": "it gives a figure, which the graphics and picture tests look at",
    "isfile isfolder": "it needs files",
    "feval func2str str2func bsxfun": "it is part of the language, which the porter's tests run",
}


def recorded_names():
    calls = json.loads((TESTS / "octave" / "calls.json").read_text())[1:]
    names = {name for name, cases in calls if any(results for _, _, results in cases)}
    documented = (TESTS / "matlab" / "test_documented.py").read_text("utf-8")
    names.update(re.findall(r'^    \("(\w+)", \[', documented, re.MULTILINE))
    scripts = [TESTS / "octave" / "snippets.txt", *TESTS.glob("scripts/*.json")]
    for path in scripts:
        names.update(re.findall(r"(\w+)\(", path.read_text("utf-8").replace("\\n", " ")))
    return {name.lower() for name in names}


def test_each_builtin_is_recorded_or_has_a_reason_not_to_be():
    known = recorded_names() | {name for names in NAMES_TESTED_OTHERWISE for name in names.split()}
    covered = {BUILTINS[name].function for name in known & BUILTINS.keys()}
    missing = [
        name
        for name, entry in BUILTINS.items()
        if entry.function not in covered and entry.group not in GROUPS_TESTED_OTHERWISE
    ]
    assert not missing, "add a call of each to tests/octave/calls.txt"

"""The text that the porter writes, so that any change to it is seen and meant.

To accept a change: UPDATE_GOLDEN=1 python -m pytest tests/porter/test_golden.py
"""

import os
from pathlib import Path

import pytest
from support import TESTS

from nntoolbox.cli import main

SOURCES = [
    "../demos/example_6_1.m",
    "coursework/kiln_from_file.m",
    "coursework/parity_by_hand.m",
    "students/seeds_classifier.m",
    "students/netcost.m",
]


@pytest.mark.parametrize("source", SOURCES)
def test_ported_text(source):
    name = Path(source).stem
    assert main(["port", str(TESTS / source), "-o", "."]) == 0
    text, golden = (
        Path(f"{name}.py").read_text("utf-8"),
        TESTS / "porter" / "golden" / f"{name}.txt",
    )
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(text, "utf-8")
    assert text == golden.read_text("utf-8")

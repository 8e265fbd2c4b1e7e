"""Each built-in against what GNU Octave gave for the calls of octave/calls.txt."""

import json

import numpy as np
import pytest
from support import TESTS, are_apart, parts_of

from nntoolbox.core.containers import Handle, Struct, cell_of, structs
from nntoolbox.matlab import class_, isequaln
from nntoolbox.matlab.language.values import array, characters, numeric, plainest
from nntoolbox.matlab.registry import BUILTINS

OPERANDS, *RECORDED = json.loads((TESTS / "octave" / "calls.json").read_text())
# The sign of each of their vectors depends on the build of LAPACK.
ANY_SIGN = {"eig": [0], "svd": [0, 2], "null": [0], "orth": [0], "princomp": [0, 1], "pcacov": [0]}


def value_of(dump):
    if isinstance(dump, str):
        (kind, *shape), elements = (part.split() for part in dump.split(":"))
        a = np.array([x.replace("NA", "NaN") for x in elements], float)
        a = a.reshape([*map(int, shape)], order="F")
        return plainest(characters(a) if kind == "char" else a != 0 if kind == "logical" else a)
    if "handle" in dump:
        return Handle(BUILTINS[dump["handle"]].function)
    shape = tuple(map(int, (dump.get("cell") or dump["struct"]).split()))
    items = map(value_of, dump["items"])
    if "cell" in dump:
        return cell_of(items, shape)
    names = dump["fields"].split()
    each = [Struct(**{name: next(items) for name in names}) for _ in range(np.prod(shape))]
    return plainest(structs(each, shape, names))


def check_same(got, want):
    for a, b in zip(parts_of(got), parts_of(want), strict=True):
        assert (class_(a), array(a).shape) == (class_(b), array(b).shape)
        assert isinstance(a, str) == isinstance(b, str)
        assert getattr(array(a), "field_names", ()) == getattr(array(b), "field_names", ())
        if array(a).dtype != object:
            assert isinstance(a, int) or np.asarray(a).dtype.kind in "fbU"
            np.testing.assert_allclose(numeric(a), numeric(b), 1e-11, 1e-13)


def check_call(name, nargout, operands, expected):
    args = [value_of(OPERANDS[k][1]) for k in operands]
    function = Handle(BUILTINS[name.lower()].function)
    if expected is None:
        with pytest.raises((ValueError, TypeError, IndexError, AttributeError)):
            function(*args, nargout=nargout)
        return
    results = function(*args, nargout=nargout)
    for k, (got, dump) in enumerate(zip(results if nargout > 1 else [results], expected)):
        want = value_of(dump)
        if k in ANY_SIGN.get(name, []) and (nargout > 1 or name in ("null", "orth")):
            got = plainest(numeric(got) * np.sign((numeric(got) * want).sum(0)))
        check_same(got, want)
        assert all(are_apart(got, arg) for arg in args)
    assert all(isequaln(arg, value_of(OPERANDS[k][1])) for arg, k in zip(args, operands))


@pytest.mark.parametrize(("name", "calls"), RECORDED, ids=[name for name, _ in RECORDED])
def test_agrees_with_octave_and_gives_fresh_memory(name, calls):
    for nargout, operands, expected in calls:
        print(f"{name}/{nargout}", " | ".join(OPERANDS[k][0] for k in operands))
        check_call(name, nargout, operands, expected)

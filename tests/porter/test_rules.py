"""What each rule claims of a built-in's results, against the real function."""

import contextlib
import os
import random
from dataclasses import replace

import numpy as np
import pytest
from support import are_apart, parts_of

from nntoolbox import newff
from nntoolbox.core.containers import Handle, Record, Struct, cell_of, duplicate, is_cell
from nntoolbox.core.integers import CLASSES, Typed, typed
from nntoolbox.matlab.language.values import Cube, array
from nntoolbox.matlab.registry import BUILTINS
from nntoolbox.porter.analysis import lattice
from nntoolbox.porter.analysis.lattice import ANYTHING, Form, Known, May
from nntoolbox.porter.analysis.rules import RULES, results_of
from nntoolbox.porter.analysis.rules.kinds import KINDS
from nntoolbox.porter.analysis.rules.objects import MAKE_NETWORKS
from nntoolbox.porter.analysis.spans import Span, as_length, exactly
from nntoolbox.porter.translate.calls import SPECIALS

TRIALS = int(os.environ.get("TRIALS", 40))
SHAPES = [(1, 1), (1, 2), (1, 3), (3, 1), (2, 3), (3, 3), (2, 2), (0, 0), (1, 0), (0, 3), (2, 3, 2)]
NUMBERS = [np.arange(1.0, 1 + np.prod(shape)).reshape(shape) % 3 + 1 for shape in SHAPES]
VALUES = [
    *[0, 1, 1, 2, 2, 3, -1, 0.5, np.float64(2), True] * 2,
    *NUMBERS * 2,
    *(x > 1 for x in NUMBERS),
    *(typed(x, CLASSES[name]) for x in NUMBERS[::2] for name in ("uint8", "single")),
    *["", "a", "abc", "all", "rows", "descend", "tansig", np.array([[*"ab"], [*"cd"]])],
    *[cell_of(["a", "bc"]), cell_of([np.ones((2, 2))]), Struct(a=np.ones((1, 2)))],
]
WAIT_OR_WRITE = {"input", "menu", "fopen", "fclose", "fprintf"}
WAIT_OR_WRITE |= {name for name, entry in BUILTINS.items() if entry.draws}
# The length of a list of sizes is code, and not a setting.
TAKE_SIZES = {"zeros", "ones", "rand", "randn", "cell", "repmat", "reshape"}
P, T, W, B = np.eye(2, 3), np.array([[1.0, 0, 1]]), np.ones((1, 2)), np.ones((1, 1))
NET = newff([[0, 1], [0, 1]], [1], ["purelin"])
# Calls that chance would not find.
CALLS = {
    "initff": [P, 3, "tansig", T, "purelin"],
    "simuff": [P, W, B, "tansig", B, B, "purelin"],
    "learnbpm": [P, T, 0.1, 0.9, W, B],
    "newff": [np.array([[0.0, 1], [0, 1]]), np.array([[2.0, 1]])],
    "sim": [NET, P],
    **dict.fromkeys(["init", "getx", "getwb"], [NET]),
    "solverb": [P, T, np.array([[9.0, 2]])],
    "adaptwh": [W, B, P, T, 0.1],
    **dict.fromkeys(["trainp", "trainpn", "trainwh"], [W, B, P, T, np.array([[9.0, 2]])]),
    **dict.fromkeys(
        ["trainbp", "trainbpm", "trainbpa", "trainbpx", "trainlm", "train_online"],
        [W, B, "tansig", P, T, np.array([[9.0, 2]])],
    ),
}


def class_of(value):
    if isinstance(value, (Handle, Record)) and not isinstance(value, Struct):
        return May.FUNCTION if isinstance(value, Handle) else May.OBJECT
    a = array(value)
    kind = {"b": May.LOGICAL, "U": May.TEXT, "f": May.NUMBER}.get(a.dtype.kind, May.STRUCT)
    kind = May.NUMBER | May.TYPED if type(a) is Typed else kind
    return (May.CELL if is_cell(a) else kind) | (May.CUBE if a.ndim > 2 else May(0))


def form_of(value):
    if isinstance(value, np.ndarray):
        if value.ndim == 2 and value.dtype.char in "d?":
            return Form.ARRAY
        return Form.CELL if is_cell(value) and value.ndim == 2 else Form.ANY
    kinds = {str: Form.STRING, Record: Form.RECORD, Handle: Form.FUNCTION}
    kinds |= dict.fromkeys([int, float, np.bool_], Form.SCALAR)
    return next(form for kind, form in kinds.items() if isinstance(value, kind))


def descriptions(value):
    """What the porter might know of a value, from everything to nothing."""
    may, shape = class_of(value), array(value).shape
    exact = Known(form_of(value), may, bits=0, numpy=isinstance(value, (np.ndarray, np.generic)))
    if len(shape) == 2:
        exact = replace(exact, rows=exactly(shape[0]), columns=exactly(shape[1]))
    if isinstance(value, str):
        exact = lattice.string(len(value))
    elif type(value) is int:
        exact = lattice.integer(exactly(value))
    loose = replace(exact.stored(), rows=as_length(exact.rows), columns=as_length(exact.columns))
    unsized = replace(exact.stored(), rows=ANYTHING.rows, columns=ANYTHING.columns)
    sized = [exact.stored()] if exact.form is Form.SCALAR else [loose, unsized]
    return [exact, exact, *sized, Known(may=may), Known(may=may | May.USUAL), ANYTHING]


def broken_claims(known, value):
    a = array(value)
    claims = {
        "form": known.form in (Form.ANY, form_of(value))
        or (known.form is Form.TABLE and isinstance(value, np.ndarray) and value.ndim == 2),
        "class": class_of(value) in known.may,
        "rows": known.rows.low <= len(a) <= known.rows.high,
        "columns": known.columns.low <= a.shape[1] <= known.columns.high,
        "whole": not known.whole or type(value) is int,
        "bits": type(value) is not int or max(value.bit_length(), 1) <= known.bits,
        "numpy": not known.numpy or isinstance(value, (np.ndarray, np.generic)),
        "paired": not known.paired or a.ndim == 2 or isinstance(value, (Cube, Typed)),
        "value": a.dtype != float or not ((a < known.value.low) | (a > known.value.high)).any(),
    }
    return [claim for claim, holds in claims.items() if not holds]


def lasting(known):
    """The claims that must hold whatever numbers are edited."""

    def kept(span):
        return span if span.fixed else Span(span.floor)

    return known.each_span(kept)


def before_an_edit(name, value, pick):
    """What was known of this argument when its number or its size was another."""
    if type(value) is int:
        return lattice.integer(exactly(pick([0, 1, 1, 2, 3]))).stored()
    known = descriptions(value)[2]
    if known.form is not Form.ARRAY or name in TAKE_SIZES:
        return known
    rows, columns = (as_length(exactly(pick([n, 1, 3]))) for n in value.shape)
    return replace(known, rows=rows, columns=columns)


def contents(args):
    return [a.tobytes() for arg in args for a in parts_of(arg) if isinstance(a, np.ndarray)]


def faults(name, args, nargout, pick):
    entry, before = BUILTINS[name], contents(args)
    keywords = {"nargout": nargout} if entry.takes_nargout else {}
    if entry.check and entry.check([a if isinstance(a, str) else None for a in args], nargout):
        return
    try:
        found = entry.function(*args, **keywords)
    except Exception:  # most random calls are not valid
        return
    results = list(found) if nargout > 1 else [found]
    if len(results) != nargout or isinstance(results[0], tuple):
        yield "number of results"
        return
    if found is None:  # rand('seed', 1)
        return
    if before != contents(args):
        yield "changes its argument"
    for number, result in enumerate(results):
        if not all(are_apart(result, other) for other in (*args, *results[:number])):
            yield "shares memory"
    if entry.gives_all and entry.results and nargout == 1:
        with contextlib.suppress(ValueError):  # this form has fewer
            usual = entry.function(*args)
            if len(entry.function(*args, nargout=entry.results)) != len(usual):
                yield "gives_all"
    known = [*map(descriptions, args)]
    for given in [[d[0] for d in known], *([*map(pick, known)] for _ in range(4))]:
        for number, pair in enumerate(zip(results_of(name, given, nargout), results), 1):
            yield from (f"{claim} of result {number}" for claim in broken_claims(*pair))
    if nargout == 1 and all(np.size(arg) for arg in args):
        for claimed in results_of(name, [before_an_edit(name, arg, pick) for arg in args], 1)[:1]:
            yield from (
                f"{claim} after an edit" for claim in broken_claims(lasting(claimed), found)
            )


def test_a_result_is_declared_once_and_in_known_words():
    declared = {entry.name: entry.gives.split() for entry in BUILTINS.values() if entry.gives}
    assert {word for words in declared.values() for word in words} <= KINDS.keys()
    assert not declared.keys() & RULES.keys()


def test_each_rule_is_for_a_built_in():
    strays = {name for name in RULES if name not in BUILTINS or BUILTINS[name].name != name}
    assert strays <= set(MAKE_NETWORKS.split())


# These are never called as they stand, so only their roles count.
TRANSLATED = {name for name in ("double", "real") if name in SPECIALS}


RULED = {*RULES, *(name for name, entry in BUILTINS.items() if entry.gives and entry.name == name)}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", sorted(RULED & set(BUILTINS) - WAIT_OR_WRITE - TRANSLATED))
def test_a_rule_claims_only_what_is_so(name):
    entry, pick, found = BUILTINS[name], random.Random(name).choice, {}
    most = (entry.results or 2) if entry.takes_nargout else 1
    calls = [
        [pick(VALUES) for _ in range(pick([0, 1, 1, 2, 2, 2, 3, 3, 4]))] for _ in range(TRIALS)
    ]
    for args in [CALLS[name]] * 8 if name in CALLS else calls:
        nargout = pick([1, pick(range(1, most + 1))])
        for fault in faults(name, [*map(duplicate, args)], nargout, pick):
            shown = (f"{a.dtype.char}{a.shape}" if type(a) is np.ndarray else repr(a) for a in args)
            found.setdefault(fault, []).append(f"{name}/{nargout}({', '.join(shown)})")
    assert not found, str(
        {fault: sorted(set(calls), key=len)[:3] for fault, calls in found.items()}
    )

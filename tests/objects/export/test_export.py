"""Whatever is exported gives what ``sim`` does."""

import importlib
import re
import runpy
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from scipy.io import loadmat, savemat
from support import port_and_run

import nntoolbox as nn
from nntoolbox.cli import main
from nntoolbox.layers.transfer_table import TRANSFERS
from nntoolbox.layers.weighing import WEIGHT_FUNCTIONS

pytestmark = pytest.mark.filterwarnings("ignore:constant inputs")

DRAWS = np.random.default_rng(0).uniform(size=(4, 12))
P = np.vstack([2000 + 20 * DRAWS[0], np.full(12, 7.0), DRAWS[1] / 50])  # one row is constant
T = np.vstack([np.full(12, 3.0), 900 * DRAWS[2], np.full(12, -1.0), DRAWS[3] - 5])
U, CLASSES = DRAWS[:2], np.eye(3)[:, np.arange(12) % 3]
GAPS = np.where(np.eye(3, 12, 1), np.nan, P)


def shuffled(net):
    size = nn.getwb(net).size
    return nn.setwb(net, np.random.default_rng(1).uniform(-1, 1, (size, 1)))


def static(net, P=P, T=T):
    return shuffled(nn.configure(net, P, T)), [P]


def in_release(number, make, *args):
    nn.use_release(number)
    return shuffled(make(*args)), [args[0]]


def processed(net, inputs, outputs=None, P=P, T=T):
    net.inputs[0].processFcns = inputs
    if outputs:
        net.output.processFcns = outputs
    return static(net, P, T)


def series(net, change=lambda net: net, inputs=P, width=1):
    X, Y = (nn.con2seq(M) for M in (inputs, T[1::2]))
    if width > 1:
        X, Y = (nn.catsamples(cells, cells[:, ::-1]) for cells in (X, Y))

    def prepared(net):
        has_feedback = net.output.feedbackMode != "none"
        given = [X if net.numInputs > (net.output.feedbackMode == "open") else []]
        return nn.preparets(net, *given, *([[], Y] if has_feedback else [Y]))

    Xs, _, _, Ts, _, _ = prepared(net)
    net = change(shuffled(nn.configure(net, Xs, Ts)))
    return net, [*prepared(net)[:3]]


def every_function():
    """Two inputs, and a layer that is an output for each transfer function and weight function."""
    count = len(TRANSFERS)
    net = nn.network(2, count)
    net.inputs[0].size, net.inputs[1].size = 1, 2
    net.inputConnect, net.outputConnect = np.ones((count, 2)), np.ones((1, count))
    net.biasConnect = np.arange(count)[:, np.newaxis] % 4 > 0
    net.layerConnect = np.eye(count, k=1)  # so they run last to first
    for k, name in enumerate(TRANSFERS):
        net.layers[k].size, net.layers[k].transferFcn = 2, name
        net.layers[k].netInputFcn = "netsum" if k % 3 else "netprod"
        net.inputWeights[k, 1].weightFcn = [*WEIGHT_FUNCTIONS][k % len(WEIGHT_FUNCTIONS)]
    return shuffled(net), [DRAWS[:3] * 2 - 0.5]


CHAINS = {
    "release 4": lambda: (in_release(4, nn.newff, nn.minmax(U), [3, 1])[0], [U]),
    "release 6": lambda: in_release(6, nn.newff, P, T, [3, 2]),
    "newpr": lambda: in_release(6, nn.newpr, P, CLASSES, 3),
    "fitnet": lambda: static(nn.fitnet(3)),
    "patternnet": lambda: static(nn.patternnet(3), T=CLASSES),
    "two scalings": lambda: processed(
        nn.fitnet(2), ["mapstd", "removeconstantrows", "mapminmax"], ["mapstd", "mapminmax"]
    ),
    "constant rows kept": lambda: processed(nn.fitnet(2), ["mapminmax"], ["mapminmax"]),
    "perceptron": lambda: static(nn.perceptron(), U - 0.5, CLASSES),
}
OTHERS = {
    "gaps": lambda: in_release(6, nn.newff, GAPS, T, 3),
    "gaps after scaling": lambda: processed(nn.fitnet(2), ["mapminmax", "fixunknowns"], P=GAPS),
    "cascade": lambda: static(nn.cascadeforwardnet([3, 2])),
    "newrbe": lambda: (nn.newrbe(U, T, 0.3), [U + 0.01]),
    "newgrnn": lambda: (nn.newgrnn(U, T, 0.3), [U + 0.01]),
    "newpnn": lambda: (nn.newpnn(U, CLASSES, 0.3), [U + 0.01]),
    "tied winners": lambda: (nn.newc(nn.minmax(U), 3), [U]),
    "scaled distances": lambda: processed(nn.lvqnet(4), ["mapminmax"], T=CLASSES),
    "map": lambda: (nn.configure(nn.selforgmap([2, 2]), U), [U]),
    "every function": every_function,
    "time delay": lambda: series(nn.timedelaynet([0, 2], 3)),
    "distributed delay": lambda: series(nn.distdelaynet([[1, 2], [0, 3]], 3)),
    "layer recurrent": lambda: series(nn.layrecnet([1, 2], 3)),
    "open narx": lambda: series(nn.narxnet([0, 1], [1, 3], 3)),
    "closed narx": lambda: series(nn.narxnet([0, 1], [1, 3], 3), nn.closeloop),
    "a step ahead": lambda: series(nn.narxnet([1, 2], [1, 2], 3), nn.removedelay),
    "closed nar": lambda: series(nn.narnet([1, 2], 3), nn.closeloop),
}
SEVERAL = {
    "several series": lambda: series(nn.narxnet([0, 1], [1, 3], 3), nn.closeloop, width=2),
    "several without input": lambda: series(nn.narnet([1, 2], 3), nn.closeloop, width=2),
    "a static sequence": lambda: (static(nn.fitnet(3))[0], [nn.con2seq(P)]),
}
ONE = CHAINS | OTHERS


@cache
def case(name):
    nn.use_release(7)
    return (ONE | SEVERAL)[name]()


def joined(value):
    if value.dtype != object:
        return value
    return np.block(value.tolist()) if value.size else np.zeros((0, value.shape[1]))


def assert_same(got, want, tolerance=1e-10):
    assert (got.dtype, got.shape) == (want.dtype, want.shape) or not (got.size or want.size)
    if want.size:
        np.testing.assert_allclose(joined(got), joined(want), 0, tolerance, equal_nan=False)


def python_model(net):
    nn.genFunction(net, "model.py")
    return runpy.run_path("model.py")["model"]


@pytest.mark.parametrize("name", CHAINS)
def test_the_textbooks_formula_is_right_with_plain_weights(name):
    net, (X,) = case(name)
    A, before = X + 0.25, nn.getwb(net)  # the constant row moves too
    for W, b, f in nn.plain_weights(net):
        A = getattr(nn, f)(W @ A + b)
        W[:] = b[:] = 0
    assert_same(A, net(X + 0.25), 1e-9)
    assert (nn.getwb(net) == before).all()


@pytest.mark.parametrize("name", OTHERS)
def test_the_terms_of_plain_weights_describe_any_network(name):
    net, (X, *states) = case(name)
    X, layers = np.nan_to_num(joined(X), nan=7), nn.plain_weights(net)
    past = {"x": [*joined(states[0]).T] if states else []} | {k.name: [] for k in layers}
    for k, row in enumerate(states[1] if states else [], 1):
        past[f"a{k}"] = [held[:, 0] for held in row]
    starts, Y = {name: len(held) for name, held in past.items()}, []
    for t, x in enumerate(X.T):
        past["x"].append(x)
        for layer in layers:
            parts = [layer.b]
            for W, source, delays, weigh in layer.terms:
                read = np.concatenate([past[source][starts[source] + t - d] for d in delays])
                parts.append(getattr(nn, weigh)(W, read[:, np.newaxis]))
            n = (np.sum if layer.netInputFcn == "netsum" else np.prod)(parts, axis=0)
            past[layer.name].append(getattr(nn, layer.transferFcn)(n)[:, 0])
        Y.append(past[layers[-1].name][-1])
    assert_same(np.transpose(Y), joined(net(*case(name)[1])) if states else net(X), 1e-9)


@pytest.mark.parametrize("name", ["cascade", "newrbe", "map", "time delay", "layer recurrent"])
def test_a_layer_that_is_not_the_textbooks_refuses_to_unpack(name):
    with pytest.raises(ValueError, match="is not f.W @ .*genFunction"):
        [(W, b, f) for W, b, f in nn.plain_weights(case(name)[0])]


@pytest.mark.parametrize("name", ONE)
def test_the_python_module(name):
    net, args = case(name)
    model = python_model(net)
    assert_same(model(*args), joined(net(*args)))
    assert re.findall(r"^\s*(?:from|import) .*", Path("model.py").read_text(), re.M) == [
        "\nimport numpy as np"
    ]
    if args[1:]:  # it goes on from its final states
        X = joined(args[0])
        first, *states = model(X[:, :1], *map(joined, args[1:]), states=True)
        assert_same(np.hstack([first, model(X[:, 1:], *states)]), joined(net(*args)))


def test_a_large_offset_costs_no_digits():
    net, (X,) = static(nn.fitnet(3), U + 1e9, T)
    assert_same(python_model(net)(X), net(X))


def test_the_python_module_checks_its_arguments():
    model = python_model(case("fitnet")[0])
    assert_same(model(P[:, 0]), model(P[:, :1]))
    with pytest.raises(ValueError, match="needs 3 rows"):
        model(P.T)
    net, (X, Xi, Ai) = case("several series")
    model = python_model(net)
    for args, message in [
        ((X, Xi, Ai), "one at a time"),
        ((P, P[:, :1]), "Ai is missing"),
        ((P, P[:, :2]), "1 earlier times, not 2"),
    ]:
        with pytest.raises(ValueError, match=message):
            model(*args)


def matrix_only(net, args, results):
    """The arguments and results of sim, as separate matrices."""
    late = [
        any(net.layerWeights[i, j].delays.max() for i in np.flatnonzero(column))
        for j, column in enumerate(net.layerConnect.T)
    ]

    def apart(X, Xi, Ai):
        held = [*(Xi if Xi.size else []), *(Ai[late] if Ai.size else [])]
        return [*([np.hstack(row) for row in X] or [float(X.shape[1])]), *map(np.hstack, held)]

    return apart(*args), apart(*results)


def m_calls():
    """Write each network's functions, and give their names, arguments and results."""
    for k, name in enumerate(ONE | SEVERAL):
        net, args = case(name)
        results = nn.sim(net, *args, nargout=3)
        nn.genFunction(net, f"cells{k}")
        yield f"cells{k}", args, [*results]
        if name in ONE and (args[1:] or name == "fitnet"):
            nn.genFunction(net, f"matrices{k}", "MatrixOnly", "yes", "ShowLinks", "no")
            yield (
                f"matrices{k}",
                *(matrix_only(net, args, results) if args[1:] else (args, results[:1])),
            )


def test_the_m_function_can_be_ported():
    for name, args, results in m_calls():
        found = nn.m_function(name)(*args, nargout=len(results))
        for got, want in zip(found if results[1:] else [found], results, strict=True):
            assert_same(np.atleast_2d(got), want)


@pytest.mark.skipif(not shutil.which("octave-cli"), reason="needs Octave")
def test_octave_runs_the_m_function():
    calls, data, lines = [*m_calls()], {}, ["load given.mat"]
    for name, args, results in calls:
        given = {f"{name}_in{k}": arg for k, arg in enumerate(args)}
        outputs = ", ".join(f"{name}_out{k}" for k in range(len(results)))
        lines.append(f"[{outputs}] = {name}({', '.join(given)});")
        data |= given
    savemat("given.mat", data)
    Path("driver.m").write_text("\n".join([*lines, "save -v6 found.mat"]))
    subprocess.run(["octave-cli", "--traditional", "--quiet", "--norc", "driver.m"], check=True)
    found = loadmat("found.mat")
    for name, _, results in calls:
        for k, want in enumerate(results):
            assert_same(found[f"{name}_out{k}"], want)


def evaluated(text, net, args):
    """The formula's outputs, one time after another."""

    def named(stem, rows):
        stem += "_" * (len(rows) > 1 and stem != "x")
        return {f"{stem}{k + 1}" if len(rows) > 1 else stem: row for k, row in enumerate(rows)}

    X, *states = map(joined, args)
    functions, Y = {"tanh": np.tanh, "exp": np.exp, "argmax": np.argmax}, []
    values = defaultdict(dict, functions | {"abs": abs, "min": min, "max": max, "int": int})
    if states:
        for k, row in enumerate(args[2] if args[2].size else [], 1):
            held = named(f"a{k}", np.hstack(row))
            values |= {name: dict(enumerate(past, -len(past))) for name, past in held.items()}
        before = states[0].shape[1] * bool(states[0].size)
        whole = np.hstack([states[0], X]) if before else X
        values |= {name: dict(enumerate(row, -before)) for name, row in named("x", whole).items()}
        for values["t"] in range(-before, 0):
            exec("\n".join(re.findall("^p.*", text, re.M)), {}, values)
    code = compile(text, "formula", "exec")
    for values["t"], x in enumerate(X.T):
        values |= {} if states else named("x", x)
        exec(code, {}, values)
        outputs = [values[name] for name in re.findall(r"^y\d*", text, re.M)]
        Y.append([y[values["t"]] for y in outputs] if states else outputs)
    return np.array(Y, float).T


@pytest.mark.parametrize("name", ONE)
def test_the_formula_gives_the_outputs(name):
    net, args = case(name)
    args = [P] if "gaps" in name else args
    want = joined(net(*args))
    assert_same(evaluated(nn.formula(net, digits=17), net, args), want)
    errors = abs(evaluated(nn.formula(net), net, args) - want)
    assert (errors <= 1e-3 * np.ptp(want, axis=1, keepdims=True) + 1e-3 * abs(want)).all()


def test_the_formula_keeps_the_digits_that_large_weights_need():
    X = np.linspace(0, 1, 9)[np.newaxis]
    net = nn.newrbe(X, np.sin(6 * X), 1)
    assert abs(evaluated(nn.formula(net, digits=4), net, [X]) - net(X)).max() > 1
    assert_same(evaluated(nn.formula(net), net, [X]), net(X), 1e-3)


def test_latex():
    net = nn.newff([[10, 30]], [[0, 4e-7]], 1, ["logsig"])
    net.IW[0, 0], net.b[0], net.LW[1, 0], net.b[1] = 2, -0.5, -1, 0
    assert nn.formula(net, "latex").splitlines() == [
        r"\begin{align*}",
        r"p &= 0.1\,(x - 10) - 1 \\",
        r"a_{1} &= 1/(1 + \exp(-(2\,p - 0.5))) \\",
        r"a_{2} &= -a_{1} \\",
        r"y &= 2{\times}10^{-7}\,(a_{2} + 1)",
        r"\end{align*}",
    ]


@pytest.mark.parametrize("export", [nn.plain_weights, nn.formula, nn.genFunction])
def test_what_cannot_be_exported_is_refused_by_name(export):
    own = nn.newff([[0, 1]], [1], [nn.transfer_function(np.exp, lambda a: a)])
    for net, message in [
        (nn.newhop([[1, -1], [-1, 1]]), "Hopfield"),
        (own, "your own"),
        (nn.fitnet(3), "no weights yet"),
    ]:
        with pytest.raises(ValueError, match=message):
            export(net)
    assert [*Path().iterdir()] == []


@pytest.mark.parametrize("file", ["model.py", "model.m"])
def test_only_its_own_unedited_file_is_replaced(file):
    path, (net, _), (other, _) = Path(file), case("fitnet"), case("cascade")
    nn.genFunction(net, path)
    first = path.read_bytes()
    path.write_bytes(first.replace(b"\n", b"\r\n"))
    nn.genFunction(other, path)
    assert b"IW2_1" in path.read_bytes()
    for text in (b"", b"my work\n", first.replace(b"tanh", b"sinh"), first + b"more\n"):
        path.write_bytes(text)
        with pytest.raises(FileExistsError, match="is kept"):
            nn.genFunction(net, file)
        assert path.read_bytes() == text


def test_a_module_that_is_written_again_is_imported_anew(monkeypatch):
    monkeypatch.syspath_prepend(".")
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    net = nn.newlin([[0, 1]], 1)
    for net.IW[0, 0] in (2, 3):
        nn.genFunction(net, "rewritten.py")
        importlib.invalidate_caches()
        assert importlib.import_module("rewritten").model(1) == net.IW[0, 0]
        del sys.modules["rewritten"]


@pytest.mark.parametrize("name", ["my net", "2nd", "net.txt", "end", "tanh", "size", "网"])
def test_a_name_that_no_function_can_have(name):
    with pytest.raises(ValueError, match="cannot be the function's name"):
        nn.genFunction(case("fitnet")[0], name)


def test_a_networks_name_stays_text():
    net = nn.newlind([[1, 2]], [[2, 4]])
    net.name = '网 """\'\\\nerror("run") {S}\r%{\u2028raise SystemExit # coding: none'
    nn.genFunction(net, "model.py")
    nn.genFunction(net)
    assert runpy.run_path("model.py")["NAME"] == net.name
    assert nn.m_function("neural_function")(3.0) == pytest.approx(6)


WIZARD = """
x = [1 2 3 4 5 6]; t = x.^2; save data x t; load data
net = configure(fitnet(2), x, t);
net.b{2} = SETTING;
want = net(x);
genFunction(net, 'myNeuralNetworkFunction');
a = myNeuralNetworkFunction(x);
net.b{2} = -SETTING;
b = feval('myNeuralNetworkFunction', x);
genFunction(net, 'myNeuralNetworkFunction', 'MatrixOnly', 'yes');
f = @myNeuralNetworkFunction;
genFunction(net)
name = 'named.m';
genFunction(net, name);
by_text = str2func('named');
later = [f(x); neural_function(x); named(x); by_text(x); apply(x)];
if (false)
  genFunction(net, 'never');
  y = never(x);
  gensim(net);
end
fprintf('%d %d %d', max(abs([a b] - [want want])) < 1e-9, max(max(abs(later - net(x)))) < 1e-9, ...
  exist('named', 'file'))
"""


def test_a_script_calls_the_function_that_it_has_just_written(capsys):
    Path("apply.m").write_text("function y = apply(x)\ny = neural_function(x);")
    for setting in "12":
        Path("lab.m").write_text(WIZARD.replace("SETTING", setting))
        assert main(["run", "lab.m"]) == 0
        assert capsys.readouterr().out == "1 1 2"
    port_and_run(WIZARD.replace("SETTING", "3"), "lab")
    assert capsys.readouterr().out.endswith("1 1 2")
    ported = Path("lab.py").read_text()
    for name in ("myNeuralNetworkFunction", "neural_function", "named"):
        Path(f"{name}.m").unlink()
    assert main(["port", "lab.m"]) == 0 and Path("lab.py").read_text() == ported


def test_a_computed_name_never_means_the_file_of_an_earlier_run():
    nn.genFunction(nn.newlind([[1, 2]], [[0, 0]]), "net1")
    code = "genFunction(newlind([1 2], [2 4]), sprintf('net%d', 1)); y = net1(3);"
    assert port_and_run(code)["y"] == pytest.approx(6)


def test_a_later_script_ports_the_file_like_any_other():
    nn.genFunction(nn.newlind([[1, 2]], [[2, 4]]), "twice")
    assert port_and_run("y = twice(3);")["y"] == pytest.approx(6) and Path("twice.py").exists()

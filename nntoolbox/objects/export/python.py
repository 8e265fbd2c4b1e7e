"""A plan as a Python module."""

import re
from textwrap import indent

from ...core.checks import Matrix
from ..data.arguments import spans
from .equations import PYTHON, Equations
from .plan import Plan

_STATIC = '''def model(X):
    """The outputs ({S}, Q) for the inputs X ({R}, Q). Each sample is one column."""
    x = read(X, "X", {R})
{body}
    return y
'''
_DYNAMIC = '''def model(X, Xi=None, Ai=None, states=False):
    """The outputs ({S}, TS) for the series X ({R}, TS). Each time is one column.

    Xi ({R}, {D}) holds the inputs before X, oldest first. Ai ({A}, {L}) holds what all the layers
    gave then, in their own scaled units. The cells from preparets will do for all three.
    With states=True it gives (Y, Xf, Af), with which the next call goes on.
    """
    x = read(X, "X", {R})
    t = times = np.arange(-x.shape[1], 0)
    x = np.hstack([start(Xi, "Xi", {R}, {D}), x])
    ai = start(Ai, "Ai", {A}, {L})
{body}
    return (y, x[:, len(times) :], {Af}) if states else y


def start(given, name, rows, columns):
    if given is None or not np.size(given):
        if name in {needed}:
            raise ValueError(f"{{name}} is missing, so the feedback would start from zeros")
        return np.zeros((rows, columns))
    given = read(given, name, rows)
    if given.shape[1] != columns:
        raise ValueError(f"{{name}} must hold {{columns}} earlier times, not {{given.shape[1]}}")
    return given
'''
_CELLS = """
    if X.dtype == object:  # cells
        cells, X = X, np.block(X.tolist()) if len(X) else X
        if X.shape[-1] != cells.shape[-1]:
            raise ValueError(f"{name} holds several series. Give one at a time")"""
_READ = """def read(X, name, rows):
    X = np.asarray(X){}
    X = X[:, None] if X.shape == (rows,) else np.atleast_2d(X)
    if X.ndim > 2 or len(X) != rows:
        raise ValueError(f"{{name}} is {{X.shape}}, but needs {{rows}} rows. Try {{name}}.T")
    return X.astype(float)
"""


def _array(M: Matrix) -> str:
    if not M.size:
        return f"np.zeros({M.shape})"
    rows = "".join(f"    {row},\n" for row in M.tolist())
    text = f"np.array({M.T.tolist()}).T" if M.shape[1] == 1 else f"np.array([\n{rows}])"
    return re.sub("nan|inf", r"np.\g<0>", text)


def functions_of(plan: Plan, code: Equations) -> str:
    """All of the module but its constants."""
    model, body, Af = plan.model, [*code.inputs, *code.layers], "ai"
    sizes, depth = [layer.size for layer in model.layers], model.layer_depth()
    if code.is_recurrent:
        names = [f"a{k + 1}" for k in range(len(sizes))]
        body = [*code.inputs, "a = np.hstack([ai, np.zeros((len(ai), len(times)))])"]
        body += [f"{a} = a[{rows.start}:{rows.stop}]" for a, rows in zip(names, spans(sizes))]
        body += ["for t in times[:, None]:", *(f"    {line}" for line in code.layers)]
        body += [f"{s.source} = {s.source}[:, {depth}:]" for s in plan.outputs]
        Af = "a[:, len(times) :]"
    main = (_DYNAMIC if code.has_delays else _STATIC).format(
        R=sum(model.input_sizes()), S=sum(model.output_sizes()), A=sum(sizes),
        D=model.input_depth(), L=depth, needed=model.needed_states(), Af=Af,
        body=indent("\n".join(body + code.outputs), "    "),
    )  # fmt: skip
    quiet = '@np.errstate(all="ignore")  # a sigmoid may overflow on its way to the right answer\n'
    helpers = (
        f"def {n}({f.arguments}):\n{indent(f.python, '    ')}\n" for n, f in code.functions.items()
    )
    return "\n\n".join([quiet + main, *helpers, _READ.format(_CELLS * code.has_delays)])


def module_of(plan: Plan) -> str:
    code = Equations(plan, PYTHON)
    constants = "".join(f"{name} = {_array(M)}\n" for name, M in code.constants.items())
    return (
        '"""A trained network. It needs only NumPy."""\n\nimport numpy as np\n\n'
        f"NAME = {str(plan.model.name)!r}\n\n\n{functions_of(plan, code)}\n\n{constants}"
    )

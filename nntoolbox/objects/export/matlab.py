"""A plan as a function file of MATLAB or Octave."""

from textwrap import indent

from ...core.checks import Matrix
from ..data.arguments import spans
from .equations import MATLAB, Equations
from .plan import Plan

_FILE = """function {head}
% A trained network. It needs no toolbox, only Octave or MATLAB R2016b or later.
% Its name: {title}
{usage}

{constants}

{body}
end
"""
_WITH_CELLS = """% X is {R}xQ and Y is {S}xQ, a column for each sample, or cells of such.
% Xi and Ai are what any delays hold at the start, and Xf and Af at the end, as for sim."""
_MATRIX_ONLY = """% Each {column} is one column. The arguments are the inputs (x), then
% any earlier inputs (xi) and outputs of layers (ai), oldest first. xf and af are the last ones."""
_READ = """function a = matrix_of(X, name, height, width)
  a = X;
  if iscell(X), a = cell2mat(X); end
  if isempty(a) && nargin > 3, a = zeros(height, width); end
  if size(a, 1) ~= height
    error('%s has %d rows, but needs %d. Try to transpose it', name, size(a, 1), height);
  elseif nargin > 3 && size(a, 2) ~= width
    error('%s has %d columns, but needs %d', name, size(a, 2), width);
  end
  a = double(a);
end
"""
_LIKE = """function a = like(X, a, heights, Q)
  if iscell(X), a = mat2cell(a, heights, Q + zeros(1, size(a, 2) / Q)); end
end
"""


def _matrix(M: Matrix) -> str:
    between = "; " if M.shape[1] == 1 else "\n  "
    rows = between.join(", ".join(map(repr, row)) for row in M.tolist())
    return f"[{rows}]" if M.size else f"zeros{M.shape}"


def _rows(span: slice) -> str:
    return f"{span.start + 1}:{span.stop}"


def _with_cells(plan: Plan, code: Equations) -> tuple[str, str, list[str], list[str]]:
    """The results, the arguments, and the lines before and after the equations."""
    model, sizes = plan.model, [layer.size for layer in plan.model.layers]
    inputs, D, L = model.input_sizes(), model.input_depth(), model.layer_depth()
    before = ["if nargin < 2, Xi = []; end", "if nargin < 3, Ai = []; end"]
    for name in model.needed_states():
        before += [
            f"if isempty({name}), error('{name} is missing: the feedback starts there'); end"
        ]
    if model.takes_series and not model.answers_at_once():
        before += ["if ~iscell(X), error('X must be a cell, with a column for each time'); end"]
    if inputs:
        before += [f"x = matrix_of(X, 'X', {sum(inputs)});", "Q = size(x, 2);"]
        before += ["if iscell(X), Q = size(X{1}, 2); end"]
        before += ["if iscell(X) && any(cellfun('size', X(1, :), 2) ~= Q)"]
        before += ["  error('each time of X needs the same number of samples');", "end"]
    else:
        before += [f"Q = size(matrix_of(Ai, 'Ai', {sum(sizes)}), 2) / {L};"]
        before += ["x = zeros(0, Q * size(X, 2));"]
    if code.has_delays:
        before += ["N = size(x, 2);", f"x = [matrix_of(Xi, 'Xi', {sum(inputs)}, {D} * Q), x];"]
    if L:
        before += [f"ai = matrix_of(Ai, 'Ai', {sum(sizes)}, {L} * Q);"]
        before += [f"ai{k} = ai({_rows(rows)}, :);" for k, rows in enumerate(spans(sizes), 1)]
    final = "; ".join(f"af{k + 1}" for k in range(len(sizes)))
    after = [
        f"Y = like(X, y, {model.output_sizes()}, Q);",
        f"Xf = like(X, x(:, N + 1:end), {inputs}, Q);" if D else f"Xf = cell({len(inputs)}, 0);",
        f"Af = like(X, [{final}], {sizes}, Q);" if L else f"Af = cell({len(sizes)}, 0);",
    ]
    return "Y, Xf, Af", "X, Xi, Ai", before, after


def _matrix_only(plan: Plan, code: Equations) -> tuple[str, str, list[str], list[str]]:
    model = plan.model
    inputs, D, L = [*enumerate(model.input_sizes(), 1)], model.input_depth(), model.layer_depth()
    late = sorted({j + 1 for (_, j), w in model.layer_weights.items() if w.delays[-1]})
    x = [f"matrix_of(x{j}, 'x{j}', {size})" for j, size in inputs]
    before = [f"x = [{'; '.join(x)}];" if x else "x = zeros(0, TS);"]
    before += ["Q = 1;", "N = size(x, 2);"] * code.has_delays
    if D:
        xi = (f"matrix_of(xi{j}, 'xi{j}', {size}, {D})" for j, size in inputs)
        before += [f"x = [[{'; '.join(xi)}], x];"]
    for k, layer in enumerate(model.layers if L else [], 1):
        given = f"matrix_of(ai{k}, 'ai{k}', " if k in late else "zeros("
        before += [f"ai{k} = {given}{layer.size}, {L});"]
    held = [*enumerate(spans(model.input_sizes()), 1)] if D else []
    after = [f"xf{j} = x({_rows(rows)}, N + 1:end);" for j, rows in held]
    states = [*(f"x{{0}}{j}" for j, _ in held), *(f"a{{0}}{k}" for k in late)]
    results = [*(s.name for s in plan.outputs), *(name.format("f") for name in states)]
    arguments = [*([f"x{j}" for j, _ in inputs] or ["TS"]), *(name.format("i") for name in states)]
    return ", ".join(results), ", ".join(arguments), before, after


def file_of(plan: Plan, name: str, matrix_only: bool) -> str:
    model, code = plan.model, Equations(plan, MATLAB)
    results, arguments, before, after = (_matrix_only if matrix_only else _with_cells)(plan, code)
    body = [f"{line};" for line in code.layers]
    if depth := model.layer_depth():
        layers = [*enumerate(model.layers, 1)]
        starts = [f"a{k} = [ai{k}, zeros({layer.size}, N)];" for k, layer in layers]
        loop = ["for first = 1 - N:Q:0", "  t = first:first + Q - 1;"]
        body = [*starts, *loop, *(f"  {line}" for line in body), "end"]
        body += [f"af{k} = a{k}(:, N + 1:end);" for k, _ in layers]
        body += [f"{s.source} = {s.source}(:, {depth} * Q + 1:end);" for s in plan.outputs]
    elif code.has_delays:
        body.insert(0, "t = 1 - N:0;")
    lines = [*before, "", *(f"{line};" for line in code.inputs), *body]
    lines += [*(f"{line};" for line in code.outputs), "", *after]
    constants = (f"{word} = {_matrix(M)};" for word, M in code.constants.items())
    main = _FILE.format(
        head=f"[{results}] = {name}({arguments})",
        title="".join(c if c.isprintable() else " " for c in str(model.name)),
        usage=(_MATRIX_ONLY if matrix_only else _WITH_CELLS).format(
            R=sum(model.input_sizes()), S=sum(model.output_sizes()),
            column="time" if code.has_delays else "sample",
        ),
        constants=indent("\n".join(constants), "  "),
        body=indent("\n".join(lines).rstrip(), "  "),
    )  # fmt: skip
    helpers = (
        f"function a = {word}({f.arguments})\n{indent(f.matlab, '  ')}\nend\n"
        for word, f in code.functions.items()
    )
    return "\n".join([main, *helpers, _READ, *([] if matrix_only else [_LIKE])])

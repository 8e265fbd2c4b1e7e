"""The toolbox's functions as exported code and formulas spell them."""

from typing import NamedTuple


class Spelling(NamedTuple):
    arguments: str
    python: str
    matlab: str  # statements, of which the last assigns a
    text: str = ""  # for one neuron


def _transfer(python: str, matlab: str, text: str = "") -> Spelling:
    return Spelling("n", f"return {python}", f"a = {matlab};", text)


def _distance(size: str, of_size: str, matlab_size: str, matlab: str, text: str) -> Spelling:
    """One input at a time, so that no array has three dimensions."""
    return Spelling(
        "W, p",
        f"return {of_size.format(f'sum({size} for w, row in zip(W.T, p))')}",
        f"a = 0;\nfor k = 1:size(p, 1)\n  a = a + {matlab_size};\nend\n{matlab}".strip(),
        text,
    )


_SQUARE, _M_SQUARE = "(w[:, None] - row) ** 2", "(W(:, k) - p(k, :)).^2"
# MATLAB's max and min skip NaN, which + 0*n brings back.
FUNCTIONS = {
    "purelin": _transfer("n", "n", "{n}"),
    "tansig": _transfer("np.tanh(n)", "tanh(n)", "tanh({n})"),
    "logsig": _transfer("1 / (1 + np.exp(-n))", "1 ./ (1 + exp(-n))", "1/(1 + exp(-({n})))"),
    "elliotsig": _transfer("n / (1 + abs(n))", "n ./ (1 + abs(n))", "{n}/(1 + abs({n}))"),
    "radbas": _transfer("np.exp(-n * n)", "exp(-n .* n)", "exp(-({n})**2)"),
    "tribas": _transfer(
        "np.maximum(1 - abs(n), 0)", "max(1 - abs(n), 0) + 0*n", "max(0, 1 - abs({n}))"
    ),
    "poslin": _transfer("np.maximum(n, 0)", "max(n, 0) + 0*n", "max(0, {n})"),
    "satlin": _transfer("np.clip(n, 0, 1)", "min(max(n, 0), 1) + 0*n", "min(1, max(0, {n}))"),
    "satlins": _transfer("np.clip(n, -1, 1)", "min(max(n, -1), 1) + 0*n", "min(1, max(-1, {n}))"),
    "hardlim": _transfer("1.0 * (n >= 0)", "double(n >= 0)", "int({n} >= 0)"),
    "hardlims": _transfer("2.0 * (n >= 0) - 1", "2*(n >= 0) - 1", "2*int({n} >= 0) - 1"),
    "softmax": Spelling(
        "n",
        "powers = np.exp(n - n.max(axis=0))\nreturn powers / powers.sum(axis=0)",
        "powers = exp(n - max(n, [], 1));\na = powers ./ sum(powers, 1);",
    ),
    "compet": Spelling(
        "n",
        "return 1.0 * (np.arange(len(n))[:, None] == np.fmax(n, -np.inf).argmax(axis=0))",
        "[~, winners] = max(n, [], 1);\na = double((1:size(n, 1))' == winners);",
    ),
    "dist": _distance(_SQUARE, "np.sqrt({})", _M_SQUARE, "a = sqrt(a);", "({})**0.5"),
    "negdist": _distance(_SQUARE, "-np.sqrt({})", _M_SQUARE, "a = -sqrt(a);", "-({})**0.5"),
    "mandist": _distance("abs(w[:, None] - row)", "{}", "abs(W(:, k) - p(k, :))", "", "({})"),
    "normprod": Spelling(
        "W, p, least",
        "total = p.sum(axis=0)\nreturn W @ (p / np.where(abs(total) < least, least, total))",
        "total = sum(p, 1);\ntotal(abs(total) < least) = least;\na = W * (p ./ total);",
    ),
    "known": Spelling(
        "p, missing",
        "return np.where(np.isnan(p), missing, p)",
        "missing = missing + zeros(size(p));\na = p;\na(isnan(p)) = missing(isnan(p));",
    ),
    "delayed": Spelling(
        "p, t, delays",
        "return np.vstack([p[:, t - delay] for delay in delays])",
        "a = reshape(p(:, size(p, 2) + t - delays(:)), [], numel(t));",
    ),
}

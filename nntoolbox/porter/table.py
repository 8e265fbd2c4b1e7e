"""The one table of functions that a script may call. It also generates their list in the docs."""

from dataclasses import dataclass, replace

from ..matlab.registry import BUILTINS
from . import rules as r
from .knowledge import (
    ONE,
    POSITIVE,
    STRING,
    TRUTH,
    Known,
    May,
    exactly,
    integer,
    matrix,
    scalar,
    simplified,
    unknown,
)


@dataclass(frozen=True)
class Builtin:
    """How to write a call, and what is known of its results."""

    rule: r.Rule
    module: str = "nntoolbox.matlab"
    name: str = ""  # in Python, if it is not MATLAB's
    usual: int | None = 1  # results without nargout=; None is all of them
    quiet: bool = False  # as a statement, it echoes nothing
    counts_zero: bool = False  # as a statement, it is told nargout=0
    draws: bool = False


TABLE: dict[str, Builtin] = {}
GROUPS: dict[str, list[str]] = {}


def _enter(group: str, entries: dict[str, r.Rule], **settings: object) -> None:
    """Each key holds MATLAB names; ``name=other`` says that Python calls it ``other``."""
    for names, rule in entries.items():
        for name, _, other in (word.partition("=") for word in names.split()):
            TABLE[name] = replace(Builtin(rule, name=other or name), **settings)  # type: ignore[arg-type]
            GROUPS.setdefault(group, []).append(name)


_NOTHING, _HANDLE, _NUMBER = r.gives(), r.gives(r.HANDLE), r.gives(scalar())
_PLAIN_NUMBER, _ROW = r.gives(scalar(numpy=False)), r.gives(matrix(ONE))
_TYPED = r.gives(unknown(May.NUMBER | May.TEXT))

_enter("Toolbox", {
    "tansig logsig purelin hardlim hardlims satlin satlins compet radbas": r.transfer,
    "deltalin deltatan deltalog normr normc": lambda args, n: r.like_first(args, n)[:1],
    "learnbp learnp learnwh": r.changes,
    "learnbpm": r.momentum_changes,
    "rands nwtan nwlog": r.new_layer,
    "randnr randnc": lambda args, n: r.new_layer(args, n)[:1],
    "initp initlin": r.new_layer_inputs_first,
    "initff": r.new_network,
    "trainbp trainbpm trainlm train_online": r.trained_network(1),
    "trainbpa trainbpx": r.trained_network(2),
    "trainp trainpn trainwh": r.trained_layer,
    "simup simulin": r.simulated,
    "sumsqr mae maxlinlr": _PLAIN_NUMBER,
    "learnlm errsurf dist ind2vec halfmoon": r.matrices(1),
    "vec2ind": _ROW,
    "solvelin solvehop": r.matrices(2),
    "adaptwh solverbe": r.matrices(4),
    "solverb": r.gives(*[matrix()] * 4, integer(POSITIVE), matrix(ONE, POSITIVE)),
    "nntwarn": _NOTHING,
}, module="nntoolbox", usual=None)  # fmt: skip
_enter(
    "Toolbox",
    {"simuff": r.simulated, "simurb": r.matrices(2), "simuhop": r.like_first},
    module="nntoolbox",
)
_enter("Toolbox", {"ploterr plottr plotlr plotfa barerr plotes plotep plotpv plotpc": _HANDLE},
       module="nntoolbox", quiet=True, draws=True)  # fmt: skip
_enter(
    "Toolbox",
    {"mse": _PLAIN_NUMBER, "sse=sumsqr": _PLAIN_NUMBER, "minmax": r.matrices(1), "feval": _TYPED},
)
TABLE["sse"] = replace(TABLE["sse"], module="nntoolbox")

_enter(
    "Making matrices",
    {"rand randn": r.filled(plain_if_bare=True), "rng": _NOTHING},
    module="nntoolbox",
)
_enter("Making matrices", {
    "zeros ones": r.filled(),
    "eye": r.identity,
    "linspace logspace": r.spaced,
    "randperm": _ROW,
    "meshgrid": r.matrices(2),
    "cat": r.joined,
    "horzcat vertcat": r.joined,
    "repmat": r.tiled,
    "reshape": r.reshaped,
    "fliplr flipud": lambda args, n: r.same_shape(args, n)[:1],
    "rot90 squeeze tril triu transpose": lambda args, n: r.rearranged(args, n)[:1],
    "permute": r.joined,
    "diag kron": r.some_matrix,
})  # fmt: skip
_enter("Sizes and tests", {"size": r.size}, module="nntoolbox", usual=2)
_enter("Sizes and tests", {
    "length": r.length,
    "numel": r.numel,
    "ndims nnz rank": r.gives(integer()),
    "isempty isscalar isvector isequal isfile": r.gives(TRUTH),
    "ischar isstr=ischar isnumeric islogical": r.gives(TRUTH),
})  # fmt: skip

_enter("Each element", {
    "exp sin cos tan atan=arctan sinh cosh tanh": r.ufunc(),
    "abs floor ceil fix=trunc sign": r.ufunc(keeps_ints=True),
    "isnan isinf isfinite finite=isfinite": r.ufunc(May.LOGICAL),
}, module="numpy")  # fmt: skip
_enter("Each element", {
    "round rem mod sqrt log log2 log10 asin acos atanh atan2 sech factorial power": r.each(),
    "xor logical": r.each(May.LOGICAL),
})  # fmt: skip

_enter("By column", {
    "sum prod mean median": r.reduced(),
    "std var": r.reduced(2),
    "any all": r.reduced(may=May.LOGICAL),
    "max min": r.extreme,
    "cumsum cumprod": r.running,
    "diff": r.some_matrix,
    "sort": r.same_shape,
    "sortrows": r.rearranged,
    "unique setdiff": lambda args, n: [simplified(may=args[0].may & ~May.CUBE | May.NUMBER)],
    "ismember": lambda args, n: r.each(May.LOGICAL)(args[:1], n),
    "find": r.found,
})  # fmt: skip
_enter("Algebra and fitting", {
    "inv": lambda args, n: [simplified(args[0].rows, args[0].columns)],
    "eig": lambda args, n: 2 * r.some_matrix(args, n),
    "pinv svd cov corrcoef polyfit": r.some_matrix,
    "dot polyval interp1 filter conv": r.some_matrix,
    "det trace norm cond": _NUMBER,
})  # fmt: skip

_enter("Text", {
    "sprintf mat2str blanks strcat strrep strtrim": r.gives(STRING),
    "num2str int2str": r.number_as_text,
    "char setstr=char str2mat=char strvcat dec2bin": r.gives(r.TEXT),
    "lower upper deblank": r.recased,
    "strcmp strcmpi strncmp": r.gives(TRUTH),
    "str2num strfind findstr": r.some_matrix,
    "str2double": _NUMBER,
})  # fmt: skip
_enter("Keyboard, screen and files", {
    "disp display format error warning pause": _NOTHING,
    "input": lambda args, n: [STRING] if len(args) > 1 else _TYPED(args, n),
    "nargchk": r.gives(STRING),
    "fopen menu": r.gives(integer()),
    "load=load_matrix csvread=load_matrix dlmread=load_matrix": r.matrices(1),
    "clock": r.gives(matrix(ONE, exactly(6))),
    "cputime etime": _NUMBER,
})  # fmt: skip
_enter(
    "Keyboard, screen and files",
    {"fprintf fclose": r.gives(integer()), "tic": _PLAIN_NUMBER},
    quiet=True,
)
_enter("Keyboard, screen and files", {"toc": _NUMBER}, quiet=True, counts_zero=True)

_enter("Drawing", {
    "plot semilogx semilogy loglog plot3 line stairs stem bar scatter mesh surf": _HANDLE,
    "contour": r.gives(r.HANDLE, r.HANDLE),
    "contourf errorbar imagesc": _HANDLE,
    "subplot title xlabel ylabel zlabel text legend colorbar gca": _HANDLE,
    "figure gcf": r.gives(integer(POSITIVE)),
    "axis xlim ylim": _ROW,
    "hold grid view colormap cla set clabel zlim": _NOTHING,
}, quiet=True, draws=True)  # fmt: skip
_enter("Drawing", {"close clf clg=clf drawnow shg=drawnow": _NOTHING})
_enter(
    "Drawing",
    {"hist": r.gives(simplified(ONE), simplified(ONE))},
    quiet=True,
    counts_zero=True,
    draws=True,
)

# name: its text after "np." or on its own, and what is known of it
CONSTANTS: dict[str, tuple[str, Known]] = {
    "pi": ("np.pi", scalar(exactly(3.141592653589793), numpy=False)),
    "inf": ("np.inf", scalar(numpy=False)),
    "nan": ("np.nan", scalar(numpy=False)),
    "eps": ("np.spacing(1.0)", scalar(exactly(2.0**-52))),
    "realmax": ("1.7976931348623157e308", scalar(numpy=False)),
    "realmin": ("2.2250738585072014e-308", scalar(numpy=False)),
    "true": ("True", TRUTH),
    "false": ("False", TRUTH),
}
COLOUR_MAPS = GROUPS["In `colormap`"] = ["gray", "jet", "hot", "cool"]
GROUPS["Constants"] = list(CONSTANTS)
GROUPS["Variables"] = ["clear", "clearvars", "save", "exist", "nargin", "nargout"]
GROUPS["Each element"] += ["double", "real", "full"]

# They only arranged MATLAB's own windows, so they become comments.
IGNORED = GROUPS["Kept as comments"] = [
    "clc", "home", "echo", "more", "pack", "beep", "box", "shading", "zoom", "rotate3d", "whitebg",
    "colordef", "who", "whos", "diary",
]  # fmt: skip

_REASONS = {
    "it runs text as code, which cannot be ported": "eval evalin evalc assignin inline run",
    "it belongs to the later net API; use initff, trainbp and simuff": "newff newp newlin newlind "
    "newrb newrbe newhop newelm newc newsom newlvq newgrnn newpnn newcf network train sim init "
    "adapt feedforwardnet patternnet fitnet premnmx postmnmx tramnmx prestd poststd mapminmax",
    "competitive, self-organising, LVQ and Elman networks are not provided": "initc trainc simuc "
    "initsm trainsm simusm initlvq trainlvq simulvq initelm trainelm simuelm",
    "call trainbp, trainbpx or trainlm, which take the same arguments": "tbp1 tbp2 tbp3 "
    "tbpx1 tbpx2 tbpx3 tlm1 tlm2 tlm3",
    "cell arrays and structs are not supported": "cell struct cellfun iscell varargin varargout",
    "the properties of a plot cannot be read": "get",
    "save the data as text or CSV, and read it with load": "xlsread textread "
    "importdata fscanf wavread",
}
UNSUPPORTED = {name: reason for reason, names in _REASONS.items() for name in names.split()}


for _name, _entry in BUILTINS.items():
    _ruled = TABLE.get(_name)
    if _ruled and _ruled.module == "numpy":
        continue
    _most = 9 if _entry.results is None else _entry.results
    if not _ruled or _ruled.name != _entry.name:
        TABLE[_name] = Builtin(
            r.gives(*[unknown()] * _most),
            _entry.module,
            _entry.name,
            -1 if _entry.gives_all and _entry.takes_nargout else 1,
            _entry.quiet,
            _entry.counts_zero,
            _entry.draws,
        )

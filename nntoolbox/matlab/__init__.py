"""MATLAB's own operators and functions, for ported scripts. They need no parser.

Each follows MATLAB where NumPy differs. ``language.values`` describes how values are held.
"""

# Written by scripts/generate.py from the registry.
# ruff: noqa: I001
# fmt: off

from ..files.sheets.reading import (xlsread)
from ..files.sheets.writing import (xlswrite)
from ..layers.starting import (minmax)
from ..objects.performance import (mse)
from .builtins.algebra import (cond, conv, corrcoef, cov, det, dot, eig, filter, interp1, inv, kron,
    norm, pinv, polyfit, polyval, rank, svd, trace)
from .builtins.arrays import (diag, eye, filled, fliplr, flipud, ischar, isempty, isequal,
    islogical, isnumeric, isscalar, isvector, length, linspace, logspace, meshgrid, ndims, numel,
    ones, permute, repmat, reshape, rot90, squeeze, tril, triu, zeros)
from .builtins.console import (clock, cputime, disp, display, drawnow, error, etime, format, input,
    menu, nargchk, pause, tic, toc, warning)
from .builtins.datafiles import (csvread, csvwrite, dlmread, dlmwrite, readmatrix)
from .builtins.elementwise import (acos, asin, atan2, atanh, factorial, log, log10, log2, mod, rem,
    round, sech, sqrt, xor)
from .builtins.fileio import (fclose, feof, fgetl, fgets, fopen, fprintf, frewind)
from .builtins.folders import (dir, fileparts, fileread, filesep, fullfile, isfile, isfolder, mkdir,
    pwd)
from .builtins.importing import (importdata)
from .builtins.random import (crossvalind, normrnd, randi, randint, randperm, randsample, unidrnd,
    unifrnd)
from .builtins.reductions import (all, any, cumprod, cumsum, diff, find, ismember, max, mean,
    median, min, nnz, prod, setdiff, sort, sortrows, std, sum, unique, var)
from .builtins.scanning import (fscanf, sscanf, textread, textscan)
from .builtins.strings import (blanks, char, deblank, dec2bin, findstr, int2str, lower, mat2str,
    num2str, sprintf, strcat, strcmp, strcmpi, strfind, strncmp, strrep, strtrim, strvcat, upper)
from .builtins.typed import (str2double, str2num)
from .builtins.ufuncs import (abs, atan, ceil, cos, cosh, exp, fix, floor, full, isfinite, isinf,
    isnan, real, sign, sin, sinh, tan, tanh)
from .graphics.axes import (axis, cla, clf, close, colorbar, colormap, figure, gcf, grid, hold,
    legend, subplot, text, title, view, xlabel, xlim, ylabel, ylim, zlabel, zlim)
from .graphics.charts import (bar, contour, contourf, errorbar, hist, imagesc, line, loglog, mesh,
    plot, plot3, scatter, semilogx, semilogy, stairs, stem, surf)
from .graphics.properties import (clabel, gca, set)
from .language.calls import (feval)
from .language.control import (Return, clear_globals, columns, declare_global, either, given, holds,
    matches, outputs, shared, span, unsupported)
from .language.indexing import (assign, delete, index, last)
from .language.operators import (bsxfun, cat, horzcat, mldivide, mpower, mrdivide, mtimes, power,
    transpose, vertcat)
from .language.values import (Unset, column, copy, double, has_value, item, logical, matrix,
    operand, row, unset)
from .language.workspace import (existing, load_into, load_matrix, load_variables)
from .builtins import toolbox as _toolbox  # noqa: F401

__all__ = ["Return", "Unset", "abs", "acos", "all", "any", "asin", "assign", "atan", "atan2",
    "atanh", "axis", "bar", "blanks", "bsxfun", "cat", "ceil", "char", "cla", "clabel",
    "clear_globals", "clf", "clock", "close", "colorbar", "colormap", "column", "columns", "cond",
    "contour", "contourf", "conv", "copy", "corrcoef", "cos", "cosh", "cov", "cputime",
    "crossvalind", "csvread", "csvwrite", "cumprod", "cumsum", "deblank", "dec2bin",
    "declare_global", "delete", "det", "diag", "diff", "dir", "disp", "display", "dlmread",
    "dlmwrite", "dot", "double", "drawnow", "eig", "either", "error", "errorbar", "etime",
    "existing", "exp", "eye", "factorial", "fclose", "feof", "feval", "fgetl", "fgets", "figure",
    "fileparts", "fileread", "filesep", "filled", "filter", "find", "findstr", "fix", "fliplr",
    "flipud", "floor", "fopen", "format", "fprintf", "frewind", "fscanf", "full", "fullfile", "gca",
    "gcf", "given", "grid", "has_value", "hist", "hold", "holds", "horzcat", "imagesc",
    "importdata", "index", "input", "int2str", "interp1", "inv", "ischar", "isempty", "isequal",
    "isfile", "isfinite", "isfolder", "isinf", "islogical", "ismember", "isnan", "isnumeric",
    "isscalar", "isvector", "item", "kron", "last", "legend", "length", "line", "linspace",
    "load_into", "load_matrix", "load_variables", "log", "log10", "log2", "logical", "loglog",
    "logspace", "lower", "mat2str", "matches", "matrix", "max", "mean", "median", "menu", "mesh",
    "meshgrid", "min", "minmax", "mkdir", "mldivide", "mod", "mpower", "mrdivide", "mse", "mtimes",
    "nargchk", "ndims", "nnz", "norm", "normrnd", "num2str", "numel", "ones", "operand", "outputs",
    "pause", "permute", "pinv", "plot", "plot3", "polyfit", "polyval", "power", "prod", "pwd",
    "randi", "randint", "randperm", "randsample", "rank", "readmatrix", "real", "rem", "repmat",
    "reshape", "rot90", "round", "row", "scatter", "sech", "semilogx", "semilogy", "set", "setdiff",
    "shared", "sign", "sin", "sinh", "sort", "sortrows", "span", "sprintf", "sqrt", "squeeze",
    "sscanf", "stairs", "std", "stem", "str2double", "str2num", "strcat", "strcmp", "strcmpi",
    "strfind", "strncmp", "strrep", "strtrim", "strvcat", "subplot", "sum", "surf", "svd", "tan",
    "tanh", "text", "textread", "textscan", "tic", "title", "toc", "trace", "transpose", "tril",
    "triu", "unidrnd", "unifrnd", "unique", "unset", "unsupported", "upper", "var", "vertcat",
    "view", "warning", "xlabel", "xlim", "xlsread", "xlswrite", "xor", "ylabel", "ylim", "zeros",
    "zlabel", "zlim"]

"""MATLAB's own operators and functions, for ported scripts. They need no parser.

Each follows MATLAB where NumPy differs. ``language.values`` describes how values are held.
"""

# Written by scripts/generate.py from the registry.
# ruff: noqa: I001
# fmt: off

from ..files.sheets.reading import (xlsread)
from ..layers.starting import (minmax)
from ..objects.performance import (mse)
from .builtins.algebra import (cond, conv, corrcoef, cov, det, dot, eig, filter, interp1, inv, kron,
    norm, pinv, polyfit, polyval, rank, svd, trace)
from .builtins.arrays import (diag, eye, filled, fliplr, flipud, ischar, isempty, isequal,
    islogical, isnumeric, isscalar, isvector, length, linspace, logspace, meshgrid, ndims, numel,
    ones, permute, repmat, reshape, rot90, squeeze, tril, triu, zeros)
from .builtins.console import (clock, cputime, disp, display, drawnow, error, etime, format, input,
    menu, nargchk, pause, tic, toc, warning)
from .builtins.datafiles import (csvread, csvwrite, dlmread, dlmwrite, readmatrix, xlswrite)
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
from .graphics.axes import (axes, axis, box, cla, gca, grid, hold, ishold, subplot, view, xlim,
    xtickangle, xticklabels, xticks, ylim, yticklabels, yticks, zlim)
from .graphics.charts import (area, bar, barh, fill, hist, histogram, patch, pie)
from .graphics.colours import (autumn, bone, caxis, colorbar, colormap, cool, copper, gray, hot,
    hsv, jet, lines, parula, pink, spring, summer, winter)
from .graphics.labels import (gtext, legend, sgtitle, text, title, xlabel, ylabel, zlabel)
from .graphics.lines import (errorbar, ezplot, fplot, line, loglog, plot, plot3, plotyy, polar,
    semilogx, semilogy, stairs, stem)
from .graphics.points import (gscatter, quiver, scatter, scatter3)
from .graphics.properties import (set)
from .graphics.reading import (findobj, get, ishandle)
from .graphics.saving import (print_figure, saveas)
from .graphics.surfaces import (clabel, contour, contourf, imagesc, mesh, meshc, pcolor, surf,
    surfc)
from .graphics.windows import (clf, close, delete_drawn, figure, gcf, ginput, waitbar, web)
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

__all__ = ["Return", "Unset", "abs", "acos", "all", "any", "area", "asin", "assign", "atan",
    "atan2", "atanh", "autumn", "axes", "axis", "bar", "barh", "blanks", "bone", "box", "bsxfun",
    "cat", "caxis", "ceil", "char", "cla", "clabel", "clear_globals", "clf", "clock", "close",
    "colorbar", "colormap", "column", "columns", "cond", "contour", "contourf", "conv", "cool",
    "copper", "copy", "corrcoef", "cos", "cosh", "cov", "cputime", "crossvalind", "csvread",
    "csvwrite", "cumprod", "cumsum", "deblank", "dec2bin", "declare_global", "delete",
    "delete_drawn", "det", "diag", "diff", "dir", "disp", "display", "dlmread", "dlmwrite", "dot",
    "double", "drawnow", "eig", "either", "error", "errorbar", "etime", "existing", "exp", "eye",
    "ezplot", "factorial", "fclose", "feof", "feval", "fgetl", "fgets", "figure", "fileparts",
    "fileread", "filesep", "fill", "filled", "filter", "find", "findobj", "findstr", "fix",
    "fliplr", "flipud", "floor", "fopen", "format", "fplot", "fprintf", "frewind", "fscanf", "full",
    "fullfile", "gca", "gcf", "get", "ginput", "given", "gray", "grid", "gscatter", "gtext",
    "has_value", "hist", "histogram", "hold", "holds", "horzcat", "hot", "hsv", "imagesc",
    "importdata", "index", "input", "int2str", "interp1", "inv", "ischar", "isempty", "isequal",
    "isfile", "isfinite", "isfolder", "ishandle", "ishold", "isinf", "islogical", "ismember",
    "isnan", "isnumeric", "isscalar", "isvector", "item", "jet", "kron", "last", "legend", "length",
    "line", "lines", "linspace", "load_into", "load_matrix", "load_variables", "log", "log10",
    "log2", "logical", "loglog", "logspace", "lower", "mat2str", "matches", "matrix", "max", "mean",
    "median", "menu", "mesh", "meshc", "meshgrid", "min", "minmax", "mkdir", "mldivide", "mod",
    "mpower", "mrdivide", "mse", "mtimes", "nargchk", "ndims", "nnz", "norm", "normrnd", "num2str",
    "numel", "ones", "operand", "outputs", "parula", "patch", "pause", "pcolor", "permute", "pie",
    "pink", "pinv", "plot", "plot3", "plotyy", "polar", "polyfit", "polyval", "power",
    "print_figure", "prod", "pwd", "quiver", "randi", "randint", "randperm", "randsample", "rank",
    "readmatrix", "real", "rem", "repmat", "reshape", "rot90", "round", "row", "saveas", "scatter",
    "scatter3", "sech", "semilogx", "semilogy", "set", "setdiff", "sgtitle", "shared", "sign",
    "sin", "sinh", "sort", "sortrows", "span", "spring", "sprintf", "sqrt", "squeeze", "sscanf",
    "stairs", "std", "stem", "str2double", "str2num", "strcat", "strcmp", "strcmpi", "strfind",
    "strncmp", "strrep", "strtrim", "strvcat", "subplot", "sum", "summer", "surf", "surfc", "svd",
    "tan", "tanh", "text", "textread", "textscan", "tic", "title", "toc", "trace", "transpose",
    "tril", "triu", "unidrnd", "unifrnd", "unique", "unset", "unsupported", "upper", "var",
    "vertcat", "view", "waitbar", "warning", "web", "winter", "xlabel", "xlim", "xlsread",
    "xlswrite", "xor", "xtickangle", "xticklabels", "xticks", "ylabel", "ylim", "yticklabels",
    "yticks", "zeros", "zlabel", "zlim"]

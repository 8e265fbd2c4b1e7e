"""MATLAB's own operators and functions, for ported scripts. They need no parser.

Each follows MATLAB where NumPy differs. ``language.values`` describes how values are held.
"""

# Written by scripts/generate.py from the registry.
# ruff: noqa: I001
# fmt: off

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..core.containers import (Handle, Struct, Unset, unset)
    from ..files.sheets.reading import (xlsread)
    from ..layers.starting import (minmax)
    from ..objects.functions.performance import (mse)
    from .builtins.algebra.factorizations import (abs_eig, chol, eig, lu, null, orth, qr, svd)
    from .builtins.algebra.matrices import (cond, cross, det, dot, expm, inv, linsolve, norm, pinv,
        rank, rcond, rref, sqrtm, trace, vecnorm)
    from .builtins.algebra.polynomials import (deconv, detrend, poly, polyder, polyfit, polyint,
        polyval, roots)
    from .builtins.algebra.signals import (conv, conv2, filter, filter2, gradient, interp1, interp2,
        movmean, pchip, smooth, spline, xcorr)
    from .builtins.algebra.waves import (abs_fft, abs_fft2, fftshift, hamming, hann, hanning,
        ifftshift, sawtooth, square)
    from .builtins.arrays.counting import (accumarray, histc, sparse)
    from .builtins.arrays.making import (blkdiag, diag, eye, filled, kron, linspace, logspace,
        magic, meshgrid, ndgrid, ones, toeplitz, tril, triu, zeros)
    from .builtins.arrays.patterned import (hankel, hilb, peaks, vander)
    from .builtins.arrays.rearranging import (circshift, flip, fliplr, flipud, permute, repelem,
        repmat, reshape, rot90, squeeze)
    from .builtins.arrays.reductions import (all, any, cummax, cummin, cumprod, cumsum, diff, max,
        min, nanmax, nanmin, prod, sum, trapz)
    from .builtins.arrays.sets import (intersect, ismember, setdiff, setxor, union, unique)
    from .builtins.arrays.sizes import (find, ind2sub, iscolumn, isempty, ismatrix, isrow, isscalar,
        isvector, length, ndims, nnz, nonzeros, numel, sub2ind)
    from .builtins.arrays.sorting import (issorted, sort, sortrows)
    from .builtins.console.dialogs import (inputdlg, questdlg, uigetdir, uigetfile, uiputfile)
    from .builtins.console.diary import (diary)
    from .builtins.console.echo import (answers, disp, display, format)
    from .builtins.console.keyboard import (drawnow, input, menu, pause, waitforbuttonpress)
    from .builtins.console.timing import (clock, cputime, date, datenum, datestr, etime, now, tic,
        toc)
    from .builtins.containers.cells import (cell, cell2mat, cellstr, deal, mat2cell, num2cell)
    from .builtins.containers.classes import (class_, isa, iscell, iscellstr, ischar, isequal,
        isequaln, isfloat, isinteger, islogical, isnumeric, isreal, isstruct)
    from .builtins.containers.mapping import (arrayfun, cellfun, structfun)
    from .builtins.containers.structs import (cell2struct, fieldnames, getfield, isfield,
        orderfields, rmfield, setfield, struct, struct2cell)
    from .builtins.elements.casts import (cast, int16, int32, int64, int8, intmax, intmin, single,
        uint16, uint32, uint64, uint8)
    from .builtins.elements.elementwise import (and_, atan2, besseli, besselj, besselk, bessely,
        cart2pol, hypot, mod, not_, nthroot, or_, pol2cart, rem, round, roundn, xor)
    from .builtins.elements.integers import (bi2de, bitand, bitget, bitor, bitset, bitshift, bitxor,
        de2bi, gcd, isprime, lcm, nchoosek, perms, primes)
    from .builtins.elements.ufuncs import (abs, acos, acosd, acosh, asin, asind, asinh, atan, atand,
        atanh, ceil, conj, cos, cosd, cosh, cot, coth, csc, csch, deg2rad, erf, erfc, erfinv, exp,
        expm1, factorial, fix, floor, full, gamma, gammaln, humps, imag, isfinite, isinf, isnan,
        log, log10, log1p, log2, nextpow2, pow2, rad2deg, real, sec, sech, sign, sin, sinc, sind,
        sinh, sqrt, tan, tand, tanh)
    from .builtins.errors.catching import (caught, getreport, lasterr, lasterror, mexception,
        rethrow)
    from .builtins.errors.messages import (assert_, error, nargchk, warning)
    from .builtins.io.binary import (fread)
    from .builtins.io.datafiles import (csvread, csvwrite, dlmread, dlmwrite, readmatrix, xlswrite)
    from .builtins.io.fileio import (fclose, feof, fgetl, fgets, fopen, frewind)
    from .builtins.io.folders import (dir, fileparts, fileread, filesep, fullfile, isfile, isfolder,
        mkdir, pwd)
    from .builtins.io.importing import (importdata)
    from .builtins.io.printing import (fprintf)
    from .builtins.io.scanning import (fscanf, sscanf, textread, textscan)
    from .builtins.pictures.files import (imfinfo, imread, imwrite)
    from .builtins.pictures.filters import (fspecial, imclose, imdilate, imerode, imfilter, imopen,
        medfilt2, strel)
    from .builtins.pictures.geometry import (imcrop, imresize, imrotate, padarray)
    from .builtins.pictures.levels import (corr2, graythresh, im2bw, im2double, im2gray, im2single,
        im2uint16, im2uint8, imabsdiff, imbinarize, imcomplement, immse, ind2gray, ind2rgb,
        mat2gray, mean2, rgb2gray, std2)
    from .builtins.pictures.regions import (bwareaopen, bwconncomp, bwlabel, imfill, labelmatrix,
        regionprops)
    from .builtins.stats.averages import (geomean, harmmean, iqr, kurtosis, mad, mean, median, mode,
        nanmean, nanmedian, nanstd, nansum, nanvar, prctile, quantile, range_, rms, skewness, std,
        sumsq, var, zscore)
    from .builtins.stats.clusters import (kmeans, nngenc)
    from .builtins.stats.components import (pca, pcacov, princomp)
    from .builtins.stats.correlation import (corr, corrcoef, cov, mahal, nancov, pdist, pdist2,
        squareform)
    from .builtins.stats.distributions import (mvnpdf, mvnrnd, normcdf, norminv, normpdf)
    from .builtins.stats.groups import (dummyvar, grp2idx, tabulate)
    from .builtins.stats.hierarchy import (cluster, clusterdata, cophenet, inconsistent, linkage)
    from .builtins.stats.normalizing import (normalize, rescale)
    from .builtins.stats.partitions import (crossvalind, cvpartition, test, training)
    from .builtins.stats.random import (datasample, exprnd, normrnd, randi, randint, random,
        randperm, randsample, unidrnd, unifrnd)
    from .builtins.stats.scoring import (classperf, confusionmat, perfcurve)
    from .builtins.stats.streams import (randstream, reset)
    from .builtins.text.formatting import (base2dec, bin2dec, dec2base, dec2bin, dec2hex, hex2dec,
        int2str, mat2str, num2str, sprintf)
    from .builtins.text.patterns import (regexp, regexpi, regexprep)
    from .builtins.text.quoted import (add_text, as_characters, isstring, same_text, string,
        strlength)
    from .builtins.text.searching import (contains, endsWith, findstr, startsWith, strcmp, strcmpi,
        strfind, strmatch, strncmp, strncmpi, strrep)
    from .builtins.text.strings import (blanks, char, deblank, isletter, isspace, isstrprop, lower,
        newline, strcat, strjoin, strsplit, strtok, strtrim, strvcat, upper)
    from .builtins.text.typed import (str2double, str2num)
    from .builtins.toolbox.internals import (alabel, nncopy, nncpy, nncpyd, nncpyi, nndef, nnfmc,
        nnmaxr, nnminr, nnsumr, plotmap, tbp1, tbp2, tbp3, tbpx1, tbpx2, tbpx3, tlm1, tlm2, tlm3)
    from .builtins.toolbox.training import (draws_training, like_matlab)
    from .graphics.axes import (axes, axis, box, cla, daspect, gca, grid, hold, ishold, subplot,
        view, xlim, xtickangle, xticklabels, xticks, ylim, yticklabels, yticks, zlim)
    from .graphics.charts import (area, bar, bar3, barh, fill, hist, histogram, patch, pie)
    from .graphics.colours import (autumn, bone, caxis, colorbar, colormap, cool, copper, gray, hot,
        hsv, jet, lines, parula, pink, spring, summer, winter)
    from .graphics.guides import (rectangle, xline, yline)
    from .graphics.images import (image, imagesc, imhist, imshow)
    from .graphics.labels import (gtext, legend, sgtitle, subtitle, text, title, xlabel, ylabel,
        zlabel)
    from .graphics.letters import (plotchar)
    from .graphics.lines import (errorbar, ezplot, fplot, line, loglog, plot, plot3, plotyy, polar,
        semilogx, semilogy, stairs, stem, stem3)
    from .graphics.points import (gscatter, quiver, scatter, scatter3)
    from .graphics.properties import (set)
    from .graphics.reading import (findobj, get, ishandle)
    from .graphics.saving import (print_figure, saveas, savefig)
    from .graphics.statistics import (boxplot, dendrogram, histfit)
    from .graphics.surfaces import (clabel, contour, contour3, contourf, lighting, mesh, meshc,
        pcolor, surf, surfc)
    from .graphics.windows import (clf, close, delete_drawn, figure, gcf, ginput, msgbox, uiwait,
        waitbar, web)
    from .language.access import (content, contents, field, fields, member, peek, put, put_each,
        record, remove)
    from .language.arrival import (sliceable, subscript, switched, whole)
    from .language.assigning import (assign, grown, zeros_to_fill)
    from .language.calls import (feval, func2str, given, optional_arguments, outputs, str2func)
    from .language.control import (Return, columns, either, holds, matches, span, through,
        unsupported)
    from .language.globals import (clear_all, clear_functions, clear_globals, declare_global,
        persistent, shared, unlink_globals, use_globals)
    from .language.indexing import (delete, index)
    from .language.joining import (cat, cells, horzcat, vertcat)
    from .language.operators import (bsxfun, eq, ge, gt, le, lt, minus, mldivide, mpower, mrdivide,
        mtimes, ne, plus, power, rdivide, times, transpose)
    from .language.own import (OwnFunctions)
    from .language.search import (OnPath, addpath, exist_file, genpath, is_on_path, rmpath)
    from .language.sharing import (lazy_copy, unshared)
    from .language.subscripts import (among, at, between, last)
    from .language.supplied import (supplied)
    from .language.values import (at_least, column, copy, double, has_value, item, logical, matrix,
        needed, operand, row)
    from .language.workspace import (Workspace, existing, load_all, load_into, load_matrices,
        load_matrix, load_native, load_struct, load_value, load_variables)
else:
    def __getattr__(name: str) -> object:
        """Importing everything would take longer than most scripts take to run."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .registry import exported
        return globals().setdefault(name, exported(name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

__all__ = ["Handle", "OnPath", "OwnFunctions", "Return", "Struct", "Unset", "Workspace", "abs",
    "abs_eig", "abs_fft", "abs_fft2", "accumarray", "acos", "acosd", "acosh", "add_text", "addpath",
    "alabel", "all", "among", "and_", "answers", "any", "area", "arrayfun", "as_characters", "asin",
    "asind", "asinh", "assert_", "assign", "at", "at_least", "atan", "atan2", "atand", "atanh",
    "autumn", "axes", "axis", "bar", "bar3", "barh", "base2dec", "besseli", "besselj", "besselk",
    "bessely", "between", "bi2de", "bin2dec", "bitand", "bitget", "bitor", "bitset", "bitshift",
    "bitxor", "blanks", "blkdiag", "bone", "box", "boxplot", "bsxfun", "bwareaopen", "bwconncomp",
    "bwlabel", "cart2pol", "cast", "cat", "caught", "caxis", "ceil", "cell", "cell2mat",
    "cell2struct", "cellfun", "cells", "cellstr", "char", "chol", "circshift", "cla", "clabel",
    "class_", "classperf", "clear_all", "clear_functions", "clear_globals", "clf", "clock", "close",
    "cluster", "clusterdata", "colorbar", "colormap", "column", "columns", "cond", "confusionmat",
    "conj", "contains", "content", "contents", "contour", "contour3", "contourf", "conv", "conv2",
    "cool", "cophenet", "copper", "copy", "corr", "corr2", "corrcoef", "cos", "cosd", "cosh", "cot",
    "coth", "cov", "cputime", "cross", "crossvalind", "csc", "csch", "csvread", "csvwrite",
    "cummax", "cummin", "cumprod", "cumsum", "cvpartition", "daspect", "datasample", "date",
    "datenum", "datestr", "de2bi", "deal", "deblank", "dec2base", "dec2bin", "dec2hex",
    "declare_global", "deconv", "deg2rad", "delete", "delete_drawn", "dendrogram", "det", "detrend",
    "diag", "diary", "diff", "dir", "disp", "display", "dlmread", "dlmwrite", "dot", "double",
    "drawnow", "draws_training", "dummyvar", "eig", "either", "endsWith", "eq", "erf", "erfc",
    "erfinv", "error", "errorbar", "etime", "exist_file", "existing", "exp", "expm", "expm1",
    "exprnd", "eye", "ezplot", "factorial", "fclose", "feof", "feval", "fftshift", "fgetl", "fgets",
    "field", "fieldnames", "fields", "figure", "fileparts", "fileread", "filesep", "fill", "filled",
    "filter", "filter2", "find", "findobj", "findstr", "fix", "flip", "fliplr", "flipud", "floor",
    "fopen", "format", "fplot", "fprintf", "fread", "frewind", "fscanf", "fspecial", "full",
    "fullfile", "func2str", "gamma", "gammaln", "gca", "gcd", "gcf", "ge", "genpath", "geomean",
    "get", "getfield", "getreport", "ginput", "given", "gradient", "gray", "graythresh", "grid",
    "grown", "grp2idx", "gscatter", "gt", "gtext", "hamming", "hankel", "hann", "hanning",
    "harmmean", "has_value", "hex2dec", "hilb", "hist", "histc", "histfit", "histogram", "hold",
    "holds", "horzcat", "hot", "hsv", "humps", "hypot", "ifftshift", "im2bw", "im2double",
    "im2gray", "im2single", "im2uint16", "im2uint8", "imabsdiff", "imag", "image", "imagesc",
    "imbinarize", "imclose", "imcomplement", "imcrop", "imdilate", "imerode", "imfill", "imfilter",
    "imfinfo", "imhist", "immse", "imopen", "importdata", "imread", "imresize", "imrotate",
    "imshow", "imwrite", "inconsistent", "ind2gray", "ind2rgb", "ind2sub", "index", "input",
    "inputdlg", "int16", "int2str", "int32", "int64", "int8", "interp1", "interp2", "intersect",
    "intmax", "intmin", "inv", "iqr", "is_on_path", "isa", "iscell", "iscellstr", "ischar",
    "iscolumn", "isempty", "isequal", "isequaln", "isfield", "isfile", "isfinite", "isfloat",
    "isfolder", "ishandle", "ishold", "isinf", "isinteger", "isletter", "islogical", "ismatrix",
    "ismember", "isnan", "isnumeric", "isprime", "isreal", "isrow", "isscalar", "issorted",
    "isspace", "isstring", "isstrprop", "isstruct", "isvector", "item", "jet", "kmeans", "kron",
    "kurtosis", "labelmatrix", "last", "lasterr", "lasterror", "lazy_copy", "lcm", "le", "legend",
    "length", "lighting", "like_matlab", "line", "lines", "linkage", "linsolve", "linspace",
    "load_all", "load_into", "load_matrices", "load_matrix", "load_native", "load_struct",
    "load_value", "load_variables", "log", "log10", "log1p", "log2", "logical", "loglog",
    "logspace", "lower", "lt", "lu", "mad", "magic", "mahal", "mat2cell", "mat2gray", "mat2str",
    "matches", "matrix", "max", "mean", "mean2", "medfilt2", "median", "member", "menu", "mesh",
    "meshc", "meshgrid", "mexception", "min", "minmax", "minus", "mkdir", "mldivide", "mod", "mode",
    "movmean", "mpower", "mrdivide", "mse", "msgbox", "mtimes", "mvnpdf", "mvnrnd", "nancov",
    "nanmax", "nanmean", "nanmedian", "nanmin", "nanstd", "nansum", "nanvar", "nargchk", "nchoosek",
    "ndgrid", "ndims", "ne", "needed", "newline", "nextpow2", "nncopy", "nncpy", "nncpyd", "nncpyi",
    "nndef", "nnfmc", "nngenc", "nnmaxr", "nnminr", "nnsumr", "nnz", "nonzeros", "norm",
    "normalize", "normcdf", "norminv", "normpdf", "normrnd", "not_", "now", "nthroot", "null",
    "num2cell", "num2str", "numel", "ones", "operand", "optional_arguments", "or_", "orderfields",
    "orth", "outputs", "padarray", "parula", "patch", "pause", "pca", "pcacov", "pchip", "pcolor",
    "pdist", "pdist2", "peaks", "peek", "perfcurve", "perms", "permute", "persistent", "pie",
    "pink", "pinv", "plot", "plot3", "plotchar", "plotmap", "plotyy", "plus", "pol2cart", "polar",
    "poly", "polyder", "polyfit", "polyint", "polyval", "pow2", "power", "prctile", "primes",
    "princomp", "print_figure", "prod", "put", "put_each", "pwd", "qr", "quantile", "questdlg",
    "quiver", "rad2deg", "randi", "randint", "random", "randperm", "randsample", "randstream",
    "range_", "rank", "rcond", "rdivide", "readmatrix", "real", "record", "rectangle", "regexp",
    "regexpi", "regexprep", "regionprops", "rem", "remove", "repelem", "repmat", "rescale", "reset",
    "reshape", "rethrow", "rgb2gray", "rmfield", "rmpath", "rms", "roots", "rot90", "round",
    "roundn", "row", "rref", "same_text", "saveas", "savefig", "sawtooth", "scatter", "scatter3",
    "sec", "sech", "semilogx", "semilogy", "set", "setdiff", "setfield", "setxor", "sgtitle",
    "shared", "sign", "sin", "sinc", "sind", "single", "sinh", "skewness", "sliceable", "smooth",
    "sort", "sortrows", "span", "sparse", "spline", "spring", "sprintf", "sqrt", "sqrtm", "square",
    "squareform", "squeeze", "sscanf", "stairs", "startsWith", "std", "std2", "stem", "stem3",
    "str2double", "str2func", "str2num", "strcat", "strcmp", "strcmpi", "strel", "strfind",
    "string", "strjoin", "strlength", "strmatch", "strncmp", "strncmpi", "strrep", "strsplit",
    "strtok", "strtrim", "struct", "struct2cell", "structfun", "strvcat", "sub2ind", "subplot",
    "subscript", "subtitle", "sum", "summer", "sumsq", "supplied", "surf", "surfc", "svd",
    "switched", "tabulate", "tan", "tand", "tanh", "tbp1", "tbp2", "tbp3", "tbpx1", "tbpx2",
    "tbpx3", "test", "text", "textread", "textscan", "through", "tic", "times", "title", "tlm1",
    "tlm2", "tlm3", "toc", "toeplitz", "trace", "training", "transpose", "trapz", "tril", "triu",
    "uigetdir", "uigetfile", "uint16", "uint32", "uint64", "uint8", "uiputfile", "uiwait",
    "unidrnd", "unifrnd", "union", "unique", "unlink_globals", "unset", "unshared", "unsupported",
    "upper", "use_globals", "vander", "var", "vecnorm", "vertcat", "view", "waitbar",
    "waitforbuttonpress", "warning", "web", "whole", "winter", "xcorr", "xlabel", "xlim", "xline",
    "xlsread", "xlswrite", "xor", "xtickangle", "xticklabels", "xticks", "ylabel", "ylim", "yline",
    "yticklabels", "yticks", "zeros", "zeros_to_fill", "zlabel", "zlim", "zscore"]

_BUILT_IN = {  # where each is, by MATLAB name, if not in the catalogue
    ".builtins.algebra.factorizations": """chol eig lu null orth qr svd""",
    ".builtins.algebra.matrices": """cond cross det dot expm inv linsolve norm pinv rank rcond rref
        sqrtm trace vecnorm""",
    ".builtins.algebra.polynomials": """deconv detrend poly polyder polyfit polyint polyval
        roots""",
    ".builtins.algebra.signals": """conv conv2 filter filter2 gradient interp1 interp2 movmean pchip
        smooth spline xcorr""",
    ".builtins.algebra.waves": """fftshift hamming hann hanning ifftshift sawtooth square""",
    ".builtins.arrays.counting": """accumarray histc sparse""",
    ".builtins.arrays.making": """blkdiag diag eye kron linspace logspace magic meshgrid ndgrid ones
        toeplitz tril triu zeros""",
    ".builtins.arrays.patterned": """hankel hilb peaks vander""",
    ".builtins.arrays.rearranging": """circshift flip flipdim fliplr flipud permute repelem repmat
        reshape rot90 squeeze""",
    ".builtins.arrays.reductions": """all any cummax cummin cumprod cumsum diff max min nanmax
        nanmin prod sum trapz""",
    ".builtins.arrays.sets": """intersect ismember setdiff setxor union unique""",
    ".builtins.arrays.sizes": """find ind2sub iscolumn isempty ismatrix isrow isscalar isvector
        length ndims nnz nonzeros numel sub2ind""",
    ".builtins.arrays.sorting": """issorted sort sortrows""",
    ".builtins.console.dialogs": """inputdlg questdlg uigetdir uigetfile uiputfile""",
    ".builtins.console.diary": """diary""",
    ".builtins.console.echo": """disp display format""",
    ".builtins.console.keyboard": """drawnow input menu pause shg waitforbuttonpress""",
    ".builtins.console.timing": """clock cputime date datenum datestr etime now tic toc""",
    ".builtins.containers.cells": """cell cell2mat cellstr deal mat2cell num2cell""",
    ".builtins.containers.classes": """class isa iscell iscellstr ischar isequal isequaln
        isequalwithequalnans isfloat isinteger islogical isnumeric isreal isstr isstruct""",
    ".builtins.containers.mapping": """arrayfun cellfun structfun""",
    ".builtins.containers.structs": """cell2struct fieldnames getfield isfield orderfields rmfield
        setfield struct struct2cell""",
    ".builtins.elements.casts": """cast int16 int32 int64 int8 intmax intmin single uint16 uint32
        uint64 uint8""",
    ".builtins.elements.elementwise": """and atan2 besseli besselj besselk bessely cart2pol hypot
        mod not nthroot or pol2cart rem round roundn xor""",
    ".builtins.elements.integers": """bi2de bitand bitget bitor bitset bitshift bitxor de2bi gcd
        isprime lcm nchoosek perms primes""",
    ".builtins.elements.ufuncs": """abs acos acosd acosh asin asind asinh atan atand atanh ceil conj
        cos cosd cosh cot coth csc csch deg2rad erf erfc erfinv exp expm1 factorial finite fix floor
        full gamma gammaln humps imag isfinite isinf isnan log log10 log1p log2 nextpow2 pow2
        rad2deg real sec sech sign sin sinc sind sinh sqrt tan tand tanh""",
    ".builtins.errors.catching": """getreport lasterr lasterror mexception rethrow throw""",
    ".builtins.errors.messages": """assert error nargchk warning""",
    ".builtins.io.binary": """fread""",
    ".builtins.io.datafiles": """csvread csvwrite dlmread dlmwrite readmatrix xlsread xlswrite""",
    ".builtins.io.fileio": """fclose feof fgetl fgets fopen frewind""",
    ".builtins.io.folders": """dir fileparts fileread filesep fullfile isdir isfile isfolder mkdir
        pwd""",
    ".builtins.io.importing": """importdata""",
    ".builtins.io.printing": """fprintf""",
    ".builtins.io.scanning": """fscanf sscanf textread textscan""",
    ".builtins.pictures.files": """imfinfo imread imwrite""",
    ".builtins.pictures.filters": """fspecial imclose imdilate imerode imfilter imopen medfilt2
        strel""",
    ".builtins.pictures.geometry": """imcrop imresize imrotate padarray""",
    ".builtins.pictures.levels": """corr2 graythresh im2bw im2double im2gray im2single im2uint16
        im2uint8 imabsdiff imbinarize imcomplement immse ind2gray ind2rgb mat2gray mean2 rgb2gray
        std2""",
    ".builtins.pictures.regions": """bwareaopen bwconncomp bwlabel imfill labelmatrix
        regionprops""",
    ".builtins.stats.averages": """geomean harmmean iqr kurtosis mad mean median mode nanmean
        nanmedian nanstd nansum nanvar prctile quantile range rms skewness std sumsq var zscore""",
    ".builtins.stats.clusters": """kmeans nngenc""",
    ".builtins.stats.components": """pca pcacov princomp""",
    ".builtins.stats.correlation": """corr corrcoef cov mahal nancov pdist pdist2 squareform""",
    ".builtins.stats.distributions": """mvnpdf mvnrnd normcdf norminv normpdf""",
    ".builtins.stats.groups": """dummyvar grp2idx tabulate""",
    ".builtins.stats.hierarchy": """cluster clusterdata cophenet inconsistent linkage""",
    ".builtins.stats.normalizing": """normalize rescale""",
    ".builtins.stats.partitions": """crossvalind cvpartition test training""",
    ".builtins.stats.random": """datasample exprnd normrnd randi randint random randperm randsample
        unidrnd unifrnd""",
    ".builtins.stats.scoring": """classperf confusionmat perfcurve""",
    ".builtins.stats.streams": """randstream reset""",
    ".builtins.text.formatting": """base2dec bin2dec dec2base dec2bin dec2hex hex2dec int2str
        mat2str num2str sprintf""",
    ".builtins.text.patterns": """regexp regexpi regexprep""",
    ".builtins.text.quoted": """convertcharstostrings convertstringstochars isstring string
        strlength""",
    ".builtins.text.searching": """contains endswith findstr startswith strcmp strcmpi strfind
        strmatch strncmp strncmpi strrep""",
    ".builtins.text.strings": """blanks char deblank isletter isspace isstrprop lower newline setstr
        str2mat strcat strjoin strsplit strtok strtrim strvcat upper""",
    ".builtins.text.typed": """str2double str2num""",
    ".builtins.toolbox.internals": """alabel nncopy nncpy nncpyd nncpyi nndef nnfmc nnmaxr nnminr
        nnsumr plotmap tbp1 tbp2 tbp3 tbpx1 tbpx2 tbpx3 tlm1 tlm2 tlm3""",
    ".graphics.axes": """axes axis box cla daspect gca grid hold ishold subplot view xlim xtickangle
        xticklabels xticks ylim yticklabels yticks zlim""",
    ".graphics.charts": """area bar bar3 barh fill hist histogram patch pie""",
    ".graphics.colours": """autumn bone caxis clim colorbar colormap cool copper gray hot hsv jet
        lines parula pink spring summer winter""",
    ".graphics.guides": """rectangle xline yline""",
    ".graphics.images": """image imagesc imhist imshow""",
    ".graphics.labels": """gtext legend sgtitle subtitle suptitle text title xlabel ylabel
        zlabel""",
    ".graphics.letters": """plotchar""",
    ".graphics.lines": """comet errorbar ezplot fplot line loglog plot plot3 plotyy polar polarplot
        semilogx semilogy stairs stem stem3""",
    ".graphics.points": """gscatter quiver scatter scatter3""",
    ".graphics.properties": """set""",
    ".graphics.reading": """findobj get isgraphics ishandle ishghandle""",
    ".graphics.saving": """print saveas savefig""",
    ".graphics.statistics": """boxplot dendrogram histfit""",
    ".graphics.surfaces": """camlight clabel contour contour3 contourf lighting mesh meshc meshz
        pcolor surf surfc waterfall""",
    ".graphics.windows": """clf clg close delete errordlg figure gcf ginput helpdlg msgbox uiwait
        waitbar waitfor warndlg web""",
    ".language.calls": """feval func2str str2func""",
    ".language.joining": """cat horzcat vertcat""",
    ".language.operators": """bsxfun eq ge gt le lt minus mldivide mpower mrdivide mtimes ne plus
        power rdivide times transpose""",
    ".language.search": """addpath genpath rmpath""",
    ".language.values": """double logical""",
    ".language.workspace": """load""",
}
_OTHERS = {  # what else the package exports
    "..core.containers": """Handle Struct Unset unset""",
    "..files.sheets.reading": """xlsread""",
    "..layers.starting": """minmax""",
    "..objects.functions.performance": """mse""",
    ".builtins.algebra.factorizations": """abs_eig""",
    ".builtins.algebra.waves": """abs_fft abs_fft2""",
    ".builtins.arrays.making": """filled""",
    ".builtins.console.echo": """answers""",
    ".builtins.containers.classes": """class_""",
    ".builtins.elements.elementwise": """and_ not_ or_""",
    ".builtins.errors.catching": """caught""",
    ".builtins.errors.messages": """assert_""",
    ".builtins.stats.averages": """range_""",
    ".builtins.text.quoted": """add_text as_characters same_text""",
    ".builtins.text.searching": """endsWith startsWith""",
    ".builtins.toolbox.training": """draws_training like_matlab""",
    ".graphics.saving": """print_figure""",
    ".graphics.windows": """delete_drawn""",
    ".language.access": """content contents field fields member peek put put_each record remove""",
    ".language.arrival": """sliceable subscript switched whole""",
    ".language.assigning": """assign grown zeros_to_fill""",
    ".language.calls": """given optional_arguments outputs""",
    ".language.control": """Return columns either holds matches span through unsupported""",
    ".language.globals": """clear_all clear_functions clear_globals declare_global persistent shared
        unlink_globals use_globals""",
    ".language.indexing": """delete index""",
    ".language.joining": """cells""",
    ".language.own": """OwnFunctions""",
    ".language.search": """OnPath exist_file is_on_path""",
    ".language.sharing": """lazy_copy unshared""",
    ".language.subscripts": """among at between last""",
    ".language.supplied": """supplied""",
    ".language.values": """at_least column copy has_value item matrix needed operand row""",
    ".language.workspace": """Workspace existing load_all load_into load_matrices load_matrix
        load_native load_struct load_value load_variables""",
}
_DRAW_IF_ASKED = """newrb solverb tbp1 tbp2 tbp3 tbpx1 tbpx2 tbpx3 tlm1 tlm2 tlm3 train train_online
        trainbp trainbpa trainbpm trainbpx trainc trainelm trainlm trainlvq trainp trainpn trainsm
        trainwh"""

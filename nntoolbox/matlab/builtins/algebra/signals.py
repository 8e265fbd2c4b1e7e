"""Filtering, smoothing and interpolating sampled values."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ....core.checks import Matrix, Shape, count, scalar, vector
from ....core.containers import Value
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import array, mismatch, numeric, simple, with_dimensions
from ...registry import builtin
from ..arguments import Options, along, flat, plane, several

_PART = Options("full same valid", 2)
_METHOD = Options("linear nearest previous next spline pchip cubic extrap", 2, most=5)


@builtin("Algebra and fitting", results=2)
def filter(
    b: Value,
    a: Value,
    x: Value,
    state: Value | None = None,
    dim: Value | None = None,
    *,
    nargout: int = 1,
) -> Value | Results:
    """MATLAB's ``[y, state] = filter(b, a, x, state, dim)``: a difference equation, along a vector
    or down each column.

    >>> filter([[1, 1]], 1, [[1, 2, 3]])
    array([[1., 3., 5.]])
    """
    top, bottom = vector(numeric(b), "b"), vector(numeric(a), "a")
    if not len(top) or not len(bottom) or bottom[0] == 0:
        raise ValueError("filter needs coefficients, and a(1) must not be 0")
    signal, axis = along(numeric(x), dim)
    # Importing scipy.signal takes most of a second, which a moving average can do without.
    if len(bottom) == 1 and state is None and nargout < 2 and 0 < signal.size == signal.shape[axis]:
        averaged = np.convolve(signal.ravel(), top / bottom[0])[: signal.size]
        return simple(averaged.reshape(signal.shape))
    from scipy.signal import lfilter

    columns = np.moveaxis(signal, axis, 0)
    start = np.zeros((max(len(top), len(bottom)) - 1, *columns.shape[1:]))
    if state is not None and numeric(state).size:
        given = numeric(state)
        start += with_dimensions(given.ravel() if given.size == len(start) else given, start.ndim)
    y, end = lfilter(top, bottom, columns, 0, start) if signal.size else (columns.copy(), start)
    return several([np.moveaxis(y, 0, axis), end], nargout)


def _part_of(full: Matrix, a: Shape, b: Shape, part: Value) -> Matrix:
    word = _PART.word(part)
    if word == "same":
        return full[tuple(slice(n // 2, n // 2 + m) for m, n in zip(a, b))]
    return full[tuple(slice(n - 1, m) for m, n in zip(a, b))] if word == "valid" else full


@builtin("Algebra and fitting", check=_PART, gives="array", role="computes")
def conv(a: Value, b: Value, part: Value = "full") -> Value:
    """MATLAB's ``conv(a, b)``: the convolution of two vectors; a column if the longer is one.
    'same' and 'valid' give its middle, turned as a is.

    >>> conv([[1, 1]], [[1, 2]])
    array([[1., 3., 2.]])
    """
    u, v = vector(numeric(a), "a"), vector(numeric(b), "b")
    if not len(u) or not len(v):
        raise ValueError("conv needs two vectors that are not empty")
    result = _part_of(np.convolve(u, v), u.shape, v.shape, part)[np.newaxis]
    model = b if _PART.word(part) == "full" and len(v) >= len(u) else a
    return simple(result.T if len(numeric(model)) > 1 else result)


@builtin("Algebra and fitting", check=_PART)
def conv2(A: Value, B: Value, part: Value = "full") -> Value:
    """MATLAB's ``conv2(A, B)``, with 'same' or 'valid': the convolution of two matrices.

    >>> conv2([[1, 2], [3, 4]], [[1, 1]], 'valid')
    array([[3.],
           [7.]])
    """
    if not isinstance(part, str):
        raise Unsupported("conv2(u, v, A) is not supported; write conv2(A, u(:)*v(:).')")
    a, b = plane(A, "conv2"), plane(B, "conv2")
    # SciPy pads with zeros, and 0 times NaN or Inf would spoil sums that they are no part of.
    small, large = sorted((a, b), key=np.size)
    full = np.zeros(np.maximum(np.add(a.shape, b.shape) - 1, np.maximum(a.shape, b.shape)))
    with np.errstate(invalid="ignore"):
        for (row, column), weight in np.ndenumerate(small):
            full[row : row + len(large), column : column + large.shape[1]] += weight * large
    return simple(_part_of(full, a.shape, b.shape, part))


def _moving_means(a: Matrix, before: int, after: int) -> Matrix:
    """Down the first axis. A running sum would lose digits, and carry NaN to the end."""
    if not (n := len(a)):
        return a.copy()
    before, after, k = min(before, n - 1), min(after, n - 1), np.arange(n)
    padded = np.pad(a, [(before, after)] + [(0, 0)] * (a.ndim - 1))
    sums = np.einsum("...k->...", sliding_window_view(padded, before + after + 1, axis=0))
    counts = np.minimum(k, before) + np.minimum(k[::-1], after) + 1
    return sums / with_dimensions(counts, a.ndim)


@builtin("Algebra and fitting")
def smooth(y: Value, span: Value = 5) -> Value:
    """MATLAB's ``smooth(y, span)``: the moving average, as a column, over a span that shrinks
    toward the ends.

    >>> smooth([[0, 3, 3]], 3)
    array([[0.],
           [2.],
           [3.]])
    """
    values = flat(y)
    is_plain = not isinstance(span, str) and numeric(span).size == 1
    if not is_plain or np.isnan(values).any():
        raise Unsupported("smooth supports only smooth(y) and smooth(y, span), without NaN")
    width = scalar(span, "the span")
    half = int((math.ceil(width * len(values)) if width < 1 else width) - 1) // 2
    half = max(min(half, (len(values) - 1) // 2), 0)
    means = _moving_means(values, half, half)
    with np.errstate(invalid="ignore"):
        for way in (1, -1):
            means[::way][:half] = values[::way][: 2 * half].cumsum()[::2] / range(1, 2 * half, 2)
    return simple(means.reshape(-1, 1))


def _interpolated(knots: Matrix, values: Matrix, at: Matrix, method: str) -> Matrix:
    """A row of values for each point, also outside the knots."""
    from scipy.interpolate import CubicSpline, PchipInterpolator

    if method in ("spline", "pchip", "cubic"):
        if not np.isfinite(values).all():
            raise Unsupported(f"NaN or Inf among the values is not supported with '{method}'")
        return (CubicSpline if method == "spline" else PchipInterpolator)(knots, values)(at)
    left = np.clip(np.searchsorted(knots, at, "right") - 1, 0, len(knots) - 2)
    share = ((at - knots[left]) / (knots[left + 1] - knots[left]))[:, np.newaxis]
    low, high = values[left], values[left + 1]
    if method == "nearest":
        return np.where(share < 0.5, low, high)
    if method == "previous":
        return np.where(share < 0, np.nan, np.where(share < 1, low, high))
    if method == "next":
        return np.where(share > 1, np.nan, np.where(share > 0, high, low))
    with np.errstate(invalid="ignore"):
        return np.where(share == 0, low, np.where(share == 1, high, low + share * (high - low)))


@builtin("Algebra and fitting", check=_METHOD)
def interp1(x: Value, y: Value, *more: Value) -> Value:
    """MATLAB's ``interp1(x, y, at, method, outside)`` and ``interp1(y, at)``: the values between
    the points, for a vector y or each of its columns. The method is 'linear', 'nearest',
    'previous', 'next', 'spline' or 'pchip' ('cubic'). Outside x the last two go on and the others
    give NaN, unless ``outside`` is 'extrap' or a number.

    >>> interp1([[0, 2]], [[0, 10]], [[1, 3]])
    array([[ 5., nan]])
    """
    if not more or isinstance(more[0], str):
        x, y, more = (
            np.arange(1.0, (len(numeric(x)) if len(numeric(x)) > 1 else numeric(x).size) + 1),
            x,
            (y, *more),
        )
    words, outside = _METHOD.split([arg for arg in more[1:] if array(arg).size], 1)
    method = next((word for word in words if word != "extrap"), "linear")
    knots, values, at = vector(numeric(x), "x"), plane(y, "interp1"), numeric(more[0])
    values = values.T if len(values) == 1 else values
    if (
        len(knots) != len(values)
        or len(np.unique(knots)) != len(knots)
        or len(knots) < 2
        or not np.isfinite(knots).all()
    ):
        raise ValueError("interp1 needs two or more finite x, none twice, and one y for each")
    order, points = np.argsort(knots), flat(at)
    result = _interpolated(knots[order], values[order], points, method)
    if outside or not ("extrap" in words or method in ("spline", "pchip", "cubic")):
        beyond = (points < knots.min()) | (points > knots.max())
        result[beyond] = scalar(outside[0], "the value outside") if outside else np.nan
    result[np.isnan(points)] = np.nan
    if values.shape[1] > 1 and at.ndim == 2 and 1 in at.shape:
        return simple(result)
    return simple(result.reshape((*at.shape, values.shape[1]), order="F"))


def _one_curve(y: Value, function: str) -> Matrix:
    if numeric(y).size not in numeric(y).shape:
        raise Unsupported(f"{function} of a matrix is not supported; give it one row at a time")
    return flat(y)


@builtin("Algebra and fitting")
def spline(x: Value, y: Value, at: Value) -> Value:
    """MATLAB's ``spline(x, y, at)``: ``interp1(x, y, at, 'spline')``, for a vector y.

    >>> spline([[0, 1, 2]], [[0, 1, 4]], [[0.5, 3]]).round(9)
    array([[0.25, 9.  ]])
    """
    if numeric(y).size == numeric(x).size + 2:
        raise Unsupported("spline with end slopes is not supported; give one y for each x")
    return interp1(x, _one_curve(y, "spline"), at, "spline")


@builtin("Algebra and fitting")
def pchip(x: Value, y: Value, at: Value) -> Value:
    """MATLAB's ``pchip(x, y, at)``: ``interp1(x, y, at, 'pchip')``, for a vector y.

    >>> pchip([[0, 1, 2]], [[0, 1, 1]], [[0.5, 1.5]])
    array([[0.6875, 1.    ]])
    """
    return interp1(x, _one_curve(y, "pchip"), at, "pchip")


@builtin("Algebra and fitting", results=2)
def gradient(
    F: Value, hx: Value = 1, hy: Value | None = None, *, nargout: int = 1
) -> Value | Results:
    """MATLAB's ``gradient(f, h)``, ``[Fx, Fy] = gradient(F, hx, hy)``: slopes by central
    differences, along the rows and then down the columns. h is a spacing or the points.

    >>> gradient([[1, 4, 9]])
    array([[3., 4., 5.]])
    """
    if (f := numeric(F)).ndim > 2:
        raise Unsupported("gradient in more than two dimensions is not supported")

    def slope(axis: int, h: Value) -> Matrix:
        n, spacing = f.shape[axis], flat(h)
        if len(spacing) not in (1, n):
            raise mismatch("gradient", f, numeric(h))
        if n < 2:
            return np.zeros(f.shape)
        before, after = np.maximum(np.arange(n) - 1, 0), np.minimum(np.arange(n) + 1, n - 1)
        steps = (
            spacing * (after - before) if len(spacing) == 1 else spacing[after] - spacing[before]
        )
        return (f.take(after, axis) - f.take(before, axis)) / np.expand_dims(steps, 1 - axis)

    if 1 in f.shape:
        return several([slope(int(len(f) == 1), hx)], nargout)
    if nargout <= 1:
        return simple(slope(1, hx))
    return several([slope(1, hx), slope(0, hx if hy is None else hy)], nargout)


@builtin("Algebra and fitting")
def movmean(A: Value, window: Value, dim: Value | None = None) -> Value:
    """MATLAB's ``movmean(A, k, dim)``, ``movmean(A, [before after])``: moving averages by column,
    over a window that is cut off at the ends.

    >>> movmean([[0, 3, 3, 6]], 3)
    array([[1.5, 2. , 4. , 4.5]])
    """
    if isinstance(dim, str):
        raise Unsupported(f"the option '{dim}' of movmean is not supported")
    a, axis = along(numeric(A), dim)
    if numeric(window).size == 2:
        before, after = (count(n, "the window") for n in flat(window))
    else:
        before, after = count(window, "the window", 1) // 2, (count(window, "the window") - 1) // 2
    return simple(np.moveaxis(_moving_means(np.moveaxis(a, axis, 0), before, after), 0, axis))


_GRID_METHOD = Options("linear nearest spline", 5)


@builtin("Algebra and fitting", check=_GRID_METHOD)
def interp2(X: Value, Y: Value, Z: Value, Xq: Value, Yq: Value, method: Value = "linear") -> Value:
    """MATLAB's ``interp2(X, Y, Z, Xq, Yq, method)``: values between the points of a grid, given as
    vectors or by meshgrid. The method is 'linear' or 'nearest', with NaN outside, or 'spline'.

    >>> interp2([[0, 1]], [[0, 1]], [[0, 2], [4, 6]], [[0.5, 2]], 0.5)
    array([[ 3., nan]])
    """
    word, z = _GRID_METHOD.word(method), plane(Z, "interp2")
    x, y = plane(X, "interp2"), plane(Y, "interp2")
    if x.shape == y.shape == z.shape and (x == x[:1]).all() and (y == y[:, :1]).all():
        x, y = x[:1], y[:, :1]
    if (y.size, x.size) != z.shape:
        raise ValueError("interp2 needs a grid as meshgrid makes it, or its two vectors")
    x, y = x.ravel(), y.ravel()
    if any(len(np.unique(k)) < max(len(k), 2) or not np.isfinite(k).all() for k in (x, y)):
        raise ValueError("interp2 needs two or more finite X and Y, none twice")
    z, knots = z[np.ix_(np.argsort(y), np.argsort(x))], (np.sort(y), np.sort(x))
    at = np.stack(np.broadcast_arrays(numeric(Yq), numeric(Xq)), -1)
    known, result = np.isfinite(at).all(-1), np.full(at.shape[:-1], np.nan)
    if known.any():
        result[known] = _on_grid(knots, z, at[known], word)
    return simple(result)


def _on_grid(knots: tuple[Matrix, Matrix], z: Matrix, at: Matrix, method: str) -> Matrix:
    """A value for each row (y, x) of ``at``."""
    from scipy.interpolate import RectBivariateSpline, interpn

    if method == "spline":
        if not np.isfinite(z).all():
            raise Unsupported("NaN or Inf among the values is not supported with 'spline'")
        box = [end([*k[[0, -1]], end(q)]) for k, q in zip(knots, at.T) for end in (np.min, np.max)]
        kx, ky = (min(len(k) - 1, 3) for k in knots)
        return RectBivariateSpline(*knots, z, bbox=box, kx=kx, ky=ky).ev(*at.T)
    if method == "nearest":  # in a mirror, since SciPy rounds halves down
        return interpn([-k for k in knots], z, -at, "nearest", bounds_error=False)
    result: Matrix = interpn(knots, np.where(np.isfinite(z), z, 0), at, bounds_error=False)
    for odd, places in ((np.nan, np.isnan(z)), (np.inf, z == np.inf), (-np.inf, z == -np.inf)):
        if places.any():  # it counts only where its weight is not 0
            with np.errstate(invalid="ignore"):
                result[interpn(knots, 1.0 * places, at, bounds_error=False) > 0] += odd
    return result


@builtin("Algebra and fitting", check=_PART)
def filter2(h: Value, X: Value, part: Value = "same") -> Value:
    """MATLAB's ``filter2(h, X)``, with 'full' or 'valid': ``conv2`` with h turned half round.

    >>> filter2([[1, 2]], [[1, 1, 1]], 'valid')
    array([[3., 3.]])
    """
    return conv2(X, plane(h, "filter2")[::-1, ::-1], part)


_SCALING = Options("none biased unbiased coeff normalized")


@builtin("Algebra and fitting", results=2, check=_SCALING)
def xcorr(x: Value, *rest: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[r, lags] = xcorr(x, y, most, scaling)`` of vectors: the sums of x(n + lag)*y(n).
    Each of y, ``most`` and the scaling ('biased', 'unbiased' or 'coeff') may be left out.

    >>> xcorr([[1, 2]])
    array([[2., 5., 2.]])
    """
    words, numbers = _SCALING.split(rest, 2)
    limit = numbers.pop() if numbers and numeric(numbers[-1]).size == 1 else None
    if len(numbers) > 1 or any(min(plane(v, "xcorr").shape) != 1 for v in (x, *numbers)):
        raise Unsupported("xcorr of matrices is not supported; give it one or two vectors")
    a, b = flat(x), flat([x, *numbers][-1])
    length, scaling = max(len(a), len(b)), [*words, "none"][0]
    if scaling != "none" and len(a) != len(b):
        raise ValueError(f"xcorr with '{scaling}' needs two vectors of one length")
    most = length - 1 if limit is None else count(limit, "the largest lag")
    lags = np.arange(-most, most + 1)
    sums = np.pad(np.correlate(a, b, "full"), most)[lags + most + len(b) - 1]
    if scaling in ("coeff", "normalized"):
        sums = sums / np.sqrt((a @ a) * (b @ b))
    elif scaling != "none":
        sums = sums / (length if scaling == "biased" else np.maximum(length - abs(lags), 1))
    shape = (1, -1) if len(numeric(x)) == 1 else (-1, 1)
    return several([sums.reshape(shape), 1.0 * lags[np.newaxis]], nargout)

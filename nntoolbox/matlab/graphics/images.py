"""A matrix or a picture, drawn as coloured squares."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import Matrix, count, describe, vector
from ...core.containers import Value
from ...plots.canvas.figures import pyplot
from ...results import Results
from ..builtins.arguments import Options, pairs_of, several
from ..builtins.pictures.files import imread
from ..builtins.pictures.levels import (
    black_and_white,
    colours_of,
    fractions,
    histogram_of,
    picture,
    pixels,
)
from ..language.values import array, widened
from .arguments import known_pairs, split_pairs
from .colours import colour_map
from .handles import handles
from .properties import finish
from .targets import next_axes, select_axes

if TYPE_CHECKING:
    from matplotlib.image import AxesImage

_draws = picture(quiet=True, draws=True, check=known_pairs(), gives="drawn")
_SHOWING = Options("Border DisplayRange InitialMagnification Parent fit tight loose notruesize")


def _span(centres: Matrix, cells: int) -> tuple[float, float]:
    half = (centres[-1] - centres[0]) / (cells - 1) / 2 if cells > 1 else 0
    return centres[0] - (half or 0.5), centres[-1] + (half or 0.5)


def _drawn(data: Sequence[Value], is_indexed: bool = False) -> "AxesImage":
    """From ``(A, limits)`` or ``(x, y, A, limits)``."""
    if len(data) < 3:
        data = [*(np.array([1, n]) for n in array(data[0]).shape[1::-1]), *data]
    a, ax = pixels(data[2]), next_axes()
    if a.shape[2:] not in ((), (3,)):
        raise ValueError(f"the picture is {describe(a.shape)}, but must be m x n or m x n x 3")
    if a.ndim > 2:
        a = a if a.dtype == np.uint8 else fractions(data[2]).clip(0, 1)
    left, right = _span(vector(data[0], "x"), a.shape[1])
    top, bottom = _span(vector(data[1], "y"), len(a))
    extent = left, right, bottom, top
    drawn = ax.imshow(a, colour_map(ax), aspect="auto", extent=extent)
    if is_indexed and a.ndim == 2:
        first = (a.dtype.kind == "f") - 1e-6  # just below, so that rounding picks no other row
        drawn.callbacks.connect("changed", lambda _: drawn.set_clim(first, first + drawn.cmap.N))
        drawn.changed()  # and again at each new map
        drawn.set_interpolation_stage("rgba")  # the mean of two indices is no colour between them
    if data[3:]:
        drawn.set_clim(*vector(data[3], "the limits"))
    pyplot().sci(drawn)
    return drawn


@_draws
def imagesc(*args: Value) -> Value:
    """MATLAB's ``imagesc(A)``, ``imagesc(x, y, A, [low high])``: scaled to the colour map.

    >>> h = imagesc([[1, 2]])
    >>> matlab.xlim()
    array([[0.5, 2.5]])
    """
    data, pairs = split_pairs(select_axes(args))
    return finish([_drawn(data)], pairs)


@_draws
def image(first: Value, *more: Value) -> Value:
    """MATLAB's ``image(A)``, ``image(x, y, A)``: A holds rows of the colour map, or is RGB.

    >>> h = image([[1, 64]])
    """
    data, pairs = split_pairs(select_axes([first, *more]))
    return finish([_drawn(data, is_indexed=True)], pairs)


@picture(quiet=True, draws=True, check=_SHOWING, gives="drawn")
def imshow(A: Value, *options: Value) -> Value:
    """MATLAB's ``imshow(I)``, ``imshow(I, [low high])``, ``imshow(I, [])``, ``imshow(X, map)`` and
    ``imshow(file)``: with square pixels and no axes.

    >>> h = imshow([[0, 0.5, 1]])
    """
    rest = [x for x in options if not (isinstance(x, str) and x.lower() == "notruesize")]
    if isinstance(A, str):
        A, colours = imread(A, nargout=2)  # type: ignore[misc, str-unpack]
        rest = [colours, *rest] if array(colours).size else rest
    second = rest.pop(0) if len(rest) % 2 else None
    named = {_SHOWING.word(name): value for name, value in pairs_of(rest, "imshow")}
    select_axes([named["parent"]] if "parent" in named else [])
    given = named.get("displayrange", second)
    limits = widened(black_and_white(pixels(A).dtype) if given is None else given)
    if limits.shape[1:] == (3,):
        drawn = _drawn([colours_of(A, limits)])
    else:
        drawn = _drawn([A, limits] if limits.size else [A])
    drawn.set_cmap("gray")
    drawn.axes.set_aspect("equal")
    drawn.axes.set_axis_off()
    return handles([drawn])


@picture(results=2, counts_zero=True, draws=True, gives="matrix matrix")
def imhist(A: Value, bins: Value | None = None, *, nargout: int = 1) -> Value | Results | None:
    """MATLAB's ``[counts, levels] = imhist(I, n)``, each (n, 1). With no result, it draws them.

    >>> imhist([[0, 0.9, 1]], 2).T
    array([[1., 2.]])
    """
    dtype = pixels(A).dtype
    n = (2 if dtype.kind == "b" else 256) if bins is None else count(bins, "n", 2)
    counts, levels = histogram_of(A, n), np.linspace(*black_and_white(dtype), n)
    if nargout:
        return several([counts[:, np.newaxis], levels[:, np.newaxis]], nargout)
    ax = next_axes()
    ax.vlines(levels, 0, counts)
    ax.set_ylim(bottom=0)
    return None

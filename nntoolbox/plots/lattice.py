"""A map's neurons as cells in a plane, and the links between neighbours."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core.checks import Matrix
from .canvas.text import label

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SLATE, _EDGE = (0.4, 0.4, 0.6), (0.75, 0.75, 0.75)
_THIRD = math.sqrt(0.75) / 3  # of the distance between hexagonal rows
_TURN = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_CELLS = {  # a cell's corners, and the width of a link
    "gridtop": (np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) / 2, 1.0),
    "hextop": (
        np.array([[1, 1], [0, 2], [-1, 1], [-1, -1], [0, -2], [1, -1]]) * [0.5, _THIRD],
        2 * _THIRD,
    ),
}
_CIRCLES = 0.25 * np.column_stack([np.cos(_TURN), np.sin(_TURN)]), 0.2
_MOST_TEXTS = 400  # beyond this, counts are drawn as shapes, which is far quicker


class Lattice(NamedTuple):
    centres: Matrix  # (S, 2)
    corners: Matrix  # of a cell, about its centre
    link_width: float
    plane: np.ndarray  # (S,) which plane holds each neuron

    @classmethod
    def of(cls, positions: Matrix, topology: str, per_plane: int) -> "Lattice":
        """The planes of a map with more than two dimensions lie side by side."""
        centres = in_plane(positions.T)
        plane = np.arange(len(centres)) // per_plane
        centres[:, 0] += plane * (np.ptp(centres[:, 0]) + 2)
        return cls(centres, *_CELLS.get(topology, _CIRCLES), plane)

    def cells(self, scale: ArrayLike = 1) -> Matrix:
        return self.centres[:, np.newaxis] + np.reshape(scale, (-1, 1, 1)) * self.corners

    @property
    def extent(self) -> Matrix:
        return np.ptp(self.centres, axis=0) + 1.5


def in_plane(points: Matrix) -> Matrix:
    """The first two columns, with zeros for any that is missing."""
    return np.pad(points[:, :2], [(0, 0), (0, 2)])[:, :2]


def _shares(values: Matrix) -> Matrix:
    """Scaled onto 0 to 1, or 0.5 if all are equal."""
    known = values[np.isfinite(values)]
    if not (known.size and np.ptp(known)):
        return np.where(np.isfinite(values), 0.5, np.nan)
    return (values - known.min()) / np.ptp(known)


def _heat(v: Matrix) -> Matrix:
    """From black through red to yellow, and grey for NaN."""
    colors = np.column_stack([2 * v, 2 * v - 1, np.zeros_like(v)]).clip(0, 1)
    return np.where(np.isfinite(v)[:, np.newaxis], colors, _EDGE)


def _fill(ax: "Axes", shapes: Matrix, colors: Matrix | Sequence[float] | str) -> None:
    from matplotlib.collections import PolyCollection

    width = min(0.8, 8 / math.sqrt(len(shapes) + 1))
    ax.add_collection(PolyCollection(shapes, facecolors=colors, edgecolors=_EDGE, lw=width))  # type: ignore[arg-type]


def _join(ax: "Axes", ends: Matrix) -> None:
    from matplotlib.collections import LineCollection

    width = min(1.2, 20 / math.sqrt(len(ends) + 1))
    ax.add_collection(LineCollection(ends, colors="red", lw=width, zorder=2))  # type: ignore[arg-type]


def _frame(ax: "Axes", centres: Matrix, title: str) -> None:
    (left, bottom), (right, top) = centres.min(axis=0) - 0.75, centres.max(axis=0) + 0.75
    ax.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")
    ax.locator_params(integer=True, min_n_ticks=1)
    label(ax, title, "", "")


def draw_topology(ax: "Axes", lattice: Lattice) -> None:
    _fill(ax, lattice.cells(), _SLATE)
    _frame(ax, lattice.centres, "SOM Topology")


def draw_links(ax: "Axes", lattice: Lattice, links: np.ndarray, lengths: Matrix | None) -> None:
    """A rhombus on each pair of neurons: white, or the darker the greater its length."""
    shown = np.flatnonzero(np.equal(*lattice.plane[links.T]))
    first, second = lattice.centres[links[shown].T]
    middle, along = (first + second) / 2, second - first
    normal = along[:, ::-1] * [1, -1] / np.hypot(*along.T)[:, np.newaxis]
    across = normal * lattice.link_width / 2
    rhombi = np.stack([first, middle + across, second, middle - across], axis=1)
    order = np.argsort(-np.hypot(*along.T).round(6), kind="stable")  # diagonals lie beneath
    _fill(
        ax, rhombi[order], "white" if lengths is None else _heat(1 - _shares(lengths))[shown[order]]
    )
    _join(ax, np.stack([middle - along / 6, middle + along / 6], axis=1))
    _fill(ax, lattice.cells(0.3), _SLATE)
    subject = "Connections" if lengths is None else "Weight Distances"
    _frame(ax, lattice.centres, f"SOM Neighbor {subject}")


def draw_hits(ax: "Axes", lattice: Lattice, hits: Matrix) -> None:
    from matplotlib.patheffects import withStroke

    scales = np.sqrt(hits / max(hits.max(), 1))
    _fill(ax, lattice.cells(), "white")
    _fill(ax, lattice.cells(scales)[hits > 0], _SLATE)
    _frame(ax, lattice.centres, "Hits")
    words, width = [f"{n:.0f}" for n in hits], np.ptp(lattice.corners[:, 0])
    points = 72 * 0.85 / ax.figure.dpi * (ax.figure.bbox.size / lattice.extent).min()  # of a unit
    size = min(width * min(0.45, 1.2 / max(map(len, words))), 12 / points)  # in the data
    is_covered = scales * width > size * np.maximum(0.7 * np.char.str_len(words), 1.1)
    colors = np.where(is_covered, "white", "black").tolist()
    if len(hits) > _MOST_TEXTS:
        return _outline(ax, lattice.centres, words, colors, size)
    for (x, y), word, color in zip(lattice.centres, words, colors):
        text = ax.text(x, y, word, c=color, size=points * size, ha="center", va="center_baseline")
        if color == "black":  # it may lie across a small slate cell
            text.set_path_effects([withStroke(linewidth=2, foreground="white")])


def _outline(ax: "Axes", places: Matrix, words: list[str], colors: list[str], size: float) -> None:
    from matplotlib.collections import PathCollection
    from matplotlib.textpath import TextPath
    from matplotlib.transforms import Affine2D

    shapes = {word: TextPath((-0.32 * len(word), -0.36), word, size=1) for word in {*words}}
    paths = [
        shapes[word].transformed(Affine2D().scale(size).translate(*place))
        for word, place in zip(words, places)
    ]
    ax.add_collection(PathCollection(paths, facecolors=colors, lw=0), autolim=False)


def draw_planes(panels: Sequence["Axes"], lattice: Lattice, W: Matrix) -> None:
    """Each column of W in its panel; or, given one panel for several, all of them in that."""
    colors, R = [_heat(_shares(column)) for column in W.T], W.shape[1]
    if len(panels) == R:
        for number, (ax, own) in enumerate(zip(panels, colors), 1):
            _fill(ax, lattice.cells(), own)
            _frame(ax, lattice.centres, f"Weights from Input {number}")
        return
    (ax,), across = panels, math.ceil(math.sqrt(R))
    shifts = np.column_stack(np.divmod(np.arange(R), across)[::-1]) * lattice.extent * [1, -1]
    centres = (shifts[:, np.newaxis] + lattice.centres).reshape(-1, 2)
    _fill(ax, lattice._replace(centres=centres).cells(), np.vstack(colors))
    _frame(ax, centres, f"Weights from Inputs 1 to {R}, {across} in a Row")
    ax.set_axis_off()


def draw_positions(ax: "Axes", W: Matrix, links: np.ndarray, P: Matrix) -> None:
    points = in_plane(W)
    ax.plot(*in_plane(P.T).T, ".", color=(0, 0.75, 0), ms=6 if P.shape[1] < 2000 else 2, zorder=1)
    _join(ax, points[links])
    ax.plot(*points.T, "o", color=_SLATE, ms=min(7, 100 / math.sqrt(len(W))), zorder=3)
    ax.set_aspect("equal", adjustable="datalim")
    label(ax, "SOM Weight Positions", "Weight 1", "Weight 2")

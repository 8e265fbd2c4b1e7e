"""Surfaces seen from straight above, where the highest shows at each point.

matplotlib has no depth buffer: it paints one whole surface over another. So each is cut down to
where it is higher than those before it.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ...core.checks import Matrix
from .handles import notes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.path import Path
    from matplotlib.transforms import Transform
    from mpl_toolkits.mplot3d import Axes3D


def _heights(surface: Sequence[Matrix], x: Matrix, y: Matrix) -> Matrix:
    """At these points; NaN where it does not reach."""
    if np.array_equal(surface[0], x) and np.array_equal(surface[1], y):
        return surface[2]
    from scipy.interpolate import griddata

    across, down, up = (coordinate.ravel() for coordinate in surface)
    return griddata((across, down), up, (x, y), rescale=True)


def _where_highest(surface: Sequence[Matrix], earlier: list[Sequence[Matrix]]) -> "Path":
    from contourpy import contour_generator
    from matplotlib.path import Path

    x, y, z = surface
    lead = z - np.fmax.reduce([_heights(other, x, y) for other in earlier])
    lead = np.nan_to_num(lead, nan=np.abs(np.nan_to_num(lead)).max() or 1)
    pieces = contour_generator(x, y, lead, fill_type="OuterCode").filled(-1e-300, np.inf)
    outlines = [Path(points, codes) for points, codes in zip(*pieces)]  # type: ignore[arg-type]
    return Path.make_compound_path(*outlines or [Path([[x[0, 0], y[0, 0]]] * 3)])


def _ground(ax: "Axes3D") -> "Transform":
    """From x and y to the screen. It is worked out at each use, as the limits may change."""
    from matplotlib.transforms import Affine2DBase

    class Ground(Affine2DBase):
        pass_through = True  # tell what depends on it of every change in the layout

        def get_matrix(self) -> Matrix:
            flat = ax.get_proj()[np.ix_([0, 1, 3], [0, 1, 3])]
            return ax.transData.get_affine().get_matrix() @ (flat / flat[2, 2])

    (ground := Ground()).set_children(ax.transData)
    return ground


def _face_the_viewer(ax: "Axes3D") -> bool:
    """Give 3-D axes a flat look if they are seen from above, or take it away. True if they are."""
    is_above = ax.elev == 90
    if is_above == ax.computed_zorder:
        ax.computed_zorder = not is_above
        ax.set_proj_type("ortho" if is_above else "persp")
        ax.set_box_aspect(None, zoom=1.3 if is_above else 1)
        ax.zaxis.set_tick_params(label1On=not is_above, tick1On=not is_above)
        ax.zaxis.label.set_visible(not is_above)
    return bool(is_above)


def show_the_highest(ax: "Axes") -> None:
    """Call it when the view changes, or a surface is added."""
    from matplotlib.transforms import TransformedBbox

    space: Axes3D | None = ax if ax.name == "3d" else None
    is_above = space is None or _face_the_viewer(space)
    earlier: list[Sequence[Matrix]] = []
    for drawn in ax.collections:
        if (surface := notes(drawn).surface) is None:
            continue
        if is_above:
            place = _ground(space) if space else ax.transData
            drawn.set_zorder(0)  # under any points and curves
            drawn.set_clip_box(TransformedBbox(space.xy_viewLim, place) if space else ax.bbox)
            if earlier and drawn.get_clip_path() is None:
                drawn.set_clip_path(_where_highest(surface, earlier), place)
        else:
            drawn.set(clip_path=None, clip_box=ax.bbox)
        earlier.append(surface)

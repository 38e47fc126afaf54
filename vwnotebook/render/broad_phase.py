"""Sparing picking the triangles of a large mesh that are far from the pixel."""

import numpy as np

from ..drawlist.draw_item import Drawn
from ..drawlist.render_view import Shot
from ..geometry.algorithms.bvh import Hierarchy
from ..transforms import Array

_MANY_TRIANGLES = 20_000  # from which picking gains by a hierarchy
_PICKS_BEFORE = 3  # before one is built, since building it takes about as long as that many


def near_ray(shot: Shot, drawn: Drawn, x: int, y: int) -> tuple[Drawn, Array | None]:
    """Of a large shape that is often picked, the triangles near a pixel, and which those are."""
    surface = drawn.surface
    if (
        len(surface.triangles) < _MANY_TRIANGLES
        or drawn.custom
        or drawn.layout
        or len(surface.lines)
        or len(surface.points)
    ):
        return drawn, None
    picks = surface.derived["picks"] = surface.derived.get("picks", 0) + 1
    to_window = (
        shot.viewport_matrix
        @ shot.projection_matrix
        @ shot.view_matrix
        @ shot.placements.matrices[drawn.placement]
    )
    if picks <= _PICKS_BEFORE or not np.linalg.det(to_window):
        return drawn, None
    if "hierarchy" not in surface.derived:
        surface.derived["hierarchy"] = Hierarchy(surface.positions[surface.triangles].astype(float))
    ends = (
        np.linalg.inv(to_window)
        @ np.array(
            [(x + 0.5, y + 0.5, 0, 1), (x + 0.5, y + 0.5, 1, 1), (x + 0.51, y + 0.51, 1, 1)]
        ).T
    )
    near, far, beside = (ends[:3] / ends[3]).T  # the rasteriser snaps corners by less than that
    ids = surface.derived["hierarchy"].candidates(near, far - near, np.linalg.norm(beside - far))
    own = np.arange(3 * len(ids), dtype=np.int32).reshape(-1, 3)
    return drawn._replace(
        surface=surface.with_vertices(surface.triangles[ids].ravel(), triangles=own, face_of=None)
    ), ids

"""Sparing picking the triangles of a large mesh that are far from the pixel."""

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..geometry.algorithms.bvh import BVH
from ..transforms import Array

_MANY_TRIANGLES = 20_000  # from which picking gains by a hierarchy
_PICKS_BEFORE = 3  # before one is built, since building it takes about as long as that many


def near_ray(
    render_view: RenderView, item: DrawItem, x: int, y: int
) -> tuple[DrawItem, Array | None]:
    """Of a large shape that is often picked, the triangles near a pixel, and which those are."""
    mesh_data = item.mesh_data
    if (
        len(mesh_data.triangles) < _MANY_TRIANGLES
        or item.custom
        or item.instances
        or len(mesh_data.lines)
        or len(mesh_data.points)
    ):
        return item, None
    picks = mesh_data.cache["picks"] = mesh_data.cache.get("picks", int) + 1
    to_window = (
        render_view.viewport_matrix
        @ render_view.projection_matrix
        @ render_view.view_matrix
        @ render_view.placements.matrices[item.placement]
    )
    if picks <= _PICKS_BEFORE or not np.linalg.det(to_window):
        return item, None
    if "hierarchy" not in mesh_data.cache:
        mesh_data.cache["hierarchy"] = BVH(mesh_data.positions[mesh_data.triangles].astype(float))
    ends = (
        np.linalg.inv(to_window)
        @ np.array(
            [(x + 0.5, y + 0.5, 0, 1), (x + 0.5, y + 0.5, 1, 1), (x + 0.51, y + 0.51, 1, 1)]
        ).T
    )
    near, far, beside = (ends[:3] / ends[3]).T  # the rasteriser snaps corners by less than that
    ids = mesh_data.cache["hierarchy"].candidates(near, far - near, np.linalg.norm(beside - far))
    own = np.arange(3 * len(ids), dtype=np.int32).reshape(-1, 3)
    return item._replace(
        mesh_data=mesh_data.with_vertices(
            mesh_data.triangles[ids].ravel(), triangles=own, face_of=None
        )
    ), ids

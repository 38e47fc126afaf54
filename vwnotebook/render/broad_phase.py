"""The broad phase of picking, which skips the triangles of a large mesh that miss the pixel."""

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..geometry.algorithms.bvh import BVH
from ..transforms import Array

_MIN_TRIANGLES = 20_000  # With fewer, picking gains nothing from a BVH.
_MAX_PICKS_WITHOUT_BVH = 3  # Building a BVH takes about as long as this many picks.
_SNAP_MARGIN = 0.01  # The rasteriser snaps a vertex by less than this many pixels.


def narrow_to_pixel(
    render_view: RenderView, item: DrawItem, x: int, y: int
) -> tuple[DrawItem, Array | None]:
    """Return an item with only the triangles near a pixel, and their indices in the whole mesh.

    Only a large mesh that is picked often is narrowed. Any other item is returned with None.
    Each call on a large mesh counts as a pick, and the mesh's cache keeps that count and the BVH.
    """
    if not _can_use_bvh(item):
        return item, None
    mesh_data = item.mesh_data
    pick_count = mesh_data.cache.get("pick count", lambda: 0) + 1
    mesh_data.cache["pick count"] = pick_count
    object_to_window = (
        render_view.viewport_matrix
        @ render_view.projection_matrix
        @ render_view.view_matrix
        @ render_view.placements.matrices[item.placement]
    )
    if pick_count <= _MAX_PICKS_WITHOUT_BVH or np.linalg.det(object_to_window) == 0:
        return item, None

    if "bvh" not in mesh_data.cache:
        mesh_data.cache["bvh"] = BVH(mesh_data.positions[mesh_data.triangles].astype(float))
    origin, direction, radius = _pixel_ray(object_to_window, x, y)
    candidates = mesh_data.cache["bvh"].candidates(origin, direction, radius)
    narrowed = mesh_data.with_vertices(
        mesh_data.triangles[candidates].ravel(),
        triangles=np.arange(3 * len(candidates), dtype=np.int32).reshape(-1, 3),
        face_of_triangle=None,
    )
    return item._replace(mesh_data=narrowed), candidates


def _can_use_bvh(item: DrawItem) -> bool:
    """Return whether an item is one large mesh of triangles alone, which no shader can move."""
    mesh_data = item.mesh_data
    if len(mesh_data.triangles) < _MIN_TRIANGLES or item.shader or item.instances:
        return False
    return len(mesh_data.lines) == 0 and len(mesh_data.points) == 0


def _pixel_ray(object_to_window: Array, x: int, y: int) -> tuple[Array, Array, float]:
    """Return the object-space origin and direction of a pixel's ray, and a radius to search."""
    centre_x, centre_y = x + 0.5, y + 0.5
    window_points = [
        (centre_x, centre_y, 0, 1),
        (centre_x, centre_y, 1, 1),
        (centre_x + _SNAP_MARGIN, centre_y + _SNAP_MARGIN, 1, 1),
    ]
    points = np.linalg.inv(object_to_window) @ np.array(window_points).T
    near, far, beside_far = (points[:3] / points[3]).T
    return near, far - near, float(np.linalg.norm(beside_far - far))

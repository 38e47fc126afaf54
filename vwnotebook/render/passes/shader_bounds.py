"""The bounds of shapes that vertex shaders move.

js/src/gpu/passes/shader-bounds.ts measures the same boxes in the browser.
"""

import numpy as np

from ...drawlist.constants import SHADOWS
from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...transforms import Array
from ..primitive_batches import PrimitiveBatch, primitive_batches


def moved_boxes(render_view: RenderView, items: list[DrawItem]) -> dict[int, Array]:
    """Return the world box around the triangles of each shape that a shader moves, by placement.

    Each box is (2, 3): its lowest corner, and then its highest.
    """
    moved_items = [item for item in items if item.shader and item.shader.program.moves_vertices]
    to_world = np.linalg.inv(render_view.view_matrix)
    boxes: dict[int, Array] = {}
    for primitives in primitive_batches(render_view, moved_items):
        if primitives.kind != "triangles":
            continue
        batch = primitives.materials.batch
        eye = batch.positions.astype(float) * batch.length_unit
        world = (to_world[:3, :3] @ eye + to_world[:3, 3:]).T
        is_counted = _counted_vertices(render_view, primitives, eye)

        for item, first, count in zip(batch.items, batch.first_vertices, batch.vertex_counts):
            vertices = slice(first, first + count)
            points = world[vertices][is_counted[vertices]]
            if len(points) == 0:
                continue
            if item.placement in boxes:  # A shape's instances may be split among several items.
                points = np.vstack([points, boxes[item.placement]])
            boxes[item.placement] = np.array([points.min(0), points.max(0)])
    return boxes


def _counted_vertices(render_view: RenderView, triangles: PrimitiveBatch, eye: Array) -> Array:
    """Return whether each of the (3, n) eye-space vertices is in a triangle and off the far plane.

    A sky box lies on the far plane, and its box would swamp the rest of the scene.
    """
    is_in_triangle = np.zeros(eye.shape[1], bool)
    is_in_triangle[triangles.vertex_indices] = True
    projection = render_view.projection_matrix
    z, w = projection[2:, :3] @ eye + projection[2:, 3:]
    is_counted: Array = is_in_triangle & (np.abs(z - w) > SHADOWS["sky"] * np.abs(w))
    return is_counted

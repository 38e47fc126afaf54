"""Where vertex shaders put shapes. js/src/gpu/passes/shader-bounds.ts measures the same boxes."""

import numpy as np

from ...drawlist.constants import SHADOWS
from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...transforms import Array
from ..primitive_batches import primitive_batches


def moved_boxes(render_view: RenderView, shapes: list[DrawItem]) -> dict[int, Array]:
    """The (2, 3) world box around the triangles of each shape that a shader moves, by placement.

    Vertices on the far plane are left out, since a sky box would otherwise swamp the scene.
    """
    moved = [item for item in shapes if item.custom and item.custom.program.moves_vertices]
    to_world, boxes = np.linalg.inv(render_view.view_matrix), dict[int, Array]()
    for primitives in primitive_batches(render_view, moved):
        if len(primitives.corners) < 3:
            continue
        batch = primitives.materials.batch
        eye = batch.positions.astype(float) * batch.unit
        z, w = render_view.projection_matrix[2:, :3] @ eye + render_view.projection_matrix[2:, 3:]
        is_counted = np.zeros(len(batch.owner), bool)
        is_counted[primitives.corners] = True
        is_counted &= np.abs(z - w) > SHADOWS["sky"] * np.abs(w)
        world = (to_world[:3, :3] @ eye + to_world[:3, 3:]).T
        for item, start, count in zip(batch.items, batch.starts, batch.counts):
            points = world[start : start + count][is_counted[start : start + count]]
            if len(points):
                points = np.vstack([points, boxes.get(item.placement, points[:1])])
                boxes[item.placement] = np.array([points.min(0), points.max(0)])
    return boxes

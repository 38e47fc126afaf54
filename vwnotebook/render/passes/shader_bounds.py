"""Where vertex shaders put shapes. js/src/gpu/passes/bounds.ts measures the same boxes."""

import numpy as np

from ...drawlist.draw_item import Drawn
from ...drawlist.records import SHADOWS
from ...drawlist.render_view import Shot
from ...transforms import Array
from ..primitive_batches import layers


def moved_boxes(shot: Shot, shapes: list[Drawn]) -> dict[int, Array]:
    """The (2, 3) world box around the triangles of each shape that a shader moves, by placement.

    Vertices on the far plane are left out, since a sky box would otherwise swamp the scene.
    """
    moved = [drawn for drawn in shapes if drawn.custom and drawn.custom.program.moves_vertices]
    to_world, boxes = np.linalg.inv(shot.view_matrix), dict[int, Array]()
    for layer in layers(shot, moved):
        if len(layer.corners) < 3:
            continue
        batch = layer.looks.batch
        eye = batch.positions.astype(float) * batch.unit
        z, w = shot.projection_matrix[2:, :3] @ eye + shot.projection_matrix[2:, 3:]
        is_counted = np.zeros(len(batch.owner), bool)
        is_counted[layer.corners] = True
        is_counted &= np.abs(z - w) > SHADOWS["sky"] * np.abs(w)
        world = (to_world[:3, :3] @ eye + to_world[:3, 3:]).T
        for drawn, start, count in zip(batch.items, batch.starts, batch.counts):
            points = world[start : start + count][is_counted[start : start + count]]
            if len(points):
                points = np.vstack([points, boxes.get(drawn.placement, points[:1])])
                boxes[drawn.placement] = np.array([points.min(0), points.max(0)])
    return boxes

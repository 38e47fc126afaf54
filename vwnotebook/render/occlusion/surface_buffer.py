"""What is known of the opaque surface at each pixel: how far away it is, and of what kind."""

import numpy as np

from ...drawlist.render_view import RenderView
from ...transforms import Array
from ..depth import MAX_DEPTH
from ..primitive_batches import PrimitiveBatch
from ..raster.vertex_batches import length_unit_of

# These are the bits of a sample's kind. With none, it neither gets occlusion nor causes any.
SURFACE = 1
POINT = 2
SCALARS = 4
"""The bit for a sample that a colour map colours, which is darkened less."""

_TYPICAL_DISTANCE = 4  # This is added to an orthographic view's distances, to keep them above 0.


def kinds_of(primitives: PrimitiveBatch, primitive: Array) -> Array:
    """Return the kind of each of these primitives of a batch. What is unlit has none."""
    materials = primitives.materials
    item_index = materials.batch.item_index.take(primitives.vertex_indices[0].take(primitive))
    is_solid = primitives.kind == "triangles" or materials.batch.sphere_radii is not None
    kind = SURFACE if is_solid else POINT
    kinds = np.where(materials.look_up("has_scalars", item_index), kind | SCALARS, kind)
    return np.where(materials.look_up("lit", item_index), kinds, 0)


class SurfaceBuffer:
    """The distance and the kind of each pixel, within the box round those that have a kind.

    Lengths are in the view's `length_unit_of`. Arrays are indexed by `[row, column]` in the box.
    """

    def __init__(self, view: RenderView, depth: Array, kinds: Array) -> None:
        """Take a picture's (height, width) integer depths, and its kinds, of which some are set."""
        rows, columns = np.flatnonzero(kinds.any(1)), np.flatnonzero(kinds.any(0))
        self.top, self.left = int(rows[0]), int(columns[0])
        self.box = slice(self.top, int(rows[-1]) + 1), slice(self.left, int(columns[-1]) + 1)
        """The rows and columns of the picture that the arrays cover."""
        self.kinds = kinds[self.box]
        self.is_perspective = view.perspective

        self._unit = unit = length_unit_of(view)
        near, far = view.near / unit, view.far / unit
        window_depth = depth[self.box] * (1 / MAX_DEPTH)
        self._offset = offset = 0 if view.perspective else _TYPICAL_DISTANCE
        if view.perspective:
            distance = near * far / (far - window_depth * (far - near))
        else:
            distance = offset + near + window_depth * (far - near)
        self.distance: Array = distance.astype(np.float32)
        """How far each pixel's surface is along the view axis."""
        nearest, farthest = np.divide(view.depths or (0, 0), unit).tolist()
        self.scene_distances = max(nearest, near) + offset, min(farthest, far) + offset
        """The least and greatest distances at which anything may lie."""

        left, top, width, height = view.viewport
        self.centre = left + width / 2, top + height / 2
        """The view axis, in the picture's pixels."""
        self.shorter_side = min(width, height)
        self.pixel_size = float(2 / (view.projection_matrix[1, 1] * height))
        """The width of a pixel. In perspective, it is measured at unit distance."""
        if not view.perspective:
            self.pixel_size /= unit

    def world_distance(self) -> Array:
        """Return the `distance` of each pixel in the scene's own units."""
        distance: Array = np.abs(self.distance - self._offset) * self._unit
        return distance

    def pixel_width_at(self, distance: Array) -> Array:
        """Return the width of a pixel on surfaces at these distances."""
        if self.is_perspective:
            return self.pixel_size * distance
        return np.full(1, self.pixel_size, np.float32)

    def padded_distances(self, kind: int, margin: int) -> Array:
        """Return the distances of one kind of pixel and 0 elsewhere, with a margin all round."""
        return np.pad(np.where(self.kinds & kind, self.distance, np.float32(0)), margin)

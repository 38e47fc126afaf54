"""Barycentric coordinates: where in its primitive each fragment lies."""

from dataclasses import dataclass

import numpy as np

from ...geometry.algorithms.vectors import cross, dot, normalize_columns
from ...transforms import Array
from .lines_and_points import clip_to_near_plane, fraction_along
from .vertex_batches import VertexBatch
from .viewport import ViewportTransform

_MIN_WEIGHT = 1e-35  # This keeps a sum of weights above zero, so that it can be divided by.


@dataclass
class Barycentrics:
    """The barycentric coordinates of n fragments, in primitives that have k vertices each."""

    vertex_indices: Array
    """The (k, n) indices into the batch of the vertices of each fragment's primitive."""
    weights: Array
    """The (k, n) perspective-correct weights of those vertices."""
    item_index: Array
    """The index into the batch's `items` of each fragment's shape."""
    face_normal: Array | None = None
    """For triangles that may lack normals, (3, n) normals towards the eye, of any length."""
    side: Array | None = None
    """For triangles, 1 where the front is seen and -1 where the back is."""
    vertex_positions: list[Array] | None = None
    """For triangles, the (3, n) eye-space positions of each of the three vertices."""

    @property
    def is_on_triangles(self) -> bool:
        """Whether the fragments belong to triangles, and not to lines or points."""
        return self.side is not None

    def interpolate(self, attribute: Array) -> Array:
        """Return a (width, vertices) attribute of the batch at each fragment, as (width, n)."""
        # No index is out of range. The "wrap" mode is only quicker than checking that.
        values = [attribute.take(indices, 1, mode="wrap") for indices in self.vertex_indices]
        return self.weighted_sum(values)

    def weighted_sum(self, vertex_values: list[Array]) -> Array:
        """Interpolate values that are already gathered, as one (width, n) array for each vertex."""
        total: Array = vertex_values[0] * self.weights[0]
        for value, weight in zip(vertex_values[1:], self.weights[1:]):
            total += value * weight
        return total


def barycentrics_at(
    viewport: ViewportTransform,
    batch: VertexBatch,
    vertex_indices: Array,
    x: Array,
    y: Array,
    *,
    clamp: bool = True,
) -> Barycentrics:
    """Return where the window points (x, y) lie in the primitives with these (k, n) vertices.

    With `clamp`, a point outside its triangle is moved onto it. Otherwise it is extrapolated.
    """
    item_index = batch.item_index.take(vertex_indices[0])
    if len(vertex_indices) == 1:  # These are points.
        return Barycentrics(vertex_indices, np.ones(vertex_indices.shape, np.float32), item_index)
    if len(vertex_indices) == 2:  # These are lines. Any others are triangles.
        weights = _line_weights(viewport, batch, vertex_indices, x, y)
        return Barycentrics(vertex_indices, weights, item_index)

    a, b, c = (batch.positions.take(indices, 1, mode="wrap") for indices in vertex_indices)
    weights = _signed_areas(viewport, [a, b, c], x, y)
    winding = np.copysign(np.float32(1), weights[0] + weights[1] + weights[2])
    weights *= winding
    if batch.homogeneous_w is not None:
        weights /= batch.homogeneous_w.take(vertex_indices)
    if clamp:  # Snapping can put the centre of a covered pixel just outside the triangle.
        np.maximum(weights, _MIN_WEIGHT, out=weights)
    weights /= np.maximum(weights[0] + weights[1] + weights[2], _MIN_WEIGHT)

    side = winding
    if batch.is_mirrored.any():
        side = np.where(batch.is_mirrored.take(item_index), -winding, winding)
    face_normal = None
    if batch.has_flat_faces:
        face_normal = cross(normalize_columns(b - a), normalize_columns(c - a)) * winding
    return Barycentrics(vertex_indices, weights, item_index, face_normal, side, [a, b, c])


def _line_weights(
    viewport: ViewportTransform, batch: VertexBatch, vertex_indices: Array, x: Array, y: Array
) -> Array:
    """Return the (2, n) perspective-correct weights of the ends of lines, at window points."""
    start, end, start_fraction, end_fraction = clip_to_near_plane(
        viewport, batch.positions, vertex_indices
    )
    t = fraction_along(viewport.project(start), viewport.project(end), x, y)
    if viewport.is_perspective:
        t = t * start[2] / (t * start[2] + (1 - t) * end[2])
    end_weight = (start_fraction + t * (end_fraction - start_fraction)).astype(np.float32)
    return np.stack([1 - end_weight, end_weight])


def _signed_areas(viewport: ViewportTransform, vertices: list[Array], x: Array, y: Array) -> Array:
    """Return the (3, n) area opposite each vertex of triangles, as seen along a pixel's ray."""
    # The vertices are projected along the ray, which makes the pixel the origin.
    ray_x, ray_y = viewport.unproject(x, y)
    if viewport.is_perspective:
        projected = [(vx + ray_x * vz, vy + ray_y * vz) for vx, vy, vz in vertices]
    else:
        projected = [(vx - ray_x, vy - ray_y) for vx, vy, _ in vertices]
    (ax, ay), (bx, by), (cx, cy) = projected
    return np.stack([bx * cy - cx * by, cx * ay - ax * cy, ax * by - bx * ay])


def side_from_normal(viewport: ViewportTransform, position: Array, normal: Array) -> Array:
    """Return 1 where an eye-space normal faces the eye, and -1 where it faces away."""
    towards_eye = -dot(normal, position) if viewport.is_perspective else normal[2]
    return np.where(towards_eye < 0, np.float32(-1), np.float32(1))

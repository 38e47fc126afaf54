"""Where in its primitive each fragment lies."""

from dataclasses import dataclass

import numpy as np

from ...geometry.algorithms.vectors import cross, dot, unit
from ...transforms import Array
from .lines_and_points import clipped_ends, share_along
from .triangles import Screen
from .vertex_batches import VertexBatch


@dataclass
class Samples:
    """Fragments as weights of their primitives' corners."""

    corners: Array  # (k, n) vertices
    weights: Array  # (k, n), correct for perspective
    owner: Array
    plane: Array | None = None  # for triangles: normals towards the eye, not of unit length
    side: Array | None = None  # for triangles: 1 on the front, -1 on the back
    at: list[Array] | None = None  # for triangles: the positions of the corners

    def mix(self, table: Array) -> Array:
        """A (width, vertices) table at each fragment."""
        return self.weigh([table.take(corner, 1, mode="wrap") for corner in self.corners])

    def weigh(self, values: list[Array]) -> Array:
        """The values at each corner, at each fragment."""
        result: Array = values[0] * self.weights[0]
        for value, weight in zip(values[1:], self.weights[1:]):
            result += value * weight
        return result


def sample(
    screen: Screen, batch: VertexBatch, corners: Array, x: Array, y: Array, *, clamp: bool = True
) -> Samples:
    """Where window points (x, y) fall in the primitives with these (k, n) corners."""
    owner = batch.owner.take(corners[0])
    if len(corners) == 1:
        return Samples(corners, np.ones(corners.shape, np.float32), owner)
    if len(corners) == 2:
        start, end, s, t = clipped_ends(screen, batch.positions, corners)
        share = share_along(screen.project(start), screen.project(end), x, y)
        if screen.perspective:
            share = share * start[2] / (share * start[2] + (1 - share) * end[2])
        along = (s + share * (t - s)).astype(np.float32)
        return Samples(corners, np.stack([1 - along, along]), owner)

    # Seen along its ray, a pixel is the origin, and each weight is the area opposite its corner.
    ray_x, ray_y = screen.rays(x, y)
    a, b, c = (batch.positions.take(corner, 1, mode="wrap") for corner in corners)
    (ax, ay), (bx, by), (cx, cy) = (
        (p[0] + ray_x * p[2], p[1] + ray_y * p[2])
        if screen.perspective
        else (p[0] - ray_x, p[1] - ray_y)
        for p in (a, b, c)
    )
    weights = np.stack([bx * cy - cx * by, cx * ay - ax * cy, ax * by - bx * ay])
    facing = np.copysign(np.float32(1), weights[0] + weights[1] + weights[2])
    weights *= facing
    if batch.divisors is not None:
        weights /= batch.divisors.take(corners)
    if clamp:  # snapping can put a centre just outside
        np.maximum(weights, 1e-35, out=weights)
    weights /= np.maximum(weights[0] + weights[1] + weights[2], 1e-35)
    samples = Samples(corners, weights, owner, side=facing, at=[a, b, c])
    if batch.mirrored.any():
        samples.side = np.where(batch.mirrored.take(owner), -facing, facing)
    if batch.has_flat_faces:
        samples.plane = cross(unit(b - a), unit(c - a)) * facing
    return samples


def to_eye(screen: Screen, position: Array, normal: Array) -> Array:
    """1 where a normal faces the eye, and -1 where it faces away."""
    towards = -dot(normal, position) if screen.perspective else normal[2]
    return np.where(towards < 0, np.float32(-1), np.float32(1))

"""Rotations as unit quaternions (x, y, z, w). Each function takes one, or a stack."""

import numpy as np
from numpy.typing import ArrayLike

from .transforms import Array, normalize


def from_axes(axes: ArrayLike, radians: ArrayLike) -> Array:
    """An axis of no length gives no turn."""
    axes, half = normalize(axes), np.asarray(radians, float)[..., None] / 2
    half = half * axes.any(-1, keepdims=True)
    return np.concatenate([axes * np.sin(half), np.cos(half)], -1)


def to_axes(turns: Array) -> Array:
    """An axis and then an angle in radians, as X3D has them."""
    sine = np.linalg.norm(turns[..., :3], axis=-1, keepdims=True)
    axes = np.where(sine > 0, normalize(turns[..., :3]), (0, 0, 1))
    return np.concatenate([axes, 2 * np.arctan2(sine, turns[..., 3:])], -1)


def product(a: Array, b: Array) -> Array:
    """`b`, and then `a`."""
    (u, s), (v, t) = (np.split(q, [3], -1) for q in np.broadcast_arrays(a, b))
    return np.concatenate(
        [s * v + t * u + np.cross(u, v), s * t - (u * v).sum(-1, keepdims=True)], -1
    )


def from_euler(degrees: ArrayLike) -> Array:
    """About X, then Y, then Z."""
    angles = np.moveaxis(np.radians(degrees), -1, 0)
    x, y, z = (
        from_axes(np.broadcast_to(axis, np.shape(degrees)), a) for axis, a in zip(np.eye(3), angles)
    )
    return product(z, product(y, x))


def to_matrices(turns: ArrayLike) -> Array:
    """3x3 ones."""
    x, y, z, w = np.moveaxis(normalize(turns), -1, 0)
    rows = (
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    )
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


def from_matrices(matrices: Array) -> Array:
    """Each row of this table is a multiple of the answer, and the longest is the most exact."""
    (a, b, c), (d, e, f), (g, h, i) = np.moveaxis(matrices[..., :3, :3], (-2, -1), (0, 1))
    rows = (
        (1 + a - e - i, b + d, c + g, h - f),
        (b + d, 1 - a + e - i, f + h, c - g),
        (c + g, f + h, 1 - a - e + i, d - b),
        (h - f, c - g, d - b, 1 + a + e + i),
    )
    table = np.moveaxis(np.array(rows), (0, 1), (-2, -1))
    longest = np.diagonal(table, axis1=-2, axis2=-1).argmax(-1)[..., None, None]
    return normalize(np.take_along_axis(table, longest, -2)[..., 0, :])


def slerp(a: Array, b: Array, share: ArrayLike) -> Array:
    """From one to the other at an even rate, the short way."""
    cosine, share = (a * b).sum(-1, keepdims=True), np.asarray(share)[..., None]
    angle = np.arccos(np.minimum(np.abs(cosine), 1)).clip(1e-9)
    return normalize(
        a * np.sin((1 - share) * angle) + b * np.sin(share * angle) * np.where(cosine < 0, -1, 1)
    )


def aligned(turns: Array) -> Array:
    """The same rotations, each with the sign that is nearer to the one before."""
    flips = np.cumsum((turns[1:] * turns[:-1]).sum(1) < 0) % 2
    result: Array = turns * np.append(1, 1 - 2 * flips)[:, None]
    return result

"""Rotations as unit quaternions (x, y, z, w).

Unless it says otherwise, each function takes a single rotation or a stack with leading axes.
"""

import numpy as np
from numpy.typing import ArrayLike

from .transforms import Array, normalize

# This angle, in radians, keeps the weights of two equal rotations from both being zero.
_MIN_SLERP_ANGLE = 1e-9


def from_axis_angle(axes: ArrayLike, radians: ArrayLike) -> Array:
    """Return the (..., 4) quaternions for angles about (..., 3) axes. A zero axis gives no turn."""
    axes = normalize(axes)
    half_angles = np.asarray(radians, float)[..., None] / 2
    half_angles = np.where(axes.any(-1, keepdims=True), half_angles, 0)
    return np.concatenate([axes * np.sin(half_angles), np.cos(half_angles)], -1)


def to_axis_angle(quaternions: Array) -> Array:
    """Return (..., 4) rotations as X3D writes them: a unit axis, and then an angle in radians."""
    vectors = quaternions[..., :3]
    half_sines = np.linalg.norm(vectors, axis=-1, keepdims=True)
    # A rotation by no angle has no axis of its own, so it gets X3D's default, +Z.
    axes = np.where(half_sines > 0, normalize(vectors), (0, 0, 1))
    angles = 2 * np.arctan2(half_sines, quaternions[..., 3:])
    return np.concatenate([axes, angles], -1)


def product(a: Array, b: Array) -> Array:
    """Return the Hamilton product of `a` and `b`, which rotates by `b` and then by `a`."""
    a, b = np.broadcast_arrays(a, b)
    a_vector, a_scalar = np.split(a, [3], -1)
    b_vector, b_scalar = np.split(b, [3], -1)
    vector = a_scalar * b_vector + b_scalar * a_vector + np.cross(a_vector, b_vector)
    scalar = a_scalar * b_scalar - (a_vector * b_vector).sum(-1, keepdims=True)
    return np.concatenate([vector, scalar], -1)


def from_euler(degrees: ArrayLike) -> Array:
    """Return the quaternions for (..., 3) Euler angles: about X, then about Y, then about Z."""
    angles = np.radians(degrees)
    about_x, about_y, about_z = (
        from_axis_angle(np.broadcast_to(axis, angles.shape), angles[..., i])
        for i, axis in enumerate(np.eye(3))
    )
    return product(about_z, product(about_y, about_x))


def to_matrices(quaternions: ArrayLike) -> Array:
    """Return the (..., 3, 3) rotation matrices of quaternions, which are normalised first."""
    x, y, z, w = np.moveaxis(normalize(quaternions), -1, 0)
    rows = (
        (1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)),
        (2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)),
        (2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)),
    )
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


def from_matrices(matrices: Array) -> Array:
    """Return the quaternions of (..., 3, 3) or (..., 4, 4) rotation matrices."""
    elements = np.moveaxis(matrices[..., :3, :3], (-2, -1), (0, 1))
    (m00, m01, m02), (m10, m11, m12), (m20, m21, m22) = elements

    # Each row is a multiple of the quaternion, and the longest is the most exact.
    rows = (
        (1 + m00 - m11 - m22, m01 + m10, m02 + m20, m21 - m12),
        (m01 + m10, 1 - m00 + m11 - m22, m12 + m21, m02 - m20),
        (m02 + m20, m12 + m21, 1 - m00 - m11 + m22, m10 - m01),
        (m21 - m12, m02 - m20, m10 - m01, 1 + m00 + m11 + m22),
    )
    candidates = np.moveaxis(np.array(rows), (0, 1), (-2, -1))
    longest = np.diagonal(candidates, axis1=-2, axis2=-1).argmax(-1)[..., None, None]
    return normalize(np.take_along_axis(candidates, longest, -2)[..., 0, :])


def slerp(start: Array, end: Array, t: ArrayLike) -> Array:
    """Interpolate from `start` at t = 0 to `end` at t = 1, evenly and along the shorter arc."""
    t = np.asarray(t)[..., None]
    cosine = (start * end).sum(-1, keepdims=True)
    angle = np.arccos(np.minimum(np.abs(cosine), 1)).clip(min=_MIN_SLERP_ANGLE)
    end_sign = np.where(cosine < 0, -1, 1)
    return normalize(start * np.sin((1 - t) * angle) + end * np.sin(t * angle) * end_sign)


def align_signs(quaternions: Array) -> Array:
    """Return the same (n, 4) rotations, each with the sign that is nearer to the one before."""
    is_opposed = (quaternions[1:] * quaternions[:-1]).sum(1) < 0
    signs = np.cumprod(np.append(1, np.where(is_opposed, -1, 1)))
    continuous: Array = quaternions * signs[:, None]
    return continuous

"""Matrices as translation, rotation and scale (TRS), which is how glTF and X3D store them."""

from typing import NamedTuple

import numpy as np

from ... import quaternions
from ...scene.nodes.node import Node, decomposition_of
from ...transforms import Array

MAX_FLOAT32_COORDINATE = 1e4
"""Past this, the steps between float32 numbers are about a thousandth of a unit or more."""

# Relative errors up to these sizes are rounding, and do not count as shear or as uneven scale.
_NODE_SHEAR_TOLERANCE = 1e-6
_MATRIX_SHEAR_TOLERANCE = 1e-5
_UNIFORM_SCALE_TOLERANCE = 1e-4


class TRS(NamedTuple):
    """A translation, a rotation as an xyzw quaternion, and a scale. The default is the identity."""

    translation: Array = np.zeros(3)
    rotation: Array = np.array([0, 0, 0, 1.0])
    scale: Array = np.ones(3)


class Decomposition(NamedTuple):
    """n 3x3 matrices, each as rotation · orientation · scale · orientation⁻¹, as X3D has them."""

    rotations: Array
    """The rotations, as (n, 4) xyzw quaternions."""
    scales: Array
    """The scale factors, as (n, 3). They may be negative or zero."""
    scale_orientations: Array
    """The rotations of the axes along which the scales act, as (n, 4) xyzw quaternions."""
    is_sheared: Array
    """Whether each matrix needs its scale orientation. If not, that is the identity."""


def trs_chain(node: Node) -> list[TRS]:
    """Return the transforms whose product is a node's local matrix, outermost first.

    There is one, or three if the matrix shears. The first always has the node's translation and
    rotation, and the last has its scale.
    """
    translation, degrees, scaling, shear = decomposition_of(node)
    outer = TRS(np.array(translation), quaternions.from_euler(degrees))
    if np.abs(shear - np.eye(3)).max() < _NODE_SHEAR_TOLERANCE:
        return [outer._replace(scale=np.array(scaling))]

    # A shear is a rotation, a stretch and a rotation. Any mirroring is moved into the stretch.
    left, stretch, right = np.linalg.svd(shear)
    left_sign = np.linalg.det(left).round()
    right_sign = np.linalg.det(right).round()
    stretch = stretch * left_sign * right_sign
    return [
        outer,
        TRS(rotation=quaternions.from_matrices(left * left_sign), scale=stretch),
        TRS(rotation=quaternions.from_matrices(right * right_sign), scale=np.array(scaling)),
    ]


def preserves_angles(matrices: Array) -> bool:
    """Return whether every one of these matrices scales uniformly, with no shear."""
    linear = matrices[..., :3, :3].reshape(-1, 3, 3)
    gram = linear.transpose(0, 2, 1) @ linear
    squared_scales = gram[:, :1, :1]
    errors = np.abs(gram - squared_scales * np.eye(3))
    return bool((errors <= _UNIFORM_SCALE_TOLERANCE * squared_scales).all())


def decompose(linear: Array) -> Decomposition:
    """Split (n, 3, 3) matrices into rotations and scales. They may mirror, flatten and shear."""
    linear = linear.astype(float)
    scales = np.linalg.norm(linear, axis=1)
    # A matrix that mirrors gets a negative scale in x.
    scales[:, 0] *= np.where(np.linalg.det(linear) < 0, -1, 1)
    unit_axes = linear / np.where(scales == 0, 1, scales)[:, None]
    decomposition = Decomposition(
        rotations=quaternions.from_matrices(unit_axes),
        scales=scales,
        scale_orientations=np.tile([0, 0, 0, 1.0], (len(linear), 1)),
        is_sheared=np.zeros(len(linear), bool),
    )

    # Most matrices have their columns at right angles. Only the rest need the slower method.
    gram = unit_axes.transpose(0, 2, 1) @ unit_axes
    needs_svd = np.abs(gram - np.eye(3)).max((1, 2)) > _MATRIX_SHEAR_TOLERANCE
    if needs_svd.any():
        for field_values, svd_values in zip(decomposition, _decompose_by_svd(linear[needs_svd])):
            field_values[needs_svd] = svd_values
    return decomposition


def _decompose_by_svd(linear: Array) -> Decomposition:
    """Decompose (n, 3, 3) matrices that flatten or shear, by their singular values."""
    left, stretch, right = np.linalg.svd(linear)
    # The factors may mirror. Moving that into the stretch leaves rotations.
    for factor in left, right.transpose(0, 2, 1):
        signs = np.sign(np.linalg.det(factor))
        factor[:, :, 0] *= signs[:, None]
        stretch[:, 0] *= signs

    # A matrix that only flattens is still its nearest rotation times a scale along the axes.
    nearest_rotations = (left * np.sign(np.where(stretch == 0, 1, stretch))[:, None]) @ right
    nearest_rotations[:, :, 0] *= np.sign(np.linalg.det(nearest_rotations))[:, None]
    axis_scales = (nearest_rotations * linear).sum(1)
    errors = np.abs(nearest_rotations * axis_scales[:, None] - linear).max((1, 2))
    is_sheared = errors > _MATRIX_SHEAR_TOLERANCE * np.abs(stretch).max(1)

    rotations = np.where(is_sheared[:, None, None], left @ right, nearest_rotations)
    orientations = np.where(is_sheared[:, None, None], right.transpose(0, 2, 1), np.eye(3))
    return Decomposition(
        rotations=quaternions.from_matrices(rotations),
        scales=np.where(is_sheared[:, None], stretch, axis_scales),
        scale_orientations=quaternions.from_matrices(orientations),
        is_sheared=is_sheared,
    )

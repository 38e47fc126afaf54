"""The local matrix of an FBX model, from its pivots, offsets and rotations."""

from collections.abc import Callable

import numpy as np

from ...transforms import Array
from .document import FbxObject

VectorReader = Callable[[FbxObject, str, float], Array]
"""A function from a model, the name of a property and its default to its (n, 3) values."""

_ROTATION_ORDERS = "xyz", "xzy", "yzx", "yxz", "zxy", "zyx"  # The first axis is turned about first.
# These are the values of a model's `InheritType` with which matrices do not simply multiply.
_SCALE_AFTER_ROTATION, _IGNORE_PARENT_SCALE = 0, 2


def stored_vector(model: FbxObject, name: str, default: float) -> Array:
    """Return a property as the file stores it, with no animation, as (1, 3)."""
    return model.numbers(name, default, default, default)[None]


def depends_on_parent_scale(model: FbxObject) -> bool:
    """Return whether a model's local matrix makes up for some of its parent's scaling."""
    return model.number("InheritType", 1) in (_SCALE_AFTER_ROTATION, _IGNORE_PARENT_SCALE)


def local_matrices(
    model: FbxObject, parent: FbxObject, read: VectorReader = stored_vector
) -> Array:
    """Return a model's (n, 4, 4) matrices to its parent, for n values of its properties.

    The FBX SDK defines them as T · Roff · Rp · Rpre · R · Rpost⁻¹ · Rp⁻¹ · Soff · Sp · S · Sp⁻¹.
    """
    angles, scales = read(model, "Lcl Rotation", 0), read(model, "Lcl Scaling", 1)
    if model.number("RotationActive", 0):
        order = int(model.number("RotationOrder", 0)) % len(_ROTATION_ORDERS)
        before, after = (_rotations(read(model, f"{side}Rotation", 0)) for side in ("Pre", "Post"))
        rotations = before @ _rotations(angles, _ROTATION_ORDERS[order]) @ after.transpose(0, 2, 1)
    else:
        rotations = _rotations(angles)

    rotation_pivot, scaling_pivot = read(model, "RotationPivot", 0), read(model, "ScalingPivot", 0)
    unrotated = read(model, "ScalingOffset", 0) + scaling_pivot * (1 - scales) - rotation_pivot
    offsets = read(model, "Lcl Translation", 0) + read(model, "RotationOffset", 0) + rotation_pivot
    offsets = offsets + (rotations @ unrotated[..., None])[..., 0]

    linear = rotations * scales[:, None]
    if depends_on_parent_scale(model):
        parent_scales = read(parent, "Lcl Scaling", 1)
        parent_scales = np.where(parent_scales == 0, 1, parent_scales)
        linear = linear / parent_scales[..., None]
        if model.number("InheritType", 1) == _SCALE_AFTER_ROTATION:
            linear = linear * parent_scales[:, None]
    return _affine(linear, offsets)


def geometric_matrix(model: FbxObject) -> Array:
    """Return the 4x4 matrix that places a model's geometry, but not its children."""
    rotation = _rotations(stored_vector(model, "GeometricRotation", 0))
    linear = rotation * stored_vector(model, "GeometricScaling", 1)
    matrix: Array = _affine(linear, stored_vector(model, "GeometricTranslation", 0))[0]
    return matrix


def _rotations(degrees: Array, order: str = "xyz") -> Array:
    """Return the (n, 3, 3) matrices of (n, 3) Euler angles."""
    product = np.eye(3)[None].repeat(len(degrees), axis=0)
    for axis in map("xyz".index, order):
        if degrees[:, axis].any():
            angles = np.radians(degrees[:, axis, None])
            first, second = (axis + 1) % 3, (axis + 2) % 3
            a, b = product[:, first].copy(), product[:, second].copy()
            product[:, first] = np.cos(angles) * a - np.sin(angles) * b
            product[:, second] = np.sin(angles) * a + np.cos(angles) * b
    return product


def _affine(linear: Array, offsets: Array) -> Array:
    matrices = np.eye(4)[None].repeat(max(len(linear), len(offsets)), axis=0)
    matrices[:, :3, :3], matrices[:, :3, 3] = linear, offsets
    return matrices

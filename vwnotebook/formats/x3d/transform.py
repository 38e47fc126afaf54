"""The conversion of X3D's Transform nodes to groups, whether still or animated."""

import math

import numpy as np

from ... import transforms
from ...scene.nodes.group import Group
from ...scene.nodes.node import Node
from ...transforms import Array
from .bindings import FieldBindings
from .document import ANGLE, LENGTH, X3dNode


def read_rotation(node: X3dNode, field: str) -> Array:
    """Return an SFRotation as a 4x4 matrix."""
    *axis, angle = node.read_vector(field, (0, 0, 1, 0), ANGLE)
    return transforms.rotation(math.degrees(angle), axis) if any(axis) else np.eye(4)


def build_transform(
    node: X3dNode, name: str, children: list[Node], bindings: FieldBindings
) -> Group:
    """Return the Group for a Transform, or for another node that has a Transform's fields."""
    if bindings.animated_fields(node).isdisjoint(("translation", "rotation", "scale")):
        return Group(*children, name=name, local_matrix=_transform_matrix(node))
    return _build_animated_transform(node, name, children, bindings)


def _transform_matrix(node: X3dNode) -> Array:
    """Return T · C · R · SR · S · SR⁻¹ · C⁻¹, the 4x4 matrix of a Transform.

    T is `translation`, C is `center`, R is `rotation`, SR is `scaleOrientation` and S is `scale`.
    """
    matrix = read_rotation(node, "rotation")
    if "scale" in node.fields:
        scale_orientation = read_rotation(node, "scaleOrientation")
        scale = transforms.scale(*node.read_vector("scale", (1, 1, 1)))
        matrix = matrix @ scale_orientation @ scale @ scale_orientation.T
    center = node.read_vector("center", (0, 0, 0), LENGTH)
    translation = node.read_vector("translation", (0, 0, 0), LENGTH)
    matrix[:3, 3] = translation + center - matrix[:3, :3] @ center
    return matrix


def _build_animated_transform(
    node: X3dNode, name: str, children: list[Node], bindings: FieldBindings
) -> Group:
    """Split a Transform into nested groups, so that each animated field drives a field of a Group.

    From the outside in, the groups hold T · C · R, then SR · S, and then SR⁻¹ · C⁻¹. A group is
    left out where it is not needed.
    """
    center = node.read_vector("center", (0, 0, 0), LENGTH)
    scale = node.read_vector("scale", (1, 1, 1))
    is_always_uniform = np.ptp(scale) == 0 and "scale" not in bindings.animated_fields(node)
    scale_orientation = np.eye(4) if is_always_uniform else read_rotation(node, "scaleOrientation")

    offset = scale_orientation.T @ transforms.translation(*-center)
    if (offset != np.eye(4)).any():
        children = [Group(*children, name="offset", local_matrix=offset)]
    scale_group = Group(*children, name=name, scaling=scale)
    outer_group = scale_group
    if (scale_orientation != np.eye(4)).any():
        scale_group.update(name="scale", rotation=transforms.euler_angles(scale_orientation))
        outer_group = Group(scale_group, name=name)
    outer_group.update(
        translation=node.read_vector("translation", (0, 0, 0), LENGTH) + center,
        rotation=transforms.euler_angles(read_rotation(node, "rotation")),
    )

    bindings.bind_field(
        node,
        "translation",
        outer_group,
        target_field="translation",
        convert=lambda keys: keys + center,
    )
    bindings.bind_field(node, "rotation", outer_group, target_field="rotation")
    bindings.bind_field(node, "scale", scale_group, target_field="scaling")
    return outer_group

"""Writing copies as the instances of EXT_mesh_gpu_instancing.

A copy is one repetition of a mesh in a Copies node, with its own matrix and perhaps a colour.
"""

import numpy as np

from .... import quaternions
from ....geometry.arrays import origin
from ....geometry.instances import Instances
from ....geometry.mesh_data import MeshData
from ....srgb import to_linear
from ....transforms import Array
from ...export.copies import MAX_COPIES_AS_NODES, instance_matrices, is_worth_instancing
from ...export.trs import decompose
from ..builder import INSTANCING_EXTENSION
from ..container import JsonObject
from .builder import GltfBuilder

_CONJUGATE = (-1, -1, -1, 1)  # These factors invert a unit quaternion.


def can_instance(instances: Instances, mesh_data: MeshData) -> bool:
    """Return whether copies are large enough to instance, and few enough of them are sheared."""
    if not is_worth_instancing(instances, mesh_data):
        return False
    if len(instances.matrices) <= MAX_COPIES_AS_NODES:
        return True
    sheared_count = decompose(instances.matrices[:, :, :3]).is_sheared.sum()
    return bool(sheared_count <= MAX_COPIES_AS_NODES)


def build_instanced_nodes(
    builder: GltfBuilder, instances: Instances, mesh_data: MeshData
) -> list[JsonObject]:
    """Store the copies' transforms, and return nodes that draw them. The caller adds the mesh.

    An instance cannot shear. So a sheared copy has a node of its own, which stretches its one
    instance after that has been rotated.
    """
    matrices = instance_matrices(instances, mesh_data)
    translations = matrices[:, :, 3]
    rotations, scales, orientations, is_sheared = decompose(matrices[:, :, :3])
    nodes = []

    unsheared = np.flatnonzero(~is_sheared)
    if len(unsheared):
        # Attributes are float32 and a node's numbers are not, so the node holds any far offset.
        offset = origin(translations[unsheared])
        node = {"translation": offset} if offset.any() else {}
        attributes = {"TRANSLATION": translations[unsheared] - offset}
        if (rotations[unsheared, :3] != 0).any():
            attributes["ROTATION"] = rotations[unsheared]
        if (scales[unsheared] != 1).any():
            attributes["SCALE"] = scales[unsheared]
        _add_attributes(builder, node, attributes | _color_attribute(instances, unsheared))
        nodes.append(node)

    sheared = np.flatnonzero(is_sheared)
    node_rotations = quaternions.product(rotations[sheared], orientations[sheared])
    for copy_index, rotation in zip(sheared.tolist(), node_rotations):
        node = {
            "translation": translations[copy_index],
            "rotation": rotation,
            "scale": scales[copy_index],
        }
        attributes = {"ROTATION": orientations[[copy_index]] * _CONJUGATE}
        _add_attributes(
            builder, node, attributes | _color_attribute(instances, np.array([copy_index]))
        )
        nodes.append(node)

    # A program that ignored the extension would show one copy, and say nothing.
    builder.require_extension(INSTANCING_EXTENSION)
    builder.context.note(
        f"Copies are saved as instances, so a program must know {INSTANCING_EXTENSION}."
    )
    if instances.colors is not None:
        builder.context.note(
            "The colours of instances are in _COLOR_0, which not all programs read."
        )
    return nodes


def _color_attribute(instances: Instances, copy_indices: Array) -> dict[str, Array]:
    """Return the linear colours of some instances under three.js's name, since glTF has none."""
    if instances.colors is None:
        return {}
    colors = instances.colors[copy_indices]
    linear = to_linear(colors[:, :3]).clip(0, 1)
    if instances.translucent:
        linear = np.column_stack([linear, colors[:, 3]])
    return {"_COLOR_0": linear}


def _add_attributes(builder: GltfBuilder, node: JsonObject, attributes: dict[str, Array]) -> None:
    """Give a node the instancing extension, with these per-instance arrays."""
    accessors = {name: builder.add_accessor(table) for name, table in attributes.items()}
    builder.add_extension(node, INSTANCING_EXTENSION, {"attributes": accessors})

"""Copies as the instances of EXT_mesh_gpu_instancing."""

from typing import Any

import numpy as np

from .... import quaternions
from ....geometry.arrays import origin
from ....geometry.instances import Instances
from ....geometry.mesh_data import MeshData
from ....srgb import to_linear
from ....transforms import Array
from ...export.copies import MAX_COPIES_AS_NODES, copy_matrices, decompose, is_worth_instancing
from ..builder import INSTANCING
from .document import GltfBuilder


def can_instance(instances: Instances, mesh_data: MeshData) -> bool:
    """Whether copies should be instances: they are large, and not too many need a node each."""
    if not is_worth_instancing(instances, mesh_data):
        return False
    if len(instances.matrices) <= MAX_COPIES_AS_NODES:
        return True
    return bool(decompose(instances.matrices[:, :, :3]).is_sheared.sum() <= MAX_COPIES_AS_NODES)


def instance_entries(
    builder: GltfBuilder, instances: Instances, mesh_data: MeshData
) -> list[dict[str, Any]]:
    """The nodes that draw all the copies, once each is given the mesh.

    An instance cannot shear. So a sheared copy has a node of its own, which stretches its one
    instance after that has been turned.
    """
    matrices = copy_matrices(instances, mesh_data)
    positions, parts = matrices[:, :, 3], decompose(matrices[:, :, :3])
    entries = []
    if len(plain := np.flatnonzero(~parts.is_sheared)):
        offset = origin(positions[plain])  # attributes are float32, and a node's numbers are not
        attributes = {"TRANSLATION": positions[plain] - offset}
        if (parts.rotations[plain, :3] != 0).any():
            attributes["ROTATION"] = parts.rotations[plain]
        if (parts.scales[plain] != 1).any():
            attributes["SCALE"] = parts.scales[plain]
        entry = {"translation": offset} if offset.any() else {}
        entries.append(_instanced(builder, entry, attributes | _colors(instances, plain)))
    rows = np.flatnonzero(parts.is_sheared)
    rotations = quaternions.product(parts.rotations[rows], parts.axes[rows])
    for row, rotation in zip(rows.tolist(), rotations):
        entry = {"translation": positions[row], "rotation": rotation, "scale": parts.scales[row]}
        attributes = {"ROTATION": parts.axes[[row]] * (-1, -1, -1, 1)}
        entries.append(_instanced(builder, entry, attributes | _colors(instances, np.array([row]))))
    builder.require(INSTANCING)  # a program that ignored it would show one copy, and say nothing
    builder.context.note(f"Copies are saved as instances, so a program must know {INSTANCING}.")
    if instances.colors is not None:
        builder.context.note(
            "The colours of instances are in _COLOR_0, which not all programs read."
        )
    return entries


def _colors(instances: Instances, rows: Array) -> dict[str, Array]:
    """glTF has no attribute for this. The name is the one that three.js reads."""
    if instances.colors is None:
        return {}
    colors = instances.colors[rows]
    rgb = to_linear(colors[:, :3]).clip(0, 1)
    return {"_COLOR_0": np.column_stack([rgb, colors[:, 3]]) if instances.translucent else rgb}


def _instanced(
    builder: GltfBuilder, entry: dict[str, Any], tables: dict[str, Array]
) -> dict[str, Any]:
    attributes = {name: builder.accessor(table) for name, table in tables.items()}
    builder.extend(entry, INSTANCING, {"attributes": attributes})
    return entry

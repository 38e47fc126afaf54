"""A shape's surface with its morphs and its skin. js/src/animation/posing.ts does the same."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ...fields.field import describe
from ...fields.live import cache_of
from ...geometry.algorithms.vectors import cofactors
from ...geometry.mesh_data import MeshData
from ...transforms import Array, normalize, translation
from ..graph import links
from .skin import influences


@np.errstate(all="ignore")  # what overflows is left at the origin
def posed(shape: Any, plain: MeshData, twins: Mapping[Any, Any] = {}) -> MeshData:
    """In the shape's own space. `twins` stand in for nodes. It is made again only if it differs."""
    weights, skin = twins.get(shape, shape).morph_weights, shape.skin
    if skin is None and not any(weights):
        return plain
    mesh = shape.geometry.mesh
    matrices = joint_matrices(shape, plain, twins) if skin and not skin_misfit(shape) else None
    inputs = (
        (plain, mesh.morphs, mesh.morph_normals, skin and influences(skin)),
        (weights, None if matrices is None else matrices.tobytes()),
    )
    return cache_of(shape).get("pose", lambda: _deform(shape, plain, weights, matrices), inputs)


def _deform(
    shape: Any, plain: MeshData, weights: tuple[float, ...], matrices: Array | None
) -> MeshData:
    """Apply morph weights, and then the joint matrices of the shape's skin."""
    mesh, skin = shape.geometry.mesh, shape.skin
    own = slice(None) if plain.vertex_of is None else plain.vertex_of
    positions = _morphed(plain.positions, mesh.morphs, weights, own)
    normals = (
        None if plain.normals is None else _morphed(plain.normals, mesh.morph_normals, weights, own)
    )
    if matrices is not None:
        joints, shares = (table[own] for table in influences(skin))
        rows = matrices.astype(np.float32)
        blend = np.eye(3, 4, dtype=np.float32) * (shares.sum(1) == 0)[:, None, None]
        for joint, share in zip(joints.T, shares.T):
            blend += rows.take(joint, 0) * share[:, None, None]
        positions = np.einsum("nij,nj->ni", blend[:, :, :3], positions) + blend[:, :, 3]
        if normals is not None:
            linear = blend[:, :, :3] / np.abs(rows[:, :, :3]).max(initial=1e-30)
            normals = np.einsum("nij,nj->ni", cofactors(linear), normals)
    normals = None if normals is None else normalize(np.nan_to_num(normals)).astype(np.float32)
    return replace(
        plain, positions=np.where(np.abs(positions) < 1e30, positions, 0), normals=normals
    )


def joint_matrices(shape: Any, plain: MeshData, twins: Mapping[Any, Any] = {}) -> Array:
    """(n, 3, 4): for each joint, from the surface at rest to where that takes it."""
    worlds: dict[Any, Array] = {}

    def world(node: Any) -> Array:
        line = [node]
        while line[-1] not in worlds and (above := links.parents(line[-1])):
            line.append(above[0])
        matrix = worlds[line.pop()] if line[-1] in worlds else links.IDENTITY
        for one in reversed(line):
            matrix = worlds[one] = matrix @ twins.get(one, one).local_matrix
        return matrix

    origin = translation(*plain.origin)
    joints = np.array([world(joint) for joint in shape.skin.joints])
    placed = world(shape) @ origin
    back = np.linalg.inv(placed) if np.linalg.det(placed) else np.zeros((4, 4))
    result: Array = (back @ joints @ shape.skin.inverse_bind_matrices @ origin)[:, :3]
    return result


def skin_misfit(shape: Any) -> str:
    """Why a shape is drawn without its skin, if it is."""
    if shape.skin is None or (rows := len(shape.skin.weights)) == (
        count := len(shape.geometry.mesh.positions)
    ):
        return ""
    return f"{describe(shape)} has {count} positions, and its skin has weights for {rows}."


def _morphed(table: Array, offsets: Array | None, weights: tuple[float, ...], own: Any) -> Array:
    for offset, weight in zip(() if offsets is None else offsets, weights):
        table = table + offset[own] * np.float32(weight) if weight else table
    return table

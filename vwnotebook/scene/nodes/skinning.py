"""The deformation of a shape's mesh by its morph targets and its skin.

js/src/animation/skinning.ts does the same in the browser.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ...fields.field import describe
from ...fields.live import cache_of
from ...geometry.algorithms.vectors import cofactors, transform_tangents
from ...geometry.mesh_data import MeshData
from ...transforms import Array, normalize, translation
from ..graph import links
from ..graph.node_types import AnyNode
from .skin import influences

Substitutes = Mapping[AnyNode, AnyNode]
"""For some nodes, a clone in another pose, whose matrix and morph weights are read instead."""

_NO_SUBSTITUTES: Substitutes = {}
_MAX_COORDINATE = 1e30  # This leaves room for arithmetic in float32.
_MIN_DIVISOR = 1e-30  # Joint matrices that are all zero are divided by this.


@np.errstate(all="ignore")  # A coordinate that overflows becomes 0.
def posed_mesh_data(
    shape: AnyNode, rest_mesh: MeshData, substitutes: Substitutes = _NO_SUBSTITUTES
) -> MeshData:
    """Return a Shape's mesh with its morph weights and its skin applied, in the shape's space.

    The result is cached, and is the same object for as long as the pose is the same.
    """
    morph_weights = substitutes.get(shape, shape).morph_weights
    skin = shape.skin
    if skin is None and not any(morph_weights):
        return rest_mesh

    matrices = None
    skin_inputs = None
    if skin is not None and not skin_mismatch_note(shape):
        matrices = joint_matrices(shape, rest_mesh, substitutes)
        skin_inputs = influences(skin), matrices.tobytes()

    mesh = shape.geometry.mesh
    inputs = rest_mesh, mesh.morphs, mesh.morph_normals, morph_weights, skin_inputs
    return cache_of(shape).get(
        "pose", lambda: _deform(shape, rest_mesh, morph_weights, matrices), inputs
    )


def joint_matrices(
    shape: AnyNode, rest_mesh: MeshData, substitutes: Substitutes = _NO_SUBSTITUTES
) -> Array:
    """Return (joints, 3, 4) matrices that take the positions of `rest_mesh` to their posed places.

    Like those positions, the results are in the shape's space, relative to `rest_mesh.origin`.
    """
    known_matrices: dict[links.GraphNode, Array] = {}
    joints_to_world = np.array(
        [_world_matrix(joint, substitutes, known_matrices) for joint in shape.skin.joints]
    )

    mesh_to_shape = translation(*rest_mesh.origin)
    mesh_to_world = _world_matrix(shape, substitutes, known_matrices) @ mesh_to_shape
    is_invertible = np.linalg.det(mesh_to_world) != 0
    world_to_mesh = np.linalg.inv(mesh_to_world) if is_invertible else np.zeros((4, 4))

    matrices: Array = (
        world_to_mesh @ joints_to_world @ shape.skin.inverse_bind_matrices @ mesh_to_shape
    )
    return matrices[:, :3]


def skin_mismatch_note(shape: AnyNode) -> str:
    """Return a note on why a Shape is drawn without its skin, or "" if there is no such trouble."""
    if shape.skin is None:
        return ""
    row_count = len(shape.skin.weights)
    vertex_count = len(shape.geometry.mesh.positions)
    if row_count == vertex_count:
        return ""
    return (
        f"{describe(shape)} has {vertex_count} positions, and its skin has weights for {row_count}."
    )


def _world_matrix(
    node: links.GraphNode, substitutes: Substitutes, known_matrices: dict[links.GraphNode, Array]
) -> Array:
    """Return a node's world matrix along the path through each node's first parent.

    `known_matrices` caches world matrices by node, and gains those that are computed here.
    """
    chain = [node]
    while chain[-1] not in known_matrices and (parents := links.parents(chain[-1])):
        chain.append(parents[0])

    matrix = links.IDENTITY
    if chain[-1] in known_matrices:
        matrix = known_matrices[chain.pop()]
    for ancestor in reversed(chain):
        matrix = matrix @ substitutes.get(ancestor, ancestor).local_matrix
        known_matrices[ancestor] = matrix
    return matrix


def _deform(
    shape: AnyNode, rest_mesh: MeshData, morph_weights: tuple[float, ...], matrices: Array | None
) -> MeshData:
    """Return `rest_mesh` with the morph weights applied, and then any (joints, 3, 4) matrices."""
    mesh = shape.geometry.mesh
    # Morphs and skins have a row for each vertex of the Mesh. This picks those that are drawn.
    vertex_indices = slice(None) if rest_mesh.source_vertices is None else rest_mesh.source_vertices

    positions = _apply_morphs(rest_mesh.positions, mesh.morphs, morph_weights, vertex_indices)
    normals, tangents = rest_mesh.normals, rest_mesh.tangents
    if normals is not None:
        normals = _apply_morphs(normals, mesh.morph_normals, morph_weights, vertex_indices)

    if matrices is not None:
        joint_indices, joint_weights = influences(shape.skin)
        matrices = matrices.astype(np.float32)
        blended = _blend_matrices(
            matrices, joint_indices[vertex_indices], joint_weights[vertex_indices]
        )
        positions = np.einsum("nij,nj->ni", blended[:, :, :3], positions) + blended[:, :, 3]
        if normals is not None:
            # Scaling the matrices to about 1 keeps their cofactors within float32.
            linear = blended[:, :, :3] / np.abs(matrices[:, :, :3]).max(initial=_MIN_DIVISOR)
            normals = np.einsum("nij,nj->ni", cofactors(linear), normals)
        if tangents is not None:
            tangents = np.nan_to_num(transform_tangents(blended[:, :, :3], tangents))

    positions = np.where(np.abs(positions) < _MAX_COORDINATE, positions, 0)
    if normals is not None:
        normals = normalize(np.nan_to_num(normals)).astype(np.float32)
    return replace(rest_mesh, positions=positions, normals=normals, tangents=tangents)


def _blend_matrices(matrices: Array, joint_indices: Array, joint_weights: Array) -> Array:
    """Return each vertex's weighted sum of joint matrices, as (vertices, 3, 4).

    A vertex that follows no joint gets the identity.
    """
    has_no_joint = joint_weights.sum(axis=1) == 0
    blended = np.zeros((len(joint_weights), 3, 4), np.float32)
    blended[has_no_joint] = np.eye(3, 4)
    for index_column, weight_column in zip(joint_indices.T, joint_weights.T):
        blended += matrices.take(index_column, axis=0) * weight_column[:, None, None]
    return blended


def _apply_morphs(
    vectors: Array, targets: Array | None, weights: tuple[float, ...], vertex_indices: Array | slice
) -> Array:
    """Return (n, 3) positions or normals, plus each morph target's offsets times its weight."""
    if targets is None:
        return vectors
    for offsets, weight in zip(targets, weights):
        if weight != 0:
            vectors = vectors + offsets[vertex_indices] * np.float32(weight)
    return vectors

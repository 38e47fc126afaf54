"""Shapes in world space, for the formats that have no scene graph: OBJ, PLY and STL.

A placement is one appearance of a node in the scene, so a shape with two parents has two.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...drawlist import features
from ...drawlist.capabilities import DEFORMATION
from ...drawlist.snapshot import SceneSnapshot
from ...geometry.algorithms.normals import SplitNormals, creased_normals
from ...geometry.arrays import origin
from ...geometry.mesh_data import MeshData
from ...scene.nodes.shape import Shape
from ...transforms import Array, normal_matrix, normalize, transform_points
from .copies import SAVE_AS_GLB, check_copy_size_limit, repeated_size
from .materials import Maps
from .mesh_baking import bake_mesh, has_lit_lines_or_points
from .save_context import SaveContext
from .snapshots import placed_shapes

# Rounding shows if its error passes a fraction of the shape's extent, or a length in scene units.
_MAX_RELATIVE_ERROR = 1e-3
_MAX_ABSOLUTE_ERROR = 0.01
_NEGLIGIBLE_RELATIVE_ERROR = 1e-6  # Below this fraction of the extent, no length of error shows.

_POSE_ONLY = "animation, skins and morphs; the shapes are as they stand now"
FLATTENING_DESCRIPTIONS = {
    features.HIERARCHY: "the hierarchy; each shape is where it stands in the world",
    features.ANIMATION: _POSE_ONLY,
    **dict.fromkeys(DEFORMATION, _POSE_ONLY),
}
"""The text after "Left out:" for each feature that is lost by baking shapes into world space."""


class WorldShape(NamedTuple):
    """One placement of a shape, with its mesh baked and transformed into world space."""

    shape: Shape
    mesh_data: MeshData
    """The mesh in world space, with float64 positions."""
    maps: Maps
    """The maps that the shape's front shows."""
    local_positions: Array
    """The same positions in the shape's own space, as (n, 3)."""
    world_matrix: Array
    has_lit_lines_or_points: bool

    def compute_normals(self, triangles: Array) -> SplitNormals:
        """Return the world-space normals that are drawn on these triangles if the mesh has none.

        Creases are found before the shape is stretched or moved far off, as renderers find them.
        """
        split = creased_normals(self.local_positions, triangles, self.mesh_data.crease_angle)
        normals = normalize(split.normals @ normal_matrix(self.world_matrix).T)
        if np.linalg.det(self.world_matrix) < 0:  # The winding of the triangles was reversed.
            normals *= -1
        return split._replace(normals=normals)


def world_shapes(snapshot: SceneSnapshot, context: SaveContext) -> list[WorldShape]:
    """Return each visible placement of a shape in its current pose, unless it draws nothing.

    Raise a ValueError if writing every placement and copy in full would repeat too much.
    """
    placements = snapshot.placements
    check_copy_size_limit(repeated_size(placements), context.path.name, SAVE_AS_GLB)

    shapes = []
    for index, placed in placed_shapes(snapshot).items():
        shape, source = placed.shape, placed.mesh_data
        baked = bake_mesh(shape, source, context)
        if baked.is_drawn:
            matrix = placements.node_matrices[index]
            is_lit = has_lit_lines_or_points(shape, source)
            in_world = _transformed(baked, matrix)
            shapes.append(WorldShape(shape, in_world, placed.maps, baked.positions, matrix, is_lit))
    return shapes


def needs_double_precision(shapes: list[WorldShape], context: SaveContext) -> bool:
    """Return whether the shapes, or any one of them, are too far from the origin for float32.

    Add a note if they are so far apart that no single offset would help a program to draw them.
    """
    if not shapes:
        return False
    # This is a point near the shapes if they are too far off for float32, and otherwise zero.
    offset = origin(np.concatenate([shape.mesh_data.positions for shape in shapes]))
    if any(_is_visibly_rounded(shape, offset) for shape in shapes):
        context.note(
            "The shapes are saved exactly, but as one mesh. They are so far apart that programs "
            "which draw in single precision, as this one does, will round them."
        )
        return True
    return bool(offset.any())


def _transformed(mesh_data: MeshData, matrix: Array) -> MeshData:
    """Return the mesh with a 4x4 matrix applied, and its triangles still facing outwards."""
    positions = transform_points(matrix, mesh_data.positions + np.array(mesh_data.origin))
    normals = mesh_data.normals
    if normals is not None:
        normals = normalize(normals @ normal_matrix(matrix).T)
    triangles = mesh_data.triangles
    if np.linalg.det(matrix) < 0:
        triangles = triangles[:, [0, 2, 1]]  # In this order, the triangles of a fan stay a fan.
    return replace(mesh_data, positions=positions, normals=normals, triangles=triangles)


def _is_visibly_rounded(world_shape: WorldShape, offset: Array) -> bool:
    """Return whether float32 visibly rounds a shape's positions, measured from an offset."""
    positions = world_shape.mesh_data.positions - offset
    instances = world_shape.shape.drawable().instances
    copy_count = 1 if instances is None else len(instances.matrices)
    extent = np.ptp(positions.reshape(copy_count, -1, 3), axis=1).max()
    error = np.abs(positions - positions.astype(np.float32)).max()

    is_large_for_the_shape = extent > 0 and error > _MAX_RELATIVE_ERROR * extent
    is_large_in_units = error > _MAX_ABSOLUTE_ERROR and error > _NEGLIGIBLE_RELATIVE_ERROR * extent
    return bool(is_large_for_the_shape or is_large_in_units)

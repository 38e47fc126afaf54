"""Converting the fields of a Mesh to the MeshData that renderers draw.

A "missing" vertex is one whose position has a NaN. Whatever uses one is left out.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .algorithms.normals import creased_normals
from .algorithms.triangulation import triangulate
from .arrays import Faces, Polygons, corners_and_sizes, origin
from .mesh_data import ATTRIBUTES, ELEMENTS, MeshData

MeshState = Mapping[str, Any]
"""The values of a Mesh's fields by name, with the private keys that mesh.py lists."""

MESH_DATA_FIELDS = "positions", *ATTRIBUTES, *ELEMENTS, "crease_angle"
"""The fields that a Mesh and a MeshData both have, in the order that MeshData takes them."""
CELL_FIELDS = "tetrahedra", "hexahedra"

_GREY = (0.5, 0.5, 0.5, 1)


def tessellate(state: MeshState) -> tuple[MeshData, Array]:
    """Return the MeshData for a mesh's valid state, and the value of its `triangles` field.

    Those triangles index the mesh's positions, whereas the MeshData's may index added vertices.
    """
    mesh = MeshData(*[state[name] for name in MESH_DATA_FIELDS])
    file_vertices = state.get("_file_vertices")
    if file_vertices is not None and len(file_vertices) == len(mesh.positions):
        mesh.file_vertices = file_vertices
    is_missing = _make_positions_drawable(mesh)

    if triangulation := state.get("_triangulation"):  # The faces are cut into triangles already.
        faces, face_of_triangle = triangulation
    else:
        faces, face_of_triangle = state["faces"], None
    if not (len(faces) or len(mesh.lines) or len(mesh.points)):  # The mesh is a point cloud.
        all_vertices = np.arange(len(mesh.positions), dtype=np.int32)
        mesh.points = _reuse_if_equal(state, "points", all_vertices)

    if face_of_triangle is None:
        mesh.triangles, mesh.face_of_triangle = _triangulate_faces(
            mesh.positions, faces, is_missing
        )
    else:
        mesh.triangles, mesh.face_of_triangle = _drop_incomplete_faces(
            faces, face_of_triangle, is_missing
        )
    if mesh.triangles is not faces:
        mesh.triangles = _reuse_if_equal(state, "triangles", mesh.triangles)
    if mesh.face_of_triangle is not None:
        mesh.face_of_triangle = _reuse_if_equal(state, "face_of_triangle", mesh.face_of_triangle)

    mesh.cells = cells = cells_in(state)
    if is_missing is not None:
        if cells is not None:  # A cell that has a missing corner shrinks to a point.
            mesh.cells = frozen(np.where(is_missing[cells].any(1, keepdims=True), 0, cells))
        mesh.lines = mesh.lines[~is_missing[mesh.lines].any(1)]
        mesh.points = mesh.points[~is_missing[mesh.points]]

    colors = mesh.colors
    if colors is not None:
        are_per_face = len(colors) != len(mesh.positions) or state.get("colors_per") == "face"
        if are_per_face:
            return _apply_face_colors(mesh, colors), mesh.triangles
    return mesh, mesh.triangles


def cells_in(state: MeshState) -> Array | None:
    """Return a mesh's tetrahedra or its hexahedra, or None if it has neither."""
    return next((state[name] for name in CELL_FIELDS if len(state.get(name, ()))), None)


def count_cells(state: MeshState) -> int:
    """Return the number of rows in an array that is per cell, or 0 if there are no solid cells.

    A face that belongs to no solid cell counts as a cell too, after the solid ones.
    """
    cells = cells_in(state)
    if cells is None:
        return 0
    return max(len(cells), int(state["_cell_of_face"].max(initial=0)) + 1)


def _make_positions_drawable(mesh: MeshData) -> Array | None:
    """Make the positions of a new MeshData finite and float32, moving its origin if need be.

    Returns a mask of the vertices that were NaN, or None if there were none.
    """
    positions = mesh.positions
    if positions.dtype != np.float32:
        centre = origin(positions)
        mesh.origin = tuple(centre.tolist())
        positions = (positions - centre).astype(np.float32)

    is_missing = None
    if np.isnan(positions).any():
        # Missing vertices move to the first that is present, so that they widen no bounds.
        is_missing = np.asarray(np.isnan(positions).any(1))
        first_present = np.nan_to_num(positions[is_missing.argmin()])
        positions = np.where(is_missing[:, None], first_present, positions)

    mesh.positions = frozen(positions)
    return is_missing


def _reuse_if_equal(state: MeshState, name: str, array: Array) -> Array:
    """Return the previous MeshData's array of this name if it is equal, or else this one, frozen.

    The browser is sent only arrays that are new objects, so reusing one saves sending it again.
    """
    previous: Array | None = getattr(state.get("_mesh_data"), name, None)
    if previous is not None and (previous is array or np.array_equal(previous, array)):
        return previous
    return frozen(array)


def _triangulate_faces(
    positions: Array, faces: Faces, is_missing: Array | None
) -> tuple[Array, Array | None]:
    """Return the triangles of the faces that have no missing vertex, and the face of each.

    The second result is None if the triangles are the faces themselves.
    """
    if not isinstance(faces, Polygons) and faces.shape[1] == 3 and is_missing is None:
        return faces, None

    corners, sizes = corners_and_sizes(faces)
    corner_indices, face_of_triangle = triangulate(positions, corners, sizes)
    if is_missing is not None and len(sizes):
        first_corners = np.cumsum(sizes, dtype=np.intp) - sizes
        is_complete = ~np.logical_or.reduceat(is_missing[corners], first_corners)[face_of_triangle]
        corner_indices = corner_indices[is_complete]
        face_of_triangle = face_of_triangle[is_complete]
    return corners[corner_indices], face_of_triangle


def _drop_incomplete_faces(
    triangles: Array, face_of_triangle: Array, is_missing: Array | None
) -> tuple[Array, Array]:
    """Return `triangles` and `face_of_triangle` without the faces that have a missing vertex."""
    if is_missing is None:
        return triangles, face_of_triangle
    is_complete = np.bincount(face_of_triangle, is_missing[triangles].any(1))[face_of_triangle] == 0
    return triangles[is_complete], face_of_triangle[is_complete]


def _apply_face_colors(mesh: MeshData, face_colors: Array) -> MeshData:
    """Return a mesh in which each face has separate vertices, with that face's colour.

    The new vertices come after the others, and keep the normals of the vertices that they shared.
    """
    triangles = mesh.triangles
    vertex_count = len(mesh.positions)
    face_of_triangle = (
        np.arange(len(triangles)) if mesh.face_of_triangle is None else mesh.face_of_triangle
    )

    # There is a new vertex for each distinct pair of a face and a vertex.
    pair_keys = np.repeat(face_of_triangle.astype(np.int64), 3) << 32 | triangles.ravel()
    _, first_corners, new_indices = np.unique(pair_keys, return_index=True, return_inverse=True)
    source = np.concatenate([np.arange(vertex_count), triangles.ravel()[first_corners]])

    # Lines and points use the old vertices, which take the colour of any face there, or else grey.
    # The vertices inside solid cells take the mean.
    filler = _GREY if mesh.cells is None else face_colors.mean(0)
    old_vertex_colors = np.tile(np.array(filler, np.float32), (vertex_count, 1))
    old_vertex_colors[triangles] = face_colors[face_of_triangle, None]

    normals = None
    if mesh.normals is not None:
        normals = mesh.normals[source]
    elif mesh.crease_angle and len(triangles):
        split = creased_normals(mesh.positions, triangles, mesh.crease_angle)
        new_normals = split.normals[split.triangles.ravel()[first_corners]]
        normals = np.concatenate([np.zeros((vertex_count, 3), np.float32), new_normals])

    return mesh.with_vertices(
        source,
        normals=normals,
        colors=np.concatenate(
            [old_vertex_colors, face_colors[face_of_triangle[first_corners // 3]]]
        ),
        triangles=(new_indices + vertex_count).astype(np.int32).reshape(-1, 3),
    )

"""Welding a closed mesh, since trimesh finds neighbouring faces by their vertex indices.

A seam is where faces meet at equal positions but use different vertices. Welding merges those.
"""

import numpy as np
import trimesh
from trimesh.visual import ColorVisuals

from ...geometry.algorithms.welding import weld
from ...transforms import Array

# Rounding leaves the two sides of a seam closer together than this fraction of the mesh's size.
_RELATIVE_TOLERANCE = 2.0**-20
# The second grid has cells this many times as wide, and is shifted by an arbitrary part of one.
_COARSE_GRID_SCALE = 3
_GRID_SHIFT = 0.37


def weld_if_watertight(mesh: trimesh.Trimesh, copy_count: int = 1) -> trimesh.Trimesh:
    """Return the mesh with its seams welded, if that closes it and loses no colour or data.

    Otherwise return it as it is, with its own numbering. If it consists of several copies of one
    mesh, they stay apart even where they touch.
    """
    visual = mesh.visual
    if not isinstance(visual, ColorVisuals):  # A texture needs the seams.
        return mesh
    if _is_watertight(mesh.faces):
        return mesh
    weld_targets = _find_weld_targets(np.asarray(mesh.vertices), np.asarray(mesh.faces), copy_count)
    if weld_targets is None:
        return mesh

    used_vertices = np.unique(mesh.faces)
    welded_faces = weld_targets[mesh.faces]
    has_area = _has_three_vertices(welded_faces)
    remaining_vertices, new_faces = np.unique(welded_faces[has_area], return_inverse=True)

    def is_equal_across_seams(attribute: Array) -> bool:
        before, after = attribute[used_vertices], attribute[weld_targets[used_vertices]]
        return bool(np.allclose(before, after, atol=1e-6, equal_nan=True))

    vertex_data = {name: np.asarray(values) for name, values in mesh.vertex_attributes.items()}
    face_data = {name: np.asarray(values) for name, values in mesh.face_attributes.items()}
    if not all(map(is_equal_across_seams, vertex_data.values())):
        return mesh

    face_colors = vertex_colors = None
    if visual.kind == "face":
        face_colors = visual.face_colors[has_area]
    elif is_equal_across_seams(visual.vertex_colors):
        vertex_colors = visual.vertex_colors[remaining_vertices]
    else:  # The colours change at seams. They survive only if each face has a single colour.
        corner_colors = visual.vertex_colors[mesh.faces[has_area]]
        if (corner_colors != corner_colors[:, :1]).any():
            return mesh
        face_colors = corner_colors[:, 0]

    vertex_normals = None
    normals = mesh._cache.cache.get("vertex_normals")  # noqa: SLF001, as asking would compute them
    if normals is not None and is_equal_across_seams(normals):
        vertex_normals = normals[remaining_vertices]
    return trimesh.Trimesh(
        mesh.vertices[remaining_vertices],
        new_faces.reshape(-1, 3),
        vertex_normals=vertex_normals,
        vertex_colors=vertex_colors,
        face_colors=face_colors,
        vertex_attributes={
            name: values[remaining_vertices] for name, values in vertex_data.items()
        },
        face_attributes={name: values[has_area] for name, values in face_data.items()},
        process=False,
    )


def _find_weld_targets(vertices: Array, faces: Array, copy_count: int) -> Array | None:
    """Return the vertex that each vertex is welded to, or None if no welding closes the mesh."""
    if len(vertices) % copy_count or len(faces) % copy_count:
        return None

    # Every copy has the same seams, so those of the first will do.
    vertices_per_copy = len(vertices) // copy_count
    faces = faces[: len(faces) // copy_count]
    used_vertices = np.unique(faces)
    positions = vertices[:vertices_per_copy][used_vertices]
    positions = positions - positions.min(0)

    # Try equal positions, and then equal cells of a grid. The two sides of a seam may fall into
    # neighbouring cells, so the last try is a coarser grid whose borders lie elsewhere.
    cell_size = positions.max() * _RELATIVE_TOLERANCE or 1
    fine_cells = np.rint(positions / cell_size)
    shifted_cells = np.rint(positions / (_COARSE_GRID_SCALE * cell_size) + _GRID_SHIFT)
    for keys in positions, fine_cells, shifted_cells:
        targets = np.arange(vertices_per_copy)
        targets[used_vertices] = used_vertices[weld(keys)]
        welded_faces = targets[faces]
        if _is_watertight(welded_faces[_has_three_vertices(welded_faces)]):
            return np.ravel(targets + vertices_per_copy * np.arange(copy_count)[:, None])
    return None


def _has_three_vertices(faces: Array) -> Array:
    """Return whether each of (n, 3) triangles has three different vertices."""
    are_different: Array = (faces != np.roll(faces, 1, axis=1)).all(1)
    return are_different


def _is_watertight(faces: Array) -> bool:
    """Return whether there are triangles, and each edge is in exactly two of them."""
    low, high = np.sort(np.stack([faces, np.roll(faces, 1, axis=1)]).astype(np.int64), axis=0)
    # The two vertex indices of an edge are packed into one integer.
    _, uses_of_edge = np.unique(low << 32 | high, return_counts=True)
    return bool(len(uses_of_edge) and (uses_of_edge == 2).all())

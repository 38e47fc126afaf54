"""Welding a closed surface, since trimesh finds neighbouring faces by their vertices' numbers."""

from typing import Any

import numpy as np
import trimesh

from ...geometry.algorithms.welding import weld
from ...transforms import Array

_TOLERANCE = 2.0**-20  # of the size; a seam that was computed twice differs by less


def closed(mesh: Any, copies: int = 1) -> Any:
    """A Trimesh with its seams welded, if that makes it watertight and loses no colour or data.

    Otherwise it is returned as it is, with its own numbering. If it is several `copies` of one
    mesh, they stay apart even where they touch.
    """
    if mesh.visual.kind == "texture" or _is_closed(mesh.faces):
        return mesh
    first = _welding(np.asarray(mesh.vertices), np.asarray(mesh.faces), copies)
    if first is None:
        return mesh
    used, faces = np.unique(mesh.faces), first[mesh.faces]
    has_area = _has_three_corners(faces)
    kept, faces = np.unique(faces[has_area], return_inverse=True)

    def agrees(table: Array) -> bool:
        return bool(np.allclose(table[used], table[first[used]], atol=1e-6, equal_nan=True))

    if not all(agrees(table) for table in mesh.vertex_attributes.values()):
        return mesh
    visual = mesh.visual
    if visual.kind == "face":
        colors = {"face_colors": visual.face_colors[has_area]}
    elif agrees(visual.vertex_colors):
        colors = {"vertex_colors": visual.vertex_colors[kept]}
    else:
        at_corners = visual.vertex_colors[mesh.faces[has_area]]
        if (at_corners != at_corners[:, :1]).any():
            return mesh
        colors = {"face_colors": at_corners[:, 0]}
    normals = mesh._cache.cache.get("vertex_normals")  # noqa: SLF001, as asking would compute them
    return trimesh.Trimesh(
        mesh.vertices[kept],
        faces.reshape(-1, 3),
        vertex_normals=normals[kept] if normals is not None and agrees(normals) else None,
        vertex_attributes={name: table[kept] for name, table in mesh.vertex_attributes.items()},
        face_attributes={name: table[has_area] for name, table in mesh.face_attributes.items()},
        process=False,
        **colors,
    )


def _welding(vertices: Array, faces: Array, copies: int) -> Array | None:
    """For each vertex, the one that it is welded to; or None, if no welding closes the surface."""
    if len(vertices) % copies or len(faces) % copies:
        return None
    count = len(vertices) // copies
    # Every copy has the same seams, so those of the first will do.
    positions, own_faces = vertices[:count], faces[: len(faces) // copies]
    used = np.unique(own_faces)
    positions = positions[used] - positions[used].min(0)
    step = positions.max() * _TOLERANCE or 1
    # Two ends of a seam may round apart, and then they do not on a grid that is shifted.
    for table in positions, np.rint(positions / step), np.rint(positions / (3 * step) + 0.37):
        first = np.arange(count)
        first[used] = used[weld(table)]
        welded = first[own_faces]
        if _is_closed(welded[_has_three_corners(welded)]):
            return np.ravel(first + count * np.arange(copies)[:, None])
    return None


def _has_three_corners(faces: Array) -> Array:
    result: Array = (faces != np.roll(faces, 1, axis=1)).all(1)
    return result


def _is_closed(faces: Array) -> bool:
    """Whether there are faces, and each edge is in exactly two of them."""
    ends = np.sort(np.stack([faces, np.roll(faces, 1, axis=1)]).astype(np.int64), axis=0)
    _, counts = np.unique(ends[0] << 32 | ends[1], return_counts=True)
    return bool(len(counts) and (counts == 2).all())

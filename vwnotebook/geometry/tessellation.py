"""From a mesh's fields to the Surface that renderers draw."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .algorithms.normals import creased_normals
from .algorithms.triangulation import triangulate
from .arrays import Polygons, origin
from .mesh_data import ATTRIBUTES, ELEMENTS, MeshData

PLAIN_FIELDS = "positions", *ATTRIBUTES, *ELEMENTS, "crease_angle"


def tessellate(fields: Mapping[str, Any]) -> tuple[MeshData, Array]:
    """The surface of valid fields, and its triangles as the mesh's own positions count them."""
    mesh_data = MeshData(*map(fields.__getitem__, PLAIN_FIELDS))
    positions, (faces, face_of) = mesh_data.positions, fields.get("_cut") or (fields["faces"], None)
    if (original := fields.get("_original")) is not None and len(original) == len(positions):
        mesh_data.original = original
    if positions.dtype != np.float32:
        centre = origin(positions)
        mesh_data.origin, positions = (
            tuple(centre.tolist()),
            (positions - centre).astype(np.float32),
        )
    missing: Any = np.isnan(positions).any(1) if np.isnan(positions).any() else None
    if missing is not None:
        positions = np.where(
            missing[:, None], np.nan_to_num(positions[missing.argmin()]), positions
        )
    mesh_data.positions = frozen(positions)
    if not (len(faces) or len(mesh_data.lines) or len(mesh_data.points)):
        mesh_data.points = _same(fields, "points", np.arange(len(positions), dtype=np.int32))
    if face_of is None:
        _cut_into_triangles(mesh_data, faces, missing)
    elif missing is None:
        mesh_data.triangles, mesh_data.face_of = faces, face_of
    else:
        whole = np.bincount(face_of, missing[faces].any(1))[face_of] == 0
        mesh_data.triangles, mesh_data.face_of = faces[whole], face_of[whole]
    triangles = mesh_data.triangles
    if triangles is not faces:
        mesh_data.triangles = triangles = _same(fields, "triangles", triangles)
    if mesh_data.face_of is not None:
        mesh_data.face_of = _same(fields, "face_of", mesh_data.face_of)
    if missing is not None:
        mesh_data.lines = mesh_data.lines[~missing[mesh_data.lines].any(1)]
        mesh_data.points = mesh_data.points[~missing[mesh_data.points]]
    if mesh_data.colors is not None and (
        len(mesh_data.colors) != len(positions) or fields.get("colors_per") == "face"
    ):
        mesh_data = _colored_by_face(mesh_data)
    return mesh_data, triangles


def _same(fields: Mapping[str, Any], name: str, table: Array) -> Array:
    """The array of the last surface if it is equal, so that it is not sent again."""
    before: Array | None = getattr(fields.get("_surface"), name, None)
    if before is not None and (before is table or np.array_equal(before, table)):
        return before
    return frozen(table)


def _cut_into_triangles(
    mesh_data: MeshData, faces: Array | Polygons, missing: Array | None
) -> None:
    if isinstance(faces, Polygons):
        corners, sizes = faces.corners, faces.sizes
    elif faces.shape[1] == 3 and missing is None:
        mesh_data.triangles = faces
        return
    else:
        corners, sizes = faces.ravel(), np.full(len(faces), faces.shape[1], np.int32)
    places, face_of = triangulate(mesh_data.positions, corners, sizes)
    if missing is not None and len(sizes):
        whole = ~np.logical_or.reduceat(missing[corners], np.cumsum(sizes, dtype=np.intp) - sizes)
        places, face_of = places[whole[face_of]], face_of[whole[face_of]]
    mesh_data.triangles, mesh_data.face_of = corners[places], face_of


def _colored_by_face(mesh_data: MeshData) -> MeshData:
    """Each face gets vertices of its own, after the others. They keep the normals they shared."""
    assert mesh_data.colors is not None
    triangles, count, normals = mesh_data.triangles, len(mesh_data.positions), mesh_data.normals
    face = np.arange(len(triangles)) if mesh_data.face_of is None else mesh_data.face_of
    keys = np.repeat(face.astype(np.int64), 3) << 32 | triangles.ravel()
    _, corner, own = np.unique(keys, return_index=True, return_inverse=True)
    source = np.concatenate([np.arange(count), triangles.ravel()[corner]])
    # Lines and points take the colour of a face at their vertex, or else a grey.
    rest = np.tile(np.array([0.5, 0.5, 0.5, 1], np.float32), (count, 1))
    rest[triangles] = mesh_data.colors[face, None]
    if normals is not None:
        normals = normals[source]
    elif mesh_data.crease_angle and len(triangles):
        split = creased_normals(mesh_data.positions, triangles, mesh_data.crease_angle)
        shared = split.normals[split.triangles.ravel()[corner]]
        normals = np.concatenate([np.zeros((count, 3), np.float32), shared])
    return mesh_data.with_vertices(
        source,
        normals=normals,
        colors=np.concatenate([rest, mesh_data.colors[face[corner // 3]]]),
        triangles=(own + count).astype(np.int32).reshape(-1, 3),
    )

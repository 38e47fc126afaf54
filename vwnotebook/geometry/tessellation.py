"""From a mesh's fields to the Surface that renderers draw."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..fields.values import frozen
from ..transforms import Array
from .algorithms.normals import creased_normals
from .algorithms.triangulation import triangulate
from .arrays import Polygons, origin
from .mesh_data import ATTRIBUTES, ELEMENTS, Surface

PLAIN_FIELDS = "positions", *ATTRIBUTES, *ELEMENTS, "crease_angle"


def lower(fields: Mapping[str, Any]) -> tuple[Surface, Array]:
    """The surface of valid fields, and its triangles as the mesh's own positions count them."""
    surface = Surface(*map(fields.__getitem__, PLAIN_FIELDS))
    positions, (faces, face_of) = surface.positions, fields.get("_cut") or (fields["faces"], None)
    if (original := fields.get("_original")) is not None and len(original) == len(positions):
        surface.original = original
    if positions.dtype != np.float32:
        centre = origin(positions)
        surface.origin, positions = tuple(centre.tolist()), (positions - centre).astype(np.float32)
    missing: Any = np.isnan(positions).any(1) if np.isnan(positions).any() else None
    if missing is not None:
        positions = np.where(
            missing[:, None], np.nan_to_num(positions[missing.argmin()]), positions
        )
    surface.positions = frozen(positions)
    if not (len(faces) or len(surface.lines) or len(surface.points)):
        surface.points = _same(fields, "points", np.arange(len(positions), dtype=np.int32))
    if face_of is None:
        _cut_into_triangles(surface, faces, missing)
    elif missing is None:
        surface.triangles, surface.face_of = faces, face_of
    else:
        whole = np.bincount(face_of, missing[faces].any(1))[face_of] == 0
        surface.triangles, surface.face_of = faces[whole], face_of[whole]
    triangles = surface.triangles
    if triangles is not faces:
        surface.triangles = triangles = _same(fields, "triangles", triangles)
    if surface.face_of is not None:
        surface.face_of = _same(fields, "face_of", surface.face_of)
    if missing is not None:
        surface.lines = surface.lines[~missing[surface.lines].any(1)]
        surface.points = surface.points[~missing[surface.points]]
    if surface.colors is not None and (
        len(surface.colors) != len(positions) or fields.get("colors_per") == "face"
    ):
        surface = _colored_by_face(surface)
    return surface, triangles


def _same(fields: Mapping[str, Any], name: str, table: Array) -> Array:
    """The array of the last surface if it is equal, so that it is not sent again."""
    before: Array | None = getattr(fields.get("_surface"), name, None)
    if before is not None and (before is table or np.array_equal(before, table)):
        return before
    return frozen(table)


def _cut_into_triangles(surface: Surface, faces: Array | Polygons, missing: Array | None) -> None:
    if isinstance(faces, Polygons):
        corners, sizes = faces.corners, faces.sizes
    elif faces.shape[1] == 3 and missing is None:
        surface.triangles = faces
        return
    else:
        corners, sizes = faces.ravel(), np.full(len(faces), faces.shape[1], np.int32)
    places, face_of = triangulate(surface.positions, corners, sizes)
    if missing is not None and len(sizes):
        whole = ~np.logical_or.reduceat(missing[corners], np.cumsum(sizes, dtype=np.intp) - sizes)
        places, face_of = places[whole[face_of]], face_of[whole[face_of]]
    surface.triangles, surface.face_of = corners[places], face_of


def _colored_by_face(surface: Surface) -> Surface:
    """Each face gets vertices of its own, after the others. They keep the normals they shared."""
    assert surface.colors is not None
    triangles, count, normals = surface.triangles, len(surface.positions), surface.normals
    face = np.arange(len(triangles)) if surface.face_of is None else surface.face_of
    keys = np.repeat(face.astype(np.int64), 3) << 32 | triangles.ravel()
    _, corner, own = np.unique(keys, return_index=True, return_inverse=True)
    source = np.concatenate([np.arange(count), triangles.ravel()[corner]])
    # Lines and points take the colour of a face at their vertex, or else a grey.
    rest = np.tile(np.array([0.5, 0.5, 0.5, 1], np.float32), (count, 1))
    rest[triangles] = surface.colors[face, None]
    if normals is not None:
        normals = normals[source]
    elif surface.crease_angle and len(triangles):
        split = creased_normals(surface.positions, triangles, surface.crease_angle)
        shared = split.normals[split.triangles.ravel()[corner]]
        normals = np.concatenate([np.zeros((count, 3), np.float32), shared])
    return surface.with_vertices(
        source,
        normals=normals,
        colors=np.concatenate([rest, surface.colors[face[corner // 3]]]),
        triangles=(own + count).astype(np.int32).reshape(-1, 3),
    )

"""Rays against a scene."""

import weakref
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..geometry import arrays
from ..geometry.hierarchy import Hierarchy
from ..geometry.styles import Style, styled
from ..scene.group import Scene
from ..scene.placements import flatten
from ..transforms import Array, normal_matrix, normalize, transform_points


class Hits(NamedTuple):
    """Each has the rays' shape, and for vectors one more axis. A miss has NaN, -1 and None."""

    distance: Array
    """Along the ray, whatever the length of its direction; inf for a miss."""
    point: Array
    normal: Array
    """As it is shaded, on the front of the face, whichever side the ray comes from."""
    uv: Array
    face: Array
    shape: Array


class _Faces:
    """Every triangle of a scene in the world, with a row for each corner."""

    def __init__(self, surfaces: list[Any], layouts: list[Any], matrices: Array) -> None:
        corners, normals, uvs, faces = [], [], [], []
        for one, layout, matrix in zip(surfaces, layouts, matrices):
            surface = layout.merged(one) if layout else one
            own = surface.triangles
            corners.append(
                transform_points(matrix, surface.positions + np.array(surface.origin))[own]
            )
            normals.append(
                normalize(surface.normals @ normal_matrix(matrix).T).astype(np.float32)[own]
            )
            uvs.append(
                np.zeros((*own.shape, 2), np.float32) if surface.uvs is None else surface.uvs[own]
            )
            face = np.arange(len(one.triangles)) if one.face_of is None else one.face_of
            faces.append(np.tile(face, len(own) // len(face)))
        self.owner = np.repeat(np.arange(len(faces)), list(map(len, faces)))
        whole, self.normals, self.uvs, self.faces = map(
            np.concatenate, (corners, normals, uvs, faces)
        )
        self.hierarchy = Hierarchy(whole)


_made: weakref.WeakKeyDictionary[Any, tuple[list[Any], bytes, _Faces]] = weakref.WeakKeyDictionary()


def cast(scene: Scene, origins: ArrayLike, directions: ArrayLike, keeper: Any = None) -> Hits:
    """The hierarchy is kept for as long as `keeper` lives and the scene stays as it is."""
    start, way = (np.asarray(arrays.array(given), float) for given in (origins, directions))
    if start.shape[-1:] != (3,) or way.shape[-1:] != (3,):
        raise ValueError(
            f"origins and directions end in 3 numbers, not as {start.shape} and {way.shape} do"
        )
    start, way = np.broadcast_arrays(start, way)
    lanes, start, way = start.shape[:-1], start.reshape(-1, 3), normalize(way.reshape(-1, 3))
    hits = Hits(
        np.full(len(way), np.inf),
        *(np.full((len(way), n), np.nan) for n in (3, 3, 2)),
        np.full(len(way), -1),
        np.full(len(way), None),
    )  # type: ignore[call-arg]
    shapes, faces = _faces_of(scene, keeper)
    if faces:
        planes = np.reshape(scene.clip_planes, (-1, 4))
        hits.distance[:], triangle, (u, v) = faces.hierarchy.nearest(start, way, planes)
        met = np.flatnonzero(hits.distance < np.inf)
        triangle, weights = triangle[met], np.array([1 - u - v, u, v]).T[met]
        hits.point[met] = start[met] + way[met] * hits.distance[met, None]
        hits.normal[met] = normalize(np.einsum("nk,nkj->nj", weights, faces.normals[triangle]))
        hits.uv[met] = np.einsum("nk,nkj->nj", weights, faces.uvs[triangle])
        hits.face[met], hits.shape[met] = faces.faces[triangle], shapes[faces.owner[triangle]]
    return Hits(*(table.reshape((*lanes, *table.shape[1:]))[()] for table in hits))


def _faces_of(scene: Scene, keeper: Any) -> tuple[Array, _Faces | None]:
    placements = flatten(scene)
    solid = [
        i
        for i, s in placements.surfaces.items()
        if len(s.triangles) and placements.nodes[i].draw_mode == "solid"
    ]
    solid = [i for i in solid if i not in placements.layouts or len(placements.layouts[i].matrices)]
    shapes = np.array([placements.nodes[i] for i in solid], object)
    if not solid:
        return shapes, None
    surfaces = styled(
        [
            (placements.surfaces[i], Style("solid", shape.normal_mode))
            for i, shape in zip(solid, shapes)
        ]
    )
    layouts, matrices = list(map(placements.layouts.get, solid)), placements.node_matrices[solid]
    before = _made.get(keeper) if keeper else None
    if before and before[:2] == (surfaces + layouts, matrices.tobytes()):
        return shapes, before[2]
    faces = _Faces(surfaces, layouts, matrices)
    if keeper:
        _made[keeper] = [*surfaces, *layouts], matrices.tobytes(), faces
    return shapes, faces

"""Rays against a scene."""

import weakref
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..drawlist.drawn import Drawn
from ..drawlist.shot import Shot
from ..geometry import arrays
from ..geometry.hierarchy import Hierarchy
from ..geometry.styles import Style, styled
from ..scene.group import Scene
from ..scene.placements import flatten
from ..transforms import Array, normal_matrix, normalize, transform_points

_MANY_TRIANGLES = 20_000  # from which picking gains by a hierarchy
_PICKS_BEFORE = 3  # one is built, as it takes as long as several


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

    def __init__(self, surfaces: list[Any], matrices: Array) -> None:
        corners, normals, uvs, faces = [], [], [], []
        for surface, matrix in zip(surfaces, matrices):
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
            faces.append(np.arange(len(own)) if surface.face_of is None else surface.face_of)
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
        hits.distance[:], triangle, (u, v) = faces.hierarchy.nearest(start, way)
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
    faces = _Faces(
        [layout.merged(s) if layout else s for s, layout in zip(surfaces, layouts)], matrices
    )
    if keeper:
        _made[keeper] = [*surfaces, *layouts], matrices.tobytes(), faces
    return shapes, faces


def near_ray(shot: Shot, drawn: Drawn, x: int, y: int) -> tuple[Drawn, Array | None]:
    """Of a large shape that is often picked, the triangles near a pixel, and which those are."""
    surface = drawn.surface
    if (
        len(surface.triangles) < _MANY_TRIANGLES
        or drawn.custom
        or drawn.layout
        or len(surface.lines)
        or len(surface.points)
    ):
        return drawn, None
    picks = surface.derived["picks"] = surface.derived.get("picks", 0) + 1
    to_window = (
        shot.viewport_matrix
        @ shot.projection_matrix
        @ shot.view_matrix
        @ shot.placements.matrices[drawn.placement]
    )
    if picks <= _PICKS_BEFORE or not np.linalg.det(to_window):
        return drawn, None
    if "hierarchy" not in surface.derived:
        surface.derived["hierarchy"] = Hierarchy(surface.positions[surface.triangles].astype(float))
    ends = (
        np.linalg.inv(to_window)
        @ np.array(
            [(x + 0.5, y + 0.5, 0, 1), (x + 0.5, y + 0.5, 1, 1), (x + 0.51, y + 0.51, 1, 1)]
        ).T
    )
    near, far, beside = (ends[:3] / ends[3]).T  # the rasteriser snaps corners by less than that
    ids = surface.derived["hierarchy"].candidates(near, far - near, np.linalg.norm(beside - far))
    own = np.arange(3 * len(ids), dtype=np.int32).reshape(-1, 3)
    return drawn._replace(
        surface=surface.with_vertices(surface.triangles[ids].ravel(), triangles=own, face_of=None)
    ), ids

"""Rays against a scene."""

import weakref
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..geometry.draw_styles import DrawStyle, styled
from ..scene.graph.placements import flatten
from ..scene.nodes.group import Scene
from ..tensors import as_array
from ..transforms import Array, normalize
from .ray_targets import Intersections, PlacedSurface, Rays, Target, targets_of

_CLIP_SLACK = 1e-6  # of the scene's size, so that a face that lies in a clipping plane is kept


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


class _Cached(NamedTuple):
    sources: list[Any]
    matrices: bytes
    targets: list[Target]


_cache: weakref.WeakKeyDictionary[Any, _Cached] = weakref.WeakKeyDictionary()


def cast(scene: Scene, origins: ArrayLike, directions: ArrayLike, keeper: Any = None) -> Hits:
    """The hierarchies are kept for as long as `keeper` lives and the scene stays as it is."""
    start, way = as_array(origins, float), as_array(directions, float)
    if start.shape[-1:] != (3,) or way.shape[-1:] != (3,):
        raise ValueError(
            f"origins and directions end in 3 numbers, not as {start.shape} and {way.shape} do"
        )
    start, way = np.broadcast_arrays(start, way)
    lanes, start, way = start.shape[:-1], start.reshape(-1, 3), normalize(way.reshape(-1, 3))
    shapes, targets = _targets(scene, keeper)
    slack = _CLIP_SLACK * max((target.size for target in targets), default=0)
    rays = Rays(start, way, *_unclipped(start, way, np.reshape(scene.clip_planes, (-1, 4)), slack))
    nearest = Intersections.misses(len(way))
    for target in targets:
        target.intersect(rays, nearest)
    is_hit = nearest.distance < np.inf
    point = start + way * np.where(is_hit, nearest.distance, np.nan)[:, None]
    shape = np.array([*shapes, None], object)[nearest.shape]
    tables = nearest.distance, point, nearest.normal, nearest.uv, nearest.face, shape
    return Hits(*(table.reshape((*lanes, *table.shape[1:]))[()] for table in tables))


def _unclipped(start: Array, way: Array, planes: Array, slack: float) -> tuple[Array, Array]:
    """The distances along each ray between which it is in front of all the (k, 4) planes."""
    height = start @ planes[:, :3].T + planes[:, 3] + slack * np.linalg.norm(planes[:, :3], axis=1)
    rate = way @ planes[:, :3].T
    with np.errstate(all="ignore"):
        crossing = -height / rate
    enters = np.where(rate > 0, crossing, np.where(height < 0, np.inf, 0))
    leaves = np.where(rate < 0, crossing, np.inf)
    return enters.max(1, initial=0), leaves.min(1, initial=np.inf)


def _targets(scene: Scene, keeper: Any) -> tuple[Array, list[Target]]:
    """The solid shapes, and their triangles in the form that rays are cast at."""
    placements = flatten(scene)
    solid = [
        i
        for i, s in placements.meshes.items()
        if len(s.triangles) and placements.nodes[i].draw_mode == "solid"
    ]
    solid = [
        i for i in solid if i not in placements.instanced or len(placements.instanced[i].matrices)
    ]
    shapes = np.array([placements.nodes[i] for i in solid], object)
    if not solid:
        return shapes, []
    meshes = styled(
        [
            (placements.meshes[i], DrawStyle("solid", shape.normal_mode))
            for i, shape in zip(solid, shapes)
        ]
    )
    instanced, matrices = (
        list(map(placements.instanced.get, solid)),
        placements.node_matrices[solid],
    )
    cached = _cache.get(keeper) if keeper else None
    if cached and cached[:2] == (meshes + instanced, matrices.tobytes()):
        return shapes, cached.targets
    targets = targets_of(list(map(PlacedSurface, range(len(solid)), meshes, instanced, matrices)))
    if keeper:
        _cache[keeper] = _Cached([*meshes, *instanced], matrices.tobytes(), targets)
    return shapes, targets

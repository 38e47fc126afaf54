"""Casting many rays at a scene."""

import weakref
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..cache import Cache
from ..drawlist.snapshot import SceneSnapshot
from ..fields import changes
from ..geometry.draw_styles import apply_styles
from ..scene.nodes.group import Scene
from ..scene.nodes.shape import Shape
from ..tensors import as_array
from ..transforms import Array, normalize
from .hit_filter import RAYS
from .ray_targets import Intersections, PlacedMesh, Rays, Target, build_targets

# Clipping planes are moved out by this share of the scene's size, to keep a face that lies in one.
_CLIP_TOLERANCE = 1e-6


class Hits(NamedTuple):
    """Where rays first meet a scene. Each array has the rays' shape, and vectors one more axis."""

    distance: Array
    """How far along the ray the hit is, whatever the length of its direction; inf for a miss."""
    point: Array
    """The hit in world coordinates; NaN for a miss."""
    normal: Array
    """The unit shading normal of the face's front, whichever side is hit; NaN for a miss."""
    uv: Array
    """The texture coordinates at the hit; NaN for a miss."""
    face: Array
    """The row of the shape's `mesh.faces`; -1 for a miss."""
    shape: Array
    """The Shape that is hit; None for a miss."""


class _RayScene(NamedTuple):
    """A scene in the form that rays are cast at."""

    change_count: int
    """The value of `changes.change_count()` when this was made."""
    shapes: list[weakref.ref[Shape]]
    """The shapes that can be hit. They are held weakly, since one may own the cache with this."""
    targets: list[Target]
    clip_planes: Array

    def is_current(self) -> bool:
        """Return whether nothing has changed since it was made, and its shapes are still alive."""
        is_unchanged = self.change_count == changes.change_count()
        return is_unchanged and all(reference() is not None for reference in self.shapes)


def cast(
    make_scene: Callable[[], Scene], origins: ArrayLike, directions: ArrayLike, cache: Cache
) -> Hits:
    """Find the nearest hit of each ray. The origins and directions are broadcast together.

    `cache` keeps the acceleration structures until the scene's faces change. `make_scene` is not
    called if nothing at all has changed since the last call with that cache.
    """
    origins, directions = as_array(origins, float), as_array(directions, float)
    if origins.shape[-1:] != (3,) or directions.shape[-1:] != (3,):
        raise ValueError(
            "origins and directions end in 3 numbers, "
            f"not as {origins.shape} and {directions.shape} do"
        )
    origins, directions = np.broadcast_arrays(origins, directions)
    rays_shape = origins.shape[:-1]
    origins, directions = origins.reshape(-1, 3), normalize(directions.reshape(-1, 3))

    changes.run_pending_updates()
    if "ray scene" not in cache or not cache["ray scene"].is_current():
        scene = make_scene()  # This variable keeps any shapes that it makes alive.
        cache["ray scene"] = _build_ray_scene(scene, cache)
    _, shape_references, targets, planes = cache["ray scene"]
    shapes = [reference() for reference in shape_references]
    tolerance = _CLIP_TOLERANCE * max((target.size for target in targets), default=0)
    rays = Rays(origins, directions, *_unclipped_interval(origins, directions, planes, tolerance))
    nearest = Intersections.misses(len(origins))
    for target in targets:
        target.intersect(rays, nearest)

    distance_or_nan = np.where(nearest.distance < np.inf, nearest.distance, np.nan)
    points = origins + directions * distance_or_nan[:, None]
    hit_shapes = np.array([*shapes, None], object)[nearest.shape]
    arrays = nearest.distance, points, nearest.normal, nearest.uv, nearest.face, hit_shapes
    # Indexing with () turns the 0-d arrays of a single ray into scalars.
    return Hits(*(array.reshape((*rays_shape, *array.shape[1:]))[()] for array in arrays))


def _unclipped_interval(
    origins: Array, directions: Array, planes: Array, tolerance: float
) -> tuple[Array, Array]:
    """Return the distances between which each ray is in front of all of the (k, 4) planes."""
    normals = planes[:, :3]
    # Each origin is `height` in front of each plane, and a unit along the ray adds `climb` to that.
    height = origins @ normals.T + planes[:, 3] + tolerance * np.linalg.norm(normals, axis=1)
    climb = directions @ normals.T
    with np.errstate(all="ignore"):
        crossing = -height / climb
    # A ray that does not climb is in front from its start, or else never.
    enters_without_climbing = np.where(height < 0, np.inf, 0)
    enters = np.where(climb > 0, crossing, enters_without_climbing)
    leaves = np.where(climb < 0, crossing, np.inf)
    return enters.max(1, initial=0), leaves.min(1, initial=np.inf)


def _build_ray_scene(scene: Scene, cache: Cache) -> _RayScene:
    """Gather the faces that rays can hit. The targets are built again only if those differ."""
    changes.run_pending_updates()
    with changes.lock:
        snapshot = SceneSnapshot.of(scene)
        planes = np.reshape(scene.clip_planes, (-1, 4))
        change_count = changes.change_count()
    # A ray meets a face from either side, so a shape's front stands for its back too.
    items = [item for item in snapshot.unstyled_shapes if RAYS.accepts(item) and not item.is_back]
    meshes = apply_styles(
        [(item.mesh_data, item.style._replace(needs_normals=True)) for item in items]
    )
    instances = [item.instances for item in items]
    matrices = snapshot.placements.node_matrices[[item.placement for item in items]]

    def build() -> list[Target]:
        return build_targets(list(map(PlacedMesh, range(len(items)), meshes, instances, matrices)))

    targets = cache.get("ray targets", build, (meshes, instances, matrices.tobytes()))
    return _RayScene(change_count, [weakref.ref(item.node) for item in items], targets, planes)

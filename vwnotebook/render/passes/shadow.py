"""The shadow pass. js/src/gpu/shadows.glsl reads the browser's shadow maps in the same way."""

import threading
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...cache import Cache
from ...drawlist.constants import SHADOWS
from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...drawlist.shadow_camera import CUBE_FACES, ShadowCamera
from ...geometry.bounding_volumes import BoundingVolumes, bounding_volumes
from ...transforms import Array
from ..primitive_batches import PrimitiveBatch, primitive_batches
from ..raster.coverage import Coverage
from ..raster.viewport import Box
from .render_target import RenderTarget
from .shader_bounds import moved_boxes

_MAP_SIZE = SHADOWS["size"]  # The number of texels along each side of a shadow map.


class ShadowPass:
    """Gives a shadow map to each light that casts shadows, for the later passes to read."""

    def draw(self, target: RenderTarget) -> None:
        """Fit each map to the scene. Its texels are drawn when they are first looked up."""
        view = target.render_view
        lights = [light for light in view.lights if light.shadows and light.shadow_map is None]
        if not lights:
            return
        solids = [
            item
            for item in view.shapes
            if len(item.mesh_data.triangles)
            and not item.is_back
            and view.placements.hulls[item.placement].is_drawn
        ]
        if not solids:
            return
        casters = [item for item in solids if item.casts_shadow]
        uncut = [item for item in solids if item.cut is None]  # A cut lies inside its shape.
        volumes, is_convex = _world_volumes(view, uncut, casters)
        to_world = np.linalg.inv(view.view_matrix)
        for light in lights:
            position = to_world @ light.position
            direction = to_world[:3, :3] @ light.spot_direction
            cutoff = float(light["spot_cutoff"])
            camera = ShadowCamera.fit(position, direction, cutoff, volumes, is_convex)
            light.shadow_map = ShadowMap(view, camera, casters)


def _world_volumes(
    view: RenderView, solids: list[DrawItem], casters: list[DrawItem]
) -> tuple[BoundingVolumes, Array]:
    """Return the solids' boxes, as any vertex shaders leave them, and which of them are convex."""
    indices = [item.placement for item in solids]
    hulls = [view.placements.hulls[index] for index in indices]
    volumes = bounding_volumes(hulls, view.placements.matrices[indices])
    is_convex = np.array([item.is_convex for item in solids])
    boxes = moved_boxes(view, casters)
    for row, placement in enumerate(indices):
        if placement in boxes:
            low, high = boxes[placement]
            size = high - low
            volumes.centres[row] = (low + high) / 2
            volumes.half_axes[row] = np.diag(size) / 2
            is_convex[row] = size.min() <= SHADOWS["flat"] * size.max()
    return volumes, is_convex


class _MapCoordinates(NamedTuple):
    """Where points fall in a shadow map. Whole values of `x` and `y` are the centres of texels."""

    face: Array
    """The index into `CUBE_FACES`, or 0 for a map that is not a cube."""
    x: Array
    y: Array
    depth: Array
    """The distance along the face's axis, less a bias of half a texel."""


class ShadowMap:
    """The distance from a light to the nearest caster, in each direction.

    Points and normals are (3, n), in the eye coordinates of the camera's view.
    """

    def __init__(self, view: RenderView, camera: ShadowCamera, casters: list[DrawItem]) -> None:
        self._view = view
        self._camera = camera
        self._casters = casters
        self._eye_to_light = camera.view_matrix @ np.linalg.inv(view.view_matrix)
        self._depths_by_face = Cache()
        self._lock = threading.Lock()

    def visibility(self, position: Array, normal: Array) -> Array:
        """Return the share of the light that reaches each point, filtered over four texels."""
        face, x, y, depth = self._project(position, normal)
        is_in_map = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < _MAP_SIZE - 1)
        is_in_map &= depth > self._camera.near
        visibility = np.ones(len(x), np.float32)
        for face_index in np.unique(face[is_in_map]).tolist():
            depths = self._face_depths(face_index)
            points = np.flatnonzero(is_in_map & (face == face_index))
            left, s = np.divmod(x[points], 1)
            top, t = np.divmod(y[points], 1)
            texel = (top * _MAP_SIZE + left).astype(np.intp)
            top_left, top_right, bottom_left, bottom_right = (
                depths.take(texel + offset) >= depth[points]
                for offset in (0, 1, _MAP_SIZE, _MAP_SIZE + 1)
            )
            upper = top_left * (1 - s) + top_right * s
            lower = bottom_left * (1 - s) + bottom_right * s
            visibility[points] = upper * (1 - t) + lower * t
        return visibility

    def caster(self, position: Array, normal: Array) -> DrawItem | None:
        """Return what the light meets first on its way to one point, if anything."""
        (face,), (x,), (y,), (nearest_depth,) = self._project(position, normal)
        four_texels = int(x), int(y), int(x) + 2, int(y) + 2
        nearest = None
        for primitives, coverage, depths in self._rasterize(int(face), four_texels):
            if depths.min(initial=np.inf) < nearest_depth:
                nearest_depth = depths.min()
                batch = primitives.materials.batch
                vertex = primitives.vertex_indices[0, coverage.primitive[depths.argmin()]]
                nearest = batch.items[batch.item_index[vertex]]
        return nearest

    def _project(self, position: Array, normal: Array) -> _MapCoordinates:
        """Return where points fall in the map, with a bias against shadow acne."""
        camera = self._camera
        rotation = self._eye_to_light[:3, :3]
        points = rotation @ position + self._eye_to_light[:3, 3:]
        texel_size: float | Array = 2 * camera.half_width / _MAP_SIZE
        if camera.kind == "cube":
            texel_size = texel_size * np.abs(points).max(0)
        elif camera.kind == "perspective":
            texel_size = texel_size * np.abs(points[2])
        # This normal offset lifts a point clear of its own texels, at any slope.
        points += rotation @ normal * (SHADOWS["lift"] * texel_size)

        face = np.zeros(points.shape[1], np.intp)
        if camera.kind == "cube":
            axis = np.abs(points).argmax(0)
            face = 2 * axis + (np.choose(axis, points) < 0)
            points = np.einsum("nij,jn->in", np.array(CUBE_FACES)[face], points)
        depth = -points[2]
        w = 1 if camera.kind == "orthographic" else depth
        x, y = points[:2] / (camera.half_width * w)
        column, row = (1 + x) * _MAP_SIZE / 2 - 0.5, (1 - y) * _MAP_SIZE / 2 - 0.5
        return _MapCoordinates(face, column, row, depth - texel_size / 2)

    def _face_depths(self, face: int) -> Array:
        """Return a face's texels as a flat array of distances, drawing them on the first call."""

        def draw() -> Array:
            texels = np.full(_MAP_SIZE * _MAP_SIZE, np.inf)
            for _, coverage, depths in self._rasterize(face):
                np.minimum.at(texels, coverage.pixel, depths)
            return texels

        with self._lock:
            return self._depths_by_face.get(face, draw)

    def _rasterize(
        self, face: int, scissor: Box | None = None
    ) -> Iterator[tuple[PrimitiveBatch, Coverage, Array]]:
        """Yield the casters' fragments on one face, with their distances along its axis."""
        camera = self._camera
        face_rotation = np.eye(4)
        if camera.kind == "cube":
            face_rotation[:3, :3] = CUBE_FACES[face]
        near, far = camera.near, camera.far
        light_view = self._view.from_light(
            face_rotation @ camera.view_matrix, camera.projection_matrix, near, far, _MAP_SIZE
        )
        for primitives in primitive_batches(light_view, self._casters, scissor=scissor):
            if primitives.kind != "triangles":
                continue
            items = primitives.materials.batch.items
            needs_alpha_test = any(item.needs_alpha_test for item in items)
            for coverage in primitives.rasterize(cull=False):
                if needs_alpha_test:
                    coverage = coverage.select(primitives.alphas(coverage) >= SHADOWS["alpha"])
                if camera.kind == "orthographic":
                    depths = near + coverage.depth * (far - near)
                else:
                    depths = near * far / (far - coverage.depth * (far - near))
                yield primitives, coverage, depths

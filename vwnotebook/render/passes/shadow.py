"""Shadow maps: how far each light sees. js/src/gpu/shadows.glsl reads its own in the same way."""

import threading
from collections.abc import Iterator

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.records import SHADOWS
from ...drawlist.render_view import RenderView
from ...drawlist.shadows import FACES, ShadowView
from ...geometry.bounding_volumes import bounding_volumes
from ...transforms import Array
from ..primitive_batches import PrimitiveBatch, primitive_batches
from ..raster.triangles import Coverage
from .shader_bounds import moved_boxes

_SIZE = SHADOWS["size"]


def cast_shadows(render_view: RenderView) -> None:
    """Give a map to each of a shot's lights that has shadows."""
    lights = [light for light in render_view.lights if light.shadows and light.shadow_map is None]
    solids = (
        [d for d in render_view.shapes if len(d.mesh_data.triangles) and not d.is_back]
        if lights
        else []
    )
    solids = [item for item in solids if render_view.placements.hulls[item.placement].is_drawn]
    if not solids:
        return
    at, to_world = [item.placement for item in solids], np.linalg.inv(render_view.view_matrix)
    placed = bounding_volumes(
        [render_view.placements.hulls[i] for i in at], render_view.placements.matrices[at]
    )
    convex = np.array([item.is_convex for item in solids])
    casters = [item for item in solids if render_view.casts_shadow(item)]
    boxes = moved_boxes(render_view, casters)
    for row in (row for row, placement in enumerate(at) if placement in boxes):
        low, high = boxes[at[row]]
        placed.centres[row], placed.half_axes[row] = (low + high) / 2, np.diag(high - low) / 2
        convex[row] = (high - low).min() <= SHADOWS["flat"] * (high - low).max()
    for light in lights:
        aim = to_world @ light.position, to_world[:3, :3] @ light.spot_direction
        view = ShadowView.fit(*aim, float(light["spot_cutoff"]), placed, convex)
        light.shadow_map = ShadowMap(render_view, view, casters)


class ShadowMap:
    """Each face is drawn when it is first asked about."""

    def __init__(self, render_view: RenderView, view: ShadowView, casters: list[DrawItem]) -> None:
        self._shot, self._view, self._casters = render_view, view, casters
        self._to_light = view.view_matrix @ np.linalg.inv(render_view.view_matrix)
        self._faces: dict[int, Array] = {}
        self._drawing = threading.Lock()

    def share(self, position: Array, normal: Array) -> Array:
        """For (3, n) points in eye coordinates, how much of the four texels around each is lit."""
        face, x, y, depth = self._place(position, normal)
        result = np.ones(len(x), np.float32)
        is_inside = (np.minimum(x, y) >= 0) & (np.maximum(x, y) < _SIZE - 1)
        is_inside &= depth > self._view.near
        for number in np.unique(face[is_inside]).tolist():
            with self._drawing:
                if number not in self._faces:
                    self._faces[number] = self._draw(number)
            which = np.flatnonzero(is_inside & (face == number))
            (left, s), (top, t) = (np.divmod(c[which], 1) for c in (x, y))
            at = (top * _SIZE + left).astype(np.intp)
            a, b, c, d = (
                self._faces[number].take(at + step) >= depth[which]
                for step in (0, 1, _SIZE, _SIZE + 1)
            )
            result[which] = (a * (1 - s) + b * s) * (1 - t) + (c * (1 - s) + d * s) * t
        return result

    def caster(self, position: Array, normal: Array) -> DrawItem | None:
        """What the light meets first on its way to one point, if anything."""
        (face,), (x,), (y,), (depth,) = self._place(position, normal)
        found, box = None, (int(x), int(y), int(x) + 2, int(y) + 2)
        for primitives, fragments, distances in self._fragments(int(face), box):
            if distances.min(initial=np.inf) < depth:
                depth, batch = distances.min(), primitives.materials.batch
                vertex = primitives.corners[0, fragments.primitive[distances.argmin()]]
                found = batch.items[batch.owner[vertex]]
        return found

    def _place(self, position: Array, normal: Array) -> tuple[Array, Array, Array, Array]:
        """Each point's face, its column and row counted between texels' centres, and its depth."""
        view, turn = self._view, self._to_light[:3, :3]
        p = turn @ position + self._to_light[:3, 3:]
        away = {"cube": np.abs(p).max(0), "perspective": np.abs(p[2])}.get(view.kind, 1)
        texel = 2 * view.half * away / _SIZE
        p += turn @ normal * (SHADOWS["lift"] * texel)  # clear of its own texels, at any slope
        face = np.zeros(p.shape[1], np.intp)
        if view.kind == "cube":
            axis = np.abs(p).argmax(0)
            face = 2 * axis + (np.choose(axis, p) < 0)
            p = np.einsum("nij,jn->in", np.array(FACES)[face], p)
        x, y = p[:2] / (view.half * (1 if view.kind == "orthographic" else -p[2]))
        return face, (1 + x) * _SIZE / 2 - 0.5, (1 - y) * _SIZE / 2 - 0.5, -p[2] - texel / 2

    def _fragments(
        self, face: int, box: tuple[int, ...] | None = None
    ) -> Iterator[tuple[PrimitiveBatch, Coverage, Array]]:
        view, turn = self._view, np.eye(4)
        if view.kind == "cube":
            turn[:3, :3] = FACES[face]
        near, far, is_flat = view.near, view.far, view.kind == "orthographic"
        render_view = self._shot.through(
            turn @ view.view_matrix, view.projection_matrix, near, far, _SIZE
        )
        for primitives in primitive_batches(render_view, self._casters, only=box):
            varies = primitives.is_custom or any(
                render_view.is_clear_in_places(item) for item in primitives.materials.batch.items
            )
            for found in primitives.rasterize(cull=False) if len(primitives.corners) == 3 else ():
                found = (
                    found.where(primitives.alphas(found) >= SHADOWS["alpha"]) if varies else found
                )
                z = found.depth
                yield (
                    primitives,
                    found,
                    near + z * (far - near) if is_flat else near * far / (far - z * (far - near)),
                )

    def _draw(self, face: int) -> Array:
        distances = np.full(_SIZE * _SIZE, np.inf)
        for _, found, own in self._fragments(face):
            np.minimum.at(distances, found.pixel, own)
        return distances

"""Shadow maps: how far each light sees. js/src/gpu/shadows.glsl reads its own in the same way."""

import threading
from collections.abc import Iterator

import numpy as np

from ...drawlist.draw_item import Drawn
from ...drawlist.records import SHADOWS
from ...drawlist.render_view import Shot
from ...drawlist.shadows import FACES, ShadowView
from ...geometry.bounding_volumes import volumes
from ...transforms import Array
from ..primitive_batches import Layer, layers
from ..raster.triangles import Fragments
from .shader_bounds import moved_boxes

_SIZE = SHADOWS["size"]


def cast_shadows(shot: Shot) -> None:
    """Give a map to each of a shot's lights that has shadows."""
    lights = [light for light in shot.lights if light.shadows and light.shadow_map is None]
    solids = (
        [d for d in shot.shapes if len(d.surface.triangles) and not d.is_back] if lights else []
    )
    solids = [drawn for drawn in solids if shot.placements.hulls[drawn.placement].is_drawn]
    if not solids:
        return
    at, to_world = [drawn.placement for drawn in solids], np.linalg.inv(shot.view_matrix)
    placed = volumes([shot.placements.hulls[i] for i in at], shot.placements.matrices[at])
    convex = np.array([drawn.is_convex for drawn in solids])
    casters = [drawn for drawn in solids if shot.casts_shadow(drawn)]
    boxes = moved_boxes(shot, casters)
    for row in (row for row, placement in enumerate(at) if placement in boxes):
        low, high = boxes[at[row]]
        placed.centres[row], placed.half_axes[row] = (low + high) / 2, np.diag(high - low) / 2
        convex[row] = (high - low).min() <= SHADOWS["flat"] * (high - low).max()
    for light in lights:
        aim = to_world @ light.position, to_world[:3, :3] @ light.spot_direction
        view = ShadowView.fit(*aim, float(light["spot_cutoff"]), placed, convex)
        light.shadow_map = ShadowMap(shot, view, casters)


class ShadowMap:
    """Each face is drawn when it is first asked about."""

    def __init__(self, shot: Shot, view: ShadowView, casters: list[Drawn]) -> None:
        self._shot, self._view, self._casters = shot, view, casters
        self._to_light = view.view_matrix @ np.linalg.inv(shot.view_matrix)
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

    def caster(self, position: Array, normal: Array) -> Drawn | None:
        """What the light meets first on its way to one point, if anything."""
        (face,), (x,), (y,), (depth,) = self._place(position, normal)
        found, box = None, (int(x), int(y), int(x) + 2, int(y) + 2)
        for layer, fragments, distances in self._fragments(int(face), box):
            if distances.min(initial=np.inf) < depth:
                depth, batch = distances.min(), layer.looks.batch
                vertex = layer.corners[0, fragments.primitive[distances.argmin()]]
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
    ) -> Iterator[tuple[Layer, Fragments, Array]]:
        view, turn = self._view, np.eye(4)
        if view.kind == "cube":
            turn[:3, :3] = FACES[face]
        near, far, is_flat = view.near, view.far, view.kind == "orthographic"
        shot = self._shot.through(turn @ view.view_matrix, view.projection_matrix, near, far, _SIZE)
        for layer in layers(shot, self._casters, only=box):
            varies = layer.is_custom or any(
                shot.is_clear_in_places(drawn) for drawn in layer.looks.batch.items
            )
            for found in layer.fragments(cull=False) if len(layer.corners) == 3 else ():
                found = found.where(layer.alphas(found) >= SHADOWS["alpha"]) if varies else found
                z = found.depth
                yield (
                    layer,
                    found,
                    near + z * (far - near) if is_flat else near * far / (far - z * (far - near)),
                )

    def _draw(self, face: int) -> Array:
        distances = np.full(_SIZE * _SIZE, np.inf)
        for _, found, own in self._fragments(face):
            np.minimum.at(distances, found.pixel, own)
        return distances

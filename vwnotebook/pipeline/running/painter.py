"""The drawing of one item through the stages, one primitive and one pixel at a time.

Window coordinates here are in samples, of which a pixel has `stages.samples` along each side.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...drawlist.constants import MIN_POINT_RADIUS
from ...drawlist.draw_item import CULLS_BACK, CULLS_FRONT, CULLS_NEITHER, DrawItem, disc_size
from ...drawlist.render_view import RenderView
from ...scene.materials.texture import Texture
from ...transforms import Array, normal_matrix, normalize
from .. import clipping, vertices
from ..rasterization import Pixel
from .framebuffer import Framebuffer
from .sampler import TextureSampler
from .shading import ItemShading, ShadeFunction, Side, line_of_sight
from .stages import Stages

_SUBPIXEL_STEPS = 256  # Like a GPU, the painter snaps a triangle's corners to 1/256 of a pixel.
_MIN_DOUBLED_AREA = 1e-12  # A triangle that is smaller in the window is seen edge on.


class PixelSource(NamedTuple):
    """The point of a primitive that a pixel shows."""

    item: DrawItem
    corners: Array
    """The indices of the primitive's one, two or three vertices."""
    weights: Array
    """The weight of each of those vertices at the point."""


PixelSources = dict[Pixel, PixelSource]
"""The source of each pixel that has been drawn, by its (x, y)."""


class _TriangleInterpolator(NamedTuple):
    """What is needed to interpolate across a triangle that the near plane may have clipped.

    It works with three corners of the clipped polygon, since those are all in front of the eye.
    """

    stages: Stages
    window_points: Array
    """The (3, 3) window coordinates of the three corners."""
    clip_w: Array
    """The w of each of the three in clip coordinates."""
    unclipped_weights: Array
    """For each of the three, a row with the weights of the unclipped triangle's corners."""

    def weights_and_depth(self, x: int, y: int) -> tuple[Array, float]:
        """Return the weights of the unclipped triangle's corners, and the depth, at a pixel."""
        centre = np.array([x + 0.5, y + 0.5])
        a, b, c = self.window_points[:, :2]
        window_weights = _as_checked_weights(
            self.stages.barycentric(centre, a, b, c), "barycentric"
        )
        eye_weights = _as_checked_weights(
            self.stages.perspective_correct(window_weights, self.clip_w), "perspective_correct"
        )
        depth = float(window_weights @ self.window_points[:, 2])
        return eye_weights @ self.unclipped_weights, depth


class Painter:
    """Draws the primitives of one item into `target`, and records each pixel's source.

    `sampler_for` returns the sampler of a texture, so that items can share its mipmap.
    """

    def __init__(
        self,
        render_view: RenderView,
        stages: Stages,
        target: Framebuffer,
        item: DrawItem,
        sources: PixelSources,
        sampler_for: Callable[[Texture], TextureSampler],
    ) -> None:
        self._view = render_view
        self._stages = stages
        self._target = target
        self._item = item
        self._sources = sources

        left, top, width, height = (pixels * stages.samples for pixels in render_view.viewport)
        self._viewport = left, top, width, height
        self._window = left, top, left + width, top + height

        model_matrix = render_view.placements.matrices[item.placement]
        self._is_mirrored = np.linalg.det(model_matrix) < 0
        self._positions, self._normals = _to_eye(item, model_matrix, render_view.view_matrix)
        self._shading = ItemShading(render_view, stages, item, self._positions, self._normals)

        # The stages read only the colour texture, and only with the mesh's first set of uvs.
        self._sampler: TextureSampler | None = None
        texture = render_view.textures(item).get("color")
        if texture is not None and texture.coordinates == "uvs" and item.mesh_data.uvs is not None:
            self._sampler = sampler_for(texture)

    def draw_triangle(self, corners: Array) -> None:
        """Draw the triangle that has these three vertex indices."""
        a, b, c = self._positions[corners]
        face_normal = np.cross(b - a, c - a)
        if not face_normal.any():
            return
        if self._is_mirrored:  # A mirror reverses the order of the corners.
            face_normal = -face_normal

        is_back = self._stages.is_back_face(normalize(face_normal), line_of_sight(self._view, a))
        polygon = np.array(clipping.clip_near([a, b, c], self._view.near))
        if self._is_culled(is_back) or len(polygon) == 0:
            return

        window_points = np.array([self._to_window(point) for point in polygon])
        interpolator = self._interpolator(corners, polygon, window_points)
        if interpolator is None:
            return

        side = Side.BACK if is_back else Side.FRONT
        shade = self._shading.shade_function(corners, side, face_normal)

        def shade_with_texture(x: int, y: int, weights: Array) -> Array:
            texture_color = self._texture_color(x, y, corners, weights, interpolator)
            return np.asarray(texture_color * shade(weights))

        snapped = np.rint(window_points[:, :2] * _SUBPIXEL_STEPS) / _SUBPIXEL_STEPS
        outline = [tuple(point) for point in snapped]
        for x, y in self._in_window(self._stages.fill_polygon(outline, self._window)):
            weights, depth = interpolator.weights_and_depth(x, y)
            if self._sampler is None:
                self._draw_fragment(x, y, corners, weights, shade, depth)
            else:
                shade_pixel = functools.partial(shade_with_texture, x, y)
                self._draw_fragment(x, y, corners, weights, shade_pixel, depth)

    def draw_line(self, ends: Array) -> None:
        """Draw the line that has these two vertex indices."""
        a, b = self._positions[ends]
        # As a polygon the line has two edges, so its crossing of the plane is listed twice.
        polygon = clipping.clip_near([a, b], self._view.near)
        if not polygon:
            return
        start = polygon[0]
        end = polygon[1] if self._is_beyond_near_plane(a) else b

        p, q = (tuple(self._to_window(point)[:2].tolist()) for point in (start, end))
        clipped = self._stages.clip_line(p, q, self._window)
        if clipped is None:
            return
        (x0, y0), (x1, y1) = ((math.floor(x), math.floor(y)) for x, y in clipped)

        shade = self._shading.shade_function(ends, Side.FACING_EYE)
        start_w, end_w = self._clip_w(start), self._clip_w(end)
        for x, y in self._in_window(self._stages.draw_line(x0, y0, x1, y1)):
            window_t = np.clip(_fraction_along((x + 0.5, y + 0.5), p, q), 0, 1)
            # This corrects the fraction for perspective.
            eye_t = window_t / end_w / ((1 - window_t) / start_w + window_t / end_w)
            t = _fraction_along(start + eye_t * (end - start), a, b)
            self._draw_fragment(x, y, ends, np.array([1 - t, t]), shade)

    def draw_point(self, vertex: int) -> None:
        """Draw the vertex that has this index as a disc."""
        position = self._positions[vertex]
        if not self._is_beyond_near_plane(position):
            return

        # Half a pixel is taken off, so that the centres of pixels are at whole numbers.
        centre = self._to_window(position)[:2] - 0.5
        radius = max(disc_size(self._item) * self._stages.samples / 2, MIN_POINT_RADIUS)
        columns = range(math.ceil(centre[0] - radius), math.floor(centre[0] + radius) + 1)
        rows = range(math.ceil(centre[1] - radius), math.floor(centre[1] + radius) + 1)
        disc = (pixel for pixel in product(columns, rows) if math.dist(pixel, centre) <= radius)

        corners = np.array([vertex])
        for x, y in self._in_window(disc):
            shade = self._shading.shade_function(corners, Side.FACING_EYE)
            self._draw_fragment(x, y, corners, np.ones(1), shade)

    def _interpolator(
        self, corners: Array, polygon: Array, window_points: Array
    ) -> _TriangleInterpolator | None:
        """Return the interpolator for a clipped triangle, or None if it is seen edge on.

        `polygon` and `window_points` are its (n, 3) corners, in eye and in window coordinates.
        """
        # Any three corners define the polygon's plane, and the widest apart do so most accurately.
        triples = map(list, combinations(range(len(polygon)), 3))
        widest = max(triples, key=lambda triple: _doubled_area(window_points[triple]))
        if _doubled_area(window_points[widest]) < _MIN_DOUBLED_AREA:
            return None
        return _TriangleInterpolator(
            stages=self._stages,
            window_points=window_points[widest],
            clip_w=np.array([self._clip_w(point) for point in polygon[widest]]),
            unclipped_weights=_barycentric_in_space(polygon[widest], self._positions[corners]),
        )

    def _texture_color(
        self, x: int, y: int, corners: Array, weights: Array, interpolator: _TriangleInterpolator
    ) -> Array:
        """Return the texture's RGB at a pixel. Its right and lower neighbours set the mip level."""
        uvs = self._item.mesh_data.uvs
        assert self._sampler is not None and uvs is not None
        weights_across, _ = interpolator.weights_and_depth(x + 1, y)
        weights_down, _ = interpolator.weights_and_depth(x, y + 1)
        uv, uv_across, uv_down = np.array([weights, weights_across, weights_down]) @ uvs[corners]
        return self._sampler.sample(uv, uv_across, uv_down)

    def _draw_fragment(
        self,
        x: int,
        y: int,
        corners: Array,
        weights: Array,
        shade: ShadeFunction,
        depth: float | None = None,
    ) -> None:
        """Shade and store a fragment, unless it is clipped, culled or hidden.

        With no `depth`, the depth is found by projecting the point that the weights give.
        """
        point = weights @ self._positions[corners]
        is_clipped = (self._view.clip_planes @ (*point, 1) < 0).any()
        if is_clipped:
            return

        # A line or point has no face, so it is culled by its interpolated normal.
        if len(corners) < 3 and self._item.culled_side != CULLS_NEITHER:
            normal = weights @ self._normals[corners]
            sight = line_of_sight(self._view, point)
            is_back = bool(normal.any()) and self._stages.is_back_face(normal, sight)
            if self._is_culled(is_back):
                return

        if depth is None:
            depth = self._to_window(point)[2] if self._clip_w(point) > 0 else math.inf
        if depth <= 1 and self._stages.depth_test(self._target.depth, x, y, depth):
            rgb = np.rint(np.clip(shade(weights), 0, 1) * 255)
            self._target.color[y, x] = *rgb, 255
            samples = self._stages.samples
            self._sources[x // samples, y // samples] = PixelSource(self._item, corners, weights)

    def _is_culled(self, is_back: bool) -> bool:
        """Return whether the item hides the side of a primitive that the eye sees."""
        return self._item.culled_side == (CULLS_BACK if is_back else CULLS_FRONT)

    def _is_beyond_near_plane(self, point: Array) -> bool:
        return bool(-point[2] >= self._view.near)

    def _to_window(self, point: Array) -> Array:
        """Return the window coordinates of a point in eye coordinates, by the `project` stage."""
        normalised = self._stages.project(point, self._view.projection_matrix)
        if np.shape(normalised) != (3,) or not np.isfinite(normalised).all():
            raise ValueError(f"project must return 3 finite numbers, not {normalised!r}")
        return vertices.viewport_transform(normalised, self._viewport)

    def _clip_w(self, point: Array) -> float:
        """Return the w that a point in eye coordinates has in clip coordinates."""
        return float(vertices.projection_transform(point, self._view.projection_matrix)[3])

    def _in_window(self, pixels: Iterable[tuple[float, float]]) -> list[Pixel]:
        """Return the pixels that are inside the viewport, as whole numbers."""
        left, top, right, bottom = self._window
        return [(int(x), int(y)) for x, y in pixels if left <= x < right and top <= y < bottom]


def _to_eye(item: DrawItem, model_matrix: Array, view_matrix: Array) -> tuple[Array, Array]:
    """Return an item's (n, 3) positions and unit normals in eye coordinates.

    The normals are zero if the mesh has none.
    """
    mesh_data = item.mesh_data
    world = [vertices.model_transform(point, model_matrix) for point in mesh_data.positions]
    positions = np.array([vertices.view_transform(point, view_matrix) for point in world])
    if mesh_data.normals is None:
        return positions, np.zeros_like(positions)
    return positions, normalize(mesh_data.normals @ normal_matrix(view_matrix @ model_matrix).T)


def _doubled_area(window_points: Array) -> float:
    """Return twice the area of the triangle that has these three corners in the window."""
    return abs(float(np.linalg.det(window_points[1:, :2] - window_points[0, :2])))


def _barycentric_in_space(points: Array, triangle: Array) -> Array:
    """Return the (n, 3) weights of a triangle's corners at (n, 3) points in its plane."""
    a, b, c = triangle
    weights_of_b_and_c = (points - a) @ np.linalg.pinv([b - a, c - a])
    return np.column_stack([1 - weights_of_b_and_c.sum(axis=1), weights_of_b_and_c])


def _fraction_along(point: ArrayLike, start: ArrayLike, end: ArrayLike) -> float:
    """Return how far along a line its nearest point to `point` is: 0 at `start`, 1 at `end`."""
    direction = np.subtract(end, start)
    length_squared = direction @ direction
    if length_squared == 0:
        return 0.0
    return float(np.subtract(point, start) @ direction / length_squared)


def _as_checked_weights(weights: ArrayLike, stage_name: str) -> Array:
    """Return what a stage returned as an array, or raise an error if it is not three weights."""
    if np.shape(weights) != (3,):
        raise ValueError(f"{stage_name} must return 3 numbers, not {weights!r}")
    return np.asarray(weights, float)

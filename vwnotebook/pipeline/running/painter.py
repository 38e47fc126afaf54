"""One shape through the stages, a primitive and a pixel at a time."""

import functools
import math
from collections.abc import Callable, Iterable
from itertools import combinations, product
from typing import Any

import numpy as np

from ...drawlist.constants import MIN_POINT_RADIUS
from ...drawlist.draw_item import HIDES_BACK, HIDES_FRONT, DrawItem
from ...drawlist.render_view import RenderView
from ...scene.materials.material import PhysicalMaterial, color_of
from ...scene.materials.texture import Texture
from ...transforms import Array, normal_matrix, normalize
from .. import clipping, vertices
from ..lighting import vertex_colored
from ..physical import physical_lighting, shown, without_normal
from .framebuffer import Framebuffer
from .sampler import StagedTexture
from .stages import Function, Stages

Sources = dict[
    tuple[int, int], tuple[DrawItem, Array, Array]
]  # a shape, its corners, their weights


class Painter:
    """Draws one placed shape."""

    def __init__(
        self,
        render_view: RenderView,
        stages: Stages,
        target: Framebuffer,
        item: DrawItem,
        sources: Sources,
        staged: Callable[[Texture], StagedTexture],
    ) -> None:
        self.sources = sources
        self.shot, self.stages, self.target, self.item = render_view, stages, target, item
        index, mesh_data = item.placement, item.mesh_data
        model, view = render_view.placements.matrices[index], render_view.view_matrix
        world = [vertices.model_transform(point, model) for point in mesh_data.positions]
        self.eye = np.array([vertices.view_transform(point, view) for point in world])
        normals = (
            np.zeros_like(mesh_data.positions) if mesh_data.normals is None else mesh_data.normals
        )
        self.normals = normalize(normals @ normal_matrix(view @ model).T)
        self.colors, self.uvs = mesh_data.colors, mesh_data.uvs
        self.handedness = -1 if np.linalg.det(model) < 0 else 1
        self.lights = render_view.lights_on(item)
        left, top, width, height = (n * stages.samples for n in render_view.viewport)
        self.viewport = left, top, width, height
        texture = render_view.textures(item).get("color")
        is_worn = texture and texture.coordinates == "uvs"
        self.texture = staged(texture) if texture and is_worn and self.uvs is not None else None
        self.window = left, top, left + width, top + height

    def line_of_sight(self, point: Array) -> Array:
        return point if self.shot.perspective else np.array([0, 0, -1.0])

    def to_window(self, point: Array) -> Array:
        normalised = self.stages.project(point, self.shot.projection_matrix)
        if np.shape(normalised) != (3,) or not np.isfinite(normalised).all():
            raise ValueError(f"project must return 3 finite numbers, not {normalised!r}")
        return vertices.viewport_transform(normalised, self.viewport)

    def w(self, point: Array) -> float:
        return float(vertices.projection_transform(point, self.shot.projection_matrix)[3])

    def triangle(self, corners: Array) -> None:
        a, b, c = self.eye[corners]
        normal = self.handedness * np.cross(b - a, c - a)
        if not normal.any():
            return
        back = self.stages.is_back_face(normalize(normal), self.line_of_sight(a))
        polygon = clipping.clip_near([a, b, c], self.shot.near)
        if self.item.hidden_side == (HIDES_BACK if back else HIDES_FRONT) or not polygon:
            return
        places = np.array([self.to_window(point) for point in polygon])
        # Like a GPU, hold window coordinates to 1/256 of a pixel.
        outline = [tuple(place) for place in np.rint(places[:, :2] * 256) / 256]
        # Any three corners of what is left stand for its plane; the widest do so best.
        three = list(
            max(combinations(range(len(places)), 3), key=lambda own: _area(places[list(own)]))
        )
        if _area(places := places[three]) < 1e-12:
            return
        kept = np.array(polygon)[three]
        w, to_own = np.array([self.w(point) for point in kept]), _shares(kept, a, b, c)

        def weigh(x: float, y: float) -> tuple[Array, float]:
            """The weights of the triangle's corners at a pixel's centre, and its depth."""
            flat = _three(
                self.stages.barycentric(np.array([x + 0.5, y + 0.5]), *places[:, :2]), "barycentric"
            )
            in_space = _three(self.stages.perspective_correct(flat, w), "perspective_correct")
            return in_space @ to_own, float(flat @ places[:, 2])

        shade = self.shader(corners, -1 if back else 1, normal)

        def textured(x: int, y: int, weights: Array) -> Array:
            assert self.texture is not None and self.uvs is not None
            around = weights, weigh(x + 1, y)[0], weigh(x, y + 1)[0]
            texel = self.texture.color(*(np.array(around) @ self.uvs[corners]))
            return np.asarray(texel * shade(weights))

        for x, y in self.inside(self.stages.fill_polygon(outline, self.window)):
            weights, depth = weigh(x, y)
            own = functools.partial(textured, x, y) if self.texture else shade
            self.fragment(x, y, corners, weights, own, depth)

    def line(self, ends: Array) -> None:
        a, b = self.eye[ends]
        kept = clipping.clip_near([a, b], self.shot.near)
        if not kept:
            return
        near_a, near_b = (kept[0], kept[1]) if -a[2] >= self.shot.near else (kept[0], b)
        p, q = (tuple(self.to_window(point)[:2].tolist()) for point in (near_a, near_b))
        clipped = self.stages.clip_line(p, q, self.window)
        if clipped is None:
            return
        (x0, y0), (x1, y1) = ((math.floor(x), math.floor(y)) for x, y in clipped)
        shade, way = self.shader(ends, 0), np.subtract(q, p)
        for x, y in self.inside(self.stages.draw_line(x0, y0, x1, y1)):
            t = np.clip(np.subtract((x + 0.5, y + 0.5), p) @ way / (way @ way or 1), 0, 1)
            t = t / self.w(near_b) / ((1 - t) / self.w(near_a) + t / self.w(near_b))
            point = near_a + t * (near_b - near_a)
            along = (point - a) @ (b - a) / ((b - a) @ (b - a) or 1)
            self.fragment(x, y, ends, np.array([1 - along, along]), shade)

    def point(self, vertex: int) -> None:
        if -self.eye[vertex, 2] >= self.shot.near:
            centre = self.to_window(self.eye[vertex])[:2] - 0.5
            corner, radius = (
                np.array([vertex]),
                max(self.item.point_size * self.stages.samples / 2, MIN_POINT_RADIUS),
            )
            square = product(
                *(range(math.ceil(c - radius), math.floor(c + radius) + 1) for c in centre)
            )
            for pixel in self.inside(p for p in square if math.dist(p, centre) <= radius):
                self.fragment(*pixel, corner, np.ones(1), self.shader(corner, 0))

    def inside(self, pixels: Iterable[Any]) -> Iterable[tuple[int, int]]:
        left, top, right, bottom = self.window
        return [(int(x), int(y)) for x, y in pixels if left <= x < right and top <= y < bottom]

    def fragment(
        self,
        x: int,
        y: int,
        corners: Array,
        weights: Array,
        shade: Function,
        depth: float | None = None,
    ) -> None:
        point = weights @ self.eye[corners]
        if (self.shot.cuts @ (*point, 1) < 0).any():
            return
        if len(corners) < 3 and self.item.hidden_side:
            normal = weights @ self.normals[corners]
            back = normal.any() and self.stages.is_back_face(normal, self.line_of_sight(point))
            if self.item.hidden_side == (HIDES_BACK if back else HIDES_FRONT):
                return
        if depth is None:
            depth = self.to_window(point)[2] if self.w(point) > 0 else math.inf
        if depth <= 1 and self.stages.depth_test(self.target.depth, x, y, depth):
            self.target.color[y, x] = *np.rint(np.clip(shade(weights), 0, 1) * 255), 255
            self.sources[x // self.stages.samples, y // self.stages.samples] = (
                self.item,
                corners,
                weights,
            )

    def physical(self, point: Array, normal: Array, material: PhysicalMaterial) -> Array:
        render_view, environment = self.shot, self.shot.surroundings.environment
        sky, to_viewer = (
            (environment, render_view.to_sky) if environment else None,
            -self.line_of_sight(point),
        )
        color = physical_lighting(
            point, normal, to_viewer, material, self.lights, render_view.ambient, sky
        )
        return shown(color * render_view.exposure, render_view.tone_mapping)

    def shader(self, corners: Array, side: int, plane: Array | None = None) -> Function:
        """From weights to a colour, on the front (`side` 1), back (-1) or nearer side (0)."""

        def light(weights: Array) -> Array:
            point, normal = weights @ self.eye[corners], weights @ self.normals[corners]
            normal = normal if normal.any() or plane is None else plane
            material = self.shot.materials[self.item.material]
            if (coloring := self.item.coloring) and self.uvs is not None:
                material = vertex_colored(material, coloring.at(weights @ self.uvs[corners]))
            elif self.colors is not None:
                material = vertex_colored(material, weights @ self.colors[corners])
            if isinstance(material, PhysicalMaterial) and material.lit and not normal.any():
                return shown(without_normal(material))
            if not (material.lit and normal.any()):
                return np.array(color_of(material)[:3])
            normal = normalize(normal) * (
                side or (-1 if normal @ self.line_of_sight(point) > 0 else 1)
            )
            if isinstance(material, PhysicalMaterial):
                return self.physical(point, normal, material)
            to_viewer = normalize(-point) if self.shot.local_viewer else np.array([0, 0, 1.0])
            lit = self.stages.lighting(
                point, normal, to_viewer, material, self.lights, self.shot.ambient
            )
            return np.asarray(lit, float)[:3]

        if not self.item.gouraud:
            return light
        at_vertices = np.clip([light(weights) for weights in np.eye(len(corners))], 0, 1)
        return lambda weights: weights @ at_vertices


def _area(corners: Array) -> float:
    """Twice that of a triangle in the window."""
    return abs(float(np.linalg.det(corners[1:, :2] - corners[0, :2])))


def _shares(points: Array, a: Array, b: Array, c: Array) -> Array:
    """For each point of a triangle in space, the weights of its corners."""
    along = (points - a) @ np.linalg.pinv([b - a, c - a])
    return np.column_stack([1 - along.sum(1), along])


def _three(weights: Any, stage: str) -> Array:
    if np.shape(weights) != (3,):
        raise ValueError(f"{stage} must return 3 numbers, not {weights!r}")
    return np.asarray(weights, float)

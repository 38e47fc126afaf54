"""The plain stages put in order, a primitive and a pixel at a time."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np

from ..drawlist.drawn import Drawn
from ..drawlist.records import LEAST_RADIUS
from ..drawlist.shot import Shot
from ..fields.field import suggestion
from ..geometry.mesh import Geometry
from ..geometry.surface import ELEMENTS
from ..scene.camera import Camera
from ..scene.material import PhysicalMaterial, color_of
from ..scene.node import Node
from ..transforms import Array, normal_matrix, normalize
from . import clipping, rasterization, vertices
from .framebuffer import Framebuffer
from .lighting import lighting, vertex_colored
from .physical import physical_lighting, shown

Function = Callable[..., Any]
MOST_PRIMITIVES = 20_000


Sources = dict[tuple[int, int], tuple[Drawn, Array, Array]]  # a shape, its corners, their weights


@dataclass
class Stages:
    """The stages that can be replaced, and the reference for each."""

    project: Function = field(default=vertices.project)
    is_back_face: Function = field(default=vertices.is_back_face)
    clip_line: Function = field(default=clipping.clip_line)
    draw_line: Function = field(default=rasterization.midpoint_line)
    fill_polygon: Function = field(default=rasterization.fill_polygon)
    lighting: Function = field(default=lighting)

    @classmethod
    def of(cls, own: dict[str, Function]) -> "Stages":
        """The reference stages, but for these."""
        known = cls.__dataclass_fields__
        for name, function in own.items():
            if name not in known:
                hint = suggestion(name, known) or f"; the stages are {', '.join(known)}"
                raise TypeError(f"there is no stage {name!r}{hint}")
            if not callable(function):
                raise TypeError(f"{name} must be a function, not {function!r}")
        return cls(**{name: _answering(name, function) for name, function in own.items()})


def _answering(name: str, function: Function) -> Function:
    """A stage that says so if it forgets its `return`."""

    def stage(*arguments: Any) -> Any:
        result = function(*arguments)
        if result is None and name != "clip_line":
            raise ValueError(f"your {name} returned None; does it lack a return?")
        return result

    return stage


def draw(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (96, 72),
    **stages: Function,
) -> Framebuffer:
    """Draw a small scene with the plain stages, using your own function for any of them:

        project(point, projection_matrix) -> (x, y, z)
        is_back_face(normal, line_of_sight) -> bool
        clip_line(p, q, window) -> (p, q) or None
        draw_line(x0, y0, x1, y1) -> pixels
        fill_polygon(corners, window) -> pixels
        lighting(point, normal, to_viewer, material, lights, scene_ambient) -> (r, g, b)

    Everything is drawn opaque and untextured, with lines a pixel wide and no shadows, fog or GLSL.
    Only a Material goes through `lighting`.
    """
    return draw_shot(Shot.of(scene, camera, size), Stages.of(stages))


def draw_shot(shot: Shot, stages: Stages, sources: Sources | None = None) -> Framebuffer:
    """`draw`, for a shot. It notes in `sources` what each pixel came from."""
    count = sum(
        len(getattr(drawn.surface, kind)) * (len(drawn.layout.matrices) if drawn.layout else 1)
        for drawn in shot.shapes
        for kind in ELEMENTS
    )
    if count > MOST_PRIMITIVES:
        raise ValueError(
            f"the plain stages take up to {MOST_PRIMITIVES:,} primitives, not {count:,}; "
            "vw.render draws any scene"
        )
    target = Framebuffer(*shot.size, shot.background)
    for drawn in (part for whole in shot.shapes for part in whole.parts()):
        surface = drawn.surface
        painter = _Painter(shot, stages, target, drawn, {} if sources is None else sources)
        for triangle in surface.triangles:
            painter.triangle(triangle)
        for line in surface.lines:
            painter.line(line)
        for point in surface.points:
            painter.point(point)
    return target


class _Painter:
    """Draws one placed shape."""

    def __init__(
        self, shot: Shot, stages: Stages, target: Framebuffer, drawn: Drawn, sources: Sources
    ) -> None:
        self.sources = sources
        self.shot, self.stages, self.target, self.drawn = shot, stages, target, drawn
        index, surface = drawn.placement, drawn.surface
        model, view = shot.placements.matrices[index], shot.view_matrix
        world = [vertices.model_transform(point, model) for point in surface.positions]
        self.eye = np.array([vertices.view_transform(point, view) for point in world])
        normals = np.zeros_like(surface.positions) if surface.normals is None else surface.normals
        self.normals = normalize(normals @ normal_matrix(view @ model).T)
        self.colors, self.uvs = surface.colors, surface.uvs
        self.handedness = -1 if np.linalg.det(model) < 0 else 1
        self.lights = [light for light in shot.lights if index in light.scope]
        left, top, width, height = shot.viewport
        self.window = left, top, left + width, top + height

    def line_of_sight(self, point: Array) -> Array:
        return point if self.shot.perspective else np.array([0, 0, -1.0])

    def to_window(self, point: Array) -> Array:
        normalised = self.stages.project(point, self.shot.projection_matrix)
        if np.shape(normalised) != (3,) or not np.isfinite(normalised).all():
            raise ValueError(f"project must return 3 finite numbers, not {normalised!r}")
        return vertices.viewport_transform(normalised, self.shot.viewport)

    def w(self, point: Array) -> float:
        return float(vertices.projection_transform(point, self.shot.projection_matrix)[3])

    def triangle(self, corners: Array) -> None:
        a, b, c = self.eye[corners]
        normal = self.handedness * np.cross(b - a, c - a)
        if not normal.any():
            return
        back = self.stages.is_back_face(normalize(normal), self.line_of_sight(a))
        polygon = clipping.clip_near([a, b, c], self.shot.near)
        if self.drawn.hidden_side == (-1 if back else 1) or not polygon:
            return
        # Like a GPU, hold window coordinates to 1/256 of a pixel.
        outline = [tuple(np.rint(self.to_window(point)[:2] * 256) / 256) for point in polygon]
        shade = self.shader(corners, -1 if back else 1, normal)
        # Interpolating in clip space, before the divide, is what keeps perspective right.
        clip = np.array(
            [vertices.projection_transform(p, self.shot.projection_matrix) for p in (a, b, c)]
        )
        to_weights = np.linalg.pinv((self.shot.viewport_matrix @ clip.T)[[0, 1, 3]])
        for x, y in self.inside(self.stages.fill_polygon(outline, self.window)):
            weights = to_weights @ (x + 0.5, y + 0.5, 1)
            self.fragment(x, y, corners, weights / (weights.sum() or 1), shade)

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
            corner, radius = np.array([vertex]), max(self.drawn.point_size / 2, LEAST_RADIUS)
            square = product(
                *(range(math.ceil(c - radius), math.floor(c + radius) + 1) for c in centre)
            )
            for pixel in self.inside(p for p in square if math.dist(p, centre) <= radius):
                self.fragment(*pixel, corner, np.ones(1), self.shader(corner, 0))

    def inside(self, pixels: Iterable[Any]) -> Iterable[tuple[int, int]]:
        left, top, right, bottom = self.window
        return [(int(x), int(y)) for x, y in pixels if left <= x < right and top <= y < bottom]

    def fragment(self, x: int, y: int, corners: Array, weights: Array, shade: Function) -> None:
        point = weights @ self.eye[corners]
        if (self.shot.cuts @ (*point, 1) < 0).any():
            return
        if len(corners) < 3 and self.drawn.hidden_side:
            normal = weights @ self.normals[corners]
            back = normal.any() and self.stages.is_back_face(normal, self.line_of_sight(point))
            if self.drawn.hidden_side == (-1 if back else 1):
                return
        if self.w(point) > 0 and rasterization.depth_test(
            self.target.depth, x, y, self.to_window(point)[2]
        ):
            self.target.color[y, x] = *np.rint(np.clip(shade(weights), 0, 1) * 255), 255
            self.sources[x, y] = self.drawn, corners, weights

    def physical(self, point: Array, normal: Array, material: PhysicalMaterial) -> Array:
        shot, environment = self.shot, self.shot.surroundings.environment
        sky, to_viewer = (
            (environment, shot.to_sky) if environment else None,
            -self.line_of_sight(point),
        )
        color = physical_lighting(
            point, normal, to_viewer, material, self.lights, shot.ambient, sky
        )
        return shown(color * shot.exposure, shot.tone_mapping)

    def shader(self, corners: Array, side: int, plane: Array | None = None) -> Function:
        """From weights to a colour, on the front (`side` 1), back (-1) or nearer side (0)."""

        def light(weights: Array) -> Array:
            point, normal = weights @ self.eye[corners], weights @ self.normals[corners]
            normal = normal if normal.any() or plane is None else plane
            material = self.shot.looks[self.drawn.material]
            if (coloring := self.drawn.coloring) and self.uvs is not None:
                material = vertex_colored(material, coloring.at(weights @ self.uvs[corners]))
            elif self.colors is not None:
                material = vertex_colored(material, weights @ self.colors[corners])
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

        if not self.drawn.gouraud:
            return light
        at_vertices = np.clip([light(weights) for weights in np.eye(len(corners))], 0, 1)
        return lambda weights: weights @ at_vertices

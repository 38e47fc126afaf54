"""The plain stages put in order."""

import functools

import numpy as np

from ...drawlist.render_view import RenderView
from ...geometry.mesh import Geometry
from ...geometry.mesh_data import ELEMENTS
from ...scene.nodes.camera import Camera
from ...scene.nodes.node import Node
from .framebuffer import Framebuffer
from .painter import Painter, Sources
from .sampler import StagedTexture
from .stages import Function, Stages

MAX_PRIMITIVES = 20_000


def draw(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (96, 72),
    *,
    samples: int = 1,
    **stages: Function,
) -> Framebuffer:
    """Draw a small scene with the plain stages, using your own function for any of them:

        project(point, projection_matrix) -> (x, y, z)
        is_back_face(normal, line_of_sight) -> bool
        clip_line(p, q, window) -> (p, q) or None
        draw_line(x0, y0, x1, y1) -> pixels
        fill_polygon(corners, window) -> pixels
        lighting(point, normal, to_viewer, material, lights, scene_ambient) -> (r, g, b)
        barycentric(p, a, b, c) -> three weights
        perspective_correct(weights, w) -> three weights
        depth_test(depth_buffer, x, y, depth) -> bool
        bilinear(image, u, v) -> a colour
        mip_level(across, down) -> a number
        downsample(image, factor) -> an image

    A pixel is the mean of `samples` by `samples`. Everything is opaque, with lines a sample wide,
    only the colour texture, and no shadows, fog or GLSL. Only a Material goes through `lighting`.
    """
    return draw_view(RenderView.of(scene, camera, size), Stages.of(stages, samples))


def draw_view(
    render_view: RenderView, stages: Stages, sources: Sources | None = None
) -> Framebuffer:
    """`draw`, for a shot. It notes in `sources` what each pixel came from."""
    count = sum(
        len(getattr(item.mesh_data, kind)) * (len(item.instances.matrices) if item.instances else 1)
        for item in render_view.shapes
        for kind in ELEMENTS
    )
    if count > MAX_PRIMITIVES:
        raise ValueError(
            f"the plain stages take up to {MAX_PRIMITIVES:,} primitives, not {count:,}; "
            "vw.render draws any scene"
        )
    width, height = (side * stages.samples for side in render_view.size)
    target = Framebuffer(width, height, render_view.background)
    staged = functools.cache(lambda texture: StagedTexture(texture, stages))  # for its mipmaps
    for item in (part for whole in render_view.shapes for part in whole.parts()):
        mesh_data = item.mesh_data
        painter = Painter(
            render_view, stages, target, item, {} if sources is None else sources, staged
        )
        for triangle in mesh_data.triangles:
            painter.triangle(triangle)
        for line in mesh_data.lines:
            painter.line(line)
        for point in mesh_data.points:
            painter.point(point)
    return target if stages.samples == 1 else _resolved(target, stages)


def _resolved(samples: Framebuffer, stages: Stages) -> Framebuffer:
    depth = samples.depth[:: stages.samples, :: stages.samples]
    colors = np.asarray(stages.downsample(samples.color / 255, stages.samples), float)
    if colors.shape != (wanted := (*depth.shape, 4)):
        raise ValueError(f"downsample gave the shape {colors.shape}, and should give {wanted}")
    pixels = Framebuffer(*depth.shape[::-1])
    pixels.color[:], pixels.depth[:] = np.rint(colors.clip(0, 1) * 255), depth
    return pixels

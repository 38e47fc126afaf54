"""Drawing a scene by calling the textbook stages in order."""

import functools

import numpy as np

from ...drawlist import features
from ...drawlist.capabilities import (
    DEFORMATION,
    GEOMETRY,
    VERTEX_ATTRIBUTES,
    Capabilities,
    field_features,
    map_features,
)
from ...drawlist.draw_item import DrawItem
from ...drawlist.draw_list import DrawList
from ...drawlist.render_view import RenderView
from ...geometry.mesh import Geometry
from ...geometry.mesh_data import ELEMENTS
from ...scene.materials.material import Material, MaterialBase, PhysicalMaterial
from ...scene.materials.texture import Texture
from ...scene.nodes.billboard import Billboard
from ...scene.nodes.camera import Camera
from ...scene.nodes.group import Scene
from ...scene.nodes.light import Light
from ...scene.nodes.node import Node
from ...scene.nodes.preview_scene import as_scene
from ...scene.nodes.shape import Shape
from .framebuffer import Framebuffer
from .painter import Painter, PixelSources
from .sampler import TextureSampler
from .stages import StageFunction, Stages

MAX_PRIMITIVES = 20_000
"""The most triangles, lines and points that are drawn, since each takes a Python loop."""

CAPABILITIES = Capabilities(
    holds=GEOMETRY
    | VERTEX_ATTRIBUTES
    | DEFORMATION
    | {features.HIERARCHY, features.HIDDEN_NODES, features.LINES_AND_POINTS}
    | field_features(Shape, "back_material cull_back_faces shading point_size")
    | {features.MATERIALS, features.PHYSICAL_MATERIALS}
    | field_features(MaterialBase, "name emission lit")
    | field_features(Material, "ambient diffuse specular shininess vertex_ambient")
    | field_features(PhysicalMaterial, "base_color metallic roughness specular")
    | field_features(PhysicalMaterial, "specular_strength emission_strength ior")
    | field_features(PhysicalMaterial, "clearcoat clearcoat_roughness sheen_color sheen_roughness")
    | field_features(PhysicalMaterial, "iridescence iridescence_ior iridescence_thickness")
    | map_features("color")
    | field_features(Texture, "image wrap filter transform")
    | {features.LIGHTS}
    | field_features(Light, "ambient diffuse specular intensity scoped equation")
    | field_features(Light, "position attenuation radius")
    | field_features(Light, "spot_direction spot_cutoff spot_exponent beam_width")
    | {features.BILLBOARDS}
    | field_features(Billboard, "axis")
    | {features.TRANSPARENT_BACKGROUND}
    | field_features(Scene, "ambient background headlight local_viewer up clip_planes")
    | field_features(Scene, "environment exposure tone_mapping headlight_lux"),
    # Those up to `casts_shadow` make no difference to this picture. The rest are kinds of
    # transparency, which is reported as a whole.
    omits_silently={features.CAMERAS, features.LIGHTS_THAT_ARE_OFF, features.ANIMATION}
    | {features.MESH_DATA}
    | field_features(Shape, "draggable casts_shadow")
    | {features.VERTEX_ALPHA}
    | field_features(MaterialBase, "alpha_mode")
    | field_features(PhysicalMaterial, "transmission"),
)


def draw(
    scene: Node | Geometry,
    camera: Camera | None = None,
    size: tuple[int, int] = (96, 72),
    *,
    samples: int = 1,
    **stages: StageFunction,
) -> Framebuffer:
    """Draw a small scene with the textbook stages, using your own function for any of them.

    Everything is opaque, with lines one sample wide and only the colour texture. There are no
    shadows, no fog and no GLSL, and the look is always the plain one. Only a Material goes
    through `lighting`.

    Parameters
    ----------
    scene : Node or Geometry
        What to draw. It may have up to 20,000 triangles, lines and points.
    camera : Camera, optional
        The camera to look through. The default is the scene's first `default` camera, or else a
        new one that frames the scene.
    size : (int, int), default (96, 72)
        The width and height, in pixels.
    samples : int, default 1
        The number of samples along each side of a pixel, from 1 to 8. A pixel is their mean.
    **stages : callable
        Your own functions, in place of any of these:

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

    Returns
    -------
    Framebuffer
        The picture, with its depths. Its `notes` say what the scene has that was left out.
    """
    draw_list = DrawList(as_scene(scene), with_hidden=False, plain=True)
    return draw_view(RenderView(draw_list, camera, size), Stages.of(stages, samples))


def draw_view(
    render_view: RenderView, stages: Stages, sources: PixelSources | None = None
) -> Framebuffer:
    """Draw a view with these stages, and record in `sources` which primitive each pixel shows."""
    primitive_count = sum(map(_primitive_count, render_view.shapes))
    if primitive_count > MAX_PRIMITIVES:
        raise ValueError(
            f"the textbook stages take up to {MAX_PRIMITIVES:,} primitives, "
            f"not {primitive_count:,}; vw.render draws any scene"
        )
    if sources is None:
        sources = {}

    width, height = render_view.size
    target = Framebuffer(width * stages.samples, height * stages.samples, render_view.background)
    # Shapes that share a texture share its mipmaps.
    sampler_for = functools.cache(lambda texture: TextureSampler(texture, stages))
    for item in render_view.shapes:
        for part in item.parts():  # Each is the item itself, or some of its instances as one mesh.
            painter = Painter(render_view, stages, target, part, sources, sampler_for)
            for triangle in part.mesh_data.triangles:
                painter.draw_triangle(triangle)
            for line in part.mesh_data.lines:
                painter.draw_line(line)
            for point in part.mesh_data.points:
                painter.draw_point(point)

    if stages.samples > 1:
        target = _resolve_samples(target, stages)
    if left_out := CAPABILITIES.left_out(render_view):
        target.notes = (f"The textbook stages leave out: {', '.join(left_out)}.",)
    return target


def _primitive_count(item: DrawItem) -> int:
    """Return the number of an item's triangles, lines and points, over all its copies."""
    copy_count = 1 if item.instances is None else len(item.instances.matrices)
    return copy_count * sum(len(getattr(item.mesh_data, kind)) for kind in ELEMENTS)


def _resolve_samples(supersampled: Framebuffer, stages: Stages) -> Framebuffer:
    """Reduce a supersampled picture to pixels. Each takes the depth of its top left sample."""
    depth = supersampled.depth[:: stages.samples, :: stages.samples]
    height, width = depth.shape
    colors = np.asarray(stages.downsample(supersampled.color / 255, stages.samples), float)
    expected_shape = height, width, 4
    if colors.shape != expected_shape:
        raise ValueError(
            f"downsample gave the shape {colors.shape}, and should give {expected_shape}"
        )

    pixels = Framebuffer(width, height)
    pixels.color[:] = np.rint(colors.clip(0, 1) * 255)
    pixels.depth[:] = depth
    return pixels

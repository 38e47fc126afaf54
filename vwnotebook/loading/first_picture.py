"""Making sure that a lamp or camera which an exporter left in a file does not spoil its picture.

A small picture is drawn to find out. The file's own lights and cameras stay in the scene.
"""

import copy
from typing import NamedTuple

import numpy as np

from ..drawlist.defaults import framing_camera
from ..drawlist.draw_list import TOO_MANY_LIGHTS, DrawList, new_headlight
from ..drawlist.lights import PlacedLight
from ..drawlist.records import MAX_LIGHTS
from ..drawlist.render_view import RenderView
from ..formats.errors import excerpt
from ..formats.load_context import LoadContext
from ..render.primitive_batches import primitive_batches
from ..render.renderer import draw_buffers
from ..scene.graph.placements import Placements
from ..scene.materials.material import PhysicalMaterial
from ..scene.nodes.camera import Camera
from ..scene.nodes.group import Scene
from ..scene.nodes.light import Light
from ..transforms import Array

_SIZE = 64, 48
_MAX_VERTICES, _MAX_SHAPES = 2_000_000, 2000


class Standard(NamedTuple):
    """What a file's own camera and lights must achieve."""

    coverage: float  # the share of the picture that the model takes
    percentile: float  # of its pixels, by brightness; that one must reach
    brightness: float  # this share of what a headlight would give


EXPORTED = Standard(0.03, 50, 0.5)
AUTHORED = Standard(0.002, 99, 0.25)
"""For formats in which a far view or a dark scene is more likely meant."""


def ensure_first_picture(
    scene: Scene, placements: Placements, standard: Standard, context: LoadContext
) -> None:
    """Pass over the file's cameras, or add the headlight, if the model could not be seen."""
    cameras = [camera for _, camera in placements.of_type(Camera)]
    lights = sum(light.on for _, light in placements.of_type(Light))
    if lights > MAX_LIGHTS:
        context.note(TOO_MANY_LIGHTS)
    lit_by_file = lights and scene.headlight is not True
    if not (cameras or lit_by_file) or not placements.volumes.meshes:
        return
    with np.errstate(all="ignore"):
        draw_list = DrawList(scene, with_hidden=False)
        render_view = _small_shot(draw_list, None)
        if cameras and (framed := _better_view(draw_list, render_view, standard)):
            render_view = framed
            for camera in cameras:
                camera.default = False
            name = excerpt(cameras[0].name)
            context.note(f"The file's camera {name} hardly shows the model, so views frame it.")
        if lit_by_file and (exposure := _exposure(render_view)) < 1:
            scene.exposure = render_view.exposure = exposure
            context.note(
                f"The file's lights would turn the model white; scene.exposure is {exposure:g}."
            )
        if lit_by_file and _is_dark(render_view, standard):
            remedy = "scene.headlight = True would show it"
            if standard is EXPORTED or context.names_exporter:
                scene.headlight, remedy = True, "the headlight is on too"
            context.note(f"The file's lights leave the model dark; {remedy}.")


def _small_shot(draw_list: DrawList, camera: Camera | None) -> RenderView:
    """A small shot; of a huge scene, with the shapes that loom largest."""
    render_view = RenderView(draw_list, camera, _SIZE)
    shapes = [item for item in render_view.shapes if item.mesh_data.is_drawn]
    sizes = np.array([len(d.mesh_data.positions) + len(d.mesh_data.triangles) // 2 for d in shapes])
    if len(shapes) > _MAX_SHAPES or sizes.sum() > _MAX_VERTICES:
        placed = render_view.placements.volumes
        eye = np.insert(placed.centres, 3, 1, 1) @ render_view.view_matrix[:3].T
        looming = placed.radii / np.linalg.norm(eye, axis=1) * (eye[:, 2] < placed.radii)
        order = np.argsort(-np.nan_to_num(looming), kind="stable")[:_MAX_SHAPES]
        order = order[np.cumsum(sizes[order]) - sizes[order] < _MAX_VERTICES]
        render_view.shapes = [shapes[index] for index in np.sort(order)]
    return render_view


def _nearest_sides(render_view: RenderView) -> Array:
    """For each pixel, 1 if the nearest thing faces the eye, -1 if it faces away, or else 0."""
    depth, side = np.full(np.prod(_SIZE), np.inf), np.zeros(np.prod(_SIZE))
    for primitives in primitive_batches(render_view, render_view.shapes):
        for found in primitives.rasterize():
            np.minimum.at(depth, found.pixel, found.depth)
            nearest = found.depth <= depth[found.pixel]
            pixel, corners = found.pixel[nearest], primitives.corners[:, found.primitive[nearest]]
            if len(pixel):
                facing = primitives.materials.fragments(corners, pixel).samples.side
                side[pixel] = 1 if facing is None else facing
    return side


def _better_view(
    draw_list: DrawList, render_view: RenderView, standard: Standard
) -> RenderView | None:
    """A shot that frames the model, if this one misses it, or is far off or inside it."""
    side = _nearest_sides(render_view)
    covered = (side != 0).mean()
    buried = standard is EXPORTED and covered > 0.9 and _is_blank_wall(render_view, side, standard)
    grazes = standard is EXPORTED and covered < 0.15 and not _has_middle_in_view(render_view)
    if covered >= standard.coverage and not (buried or grazes):
        return None
    framed = _small_shot(draw_list, framing_camera(render_view.placements, _SIZE[0] / _SIZE[1]))
    # A wire or a few points cover little from anywhere.
    return (
        framed if buried or grazes or covered < (_nearest_sides(framed) != 0).mean() / 4 else None
    )


def _has_middle_in_view(render_view: RenderView) -> bool:
    """Whether the middle of any shape is in the picture."""
    centres = np.insert(render_view.placements.volumes.centres, 3, 1, 1)
    x, y, _, w = render_view.projection_matrix @ render_view.view_matrix @ centres.T
    return bool((np.maximum(abs(x), abs(y)) < w).any())


def _is_blank_wall(render_view: RenderView, side: Array, standard: Standard) -> bool:
    """Whether the camera sees only the inside of the model, or one flat patch of it."""
    if (side > 0).mean() < standard.coverage:
        return True
    lit = copy.copy(render_view)
    lit.lights = [PlacedLight.of(new_headlight())]
    return bool(side.all() and np.ptp(_brightness(lit)) < 8)


def _brightness(render_view: RenderView) -> Array:
    result: Array = draw_buffers(render_view)[0][..., :3].max(2).ravel()
    return result


def _exposure(render_view: RenderView) -> float:
    """1, unless physical materials get many times the light that can be shown."""
    if not any(isinstance(material, PhysicalMaterial) for material in render_view.materials):
        return 1
    dim, covered = copy.copy(render_view), _nearest_sides(render_view) != 0
    for quarterings in range(1, 11):
        dim.exposure = 4.0**-quarterings
        if not covered.any() or np.percentile(_brightness(dim)[covered], 75) < 255:
            return 1 if quarterings == 1 else float(f"{dim.exposure:.1g}")
    return 1  # it is white for another reason than its lights


def _is_dark(render_view: RenderView, standard: Standard) -> bool:
    if not (covered := _nearest_sides(render_view) != 0).any():
        return False
    render_view.background, render_view.surroundings = (
        (0, 0, 0, 1),
        render_view.surroundings._replace(panorama=None, fog=None),
    )
    own = np.percentile(_brightness(render_view)[covered], standard.percentile)
    render_view.lights = [PlacedLight.of(new_headlight())]
    usual = np.percentile(_brightness(render_view)[covered], standard.percentile)
    return bool(own < standard.brightness * usual)

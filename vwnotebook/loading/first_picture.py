"""Repairs for cameras and lights that an exporter left in a file, and that would hide the model.

Small test pictures are rendered to judge them. The file's cameras and lights stay in the scene.
The headlight is a light that shines from the camera. To frame the model is to fit it in the view.
"""

import copy
from typing import NamedTuple

import numpy as np

from ..drawlist.constants import MAX_LIGHTS
from ..drawlist.draw_list import DrawList
from ..drawlist.framing import framing_camera
from ..drawlist.headlight import new_headlight
from ..drawlist.lights import TOO_MANY_LIGHTS, PlacedLight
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

# This is the size of a test picture, in pixels.
_WIDTH = 64
_HEIGHT = 48
# A test picture stops adding shapes at these limits, so that it stays quick.
_MAX_VERTICES = 2_000_000
_MAX_SHAPES = 2000

# Coverage is the fraction of a picture's pixels that show the model.
_MIN_BURIED_COVERAGE = 0.9  # Above this, the camera may be inside the model or right against it.
_MAX_GRAZING_COVERAGE = 0.15  # Below this, the camera may catch only the model's edge.
_MIN_GAIN_FROM_FRAMING = 4  # Framing must multiply the coverage by this to replace a far camera.
_MIN_CONTRAST = 8  # A picture whose brightness spans fewer levels of 255 is one flat patch.

_EXPOSURE_STEP = 4.0  # Each try divides the exposure by this.
_MAX_EXPOSURE_STEPS = 10
_UNCLIPPED_PERCENTILE = 75  # This percentage of the model's pixels must be less than white.


class VisibilityCriteria(NamedTuple):
    """What a file's own camera and lights must achieve in order to be left alone."""

    min_coverage: float
    """The fraction of the picture that the model must fill."""
    brightness_percentile: float
    """The percentile of the model's pixels whose brightness is judged."""
    min_relative_brightness: float
    """The least brightness at that percentile, as a fraction of what a headlight would give."""
    assumes_leftovers: bool
    """Whether to assume that nobody chose the cameras and lights. If so, a camera that is inside
    the model or only grazes it is bypassed too, and a dark model always gets the headlight."""


STRICT_VISIBILITY_CRITERIA = VisibilityCriteria(
    min_coverage=0.03, brightness_percentile=50, min_relative_brightness=0.5, assumes_leftovers=True
)
"""The criteria for formats that programs export, whose cameras and lights are often leftovers."""

LENIENT_VISIBILITY_CRITERIA = VisibilityCriteria(
    min_coverage=0.002,
    brightness_percentile=99,
    min_relative_brightness=0.25,
    assumes_leftovers=False,
)
"""The criteria for formats that people write, where a far view or a dark scene may be meant."""


def ensure_model_is_visible(
    scene: Scene, placements: Placements, criteria: VisibilityCriteria, context: LoadContext
) -> None:
    """Bypass the file's cameras, lower the exposure or add the headlight, to show the model."""
    cameras = [camera for _, camera in placements.of_type(Camera)]
    light_count = sum(light.on for _, light in placements.of_type(Light))
    if light_count > MAX_LIGHTS:
        context.note(TOO_MANY_LIGHTS)
    is_lit_by_file = light_count > 0 and scene.headlight is not True
    if not (cameras or is_lit_by_file) or not placements.volumes.meshes:
        return

    with np.errstate(all="ignore"):
        draw_list = DrawList(scene, with_hidden=False, plain=True)
        view = _make_test_view(draw_list, camera=None)
        if cameras and (framing_view := _find_better_view(draw_list, view, criteria)):
            _bypass_cameras(cameras, context)
            view = framing_view
        if is_lit_by_file:
            _repair_exposure(scene, view, context)
            _repair_darkness(scene, view, criteria, context)


def _bypass_cameras(cameras: list[Camera], context: LoadContext) -> None:
    """Stop views from starting at any of the file's cameras."""
    for camera in cameras:
        camera.default = False
    name = excerpt(cameras[0].name)
    context.note_repair(
        f"The file's camera {name} hardly shows the model, so views frame the model and use none "
        "of the file's cameras. To undo this, set camera.default = True."
    )


def _repair_exposure(scene: Scene, view: RenderView, context: LoadContext) -> None:
    """Lower the exposure of the scene and the test view, if the model would be white."""
    exposure = _choose_exposure(view)
    if exposure < 1:
        context.note_repair(
            f"The file's lights would turn the model white, so the exposure was lowered to "
            f"{exposure:g}. To undo this, set scene.exposure = {scene.exposure:g}."
        )
        scene.exposure = view.exposure = exposure


def _repair_darkness(
    scene: Scene, view: RenderView, criteria: VisibilityCriteria, context: LoadContext
) -> None:
    """Turn on the headlight if the model is dark, unless a person may have meant it to be."""
    if not _is_too_dark(view, criteria):
        return
    if criteria.assumes_leftovers or context.is_from_exporter:
        context.note_repair(
            "The file's lights leave the model dark, so the headlight was turned on too. "
            f"To undo this, set scene.headlight = {scene.headlight!r}."
        )
        scene.headlight = True
    else:
        context.note(
            "The file's lights leave the model dark; scene.headlight = True would show it."
        )


def _make_test_view(draw_list: DrawList, camera: Camera | None) -> RenderView:
    """Return a small view through a camera, or through the scene's own if that is None.

    Of a huge scene, it keeps only the shapes that appear largest.
    """
    view = RenderView(draw_list, camera, (_WIDTH, _HEIGHT))
    items = [item for item in view.shapes if item.mesh_data.is_drawn]
    # This measures the work of drawing. Two triangles count as one more vertex.
    vertex_counts = np.array(
        [len(item.mesh_data.positions) + len(item.mesh_data.triangles) // 2 for item in items]
    )
    if len(items) <= _MAX_SHAPES and vertex_counts.sum() <= _MAX_VERTICES:
        return view

    spheres = view.placements.volumes
    eye_centres = _to_homogeneous(spheres.centres) @ view.view_matrix[:3].T
    is_in_front = eye_centres[:, 2] < spheres.radii
    apparent_sizes = np.where(is_in_front, spheres.radii / np.linalg.norm(eye_centres, axis=1), 0)
    largest = np.argsort(-np.nan_to_num(apparent_sizes), kind="stable")[:_MAX_SHAPES]
    vertices_before = np.cumsum(vertex_counts[largest]) - vertex_counts[largest]
    view.shapes = [items[index] for index in np.sort(largest[vertices_before < _MAX_VERTICES])]
    return view


def _to_homogeneous(points: Array) -> Array:
    """Append a w of 1 to (n, 3) points."""
    return np.insert(points, 3, 1, axis=1)


def _render_facing(view: RenderView) -> Array:
    """Return for each pixel 1 if it shows a front face, -1 for a back face, or 0 for nothing."""
    depth = np.full(_WIDTH * _HEIGHT, np.inf)
    facing = np.zeros(_WIDTH * _HEIGHT)
    for batch in primitive_batches(view, view.shapes):
        for coverage in batch.rasterize():
            np.minimum.at(depth, coverage.pixel, coverage.depth)
            is_nearest = coverage.depth <= depth[coverage.pixel]
            pixels = coverage.pixel[is_nearest]
            if len(pixels):
                vertex_indices = batch.vertex_indices[:, coverage.primitive[is_nearest]]
                sides = batch.materials.fragments(vertex_indices, pixels).barycentrics.side
                facing[pixels] = 1 if sides is None else sides
    return facing


def _render_model_mask(view: RenderView) -> Array:
    """Return a flat mask of the pixels that show the model."""
    is_model: Array = _render_facing(view) != 0
    return is_model


def _render_brightness(view: RenderView) -> Array:
    """Return the brightest channel of each pixel, in 0..255, as a flat array."""
    rgba = draw_buffers(view)[0]
    brightness: Array = rgba[..., :3].max(axis=2).ravel()
    return brightness


def _find_better_view(
    draw_list: DrawList, view: RenderView, criteria: VisibilityCriteria
) -> RenderView | None:
    """Return a view that frames the model, if `view` misses it, is far off, or is inside it.

    Return None if `view` is good enough, or if framing would hardly show more.
    """
    facing = _render_facing(view)
    coverage = (facing != 0).mean()
    is_misplaced = False
    if criteria.assumes_leftovers:
        is_buried = coverage > _MIN_BURIED_COVERAGE and _sees_only_backs_or_flat_patch(
            view, facing, criteria
        )
        is_grazing = coverage < _MAX_GRAZING_COVERAGE and not _sees_any_centre(view)
        is_misplaced = bool(is_buried or is_grazing)
    if coverage >= criteria.min_coverage and not is_misplaced:
        return None

    framing_view = _make_test_view(draw_list, framing_camera(view.placements, _WIDTH / _HEIGHT))
    if is_misplaced:
        return framing_view
    # A wire or a few points cover little from anywhere, so framing must do much better.
    framed_coverage = _render_model_mask(framing_view).mean()
    return framing_view if framed_coverage > _MIN_GAIN_FROM_FRAMING * coverage else None


def _sees_any_centre(view: RenderView) -> bool:
    """Return whether the centre of any shape is in the picture."""
    centres = _to_homogeneous(view.placements.volumes.centres)
    x, y, _, w = view.projection_matrix @ view.view_matrix @ centres.T
    return bool((np.maximum(abs(x), abs(y)) < w).any())


def _sees_only_backs_or_flat_patch(
    view: RenderView, facing: Array, criteria: VisibilityCriteria
) -> bool:
    """Return whether the camera sees only the inside of the model, or one flat patch of it."""
    if (facing > 0).mean() < criteria.min_coverage:
        return True
    if not facing.all():
        return False
    return bool(np.ptp(_render_brightness(_with_only_headlight(view))) < _MIN_CONTRAST)


def _with_only_headlight(view: RenderView) -> RenderView:
    """Return a copy of a view in which a headlight replaces the file's lights."""
    lit_view = copy.copy(view)
    lit_view.lights = [PlacedLight.of(new_headlight())]
    return lit_view


def _choose_exposure(view: RenderView) -> float:
    """Return an exposure of 1, or less if physical materials get far more light than can show."""
    if not any(isinstance(material, PhysicalMaterial) for material in view.materials):
        return 1
    is_model = _render_model_mask(view)
    if not is_model.any():
        return 1

    dimmed_view = copy.copy(view)
    for step in range(1, _MAX_EXPOSURE_STEPS + 1):
        dimmed_view.exposure = _EXPOSURE_STEP**-step
        if np.percentile(_render_brightness(dimmed_view)[is_model], _UNCLIPPED_PERCENTILE) < 255:
            # Light within one step of fitting may be meant. Others are rounded to one digit.
            return 1 if step == 1 else float(f"{dimmed_view.exposure:.1g}")
    return 1  # The model is white for some other reason than its lights.


def _is_too_dark(view: RenderView, criteria: VisibilityCriteria) -> bool:
    """Return whether the file's lights leave the model much darker than a headlight would."""
    is_model = _render_model_mask(view)
    if not is_model.any():
        return False

    # A bright background or fog would show through the model, and be mistaken for light on it.
    view = copy.copy(view)
    view.background = (0, 0, 0, 1)
    view.surroundings = view.surroundings._replace(panorama=None, fog=None)
    percentile = criteria.brightness_percentile
    with_file_lights = np.percentile(_render_brightness(view)[is_model], percentile)
    headlit_view = _with_only_headlight(view)
    with_headlight = np.percentile(_render_brightness(headlit_view)[is_model], percentile)
    return bool(with_file_lights < criteria.min_relative_brightness * with_headlight)

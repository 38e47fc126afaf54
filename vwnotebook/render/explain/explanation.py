"""Why a pixel has its colour."""

import copy
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...drawlist.render_view import RenderView
from ...fields.field import describe
from ...geometry.mesh_data import ELEMENTS
from ...pipeline import vertices
from ...pipeline.lighting import LightTerms
from ...pipeline.running.draw import draw_view
from ...pipeline.running.painter import Sources
from ...pipeline.running.stages import Stages
from ...query.hit_filter import HitFilter
from ...scene.nodes.shape import Shape
from ...transforms import Array, transform_points
from ..custom.fragments import trace_shader
from ..passes.captions import caption_at
from ..picking import Hit, alone, pick
from ..renderer import draw_buffers
from .display import as_html, as_text
from .light import trace_light


@dataclass(repr=False)
class Explanation:
    """One pixel traced through the pipeline. Display it, or read its fields."""

    x: int
    y: int
    color: tuple[int, ...]
    """The pixel as rendered: RGBA in 0..255."""
    causes: list[str] = field(default_factory=list)
    """In words, what makes the pixel dark, empty or other than you might think."""
    node: Shape | None = None
    path: tuple[str, ...] | None = None
    triangle: int | None = None
    """The row of `node.mesh.triangles`; None for a line or point."""
    face: int | None = None
    """The row of `node.mesh.faces`."""
    points: dict[str, Array] = field(default_factory=dict)
    """By space: "object", "world", "eye", "clip", "normalised" and "window"."""
    matrices: dict[str, Array] = field(default_factory=dict)
    """"model", "view", "projection" and "viewport"."""
    normal: Array | None = None
    """In world coordinates, on the side that is seen, with any normal map."""
    material: Any = None
    """The shape's, with any vertex colour in place, and each map but a Material's texture."""
    emission: Array | None = None
    scene_ambient: Array | None = None
    """The material's ambient times the scene's."""
    environment: Array | None = None
    """What a physical material reflects of that. Its terms are all in linear light."""
    lights: list[LightTerms] = field(default_factory=list)
    texel: Array | None = None
    """The texture's colour, or the colour map's."""
    maps: dict[str, Array] = field(default_factory=dict)
    """The RGBA of each other map, by name."""
    casters: dict[str, Shape] = field(default_factory=dict)
    """What casts a shadow here, by the name of the light."""
    value: float | None = None
    """The shape's scalar here."""
    index: int | None = None
    """Which of the node's copies it is. The "object" point is then that of the copy in place."""
    steps: list[Any] = field(default_factory=list)
    """Of a shader, each line that ran: its `line`, `values`, `branch`, `rounds` and `makes_nan`."""
    code: str = ""
    """That fragment shader."""
    painted: tuple[str, int] | None = None
    """The variable that a live view is showing, and its line."""

    def __repr__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> str:
        return as_html(self)


def explain(render_view: RenderView, x: int, y: int) -> Explanation:
    """Trace one pixel of a shot."""
    hit = pick(render_view, x, y)
    x, y = int(x), int(y)
    result = Explanation(x, y, tuple(draw_buffers(render_view, pixel=(x, y))[0][y, x].tolist()))
    if caption := caption_at(render_view, x, y):
        result.causes.append(f"The label {caption.text!r} is written over this.")
    result.causes += _missing(render_view, x, y, hit)
    if hit is None and (clear := pick(render_view, x, y, HitFilter(transparent=True))):
        hit = clear
        result.causes = [f"{describe(clear.item.node)} is here, but is clear or discarded."]
    return result if hit is None else _trace(render_view, hit, result)


def explain_stages(
    render_view: RenderView, stages: Stages, own: list[str], x: int, y: int
) -> Explanation:
    """Trace one pixel as the plain stages draw it, of which some are the user's `own`."""
    expected, sources = pick(render_view, x, y), Sources()
    x, y = int(x), int(y)
    result = Explanation(x, y, tuple(draw_view(render_view, stages, sources).color[y, x].tolist()))
    if (
        own
        and (
            usual := tuple(
                draw_view(render_view, Stages(samples=stages.samples)).color[y, x].tolist()
            )
        )
        != result.color
    ):
        result.causes.append(f"Without your {' and '.join(own)}, it would be {usual[:3]}.")
    if (x, y) not in sources:
        result.causes += [] if expected else _missing(render_view, x, y, None)
        return result
    item, corners, weights = sources[x, y]
    kind, matrix = ELEMENTS[3 - len(corners)], render_view.placements.matrices[item.placement]
    index = (getattr(item.mesh_data, kind).reshape(-1, len(corners)) == corners).all(1).argmax()
    hit = Hit(*alone(item, kind, int(index), corners), weights, False, None, matrix)
    eye = transform_points(render_view.view_matrix @ matrix, item.mesh_data.positions[corners])
    normal = render_view.view_matrix[:3, :3] @ hit.world_normal()
    if kind == "triangles":
        normal = np.cross(eye[1] - eye[0], eye[2] - eye[0]) * np.linalg.det(matrix[:3, :3])
    hit.back = bool(normal @ (weights @ eye if render_view.perspective else (0, 0, -1)) > 0)
    return _trace(render_view, hit, result)


def _trace(render_view: RenderView, hit: Hit, result: Explanation) -> Explanation:
    result.node, result.path = hit.item.node, render_view.placements.path(hit.item.placement)
    result.triangle = hit.index if hit.kind == "triangles" else None
    result.face, result.value, result.index = hit.face, hit.value, hit.copy
    eye = vertices.view_transform(hit.drawn_point, render_view.view_matrix)
    clip = vertices.projection_transform(eye, render_view.projection_matrix)
    normalised = vertices.perspective_divide(clip)
    result.points = {
        "object": hit.object_point + np.array(hit.item.mesh_data.origin),
        "world": hit.drawn_point,
        "eye": eye,
        "clip": clip,
        "normalised": normalised,
        "window": vertices.viewport_transform(normalised, render_view.viewport),
    }
    result.matrices = {
        "model": render_view.placements.node_matrices[hit.item.placement],
        "view": render_view.view_matrix,
        "projection": render_view.projection_matrix,
        "viewport": render_view.viewport_matrix,
    }
    result.normal = hit.world_normal()
    with np.errstate(all="ignore"):
        if hit.item.custom and hit.fragments:
            trace_shader(hit.fragments, result)
        else:
            trace_light(render_view, hit, result)
    return result


def _missing(render_view: RenderView, x: int, y: int, shown: Hit | None) -> list[str]:
    """What would be at the pixel, but for the viewport, culling, or any plane that clips."""
    left, top, width, height = render_view.viewport
    if not (left <= x < left + width and top <= y < top + height):
        return ["The pixel is outside the camera's viewport."]
    depths = render_view.depths or (0, 0)
    if render_view.moved_by_shaders:
        fitted = render_view.lens._replace(near=None, far=None)
        depths = fitted.clip_planes(render_view.depths, moved_by_shaders=True)
    roomy = copy.copy(render_view)
    near = min(
        render_view.near, render_view.near * 1e-3 if render_view.perspective else depths[0] - 1
    )
    roomy.set_clip_planes(near, max(render_view.far, 2 * depths[1]))
    roomy.cuts = render_view.cuts[:0]
    hit = pick(roomy, x, y, HitFilter(culled=True))
    if hit is None:
        behind = render_view.perspective and depths[1] < 0
        return ["Everything is behind the camera." if behind else "Nothing lies along this ray."]
    depth = -transform_points(render_view.view_matrix, hit.drawn_point)[2]
    who = f"{describe(hit.item.node)} is here, {depth:.4g} from the eye, but"
    if depth < render_view.near:
        return [f"{who} is cut by the near plane at {render_view.near:.4g}."]
    if depth > render_view.far:
        return [f"{who} is cut by the far plane at {render_view.far:.4g}."]
    if (sides := render_view.cuts @ render_view.view_matrix @ (*hit.world_point, 1) < 0).any():
        return [f"{who} is cut away by clip_planes[{sides.argmax()}]."]
    if (
        hit.back
        and hit.item.hidden_side < 0
        and (shown is None or shown.item.node is not hit.item.node)
    ):
        return [f"{who} is culled as a back face: its corners run clockwise from here."]
    return []

"""Tracing one pixel through the pipeline, to say why it has its colour."""

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...fields.field import describe
from ...pipeline import vertices
from ...pipeline.running.draw import draw_view
from ...pipeline.running.painter import PixelSources
from ...pipeline.running.stages import Stages
from ...query.hit_filter import HitFilter
from ...transforms import Array, transform_points
from ..passes.captions import caption_at
from ..passes.resolve import average_samples
from ..picking import Hit, PrimitiveRef, pick
from ..picture import sample_count
from ..primitive_batches import primitive_kind
from ..renderer import SCENE_PASSES, run_passes
from ..splats.weights import splats_at
from .display import as_html, as_text
from .light import trace_light
from .missing import why_missing
from .physical import trace_glass
from .pixel_trace import PixelTrace
from .shader_trace import trace_shader
from .studio import trace_look


class Explanation(PixelTrace):
    """One pixel traced through the pipeline. Display it, or read its fields.

    A field that does not apply to the pixel is None or empty.

    Attributes
    ----------
    x, y : int
        The pixel, counted from the top left.
    color : tuple of int
        The pixel as it is rendered, as RGBA in 0..255.
    causes : list of str
        Sentences that say what makes the pixel dark, empty or other than you might expect.
    node : Shape
        The shape that is seen.
    path : tuple of str
        The shape's path in the scene, which `scene.find` accepts.
    triangle, face : int
        The rows of `node.mesh.triangles` and `node.mesh.faces`. A line, point or cut has neither.
    points : dict of str to array
        The point in each space: "object", "world", "eye", "clip", "normalised" and "window".
    matrices : dict of str to array
        The 4x4 "model", "view", "projection" and "viewport" matrices.
    normal : array
        The unit normal in world coordinates, on the side that is seen, after any normal map.
    material : Material or PhysicalMaterial
        The shape's material, with its vertex colour and maps applied, except a Material's texture.
    emission : array
        The RGB light that the material emits. A physical material's terms are all linear light.
    scene_ambient : array
        The RGB that the material reflects of the scene's ambient light.
    environment : array
        The RGB that a physical material reflects of the scene's environment, or that a Material
        reflects of the studio look's fill.
    transmitted : array
        The RGB that comes through thick or frosted glass from behind.
    layers : dict of str to array
        The RGB factors of a physical material's clearcoat, sheen, thin film and glass, by name.
    occlusion : float
        The factor by which ambient occlusion, or depth shading for points, multiplies the colour.
    lights : list of LightTerms
        The factors and terms of each light that shines on the shape.
    texel : array
        The RGBA of the colour texture, or of the colormap for a shape with scalars, in 0..1.
    maps : dict of str to array
        The RGBA of each other map, by name.
    casters : dict of str to Shape
        The shape that casts a shadow on the point, by the name of the light.
    value : float or str
        The shape's scalar at the point, or the name of its category there.
    index : int
        Which of the node's copies is seen. The "object" point is then that of the copy in place.
    splats : list of SplatWeight
        The Gaussian splats that show, nearest first: each one's `node`, `row`, `weight`, `alpha`,
        `color` and `point`. What is left of a total weight of 1 goes to what is behind them.
    steps : list of Step
        Each line of a shader that ran: its `line`, `values`, `branch`, `rounds` and `makes_nan`.
    code : str
        The source of that fragment shader.
    painted : (str, int)
        The name and the line of the variable that a live view is painting over the shape.
    """

    def __repr__(self) -> str:
        return as_text(self)

    def _repr_html_(self) -> str:
        return as_html(self)


def explain(render_view: RenderView, x: int, y: int) -> Explanation:
    """Trace one pixel of a view, as the NumPy renderer draws it."""
    hit = pick(render_view, x, y)
    x, y = int(x), int(y)
    samples = sample_count(render_view)
    target = run_passes(SCENE_PASSES, render_view, samples, pixel=(x, y))
    left, top, right, bottom = target.scissor
    color = average_samples(target.color[top:bottom, left:right], samples)
    explanation = Explanation(x, y, _color_at(color, 0, 0))
    caption = caption_at(render_view, x, y)
    if caption:
        explanation.causes.append(f"The label {caption.text!r} is written over this.")
    is_opaque = hit is not None and hit.item.is_opaque
    explanation.splats = splats_at(render_view, x, y, hidden_by=hit if is_opaque else None)
    if explanation.splats and hit is None:
        return explanation
    explanation.causes += why_missing(render_view, x, y, hit)

    if hit is None:
        hit = pick(render_view, x, y, HitFilter(transparent=True))
        if hit is None:
            trace_look(target, hit, explanation)
            return explanation
        explanation.causes = [f"{describe(hit.item.node)} is here, but is clear or discarded."]
    _trace_hit(render_view, hit, explanation)
    with np.errstate(all="ignore"):
        trace_glass(hit, target.backdrop, explanation)
    trace_look(target, hit, explanation)
    return explanation


def explain_stages(
    render_view: RenderView, stages: Stages, user_stage_names: list[str], x: int, y: int
) -> Explanation:
    """Trace one pixel as `stages` draw it. `user_stage_names` are those that the user replaced."""
    expected_hit = pick(render_view, x, y)
    x, y = int(x), int(y)
    sources = PixelSources()
    explanation = Explanation(x, y, _color_at(draw_view(render_view, stages, sources).color, x, y))
    if user_stage_names:
        default_frame = draw_view(render_view, Stages(samples=stages.samples))
        default_color = _color_at(default_frame.color, x, y)
        if default_color != explanation.color:
            replaced = " and ".join(user_stage_names)
            explanation.causes.append(f"Without your {replaced}, it would be {default_color[:3]}.")

    if (x, y) in sources:
        item, vertex_indices, weights = sources[x, y]
        hit = _hit_from_stages(render_view, item, vertex_indices, weights)
        _trace_hit(render_view, hit, explanation)
    elif expected_hit is None:
        explanation.causes += why_missing(render_view, x, y, visible_hit=None)
    return explanation


def _color_at(colors: Array, x: int, y: int) -> tuple[int, ...]:
    return tuple(colors[y, x].tolist())


def _hit_from_stages(
    render_view: RenderView, item: DrawItem, vertex_indices: Array, weights: Array
) -> Hit:
    """Return the hit for a fragment that the textbook's stages drew, from its primitive."""
    kind = primitive_kind(len(vertex_indices))
    primitives = getattr(item.mesh_data, kind).reshape(-1, len(vertex_indices))
    primitive_index = int((primitives == vertex_indices).all(1).argmax())
    reference = PrimitiveRef(item, kind, primitive_index, vertex_indices)
    model_matrix = render_view.placements.matrices[item.placement]
    hit = Hit(
        *reference.in_single_instance(),
        weights=weights,
        is_back_face=False,
        fragments=None,
        model_matrix=model_matrix,
    )

    # The stages do not report which side they drew, so the normal is compared with the sight line.
    model_view = render_view.view_matrix @ model_matrix
    eye = transform_points(model_view, item.mesh_data.positions[vertex_indices])
    if kind == "triangles":
        normal = np.cross(eye[1] - eye[0], eye[2] - eye[0]) * np.linalg.det(model_matrix[:3, :3])
    else:
        normal = render_view.view_matrix[:3, :3] @ hit.world_normal()
    line_of_sight = weights @ eye if render_view.perspective else (0, 0, -1)
    hit.is_back_face = bool(normal @ line_of_sight > 0)
    return hit


def _trace_hit(render_view: RenderView, hit: Hit, trace: PixelTrace) -> None:
    """Fill in what is hit, where it is in each space, and how it is shaded."""
    trace.node = hit.item.node
    trace.path = render_view.placements.path(hit.item.placement)
    trace.triangle = None if hit.face is None else hit.primitive_index
    if hit.item.cut is not None:
        plane = f"clip_planes[{hit.item.cut.plane}]"
        trace.causes.append(f"This is the cut that {plane} makes through {describe(trace.node)}.")
    trace.face = hit.face
    trace.value = hit.value
    trace.index = hit.copy_index

    eye = vertices.view_transform(hit.drawn_point, render_view.view_matrix)
    clip = vertices.projection_transform(eye, render_view.projection_matrix)
    normalised = vertices.perspective_divide(clip)
    trace.points = {
        "object": hit.object_point + np.array(hit.item.mesh_data.origin),
        "world": hit.drawn_point,
        "eye": eye,
        "clip": clip,
        "normalised": normalised,
        "window": vertices.viewport_transform(normalised, render_view.viewport),
    }
    trace.matrices = {
        "model": render_view.placements.node_matrices[hit.item.placement],
        "view": render_view.view_matrix,
        "projection": render_view.projection_matrix,
        "viewport": render_view.viewport_matrix,
    }
    trace.normal = hit.world_normal()

    with np.errstate(all="ignore"):
        if hit.item.shader and hit.fragments:
            trace_shader(hit.fragments, trace)
        else:
            trace_light(render_view, hit, trace)

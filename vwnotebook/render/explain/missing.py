"""Why something that lies along a pixel's ray is not drawn there."""

import copy

from ...drawlist.draw_item import CULLS_BACK
from ...drawlist.render_view import RenderView
from ...fields.field import describe
from ...query.hit_filter import HitFilter
from ...transforms import transform_points
from ..picking import Hit, pick

_NEAR_PLANE_FACTOR = 1e-3  # In perspective, the search multiplies `near` by this.


def why_missing(render_view: RenderView, x: int, y: int, visible_hit: Hit | None) -> list[str]:
    """Return a list of at most one sentence, on why a pixel is empty or lacks a nearer shape.

    The cause may be the viewport, the near or far plane, a clipping plane or back-face culling.
    `visible_hit` is what is drawn at the pixel, if anything is.
    """
    left, top, width, height = render_view.viewport
    if not (left <= x < left + width and top <= y < top + height):
        return ["The pixel is outside the camera's viewport."]

    nearest, farthest = _scene_depths(render_view)
    hit = pick(_without_clipping(render_view, nearest, farthest), x, y, HitFilter(culled=True))
    if hit is None:
        if render_view.perspective and farthest < 0:
            return ["Everything is behind the camera."]
        return ["Nothing lies along this ray."]

    depth = -transform_points(render_view.view_matrix, hit.drawn_point)[2]
    prefix = f"{describe(hit.item.node)} is here, {depth:.4g} from the eye, but"
    if depth < render_view.near:
        return [f"{prefix} is cut by the near plane at {render_view.near:.4g}."]
    if depth > render_view.far:
        return [f"{prefix} is cut by the far plane at {render_view.far:.4g}."]

    is_cut_by_plane = render_view.clip_planes @ render_view.view_matrix @ (*hit.world_point, 1) < 0
    if is_cut_by_plane.any():
        return [f"{prefix} is cut away by clip_planes[{is_cut_by_plane.argmax()}]."]

    is_culled = hit.is_back_face and hit.item.culled_side == CULLS_BACK
    is_shape_visible = visible_hit is not None and visible_hit.item.node is hit.item.node
    if is_culled and not is_shape_visible:
        return [f"{prefix} is culled as a back face: its corners run clockwise from here."]
    return []


def _scene_depths(render_view: RenderView) -> tuple[float, float]:
    """Return the least and greatest distances in front of the eye at which anything may be."""
    if render_view.moved_by_shaders:
        fitted_lens = render_view.lens._replace(near=None, far=None)
        return fitted_lens.clip_planes(render_view.depths, moved_by_shaders=True)
    return render_view.depths or (0, 0)


def _without_clipping(render_view: RenderView, nearest: float, farthest: float) -> RenderView:
    """Return a copy of a view with no clipping planes, and with near and far moved well out."""
    near = render_view.near * _NEAR_PLANE_FACTOR if render_view.perspective else nearest - 1
    unclipped = copy.copy(render_view)
    unclipped.set_near_and_far(min(render_view.near, near), max(render_view.far, 2 * farthest))
    unclipped.clip_planes = render_view.clip_planes[:0]
    return unclipped

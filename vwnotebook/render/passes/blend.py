"""The blend pass: translucent fragments and splats, sorted from back to front at each sample."""

import numpy as np

from ...drawlist.constants import OPAQUE, SAME_DEPTH
from ...drawlist.draw_item import DrawItem
from ...drawlist.records import MATERIAL
from ...drawlist.render_view import RenderView
from ...geometry.extent import extents
from ...srgb import to_display, to_linear
from ...transforms import Array
from ..depth import quantize_depth
from ..primitive_batches import PrimitiveBatch, primitive_batches
from ..raster.coverage import Coverage
from ..raster.viewport import Box
from ..shading.refraction import Backdrop, light_behind
from .render_target import RenderTarget, TranslucentFragments
from .resolve import average_samples
from .splats import SplatLayers

_MAX_FRAGMENTS = 1 << 21  # No more than this are sorted at a time.
_MAX_REFRACTED_FRAGMENTS = 1 << 15  # Following this many rays at a time stays in cache.
_COLOR_ROWS = 7  # TranslucentFragments has RGBA and three rows of transmittance.
_MIN_ALPHA = 1e-9  # This avoids a division by zero.


class BlendPass:
    """Blends over the opaque picture, in horizontal strips if there are very many fragments."""

    def draw(self, target: RenderTarget) -> None:
        """Blend the translucent items, and the shaded fragments in `target.translucent`."""
        view = target.render_view
        items = [item for item in view.shapes + view.edges if item.is_blended and not item.shader]
        items = _back_to_front(view, items)
        if has_refraction(view) and target.backdrop is None:
            # Such glass shows a picture of all else, so that is blended once beforehand.
            colors = target.flat_color.copy()
            others = [item for item in items if not view.material_value(item, "refracts")]
            _blend(target, others, colors)
            picture = average_samples(colors.reshape(target.color.shape), target.samples)
            target.backdrop = Backdrop(picture)
        _blend(target, items, target.flat_color)


def has_refraction(view: RenderView) -> bool:
    """Return whether a view has glass that bends or blurs, and so needs the whole picture."""
    is_refractive = MATERIAL.get(view.material_rows, "refracts") > 0
    return bool(is_refractive.any()) and any(
        is_refractive[item.material] and not item.shader for item in view.shapes
    )


def _blend(target: RenderTarget, items: list[DrawItem], color_buffer: Array) -> None:
    """Blend items and the target's shaded fragments into an (n, 4) colour buffer."""
    has_splats = bool(target.render_view.placements.splats)
    strips = [target.scissor] if items or target.translucent or has_splats else []
    while strips:
        strip = strips.pop()
        shaded = _shade_strip(target, items, strip)
        if shaded is None:  # It has too many fragments, so each half is done by itself.
            left, top, right, bottom = strip
            middle = (top + bottom) // 2
            strips += [(left, top, right, middle), (left, middle, right, bottom)]
            continue
        shaded += [_visible_in(target, strip, fragments) for fragments in target.translucent]
        splats = SplatLayers(target, strip, color_buffer) if has_splats else None
        if shaded:
            joined = (np.concatenate(arrays, -1) for arrays in zip(*shaded))
            _composite(TranslucentFragments(*joined), color_buffer, splats)
        if splats:
            splats.blend_the_rest()


def _back_to_front(view: RenderView, items: list[DrawItem]) -> list[DrawItem]:
    """Sort items by the depth of their centres, which decides among fragments of equal depth."""
    if not items:
        return []
    indices = [item.placement for item in items]
    centres = np.nan_to_num(extents([view.placements.hulls[index] for index in indices])[:, :3])
    to_eye_z = view.view_matrix[2] @ view.placements.matrices[indices]
    eye_z = (to_eye_z[:, :3] * centres).sum(1) + to_eye_z[:, 3]
    return [items[index] for index in np.argsort(eye_z, kind="stable")]


def _visible_in(
    target: RenderTarget, strip: Box, fragments: TranslucentFragments
) -> TranslucentFragments:
    """Return the fragments that lie in a strip and pass the depth test."""
    pixel, depth, color = fragments
    _, top, _, bottom = strip
    width = target.depth.shape[1]
    is_kept = (top * width <= pixel) & (pixel < bottom * width)
    is_kept &= quantize_depth(depth) <= target.flat_depth[pixel]
    return TranslucentFragments(pixel[is_kept], depth[is_kept], color[:, is_kept])


def _shade_strip(
    target: RenderTarget, items: list[DrawItem], strip: Box
) -> list[TranslucentFragments] | None:
    """Return a strip's fragments in the order that they are drawn, or None if it must be split."""
    _, top, _, bottom = strip
    shaded = []
    count = 0
    for primitives in primitive_batches(target.render_view, items, target.samples, strip):
        visible = []
        for coverage in primitives.rasterize():
            stored_depth = target.flat_depth.take(coverage.pixel)
            coverage = coverage.select(quantize_depth(coverage.depth) <= stored_depth)
            count += len(coverage.pixel)
            if count > _MAX_FRAGMENTS and bottom - top > 1:
                return None
            if len(coverage.pixel):
                visible.append(coverage)
        if visible:
            shaded.append(_shade(primitives, Coverage.concatenate(visible), target.backdrop))
    return shaded


def _shade(
    primitives: PrimitiveBatch, coverage: Coverage, backdrop: Backdrop | None
) -> TranslucentFragments:
    """Shade fragments, and keep those that are neither invisible nor drawn by the opaque pass."""
    pixel, primitive, _ = coverage.select(np.argsort(coverage.primitive, kind="stable"))
    color = np.concatenate([rows for _, rows in primitives.colors(primitive, pixel)], 1)
    # The rasteriser's depths are of vertices that it has snapped, which tilts a plane a little.
    fragments = primitives.fragments(primitive, pixel)
    _, _, exact_depth = primitives.materials.viewport.project(fragments.position)
    alpha = color[3]
    blends = (alpha > 0) & ((alpha < OPAQUE) | (fragments["transmission"] > 0))
    if backdrop is not None and fragments["refracts"].any():
        glass = np.flatnonzero(blends & fragments["refracts"])
        for start in range(0, len(glass), _MAX_REFRACTED_FRAGMENTS):
            chunk = glass[start : start + _MAX_REFRACTED_FRAGMENTS]
            behind = light_behind(primitives.fragments(primitive[chunk], pixel[chunk]), backdrop)
            color[:4, chunk] = _through_glass(color[:, chunk], behind[:3], behind[3])
            color[4:, chunk] = 0
    color = np.pad(color[:, blends], ((0, _COLOR_ROWS - len(color)), (0, 0)))
    return TranslucentFragments(pixel[blends], exact_depth[blends], color)


def _composite(
    fragments: TranslucentFragments, color_buffer: Array, splats: SplatLayers | None
) -> None:
    """Blend fragments into an (n, 4) colour buffer, from back to front at each sample."""
    order = np.lexsort((-fragments.depth, fragments.pixel))
    pixel = fragments.pixel[order]
    starts_pixel = np.diff(pixel, prepend=-1) != 0

    # Faces in one plane differ in depth only by rounding, so they keep the order they are drawn in.
    starts_plane = starts_pixel | (np.diff(fragments.depth[order], prepend=2) < -SAME_DEPTH)
    plane = np.cumsum(starts_plane, dtype=np.int64)
    # This sorts by plane and then by drawing order, which the low 32 bits of each key hold.
    order = np.sort(plane << 32 | order).astype(np.uint32).astype(np.intp)

    starts = np.flatnonzero(starts_pixel)
    counts = np.diff(starts, append=len(pixel))
    # Layer 0 is each sample's farthest fragment, layer 1 its next, and so on.
    for layer in range(counts.max(initial=0)):
        has_layer = counts > layer
        starts, counts = starts[has_layer], counts[has_layer]
        if splats:
            splats.blend_behind(pixel[starts], fragments.depth[order[starts + layer]])
        source = fragments.color[:, order[starts + layer]]
        destination = color_buffer[pixel[starts]].T / np.float32(255)
        color_buffer[pixel[starts]] = np.rint(_over(source, destination).T * 255)


def _over(source: Array, destination: Array) -> Array:
    """Return the (4, n) RGBA of (7, n) translucent colours over (4, n) others."""
    rgb_behind, alpha_behind = destination[:3], destination[3]
    if source[4:].any():
        source = _through_glass(source, to_linear(rgb_behind * alpha_behind), alpha_behind)
    rgb, alpha = source[:3], source[3]
    weight_behind = alpha_behind * (1 - alpha)
    total_alpha = alpha + weight_behind
    rgb = (rgb * alpha + rgb_behind * weight_behind) / np.maximum(total_alpha, _MIN_ALPHA)
    return np.vstack([rgb, total_alpha])


def _through_glass(glass: Array, behind: Array, alpha_behind: Array) -> Array:
    """Return the (4, n) RGBA of (7, n) colours of glass, with the linear light that it passes."""
    transmittance = glass[4:]
    rgb = to_display(to_linear(glass[:3]) + transmittance * behind)
    # Glass over a transparent background is itself partly transparent.
    alpha = 1 - transmittance.mean(0) * (1 - alpha_behind)
    alpha = np.maximum(alpha, rgb.max(0)).clip(min=_MIN_ALPHA)
    return np.vstack([rgb / alpha, glass[3] * alpha])

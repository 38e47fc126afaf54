"""Translucent fragments, from back to front at each pixel."""

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.records import OPAQUE, SAME_DEPTH
from ...drawlist.render_view import RenderView
from ...geometry.extent import extents
from ...srgb import to_display, to_linear
from ...transforms import Array
from ..primitive_batches import levels, primitive_batches
from ..raster.triangles import Coverage

_MAX_BLENDED = 1 << 21  # fragments held for sorting
Box = tuple[int, ...]
Shaded = tuple[Array, Array, Array]
"""Pixels, depths, and seven rows: RGBA, and how much light passes."""


def blend(
    render_view: RenderView,
    items: list[DrawItem],
    others: list[Shaded],
    samples: int,
    box: Box,
    color: Array,
    depth: Array,
) -> None:
    """Over the opaque picture in `color` and `depth`, in strips if there are very many.

    The `others` are already shaded.
    """
    items, strips, width = (
        items and _back_to_front(render_view, items),
        [box],
        render_view.size[0] * samples,
    )
    while strips:
        left, top, right, bottom = strip = strips.pop()
        if (shaded := _gather(render_view, items, samples, strip, depth)) is None:
            middle = (top + bottom) // 2
            strips += [(left, top, right, middle), (left, middle, right, bottom)]
            continue
        for pixel, own, rgba in others:
            kept = (top * width <= pixel) & (pixel < bottom * width) & (levels(own) <= depth[pixel])
            shaded.append((pixel[kept], own[kept], rgba[:, kept]))
        if shaded:
            pixel, own, rgba = (np.concatenate(parts, -1) for parts in zip(*shaded))
            _composite(pixel, own, rgba, color)


def _back_to_front(render_view: RenderView, items: list[DrawItem]) -> list[DrawItem]:
    """By the depth of the centres of their boxes, which decides among fragments of one depth."""
    placed = [item.placement for item in items]
    centres = np.nan_to_num(
        extents([render_view.placements.hulls[index] for index in placed])[:, :3]
    )
    rows = render_view.view_matrix[2] @ render_view.placements.matrices[placed]
    order = np.argsort((rows[:, :3] * centres).sum(1) + rows[:, 3], kind="stable")
    return [items[i] for i in order]


def _gather(
    render_view: RenderView, items: list[DrawItem], samples: int, strip: Box, depth: Array
) -> list[Shaded] | None:
    """Pixels, depths and colours in the order that they are drawn; or None, if too many."""
    shaded, count = [], 0
    for primitives in primitive_batches(render_view, items, samples, strip):
        held = []
        for found in primitives.rasterize():
            held.append(found.where(levels(found.depth) <= depth.take(found.pixel)))
            count += len(held[-1].pixel)
            if count > _MAX_BLENDED and strip[3] - strip[1] > 1:
                return None
        found = Coverage(*map(np.concatenate, zip(*held))) if held else None  # type: ignore[assignment]
        if not held or not len(found.pixel):
            continue
        found = found.where(np.argsort(found.primitive, kind="stable"))
        rgba = np.concatenate(
            [rgba for _, rgba in primitives.colors(found.primitive, found.pixel)], 1
        )
        # The rasteriser's depths are of corners that it has snapped, which tilts a plane a little.
        fragments = primitives.materials.fragments(
            primitives.corners[:, found.primitive], found.pixel
        )
        exact = primitives.materials.screen.project(fragments.position)[2]
        kept = (rgba[3] > 0) & ((rgba[3] < OPAQUE) | (fragments["transmission"] > 0))
        rgba = np.pad(rgba[:, kept], ((0, 7 - len(rgba)), (0, 0)))
        shaded.append((found.pixel[kept], exact[kept], rgba))
    return shaded


def _composite(pixel: Array, depth: Array, rgba: Array, color: Array) -> None:
    order = np.lexsort((-depth, pixel))
    pixel = pixel[order]
    is_new = np.diff(pixel, prepend=-1) != 0
    # Faces in one plane differ in depth only by rounding, and keep the order they are drawn in.
    band = np.cumsum(is_new | (np.diff(depth[order], prepend=2) < -SAME_DEPTH), dtype=np.int64)
    order = np.sort(band << 32 | order).astype(np.uint32).astype(np.intp)
    firsts = np.flatnonzero(is_new)
    counts = np.diff(firsts, append=len(pixel))
    for rank in range(counts.max(initial=0)):
        firsts, counts = firsts[counts > rank], counts[counts > rank]
        over, at = rgba[:, order[firsts + rank]], pixel[firsts]
        under = color[at].T / np.float32(255)
        rgb, alpha, passes = over[:3], over[3], over[4:]
        if passes.any():
            rgb = to_display(to_linear(rgb) + passes * to_linear(under[:3] * under[3]))
            solid = np.maximum(1 - passes.mean(0) * (1 - under[3]), rgb.max(0)).clip(1e-9)
            rgb, alpha = rgb / solid, alpha * solid
        behind = under[3] * (1 - alpha)
        rgb = (rgb * alpha + under[:3] * behind) / np.maximum(alpha + behind, 1e-9)
        color[at] = np.rint(np.vstack([rgb, alpha + behind]).T * 255)

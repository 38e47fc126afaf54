"""Drawing with a shader, which may leave any fragment clear. Only those that can show are run."""

from collections.abc import Iterator

import numpy as np

from ...drawlist.records import OPAQUE
from ...transforms import Array
from ..primitive_batches import NOTHING, PrimitiveBatch, depth_keys, levels, store_opaque
from ..raster.triangles import Coverage
from .blend import Shaded

_MAX_HELD = 1 << 21


def draw_custom(primitives: PrimitiveBatch, color: Array, depth: Array) -> Iterator[Shaded]:
    """Draw its opaque fragments, and give those that are to be blended."""
    sets_depth = primitives.materials.batch.items[0].custom.program.uses("gl_FragDepth")
    held, count = [], 0
    for found in primitives.rasterize():
        held.append(
            found if sets_depth else found.where(levels(found.depth) <= depth.take(found.pixel))
        )
        if (count := count + len(held[-1].pixel)) > _MAX_HELD:
            yield from _peel(
                primitives, Coverage(*map(np.concatenate, zip(*held))), color, depth, sets_depth
            )
            held, count = [], 0
    if held:
        yield from _peel(
            primitives, Coverage(*map(np.concatenate, zip(*held))), color, depth, sets_depth
        )


def _peel(
    primitives: PrimitiveBatch, left: Coverage, color: Array, depth: Array, sets_depth: bool
) -> Iterator[Shaded]:
    """From front to back at each pixel, until one is opaque."""
    nearest = np.empty(len(depth), np.int64)
    while len(left.pixel):
        nearest[left.pixel] = NOTHING
        np.minimum.at(nearest, left.pixel, keys := depth_keys(left))
        is_next = nearest.take(left.pixel) == keys
        pixel, primitive, own = left.where(is_next)
        rgba = np.concatenate([rgba for _, rgba in primitives.colors(primitive, pixel)], 1)
        own = rgba[4].astype(float) if sets_depth else own
        is_opaque = (rgba[3] >= OPAQUE) & ~rgba[5:].any(0)
        shown = np.flatnonzero(is_opaque & (levels(own) <= depth.take(pixel)))
        store_opaque(color, pixel[shown], rgba[:3].take(shown, 1))
        depth[pixel[shown]] = levels(own[shown])
        if (clear := ~is_opaque & (rgba[3] > 0)).any():
            yield pixel[clear], own[clear], np.delete(rgba[:, clear], 4, 0)
        left = left.where(~is_next & (sets_depth or levels(left.depth) < depth.take(left.pixel)))

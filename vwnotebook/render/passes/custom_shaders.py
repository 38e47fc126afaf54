"""Drawing with a user's shader, which is run only for the fragments that may be seen."""

import numpy as np

from ...drawlist.constants import OPAQUE
from ..custom.fragments import ALPHA_ROW, DEPTH_ROW
from ..custom.vertices import CustomBatch
from ..depth import NO_FRAGMENT, depth_keys, quantize_depth
from ..primitive_batches import PrimitiveBatch
from ..raster.coverage import Coverage
from .render_target import RenderTarget, TranslucentFragments

_MAX_PENDING_FRAGMENTS = 1 << 21  # This many fragments may be rasterised before any is shaded.


def draw_with_shader(target: RenderTarget, primitives: PrimitiveBatch) -> None:
    """Draw a batch's opaque fragments, and add the others to the target's `translucent`."""
    batch = primitives.materials.batch
    assert isinstance(batch, CustomBatch)
    writes_depth = batch.shader.program.uses("gl_FragDepth")
    pending: list[Coverage] = []
    count = 0
    for coverage in primitives.rasterize():
        if not writes_depth:  # This is the early depth test.
            stored_depth = target.flat_depth.take(coverage.pixel)
            coverage = coverage.select(quantize_depth(coverage.depth) <= stored_depth)
        pending.append(coverage)
        count += len(coverage.pixel)
        if count > _MAX_PENDING_FRAGMENTS:
            _depth_peel(target, primitives, Coverage.concatenate(pending), writes_depth)
            pending = []
            count = 0
    if pending:
        _depth_peel(target, primitives, Coverage.concatenate(pending), writes_depth)


def _depth_peel(
    target: RenderTarget, primitives: PrimitiveBatch, remaining: Coverage, writes_depth: bool
) -> None:
    """Shade fragments from front to back at each sample, until one of them is opaque.

    Opaque ones are written to the target's buffers, and translucent ones to its `translucent` list.
    If the shader `writes_depth`, the order is not known beforehand, so all of them are shaded.
    """
    depth_buffer = target.flat_depth
    may_be_opaque = primitives.materials.batch.items[0].is_opaque
    nearest_keys = np.empty(len(depth_buffer), np.int64)
    while len(remaining.pixel):
        keys = depth_keys(remaining)
        nearest_keys[remaining.pixel] = NO_FRAGMENT
        np.minimum.at(nearest_keys, remaining.pixel, keys)
        is_nearest = nearest_keys.take(remaining.pixel) == keys

        pixel, primitive, depth = remaining.select(is_nearest)
        results = np.concatenate([rows for _, rows in primitives.colors(primitive, pixel)], 1)
        if writes_depth:
            depth = results[DEPTH_ROW].astype(float)
        alpha = results[ALPHA_ROW]
        is_opaque = (alpha >= OPAQUE) & may_be_opaque

        drawn = np.flatnonzero(is_opaque & (quantize_depth(depth) <= depth_buffer.take(pixel)))
        target.write_opaque(pixel[drawn], results[:3].take(drawn, 1))
        depth_buffer[pixel[drawn]] = quantize_depth(depth[drawn])
        if target.kinds is not None:  # What a shader draws gets no occlusion.
            target.kinds.flat[pixel[drawn]] = 0

        blends = ~is_opaque & (alpha > 0)
        if blends.any():
            color = np.delete(results[:, blends], DEPTH_ROW, 0)
            target.translucent.append(TranslucentFragments(pixel[blends], depth[blends], color))

        is_remaining = ~is_nearest
        if not writes_depth:
            is_remaining &= quantize_depth(remaining.depth) < depth_buffer.take(remaining.pixel)
        remaining = remaining.select(is_remaining)

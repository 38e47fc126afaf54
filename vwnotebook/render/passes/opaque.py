"""The opaque pass: fragments that hide what is behind them, sorted by the depth test.

A depth key packs a fragment's depth and primitive into one integer. The least key is the nearest.
"""

import numpy as np

from ...drawlist.constants import OPAQUE
from ...drawlist.render_view import RenderView
from ...parallel import parallel_map, split_work
from ...transforms import Array
from ..depth import NO_FRAGMENT, depth_keys, depth_of, primitive_of
from ..occlusion.surface_buffer import kinds_of
from ..primitive_batches import PrimitiveBatch, primitive_batches
from .custom_shaders import draw_with_shader
from .render_target import RenderTarget

_MIN_PRIMITIVES_PER_THREAD = 4000
_MIN_PIXELS_PER_THREAD = 20_000
_MAX_EXTRA_KEYS = 1 << 22  # The threads after the first may hold this many depth keys in all.


class OpaquePass:
    """Finds the nearest opaque fragment of each sample first, and then shades only those."""

    def draw(self, target: RenderTarget) -> None:
        """Draw the opaque items, and all that have a user's shader."""
        _draw_items(target, with_colors=True)


class LinePass:
    """Draws the opaque lines that were held back, so that the occlusion pass leaves them clean."""

    def draw(self, target: RenderTarget) -> None:
        """Draw the batches in `target.lines`."""
        for primitives, needs_alpha_test in target.lines:
            _draw_batch(target, primitives, needs_alpha_test, with_colors=True)


def draw_geometry(view: RenderView, samples: int, *, with_lines: bool) -> RenderTarget:
    """Return a target that has the depths and kinds of a view's opaque samples, but no colours."""
    target = RenderTarget(view, samples)
    target.kinds = np.zeros(target.depth.shape, np.uint8)
    _draw_items(target, with_colors=False)
    if with_lines:
        for primitives, needs_alpha_test in target.lines:
            _draw_batch(target, primitives, needs_alpha_test, with_colors=False)
    return target


def _draw_items(target: RenderTarget, *, with_colors: bool) -> None:
    """Draw a view's opaque items. If the target has `kinds`, their lines are held back."""
    view = target.render_view
    opaque = [item for item in view.shapes + view.edges if item.is_opaque and not item.shader]
    for needs_alpha_test in False, True:
        items = [item for item in opaque if item.needs_alpha_test == needs_alpha_test]
        for primitives in primitive_batches(view, items, target.samples, target.scissor):
            if primitives.kind == "lines" and target.kinds is not None:
                target.lines.append((primitives, needs_alpha_test))
            else:
                _draw_batch(target, primitives, needs_alpha_test, with_colors=with_colors)

    # Only running a shader tells which fragments are opaque. The rest go to the blend pass.
    with_shaders = [item for item in view.shapes if item.shader]
    for primitives in primitive_batches(view, with_shaders, target.samples, target.scissor):
        draw_with_shader(target, primitives)


def _draw_batch(
    target: RenderTarget, primitives: PrimitiveBatch, needs_alpha_test: bool, *, with_colors: bool
) -> None:
    """Shade and write the nearest fragment of a batch wherever it passes the depth test."""
    depth = target.flat_depth
    keys = nearest_keys(primitives, len(depth), needs_alpha_test)
    covered = np.flatnonzero(keys != NO_FRAGMENT)
    covered = covered[depth_of(keys.take(covered)) <= depth.take(covered)]

    def shade(share: slice) -> None:
        pixel = covered[share]
        nearest = keys.take(pixel)
        primitive = primitive_of(nearest)
        depth[pixel] = depth_of(nearest)
        if target.kinds is not None and primitives.kind != "lines":
            target.kinds.reshape(-1)[pixel] = kinds_of(primitives, primitive)
        if with_colors:
            for chunk, rgba in primitives.colors(primitive, pixel):
                target.write_opaque(pixel[chunk], rgba)

    list(parallel_map(shade, split_work(len(covered), _MIN_PIXELS_PER_THREAD)))


def nearest_keys(primitives: PrimitiveBatch, sample_count: int, needs_alpha_test: bool) -> Array:
    """Return the depth key of the batch's nearest opaque fragment at each sample."""

    def test_depths(share: slice) -> Array:
        subset = PrimitiveBatch(primitives.materials, primitives.vertex_indices[:, share])
        keys = np.full(sample_count, NO_FRAGMENT)
        for coverage in subset.rasterize():
            if needs_alpha_test:
                coverage = coverage.select(subset.alphas(coverage) >= OPAQUE)
            np.minimum.at(keys, coverage.pixel, depth_keys(coverage, share.start))
        return keys

    max_threads = 1 + _MAX_EXTRA_KEYS // sample_count
    shares = split_work(primitives.vertex_indices.shape[1], _MIN_PRIMITIVES_PER_THREAD, max_threads)
    buffers = parallel_map(test_depths, shares)
    nearest = next(buffers)
    for keys in buffers:
        np.minimum(nearest, keys, out=nearest)
    return nearest

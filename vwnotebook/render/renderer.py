"""A whole picture: the background, opaque fragments by the depth test, then translucent ones."""

import functools
import itertools

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.records import MATERIAL, OPAQUE, peak_alpha
from ..drawlist.render_view import RenderView
from ..geometry.algorithms.vectors import unit
from ..parallel import parallel_map, single_threaded, split_work
from ..shading.environment import panorama_coordinates, read_panorama
from ..transforms import Array
from .custom.inputs import despite_shaders
from .passes.blend import blend
from .passes.custom_shaders import draw_custom
from .passes.shadow import cast_shadows
from .primitive_batches import (
    LEVELS,
    NOTHING,
    PrimitiveBatch,
    depth_keys,
    depth_of,
    primitive_batches,
    primitive_of,
    store_opaque,
)

_MIN_PRIMITIVES, _MIN_PIXELS = 4000, 20_000  # that are worth a core
_SPARE_KEYS = 1 << 22  # in the depth buffers of other cores


@despite_shaders
def draw_buffers(
    render_view: RenderView, samples: int = 1, only: tuple[int, int] | None = None
) -> tuple[Array, Array]:
    """The colour (h, w, 4) and depth (h, w) buffers, at `samples` times the shot's size."""
    width, height = (side * samples for side in render_view.size)
    box = (0, 0, width, height) if only is None else (*only, only[0] + 1, only[1] + 1)
    background = np.rint(np.multiply(render_view.background, 255)).astype(np.uint8)
    color = np.full(height * width, background.view(np.uint32)[0]).view(np.uint8).reshape(-1, 4)
    depth = np.full(height * width, LEVELS, np.int32)
    opaque, mixed, translucent = _by_alpha(render_view)
    # Slivers and far-off corners overflow, and cover nothing. A shader that is stopped tells its
    # observers, which must not run on another thread.
    with np.errstate(all="ignore"), single_threaded(render_view.has_shaders):
        cast_shadows(render_view)
        for items in opaque, mixed:
            for primitives in primitive_batches(render_view, items, samples, box):
                _draw_opaque(primitives, color, depth, test_alpha=items is mixed)
        custom = [item for item in render_view.shapes if item.custom]
        clear = [
            part
            for primitives in primitive_batches(render_view, custom, samples, box)
            for part in draw_custom(primitives, color, depth)
        ]
        if render_view.surroundings.panorama:
            _draw_panorama(render_view, samples, color, np.flatnonzero(depth == LEVELS))
        if translucent or clear:
            blend(render_view, translucent, clear, samples, box, color, depth)
    return color.reshape(height, width, 4), (depth * (1 / LEVELS)).reshape(height, width)


def _by_alpha(render_view: RenderView) -> tuple[list[DrawItem], list[DrawItem], list[DrawItem]]:
    """Those that are opaque, those that are in places, and those that may be translucent."""
    items = [item for item in render_view.shapes + render_view.edges if not item.custom]
    rows = render_view.material_rows[[item.material for item in items]]
    cutoff, glass = MATERIAL.get(rows, "cutoff"), MATERIAL.get(rows, "transmission")
    varies = np.fromiter(map(render_view.is_clear_in_places, items), bool, len(items))
    most = peak_alpha(rows)
    is_solid = (most >= OPAQUE) & (glass == 0)
    blends = (most > 0) & (~is_solid | (varies & (cutoff < 0)))
    opaque, mixed, translucent = (
        list(itertools.compress(items, which.tolist()))
        for which in (is_solid & ~varies, is_solid & varies, blends)
    )
    return opaque, mixed, translucent


def _draw_opaque(
    primitives: PrimitiveBatch, color: Array, depth: Array, *, test_alpha: bool
) -> None:
    def test_depths(share: slice) -> Array:
        some, nearest = (
            PrimitiveBatch(primitives.materials, primitives.corners[:, share]),
            np.full(len(depth), NOTHING),
        )
        for found in some.rasterize():
            found = found.where(some.alphas(found) >= OPAQUE) if test_alpha else found
            np.minimum.at(nearest, found.pixel, depth_keys(found, share.start))
        return nearest

    def shade(share: slice) -> None:
        keys = nearest.take(pixel := covered[share])
        depth[pixel] = depth_of(keys)
        for run, rgba in primitives.colors(primitive_of(keys), pixel):
            store_opaque(color, pixel[run], rgba)

    runs = split_work(primitives.corners.shape[1], _MIN_PRIMITIVES, 1 + _SPARE_KEYS // len(depth))
    nearest = functools.reduce(
        lambda a, b: np.minimum(a, b, out=a), parallel_map(test_depths, runs)
    )
    covered = np.flatnonzero(nearest != NOTHING)
    covered = covered[depth_of(nearest.take(covered)) <= depth.take(covered)]
    list(parallel_map(shade, split_work(len(covered), _MIN_PIXELS)))


def _draw_panorama(render_view: RenderView, samples: int, color: Array, pixel: Array) -> None:
    """As a camera in perspective sees it, since an orthographic one would see one point."""
    assert render_view.surroundings.panorama is not None
    left, top, width, height = render_view.viewport
    row, column = np.divmod(pixel, render_view.size[0] * samples)
    x = ((column + 0.5) / samples - left) * 2 / width - 1
    y = 1 - ((row + 0.5) / samples - top) * 2 / height
    inside, slope = np.maximum(np.abs(x), np.abs(y)) < 1, render_view.lens.slope(width / height)
    rays = np.array([x * slope * width / height, y * slope, -np.ones(len(x))], np.float32)
    places = panorama_coordinates(unit(render_view.to_sky.astype(np.float32) @ rays[:, inside]))
    texels = read_panorama(render_view.surroundings.panorama.texels, *places)
    color[pixel[inside], :3] = texels[:3].T + 0.5

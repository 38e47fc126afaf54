"""A whole picture: the background, opaque fragments by the depth test, then translucent ones."""

import numpy as np

from ..drawlist.drawn import Drawn
from ..drawlist.records import MATERIAL, OPAQUE
from ..drawlist.shot import Shot
from ..geometry.vectors import unit
from ..scene.environment import panorama_coordinates, read_panorama
from ..transforms import Array
from .blending import blend
from .custom.inputs import despite_shaders
from .custom.peeling import draw_custom
from .layers import LEVELS, Layer, layers, levels
from .shadows import cast_shadows

_NOTHING = np.iinfo(np.int64).max
_LAST_ID = np.int64(2**32 - 1)  # typed, since indices have 32 bits in Pyodide


@despite_shaders
def draw_buffers(
    shot: Shot, samples: int = 1, only: tuple[int, int] | None = None
) -> tuple[Array, Array]:
    """The colour (h, w, 4) and depth (h, w) buffers, at `samples` times the shot's size."""
    width, height = (side * samples for side in shot.size)
    box = (0, 0, width, height) if only is None else (*only, only[0] + 1, only[1] + 1)
    background = np.rint(np.multiply(shot.background, 255)).astype(np.uint8)
    color = np.full(height * width, background.view(np.uint32)[0]).view(np.uint8).reshape(-1, 4)
    depth = np.full(height * width, LEVELS, np.int64)
    opaque, mixed, translucent = _by_alpha(shot)
    with np.errstate(all="ignore"):  # slivers and far-off corners overflow, and cover nothing
        cast_shadows(shot)
        for items in opaque, mixed:
            for layer in layers(shot, items, samples, box):
                _draw_opaque(layer, color, depth, test_alpha=items is mixed)
        custom = [drawn for drawn in shot.shapes if drawn.custom]
        clear = [
            part
            for layer in layers(shot, custom, samples, box)
            for part in draw_custom(layer, color, depth)
        ]
        if shot.surroundings.panorama:
            _draw_panorama(shot, samples, color, np.flatnonzero(depth == LEVELS))
        if translucent or clear:
            blend(shot, translucent, clear, samples, box, color, depth)
    return color.reshape(height, width, 4), (depth * (1 / LEVELS)).reshape(height, width)


def _by_alpha(shot: Shot) -> tuple[list[Drawn], list[Drawn], list[Drawn]]:
    """Those that are opaque, those that are in places, and those that may be translucent."""
    opaque, mixed, translucent = list[Drawn](), list[Drawn](), list[Drawn]()
    columns = (MATERIAL.get(shot.materials, n) for n in ("opacity", "cutoff", "transmission"))
    rows = np.column_stack(list(columns)).tolist()
    for drawn in (drawn for drawn in shot.shapes + shot.edges if not drawn.custom):
        (most, cutoff, glass), varies = rows[drawn.material], shot.is_clear_in_places(drawn)
        most = most if cutoff < 0 else most >= cutoff
        if most >= OPAQUE and not glass:
            (mixed if varies else opaque).append(drawn)
        if most > 0 and (glass or most < OPAQUE or (varies and cutoff < 0)):
            translucent.append(drawn)
    return opaque, mixed, translucent


def _draw_opaque(layer: Layer, color: Array, depth: Array, *, test_alpha: bool) -> None:
    # With depth in the high bits and the primitive below, the depth test is a minimum.
    nearest = np.full(len(depth), _NOTHING)
    for found in layer.fragments():
        found = found.where(layer.alphas(found) >= OPAQUE) if test_alpha else found
        np.minimum.at(nearest, found.pixel, levels(found.depth) << 32 | _LAST_ID - found.primitive)
    pixel = np.flatnonzero(nearest >> 32 <= depth)
    winners = nearest.take(pixel)
    depth[pixel] = winners >> 32
    primitive = (_LAST_ID - (winners & _LAST_ID)).astype(np.intp, copy=False)
    for run, rgba in layer.colors(primitive, pixel):
        r, g, b = (rgba[:3] * 255 + 0.5).astype(np.uint32)
        color.view("<u4")[pixel[run], 0] = r | g << 8 | b << 16 | 0xFF000000


def _draw_panorama(shot: Shot, samples: int, color: Array, pixel: Array) -> None:
    """As a camera in perspective sees it, since an orthographic one would see one point."""
    assert shot.surroundings.panorama is not None
    left, top, width, height = shot.viewport
    row, column = np.divmod(pixel, shot.size[0] * samples)
    x = ((column + 0.5) / samples - left) * 2 / width - 1
    y = 1 - ((row + 0.5) / samples - top) * 2 / height
    inside, slope = np.maximum(np.abs(x), np.abs(y)) < 1, shot.lens.slope(width / height)
    rays = np.array([x * slope * width / height, y * slope, -np.ones(len(x))], np.float32)
    places = panorama_coordinates(unit(shot.to_sky.astype(np.float32) @ rays[:, inside]))
    texels = read_panorama(shot.surroundings.panorama.texels, *places)
    color[pixel[inside], :3] = texels[:3].T + 0.5

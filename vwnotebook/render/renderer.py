"""A whole picture: opaque fragments by the depth test, then translucent ones from back to front."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..drawlist.drawn import Drawn
from ..drawlist.records import MATERIAL, OPAQUE
from ..drawlist.shot import Shot
from ..geometry.extent import extents
from ..geometry.surface import ELEMENTS
from ..transforms import Array
from . import raster
from .batches import batches
from .raster import Fragments, Screen
from .shading import Shading
from .strokes import strokes

_LEVELS = 2**30 - 1  # of depth
_NOTHING = np.iinfo(np.int64).max
_LAST_ID = np.int64(2**32 - 1)  # typed, since indices have 32 bits in Pyodide
_SHADED = 1 << 14  # fragments at a time, to stay in cache
_MOST_BLENDED = 1 << 21  # fragments held for sorting


class Layer(NamedTuple):
    """The triangles, lines or points of one batch."""

    shading: Shading
    corners: Array

    def fragments(self, *, cull: bool = True) -> Iterator[Fragments]:
        """Those within the near and far planes and not culled or cut away."""
        shading, corners = self
        screen, batch = shading.screen, shading.batch
        culls = cull and shading.ever("culled")
        if len(corners) == 3:
            keep = None
            if culls:
                sides = shading.of("culled", np.arange(len(batch.items)))
                keep = (sides * np.where(batch.mirrored, -1, 1)).astype(np.int8).take(batch.owner)
            stream = raster.triangles(screen, batch.positions, corners, keep)
        else:
            name = "point_size" if len(corners) == 1 else "line_width"
            widths = shading.of(name, batch.owner.take(corners[0]))
            stream = strokes(screen, batch.positions, corners, widths)
        for found in stream:
            if len(found.depth) and found.depth.max() > 1:
                found = _select(found, found.depth <= 1)
            if len(cuts := shading.shot.cuts) and len(found.pixel):
                where = shading.locate(corners[:, found.primitive], found.pixel)[0]
                sides = cuts[:, :3] @ where.mix(batch.positions) * batch.unit + cuts[:, 3:]
                found = _select(found, (sides >= 0).all(0))
            if culls and len(corners) < 3:
                ends = corners[:, found.primitive]
                culled = shading.of("culled", batch.owner[ends[0]])
                found = _select(found, ~(culled & shading.faces_away(ends, found.pixel)))
            yield found

    def colors(self, primitive: Array, pixel: Array) -> Iterator[tuple[slice, Array]]:
        """The (4, n) colours of fragments, a run at a time."""
        for start in range(0, len(pixel), _SHADED):
            run = slice(start, start + _SHADED)
            corners = self.corners.T.take(primitive[run], 0).T.astype(np.intp, order="C")
            yield run, self.shading.color(corners, pixel[run])


def _select(fragments: Fragments, which: Array) -> Fragments:
    return Fragments(*(array[which] for array in fragments))


def _levels(depth: Array) -> Array:
    return (np.maximum(depth, 0) * _LEVELS).astype(np.int64)


def layers(
    shot: Shot, items: list[Drawn], samples: int = 1, only: tuple[int, int] | None = None
) -> Iterator[Layer]:
    """The layers of these shapes, on a grid of `samples` a pixel or at one pixel `only`."""
    for batch in batches(shot, items):
        shading = Shading(shot, Screen(shot, batch.unit, samples, only), batch)
        for kind in ELEMENTS:
            if (corners := batch.elements(kind)).size:
                yield Layer(shading, corners)


def draw_buffers(
    shot: Shot, samples: int = 1, only: tuple[int, int] | None = None
) -> tuple[Array, Array]:
    """The colour (h, w, 4) and depth (h, w) buffers, at `samples` times the shot's size."""
    width, height = (side * samples for side in shot.size)
    background = np.rint(np.multiply(shot.background, 255)).astype(np.uint8)
    color = np.full(height * width, background.view(np.uint32)[0]).view(np.uint8).reshape(-1, 4)
    depth = np.full(height * width, _LEVELS, np.int64)
    opaque, mixed, translucent = list[Drawn](), list[Drawn](), list[Drawn]()
    opacities = MATERIAL.get(shot.materials, "opacity").tolist()
    for drawn in shot.shapes + shot.edges:
        most, varies = opacities[drawn.material], shot.is_clear_in_places(drawn)
        if most >= OPAQUE:
            (mixed if varies else opaque).append(drawn)
        if (varies or most < OPAQUE) and most > 0:
            translucent.append(drawn)
    with np.errstate(all="ignore"):  # slivers and far-off corners overflow, and cover nothing
        for items in opaque, mixed:
            for layer in layers(shot, items, samples, only):
                _draw_opaque(layer, color, depth, test_alpha=items is mixed)
        for layer in layers(shot, _back_to_front(shot, translucent), samples, only):
            _blend(layer, color, depth)
    return color.reshape(height, width, 4), (depth * (1 / _LEVELS)).reshape(height, width)


def _draw_opaque(layer: Layer, color: Array, depth: Array, *, test_alpha: bool) -> None:
    # With depth in the high bits and the primitive below, the depth test is a minimum.
    nearest = np.full(len(depth), _NOTHING)
    for found in layer.fragments():
        if test_alpha and len(found.pixel):
            alphas = [rgba[3] for _, rgba in layer.colors(found.primitive, found.pixel)]
            found = _select(found, np.concatenate(alphas) >= OPAQUE)
        np.minimum.at(nearest, found.pixel, _levels(found.depth) << 32 | _LAST_ID - found.primitive)
    pixel = np.flatnonzero(nearest >> 32 <= depth)
    winners = nearest.take(pixel)
    depth[pixel] = winners >> 32
    primitive = (_LAST_ID - (winners & _LAST_ID)).astype(np.intp, copy=False)
    for run, rgba in layer.colors(primitive, pixel):
        r, g, b = (rgba[:3] * 255 + 0.5).astype(np.uint32)
        color.view("<u4")[pixel[run], 0] = r | g << 8 | b << 16 | 0xFF000000


def _back_to_front(shot: Shot, items: list[Drawn]) -> list[Drawn]:
    """By the depth of the centres of their boxes."""
    placed = [drawn.placement for drawn in items]
    centres = np.nan_to_num(extents([shot.placements.hulls[index] for index in placed])[:, :3])
    rows = shot.view_matrix[2] @ shot.placements.matrices[placed]
    return [
        items[i] for i in np.argsort((rows[:, :3] * centres).sum(1) + rows[:, 3], kind="stable")
    ]


def _blend(layer: Layer, color: Array, depth: Array) -> None:
    """Shape by shape, back faces and then front faces, as the browser draws them."""
    screen = layer.shading.screen
    whole = screen.scissor
    strips = [whole]
    while strips:
        left, top, right, bottom = screen.scissor = strips.pop()
        held: list[Fragments] = []
        count = 0
        for found in layer.fragments():
            held.append(_select(found, _levels(found.depth) <= depth.take(found.pixel)))
            count += len(held[-1].pixel)
            if count > _MOST_BLENDED and bottom - top > 1:
                middle = (top + bottom) // 2
                strips += [(left, top, right, middle), (left, middle, right, bottom)]
                break
        else:
            if count:
                _composite(layer, Fragments(*map(np.concatenate, zip(*held))), color)
    screen.scissor = whole


def _composite(layer: Layer, found: Fragments, color: Array) -> None:
    rgba = np.concatenate([rgba for _, rgba in layer.colors(found.primitive, found.pixel)], 1)
    where = layer.shading.locate(layer.corners[:, found.primitive], found.pixel)[0]
    turn = where.owner.astype(np.int64) * 2 + (where.side is not None and where.side > 0)
    order = np.lexsort((turn << 32 | found.primitive, found.pixel))
    order = order[rgba[3, order] < OPAQUE]
    pixel = found.pixel[order]
    firsts = np.flatnonzero(np.diff(pixel, prepend=-1))
    counts = np.diff(firsts, append=len(pixel))
    for rank in range(counts.max(initial=0)):
        firsts, counts = firsts[counts > rank], counts[counts > rank]
        over, at = rgba[:, order[firsts + rank]].T, pixel[firsts]
        under = color[at] / 255
        behind = under[:, 3:] * (1 - over[:, 3:])
        alpha = over[:, 3:] + behind
        rgb = (over[:, :3] * over[:, 3:] + under[:, :3] * behind) / np.maximum(alpha, 1e-9)
        color[at] = np.rint(np.hstack([rgb, alpha]) * 255)

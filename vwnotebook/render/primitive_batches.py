"""The triangles, lines or points of a batch, and their fragments."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..geometry.mesh_data import ELEMENTS
from ..parallel import stop_if_abandoned
from ..transforms import Array
from .custom.fragments import custom_colors
from .custom.vertices import CustomBatch, kind_of
from .raster import triangles
from .raster.lines_and_points import strokes
from .raster.triangles import Coverage, Screen
from .raster.vertex_batches import VertexBatch, batches
from .shading.colors import alphas, colors
from .shading.fragments import BatchMaterials

MAX_DEPTH = 2**30 - 1  # of depth
NO_FRAGMENT = np.iinfo(np.int64).max  # as a depth key
_LAST = np.int64(2**32 - 1)  # typed, since indices have 32 bits in Pyodide
_SHADED = 1 << 15  # fragments at a time, to stay in cache


class PrimitiveBatch(NamedTuple):
    """Its `corners` are (3, n), (2, n) or (1, n) vertices of the batch."""

    materials: BatchMaterials
    corners: Array

    @property
    def is_custom(self) -> bool:
        """Whether a user's shader draws it. `colors` then has the rows of `custom_colors`."""
        return isinstance(self.materials.batch, CustomBatch)

    def rasterize(self, *, cull: bool = True) -> Iterator[Coverage]:
        """Those within the near and far planes and not culled or cut away."""
        materials, corners = self
        screen, batch = materials.screen, materials.batch
        culls = cull and materials.ever("hidden_side")
        if len(corners) == 3:
            keep = None
            if culls:
                sides = materials.of("hidden_side", np.arange(len(batch.items)))
                keep = (sides * np.where(batch.mirrored, 1, -1)).astype(np.int8).take(batch.owner)
            stream = triangles.triangles(screen, batch.positions, corners, keep)
        else:
            name = "point_size" if len(corners) == 1 else "line_width"
            widths = materials.of(name, batch.owner.take(corners[0]))
            if len(corners) == 1 and isinstance(batch, CustomBatch):
                widths = batch.point_sizes(corners[0], widths)
            stream = strokes(screen, batch.positions, corners, widths)
        for found in stream:
            stop_if_abandoned()
            if len(found.depth) and found.depth.max() > 1:
                found = found.where(found.depth <= 1)
            if len(cuts := materials.render_view.cuts) and len(found.pixel):
                position = materials.fragments(
                    corners[:, found.primitive], found.pixel
                ).samples.mix(batch.unmoved)
                found = found.where((cuts[:, :3] @ position * batch.unit + cuts[:, 3:] >= 0).all(0))
            if culls and len(corners) < 3 and len(found.pixel):
                fragments = materials.fragments(corners[:, found.primitive], found.pixel)
                found = found.where(fragments.facing != fragments["hidden_side"])
            if len(found.pixel):
                yield found

    def colors(self, primitive: Array, pixel: Array) -> Iterator[tuple[slice, Array]]:
        """The colours of fragments, a run at a time."""
        for run, corners in self._runs(primitive):
            shade = custom_colors if self.is_custom else colors
            yield run, shade(self.materials, corners, pixel[run])

    def alphas(self, found: Coverage) -> Array:
        """Their opacities."""
        if self.is_custom:
            return np.concatenate(
                [rgba[3] for _, rgba in self.colors(found.primitive, found.pixel)]
            )
        runs = self._runs(found.primitive)
        return np.concatenate([alphas(self.materials, c, found.pixel[run]) for run, c in runs])

    def _runs(self, primitive: Array) -> Iterator[tuple[slice, Array]]:
        for start in range(0, len(primitive), _SHADED):
            stop_if_abandoned()
            run = slice(start, start + _SHADED)
            yield run, self.corners.T.take(primitive[run], 0).T.astype(np.intp, order="C")


def quantize_depth(depth: Array) -> Array:
    """Window depths as whole numbers."""
    return (np.maximum(depth, 0) * MAX_DEPTH).astype(np.int64)


def depth_keys(found: Coverage, first: int = 0) -> Array:
    """The depth test is their minimum: depth is in the high bits, and a later primitive wins ties.

    The fragments' primitives count from `first`.
    """
    keys = quantize_depth(found.depth)
    keys <<= 32
    keys += _LAST - first
    keys -= found.primitive
    return keys


def depth_of(keys: Array) -> Array:
    """The depths in `depth_keys`."""
    return keys >> 32


def primitive_of(keys: Array) -> Array:
    """The primitives in `depth_keys`."""
    result: Array = (~keys & _LAST).astype(np.intp, copy=False)
    return result


def primitive_batches(
    render_view: RenderView,
    items: list[DrawItem],
    samples: int = 1,
    scissor: tuple[int, ...] | None = None,
) -> Iterator[PrimitiveBatch]:
    """The layers of these shapes, on a grid of `samples` a pixel, or `only` in a box of that."""
    for kind, alike in itertools.groupby(items, lambda d: d.custom and kind_of(render_view, d)):
        for some in batches(alike):
            batch = (CustomBatch if kind else VertexBatch)(render_view, some)
            materials = BatchMaterials(
                render_view, Screen(render_view, batch.unit, samples, scissor), batch
            )
            for name in ELEMENTS:
                if (corners := batch.elements(name)).size:
                    yield PrimitiveBatch(materials, corners)

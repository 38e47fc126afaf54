"""Batches of triangles, lines or points, which the passes rasterise and shade."""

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
from .custom.vertices import CustomBatch, shader_batch_key
from .raster.coverage import Coverage
from .raster.lines_and_points import rasterize_lines_or_points
from .raster.points import rasterize_discs, rasterize_spheres
from .raster.triangles import rasterize_triangles
from .raster.vertex_batches import VertexBatch, split_into_batches
from .raster.viewport import Box, ViewportTransform
from .shading.colors import builtin_alphas, builtin_colors
from .shading.fragments import BatchMaterials, Fragments

_MAX_SHADED_FRAGMENTS = 1 << 15  # Shading this many at a time stays in cache.


class PrimitiveBatch(NamedTuple):
    """The primitives of one kind in a batch of vertices, with their materials."""

    materials: BatchMaterials
    vertex_indices: Array
    """Indices into the batch: (3, n) for triangles, (2, n) for lines or (1, n) for points."""

    @property
    def kind(self) -> str:
        """The kind of primitive, which is "triangles", "lines" or "points"."""
        return primitive_kind(len(self.vertex_indices))

    @property
    def is_custom(self) -> bool:
        """Whether a user's shader draws the batch."""
        return isinstance(self.materials.batch, CustomBatch)

    def rasterize(self, *, cull: bool = True) -> Iterator[Coverage]:
        """Yield the fragments that survive the near, far and clipping planes, in non-empty chunks.

        With `cull`, the fragments of each shape's hidden side are dropped too.
        """
        should_cull = cull and self.materials.has_any("culled_side")
        if self.kind == "triangles":
            chunks = self._rasterize_triangles(should_cull)
        else:
            chunks = self._rasterize_lines_or_points()

        for coverage in chunks:
            stop_if_abandoned()
            if len(coverage.depth) and coverage.depth.max() > 1:  # The far plane is at depth 1.
                coverage = coverage.select(coverage.depth <= 1)
            if len(self.materials.render_view.clip_planes) and len(coverage.pixel):
                coverage = self._apply_clip_planes(coverage)
            if should_cull and self.kind != "triangles" and len(coverage.pixel):
                # Lines and points have no winding, so their normals decide which side is seen.
                # `facing` and "culled_side" are both 1 for the front and -1 for the back.
                fragments = self.fragments(coverage.primitive, coverage.pixel)
                coverage = coverage.select(fragments.facing != fragments["culled_side"])
            if len(coverage.pixel):
                yield coverage

    def fragments(self, primitive: Array, pixel: Array) -> Fragments:
        """Return the inputs of shading for these primitives, each at the matching pixel."""
        return self.materials.fragments(self.vertex_indices[:, primitive], pixel)

    def colors(self, primitive: Array, pixel: Array) -> Iterator[tuple[slice, Array]]:
        """Shade fragments a chunk at a time, and yield each chunk's slice with its colours.

        The first four rows of the colours are RGBA. `builtin_colors`, or for a user's shader
        `custom_colors`, says what any further rows are.
        """
        shade = custom_colors if self.is_custom else builtin_colors
        for chunk, vertex_indices in self._shading_chunks(primitive):
            yield chunk, shade(self.materials, vertex_indices, pixel[chunk])

    def alphas(self, coverage: Coverage) -> Array:
        """Return the (n,) opacity of each fragment."""
        if self.is_custom:
            alphas = [rgba[3] for _, rgba in self.colors(coverage.primitive, coverage.pixel)]
        else:
            alphas = [
                builtin_alphas(self.materials, vertex_indices, coverage.pixel[chunk])
                for chunk, vertex_indices in self._shading_chunks(coverage.primitive)
            ]
        return np.concatenate(alphas)

    def _rasterize_triangles(self, cull: bool) -> Iterator[Coverage]:
        materials, batch = self.materials, self.materials.batch
        winding = None
        if cull:
            # Hiding the back (-1) keeps anticlockwise triangles (1), unless the item is mirrored.
            culled_sides = materials.look_up("culled_side", np.arange(len(batch.items)))
            item_winding = culled_sides * np.where(batch.is_mirrored, 1, -1)
            winding = item_winding.astype(np.int8).take(batch.item_index)
        return rasterize_triangles(
            materials.viewport, batch.positions, self.vertex_indices, winding
        )

    def _rasterize_lines_or_points(self) -> Iterator[Coverage]:
        materials, batch = self.materials, self.materials.batch
        viewport, scale = materials.viewport, materials.render_view.scale
        first_vertices = self.vertex_indices[0]
        if self.kind == "lines":
            widths = materials.look_up("line_width", batch.item_index.take(first_vertices))
        elif batch.sphere_radii is not None:
            centres = batch.positions.take(first_vertices, 1)
            return rasterize_spheres(viewport, centres, batch.sphere_radii.take(first_vertices))
        else:
            widths = materials.point_sizes(first_vertices)
            if isinstance(batch, CustomBatch):
                widths = batch.point_sizes(first_vertices, widths)
            if batch.point_fractions is not None:
                centres = batch.positions.take(first_vertices, 1)
                return rasterize_discs(viewport, centres, widths * scale)
        return rasterize_lines_or_points(
            viewport, batch.positions, self.vertex_indices, widths * scale
        )

    def _apply_clip_planes(self, coverage: Coverage) -> Coverage:
        """Return the fragments that none of the scene's clipping planes cuts away."""
        batch, planes = self.materials.batch, self.materials.render_view.clip_planes
        fragments = self.fragments(coverage.primitive, coverage.pixel)
        if fragments.is_on_spheres:
            position = fragments.position
        else:
            position = fragments.barycentrics.interpolate(batch.clip_test_positions)
        distances = planes[:, :3] @ position * batch.length_unit + planes[:, 3:]
        return coverage.select((distances >= 0).all(0))

    def _shading_chunks(self, primitive: Array) -> Iterator[tuple[slice, Array]]:
        """Yield slices of a list of primitives, each with its contiguous (k, n) vertex indices."""
        for start in range(0, len(primitive), _MAX_SHADED_FRAGMENTS):
            stop_if_abandoned()
            chunk = slice(start, start + _MAX_SHADED_FRAGMENTS)
            vertex_indices = self.vertex_indices.T.take(primitive[chunk], 0).T
            yield chunk, vertex_indices.astype(np.intp, order="C")


def primitive_kind(vertex_count: int) -> str:
    """Return "triangles", "lines" or "points", for primitives of 3, 2 or 1 vertices."""
    return ELEMENTS[3 - vertex_count]


def primitive_batches(
    render_view: RenderView,
    items: list[DrawItem],
    samples: int = 1,
    scissor: Box | None = None,
) -> Iterator[PrimitiveBatch]:
    """Transform items into eye space, and yield their primitives in batches, in order.

    They are rasterised with `samples` along each side of a pixel, and only inside `scissor`.
    """

    def batch_key(item: DrawItem) -> tuple[object, bool]:
        shader_key = shader_batch_key(render_view, item) if item.shader else None
        return shader_key, item.point_radius > 0

    for (shader_key, _), similar_items in itertools.groupby(items, batch_key):
        batch_class = VertexBatch if shader_key is None else CustomBatch
        for batch_items in split_into_batches(similar_items):
            batch = batch_class(render_view, batch_items)
            viewport = ViewportTransform(render_view, batch.length_unit, samples, scissor)
            materials = BatchMaterials(render_view, viewport, batch)
            for kind in ELEMENTS:
                vertex_indices = batch.vertex_indices(kind)
                if vertex_indices.size:
                    yield PrimitiveBatch(materials, vertex_indices)

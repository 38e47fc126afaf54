"""Picking: finding what lies under a pixel, by rasterising only that pixel."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..drawlist.draw_item import DrawItem
from ..drawlist.render_view import RenderView
from ..geometry.labels import Category
from ..query.hit_filter import POINTER, HitFilter
from ..transforms import Array, normal_matrix, normalize, transform_points
from .broad_phase import narrow_to_pixel
from .custom.failures import retry_on_shader_failure
from .primitive_batches import PrimitiveBatch, primitive_batches
from .shading.fragments import Fragments


@dataclass
class Hit:
    """The nearest fragment at a pixel."""

    item: DrawItem
    kind: str
    """The kind of primitive, which is "triangles", "lines" or "points"."""
    primitive_index: int
    """The primitive's index among those of its kind in the item's mesh."""
    vertex_indices: Array
    """The indices of the primitive's vertices in the item's mesh."""
    weights: Array
    """The barycentric coordinates of the hit, which add up to 1."""
    is_back_face: bool
    fragments: Fragments | None
    """The shading inputs of this one fragment, or None if `vw.pipeline` drew it."""
    model_matrix: Array

    @property
    def object_point(self) -> Array:
        """The point in the shape's object space."""
        point: Array = self.weights @ self.item.mesh_data.positions[self.vertex_indices]
        return point

    @property
    def world_point(self) -> Array:
        """The point in world space, before any vertex shader moves it."""
        if self.fragments is not None and self.fragments.is_on_spheres:
            return _world_position(self.fragments)
        return transform_points(self.model_matrix, self.object_point)

    @property
    def drawn_point(self) -> Array:
        """The point in world space where it is drawn, after any vertex shader has moved it."""
        fragments, shader = self.fragments, self.item.shader
        if fragments is None or shader is None or not shader.program.moves_vertices:
            return self.world_point
        return _world_position(fragments)

    @property
    def face(self) -> int | None:
        """The row of the user's `mesh.faces` that is hit, or None for a line, a point or a cut."""
        if self.kind != "triangles" or self.item.cut is not None:
            return None
        return self.item.mesh_data.face_index(self.primitive_index)

    @property
    def copy_index(self) -> int | None:
        """The user's index of the copy that is hit, or None if the shape has no copies."""
        if cut := self.item.cut:
            row = int(cut.row_of_vertex[self._unsplit_indices(self.vertex_indices)[0]])
            return cut.instances.copy_index(row) if cut.instances else None
        whole_item, row = self._unmerged_item()
        return whole_item.instances.copy_index(row) if whole_item.instances else None

    @property
    def vertex(self) -> int | None:
        """The nearest corner as a row of the user's `mesh.positions`, or None on a cut."""
        if self.item.cut is not None:
            return None
        mesh_data = self.item.mesh_data
        candidates = self.vertex_indices
        if self.kind == "triangles" and mesh_data.face_of_triangle is not None:
            candidates = mesh_data.triangles[mesh_data.face_of_triangle == self.face].ravel()
        whole_item, _ = self._unmerged_item()
        if whole_item.mesh_data.first_cut_vertex is not None:
            candidates = candidates[candidates < whole_item.mesh_data.first_cut_vertex]
        offsets = mesh_data.positions[candidates] - self.object_point
        distances = np.linalg.norm(offsets @ self.model_matrix[:3, :3].T, axis=1)
        vertex = self._unsplit_indices(candidates)[distances.argmin()]

        file_indices = whole_item.mesh_data.file_vertices
        return int(vertex if file_indices is None else file_indices[vertex])

    @property
    def value(self) -> Category | None:
        """The shape's scalar or the name of its category at the hit, or None if it has none."""
        coloring = self.item.coloring
        if coloring is None:
            return None
        if coloring.per == "vertex":
            return coloring.value_between(self._unsplit_indices(self.vertex_indices), self.weights)
        row = self.face if coloring.per == "face" else self.copy_index
        if row is not None and coloring.cell_of_face is not None:
            row = int(coloring.cell_of_face[row])
        return None if row is None else coloring.value_between(np.array([row]), np.ones(1))

    def world_normal(self, weights: Array | None = None) -> Array:
        """Return the world-space unit normal on the side that is seen, or zero if there is none.

        It is evaluated at the hit, or at other barycentric `weights` in the same primitive.
        """
        if self.fragments is not None and self.fragments.is_on_spheres:
            to_eye = self.fragments.render_view.view_matrix[:3, :3]
            return normalize(self.fragments.normal[:, 0] @ to_eye)
        mesh_data = self.item.mesh_data
        if weights is None:
            weights = self.weights
        to_world = normal_matrix(self.model_matrix)
        normal = np.zeros(3)
        if mesh_data.normals is not None:
            normal = weights @ normalize(mesh_data.normals[self.vertex_indices] @ to_world.T)
        if not normal.any() and self.kind == "triangles":
            a, b, c = mesh_data.positions[self.vertex_indices].astype(float)
            normal = to_world @ np.cross(b - a, c - a)
        if self.is_back_face:
            normal = -normal
        return normalize(normal) + 0.0  # Adding zero turns -0.0 into 0.0.

    def _unmerged_item(self) -> tuple[DrawItem, int]:
        """Return the item that has all the shape's instances, and the index of the one hit.

        For a shape with no instances, they are the hit's own item and 0.
        """
        if self.item.part_of is None:
            return self.item, 0
        return self.item.part_of

    def _unsplit_indices(self, vertex_indices: Array) -> Array:
        """Return the indices that vertices had before any were split for drawing."""
        source_vertices = self.item.mesh_data.source_vertices
        return vertex_indices if source_vertices is None else source_vertices[vertex_indices]


def _world_position(fragment: Fragments) -> Array:
    """Return the point in world space at which one fragment is drawn."""
    eye = fragment.position[:, 0].astype(float) * fragment.batch.length_unit
    return transform_points(np.linalg.inv(fragment.render_view.view_matrix), eye)


class PrimitiveRef(NamedTuple):
    """One primitive of an item. These are the first fields of a `Hit`."""

    item: DrawItem
    kind: str
    primitive_index: int
    vertex_indices: Array

    def in_single_instance(self) -> "PrimitiveRef":
        """Return this primitive, renumbered within its own instance if the item merges several."""
        if self.item.part_of is None:
            return self
        whole_item, first_row = self.item.part_of
        mesh_data = whole_item.mesh_data
        offset, primitive_index = divmod(self.primitive_index, len(getattr(mesh_data, self.kind)))
        row = first_row + offset
        return PrimitiveRef(
            whole_item.part(slice(row, row + 1)),
            self.kind,
            primitive_index,
            self.vertex_indices % len(mesh_data.positions),
        )


@retry_on_shader_failure
def pick(
    render_view: RenderView,
    x: int,
    y: int,
    hit_filter: HitFilter = POINTER,
    *,
    among: list[DrawItem] | None = None,
) -> Hit | None:
    """Return the nearest hit at a pixel, or None. With `among`, only those items are tried."""
    width, height = render_view.size
    is_whole_pixel = x % 1 == 0 and y % 1 == 0
    if not (is_whole_pixel and 0 <= x < width and 0 <= y < height):
        raise ValueError(
            f"there is no pixel ({x}, {y}) in a picture of {width} by {height}; "
            f"give whole numbers from (0, 0) to ({width - 1}, {height - 1})"
        )
    items = list(filter(hit_filter.accepts, render_view.shapes if among is None else among))
    with np.errstate(all="ignore"):
        narrowed = [narrow_to_pixel(render_view, item, x, y) for item in items]
        hit = _nearest_hit(render_view, [item for item, _ in narrowed], x, y, hit_filter)
    if hit is None:
        return None

    # A narrowed mesh has only the triangles near the pixel. A hit on one is renumbered, so that it
    # refers to the whole mesh.
    for item, (narrowed_item, triangle_indices) in zip(items, narrowed):
        if triangle_indices is not None and hit.item is narrowed_item:
            hit.item = item
            hit.primitive_index = int(triangle_indices[hit.primitive_index])
            hit.vertex_indices = item.mesh_data.triangles[hit.primitive_index]
    return hit


def _nearest_hit(
    render_view: RenderView, items: list[DrawItem], x: int, y: int, hit_filter: HitFilter
) -> Hit | None:
    """Rasterise these items at one pixel. Of equally near fragments, the last drawn is hit."""
    nearest_depth = 1.0
    hit = None
    scissor = int(x), int(y), int(x) + 1, int(y) + 1
    for primitives in primitive_batches(render_view, items, scissor=scissor):
        if primitives.kind != "triangles" and not hit_filter.lines_and_points:
            continue
        for coverage in primitives.rasterize(cull=not hit_filter.culled):
            depths = coverage.depth
            if any(map(hit_filter.needs_alpha_test, primitives.materials.batch.items)):
                depths = np.where(primitives.alphas(coverage) > 0, depths, np.inf)
            last_nearest = len(depths) - 1 - depths[::-1].argmin()
            if depths[last_nearest] <= nearest_depth:
                nearest_depth = depths[last_nearest]
                hit = _make_hit(
                    primitives, int(coverage.primitive[last_nearest]), coverage.pixel[0]
                )
    return hit


def _make_hit(primitives: PrimitiveBatch, primitive: int, pixel: int) -> Hit:
    """Return the hit on one primitive of a batch, with the indices that it has in its own mesh."""
    fragments = primitives.fragments(np.array([primitive]), np.array([pixel]))
    batch, kind = fragments.batch, primitives.kind
    item_index = int(fragments.item_index[0])
    item = batch.items[item_index]

    earlier_items = batch.items[:item_index]
    first_primitive = sum(len(getattr(earlier.mesh_data, kind)) for earlier in earlier_items)
    vertex_indices = primitives.vertex_indices[:, primitive] - batch.first_vertices[item_index]
    reference = PrimitiveRef(item, kind, primitive - first_primitive, vertex_indices)
    weights = fragments.barycentrics.weights
    return Hit(
        *reference.in_single_instance(),
        weights=weights[:, 0].astype(float) / weights.sum(dtype=float),
        is_back_face=bool(fragments.facing[0] < 0),
        fragments=fragments,
        model_matrix=fragments.render_view.placements.matrices[item.placement],
    )

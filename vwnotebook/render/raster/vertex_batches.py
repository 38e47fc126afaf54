"""Placed shapes gathered into a few large arrays in eye coordinates."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import normalize_columns, transform_tangents
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...srgb import to_linear
from ...transforms import Array, normal_matrix

_MAX_VERTICES = 1 << 19  # A batch has no more than this, unless a single shape does.
_MIN_VERTICES_PER_PRODUCT = 512  # For fewer, a separate matrix product costs more than it saves.
_MIN_MATRIX_SCALE = 1e-300  # This avoids a division by zero for a shape that has no size.

_MeshRun = tuple[MeshData, int, int]
"""A mesh, with the start and stop of a range of consecutive items that all draw it."""


class VertexBatch:
    """The vertices of several placed shapes, end to end. Attributes are (width, vertices)."""

    homogeneous_w: Array | None = None
    """If a shader has set `gl_Position`, the w that each eye-space position was divided by."""

    def __init__(self, render_view: RenderView, items: Sequence[DrawItem]) -> None:
        self.items = items
        self.placements = np.array([item.placement for item in items])
        self.model_views = (
            render_view.view_matrix @ render_view.placements.matrices[self.placements]
        )
        is_edges = [item.is_edges for item in items]
        if any(is_edges):
            self._edge_lift = render_view.edge_lift
            self.model_views[is_edges] = self._edge_lift @ self.model_views[is_edges]
        self.is_mirrored = np.linalg.det(self.model_views[:, :3, :3]) < 0
        """Whether each item's transform reverses the winding of its triangles."""

        self.vertex_counts = np.array([len(item.mesh_data.positions) for item in items])
        self.first_vertices = np.cumsum(self.vertex_counts) - self.vertex_counts
        """The index of each item's first vertex."""
        self.item_index = np.repeat(np.arange(len(items), dtype=np.int32), self.vertex_counts)
        """For each vertex, the index into `items` of the shape that it belongs to."""
        self._runs = _mesh_runs(items)

        self.length_unit = length_unit_of(render_view)
        self.positions = self._transform("positions", self.model_views[:, :3] / self.length_unit)
        """The (3, n) eye-space positions, in multiples of `length_unit`."""

    @cached_property
    def clip_test_positions(self) -> Array:
        """The (3, n) eye-space positions that are tested against the scene's clipping planes.

        The lines on a cut are tested before their lift, which takes them through their plane.
        """
        is_on_cut = np.array([item.is_edges and item.cut is not None for item in self.items])
        if not is_on_cut.any():
            return self.positions
        matrices = self.model_views.copy()
        matrices[is_on_cut] = np.linalg.inv(self._edge_lift) @ matrices[is_on_cut]
        return self._transform("positions", matrices[:, :3] / self.length_unit)

    def vertex_indices(self, kind: str) -> Array:
        """Return the "triangles" (3, n), "lines" (2, n) or "points" (1, n) of the whole batch."""
        width = 3 - ELEMENTS.index(kind)  # This is the number of vertices in a primitive.
        index_arrays = []
        for mesh_data, start, stop in self._runs:
            indices = getattr(mesh_data, kind)
            if len(indices) == 0:
                continue
            if stop > 1:  # The indices of the first item alone need no offset, and so no copy.
                indices = indices + self.first_vertices[start:stop, None, None].astype(np.int32)
            index_arrays.append(indices.reshape(-1, width))
        if not index_arrays:
            return np.empty((width, 0), np.int32)
        joined: Array = index_arrays[0] if len(index_arrays) == 1 else np.concatenate(index_arrays)
        return joined.T

    @cached_property
    def normals(self) -> Array | None:
        """The (3, n) eye-space unit normals: zero for a mesh with none, None if no mesh has any."""
        if all(mesh_data.normals is None for mesh_data, _, _ in self._runs):
            return None
        matrices = normal_matrix(self.model_views)
        # Scaling each matrix to a largest entry of 1 keeps the normals in the range of float32.
        matrices /= np.abs(matrices).max((1, 2), keepdims=True).clip(min=_MIN_MATRIX_SCALE)
        with_zero_translation = np.pad(matrices, ((0, 0), (0, 0), (0, 1)))
        return normalize_columns(self._transform("normals", with_zero_translation))

    @cached_property
    def tangents(self) -> Array | None:
        """The (4, n) eye-space tangents: zero for a mesh with none, None if no mesh has any."""
        tangents = self.gather("tangents", width=4)
        if tangents is None:
            return None
        return transform_tangents(self.model_views[self.item_index, :3, :3], tangents.T).T.copy()

    @cached_property
    def scales(self) -> Array:
        """The mean factor by which each item's matrix scales lengths."""
        scales: Array = np.linalg.norm(self.model_views[:, :3, :3], axis=1).mean(1)
        return scales

    @cached_property
    def has_flat_faces(self) -> bool:
        """Whether some triangles may lack normals, and so have to be lit by their planes."""
        return self.normals is None or not self.normals.any(0).all()

    @cached_property
    def uvs(self) -> Array | None:
        """The (2, n) texture coordinates, or None if no mesh has any."""
        return self.gather("uvs", width=2)

    @cached_property
    def uvs2(self) -> Array | None:
        """The (2, n) second set of texture coordinates, or None if no mesh has one."""
        return self.gather("uvs2", width=2)

    @cached_property
    def colors(self) -> Array | None:
        """The (4, n) vertex colours in sRGB with alpha, or None if no mesh has any."""
        return self.gather("colors", width=4)

    @cached_property
    def linear_colors(self) -> Array | None:
        """The same vertex colours as `colors`, in linear light."""
        if self.colors is None:
            return None
        return np.vstack([to_linear(self.colors[:3]), self.colors[3]])

    @cached_property
    def point_fractions(self) -> Array | None:
        """Each vertex's size as a share of its item's largest, or None if none differ."""
        if all(item.point_fractions is None for item in self.items):
            return None
        return np.concatenate([_point_fractions(item) for item in self.items])

    @cached_property
    def sphere_radii(self) -> Array | None:
        """Each vertex's radius in `length_unit`, or None if no item draws its points as spheres."""
        largest = np.array([item.point_radius for item in self.items]) / self.length_unit
        if not largest.any():
            return None
        radii: Array = largest.astype(np.float32).take(self.item_index)
        return radii if self.point_fractions is None else radii * self.point_fractions

    def gather(self, attribute: str, width: int) -> Array | None:
        """Return a named attribute of all the meshes as a new (width, n) array, untransformed.

        It is zero for a mesh that lacks the attribute, and None if they all do.
        """
        gathered = None
        for mesh_data, start, stop in self._runs:
            values = getattr(mesh_data, attribute)
            if values is None:
                continue
            if gathered is None:
                gathered = np.zeros((width, len(self.item_index)), np.float32)
            repeated = np.tile(values.T, stop - start)
            first = self.first_vertices[start]
            gathered[:, first : first + repeated.shape[1]] = repeated
        return gathered

    def _transform(self, attribute: str, matrices: Array) -> Array:
        """Return a named attribute of all the meshes as (3, n), times each item's 3x4 matrix."""
        transformed = np.zeros((3, len(self.item_index)), np.float32)
        matrices = matrices.astype(np.float32)
        is_small = np.zeros(len(self.items), bool)
        small_arrays = []
        for mesh_data, start, stop in self._runs:
            vectors = getattr(mesh_data, attribute)
            if vectors is None:
                continue
            vertex_count = (stop - start) * len(vectors)
            if vertex_count < _MIN_VERTICES_PER_PRODUCT:
                is_small[start:stop] = True
                small_arrays += [vectors] * (stop - start)
                continue
            product = np.einsum("kij,jn->ikn", matrices[start:stop, :, :3], vectors.T.copy())
            product += matrices[start:stop, :, 3].T[..., None]
            first = self.first_vertices[start]
            transformed[:, first : first + vertex_count] = product.reshape(3, -1)

        # All the small meshes are transformed at once, with a matrix looked up for each vertex.
        if small_arrays:
            vertices = np.flatnonzero(is_small[self.item_index])
            item_index = self.item_index[vertices]
            x, y, z = np.concatenate(small_arrays).T.copy()
            for axis, matrix_row in enumerate(matrices.transpose(1, 2, 0)):
                per_x, per_y, per_z, offset = (entry.take(item_index) for entry in matrix_row)
                transformed[axis, vertices] = per_x * x + per_y * y + per_z * z + offset
        return transformed


def length_unit_of(render_view: RenderView) -> float:
    """Return the larger of |near| and |far|, a unit that keeps positions in float32's range."""
    return max(abs(render_view.far), abs(render_view.near))


def _point_fractions(item: DrawItem) -> Array:
    """Return the size of each vertex of an item's mesh, as a share of the largest."""
    vertex_count = len(item.mesh_data.positions)
    fractions = item.point_fractions
    if fractions is None:
        return np.ones(vertex_count, np.float32)
    whole_item = item if item.part_of is None else item.part_of[0]
    if whole_item.mesh_data.split_from is not None:
        fractions = fractions[whole_item.mesh_data.split_from]
    one_copy = np.resize(fractions, len(whole_item.mesh_data.positions))
    return np.resize(one_copy, vertex_count)  # This repeats them for each instance.


def _mesh_runs(items: Sequence[DrawItem]) -> list[_MeshRun]:
    """Group consecutive items that share a mesh, so they are transformed and indexed together."""
    meshes = [item.mesh_data for item in items]
    starts = [i for i, mesh_data in enumerate(meshes) if i == 0 or mesh_data is not meshes[i - 1]]
    stops = [*starts[1:], len(items)]
    return [(meshes[start], start, stop) for start, stop in zip(starts, stops)]


def split_into_batches(items: Iterable[DrawItem]) -> Iterator[list[DrawItem]]:
    """Yield the items in order, with instances merged, in lists of a bounded number of vertices."""
    batch: list[DrawItem] = []
    vertex_count = 0
    for item in items:
        # A part is some of an item's instances as one mesh. For speed, other items skip the call.
        parts = item.parts() if item.instances else (item,)
        for part in parts:
            part_size = len(part.mesh_data.positions)
            if vertex_count and vertex_count + part_size > _MAX_VERTICES:
                yield batch
                batch = []
                vertex_count = 0
            batch.append(part)
            vertex_count += part_size
    if vertex_count:
        yield batch

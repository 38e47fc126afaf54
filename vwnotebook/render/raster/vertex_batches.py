"""Placed shapes gathered into a few large arrays in eye coordinates."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from ...drawlist.draw_item import DrawItem
from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import unit
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...srgb import to_linear
from ...transforms import Array, normal_matrix

_MAX_VERTICES = 1 << 19  # in a batch, unless one shape has more
_FEW_VERTICES = 512  # below this, a matrix product of their own costs more than it saves


class VertexBatch:
    """Several placed shapes as one list of vertices. `owner` says which shape each belongs to."""

    divisors: Array | None = None
    """For each vertex, a w of its own that a shader has given it."""

    def __init__(self, render_view: RenderView, items: Sequence[DrawItem]) -> None:
        self.items = items
        self.placement = np.array([item.placement for item in items])
        self.matrices = render_view.view_matrix @ render_view.placements.matrices[self.placement]
        if any(lifted := [item.is_edges for item in items]):
            self.matrices[lifted] = render_view.edge_lift @ self.matrices[lifted]
        self.mirrored = np.linalg.det(self.matrices[:, :3, :3]) < 0
        self.counts = np.array([len(item.mesh_data.positions) for item in items])
        self.starts = np.cumsum(self.counts) - self.counts
        self.owner = np.repeat(np.arange(len(items), dtype=np.int32), self.counts)
        # Runs of shapes with one surface are transformed, and indexed, together.
        meshes = [item.mesh_data for item in items]
        firsts = [i for i, s in enumerate(meshes) if not i or s is not meshes[i - 1]]
        self._runs = [(meshes[a], a, b) for a, b in zip(firsts, [*firsts[1:], len(items)])]
        # In units of the far distance, float32 has room for any scene.
        self.unit = max(abs(render_view.far), abs(render_view.near))
        self.positions = self._transform(lambda s: s.positions, self.matrices[:, :3] / self.unit)

    @property
    def unmoved(self) -> Array:
        """The positions that clipping planes go by."""
        return self.positions

    def elements(self, kind: str) -> Array:
        """The triangles (3, n), lines (2, n) or points (1, n), as indices into the batch."""
        width = 3 - ELEMENTS.index(kind)
        parts = [np.empty((0, width), np.int32)]
        for mesh_data, a, b in self._runs:
            if len(indices := getattr(mesh_data, kind)):
                moved = (
                    indices + self.starts[a:b, None, None].astype(np.int32) if b > 1 else indices
                )
                parts.append(moved.reshape(-1, width))
        return (parts[1] if len(parts) == 2 else np.concatenate(parts)).T

    @cached_property
    def normals(self) -> Array | None:
        """(3, n) at unit length, or zero where a surface has none."""
        if all(mesh_data.normals is None for mesh_data, _, _ in self._runs):
            return None
        matrices = normal_matrix(self.matrices)
        matrices /= np.abs(matrices).max((1, 2), keepdims=True).clip(1e-300)
        return unit(
            self._transform(lambda s: s.normals, np.pad(matrices, ((0, 0), (0, 0), (0, 1))))
        )

    @cached_property
    def has_flat_faces(self) -> bool:
        """Whether some triangles may have to be lit by their planes."""
        return self.normals is None or not self.normals.any(0).all()

    @cached_property
    def uvs(self) -> Array | None:
        """(2, n)."""
        return self._gather(lambda mesh_data: mesh_data.uvs, 2)

    @cached_property
    def uvs2(self) -> Array | None:
        """(2, n)."""
        return self._gather(lambda mesh_data: mesh_data.uvs2, 2)

    @cached_property
    def linear_colors(self) -> Array | None:
        """The `colors`, as light."""
        return (
            None if self.colors is None else np.vstack([to_linear(self.colors[:3]), self.colors[3]])
        )

    @cached_property
    def colors(self) -> Array | None:
        """(4, n)."""
        return self._gather(lambda mesh_data: mesh_data.colors, 4)

    def _gather(self, table_of: Callable[[MeshData], Array | None], width: int) -> Array | None:
        result = None
        for mesh_data, a, b in self._runs:
            if (table := table_of(mesh_data)) is not None:
                if result is None:
                    result = np.zeros((width, len(self.owner)), np.float32)
                result[:, self.starts[a] :][:, : (b - a) * len(table)] = np.tile(table.T, b - a)
        return result

    def _transform(self, table_of: Callable[[MeshData], Array | None], matrices: Array) -> Array:
        result = np.zeros((3, len(self.owner)), np.float32)
        matrices = matrices.astype(np.float32)
        small = np.zeros(len(self.items), bool)
        tables = []
        for mesh_data, a, b in self._runs:
            if (table := table_of(mesh_data)) is None:
                continue
            if (b - a) * len(table) < _FEW_VERTICES:
                small[a:b] = True
                tables += [table] * (b - a)
            else:
                moved = np.einsum("kij,jn->ikn", matrices[a:b, :, :3], table.T.copy())
                moved += matrices[a:b, :, 3].T[..., None]
                result[:, self.starts[a] :][:, : moved[0].size] = moved.reshape(3, -1)
        if tables:
            where = np.flatnonzero(small[self.owner])
            (x, y, z), owner = np.concatenate(tables).T.copy(), self.owner[where]
            for axis, row in enumerate(matrices.transpose(1, 2, 0)):
                a, b, c, d = (column.take(owner) for column in row)
                result[axis, where] = a * x + b * y + c * z + d
        return result


def batches(items: Iterable[DrawItem]) -> Iterator[list[DrawItem]]:
    """The items in order, in runs of bounded size."""
    held, vertices = list[DrawItem](), 0
    for whole in items:
        for item in whole.parts() if whole.instances else (whole,):
            if vertices and vertices + len(item.mesh_data.positions) > _MAX_VERTICES:
                yield held
                held, vertices = [], 0
            held.append(item)
            vertices += len(item.mesh_data.positions)
    if vertices:
        yield held

"""Where the copies of one surface stand. js/src/scene/layout.ts has the browser's side."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..fields.values import frozen
from ..transforms import Array, normal_matrix, normalize, translation
from . import arrays
from .extent import BOX_CORNERS, extents
from .mesh_data import NO_OFFSET, MeshData

_MAX_MEASURED = 1 << 20  # vertices of all the copies; past this, their boxes stand for them


@dataclass(eq=False)
class Instances:
    """It never changes. Copies that have a NaN in their matrix have no row."""

    matrices: Array
    """(n, 3, 4), to the shape's space less the `origin`."""
    origin: tuple[float, ...]
    count: int
    """With those that have no row."""
    copy_of: Array | None
    """For each row, the copy as it was given; or None, if that is itself."""
    colors: Array | None = None
    _hull: tuple[MeshData, MeshData] | None = field(default=None, init=False)

    @classmethod
    def of(cls, matrices: Array) -> "Instances":
        """From (n, 4, 4) matrices."""
        is_placed = np.isfinite(matrices).all((1, 2))
        rows = matrices[is_placed, :3]
        origin = arrays.origin(rows[:, :, 3])
        rows[:, :, 3] -= origin
        copy_of = None if is_placed.all() else frozen(np.flatnonzero(is_placed).astype(np.int32))
        offset = tuple(origin.tolist()) if origin.any() else NO_OFFSET
        return cls(frozen(rows.astype(np.float32)), offset, len(matrices), copy_of)

    def colored(self, colors: Array | None) -> "Instances":
        """With these colours: one for each copy, or one for all."""
        if colors is not None:
            colors = np.broadcast_to(colors, (self.count, 4))
            colors = frozen(colors.copy() if self.copy_of is None else colors[self.copy_of])
        return replace(self, colors=colors)

    @cached_property
    def translucent(self) -> bool:
        """Whether any colour is less than opaque."""
        return self.colors is not None and bool(self.colors[:, 3].min(initial=1) < 1)

    def number(self, row: int) -> int:
        """A row's copy, as the user counts them."""
        return row if self.copy_of is None else int(self.copy_of[row])

    def merged(self, mesh_data: MeshData, rows: slice = slice(None)) -> MeshData:
        """Some of the copies as one surface. Its faces and vertices keep the original's numbers."""
        matrices = self.matrices[rows]
        count, vertices = len(matrices), len(mesh_data.positions)
        starts = np.arange(count, dtype=np.int32)[:, None, None] * vertices
        triangles = mesh_data.triangles + starts
        mirrored = np.linalg.det(matrices[:, :, :3]) < 0
        triangles[mirrored] = triangles[mirrored][..., ::-1]

        def tiled(table: Any) -> Any:
            return None if table is None else np.tile(table, (count, 1)[: table.ndim])

        normals = mesh_data.normals
        if normals is not None:
            turned = normals @ normal_matrix(matrices).transpose(0, 2, 1)
            normals = normalize(turned).reshape(-1, 3).astype(np.float32)
        own = None if self.colors is None else self.colors[rows].repeat(vertices, 0)
        return MeshData(
            _moved(mesh_data.positions, self._about(mesh_data)[0][rows]),
            normals,
            tiled(mesh_data.uvs),
            tiled(mesh_data.colors) if own is None else own,
            tiled(mesh_data.uvs2),
            triangles.reshape(-1, 3),
            (mesh_data.lines + starts).reshape(-1, 2),
            (mesh_data.points + starts).ravel(),
            mesh_data.crease_angle,
            face_of=tiled(mesh_data.face_of),
            origin=self._about(mesh_data)[1],
            vertex_of=tiled(mesh_data.vertex_of),
        )

    def hull(self, mesh_data: MeshData) -> MeshData:
        """Points that reach as far as all the copies do."""
        if self._hull is None or self._hull[0] is not mesh_data:
            points = mesh_data.drawn_positions
            if len(points) > 8 and len(points) * len(self.matrices) > _MAX_MEASURED:
                (box,) = extents([mesh_data])
                points = (box[:3] + BOX_CORNERS * box[3:6]).astype(np.float32)
            matrices, origin = self._about(mesh_data)
            self._hull = mesh_data, MeshData.of_points(_moved(points, matrices), origin)
        return self._hull[1]

    def _about(self, mesh_data: MeshData) -> tuple[Array, tuple[float, ...]]:
        """The matrices and origin for a surface that may have a far-off origin of its own."""
        if mesh_data.origin is NO_OFFSET or not len(self.matrices):
            return self.matrices, self.origin
        matrices = self.matrices.astype(float) @ translation(*mesh_data.origin)
        first = matrices[0, :, 3].copy()
        matrices[:, :, 3] -= first
        return matrices.astype(np.float32), tuple((first + self.origin).tolist())


def _moved(points: Array, matrices: Array) -> Array:
    rows = np.insert(points, 3, 1, 1) @ matrices.transpose(0, 2, 1)
    result: Array = rows.reshape(-1, 3)
    return result

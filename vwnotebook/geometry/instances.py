"""The instances, or copies, of a mesh that is drawn many times.

js/src/scene/instances.ts reads them in the browser.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..fields.values import frozen
from ..transforms import Array, normal_matrix, normalize, translation
from . import arrays
from .algorithms.vectors import transform_tangents
from .extent import BOX_CORNERS, CENTRE, HALF_SIZE, extents
from .mesh_data import NO_OFFSET, MeshData

# If all the copies together have more vertices, their boxes stand in for them in bounds.
_MAX_MEASURED_VERTICES = 1 << 20


@dataclass(eq=False)
class Instances:
    """The matrices and colours of the copies of one mesh. Its arrays are read-only.

    Its arrays have a row for each copy, except for copies whose matrices are not finite.
    """

    matrices: Array
    """The (n, 3, 4) float32 matrices to the shape's space, with `origin` subtracted."""
    origin: tuple[float, ...]
    """The point in the shape's space from which the matrices' translations are measured."""
    count: int
    """The number of copies that the user gave, including those that have no row."""
    copy_of: Array | None
    """The user's index of each row's copy, or None if every copy has a row."""
    colors: Array | None = None
    """The (n, 4) RGBA colour of each row, or None."""
    _last_hull: tuple[MeshData, MeshData] | None = field(default=None, init=False)
    """The mesh that `hull` was last called with, and its result."""

    @classmethod
    def of(cls, matrices: Array) -> "Instances":
        """Create instances from (n, 4, 4) matrices, leaving out those that are not finite."""
        is_finite = np.isfinite(matrices).all((1, 2))
        affine = matrices[is_finite, :3]
        centre = arrays.origin(affine[:, :, 3])
        affine[:, :, 3] -= centre

        copy_of = None if is_finite.all() else frozen(np.flatnonzero(is_finite).astype(np.int32))
        origin = tuple(centre.tolist()) if centre.any() else NO_OFFSET
        return cls(frozen(affine.astype(np.float32)), origin, len(matrices), copy_of)

    def with_colors(self, colors: Array | None) -> "Instances":
        """Return the same instances with these RGBA colours: one for each copy, or one for all."""
        if colors is not None:
            colors = np.broadcast_to(colors, (self.count, 4))
            colors = frozen(colors.copy() if self.copy_of is None else colors[self.copy_of])
        return replace(self, colors=colors)

    @cached_property
    def translucent(self) -> bool:
        """Whether any instance's colour is less than opaque."""
        return self.colors is not None and bool(self.colors[:, 3].min(initial=1) < 1)

    def copy_index(self, row: int) -> int:
        """Return the user's index of the copy in this row."""
        return row if self.copy_of is None else int(self.copy_of[row])

    def merged(self, mesh: MeshData, rows: slice = slice(None)) -> MeshData:
        """Return the copies in these rows as one mesh.

        Its `face_of_triangle` and `source_vertices` still refer to the mesh of one copy.
        """
        matrices = self.matrices[rows]
        copy_count = len(matrices)
        vertex_count = len(mesh.positions)
        first_vertices = np.arange(copy_count, dtype=np.int32)[:, None, None] * vertex_count

        triangles = mesh.triangles + first_vertices
        is_mirrored = np.linalg.det(matrices[:, :, :3]) < 0
        triangles[is_mirrored] = triangles[is_mirrored][..., ::-1]

        normals = mesh.normals
        if normals is not None:
            normals = normals @ normal_matrix(matrices).transpose(0, 2, 1)
            normals = normalize(normals).reshape(-1, 3).astype(np.float32)

        tangents = mesh.tangents
        if tangents is not None:
            tangents = transform_tangents(matrices[:, None, :, :3], tangents).reshape(-1, 4)

        if self.colors is None:
            colors = _tile_rows(mesh.colors, copy_count)
        else:
            colors = self.colors[rows].repeat(vertex_count, axis=0)

        position_matrices, origin = self._matrices_and_origin(mesh)
        return MeshData(
            positions=_transform_copies(mesh.positions, position_matrices[rows]),
            normals=normals,
            uvs=_tile_rows(mesh.uvs, copy_count),
            colors=colors,
            uvs2=_tile_rows(mesh.uvs2, copy_count),
            tangents=tangents,
            triangles=triangles.reshape(-1, 3),
            lines=(mesh.lines + first_vertices).reshape(-1, 2),
            points=(mesh.points + first_vertices).ravel(),
            crease_angle=mesh.crease_angle,
            face_of_triangle=_tile_rows(mesh.face_of_triangle, copy_count),
            origin=origin,
            source_vertices=_tile_rows(mesh.source_vertices, copy_count),
        )

    def hull(self, mesh: MeshData) -> MeshData:
        """Return a point cloud whose bounds enclose all the copies of a mesh."""
        if self._last_hull is None or self._last_hull[0] is not mesh:
            self._last_hull = mesh, self._compute_hull(mesh)
        return self._last_hull[1]

    def _compute_hull(self, mesh: MeshData) -> MeshData:
        """Return the vertices of all the copies, or their boxes' corners if those are too many."""
        points = mesh.drawn_positions
        has_too_many = len(points) * len(self.matrices) > _MAX_MEASURED_VERTICES
        if has_too_many and len(points) > len(BOX_CORNERS):
            (extent,) = extents([mesh])
            points = (extent[CENTRE] + BOX_CORNERS * extent[HALF_SIZE]).astype(np.float32)
        matrices, origin = self._matrices_and_origin(mesh)
        return MeshData.from_points(_transform_copies(points, matrices), origin)

    def _matrices_and_origin(self, mesh: MeshData) -> tuple[Array, tuple[float, ...]]:
        """Return `matrices` and `origin`, changed to apply to this mesh's stored positions.

        Those are measured from the mesh's own `origin`, which is therefore folded in.
        """
        if mesh.origin is NO_OFFSET or not len(self.matrices):
            return self.matrices, self.origin
        matrices = self.matrices.astype(float) @ translation(*mesh.origin)
        first_translation = matrices[0, :, 3].copy()
        matrices[:, :, 3] -= first_translation
        return matrices.astype(np.float32), tuple((first_translation + self.origin).tolist())


def _tile_rows(array: Array | None, count: int) -> Array | None:
    """Return `count` copies of an (n,) or (n, k) array end to end, or None for None."""
    if array is None:
        return None
    return np.tile(array, count if array.ndim == 1 else (count, 1))


def _transform_copies(points: Array, matrices: Array) -> Array:
    """Transform (v, 3) points by each of (n, 3, 4) matrices, and return all (n * v, 3) results."""
    homogeneous = np.insert(points, 3, values=1, axis=1)
    transformed: Array = homogeneous @ matrices.transpose(0, 2, 1)
    return transformed.reshape(-1, 3)

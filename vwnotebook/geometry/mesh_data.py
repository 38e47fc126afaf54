"""An immutable snapshot of a mesh's arrays, which is what renderers draw."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..cache import Cache
from ..transforms import Array

ATTRIBUTES = ("normals", "uvs", "colors", "uvs2", "tangents")
"""The names of the optional arrays that have a row for each vertex."""
ELEMENTS = ("triangles", "lines", "points")
"""The names of the index arrays."""
NO_OFFSET = (0.0, 0.0, 0.0)
"""The `origin` of positions that are near enough for float32. Code tests for it by identity."""


@dataclass(eq=False)
class MeshData:
    """The arrays of a Mesh at one time, with its faces triangulated and missing points left out.

    Once it is built, only its cache changes. So its identity stands for its contents, whatever
    other threads assign to the Mesh.

    "Styling" (see draw_styles.py) gives a mesh the normals and the draw mode that a Shape asks for.
    After it, a triangle whose normal is absent or zero is lit with the normal of its plane, and
    such a line or point is unlit.
    """

    positions: Array
    """The (v, 3) float32 positions, measured from `origin`."""
    normals: Array | None
    """The (v, 3) normals."""
    uvs: Array | None
    """The (v, 2) texture coordinates."""
    colors: Array | None
    """The (v, 4) RGBA colours, in 0..1."""
    uvs2: Array | None
    """The second set of (v, 2) texture coordinates."""
    tangents: Array | None
    """The (v, 4) tangents, each with the sign of its bitangent."""
    triangles: Array
    """The (n, 3) vertex indices of the triangles."""
    lines: Array
    """The (m, 2) vertex indices of the line segments."""
    points: Array
    """The (k,) indices of the vertices that are drawn as points."""
    crease_angle: float
    """The angle in degrees above which an edge stays sharp when normals are computed."""
    face_of_triangle: Array | None = None
    """The Mesh's face that each triangle is cut from, or None if the indices are the same."""
    origin: tuple[float, ...] = NO_OFFSET
    """The point in the shape's space from which the positions are measured."""
    source_vertices: Array | None = None
    """The Mesh's vertex that each vertex is a copy of, or None if the indices are the same."""
    split_from: Array | None = None
    """The index that each vertex had before styling split vertices, or None if none was split."""
    file_vertices: Array | None = None
    """The index in the model file of each of the Mesh's vertices, or None if loading split none."""
    first_cut_vertex: int | None = None
    """The first of the vertices that were added inside faces, at the borders of categories."""
    cells: Array | None = None
    """The (n, 4) tetrahedra or (n, 8) hexahedra that the triangles enclose, or None."""
    cache: Cache = field(default_factory=Cache, init=False, repr=False)
    """The results that have been computed from these arrays, such as bounds and normals."""

    @classmethod
    def from_points(cls, positions: Array, origin: tuple[float, ...] = NO_OFFSET) -> "MeshData":
        """Create a point cloud from (v, 3) positions."""
        return cls(
            positions=positions,
            normals=None,
            uvs=None,
            colors=None,
            uvs2=None,
            tangents=None,
            triangles=np.empty((0, 3), np.int32),
            lines=np.empty((0, 2), np.int32),
            points=np.arange(len(positions), dtype=np.int32),
            crease_angle=0,
            origin=origin,
        )

    def with_vertices(self, source: Array, **replacements: Any) -> "MeshData":
        """Return a mesh whose vertex `i` is a copy of this one's vertex `source[i]`.

        The keywords replace attributes of the result, and should include the new `triangles`.
        """
        for name in "positions", *ATTRIBUTES:
            array = getattr(self, name)
            if name not in replacements and array is not None:
                replacements[name] = array.take(source, axis=0)

        source_vertices = source if self.source_vertices is None else self.source_vertices[source]
        return replace(
            self, source_vertices=source_vertices.astype(np.int32, copy=False), **replacements
        )

    def face_index(self, triangle: int) -> int:
        """Return the user's index of the face that a triangle is cut from."""
        return triangle if self.face_of_triangle is None else int(self.face_of_triangle[triangle])

    @cached_property
    def user_vertex_indices(self) -> Array | None:
        """The index of each vertex in the user's array or file, or None if it is the same."""
        if self.source_vertices is None:
            return self.file_vertices
        if self.file_vertices is None:
            return self.source_vertices
        indices: Array = self.file_vertices[self.source_vertices]
        return indices

    @property
    def is_drawn(self) -> bool:
        """Whether the mesh has any triangle, line or point."""
        return bool(len(self.triangles) or len(self.lines) or len(self.points))

    @cached_property
    def translucent(self) -> bool:
        """Whether any vertex colour is less than opaque."""
        return self.colors is not None and bool(self.colors[:, 3].min(initial=1) < 1)

    @property
    def drawn_positions(self) -> Array:
        """The (n, 3) positions that some triangle, line or point uses."""
        return self.cache.get("drawn positions", self._find_drawn_positions)

    def _find_drawn_positions(self) -> Array:
        is_used = np.zeros(len(self.positions), bool)
        for indices in self.triangles, self.lines, self.points:
            if len(indices):
                is_used[indices] = True
        return self.positions if is_used.all() else self.positions[is_used]

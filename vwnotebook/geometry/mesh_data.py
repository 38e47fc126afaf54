"""A mesh's arrays at one moment."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..cache import Cache
from ..transforms import Array

ATTRIBUTES = ("normals", "uvs", "colors", "uvs2")
ELEMENTS = ("triangles", "lines", "points")
NO_OFFSET = (0.0, 0.0, 0.0)


@dataclass(eq=False)
class MeshData:
    """It never changes, so its identity stands for its contents, whatever other threads assign.

    Once it is styled, a triangle whose normal is absent or zero is lit by its plane, and such a
    line or point is unlit.
    """

    positions: Array
    normals: Array | None
    uvs: Array | None
    colors: Array | None
    uvs2: Array | None
    triangles: Array
    lines: Array
    points: Array
    crease_angle: float
    face_of: Array | None = None
    """For each triangle, the mesh's face that it is cut from; or None, if that is itself."""
    origin: tuple[float, ...] = NO_OFFSET
    """Where the positions are counted from, in the shape's space."""
    vertex_of: Array | None = None
    """For each vertex, the mesh's own; or None, if that is itself."""
    copy_of: Array | None = None
    """Once it is styled, the same for the vertices that it had before."""
    original: Array | None = None
    """For each of the mesh's vertices, the one that a reader copied it from, if it copied any."""
    cache: Cache = field(default_factory=Cache, init=False, repr=False)
    """The results that have been computed from it, such as its bounds and its normals."""

    @classmethod
    def of_points(cls, positions: Array, origin: tuple[float, ...] = NO_OFFSET) -> "MeshData":
        """A cloud."""
        none, each = np.empty((0, 3), np.int32), np.arange(len(positions), dtype=np.int32)
        return cls(positions, None, None, None, None, none, none[:, :2], each, 0, origin=origin)

    def with_vertices(self, source: Array, **fields: Any) -> "MeshData":
        """With these of its vertices, some of which are taken twice; and with other `fields`."""
        tables = {
            n: t.take(source, 0)
            for n in ("positions", *ATTRIBUTES)
            if n not in fields and (t := getattr(self, n)) is not None
        }
        own = source if self.vertex_of is None else self.vertex_of[source]
        return replace(self, vertex_of=own.astype(np.int32, copy=False), **tables, **fields)

    def own_face(self, triangle: int) -> int:
        """A triangle's face, as the user counts them."""
        return triangle if self.face_of is None else int(self.face_of[triangle])

    @cached_property
    def own_vertices(self) -> Array | None:
        """Each vertex as the user counts them; or None, if that is itself."""
        if self.vertex_of is None or self.original is None:
            return self.original if self.vertex_of is None else self.vertex_of
        result: Array = self.original[self.vertex_of]
        return result

    @property
    def is_drawn(self) -> bool:
        """Whether it has any triangle, line or point."""
        return bool(len(self.triangles) or len(self.lines) or len(self.points))

    @cached_property
    def translucent(self) -> bool:
        """Whether any vertex colour is less than opaque."""
        return self.colors is not None and bool(self.colors[:, 3].min(initial=1) < 1)

    @property
    def drawn_positions(self) -> Array:
        """The positions that some triangle, line or point uses."""
        return self.cache.get("drawn positions", self._find_drawn_positions)

    def _find_drawn_positions(self) -> Array:
        is_used = np.zeros(len(self.positions), bool)
        for indices in self.triangles, self.lines, self.points:
            if len(indices):
                is_used[indices] = True
        return self.positions if is_used.all() else self.positions[is_used]

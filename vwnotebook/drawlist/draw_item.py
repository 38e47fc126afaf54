"""A placed shape, as a renderer takes it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..geometry.instances import Instances
from ..geometry.mesh_data import MeshData
from ..scene.nodes.shape import Shape
from ..shading.color_mapping import Coloring

_MAX_MERGED = 1 << 18  # vertices or triangles at a time


class DrawItem(NamedTuple):
    """Draw its `parts`, since it may have copies."""

    placement: int
    node: Shape
    mesh_data: MeshData  # in the shape's style
    material: int  # its row of `Shot.materials`
    gouraud: bool
    hidden_side: int  # -1 for the back, 1 for the front, or 0
    custom: Any  # what its shader is compiled to, or None
    line_width: float
    point_size: float
    may_cast_shadow: bool
    is_convex: bool
    coloring: Coloring | None
    instances: Instances | None
    is_edges: bool = False
    part_of: "tuple[DrawItem, int] | None" = None
    """If it is copies merged: their shape, and the layout's row of the first."""

    @property
    def is_back(self) -> bool:
        """Whether it is a shape's other side, in its back material."""
        return self.hidden_side > 0

    @property
    def has_colors_of_copies(self) -> bool:
        """Whether its layout's colours show."""
        is_plain = self.is_edges or self.is_back or self.coloring is not None
        return not is_plain and self.instances is not None and self.instances.colors is not None

    def parts(self) -> Iterator["DrawItem"]:
        """Itself; or its copies, merged into surfaces of a bounded size."""
        if self.instances is None:
            yield self
            return
        step = (
            _MAX_MERGED // max(len(self.mesh_data.positions), len(self.mesh_data.triangles), 1) or 1
        )
        for start in range(0, len(self.instances.matrices), step):
            yield self.part(slice(start, start + step))

    def part(self, rows: slice) -> "DrawItem":
        """Some of its copies, merged."""
        assert self.instances is not None
        instances = (
            self.instances if self.has_colors_of_copies else replace(self.instances, colors=None)
        )
        mesh_data = instances.merged(self.mesh_data, rows)
        if self.coloring is not None and self.coloring.per == "copy":
            uvs = self.coloring.coordinates(self.coloring.values[rows])
            mesh_data.uvs = np.repeat(uvs, len(self.mesh_data.positions), 0)
        return self._replace(mesh_data=mesh_data, instances=None, part_of=(self, rows.start))

"""One side of a placed shape, with the decisions about how it is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..geometry.draw_styles import DrawStyle
from ..geometry.instances import Instances
from ..geometry.mesh_data import MeshData
from ..scene.nodes.shape import Shape
from ..shading.color_mapping import Coloring

_MAX_MERGED = 1 << 18  # vertices or triangles at a time

CULLS_BACK, CULLS_NEITHER, CULLS_FRONT = -1, 0, 1
"""The values of `DrawItem.culled_side`."""


class DrawItem(NamedTuple):
    """The front, the back or the edges of a placed shape. Draw its `parts`, as it may repeat."""

    placement: int
    node: Shape
    mesh_data: MeshData
    style: DrawStyle
    material: int
    """The index into the snapshot's `materials` and `material_rows`."""
    maps: Mapping[str, int]
    """For each map in use, by name, the index into the snapshot's `samplers`."""
    shader: Any
    """The user's shader as a CompiledShader, or None."""
    coloring: Coloring | None
    instances: Instances | None
    culled_side: int
    gouraud: bool
    """Whether it is lit per vertex."""
    line_width: float
    point_size: float
    is_convex: bool
    """Whether it is known not to shade itself."""
    casts_shadow: bool
    is_visible: bool
    """Whether any of its fragments may have an alpha above zero."""
    is_opaque: bool
    """Whether it is drawn in the opaque pass."""
    is_blended: bool
    """Whether it is drawn in the blend pass. Where its alpha varies, it may be in both."""
    needs_alpha_test: bool
    """Whether its fragments differ in alpha, so that a pass must test each of them."""
    is_edges: bool = False
    part_of: "tuple[DrawItem, int] | None" = None
    """If it is instances that were merged, the whole item and the row of the first instance."""

    @property
    def is_back(self) -> bool:
        """Whether it is the other side of a shape, in the shape's back material."""
        return self.culled_side == CULLS_FRONT

    def parts(self) -> Iterator["DrawItem"]:
        """Yield the item itself, or else its instances merged into meshes of a bounded size."""
        if self.instances is None:
            yield self
            return
        instance_size = max(len(self.mesh_data.positions), len(self.mesh_data.triangles), 1)
        step = max(_MAX_MERGED // instance_size, 1)
        for start in range(0, len(self.instances.matrices), step):
            yield self.part(slice(start, start + step))

    def part(self, rows: slice) -> "DrawItem":
        """Return an item whose mesh is these of its instances, merged."""
        instances, coloring = self.instances, self.coloring
        assert instances is not None
        if self.is_edges or self.is_back or coloring is not None:
            instances = replace(instances, colors=None)
        mesh_data = instances.merged(self.mesh_data, rows)
        if coloring is not None and coloring.per == "copy":
            uvs = coloring.coordinates(coloring.values[rows])
            mesh_data.uvs = np.repeat(uvs, len(self.mesh_data.positions), 0)
        return self._replace(mesh_data=mesh_data, instances=None, part_of=(self, rows.start))

"""One side of a placed shape, with its material and the flags that say how it is drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..geometry.draw_styles import DrawStyle
from ..geometry.instances import Instances
from ..geometry.mesh_data import MeshData
from ..scene.nodes.shape import Shape
from ..shading.color_mapping import Coloring
from ..transforms import Array

_MAX_MERGED_SIZE = (
    1 << 18
)  # Instances are merged into meshes of up to this many vertices or triangles.

CULLS_BACK, CULLS_NEITHER, CULLS_FRONT = -1, 0, 1
"""The values of `DrawItem.culled_side`."""


class Cut(NamedTuple):
    """Where the surface that closes a clipped shape comes from."""

    plane: int
    """The index of its plane among the scene's `clip_planes`."""
    row_of_vertex: Array
    """For each of its vertices, the row of the shape's instances that it lies in."""
    instances: Instances | None
    """The shape's instances, if it has any."""


class DrawItem(NamedTuple):
    """The front, the back or the edges of a placed shape, or a cut through it.

    An item with `instances` is drawn as its parts. A part is an item whose mesh is a range of those
    instances, merged into one.
    """

    placement: int
    """The index into the snapshot's `placements`, which has each appearance of each node."""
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
    """The shape's scalars and their colormap, if this side shows them."""
    instances: Instances | None
    culled_side: int
    """Which faces are not drawn: `CULLS_BACK`, `CULLS_NEITHER` or `CULLS_FRONT`."""
    gouraud: bool
    """Whether it is lit per vertex."""
    line_width: float
    point_size: float
    """The diameter of its largest point, in pixels."""
    point_radius: float
    """The world radius of its largest point if they are drawn as spheres, or else 0."""
    point_fractions: Array | None
    """For each vertex of the unstyled mesh, its size as a share of the largest, if they differ."""
    is_convex: bool
    """Whether it is known to be convex, and so to cast no shadow on itself."""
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
    """Whether it is lines over a surface: edges, isolines or an outline."""
    is_outline: bool = False
    """Whether it is an outline, which is right only for the camera that it was found for."""
    part_of: "tuple[DrawItem, int] | None" = None
    """For a part, the item that it came from and the index of its first instance; else None."""
    cut: Cut | None = None
    """What it is a cut through, or None if its mesh is the shape's own."""

    @property
    def is_back(self) -> bool:
        """Whether it is the other side of a shape, in the shape's back material."""
        return self.culled_side == CULLS_FRONT

    def parts(self) -> Iterator["DrawItem"]:
        """Yield parts of a bounded size that cover all the instances, or with none, this item."""
        if self.instances is None:
            yield self
            return
        instance_size = max(len(self.mesh_data.positions), len(self.mesh_data.triangles), 1)
        step = max(_MAX_MERGED_SIZE // instance_size, 1)
        for start in range(0, len(self.instances.matrices), step):
            yield self.part(slice(start, start + step))

    def part(self, rows: slice) -> "DrawItem":
        """Return the part whose mesh is this range of the item's instances, merged."""
        instances, coloring = self.instances, self.coloring
        assert instances is not None
        if self.is_edges or self.is_back or coloring is not None:
            # Only a front with no scalars shows the instances' colours.
            instances = replace(instances, colors=None)
        mesh_data = instances.merged(self.mesh_data, rows)
        if coloring is not None and coloring.per == "copy":
            uvs = coloring.coordinates(coloring.values[rows])
            mesh_data.uvs = np.repeat(uvs, len(self.mesh_data.positions), 0)
        return self._replace(mesh_data=mesh_data, instances=None, part_of=(self, rows.start))


def disc_size(item: DrawItem) -> float:
    """Return the diameter of an item's points in pixels, for an output that has no spheres."""
    return item.point_size or float(np.mean(item.node.point_size))

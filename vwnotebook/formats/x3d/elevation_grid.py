"""The conversion of X3D's ElevationGrid, a height field over X and Z."""

import numpy as np

from ...geometry.algorithms.triangulation import grid_quads
from ..assembly import Attribute
from .document import LENGTH, X3dNode
from .polygons import Polygons, check_generated_positions, read_crease_angle


def read_elevation_grid(node: X3dNode) -> Polygons:
    """Return the quads of an ElevationGrid. One with no heights is flat."""
    columns = int(node.read_float("xDimension", default=0))
    rows = int(node.read_float("zDimension", default=0))
    if columns < 2 or rows < 2:
        columns = rows = 0
    vertex_count = columns * rows
    node.count_generated_vertices(vertex_count)
    heights = node.read_array("height", width=1, unit=LENGTH).ravel()
    if 0 < len(heights) < vertex_count:
        raise node.error(f"height has {len(heights)} numbers for a grid of {columns} by {rows}")

    z, x = np.indices((rows, columns)).reshape(2, -1)
    y = heights[:vertex_count] if len(heights) else np.zeros(vertex_count)
    x_spacing = node.read_float("xSpacing", default=1, unit=LENGTH)
    z_spacing = node.read_float("zSpacing", default=1, unit=LENGTH)
    positions = np.column_stack([x * x_spacing, y, z * z_spacing])
    check_generated_positions(node, positions)
    quads = grid_quads(rows, columns)[:, [0, 3, 2, 1]]  # This winding faces +Y.
    return Polygons(
        positions,
        quads.ravel(),
        np.full(len(quads), 4),
        crease_angle=read_crease_angle(node),
        default_uvs=Attribute(np.column_stack([x / (columns - 1), z / (rows - 1)])),
    )

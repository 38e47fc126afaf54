"""The outlines of shapes, which depend on the camera. The browser finds them in primitives.glsl."""

import numpy as np

from ..geometry.algorithms.adjacency import is_silhouette
from ..geometry.mesh_data import MeshData
from ..geometry.surface_lines import segments, silhouette_candidates
from ..transforms import Array, transform_points
from .draw_item import DrawItem
from .snapshot import SceneSnapshot

OUTLINE_WIDTH = 2
"""The width of an outline, as a multiple of its shape's `line_width`.

A curved surface hides the inner half of the line, so the outer half must be whole by itself.
"""


def outline_items(snapshot: SceneSnapshot, view_matrix: Array, perspective: bool) -> list[DrawItem]:
    """Return items of lines along the silhouettes of the shapes that have an outline."""
    items = []
    for _, item in snapshot.line_items("outline_material"):
        edges = silhouette_candidates(item.mesh_data)
        if not len(edges):
            continue
        model_view = view_matrix @ snapshot.placements.matrices[item.placement]
        cloud = MeshData.from_points(item.mesh_data.positions, item.mesh_data.origin)
        for part in item._replace(mesh_data=cloud).parts():
            positions = part.mesh_data.positions
            first_vertices = np.arange(0, len(positions), len(cloud.positions), dtype=np.int32)
            all_edges = (edges + first_vertices[:, None, None]).reshape(-1, 4)
            is_shown = is_silhouette(
                transform_points(model_view, positions), all_edges, perspective
            )
            outline = part._replace(
                mesh_data=segments(positions[all_edges[is_shown, :2]], part.mesh_data.origin),
                line_width=OUTLINE_WIDTH * item.line_width,
                is_outline=True,
                part_of=None,
            )
            items.append(outline)
    return items

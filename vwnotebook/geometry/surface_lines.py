"""Lines that are drawn over a surface: its creases, and the isolines of values at its vertices.

js/src/scene/surface-lines.ts does the same in the browser.
"""

from dataclasses import replace

import numpy as np

from ..transforms import Array
from .algorithms.adjacency import adjacent_edges, has_two_normals, is_crease
from .algorithms.vectors import concatenate_ranges
from .mesh_data import MeshData


def crease_edges(mesh: MeshData, degrees: float) -> MeshData:
    """Return as lines a mesh's boundaries, and the edges at which it bends by over an angle."""

    def compute() -> MeshData:
        edges = _adjacent_edges_of(mesh)
        creases = edges[is_crease(mesh.positions, edges, degrees), :2]
        return segments(mesh.positions[creases], mesh.origin)

    return mesh.cache.get("creases", compute, degrees)


def silhouette_candidates(mesh: MeshData) -> Array:
    """Return the edges that may be on a mesh's silhouette, as `adjacent_edges` gives them."""

    def compute() -> Array:
        edges = _adjacent_edges_of(mesh)
        candidates: Array = edges[has_two_normals(mesh.positions, edges)]
        return candidates

    return mesh.cache.get("silhouette candidates", compute)


def isolines(mesh: MeshData, values: Array, levels: Array) -> MeshData:
    """Return the lines along which values at the vertices equal any of the ascending levels.

    This is marching triangles. A triangle with a value that is not finite has no lines.
    """
    # A triangle crosses each level that is above its least value, and not above its greatest.
    levels_reached = np.searchsorted(levels, values, side="right")[mesh.triangles.T]
    first_levels = levels_reached.min(0)
    counts = (levels_reached.max(0) - first_levels) * np.isfinite(values)[mesh.triangles.T].all(0)
    level = levels[concatenate_ranges(first_levels, counts)].astype(float)
    corners = mesh.triangles.repeat(counts, axis=0)
    low, middle, high = np.take_along_axis(corners, values[corners].argsort(axis=1), axis=1).T

    def crossing(below: Array, above: Array) -> Array:
        start = values[below].astype(float)
        fraction = ((level - start) / (values[above] - start))[:, None]
        points: Array = (1 - fraction) * mesh.positions[below] + fraction * mesh.positions[above]
        return points

    is_low = level <= values[middle]
    on_short_side = crossing(*np.where(is_low, (low, middle), (middle, high)))
    return segments(np.stack([crossing(low, high), on_short_side], axis=1), mesh.origin)


def segments(ends: Array, origin: tuple[float, ...]) -> MeshData:
    """Return a mesh of separate lines, from the (n, 2, 3) positions of their ends."""
    cloud = MeshData.from_points(ends.reshape(-1, 3).astype(np.float32), origin)
    return replace(cloud, lines=cloud.points.reshape(-1, 2), points=cloud.points[:0])


def _adjacent_edges_of(mesh: MeshData) -> Array:
    return mesh.cache.get("adjacent edges", lambda: adjacent_edges(mesh.positions, mesh.triangles))

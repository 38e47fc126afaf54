"""The area, the volume and the open edges of meshes that have been placed in a scene.

Each mesh is measured once, however many copies of it there are. Its open edges may be closed by
those of other meshes, as when a solid has a shape for each of its materials.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..transforms import Array
from .algorithms.adjacency import WELD_STEPS, has_three_vertices, welded_vertices
from .algorithms.topology import EdgeUses, connected_components
from .mesh_data import MeshData

_MAX_NORMALS_PER_CHUNK = 1 << 22
_MIN_VOLUME_SHARE = 1e-9  # A part with less of the largest one's volume is flat.
_SEAM_STEPS = WELD_STEPS // 4  # Two meshes' vertices have been rounded apart, and are less alike.


class SurfaceMeasures(NamedTuple):
    """The measures of some meshes in the world. Vertices at one place count as one."""

    vertex_count: int
    area: float
    volume: float | None
    """The enclosed volume, or None if the surface is open or its faces are not all wound alike."""
    open_edges: Array
    """The (n, 2, 3) ends of the edges at which an odd number of triangles meet."""


class _MeshMeasures(NamedTuple):
    """The measures of one mesh, in its own space."""

    vertex_count: int
    normals: Array
    """The (n, 3) normal of each triangle, which is as long as twice its area."""
    volume: float
    """The sum of the signed tetrahedra between the triangles and the origin."""
    edges: EdgeUses
    """The edges whose sides do not cancel. Their ends are indices into `edge_points`."""
    edge_points: Array
    part_volumes: Array
    """The signed volume of each connected part. It means nothing for one that is open."""
    part_boxes: Array
    """The (n, 2, 3) lowest and highest corner of each of those parts."""


def measure(matrices_by_mesh: Mapping[MeshData, Array]) -> SurfaceMeasures:
    """Measure meshes, each of which is placed by every one of its (n, 4, 4) matrices."""
    vertex_count, area, volume = 0, 0.0, 0.0
    points, edges = [np.empty((0, 3))], [EdgeUses.of_triangles(np.empty((0, 3), np.int32))]
    point_count = 0
    part_volumes, part_boxes = [np.empty(0)], [np.empty((0, 2, 3))]
    apex = None  # All the tetrahedra share one, near the model so that they keep their precision.
    for mesh, matrices in matrices_by_mesh.items():
        local = _measure_mesh(mesh)
        linear, translations = matrices[:, :3, :3], matrices[:, :3, 3]
        apex = translations[0] if apex is None else apex
        cofactors = np.cross(np.roll(linear, -1, axis=2), np.roll(linear, -2, axis=2), axis=1)
        determinants = np.linalg.det(linear)
        # A mirrored copy is drawn with its faces turned.
        windings = np.where(determinants < 0, -1, 1)

        vertex_count += local.vertex_count * len(matrices)
        area += _area(local.normals, cofactors)
        from_shift = ((translations - apex) * (cofactors @ local.normals.sum(0))).sum(1) / 6
        volume += float(windings @ (determinants * local.volume + from_shift))

        part_volumes.append(np.outer(np.abs(determinants), local.part_volumes).ravel())
        part_boxes.append(_placed_boxes(local.part_boxes, linear, translations))

        placed_points = local.edge_points @ linear.transpose(0, 2, 1) + translations[:, None]
        first_points = point_count + len(local.edge_points) * np.arange(len(matrices))
        ends = (local.edges.ends + first_points[:, None, None]).reshape(-1, 2)
        balances = np.outer(windings, local.edges.balances).ravel()
        edges.append(EdgeUses(ends, np.tile(local.edges.counts, len(matrices)), balances))
        points.append(placed_points.reshape(-1, 3))
        point_count += len(points[-1])

    seam_points = np.concatenate(points)
    distinct_points, point_ids = _weld_seams(seam_points)
    ends, counts, balances = map(np.concatenate, zip(*edges))
    remaining = EdgeUses(point_ids[ends], counts, balances).merged()
    has_volume = area > 0 and not len(remaining.ends)
    if has_volume and not len(seam_points):  # Every part is closed by itself.
        has_volume = _are_hollows_enclosed(np.concatenate(part_volumes), np.concatenate(part_boxes))
    return SurfaceMeasures(
        vertex_count=vertex_count - len(seam_points) + len(distinct_points),
        area=area,
        volume=abs(volume) if has_volume else None,
        open_edges=distinct_points[remaining.open_ends],
    )


def _measure_mesh(mesh: MeshData) -> _MeshMeasures:
    welded = welded_vertices(mesh.positions)
    is_used = np.zeros(len(welded), bool)
    for indices in mesh.triangles, mesh.lines, mesh.points, mesh.cells:
        if indices is not None:
            is_used[welded[indices]] = True

    triangles = welded[mesh.triangles]
    triangles = triangles[has_three_vertices(triangles)]
    a, b, c = mesh.positions.astype(float)[triangles.T]
    normals = np.cross(b - a, c - a)
    edges = EdgeUses.of_triangles(triangles)
    vertices, ends = np.unique(edges.ends, return_inverse=True)
    volumes = (a * normals).sum(1) / 6

    roots = connected_components(triangles, len(welded))[triangles[:, 0]]
    order = np.argsort(roots, kind="stable")
    firsts = np.flatnonzero(np.diff(roots[order], prepend=-1))
    lows = np.minimum.reduceat(np.minimum(np.minimum(a, b), c)[order], firsts)
    highs = np.maximum.reduceat(np.maximum(np.maximum(a, b), c)[order], firsts)
    return _MeshMeasures(
        vertex_count=int(is_used.sum()),
        normals=normals,
        volume=float(volumes.sum()),
        edges=edges._replace(ends=ends.reshape(-1, 2)),
        edge_points=mesh.positions[vertices],
        part_volumes=np.add.reduceat(volumes[order], firsts),
        part_boxes=np.stack([lows, highs], axis=1),
    )


def _placed_boxes(boxes: Array, linear: Array, translations: Array) -> Array:
    """Return the boxes in the world around each copy of some (n, 2, 3) boxes."""
    transposed = linear.transpose(0, 2, 1)
    centres = boxes.mean(1) @ transposed + translations[:, None]
    half_sizes = (boxes[:, 1] - boxes[:, 0]) / 2 @ np.abs(transposed)
    return np.stack([centres - half_sizes, centres + half_sizes], axis=2).reshape(-1, 2, 3)


def _are_hollows_enclosed(volumes: Array, boxes: Array) -> bool:
    """Return whether each part that is wound against the largest lies in the box of a solid.

    One that does not is a solid that is inside out, whose volume would cancel that of the others.
    """
    shares = volumes / (volumes[np.abs(volumes).argmax()] or 1)
    lows, highs = boxes[shares > 0].transpose(1, 0, 2)
    centres = boxes[shares < -_MIN_VOLUME_SHARE].mean(1)
    return all(((lows < centre) & (centre < highs)).all(1).any() for centre in centres)


def _area(normals: Array, cofactors: Array) -> float:
    """Return the area of a mesh's copies, whose normals these (n, 3, 3) matrices transform."""
    step = max(_MAX_NORMALS_PER_CHUNK // max(len(normals), 1), 1)
    chunks = (cofactors[start : start + step] for start in range(0, len(cofactors), step))
    return sum(float(np.linalg.norm(chunk @ normals.T, axis=1).sum()) for chunk in chunks) / 2


def _weld_seams(points: Array) -> tuple[Array, Array]:
    """Return the distinct ones among some points, but for rounding, and each one's index there.

    Along each axis, coordinates are grouped wherever they are close. Rounding them to a grid
    would part the two of a pair that lie on either side of one of its lines.
    """
    if not len(points):
        return points, np.empty(0, np.intp)
    tolerance = np.ptp(points, axis=0).max() / _SEAM_STEPS
    groups = np.zeros(points.shape, np.intp)
    for axis, coordinates in enumerate(points.T):
        order = np.argsort(coordinates)
        groups[order[1:], axis] = np.cumsum(np.diff(coordinates[order]) > tolerance)
    _, firsts, point_ids = np.unique(groups, axis=0, return_index=True, return_inverse=True)
    return points[firsts], point_ids.ravel()

"""Caps: the polygons in which a plane cuts the closed solids of a mesh.

The plane crosses triangles in segments, which join up into loops. A loop is either the outline of a
cap or a hole in one. js/src/scene/caps.ts does the same in the browser.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..transforms import Array, look_at
from .algorithms.adjacency import has_three_vertices, welded_vertices
from .algorithms.topology import is_in_closed_solid
from .algorithms.triangulation import earcut
from .mesh_data import MeshData

CONTAINMENT_SAMPLES = 8
"""A loop is inside another if this many of its points are."""


class Cap(NamedTuple):
    """One flat polygon, which may have holes."""

    positions: Array
    triangles: Array
    lines: Array
    """The sides of its outline and its holes. Each starts at the vertex with the same index."""
    crossed_triangles: Array
    """The mesh's triangle that each of those sides lies on."""


class _Loop(NamedTuple):
    """A closed line in the plane. A side runs from each of its points to the next."""

    positions: Array
    crossed_triangles: Array
    points: Array
    """The positions in the plane's own coordinates, as (n, 2)."""
    area: float
    """Its area, whose sign is that of the winding of the triangles that it crosses."""
    is_consistent: bool
    """Whether those triangles are all wound alike."""


def caps_of(mesh: MeshData, distances: Array, normal: Array) -> list[Cap]:
    """Return a mesh's caps, given its vertices' signed distances from a plane with this normal."""
    solid_triangles, triangle_indices = mesh.cache.get("solids", lambda: _closed_solids(mesh))
    is_kept = (distances >= 0).view(np.uint8).take(solid_triangles)
    kept_counts = is_kept[:, 0] + is_kept[:, 1] + is_kept[:, 2]
    crossed = np.flatnonzero((kept_counts == 1) | (kept_counts == 2))
    if not len(crossed):
        return []

    # A segment runs from the side on which its triangle enters the kept half to where it leaves.
    corners, is_kept = solid_triangles[crossed], is_kept[crossed].astype(bool)
    next_corners, is_next_kept = np.roll(corners, -1, axis=1), np.roll(is_kept, -1, axis=1)
    enters, leaves = ~is_kept & is_next_kept, is_kept & ~is_next_kept
    kept_ends = np.column_stack([next_corners[enters], corners[leaves]])
    removed_ends = np.column_stack([corners[enters], next_corners[leaves]])
    edge_keys = kept_ends.astype(np.int64) << 32 | removed_ends

    kept, removed = mesh.positions[kept_ends].astype(float), mesh.positions[removed_ends]
    fractions = distances[kept_ends] / (distances[kept_ends] - distances[removed_ends])
    segment_ends = kept + fractions[..., None] * (removed - kept)
    axes = plane_axes(normal)

    loops = []
    for segments, is_reversed in _chain_segments(edge_keys.tolist()):
        positions = segment_ends[segments, is_reversed]
        points = positions @ axes.T
        if area := _signed_area(points):
            is_consistent = not any(is_reversed)
            triangles = triangle_indices[crossed[segments]]
            loops.append(_Loop(positions, triangles, points, area, is_consistent))
    return list(map(_triangulate, _group_with_holes(loops)))


def plane_axes(normal: Array) -> Array:
    """Return two unit vectors that are at right angles to each other and to a normal."""
    return look_at(normal, (0, 0, 0))[:2, :3]


def _closed_solids(mesh: MeshData) -> tuple[Array, Array]:
    """Return the triangles of a mesh's closed parts with their vertices welded, and their rows."""
    triangles = welded_vertices(mesh.positions)[mesh.triangles]
    rows = np.flatnonzero(has_three_vertices(triangles))
    rows = rows[is_in_closed_solid(triangles[rows], len(mesh.positions))]
    return triangles[rows], rows


def _chain_segments(segments: list[list[int]]) -> Iterator[tuple[list[int], list[int]]]:
    """Join segments, each a pair of keys, end to end.

    Yields each loop's segments in order, and for each 1 if it is walked backwards, or else 0.
    """
    # Two segments that coincide cancel, as do those of a wall between solids or a two-sided sheet.
    unpaired: dict[frozenset[int], int] = {}
    for segment, ends in enumerate(segments):
        if unpaired.pop(frozenset(ends), None) is None:
            unpaired[frozenset(ends)] = segment

    segments_at: dict[int, list[int]] = defaultdict(list)
    for segment in unpaired.values():
        for key in segments[segment]:
            segments_at[key].append(segment)

    for segment in unpaired.values():
        first_key = key = segments[segment][0]
        chain: list[int] = []
        is_reversed: list[int] = []
        while segments_at[key] and not (chain and key == first_key):
            forwards = [other for other in segments_at[key] if segments[other][0] == key]
            step = (forwards or segments_at[key])[0]
            start, end = segments[step]
            segments_at[start].remove(step)
            segments_at[end].remove(step)
            chain.append(step)
            is_reversed.append(0 if forwards else 1)
            key = end if forwards else start
        if chain:
            yield chain, is_reversed


def _signed_area(points: Array) -> float:
    x, y = (points - points[0]).T
    return float(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2


def _group_with_holes(loops: list[_Loop]) -> list[list[_Loop]]:
    """Return each outline followed by its holes.

    A loop is a hole in the smallest loop around it, unless that is a hole itself or both are wound
    alike. So a cavity stays empty, and a solid that lies inside another does not empty it.
    """
    loops = sorted(loops, key=lambda loop: -abs(loop.area))
    lows = np.array([loop.points.min(0) for loop in loops])
    highs = np.array([loop.points.max(0) for loop in loops])
    groups: dict[int, list[_Loop]] = {}
    for index, loop in enumerate(loops):
        is_around = ((lows[:index] <= lows[index]) & (highs[:index] >= highs[index])).all(1)
        smallest_first = np.flatnonzero(is_around)[::-1].tolist()
        parent = next((other for other in smallest_first if _contains(loops[other], loop)), -1)
        if parent in groups and not _are_wound_alike(loops[parent], loop):
            groups[parent].append(loop)
        else:
            groups[index] = [loop]
    return list(groups.values())


def _are_wound_alike(first: _Loop, second: _Loop) -> bool:
    return first.is_consistent and second.is_consistent and (first.area > 0) == (second.area > 0)


def _contains(outer: _Loop, inner: _Loop) -> bool:
    """Return whether some points of one loop are all inside another, by counting crossings."""
    samples = np.arange(CONTAINMENT_SAMPLES) * len(inner.points) // CONTAINMENT_SAMPLES
    x, y = np.moveaxis(outer.points - inner.points[samples, None], -1, 0)
    next_x, next_y = np.roll(x, -1, axis=1), np.roll(y, -1, axis=1)
    is_crossing = ((y > 0) != (next_y > 0)) & ((x * next_y > next_x * y) == (next_y > 0))
    return bool((is_crossing.sum(1) % 2).all())


def _triangulate(rings: list[_Loop]) -> Cap:
    """Return the cap that has the first of these loops as its outline, and the rest as holes."""
    sizes = [len(ring.points) for ring in rings]
    ends = np.cumsum(sizes)
    triangles = earcut(np.concatenate([ring.points for ring in rings]), ends.astype(np.uint32))
    next_vertices = np.arange(1, ends[-1] + 1)
    next_vertices[ends - 1] -= sizes
    return Cap(
        positions=np.concatenate([ring.positions for ring in rings]),
        triangles=triangles.reshape(-1, 3).astype(np.int32),
        lines=np.column_stack([np.arange(ends[-1]), next_vertices]),
        crossed_triangles=np.concatenate([ring.crossed_triangles for ring in rings]),
    )

"""Ear clipping in NumPy, for platforms such as Pyodide where mapbox-earcut cannot be installed.

Points are complex numbers, which NumPy orders by x and then by y. A ring is a closed outline,
stored as an array of indices into the points. An ear is a convex corner whose triangle can be cut
off, and a bridge is a pair of edges that joins a hole to the outline.
"""

import numpy as np

from ...transforms import Array


def earcut(vertices: Array, ring_ends: Array) -> Array:
    """Triangulate a polygon with holes, and return (n, 3) indices into its (m, 2) `vertices`.

    The outline's vertices come first, and then each hole's. `ring_ends` says where each one stops.
    """
    points = np.ascontiguousarray(vertices, float).view(complex).ravel()
    ring, *holes = np.split(np.arange(len(points)), ring_ends[:-1])
    ring = _orient_ring(points, ring, anticlockwise=True)

    def rightmost_vertex(hole: Array) -> list[float]:
        vertex: list[float] = max(vertices[hole].tolist())
        return vertex

    for hole in sorted(holes, key=rightmost_vertex, reverse=True):
        ring = _bridge_hole(points, ring, _orient_ring(points, hole, anticlockwise=False))
    return _clip_ears(points, ring)


def _clip_ears(points: Array, ring: Array) -> Array:
    """Return the (n, 3) triangles of an anticlockwise ring."""
    triangles = []
    while len(ring) > 3:
        before, corner, after = _corners_with_neighbours(points, ring)
        areas = _signed_area(before, corner, after)

        # A spike encloses nothing, and would pass for the side of an ear.
        is_spike = (areas == 0) & (((before - corner) * (after - corner).conj()).real >= 0)
        if is_spike.any():
            ring = np.delete(ring, is_spike.argmax())
            continue

        tip = _find_ear(before, corner, after, areas)
        if tip is None:
            break  # The outline crosses itself, so a fan is as right as anything.
        triangles.append(ring.take([tip - 1, tip, tip + 1], mode="wrap"))
        ring = np.concatenate([ring[tip + 1 :], ring[:tip]])

    triangles += [ring[[0, i, i + 1]] for i in range(1, len(ring) - 1)]
    return np.array(triangles, np.int32).reshape(-1, 3)


def _find_ear(before: Array, corner: Array, after: Array, areas: Array) -> int | None:
    """Return the first convex corner whose triangle holds no reflex corner, or None."""
    reflex_corners = corner[areas <= 0]
    for i in np.flatnonzero(areas > 0):
        if not _has_point_inside(before[i], corner[i], after[i], reflex_corners):
            return int(i)
    return None


def _signed_area(a: Array, b: Array, c: Array) -> Array:
    """Return twice the area of each triangle, which is positive if it runs anticlockwise."""
    u = b - a
    v = c - a
    areas: Array = u.real * v.imag - u.imag * v.real
    return areas


def _corners_with_neighbours(points: Array, ring: Array) -> tuple[Array, Array, Array]:
    """Return the point before each corner of a ring, the corner's point, and the point after."""
    closed = points[np.concatenate([ring[-1:], ring, ring[:1]])]
    return closed[:-2], closed[1:-1], closed[2:]


def _orient_ring(points: Array, ring: Array, *, anticlockwise: bool) -> Array:
    """Return a ring with this winding, in which no point comes twice in a row."""
    before, corner, _ = _corners_with_neighbours(points, ring)
    without_repeats: Array = ring[before != corner]
    area = _signed_area(corner[:1], before, corner).sum()
    is_reversed = area < 0 if anticlockwise else area > 0
    return without_repeats[::-1] if is_reversed else without_repeats


def _has_point_inside(a: Array, b: Array, c: Array, points: Array) -> bool:
    """Return whether any point is in the triangle abc or on its sides, other than at a corner."""
    is_inside = (
        (_signed_area(a, b, points) >= 0)
        & (_signed_area(b, c, points) >= 0)
        & (_signed_area(c, a, points) >= 0)
    )
    return bool((is_inside & (points != a) & (points != b) & (points != c)).any())


def _bridge_hole(points: Array, ring: Array, hole: Array) -> Array:
    """Return the ring with a detour round a hole, from the nearest corner that can see the hole.

    The bridge goes right from the hole's rightmost point, so it crosses no hole that is still to
    be bridged.
    """
    if len(hole) < 3:
        return ring
    before, corner, after = _corners_with_neighbours(points, ring)

    is_on_ring = np.isin(points[hole], corner)
    if is_on_ring.any():  # A hole that touches a corner is joined on there.
        hole = np.roll(hole, -is_on_ring.argmax())
        inner_point = points[hole[1]]
    else:
        hole = np.roll(hole, -points[hole].argmax())
        inner_point = points[hole[0]]
    start = points[hole[0]]

    # A corner faces the hole if the hole lies within the corner's interior angle.
    is_left_of_incoming = _signed_area(before, corner, inner_point) >= 0
    is_left_of_outgoing = _signed_area(corner, after, inner_point) >= 0
    faces_hole = np.where(
        _signed_area(before, corner, after) > 0,
        is_left_of_incoming & is_left_of_outgoing,
        is_left_of_incoming | is_left_of_outgoing,
    )
    candidates = np.flatnonzero(faces_hole & (corner >= start))

    for i in candidates[np.abs(corner[candidates] - start).argsort()]:
        if not _is_crossed(start, corner[i], corner, after):
            return np.concatenate([ring[: i + 1], hole, hole[:1], ring[i:]])
    return ring  # The hole is outside the ring.


def _is_crossed(start: Array, end: Array, edge_starts: Array, edge_ends: Array) -> bool:
    """Return whether any of the edges crosses the segment from `start` to `end`."""
    sides_of_segment = _signed_area(start, end, edge_starts) * _signed_area(start, end, edge_ends)
    start_sides = _signed_area(edge_starts, edge_ends, start)
    end_sides = _signed_area(edge_starts, edge_ends, end)
    return bool(((sides_of_segment < 0) & (start_sides * end_sides < 0)).any())

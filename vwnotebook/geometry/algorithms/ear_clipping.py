"""Ear clipping in NumPy, for where mapbox-earcut cannot be installed, as in Pyodide.

Points are complex numbers, which NumPy orders by x and then y. A ring is an array of their places.
"""

import numpy as np

from ...transforms import Array


def earcut(flat: Array, ring_ends: Array) -> Array:
    """(n, 3) places in the (m, 2) points of an outline and then its holes."""
    points = np.ascontiguousarray(flat, float).view(complex).ravel()
    ring, *holes = np.split(np.arange(len(points)), ring_ends[:-1])
    ring = _wound(points, ring, 1)
    for hole in sorted(holes, key=lambda h: max(flat[h].tolist()), reverse=True):
        ring = _bridged(points, ring, _wound(points, hole, -1))
    ears = []
    while len(ring) > 3:
        a, b, c = _corners(points, ring)
        turn = _turn(a, b, c)
        spikes = (turn == 0) & (((a - b) * (c - b).conj()).real >= 0)
        if spikes.any():  # they enclose nothing, and would pass for the sides of ears
            ring = np.delete(ring, spikes.argmax())
            continue
        dents = b[turn <= 0]
        tips = (i for i in np.flatnonzero(turn > 0) if not _covers(a[i], b[i], c[i], dents))
        if (tip := next(tips, None)) is None:
            break  # the outline crosses itself, so a fan is as right as anything
        ears.append(ring.take([tip - 1, tip, tip + 1], mode="wrap"))
        ring = np.concatenate([ring[tip + 1 :], ring[:tip]])
    ears += [ring[[0, i, i + 1]] for i in range(1, len(ring) - 1)]
    return np.array(ears, np.int32).reshape(-1, 3)


def _turn(a: Array, b: Array, c: Array) -> Array:
    """Twice the area of triangles, positive if they are anticlockwise."""
    u, v = b - a, c - a
    result: Array = u.real * v.imag - u.imag * v.real
    return result


def _corners(points: Array, ring: Array) -> tuple[Array, Array, Array]:
    """For each corner: the point before it, its own, and the one after."""
    closed = points[np.concatenate([ring[-1:], ring, ring[:1]])]
    return closed[:-2], closed[1:-1], closed[2:]


def _wound(points: Array, ring: Array, sign: int) -> Array:
    """A ring with no point twice in a row, anticlockwise if the `sign` is 1."""
    a, b, _ = _corners(points, ring)
    kept: Array = ring[a != b]
    return kept[::-1] if _turn(b[:1], a, b).sum() * sign < 0 else kept


def _covers(a: Array, b: Array, c: Array, p: Array) -> bool:
    """Whether any of the points `p` is in a triangle or on its sides, other than at a corner."""
    inside = (_turn(a, b, p) >= 0) & (_turn(b, c, p) >= 0) & (_turn(c, a, p) >= 0)
    return bool((inside & (p != a) & (p != b) & (p != c)).any())


def _bridged(points: Array, ring: Array, hole: Array) -> Array:
    """The ring with a detour round a hole, from the nearest corner that can see it.

    Bridges go right from a hole's rightmost point, so the holes still to come are not in the way.
    """
    if len(hole) < 3:
        return ring
    a, b, c = _corners(points, ring)
    shared = np.isin(points[hole], b)  # a hole that touches a corner is joined on there
    hole = np.roll(hole, -(shared if shared.any() else points[hole]).argmax())
    p, inward = points[hole[0]], points[hole[int(shared.any())]]
    before, after = _turn(a, b, inward) >= 0, _turn(b, c, inward) >= 0
    facing = np.flatnonzero(np.where(_turn(a, b, c) > 0, before & after, before | after) & (b >= p))
    for i in facing[np.abs(b[facing] - p).argsort()]:
        astride = _turn(p, b[i], b) * _turn(p, b[i], c) < 0
        if not (astride & (_turn(b, c, p) * _turn(b, c, b[i]) < 0)).any():
            return np.concatenate([ring[: i + 1], hole, hole[:1], ring[i:]])
    return ring  # the hole is outside

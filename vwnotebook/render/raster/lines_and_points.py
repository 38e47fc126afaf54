"""Lines and points into fragments. js/src/gpu/strokes.glsl covers the same pixels."""

import math
from collections.abc import Iterator

import numpy as np

from ...drawlist.constants import MIN_POINT_RADIUS
from ...geometry.algorithms.vectors import ranges
from ...transforms import Array
from .triangles import BLOCK, Coverage, Screen, groups


def clipped_ends(screen: Screen, eye: Array, ends: Array) -> tuple[Array, Array, Array, Array]:
    """The ends of (2, n) lines cut at the near plane, and how far along the line each now is."""
    a, b = (eye.take(end, 1).astype(float) for end in ends)
    a_depth, b_depth = -a[2] - screen.near, -b[2] - screen.near
    crossing = a_depth / np.where(a_depth == b_depth, 1, a_depth - b_depth)
    s, t = np.where(a_depth < 0, crossing, 0), np.where(b_depth < 0, crossing, 1)
    return a + s * (b - a), a + t * (b - a), s, np.where((a_depth < 0) & (b_depth < 0), s, t)


def share_along(p: tuple[Array, ...], q: tuple[Array, ...], x: Array, y: Array) -> Array:
    """How far from window point p to q the nearest point to (x, y) is, from 0 to 1."""
    dx, dy = q[0] - p[0], q[1] - p[1]
    result: Array = ((x - p[0]) * dx + (y - p[1]) * dy) / np.maximum(dx * dx + dy * dy, 1e-30)
    return result.clip(0, 1)


def strokes(screen: Screen, eye: Array, corners: Array, widths: Array) -> Iterator[Coverage]:
    """Fragments of (2, n) lines or (1, n) points, with a width in pixels for each or for all."""
    draw = _points if len(corners) == 1 else _lines
    for width in np.unique(widths).tolist():
        alike = np.flatnonzero(np.broadcast_to(widths == width, corners.shape[1]))
        for start in range(0, len(alike), BLOCK):
            ids = alike[start : start + BLOCK]
            for pixel, which, depth in draw(screen, eye, corners.take(ids, 1), width):
                yield Coverage(pixel, ids.take(which), depth)


def _lines(screen: Screen, eye: Array, ends: Array, width: float) -> Iterator[Coverage]:
    a, b, s, t = clipped_ends(screen, eye, ends)
    p, q = np.array(screen.project(a)), np.array(screen.project(b))
    radius = width * screen.samples / 2 if width > 1 else 0
    # Liang-Barsky, which unlike Cohen-Sutherland needs no loop.
    low, high = np.reshape(screen.window, (2, 2, 1)) + np.reshape([-radius, radius], (2, 1, 1))
    way = q[:2] - p[:2]
    way = np.where(way == 0, 1e-30, way)
    to_low, to_high = (low - p[:2]) / way, (high - p[:2]) / way
    enter = np.minimum(to_low, to_high).max(0).clip(0)
    leave = np.maximum(to_low, to_high).min(0).clip(None, 1)
    ids = np.flatnonzero((enter <= leave) & (s != t))
    begin, end = ((p[:2] + share * way)[:, ids].clip(low, high) for share in (enter, leave))
    for x, y, line in (
        _band(begin, end, radius) if radius else _midpoints(begin, end, screen.samples)
    ):
        x, y, which = _inside(screen, x, y, ids.take(line))
        near_end, far_end = p.take(which, 1), q.take(which, 1)
        share = share_along(tuple(near_end), tuple(far_end), x + 0.5, y + 0.5)
        depth = near_end[2] + share * (far_end[2] - near_end[2])
        yield Coverage(y * screen.width + x, which, depth)


def _midpoints(begin: Array, end: Array, samples: int) -> Iterator[tuple[Array, Array, Array]]:
    """The pixels of the midpoint algorithm, each with its line."""
    begin, end = (np.floor(point + 1e-9).astype(np.intp) for point in (begin, end))
    steps = np.abs(end - begin).max(0, initial=0)
    for group in groups(steps + 1):
        counts = steps[group] + 1
        line = np.repeat(np.arange(group.start, group.stop), counts)
        step, n = ranges(np.zeros_like(counts), counts), np.maximum(steps, 1).take(line)
        way = (end - begin).take(line, 1)
        x, y = begin.take(line, 1) + (2 * step * way + n) // (2 * n)
        is_steep = np.abs(way[1]) > np.abs(way[0])
        for across in range(-(samples // 2), samples - samples // 2):
            yield x + across * is_steep, y + across * ~is_steep, line


def _band(begin: Array, end: Array, radius: float) -> Iterator[tuple[Array, Array, Array]]:
    """The pixels whose centres are within a radius of a line, each with its line."""
    is_steep = np.abs(end - begin).argmax(0) == 1
    p, q = (np.where(is_steep, point[::-1], point) for point in (begin, end))  # x is the longer
    p, q = np.where(p[0] <= q[0], p, q), np.where(p[0] <= q[0], q, p)
    first = np.ceil(p[0] - radius - 0.5).astype(np.intp)
    steps = np.ceil(q[0] + radius - 0.5).astype(np.intp) - first
    slope = (q[1] - p[1]) / np.maximum(q[0] - p[0], 1e-30)
    reach = math.ceil(radius * math.sqrt(2) + 0.5)
    for group in groups(steps):
        line = np.repeat(np.arange(group.start, group.stop), steps[group])
        x, a, b = ranges(first[group], steps[group]), p.take(line, 1), q.take(line, 1)
        middle = np.floor(a[1] + (x + 0.5 - a[0]) * slope.take(line)).astype(np.intp)
        for y in (middle + across for across in range(-reach, reach + 1)):
            nearest = a + share_along(tuple(a), tuple(b), x + 0.5, y + 0.5) * (b - a)
            # The hair decides for one side when both are exactly a radius off.
            off = np.hypot(x + 0.5 - nearest[0], y + 0.5 + 1e-6 - nearest[1])
            u, v, which = (array[off <= radius] for array in (x, y, line))
            yield np.where(is_steep[which], v, u), np.where(is_steep[which], u, v), which


def _points(screen: Screen, eye: Array, vertices: Array, size: float) -> Iterator[Coverage]:
    """The pixels whose centres are in a disc."""
    block = eye.take(vertices[0], 1)
    ids = np.flatnonzero(-block[2] >= screen.near)
    x, y, depth = screen.project(block.take(ids, 1))
    radius = max(size * screen.samples / 2, MIN_POINT_RADIUS)
    x, y, seen = _inside(screen, x - 0.5, y - 0.5, np.arange(len(ids)), radius)
    left, top = (np.ceil(c - radius).astype(np.intp) for c in (x, y))
    across = np.arange(math.floor(2 * radius) + 1)[:, None]
    squares = (left + across - x) ** 2
    for down in across.ravel().tolist():
        right, which = np.nonzero(squares <= radius**2 - (top + down - y) ** 2)
        column, row, which = _inside(screen, left[which] + right, top[which] + down, seen[which])
        yield Coverage(row * screen.width + column, ids[which], depth[which])


def _inside(
    screen: Screen, x: Array, y: Array, ids: Array, margin: float = 0
) -> tuple[Array, Array, Array]:
    left, top, right, bottom = np.add(screen.scissor, np.multiply((-1, -1, 1, 1), margin))
    inside = (left <= x) & (x < right) & (top <= y) & (y < bottom)
    return x[inside], y[inside], ids[inside]

"""Primitives into fragments: which pixels each covers, and how deep it is there."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..drawlist.records import POINT_SIZE
from ..drawlist.shot import Shot
from ..geometry.vectors import ranges
from ..transforms import Array

_BLOCK = 1 << 15  # primitives at a time
_MOST = 1 << 17  # rows or fragments at a time, which bounds memory and stays in cache


class Fragments(NamedTuple):
    """Pixels (as y * width + x) with the primitive that covers each, and its window depth."""

    pixel: Array
    primitive: Array
    depth: Array


class Screen:
    """The way from a batch's eye coordinates, in lengths of `unit`, to a grid of samples."""

    def __init__(
        self, shot: Shot, unit: float, samples: int = 1, only: tuple[int, int] | None = None
    ) -> None:
        self.width, self.samples = shot.size[0] * samples, samples
        self.perspective, self.near = shot.perspective, shot.near / unit
        matrix = shot.viewport_matrix @ shot.projection_matrix @ np.diag([unit, unit, unit, 1])
        self.matrix = np.diag([samples, samples, 1, 1]) @ matrix / (unit if self.perspective else 1)
        left, top, width, height = (side * samples for side in shot.viewport)
        self.window = self.scissor = left, top, left + width, top + height
        if only:
            x, y = only
            self.scissor = (
                max(x, left),
                max(y, top),
                min(x + 1, left + width),
                min(y + 1, top + height),
            )

    def project(self, eye: Array) -> tuple[Array, Array, Array]:
        """Window x, y and depth, in float64. Meaningless before the near plane."""
        (x, y, z), m = eye.astype(float), self.matrix
        if not self.perspective:
            return m[0, 0] * x + m[0, 3], m[1, 1] * y + m[1, 3], m[2, 2] * z + m[2, 3]
        w = 1 / np.maximum(-z, self.near / 2)
        return m[0, 0] * x * w - m[0, 2], m[1, 1] * y * w - m[1, 2], m[2, 3] * w - m[2, 2]

    def rays(self, x: Array, y: Array) -> tuple[Array, Array]:
        """The eye x and y of window points: at z = -1 in perspective, else at any z."""
        m = self.matrix
        x0, y0 = -m[:2, 2] if self.perspective else m[:2, 3]
        return ((x - x0) / m[0, 0]).astype(np.float32), ((y - y0) / m[1, 1]).astype(np.float32)


def _groups(counts: Array) -> Iterator[slice]:
    """Runs of items whose counts add up to about `_MOST`."""
    ends = np.cumsum(counts, dtype=np.int64)
    if len(ends) and ends[-1]:
        cuts = np.unique(np.searchsorted(ends, np.arange(0, ends[-1], _MOST), "right")).tolist()
        yield from map(slice, cuts, [*cuts[1:], len(counts)])


def _snap(coordinate: Array) -> Array:
    """To 1/256 of a pixel as GPUs do, and moved so that pixel centres are whole numbers."""
    result: Array = np.rint(coordinate * 256) / 256 - 0.5
    return result


def triangles(
    screen: Screen, eye: Array, corners: Array, keep: Array | None
) -> Iterator[Fragments]:
    """Fragments of (3, n) triangles. `keep`, per vertex, is 1 to keep only anticlockwise ones,
    -1 for only clockwise ones and 0 for all."""
    x, y, z = screen.project(eye)
    x, y = _snap(x), _snap(y)
    left, top, right, bottom = screen.scissor
    # A triangle whose corners all lie before the same pixel centre covers none.
    column = np.ceil(x).clip(left, right).astype(np.int16)
    row = np.ceil(y).clip(top, bottom).astype(np.int16)
    behind = -eye[2] < screen.near
    any_behind = behind.any()
    for start in range(0, corners.shape[1], _BLOCK):
        block = corners[:, start : start + _BLOCK].astype(np.intp, order="C")
        (c0, c1, c2), (r0, r1, r2) = column.take(block), row.take(block)
        wanted = ((c0 != c1) | (c0 != c2)) & ((r0 != r1) | (r0 != r2))
        if any_behind:
            hidden = behind.take(block).sum(0)
            wanted &= hidden == 0
            if len(cut := np.flatnonzero((hidden == 1) | (hidden == 2))):
                pieces, source = _clip_near(eye.take(block[:, cut], 1).astype(float), screen.near)
                px, py, pz = screen.project(pieces)
                ids = cut[source]
                sign = None if keep is None else keep[block[0, ids]]
                yield from _fill(screen, _snap(px), _snap(py), pz, ids + start, sign)
        ids = np.flatnonzero(wanted)
        block = block.take(ids, 1)
        sign = None if keep is None else keep.take(block[0])
        yield from _fill(screen, x.take(block), y.take(block), z.take(block), ids + start, sign)


def _clip_near(corners: Array, near: float) -> tuple[Array, Array]:
    """(xyz, 3, n) triangles that cross the near plane, as smaller ones and the source of each."""
    inside = -corners[2] >= near
    one_inside = inside.sum(0) == 1
    odd = (inside == one_inside).argmax(0)  # the corner that is alone on its side
    n = np.arange(len(odd))
    a, b, c = (corners[:, (odd + i) % 3, n] for i in range(3))
    ab, ac = (a + (end - a) * (a[2] + near) / (a[2] - end[2]) for end in (b, c))
    pieces = (a, ab, ac, one_inside), (ab, b, c, ~one_inside), (ab, c, ac, ~one_inside)
    return (
        np.concatenate([np.stack(piece, 1)[..., which] for *piece, which in pieces], 2),
        np.concatenate([n[which] for *_, which in pieces]),
    )


def _fill(
    screen: Screen, x: Array, y: Array, z: Array, ids: Array, sign: Array | None
) -> Iterator[Fragments]:
    """Scan-convert (3, n) triangles: into rows, then each row's span into pixels."""
    left, top, right, bottom = screen.scissor
    dx1, dx2, dy1, dy2 = x[1] - x[0], x[2] - x[0], y[1] - y[0], y[2] - y[0]
    area = dx1 * dy2 - dx2 * dy1  # y runs down, so anticlockwise is negative
    kept = np.flatnonzero(area != 0 if sign is None else (area != 0) & (area * sign <= 0))
    if len(kept) < len(area):
        x, y, z, ids = x.take(kept, 1), y.take(kept, 1), z.take(kept, 1), ids.take(kept)
        dx1, dx2, dy1, dy2, area = (a.take(kept) for a in (dx1, dx2, dy1, dy2, area))
    dz1, dz2 = (z[1] - z[0]) / area, (z[2] - z[0]) / area
    z_per_x, z_per_y = dz1 * dy2 - dz2 * dy1, dz2 * dx1 - dz1 * dx2
    z_origin = z[0] - z_per_x * x[0] - z_per_y * y[0]

    (xa, xb, xc), (ya, yb, yc) = _top_down(x, y)
    first, middle, last = (np.ceil(v).clip(top, bottom).astype(np.intp) for v in (ya, yb, yc))
    # Above the middle corner a row lies between edges ac and ab; below it, between ac and bc.
    for begin, end, x0, y0, x1, y1 in (
        (first, middle, xa, ya, xb, yb),
        (middle, last, xb, yb, xc, yc),
    ):
        heights = end - begin
        for group in _groups(heights):
            t = np.repeat(np.arange(group.start, group.stop), heights[group])
            row = ranges(begin[group], heights[group])
            # Both triangles at an edge compute it alike, from its top, so they leave no gap.
            long = xa.take(t) + (row - ya.take(t)) * (xc - xa).take(t) / (yc - ya).take(t)
            short = x0.take(t) + (row - y0.take(t)) * (x1 - x0).take(t) / (y1 - y0).take(t)
            start = np.ceil(np.minimum(long, short)).clip(left, right).astype(np.intp)
            lengths = np.ceil(np.maximum(long, short)).clip(left, right).astype(np.intp) - start
            slope = z_per_x.take(t)
            row_depth = z_origin.take(t) + z_per_y.take(t) * row + slope * start
            row_pixel, row_id = row * screen.width + start, ids.take(t)
            for spans in _groups(lengths):
                counts = lengths[spans]
                span = np.repeat(np.arange(spans.start, spans.stop), counts)
                step = np.arange(len(span)) - (np.cumsum(counts) - counts).take(span - spans.start)
                depth = row_depth.take(span) + slope.take(span) * step
                yield Fragments(row_pixel.take(span) + step, row_id.take(span), depth)


def _top_down(x: Array, y: Array) -> tuple[list[Array], list[Array]]:
    """Each triangle's corners sorted by y."""
    xs, ys = list(x), list(y)
    for i in 0, 1, 0:
        swap = ys[i] > ys[i + 1]
        xs[i], xs[i + 1] = np.where(swap, xs[i + 1], xs[i]), np.where(swap, xs[i], xs[i + 1])
        ys[i], ys[i + 1] = np.minimum(ys[i], ys[i + 1]), np.maximum(ys[i], ys[i + 1])
    return xs, ys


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


def lines(screen: Screen, eye: Array, ends: Array) -> Iterator[Fragments]:
    """Fragments of (2, n) lines, a pixel wide."""
    for start in range(0, ends.shape[1], _BLOCK):
        a, b, s, t = clipped_ends(screen, eye, ends[:, start : start + _BLOCK])
        p, q = np.array(screen.project(a)), np.array(screen.project(b))
        # Liang-Barsky, which unlike Cohen-Sutherland needs no loop.
        low, high = np.reshape(screen.window, (2, 2, 1))
        way = q[:2] - p[:2]
        way = np.where(way == 0, 1e-30, way)
        to_low, to_high = (low - p[:2]) / way, (high - p[:2]) / way
        enter = np.minimum(to_low, to_high).max(0).clip(0)
        leave = np.maximum(to_low, to_high).min(0).clip(None, 1)
        ids = np.flatnonzero((enter <= leave) & (s != t))
        begin, end = (
            np.floor((p[:2] + share * way)[:, ids].clip(low, high) + 1e-9).astype(np.intp)
            for share in (enter, leave)
        )
        steps = np.abs(end - begin).max(0, initial=0)
        for group in _groups(steps + 1):
            counts = steps[group] + 1
            line = np.repeat(np.arange(group.start, group.stop), counts)
            step, n = ranges(np.zeros_like(counts), counts), np.maximum(steps, 1).take(line)
            x, y = begin.take(line, 1) + (2 * step * (end - begin).take(line, 1) + n) // (2 * n)
            which = ids.take(line)
            near_end, far_end = p.take(which, 1), q.take(which, 1)
            share = share_along(tuple(near_end), tuple(far_end), x + 0.5, y + 0.5)
            depth = near_end[2] + share * (far_end[2] - near_end[2])
            yield from _stamp(screen, x, y, which + start, depth, screen.samples)


def points(screen: Screen, eye: Array, vertices: Array) -> Iterator[Fragments]:
    """Fragments of (1, n) points, as small squares."""
    for start in range(0, vertices.shape[1], _BLOCK):
        block = eye.take(vertices[0, start : start + _BLOCK], 1)
        ids = np.flatnonzero(-block[2] >= screen.near)
        x, y, depth = screen.project(block.take(ids, 1))
        x, y = (np.floor(c.clip(-99, 1e6)).astype(np.intp) for c in (x, y))
        yield from _stamp(screen, x, y, ids + start, depth, POINT_SIZE * screen.samples)


def _stamp(
    screen: Screen, x: Array, y: Array, ids: Array, depth: Array, size: int
) -> Iterator[Fragments]:
    left, top, right, bottom = screen.scissor
    for dy, dx in np.ndindex(size, size):
        column, row = x + (dx - size // 2), y + (dy - size // 2)
        inside = (left <= column) & (column < right) & (top <= row) & (row < bottom)
        yield Fragments((row * screen.width + column)[inside], ids[inside], depth[inside])

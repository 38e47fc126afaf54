"""Triangles into fragments: which pixels each covers, and how deep it is there."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import ranges
from ...transforms import Array

BLOCK = 1 << 15  # primitives at a time
_MOST = 1 << 17  # rows or fragments at a time, which bounds memory and stays in cache


class Coverage(NamedTuple):
    """Pixels (as y * width + x) with the primitive that covers each, and its window depth."""

    pixel: Array
    primitive: Array
    depth: Array

    @classmethod
    def concatenate(cls, parts: list["Coverage"]) -> "Coverage":
        """Return the fragments of one or more parts, end to end."""
        return cls(*map(np.concatenate, zip(*parts)))

    def where(self, which: Array) -> "Coverage":
        """Some of them."""
        return Coverage(*(array[which] for array in self))


class Screen:
    """The way from a batch's eye coordinates, in lengths of `unit`, to a grid of samples."""

    def __init__(
        self,
        render_view: RenderView,
        unit: float,
        samples: int = 1,
        scissor: tuple[int, ...] | None = None,
    ) -> None:
        self.width, self.samples = render_view.size[0] * samples, samples
        self.perspective, self.near = render_view.perspective, render_view.near / unit
        matrix = (
            render_view.viewport_matrix
            @ render_view.projection_matrix
            @ np.diag([unit, unit, unit, 1])
        )
        self.matrix = np.diag([samples, samples, 1, 1]) @ matrix / (unit if self.perspective else 1)
        left, top, width, height = (side * samples for side in render_view.viewport)
        self.window = self.scissor = left, top, left + width, top + height
        if scissor:
            self.scissor = (
                max(scissor[0], left),
                max(scissor[1], top),
                min(scissor[2], left + width),
                min(scissor[3], top + height),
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
        x0, y0 = (-m[:2, 2] if self.perspective else m[:2, 3]).tolist()
        x, y = (x - x0) / float(m[0, 0]), (y - y0) / float(m[1, 1])
        return x.astype(np.float32, copy=False), y.astype(np.float32, copy=False)


def groups(counts: Array) -> Iterator[slice]:
    """Runs of items whose counts add up to about `_MOST`."""
    ends = np.cumsum(counts, dtype=np.int64)
    if len(ends) and ends[-1]:
        cuts = sorted({*ends.searchsorted(np.arange(0, ends[-1], _MOST), "right").tolist()})
        yield from map(slice, cuts, [*cuts[1:], len(counts)])


def _snap(coordinate: Array) -> Array:
    """To 1/256 of a pixel as GPUs do, and moved so that pixel centres are whole numbers."""
    result: Array = np.rint(coordinate * 256) / 256 - 0.5
    return result


def triangles(screen: Screen, eye: Array, corners: Array, keep: Array | None) -> Iterator[Coverage]:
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
    for start in range(0, corners.shape[1], BLOCK):
        block = corners[:, start : start + BLOCK].astype(np.intp, order="C")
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
) -> Iterator[Coverage]:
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
        for group in groups(heights):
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
            for spans in groups(lengths):
                counts = lengths[spans]
                span = np.repeat(np.arange(spans.start, spans.stop), counts)
                step = np.arange(len(span)) - (np.cumsum(counts) - counts).take(span - spans.start)
                depth = row_depth.take(span) + slope.take(span) * step
                yield Coverage(row_pixel.take(span) + step, row_id.take(span), depth)


def _top_down(x: Array, y: Array) -> tuple[list[Array], list[Array]]:
    """Each triangle's corners sorted by y."""
    xs, ys = list(x), list(y)
    for i in 0, 1, 0:
        swap = ys[i] > ys[i + 1]
        xs[i], xs[i + 1] = np.where(swap, xs[i + 1], xs[i]), np.where(swap, xs[i], xs[i + 1])
        ys[i], ys[i + 1] = np.minimum(ys[i], ys[i + 1]), np.maximum(ys[i], ys[i + 1])
    return xs, ys

"""A bounding volume hierarchy over triangles, which many rays go down together."""

from collections.abc import Iterator

import numpy as np

from ...transforms import Array
from .vectors import cross, dot, rows

_LEAF = 2  # triangles
_RAYS = 1 << 12  # at a time, to stay in cache
_MAX_PAIRS = 1 << 18  # of a ray and a box
_SLACK = 1e-6  # of the whole's size


class BVH:
    """A complete binary tree: each box's triangles are halved across its longest side."""

    def __init__(self, corners: Array) -> None:
        """From (n, 3, 3) corners, with n above 0."""
        low, high = corners.min((0, 1)), corners.max((0, 1))
        self.centre, self.size = (low + high) / 2.0, float((high - low).max()) or 1.0
        own = ((corners - self.centre) / self.size).transpose(1, 2, 0)
        self._first, self._sides = rows(own[0].T), [rows((own[i] - own[0]).T) for i in (1, 2)]
        # A ray that starts on a triangle leaves it. Distant things must not widen the allowance.
        self._least = np.minimum(_SLACK, 1e-3 * np.abs(self._sides).max((0, 1)))
        depth = max(int(np.ceil(np.log2(len(corners) / _LEAF))), 0)
        # Some triangles come twice, to fill the leaves.
        order = np.linspace(0, len(corners) - 1, _LEAF << depth).round().astype(np.intp)
        middles = own.mean(0).astype(np.float32)
        for level in range(depth):
            points = middles.take(order, 1).reshape(3, 1 << level, -1)
            along = np.take_along_axis(points, np.ptp(points, axis=2).argmax(0)[None, :, None], 0)[
                0
            ]
            halves = np.argpartition(along, along.shape[1] // 2, 1)
            order = np.take_along_axis(order.reshape(halves.shape), halves, 1).ravel()
        self._leaves = order.reshape(-1, _LEAF)
        ends = (own.min(0) - _SLACK, np.minimum), (own.max(0) + _SLACK, np.maximum)
        lows, highs = (
            [join.reduce(end.astype(np.float32).take(self._leaves.T, 1), 1)] for end, join in ends
        )
        for _ in range(depth):
            lows.append(np.minimum(lows[-1][:, ::2], lows[-1][:, 1::2]))
            highs.append(np.maximum(highs[-1][:, ::2], highs[-1][:, 1::2]))
        self._boxes = [np.vstack(pair) for pair in zip(lows[::-1], highs[::-1])]

    def candidates(self, origin: Array, direction: Array, margin: float) -> Array:
        """The triangles whose boxes one whole line passes within a `margin` of."""
        start, way = self._own(origin[None], direction[None])
        pairs = self._descend(start - 2 * way, way, margin / self.size)
        return np.unique(
            np.concatenate([self._leaves[:0], *(self._leaves[leaf] for _, leaf in pairs)])
        )

    def pairs(self, origins: Array, directions: Array) -> Iterator[tuple[Array, Array]]:
        """For (n, 3) rays of unit length, batches of a ray and a triangle whose leaf it meets."""
        for first in range(0, len(origins), _RAYS):
            run = slice(first, first + _RAYS)
            start, way = rows((origins[run] - self.centre) / self.size), rows(directions[run])
            for ray, leaf in self._descend(_closer(start, way), way, 0):
                yield first + ray.repeat(_LEAF), self._leaves[leaf].ravel()

    def nearest(
        self, origins: Array, directions: Array, near: Array, far: Array
    ) -> tuple[Array, Array, Array]:
        """For (n, 3) rays of unit length: distances or inf, triangles, and (2, n) weights.

        Only hits from `near` to `far` along each ray count.
        """
        count = len(origins)
        distance, triangle, weights = (
            np.full(count, np.inf),
            np.zeros(count, np.intp),
            np.zeros((2, count)),
        )
        with np.errstate(all="ignore"):
            for first in range(0, count, _RAYS):
                run = slice(first, first + _RAYS)
                start, way = rows((origins[run] - self.centre) / self.size), rows(directions[run])
                for ray, leaf in self._descend(_closer(start, way), way, 0):
                    ray, ids = ray.repeat(_LEAF), self._leaves[leaf].ravel()
                    corner, a, b = (table.take(ids, 1) for table in (self._first, *self._sides))
                    t, u, v = meet(start.take(ray, 1) - corner, way.take(ray, 1), a, b)
                    hit = np.flatnonzero(
                        (np.minimum(u, v) >= -1e-9)
                        & (u + v <= 1 + 1e-9)
                        & (t > self._least.take(ids))
                    )
                    along, own = self.size * t[hit], first + ray[hit]
                    hit = hit[(near[own] <= along) & (along <= far[own])]
                    np.minimum.at(distance[run], ray[hit], t[hit])
                    hit = hit[t[hit] == distance[run][ray[hit]]]
                    triangle[run][ray[hit]], weights[:, first + ray[hit]] = (
                        ids[hit],
                        (u[hit], v[hit]),
                    )
        return distance * self.size, triangle, weights

    def _own(self, origins: Array, directions: Array) -> tuple[Array, Array]:
        """Each line's point that is nearest to the middle, and its unit direction."""
        start, way = rows((origins - self.centre) / self.size), rows(directions)
        way = way / np.sqrt(dot(way, way))
        return start - way * dot(start, way), way

    def _descend(self, start: Array, way: Array, margin: float) -> Iterator[tuple[Array, Array]]:
        """Pairs of a ray and a leaf whose box it meets."""
        rays = np.vstack([start, 1 / np.where(np.abs(way) < 1e-20, 1e-20, way)]).astype(np.float32)
        waiting = [(0, np.arange(rays.shape[1]), np.zeros(rays.shape[1], np.intp))]
        while waiting:
            level, ray, box = waiting.pop()
            if len(ray) > _MAX_PAIRS:
                waiting += zip((level, level), np.array_split(ray, 2), np.array_split(box, 2))
                continue
            enter, leave = np.float32(0), np.float32(np.inf)
            for axis in range(3):
                origin, rate = rays[axis].take(ray), rays[3 + axis].take(ray)
                low, high = (self._boxes[level][axis + i].take(box) for i in (0, 3))
                if margin:
                    low, high = low - np.float32(margin), high + np.float32(margin)
                a, b = (low - origin) * rate, (high - origin) * rate
                enter, leave = (
                    np.maximum(enter, np.minimum(a, b)),
                    np.minimum(leave, np.maximum(a, b)),
                )
            met = np.flatnonzero(enter <= leave)
            ray, box = ray.take(met), box.take(met)
            if level + 1 == len(self._boxes):
                yield ray, box
            elif len(ray):
                waiting.append((level + 1, np.tile(ray, 2), np.concatenate([2 * box, 2 * box + 1])))


def _closer(start: Array, way: Array) -> Array:
    """Far origins moved along their rays to just outside the whole, where float32 is enough."""
    result: Array = start + way * np.maximum(-dot(start, way) - 1, 0)
    return result


def meet(offset: Array, way: Array, a: Array, b: Array) -> tuple[Array, Array, Array]:
    """Möller and Trumbore's distance and two weights, for rays and the planes of triangles.

    `a` and `b` are two sides from one corner, and `offset` leads from there to the ray's start.
    """
    across, turned = cross(way, b), cross(offset, a)
    scale = 1 / dot(a, across)
    return dot(b, turned) * scale, dot(offset, across) * scale, dot(way, turned) * scale

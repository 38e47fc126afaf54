"""A bounding volume hierarchy over triangles, which many rays traverse together."""

from collections.abc import Iterator

import numpy as np

from ...transforms import Array
from .vectors import cross, dot, transpose_contiguous

_TRIANGLES_PER_LEAF = 2
_RAYS_PER_BATCH = 1 << 12  # The arrays of a batch fit in the processor's cache.
_MAX_RAY_BOX_PAIRS = 1 << 18  # A longer list is halved before it is tested, to limit memory.
_EPSILON = 1e-6  # In normalised space, boxes are padded by this, and nearer hits are ignored.
_MAX_RELATIVE_EPSILON = 1e-3  # The ignored distance is at most this fraction of a triangle's size.
_BARYCENTRIC_EPSILON = 1e-9  # It keeps rays from slipping between two triangles.
_MIN_DIRECTION = 1e-20  # A smaller component is replaced by this, to avoid dividing by zero.


class BVH:
    """A complete binary tree of axis-aligned boxes around triangles.

    Each box's triangles are split at their median, across the longest side of their centroids'
    bounds. Box `i` of one level has the children `2 * i` and `2 * i + 1` in the next.

    The tree is stored in normalised space, where the mesh is centred on the origin and its longest
    side is 1. The public methods take and return coordinates in the mesh's space.
    """

    def __init__(self, corners: Array) -> None:
        """Build the tree from the (n, 3, 3) corners of at least one triangle."""
        low = corners.min((0, 1))
        high = corners.max((0, 1))
        self.centre = (low + high) / 2.0
        self.size = float((high - low).max()) or 1.0

        # The axes of this array are the corner, the coordinate and the triangle.
        normalised = ((corners - self.centre) / self.size).transpose(1, 2, 0)
        self._first_corners = transpose_contiguous(normalised[0].T)
        self._edges = [transpose_contiguous((normalised[i] - normalised[0]).T) for i in (1, 2)]

        # A ray that starts on a triangle must not hit it. The allowance is limited by the
        # triangle's size, so that distant parts of the mesh cannot widen it.
        triangle_sizes = np.abs(self._edges).max((0, 1))
        self._min_distances = np.minimum(_EPSILON, _MAX_RELATIVE_EPSILON * triangle_sizes)

        depth = max(int(np.ceil(np.log2(len(corners) / _TRIANGLES_PER_LEAF))), 0)
        self._leaves = _sort_into_leaves(normalised.mean(0).astype(np.float32), depth)
        self._boxes = _boxes_by_level(normalised, self._leaves, depth)

    def candidates(self, origin: Array, direction: Array, margin: float) -> Array:
        """Return the triangles whose leaf boxes come within `margin` of one infinite line."""
        start, direction = self._normalised_rays(origin[None], direction[None])
        direction = direction / np.sqrt(dot(direction, direction))
        nearest_to_centre = start - direction * dot(start, direction)
        behind_mesh = nearest_to_centre - 2 * direction  # The mesh is within 1 of the origin.

        batches = self._traverse(behind_mesh, direction, margin / self.size)
        triangles = [self._leaves[leaf_ids] for _, leaf_ids in batches]
        no_triangles = self._leaves[:0]
        return np.unique(np.concatenate([no_triangles, *triangles]))

    def pairs(self, origins: Array, directions: Array) -> Iterator[tuple[Array, Array]]:
        """Yield batches of ray indices and triangle indices, as pairs that may intersect.

        A ray is paired with each triangle of each leaf whose box it hits.
        `origins` and `directions` are (n, 3), and the directions have unit length.
        """
        for first_ray in range(0, len(origins), _RAYS_PER_BATCH):
            batch = slice(first_ray, first_ray + _RAYS_PER_BATCH)
            start, direction = self._normalised_rays(origins[batch], directions[batch])
            for ray_ids, triangle_ids in self._ray_triangle_pairs(start, direction):
                yield first_ray + ray_ids, triangle_ids

    def nearest(
        self, origins: Array, directions: Array, near: Array, far: Array
    ) -> tuple[Array, Array, Array]:
        """Find each ray's closest hit between the (n,) distances `near` and `far`.

        `origins` and `directions` are (n, 3), and the directions have unit length. Returns the (n,)
        distances, which are inf for a miss; the (n,) triangle indices; and the (2, n) barycentric
        weights of each triangle's second and third corners.
        """
        ray_count = len(origins)
        distances = np.full(ray_count, np.inf)
        triangles = np.zeros(ray_count, np.intp)
        weights = np.zeros((2, ray_count))

        with np.errstate(all="ignore"):
            for first_ray in range(0, ray_count, _RAYS_PER_BATCH):
                batch = slice(first_ray, first_ray + _RAYS_PER_BATCH)
                start, direction = self._normalised_rays(origins[batch], directions[batch])
                for ray_ids, triangle_ids in self._ray_triangle_pairs(start, direction):
                    hits, t, u, v = self._intersect(start, direction, ray_ids, triangle_ids)

                    hit_distances = self.size * t[hits]
                    hit_rays = first_ray + ray_ids[hits]
                    in_range = (near[hit_rays] <= hit_distances) & (hit_distances <= far[hit_rays])
                    hits = hits[in_range]

                    # `batch` is a slice, so these writes reach the whole arrays through views.
                    np.minimum.at(distances[batch], ray_ids[hits], t[hits])
                    closest = hits[t[hits] == distances[batch][ray_ids[hits]]]
                    triangles[batch][ray_ids[closest]] = triangle_ids[closest]
                    weights[:, first_ray + ray_ids[closest]] = u[closest], v[closest]
        return distances * self.size, triangles, weights

    def _normalised_rays(self, origins: Array, directions: Array) -> tuple[Array, Array]:
        """Convert (n, 3) rays in the mesh's space to (3, n) rays in normalised space."""
        start = transpose_contiguous((origins - self.centre) / self.size)
        return start, transpose_contiguous(directions)

    def _ray_triangle_pairs(self, start: Array, direction: Array) -> Iterator[tuple[Array, Array]]:
        """Yield batches of ray indices and triangle indices, for (3, n) normalised rays."""
        near_start = _advance_to_mesh(start, direction)
        for ray_ids, leaf_ids in self._traverse(near_start, direction, margin=0):
            yield ray_ids.repeat(_TRIANGLES_PER_LEAF), self._leaves[leaf_ids].ravel()

    def _intersect(
        self, start: Array, direction: Array, ray_ids: Array, triangle_ids: Array
    ) -> tuple[Array, Array, Array, Array]:
        """Test pairs of a ray and a triangle. Return which pairs hit, and every pair's t, u, v."""
        corner = self._first_corners.take(triangle_ids, 1)
        edge1 = self._edges[0].take(triangle_ids, 1)
        edge2 = self._edges[1].take(triangle_ids, 1)
        t, u, v = intersect_triangles(
            start.take(ray_ids, 1) - corner, direction.take(ray_ids, 1), edge1, edge2
        )
        hits = np.flatnonzero(
            (np.minimum(u, v) >= -_BARYCENTRIC_EPSILON)
            & (u + v <= 1 + _BARYCENTRIC_EPSILON)
            & (t > self._min_distances.take(triangle_ids))
        )
        return hits, t, u, v

    def _traverse(
        self, start: Array, direction: Array, margin: float
    ) -> Iterator[tuple[Array, Array]]:
        """Yield batches of ray indices and leaf indices, where the ray hits the leaf's box.

        The rays are (3, n) and in normalised space. Every box is widened by `margin`.
        """
        nonzero_direction = np.where(np.abs(direction) < _MIN_DIRECTION, _MIN_DIRECTION, direction)
        rays = np.vstack([start, 1 / nonzero_direction]).astype(np.float32)
        ray_count = rays.shape[1]

        # An entry of the stack is a level of the tree, and the rays and boxes to test pairwise.
        stack = [(0, np.arange(ray_count), np.zeros(ray_count, np.intp))]
        while stack:
            level, ray_ids, box_ids = stack.pop()
            if len(ray_ids) > _MAX_RAY_BOX_PAIRS:
                for half in zip(np.array_split(ray_ids, 2), np.array_split(box_ids, 2)):
                    stack.append((level, *half))
                continue

            # This is the slab test: a ray is in a box while it is between all three pairs of sides.
            boxes = self._boxes[level]
            t_enter = np.float32(0)
            t_leave = np.float32(np.inf)
            for axis in range(3):
                origin = rays[axis].take(ray_ids)
                inverse_direction = rays[3 + axis].take(ray_ids)
                low = boxes[axis].take(box_ids)
                high = boxes[3 + axis].take(box_ids)
                if margin:
                    low = low - np.float32(margin)
                    high = high + np.float32(margin)
                t_low = (low - origin) * inverse_direction
                t_high = (high - origin) * inverse_direction
                t_enter = np.maximum(t_enter, np.minimum(t_low, t_high))
                t_leave = np.minimum(t_leave, np.maximum(t_low, t_high))

            hits = np.flatnonzero(t_enter <= t_leave)
            ray_ids = ray_ids.take(hits)
            box_ids = box_ids.take(hits)
            if level + 1 == len(self._boxes):
                yield ray_ids, box_ids
            elif len(ray_ids):
                children = np.concatenate([2 * box_ids, 2 * box_ids + 1])
                stack.append((level + 1, np.tile(ray_ids, 2), children))


def _sort_into_leaves(centroids: Array, depth: int) -> Array:
    """Return the triangle indices of each leaf, a row for each, from (3, n) centroids."""
    # Some triangles are listed twice, to fill all the leaves.
    slot_count = _TRIANGLES_PER_LEAF << depth
    order = np.linspace(0, centroids.shape[1] - 1, slot_count).round().astype(np.intp)

    for level in range(depth):
        by_box = centroids.take(order, 1).reshape(3, 1 << level, -1)
        longest_axes = np.ptp(by_box, axis=2).argmax(0)
        coordinates = np.take_along_axis(by_box, longest_axes[None, :, None], 0)[0]
        partition = np.argpartition(coordinates, coordinates.shape[1] // 2, 1)
        order = np.take_along_axis(order.reshape(partition.shape), partition, 1).ravel()
    return order.reshape(-1, _TRIANGLES_PER_LEAF)


def _boxes_by_level(corners: Array, leaves: Array, depth: int) -> list[Array]:
    """Return the boxes of each level, root first, from (3, 3, n) corners.

    A level's boxes are a (6, 2**level) array: the low x, y and z, and then the high x, y and z.
    """
    low = (corners.min(0) - _EPSILON).astype(np.float32).take(leaves.T, 1).min(1)
    high = (corners.max(0) + _EPSILON).astype(np.float32).take(leaves.T, 1).max(1)
    levels = [np.vstack([low, high])]
    for _ in range(depth):
        low = np.minimum(low[:, ::2], low[:, 1::2])
        high = np.maximum(high[:, ::2], high[:, 1::2])
        levels.append(np.vstack([low, high]))
    return levels[::-1]


def _advance_to_mesh(start: Array, direction: Array) -> Array:
    """Move distant origins along their rays to just outside the mesh, where float32 suffices."""
    advanced: Array = start + direction * np.maximum(-dot(start, direction) - 1, 0)
    return advanced


def intersect_triangles(
    offset: Array, direction: Array, edge1: Array, edge2: Array
) -> tuple[Array, Array, Array]:
    """Intersect rays with the planes of triangles, by the Möller-Trumbore algorithm.

    All four arrays are (3, n). The edges lead from a triangle's first corner to its other two, and
    `offset` leads from that corner to the ray's origin. Returns the distance t along each ray, and
    the barycentric weights u and v of the second and third corners.
    """
    p = cross(direction, edge2)
    q = cross(offset, edge1)
    inverse_determinant = 1 / dot(edge1, p)
    t = dot(edge2, q) * inverse_determinant
    u = dot(offset, p) * inverse_determinant
    v = dot(direction, q) * inverse_determinant
    return t, u, v

"""The face, triangle, strip, fan, quad, line and point sets."""

import numpy as np

from ...geometry.vectors import ranges
from ...transforms import Array
from .document import Element
from .polygons import Polygons, coordinates, crease_angle, runs

_COUNT_FIELDS = {
    "TriangleStripSet": "stripCount",
    "TriangleFanSet": "fanCount",
    "LineSet": "vertexCount",
}
_FIXED_SIZES = {"TriangleSet": 3, "QuadSet": 4, "PointSet": 1}
SETS = (
    "IndexedFaceSet",
    "IndexedLineSet",
    *_COUNT_FIELDS,
    *_FIXED_SIZES,
    *("IndexedTriangleSet", "IndexedQuadSet", "IndexedTriangleStripSet", "IndexedTriangleFanSet"),
)


def read_set(node: Element) -> Polygons:
    """The polygons of any of the `SETS`."""
    positions = coordinates(node)
    if not len(positions):
        return Polygons(positions, np.empty(0, int), np.empty(0, int))
    if node.type in ("IndexedFaceSet", "IndexedLineSet"):
        polygons = Polygons(positions, *runs(node.integers("coordIndex")))
        polygons.kind = "lines" if node.type == "IndexedLineSet" else "triangles"
        polygons.indices = {p: node.integers(f"{p}Index") for p in ("color", "normal", "texCoord")}
        polygons.crease_angle, polygons.convex = crease_angle(node), node.flag("convex", True)
        return polygons

    plain = node.type.removeprefix("Indexed")
    if plain != node.type:
        corners, sizes = runs(node.integers("index"))
    elif plain in _COUNT_FIELDS:
        sizes = node.integers(_COUNT_FIELDS[plain])
        if not 0 <= sizes.min(initial=0) <= sizes.sum(dtype=float) <= len(positions):
            raise node.fail(f"{_COUNT_FIELDS[plain]} does not fit the {len(positions)} points")
        corners = np.arange(sizes.sum())
    else:
        corners = np.arange(len(positions))
    if size := _FIXED_SIZES.get(plain):
        sizes = np.full(len(corners) // size, size)
        corners = corners[: size * len(sizes)]

    polygons = Polygons(positions, corners, sizes, convex=plain != "QuadSet")
    polygons.kind = {"LineSet": "lines", "PointSet": "points"}.get(plain, "triangles")
    polygons.crease_angle = 180 if node.flag("normalPerVertex", True) else 0
    if plain in ("TriangleStripSet", "TriangleFanSet"):
        places = _strips(sizes) if plain == "TriangleStripSet" else _fans(sizes)
        polygons.corners, polygons.sizes = corners[places].ravel(), np.full(len(places), 3)
        polygons.faces = np.repeat(np.arange(len(sizes)), np.maximum(sizes - 2, 0))
    return polygons


def _steps(sizes: Array) -> tuple[Array, Array]:
    """For each triangle, where its run starts and its number within the run."""
    counts = np.maximum(sizes - 2, 0)
    return np.repeat(np.cumsum(sizes) - sizes, counts), ranges(np.zeros_like(counts), counts)


def _strips(sizes: Array) -> Array:
    start, step = _steps(sizes)
    odd = step % 2
    return np.column_stack([start + step + odd, start + step + 1 - odd, start + step + 2])


def _fans(sizes: Array) -> Array:
    start, step = _steps(sizes)
    return np.column_stack([start, start + step + 1, start + step + 2])

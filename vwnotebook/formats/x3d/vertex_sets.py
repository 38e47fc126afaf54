"""The face, triangle, strip, fan, quad, line and point sets."""

import numpy as np

from ...geometry.algorithms.triangulation import fan_triangles, runs, strip_triangles
from .document import Element
from .polygons import Polygons, coordinates, crease_angle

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
        corners, sizes = np.arange(sizes.sum()), sizes.astype(np.intp)
    else:
        corners = np.arange(len(positions))
    node.work(len(corners))
    if size := _FIXED_SIZES.get(plain):
        sizes = np.full(len(corners) // size, size)
        corners = corners[: size * len(sizes)]

    polygons = Polygons(positions, corners, sizes, convex=plain != "QuadSet")
    polygons.kind = {"LineSet": "lines", "PointSet": "points"}.get(plain, "triangles")
    polygons.crease_angle = 180 if node.flag("normalPerVertex", True) else 0
    if plain in ("TriangleStripSet", "TriangleFanSet"):
        cut = strip_triangles if plain == "TriangleStripSet" else fan_triangles
        places, polygons.faces = cut(sizes)
        polygons.corners, polygons.sizes = corners[places].ravel(), np.full(len(places), 3)
    return polygons

"""The reading of X3D's face, triangle, strip, fan, quad, line and point sets."""

import numpy as np

from ...geometry.algorithms.triangulation import fan_triangles, split_index_list, strip_triangles
from ...transforms import Array
from .document import X3dNode
from .polygons import Polygons, read_crease_angle, read_positions

# These sets have a field that gives the number of vertices in each strip, fan or polyline.
_COUNT_FIELDS = {
    "TriangleStripSet": "stripCount",
    "TriangleFanSet": "fanCount",
    "LineSet": "vertexCount",
}
# In these sets, every primitive has the same number of vertices.
_FIXED_SIZES = {"TriangleSet": 3, "QuadSet": 4, "PointSet": 1}
VERTEX_SET_TYPES = (
    *_COUNT_FIELDS,
    *_FIXED_SIZES,
    "IndexedFaceSet",
    "IndexedLineSet",
    "IndexedQuadSet",
    "IndexedTriangleFanSet",
    "IndexedTriangleSet",
    "IndexedTriangleStripSet",
)
_TOPOLOGIES = {"LineSet": "lines", "PointSet": "points"}  # All the others make triangles.
_TRIANGULATORS = {"TriangleStripSet": strip_triangles, "TriangleFanSet": fan_triangles}


def read_vertex_set(node: X3dNode) -> Polygons:
    """Return the polygons, polylines or points of a node of any of the `VERTEX_SET_TYPES`."""
    positions = read_positions(node)
    if not len(positions):
        return Polygons.empty()
    if node.type in ("IndexedFaceSet", "IndexedLineSet"):
        return _read_with_coord_index(node, positions)

    base_type = node.type.removeprefix("Indexed")
    corners, sizes = _read_corners(node, base_type, len(positions))
    face_ids = None
    if base_type in _TRIANGULATORS:
        # A whole strip or fan counts as one face, for colours and normals that are per face.
        triangles, face_ids = _TRIANGULATORS[base_type](sizes)
        corners = corners[triangles].ravel()
        sizes = np.full(len(triangles), 3)
    return Polygons(
        positions,
        corners,
        sizes,
        topology=_TOPOLOGIES.get(base_type, "triangles"),
        face_ids=face_ids,
        crease_angle=180 if node.read_bool("normalPerVertex", default=True) else 0,
        is_convex=base_type != "QuadSet",
    )


def _read_with_coord_index(node: X3dNode, positions: Array) -> Polygons:
    """Read an IndexedFaceSet or an IndexedLineSet, whose attributes may have their own indices."""
    corners, sizes = split_index_list(node.read_integers("coordIndex"))
    return Polygons(
        positions,
        corners,
        sizes,
        topology="lines" if node.type == "IndexedLineSet" else "triangles",
        attribute_indices={
            field: node.read_integers(f"{field}Index") for field in ("color", "normal", "texCoord")
        },
        crease_angle=read_crease_angle(node),
        is_convex=node.read_bool("convex", default=True),
    )


def _read_corners(node: X3dNode, base_type: str, point_count: int) -> tuple[Array, Array]:
    """Return the point index of each corner, and the number of corners in each primitive."""
    if node.type.startswith("Indexed"):
        corners, sizes = split_index_list(node.read_integers("index"))
    elif base_type in _COUNT_FIELDS:
        field = _COUNT_FIELDS[base_type]
        counts = node.read_integers(field)
        if counts.min(initial=0) < 0 or counts.sum(dtype=float) > point_count:
            raise node.error(f"{field} does not fit the {point_count} points")
        corners = np.arange(counts.sum())
        sizes = counts.astype(np.intp)
    else:  # The set is one of the `_FIXED_SIZES`, which gives `sizes` below.
        corners = np.arange(point_count)
    node.count_toward_work_limit(len(corners))

    if size := _FIXED_SIZES.get(base_type):
        sizes = np.full(len(corners) // size, size)
        corners = corners[: size * len(sizes)]
    return corners, sizes

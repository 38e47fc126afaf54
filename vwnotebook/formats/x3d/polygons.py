"""The steps from polygons to a mesh, which all of X3D's vertex-based geometry nodes share.

A corner is one use of a point by a polygon or a polyline.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from ...geometry.algorithms.triangulation import polyline_segments, triangulate
from ...transforms import Array
from .. import limits
from ..assembly import AssembledMesh, Attribute, IndexedGeometry, compact_rows
from ..errors import limit_error
from .bindings import FieldBindings
from .document import ANGLE, LENGTH, X3dNode
from .textures import texture_coordinate_sets


@dataclass
class Polygons:
    """A geometry node's polygons, polylines or points, before they are tessellated."""

    positions: Array
    corners: Array
    """The index into `positions` of each corner, polygon after polygon."""
    sizes: Array
    """The number of corners in each polygon."""
    topology: str = "triangles"
    """What the polygons are drawn as: "triangles", "lines" or "points"."""
    face_ids: Array | None = None
    """For per-face attributes, the strip or fan that each triangle is from, if there are any."""
    crease_angle: float = 0
    """The crease angle, in degrees."""
    is_convex: bool = True
    default_uvs: Attribute | None = None
    """The texture coordinates to use if the node has none."""
    attribute_indices: dict[str, Array] = field(default_factory=dict)
    """The colorIndex, normalIndex and texCoordIndex, by the name of the field that they index."""

    @classmethod
    def empty(cls) -> "Polygons":
        """Return geometry with no points and no polygons."""
        return cls(np.empty((0, 3)), np.empty(0, int), np.empty(0, int))


def coordinate_node(geometry: X3dNode) -> X3dNode | None:
    """Return the node in a geometry's `coord` field."""
    return geometry.child("coord", ("Coordinate", "CoordinateDouble"))


def normal_node(geometry: X3dNode) -> X3dNode | None:
    """Return the node in a geometry's `normal` field."""
    return geometry.child("normal", ("Normal",))


def color_node(geometry: X3dNode) -> X3dNode | None:
    """Return the node in a geometry's `color` field."""
    return geometry.child("color", ("Color", "ColorRGBA"))


def read_positions(geometry: X3dNode) -> Array:
    """Return the (n, 3) points of a geometry's Coordinate node."""
    coordinates = coordinate_node(geometry)
    if coordinates is None:
        return np.empty((0, 3))
    return coordinates.read_shared_array("point", width=3, unit=LENGTH, strict=True)


def read_crease_angle(geometry: X3dNode) -> float:
    """Return a geometry's creaseAngle in degrees, from 0 to 180."""
    return min(max(math.degrees(geometry.read_float("creaseAngle", default=0, unit=ANGLE)), 0), 180)


def check_generated_positions(geometry: X3dNode, positions: Array) -> None:
    """Raise a LoadError if a position that was computed from a node's fields is out of range."""
    if not np.abs(positions).max(initial=0) <= limits.MAX_COORDINATE:  # This is true of NaN too.
        raise geometry.error("a coordinate comes out too large")


def build_mesh(
    node: X3dNode, polygons: Polygons, bindings: FieldBindings, *, is_textured: bool
) -> AssembledMesh:
    """Return the mesh of a node's polygons, with its colours, normals and texture coordinates.

    If `is_textured`, a node with no texture coordinates gets the standard's default ones. This
    overwrites `polygons.corners`, so `polygons` cannot be used again.
    """
    return _MeshBuilder(node, polygons, bindings).build(is_textured=is_textured)


class _MeshBuilder:
    """A builder that cuts one node's polygons into primitives, and attaches its attributes."""

    def __init__(self, node: X3dNode, polygons: Polygons, bindings: FieldBindings) -> None:
        self._node = node
        self._polygons = polygons
        self._bindings = bindings
        if problem := _describe_bad_index(polygons.corners, polygons.positions, "point"):
            raise node.error(problem)
        # Many geometries may share one large Coordinate, and each use only a few of its points.
        self._used_points, corners = compact_rows(
            len(polygons.positions), polygons.corners.astype(np.int32)
        )
        polygons.corners = corners  # This frees the 64-bit indices, which may be large.
        positions = polygons.positions[self._used_points]

        self._primitives, polygon_ids = self._tessellate(positions, corners)
        self._face_ids = polygon_ids
        if polygons.face_ids is not None:
            self._face_ids = polygons.face_ids[polygon_ids]
        self._geometry = IndexedGeometry(
            positions,
            corners[self._primitives].ravel(),
            crease_angle=polygons.crease_angle,
            polygon=polygon_ids,
        )
        # The attribute "triangles", "lines" or "points" holds the number of those primitives.
        setattr(self._geometry, polygons.topology, len(self._primitives))

    def build(self, *, is_textured: bool) -> AssembledMesh:
        """Assemble the mesh, and bind it to the node's Coordinate and Normal if those move."""
        node = self._node
        if colors := color_node(node):
            width = 4 if colors.type == "ColorRGBA" else 3
            self._add_attribute(
                colors.read_shared_array("color", width), node_field="color", mesh_field="colors"
            )
        self._add_normals()
        if self._polygons.topology == "triangles":
            self._add_uvs(is_textured=is_textured)
            # Normals that were computed now would not follow animated points.
            if not self._bindings.is_animated(coordinate_node(node)):
                self._geometry.smooth_across_seams()

        vertex_points: list[Array] = []  # Assembly appends the index of each vertex's point.
        (assembled,) = node.document.context.assemble(self._geometry, sources=vertex_points)
        self._bind_animated_points(assembled, vertex_points[0])
        self._bind_animated_normals(assembled)
        return assembled

    def _tessellate(self, positions: Array, corners: Array) -> tuple[Array, Array]:
        """Return the primitives as indices of corners, and the polygon that each comes from.

        Triangles are (n, 3), segments are (n, 2) and points are (n,).
        """
        node = self._node
        polygons = self._polygons
        if polygons.topology == "points":
            points = np.arange(len(corners))
            return points, points  # Each point counts as a polygon by itself.
        if polygons.topology == "lines":
            return polyline_segments(polygons.sizes)

        if polygons.sizes.max(initial=0) > limits.MAX_POLYGON_CORNERS:
            path = node.document.path
            raise limit_error(path, limits.MAX_POLYGON_CORNERS, "corners in a face", node.location)
        triangles, polygon_ids = triangulate(
            positions, corners, polygons.sizes, convex=polygons.is_convex
        )
        if not node.read_bool("ccw", default=True):
            triangles = triangles[:, ::-1]
        return triangles, polygon_ids

    def _add_normals(self) -> None:
        """Attach the vectors of the node's Normal, if it has one."""
        normals = normal_node(self._node)
        if normals is None:
            return
        vectors = normals.read_shared_array("vector", width=3)
        if self._bindings.is_animated(normals):
            # Assembly splits and reorders vertices. Each vector's index goes through in its place,
            # so that `_bind_animated_normals` can see which vector each vertex ended up with.
            vectors = np.arange(len(vectors)).repeat(3).reshape(-1, 3)
        self._add_attribute(vectors, node_field="normal", mesh_field="normals")

    def _add_uvs(self, *, is_textured: bool) -> None:
        """Attach up to two sets of texture coordinates, or default ones if a texture needs them."""
        geometry = self._geometry
        for name, coordinates in zip(("uvs", "uvs2"), texture_coordinate_sets(self._node)):
            self._add_attribute(
                coordinates.read_shared_array("point", width=2),
                node_field="texCoord",
                mesh_field=name,
            )
        if not is_textured or not len(geometry.positions) or "uvs" in geometry.attributes:
            return
        default_uvs = self._polygons.default_uvs
        if default_uvs is None:
            default_uvs = Attribute(_bounding_box_uvs(geometry.positions))
        uvs, indices = default_uvs
        if indices is not None:
            indices = indices[self._primitives].ravel()
        geometry.attributes["uvs"] = Attribute(uvs, indices)

    def _add_attribute(self, values: Array, *, node_field: str, mesh_field: str) -> None:
        """Attach a node field's values as a field of the mesh, or note why they do not fit."""
        if not len(values):
            return
        indices = self._attribute_indices(node_field)
        if indices is None:
            self._node.note(f"{node_field}Index is too short, so the {mesh_field} were left out")
            return
        if problem := _describe_bad_index(indices, values, node_field):
            self._node.note(f"{problem}, so the {mesh_field} were left out")
            return

        used_values, indices = compact_rows(len(values), indices)
        values = values[used_values]
        if mesh_field == "colors":
            values = values.clip(0, 1)
        corners = self._geometry.corners
        if indices is corners or np.array_equal(indices, corners):
            # There is one value for each point, so the attribute needs no indices.
            self._geometry.attributes[mesh_field] = Attribute(values)
        else:
            self._geometry.attributes[mesh_field] = Attribute(values, indices.astype(np.int32))

    def _attribute_indices(self, node_field: str) -> Array | None:
        """Return the index into a field's values for each vertex of each primitive, flattened.

        The result is None if the node has an index field for these values that is too short.
        """
        polygons = self._polygons
        explicit = polygons.attribute_indices.get(node_field, np.empty(0, int))
        explicit = explicit[explicit >= 0]  # This drops the -1 that ends each polygon.
        is_per_face = polygons.topology != "points" and not self._node.read_bool(
            f"{node_field}PerVertex", True
        )
        if is_per_face:
            if 0 < len(explicit) <= self._face_ids.max(initial=-1):
                return None
            per_primitive = explicit[self._face_ids] if len(explicit) else self._face_ids
            return np.repeat(per_primitive, self._primitives.shape[1])

        if not len(explicit):
            return self._to_file_indices(self._geometry.corners)
        if len(explicit) < len(polygons.corners):
            return None
        indices: Array = explicit[self._primitives].ravel()
        return indices

    def _to_file_indices(self, indices: Array) -> Array:
        """Convert indices among the used points to indices among all the Coordinate's points."""
        if isinstance(self._used_points, slice):  # All the points were kept.
            return indices
        file_indices: Array = self._used_points[indices]
        return file_indices

    def _bind_animated_points(self, assembled: AssembledMesh, vertex_points: Array) -> None:
        """Make the mesh follow an animated Coordinate. `vertex_points` has each vertex's point."""
        coordinates = coordinate_node(self._node)
        if coordinates is None or not self._bindings.is_animated(coordinates):
            return
        indices = self._to_file_indices(vertex_points)
        # A mesh that is far from the origin has been recentred, and its keys must be too.
        offset = assembled.shape_fields.get("local_matrix", np.eye(4))[:3, 3]
        self._bindings.bind_field(
            coordinates,
            "point",
            assembled.mesh,
            "positions",
            convert=lambda keys: keys[:, indices] - offset,
        )

    def _bind_animated_normals(self, assembled: AssembledMesh) -> None:
        """Make the mesh follow an animated Normal, and replace the indices from `_add_normals`."""
        normals = normal_node(self._node)
        mesh = assembled.mesh
        if normals is None or not self._bindings.is_animated(normals) or mesh.normals is None:
            return
        indices = mesh.normals[:, 0].astype(np.intp)
        mesh.normals = normals.read_shared_array("vector", width=3)[indices]
        self._bindings.bind_field(
            normals, "vector", mesh, "normals", convert=lambda keys: keys[:, indices]
        )


def _describe_bad_index(indices: Array, values: Array, noun: str) -> str | None:
    """Return a message if an index is past the end of `values`, or else None."""
    largest = indices.max(initial=-1)
    if largest < len(values):
        return None
    return f"there is no {noun} {largest}: there are {len(values)}, counted from 0"


def _bounding_box_uvs(positions: Array) -> Array:
    """Return the standard's default uvs: s along the box's longest side, and t along the next."""
    size = np.ptp(positions, axis=0)
    longest_axes = np.argsort(-size, kind="stable")[:2]
    uvs: Array = (positions - positions.min(0))[:, longest_axes] / (size.max() or 1)
    return uvs

"""What X3D's vertex-based geometry nodes have in common: from their fields to a mesh."""

import math
from dataclasses import dataclass, field

import numpy as np

from ...geometry.algorithms.triangulation import polyline_segments, triangulate
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, Piece, Tables, used_rows
from ..errors import over_limit
from .animation import Motion
from .document import ANGLE, LENGTH, Element
from .textures import coordinate_sets

COORDINATES = ("Coordinate", "CoordinateDouble")


@dataclass
class Polygons:
    """Faces, polylines or points: runs of `sizes` corners, which index `positions`."""

    positions: Array
    corners: Array
    sizes: Array
    kind: str = "triangles"
    faces: Array | None = None  # the face that each run counts as, if not simply its number
    crease_angle: float = 0
    convex: bool = True
    uvs: Attribute | None = None  # for when the node gives none
    # Per corner, from colorIndex and the like, which only the indexed sets have.
    indices: dict[str, Array] = field(default_factory=dict)


def coordinates(node: Element) -> Array:
    """The points of a node's Coordinate."""
    source = node.child("coord", COORDINATES)
    return source.shared_table("point", 3, LENGTH, whole=True) if source else np.empty((0, 3))


def crease_angle(node: Element) -> float:
    """A node's creaseAngle in degrees."""
    return min(max(math.degrees(node.number("creaseAngle", 0, ANGLE)), 0), 180)


def build(node: Element, polygons: Polygons, motion: Motion, *, textured: bool) -> Piece:
    """The mesh, with the colours, normals and texture coordinates that the node holds."""
    positions, sizes, kind = polygons.positions, polygons.sizes, polygons.kind
    if fault := _out_of_range(polygons.corners, positions, "point"):
        raise node.fail(fault)
    kept, corners = used_rows(len(positions), polygons.corners.astype(np.int32))
    positions, polygons.corners = positions[kept], corners
    if kind == "triangles":
        if sizes.max(initial=0) > limits.POLYGON_CORNERS:
            path, limit = node.document.path, limits.POLYGON_CORNERS
            raise over_limit(path, limit, "corners in a face", node.place)
        places, face = triangulate(positions, corners, sizes, convex=polygons.convex)
        places = places if node.flag("ccw", True) else places[:, ::-1]
    elif kind == "lines":
        places, face = polyline_segments(sizes)
    else:
        places = face = np.arange(len(corners))
    tables = Tables(positions, corners[places].ravel(), crease_angle=polygons.crease_angle)
    tables.polygon = face
    if polygons.faces is not None:
        face = polygons.faces[face]
    setattr(tables, kind, len(places))

    def attach(name: str, prefix: str, table: Array) -> None:
        if not len(table):
            return
        index = polygons.indices.get(prefix, corners[:0])
        index = index[index >= 0]
        per_face = kind != "points" and not node.flag(f"{prefix}PerVertex", True)
        if 0 < len(index) < (face.max(initial=-1) + 1 if per_face else len(corners)):
            return node.note(f"{prefix}Index is too short, so the {name} were left out")
        if per_face:
            rows = np.repeat(index[face] if len(index) else face, places.shape[1])
        elif len(index):
            rows = index[places].ravel()
        else:
            rows = tables.corners if isinstance(kept, slice) else kept[tables.corners]
        if fault := _out_of_range(rows, table, prefix):
            return node.note(f"{fault}, so the {name} were left out")
        used, rows = used_rows(len(table), rows)
        table = table[used].clip(0, 1) if name == "colors" else table[used]
        by_position = rows is tables.corners or np.array_equal(rows, tables.corners)
        tables.attributes[name] = Attribute(table, None if by_position else rows.astype(np.int32))

    if colors := node.child("color", ("Color", "ColorRGBA")):
        width = 4 if colors.type == "ColorRGBA" else 3
        attach("colors", "color", colors.shared_table("color", width))
    points, normals = node.child("coord", COORDINATES), node.child("normal", ("Normal",))
    if normals:
        vectors = normals.shared_table("vector", 3)
        # Numbers in their place show which row each vertex ends up with.
        numbers = np.arange(len(vectors)).repeat(3).reshape(-1, 3)
        attach("normals", "normal", numbers if motion.moves(normals) else vectors)
    if kind == "triangles":
        for name, uvs in zip(("uvs", "uvs2"), coordinate_sets(node)):
            attach(name, "texCoord", uvs.shared_table("point", 2))
        if textured and len(positions) and "uvs" not in tables.attributes:
            table, rows = polygons.uvs or Attribute(_box_mapping(positions))
            tables.attributes["uvs"] = Attribute(
                table, None if rows is None else rows[places].ravel()
            )
        if not motion.moves(points):  # normals that were made now would not follow
            tables.smooth_across_seams()
    (piece,) = node.document.context.assemble(tables, sources=(sources := list[Array]()))
    mesh = piece.mesh
    if points and motion.moves(points):
        own = sources[0] if isinstance(kept, slice) else kept[sources[0]]
        offset = piece.placing.get("local_matrix", np.eye(4))[:3, 3]
        motion.track(points, "point", mesh, "positions", lambda keys: keys[:, own] - offset)
    if normals and motion.moves(normals) and mesh.normals is not None:
        mesh.normals = vectors[used := mesh.normals[:, 0].astype(np.intp)]
        motion.track(normals, "vector", mesh, "normals", lambda keys: keys[:, used])
    return piece


def _out_of_range(index: Array, table: Array, what: str) -> str:
    if (last := index.max(initial=-1)) < len(table):
        return ""
    return f"there is no {what} {last}: there are {len(table)}, counted from 0"


def _box_mapping(positions: Array) -> Array:
    """The standard's default: s along the longest side of the bounding box, t along the next."""
    low, size = positions.min(0), np.ptp(positions, axis=0)
    axes = np.argsort(-size, kind="stable")[:2]
    result: Array = (positions - low)[:, axes] / (size.max() or 1)
    return result

"""What X3D's vertex-based geometry nodes have in common: from their fields to a mesh."""

import math
from dataclasses import dataclass, field

import numpy as np

from ...geometry.normals import creased_normals
from ...geometry.triangulation import polyline_segments, triangulate
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, Piece, Tables, assemble
from .document import ANGLE, LENGTH, Element

_TEX_COORDS = ("TextureCoordinate", "MultiTextureCoordinate", "TextureCoordinateGenerator")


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
    source = node.child("coord", ("Coordinate", "CoordinateDouble"))
    return source.table("point", 3, LENGTH, whole=True) if source else np.empty((0, 3))


def runs(index: Array) -> tuple[Array, Array]:
    """An index field's entries without the -1s, and the size of each run that those end."""
    ends = np.flatnonzero(index < 0)
    if len(index) and index[-1] >= 0:
        ends = np.append(ends, len(index))
    return index[index >= 0], np.diff(ends, prepend=-1) - 1


def crease_angle(node: Element) -> float:
    """A node's creaseAngle in degrees."""
    return min(max(math.degrees(node.number("creaseAngle", 0, ANGLE)), 0), 180)


def build(node: Element, polygons: Polygons, *, textured: bool) -> Piece:
    """The mesh, with the colours, normals and texture coordinates that the node holds."""
    positions, sizes, kind = polygons.positions, polygons.sizes, polygons.kind
    if fault := _out_of_range(polygons.corners, positions, "point"):
        raise node.fail(fault)
    corners = polygons.corners = polygons.corners.astype(np.int32)
    if kind == "triangles":
        if sizes.max(initial=0) > limits.POLYGON_CORNERS:
            raise node.fail(f"over the limit of {limits.POLYGON_CORNERS:,} corners in a face")
        places, face = triangulate(positions, corners, sizes, convex=polygons.convex)
        places = places if node.flag("ccw", True) else places[:, ::-1]
    elif kind == "lines":
        places, face = polyline_segments(sizes)
    else:
        places = face = np.arange(len(corners))
    if polygons.faces is not None:
        face = polygons.faces[face]
    tables = Tables(positions, corners[places].ravel(), crease_angle=polygons.crease_angle)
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
        else:
            rows = index[places].ravel() if len(index) else tables.corners
        if fault := _out_of_range(rows, table, prefix):
            return node.note(f"{fault}, so the {name} were left out")
        by_position = rows is tables.corners or np.array_equal(rows, tables.corners)
        tables.attributes[name] = Attribute(table, None if by_position else rows.astype(np.int32))

    if colors := node.child("color", ("Color", "ColorRGBA")):
        width = 4 if colors.type == "ColorRGBA" else 3
        attach("colors", "color", np.clip(colors.table("color", width), 0, 1))
    if kind == "triangles":
        if normals := node.child("normal", ("Normal",)):
            attach("normals", "normal", normals.table("vector", 3))
        if uvs := node.child("texCoord", _TEX_COORDS):
            attach("uvs", "texCoord", (uvs.child("texCoord", _TEX_COORDS) or uvs).table("point", 2))
        if textured and len(positions) and "uvs" not in tables.attributes:
            table, rows = polygons.uvs or Attribute(_box_mapping(positions))
            tables.attributes["uvs"] = Attribute(
                table, None if rows is None else rows[places].ravel()
            )
        _smooth_across_seams(tables)
    return assemble(tables)[0]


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


def _smooth_across_seams(tables: Tables) -> None:
    """Compute normals now if vertices are about to be split, which would leave creases."""
    splits = any(attribute.rows is not None for attribute in tables.attributes.values())
    if splits and tables.crease_angle and "normals" not in tables.attributes:
        split = creased_normals(
            tables.positions, tables.corners.reshape(-1, 3), tables.crease_angle
        )
        tables.attributes["normals"] = Attribute(split.normals, split.triangles.ravel())

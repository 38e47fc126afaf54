"""What PLY, OFF and STL have in common: one list of vertices, and polygons that index it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..geometry.algorithms.triangulation import at_places, triangulate
from ..geometry.algorithms.welding import distinct
from ..geometry.named_arrays import joined
from ..scene.materials.material import Material
from ..scene.nodes.node import Node
from ..scene.nodes.shape import Shape
from ..transforms import Array
from . import limits
from .assembly import Attribute, Tables
from .errors import LoadError, over_limit
from .load_context import LoadContext
from .naming import siblings


@dataclass
class PolygonFile:
    """Faces of `sizes` corners, and lines; or with neither, a cloud of points."""

    positions: Array
    corners: Array
    sizes: Array
    tables: dict[str, tuple[str, Array]] = field(default_factory=dict)
    """Normals, uvs or colors, each with a row per "vertex", "face" or "corner"."""
    lines: Array | None = None
    materials: Sequence[Material] = ()
    material_of_face: Array | None = None
    data: dict[str, tuple[str, Array]] = field(default_factory=dict)
    """Other numbers by name, each with one per "vertex" or "face"."""


def shapes(context: LoadContext, file: PolygonFile, name: str) -> list[Node]:
    """A shape for each material in use. One that is alone takes the `name`."""
    tables = _tables(context, file)
    materials, parts = list(file.materials) or [Material()], None
    if file.material_of_face is not None and tables.triangles:
        used, parts = np.unique(file.material_of_face[tables.polygon], return_inverse=True)
        parts = np.pad(parts.astype(np.int32), (0, tables.lines))
        materials = [materials[number] for number in used]
    else:
        del materials[1:]
    pieces = context.assemble(tables, parts, len(materials), sources := list[Array]())
    for part, ((mesh, _), source) in enumerate(zip(pieces, sources) if file.data else ()):
        faces = tables.polygon
        assert faces is not None
        rows = {
            "vertex": source,
            "face": np.unique(faces if parts is None else faces[parts[: len(faces)] == part]),
        }
        of_vertices, of_faces = (
            {
                key: t[rows[per]]
                for key, (its, t) in file.data.items()
                if its == per and len(rows[per])
            }
            for per in rows
        )
        mesh.data = joined(of_vertices, of_faces, len(source))
    return siblings(
        Shape(mesh, material, name=(len(materials) > 1 and material.name) or name, **placing)
        for material, (mesh, placing) in zip(materials, pieces)
    )


def _indices(context: LoadContext, given: Array, count: int, place: str) -> Array:
    if len(given) and not 0 <= given.min() <= given.max() < count:
        raise LoadError(context.path, f"an index is not among the {count:,} vertices", place)
    indices = given.astype(np.int32, copy=False)
    if given.dtype.kind == "f" and (indices != given).any():
        raise LoadError(context.path, "an index is not a whole number", place)
    return indices


def _tables(context: LoadContext, file: PolygonFile) -> Tables:
    positions, sizes = file.positions, file.sizes
    corners = file.corners = _indices(context, file.corners, len(positions), "the faces")
    ends = corners[:0] if file.lines is None else file.lines.ravel()
    ends = _indices(context, ends, len(positions), "the edges")
    if sizes.max(initial=0) > limits.POLYGON_CORNERS:
        raise over_limit(context.path, limits.POLYGON_CORNERS, "corners", f"face {sizes.argmax()}")
    if sizes.min(initial=3) < 3:
        context.note("Faces with fewer than three corners were skipped.")
    sound = np.logical_and.reduce(list(limits.sound(positions).T))
    if not sound.all() or not len(sound):
        if not (sound.any() and sound[corners].all() and sound[ends].all()):
            place = f"vertex {sound.argmin()}" if len(sound) else "the header"
            raise LoadError(context.path, "a coordinate is NaN, too large or missing", place)
        context.note("Vertices with NaN coordinates were left out.")  # scanners write them
        positions = np.where(sound[:, None], positions, positions[sound.argmax()])

    places, face = triangulate(positions, corners, sizes)
    points = ends[:0] if len(places) or len(ends) else np.flatnonzero(sound).astype(np.int32)
    order = at_places(corners, places)
    order = np.concatenate([order, ends, points]) if len(ends) or len(points) else order
    whole = Tables(positions, order, len(places), len(ends) // 2, len(points), polygon=face)
    while file.tables:  # each is let go of in turn
        name, (per, table) = file.tables.popitem()
        table = np.where(limits.sound(table), table, 0).astype(np.float32, copy=False)
        if name == "colors":
            table = table.clip(0, 1)
            table = table if table[:, 3:].any() else table[:, :3]  # nobody means all to be clear
        rows = None
        if per != "vertex":
            table, rows = distinct(table)  # so that corners that agree can share a vertex
            rows = rows[np.repeat(face, 3) if per == "face" else places.ravel()]
            rows = np.pad(rows, (0, len(order) - len(rows)), constant_values=-1)
        whole.attributes[name] = Attribute(table, rows)
    whole.smooth_across_seams()
    return whole

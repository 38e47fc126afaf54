"""What PLY and OFF have in common: one list of vertices, and polygons that index it."""

import numpy as np

from ..geometry.mesh import Mesh
from ..geometry.triangulation import triangulate
from ..scene.group import Scene
from ..scene.material import Material
from ..scene.shape import Shape
from ..transforms import Array
from . import limits
from .assembly import Attribute, Tables, assemble
from .errors import LoadError
from .reading import Reading


def polygon_scene(
    reading: Reading,
    positions: Array,
    polygons: tuple[Array, Array],
    tables: dict[str, tuple[str, Array]],
    lines: Array | None = None,
    material: Material | None = None,
) -> Scene:
    """A scene of `polygons`, which are (corners, sizes), or of points if there are none.

    `tables` has normals, uvs or colors, each with a row per "vertex", "face" or "corner".
    """
    corners, sizes = polygons
    ends = np.empty(0) if lines is None else lines.ravel()
    sound = np.array((np.abs(positions) <= limits.COORDINATE).all(1))
    used = np.concatenate([corners, ends])
    if len(used) and not 0 <= used.min() <= used.max() < len(positions):
        cause = f"an index is not among the {len(positions)} vertices"
        raise LoadError(reading.path, cause, "the faces")
    if sizes.max(initial=0) > limits.POLYGON_CORNERS:
        cause = f"over the limit of {limits.POLYGON_CORNERS:,} corners"
        raise LoadError(reading.path, cause, f"face {sizes.argmax()}")
    used, corners = used.astype(np.int32), corners.astype(np.int32)
    if not sound[used].all() or not sound.any():
        place = f"vertex {sound.argmin()}" if len(sound) else "the header"
        raise LoadError(reading.path, "a coordinate is NaN, too large or missing", place)
    if not sound.all():  # scanners write NaN where they saw nothing
        reading.note("Vertices with NaN coordinates were left out.")
        positions = np.where(sound[:, None], positions, positions[sound.argmax()])

    places, face = triangulate(positions, corners, sizes)
    points = np.flatnonzero(sound) if not len(used) else used[:0]
    order = np.concatenate([corners[places.ravel()], used[len(corners) :], points])
    whole = Tables(positions, order.astype(np.int32), len(places), len(ends) // 2, len(points))
    whole.crease_angle = Mesh.crease_angle.default_value
    for name, (per, table) in tables.items():
        table = np.where(np.abs(table) <= limits.COORDINATE, table, 0)
        if name == "colors":
            table = table.clip(0, 1)
            table = table if table[:, 3:].any() else table[:, :3]  # nobody means all to be clear
        rows = {"face": np.repeat(face, 3), "corner": places.ravel()}.get(per)
        if rows is not None:
            rows = np.pad(rows.astype(np.int32), (0, len(order) - len(rows)), constant_values=-1)
        whole.attributes[name] = Attribute(table, rows)
    ((mesh, placing),) = assemble(whole)
    return Scene(Shape(mesh, material, name=reading.path.stem, **placing))

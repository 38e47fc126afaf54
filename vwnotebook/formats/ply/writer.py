"""Writing PLY."""

import re
from collections.abc import Iterable

import numpy as np

from ...geometry.arrays import Polygons, origin
from ...geometry.data import is_per_face
from ...scene.group import Scene
from ...scene.material import PhysicalMaterial, color_of, textures_of
from ...scene.texture import transform_uvs
from ...transforms import Array
from ..export.baking import polygons_of
from ..export.merging import Placed, placed_shapes
from ..export.writing import SIGNATURE, Writing

_KINDS = {"f4": "float", "f8": "double", "u1": "uchar", "i4": "int"}
_NONE = np.empty(0, np.int32)


def write(scene: Scene, writing: Writing) -> bytes:
    """One binary mesh, with the materials' colours at its vertices."""
    shapes = placed_shapes(scene, writing)
    surfaces = [placed.surface for placed in shapes]
    positions = np.concatenate([np.empty((0, 3)), *(surface.positions for surface in surfaces)])
    starts = np.cumsum([0, *(len(surface.positions) for surface in surfaces)])
    faces = [polygons_of(surface) for surface in surfaces]
    is_mixed = len({size for own in faces for size in np.unique(own.sizes).tolist()}) > 1
    if is_mixed:  # many readers take only one size
        writing.note("Faces of mixed sizes are saved as triangles.")
        faces = [Polygons(s.triangles.ravel(), np.full(len(s.triangles), 3)) for s in surfaces]
    corners = np.concatenate([_NONE, *(own.corners + start for own, start in zip(faces, starts))])
    sizes = np.concatenate([_NONE, *(own.sizes for own in faces)])
    ends, points = (
        np.concatenate(
            [_NONE, *(getattr(s, kind).ravel() + start for s, start in zip(surfaces, starts))]
        )
        for kind in ("lines", "points")
    )
    if len(points) and (len(sizes) or len(ends)):
        writing.note("Among faces or lines, points are saved as vertices that nothing uses.")
    writing.leave_out("names, and all of the materials but their colours")
    is_far = len(positions) and origin(positions).any()
    columns = _named("xyz", positions, "f8" if is_far else "f4") | _attributes(shapes)
    comments = [SIGNATURE]
    worn = {textures_of(placed.shape.material).get("color") for placed in shapes}
    if (
        len(worn) == 1
        and (texture := next(iter(worn)))
        and "s" in columns
        and texture.coordinates == "uvs"
    ):
        comments.append(f"TextureFile {writing.image_file(texture.image)}")
        columns |= _named(
            "st",
            transform_uvs(texture.transform, np.column_stack([columns["s"], columns["t"]])),
            "f4",
        )
    elif any(worn):
        writing.leave_out("textures")
    of_vertices, of_faces = _data(shapes, columns, len(sizes), writing)
    columns |= of_vertices
    if not len(sizes) and not len(ends):
        columns = {name: column[points] for name, column in columns.items()}
    head = ["ply", "format binary_little_endian 1.0", *(f"comment {text}" for text in comments)]
    head += [f"element vertex {len(columns['x'])}", *_properties(columns)]
    parts = [_records(columns)]
    if len(sizes):
        counts = sizes.astype("u1" if sizes.max() < 256 else "<i4")
        head += [f"element face {len(sizes)}", *_properties(of_faces)]
        head.append(f"property list {_KINDS[counts.dtype.str[1:]]} int vertex_indices")
        before = np.frombuffer(_records(of_faces | {"": counts}), np.uint8).reshape(len(sizes), -1)
        places = (4 * (np.cumsum(sizes) - sizes)).repeat(before.shape[1])
        parts.append(
            np.insert(corners.astype("<i4").view(np.uint8), places, before.ravel()).tobytes()
        )
    if len(ends):
        edges = _named(("vertex1", "vertex2"), ends.reshape(-1, 2), "i4")
        head += [f"element edge {len(ends) // 2}", *_properties(edges)]
        parts.append(_records(edges))
    return b"".join(["\n".join([*head, "end_header\n"]).encode(), *parts])


def _attributes(shapes: list[Placed]) -> dict[str, Array]:
    columns: dict[str, Array] = {}
    for name, names in ("normals", ("nx", "ny", "nz")), ("uvs", ("s", "t")):
        tables = [getattr(placed.surface, name) for placed in shapes]
        if tables and all(table is not None for table in tables):
            columns |= _named(names, np.concatenate(tables), "f4")
    colors = [np.empty((0, 4))]
    for shape, surface in shapes:
        own = np.tile(color_of(shape.material), (len(surface.positions), 1))
        if surface.colors is not None:
            own[:, : 3 * (not isinstance(shape.material, PhysicalMaterial))] = 1
            own *= surface.colors
        colors.append(own)
    if any(
        s.colors is not None or color_of(shape.material) != (0.8, 0.8, 0.8, 1)
        for shape, s in shapes
    ):
        columns |= _named(
            ("red", "green", "blue", "alpha"), np.rint(np.concatenate(colors) * 255), "u1"
        )
    return columns


def _data(
    shapes: list[Placed], taken: dict[str, Array], faces: int, writing: Writing
) -> list[dict[str, Array]]:
    """A lone mesh's columns of numbers, for its vertices and for its faces."""
    found: list[dict[str, Array]] = [{}, {}]
    for shape, surface in shapes:
        for name, table in shape.mesh.data.items():
            per_face = is_per_face(name, table, shape.mesh)
            if per_face and surface.face_of is not None and faces == len(surface.triangles):
                table = table[surface.face_of]
            word = re.sub(r"[^!-~]", "_", name.removeprefix("face " * per_face)) or "_"
            is_taken = word in found[per_face] or (not per_face and word in taken)
            fits = len(shapes) == 1 and table.shape == (faces if per_face else len(taken["x"]),)
            if fits and not is_taken:
                found[per_face][word] = table.astype("<f4" if table.dtype == np.float32 else "<f8")
            else:
                writing.leave_out(f"the data {name!r}")
    return found


def _named(names: Iterable[str], table: Array, kind: str) -> dict[str, Array]:
    return dict(zip(names, table.astype(f"<{kind}").T))


def _properties(columns: dict[str, Array]) -> list[str]:
    return [f"property {_KINDS[column.dtype.str[1:]]} {name}" for name, column in columns.items()]


def _records(columns: dict[str, Array]) -> bytes:
    return np.rec.fromarrays(list(columns.values())).tobytes()

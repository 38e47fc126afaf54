"""Writing PLY."""

import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ...geometry.algorithms.normals import flat_normals
from ...geometry.arrays import Polygons
from ...geometry.mesh import Mesh
from ...geometry.mesh_data import MeshData
from ...geometry.named_arrays import is_per_face
from ...scene.materials.material import color_of
from ...scene.materials.texture import Texture, transform_uvs
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..export.baking import MAX_SINGLE, keeps_angles, polygons_of
from ..export.materials import UV_SETS, drawn_maps, shown_colors
from ..export.merging import Placed, needs_doubles, placed_shapes
from ..export.save_context import SIGNATURE, SaveContext

_KINDS = {"f4": "float", "f8": "double", "u1": "uchar", "i4": "int"}
_NONE = np.empty(0, np.int32)


def write(scene: Scene, context: SaveContext) -> bytes:
    """One binary mesh, with the materials' colours at its vertices."""
    shapes = _with_normals(placed_shapes(scene, context), context)
    meshes = [placed.mesh_data for placed in shapes]
    positions = np.concatenate([np.empty((0, 3)), *(mesh_data.positions for mesh_data in meshes)])
    starts = np.cumsum([0, *(len(mesh_data.positions) for mesh_data in meshes)])
    faces = [polygons_of(mesh_data) for mesh_data in meshes]
    is_mixed = len({size for own in faces for size in np.unique(own.sizes).tolist()}) > 1
    if is_mixed:  # many readers take only one size
        context.note("Faces of mixed sizes are saved as triangles.")
        faces = [Polygons(s.triangles.ravel(), np.full(len(s.triangles), 3)) for s in meshes]
    corners = np.concatenate([_NONE, *(own.corners + start for own, start in zip(faces, starts))])
    sizes = np.concatenate([_NONE, *(own.sizes for own in faces)])
    ends, points = (
        np.concatenate(
            [_NONE, *(getattr(s, kind).ravel() + start for s, start in zip(meshes, starts))]
        )
        for kind in ("lines", "points")
    )
    if len(points) and (len(sizes) or len(ends)):
        context.note("Among faces or lines, points are saved as vertices that nothing uses.")
    context.leave_out("names, and all of the materials but their colours")
    is_far = needs_doubles(shapes, context) or np.abs(positions).max(initial=0) > MAX_SINGLE
    texture = _shared_texture(shapes, context)
    columns = _named("xyz", positions, "f8" if is_far else "f4") | _attributes(shapes, texture)
    comments = [SIGNATURE]
    if texture:
        comments.append(f"TextureFile {context.image_file(texture.image)}")
    of_vertices, of_faces = _data(shapes, columns, len(sizes), context)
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


def _with_normals(shapes: list[Placed], context: SaveContext) -> list[Placed]:
    """The shapes, of which all have normals or none does, since a column is for every vertex."""
    bare = [placed for placed in shapes if placed.mesh_data.normals is None]
    if any(placed.has_lit_strokes for placed in bare):
        context.note("Wireframes, lines and points whose mesh has no normals are saved unlit.")
    if len(bare) < len(shapes):
        return [_given_normals(placed) for placed in shapes]
    # Normals would split the vertices at each crease, and a mesh's own numbering matters more.
    for placed in bare:
        is_usual = placed.mesh_data.crease_angle == Mesh.crease_angle.default_value
        if len(placed.mesh_data.triangles) and not (is_usual and keeps_angles(placed.matrix)):
            context.leave_out("which edges are sharp, since the mesh has no normals")
    return shapes


def _given_normals(placed: Placed) -> Placed:
    mesh_data = placed.mesh_data
    if mesh_data.normals is not None:
        return placed
    if not (len(mesh_data.triangles) and mesh_data.crease_angle):
        return placed._replace(mesh_data=_flat(mesh_data))
    split = placed.computed_normals(mesh_data.triangles)
    smooth = mesh_data.with_vertices(split.source, normals=split.normals, triangles=split.triangles)
    return placed._replace(mesh_data=smooth)


def _flat(mesh_data: MeshData) -> MeshData:
    """With a normal for each face. Lines and points get zeros, which leave them unlit."""
    if not len(mesh_data.triangles):
        return replace(mesh_data, normals=np.zeros_like(mesh_data.positions))
    split = flat_normals(mesh_data.positions - mesh_data.positions[0], mesh_data.triangles)
    return mesh_data.with_vertices(split.source, normals=split.normals, triangles=split.triangles)


def _shared_texture(shapes: list[Placed], context: SaveContext) -> Texture | None:
    """The file's one texture, which every shape must show."""
    textures = {drawn_maps(placed.shape, placed.mesh_data).get("color") for placed in shapes}
    texture = next(iter(textures), None)
    if len(textures) == 1 and texture and texture.coordinates in UV_SETS:
        context.leave_out_fields(texture, Texture, "filter")
        if set(texture.wrap) != {"repeat"}:
            context.leave_out("Texture.wrap")
        return texture
    if any(textures):
        context.leave_out("textures")
    return None


def _attributes(shapes: list[Placed], texture: Texture | None) -> dict[str, Array]:
    columns: dict[str, Array] = {}
    if normals := [p.mesh_data.normals for p in shapes if p.mesh_data.normals is not None]:
        columns |= _named(("nx", "ny", "nz"), np.concatenate(normals), "f4")
    uvs = [
        getattr(placed.mesh_data, texture.coordinates if texture else "uvs") for placed in shapes
    ]
    if uvs and all(table is not None for table in uvs):
        transform = texture.transform if texture else np.eye(3)
        columns |= _named("st", transform_uvs(transform, np.concatenate(uvs)), "f4")
    # Readers take a mesh with no colours to be grey, or white under a texture.
    usual = (1, 1, 1, 1) if texture else (0.8, 0.8, 0.8, 1)
    colors, is_colored = [], False
    for shape, mesh_data, *_ in shapes:
        color = color_of(shape.material)
        is_colored = is_colored or mesh_data.colors is not None or color != usual
        if mesh_data.colors is None:
            colors.append(np.tile(color, (len(mesh_data.positions), 1)))
        else:
            colors.append(shown_colors(shape, mesh_data.colors) * (1, 1, 1, color[3]))
    if is_colored:
        columns |= _named(
            ("red", "green", "blue", "alpha"), np.rint(np.concatenate(colors) * 255), "u1"
        )
    return columns


def _data(
    shapes: list[Placed], taken: dict[str, Array], faces: int, context: SaveContext
) -> list[dict[str, Array]]:
    """A lone mesh's columns of numbers, for its vertices and for its faces."""
    found: list[dict[str, Array]] = [{}, {}]
    for shape, mesh_data, *_ in shapes:
        for name, table in shape.mesh.data.items():
            per_face = is_per_face(name, table, shape.mesh)
            if per_face and mesh_data.face_of is not None and faces == len(mesh_data.triangles):
                table = table[mesh_data.face_of]
            word = re.sub(r"[^!-~]", "_", name.removeprefix("face " * per_face)) or "_"
            is_taken = word in found[per_face] or (not per_face and word in taken)
            fits = len(shapes) == 1 and table.shape == (faces if per_face else len(taken["x"]),)
            if fits and not is_taken:
                found[per_face][word] = table.astype("<f4" if table.dtype == np.float32 else "<f8")
            else:
                context.leave_out(f"the data {name!r}")
    return found


def _named(names: Iterable[str], table: Array, kind: str) -> dict[str, Array]:
    return dict(zip(names, table.astype(f"<{kind}").T))


def _properties(columns: dict[str, Array]) -> list[str]:
    return [f"property {_KINDS[column.dtype.str[1:]]} {name}" for name, column in columns.items()]


def _records(columns: dict[str, Array]) -> bytes:
    return np.rec.fromarrays(list(columns.values())).tobytes()

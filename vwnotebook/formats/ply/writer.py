"""The PLY writer, which merges a scene into one world-space mesh in binary form."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ...drawlist import features
from ...drawlist.capabilities import (
    GEOMETRY,
    VERTEX_ATTRIBUTES,
    Capabilities,
    field_features,
    map_features,
)
from ...drawlist.records import EXTENSION_COLUMNS
from ...drawlist.snapshot import SceneSnapshot
from ...geometry.algorithms.normals import flat_normals
from ...geometry.arrays import Polygons
from ...geometry.labels import is_numeric
from ...geometry.mesh import Mesh, values_on_faces
from ...geometry.mesh_data import MeshData
from ...geometry.named_arrays import is_per_face
from ...scene.materials.material import MAPS, Material, MaterialBase, PhysicalMaterial, color_of
from ...scene.materials.texture import Texture, transform_uvs
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..export.materials import UV_SETS, bake_material_color
from ..export.polygons import recover_polygons, triangles_as_polygons
from ..export.save_context import SIGNATURE, SaveContext
from ..export.trs import MAX_FLOAT32_COORDINATE, preserves_angles
from ..export.world_space import (
    FLATTENING_DESCRIPTIONS,
    WorldShape,
    needs_double_precision,
    world_shapes,
)
from .splat_writer import write_splats

CAPABILITIES = Capabilities(
    holds=GEOMETRY
    | VERTEX_ATTRIBUTES
    | {features.LINES_AND_POINTS, features.VERTEX_ALPHA, features.MESH_DATA}
    | {features.MATERIALS, features.TRANSPARENCY}
    | field_features(Material, "diffuse")
    | field_features(PhysicalMaterial, "base_color")
    | map_features("color")
    | field_features(Texture, "image transform coordinates"),
    # Colour bars are covered by the note about scalars, and the rest by one that `write` adds.
    omits_silently={features.COLOR_BARS, features.PHYSICAL_MATERIALS}
    | field_features(MaterialBase, "name emission lit alpha_mode")
    | field_features(Material, "ambient specular shininess vertex_ambient texture_mode")
    | field_features(PhysicalMaterial, "metallic roughness transmission specular")
    | field_features(PhysicalMaterial, "specular_strength emission_strength")
    | field_features(PhysicalMaterial, " ".join(column.name for column in EXTENSION_COLUMNS))
    | map_features(" ".join(name for name in MAPS if name != "color")),
    descriptions=FLATTENING_DESCRIPTIONS | {features.map_feature("color"): "textures"},
)
"""The features of a scene that PLY can hold. The user gets notes about the others."""
_CAPABILITIES_WITHOUT_TEXTURE = replace(
    CAPABILITIES, holds=CAPABILITIES.holds - map_features("color")
)

Columns = dict[str, Array]
"""The scalar properties of a PLY element: a little-endian (n,) array for each name."""

_TYPE_NAMES = {"f4": "float", "f8": "double", "u1": "uchar", "i4": "int"}
_NO_INDICES = np.empty(0, np.int32)
# Readers take a mesh with no colours to be grey, or white under a texture.
_ASSUMED_COLOR = (0.8, 0.8, 0.8, 1)
_ASSUMED_COLOR_UNDER_TEXTURE = (1, 1, 1, 1)


class _Element(NamedTuple):
    """A PLY element: its lines in the header, and its records in the body."""

    header: list[str]
    body: bytes


def write(scene: Scene, context: SaveContext) -> bytes:
    """Return the scene as one binary PLY mesh, with the materials' colours at its vertices.

    A scene that has Gaussian splats is written as those instead.
    """
    snapshot = SceneSnapshot.of(scene)
    if snapshot.placements.splats:
        return write_splats(snapshot, context)
    shapes = _with_normals_on_all_or_none(world_shapes(snapshot, context), context)
    texture = _shared_texture(shapes)
    capabilities = _CAPABILITIES_WITHOUT_TEXTURE if texture is None else CAPABILITIES
    context.note_missing_features(snapshot, capabilities)
    context.leave_out("names, and all of the materials but their colours")

    meshes = [shape.mesh_data for shape in shapes]
    faces = _merge_faces(meshes, context)
    line_ends = _merge_indices(meshes, [mesh_data.lines for mesh_data in meshes])
    points = _merge_indices(meshes, [mesh_data.points for mesh_data in meshes])
    is_point_cloud = not len(faces.sizes) and not len(line_ends)
    if len(points) and not is_point_cloud:
        context.note("Among faces or lines, points are saved as vertices that nothing uses.")

    vertex_columns = _position_columns(shapes, context)
    vertex_columns |= _normal_columns(meshes)
    vertex_columns |= _uv_columns(meshes, texture)
    vertex_columns |= _color_columns(shapes, texture)
    vertex_data, face_data = _data_columns(shapes, vertex_columns, len(faces.sizes), context)
    vertex_columns |= vertex_data
    if is_point_cloud:
        vertex_columns = {name: column[points] for name, column in vertex_columns.items()}

    elements = [_scalar_element("vertex", vertex_columns)]
    if len(faces.sizes):
        elements.append(_face_element(faces, face_data))
    if len(line_ends):
        edge_columns = _split_columns(("vertex1", "vertex2"), line_ends.reshape(-1, 2), "i4")
        elements.append(_scalar_element("edge", edge_columns))

    header = ["ply", "format binary_little_endian 1.0", f"comment {SIGNATURE}"]
    if texture is not None:
        header.append(f"comment TextureFile {context.add_image_file(texture.image)}")
    for element in elements:
        header += element.header
    header.append("end_header\n")
    return b"".join(["\n".join(header).encode(), *(element.body for element in elements)])


def _merge_indices(meshes: list[MeshData], index_arrays: list[Array]) -> Array:
    """Join one array of vertex indices from each mesh, as flat indices into all their vertices."""
    first_vertices = np.cumsum([0, *(len(mesh_data.positions) for mesh_data in meshes)])
    shifted = (indices.ravel() + first for indices, first in zip(index_arrays, first_vertices))
    return np.concatenate([_NO_INDICES, *shifted])


def _merge_faces(meshes: list[MeshData], context: SaveContext) -> Polygons:
    """Return the faces of all the meshes, all of one size, since many readers take no others.

    If the sizes differ, all the faces become triangles, with a note to the user.
    """
    faces_by_mesh = [recover_polygons(mesh_data) for mesh_data in meshes]
    distinct_sizes = {size for faces in faces_by_mesh for size in np.unique(faces.sizes).tolist()}
    if len(distinct_sizes) > 1:
        context.note("Faces of mixed sizes are saved as triangles.")
        faces_by_mesh = [triangles_as_polygons(mesh_data.triangles) for mesh_data in meshes]
    corners = _merge_indices(meshes, [faces.corners for faces in faces_by_mesh])
    sizes = np.concatenate([_NO_INDICES, *(faces.sizes for faces in faces_by_mesh)])
    return Polygons(corners, sizes)


def _with_normals_on_all_or_none(
    shapes: list[WorldShape], context: SaveContext
) -> list[WorldShape]:
    """Give every shape normals if any has them, since a PLY property is for every vertex.

    If none has, notes tell the user what will look different.
    """
    without_normals = [shape for shape in shapes if shape.mesh_data.normals is None]
    if any(shape.has_lit_lines_or_points for shape in without_normals):
        context.note("Wireframes, lines and points whose mesh has no normals are saved unlit.")
    if len(without_normals) < len(shapes):
        return [shape._replace(mesh_data=_mesh_with_normals(shape)) for shape in shapes]

    # Normals would split the vertices at each crease, and a mesh's own numbering matters more.
    for shape in without_normals:
        has_default_creases = shape.mesh_data.crease_angle == Mesh.crease_angle.default_value
        loads_with_same_creases = has_default_creases and preserves_angles(shape.world_matrix)
        if len(shape.mesh_data.triangles) and not loads_with_same_creases:
            context.leave_out("which edges are sharp, since the mesh has no normals")
    return shapes


def _mesh_with_normals(shape: WorldShape) -> MeshData:
    """Return a shape's mesh with the normals that are drawn, splitting vertices where need be."""
    mesh_data = shape.mesh_data
    if mesh_data.normals is not None:
        return mesh_data
    if not len(mesh_data.triangles):  # Zero normals leave lines and points unlit.
        return replace(mesh_data, normals=np.zeros_like(mesh_data.positions))

    if mesh_data.crease_angle:
        split = shape.compute_normals(mesh_data.triangles)
    else:
        near_origin = mesh_data.positions - mesh_data.positions[0]  # This keeps the precision.
        split = flat_normals(near_origin, mesh_data.triangles)
    return mesh_data.with_vertices(split.source, normals=split.normals, triangles=split.triangles)


def _shared_texture(shapes: list[WorldShape]) -> Texture | None:
    """Return the colour texture that every shape shows, or None. A file can have only one."""
    textures = {shape.maps.get("color") for shape in shapes}
    texture = next(iter(textures), None)
    if len(textures) == 1 and texture is not None and texture.coordinates in UV_SETS:
        return texture
    return None


def _position_columns(shapes: list[WorldShape], context: SaveContext) -> Columns:
    """Return x, y and z, in double precision if the shapes are far from the origin."""
    positions = np.concatenate([np.empty((0, 3)), *(shape.mesh_data.positions for shape in shapes)])
    is_far = np.abs(positions).max(initial=0) > MAX_FLOAT32_COORDINATE
    needs_doubles = needs_double_precision(shapes, context) or is_far
    return _split_columns(("x", "y", "z"), positions, "f8" if needs_doubles else "f4")


def _normal_columns(meshes: list[MeshData]) -> Columns:
    """Return nx, ny and nz, or no columns if the meshes have no normals."""
    normals = [mesh_data.normals for mesh_data in meshes if mesh_data.normals is not None]
    if not normals:
        return {}
    return _split_columns(("nx", "ny", "nz"), np.concatenate(normals), "f4")


def _uv_columns(meshes: list[MeshData], texture: Texture | None) -> Columns:
    """Return s and t, with the texture's transform applied, if every mesh has coordinates."""
    uv_set = "uvs" if texture is None else texture.coordinates
    uvs_by_mesh = [getattr(mesh_data, uv_set) for mesh_data in meshes]
    if not meshes or any(uvs is None for uvs in uvs_by_mesh):
        return {}
    transform = np.eye(3) if texture is None else texture.transform
    return _split_columns(("s", "t"), transform_uvs(transform, np.concatenate(uvs_by_mesh)), "f4")


def _color_columns(shapes: list[WorldShape], texture: Texture | None) -> Columns:
    """Return the colour of each vertex or else of its material, unless readers would assume it."""
    assumed_color = _ASSUMED_COLOR if texture is None else _ASSUMED_COLOR_UNDER_TEXTURE
    colors_by_shape = []
    needs_colors = False
    for world_shape in shapes:
        shape, mesh_data = world_shape.shape, world_shape.mesh_data
        color = color_of(shape.material)
        if mesh_data.colors is not None or color != assumed_color:
            needs_colors = True
        if mesh_data.colors is None:
            colors_by_shape.append(np.tile(color, (len(mesh_data.positions), 1)))
        else:
            opacity_factors = np.array([1, 1, 1, color[3]])
            colors_by_shape.append(bake_material_color(shape, mesh_data.colors) * opacity_factors)

    if not needs_colors:
        return {}
    levels = np.rint(np.concatenate(colors_by_shape) * 255)
    return _split_columns(("red", "green", "blue", "alpha"), levels, "u1")


def _data_columns(
    shapes: list[WorldShape], vertex_columns: Columns, face_count: int, context: SaveContext
) -> tuple[Columns, Columns]:
    """Return the named arrays in `mesh.data` as columns for vertices and columns for faces.

    An array is left out, with a note, if there are several shapes, if it is not one number for
    each vertex or face that is written, or if its name is in use already.
    """
    vertex_data: Columns = {}
    face_data: Columns = {}
    for world_shape in shapes:
        mesh, mesh_data = world_shape.shape.mesh, world_shape.mesh_data
        for name, values in mesh.data.items():
            if is_per_face(name, values, mesh):
                values = values_on_faces(mesh, values)
                is_written_as_triangles = face_count == len(mesh_data.triangles)
                if is_written_as_triangles and mesh_data.face_of_triangle is not None:
                    values = values[mesh_data.face_of_triangle]
                columns, row_count = face_data, face_count
                property_name = _property_name(name.removeprefix("face "))
                is_duplicate = property_name in face_data
            else:
                columns, row_count = vertex_data, len(vertex_columns["x"])
                property_name = _property_name(name)
                is_duplicate = property_name in vertex_data or property_name in vertex_columns

            is_number_per_row = is_numeric(values) and values.shape == (row_count,)
            if len(shapes) == 1 and is_number_per_row and not is_duplicate:
                dtype = "<f4" if values.dtype == np.float32 else "<f8"
                columns[property_name] = values.astype(dtype)
            else:
                context.leave_out(f"the data {name!r}")
    return vertex_data, face_data


def _property_name(name: str) -> str:
    """Return a name as one word of printable ASCII."""
    return re.sub(r"[^!-~]", "_", name) or "_"


def _split_columns(names: Iterable[str], table: Array, dtype: str) -> Columns:
    """Return the columns of an (n, k) table under k names, as a little-endian NumPy type."""
    return dict(zip(names, table.astype(f"<{dtype}").T))


def _scalar_element(name: str, columns: Columns) -> _Element:
    """Encode an element that has no list properties."""
    count = len(next(iter(columns.values())))
    header = [f"element {name} {count}", *_property_lines(columns)]
    return _Element(header, _interleave(columns.values()))


def _face_element(faces: Polygons, columns: Columns) -> _Element:
    """Encode the faces. A record has the scalar properties, a corner count, and the indices."""
    sizes = faces.sizes
    counts = sizes.astype("u1" if sizes.max() < 256 else "<i4")
    header = [
        f"element face {len(sizes)}",
        *_property_lines(columns),
        f"property list {_type_name(counts)} int vertex_indices",
    ]

    # Insert the fixed-size start of each record before the bytes of its first index.
    indices = faces.corners.astype("<i4")
    prefixes = np.frombuffer(_interleave([*columns.values(), counts]), np.uint8)
    record_offsets = indices.itemsize * (np.cumsum(sizes) - sizes)
    prefix_offsets = record_offsets.repeat(len(prefixes) // len(sizes))
    return _Element(header, np.insert(indices.view(np.uint8), prefix_offsets, prefixes).tobytes())


def _property_lines(columns: Columns) -> list[str]:
    """Return the header's line for each column, such as `property float x`."""
    return [f"property {_type_name(column)} {name}" for name, column in columns.items()]


def _type_name(column: Array) -> str:
    """Return PLY's name for the type of an array's numbers."""
    return _TYPE_NAMES[f"{column.dtype.kind}{column.dtype.itemsize}"]


def _interleave(columns: Iterable[Array]) -> bytes:
    """Return the bytes of one record for each row of the columns."""
    return np.rec.fromarrays(list(columns)).tobytes()

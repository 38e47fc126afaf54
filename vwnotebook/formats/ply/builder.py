"""The PLY reader, which interprets a file's properties by the names that writers give them."""

from collections.abc import Sequence

import numpy as np

from ...geometry.algorithms.triangulation import split_index_list, strip_triangles
from ...geometry.harmonics import color_from_constant
from ...geometry.up_axes import UP_AXES
from ...scene.materials.material import Material
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..polygon_files import Domain, PolygonFile, build_shapes
from ..splats.decoding import CAPTURE_UP
from .body import Columns, ListColumn
from .header import Header
from .records import read_records
from .splats import ANTIALIASED_COMMENT, CONSTANT_NAMES, UP_COMMENT, has_splats, read_splats

# Each attribute has several spellings, and the first that a file has is used.
_POSITION_NAMES = ("x", "y", "z")
_COLOR_SPELLINGS = (
    ("red", "green", "blue", "alpha"),
    ("diffuse_red", "diffuse_green", "diffuse_blue", "diffuse_alpha"),
    ("r", "g", "b", "a"),
)
_NORMAL_SPELLINGS = (("nx", "ny", "nz"), ("normal_x", "normal_y", "normal_z"))
_UV_SPELLINGS = (("s", "t"), ("u", "v"), ("texture_u", "texture_v"), ("texture_s", "texture_t"))
_EDGE_SPELLINGS = (("vertex1", "vertex2"), ("vertex_1", "vertex_2"))
_PACKED_COLOR_NAMES = ("rgb", "rgba")

_MAX_FRACTIONAL_CHANNEL = 2  # A colour channel above this must have 8 or 16 bits.


def read(context: LoadContext) -> Scene:
    """Read a PLY file as a scene with a shape for each texture, or with its Gaussian splats."""
    header, elements = read_records(context)
    if has_splats(elements):
        splats = read_splats(context, elements, ANTIALIASED_COMMENT in header.comments)
        stated_ups = (axis for axis in UP_AXES.options if f"{UP_COMMENT} {axis}" in header.comments)
        splats.up = next(stated_ups, CAPTURE_UP)
        return Scene(splats, up=splats.up)
    return Scene(*build_shapes(context, _parse(context, header, elements), context.stem))


def _parse(context: LoadContext, header: Header, elements: dict[str, Columns]) -> PolygonFile:
    """Read the file's vertices, faces, edges and textures, and keep other properties as data."""
    vertex_columns = elements.get("vertex", {})
    face_columns = elements.get("face", {})
    positions = _stack_columns(vertex_columns, _POSITION_NAMES)
    if positions is None:
        raise LoadError(context.path, "the vertices have no x, y and z", "the header")

    faces = _find_vertex_indices(face_columns, context)
    if "tristrips" in elements and not len(faces.sizes):
        faces = _triangulate_strips(_find_vertex_indices(elements.pop("tristrips"), context))
        face_columns = {}
    file = PolygonFile(positions, faces.values, faces.sizes)
    file.lines = _stack_columns(elements.get("edge", {}), *_EDGE_SPELLINGS)

    _add_attributes(file, vertex_columns, face_columns, header, context)
    for name, column in _unused_columns(face_columns).items():
        file.data[f"face {name}" if name in vertex_columns else name] = ("face", column)
    for name, column in _unused_columns(vertex_columns).items():
        file.data[name] = ("vertex", column)
    has_valid_uvs = _add_corner_uvs(file, face_columns)
    if header.texture_names:
        _add_textures(file, face_columns, has_valid_uvs, header.texture_names, context)

    for name in sorted(elements.keys() - {"vertex", "face", "edge"}):
        context.note(f"The element {excerpt(name)} was skipped.")
    return file


def _stack_columns(columns: Columns, *spellings: Sequence[str]) -> Array | None:
    """Return the columns of the first spelling that is present, as (n, k) floats, or None.

    A spelling is a sequence of k property names, such as ("nx", "ny", "nz").
    """
    for names in spellings:
        candidates = [columns.get(name) for name in names]
        arrays = [column for column in candidates if isinstance(column, np.ndarray)]
        if len(arrays) == len(names):
            with np.errstate(invalid="ignore"):
                return np.stack(arrays, axis=1, dtype=np.result_type(np.float32, *arrays))
    return None


def _find_vertex_indices(columns: Columns, context: LoadContext) -> ListColumn:
    """Return the list property that indexes the vertices, whatever it is called."""
    lists = {name: column for name, column in columns.items() if isinstance(column, ListColumn)}
    for name, column in lists.items():
        if name.startswith("vertex_ind"):  # Both "vertex_indices" and "vertex_index" are common.
            return column
    for name, column in lists.items():
        if name != "texcoord":
            return column
    if any(len(column) for column in columns.values()):
        raise LoadError(context.path, "the faces have no list of vertex_indices", "the header")
    return ListColumn(np.empty(0, np.int32), np.empty(0, np.int32))


def _triangulate_strips(strips: ListColumn) -> ListColumn:
    """Convert triangle strips to triangles. A strip ends at an index of -1, or with its record."""
    terminated = np.insert(strips.values.astype(float), np.cumsum(strips.sizes), values=-1)
    corners, sizes = split_index_list(terminated)
    triangles, _ = strip_triangles(sizes)
    return ListColumn(corners[triangles].ravel(), np.full(len(triangles), 3, np.int32))


def _add_attributes(
    file: PolygonFile,
    vertex_columns: Columns,
    face_columns: Columns,
    header: Header,
    context: LoadContext,
) -> None:
    """Add the vertices' normals and uvs, and the colours of the vertices or else of the faces."""
    for name, spellings in (("normals", _NORMAL_SPELLINGS), ("uvs", _UV_SPELLINGS)):
        if (values := _stack_columns(vertex_columns, *spellings)) is not None:
            file.attributes[name] = ("vertex", values)

    if (colors := _read_colors(vertex_columns, "vertex", header)) is not None:
        file.attributes["colors"] = ("vertex", colors)
    elif (colors := _read_colors(face_columns, "face", header)) is not None:
        file.attributes["colors"] = ("face", colors)

    if (coefficients := _stack_columns(vertex_columns, CONSTANT_NAMES)) is not None:
        file.attributes.setdefault("colors", ("vertex", color_from_constant(coefficients)))
        context.note("These splats lack a scale, a rotation or an opacity, so they are points.")


def _read_colors(columns: Columns, element_name: Domain, header: Header) -> Array | None:
    """Return an element's colours as RGB or RGBA in 0..1, or None if it has none."""
    type_codes = {
        declared.name: declared.value_type
        for element in header.elements
        if element.name == element_name
        for declared in element.properties
    }
    # The Point Cloud Library packs a colour into the four bytes of one property.
    for name in _PACKED_COLOR_NAMES:
        packed = columns.get(name)
        if isinstance(packed, np.ndarray) and type_codes[name] in ("f4", "i4", "u4"):
            with np.errstate(all="ignore"):
                bgra = packed.astype(f"<{type_codes[name]}").view(np.uint8).reshape(-1, 4)
            rgb: Array = bgra[:, :3][:, ::-1] / np.float32(255)
            return rgb

    for names in _COLOR_SPELLINGS:
        colors = _stack_columns(columns, names, names[:3])  # RGBA is tried, then RGB.
        if colors is not None and len(colors):
            colors[:, :3] /= _guess_channel_range(colors[:, :3], type_codes[names[0]])
            if colors.shape[1] == 4:
                colors[:, 3] /= _guess_channel_range(colors[:, 3], type_codes[names[3]])
            return colors
    return None


def _guess_channel_range(channels: Array, type_code: str) -> int:
    """Return the value that means full intensity: 1, 255 or 65535.

    The type does not settle it, since writers also put 0..255 in floats and in 16-bit integers.
    """
    peak = np.nan_to_num(channels).max(initial=0)
    if peak <= _MAX_FRACTIONAL_CHANNEL and (type_code.startswith("f") or (channels % 1).any()):
        return 1
    return 65535 if peak > 255 else 255


def _unused_columns(columns: Columns) -> dict[str, Array]:
    """Return the scalar properties that are not part of a position, normal, colour or texture."""
    used_names = {*_POSITION_NAMES, *_PACKED_COLOR_NAMES, "texnumber"}
    for names in (*_COLOR_SPELLINGS, *_NORMAL_SPELLINGS, *_UV_SPELLINGS):
        # A name without the rest of its set, such as a lone "alpha", is a quantity of its own.
        if all(name in columns for name in names[:3]):
            used_names.update(names)
    return {
        name: column
        for name, column in columns.items()
        if name not in used_names and isinstance(column, np.ndarray)
    }


def _add_corner_uvs(file: PolygonFile, face_columns: Columns) -> Array:
    """Add the uvs in the faces' `texcoord` lists, if there are any.

    Return a mask of the faces that may be textured, which excludes those whose list does not have
    two numbers for each corner.
    """
    texcoords = face_columns.get("texcoord")
    if not isinstance(texcoords, ListColumn) or not len(texcoords.values):
        return np.ones(len(file.sizes), bool)

    has_valid_uvs: Array = texcoords.sizes == 2 * file.sizes
    values = texcoords.values
    if not has_valid_uvs.all():
        values = values[np.repeat(has_valid_uvs, texcoords.sizes)]
    uvs = np.zeros((len(file.corners), 2), np.float32)
    with np.errstate(over="ignore"):
        uvs[np.repeat(has_valid_uvs, file.sizes)] = values.reshape(-1, 2)
    file.attributes["uvs"] = ("corner", uvs)
    return has_valid_uvs


def _add_textures(
    file: PolygonFile,
    face_columns: Columns,
    has_valid_uvs: Array,
    texture_names: list[str],
    context: LoadContext,
) -> None:
    """Add a material for each texture, and give each face the one that its `texnumber` selects."""
    materials = []
    for name in texture_names:
        material = Material(name=name)
        texture = context.load_texture([name], context.path)
        if texture and "uvs" in file.attributes:
            material.update(ambient="white", diffuse="white", texture=texture)
        elif texture:
            context.note("The texture is not drawn: the file has no texture coordinates.")
        materials.append(material)

    texture_count = len(texture_names)
    texnumbers = _stack_columns(face_columns, ["texnumber"])
    texture_indices = np.zeros(len(file.sizes)) if texnumbers is None else texnumbers[:, 0]
    if (texture_indices >= texture_count).any():
        context.note(f"Some faces number a texture beyond the {texture_count} that are named.")

    # Faces with no texture get an extra material, after the others.
    file.materials = [*materials, Material(name="default")]
    is_textured = has_valid_uvs & (texture_indices >= 0) & (texture_indices < texture_count)
    file.material_of_face = np.where(is_textured, texture_indices, texture_count).astype(np.int32)

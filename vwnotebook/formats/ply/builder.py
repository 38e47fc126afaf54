"""A PLY file's columns into a scene, by the names that writers give them."""

from collections.abc import Sequence

import numpy as np

from ...geometry.algorithms.triangulation import runs, strip_triangles
from ...scene.materials.material import Material
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..errors import LoadError, excerpt
from ..load_context import LoadContext
from ..polygon_files import PolygonFile, shapes
from .header import Header
from .records import Columns, Lists, read_records

_CHANNELS = ("red", "green", "blue", "alpha")
_COLORS = _CHANNELS, [f"diffuse_{channel}" for channel in _CHANNELS], "rgba"
_NORMALS = ("nx", "ny", "nz"), ("normal_x", "normal_y", "normal_z")
_UVS = "st", "uv", ("texture_u", "texture_v"), ("texture_s", "texture_t")
_READ = {"rgb", "rgba", "texnumber", *"xyz"}
_FIRST_HARMONIC = 0.28209479  # a Gaussian splat's colour is stored as a multiple of it


def read(context: LoadContext) -> Scene:
    """Load a file."""
    return Scene(*shapes(context, _parse(context), context.stem))


def _parse(context: LoadContext) -> PolygonFile:
    header, found = read_records(context)
    vertex, face = found.get("vertex", {}), found.get("face", {})
    positions = _stack(vertex, "xyz")
    if positions is None:
        raise LoadError(context.path, "the vertices have no x, y and z", "the header")
    corners, sizes = _indices(face, context)
    if "tristrips" in found and not len(sizes):
        corners, sizes = _strips(_indices(found.pop("tristrips"), context))
        face = {}
    file = PolygonFile(positions, corners, sizes)
    file.lines = _stack(found.get("edge", {}), ("vertex1", "vertex2"), ("vertex_1", "vertex_2"))

    for name, table in ("normals", _stack(vertex, *_NORMALS)), ("uvs", _stack(vertex, *_UVS)):
        if table is not None:
            file.tables[name] = "vertex", table
    for per, columns in ("face", face), ("vertex", vertex):
        if (colors := _colors(columns, per, header)) is not None:
            file.tables["colors"] = per, colors
    if (splats := _stack(vertex, [f"f_dc_{i}" for i in range(3)])) is not None:
        file.tables.setdefault("colors", ("vertex", 0.5 + _FIRST_HARMONIC * splats))
        context.note("Gaussian splats are drawn as points.")
    for per, columns in ("face", face), ("vertex", vertex):
        # A name that lacks its fellows, such as a lone "alpha", is a quantity of its own.
        read = _READ.union(*(n for n in (*_COLORS, *_NORMALS, *_UVS) if {*n[:3]} <= columns.keys()))
        for name, column in columns.items():
            if name not in read and isinstance(column, np.ndarray):
                key = f"{per} {name}" if per == "face" and name in vertex else name
                file.data[key] = per, column
    _wear(file, face, header.textures, context)
    for name in sorted(found.keys() - {"vertex", "face", "edge"}):
        context.note(f"The element {excerpt(name)} was skipped.")
    return file


def _stack(columns: Columns, *spellings: Sequence[str]) -> Array | None:
    """The first of these sets of properties that is there, as a table."""
    for names in spellings:
        found = [column for name in names if isinstance(column := columns.get(name), np.ndarray)]
        if len(found) == len(names):
            with np.errstate(invalid="ignore"):
                return np.stack(found, 1, dtype=np.result_type(np.float32, *found))
    return None


def _indices(columns: Columns, context: LoadContext) -> Lists:
    """The list that indexes the vertices, whatever it is called."""
    lists = {name: column for name, column in columns.items() if isinstance(column, Lists)}
    named = [name for name in lists if name.startswith("vertex_ind")]
    if name := next(iter(named or [name for name in lists if name != "texcoord"]), None):
        return lists[name]
    if any(len(column) for column in columns.values()):
        raise LoadError(context.path, "the faces have no list of vertex_indices", "the header")
    return Lists(np.empty(0, np.int32), np.empty(0, np.int32))


def _strips(strips: Lists) -> Lists:
    """Triangles, from strips that end at -1 or with their record."""
    corners, sizes = runs(np.insert(strips.values.astype(float), np.cumsum(strips.sizes), -1))
    places, _ = strip_triangles(sizes)
    return Lists(corners[places].ravel(), np.full(len(places), 3, np.int32))


def _colors(columns: Columns, element: str, header: Header) -> Array | None:
    kinds = {p.name: p.kind for e in header.elements if e.name == element for p in e.properties}
    for name in "rgb", "rgba":  # the Point Cloud Library's, packed into four bytes
        packed = columns.get(name)
        if isinstance(packed, np.ndarray) and kinds[name] in ("f4", "i4", "u4"):
            with np.errstate(all="ignore"):
                bgra = packed.astype(f"<{kinds[name]}").view(np.uint8).reshape(-1, 4)
            result: Array = bgra[:, 2::-1] / np.float32(255)
            return result
    for names in _COLORS:
        colors = _stack(columns, names, names[:3])
        if colors is None or not len(colors):
            continue
        for channels, name in (colors[:, :3], names[0]), (colors[:, 3:], names[3]):
            most = np.nan_to_num(channels).max(initial=0)
            # Writers put 0..255 in floats and in 16 bits, too.
            is_fraction = most <= 2 and (kinds.get(name, "f")[0] == "f" or (channels % 1).any())
            channels /= 1 if is_fraction else 65535 if most > 255 else 255
        return colors
    return None


def _wear(file: PolygonFile, face: Columns, names: list[str], context: LoadContext) -> None:
    """Coordinates for each corner, and for each face the texture that it numbers."""
    bare = np.zeros(len(file.sizes), bool)
    if isinstance(given := face.get("texcoord"), Lists) and len(given.values):
        bare = given.sizes != 2 * file.sizes
        uvs = np.zeros((len(file.corners), 2), np.float32)
        kept = given.values[np.repeat(~bare, given.sizes)] if bare.any() else given.values
        with np.errstate(over="ignore"):
            uvs[np.repeat(~bare, file.sizes)] = kept.reshape(-1, 2)
        file.tables["uvs"] = "corner", uvs
    materials = []
    for name in names:
        materials.append(Material(name=name))
        if (texture := context.texture([name], context.path)) and "uvs" in file.tables:
            materials[-1].update(ambient="white", diffuse="white", texture=texture)
        elif texture:
            context.note("The texture is not drawn: the file has no texture coordinates.")
    if not materials:
        return
    numbers = _stack(face, ["texnumber"])
    numbers = np.zeros(len(bare)) if numbers is None else numbers[:, 0]
    if (numbers >= len(names)).any():
        context.note(f"Some faces number a texture beyond the {len(names)} that are named.")
    file.materials = [*materials, Material(name="default")]
    worn = ~bare & (numbers >= 0) & (numbers < len(names))
    file.material_of_face = np.where(worn, numbers, len(names)).astype(np.int32)

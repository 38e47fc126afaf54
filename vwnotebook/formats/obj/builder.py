"""The OBJ reader, which builds a scene of named nodes from a parsed file.

As in OBJ's specification, an *element* is a face, a polyline or a set of points. It is cut into
*primitives*: triangles, line segments and single points.
"""

import functools
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from ...geometry.algorithms.normals import creased_normals, grouped_normals
from ...geometry.algorithms.triangulation import polyline_segments, take_corners, triangulate
from ...geometry.mesh import Mesh, set_colors
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ..assembly import Attribute, IndexedGeometry
from ..load_context import LoadContext
from ..naming import with_unique_names
from ..repair.vertex_colors import clamp_colors, drop_zero_alpha
from .blocks import ELEMENT_KEYWORDS, Elements
from .mtl import MaterialLibrary
from .mtl_parser import strip_comment
from .parser import ObjFile, Statement, parse_obj

_NO_COLOR = -1  # This stands in the channels of a vertex that has no colour.
_POSITION_SLOT, _UV_SLOT, _NORMAL_SLOT = range(3)  # These index `Elements.indices`: v, vt and vn.
_MAX_FRACTIONAL_CHANNEL = 2  # A colour channel above this must be in 0..255.


class _Part(NamedTuple):
    """The `o`, `g` and `usemtl` names that apply to an element. Each part becomes one shape."""

    object_name: str = ""
    group_name: str = ""
    material_name: str = ""


def read(context: LoadContext) -> Scene:
    """Read an OBJ file and its material libraries."""
    file = parse_obj(context)
    if not file.elements:
        file.elements["p"] = _all_vertices_as_points(len(file.positions))
    tables, line_numbers = _build_geometry(file, context)
    context.report_progress(0.85)

    library = MaterialLibrary(context, [text for _, text in file.statements["mtllib"]])
    parts, part_of_primitive = _assign_parts(file, line_numbers, library)
    del line_numbers

    shapes: dict[_Part, Shape] = {}
    meshes = context.assemble(tables, part_of_primitive, count=len(parts))
    for part, (mesh, shape_fields) in zip(parts, meshes):
        obj_material = library[part.material_name]
        obj_material.bake(mesh)
        if file.has_polypaint and obj_material.material.texture and mesh.uvs is not None:
            _drop_polypaint(mesh, context)
        _fill_missing_colors(mesh, obj_material.material.diffuse)
        name = part.material_name or "default"
        shapes[part] = Shape(mesh, obj_material.material, name=name, **shape_fields)
    library.note_corrections()
    return Scene(*_build_hierarchy(shapes))


def _all_vertices_as_points(vertex_count: int) -> Elements:
    """Return a single `p` element with every vertex, for a file that is a point cloud."""
    return Elements(
        sizes=np.array([vertex_count]),
        line_numbers=np.zeros(1, np.int32),
        indices=[np.arange(vertex_count), None, None],
    )


def _build_hierarchy(shapes: dict[_Part, Shape]) -> list[Node]:
    """Nest shapes under their groups and objects, and return the top-level nodes."""
    objects: dict[str, dict[str, list[Node]]] = defaultdict(lambda: defaultdict(list))
    for part, shape in shapes.items():
        objects[part.object_name][part.group_name].append(shape)

    top_level: list[Node] = []
    for object_name, groups in objects.items():
        children: list[Node] = []
        for group_name, group_shapes in groups.items():
            children += _put_under_name(group_name, group_shapes)
        if object_name and "" not in groups:
            # Even a single child needs a Group here, or it would lose its group's name.
            top_level.append(Group(*with_unique_names(children), name=object_name))
        else:
            top_level += _put_under_name(object_name, children)
    return with_unique_names(top_level)


def _put_under_name(name: str, nodes: list[Node]) -> list[Node]:
    """Rename a single node, or wrap several in a named Group. An empty name changes nothing."""
    if not name:
        return nodes
    if len(nodes) > 1:
        return [Group(*with_unique_names(nodes), name=name)]
    nodes[0].name = name
    return nodes


def _drop_polypaint(mesh: Mesh, context: LoadContext) -> None:
    """Remove a textured mesh's vertex colours, since ZBrush makes the texture from that paint."""
    if mesh.colors is not None and (mesh.colors[:, 0] != _NO_COLOR).any():
        context.note_repair(
            "ZBrush's #MRGB paint was left out where a texture covers it, since the two together "
            "would be too dark. To see the paint, remove map_Kd from the MTL file."
        )
    mesh.colors = None


def _fill_missing_colors(mesh: Mesh, diffuse: tuple[float, ...]) -> None:
    """Give the material's diffuse colour to vertices that have no colour in the file."""
    if mesh.colors is None:
        return
    is_missing = mesh.colors[:, :1] == _NO_COLOR
    if is_missing.all():
        set_colors(mesh, None, per="vertex")
    elif is_missing.any():
        set_colors(mesh, np.where(is_missing, (*diffuse[:3], 1), mesh.colors), per="vertex")


def _build_geometry(file: ObjFile, context: LoadContext) -> tuple[IndexedGeometry, Array]:
    """Convert elements to triangles, line segments and points, with their vertex attributes.

    Also return the line number of each such primitive. This empties `file.elements`, to save
    memory.
    """
    tables = IndexedGeometry(file.positions, np.empty(0, np.int32), crease_angle=0)
    # The slots are v, vt and vn. Each one in use gets an array of indices per kind of element.
    indices_by_slot: dict[int, list[Array]] = {
        slot: []
        for slot in (_POSITION_SLOT, _UV_SLOT, _NORMAL_SLOT)
        if any(elements.indices[slot] is not None for elements in file.elements.values())
    }
    line_numbers_by_kind = []
    for keyword in ELEMENT_KEYWORDS:
        if keyword not in file.elements:
            continue
        elements = file.elements.pop(keyword)
        primitives, element_of_primitive = _split_into_primitives(keyword, elements, tables)
        line_numbers_by_kind.append(elements.line_numbers.take(element_of_primitive))
        for slot, arrays in indices_by_slot.items():
            indices = elements.indices[slot]
            if indices is None:
                arrays.append(np.full(primitives.size, -1, np.int32))
            else:
                arrays.append(take_corners(indices, primitives))
        del elements

    tables.corners = _concatenate(indices_by_slot[_POSITION_SLOT])
    uv_rows = _concatenate(indices_by_slot[_UV_SLOT]) if _UV_SLOT in indices_by_slot else None
    normal_rows = (
        _concatenate(indices_by_slot[_NORMAL_SLOT]) if _NORMAL_SLOT in indices_by_slot else None
    )
    line_numbers = _concatenate(line_numbers_by_kind)

    if uv_rows is not None:
        tables.attributes["uvs"] = Attribute(file.uvs, uv_rows)
    if file.colors is not None:
        colors = _normalize_colors(file.colors, context, has_saved_alphas=file.has_saved_alphas)
        tables.attributes["colors"] = Attribute(colors)
    if normal_rows is not None:
        normal_rows = _drop_zero_normals(file.normals, normal_rows, context)
    _add_normals(file, tables, normal_rows, line_numbers[: tables.triangles])
    return tables, line_numbers


def _split_into_primitives(
    keyword: str, elements: Elements, tables: IndexedGeometry
) -> tuple[Array, Array]:
    """Cut elements into primitives, and record their number in `tables`.

    Return the primitives as indices into the elements' corners, and the element of each one.
    """
    vertex_indices, sizes = elements.indices[_POSITION_SLOT], elements.sizes
    assert vertex_indices is not None
    if keyword == "f":
        primitives, element_of_primitive = triangulate(tables.positions, vertex_indices, sizes)
        tables.triangles = len(primitives)
        tables.polygon = element_of_primitive
    elif keyword == "l":
        primitives, element_of_primitive = polyline_segments(sizes)
        tables.lines = len(primitives)
    else:
        primitives = np.arange(len(vertex_indices))
        element_of_primitive = np.repeat(np.arange(len(sizes)), sizes)
        tables.points = len(primitives)
    return primitives, element_of_primitive


def _concatenate(arrays: list[Array]) -> Array:
    """Concatenate arrays, without a copy if there is only one."""
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)


def _normalize_colors(colors: Array, context: LoadContext, *, has_saved_alphas: bool) -> Array:
    """Scale vertex colours to 0..1, and replace the NaN of missing ones with `_NO_COLOR`."""
    if not has_saved_alphas:
        colors = drop_zero_alpha(colors, context)
    rgb, alpha = colors[:, :3], colors[:, 3:]
    rgb_range = 255 if np.nanmax(rgb) > _MAX_FRACTIONAL_CHANNEL else 1
    rgb = np.nan_to_num(clamp_colors(rgb / rgb_range, context), nan=_NO_COLOR)
    if not alpha.size:
        return rgb

    alpha_range = 255 if np.nan_to_num(alpha).max() > _MAX_FRACTIONAL_CHANNEL else 1
    alpha = np.nan_to_num(clamp_colors(alpha / alpha_range, context), nan=1)
    return np.hstack([rgb, alpha])


def _drop_zero_normals(normals: Array, normal_rows: Array, context: LoadContext) -> Array:
    """Return the corners' vn indices, with -1 in place of any that refers to a zero vector."""
    is_zero = (normals == 0).all(axis=1)
    if not is_zero.any():
        return normal_rows
    has_zero_normal = is_zero[normal_rows] & (normal_rows >= 0)
    if has_zero_normal.any():
        context.note_repair("Some normals have no length, so their faces got computed ones.")
    return np.where(has_zero_normal, -1, normal_rows)


def _add_normals(
    file: ObjFile, tables: IndexedGeometry, normal_rows: Array | None, triangle_lines: Array
) -> None:
    """Add the file's normals to `tables`, and compute any that triangles lack.

    `normal_rows` has the vn index of each corner, and `triangle_lines` each triangle's line number.
    """
    corner_count = 3 * tables.triangles
    if normal_rows is not None:
        tables.attributes["normals"] = Attribute(file.normals, normal_rows)
        if normal_rows[:corner_count].min(initial=0) >= 0:
            return

    triangles = tables.corners[:corner_count].reshape(-1, 3)
    if file.statements["s"]:
        groups = _assign_smoothing_groups(file.statements["s"], triangle_lines)
        if normal_rows is None and not groups.any():
            return  # Every face is flat, which the crease angle of 0 already gives.
        computed = grouped_normals(file.positions, triangles, groups, masks=False)
    else:
        # With no smoothing groups, the default crease angle makes curves smooth and edges sharp.
        tables.crease_angle = Mesh.crease_angle.default_value
        if "uvs" not in tables.attributes and "normals" not in tables.attributes:
            return  # No vertex will be split at a seam, so the mesh can compute its own normals.
        computed = creased_normals(file.positions, triangles, tables.crease_angle)

    if normal_rows is None:
        normal_rows = np.full(len(tables.corners), -1, np.int32)
    triangle_rows = normal_rows[:corner_count]
    computed_rows = computed.triangles.ravel() + len(file.normals)
    triangle_rows[:] = np.where(triangle_rows < 0, computed_rows, triangle_rows)
    all_normals = np.concatenate([file.normals, computed.normals])
    tables.attributes["normals"] = Attribute(all_normals, normal_rows)


def _assign_smoothing_groups(statements: list[Statement], triangle_lines: Array) -> Array:
    """Return the smoothing group of each triangle, from the `s` statement before it. 0 is flat."""
    group_numbers = {"off": 0, "0": 0, "": 0}
    groups = [0]  # Faces before the first statement are flat.
    for _, text in statements:
        name = text.partition("#")[0].strip().lower()
        groups.append(group_numbers.setdefault(name, len(group_numbers)))
    statement_lines = [line_number for line_number, _ in statements]
    return np.array(groups).take(np.searchsorted(statement_lines, triangle_lines))


def _assign_parts(
    file: ObjFile, line_numbers: Array, library: MaterialLibrary
) -> tuple[list[_Part], Array]:
    """Return the parts in order of first use, and the part of the primitive on each given line."""
    changes = sorted(
        (line_number, keyword, text)
        for keyword in ("o", "g", "usemtl")
        for line_number, text in file.statements[keyword]
    )
    # A file may repeat the same few statements millions of times.
    parse_name = functools.cache(strip_comment)
    parse_material_name = functools.cache(library.parse_name)
    make_part = functools.cache(_Part)

    states = [_Part()]  # `states[i]` applies after the first i changes.
    for _, keyword, text in changes:
        object_name, group_name, material_name = states[-1]
        if keyword == "o":
            object_name = parse_name(text)
            group_name = ""
        elif keyword == "g":
            group_name = parse_name(text)
        else:
            material_name = parse_material_name(text)
        states.append(make_part(object_name, group_name, material_name))

    change_lines = np.array([line_number for line_number, _, _ in changes], np.int32)
    state_of_primitive = np.searchsorted(change_lines, line_numbers)
    part_indices: dict[_Part, int] = {}
    part_of_state = np.zeros(len(states), np.int32)
    for state in np.flatnonzero(np.bincount(state_of_primitive)).tolist():
        part_of_state[state] = part_indices.setdefault(states[state], len(part_indices))
    return list(part_indices), part_of_state[state_of_primitive]

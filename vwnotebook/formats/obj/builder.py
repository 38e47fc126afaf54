"""An OBJ file's tables into a scene of named nodes."""

import functools
from collections import defaultdict

import numpy as np

from ...geometry.algorithms.normals import creased_normals, grouped_normals
from ...geometry.algorithms.triangulation import at_places, polyline_segments, triangulate
from ...geometry.mesh import Mesh, set_colors
from ...scene.nodes.group import Group, Scene
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from ..assembly import Attribute, Tables
from ..load_context import LoadContext
from ..naming import siblings
from .blocks import Elements
from .mtl import Library, uncommented
from .parser import ObjFile, parse

Part = tuple[str, str, str]  # object, group, material


def read(context: LoadContext) -> Scene:
    """Load an OBJ file and its materials."""
    file = parse(context)
    if not file.elements:  # a point cloud
        count = len(file.positions)
        first_line = np.zeros(1, np.int32)
        file.elements["p"] = Elements(np.array([count]), first_line, [np.arange(count), None, None])
    tables, lines = _tables(file)
    context.report(0.85)
    library = Library(context, [text for _, text in file.statements["mtllib"]])
    parts, part_of = _parts(file, lines, library)
    del lines

    shapes: dict[str, dict[str, list[Shape]]] = defaultdict(lambda: defaultdict(list))
    for (owner, group, material), (mesh, placing) in zip(
        parts, context.assemble(tables, part_of, len(parts))
    ):
        look = library[material]
        look.bake(mesh)
        if file.painted and look.material.texture and mesh.uvs is not None:
            mesh.colors = None  # ZBrush makes the texture from the same paint
        if mesh.colors is not None and (mesh.colors < 0).any():
            _fill_colors(mesh, look.material.diffuse)
        shapes[owner][group].append(
            Shape(mesh, look.material, name=material or "default", **placing)
        )

    top: list[Node] = []
    for owner, groups in shapes.items():
        members: list[Node] = []
        for group, its_shapes in groups.items():
            members += [_named(group, list(its_shapes))] if group else its_shapes
        if owner and "" not in groups:
            top.append(Group(*siblings(members), name=owner))
        else:
            top += [_named(owner, members)] if owner else members
    return Scene(*siblings(top))


def _named(name: str, nodes: list[Node]) -> Node:
    """One node takes the name itself; several go in a group that has it."""
    if len(nodes) > 1:
        return Group(*siblings(nodes), name=name)
    nodes[0].name = name
    return nodes[0]


def _fill_colors(mesh: Mesh, diffuse: tuple[float, ...]) -> None:
    """Vertices that the file gave no colour take the material's."""
    assert mesh.colors is not None
    bare = mesh.colors[:, :1] < 0
    colors = None if bare.all() else np.where(bare, (*diffuse[:3], 1), mesh.colors)
    set_colors(mesh, colors, "vertex")


def _tables(file: ObjFile) -> tuple[Tables, Array]:
    """Triangles, segments and points, and the line of the file that each comes from."""
    tables = Tables(file.positions, np.empty(0, np.int32), crease_angle=0)
    columns: list[list[Array]] = [[], [], []]
    lines = []
    present = [any(e.indices[t] is not None for e in file.elements.values()) for t in range(3)]
    for keyword, kind in ("f", "triangles"), ("l", "lines"), ("p", "points"):
        if not (elements := file.elements.pop(keyword, None)):
            continue
        vertices, sizes = elements.indices[0], elements.sizes
        assert vertices is not None
        if keyword == "f":
            places, owner = triangulate(file.positions, vertices, sizes)
            tables.polygon = owner
        elif keyword == "l":
            places, owner = polyline_segments(sizes)
        else:
            places, owner = np.arange(len(vertices)), np.repeat(np.arange(len(sizes)), sizes)
        setattr(tables, kind, len(places))
        lines.append(elements.lines.take(owner))
        for column, index, wanted in zip(columns, elements.indices, present):
            if wanted:
                column.append(
                    np.full(places.size, -1, np.int32)
                    if index is None
                    else at_places(index, places)
                )
    corners, uv_rows, normal_rows = (_join(column) if column else None for column in columns)
    assert corners is not None
    tables.corners, line_of = corners, _join(lines)
    if uv_rows is not None:
        tables.attributes["uvs"] = Attribute(file.uvs, uv_rows)
    if file.colors is not None:
        tables.attributes["colors"] = Attribute(
            _colors(file.colors, is_literal=file.has_own_alphas)
        )
    _add_normals(file, tables, normal_rows, line_of[: tables.triangles])
    return tables, line_of


def _colors(given: Array, *, is_literal: bool) -> Array:
    """Colours in 0..1, with a red of -1 where a vertex has none."""
    rgb, alpha = given[:, :3], given[:, 3:]
    rgb = np.nan_to_num(np.clip(rgb / (255 if np.nanmax(rgb) > 2 else 1), 0, 1), nan=-1)
    most = np.nan_to_num(alpha).max(initial=0)
    if most == 0 and not is_literal:  # nobody means every vertex to be clear
        return rgb
    alpha = np.nan_to_num(np.clip(alpha / (255 if most > 2 else 1), 0, 1), nan=1)
    return np.hstack([rgb, alpha])


def _join(arrays: list[Array]) -> Array:
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)


def _add_normals(file: ObjFile, tables: Tables, given: Array | None, face_lines: Array) -> None:
    """The file's normals, and where it has none, what its smoothing groups call for."""
    count = 3 * tables.triangles
    normals = file.normals
    if given is not None:
        if (blank := (normals == 0).all(1)).any():
            given = np.where(blank[given], -1, given)
        tables.attributes["normals"] = Attribute(normals, given)
        if given[:count].min(initial=0) >= 0:
            return
    triangles = tables.corners[:count].reshape(-1, 3)
    if smoothing := file.statements["s"]:
        numbers = {"off": 0, "0": 0, "": 0}
        names = (text.partition("#")[0].strip().lower() for _, text in smoothing)
        groups = np.array([0, *(numbers.setdefault(name, len(numbers)) for name in names)])
        groups = groups[np.searchsorted([line for line, _ in smoothing], face_lines)]
        if given is None and not groups.any():
            return
        split = grouped_normals(file.positions, triangles, groups, masks=False)
    else:
        # The file does not say, so curves look smooth and edges sharp.
        tables.crease_angle = Mesh.crease_angle.default_value
        if not tables.attributes.keys() & {"uvs", "normals"}:
            return
        split = creased_normals(file.positions, triangles, tables.crease_angle)
    rows = np.full(len(tables.corners), -1, np.int32) if given is None else given
    rows[:count] = np.where(rows[:count] < 0, split.triangles.ravel() + len(normals), rows[:count])
    tables.attributes["normals"] = Attribute(np.concatenate([normals, split.normals]), rows)


def _parts(file: ObjFile, lines: Array, library: Library) -> tuple[list[Part], Array]:
    """The objects, groups and materials in use, in order, and which one each element is in."""
    plain, material_name = functools.cache(uncommented), functools.cache(library.name)
    events = sorted(
        (line, i, material_name(text) if keyword == "usemtl" else plain(text))
        for i, keyword in enumerate(("o", "g", "usemtl"))
        for line, text in file.statements[keyword]
    )
    states = [("", "", "")]
    for _, i, text in events:
        owner, group, material = states[-1]
        states.append([(text, "", material), (owner, text, material), (owner, group, text)][i])
    state_of = np.searchsorted(np.array([line for line, _, _ in events], np.int32), lines)
    numbers: dict[Part, int] = {}
    part_of_state = np.zeros(len(states), np.int32)
    for state in np.flatnonzero(np.bincount(state_of)).tolist():
        part_of_state[state] = numbers.setdefault(states[state], len(numbers))
    return list(numbers), part_of_state[state_of]

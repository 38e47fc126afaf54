"""Writing OBJ."""

from dataclasses import replace

import numpy as np

from ...geometry.algorithms.triangulation import triangulate
from ...geometry.arrays import Polygons
from ...geometry.mesh_data import ELEMENTS, MeshData
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..export.baking import digits, polygons_of, rows_of
from ..export.materials import drawn_maps, shown_colors, with_baked_uvs
from ..export.merging import Placed, placed_shapes
from ..export.save_context import SIGNATURE, SaveContext
from ..naming import unique
from .alpha import alpha_text
from .mtl_writer import MaterialUse, holds_transform, material_text

_FACES_AT_A_TIME = 1 << 16


def write(scene: Scene, context: SaveContext) -> bytes:
    """An object for each placed shape; or one each for its faces, its lines and its points."""
    names: dict[MaterialUse, str] = {}
    materials, objects = dict[str, int](), dict[str, int]()  # the names that are taken
    parts, counts = [], np.ones(3, int)

    def word(name: str, taken: dict[str, int]) -> str:
        plain = "_".join(name.replace("#", " ").replace("\\", " ").split())
        return unique(plain or "material", taken, ".")

    for placed in placed_shapes(scene, context):
        placed, use = _with_material(placed, context)
        if use not in names:
            names[use] = word(placed.shape.material.name, materials)
        # three.js reads an object that has both faces and lines as lines only.
        tables, elements = _mesh(placed, counts)
        for text in elements:
            parts += [f"o {word(placed.shape.name, objects)}\nusemtl {names[use]}\n", tables, text]
            tables = ""
    library = [f"\nnewmtl {name}\n{material_text(use, context)}" for use, name in names.items()]
    name = context.side_file(".mtl", "".join(library).encode(errors="replace"), signed=True)
    parts.insert(0, f"# {SIGNATURE}\nmtllib {name}\n")
    return b"".join(part.encode(errors="replace") for part in parts)


def _with_material(placed: Placed, context: SaveContext) -> tuple[Placed, MaterialUse]:
    """The shape with the colours and coordinates to write, and the material that suits those."""
    shape, mesh_data = placed.shape, placed.mesh_data
    maps = drawn_maps(shape, mesh_data)
    baked = with_baked_uvs(mesh_data, maps.values(), holds_transform)
    mesh_data = baked or mesh_data
    if mesh_data.colors is not None:
        mesh_data = replace(mesh_data, colors=shown_colors(shape, mesh_data.colors))
    if mesh_data.translucent:
        context.note(
            "OBJ has no alpha for vertices, so it is in comments that other programs skip."
        )
    if len(shape.mesh.data):
        context.leave_out("mesh.data")
    if placed.has_lit_strokes:
        context.note("Wireframes, lines and points are saved unlit.")
    if maps and len(mesh_data.points):
        context.leave_out("the textures of points")
    has_colors = mesh_data.colors is not None
    use = MaterialUse(shape.material, tuple(maps.items()), has_colors, baked is not None)
    return placed._replace(mesh_data=mesh_data), use


def _mesh(placed: Placed, counts: Array) -> tuple[str, list[str]]:
    """The text of a shape's tables, and a text for each of the `ELEMENTS` that it has.

    `counts` has the next number of a position, a uv and a normal, and is moved on.
    """
    mesh_data, faces = placed.mesh_data, polygons_of(placed.mesh_data)
    normals, normal_rows = mesh_data.normals, faces.corners
    if not len(faces):
        normals = None
    elif normals is None and mesh_data.crease_angle:
        faces, normals, normal_rows = _creased(placed, faces)
    tables, rows, corner = (
        [_vertices(mesh_data, int(counts[0]))],
        [faces.corners + counts[0]],
        " %d",
    )
    first_vertex, first_uv = counts[:2].tolist()
    counts[0] += len(mesh_data.positions)
    for i, (keyword, table, own) in enumerate(
        [("vt", mesh_data.uvs, faces.corners), ("vn", normals, normal_rows)], 1
    ):
        corner += "/" if table is None else "/%d"
        if table is not None:
            tables.append(rows_of(keyword + " %.7g" * table.shape[1] + "\n", table))
            rows.append(own + counts[i])
            counts[i] += len(table)
    ends = mesh_data.lines.reshape(-1, 2, 1) + np.array([first_vertex, first_uv])
    texts = {
        "triangles": "s off\n" + _faces(corner.rstrip("/"), np.column_stack(rows), faces.sizes),
        "lines": rows_of("l %d %d\n", ends[..., 0])
        if mesh_data.uvs is None
        else rows_of("l %d/%d %d/%d\n", ends),
        "points": rows_of("p %d\n", mesh_data.points + first_vertex),
    }
    return "".join(tables), [texts[kind] for kind in ELEMENTS if len(getattr(mesh_data, kind))]


def _vertices(mesh_data: MeshData, first: int) -> str:
    positions = mesh_data.positions
    template = "v" + f" {digits(positions)}" * 3
    if mesh_data.colors is None:
        return rows_of(template + "\n", positions)
    text = rows_of(template + " %.5g" * 3 + "\n", np.hstack([positions, mesh_data.colors[:, :3]]))
    return text + alpha_text(mesh_data.colors[:, 3], first) if mesh_data.translucent else text


def _faces(corner: str, indices: Array, sizes: Array) -> str:
    """`indices` has a row for each corner, which fills in the template `corner`."""
    lines = {size: f"f{corner * size}\n" for size in np.unique(sizes).tolist()}
    parts, start = [], 0
    for first in range(0, len(sizes), _FACES_AT_A_TIME):
        some = sizes[first : first + _FACES_AT_A_TIME].tolist()
        numbers = indices[start : start + sum(some)].ravel().tolist()
        parts.append("".join(lines[size] for size in some) % tuple(numbers))
        start += sum(some)
    return "".join(parts)


def _creased(placed: Placed, faces: Polygons) -> tuple[Polygons, Array, Array]:
    """The faces to write, the normals that are drawn, and the one at each corner of each face.

    A corner has one normal, so a face that is folded along a diagonal becomes its triangles.
    """
    corners, sizes = faces.corners, faces.sizes
    places, face = triangulate(placed.mesh_data.positions, corners, sizes)
    split = placed.computed_normals(corners[places])
    rows = np.zeros(len(corners), np.int32)
    rows[places] = split.triangles
    differs = rows[places] != split.triangles
    gaps = split.normals[rows[places][differs]] - split.normals[split.triangles[differs]]
    differs[differs] = np.abs(gaps).max(1) > 1e-3
    is_folded = np.bincount(face, differs.any(1), len(sizes)) > 0
    if is_folded.any():
        kept, cut = ~is_folded.repeat(sizes), is_folded[face]
        faces = Polygons(
            np.append(corners[kept], corners[places[cut]]),
            np.append(sizes[~is_folded], np.full(cut.sum(), 3)),
        )
        rows = np.append(rows[kept], split.triangles[cut])
    return faces, split.normals, rows

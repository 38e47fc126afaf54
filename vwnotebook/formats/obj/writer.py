"""The OBJ writer, which flattens a scene into world-space objects and an MTL library."""

from dataclasses import dataclass, replace

import numpy as np

from ...drawlist import features
from ...drawlist.capabilities import (
    GEOMETRY,
    VERTEX_ATTRIBUTES,
    Capabilities,
    field_features,
    map_features,
)
from ...drawlist.snapshot import SceneSnapshot
from ...geometry.algorithms.triangulation import triangulate
from ...geometry.arrays import Polygons
from ...geometry.mesh_data import MeshData
from ...scene.materials.material import Material, MaterialBase, PhysicalMaterial
from ...scene.materials.texture import Texture
from ...scene.nodes.group import Scene
from ...transforms import Array
from ..export.materials import bake_material_color, bake_uv_transform
from ..export.number_text import format_rows, position_format
from ..export.polygons import recover_polygons
from ..export.save_context import SIGNATURE, SaveContext
from ..export.world_space import FLATTENING_DESCRIPTIONS, WorldShape, world_shapes
from ..naming import claim_unique_name
from .alpha import format_alpha_comments
from .mtl_writer import MaterialUse, can_hold_transform, format_material

CAPABILITIES = Capabilities(
    holds=GEOMETRY
    | VERTEX_ATTRIBUTES
    | {features.LINES_AND_POINTS, features.VERTEX_ALPHA}
    | {features.MATERIALS, features.PHYSICAL_MATERIALS, features.TRANSPARENCY}
    | field_features(MaterialBase, "name emission lit normal_scale")
    | field_features(Material, "ambient diffuse specular shininess texture_mode")
    | field_features(PhysicalMaterial, "base_color metallic roughness specular_strength")
    | map_features("color opacity normal emission specular")
    | field_features(Texture, "image wrap transform coordinates"),
    # The notes about scalars and physical materials cover these.
    omits_silently={features.COLOR_BARS} | field_features(PhysicalMaterial, "specular"),
    descriptions=FLATTENING_DESCRIPTIONS,
)
"""The features of a scene that OBJ can hold. The user gets notes about the others."""

_FACES_PER_CHUNK = 1 << 16
_NORMAL_TOLERANCE = 1e-3  # Normals whose components differ by less count as the same.


@dataclass
class _NextIndices:
    """The index that the next `v`, `vt` and `vn` will have. They run through the whole file."""

    position: int = 1
    uv: int = 1
    normal: int = 1


def write(scene: Scene, context: SaveContext) -> bytes:
    """Return the scene as OBJ, and queue its MTL file and its images.

    Each placed shape becomes an object, or one each for its faces, its lines and its points.
    """
    snapshot = SceneSnapshot.of(scene)
    context.note_missing_features(snapshot, CAPABILITIES)

    material_names: dict[MaterialUse, str] = {}
    material_name_counts: dict[str, int] = {}
    object_name_counts: dict[str, int] = {}
    next_indices = _NextIndices()
    texts = []

    for world_shape in world_shapes(snapshot, context):
        shape = world_shape.shape
        _note_losses(world_shape, context)
        world_shape, use = _bake_for_material(world_shape)
        if use not in material_names:
            material_names[use] = _claim_name(shape.material.name, material_name_counts)

        vertex_text, element_texts = _format_mesh(world_shape, next_indices)
        # three.js reads an object that has both faces and lines as lines only.
        for number, element_text in enumerate(element_texts):
            object_name = _claim_name(shape.name, object_name_counts)
            texts.append(f"o {object_name}\nusemtl {material_names[use]}\n")
            if number == 0:
                texts.append(vertex_text)
            texts.append(element_text)

    library = "".join(
        f"\nnewmtl {name}\n{format_material(use, context)}" for use, name in material_names.items()
    )
    library_name = context.add_side_file(".mtl", library.encode(errors="replace"), signed=True)
    texts.insert(0, f"# {SIGNATURE}\nmtllib {library_name}\n")
    return b"".join(text.encode(errors="replace") for text in texts)


def _claim_name(name: str, use_counts: dict[str, int]) -> str:
    """Return a unique name with no spaces, # or backslashes, and record it in `use_counts`."""
    single_word = "_".join(name.replace("#", " ").replace("\\", " ").split())
    return claim_unique_name(single_word or "material", use_counts, separator=".")


def _note_losses(world_shape: WorldShape, context: SaveContext) -> None:
    """Tell the user which of a shape's alphas, lighting and textures OBJ cannot fully hold."""
    mesh_data = world_shape.mesh_data
    if mesh_data.translucent:
        context.note(
            "OBJ has no alpha for vertices, so it is in comments that other programs skip."
        )
    if world_shape.has_lit_lines_or_points:
        context.note("Wireframes, lines and points are saved unlit.")
    if world_shape.maps and len(mesh_data.points):
        context.leave_out("the textures of points")


def _bake_for_material(world_shape: WorldShape) -> tuple[WorldShape, MaterialUse]:
    """Return the shape with the colours and UVs to write, and the material that suits those."""
    shape, mesh_data = world_shape.shape, world_shape.mesh_data
    maps = world_shape.maps
    with_baked_uvs = bake_uv_transform(mesh_data, maps.values(), can_hold_transform)
    if with_baked_uvs is not None:
        mesh_data = with_baked_uvs
    if mesh_data.colors is not None:
        mesh_data = replace(mesh_data, colors=bake_material_color(shape, mesh_data.colors))

    use = MaterialUse(
        material=shape.material,
        maps=tuple(maps.items()),
        has_vertex_colors=mesh_data.colors is not None,
        has_baked_uvs=with_baked_uvs is not None,
    )
    return world_shape._replace(mesh_data=mesh_data), use


def _format_mesh(world_shape: WorldShape, next_indices: _NextIndices) -> tuple[str, list[str]]:
    """Return the text of a shape's vertex data, and one text for each kind of element that it has.

    Advance `next_indices` past the vertex data.
    """
    mesh_data = world_shape.mesh_data
    first = replace(next_indices)  # This copy keeps the indices at which the mesh starts.
    faces = recover_polygons(mesh_data)
    normals, normal_indices = mesh_data.normals, faces.corners
    if not len(faces):
        normals = None
    elif normals is None and mesh_data.crease_angle:
        faces, normals, normal_indices = _compute_corner_normals(world_shape, faces)

    vertex_texts = [_format_positions(mesh_data, first.position)]
    next_indices.position += len(mesh_data.positions)
    index_columns = [faces.corners + first.position]
    corner_template = " %d"
    if mesh_data.uvs is not None:
        vertex_texts.append(format_rows("vt %.7g %.7g\n", mesh_data.uvs))
        next_indices.uv += len(mesh_data.uvs)
        index_columns.append(faces.corners + first.uv)
        corner_template += "/%d"
    if normals is not None:
        vertex_texts.append(format_rows("vn %.7g %.7g %.7g\n", normals))
        next_indices.normal += len(normals)
        index_columns.append(normal_indices + first.normal)
        corner_template += "//%d" if mesh_data.uvs is None else "/%d"

    element_texts = []
    if len(mesh_data.triangles):
        indices = np.column_stack(index_columns)
        element_texts.append("s off\n" + _format_faces(corner_template, indices, faces.sizes))
    if len(mesh_data.lines):
        element_texts.append(_format_lines(mesh_data, first))
    if len(mesh_data.points):
        element_texts.append(format_rows("p %d\n", mesh_data.points + first.position))
    return "".join(vertex_texts), element_texts


def _format_positions(mesh_data: MeshData, first_index: int) -> str:
    """Return a mesh's `v` lines with any colours, and then any alphas as comments."""
    positions = mesh_data.positions
    number = position_format(positions)
    template = f"v {number} {number} {number}"
    if mesh_data.colors is None:
        return format_rows(template + "\n", positions)

    text = format_rows(
        template + " %.5g %.5g %.5g\n", np.hstack([positions, mesh_data.colors[:, :3]])
    )
    if mesh_data.translucent:
        text += format_alpha_comments(mesh_data.colors[:, 3], first_index)
    return text


def _format_lines(mesh_data: MeshData, first: _NextIndices) -> str:
    """Return a mesh's `l` lines. `first` has the indices at which its vertex data starts."""
    if mesh_data.uvs is None:
        return format_rows("l %d %d\n", mesh_data.lines + first.position)
    indices = mesh_data.lines.reshape(-1, 2, 1) + np.array([first.position, first.uv])
    return format_rows("l %d/%d %d/%d\n", indices)


def _format_faces(corner_template: str, indices: Array, sizes: Array) -> str:
    """Return the `f` lines. `indices` has a row for each corner, which fills in the template."""
    line_templates = {size: f"f{corner_template * size}\n" for size in np.unique(sizes).tolist()}
    texts = []
    first_corner = 0
    for first_face in range(0, len(sizes), _FACES_PER_CHUNK):
        chunk_sizes = sizes[first_face : first_face + _FACES_PER_CHUNK].tolist()
        end_corner = first_corner + sum(chunk_sizes)
        template = "".join(line_templates[size] for size in chunk_sizes)
        texts.append(template % tuple(indices[first_corner:end_corner].ravel().tolist()))
        first_corner = end_corner
    return "".join(texts)


def _compute_corner_normals(
    world_shape: WorldShape, faces: Polygons
) -> tuple[Polygons, Array, Array]:
    """Return the faces to write, the normals that are drawn, and the normal's index at each corner.

    A corner has one normal, so a face that is folded along a diagonal becomes its triangles.
    """
    corners, sizes = faces.corners, faces.sizes
    triangle_corners, face_of_triangle = triangulate(
        world_shape.mesh_data.positions, corners, sizes
    )
    split = world_shape.compute_normals(corners[triangle_corners])
    normal_indices = np.zeros(len(corners), np.int32)
    normal_indices[triangle_corners] = split.triangles

    # A face is folded if two of its triangles have different normals at a corner that they share.
    chosen_indices = normal_indices[triangle_corners]
    differs = chosen_indices != split.triangles
    differences = split.normals[chosen_indices[differs]] - split.normals[split.triangles[differs]]
    differs[differs] = np.abs(differences).max(axis=1) > _NORMAL_TOLERANCE
    is_folded = np.bincount(face_of_triangle, weights=differs.any(axis=1), minlength=len(sizes)) > 0
    if not is_folded.any():
        return faces, split.normals, normal_indices

    is_corner_of_flat_face = ~is_folded.repeat(sizes)
    is_triangle_of_folded_face = is_folded[face_of_triangle]
    triangles = corners[triangle_corners[is_triangle_of_folded_face]]
    faces = Polygons(
        np.append(corners[is_corner_of_flat_face], triangles),
        np.append(sizes[~is_folded], np.full(len(triangles), 3)),
    )
    normal_indices = np.append(
        normal_indices[is_corner_of_flat_face], split.triangles[is_triangle_of_folded_face]
    )
    return faces, split.normals, normal_indices

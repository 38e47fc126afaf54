"""The reading of 3DXML's tessellated representations as shapes.

A representation is the geometry of one part. It is a .3DRep file in the model's zip archive, and
`member` is the name of that file. Each <Rep> in it has a vertex buffer, and faces that index it.
"""

import numpy as np

from ...geometry.algorithms.triangulation import fan_triangles, strip_triangles
from ...scene.materials.material import Material
from ...scene.nodes.node import Node
from ...scene.nodes.shape import Shape
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, IndexedGeometry
from ..errors import excerpt
from ..markup import Element, find, find_all
from ..naming import with_unique_names
from .archive import Archive
from .materials import MaterialReader

# These are the columns of an interleaved vertex buffer.
_POSITION = slice(0, 3)
_NORMAL = slice(3, 6)
_UV = slice(6, 8)
_VERTEX_WIDTH = 8


def read_representation(
    archive: Archive, materials: MaterialReader, member: str, name: str
) -> list[Node]:
    """Return a shape for each material of the representation in an archive member.

    A member that is missing or binary gives no shapes, and leaves a note.
    """
    context = archive.context
    if member not in archive:
        context.note(f"The part {excerpt(member)} is absent.")
        return []
    root = archive.read_xml(member)
    if root is None:
        context.note(f"The part {excerpt(member)} is binary; save it as XML tessellation.")
        return []

    vertex_buffers, faces = _read_reps(archive, materials, root, member)
    if not faces:
        return []
    vertices = np.concatenate(vertex_buffers)
    triangles = np.concatenate([face_triangles for face_triangles, _ in faces])
    context.count_toward_work_limit(vertices.size + triangles.size, context.path, excerpt(member))
    geometry = IndexedGeometry(vertices[:, _POSITION], triangles.ravel(), triangles=len(triangles))
    for field, columns in ("normals", _NORMAL), ("uvs", _UV):
        if vertices[:, columns].any():
            geometry.attributes[field] = Attribute(vertices[:, columns])

    used_materials = dict.fromkeys(material for _, material in faces)
    material_ids = {material: i for i, material in enumerate(used_materials)}
    face_material_ids = np.array([material_ids[material] for _, material in faces], np.int32)
    face_sizes = [len(face_triangles) for face_triangles, _ in faces]
    assembled_meshes = context.assemble(
        geometry, np.repeat(face_material_ids, face_sizes), len(material_ids)
    )
    return with_unique_names(
        Shape(mesh, material, name=name, **shape_fields)
        for material, (mesh, shape_fields) in zip(used_materials, assembled_meshes)
    )


def _read_reps(
    archive: Archive, materials: MaterialReader, root: Element, member: str
) -> tuple[list[Array], list[tuple[Array, Material]]]:
    """Return the vertex buffer of each <Rep>, and the triangles and material of each <Face>.

    The triangles index the buffers as if those were laid end to end.
    """
    vertex_buffers = []
    faces = []
    first_vertex = 0
    for rep in root.iter("{*}Rep", "{*}Root"):
        vertices = _read_vertex_buffer(archive, rep, member)
        if vertices is None:
            continue
        vertex_buffers.append(vertices)
        # This path leaves out the faces of the coarser levels of detail.
        for face in find_all(rep, "Faces/Face"):
            triangles = _read_triangles(archive, face, member, len(vertices))
            if len(triangles):
                faces.append((triangles + first_vertex, materials.face_material(face, member)))
        first_vertex += len(vertices)
    return vertex_buffers, faces


def _read_vertex_buffer(archive: Archive, rep: Element, member: str) -> Array | None:
    """Return a <Rep>'s positions, normals and uvs as (vertices, 8), or None if it has none.

    Missing normals and texture coordinates are zero.
    """
    element = find(rep, "VertexBuffer/Positions")
    if element is None:
        return None
    positions, _ = archive.parse_numbers(element.text, element, member)
    if len(positions) % 3 or not limits.is_valid_coordinate(positions).all():
        raise archive.error(element, member, "expected finite numbers, in threes")
    vertices = np.zeros((len(positions) // 3, _VERTEX_WIDTH))
    vertices[:, _POSITION] = positions.reshape(-1, 3)
    if not len(vertices):
        return vertices

    for name, columns in ("Normals", _NORMAL), ("TextureCoordinates", _UV):
        element = find(rep, f"VertexBuffer/{name}")
        if element is None:
            continue
        values, _ = archive.parse_numbers(element.text, element, member)
        if len(values) % len(vertices):
            archive.context.note(f"{name} that do not fit their positions were left out.")
            continue
        # Extra components are dropped. Missing and invalid ones are zero.
        values = values.reshape(len(vertices), -1)[:, : columns.stop - columns.start]
        filled_columns = slice(columns.start, columns.start + values.shape[1])
        vertices[:, filled_columns] = np.where(limits.is_valid_coordinate(values), values, 0)
    return vertices


def _read_triangles(archive: Archive, face: Element, member: str, vertex_count: int) -> Array:
    """Return a <Face>'s triangles, strips and fans together, as (n, 3) vertex indices."""
    triangles = [np.empty((0, 3), np.int32)]
    for kind in "triangles", "strips", "fans":
        if kind not in face.attrib:
            continue
        indices, sizes = archive.parse_numbers(face.get(kind), face, member)
        is_in_range = ((indices >= 0) & (indices < vertex_count)).all()
        if not is_in_range or (kind == "triangles" and len(indices) % 3):
            raise archive.error(face, member, f"its {kind} do not fit the {vertex_count} vertices")
        indices = indices.astype(np.int32)
        if kind == "triangles":
            triangles.append(indices.reshape(-1, 3))
        else:
            corners, _ = strip_triangles(sizes) if kind == "strips" else fan_triangles(sizes)
            triangles.append(indices[corners])
    return np.concatenate(triangles)

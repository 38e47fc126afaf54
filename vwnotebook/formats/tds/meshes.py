"""The reading of 3DS triangle meshes."""

import itertools

import numpy as np

from ... import transforms
from ...geometry.algorithms.normals import grouped_normals
from ...geometry.algorithms.welding import weld
from ...scene.materials.material import Material
from ...transforms import Array
from .. import limits
from ..assembly import AssembledMesh, Attribute, IndexedGeometry
from ..errors import excerpt
from ..load_context import LoadContext
from ..maps import MaterialWithUvTransform
from .chunks import Chunk, ChunkId

TO_Y_UP = transforms.rotation(-90, (1, 0, 0))
"""The rotation from the file's Z-up axes to the scene's Y-up axes."""
_MIN_DETERMINANT = 1e-30  # A mesh matrix with a smaller determinant is singular, and is ignored.


def read_mesh(
    chunk: Chunk,
    materials: dict[str, MaterialWithUvTransform],
    context: LoadContext,
    *,
    in_local_space: bool,
) -> list[tuple[AssembledMesh, Material]]:
    """Read a MESH chunk as one Y-up mesh for each material that it uses.

    The vertices stay in world space, as they are stored, unless `in_local_space` is true. A
    material that is not in `materials` is added to it, with default values.
    """
    children = chunk.children_by_id()
    if ChunkId.VERTICES not in children or ChunkId.FACES not in children:
        return []
    stored_positions = children[ChunkId.VERTICES].read_array("<f4", width=3)
    if not limits.is_valid_coordinate(stored_positions).all():
        raise children[ChunkId.VERTICES].error("a coordinate is NaN or too large")
    faces = children[ChunkId.FACES]
    triangles = _read_triangles(faces, len(stored_positions))
    if not len(triangles):
        return []

    matrix = TO_Y_UP @ world_to_local(chunk) if in_local_space else TO_Y_UP
    positions = stored_positions @ matrix[:3, :3].T + matrix[:3, 3]
    if not limits.is_valid_coordinate(positions).all():
        raise chunk.error("its matrix makes a coordinate too large")

    geometry = IndexedGeometry(
        positions, triangles.ravel(), triangles=len(triangles), crease_angle=0
    )
    uvs = _read_uvs(children.get(ChunkId.UVS), len(positions))
    if uvs is not None:
        geometry.attributes["uvs"] = Attribute(uvs)
    names, material_ids = _read_material_groups(faces, len(triangles))
    smoothing_groups = _read_smoothing_groups(faces, len(triangles))
    if smoothing_groups is not None:
        # Texture seams repeat vertices, which are welded here so that smoothing crosses them.
        welded = weld(stored_positions)[triangles]
        smoothed = grouped_normals(positions, welded, smoothing_groups, masks=True)
        geometry.attributes["normals"] = Attribute(smoothed.normals, smoothed.triangles.ravel())

    submeshes = []
    for assembled, name in zip(context.assemble(geometry, material_ids, len(names)), names):
        if name not in materials:
            materials[name] = MaterialWithUvTransform(Material(name=name))
            if name:
                context.note(f"The material {excerpt(name)} is not defined.")
        materials[name].bake(assembled.mesh)  # This applies the material's uv transform.
        submeshes.append((assembled, materials[name].material))
    return submeshes


def _read_triangles(faces: Chunk, vertex_count: int) -> Array:
    """Read the (n, 3) vertex indices of a FACES chunk, dropping each face's edge flags."""
    triangles = faces.read_array("<u2", width=4)[:, :3].astype(np.int32)
    if len(triangles) and triangles.max() >= vertex_count:
        raise faces.error(f"a face uses vertex {triangles.max()}, and there are {vertex_count}")
    return triangles


def _read_uvs(chunk: Chunk | None, vertex_count: int) -> Array | None:
    """Return (vertex_count, 2) uvs, or None if there are none. Missing or bad values become 0."""
    if chunk is None:
        return None
    uvs = chunk.read_array("<f4", width=2)[:vertex_count]
    if not len(uvs):
        return None
    uvs = np.pad(uvs, ((0, vertex_count - len(uvs)), (0, 0)))
    return np.where(limits.is_valid_coordinate(uvs), uvs, 0)


def _read_material_groups(faces: Chunk, face_count: int) -> tuple[list[str], Array]:
    """Return the names of the materials that are used, and each face's index into those names.

    Faces that are in no material group get the name "".
    """
    names = [""]
    material_ids = np.zeros(face_count, np.int32)
    for chunk in faces:
        if chunk.id != ChunkId.MATERIAL_GROUP:
            continue
        name = chunk.read_string()
        members = chunk.read_array("<u2", width=1)
        if members.max(initial=0) >= face_count:
            raise chunk.error(f"it lists face {members.max()}, and there are {face_count}")
        if name not in names:
            names.append(name)
        material_ids[members] = names.index(name)

    is_used = np.bincount(material_ids) > 0
    compact_ids = np.cumsum(is_used, dtype=np.int32) - 1
    return list(itertools.compress(names, is_used)), compact_ids[material_ids]


def _read_smoothing_groups(faces: Chunk, face_count: int) -> Array | None:
    """Return each face's bit mask of smoothing groups, or None if every face is flat."""
    smoothing_groups = None
    for chunk in faces:
        if chunk.id == ChunkId.SMOOTHING_GROUPS:
            masks = chunk.read_array("<u4", width=1, count=face_count).ravel()
            if masks.any():
                smoothing_groups = masks
    return smoothing_groups


def world_to_local(mesh: Chunk) -> Array:
    """Return the 4x4 matrix that takes a mesh's stored vertices back to its local space."""
    matrix = np.eye(4)
    if chunk := mesh.children_by_id().get(ChunkId.MESH_MATRIX):
        matrix[:3] = np.reshape(chunk.read_floats(12), (4, 3)).T
    determinant = np.linalg.det(matrix)
    if abs(determinant) < _MIN_DETERMINANT:
        return np.eye(4)
    # The keyframer of a mirrored mesh expects its x to be negated.
    inverse: Array = transforms.scale(np.sign(determinant), 1, 1) @ np.linalg.inv(matrix)
    return inverse

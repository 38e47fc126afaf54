"""3DS meshes."""

import numpy as np

from ... import transforms
from ...geometry.algorithms.normals import grouped_normals
from ...geometry.algorithms.welding import weld
from ...scene.materials.material import Material
from ...transforms import Array
from .. import limits
from ..assembly import Attribute, Piece, Tables
from ..errors import excerpt
from ..load_context import LoadContext
from ..maps import Look
from .chunks import Chunk, Id

Y_UP = transforms.rotation(-90, (1, 0, 0))


def read_mesh(
    chunk: Chunk, looks: dict[str, Look], context: LoadContext, *, local: bool
) -> list[tuple[Piece, Material]]:
    """A piece for each material, Y up: in the mesh's own space if `local`, else as stored."""
    parts = chunk.children()
    if Id.VERTICES not in parts or Id.FACES not in parts:
        return []
    stored = parts[Id.VERTICES].table("<f4", 3)
    if not limits.sound(stored).all():
        raise parts[Id.VERTICES].fail("a coordinate is NaN or too large")
    faces = parts[Id.FACES]
    triangles = faces.table("<u2", 4)[:, :3].astype(np.int32)
    if not len(triangles):
        return []
    if triangles.max() >= len(stored):
        raise faces.fail(f"a face uses vertex {triangles.max()}, and there are {len(stored)}")
    matrix = Y_UP @ to_local(chunk) if local else Y_UP
    positions = stored @ matrix[:3, :3].T + matrix[:3, 3]
    if not limits.sound(positions).all():
        raise chunk.fail("its matrix makes a coordinate too large")

    tables = Tables(positions, triangles.ravel(), len(triangles), crease_angle=0)
    if Id.UVS in parts and len(uvs := parts[Id.UVS].table("<f4", 2)):
        uvs = np.pad(uvs[: len(stored)], ((0, max(len(stored) - len(uvs), 0)), (0, 0)))
        tables.attributes["uvs"] = Attribute(np.where(limits.sound(uvs), uvs, 0))
    names, material_of = [""], np.zeros(len(triangles), np.int32)
    for child in faces:
        if child.id == Id.FACE_MATERIAL:
            names.append(child.text())
            members = child.table("<u2", 1)
            if members.max(initial=0) >= len(triangles):
                raise child.fail(f"it lists face {members.max()}, and there are {len(triangles)}")
            material_of[members] = names.index(names[-1])
        elif child.id == Id.SMOOTHING and (masks := child.table("<u4", 1, len(triangles))).any():
            # Seams in the texture repeat vertices, and smoothing crosses them.
            split = grouped_normals(positions, weld(stored)[triangles], masks.ravel(), masks=True)
            tables.attributes["normals"] = Attribute(split.normals, split.triangles.ravel())

    in_use = np.bincount(material_of) > 0
    part_of = (np.cumsum(in_use, dtype=np.int32) - 1)[material_of]
    pieces = context.assemble(tables, part_of, int(in_use.sum()))
    result = []
    for piece, name in zip(pieces, (name for name, used in zip(names, in_use) if used)):
        if name not in looks:
            looks[name] = Look(Material(name=name))
            if name:
                context.note(f"The material {excerpt(name)} is not defined.")
        looks[name].bake(piece.mesh)
        result.append((piece, looks[name].material))
    return result


def to_local(mesh: Chunk) -> Array:
    """Vertices are stored in world space; this undoes the mesh's matrix."""
    matrix = np.eye(4)
    if chunk := mesh.children().get(Id.MESH_MATRIX):
        matrix[:3] = np.reshape(chunk.values("12f"), (4, 3)).T
    determinant = np.linalg.det(matrix)
    if abs(determinant) < 1e-30:
        return np.eye(4)
    # The keyframer of a mirrored mesh expects its x to be negated.
    result: Array = transforms.scale(np.sign(determinant), 1, 1) @ np.linalg.inv(matrix)
    return result

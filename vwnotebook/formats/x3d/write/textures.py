"""Textures, and how they lie on a shape."""

import math
from typing import Any, NamedTuple

import numpy as np

from ....geometry.mesh import mesh_data_of
from ....geometry.mesh_data import MeshData
from ....scene.materials.texture import Texture
from ....scene.nodes.shape import Shape
from ....transforms import Array
from ...export.materials import drawn_maps, lie_alike, with_baked_uvs
from .draft import Fields, X3dBuilder, quoted

_BOUNDARIES = {"repeat": "REPEAT", "clamp": "CLAMP_TO_EDGE", "mirror": "MIRRORED_REPEAT"}
_GENERATORS = {
    "normal": "CAMERASPACENORMAL",
    "position": "CAMERASPACEPOSITION",
    "reflection": "CAMERASPACEREFLECTIONVECTOR",
}


class Maps(NamedTuple):
    """The maps of a shape's two sides, which all lie as the first of them does."""

    front: dict[str, Texture]
    back: dict[str, Texture]
    first: Texture | None
    baked: Texture | None
    """The first, if the mesh's coordinates have already been through its transform."""
    generator: str
    """The mode of the TextureCoordinateGenerator that gives the coordinates, if one does."""


def maps_of(builder: X3dBuilder, shape: Shape, mesh_data: MeshData) -> tuple[MeshData, Maps]:
    """A shape's maps, and its surface with the coordinates that they need."""
    front, back = drawn_maps(shape, mesh_data), {}
    if shape.back_material and not shape.cull_back_faces:
        back = drawn_maps(shape, mesh_data, back=True)
        if len(back) < len(drawn_maps(shape, mesh_data_of(shape.geometry), back=True)):
            builder.context.leave_out("the back material's maps, on a shape that shows scalars")
    textures = [*front.values(), *back.values()]
    if not textures:
        return mesh_data, Maps(front, back, None, None, "")
    first, baked = textures[0], None
    if first not in builder.tracks:
        baked = with_baked_uvs(mesh_data, textures, _is_unsheared)
    if not lie_alike(textures) or (first.coordinates == "uvs2" and not baked):
        builder.context.note(
            "All the maps of a material lie as its first does, on the first set of coordinates."
        )
    generator = _GENERATORS.get(first.coordinates, "")
    return baked or mesh_data, Maps(front, back, first, first if baked else None, generator)


def add_texture_transform(builder: X3dBuilder, appearance: Any, maps: Maps) -> None:
    """A TextureTransform, if the maps need one."""
    first = maps.first
    if (
        first
        and not maps.baked
        and (first in builder.tracks or (first.transform != np.eye(3)).any())
    ):
        element = builder.add(appearance, "TextureTransform")
        builder.follow(element, first, lambda texture: _placing(builder, texture))


def _is_unsheared(matrix: Array) -> bool:
    (a, b, _), (c, d, _), _ = matrix
    return bool(abs(a * c + b * d) <= 1e-6 * math.hypot(a, b) * math.hypot(c, d))


def add_texture(builder: X3dBuilder, parent: Any, texture: Texture, field: str) -> None:
    """An ImageTexture in one of a node's fields."""

    def make() -> Any:
        name, (u, v) = builder.context.image_file(texture.image), texture.wrap
        element = builder.add(
            parent,
            "ImageTexture",
            containerField=field,
            url=quoted(name, name),  # assimp misreads an MFString of one word
            repeatS=u != "clamp",
            repeatT=v != "clamp",
        )
        if "mirror" in texture.wrap or texture.filter == "nearest":
            filter = "NEAREST_PIXEL" if texture.filter == "nearest" else "AVG_PIXEL"
            builder.add(
                element,
                "TextureProperties",
                boundaryModeS=_BOUNDARIES[u],
                boundaryModeT=_BOUNDARIES[v],
                magnificationFilter=filter,
            )
        return element

    builder.shared(parent, (texture, field), make, containerField=field)


def _placing(builder: X3dBuilder, texture: Texture) -> Fields:
    """X3D's matrix is scale · rotation · translation."""
    (a, b, x), (c, d, y), _ = texture.transform
    angle = math.atan2(-b, a)
    if not _is_unsheared(texture.transform):
        builder.context.leave_out("the shear of textures")
    scale = math.hypot(a, b), c * math.sin(angle) + d * math.cos(angle)
    return {
        "scale": scale,
        "rotation": angle,
        "translation": np.linalg.pinv(texture.transform[:2, :2]) @ (x, y),
    }

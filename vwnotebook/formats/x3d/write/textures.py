"""Textures, and how they lie on a shape."""

import math
from typing import Any, NamedTuple

import numpy as np

from ....geometry.mesh import surface_of
from ....geometry.mesh_data import Surface
from ....scene.materials.texture import Texture
from ....scene.nodes.shape import Shape
from ....transforms import Array
from ...export.materials import drawn_maps, lie_alike, with_baked_uvs
from .draft import Draft, Fields, quoted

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


def maps_of(draft: Draft, shape: Shape, surface: Surface) -> tuple[Surface, Maps]:
    """A shape's maps, and its surface with the coordinates that they need."""
    front, back = drawn_maps(shape, surface), {}
    if shape.back_material and not shape.cull_back_faces:
        back = drawn_maps(shape, surface, back=True)
        if len(back) < len(drawn_maps(shape, surface_of(shape.geometry), back=True)):
            draft.writing.leave_out("the back material's maps, on a shape that shows scalars")
    textures = [*front.values(), *back.values()]
    if not textures:
        return surface, Maps(front, back, None, None, "")
    first, baked = textures[0], None
    if first not in draft.tracks:
        baked = with_baked_uvs(surface, textures, _is_unsheared)
    if not lie_alike(textures) or (first.coordinates == "uvs2" and not baked):
        draft.writing.note(
            "All the maps of a material lie as its first does, on the first set of coordinates."
        )
    generator = _GENERATORS.get(first.coordinates, "")
    return baked or surface, Maps(front, back, first, first if baked else None, generator)


def add_texture_transform(draft: Draft, appearance: Any, maps: Maps) -> None:
    """A TextureTransform, if the maps need one."""
    first = maps.first
    if first and not maps.baked and (first in draft.tracks or (first.transform != np.eye(3)).any()):
        element = draft.add(appearance, "TextureTransform")
        draft.follow(element, first, lambda texture: _placing(draft, texture))


def _is_unsheared(matrix: Array) -> bool:
    (a, b, _), (c, d, _), _ = matrix
    return bool(abs(a * c + b * d) <= 1e-6 * math.hypot(a, b) * math.hypot(c, d))


def add_texture(draft: Draft, parent: Any, texture: Texture, field: str) -> None:
    """An ImageTexture in one of a node's fields."""

    def make() -> Any:
        name, (u, v) = draft.writing.image_file(texture.image), texture.wrap
        element = draft.add(
            parent,
            "ImageTexture",
            containerField=field,
            url=quoted(name, name),  # assimp misreads an MFString of one word
            repeatS=u != "clamp",
            repeatT=v != "clamp",
        )
        if "mirror" in texture.wrap or texture.filter == "nearest":
            filter = "NEAREST_PIXEL" if texture.filter == "nearest" else "AVG_PIXEL"
            draft.add(
                element,
                "TextureProperties",
                boundaryModeS=_BOUNDARIES[u],
                boundaryModeT=_BOUNDARIES[v],
                magnificationFilter=filter,
            )
        return element

    draft.shared(parent, (texture, field), make, containerField=field)


def _placing(draft: Draft, texture: Texture) -> Fields:
    """X3D's matrix is scale · rotation · translation."""
    (a, b, x), (c, d, y), _ = texture.transform
    angle = math.atan2(-b, a)
    if not _is_unsheared(texture.transform):
        draft.writing.leave_out("the shear of textures")
    scale = math.hypot(a, b), c * math.sin(angle) + d * math.cos(angle)
    return {
        "scale": scale,
        "rotation": angle,
        "translation": np.linalg.pinv(texture.transform[:2, :2]) @ (x, y),
    }

"""Writing X3D's textures, and the coordinates and transforms that map them onto a shape.

A map is a texture in one role of a material, such as "color" or "normal".
"""

import math
from typing import NamedTuple

import numpy as np

from ....geometry.mesh_data import MeshData
from ....scene.materials.texture import Texture
from ....transforms import Array
from ...export.materials import UV_SETS, Maps, bake_uv_transform, has_one_uv_mapping
from ...export.save_context import SaveContext
from ...export.snapshots import PlacedShape
from .animation import AnimationWriter
from .builder import Element, Fields, X3dBuilder, add_node, format_strings

_BOUNDARY_MODES = {"repeat": "REPEAT", "clamp": "CLAMP_TO_EDGE", "mirror": "MIRRORED_REPEAT"}
_SHEAR_TOLERANCE = 1e-6  # Two rows are perpendicular if the cosine of their angle is below this.
# This has the mode of a TextureCoordinateGenerator for each eye-space `Texture.coordinates`.
_GENERATOR_MODES = {
    "normal": "CAMERASPACENORMAL",
    "position": "CAMERASPACEPOSITION",
    "reflection": "CAMERASPACEREFLECTIONVECTOR",
}


class Texturing(NamedTuple):
    """The maps of a shape's two sides. In X3D they all share one set of coordinates."""

    front_maps: Maps
    back_maps: Maps
    mapping: Texture | None = None
    """The first of the maps, whose coordinates and transform are used for them all."""
    has_baked_uvs: bool = False
    """Whether that transform has already been applied to the mesh's UVs."""

    @property
    def generator_mode(self) -> str | None:
        """The mode of the TextureCoordinateGenerator that gives the coordinates, if one does."""
        return None if self.mapping is None else _GENERATOR_MODES.get(self.mapping.coordinates)


def prepare_texturing(
    placed: PlacedShape, mesh_data: MeshData, animations: AnimationWriter, context: SaveContext
) -> tuple[MeshData, Texturing]:
    """Return a shape's baked mesh with the UVs that its maps need, and those maps."""
    front_maps = placed.maps
    back_maps = _writable_back_maps(placed, mesh_data, context)
    textures = [*front_maps.values(), *back_maps.values()]
    if not textures:
        return mesh_data, Texturing(front_maps, back_maps)

    mapping = textures[0]
    has_baked_uvs = False
    if not animations.is_animated(mapping):
        with_baked_uvs = bake_uv_transform(mesh_data, textures, _has_no_shear)
        if with_baked_uvs is not None:
            mesh_data = with_baked_uvs
            has_baked_uvs = True

    needs_second_uvs = mapping.coordinates == "uvs2" and not has_baked_uvs
    if needs_second_uvs or not has_one_uv_mapping(textures):
        context.note(
            "All the maps of a material lie as its first does, on the first set of coordinates."
        )
    return mesh_data, Texturing(front_maps, back_maps, mapping, has_baked_uvs)


def add_texture(builder: X3dBuilder, parent: Element, texture: Texture, field: str) -> None:
    """Put an ImageTexture in a field of a node. Later uses of the same texture USE the first."""
    builder.add_shared(
        parent,
        (texture, field),
        lambda: _add_image_texture(builder, parent, texture, field),
        containerField=field,
    )


def add_texture_transform(
    appearance: Element, texturing: Texturing, animations: AnimationWriter, context: SaveContext
) -> None:
    """Add a TextureTransform to an Appearance, if its maps need one."""
    mapping = texturing.mapping
    if mapping is None or texturing.has_baked_uvs:
        return
    if animations.is_animated(mapping) or (mapping.transform != np.eye(3)).any():
        element = add_node(appearance, "TextureTransform")
        animations.set_fields(element, mapping, lambda texture: _transform_fields(texture, context))


def _writable_back_maps(placed: PlacedShape, baked: MeshData, context: SaveContext) -> Maps:
    """Return the back's maps, without those whose UVs were dropped when scalars were baked in."""
    maps = {}
    for name, texture in (placed.back_maps or {}).items():
        if texture.coordinates in UV_SETS and getattr(baked, texture.coordinates) is None:
            context.leave_out("the back material's maps, on a shape that shows scalars")
        else:
            maps[name] = texture
    return maps


def _add_image_texture(
    builder: X3dBuilder, parent: Element, texture: Texture, field: str
) -> Element:
    """Add an ImageTexture and return it, and queue its image to be saved beside the model."""
    file_name = builder.context.add_image_file(texture.image)
    wrap_u, wrap_v = texture.wrap
    element = add_node(
        parent,
        "ImageTexture",
        containerField=field,
        # The name is given twice, since the assimp library misreads a list of one string.
        url=format_strings(file_name, file_name),
        repeatS=wrap_u != "clamp",
        repeatT=wrap_v != "clamp",
    )
    is_nearest = texture.filter == "nearest"
    if is_nearest or "mirror" in texture.wrap:
        add_node(
            element,
            "TextureProperties",
            boundaryModeS=_BOUNDARY_MODES[wrap_u],
            boundaryModeT=_BOUNDARY_MODES[wrap_v],
            magnificationFilter="NEAREST_PIXEL" if is_nearest else "AVG_PIXEL",
        )
    return element


def _has_no_shear(matrix: Array) -> bool:
    """Return whether a 3x3 UV transform has perpendicular rows, as a TextureTransform's has."""
    (a, b, _), (c, d, _), _ = matrix
    return bool(abs(a * c + b * d) <= _SHEAR_TOLERANCE * math.hypot(a, b) * math.hypot(c, d))


def _transform_fields(texture: Texture, context: SaveContext) -> Fields:
    """Return the fields of a TextureTransform, whose matrix is scale · rotation · translation."""
    if not _has_no_shear(texture.transform):
        context.leave_out("the shear of textures")
    (a, b, x), (c, d, y), _ = texture.transform
    angle = math.atan2(-b, a)
    return {
        "scale": (math.hypot(a, b), c * math.sin(angle) + d * math.cos(angle)),
        "rotation": angle,
        "translation": np.linalg.pinv(texture.transform[:2, :2]) @ (x, y),
    }

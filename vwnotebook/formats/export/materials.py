"""Fitting a material's colour, alpha mode and texture transforms to what a format can hold."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

import numpy as np

from ...geometry.mesh_data import MeshData
from ...scene.materials.material import (
    Material,
    MaterialBase,
    PhysicalMaterial,
    color_of,
    tints_only_diffuse,
)
from ...scene.materials.texture import Texture, transform_uvs
from ...scene.nodes.shape import Shape, coloring_of
from ...srgb import to_display, to_linear
from ...transforms import Array
from .save_context import SaveContext

UV_SETS = ("uvs", "uvs2")
"""The values of `Texture.coordinates` that name a mesh's UV array. The others are generated."""

Maps = dict[str, Texture]
"""The textures of a material, by what they vary: "color", "normal" and so on."""


def multiplies_vertex_colors(shape: Shape, variant: MaterialBase | None = None) -> bool:
    """Return whether the material's colour multiplies vertex colours, or else is replaced by them.

    A physical material's colour multiplies them, unless they stand for scalars. The material is
    the shape's, or the `variant` if one is given.
    """
    return isinstance(variant or shape.material, PhysicalMaterial) and coloring_of(shape) is None


def bake_material_color(shape: Shape, colors: Array) -> Array:
    """Return (n, 4) sRGB vertex colours for a format in which they replace the material's colour.

    If the material's colour multiplies them when they are drawn, it is multiplied into them here.
    The material's opacity is not baked in.
    """
    material_color = np.array(color_of(shape.material)[:3])
    if not multiplies_vertex_colors(shape) or (material_color == 1).all():
        return colors
    products = to_display(to_linear(colors[:, :3]) * to_linear(material_color))
    return np.column_stack([products, colors[:, 3]]).astype(np.float32)


def terms_tinted_by_texture(material: MaterialBase, map_names: Collection[str]) -> list[str]:
    """Return those of "emission" and "specular" that the colour texture darkens.

    Only OpenGL's "modulate" mode darkens them, and no file format has that mode.
    """
    is_textured_phong = isinstance(material, Material) and material.lit and "color" in map_names
    if not is_textured_phong or tints_only_diffuse(material):
        return []
    return [term for term in ("emission", "specular") if any(getattr(material, term)[:3])]


def saved_alpha_mode(
    material: MaterialBase,
    maps: Mapping[str, Texture],
    has_vertex_alpha: bool,
    context: SaveContext,
) -> str:
    """Return the alpha mode to write, and leave a note if that changes how the material looks.

    No format can both mask by a map and blend by the opacity, so such a material is blended.
    """
    is_faded = material.blend_opacity and material.opacity < 1
    if material.alpha_mode == "blend" or not is_faded:
        return material.alpha_mode

    has_map_alpha = "opacity" in maps or ("color" in maps and maps["color"].image.translucent)
    if has_map_alpha or has_vertex_alpha:
        context.note("Under `blend_opacity`, the alpha of maps and vertex colours blends too.")
    return "blend"


def has_one_uv_mapping(textures: Collection[Texture]) -> bool:
    """Return whether all the textures have the same coordinates and the same transform."""
    mappings = {(texture.coordinates, texture.transform.tobytes()) for texture in textures}
    return len(mappings) <= 1


def bake_uv_transform(
    mesh_data: MeshData, textures: Collection[Texture], can_hold_transform: Callable[[Array], bool]
) -> MeshData | None:
    """Return the mesh with its textures' transformed coordinates as its first UV set.

    Return None if the textures are mapped in different ways. Also return None if there is no need,
    because they use the first UV set and the format can hold their 3x3 transform.
    """
    texture = next(iter(textures), None)
    if texture is None or texture.coordinates not in UV_SETS or not has_one_uv_mapping(textures):
        return None
    if texture.coordinates == "uvs" and can_hold_transform(texture.transform):
        return None
    uvs = transform_uvs(texture.transform, getattr(mesh_data, texture.coordinates))
    return replace(mesh_data, uvs=uvs.astype(np.float32))

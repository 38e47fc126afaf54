"""Writing a material as an entry of an MTL file."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from ...scene.materials.material import (
    Material,
    MaterialBase,
    PhysicalMaterial,
    color_of,
    tints_only_diffuse,
)
from ...scene.materials.texture import Texture
from ...transforms import Array
from ..export.save_context import SaveContext

_MAP_KEYWORDS = {
    "color": "map_Kd",
    "opacity": "map_d",
    "emission": "map_Ke",
    "specular": "map_Ks",
    "normal": "norm",
}
_ILLUM_UNLIT = 0
_ILLUM_WITH_HIGHLIGHTS = 2
_MAX_SHININESS = 128


class MaterialUse(NamedTuple):
    """A material, with those facts about a shape that change the material's MTL entry."""

    material: MaterialBase
    maps: tuple[tuple[str, Texture], ...]
    """Each texture with its role, such as "color" or "normal"."""
    has_vertex_colors: bool
    has_baked_uvs: bool
    """Whether the transform of the maps has already been applied to the mesh's UVs."""


def can_hold_transform(matrix: Array) -> bool:
    """Return whether a map's options can express a 3x3 UV transform. They only scale and offset."""
    return bool(matrix[0, 1] == 0 and matrix[1, 0] == 0)


def format_material(use: MaterialUse, context: SaveContext) -> str:
    """Return the lines that follow a material's `newmtl`, and queue the images of its maps."""
    lines = [
        " ".join([keyword, *(f"{number:.7g}" for number in numbers)])
        for keyword, numbers in _numeric_statements(use, context).items()
    ]

    written_maps = []
    for name, texture in use.maps:
        has_coordinates = use.has_baked_uvs or texture.coordinates == "uvs"
        if name in _MAP_KEYWORDS and has_coordinates:
            options = _map_options(use, name, texture, context)
            file_name = context.add_image_file(texture.image)
            lines.append(" ".join([_MAP_KEYWORDS[name], *options, file_name]))
            written_maps.append(name)
        else:
            context.leave_out(f"{name} maps")

    if _loses_texture_mode(use.material, written_maps):
        context.leave_out("Material.texture_mode")
    return "".join(f"{line}\n" for line in lines)


def _loses_texture_mode(material: MaterialBase, written_maps: Collection[str]) -> bool:
    """Return whether our reader would apply the colour texture in a different `texture_mode`."""
    if not (isinstance(material, Material) and material.lit and "color" in written_maps):
        return False
    # The reader has the texture tint the whole lit colour, unless one of these maps is there.
    is_read_as_diffuse_only = "emission" in written_maps or "specular" in written_maps
    return tints_only_diffuse(material) != is_read_as_diffuse_only


def _numeric_statements(use: MaterialUse, context: SaveContext) -> dict[str, Iterable[float]]:
    """Return the numbers of each statement that is not a map, by its keyword.

    A physical material is approximated by a Phong one, with a note to the user.
    """
    material = use.material
    *color, opacity = color_of(material)
    statements: dict[str, Iterable[float]] = {
        # Vertex colours replace the diffuse colour here, but some programs multiply the two.
        "Kd": [1, 1, 1] if use.has_vertex_colors else color,
        "Ke": material.emission[:3],
        "d": [opacity],
        "illum": [_ILLUM_WITH_HIGHLIGHTS if material.lit else _ILLUM_UNLIT],
    }

    if isinstance(material, PhysicalMaterial):
        context.note("Physical materials are saved as the nearest Phong ones, with Pm and Pr.")
        gloss = 1 - material.roughness
        # A highlight is grey on a non-metal, and has the base colour on a metal.
        highlight = 0.5 + (np.array(color) - 0.5) * material.metallic
        statements |= {
            "Ka": statements["Kd"],
            "Ks": gloss * highlight * max(material.specular_strength, material.metallic),
            "Ns": [_MAX_SHININESS * gloss**2],
            "Pm": [material.metallic],
            "Pr": [material.roughness],
        }
    elif isinstance(material, Material):
        statements |= {
            "Ka": material.ambient[:3],
            "Ks": material.specular[:3],
            "Ns": [material.shininess],
        }
    return statements


def _map_options(use: MaterialUse, name: str, texture: Texture, context: SaveContext) -> list[str]:
    """Return the options that stand between a map's keyword and the name of its file.

    A rotation or a wrap mode that MTL cannot express is reported to `context` as left out.
    """
    transform = np.eye(3) if use.has_baked_uvs else texture.transform
    wrap_modes = set(texture.wrap)
    if not can_hold_transform(transform) or wrap_modes not in ({"repeat"}, {"clamp"}):
        context.leave_out("the turning and mirroring of textures")

    (scale_u, _, offset_u), (_, scale_v, offset_v), _ = transform
    options = []
    if (scale_u, scale_v) != (1, 1):
        options.append(f"-s {scale_u:.7g} {scale_v:.7g} 1")
    if offset_u or offset_v:
        options.append(f"-o {offset_u:.7g} {offset_v:.7g} 0")
    if wrap_modes == {"clamp"}:
        options.append("-clamp on")
    if name == "normal" and use.material.normal_scale != 1:
        options.append(f"-bm {use.material.normal_scale:.7g}")
    return options

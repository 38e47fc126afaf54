"""Writing a material as an entry of an MTL file."""

from typing import Any, NamedTuple

import numpy as np

from ...scene.materials.material import (
    AnyMaterial,
    Material,
    PhysicalMaterial,
    color_of,
    tints_only_diffuse,
)
from ...scene.materials.texture import Texture
from ...transforms import Array
from ..export.save_context import SaveContext

_KEYWORDS = {
    "color": "map_Kd",
    "opacity": "map_d",
    "emission": "map_Ke",
    "specular": "map_Ks",
    "normal": "norm",
}


class MaterialUse(NamedTuple):
    """A material, and all that its entry depends on of the shape that has it."""

    material: AnyMaterial
    maps: tuple[tuple[str, Texture], ...]
    has_colors: bool
    has_baked_uvs: bool
    """Whether the mesh's coordinates have already been through the maps' transform."""


def holds_transform(matrix: Array) -> bool:
    """Whether a map's options can say this transform. They scale and offset, but do not turn."""
    return not (matrix[0, 1] or matrix[1, 0])


def material_text(use: MaterialUse, context: SaveContext) -> str:
    """The lines that follow `newmtl`."""
    lines = [
        " ".join([keyword, *(f"{number:.7g}" for number in numbers)])
        for keyword, numbers in _numbers(use, context).items()
    ]
    written = []
    for name, texture in use.maps:
        if name in _KEYWORDS and (use.has_baked_uvs or texture.coordinates == "uvs"):
            options = _options(use, name, texture, context)
            lines.append(" ".join([_KEYWORDS[name], *options, context.image_file(texture.image)]))
            written.append(name)
        else:
            context.leave_out(f"{name} maps")
    # The reader has the texture tint the whole lit colour, unless one of these maps is there.
    is_read_as_tinting = {"emission", "specular"}.isdisjoint(written)
    material = use.material
    has_mode = isinstance(material, Material) and material.lit and "color" in written
    if has_mode and tints_only_diffuse(material) == is_read_as_tinting:
        context.leave_out("Material.texture_mode")
    return "\n".join([*lines, ""])


def _numbers(use: MaterialUse, context: SaveContext) -> dict[str, Any]:
    material = use.material
    *color, opacity = color_of(material)
    context.leave_out_fields(material, type(material), "alpha_mode")
    numbers: dict[str, Any] = {
        # Vertex colours replace it here, but some programs multiply the two.
        "Kd": [1, 1, 1] if use.has_colors else color,
        "Ke": material.emission[:3],
        "d": [opacity],
        "illum": [2 if material.lit else 0],
    }
    if isinstance(material, PhysicalMaterial):
        context.note("Physical materials are saved as the nearest Phong ones, with Pm and Pr.")
        shine = (1 - material.roughness) * (0.5 + (np.array(color) - 0.5) * material.metallic)
        numbers |= {
            "Ka": numbers["Kd"],
            "Ks": shine * max(material.specular_strength, material.metallic),
            "Ns": [128 * (1 - material.roughness) ** 2],
            "Pm": [material.metallic],
            "Pr": [material.roughness],
        }
    elif isinstance(material, Material):
        if use.has_colors:
            context.leave_out_fields(material, Material, "vertex_ambient")
        numbers |= {
            "Ka": material.ambient[:3],
            "Ks": material.specular[:3],
            "Ns": [material.shininess],
        }
    return numbers


def _options(use: MaterialUse, name: str, texture: Texture, context: SaveContext) -> list[str]:
    context.leave_out_fields(texture, Texture, "filter")
    transform = np.eye(3) if use.has_baked_uvs else texture.transform
    if not holds_transform(transform) or len(set(texture.wrap)) > 1 or "mirror" in texture.wrap:
        context.leave_out("the turning and mirroring of textures")
    (width, _, x), (_, height, y), _ = transform
    options = []
    if (width, height) != (1, 1):
        options.append(f"-s {width:.7g} {height:.7g} 1")
    if x or y:
        options.append(f"-o {x:.7g} {y:.7g} 0")
    if set(texture.wrap) == {"clamp"}:
        options.append("-clamp on")
    if name == "normal" and use.material.normal_scale != 1:
        options.append(f"-bm {use.material.normal_scale:.7g}")
    return options

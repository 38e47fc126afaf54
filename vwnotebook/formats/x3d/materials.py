"""The conversion of X3D's four material nodes to the fields of our materials."""

from typing import NamedTuple

import numpy as np

from ...fields.values import FieldValues
from ...shading.bitmap import Bitmap
from ...srgb import to_display
from .document import X3dNode

MATERIAL_TYPES = ("Material", "TwoSidedMaterial", "UnlitMaterial", "PhysicalMaterial")
TEXTURE_FIELDS: dict[str, dict[str, tuple[str, ...]]] = {
    "Material": {
        "diffuseTexture": ("texture",),
        "emissiveTexture": ("emission_map",),
        "specularTexture": ("specular_map",),
        "normalTexture": ("normal_map",),
    },
    "UnlitMaterial": {"emissiveTexture": ("texture",)},
    "PhysicalMaterial": {
        "baseTexture": ("base_color_map",),
        "emissiveTexture": ("emission_map",),
        "metallicRoughnessTexture": ("metallic_map", "roughness_map"),
        "normalTexture": ("normal_map",),
        "occlusionTexture": ("occlusion_map",),
    },
}
"""For each texture field of each material node, the fields of our material that it fills.

A node's first field is its colour texture, for which an Appearance's texture is the fallback.
"""
_COLOR_DECIMALS = 7  # Rounding to this many hides the float error of converting to sRGB.
_MAX_SHININESS = 128  # X3D's shininess is a fraction of this exponent.


class ReplacedChannels(NamedTuple):
    """Which channels of a shape's colour its texture replaces, instead of multiplying them."""

    rgb: bool = False
    alpha: bool = False


def replaced_channels(node: X3dNode, texture: Bitmap | None) -> ReplacedChannels:
    """Return the channels that a texture replaces, in the version of X3D that `node` is in.

    Before X3D 4, a texture's colour and alpha replace the shape's, but a grey one multiplies.
    """
    if texture is None or node.document.version >= 4:
        return ReplacedChannels()
    return ReplacedChannels(rgb=not texture.grey, alpha=texture.translucent)


def unlit_fields(node: X3dNode) -> FieldValues:
    """Return the fields for an UnlitMaterial, or for any material on unlit lines and points."""
    color = node.read_color("emissiveColor", default_grey=1 if node.type == "UnlitMaterial" else 0)
    return {"diffuse": (*color, 1 - node.read_fraction("transparency", default=0))}


def physical_fields(node: X3dNode) -> FieldValues:
    """Return the fields for a PhysicalMaterial, whose colours are linear, as glTF's are."""
    base_color = to_display(node.read_color("baseColor", default_grey=1)).round(_COLOR_DECIMALS)
    return {
        "base_color": (*base_color, 1 - node.read_fraction("transparency", default=0)),
        "emission": to_display(node.read_color("emissiveColor", default_grey=0)).round(
            _COLOR_DECIMALS
        ),
        "metallic": node.read_fraction("metallic", default=1),
        "roughness": node.read_fraction("roughness", default=1),
        "normal_scale": node.read_float("normalScale", default=1),
        "occlusion_strength": node.read_fraction("occlusionStrength", default=1),
    }


def phong_fields(
    node: X3dNode, replaced: ReplacedChannels, *, use_back_fields: bool
) -> FieldValues:
    """Return the fields for a Material, or for the front or back of a TwoSidedMaterial."""

    def for_side(field: str) -> str:
        """Return a field's name for this side, such as backDiffuseColor for diffuseColor."""
        return f"back{field[0].upper()}{field[1:]}" if use_back_fields else field

    diffuse = (
        np.ones(3) if replaced.rgb else node.read_color(for_side("diffuseColor"), default_grey=0.8)
    )
    ambient_intensity = node.read_fraction(for_side("ambientIntensity"), default=0.2)
    opacity = 1 if replaced.alpha else 1 - node.read_fraction(for_side("transparency"), default=0)
    return {
        "lit": True,
        "ambient": diffuse * ambient_intensity,
        "vertex_ambient": ambient_intensity,
        "diffuse": (*diffuse, opacity),
        "specular": node.read_color(for_side("specularColor"), default_grey=0),
        "emission": node.read_color(for_side("emissiveColor"), default_grey=0),
        "shininess": _MAX_SHININESS * node.read_fraction(for_side("shininess"), default=0.2),
        "normal_scale": node.read_float("normalScale", default=1),
    }

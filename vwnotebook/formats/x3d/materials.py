"""X3D's four kinds of material node, as the fields of ours."""

from typing import Any

import numpy as np

from ...shading.bitmap import Bitmap
from ...srgb import to_display
from .document import Element

MATERIALS = ("Material", "TwoSidedMaterial", "UnlitMaterial", "PhysicalMaterial")
MAPS: dict[str, dict[str, tuple[str, ...]]] = {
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
"""The first of each is the one that an Appearance's own texture stands in for."""


def unlit_fields(node: Element) -> dict[str, Any]:
    """For an UnlitMaterial, and for any on lines and points."""
    shade = node.color("emissiveColor", node.type == "UnlitMaterial")
    return {"diffuse": (*shade, 1 - node.fraction("transparency", 0))}


def physical_fields(node: Element) -> dict[str, Any]:
    """Its colours are linear, as glTF's are."""
    return {
        "base_color": (
            *to_display(node.color("baseColor", 1)).round(7),
            1 - node.fraction("transparency", 0),
        ),
        "emission": to_display(node.color("emissiveColor", 0)).round(7),
        "metallic": node.fraction("metallic", 1),
        "roughness": node.fraction("roughness", 1),
        "normal_scale": node.number("normalScale", 1),
        "occlusion_strength": node.fraction("occlusionStrength", 1),
    }


def phong_fields(node: Element, replaced: range, *, back: bool) -> dict[str, Any]:
    """For a Material, or one side of a TwoSidedMaterial."""

    def own(name: str) -> str:
        return f"back{name[0].upper()}{name[1:]}" if back else name

    diffuse = np.ones(3) if 0 in replaced else node.color(own("diffuseColor"), 0.8)
    share = node.fraction(own("ambientIntensity"), 0.2)
    return {
        "lit": True,
        "ambient": diffuse * share,
        "vertex_ambient": share,
        "diffuse": (*diffuse, 1 if 3 in replaced else 1 - node.fraction(own("transparency"), 0)),
        "specular": node.color(own("specularColor"), 0),
        "emission": node.color(own("emissiveColor"), 0),
        "shininess": 128 * node.fraction(own("shininess"), 0.2),
        "normal_scale": node.number("normalScale", 1),
    }


def replaced_channels(node: Element, texture: Bitmap | None) -> range:
    """Before X3D 4, a texture's colour and alpha stand in for the shape's; grey multiplies it."""
    if texture is None or node.document.version >= 4:
        return range(0)
    return range(3 * texture.grey, 3 + texture.translucent)

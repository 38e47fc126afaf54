"""The extensions of materials whose properties are fields of PhysicalMaterial, one for one."""

from typing import NamedTuple

import numpy as np

from ...fields.field import fields_of
from ...fields.values import Between, FieldValues
from ...scene.materials.material import PhysicalMaterial
from ...srgb import to_display, to_linear
from .container import JsonObject

COLOR_DECIMALS = 7
"""The decimals that are kept of a colour, which hides the float error of converting it to sRGB."""

_NEARLY_INFINITE_IOR = 1000  # glTF writes an infinite index of refraction as 0.


class MaterialExtension(NamedTuple):
    """The properties of one extension."""

    factors: dict[str, str]
    """The field for each property that is a number or a colour."""
    textures: dict[str, str]
    """The name of the map for each property that is a texture."""


MATERIAL_EXTENSIONS = {
    "KHR_materials_emissive_strength": MaterialExtension(
        {"emissiveStrength": "emission_strength"}, {}
    ),
    "KHR_materials_transmission": MaterialExtension(
        {"transmissionFactor": "transmission"}, {"transmissionTexture": "transmission"}
    ),
    "KHR_materials_ior": MaterialExtension({"ior": "ior"}, {}),
    "KHR_materials_volume": MaterialExtension(
        {
            "thicknessFactor": "thickness",
            "attenuationColor": "attenuation_color",
            "attenuationDistance": "attenuation_distance",
        },
        {"thicknessTexture": "thickness"},
    ),
    "KHR_materials_dispersion": MaterialExtension({"dispersion": "dispersion"}, {}),
    "KHR_materials_clearcoat": MaterialExtension(
        {"clearcoatFactor": "clearcoat", "clearcoatRoughnessFactor": "clearcoat_roughness"},
        {
            "clearcoatTexture": "clearcoat",
            "clearcoatRoughnessTexture": "clearcoat_roughness",
            "clearcoatNormalTexture": "clearcoat_normal",
        },
    ),
    "KHR_materials_sheen": MaterialExtension(
        {"sheenColorFactor": "sheen_color", "sheenRoughnessFactor": "sheen_roughness"},
        {"sheenColorTexture": "sheen_color", "sheenRoughnessTexture": "sheen_roughness"},
    ),
    "KHR_materials_iridescence": MaterialExtension(
        {
            "iridescenceFactor": "iridescence",
            "iridescenceIor": "iridescence_ior",
            "iridescenceThicknessMinimum": "iridescence_thickness_min",
            "iridescenceThicknessMaximum": "iridescence_thickness",
        },
        {
            "iridescenceTexture": "iridescence",
            "iridescenceThicknessTexture": "iridescence_thickness",
        },
    ),
    "KHR_materials_anisotropy": MaterialExtension(
        {"anisotropyStrength": "anisotropy", "anisotropyRotation": "anisotropy_rotation"},
        {"anisotropyTexture": "anisotropy"},
    ),
}


def read_factors(extension: MaterialExtension, properties: JsonObject) -> FieldValues:
    """Return the fields for an extension's numbers and colours, each clamped to its range."""
    if "sheenRoughnessFactor" in extension.factors:  # Only this default differs from ours.
        properties = {"sheenRoughnessFactor": 0} | properties

    fields: FieldValues = {}
    for name, field in extension.factors.items():
        if name not in properties:
            continue
        value, convert = properties[name], fields_of(PhysicalMaterial)[field].convert
        if field.endswith("_color"):
            value = to_display(np.clip(np.array(value[:3], float), 0, 1)).round(COLOR_DECIMALS)
        elif field == "anisotropy_rotation":
            value = np.degrees(float(value))
        elif field == "ior" and value == 0:
            value = _NEARLY_INFINITE_IOR
        elif isinstance(convert, Between):
            value = min(max(value, convert.low), convert.high)
        fields[field] = value

    if fields.get("attenuation_distance", 0) <= 0:  # It is infinite, so nothing is absorbed.
        fields.pop("attenuation_distance", None)
        fields.pop("attenuation_color", None)
    return fields


def written_factors(extension: MaterialExtension, material: PhysicalMaterial) -> JsonObject:
    """Return an extension's numbers and colours for a material."""
    properties = {}
    for name, field in extension.factors.items():
        value = getattr(material, field)
        if field.endswith("_color"):
            value = to_linear(np.array(value[:3], float))
        elif field == "anisotropy_rotation":
            value = float(np.radians(value))
        properties[name] = value
    return properties

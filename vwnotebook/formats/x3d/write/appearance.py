"""Materials and textures as an Appearance."""

import functools
import math
from typing import Any

import numpy as np

from ....geometry.surface import Surface
from ....scene.material import AnyMaterial, Material, PhysicalMaterial, color_of, textures_of
from ....scene.shape import Shape
from ....scene.texture import Texture
from ....srgb import to_linear
from ...export.packing import joined_maps
from .draft import Draft, Fields, quoted

_BOUNDARIES = {"repeat": "REPEAT", "clamp": "CLAMP_TO_EDGE", "mirror": "MIRRORED_REPEAT"}
_MAPS = {
    "Material": {
        "emission": "emissiveTexture",
        "specular": "specularTexture",
        "normal": "normalTexture",
    },
    "PhysicalMaterial": {
        "color": "baseTexture",
        "emission": "emissiveTexture",
        "normal": "normalTexture",
        "occlusion": "occlusionTexture",
        "roughness": "metallicRoughnessTexture",
    },
    "UnlitMaterial": {},
}


def add_appearance(draft: Draft, parent: Any, shape: Shape, surface: Surface, kind: str) -> None:
    """For the "triangles", "lines" or "points" of a shape."""
    material: AnyMaterial = shape.material
    element, is_surface = draft.add(parent, "Appearance"), kind == "triangles"
    if material.alpha_mode != "blend":
        element.attrib.update(
            {"alphaMode": material.alpha_mode.upper(), "alphaCutoff": f"{material.alpha_cutoff:g}"}
        )
    for field, own in ("material", material), ("backMaterial", is_surface and shape.back_material):
        is_plain = own and not own.lit and color_of(own) == (1, 1, 1, 1) and own not in draft.tracks
        if own and not (is_plain and is_surface and field == "material"):  # X3D's default
            draft.shared(
                element,
                (own, is_surface, field),
                functools.partial(_material, draft, element, own, field, is_surface),
                containerField=field,
            )
    maps = textures_of(material) if is_surface and surface.uvs is not None else {}
    if "color" in maps and _kind(material, is_surface) != "PhysicalMaterial":  # where X3D 3 has it
        _texture(draft, element, maps["color"], "texture")
    if first := next(iter(maps.values()), None):
        if first in draft.tracks or (first.transform != np.eye(3)).any():
            draft.follow(
                draft.add(element, "TextureTransform"), first, lambda t: _placing(draft, t)
            )
        if any(
            (texture.transform != first.transform).any() or texture.coordinates != "uvs"
            for texture in maps.values()
        ):
            draft.writing.note(
                "All the maps of a material lie as its first does, on the first set of coordinates."
            )
    if kind == "lines" and shape.line_width != 1:
        draft.add(element, "LineProperties", linewidthScaleFactor=shape.line_width)
    if kind == "points" and shape.point_size != Shape.point_size.default_value:
        draft.add(
            element,
            "PointProperties",
            **{f"pointSize{n}": shape.point_size for n in ("ScaleFactor", "MinValue", "MaxValue")},
        )


def _kind(material: AnyMaterial, is_surface: bool) -> str:
    if not (material.lit and is_surface):
        return "UnlitMaterial" if is_surface else "Material"
    return "PhysicalMaterial" if isinstance(material, PhysicalMaterial) else "Material"


def _material(
    draft: Draft, parent: Any, material: AnyMaterial, field: str, is_surface: bool
) -> Any:
    element = draft.add(parent, kind := _kind(material, is_surface), containerField=field)
    if material.name:
        draft.name(element, material.name)
    draft.follow(element, material, lambda own: _fields(own, is_surface))
    maps = textures_of(material) if is_surface else {}
    if maps.keys() & {"metallic", "roughness"}:
        packed = joined_maps(draft.writing, maps.get("roughness"), maps.pop("metallic", None), "B")
        maps["roughness"] = packed or maps["roughness"]
    for name, texture in maps.items():
        if name in _MAPS[kind]:
            _texture(draft, element, texture, _MAPS[kind][name])
        elif name != "color":
            draft.writing.leave_out(f"{name} maps")
    if isinstance(material, PhysicalMaterial):
        draft.writing.note(
            "X3D has no environment and weaker lights, so physical materials darken."
        )
        draft.writing.leave_out_fields(
            material, PhysicalMaterial, "transmission", "specular", "emission_strength"
        )
    return element


def _fields(material: Any, is_surface: bool) -> Fields:
    *rgb, opacity = color_of(material)
    color, fields = np.array(rgb, float), {"transparency": 1.0 - opacity}
    if not (material.lit and is_surface):
        return fields | {"emissiveColor": color}
    emission = np.array(material.emission[:3], float)
    more = {"normalScale": material.normal_scale} if material.normal_map else {}
    if isinstance(material, Material):
        share = np.sum(material.ambient[:3]) / color.sum() if color.any() else 0.2
        own = {
            "diffuseColor": color,
            "emissiveColor": emission,
            "specularColor": material.specular[:3],
        }
        return (
            fields
            | more
            | own
            | {"ambientIntensity": min(share, 1.0), "shininess": material.shininess / 128}
        )
    own = {
        "baseColor": to_linear(color),
        "emissiveColor": to_linear(emission),
        "occlusionStrength": material.occlusion_strength,
    }
    return fields | more | own | {"metallic": material.metallic, "roughness": material.roughness}


def _texture(draft: Draft, parent: Any, texture: Texture, field: str) -> None:
    def make() -> Any:
        url, (u, v) = quoted(draft.writing.image_file(texture.image)), texture.wrap
        element = draft.add(
            parent,
            "ImageTexture",
            containerField=field,
            url=url,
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
    if abs(a * c + b * d) > 1e-6 * math.hypot(a, b) * math.hypot(c, d):
        draft.writing.leave_out("the shear of textures")
    scale = math.hypot(a, b), c * math.sin(angle) + d * math.cos(angle)
    return {
        "scale": scale,
        "rotation": angle,
        "translation": np.linalg.pinv(texture.transform[:2, :2]) @ (x, y),
    }

"""Materials and textures as an Appearance."""

import functools
from typing import Any

import numpy as np

from ....scene.materials.material import (
    AnyMaterial,
    Material,
    PhysicalMaterial,
    color_of,
    tints_only_diffuse,
)
from ....scene.materials.texture import Texture
from ....scene.nodes.shape import Shape
from ....srgb import to_linear
from ...export.materials import saved_alpha_mode, tinted_by_texture
from ...export.packing import joined_maps
from .draft import Fields, X3dBuilder
from .textures import Maps, add_texture, add_texture_transform

_MAPS = {
    "Material": {
        "color": "diffuseTexture",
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
    "UnlitMaterial": {"color": "emissiveTexture"},
}


def add_appearance(
    builder: X3dBuilder,
    parent: Any,
    shape: Shape,
    material: AnyMaterial,
    maps: Maps,
    kind: str,
    *,
    has_colors: bool,
) -> None:
    """For the "triangles", "lines" or "points" of a shape, whose front has this material."""
    element, is_surface = builder.add(parent, "Appearance"), kind == "triangles"
    alpha_mode = saved_alpha_mode(material, maps.front, has_colors, builder.context)
    if alpha_mode != "blend":
        element.attrib.update(
            {"alphaMode": alpha_mode.upper(), "alphaCutoff": f"{material.alpha_cutoff:g}"}
        )
    back = None if shape.cull_back_faces else shape.back_material
    if back and not is_surface:
        builder.context.leave_out("the back material of wireframes, lines and points")
        back = None
    if maps.front and not is_surface:
        builder.context.leave_out("the textures of wireframes, lines and points")
    front_maps = _packed(builder, material, maps.front) if is_surface else {}
    # X3D 3 has the texture in the Appearance. There it would cover the back too.
    is_older = back is None and _kind(material, is_surface) != "PhysicalMaterial"
    texture = front_maps.pop("color", None) if is_older else None
    is_default = not material.lit and color_of(material) == (1, 1, 1, 1) and not front_maps
    if not (is_default and is_surface and material not in builder.tracks):
        _add_material(builder, element, material, "material", front_maps, is_surface, has_colors)
    if back:
        back_maps = _packed(builder, back, maps.back)
        _add_material(
            builder, element, back, "backMaterial", back_maps, is_surface, has_colors=False
        )
        _note_clamping(builder, back, maps.back, has_colors=False)
        alpha_modes = {(side.alpha_mode, side.alpha_cutoff) for side in (material, back)}
        if has_colors or len(alpha_modes) > 1:
            builder.context.note("In X3D, the back has the front's vertex colours and alpha mode.")
    if texture:
        add_texture(builder, element, texture, "texture")
    if is_surface:
        add_texture_transform(builder, element, maps)
        _note_clamping(builder, material, maps.front, has_colors)
    if kind == "lines" and shape.line_width != 1:
        builder.add(element, "LineProperties", linewidthScaleFactor=shape.line_width)
    if kind == "points" and shape.point_size != Shape.point_size.default_value:
        builder.add(
            element,
            "PointProperties",
            **{f"pointSize{n}": shape.point_size for n in ("ScaleFactor", "MinValue", "MaxValue")},
        )


def _kind(material: AnyMaterial, is_surface: bool) -> str:
    if not (material.lit and is_surface):
        return "UnlitMaterial" if is_surface else "Material"
    return "PhysicalMaterial" if isinstance(material, PhysicalMaterial) else "Material"


def _packed(
    builder: X3dBuilder, material: AnyMaterial, given: dict[str, Texture]
) -> dict[str, Texture]:
    """A material's maps as X3D has them."""
    maps = dict(given)
    tinted = tinted_by_texture(material, given)
    if "emission" in tinted:  # X3D's texture tints only the diffuse colour
        maps["emission"] = given["color"]
    if "specular" in tinted:
        # A specularTexture would, but then assimp and X3D 3 refuse a very common material.
        builder.context.note("In X3D, a texture does not tint highlights.")
    for main, other, band in ("color", "opacity", "A"), ("roughness", "metallic", "B"):
        if main in maps or other in maps:
            key = maps.get(main), maps.pop(other, None), band
            if key not in builder.packed_maps:
                builder.packed_maps[key] = joined_maps(builder.context, *key)
            maps[main] = builder.packed_maps[key]
    return maps


def _note_clamping(
    builder: X3dBuilder, material: AnyMaterial, maps: dict[str, Texture], has_colors: bool
) -> None:
    """OpenGL clamps the lit colour before the texture tints it, and X3D afterwards."""
    if not isinstance(material, Material) or not material.lit or "color" not in maps:
        return
    ambient, diffuse, specular, emission = np.array(
        [material.ambient, material.diffuse, material.specular, material.emission]
    )[:, :3]
    if has_colors:
        ambient, diffuse = material.vertex_ambient, 1
    most = emission + ambient * builder.most_ambient + (diffuse + specular) * builder.most_direct
    if not tints_only_diffuse(material) and most.max() > 1.01:
        builder.context.note("In X3D, a texture is brighter where it is most strongly lit.")


def _add_material(
    builder: X3dBuilder,
    parent: Any,
    material: AnyMaterial,
    field: str,
    maps: dict[str, Texture],
    is_surface: bool,
    has_colors: bool,
) -> None:
    key = material, field, tuple(maps.items()), is_surface, has_colors
    make = functools.partial(
        _material, builder, parent, material, field, maps, is_surface, has_colors
    )
    builder.shared(parent, key, make, containerField=field)


def _material(
    builder: X3dBuilder,
    parent: Any,
    material: AnyMaterial,
    field: str,
    maps: dict[str, Texture],
    is_surface: bool,
    has_colors: bool,
) -> Any:
    element = builder.add(parent, kind := _kind(material, is_surface), containerField=field)
    if material.name:
        builder.name(element, material.name)
    builder.follow(element, material, lambda own: _fields(own, is_surface, has_colors))
    for name, texture in maps.items():
        if name in _MAPS[kind]:
            add_texture(builder, element, texture, _MAPS[kind][name])
        else:
            builder.context.leave_out(f"{name} maps")
    if isinstance(material, Material) and material.lit and is_surface and not has_colors:
        shown = _ambient_share(material) * np.array(material.diffuse[:3])
        if (np.abs(shown - material.ambient[:3]) * builder.most_ambient).max() > 0.5 / 255:
            builder.context.note(
                "In X3D, a material's ambient colour is a share of its diffuse one."
            )
    if isinstance(material, PhysicalMaterial):
        builder.context.note(
            "X3D has no environment and weaker lights, so physical materials darken."
        )
        builder.context.leave_out_fields(
            material,
            PhysicalMaterial,
            "transmission",
            "specular",
            "specular_strength",
            "emission_strength",
        )
    return element


def _ambient_share(material: Material) -> float:
    diffuse = sum(material.diffuse[:3])
    return min(sum(material.ambient[:3]) / diffuse, 1.0) if diffuse else 0.2


def _fields(material: Any, is_surface: bool, has_colors: bool) -> Fields:
    *rgb, opacity = color_of(material)
    if has_colors and isinstance(material, PhysicalMaterial):
        rgb = [1, 1, 1]  # the vertex colours have it, and some readers multiply the two
    color, fields = np.array(rgb, float), {"transparency": 1.0 - opacity}
    if not (material.lit and is_surface):
        return fields | {"emissiveColor": color}
    emission = np.array(material.emission[:3], float)
    more = {"normalScale": material.normal_scale} if material.normal_map else {}
    if isinstance(material, Material):
        share = float(material.vertex_ambient) if has_colors else _ambient_share(material)
        own = {
            "diffuseColor": color,
            "emissiveColor": emission,
            "specularColor": material.specular[:3],
        }
        return (
            fields | more | own | {"ambientIntensity": share, "shininess": material.shininess / 128}
        )
    own = {
        "baseColor": to_linear(color),
        "emissiveColor": to_linear(emission),
        "occlusionStrength": material.occlusion_strength,
    }
    return fields | more | own | {"metallic": material.metallic, "roughness": material.roughness}

"""Writing X3D's Appearance nodes, with their materials.

A map is a texture in one role of a material, such as "color", "normal" or "roughness".
"""

from typing import NamedTuple

import numpy as np

from ....scene.materials.material import (
    Material,
    MaterialBase,
    PhysicalMaterial,
    color_of,
    tints_only_diffuse,
)
from ....scene.materials.texture import Texture
from ....scene.nodes.shape import Shape
from ....srgb import to_linear
from ...export.channel_packing import ChannelPacker
from ...export.materials import Maps, saved_alpha_mode, terms_tinted_by_texture
from ...export.snapshots import PlacedShape
from .animation import AnimationWriter
from .builder import Element, Fields, X3dBuilder, add_node
from .lights_cameras import PeakLight
from .textures import Texturing, add_texture, add_texture_transform

# This has the field of each type of material node that takes each kind of map.
_TEXTURE_FIELDS = {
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
_OPAQUE_WHITE = (1, 1, 1, 1)
_DEFAULT_AMBIENT_INTENSITY = 0.2
_MAX_SHININESS = 128  # X3D's shininess is a fraction of this exponent.
_MAX_UNCLAMPED_COLOR = 1.01  # Up to this brightness, the order of clamping hardly shows.
_MIN_VISIBLE_CHANGE = 0.5 / 255  # A smaller change of colour does not show in 8 bits.


class _MaterialUse(NamedTuple):
    """A material, with those facts about a shape that change the material's X3D node."""

    material: MaterialBase
    container_field: str
    """Either "material" or "backMaterial"."""
    maps: tuple[tuple[str, Texture], ...]
    is_for_faces: bool
    has_vertex_colors: bool


class AppearanceWriter:
    """A writer of Appearance nodes, which shares equal materials between them."""

    def __init__(
        self, builder: X3dBuilder, animations: AnimationWriter, peak_light: PeakLight
    ) -> None:
        self._builder = builder
        self._context = builder.context
        self._animations = animations
        self._peak_light = peak_light
        self._packer = ChannelPacker(builder.context)

    def add(
        self,
        parent: Element,
        placed: PlacedShape,
        material: MaterialBase,
        texturing: Texturing,
        primitive_kind: str,
        *,
        has_vertex_colors: bool,
    ) -> None:
        """Add the Appearance of a shape's "triangles", "lines" or "points".

        `material` is for the front. It differs from the shape's own for a copy with a colour.
        """
        appearance = add_node(parent, "Appearance")
        maps = texturing.front_maps
        alpha_mode = saved_alpha_mode(material, maps, has_vertex_colors, self._context)
        if alpha_mode != "blend":
            appearance.set("alphaMode", alpha_mode.upper())
            appearance.set("alphaCutoff", f"{material.alpha_cutoff:g}")

        back_material = placed.back_material
        if primitive_kind == "triangles":
            self._add_for_faces(appearance, material, back_material, texturing, has_vertex_colors)
            return

        if back_material is not None:
            self._context.leave_out("the back material of wireframes, lines and points")
        if maps:
            self._context.leave_out("the textures of wireframes, lines and points")
        use = _MaterialUse(
            material,
            container_field="material",
            maps=(),
            is_for_faces=False,
            has_vertex_colors=has_vertex_colors,
        )
        self._add_material(appearance, use)
        _add_width_properties(appearance, placed.shape, primitive_kind)

    def _add_for_faces(
        self,
        appearance: Element,
        material: MaterialBase,
        back_material: MaterialBase | None,
        texturing: Texturing,
        has_vertex_colors: bool,
    ) -> None:
        """Fill an Appearance with the materials, textures and texture transform of faces."""
        maps = self._pack_maps(material, texturing.front_maps)
        # X3D 3 has the colour texture in the Appearance, but there it would cover the back too.
        appearance_texture = None
        if back_material is None and _node_type(material, is_for_faces=True) != "PhysicalMaterial":
            appearance_texture = maps.pop("color", None)

        # An Appearance with no material is unlit and white.
        is_unlit_white = not material.lit and color_of(material) == _OPAQUE_WHITE
        if maps or not is_unlit_white or self._animations.is_animated(material):
            use = _MaterialUse(
                material,
                container_field="material",
                maps=tuple(maps.items()),
                is_for_faces=True,
                has_vertex_colors=has_vertex_colors,
            )
            self._add_material(appearance, use)

        if back_material is not None:
            self._add_back_material(appearance, back_material, texturing.back_maps)
            has_other_alpha_mode = (
                back_material.alpha_mode != material.alpha_mode
                or back_material.alpha_cutoff != material.alpha_cutoff
            )
            if has_vertex_colors or has_other_alpha_mode:
                self._context.note(
                    "In X3D, the back has the front's vertex colours and alpha mode."
                )

        if appearance_texture is not None:
            add_texture(self._builder, appearance, appearance_texture, field="texture")
        add_texture_transform(appearance, texturing, self._animations, self._context)
        self._note_late_clamping(material, texturing.front_maps, has_vertex_colors)

    def _add_back_material(self, appearance: Element, material: MaterialBase, maps: Maps) -> None:
        """Add the backMaterial of an Appearance, with its textures."""
        packed_maps = tuple(self._pack_maps(material, maps).items())
        use = _MaterialUse(
            material,
            container_field="backMaterial",
            maps=packed_maps,
            is_for_faces=True,
            has_vertex_colors=False,
        )
        self._add_material(appearance, use)
        self._note_late_clamping(material, maps, has_vertex_colors=False)

    def _pack_maps(self, material: MaterialBase, drawn_maps: Maps) -> Maps:
        """Return the maps as X3D has them: opacity in "color", and metallic in "roughness"."""
        maps = dict(drawn_maps)
        tinted_terms = terms_tinted_by_texture(material, drawn_maps)
        if "emission" in tinted_terms:  # X3D's colour texture tints only diffuse light.
            maps["emission"] = drawn_maps["color"]
        if "specular" in tinted_terms:
            # A specularTexture would, but then the assimp library and X3D 3 readers
            # would refuse a very common material.
            self._context.note("In X3D, a texture does not tint highlights.")

        color = self._packer.color_and_opacity(maps.get("color"), maps.pop("opacity", None))
        if color is not None:
            maps["color"] = color
        roughness = self._packer.roughness_and_metallic(
            maps.get("roughness"), maps.pop("metallic", None)
        )
        if roughness is not None:
            maps["roughness"] = roughness
        return maps

    def _add_material(self, appearance: Element, use: _MaterialUse) -> None:
        """Add a material node to an Appearance, or USE an equal one that is already written."""
        self._builder.add_shared(
            appearance,
            use,
            lambda: self._add_new_material(appearance, use),
            containerField=use.container_field,
        )

    def _add_new_material(self, appearance: Element, use: _MaterialUse) -> Element:
        """Write a material node with its textures, note what X3D changes, and return the node."""
        material = use.material
        node_type = _node_type(material, use.is_for_faces)
        element = add_node(appearance, node_type, containerField=use.container_field)
        if material.name:
            self._builder.define(element, material.name)
        self._animations.set_fields(
            element,
            material,
            lambda posed: _material_fields(posed, use.is_for_faces, use.has_vertex_colors),
        )

        for name, texture in use.maps:
            if name in _TEXTURE_FIELDS[node_type]:
                add_texture(self._builder, element, texture, _TEXTURE_FIELDS[node_type][name])
            else:
                self._context.leave_out(f"{name} maps")

        shows_ambient_color = material.lit and use.is_for_faces and not use.has_vertex_colors
        if isinstance(material, Material) and shows_ambient_color:
            self._note_ambient_color(material)
        if isinstance(material, PhysicalMaterial):
            self._context.note(
                "X3D has no environment and weaker lights, so physical materials darken."
            )
        return element

    def _note_ambient_color(self, material: Material) -> None:
        """Add a note if an ambient colour is visibly not a multiple of the diffuse colour."""
        saved_ambient = _ambient_intensity(material) * np.array(material.diffuse[:3])
        error = np.abs(saved_ambient - material.ambient[:3]) * self._peak_light.ambient
        if error.max() > _MIN_VISIBLE_CHANGE:
            self._context.note("In X3D, a material's ambient colour is a share of its diffuse one.")

    def _note_late_clamping(
        self, material: MaterialBase, maps: Maps, has_vertex_colors: bool
    ) -> None:
        """Add a note if the lit colour of a textured Phong material can pass white.

        OpenGL clamps that colour before the texture tints it, and X3D clamps it afterwards.
        """
        is_textured = material.lit and "color" in maps
        if not (isinstance(material, Material) and is_textured) or tints_only_diffuse(material):
            return
        ambient, diffuse, specular, emission = np.array(
            [material.ambient, material.diffuse, material.specular, material.emission]
        )[:, :3]
        if has_vertex_colors:  # The brightest case is a white vertex.
            ambient = material.vertex_ambient
            diffuse = 1
        light = self._peak_light
        brightest = emission + ambient * light.ambient + (diffuse + specular) * light.direct
        if brightest.max() > _MAX_UNCLAMPED_COLOR:
            self._context.note("In X3D, a texture is brighter where it is most strongly lit.")


def _add_width_properties(appearance: Element, shape: Shape, primitive_kind: str) -> None:
    """Add the width of a shape's "lines" or the size of its "points", unless it is the default."""
    if primitive_kind == "lines" and shape.line_width != 1:
        add_node(appearance, "LineProperties", linewidthScaleFactor=shape.line_width)
    size = float(np.mean(shape.point_size))
    if primitive_kind == "points" and size != Shape.point_size.default_value:
        add_node(
            appearance,
            "PointProperties",
            pointSizeScaleFactor=size,
            pointSizeMinValue=size,
            pointSizeMaxValue=size,
        )


def _node_type(material: MaterialBase, is_for_faces: bool) -> str:
    """Return the type of X3D node to write for a material."""
    if not is_for_faces:  # Lines and points show a Material's emissive colour.
        return "Material"
    if not material.lit:
        return "UnlitMaterial"
    return "PhysicalMaterial" if isinstance(material, PhysicalMaterial) else "Material"


def _ambient_intensity(material: Material) -> float:
    """Return the fraction of the diffuse colour that comes nearest to the ambient colour."""
    diffuse_sum = sum(material.diffuse[:3])
    if diffuse_sum == 0:
        return _DEFAULT_AMBIENT_INTENSITY
    return min(sum(material.ambient[:3]) / diffuse_sum, 1.0)


def _material_fields(material: MaterialBase, is_for_faces: bool, has_vertex_colors: bool) -> Fields:
    """Return the fields of a material's node, apart from its textures."""
    *rgb, opacity = color_of(material)
    if has_vertex_colors and isinstance(material, PhysicalMaterial):
        rgb = [1, 1, 1]  # The vertex colours have it baked in, and some readers multiply the two.
    color = np.array(rgb, float)
    fields: Fields = {"transparency": 1.0 - opacity}
    if not (material.lit and is_for_faces):
        return fields | {"emissiveColor": color}

    emission = np.array(material.emission[:3], float)
    if material.normal_map:
        fields["normalScale"] = material.normal_scale
    if isinstance(material, PhysicalMaterial):
        fields["baseColor"] = to_linear(color)
        fields["emissiveColor"] = to_linear(emission)
        fields["occlusionStrength"] = material.occlusion_strength
        fields["metallic"] = material.metallic
        fields["roughness"] = material.roughness
    elif isinstance(material, Material):
        fields["diffuseColor"] = color
        fields["emissiveColor"] = emission
        fields["specularColor"] = material.specular[:3]
        if has_vertex_colors:
            fields["ambientIntensity"] = float(material.vertex_ambient)
        else:
            fields["ambientIntensity"] = _ambient_intensity(material)
        fields["shininess"] = material.shininess / _MAX_SHININESS
    return fields

"""Materials, which say how a surface reflects light.

A "map" is an image that varies one property of a material across a surface, as a normal map does.
"""

import math
from typing import Any, ClassVar, Self, TypeVar

from ...fields import values
from ...fields.controls import CONTROL_ON_REQUEST, Control
from ...fields.field import Derived, Field
from ...fields.live import Live
from ...fields.values import ColorLike, FieldValues
from ...shading.bitmap import Bitmap
from .texture import FILTERS, Texture, wrap_modes

M = TypeVar("M", bound="MaterialBase")

_COMMON_MAPS = ("opacity", "normal", "emission", "specular")
MAPS = (
    *("color", "opacity", "normal", "metallic", "roughness", "emission", "transmission"),
    *("occlusion", "specular", "specular_strength", "thickness", "sheen_color", "clearcoat"),
    *("iridescence", "iridescence_thickness", "anisotropy", "clearcoat_normal"),
    *("clearcoat_roughness", "sheen_roughness"),
)
"""The properties that a texture can vary, with the most important first.

A material's state has the Texture for each under a private key, such as `_color_texture`.
"""
SRGB_MAPS = "color", "emission", "specular", "sheen_color"
"""The maps that hold colours, which a physical material decodes from sRGB."""

_FRACTION = values.Between(0, 1)
_DIELECTRIC_F0_IN_SRGB = 1.055 * math.pow(0.04, 1 / 2.4) - 0.055
"""The 4% of light that a non-metal reflects head on in glTF, encoded as sRGB."""
_MIN_VISIBLE_OPACITY = 1e-9  # A lower opacity counts as 0, and is not divided by.
_CUTOFF_ABOVE_ANY_ALPHA = 2  # A mask with this `alpha_cutoff` draws nothing.


def _convert_map(value: object) -> Texture | Bitmap:
    """Return a Texture as it is, and convert any other image to a Bitmap."""
    return value if isinstance(value, Texture) else Bitmap.of(value)


def _optional_control(span: tuple[float, float] | None = None) -> Control:
    """Return the control of a field that a panel shows only on request, with its slider's ends."""
    return Control(span, shown_by_default=False)


def _map_field(help: str) -> Field[Any]:
    """Return a field that holds a Texture, a bare image or None."""
    return Field(None, values.Optional(_convert_map), help)


class MaterialBase(Live):
    """The base class of Material and PhysicalMaterial, with the fields that both have.

    A map is a Texture, a Pillow image, an array or the path of an image file.
    """

    name = Field("", values.instance_of(str), "The material's name, as a model file gave it.")
    opacity = Derived(
        None, _FRACTION, "The alpha of the diffuse or base colour. The default of 1 is opaque."
    )
    emission = Field(
        (0, 0, 0), values.color, "The colour that the surface emits. It lights nothing else."
    )
    lit = Field(
        True,
        values.flag,
        "Whether lights affect the material. False draws the diffuse or base colour as it is.",
        CONTROL_ON_REQUEST,
    )
    alpha_mode = Field(
        "blend",
        values.Choice("blend", "mask", "opaque"),
        'How alpha is used: "blend" makes the surface translucent, "mask" draws it only where '
        'alpha is at least `alpha_cutoff`, and "opaque" ignores alpha.',
        CONTROL_ON_REQUEST,
    )
    alpha_cutoff = Field(
        0.5,
        values.Between(0),
        'The least alpha that is drawn when `alpha_mode` is "mask".',
        Control((0, 1), shown_by_default=False),
    )
    blend_opacity = Field(
        False,
        values.flag,
        'Whether `opacity` fades the surface even when `alpha_mode` is "mask" or "opaque".',
        CONTROL_ON_REQUEST,
    )
    opacity_map = _map_field(
        "An image whose alpha multiplies the opacity. If it has no alpha, its green is used."
    )
    emission_map = _map_field("An image that multiplies the emission.")
    specular_map = _map_field("An image that multiplies the specular colour.")
    normal_map = _map_field(
        "An image of normals, with red along u, green along v and blue out of the surface."
    )
    normal_scale = Field(
        1,
        values.finite,
        "A factor by which the normal map's tilt is multiplied.",
        Control((0, 3), shown_by_default=False),
    )
    texture_wrap = Field(
        "repeat",
        wrap_modes,
        'How maps that are not Textures continue outside 0..1: "repeat", "clamp" or "mirror", '
        "or a pair of those for u and v.",
    )
    texture_filter = Field(
        "linear",
        FILTERS,
        'How maps that are not Textures are sampled: "linear" is smooth, and "nearest" is blocky.',
        CONTROL_ON_REQUEST,
    )

    _COLOR_FIELD: ClassVar[str]
    """The name of the field that has the main colour, whose alpha is the opacity."""
    _MAP_FIELDS: ClassVar[dict[str, str]]
    """For the name of each field that holds a map, which of the `MAPS` it is."""

    def copy(self) -> Self:
        """Return a material that can be changed without changing this one. Textures stay shared."""
        return self._clone()

    def _derive(self, name: str) -> float:
        """Return the opacity, which is the only derived field."""
        return color_of(self)[3]

    def _store(self, fields: FieldValues) -> None:
        """Store an opacity as the main colour's alpha, and keep a Texture for each map."""
        if self._COLOR_FIELD in fields or "ambient" in fields:
            fields = fields | {"_has_given_color": True}
        if "opacity" in fields:
            rgb = fields.get(self._COLOR_FIELD, color_of(self))[:3]
            fields = fields | {self._COLOR_FIELD: (*rgb, fields["opacity"])}
            del fields["opacity"]
        super()._store(fields)

        if not fields.keys().isdisjoint((*self._MAP_FIELDS, "texture_wrap", "texture_filter")):
            for field_name, map_name in self._MAP_FIELDS.items():
                texture = self._as_texture(getattr(self, field_name))
                self._field_values[f"_{map_name}_texture"] = texture

    def _as_texture(self, image: Bitmap | Texture | None) -> Texture | None:
        """Return a Texture for a Bitmap, with this material's wrap and filter.

        A Texture or None is returned as it is.
        """
        if not isinstance(image, Bitmap):
            return image
        # Materials that sample an image alike share a Texture, and so a draw call.
        sampling = self.texture_wrap, self.texture_filter
        texture: Texture | None = image.derived_textures.get(sampling)
        if texture is None:
            texture = Texture(image, wrap=self.texture_wrap, filter=self.texture_filter)
            image.derived_textures[sampling] = texture
        return texture


class Material(MaterialBase):
    """A Blinn-Phong material, with the parameters and defaults of OpenGL's `glMaterial`.

        Material(ambient="darkred", diffuse="red", specular="white", shininess=64)

    A colour is a CSS name, a hex string, or 3 or 4 numbers in 0..1. A map is a Texture, a Pillow
    image, an array or a path. Several shapes may share one material.
    """

    ambient = Field(
        (0.2, 0.2, 0.2), values.color, "The fraction of ambient light that the surface reflects."
    )
    diffuse = Field((0.8, 0.8, 0.8), values.color, "The matte colour. Its alpha is the opacity.")
    specular = Field((0, 0, 0), values.color, "The colour of highlights.")
    shininess = Field(
        0, values.Between(0, 128), "The exponent of N·H. A higher one gives tighter highlights."
    )
    vertex_ambient = Field(
        1,
        _FRACTION,
        "The fraction of a vertex colour that takes the place of `ambient`.",
        CONTROL_ON_REQUEST,
    )
    texture = _map_field("An image that multiplies the colour, as `texture_mode` says.")
    texture_mode = Field(
        "modulate",
        values.Choice("modulate", "diffuse"),
        'What the texture tints: "modulate" is the whole lit colour, as in OpenGL, and "diffuse" '
        "spares highlights and emission. A material with an emission map always spares them.",
        CONTROL_ON_REQUEST,
    )

    _COLOR_FIELD = "diffuse"
    _MAP_FIELDS: ClassVar = {"texture": "color"} | {f"{name}_map": name for name in _COMMON_MAPS}


class PhysicalMaterial(MaterialBase):
    """A material in glTF's metallic-roughness model, which is lit in linear light.

        PhysicalMaterial(base_color="gold", metallic=1, roughness=0.3)

    A colour is a CSS name, a hex string, or 3 or 4 numbers in 0..1, in sRGB as everywhere. A map
    is a Texture, a Pillow image, an array or a path. It multiplies its field, as a vertex colour
    multiplies the base colour.
    """

    base_color = Field(
        "white",
        values.color,
        "The colour of a metal's reflections, or a non-metal's matte colour. "
        "Its alpha is the opacity.",
    )
    metallic = Field(
        0, _FRACTION, "How metallic the surface is: 0 for plastic or wood, and 1 for bare metal."
    )
    roughness = Field(0.5, _FRACTION, "How rough the surface is: 0 is a mirror, and 1 is matte.")
    transmission = Field(
        0,
        _FRACTION,
        "The fraction of the matte colour that is replaced by glass, which `roughness` frosts.",
    )
    ior = Field(
        1.5,
        values.Between(1),
        "The index of refraction: 1.33 for water, 1.5 for glass and 2.4 for diamond. It scales a "
        "non-metal's reflections, and says how much glass bends and blurs.",
        _optional_control((1, 2.5)),
    )
    thickness = Field(
        0,
        values.Between(0),
        "How far light travels inside glass, in the shape's units. With 0, the glass is a thin "
        "wall, which neither bends nor absorbs light.",
        _optional_control((0, 4)),
    )
    attenuation_color = Field(
        "white",
        values.color,
        "The colour that white light has after `attenuation_distance` inside glass.",
        CONTROL_ON_REQUEST,
    )
    attenuation_distance = Field(
        1,
        values.positive,
        "The distance, in world units, at which light inside glass has the `attenuation_color`.",
        CONTROL_ON_REQUEST,
    )
    dispersion = Field(
        0,
        values.Between(0),
        "How far thick glass spreads the colours apart, as 20 over its Abbe number. Crown glass "
        "has 0.33.",
        _optional_control((0, 10)),
    )
    clearcoat = Field(
        0, _FRACTION, "The strength of a layer of clear varnish on top.", CONTROL_ON_REQUEST
    )
    clearcoat_roughness = Field(0, _FRACTION, "How rough the clearcoat is.", CONTROL_ON_REQUEST)
    clearcoat_normal_scale = Field(
        1,
        values.finite,
        "A factor by which the tilt of `clearcoat_normal_map` is multiplied.",
        _optional_control((0, 3)),
    )
    sheen_color = Field(
        "black",
        values.color,
        "The colour of the soft glow that cloth has at grazing angles. Black gives none.",
        CONTROL_ON_REQUEST,
    )
    sheen_roughness = Field(
        0.5,
        _FRACTION,
        "How far the sheen spreads inwards from the silhouette.",
        CONTROL_ON_REQUEST,
    )
    iridescence = Field(
        0,
        _FRACTION,
        "The strength of a thin film whose colour changes with the angle, as a soap bubble's does.",
        CONTROL_ON_REQUEST,
    )
    iridescence_ior = Field(
        1.3, values.Between(1), "The film's index of refraction.", _optional_control((1, 2.5))
    )
    iridescence_thickness = Field(
        400, values.Between(0), "The film's thickness, in nanometres.", _optional_control((0, 1200))
    )
    iridescence_thickness_min = Field(
        100,
        values.Between(0),
        "The film's thickness where `iridescence_thickness_map` is black, in nanometres.",
        _optional_control((0, 1200)),
    )
    anisotropy = Field(
        0,
        _FRACTION,
        "How far highlights are stretched along the tangent, as on brushed metal.",
        CONTROL_ON_REQUEST,
    )
    anisotropy_rotation = Field(
        0,
        values.finite,
        "The angle of that stretch in degrees, from the tangent towards the bitangent.",
        _optional_control((0, 180)),
    )
    specular = Field(
        (_DIELECTRIC_F0_IN_SRGB,) * 3,
        values.color,
        "The colour that a non-metal reflects head on, at an `ior` of 1.5. The default is 4% of "
        "the light.",
    )
    specular_strength = Field(
        1,
        _FRACTION,
        "A factor by which a non-metal's reflections are multiplied, at every angle.",
        CONTROL_ON_REQUEST,
    )
    emission_strength = Field(
        1,
        values.Between(0),
        "A factor by which the emission is multiplied.",
        Control((0, 10), shown_by_default=False),
    )
    occlusion_strength = Field(
        1,
        _FRACTION,
        "How much the occlusion map counts, from not at all to fully.",
        CONTROL_ON_REQUEST,
    )
    base_color_map = _map_field("An image that multiplies the base colour and the opacity.")
    metallic_map = _map_field("An image whose blue multiplies `metallic`.")
    roughness_map = _map_field("An image whose green multiplies `roughness`.")
    occlusion_map = _map_field(
        "An image whose red multiplies the ambient light and the environment's light."
    )
    transmission_map = _map_field("An image whose red multiplies `transmission`.")
    specular_strength_map = _map_field("An image whose alpha multiplies `specular_strength`.")
    thickness_map = _map_field("An image whose green multiplies `thickness`.")
    clearcoat_map = _map_field("An image whose red multiplies `clearcoat`.")
    clearcoat_roughness_map = _map_field("An image whose green multiplies `clearcoat_roughness`.")
    clearcoat_normal_map = _map_field("A normal map for the clearcoat, which ignores `normal_map`.")
    sheen_color_map = _map_field("An image that multiplies `sheen_color`.")
    sheen_roughness_map = _map_field("An image whose alpha multiplies `sheen_roughness`.")
    iridescence_map = _map_field("An image whose red multiplies `iridescence`.")
    iridescence_thickness_map = _map_field(
        "An image whose green runs from `iridescence_thickness_min` to `iridescence_thickness`."
    )
    anisotropy_map = _map_field(
        "An image whose red and green are a direction, as a normal map's are, and whose blue "
        "multiplies `anisotropy`."
    )

    _COLOR_FIELD = "base_color"
    _MAP_FIELDS: ClassVar = {"base_color_map": "color"} | {
        f"{name}_map": name for name in MAPS if name != "color"
    }


def color_of(material: MaterialBase) -> values.Color:
    """Return a material's diffuse or base colour, as RGBA."""
    color: values.Color = getattr(material, material._COLOR_FIELD)
    return color


def is_uncolored(material: MaterialBase) -> bool:
    """Return whether this is a lit Material that was given no colour. A look may then pick one."""
    if not isinstance(material, Material) or material._field_values.get("_has_given_color"):
        return False
    return material.lit and material.texture is None


def tints_only_diffuse(material: MaterialBase) -> bool:
    """Return whether this is a Material whose `texture` tints neither highlights nor emission.

    An emission map implies that. OpenGL has no such map, and if the texture darkened it, a dark
    wall could not glow.
    """
    if not isinstance(material, Material):
        return False
    return material.texture_mode == "diffuse" or material.emission_map is not None


def recolor(material: MaterialBase, color: ColorLike) -> None:
    """Assign a material's diffuse or base colour, and its ambient colour if it has one."""
    rgba = values.color(color)
    fields = {material._COLOR_FIELD: rgba}
    if isinstance(material, Material):
        fields["ambient"] = rgba[:3]
    material.update(**fields)


def fade(material: MaterialBase, opacity: float) -> None:
    """Assign an opacity, in such a way that it shows in any alpha mode."""
    material.update(opacity=opacity, blend_opacity=material.alpha_mode != "blend")


def allow_fading(material: M) -> M:
    """Set `blend_opacity` on a masked or opaque material without changing how it looks now.

    Its opacity becomes 1, so a mask's cutoff is scaled to match. Returns the material.
    """
    if material.alpha_mode == "blend" or material.blend_opacity:
        return material

    cutoff = material.alpha_cutoff
    if material.alpha_mode == "mask" and cutoff > 0:
        is_visible = material.opacity > _MIN_VISIBLE_OPACITY
        cutoff = cutoff / material.opacity if is_visible else _CUTOFF_ABOVE_ANY_ALPHA
    return material.update(opacity=1, alpha_cutoff=cutoff, blend_opacity=True)


def textures_of(material: MaterialBase) -> dict[str, Texture]:
    """Return the Texture for each of the `MAPS` that a material has, by the map's name."""
    textures = {}
    for name in MAPS:
        texture = material._field_values.get(f"_{name}_texture")
        if texture is not None:
            textures[name] = texture
    return textures

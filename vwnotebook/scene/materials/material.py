"""How a surface answers to light."""

import math
from typing import Any, ClassVar, Self, TypeVar

from ...fields import values
from ...fields.controls import ON_REQUEST, Control
from ...fields.field import Derived, Field
from ...fields.live import Live
from ...shading.bitmap import Bitmap
from .texture import FILTERS, Texture, wraps

MAPS = (
    *("color", "opacity", "normal", "emission", "specular"),
    *("metallic", "roughness", "occlusion", "transmission", "specular_strength"),
)
"""What a texture can vary. A material keeps the Texture for each as `_color_texture` and so on."""
_SHARE = values.Between(0, 1)
M = TypeVar("M", bound="AnyMaterial")


def _map(help: str) -> Field[Any]:
    return Field(
        None, values.Optional(lambda v: v if isinstance(v, Texture) else Bitmap.of(v)), help
    )


class AnyMaterial(Live):
    """What both kinds of material have. A map is a Texture, an image, an array or a path."""

    name = Field("", values.instance(str), "The name that a file gave it.")
    opacity = Derived(None, _SHARE, "The alpha of its main colour.")
    emission = Field((0, 0, 0), values.color, "Light of its own, which lights nothing else.")
    lit = Field(True, values.flag, "False draws its main colour as it is.", ON_REQUEST)
    alpha_mode = Field(
        "blend",
        values.Choice("blend", "mask", "opaque"),
        'What alpha does: "mask" draws only where it is at least the cutoff.',
        ON_REQUEST,
    )
    alpha_cutoff = Field(0.5, values.Between(0), 'For "mask".', Control((0, 1), usual=False))
    blend_opacity = Field(
        False,
        values.flag,
        'Whether `opacity` fades it even when `alpha_mode` is "mask" or "opaque".',
        ON_REQUEST,
    )
    opacity_map = _map("A factor of the opacity: its alpha if it has any, or else its green.")
    emission_map = _map("A factor of the emission.")
    specular_map = _map("A factor of the specular colour.")
    normal_map = _map("Normals, with red along u, green along v and blue out of the surface.")
    normal_scale = Field(
        1, values.finite, "A factor of the normal map's tilt.", Control((0, 3), usual=False)
    )
    texture_wrap = Field("repeat", wraps, "The `wrap` of each map that is a plain image.")
    texture_filter = Field("linear", FILTERS, "The `filter` of those.", ON_REQUEST)

    _COLOR: ClassVar[str]
    _MAP_FIELDS: ClassVar[dict[str, str]]

    def copy(self) -> Self:
        """A material that can be changed without changing this one. Textures stay shared."""
        return self._clone()

    def _derive(self, name: str) -> Any:
        return color_of(self)[3]

    def _store(self, fields: dict[str, Any]) -> None:
        if "opacity" in fields:
            *rgb, _ = fields.get(self._COLOR, color_of(self))
            fields = fields | {self._COLOR: (*rgb, fields["opacity"])}
            del fields["opacity"]
        super()._store(fields)
        if not fields.keys().isdisjoint((*self._MAP_FIELDS, "texture_wrap", "texture_filter")):
            for field, name in self._MAP_FIELDS.items():
                self._field_values[f"_{name}_texture"] = self._as_texture(getattr(self, field))

    def _as_texture(self, given: Bitmap | Texture | None) -> Texture | None:
        if not isinstance(given, Bitmap):
            return given
        # Materials that wear an image alike share a Texture, and so a draw call.
        wrap, filter = key = self.texture_wrap, self.texture_filter
        texture: Texture = given.worn.get(key) or Texture(given, wrap=wrap, filter=filter)
        given.worn[key] = texture
        return texture


class Material(AnyMaterial):
    """The parameters of `glMaterial`, with OpenGL's defaults.

        Material(ambient="darkred", diffuse="red", specular="white", shininess=64)

    Opacity is the alpha of `diffuse`. Several shapes may share one material.
    """

    ambient = Field((0.2, 0.2, 0.2), values.color, "The share of ambient light reflected.")
    diffuse = Field((0.8, 0.8, 0.8), values.color, "The matte colour; its alpha is the opacity.")
    specular = Field((0, 0, 0), values.color, "The colour of highlights.")
    shininess = Field(0, values.Between(0, 128), "The exponent of N·H: higher is tighter.")
    vertex_ambient = Field(
        1, _SHARE, "The share of a vertex colour that is `ambient` too.", ON_REQUEST
    )
    texture = _map("A Texture, a Pillow image, an array or a path.")
    texture_mode = Field(
        "modulate",
        values.Choice("modulate", "diffuse"),
        '"modulate" tints the whole lit colour, as OpenGL does; "diffuse" spares highlights '
        "and emission, as any material with an emission map does.",
        ON_REQUEST,
    )

    _COLOR = "diffuse"
    _MAP_FIELDS: ClassVar = {"texture": "color"} | {f"{name}_map": name for name in MAPS[1:5]}


class PhysicalMaterial(AnyMaterial):
    """glTF's metallic-roughness model, which is lit in linear light.

        PhysicalMaterial(base_color="gold", metallic=1, roughness=0.3)

    Colours are given in sRGB, as everywhere. A map, or a vertex colour, is a factor of its field.
    """

    base_color = Field("white", values.color, "Of a metal's reflections, or else the matte colour.")
    metallic = Field(0, _SHARE, "0 for plastic, paint or wood, and 1 for bare metal.")
    roughness = Field(0.5, _SHARE, "0 is a mirror.")
    transmission = Field(0, _SHARE, "The share of the matte colour that is thin, clear glass.")
    specular = Field(
        (1.055 * math.pow(0.04, 1 / 2.4) - 0.055,) * 3,
        values.color,
        "What it reflects head on where it is not metal: 4% of the light, by default.",
    )
    specular_strength = Field(
        1, _SHARE, "A factor of a non-metal's reflections, at every angle.", ON_REQUEST
    )
    emission_strength = Field(
        1, values.Between(0), "A factor of the emission.", Control((0, 10), usual=False)
    )
    occlusion_strength = Field(1, _SHARE, "How much the occlusion map counts.", ON_REQUEST)
    base_color_map = _map("A factor of the base colour and the opacity.")
    metallic_map = _map("Its blue is a factor of `metallic`.")
    roughness_map = _map("Its green is a factor of `roughness`.")
    occlusion_map = _map("Its red is a factor of the ambient light and the environment's.")
    transmission_map = _map("Its red is a factor of `transmission`.")
    specular_strength_map = _map("Its alpha is a factor of `specular_strength`.")

    _COLOR = "base_color"
    _MAP_FIELDS: ClassVar = {"base_color_map": "color"} | {f"{n}_map": n for n in MAPS[1:]}


def color_of(material: AnyMaterial) -> values.Color:
    """Its diffuse or base colour."""
    color: values.Color = getattr(material, material._COLOR)
    return color


def tints_only_diffuse(material: AnyMaterial) -> bool:
    """Whether a Material's texture leaves its highlights and its emission as they are.

    OpenGL has no emission map, and one that the texture darkened could not light a dark wall.
    """
    if not isinstance(material, Material):
        return False
    return material.texture_mode == "diffuse" or material.emission_map is not None


def recolor(material: AnyMaterial, color: Any) -> None:
    """Assign that, and any ambient colour."""
    rgba = values.color(color)
    ambient = {"ambient": rgba[:3]} if isinstance(material, Material) else {}
    material.update(**{material._COLOR: rgba}, **ambient)


def fade(material: AnyMaterial, opacity: float) -> None:
    """Assign an opacity that shows in any alpha mode."""
    material.update(opacity=opacity, blend_opacity=material.alpha_mode != "blend")


def allow_fading(material: M) -> M:
    """Set `blend_opacity` on a masked or opaque material without changing how it looks now."""
    if material.alpha_mode == "blend" or material.blend_opacity:
        return material
    cutoff = material.alpha_cutoff
    if material.alpha_mode == "mask" and cutoff:
        cutoff = cutoff / material.opacity if material.opacity > 1e-9 else 2  # above any alpha
    return material.update(opacity=1, alpha_cutoff=cutoff, blend_opacity=True)


def textures_of(material: AnyMaterial) -> dict[str, Texture]:
    """Those of the `MAPS` that it has."""
    found = ((name, material._field_values.get(f"_{name}_texture")) for name in MAPS)
    return {name: texture for name, texture in found if texture}

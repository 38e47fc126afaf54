"""A physical material's values at each fragment, times the channels of its maps."""

import numpy as np

from ...geometry.algorithms.vectors import cross, dot, normalize_columns
from ...parallel import cached_property
from ...srgb import to_linear
from ...transforms import Array
from .fragments import Fragments

_RED, _GREEN, _BLUE, _ALPHA = range(4)


class PhysicalInputs:
    """The values of the fields of the same names, with maps applied. Colours are linear light.

    Those of glTF's extensions are worked out only if they are read.
    """

    FIELD_NAMES = (
        *("base_color", "emission", "specular", "metallic", "roughness", "transmission"),
        *("specular_strength", "thickness", "clearcoat", "clearcoat_roughness", "sheen_color"),
        *("sheen_roughness", "iridescence", "iridescence_thickness", "anisotropy"),
    )
    """The attributes that stand for a field of the material."""

    def __init__(self, fragments: Fragments) -> None:
        self.fragments = fragments
        self.base_color = to_linear(fragments["diffuse"]) * fragments.texel("color")[:3]
        self.emission = self._color("emission")
        self.specular = self._color("specular")
        self.metallic = self._number("metallic", _BLUE)
        self.roughness = self._number("roughness", _GREEN)
        self.transmission = self._number("transmission", _RED)
        self.specular_strength = self._number("specular_strength", _ALPHA)
        darkening = fragments["occlusion_strength"] * (1 - fragments.texel("occlusion")[_RED])
        self.occlusion = 1 - darkening

    def uses(self, name: str) -> bool:
        """Return whether a field is other than zero in any of the batch's materials."""
        return self.fragments.materials.has_any(name)

    @cached_property
    def thickness(self) -> Array:
        return self._number("thickness", _GREEN)

    @cached_property
    def clearcoat(self) -> Array:
        return self._number("clearcoat", _RED)

    @cached_property
    def clearcoat_roughness(self) -> Array:
        return self._number("clearcoat_roughness", _GREEN)

    @cached_property
    def sheen_color(self) -> Array:
        return self._color("sheen_color")

    @cached_property
    def sheen_roughness(self) -> Array:
        return self._number("sheen_roughness", _ALPHA)

    @cached_property
    def iridescence(self) -> Array:
        return self._number("iridescence", _RED)

    @cached_property
    def iridescence_thickness(self) -> Array:
        fragments = self.fragments
        low, high = fragments["iridescence_thickness_min"], fragments["iridescence_thickness"]
        thickness: Array = low + (high - low) * fragments.texel("iridescence_thickness")[_GREEN]
        return thickness

    @cached_property
    def anisotropy(self) -> Array:
        """The strength of each fragment's anisotropy, which is 0 where it has no tangent."""
        strength: Array = self._number("anisotropy", _BLUE) * self.anisotropy_direction.any(0)
        return strength

    @cached_property
    def anisotropy_direction(self) -> Array:
        """The (3, n) unit vectors in the surface along which highlights are stretched."""
        fragments = self.fragments
        x, y = fragments.texel("anisotropy")[:2] * 2 - 1
        angle = np.radians(fragments["anisotropy_rotation"])
        angle = angle + np.arctan2(y, x) * fragments.has_map("anisotropy")
        tangent, bitangent = fragments.tangent_frame
        direction = tangent * np.cos(angle) + bitangent * np.sin(angle)
        normal = fragments.mapped_normal
        return normalize_columns(direction - normal * dot(normal, direction))

    @cached_property
    def anisotropy_frame(self) -> Array:
        """The (3, 3, n) axes along the stretch, across it, and along the normal.

        Where nothing is stretched, any two axes in the surface will do.
        """
        normal, along = self.fragments.mapped_normal, self.anisotropy_direction
        x, y, z = normal
        any_tangent = np.where(np.abs(z) < 0.5, [-y, x, 0 * z], [0 * x, -z, y])
        along = np.where(along.any(0), along, normalize_columns(any_tangent))
        return np.array([along, cross(normal, along), normal])

    @cached_property
    def path_length(self) -> Array:
        """How far light travels inside glass, in world units."""
        fragments = self.fragments
        length: Array = self.thickness * fragments.batch.scales.take(fragments.item_index)
        return length

    @cached_property
    def attenuation(self) -> Array:
        """The (3, n) fraction of light that glass does not absorb, by Beer's law."""
        color = to_linear(self.fragments["attenuation_color"])
        fraction: Array = color ** (self.path_length / self.fragments["attenuation_distance"])
        return fraction

    def _number(self, name: str, channel: int) -> Array:
        product: Array = self.fragments[name] * self.fragments.texel(name)[channel]
        return product

    def _color(self, name: str) -> Array:
        product: Array = to_linear(self.fragments[name]) * self.fragments.texel(name)[:3]
        return product

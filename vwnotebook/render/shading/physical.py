"""glTF's lighting of fragments. pipeline/physical.py has the same equations for one point."""

from typing import NamedTuple

import numpy as np

from ...drawlist.constants import MIN_GGX_ALPHA
from ...drawlist.render_view import RenderView
from ...drawlist.studio import STUDIO
from ...geometry.algorithms.vectors import cross, dot, normalize_columns
from ...pipeline.physical import split_sum, tone_map
from ...srgb import to_linear
from ...transforms import Array
from .fragments import Fragments
from .lights import as_column, incident_light, shadow_visibility

_RED, _GREEN, _BLUE, _ALPHA = range(4)
_MIN_N_DOT_V = 1e-4  # An interpolated normal may face away from the viewer.
_MIN_DIVISOR = 1e-30  # This avoids a division by zero.
_MIN_SCHLICK_BASE = 1e-6  # Its fifth power is still a normal float32, and not a slow denormal.


class PhysicalInputs(NamedTuple):
    """A physical material at each fragment, with its maps applied. Colours are linear light."""

    base_color: Array
    emission: Array
    specular: Array
    """The reflectance of the dielectric at normal incidence, which is often called F0."""
    metallic: Array
    roughness: Array
    transmission: Array
    specular_strength: Array
    occlusion: Array


def physical_inputs(fragments: Fragments) -> PhysicalInputs:
    """Return the material's values, each times the channel of its map that glTF specifies."""
    texel = fragments.texel
    return PhysicalInputs(
        base_color=to_linear(fragments["diffuse"]) * texel("color")[:3],
        emission=to_linear(fragments["emission"]) * texel("emission")[:3],
        specular=to_linear(fragments["specular"]) * texel("specular")[:3],
        metallic=fragments["metallic"] * texel("metallic")[_BLUE],
        roughness=fragments["roughness"] * texel("roughness")[_GREEN],
        transmission=fragments["transmission"] * texel("transmission")[_RED],
        specular_strength=fragments["specular_strength"] * texel("specular_strength")[_ALPHA],
        occlusion=1 + fragments["occlusion_strength"] * (texel("occlusion")[_RED] - 1),
    )


def shade_physical(fragments: Fragments) -> tuple[Array, Array]:
    """Return the (3, n) sRGB colour, and the transmittance of the linear light from behind."""
    render_view = fragments.render_view
    material = physical_inputs(fragments)
    normal = fragments.mapped_normal
    to_viewer = (
        -normalize_columns(fragments.position) if render_view.perspective else as_column((0, 0, 1))
    )
    brdf = _Brdf(material, normal, to_viewer)

    direct, ambient_light = _sum_lights(fragments, brdf)
    indirect, refracted_fraction = brdf.reflect_surroundings(render_view, ambient_light)
    emission = material.emission * fragments["emission_strength"]
    radiance = direct + indirect * material.occlusion + emission
    color = tone_map(radiance * np.float32(render_view.exposure), render_view.tone_mapping)
    if render_view.look.is_studio:
        color = color * STUDIO["ceiling"]

    is_lit = fragments["lit"] & normal.any(0)
    if not is_lit.all():  # glTF gives lines and points with no normals their emission too.
        unlit_color = tone_map(material.base_color + emission * fragments["lit"], tone_mapping=None)
        color = np.where(is_lit, color, unlit_color)
    return color, brdf.transmission_color * refracted_fraction * is_lit


def _sum_lights(fragments: Fragments, brdf: "_Brdf") -> tuple[Array, Array]:
    """Return the radiance reflected from all the lights, and the ambient light that arrives."""
    render_view = fragments.render_view
    reflected: Array = np.zeros((3, 1), np.float32)
    ambient = to_linear(as_column(render_view.ambient))
    for light in render_view.lights:
        to_light, strength = incident_light(light, fragments)
        if light["ambient"].any() and not light.uses_equation("x3d"):
            ambient = ambient + to_linear(as_column(light["ambient"])) * strength
        if light.radiance.any():
            n_dot_l = np.maximum(dot(brdf.normal, to_light), 0)
            weight = n_dot_l * strength * shadow_visibility(light, fragments)
            radiance = as_column(light.radiance)
            reflected = reflected + brdf.evaluate(to_light, n_dot_l) * radiance * weight
    return reflected, ambient


class _Brdf:
    """glTF's metallic-roughness BRDF at each fragment, with the terms that all lights share."""

    def __init__(self, material: PhysicalInputs, normal: Array, to_viewer: Array) -> None:
        self.material = material
        self.normal = normal
        self.to_viewer = to_viewer
        self.n_dot_v = np.clip(dot(normal, to_viewer), _MIN_N_DOT_V, 1)
        self.alpha_squared = np.maximum(material.roughness**2, MIN_GGX_ALPHA) ** 2
        self.view_masking = self._smith_term(self.n_dot_v)

        dielectric_color = material.base_color * (1 - material.metallic)
        self.transmission_color = dielectric_color * material.transmission
        self.diffuse_color = dielectric_color * (1 - material.transmission)

    def evaluate(self, to_light: Array, n_dot_l: Array) -> Array:
        """Return the (3, n) value of the BRDF for light from these unit directions."""
        material, alpha_squared = self.material, self.alpha_squared
        half_vector = normalize_columns(to_light + self.to_viewer)
        # Computing sin² as 1 - (N·H)² would lose the digits that a sharp highlight needs.
        n_cross_h = cross(self.normal, half_vector)
        ggx_term = dot(n_cross_h, n_cross_h) + alpha_squared * dot(self.normal, half_vector) ** 2
        distribution = alpha_squared / (np.pi * ggx_term**2 + _MIN_DIVISOR)
        microfacet = distribution / (self.view_masking * self._smith_term(n_dot_l))

        v_dot_h = dot(self.to_viewer, half_vector)
        schlick_weight = np.maximum(1 - np.abs(v_dot_h), _MIN_SCHLICK_BASE) ** 5
        f0 = material.specular
        dielectric_fresnel = (f0 + (1 - f0) * schlick_weight) * material.specular_strength
        metal_fresnel = material.base_color + (1 - material.base_color) * schlick_weight

        diffuse = self.diffuse_color * ((1 - dielectric_fresnel.max(0)) / np.float32(np.pi))
        brdf: Array = diffuse + microfacet * self._mix_metal(dielectric_fresnel, metal_fresnel)
        return brdf

    def reflect_surroundings(
        self, render_view: RenderView, ambient_light: Array
    ) -> tuple[Array, Array]:
        """Return the radiance that is reflected from the ambient light and the environment map.

        Also return the fraction of light that enters the dielectric, and is not mirrored by it.
        """
        material, normal, to_viewer = self.material, self.normal, self.to_viewer
        roughness = material.roughness
        specular_light = diffuse_light = ambient_light
        environment = render_view.surroundings.environment
        if environment:
            to_sky = render_view.to_sky.astype(np.float32)
            reflection = 2 * dot(normal, to_viewer) * normal - to_viewer
            specular_light = ambient_light + environment.look_up(to_sky @ reflection, roughness)
            # The diffuse light is what a surface of roughness 1 gathers around its normal.
            diffuse_light = ambient_light + environment.look_up(to_sky @ normal, np.ones(1))

        dielectric_albedo = (
            split_sum(material.specular, self.n_dot_v, roughness) * material.specular_strength
        )
        metal_albedo = split_sum(material.base_color, self.n_dot_v, roughness)
        refracted_fraction = 1 - dielectric_albedo.max(0)
        diffuse = self.diffuse_color * refracted_fraction * diffuse_light
        specular = self._mix_metal(dielectric_albedo, metal_albedo) * specular_light
        return diffuse + specular, refracted_fraction

    def _smith_term(self, cosine: Array) -> Array:
        """Return one direction's factor in the denominator of Smith's visibility function."""
        term: Array = cosine + np.sqrt(self.alpha_squared + (1 - self.alpha_squared) * cosine**2)
        return term

    def _mix_metal(self, dielectric: Array, metal: Array) -> Array:
        """Interpolate from a dielectric's value to a metal's, by how metallic the material is."""
        mixed: Array = dielectric + (metal - dielectric) * self.material.metallic
        return mixed

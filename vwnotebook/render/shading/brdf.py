"""glTF's BRDF at each fragment: a metallic-roughness base, under any sheen and clearcoat."""

import numpy as np

from ...drawlist.constants import MIN_GGX_ALPHA
from ...drawlist.render_view import RenderView
from ...geometry.algorithms.vectors import cross, dot, normalize_columns
from ...pipeline import layers
from ...pipeline.physical import split_sum
from ...transforms import Array
from .physical_inputs import PhysicalInputs

_MIN_N_DOT_V = 1e-4  # An interpolated normal may face away from the viewer.
_MIN_DIVISOR = 1e-30  # This avoids a division by zero.
_FULLY_ROUGH = np.ones(1)


class _GgxLobe:
    """The microfacets of a surface with one roughness, as the viewer sees them."""

    def __init__(self, normal: Array, to_viewer: Array, roughness: Array) -> None:
        self.normal = normal
        self.roughness = roughness
        self.n_dot_v = np.clip(dot(normal, to_viewer), _MIN_N_DOT_V, 1)
        self._to_viewer = to_viewer
        self._alpha_squared = np.maximum(roughness**2, MIN_GGX_ALPHA) ** 2
        self._view_masking = self._smith_term(self.n_dot_v)

    def microfacets(self, halfway: Array, to_light: Array, n_dot_l: Array) -> Array:
        """Return the distribution times the visibility, for light from these unit directions."""
        alpha_squared = self._alpha_squared
        # Computing sin² as 1 - (N·H)² would lose the digits that a sharp highlight needs.
        n_cross_h = cross(self.normal, halfway)
        ggx_term = dot(n_cross_h, n_cross_h) + alpha_squared * dot(self.normal, halfway) ** 2
        distribution = alpha_squared / (np.pi * ggx_term**2 + _MIN_DIVISOR)
        product: Array = distribution / (self._view_masking * self._smith_term(n_dot_l))
        return product

    def reflection(self) -> Array:
        """Return the direction from which the environment is reflected."""
        return _reflect(self._to_viewer, self.normal)

    def _smith_term(self, cosine: Array) -> Array:
        """Return one direction's factor in the denominator of Smith's visibility function."""
        term: Array = cosine + np.sqrt(self._alpha_squared + (1 - self._alpha_squared) * cosine**2)
        return term


class _AnisotropicLobe(_GgxLobe):
    """Microfacets that are rougher along one direction of the surface."""

    def __init__(self, material: PhysicalInputs, to_viewer: Array) -> None:
        super().__init__(material.fragments.mapped_normal, to_viewer, material.roughness)
        self._frame = material.anisotropy_frame
        self._alphas = layers.anisotropic_alphas(material.roughness, material.anisotropy)
        self._bend = layers.bend_towards_stretch(material.roughness, material.anisotropy)
        self._local_to_viewer = self._in_frame(to_viewer)
        self._local_to_viewer[2] = self.n_dot_v

    def microfacets(self, halfway: Array, to_light: Array, n_dot_l: Array) -> Array:
        local_halfway, local_to_light = self._in_frame(halfway), self._in_frame(to_light)
        return layers.anisotropic_microfacets(
            local_halfway, local_to_light, self._local_to_viewer, self._alphas
        )

    def reflection(self) -> Array:
        groove, to_viewer = self._frame[1], self._to_viewer
        facing_viewer = to_viewer - groove * dot(groove, to_viewer)
        bent_normal = normalize_columns(self.normal + (facing_viewer - self.normal) * self._bend)
        return _reflect(to_viewer, bent_normal)

    def _in_frame(self, vectors: Array) -> Array:
        return np.array([dot(axis, vectors) for axis in self._frame])


class LayeredBrdf:
    """The terms that all lights share. A layer that no material has costs nothing."""

    def __init__(self, material: PhysicalInputs, to_viewer: Array) -> None:
        fragments = material.fragments
        self._material = material
        self._to_viewer = to_viewer
        self._f0 = layers.dielectric_f0(material.specular, fragments["ior"])
        self._dielectric_color = material.base_color * (1 - material.metallic)
        self._diffuse_color = self._dielectric_color * (1 - material.transmission)
        self._base = (
            _AnisotropicLobe(material, to_viewer)
            if material.uses("anisotropy")
            else _GgxLobe(fragments.mapped_normal, to_viewer, material.roughness)
        )

        self._film_reflectances: list[Array] = []
        if material.uses("iridescence"):
            film = fragments["iridescence_ior"], material.iridescence_thickness, self._base.n_dot_v
            self._film_reflectances = [
                layers.thin_film_reflectance(f0, *film)
                for f0 in (self._f0 * material.specular_strength, material.base_color)
            ]

        self._coat: _GgxLobe | None = None
        if material.uses("clearcoat"):
            coat_normal = fragments.tilted_normal("clearcoat_normal")
            self._coat = _GgxLobe(coat_normal, to_viewer, material.clearcoat_roughness)
            fresnel = layers.schlick(layers.DEFAULT_F0, self._coat.n_dot_v)
            self._coat_reflectance = material.clearcoat * fresnel

    def reflect_light(self, to_light: Array) -> Array:
        """Return the (3, n) BRDF times N·L, for light from these unit directions."""
        material, base = self._material, self._base
        halfway = normalize_columns(to_light + self._to_viewer)
        n_dot_l = np.maximum(dot(base.normal, to_light), 0)
        schlick_weight = layers.schlick(0, dot(self._to_viewer, halfway))
        unreflected, specular = self._split_reflectance(
            dielectric=(self._f0 + (1 - self._f0) * schlick_weight) * material.specular_strength,
            metal=material.base_color + (1 - material.base_color) * schlick_weight,
        )
        brdf = self._diffuse_color * (unreflected / np.float32(np.pi))
        brdf = brdf + specular * base.microfacets(halfway, to_light, n_dot_l)

        if material.uses("sheen_color"):
            roughness, n_dot_h = material.sheen_roughness, dot(base.normal, halfway)
            albedo = layers.sheen_albedo(np.minimum(n_dot_l, base.n_dot_v), roughness)
            brdf = brdf * (1 - material.sheen_color.max(0) * albedo)
            lobe = layers.sheen_lobe(n_dot_l, base.n_dot_v, n_dot_h, roughness)
            brdf = brdf + material.sheen_color * lobe

        reflected = self.through_clearcoat(brdf * n_dot_l)
        if self._coat is not None:
            coat_n_dot_l = np.maximum(dot(self._coat.normal, to_light), 0)
            lobe = self._coat.microfacets(halfway, to_light, coat_n_dot_l)
            reflected = reflected + self._coat_reflectance * lobe * coat_n_dot_l
        return reflected

    def reflect_surroundings(
        self, render_view: RenderView, ambient_light: Array
    ) -> tuple[Array, Array]:
        """Return the radiance that is reflected from the ambient light and the environment map.

        Also return the transmittance, which is the fraction of the light from behind that passes.
        """
        material, base = self._material, self._base
        environment = render_view.surroundings.environment
        to_sky = render_view.to_sky.astype(np.float32)

        def light_from(direction: Array, roughness: Array) -> Array:
            if not environment:
                return ambient_light
            light: Array = ambient_light + environment.look_up(to_sky @ direction, roughness)
            return light

        n_dot_v, roughness = base.n_dot_v, material.roughness
        unreflected, specular = self._split_reflectance(
            dielectric=split_sum(self._f0, n_dot_v, roughness) * material.specular_strength,
            metal=split_sum(material.base_color, n_dot_v, roughness),
        )
        # The diffuse light is what a surface of roughness 1 gathers around its normal.
        diffuse_light = light_from(base.normal, _FULLY_ROUGH)
        reflected = self._diffuse_color * unreflected * diffuse_light
        reflected = reflected + specular * light_from(base.reflection(), roughness)
        transmittance = self._dielectric_color * material.transmission * unreflected
        if material.uses("thickness"):
            transmittance = transmittance * material.attenuation

        if material.uses("sheen_color"):
            sheen = material.sheen_color * layers.sheen_albedo(n_dot_v, material.sheen_roughness)
            reflected = reflected * (1 - sheen.max(0)) + sheen * diffuse_light
            transmittance = transmittance * (1 - sheen.max(0))

        reflected = self.through_clearcoat(reflected)
        if self._coat is not None:
            coat_light = light_from(self._coat.reflection(), self._coat.roughness)
            reflected = reflected + self._coat_reflectance * coat_light
        return reflected, self.through_clearcoat(transmittance)

    def through_clearcoat(self, light: Array) -> Array:
        """Return what is left of the light from under the clearcoat."""
        return light if self._coat is None else light * (1 - self._coat_reflectance)

    def _split_reflectance(self, dielectric: Array, metal: Array) -> tuple[Array, Array]:
        """Return the fraction of light that enters a non-metal, and the RGB that is mirrored.

        The arguments are the reflectances of a non-metal and of a metal without any thin film.
        """
        material = self._material
        if self._film_reflectances:
            strength = material.iridescence * (material.iridescence_thickness > 0)
            dielectric, metal = (
                bare + (with_film - bare) * strength
                for bare, with_film in zip((dielectric, metal), self._film_reflectances)
            )
        return 1 - dielectric.max(0), dielectric + (metal - dielectric) * material.metallic


def _reflect(to_viewer: Array, normal: Array) -> Array:
    reflection: Array = 2 * dot(normal, to_viewer) * normal - to_viewer
    return reflection

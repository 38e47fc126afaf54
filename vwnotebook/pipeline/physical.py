"""glTF's metallic-roughness model, at one point, as Appendix B of its specification has it.

N is the unit normal. L and V are the unit vectors to the light and to the viewer, and H is the unit
vector halfway between those two. Colours are in linear light until they are tone mapped.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..drawlist.constants import MIN_GGX_ALPHA
from ..drawlist.lights import PlacedLight
from ..scene.materials.material import PhysicalMaterial
from ..scene.nodes.light import Light
from ..shading.environment import Environment
from ..srgb import to_display, to_linear
from ..transforms import Array, normalize
from . import layers
from .lighting import LightTerms, incident_light

Sky = tuple[Environment, Array]
"""An environment, and the 3x3 matrix that turns directions into its space."""

_MIN_N_DOT_V = 1e-4  # An interpolated normal may face away from the viewer.

# These are the constants of Khronos's PBR Neutral tone mapping.
_NEUTRAL_F0 = 0.04
_NEUTRAL_COMPRESSION_START = 0.76
_NEUTRAL_DESATURATION = 0.15


class SurfaceFrame(NamedTuple):
    """The unit vectors at a point that a material needs besides N, in the same space as N."""

    stretch: Array | None = None
    """The direction in the surface along which anisotropy stretches highlights. None has none."""
    clearcoat_normal: Array | None = None
    """The normal of the clearcoat. None is the same as N."""


_NO_FRAME = SurfaceFrame()


def ggx(n_dot_h: float, roughness: float) -> float:
    """Return the GGX distribution D, which is the density of microfacets that face along H.

    Parameters
    ----------
    n_dot_h : float
        The cosine of the angle between the normal and the halfway vector, in -1..1.
    roughness : float
        The roughness, from 0 for a mirror to 1. The distribution's alpha is its square, with a
        small lower limit that keeps a mirror's highlight finite.

    Returns
    -------
    float
        The density per steradian. It is 0 unless `n_dot_h` is positive.
    """
    if n_dot_h > 0:
        alpha_squared = max(roughness**2, MIN_GGX_ALPHA) ** 2
        return alpha_squared / (math.pi * (n_dot_h**2 * (alpha_squared - 1) + 1) ** 2)
    return 0


def visibility(n_dot_l: float, n_dot_v: float, roughness: float) -> float:
    """Return the visibility term, which is Smith's masking-shadowing G over 4·|N·L|·|N·V|.

    G is the fraction of the microfacets that are hidden from neither the light nor the viewer.

    Parameters
    ----------
    n_dot_l : float
        The cosine of the angle between the normal and the direction to the light, in -1..1.
    n_dot_v : float
        The cosine of the angle between the normal and the direction to the viewer, in -1..1.
    roughness : float
        The roughness, from 0 for a mirror to 1.

    Returns
    -------
    float
        The factor by which `ggx` and `fresnel` are multiplied to give the specular BRDF.
    """
    alpha_squared = max(roughness**2, MIN_GGX_ALPHA) ** 2
    return math.prod(
        1 / (abs(cosine) + math.sqrt(alpha_squared + (1 - alpha_squared) * cosine**2))
        for cosine in (n_dot_l, n_dot_v)
    )


def fresnel(f0: Array, v_dot_h: float) -> Array:
    """Return the Fresnel reflectance F of a microfacet, by Schlick's approximation.

    Parameters
    ----------
    f0 : ndarray
        The fraction of linear red, green and blue that is reflected head on, in 0..1.
    v_dot_h : float
        The cosine of the angle between the direction to the viewer and the halfway vector.

    Returns
    -------
    ndarray
        The fraction of each channel that is reflected. It rises from `f0` to 1 at a grazing angle.
    """
    reflectance: Array = f0 + (1 - f0) * (1 - abs(v_dot_h)) ** 5
    return reflectance


def brdf(
    normal: ArrayLike,
    to_viewer: ArrayLike,
    to_light: ArrayLike,
    material: PhysicalMaterial,
    *,
    stretch: ArrayLike | None = None,
) -> tuple[Array, Array]:
    """Return the diffuse and specular parts of the BRDF, for light that goes from L to V.

    They are those of the base, with any thin film. `physical_terms` adds sheen and clearcoat.

    Parameters
    ----------
    normal : array_like
        The surface's normal N, of any length.
    to_viewer : array_like
        The direction V from the point to the viewer, of any length.
    to_light : array_like
        The direction L from the point to the light, of any length.
    material : PhysicalMaterial
        The surface's material. Its maps are not used.
    stretch : array_like, optional
        The direction in the surface along which `anisotropy` stretches highlights, of any length.
        By default they are not stretched.

    Returns
    -------
    diffuse, specular : ndarray
        The linear RGB that is reflected for each unit of irradiance, per steradian. They are not
        yet multiplied by N·L.
    """
    normal, to_viewer, to_light = normalize(normal), normalize(to_viewer), normalize(to_light)
    halfway = normalize(to_light + to_viewer)
    n_dot_l = float(normal @ to_light)
    n_dot_v = max(float(normal @ to_viewer), _MIN_N_DOT_V)
    n_dot_h = float(normal @ halfway)
    v_dot_h = float(to_viewer @ halfway)

    base_color, dielectric_f0 = _linear_colors(material)
    dielectric_fresnel, metal_fresnel = _with_thin_film(
        material,
        n_dot_v,
        dielectric=material.specular_strength * fresnel(dielectric_f0, v_dot_h),
        metal=fresnel(base_color, v_dot_h),
    )

    roughness, metallic = material.roughness, material.metallic
    microfacets = ggx(n_dot_h, roughness) * visibility(n_dot_l, n_dot_v, roughness)
    if material.anisotropy and stretch is not None:
        axes = np.array([normalize(stretch), np.cross(normal, normalize(stretch)), normal])
        alphas = layers.anisotropic_alphas(roughness, material.anisotropy)
        in_frame = axes @ halfway, axes @ to_light, axes @ to_viewer
        microfacets = float(layers.anisotropic_microfacets(*in_frame, alphas))
    specular = microfacets * ((1 - metallic) * dielectric_fresnel + metallic * metal_fresnel)
    diffuse = _diffuse_fraction(material, dielectric_fresnel) * base_color / math.pi
    return diffuse, specular


def physical_terms(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: PhysicalMaterial,
    light: Light | PlacedLight,
    *,
    frame: SurfaceFrame = _NO_FRAME,
) -> LightTerms:
    """Return the terms that one light adds at a point, as `light_terms` does for a Material.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z), in the same space as the light.
    normal : array_like
        The surface's normal N, of any length.
    to_viewer : array_like
        The direction V from the point to the viewer, of any length.
    material : PhysicalMaterial
        The surface's material. Its maps are not used.
    light : Light
        The light, which is placed by its `world_matrix`.
    frame : (stretch, clearcoat_normal), optional
        The unit vector along which anisotropy stretches highlights, and the clearcoat's unit
        normal. Either may be None, as both are by default.

    Returns
    -------
    LightTerms
        The colours in linear light, with the cosines and factors that they came from.
    """
    light, to_light, attenuation, spot = incident_light(point, light)
    normal, to_viewer = normalize(normal), normalize(to_viewer)
    n_dot_l = float(normal @ to_light)
    n_dot_h = float(normal @ normalize(to_light + to_viewer))

    if light.uses_equation("x3d"):  # X3D's physical materials ignore a light's ambient part.
        ambient_light = np.zeros(3)
    else:
        ambient_light = to_linear(np.array(light.ambient[:3])) * attenuation * spot

    radiance = light.radiance * attenuation * spot
    stretch, coat_normal = frame[0], normal if frame[1] is None else frame[1]
    coat_reflectance = clearcoat_reflectance(coat_normal, to_viewer, material)
    coat_lobe = _clearcoat_lobe(coat_normal, to_viewer, to_light, material.clearcoat_roughness)
    irradiance = radiance * max(n_dot_l, 0) * (1 - coat_reflectance)

    cosines = max(n_dot_l, 0), max(float(normal @ to_viewer), _MIN_N_DOT_V)
    sheen_color = to_linear(np.array(material.sheen_color[:3]))
    sheen_lobe = layers.sheen_lobe(*cosines, n_dot_h, material.sheen_roughness)
    base_irradiance = irradiance * (1 - sheen_reflectance(min(cosines), material).max())
    diffuse_brdf, specular_brdf = brdf(normal, to_viewer, to_light, material, stretch=stretch)
    return LightTerms(
        name=light.name,
        n_dot_l=n_dot_l,
        n_dot_h=n_dot_h,
        attenuation=attenuation,
        spot=spot,
        ambient=indirect_lighting(normal, to_viewer, material, ambient_light, frame=frame),
        diffuse=diffuse_brdf * base_irradiance,
        specular=specular_brdf * base_irradiance,
        sheen=sheen_color * sheen_lobe * irradiance,
        clearcoat=coat_reflectance * coat_lobe * radiance,
    )


def clearcoat_reflectance(normal: Array, to_viewer: Array, material: PhysicalMaterial) -> float:
    """Return the fraction of light that the clearcoat reflects. The vectors have unit length."""
    n_dot_v = max(float(normal @ to_viewer), _MIN_N_DOT_V)
    return material.clearcoat * float(layers.schlick(layers.DEFAULT_F0, n_dot_v))


def sheen_reflectance(cosine: float, material: PhysicalMaterial) -> Array:
    """Return the linear RGB that the sheen reflects in all, of white light at an angle."""
    albedo = layers.sheen_albedo(cosine, material.sheen_roughness)
    reflectance: Array = to_linear(np.array(material.sheen_color[:3])) * albedo
    return reflectance


def thin_film_reflectances(n_dot_v: float, material: PhysicalMaterial) -> tuple[Array, Array]:
    """Return the linear RGB that a material's thin film reflects over a non-metal, and a metal."""
    base_color, dielectric_f0 = _linear_colors(material)
    film = material.iridescence_ior, material.iridescence_thickness, n_dot_v
    return (
        layers.thin_film_reflectance(material.specular_strength * dielectric_f0, *film),
        layers.thin_film_reflectance(base_color, *film),
    )


def _with_thin_film(
    material: PhysicalMaterial, n_dot_v: float, *, dielectric: Array, metal: Array
) -> tuple[Array, Array]:
    """Return the reflectances of a non-metal and of a metal, as any thin film changes them."""
    strength = material.iridescence
    if not (strength and material.iridescence_thickness):
        return dielectric, metal
    film_on_dielectric, film_on_metal = thin_film_reflectances(n_dot_v, material)
    return (
        (1 - strength) * dielectric + strength * film_on_dielectric,
        (1 - strength) * metal + strength * film_on_metal,
    )


def _clearcoat_lobe(normal: Array, to_viewer: Array, to_light: Array, roughness: float) -> float:
    """Return the clearcoat's distribution times its visibility, times its own N·L."""
    n_dot_l = max(float(normal @ to_light), 0)
    n_dot_v = max(float(normal @ to_viewer), _MIN_N_DOT_V)
    n_dot_h = float(normal @ normalize(to_light + to_viewer))
    return ggx(n_dot_h, roughness) * visibility(n_dot_l, n_dot_v, roughness) * n_dot_l


def physical_lighting(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: PhysicalMaterial,
    lights: Sequence[Light | PlacedLight],
    scene_ambient: ArrayLike,
    sky: Sky | None = None,
) -> Array:
    """Return the light that leaves a point for the viewer: its emission, and all that it reflects.

    Parameters
    ----------
    point : array_like
        The point's (x, y, z), in the same space as the lights.
    normal : array_like
        The surface's normal N, of any length.
    to_viewer : array_like
        The direction V from the point to the viewer, of any length.
    material : PhysicalMaterial
        The surface's material. Its maps are not used.
    lights : sequence of Light
        The lights that shine on the point. Each is placed by its `world_matrix`.
    scene_ambient : array_like
        The RGB of the scene's ambient light, in sRGB, in 0..1.
    sky : (Environment, ndarray) or None, default None
        An environment that lights the point, and the 3x3 matrix that turns directions into the
        environment's space.

    Returns
    -------
    ndarray
        The linear red, green and blue. They are not clamped or tone mapped.
    """
    normal, to_viewer = normalize(normal), normalize(to_viewer)
    ambient_light = to_linear(np.array(scene_ambient)[:3])

    color = to_linear(np.array(material.emission[:3])) * material.emission_strength
    color *= 1 - clearcoat_reflectance(normal, to_viewer, material)
    color += indirect_lighting(normal, to_viewer, material, ambient_light, sky)
    for light in lights:
        terms = physical_terms(point, normal, to_viewer, material, light)
        color += terms.ambient + terms.diffuse + terms.specular + terms.sheen + terms.clearcoat
    return color


def split_sum(f0: Array, n_dot_v: float | Array, roughness: float | Array) -> Array:
    """Return the fraction of the light from all directions that is reflected specularly.

    This is the BRDF's half of the split-sum approximation. It takes one point, or many as arrays
    that broadcast together.
    """
    # Karis's analytic fit gives the integral as a scale and a bias for f0.
    smoothness = 1 - roughness
    grazing = np.minimum(smoothness**2, np.exp2(-9.28 * n_dot_v)) * smoothness
    grazing = grazing + 0.0425 - 0.0275 * roughness
    scale = 1.04 - 0.572 * roughness - 1.04 * grazing
    bias = 1.04 * grazing + 0.022 * roughness - 0.04
    single_scattering = np.maximum(f0 * scale + bias, 0)

    # Fdez-Agüera's term adds the light that bounces between microfacets.
    missing_energy = 1 - scale - bias
    average_fresnel = f0 + (1 - f0) / 21
    reflectance: Array = single_scattering / (1 - average_fresnel * missing_energy)
    return reflectance


def indirect_lighting(
    normal: Array,
    to_viewer: Array,
    material: PhysicalMaterial,
    ambient: Array,
    sky: Sky | None = None,
    *,
    frame: SurfaceFrame = _NO_FRAME,
) -> Array:
    """Return the linear RGB that a point reflects of uniform ambient light and of an environment.

    `normal` and `to_viewer` have unit length, and `ambient` is linear RGB.
    """
    roughness, metallic = material.roughness, material.metallic
    stretch, coat_normal = frame[0], normal if frame[1] is None else frame[1]

    def light_from(direction: Array, blur: float) -> Array:
        if sky is None:
            return ambient
        environment, to_sky = sky
        sky_light = environment.look_up(to_sky @ direction[:, None], np.array([blur]))
        light: Array = ambient + sky_light[:, 0]
        return light

    def mirrored_light(mirror_normal: Array, blur: float) -> Array:
        return light_from(2 * (mirror_normal @ to_viewer) * mirror_normal - to_viewer, blur)

    bent_normal = normal
    if material.anisotropy and stretch is not None:
        groove = np.cross(normal, stretch)
        facing_viewer = to_viewer - groove * (groove @ to_viewer)
        bend = layers.bend_towards_stretch(roughness, material.anisotropy)
        bent_normal = normalize((1 - bend) * normal + bend * facing_viewer)

    base_color, dielectric_f0 = _linear_colors(material)
    n_dot_v = max(float(normal @ to_viewer), _MIN_N_DOT_V)
    dielectric, metal = _with_thin_film(
        material,
        n_dot_v,
        dielectric=material.specular_strength * split_sum(dielectric_f0, n_dot_v, roughness),
        metal=split_sum(base_color, n_dot_v, roughness),
    )
    # The diffuse light is what a fully rough surface gathers around its normal.
    diffuse_light = light_from(normal, 1)
    color: Array = _diffuse_fraction(material, dielectric) * base_color * diffuse_light
    specular_albedo = (1 - metallic) * dielectric + metallic * metal
    color += specular_albedo * mirrored_light(bent_normal, roughness)

    sheen = sheen_reflectance(n_dot_v, material)
    color *= 1 - sheen.max()
    color += sheen * diffuse_light
    if coat := clearcoat_reflectance(coat_normal, to_viewer, material):
        color *= 1 - coat
        color += coat * mirrored_light(coat_normal, material.clearcoat_roughness)
    return color


def unshaded_color(material: PhysicalMaterial) -> Array:
    """Return the linear RGB of a line or point with no normal: its base colour plus emission."""
    base_color, emission = to_linear(np.array([material.base_color[:3], material.emission[:3]]))
    color: Array = base_color + emission * material.emission_strength
    return color


def tone_map(color: Array, tone_mapping: str | None = None) -> Array:
    """Convert linear RGB, as (3,) or (3, n), to the sRGB values of a display.

    Tone mapping compresses the bright colours that would otherwise be cut off at white.
    """
    if tone_mapping == "reinhard":
        color = color / (1 + color)
    elif tone_mapping == "aces":  # This is Narkowicz's fit of the ACES filmic curve.
        color = color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14)
    elif tone_mapping == "neutral":
        color = _neutral_tone_map(color)
    return to_display(color)


def _neutral_tone_map(color: Array) -> Array:
    """Apply Khronos's PBR Neutral tone mapping, which keeps lit base colours nearly true."""
    # Take away what a dielectric reflects head on, easing that off towards black.
    darkest = color.min(0)
    eased_offset = darkest - darkest**2 / (4 * _NEUTRAL_F0)
    color = color - np.where(darkest < 2 * _NEUTRAL_F0, eased_offset, _NEUTRAL_F0)

    # Compress the brightest channel into what is left below 1, and fade the colour to white.
    headroom = 1 - _NEUTRAL_COMPRESSION_START
    peak = np.maximum(color.max(0), _NEUTRAL_COMPRESSION_START)
    new_peak = 1 - headroom**2 / (peak - (_NEUTRAL_COMPRESSION_START - headroom))
    saturation = 1 / (_NEUTRAL_DESATURATION * (peak - new_peak) + 1)
    mapped: Array = color * (new_peak / peak) * saturation + new_peak * (1 - saturation)
    return mapped


def _linear_colors(material: PhysicalMaterial) -> tuple[Array, Array]:
    """Return a material's base colour and its dielectric reflectance f0, as linear RGB."""
    base_color, specular = to_linear(np.array([material.base_color[:3], material.specular[:3]]))
    return base_color, layers.dielectric_f0(specular, material.ior)


def _diffuse_fraction(material: PhysicalMaterial, dielectric_reflectance: Array) -> float:
    """Return the fraction of light that is not reflected specularly, transmitted or on metal."""
    unreflected = 1 - float(dielectric_reflectance.max())
    return unreflected * (1 - material.metallic) * (1 - material.transmission)

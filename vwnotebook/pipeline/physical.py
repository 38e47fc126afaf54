"""glTF's metallic-roughness model, at one point, as Appendix B of its specification has it.

Colours are in linear light until `shown`.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..drawlist.constants import MIN_GGX_ALPHA
from ..drawlist.lights import PlacedLight
from ..scene.materials.material import PhysicalMaterial
from ..scene.nodes.light import Light
from ..shading.environment import Environment
from ..srgb import to_display, to_linear
from ..transforms import Array, normalize
from .lighting import LightTerms, arrival


def ggx(n_dot_h: float, roughness: float) -> float:
    """D: how densely the microfacets face along H."""
    alpha2 = max(roughness**2, MIN_GGX_ALPHA) ** 2
    return alpha2 / (math.pi * (n_dot_h**2 * (alpha2 - 1) + 1) ** 2) if n_dot_h > 0 else 0


def visibility(n_dot_l: float, n_dot_v: float, roughness: float) -> float:
    """V: Smith's share of those that are neither shaded nor hidden, over 4·|N·L|·|N·V|."""
    alpha2 = max(roughness**2, MIN_GGX_ALPHA) ** 2
    return math.prod(
        1 / (abs(c) + math.sqrt(alpha2 + (1 - alpha2) * c**2)) for c in (n_dot_l, n_dot_v)
    )


def fresnel(f0: Array, v_dot_h: float) -> Array:
    """F: Schlick's share that a microfacet reflects, which is `f0` head on."""
    result: Array = f0 + (1 - f0) * (1 - abs(v_dot_h)) ** 5
    return result


def brdf(
    normal: ArrayLike, to_viewer: ArrayLike, to_light: ArrayLike, material: PhysicalMaterial
) -> tuple[Array, Array]:
    """The diffuse and specular parts of what is reflected from L to V, for each unit of light."""
    n, v, to_light = normalize(normal), normalize(to_viewer), normalize(to_light)
    h, (base, f0) = normalize(to_light + v), _colors(material)
    n_dot_l, n_dot_v, n_dot_h, v_dot_h = map(float, (n @ to_light, n @ v, n @ h, v @ h))
    plastic, metal = material.specular_strength * fresnel(f0, v_dot_h), fresnel(base, v_dot_h)
    roughness, metallic = material.roughness, material.metallic
    gloss = ggx(n_dot_h, roughness) * visibility(n_dot_l, max(n_dot_v, 1e-4), roughness)
    matte = (1 - plastic.max()) * (1 - metallic) * (1 - material.transmission) * base / math.pi
    return matte, gloss * ((1 - metallic) * plastic + metallic * metal)


def physical_terms(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: PhysicalMaterial,
    light: Light | PlacedLight,
) -> LightTerms:
    """One light's share, as `light_terms` gives it for a Material."""
    placed, to_light, attenuation, spot = arrival(point, light)
    n, v = normalize(normal), normalize(to_viewer)
    falling = placed.radiance * attenuation * spot * max(float(n @ to_light), 0)
    glow = (
        to_linear(np.array(placed.ambient[:3]))
        * attenuation
        * spot
        * (not placed.uses_equation("x3d"))
    )
    ambient = from_all_around(n, v, material, glow)
    diffuse, specular = (part * falling for part in brdf(n, v, to_light, material))
    cosines = float(n @ to_light), float(n @ normalize(to_light + v))
    return LightTerms(placed.name, *cosines, attenuation, spot, ambient, diffuse, specular)


def split_sum(f0: Array, n_dot_v: Any, roughness: Any) -> Array:
    """The share of the light from all around that is reflected as gloss.

    Karis's fit of the integral, with Fdez-Agüera's term for what bounces between microfacets.
    """
    smooth = 1 - roughness
    peak = np.minimum(smooth**2, np.exp2(-9.28 * n_dot_v)) * smooth + 0.0425 - 0.0275 * roughness
    scale, bias = 1.04 - 0.572 * roughness - 1.04 * peak, 1.04 * peak + 0.022 * roughness - 0.04
    once, lost, mean = np.maximum(f0 * scale + bias, 0), 1 - scale - bias, f0 + (1 - f0) / 21
    result: Array = once / (1 - mean * lost)
    return result


def from_all_around(
    normal: Array,
    to_viewer: Array,
    material: PhysicalMaterial,
    ambient: Array,
    sky: tuple[Environment, Array] | None = None,
) -> Array:
    """What is reflected of an even light; and of an environment, given with the matrix into it."""
    (base, f0), metallic, n_dot_v = _colors(material), material.metallic, normal @ to_viewer
    plastic, metal = (split_sum(f, max(n_dot_v, 1e-4), material.roughness) for f in (f0, base))
    plastic = material.specular_strength * plastic
    mirrored = scattered = ambient
    if sky:
        ways = sky[1] @ np.column_stack([2 * n_dot_v * normal - to_viewer, normal])
        mirrored, scattered = ambient + sky[0].look_up(ways, np.array([material.roughness, 1])).T
    matte = (1 - plastic.max()) * (1 - metallic) * (1 - material.transmission) * base
    result: Array = matte * scattered + ((1 - metallic) * plastic + metallic * metal) * mirrored
    return result


def physical_lighting(
    point: ArrayLike,
    normal: ArrayLike,
    to_viewer: ArrayLike,
    material: PhysicalMaterial,
    lights: Sequence[Light | PlacedLight],
    scene_ambient: ArrayLike,
    sky: tuple[Environment, Array] | None = None,
) -> Array:
    """The linear RGB that leaves a point: its emission, and what it reflects of each light."""
    n, v, ambient = normalize(normal), normalize(to_viewer), to_linear(np.array(scene_ambient)[:3])
    color = to_linear(np.array(material.emission[:3])) * material.emission_strength
    color += from_all_around(n, v, material, ambient, sky)
    for light in lights:
        terms = physical_terms(point, n, v, material, light)
        color += terms.ambient + terms.diffuse + terms.specular
    return color


def without_normal(material: PhysicalMaterial) -> Array:
    """The linear RGB of a line or point that has no normal: its base colour and its emission."""
    base, emission = to_linear(np.array([material.base_color[:3], material.emission[:3]]))
    result: Array = base + emission * material.emission_strength
    return result


def shown(color: Array, tone_mapping: str | None = None) -> Array:
    """Linear light as display values. Tone mapping rolls off what would be cut off at white."""
    if tone_mapping == "reinhard":
        color = color / (1 + color)
    elif tone_mapping == "aces":  # Narkowicz's fit
        color = color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14)
    elif tone_mapping == "neutral":  # Khronos's, which keeps a base colour as it is
        least = color.min(0)
        color = color - np.where(least < 0.08, least - 6.25 * least**2, 0.04)
        peak = np.maximum(color.max(0), 0.76)
        lowered = 1 - 0.24**2 / (peak - 0.52)
        kept = 1 / (0.15 * (peak - lowered) + 1)
        color = color * (lowered / peak) * kept + lowered * (1 - kept)
    return to_display(color)


def _colors(material: PhysicalMaterial) -> tuple[Array, Array]:
    base, f0 = to_linear(np.array([material.base_color[:3], material.specular[:3]]))
    return base, f0

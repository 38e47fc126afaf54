"""The layers that glTF's extensions add to a physical material: clearcoat, sheen and thin films.

Each function takes one point, or many as arrays that broadcast together. A colour has its three
channels along the first axis, in linear light. js/src/gpu/layers.glsl has the same equations.
"""

import math

import numpy as np

from ..drawlist.constants import MIN_GGX_ALPHA, MIN_SHEEN_ROUGHNESS, SHEEN_ALBEDO_FIT
from ..transforms import Array

Number = float | Array
"""One number, or an array with one for each point."""

DEFAULT_F0 = 0.04
"""What a non-metal reflects head on at the default index of refraction, as a clearcoat does."""

_MIN_DIVISOR = 1e-30
_MIN_SCHLICK_BASE = 1e-6  # Its fifth power is still a normal float32, and not a slow denormal.
# Estevez and Kulla fit sheen's shadowing with five numbers, for an alpha of 1 and of 0.
_ROUGH_SHEEN_FIT = 21.5473, 3.82987, 0.19823, -1.97760, -4.32054
_SMOOTH_SHEEN_FIT = 25.3245, 3.32435, 0.16801, -1.27393, -4.85967
# Belcour and Barla fit the eye's X, Y and Z responses with Gaussians over the wave number. Each
# has its channel, its area, its mean per nanometre, and its variance.
_SENSITIVITY_GAUSSIANS = (
    (0, 0.84659, 1.6810e-3, 4.3278e-9),
    (0, 0.15387, 2.2399e-3, 4.5282e-9),
    (1, 1.00022, 1.7953e-3, 9.3046e-9),
    (2, 1.00112, 2.2084e-3, 6.6121e-9),
)
_XYZ_TO_RGB = np.array(
    [(3.2405, -1.5371, -0.4985), (-0.9693, 1.8760, 0.0416), (0.0556, -0.2040, 1.0572)], np.float32
)


def schlick(f0: Number, cosine: Number) -> Array:
    """Return the Fresnel reflectance at an angle, from the reflectance head on."""
    reflectance: Array = f0 + (1 - f0) * np.maximum(1 - np.abs(cosine), _MIN_SCHLICK_BASE) ** 5
    return reflectance


def reflectance_head_on(ior: Number, outside_ior: Number = 1) -> Number:
    """Return the fraction of light that is reflected head on between two indices of refraction."""
    return ((ior - outside_ior) / (ior + outside_ior)) ** 2


def dielectric_f0(specular: Array, ior: Number) -> Array:
    """Return a non-metal's reflectance head on, from its linear `specular` colour and `ior`."""
    f0: Array = np.minimum(specular * (reflectance_head_on(ior) / DEFAULT_F0), 1)
    return f0


def anisotropic_alphas(roughness: Number, anisotropy: Number) -> tuple[Array, Array]:
    """Return GGX's alpha along the direction in which highlights are stretched, and across it."""
    across = np.maximum(roughness**2, MIN_GGX_ALPHA)
    return across + (1 - across) * anisotropy**2, across


def anisotropic_microfacets(
    halfway: Array, to_light: Array, to_viewer: Array, alphas: tuple[Array, Array]
) -> Array:
    """Return GGX's distribution times Smith's visibility, for two different alphas.

    The unit vectors are in the surface's frame: x is along the stretch, and z is the normal.
    """
    along, across = alphas
    stretched = (halfway[0] / along) ** 2 + (halfway[1] / across) ** 2 + halfway[2] ** 2
    divisor = math.pi * along * across * stretched**2
    for x, y, z in to_light, to_viewer:
        divisor = divisor * (np.abs(z) + np.sqrt((along * x) ** 2 + (across * y) ** 2 + z**2))
    microfacets: Array = 1 / (divisor + _MIN_DIVISOR)
    return microfacets


def bend_towards_stretch(roughness: Number, anisotropy: Number) -> Number:
    """Return how far the normal is bent, from 0 to 1, to stretch reflections of the environment."""
    return 1 - (1 - anisotropy * (1 - roughness)) ** 4


def sheen_lobe(n_dot_l: Number, n_dot_v: Number, n_dot_h: Number, roughness: Number) -> Array:
    """Return the BRDF of white sheen: the Charlie distribution of fibres times their visibility."""
    alpha = np.maximum(roughness, MIN_SHEEN_ROUGHNESS) ** 2
    sine_squared = np.maximum(1 - n_dot_h**2, 0)
    distribution = (2 + 1 / alpha) * sine_squared ** (0.5 / alpha) / (2 * math.pi)
    shadowing = 1 + _sheen_lambda(n_dot_l, alpha) + _sheen_lambda(n_dot_v, alpha)
    lobe: Array = distribution / np.maximum(4 * n_dot_l * n_dot_v * shadowing, 1)
    return lobe


def _sheen_lambda(cosine: Number, alpha: Array) -> Array:
    """Return Smith's Λ for sheen, which says how much the fibres hide one another."""
    a, b, c, d, e = (
        rough + (smooth - rough) * (1 - alpha) ** 2
        for rough, smooth in zip(_ROUGH_SHEEN_FIT, _SMOOTH_SHEEN_FIT)
    )

    def curve(x: Number) -> Array:
        fitted: Array = a / (1 + b * np.maximum(x, 0) ** c) + d * x + e
        return fitted

    result: Array = np.exp(
        np.where(cosine < 0.5, curve(cosine), 2 * curve(0.5) - curve(1 - cosine))
    )
    return result


def sheen_albedo(cosine: Number, roughness: Number) -> Array:
    """Return the fraction of the light from a direction that white sheen reflects in all."""
    w = 1 / (np.maximum(roughness, MIN_SHEEN_ROUGHNESS) + 0.3)
    constant, linear, quadratic = (a + w * (b + w * c) for a, b, c in SHEEN_ALBEDO_FIT)
    albedo: Array = np.exp(np.minimum(constant + cosine * (linear + cosine * quadratic), 0))
    return albedo


def thin_film_reflectance(
    base_f0: Array, film_ior: Number, thickness: Number, n_dot_v: Number
) -> Array:
    """Return the RGB reflectance of a film on a base, by Belcour and Barla's model.

    The thickness is in nanometres. Light that bounces inside the film interferes with the light
    that its top reflects, so some wavelengths are strengthened and others cancelled.
    """
    cosine_inside = np.sqrt(1 - (1 - n_dot_v**2) / film_ior**2)  # This is Snell's law.
    root_f0 = np.sqrt(np.minimum(base_f0, 0.9999))
    base_ior = (1 + root_f0) / (1 - root_f0)
    top = schlick(reflectance_head_on(film_ior), n_dot_v)
    bottom = schlick(reflectance_head_on(base_ior, film_ior), cosine_inside)

    # A reflection from a denser medium turns the wave over, as that from the film's top does.
    phase_shift = np.where(base_ior < film_ior, 0, np.float32(math.pi))
    path_difference = 2 * film_ior * thickness * cosine_inside
    round_trip = np.clip(top * bottom, 1e-5, 0.9999)
    from_inside = (1 - top) ** 2 * bottom / (1 - round_trip)

    reflectance = top + from_inside
    amplitude = from_inside - (1 - top)
    for order in 1, 2:
        amplitude = amplitude * np.sqrt(round_trip)
        fringes = _interference_color(order * path_difference, order * phase_shift)
        reflectance = reflectance + 2 * amplitude * fringes
    clamped: Array = np.clip(reflectance, 0, 1)
    return clamped


def _interference_color(path_difference: Number, phase_shift: Array) -> Array:
    """Return the RGB that the eye sees in a spectrum that is a cosine of the wave number."""
    phase = 2 * math.pi * path_difference
    xyz: list[Number] = [0, 0, 0]
    for channel, area, mean, variance in _SENSITIVITY_GAUSSIANS:
        wave = np.cos(mean * phase + phase_shift[channel])
        xyz[channel] = xyz[channel] + area * wave * np.exp(-variance * phase**2)
    rgb: Array = _XYZ_TO_RGB @ np.array(xyz)
    return rgb

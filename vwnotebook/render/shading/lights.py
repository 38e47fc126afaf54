"""How much of a light gets to each fragment."""

import math

import numpy as np

from ...drawlist.lights import PlacedLight
from ...geometry.algorithms.vectors import dot, unit
from ...transforms import Array
from .fragments import Fragments


def column(numbers: object) -> Array:
    """A colour or vector that goes with (3, n) arrays."""
    return np.array(numbers, np.float32)[:3, None]


def reach(light: PlacedLight, fragments: Fragments) -> tuple[Array, Array]:
    """Unit vectors to a light, and its attenuation times its spot factor."""
    strength, batch = np.ones(1, np.float32), fragments.batch
    (k0, k1, k2), radius = light["attenuation"].tolist(), float(light["radius"])
    if light.position[3] == 0:
        to_light = column(light.position)
    else:
        to_light = column(light.position / batch.unit) - fragments.position
        if radius >= 0 or (k0, k1, k2) != (1, 0, 0):
            d = np.sqrt(dot(to_light, to_light)).astype(float) * (batch.unit / light.unit)
            strength = 1 / np.maximum(
                k0 + (k1 + k2 * d) * d, 1 if light.uses_equation("x3d") else 1e-20
            )
            if radius >= 0:
                strength *= (
                    np.fmax(1 - (d / radius) ** 4, 0)
                    if light.uses_equation("gltf")
                    else d <= radius
                )
            strength = strength.astype(np.float32)
        to_light = unit(to_light)
    if light["spot_cutoff"] < 180:
        cosine = np.clip(-dot(to_light, column(light.spot_direction)), -1, 1)
        cutoff, beam = math.radians(light["spot_cutoff"]), math.radians(light["beam_width"])
        if beam < 0:
            spot = np.maximum(cosine, 0) ** float(light["spot_exponent"])
        elif light.uses_equation("gltf"):
            fade = max(math.cos(beam) - math.cos(cutoff), 1e-3)
            spot = np.minimum((cosine - math.cos(cutoff)) / fade, 1) ** 2
        else:
            spot = np.minimum((cutoff - np.arccos(cosine)) / max(cutoff - beam, 1e-6), 1)
        strength = strength * spot * (cosine >= math.cos(cutoff))
    if light.scope.start:
        placement = batch.placement.take(fragments.owner)
        strength = strength * ((light.scope.start <= placement) & (placement < light.scope.stop))
    return to_light, strength


def unshadowed(light: PlacedLight, fragments: Fragments) -> Array:
    """The share of a light that nothing keeps from each."""
    if light.shadow_map is None or fragments.render_view.home:
        return np.ones(1, np.float32)
    share: Array = light.shadow_map.visibility(
        fragments.position * fragments.batch.unit, fragments.normal
    )
    return share

"""How much of a light reaches each fragment: attenuation, spot cones, scope and shadows."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ...drawlist.lights import PlacedLight
from ...geometry.algorithms.vectors import dot, normalize_columns
from ...transforms import Array
from .fragments import Fragments

_NO_ATTENUATION = [1, 0, 0]  # These are the constant, linear and quadratic coefficients.
_MIN_FALLOFF = 1e-20  # This avoids a division by zero.
_MIN_COSINE_RANGE = 1e-3  # glTF's least difference between the cosines of a spot's two cones.
_MIN_ANGLE_RANGE = 1e-6  # The least angle between a spot's two cones, in radians, to divide by.
_MIN_LOG_HIGHLIGHT = -30  # Far below this, float32 turns denormal, which is slow.
_MIN_N_DOT_H = 1e-30  # This keeps its logarithm finite.
_NO_SPOT_CUTOFF = 180  # This is OpenGL's value for a light that shines in all directions.


def as_column(vector: ArrayLike) -> Array:
    """Return an RGB colour or a 3D vector as (3, 1), which broadcasts against (3, n) arrays."""
    return np.array(vector, np.float32)[:3, None]


def direction_to_viewer(fragments: Fragments) -> Array:
    """Return the (3, n) unit vectors V of OpenGL's equation, or (3, 1) for a distant viewer."""
    if fragments.render_view.local_viewer:
        return -normalize_columns(fragments.position)
    return as_column((0, 0, 1))


def highlight(n_dot_h: Array, shininess: Array | float) -> Array:
    """Return N·H to the power of the shininess, which is Blinn's specular factor."""
    log_highlight = np.log(np.maximum(n_dot_h, _MIN_N_DOT_H)) * shininess
    factor: Array = np.exp(np.maximum(log_highlight, _MIN_LOG_HIGHLIGHT))
    return factor


def incident_light(light: PlacedLight, fragments: Fragments) -> tuple[Array, Array]:
    """Return the (3, n) unit vectors to a light, and its attenuation times its spot factor.

    That factor is zero for the fragments of shapes outside the light's scope, which is the range of
    placements that it shines on.
    """
    batch = fragments.batch
    strength: Array = np.ones(1, np.float32)
    is_directional = light.position[3] == 0
    if is_directional:
        to_light = as_column(light.position)
    else:
        to_light = as_column(light.position / batch.length_unit) - fragments.position
        if light["radius"] >= 0 or light["attenuation"].tolist() != _NO_ATTENUATION:
            to_light_units = batch.length_unit / light.unit
            distance = np.sqrt(dot(to_light, to_light)).astype(float) * to_light_units
            strength = _attenuation(light, distance)
        to_light = normalize_columns(to_light)

    if light["spot_cutoff"] < _NO_SPOT_CUTOFF:
        cosine = np.clip(-dot(to_light, as_column(light.spot_direction)), -1, 1)
        is_in_cone = cosine >= math.cos(math.radians(light["spot_cutoff"]))
        strength = strength * _spot_falloff(light, cosine) * is_in_cone

    lights_whole_scene = light.scope.start == 0  # Placement 0 is the root.
    if not lights_whole_scene:
        placement = batch.placements.take(fragments.item_index)
        is_in_scope = (light.scope.start <= placement) & (placement < light.scope.stop)
        strength = strength * is_in_scope
    return to_light, strength


def _attenuation(light: PlacedLight, distance: Array) -> Array:
    """Return the fraction of a light that is left at distances, which are in the light's units."""
    constant, linear, quadratic = light["attenuation"].tolist()
    min_divisor = 1 if light.uses_equation("x3d") else _MIN_FALLOFF
    divisor = constant + (linear + quadratic * distance) * distance
    attenuation: Array = 1 / np.maximum(divisor, min_divisor)

    radius = float(light["radius"])  # It is negative if the light's range has no limit.
    if radius >= 0:
        if light.uses_equation("gltf"):
            attenuation *= np.fmax(1 - (distance / radius) ** 4, 0)
        else:
            attenuation *= distance <= radius
    return attenuation.astype(np.float32)


def _spot_falloff(light: PlacedLight, cosine: Array) -> Array:
    """Return a spot light's factor inside its cone, given the cosine of the angle to its axis."""
    cutoff = math.radians(light["spot_cutoff"])
    beam_width = math.radians(light["beam_width"])
    falloff: Array
    if beam_width < 0:  # With no beam width, it follows OpenGL's exponent.
        falloff = np.maximum(cosine, 0) ** float(light["spot_exponent"])
    elif light.uses_equation("gltf"):
        penumbra = max(math.cos(beam_width) - math.cos(cutoff), _MIN_COSINE_RANGE)
        falloff = np.minimum((cosine - math.cos(cutoff)) / penumbra, 1) ** 2
    else:  # X3D's falloff is linear in the angle.
        penumbra = max(cutoff - beam_width, _MIN_ANGLE_RANGE)
        falloff = np.minimum((cutoff - np.arccos(cosine)) / penumbra, 1)
    return falloff


def shadow_visibility(light: PlacedLight, fragments: Fragments) -> Array:
    """Return the fraction of a light that no shadow keeps from each fragment, in 0..1."""
    is_drawing_shadow_map = fragments.render_view.camera_view is not None
    if light.shadow_map is None or is_drawing_shadow_map:
        return np.ones(1, np.float32)
    position = fragments.position * fragments.batch.length_unit
    visibility: Array = light.shadow_map.visibility(position, fragments.normal)
    return visibility

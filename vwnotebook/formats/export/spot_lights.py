"""Fitting a spot light's cone to the inner and outer angles that glTF and X3D have."""

from ...scene.nodes.light import Light
from .save_context import SaveContext

NO_CONE = 180
"""The `spot_cutoff` of a light that shines in all directions, in degrees."""
MAX_CONE_ANGLE = 90
"""The widest half angle that either format allows, in degrees."""


def inner_cone_angle(light: Light) -> float:
    """Return the half angle, in degrees, within which a spot light has its full intensity."""
    if light.beam_width is not None:
        return light.beam_width
    if light.spot_exponent:  # An exponent dims the light from its axis outwards.
        return 0.0
    return light.spot_cutoff


def note_approximate_cone(light: Light, equation: str, context: SaveContext) -> None:
    """Add a note if a format cannot hold a light's cone exactly.

    `equation` is "gltf" or "x3d". It names the format's falloff from the inner to the outer angle.
    """
    if light.spot_cutoff == NO_CONE:
        return
    if light.beam_width is None:
        has_other_falloff = light.spot_exponent > 0
    else:
        light_has_gltf_falloff = light.equation == "gltf"
        format_has_gltf_falloff = equation == "gltf"
        has_other_falloff = light_has_gltf_falloff != format_has_gltf_falloff
    is_directional = light.position[3] == 0
    if has_other_falloff or light.spot_cutoff > MAX_CONE_ANGLE or is_directional:
        context.note("The cones of spot lights are the nearest that the format has.")

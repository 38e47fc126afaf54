"""glTF's lighting of fragments. pipeline/physical.py has the same equations for one point."""

import numpy as np

from ...drawlist.studio import STUDIO
from ...geometry.algorithms.vectors import normalize_columns
from ...pipeline.physical import tone_map
from ...srgb import to_linear
from ...transforms import Array
from .brdf import LayeredBrdf
from .fragments import Fragments
from .lights import as_column, incident_light, shadow_visibility
from .physical_inputs import PhysicalInputs


def direction_to_eye(fragments: Fragments) -> Array:
    """Return the (3, n) unit vectors V of glTF's equation, or (3, 1) for a parallel projection."""
    if fragments.render_view.perspective:
        return -normalize_columns(fragments.position)
    return as_column((0, 0, 1))


def shade_physical(fragments: Fragments) -> tuple[Array, Array]:
    """Return the (3, n) sRGB colour, and the transmittance of the linear light from behind."""
    render_view = fragments.render_view
    material = PhysicalInputs(fragments)
    brdf = LayeredBrdf(material, direction_to_eye(fragments))

    direct, ambient_light = _sum_lights(fragments, brdf)
    indirect, transmittance = brdf.reflect_surroundings(render_view, ambient_light)
    emission = material.emission * fragments["emission_strength"]
    radiance = direct + indirect * material.occlusion + brdf.through_clearcoat(emission)
    color = tone_map(radiance * np.float32(render_view.exposure), render_view.tone_mapping)
    if render_view.look.is_studio:
        color = color * STUDIO["ceiling"]

    is_lit = fragments["lit"] & fragments.mapped_normal.any(0)
    if not is_lit.all():  # glTF gives lines and points with no normals their emission too.
        unlit_color = tone_map(material.base_color + emission * fragments["lit"], tone_mapping=None)
        color = np.where(is_lit, color, unlit_color)
    return color, transmittance * is_lit


def _sum_lights(fragments: Fragments, brdf: LayeredBrdf) -> tuple[Array, Array]:
    """Return the radiance reflected from all the lights, and the ambient light that arrives."""
    render_view = fragments.render_view
    reflected: Array = np.zeros((3, 1), np.float32)
    ambient = to_linear(as_column(render_view.ambient))
    for light in render_view.lights:
        to_light, strength = incident_light(light, fragments)
        if light["ambient"].any() and not light.uses_equation("x3d"):
            ambient = ambient + to_linear(as_column(light["ambient"])) * strength
        if light.radiance.any():
            radiance = as_column(light.radiance) * strength * shadow_visibility(light, fragments)
            reflected = reflected + brdf.reflect_light(to_light) * radiance
    return reflected, ambient
